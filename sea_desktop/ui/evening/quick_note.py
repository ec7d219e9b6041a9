"""A timed note, written without leaving the page."""

import datetime

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from sea_desktop.rules.evening.session import Session
from sea_desktop.ui.editors.subject import Subject
from sea_desktop.ui.links.overlay import float_over
from sea_desktop.ui.links.prose_box import ProseLine
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.words import tr

_WIDTH, _ABOVE_THE_FOOT = 560, 70


def keep_note(subject: Subject, box: ProseLine) -> bool:
    """Move what is in a box to the Session's timed notes, and say whether there was anything."""
    session, text = subject.document, box.toPlainText().strip()
    box.clear()
    if text and isinstance(session, Session):
        subject.edit(tr("Add a timed note"), session.with_timed_note(datetime.datetime.now().time(), text))
    return bool(text)


class QuickNote(ProseLine):
    """It floats over whatever is open, and gives the focus back."""

    def __init__(self, owner: QWidget, subject: Subject) -> None:
        super().__init__()
        self.subject = subject
        self._came_from = owner.window().focusWidget()
        float_over(self, owner)
        self.setAccessibleName(tr("A quick note, with the time"))
        self.setPlaceholderText(tr("A note for “{session}”. Enter keeps it.", session=subject.document.title))
        self.returnPressed.connect(self._finish)
        self.setFixedWidth(min(scaled(_WIDTH), self.window().width() - 20))
        self.show()
        self.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        room = self.window().rect()
        self.move((room.width() - self.width()) // 2, room.height() - self.height() - _ABOVE_THE_FOOT)

    def _finish(self) -> None:
        if self.isHidden():
            return
        if self.hasFocus() and self._came_from and isValid(self._came_from):
            self._came_from.setFocus()
        self.hide()
        if keep_note(self.subject, self):
            self.subject.workspace.said.emit(tr("The note is in “{session}”.", session=self.subject.document.title))
        self.deleteLater()

    def typed(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.clear()
            self._finish()
        else:
            super().typed(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """A click elsewhere keeps what was typed."""
        super().focusOutEvent(event)
        if event.reason() not in (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason):
            self._finish()
