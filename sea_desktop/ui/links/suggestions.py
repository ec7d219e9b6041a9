"""A list that completes what is being typed."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QFocusEvent, QHideEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from sea_desktop.rules.base.text import joined
from sea_desktop.ui import theme
from sea_desktop.ui.links.overlay import float_over, in_window, place_by
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.ui.widgets.inputs import calm_inputs
from sea_desktop.ui.widgets.rows import Cell, Column, Row
from sea_desktop.ui.widgets.rows_view import RowsView
from sea_desktop.words import tr

_MOVES: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_WIDTH, _LONGEST_TITLE = 400, 90


class Suggestion(NamedTuple):
    title: str
    about: str
    icon: str
    take: Callable[[], object]
    rare: bool = False  # it waits behind “Something else”


class Suggestions:
    def __init__(self, owner: QWidget) -> None:
        self._owner = owner
        self._table: RowsView | None = None
        self._offered: Sequence[Suggestion] = ()
        self._anchor = QRect()

    @property
    def table(self) -> RowsView:
        if self._table is None:
            self._table = table = RowsView()
            float_over(table, self._owner)
            table.setAccessibleName(tr("Suggestions"))
            table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            table.set_up(Column(share=3), Column(share=2), fits=True, selects=True)
        return self._table

    @property
    def is_open(self) -> bool:
        return self._table is not None and self._table.isVisible()

    def offer(self, suggestions: Sequence[Suggestion], anchor: QRect) -> None:
        """`anchor` is in the owner's own coordinates."""
        self._offered, self._anchor = suggestions, in_window(self._owner, anchor)
        if not suggestions:
            self.close()
            return
        rows = [self._row(at, one) for at, one in enumerate(suggestions) if not one.rare]
        if len(rows) < len(suggestions):
            rows.append(Row(-1, (Cell(tr("Something else…"), icon="more", press=self._unfold),), open=self._unfold))
        self._show(rows)

    def _row(self, at: int, one: Suggestion) -> Row:
        take = partial(self._take, one)
        title = Cell(one.title[:_LONGEST_TITLE], icon=one.icon, press=take)
        return Row(at, (title, Cell(one.about[:_LONGEST_TITLE], ink="quiet", press=take)), open=take)

    def _unfold(self) -> None:
        self._show([self._row(at, one) for at, one in enumerate(self._offered) if one.rare])

    def _show(self, rows: Sequence[Row]) -> None:
        table = self.table
        table.setFixedWidth(min(scaled(_WIDTH), table.window().width() - 16))
        table.show()  # its rows get their heights only once it has its width
        table.show_rows(rows)
        self._choose(rows[0])
        place_by(table, self._anchor)

    def _choose(self, row: Row) -> None:
        self.table.choose(row.key)
        if QAccessible.isActive():  # the focus stays in the box, so a screen reader must be told
            words = joined(*(cell.text for cell in row.cells))
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._owner, words))

    def _take(self, one: Suggestion) -> None:
        self.close()
        one.take()

    def close(self) -> None:
        if self._table is not None:
            self._table.hide()

    def pressed(self, event: QKeyEvent) -> bool:
        """Work the list with a key, and say whether it was one of the list's."""
        if not self.is_open:
            return False
        table = self.table
        if event.key() in _MOVES:
            self._choose(table.rows[(table.currentIndex().row() + _MOVES[event.key()]) % len(table.rows)])
        elif event.key() in ENTER and (row := table.current_row()) and row.open:
            row.open()
        elif event.key() == Qt.Key.Key_Escape:
            self.close()
        else:
            return False
        return True


class FindLine(QLineEdit):
    """A line that finds or makes something, and is then empty again."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, maxLength=200)
        self.suggest: Callable[[str], Sequence[Suggestion]] = lambda typed: ()
        self.suggestions = Suggestions(self)
        theme.lead_with(self, "add")
        self.textEdited.connect(self._offer)
        calm_inputs(self, shared_undo=True)

    def _offer(self) -> None:
        found = self.suggest(" ".join(self.text().split()))
        self.suggestions.offer([one._replace(take=partial(self._take, one)) for one in found], self.rect())

    def _take(self, one: Suggestion) -> None:
        self.clear()
        one.take()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._offer()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.suggestions.pressed(event):
            return
        if event.key() in (*ENTER, *_MOVES):
            self._offer()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.suggestions.close()

    def hideEvent(self, event: QHideEvent) -> None:
        self.suggestions.close()
