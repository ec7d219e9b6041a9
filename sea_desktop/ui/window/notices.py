"""Lasting notices above the editor: a failed save, an unreadable file, two versions of a document."""

from collections.abc import Sequence
from dataclasses import field

from PySide6.QtWidgets import QFrame, QWidget

from sea_desktop.frozen import frozen
from sea_desktop.storage.files import as_text
from sea_desktop.ui import theme
from sea_desktop.ui.generated.notice import Ui_Notice
from sea_desktop.ui.widgets.listing import add_button
from sea_desktop.ui.widgets.rows import Action
from sea_desktop.words import tr

_MOST_SHOWN = 3


@frozen
class Notice:
    message: str
    actions: Sequence[Action] = field(default=(), compare=False)
    dismissible: bool = True


class NoticeBoard:
    def __init__(self, holder: QWidget) -> None:
        self._holder = holder
        self._all: Sequence[Notice] = ()
        self._dismissed: set[Notice] = set()
        self.frames: dict[Notice, QFrame] = {}

    def show(self, notices: Sequence[Notice]) -> None:
        self._all = notices
        shown = [notice for notice in notices if notice not in self._dismissed][:_MOST_SHOWN]
        if shown != list(self.frames):
            for frame in self.frames.values():
                frame.hide()
                frame.deleteLater()
            self.frames = {notice: self._frame(notice) for notice in shown}

    def _frame(self, notice: Notice) -> QFrame:
        frame, form = QFrame(), Ui_Notice()
        form.setupUi(frame)
        form.mark.setPixmap(theme.icon("error").pixmap(18, 18))
        form.message.setText(as_text(notice.message))
        for title, act in notice.actions:
            add_button(form.button_row, title, act)
        if notice.dismissible:
            add_button(form.button_row, tr("Dismiss"), lambda: self._dismiss(notice))
        if layout := self._holder.layout():
            layout.addWidget(frame)
        return frame

    def _dismiss(self, notice: Notice) -> None:
        self._dismissed.add(notice)
        self.show(self._all)
