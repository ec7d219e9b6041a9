"""Wounds, Brutes and points, drawn on one line of a row. A click on one corrects the number."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPen

from sea_desktop.frozen import slotted
from sea_desktop.rules.summary.stat_block import Track
from sea_desktop.ui import theme
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.node import Box, Brush, Node, Placed
from sea_desktop.ui.canvas.shapes import Square, centre_of, polygon
from sea_desktop.ui.canvas.wounds import Mark
from sea_desktop.words import tr

_HIGH, _WOUND, _DRAMATIC, _BRUTE = 22, 13, 21, 17
_MOST_BOXES, _MOST_IN_A_TIER, _MOST_BRUTES = 10, 24, 20


@slotted
class _Shape(Node):
    marked: bool
    pending: bool
    wide: int

    def natural_width(self) -> int:
        return self.wide

    def height(self, width: int) -> int:
        return _HIGH

    def _ink(self, brush: Brush, *, edged: bool) -> None:
        line = Qt.PenStyle.DotLine if self.pending else Qt.PenStyle.SolidLine
        brush.painter.setPen(QPen(theme.colour("wound" if edged else "quiet"), 1.3 if edged else 0.9, line))
        fill = theme.colour("wound" if self.marked else "base").toRgb()
        fill.setAlpha(90 if self.pending else 255)
        brush.painter.setBrush(fill)


class _Wound(_Shape):
    __slots__ = ()

    def paint(self, brush: Brush, box: Box) -> None:
        self._ink(brush, edged=self.marked)
        radius = max(1.5, box.width / 2 - 1.2)
        brush.painter.drawEllipse(centre_of(box), radius, radius)


class _Dramatic(_Shape):
    __slots__ = ()

    def paint(self, brush: Brush, box: Box) -> None:
        self._ink(brush, edged=True)
        brush.painter.drawPolygon(polygon(centre_of(box) - QPointF(1.5, 0), 4, max(3, box.width / 2 - 2.5)))


class _Brute(_Shape):
    __slots__ = ()

    def paint(self, brush: Brush, box: Box) -> None:
        painter, centre, unit = brush.painter, centre_of(box), box.width / 10
        painter.setPen(QPen(theme.colour("edge" if self.marked else "text"), 1))
        painter.setBrush(Qt.BrushStyle.NoBrush if self.marked else theme.colour("text"))
        painter.drawEllipse(centre + QPointF(0, -2.6 * unit), 1.7 * unit, 1.7 * unit)
        painter.drawChord(QRectF(centre.x() - 3.5 * unit, centre.y() + 0.4 * unit, 7 * unit, 8 * unit), 0, 180 * 16)


class _Squeezed(Node):
    """Buttons in one line, which grow narrower where there is no room. A note follows them if it fits."""

    __slots__ = ("_buttons", "_note", "_wants")

    def __init__(self, buttons: Sequence[Button], note: Node | None = None) -> None:
        self._note = note
        self._buttons, self._wants = buttons, [button.natural_width() for button in buttons]

    def natural_width(self) -> int:
        return sum(self._wants)

    def height(self, width: int) -> int:
        return _HIGH

    def place(self, box: Box, placed: list[Placed]) -> None:
        left, whole, top = box.left, max(box.width, self.natural_width(), 1), box.top + (box.height - _HIGH) // 2
        for button, want in zip(self._buttons, self._wants, strict=True):
            width = max(1, want * box.width // whole)
            placed.append((button, Box(left, top, width, _HIGH)))
            left += width
        if self._note and (room := box.left + box.width - left - 4) >= self._note.natural_width():
            self._note.place(Box(left + 4, top, room, _HIGH), placed)


def wound_line(
    id: str, name: str, track: Track, mark: Mark | None, before: tuple[int, int] | None = None, note: Node | None = None
) -> Node:
    """What is marked beyond the counts `before` is still pending. Of long tiers, only the one in use has its boxes."""
    settled, buttons = before or (track.marked, track.marked_dramatic), []

    def box(number: int, *, dramatic: bool) -> Button:
        marked = number <= (track.marked_dramatic if dramatic else track.marked)
        pending = marked and number > settled[dramatic]
        title = tr("Dramatic Wound {number}", number=number) if dramatic else f"{track.name} {number}"
        return Button(
            _Dramatic(marked, pending, _DRAMATIC) if dramatic else _Wound(marked, pending, _WOUND),
            partial(mark, *track.marked_to(number, dramatic=dramatic)) if mark else None,
            "bare",
            marked,
            name=tr("{label}: {value}", label=name, value=title),
            value=tr("pending") if pending else "",
            tip="".join(track.effects[number - 1 : number]) if dramatic else title,
            key=(id, track.name, number, dramatic),
            group="tracks",
        )

    in_use = min(track.tiers - 1, track.marked // max(1, track.boxes))
    if track.marked_dramatic < in_use and track.dramatic:
        in_use -= 1
    for tier in range(min(track.tiers, _MOST_IN_A_TIER)):
        if track.boxes <= _MOST_BOXES or tier == in_use:
            numbers = range(tier * track.boxes + 1, (tier + 1) * track.boxes + 1)
            buttons += [box(number, dramatic=False) for number in numbers[:_MOST_IN_A_TIER]]
        if track.dramatic:
            buttons.append(box(tier + 1, dramatic=True))
    return _Squeezed(buttons, note)


def brute_line(id: str, name: str, left: int, whole: int, set_left: Callable[[int], object] | None) -> Node:
    """A click leaves that many standing. The last who stands falls."""
    return _Squeezed(
        [
            Button(
                _Brute(number > left, False, _BRUTE),
                partial(set_left, number - (number == left)) if set_left else None,
                "bare",
                number <= left,
                name=tr("{name}: Brute {number}", name=name, number=number),
                key=(id, "brute", number),
                group="tracks",
            )
            for number in range(1, min(whole, _MOST_BRUTES) + 1)
        ]
    )


@slotted
class DangerPoint(Square):
    size: int = 22

    def paint(self, brush: Brush, box: Box) -> None:
        painter, centre, half = brush.painter, centre_of(box), self.size / 2
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("text"))
        painter.drawPolygon(polygon(centre, 6, half))
        bolt = ((0.2, -0.62), (-0.34, 0.1), (-0.02, 0.1), (-0.2, 0.62), (0.34, -0.12), (0.02, -0.12))
        painter.setBrush(theme.colour("coin" if theme.colours is theme.LIGHT else "fill"))
        painter.drawPolygon([centre + QPointF(x, y) * half for x, y in bolt])
