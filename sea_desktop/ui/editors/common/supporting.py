"""The editor of a supporting character."""

from sea_desktop.rules.shared.supporting import SupportingSheet
from sea_desktop.ui.editors.tab import NAME, Tab, TabKey
from sea_desktop.ui.generated.supporting_page import Ui_SupportingPage
from sea_desktop.ui.links.pane import LinkedPage


class SupportingPage(LinkedPage[SupportingSheet]):
    def build(self) -> None:
        self.form = self.load(Ui_SupportingPage())


TABS: tuple[Tab[SupportingSheet], ...] = (Tab(TabKey.CHARACTER, SupportingPage, (NAME,)),)
