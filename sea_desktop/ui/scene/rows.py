"""The table of everyone in a scene. Its columns and rows keep their sizes whatever appears in them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap

from sea_desktop.frozen import slotted
from sea_desktop.ui import theme
from sea_desktop.ui.canvas.button import Button, Press
from sea_desktop.ui.canvas.layout import Around, Beside, Card, Gap, Grow, Rule, Stack
from sea_desktop.ui.canvas.node import Box, Brush, Node, Placed
from sea_desktop.ui.canvas.shapes import Icon, Picture, Square, centre_of
from sea_desktop.ui.canvas.text import Runs, Words, line_step, quiet
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.words import language, tr, tr_as

_BETWEEN_TITLES = 4
PICTURE = 28
_LEAD, _MENU = 44, 26


@dataclass(frozen=True)
class Column:
    title: str
    width: int = 0  # 0 takes what the others leave

    def __post_init__(self) -> None:
        if self.width:  # in another language its title may be longer
            needed = ceil((quiet(self.title).natural_width() + _BETWEEN_TITLES) * 100 / scaled(100))
            object.__setattr__(self, "width", max(self.width, needed))


@dataclass(frozen=True)
class Row:
    """With fewer `cells` than there are columns, the last one reaches to the row's end."""

    id: str
    lead: Node | None  # Raises, or a place in the order
    picture: QPixmap | None
    name: str
    under: Runs
    cells: Sequence[Node | None]
    select: Press | None
    menu: Press | None
    up: bool = False
    selected: bool = False
    faint: bool = False  # hidden, or out of the fight
    slim: bool = False  # it has no second line


@slotted
class Figure(Square):
    """A large number, on a disc for whoever is up."""

    text: str
    up: bool = False
    faint: bool = False
    size: int = 32

    def paint(self, brush: Brush, box: Box) -> None:
        if self.up:
            brush.painter.setPen(Qt.PenStyle.NoPen)
            brush.painter.setBrush(theme.colour("fill"))
            brush.painter.drawEllipse(centre_of(box), self.size / 2, self.size / 2)
        words = Words(
            self.text,
            ink="on_fill" if self.up else "quiet" if self.faint else "text",
            face="title" if len(self.text) < 2 else "heading",
            align="centre",
            one_line=True,
        )
        words.paint(brush, box)

    def spoken(self) -> str:
        return self.text


@slotted
class _Marks(Node):
    up: bool
    selected: bool

    def paint(self, brush: Brush, box: Box) -> None:
        if self.up:
            brush.painter.fillRect(box.rect(), theme.colour("selected"))
        if self.selected:
            brush.painter.fillRect(box.left + box.width - 3, box.top, 3, box.height, theme.colour("text"))


class _Marked(Around):
    __slots__ = ("_marks",)

    def __init__(self, child: Node, marks: _Marks, height: int) -> None:
        super().__init__(child, 6, 0, least_height=height)
        self._marks = marks

    def place(self, box: Box, placed: list[Placed]) -> None:
        placed.append((self._marks, box))
        super().place(box, placed)


@cache
def _lead_width(_language: str) -> int:
    """Room for any of the words that stand before a name."""
    buttons = [Words(tr_as("to do so now", "Act")), Words(tr_as("to act", "Next"))]
    buttons.append(Words(tr_as("of whoever acts", "Up"), strong=True))
    squads = tr("last"), tr_as("of a Squad", "out"), tr_as("of a Squad", "done")
    words: list[Node] = [Words(tr("Raises")), *(Words(word, strong=True) for word in squads)]
    words += [Around(button, 5) for button in buttons]
    return max(scaled(_LEAD), *(one.natural_width() for one in words))


def _across(lead: Node, name: Node, cells: Sequence[Node | None], columns: Sequence[Column], end: Node) -> Node:
    sized: list[Node] = []
    for at, (cell, column) in enumerate(zip([name, *cells], columns, strict=False)):
        spans = at == len(cells) < len(columns) - 1
        node = cell or Gap()
        sized.append(Around(node, width=scaled(column.width)) if column.width and not spans else Grow(node))
    return Beside(Around(lead, width=_lead_width(language())), *sized, Around(end, width=_MENU), gap=6)


def drawn_row(row: Row, columns: Sequence[Column]) -> Node:
    """The first column is the names'."""
    title = Words(row.name, ink="quiet" if row.faint else "text", strong=not row.faint, one_line=True)
    words = Stack(title, quiet(*row.under, one_line=True) if row.under and not row.slim else None, gap=-1)
    name = Button(
        Beside(
            Picture(row.picture, PICTURE - 4 * row.slim) if row.picture else None, Grow(words), gap=8 + 4 * row.slim
        ),
        row.select,
        "bare",
        row.selected,
        name=row.name,
        value="".join(run.text for run in row.under),
        tip="".join(run.text for run in row.under),
        key=("row", row.id),
        group="rows",
        align=None,
        menu=row.menu,
    )
    more: Node = Gap()
    if row.menu:
        spoken = tr("More for {name}", name=row.name)
        more = Button(Icon("more", "quiet"), row.menu, "row", name=spoken, key=("more", row.id), group="more")
    height = line_step("body") + 14 if row.slim else 2 * line_step("body") + 8
    return _Marked(_across(row.lead or Gap(), name, row.cells, columns, more), _Marks(row.up, row.selected), height)


def table(lead: str, columns: Sequence[Column], rows: Sequence[Node]) -> Node:
    titles = [quiet(column.title, one_line=True) for column in columns]
    head = _across(quiet(lead, align="centre", one_line=True), titles[0], titles[1:], columns, Gap())
    lines = [node for row in rows for node in (Rule(), row)]
    return Card(Stack(Around(head, 6, 2), *lines, gap=0), across=1, down=2)
