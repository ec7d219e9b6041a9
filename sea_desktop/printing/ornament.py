"""The ornaments, all drawn from geometry: stars, a compass rose, a line of waves and the page's border."""

from math import cos, pi, sin

from sea_desktop.printing.pen import Pen, Point
from sea_desktop.printing.theme import ACCENT, INK, MARGIN, WHITE, Colour, Measure


def _towards(x: float, y: float, distance: float, turn: float) -> Point:
    return x + distance * sin(2 * pi * turn), y - distance * cos(2 * pi * turn)


def star(x: float, y: float, radius: float, points: int, waist: float) -> list[Point]:
    return [_towards(x, y, radius * (waist if at % 2 else 1), at / points / 2) for at in range(2 * points)]


def diamond(x: float, y: float, radius: float) -> list[Point]:
    return star(x, y, radius, 2, 1)


def _needles(pen: Pen, x: float, y: float, length: float, first: float, colour: Colour) -> None:
    for turn in (first + quarter / 4 for quarter in range(4)):
        for side, fill in ((-1, WHITE), (1, colour)):
            shoulder = _towards(x, y, length * 0.22, turn + side / 8)
            pen.shape([(x, y), _towards(x, y, length, turn), shoulder], fill, colour, 0.4)


def compass_rose(pen: Pen, x: float, y: float, radius: float) -> None:
    outer, inner = radius * 0.78, radius * 0.68
    pen.circle(x, y, outer, None, INK, 0.7)
    pen.circle(x, y, inner, None, INK, 0.3)
    for at in range(32):
        pen.shape([_towards(x, y, inner, at / 32), _towards(x, y, outer, at / 32)], None, INK, 0.3, closed=False)
    _needles(pen, x, y, radius * 0.66, 1 / 8, INK)
    _needles(pen, x, y, radius, 0, ACCENT)
    pen.circle(x, y, radius * 0.05, WHITE, ACCENT, 0.4)


def waves(pen: Pen, left: float, right: float, y: float) -> None:
    crests = round((right - left) / 11)
    step = (right - left) / crests
    starts = (left + at * step for at in range(crests))
    bends = [((x + step * 0.2, y + 4), (x + step * 0.8, y + 4), (x + step, y)) for x in starts]
    pen.curve((left, y), bends, ACCENT, 0.7)


def border(pen: Pen, measure: Measure) -> None:
    """Two lines with notched corners, far enough from the edge for a home printer."""
    for inset, notch, weight in ((MARGIN - 16, 7.0, 1.0), (MARGIN - 13.4, 7.0, 0.3)):
        left, top, right, bottom = inset, inset, measure.paper_width - inset, measure.paper_height - inset
        points: list[Point] = []
        for x, y, dx, dy in ((left, top, 1, 1), (right, top, -1, 1), (right, bottom, -1, -1), (left, bottom, 1, -1)):
            corner = [(x, y + dy * notch), (x + dx * notch, y + dy * notch), (x + dx * notch, y)]
            points += corner if dx == dy else corner[::-1]
            if weight == 1:
                pen.shape(diamond(x + dx * 1.8, y + dy * 1.8, 2.8), ACCENT, None)
        pen.shape(points, None, INK, weight)
