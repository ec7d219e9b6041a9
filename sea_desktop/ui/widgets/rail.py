"""An editor's tabs, each with a mark for how far along it is."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractItemView, QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from sea_desktop.ui import theme
from sea_desktop.ui.canvas.layout import Beside, Ground
from sea_desktop.ui.canvas.node import Box, Brush, Node, Placed
from sea_desktop.ui.canvas.shapes import Icon
from sea_desktop.ui.canvas.text import Words, quiet
from sea_desktop.ui.theme import Ink
from sea_desktop.ui.widgets.cell_painting import line_height
from sea_desktop.ui.widgets.rows import Cell, Column, Index, Row, RowsModel

_LEAST_GAP, _MOST_GAP = 8, 22
_INKS: dict[str, Ink] = {"error": "error", "todo": "todo", "done": "done"}


class _Delegate(QStyledItemDelegate):
    def __init__(self, rail: "Rail") -> None:
        super().__init__(rail)
        self._rail = rail

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(sum(self._rail.widths[index.row() : index.row() + 1]), self._rail.height())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        from PySide6.QtWidgets import QStyle  # its many enums are slow to make, so the start does without

        cell, rect = self._rail.rows_model.cell(index), option.rect
        chosen = index.row() == self._rail.currentIndex().row()
        node = _face(cell, chosen=chosen, tight=self._rail.tight)
        width = node.natural_width()
        box = Box(rect.left() + (rect.width() - width) // 2, rect.top(), width, rect.height() - 2)
        brush, placed = Brush(painter), list[Placed]()
        if option.state & (QStyle.StateFlag.State_HasFocus | QStyle.StateFlag.State_MouseOver):
            Ground("selected", None, 5).paint(brush, box.inside(-3, 5))
        node.place(box, placed)
        for part, where in placed:
            part.paint(brush, where)
        if chosen:
            painter.fillRect(box.left - 3, rect.bottom() - 2, width + 6, 3, theme.colour("accent"))


def _face(cell: Cell, *, chosen: bool, tight: bool) -> Node:
    ink = _INKS.get(cell.icon)
    words = Words(cell.text, ink="accent" if chosen else "text", strong=chosen and not tight)
    left = quiet(cell.detail) if cell.detail else None
    return Beside(Icon(cell.icon, ink, 12 if tight else 15) if ink else None, words, left, gap=2 if tight else 4)


class Rail(QListView):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.rows_model = RowsModel(self)
        self.rows_model.set_columns([Column()])
        self.widths: list[int] = []
        self.tight = False  # smaller marks and no bold, for many steps
        self.setModel(self.rows_model)
        self.setItemDelegate(_Delegate(self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setFixedHeight(line_height() + 20)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_rows(self, rows: Sequence[Row], chosen: int, room: int) -> bool:
        """Say whether they fit. A tab is as wide whether or not it is chosen, so that none moves at a click."""
        for brief, self.tight in ((False, False), (True, False), (True, True)):
            cells = [row.cells[0] if not brief else replace(row.cells[0], detail="") for row in rows]
            widths = [_face(cell, chosen=True, tight=self.tight).natural_width() + _LEAST_GAP for cell in cells]
            if sum(widths) <= room:
                break
        spare = min(_MOST_GAP, max(0, room - sum(widths)) // max(1, len(rows)))
        old, self.widths = self.widths, [width + spare for width in widths]
        self.rows_model.set_rows([replace(row, cells=(cell,)) for row, cell in zip(rows, cells, strict=True)])
        if old != self.widths:
            self.doItemsLayout()
        if self.currentIndex().row() != chosen:
            self.setCurrentIndex(self.rows_model.index(chosen, 0))
        return sum(widths) <= room

    def dataChanged(self, first: Index, last: Index, roles: Sequence[int] = ()) -> None:
        """A list view would lay out and paint every row again."""
        QAbstractItemView.dataChanged(self, first, last, roles)
