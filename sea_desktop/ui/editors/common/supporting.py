"""The editor of a supporting character."""

from sea_desktop.rules.common.supporting import SupportingSheet
from sea_desktop.ui.editors.editor import Section
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.generated.supporting_page import Ui_SupportingPage

SECTIONS = (Section("Character", "common.supporting:SupportingPage", ("name",)),)


class SupportingPage(Page[SupportingSheet]):
    def build(self) -> None:
        self.form = self.load(Ui_SupportingPage())
