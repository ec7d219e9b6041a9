"""What every live sheet has: a drawn page, and a tray beside it."""

import datetime
from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QWidget

from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.model import Dated
from sea_desktop.rules.base.paths import Path
from sea_desktop.rules.table.log import LogLine
from sea_desktop.storage.files import new_id
from sea_desktop.storage.library import library
from sea_desktop.ui import theme
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.folding import Folding, Screenful
from sea_desktop.ui.canvas.kept import Kept
from sea_desktop.ui.canvas.later import after_painting
from sea_desktop.ui.canvas.layout import Beside, Grow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.text import Words, quiet
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.generated.canvas_page import Ui_CanvasPage
from sea_desktop.ui.generated.tray import Ui_Tray
from sea_desktop.ui.live.from_books import FromBooks
from sea_desktop.ui.widgets.inputs import calm_inputs
from sea_desktop.words import tr

S = TypeVar("S")
_FEW_LINES = 4


def now() -> datetime.datetime:
    return datetime.datetime.now()


class LivePage(Page[S]):
    JOURNAL: Path | None = None  # where the tray's notes go, if this kind keeps a journal

    def drawn(self, sheet: S) -> Node:
        raise NotImplementedError

    def drawn_tray(self, sheet: S) -> Node:
        raise NotImplementedError

    def roll(self) -> None:
        """Roll whatever the tray holds."""
        raise NotImplementedError

    def take_wound(self) -> None:
        raise NotImplementedError

    def end_scene(self) -> None:
        raise NotImplementedError

    def spend_raise(self) -> None:
        """Only the second edition has Raises in hand."""

    def build(self) -> None:
        self.canvas = self.load(Ui_CanvasPage()).canvas
        self._side, self.tray_form = QWidget(self), Ui_Tray()
        self.tray_form.setupUi(self._side)
        self.tray = self.tray_form.canvas
        self._whole_log = False
        self._sheet_first = False  # the edit was made on the sheet, so the tray can follow it
        self.kept = Kept()
        self.books = FromBooks(self.canvas, lambda: self.subject.document.edition)
        note = self.tray_form.note
        note.setVisible(self.JOURNAL is not None)
        theme.lead_with(note, "quill")
        note.returnPressed.connect(self._keep_note)
        calm_inputs(self._side)

    def screenful(self, page: Node, *foldings: Folding) -> Node:
        return Screenful(page, foldings, self._room)

    def _room(self) -> int:
        """The height that can be seen without scrolling."""
        viewport, layout = self.parentWidget(), self.layout()
        if viewport is None or layout is None:
            return 0
        return viewport.height() - layout.contentsMargins().top() - layout.contentsMargins().bottom()

    def showEvent(self, event: QShowEvent) -> None:
        if viewport := self.parentWidget():
            viewport.installEventFilter(self)
            self.room_changed(self._room())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.room_changed(self._room())
        return False

    def room_changed(self, room: int) -> None:
        """A page that scrolls is not resized with its window, and may now fit."""
        self.canvas.show_tree(self.canvas.tree)

    def side(self) -> QWidget:
        return self._side

    def forget(self) -> None:
        self._keep_note()  # what was typed belongs to the character who is leaving
        self._whole_log = False

    def show_sheet(self, sheet: S) -> None:
        self.kept.depend_on(library().version)
        self.canvas.show_tree(self.drawn(sheet))
        if self._sheet_first:
            after_painting(self, self.redraw_tray)
        else:
            self.redraw_tray()

    def redraw_tray(self) -> None:
        self.tray.show_tree(self.drawn_tray(self.sheet))

    def redraw(self) -> None:
        """After a choice that changes no document, such as of a Trait to roll."""
        self.show_sheet(self.sheet)

    def act(self, document: Document, log: Sequence[LogLine]) -> None:
        """One step of Undo, named by the line that it added to the log."""
        self._sheet_first = self.canvas.isAncestorOf(QApplication.focusWidget() or self)
        try:
            self.subject.edit(log[-1].text, document)
        finally:
            self._sheet_first = False

    def _keep_note(self) -> None:
        text = self.tray_form.note.text().strip()
        if text and self.JOURNAL:
            self.tray_form.note.clear()
            self.subject.add(self.JOURNAL, Dated(id=new_id(), date=now().date(), reason=text))
            self.say(tr("The note is in the Journal."))

    def _toggle_log(self) -> None:
        self._whole_log = not self._whole_log
        self.redraw()

    def drawn_log(self, log: Sequence[LogLine]) -> Node | None:
        if not log:
            return None
        more = Button(tr("Show fewer") if self._whole_log else tr("Show all"), self._toggle_log, "link", key="log")
        lines = [
            Beside(quiet(line.time[11:16]), Grow(Words(line.text, ink="quiet" if at else "text")), align="start")
            for at, line in enumerate(reversed(log if self._whole_log else log[-_FEW_LINES:]))
        ]
        return Stack(
            Beside(Grow(Words(tr("Log"), strong=True)), more if len(log) > _FEW_LINES else None), *lines, gap=3
        )
