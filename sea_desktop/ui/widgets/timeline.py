"""The journal's list: entries and deeds on one line of time, under their dates."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractListModel, QObject, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QFrame, QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from sea_desktop.rules.summary.timeline import Moment, Sort
from sea_desktop.ui import theme
from sea_desktop.ui.canvas.layout import Ground
from sea_desktop.ui.canvas.node import Box, Brush
from sea_desktop.ui.canvas.shapes import Icon
from sea_desktop.ui.canvas.text import Words, line_step, quiet
from sea_desktop.ui.theme import Ink
from sea_desktop.ui.widgets.rows import ROOT, Index, Role
from sea_desktop.words import commas, day, tr

EMBLEMS: dict[Sort, tuple[str, Ink]] = {
    "entry": ("quill", "accent"),
    "step": ("done", "done"),
    "story": ("story", "gold"),
    "advance": ("crown", "gold"),
    "evil_act": ("mask", "error"),
}
_INDENT, _MOST_SHOWN = 36, 200
Rows = Sequence[Moment | str]  # a date stands before the moments of its day


def date_of(moment: Moment) -> str:
    return day(moment.date) or tr("No date")


def _title(moment: Moment) -> str:
    return moment.title[:_MOST_SHOWN] or tr("An empty entry")


def _keys(rows: Rows) -> list[object]:
    return [row if isinstance(row, str) else row.key for row in rows]


class _Model(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: Rows = ()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid() or isinstance(self.rows[index.row()], str):
            return Qt.ItemFlag.NoItemFlags
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if not index.isValid() or role not in (Role.DisplayRole, Role.AccessibleTextRole):
            return None
        row = self.rows[index.row()]
        return (
            row if isinstance(row, str) else commas(filter(None, (_title(row), row.detail[:_MOST_SHOWN], date_of(row))))
        )


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "TimelineView") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, style: QStyleOptionViewItem, index: Index) -> QSize:
        row = self._view.rows[index.row()]
        return QSize(0, line_step("body") * (2 if isinstance(row, Moment) and row.detail else 1) + 12)

    def paint(self, painter: QPainter, style: QStyleOptionViewItem, index: Index) -> None:
        row, rect, view = self._view.rows[index.row()], style.rect, self._view
        box, brush, step = (
            Box(rect.left(), rect.top(), rect.width() - 6, rect.height()),
            Brush(painter),
            line_step("body"),
        )
        if isinstance(row, str):
            Words(row, ink="gold", face="label", one_line=True).paint(brush, box.inside(4, 0)._replace(top=box.top + 2))
            return
        if index == view.currentIndex():
            Ground("selected", "accent" if view.hasFocus() else None, 6).paint(brush, box)
        else:
            painter.fillRect(
                box.left + _INDENT // 2, box.top + step + 9, 1, box.height - step - 9, theme.colour("edge")
            )
        Icon(*EMBLEMS[row.sort]).paint(brush, Box(box.left, box.top + 6, _INDENT, step))
        line = Box(box.left + _INDENT, box.top + 6, box.width - _INDENT - 4, step)
        Words(_title(row), strong=row.sort != "step", one_line=True).paint(brush, line)
        if row.detail:
            quiet(row.detail[:_MOST_SHOWN], one_line=True).paint(brush, line._replace(top=line.top + step))


class TimelineView(QListView):
    chosen = Signal(object)  # a Moment
    entered = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._model, self._showing = _Model(self), False
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName(tr("Timeline"))

    @property
    def rows(self) -> Rows:
        return self._model.rows

    def show_moments(self, moments: Sequence[Moment], current: object) -> None:
        """`current` is the key of the one that is open, which may not be among them."""
        model, rows = self._model, list[Moment | str]()
        for at, moment in enumerate(moments):
            rows += [date_of(moment), moment] if not at or moment.date != moments[at - 1].date else [moment]
        keys, self._showing = _keys(rows), True
        if keys == _keys(model.rows):
            differing = [at for at, row in enumerate(rows) if row != model.rows[at]]
            model.rows = rows
            for at in differing:
                model.dataChanged.emit(model.index(at), model.index(at))
        else:
            model.beginResetModel()
            model.rows = rows
            model.endResetModel()
        self.setCurrentIndex(model.index(keys.index(current) if current in keys else -1))
        self._showing = False

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid() and not self._showing:
            self.chosen.emit(self.rows[current.row()])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit()
        else:
            super().keyPressEvent(event)
