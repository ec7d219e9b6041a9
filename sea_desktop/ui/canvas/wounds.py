"""Wound tracks: a Hero's Death Spiral, and rows of boxes for everyone else."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import pairwise
from math import cos, hypot, pi, sin

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPen

from sea_desktop.frozen import slotted
from sea_desktop.rules.summary.stat_block import Track
from sea_desktop.ui import theme
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Beside, Flow, Grow, Stack
from sea_desktop.ui.canvas.node import Box, Brush, Node, Placed
from sea_desktop.ui.canvas.shapes import WoundBox
from sea_desktop.ui.canvas.text import Words
from sea_desktop.words import tr

Mark = Callable[[int, int], object]  # it gets the new Wounds and Dramatic Wounds
_WOUND, _DRAMATIC = 19, 31
_STEPS = 240
_WIDEST = 340
_MOST_BOXES = 40  # in a tier; more are only counted


def _box(track: Track, number: int, mark: Mark, *, dramatic: bool, size: int) -> Button:
    marked = number <= (track.marked_dramatic if dramatic else track.marked)
    name = tr("Dramatic Wound {number}", number=number) if dramatic else f"{track.name} {number}"
    if dramatic and track.tiers == 1 and track.effects:  # there may be several such tracks on a page
        name = tr("{label}: {value}", label=track.name, value=track.effects[0])
    return Button(
        WoundBox(marked, number if dramatic else 0, size),
        partial(mark, *track.marked_to(number, dramatic=dramatic)),
        "bare",
        checked=marked,
        name=name,
        tip="".join(track.effects[number - 1 : number]) if dramatic else "",
        key=(track.name, number, dramatic),
        group=track.name,
    )


def _tiers(track: Track, mark: Mark, wound: int, dramatic: int) -> Iterator[list[Button]]:
    for tier in range(track.tiers):
        numbers = range(tier * track.boxes + 1, (tier + 1) * track.boxes + 1)
        boxes = [_box(track, number, mark, dramatic=False, size=wound) for number in numbers[:_MOST_BOXES]]
        yield boxes + ([_box(track, tier + 1, mark, dramatic=True, size=dramatic)] if track.dramatic else [])


@cache
def _curve(width: int, height: int, turns: float) -> list[tuple[float, float]]:
    """Points that are evenly spaced along a spiral, from the left edge inward, scaled to fill a box."""
    angles = [2 * pi * turns * step / 1000 for step in range(1001)]
    points = [(-cos(a) * (far := 1 - 0.74 * a / angles[-1]), -sin(a) * far) for a in angles]
    xs, ys = ([point[axis] for point in points] for axis in (0, 1))
    left, top, wide, high = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    edge = _DRAMATIC / 2 + 1
    points = [
        (edge + (x - left) / wide * (width - 2 * edge), edge + (y - top) / high * (height - 2 * edge))
        for x, y in points
    ]
    lengths = [0.0]
    for (x, y), (next_x, next_y) in pairwise(points):
        lengths.append(lengths[-1] + hypot(next_x - x, next_y - y))
    even, at = [], 0
    for step in range(_STEPS + 1):
        while lengths[at] < lengths[-1] * step / _STEPS - 1e-6:
            at += 1
        even.append(points[at])
    return even


@slotted
class _Ribbon(Node):
    turns: float
    marked: float  # how much of the way, from 0 to 1

    def paint(self, brush: Brush, box: Box) -> None:
        points = [QPointF(box.left + x, box.top + y) for x, y in _curve(box.width, box.height, self.turns)]
        painter, round_ends = brush.painter, Qt.PenCapStyle.RoundCap
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(theme.colour("band"), _WOUND + 3, c=round_ends, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(points[::3])
        painter.setPen(QPen(theme.colour("edge"), 1.2))
        painter.drawPolyline(points[::3])
        painter.setPen(QPen(theme.colour("wound"), 2.2, c=round_ends))
        painter.drawPolyline(points[: round(self.marked * _STEPS) + 1])


class Spiral(Node):
    """A click on a box marks up to it."""

    __slots__ = ("_boxes", "_flat", "_reached", "_turns")

    def __init__(self, track: Track, mark: Mark, *, flat: bool = False) -> None:
        self._flat = flat
        self._boxes = [box for tier in _tiers(track, mark, _WOUND, _DRAMATIC) for box in tier]
        self._reached = max(
            0, next((at for at, box in enumerate(self._boxes) if not box.checked), len(self._boxes)) - 1
        )
        self._turns = 1.85 if track.tiers <= 4 else 2.1

    def natural_width(self) -> int:
        return 250

    def _width(self, room: int) -> int:
        return min(room, max(self.natural_width(), 0 if self._flat else room * 4 // 5), _WIDEST)

    def height(self, width: int) -> int:
        return self._width(width) * (66 if self._flat else 78) // 100 + 6 * max(0, len(self._boxes) - 20)

    def place(self, box: Box, placed: list[Placed]) -> None:
        width, last = (
            min(box.width, self._width(box.width) + 4 * max(0, len(self._boxes) - 20)),
            max(1, len(self._boxes) - 1),
        )
        room = Box(box.left + (box.width - width) // 2, box.top, width, self.height(box.width))
        placed.append((_Ribbon(self._turns, self._reached / last), room))
        points = _curve(room.width, room.height, self._turns)
        for at, button in enumerate(self._boxes):
            (x, y), size = points[round(at / last * _STEPS)], button.natural_width()
            placed.append((button, Box(room.left + round(x - size / 2), room.top + round(y - size / 2), size, size)))


def track_rows(track: Track, mark: Mark) -> Node:
    """A row for each tier, with its effect beside it."""
    rows = []
    for tier, boxes in enumerate(_tiers(track, mark, 17, 27)):
        effect = "".join(track.effects[tier : tier + 1])
        in_force = bool(boxes and boxes[-1].checked)
        words = Words(effect, ink="accent" if in_force else "quiet", strong=in_force)
        row = Flow(*boxes, gap=2)
        rows.append(
            Beside(row, Grow(words)) if effect and len(boxes) <= 8 else Flow(*boxes, words if effect else None, gap=2)
        )
    return Stack(*rows, gap=2)
