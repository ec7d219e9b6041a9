"""One item model for every table. A page describes rows; the model turns the difference into narrow signals."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from sea_desktop.frozen import frozen
from sea_desktop.words import Text, commas, tr

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
Role = Qt.ItemDataRole
Options = tuple[tuple[str, str], ...]  # each one's value and title
Action = tuple[str, Callable[[], object]]
# As `html.escape` would, whose import every start would wait for.
_AS_MARKUP = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\n": "<br>"})  # not translated


def plain_tip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so leave it nothing to guess."""
    return f"<qt>{text.translate(_AS_MARKUP)}</qt>" if text else ""


@frozen
class Dots:
    filled: tuple[str, ...]  # each dot's origin
    most: int = 5


@dataclass(slots=True, unsafe_hash=True)  # not frozen, which would make thousands of them slow to build
class Cell:
    """What `change` receives depends on the cell: a rank for dots, a truth for a tick, a number, or text."""

    text: str = ""
    detail: str = ""  # a quieter second line
    tip: str = ""
    ink: str = "text"
    strong: bool = False
    struck: bool = False
    icon: str = ""
    state: str = ""  # what the icon or the ink shows, in words for a screen reader
    depth: int = 0  # in a tree
    placeholder: str = ""
    draft: str | None = None  # the text to edit, or the chosen option's value, where it is not the text shown
    retyped: bool = False  # a date, say, which is typed afresh and not added to
    options: Options = ()  # `change` gets the chosen one's value, or else what was typed
    closed: bool = False  # only the options will do
    dots: Dots | None = None
    tick: bool | None = None
    radio: bool = False
    number: int | None = None
    span: tuple[int, int] = (0, 1000)
    change: Callable[[Any], object] | None = field(default=None, compare=False)
    press: Callable[[], object] | None = field(default=None, compare=False)

    @property
    def value(self) -> object:
        if self.dots:
            return len(self.dots.filled)
        for given in (self.tick, self.number, self.draft):
            if given is not None:
                return given
        return next((value for value, title in self.options if title == self.text), self.text)

    @property
    def shown(self) -> str:
        return str(self.value) if self.dots or self.number is not None else self.text

    @property
    def typed(self) -> bool:
        """Whether it is changed in an editor, and not by a click."""
        return self.change is not None and self.dots is None and self.tick is None


@frozen
class Row:
    key: Hashable
    cells: tuple[Cell, ...]
    remove: Callable[[], object] | None = field(default=None, compare=False)
    actions: Sequence[Action] = field(default=(), compare=False)
    open: Callable[[], object] | None = field(default=None, compare=False)  # on Enter or a double click


@frozen
class Column:
    title: Text = ""
    width: int = 0  # in pixels at the usual type size; 0 shares out what is left
    share: int = 1


_BLANK = Cell()
_FEW = 6


class RowsModel(QAbstractTableModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.columns: tuple[Column, ...] = ()
        self.rows: list[Row] = []

    def set_columns(self, columns: Sequence[Column]) -> None:
        self.beginResetModel()
        self.columns, self.rows = tuple(columns), []
        self.endResetModel()

    def set_rows(self, rows: Sequence[Row]) -> bool:
        """Say whether anything that is shown has changed."""
        old, shorter = self.rows, min(len(self.rows), len(rows))
        head = next((at for at in range(shorter) if old[at].key != rows[at].key), shorter)
        tail = next((at for at in range(shorter - head) if old[-1 - at].key != rows[-1 - at].key), shorter - head)
        # Rows between the shared ends are rewritten where they stand; only the surplus comes or goes.
        edge, surplus = shorter - tail, len(rows) - len(old)
        if surplus < 0:
            self.beginRemoveRows(ROOT, edge, edge - surplus - 1)
            del old[edge : edge - surplus]
            self.endRemoveRows()
        elif surplus:
            self.beginInsertRows(ROOT, edge, edge + surplus - 1)
            old[edge:edge] = rows[edge : edge + surplus]
            self.endInsertRows()
        differing = [at for at, row in enumerate(rows) if row is not old[at] and row != old[at]]
        self.rows = list(rows)
        # Rows far apart are announced one by one, so that those between them are not repainted.
        for first, last in [(at, at) for at in differing] if len(differing) < _FEW else [(differing[0], differing[-1])]:
            self.dataChanged.emit(self.index(first, 0), self.index(last, len(self.columns) - 1))
        return bool(surplus or differing)

    def cell(self, index: Index) -> Cell:
        cells = self.rows[index.row()].cells if index.isValid() else ()
        return cells[index.column()] if 0 <= index.column() < len(cells) else _BLANK

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal and section < len(self.columns):
            return str(self.columns[section].title)
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        cell = self.cell(index)
        if cell.tick is not None:
            return _CHECKABLE
        return _EDITABLE if cell.typed else _FIXED

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role not in _ROLES or not index.isValid():
            return None
        cell = self.cell(index)
        if role == Role.EditRole:
            return cell.value
        if role == Role.ToolTipRole:
            return plain_tip(cell.tip) or None
        if role == Role.CheckStateRole:
            return _CHECK_STATES[cell.tick]
        if role == Role.AccessibleTextRole:
            return commas(filter(None, (self._spoken(index), cell.detail, cell.state)))
        if role == Role.AccessibleDescriptionRole:
            return cell.tip
        return cell.shown

    def _spoken(self, index: Index) -> str:
        """Qt gives a cell a name but no value, so the name of dots or of a stepper ends in its value."""
        cell = self.cell(index)
        if cell.dots:
            rank = len(cell.dots.filled)
            value = tr("{rank} of {most}", rank=rank, most=max(rank, cell.dots.most))
        elif cell.number is not None:
            value = cell.shown
        elif cell.tick is not None:
            return cell.text or cell.placeholder or self._label(index)
        else:
            return cell.text or cell.placeholder or cell.tip
        label = self._label(index)
        return tr("{label}: {value}", label=label, value=value) if label else value

    def _label(self, index: Index) -> str:
        """What a cell without words of its own is about: its row, and its column."""
        cells = self.rows[index.row()].cells
        row = next((cell.text for cell in cells if cell.text and cell.number is None), "")
        return commas(filter(None, (row, str(self.columns[index.column()].title))))

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        cell = self.cell(index)
        if role != Role.EditRole or cell.change is None:
            return False
        if value != cell.value:
            cell.change(value)
        return True


_FIXED = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _FIXED | Qt.ItemFlag.ItemIsEditable
_CHECKABLE = _FIXED | Qt.ItemFlag.ItemIsUserCheckable
_CHECK_STATES = {None: None, False: Qt.CheckState.Unchecked.value, True: Qt.CheckState.Checked.value}
_ROLES = {
    int(role)
    for role in (
        Role.DisplayRole,
        Role.EditRole,
        Role.ToolTipRole,
        Role.CheckStateRole,
        Role.AccessibleTextRole,
        Role.AccessibleDescriptionRole,
    )
}
