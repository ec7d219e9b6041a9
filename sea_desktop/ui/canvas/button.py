"""Anything that can be pressed."""

from collections.abc import Callable, Hashable
from dataclasses import field
from typing import Literal, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPen

from sea_desktop.frozen import slotted
from sea_desktop.ui import theme
from sea_desktop.ui.canvas.layout import Beside
from sea_desktop.ui.canvas.node import Align, Box, Brush, Node, Placed, offset
from sea_desktop.ui.canvas.shapes import Icon
from sea_desktop.ui.canvas.text import Words
from sea_desktop.ui.theme import Ink

Look = Literal["plain", "small", "primary", "tile", "spent", "outline", "row", "chip", "token", "offer", "link", "bare"]
Press = Callable[[], object]


class _Style(NamedTuple):
    across: int
    down: int
    corner: int  # a pill's is 99
    fill: Ink | None
    edge: Ink | None
    ink: Ink
    dashed: bool = False


_STYLES: dict[Look, _Style] = {
    "plain": _Style(11, 4, 6, "base", "edge", "text"),
    "small": _Style(8, 2, 5, "base", "edge", "accent"),  # “Use”, at the end of a line
    "primary": _Style(13, 7, 6, "fill", "fill", "on_fill"),
    "tile": _Style(8, 4, 8, "base", "edge", "text"),  # a Trait or a Maneuver
    "spent": _Style(8, 4, 8, None, "edge", "quiet", dashed=True),  # a tile that is not open now, and still works
    "outline": _Style(8, 4, 8, "fill", "edge", "on_fill"),  # a lesser tile, on a filled band
    "row": _Style(5, 2, 5, None, None, "text"),  # a Skill, or one of several modes
    "chip": _Style(11, 3, 99, "base", "edge", "text"),  # a filter
    "token": _Style(11, 3, 99, "fill", "fill", "on_fill"),  # something that is taken
    "offer": _Style(9, 3, 99, None, "quiet", "quiet", dashed=True),  # something that could be added
    "link": _Style(4, 2, 4, None, None, "accent"),
    "bare": _Style(0, 0, 5, None, None, "text"),  # a die, a coin or a box, which draws its own state
}


@slotted
class Button(Node):
    """Text or any node, on a face that can be pressed. With no `press` it is disabled."""

    content: Node | str
    press: Press | None = field(compare=False)
    look: Look = "plain"
    checked: bool | None = None  # None is a button that is not a switch
    icon: str = ""
    name: str = ""  # for screen readers, if its words do not serve
    value: str = ""  # likewise: a rank, or a die's face
    tip: str = ""
    key: Hashable = None  # needed where its name changes, so that it keeps the focus
    group: Hashable = None  # Tab stops once in a group, and the arrow keys do the rest
    align: Align | None = "centre"  # None gives its content the whole width
    menu: Press | None = field(default=None, compare=False)  # on a right click, the menu key or an empty dot

    def __post_init__(self) -> None:
        if isinstance(self.content, str):
            ink = "accent" if self.checked and self.look == "chip" else _STYLES[self.look].ink
            strong = self.look in ("primary", "small", "token") or bool(self.checked)
            words = Words(self.content, ink=ink, strong=strong, align=self.align or "start") if self.content else None
            self.content = Beside(Icon(self.icon, ink), words, gap=5) if self.icon else words or Words()

    @property
    def inner(self) -> Node:
        assert isinstance(self.content, Node)
        return self.content

    def natural_width(self) -> int:
        return self.inner.natural_width() + 2 * _STYLES[self.look].across

    def height(self, width: int) -> int:
        style = _STYLES[self.look]
        return self.inner.height(width - 2 * style.across) + 2 * style.down

    def spoken(self) -> str:
        return self.name or self.inner.spoken()

    def _style(self) -> _Style:
        style = _STYLES[self.look]
        if self.checked and self.look == "chip":
            return style._replace(fill="selected", edge="accent")
        if self.checked and self.look != "bare":
            return style._replace(fill="fill", edge="fill", dashed=False)
        return style

    def parts(self, width: int, height: int) -> list[Placed]:
        """What is drawn on it, and where."""
        style = _STYLES[self.look]
        room = Box(0, 0, width, height).inside(style.across, style.down)
        wide = min(room.width, self.inner.natural_width()) if self.align else room.width
        high = self.inner.height(wide)
        left = room.left + offset(room.width, wide, self.align or "start")
        placed: list[Placed] = []
        self.inner.place(Box(left, room.top + offset(room.height, high, "centre"), wide, high), placed)
        return placed

    def paint_face(self, painter: QPainter, box: Box, *, hovered: bool, focused: bool) -> None:
        style = self._style()
        brush = Brush(painter, "on_fill" if style.fill == "fill" else None)
        corner = min(style.corner, box.height / 2)
        face = box.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5)
        if self.press is None and self.look not in ("bare", "row"):
            painter.setOpacity(0.55)
        pen = QPen(theme.colour(style.edge)) if style.edge else QPen(Qt.PenStyle.NoPen)
        if style.dashed:
            pen.setDashPattern([3, 2])
        painter.setPen(pen)
        if hovered and self.press:
            painter.setBrush(theme.colour("fill").lighter(120) if style.fill == "fill" else theme.colour("selected"))
        else:
            painter.setBrush(theme.colour(style.fill) if style.fill else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(face, corner, corner)
        for node, where in self.parts(box.width, box.height):
            node.paint(brush, where)
        if focused:
            # Dotted and in the text's ink, because a solid line in the accent means “chosen”.
            inset = 2.5 if style.fill == "fill" else 0.5
            painter.setPen(QPen(brush.colour("text"), 2, Qt.PenStyle.DotLine, Qt.PenCapStyle.FlatCap))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(face.adjusted(inset, inset, -inset, -inset), corner - inset, corner - inset)
