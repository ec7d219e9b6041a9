"""One box that finds any document, tab or command, and explains any rule, term or entry."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from sea_desktop.rules.base.search import found
from sea_desktop.ui.canvas.layout import Gap, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.text import Words, quiet
from sea_desktop.ui.dialogs.prompts import Dialog
from sea_desktop.ui.generated.go_to_dialog import Ui_GoToDialog
from sea_desktop.ui.widgets.rows import Cell, Column, Row
from sea_desktop.words import tr

_MOST_SHOWN, _BEFORE_THE_WRITTEN = 40, 8
_MOVES: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


@dataclass(frozen=True)
class Place:
    title: str
    where: str
    go: Callable[[], object] | None = None  # None for what is only read
    icon: str = ""
    told: Callable[[], Node] | None = None  # what the pane says of it
    words: str = ""  # more that finds it


class GoToDialog(Dialog):
    def __init__(self, parent: QWidget, places: Sequence[Place], written: Callable[[str], Sequence[Place]]) -> None:
        """`written` finds the documents that have some words anywhere in them."""
        super().__init__(parent)
        self.form = Ui_GoToDialog()
        self.form.setupUi(self)
        self._known, self._written = places, written
        self._places: list[Place] = []
        self.form.table.set_up(Column(share=3), Column(share=2), selects=True)
        self.form.table.row_chosen.connect(self._tell)
        self.form.search.textChanged.connect(self._show)
        self._show()

    def _show(self) -> None:
        query, rows = self.form.search.text(), []
        hits = found(self._known, query, lambda place: (place.title, f"{place.where} {place.words}"))[:_MOST_SHOWN]
        self._places = [*hits[:_BEFORE_THE_WRITTEN], *self._written(query), *hits[_BEFORE_THE_WRITTEN:]]
        for at, place in enumerate(self._places):
            go = partial(self._go, place.go) if place.go else None
            cells = Cell(place.title, icon=place.icon or "optional", press=go), Cell(place.where, ink="quiet")
            rows.append(Row(at, cells, open=go))
        self.form.table.show_rows(rows)
        self.form.table.setVisible(bool(rows))
        self.form.empty.setVisible(not rows)
        for row in rows[:1]:
            self.form.table.choose(row.key)
        self._tell()

    def _tell(self) -> None:
        at = self.form.table.current_key()
        if not isinstance(at, int):
            self.form.pane.show_tree(Gap())
            return
        place = self._places[at]
        plain = Stack(Words(place.title, face="title"), quiet(place.where))
        self.form.pane.show_tree(
            Stack(place.told() if place.told else plain, quiet(tr("Enter goes there.")) if place.go else None, gap=10)
        )

    def _go(self, go: Callable[[], object]) -> None:
        self.accept()
        go()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows and Enter work the list while the typing stays in the box."""
        table = self.form.table
        if event.key() in _MOVES and table.rows:
            table.choose(table.rows[(table.currentIndex().row() + _MOVES[event.key()]) % len(table.rows)].key)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if (row := table.current_row()) and row.open:
                row.open()
        else:
            super().keyPressEvent(event)
