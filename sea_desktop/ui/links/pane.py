"""A page of notes, with where its document appears beside it."""

from typing import TypeVar

from PySide6.QtWidgets import QWidget

from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.editors.subject import Subject
from sea_desktop.ui.generated.glance_pane import Ui_GlancePane
from sea_desktop.ui.links.appears_in import FEW, appears_in
from sea_desktop.words import tr

S = TypeVar("S")


class LinkedPage(Page[S]):
    SIDE_ICON = "link"

    def __init__(self, subject: Subject) -> None:
        super().__init__(subject)
        self._side, self.links = QWidget(self), Ui_GlancePane()
        self.links.setupUi(self._side)
        self._side.hide()  # a campaign's or a pack's is never given a place
        self._most = FEW

    def side(self) -> QWidget | None:
        return None if self.subject.document.kind in ("campaign", "pack") else self._side

    def side_summary(self) -> str:
        return tr("Links")

    def forget(self) -> None:
        self._most = FEW

    def _show_more(self) -> None:
        self._most += 4 * FEW
        self.refresh()

    def refresh(self) -> None:
        super().refresh()
        workspace, document = self.subject.workspace, self.subject.document
        for secrets in (self.findChild(QWidget, "gm_notes"), self.findChild(QWidget, "gm_notes_title")):
            if secrets:  # a player's copy has none
                secrets.setVisible(not document.redacted or bool(document.gm_notes))
        self.links.canvas.show_tree(
            appears_in(workspace, document, workspace.revealed.emit, self._most, self._show_more, whole=True)
        )
