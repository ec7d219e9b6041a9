"""A picker's list: one line for each option, under the titles of their groups."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from sea_desktop.rules.base.text import joined
from sea_desktop.rules.content.entry import Key
from sea_desktop.ui import theme
from sea_desktop.ui.canvas.later import after_painting
from sea_desktop.ui.canvas.node import Box, Brush
from sea_desktop.ui.canvas.shapes import Tick
from sea_desktop.ui.canvas.text import Words, line_step
from sea_desktop.ui.picking.options import Heading, Option
from sea_desktop.ui.widgets.cell_painting import dot_count, dot_rect, paint_dot, scaled
from sea_desktop.ui.widgets.rows import ROOT, Index, Role, plain_tip
from sea_desktop.words import ENGLISH, language, tr

_TICK = 38
_NARROW = 560
_CELL = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_NAME_CELL = _CELL | Qt.ItemFlag.ItemIsUserCheckable
Rows = Sequence[Option | str]


def _keys(rows: Rows) -> list[Key | str]:
    return [row if isinstance(row, str) else row.entry.key for row in rows]


class _Model(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: Rows = ()
        self.headings: Sequence[Heading] = ()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 1 + len(self.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if role != Role.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return None
        return self.headings[section - 1].title if section else tr("Name")

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid() or isinstance(self.rows[index.row()], str):
            return Qt.ItemFlag.NoItemFlags
        return _CELL if index.column() else _NAME_CELL

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        row, column = self.rows[index.row()] if index.isValid() else "", index.column()
        if role in (Role.DisplayRole, Role.AccessibleTextRole):
            return "".join(([row] if isinstance(row, str) else row.texts())[column : column + 1])
        if isinstance(row, str):
            return None
        if role == Role.CheckStateRole and not column:
            return Qt.CheckState.Checked if row.taken else Qt.CheckState.Unchecked
        if role == Role.AccessibleDescriptionRole:
            return joined(row.entry.text, row.refusal, by=" ")
        if role == Role.ToolTipRole:  # a cell's words may be cut short
            return plain_tip(joined(*row.texts()[column : column + 1], row.refusal, by="\n")) or None
        return None


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "OptionList") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, style: QStyleOptionViewItem, index: Index) -> None:
        row, rect, column = self._view.rows[index.row()], style.rect, index.column()
        box, brush = Box(rect.left(), rect.top(), rect.width(), rect.height()), Brush(painter)
        if isinstance(row, str):
            painter.fillRect(rect, theme.colour("band"))
            Words(row, ink="gold", face="label", one_line=True).paint(brush, box.inside(12, 0))
            return
        highlighted = index.row() == self._view.currentIndex().row()
        if highlighted:
            painter.fillRect(rect, theme.colour("selected"))
        painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme.colour("band"))
        if column == 0:
            if not row.dots:
                Tick(row.taken, self._view.single).paint(brush, box._replace(width=_TICK + 4))
            greyed = bool(row.refusal) and not row.taken
            name = Words(
                row.entry.title,
                ink="accent" if highlighted else "quiet" if greyed else "text",
                strong=not greyed,
                one_line=True,
            )
            indent = 12 if row.dots else _TICK + 2
            name.paint(brush, box._replace(left=box.left + indent, width=box.width - indent - 4))
        elif column == 1 and row.dots:
            for at in range(dot_count(row.dots)):
                centre = QPointF(dot_rect(rect, at + 1).center().x(), rect.top() + rect.height() / 2)
                paint_dot(painter, centre, "".join(row.dots.filled[at : at + 1]))
        elif column <= len(row.cells):
            Words(*row.cells[column - 1], ink="quiet", one_line=True).paint(brush, box.inside(7, 0))


class OptionList(QTableView):
    highlighted = Signal()
    ticked = Signal()  # a click on the highlighted option's box, or Space
    entered = Signal()  # Enter, or a double click
    typed = Signal(str)
    ranked = Signal(int)  # a click on one of the highlighted option's dots

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._model = _Model(self)
        self._showing = False
        self.single = False
        self._widest_name = 0
        self._all: Sequence[Option] = ()
        self._widest_cells: dict[int, int] = {}
        self._outdated: set[int] = set()  # rows that have changed since they were painted
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.setProperty("role", "options")
        self.setShowGrid(False)
        # Qt scrolls what is opaque by moving its pixels, and so paints only the row that comes into view.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(line_step("body") + 11)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setHighlightSections(False)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)

    @property
    def rows(self) -> Rows:
        return self._model.rows

    @property
    def current(self) -> Option | None:
        row = self.rows[self.currentIndex().row()] if self.currentIndex().isValid() else None
        return row if isinstance(row, Option) else None

    def show_rows(self, headings: Sequence[Heading], rows: Rows) -> None:
        """The highlight and the scroll stay where they are, if they can."""
        model, current = self._model, self.current
        if headings == model.headings and _keys(rows) == _keys(model.rows):
            self._outdated.update(at for at, row in enumerate(rows) if row != model.rows[at])
            model.rows = rows
            self._repaint_rows({self.currentIndex().row()})
            after_painting(self, self._repaint_rows)
            return
        self._outdated.clear()
        self._showing, scroll = True, self.verticalScrollBar().value()
        model.beginResetModel()
        model.headings, model.rows = headings, rows
        model.endResetModel()
        self.clearSpans()
        for at, row in enumerate(rows):
            if isinstance(row, str) and headings:
                self.setSpan(at, 0, 1, len(headings) + 1)
        self._lay_out()
        self.updateGeometries()
        self.verticalScrollBar().setValue(scroll)
        self.highlight(current.entry.key if current else None)
        self._showing = False

    def _repaint_rows(self, only: set[int] | None = None) -> None:
        """Taking one option can alter every row, and then its own is painted first."""
        model, rows = self._model, self._outdated & (only or self._outdated)
        self._outdated -= rows
        for at in rows:
            model.dataChanged.emit(model.index(at, 0), model.index(at, len(model.headings)))

    def fit_names(self, options: Sequence[Option]) -> None:
        """These names will fit their column, which then keeps its width whatever is searched for."""
        widths = (Words(option.entry.title, strong=True, one_line=True).natural_width() for option in options)
        self._widest_name = _TICK + 8 + max([scaled(76), *widths])
        self._all, self._widest_cells = options, {}

    def _widest_cell(self, at: int) -> int:
        if at not in self._widest_cells:
            cells = {option.cells[at - 1] for option in self._all if at <= len(option.cells)}
            self._widest_cells[at] = max((Words(*runs).natural_width() + 16 for runs in cells), default=0)
        return self._widest_cells[at]

    def _fixed_width(self, at: int, heading: Heading) -> int:
        """Widths are set for English. Another language's cells may take up to three quarters more."""
        usual = scaled(heading.width)
        if not usual or language() == ENGLISH:
            return usual
        title = self.horizontalHeader().fontMetrics().horizontalAdvance(str(heading.title)) + 16
        return max(usual, title, min(usual * 7 // 4, self._widest_cell(at)))

    def highlight(self, key: Key | None) -> None:
        """That option, or else the first."""
        options = [at for at, row in enumerate(self.rows) if isinstance(row, Option)]
        keys = _keys(self.rows)
        if options:
            self.setCurrentIndex(self._model.index(keys.index(key) if key in keys else options[0], 0))
        if key not in keys:
            self.scrollToTop()

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.row() != previous.row() and not self._showing:
            self.highlighted.emit()

    def _lay_out(self) -> None:
        room, headings = self.viewport().width(), self._model.headings
        hidden = [False, *(heading.spare and room < scaled(_NARROW) for heading in headings)]
        name = Heading("", width=min(self._widest_name, room * 2 // 5) if headings else room)
        shown = [one for one, gone in zip((name, *headings), hidden, strict=True) if not gone]
        widths = [name.width, *(self._fixed_width(at, one) for at, one in enumerate(headings, 1))]
        fixed = sum(width for width, gone in zip(widths, hidden, strict=True) if not gone)
        shares = sum(one.share for one in shown if not one.width) or 1
        for at, one in enumerate((name, *headings)):
            self.setColumnHidden(at, hidden[at])
            self.setColumnWidth(at, widths[at] or (room - fixed) * one.share // shares)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), theme.colour("base"))
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().height() < event.oldSize().height():  # a remark has come under it
            self.scrollTo(self.currentIndex())
        self._lay_out()

    def _on_option(self, event: QMouseEvent) -> bool:
        index: QModelIndex = self.indexAt(event.position().toPoint())
        return (
            event.button() == Qt.MouseButton.LeftButton and index.isValid() and index.row() == self.currentIndex().row()
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if not self._on_option(event):
            return
        if rank := self._dot_at(event):
            self.ranked.emit(rank)
        elif event.position().x() < _TICK and not (self.current and self.current.dots):
            self.ticked.emit()

    def _dot_at(self, event: QMouseEvent) -> int:
        option, rect = self.current, self.visualRect(self.currentIndex().siblingAtColumn(1))
        ranks = range(1, dot_count(option.dots) + 1) if option and option.dots else ()
        return next((rank for rank in ranks if dot_rect(rect, rank).contains(event.position().toPoint())), 0)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._on_option(event) and event.position().x() >= _TICK and not self._dot_at(event):
            self.entered.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        command = event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit()
        elif event.key() == Qt.Key.Key_Space:
            self.ticked.emit()
        elif event.text().isalnum() and not command:
            self.typed.emit(event.text())
        else:
            super().keyPressEvent(event)
