"""A table of Rows that is worked by clicks or by keys."""

from collections.abc import Hashable, Sequence
from functools import partial

from PySide6.QtCore import QModelIndex, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QLineEdit, QMenu, QTableView, QWidget

from sea_desktop.ui.widgets import cell_painting
from sea_desktop.ui.widgets.cell_delegate import CellDelegate
from sea_desktop.ui.widgets.inputs import deleting_keys, menu_text
from sea_desktop.ui.widgets.rows import Cell, Column, Index, Row, RowsModel
from sea_desktop.words import tr

_BLANK = Cell()
_TOOL = Column(width=30)
_LEAST_SHARE = 70
_COMMANDS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
_BESIDE_A_TITLE = 14
_STEPS: dict[str, int] = {"+": 1, "=": 1, "-": -1}


class RowsView(QTableView):
    row_chosen = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.rows_model = RowsModel(self)
        self._delegate = CellDelegate(self.rows_model, self)
        self._fits = False
        self._tools = False
        self._showing = False
        self.setModel(self.rows_model)
        self.setItemDelegate(self._delegate)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setEditTriggers(QAbstractItemView.EditTrigger.EditKeyPressed | QAbstractItemView.EditTrigger.AnyKeyPressed)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setHighlightSections(False)
        header.setMinimumSectionSize(10)

    def set_up(self, *columns: Column, tools: bool = False, fits: bool = False, selects: bool = False) -> None:
        """`tools` adds a column for each row's menu or remove button. A table that `fits` is as tall as its rows."""
        self._tools, self._fits = tools, fits
        self._delegate.show_selection = selects
        self.rows_model.set_columns([*columns, _TOOL] if tools else columns)
        self.horizontalHeader().setVisible(any(column.title for column in columns))
        if fits:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._lay_out()

    @property
    def rows(self) -> list[Row]:
        return self.rows_model.rows

    def show_rows(self, rows: Sequence[Row]) -> None:
        chosen = self.current_key()
        self._showing = True
        changed = self.rows_model.set_rows([self._with_tool(row) for row in rows] if self._tools else rows)
        if chosen is not None and chosen != self.current_key():
            self.choose(chosen, max(0, self.currentIndex().column()))
        self._showing = False
        if changed:
            self._lay_out()

    def _with_tool(self, row: Row) -> Row:
        tool = _BLANK
        if row.actions:
            tool = Cell(icon="more", ink="quiet", tip=tr("More"), press=self._menu_at_cursor)
        elif row.remove:
            tool = Cell(icon="remove", ink="quiet", tip=tr("Remove"), press=row.remove)
        gap = (_BLANK,) * (len(self.rows_model.columns) - 1 - len(row.cells))
        return Row(row.key, (*row.cells, *gap, tool), row.remove, row.actions, row.open)

    def current_row(self) -> Row | None:
        index = self.currentIndex()
        return self.rows[index.row()] if index.isValid() else None

    def current_key(self) -> Hashable | None:
        row = self.current_row()
        return row.key if row else None

    def choose(self, key: Hashable, column: int = 0, *, edit: bool = False) -> None:
        at = next((at for at, row in enumerate(self.rows) if row.key == key), None)
        if at is not None:
            index = self.rows_model.index(at, column)
            self.setCurrentIndex(index)
            if edit and self.rows_model.cell(index).typed:
                self.setFocus()
                self.edit(index)

    def stop_typing(self) -> None:
        if self.state() == QAbstractItemView.State.EditingState and (editor := self.indexWidget(self.currentIndex())):
            self.commitData(editor)
            self.closeEditor(editor, CellDelegate.EndEditHint.NoHint)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.row() != previous.row() and not self._showing:
            self.row_chosen.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Arriving by keyboard lands on the first cell that does something.
        if self.rows and not self.currentIndex().isValid() and event.reason() != Qt.FocusReason.MouseFocusReason:
            column = next((at for at, cell in enumerate(self.rows[0].cells) if cell.change), 0)
            self.setCurrentIndex(self.rows_model.index(0, column))
        super().focusInEvent(event)

    def _lay_out(self) -> None:
        columns = self.rows_model.columns
        titled = self.horizontalHeader().fontMetrics().horizontalAdvance

        def least(at: int, column: Column) -> int:
            """In another language its title may be longer, and so may a word in it, which must not be broken."""
            usual = cell_painting.scaled(column.width)
            words = (cell_painting.least_width(row.cells[at]) for row in self.rows if at < len(row.cells))
            return max(usual, titled(str(column.title)) + _BESIDE_A_TITLE, min(2 * usual, max(words, default=0)))

        fixed = [column.width and least(at, column) for at, column in enumerate(columns)]
        spare = self.viewport().width() - sum(fixed)
        shares = sum(column.share for column in columns if not column.width) or 1
        widths = [own or max(_LEAST_SHARE, spare * c.share // shares) for own, c in zip(fixed, columns, strict=True)]
        for at, width in enumerate(widths):
            if width != self.columnWidth(at):
                self.setColumnWidth(at, width)
        total = 0
        for at, row in enumerate(self.rows):
            height = max(map(cell_painting.height, row.cells, widths))
            if height != self.rowHeight(at):
                self.setRowHeight(at, height)
            total += height
        if self._fits:
            header = self.horizontalHeader()
            self.setFixedHeight(
                total + 2 * self.frameWidth() + (0 if header.isHidden() else header.sizeHint().height())
            )

    def minimumSizeHint(self) -> QSize:
        widths = (cell_painting.scaled(column.width) or _LEAST_SHARE for column in self.rows_model.columns)
        return QSize(sum(widths) + 2, 30)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._lay_out()

    def _set(self, index: QModelIndex, value: int) -> None:
        low, high = self.rows_model.cell(index).span
        self.rows_model.setData(index, max(low, min(high, value)))

    def _click(self, point: QPoint, *, second: bool = False) -> None:
        index = self.indexAt(point)
        cell, rect = self.rows_model.cell(index), self.visualRect(index)
        minus, plus = cell_painting.stepper_rects(rect)
        if cell.dots and cell.change:
            for rank in range(1, cell_painting.dot_count(cell.dots) + 1):
                if cell_painting.dot_rect(rect, rank).contains(point) and not second:
                    self._set(index, rank - 1 if rank == cell.value else rank)  # the last dot clears itself
        elif cell.number is not None and not minus.right() < point.x() < plus.left():
            self._set(index, cell.number + (1 if point.x() >= plus.left() else -1))
        elif cell.change or cell.press:
            if not second:
                self._activate(index)
        elif second and index.isValid() and (open_row := self.rows[index.row()].open):
            open_row()

    def _activate(self, index: QModelIndex) -> None:
        cell = self.rows_model.cell(index)
        if cell.press:
            cell.press()
        elif cell.tick is not None:
            self.rows_model.setData(index, not cell.tick)
        elif cell.typed:
            self.edit(index)
        elif index.isValid() and (open_row := self.rows[index.row()].open):
            open_row()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if event.button() == Qt.MouseButton.LeftButton:
            self._click(event.position().toPoint())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._click(event.position().toPoint(), second=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index, row, key, text = self.currentIndex(), self.current_row(), event.key(), event.text()
        if self.state() == QAbstractItemView.State.EditingState or row is None:
            super().keyPressEvent(event)
            return
        # A rank is set from anywhere in its row.
        dotted = next((index.siblingAtColumn(at) for at, cell in enumerate(row.cells) if cell.dots), index)
        value = self.rows_model.cell(dotted).value
        counts = type(value) is int and not (dotted != index and self.rows_model.cell(index).typed)
        if counts and text in _STEPS:
            self._set(dotted, int(str(value)) + _STEPS[text])
        elif counts and text.isdecimal() and self.rows_model.cell(dotted).dots:
            self._set(dotted, int(text))
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._activate(index)
        elif key in deleting_keys() and row.remove:
            row.remove()
        elif text.isalnum() and not event.modifiers() & _COMMANDS and self._goes_on(index):
            self.edit(index)
            if isinstance(line := self.indexWidget(index), QLineEdit):
                line.insert(f" {text}")
        else:
            super().keyPressEvent(event)

    def _goes_on(self, index: QModelIndex) -> bool:
        """Whether a letter typed at this cell begins another word after those that it has."""
        cell = self.rows_model.cell(index)
        plain = cell.typed and not (cell.options or cell.retyped) and isinstance(cell.value, str)
        return plain and bool(str(cell.value)[-1:].strip())

    def _menu_at_cursor(self) -> None:
        self._pop_up(self.viewport().mapToGlobal(self.visualRect(self.currentIndex()).bottomLeft()))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._pop_up(event.globalPos())

    def _pop_up(self, where: QPoint) -> None:
        row = self.current_row()
        if row is None or not (row.actions or row.remove):
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for title, act in [*row.actions, *([(tr("Remove"), row.remove)] if row.remove else [])]:
            menu.addAction(menu_text(title)).triggered.connect(partial(lambda act, *_: act(), act))
        menu.popup(where)
