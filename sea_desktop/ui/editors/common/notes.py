"""Notes, secrets and tags."""

from sea_desktop.rules.review.sheet import AnySheet
from sea_desktop.ui.generated.notes_page import Ui_NotesPage
from sea_desktop.ui.links.pane import LinkedPage


class NotesPage(LinkedPage[AnySheet]):
    def build(self) -> None:
        self.form = self.load(Ui_NotesPage())
