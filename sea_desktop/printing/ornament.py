"""The ornaments, all drawn from geometry: stars, a compass rose, the trims and the page's border."""

from math import cos, pi, sin

from sea_desktop.printing.measure import Measure
from sea_desktop.printing.pen import Pen, Point
from sea_desktop.printing.theme import Ink


def _towards(x: float, y: float, distance: float, turn: float) -> Point:
    return x + distance * sin(2 * pi * turn), y - distance * cos(2 * pi * turn)


def star(x: float, y: float, radius: float, points: int, waist: float) -> list[Point]:
    return [_towards(x, y, radius * (waist if at % 2 else 1), at / points / 2) for at in range(2 * points)]


def diamond(x: float, y: float, radius: float) -> list[Point]:
    return star(x, y, radius, 2, 1)


def _needles(pen: Pen, x: float, y: float, length: float, first: float, colour: Ink) -> None:
    for turn in (first + quarter / 4 for quarter in range(4)):
        for side, fill in ((-1, Ink.PAPER), (1, colour)):
            shoulder = _towards(x, y, length * 0.22, turn + side / 8)
            pen.shape([(x, y), _towards(x, y, length, turn), shoulder], fill, colour, 0.4)


def compass_rose(pen: Pen, x: float, y: float, radius: float) -> None:
    outer, inner = radius * 0.78, radius * 0.68
    pen.circle(x, y, outer, None, Ink.TEXT, 0.7)
    pen.circle(x, y, inner, None, Ink.TEXT, 0.3)
    for at in range(32):
        pen.shape([_towards(x, y, inner, at / 32), _towards(x, y, outer, at / 32)], None, Ink.TEXT, 0.3, closed=False)
    _needles(pen, x, y, radius * 0.66, 1 / 8, Ink.TEXT)
    _needles(pen, x, y, radius, 0, Ink.ACCENT)
    pen.circle(x, y, radius * 0.05, Ink.PAPER, Ink.ACCENT, 0.4)


def _waves(pen: Pen, left: float, right: float, y: float) -> None:
    crests = round((right - left) / 11)
    step = (right - left) / crests
    starts = (left + at * step for at in range(crests))
    bends = [((x + step * 0.2, y + 4), (x + step * 0.8, y + 4), (x + step, y)) for x in starts]
    pen.curve((left, y), bends, Ink.ACCENT, 0.7)


def _thorns(pen: Pen, left: float, right: float, y: float) -> None:
    thorns = max(1, round((right - left) / 16))
    step = (right - left) / thorns
    pen.rule(left, right, y + 1.5, Ink.ACCENT, 0.8)
    for at in range(thorns):
        x, way = left + (at + 0.3) * step, 1 if at % 2 else -1
        pen.shape([(x, y + 1.5), (x + 6, y + 1.5 + 3.6 * way), (x + 4, y + 1.5)], Ink.ACCENT, None)


def _claws(pen: Pen, left: float, right: float, y: float) -> None:
    swipes = max(1, round((right - left) / 34))
    step = (right - left) / swipes
    for x in (left + at * step for at in range(swipes)):
        pen.rule(x, x + max(0, step - 19), y + 1.5, Ink.ACCENT, 0.6)
        for claw in (x + step - 17 + 4.4 * at for at in range(3)):
            pen.shape(
                [(claw + 5.5, y - 2.5), (claw + 3.8, y + 2), (claw, y + 5), (claw + 2.2, y + 1)], Ink.ACCENT, None
            )


def _rope(pen: Pen, left: float, right: float, y: float) -> None:
    twists = max(1, round((right - left - 4) / 4.6))
    step = (right - left - 4) / twists
    for x in (left + at * step for at in range(twists)):
        pen.curve((x, y + 3.5), [((x + 4.5, y + 3.5), (x + 3.5, y - 0.5), (x + step + 4, y - 0.5))], Ink.ACCENT, 1)


def trim(pen: Pen, left: float, right: float, y: float) -> None:
    """The line under a name, which differs with the theme."""
    if right - left > 11:
        {"waves": _waves, "thorns": _thorns, "claws": _claws, "rope": _rope}[pen.theme.look.trim](pen, left, right, y)


def border(pen: Pen, measure: Measure) -> None:
    """Two lines with notched corners, far enough from the edge for a home printer."""
    for inset, notch, weight in ((measure.margin - 16, 7.0, 1.0), (measure.margin - 13.4, 7.0, 0.3)):
        left, top, right, bottom = inset, inset, measure.paper_width - inset, measure.paper_height - inset
        points: list[Point] = []
        for x, y, dx, dy in ((left, top, 1, 1), (right, top, -1, 1), (right, bottom, -1, -1), (left, bottom, 1, -1)):
            corner = [(x, y + dy * notch), (x + dx * notch, y + dy * notch), (x + dx * notch, y)]
            points += corner if dx == dy else corner[::-1]
            if weight == 1:
                pen.shape(diamond(x + dx * 1.8, y + dy * 1.8, 2.8), Ink.ACCENT, None)
        pen.shape(points, None, Ink.ACCENT, weight)
