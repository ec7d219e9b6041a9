"""The Death Spiral as a spiral, with what each Dramatic Wound does beside it."""

from functools import cache
from math import cos, dist, sin, tau

from sea_desktop.printing.blocks.marks import dramatic_box, wound_box
from sea_desktop.printing.blocks.prose import text_rows
from sea_desktop.printing.blocks.tracks import track_rows
from sea_desktop.printing.pen import Pen, Point
from sea_desktop.printing.strips import Strip, adorned, side_by_side, space, spaced, stacked
from sea_desktop.printing.styles import BODY, NAME
from sea_desktop.printing.theme import Ink
from sea_desktop.rules.summary.stat_block import Track

_BOXES = 4
_STARTS = {4: 51.0, 5: 57.0}  # the outer radius, by the number of tiers
_CLOSES_IN = 24.0  # each turn
_CIRCLE, _STAR, _LINK = 6.0, 9.4, 2.4
_STEP = 0.004  # of a turn
_LEAST_WORDS = 66.0


def _at(turns: float, tiers: int) -> Point:
    """Clockwise from nine o'clock."""
    radius = _STARTS[tiers] - _CLOSES_IN * turns
    return -radius * cos(tau * turns), -radius * sin(tau * turns)


def _radius(place: int) -> float:
    return _STAR if place % (_BOXES + 1) == _BOXES else _CIRCLE


@cache
def _coil(tiers: int) -> tuple[list[Point], float, float]:
    """The middle of each box from the top left corner, and the width and height of them all."""
    points, turns = [_at(0, tiers)], 0.0
    for place in range(1, (_BOXES + 1) * tiers):
        while dist(points[-1], _at(turns, tiers)) < _radius(place - 1) + _radius(place) + _LINK:
            turns += _STEP / 4
        points.append(_at(turns, tiers))
    left, top = (min(point[axis] - _radius(at) for at, point in enumerate(points)) for axis in (0, 1))
    points = [(x - left + 0.5, y - top + 2) for x, y in points]
    width, height = (max(point[axis] + _radius(at) for at, point in enumerate(points)) for axis in (0, 1))
    return points, width, height + 1


def _drawn(track: Track) -> Strip:
    points, _, height = _coil(track.tiers)

    def draw(pen: Pen, x: float, top: float) -> None:
        placed = [(x + across, top + down) for across, down in points]
        pen.shape(placed, None, Ink.ACCENT, 0.9, closed=False)
        for place, point in enumerate(placed):
            tier, box = divmod(place, _BOXES + 1)
            if box == _BOXES:
                dramatic_box(pen, track, tier, *point, _STAR)
            else:
                wound_box(pen, track, tier * _BOXES + box, *point, _CIRCLE, 0.8)

    return Strip(height, draw)


def _effect(track: Track, tier: int, width: float) -> list[Strip]:
    effect = track.effects[tier] if tier < len(track.effects) else ""
    rows = text_rows([(effect, BODY)], width, indent=9, size=BODY.size * 0.92) or [space(10)]
    return adorned(rows, lambda pen, x, top: pen.text(x, top + 7.5, str(tier + 1), NAME.coloured(Ink.ACCENT)))


def spiral(track: Track, width: float) -> list[Strip]:
    """A track that a house rule has made too long to coil is printed in rows."""
    if track.boxes != _BOXES or track.tiers not in _STARTS:
        return track_rows(track, width)
    coil, side = _drawn(track), _coil(track.tiers)[1] + 8
    beside = width - side >= _LEAST_WORDS
    effects = [stacked(_effect(track, tier, width - side if beside else width)) for tier in range(track.tiers)]
    if not beside:
        return [coil, *(row for effect in effects for row in spaced([effect], 2))]
    gap = space(max(1.5, (coil.height - sum(one.height for one in effects)) / (track.tiers + 1)))
    return spaced([side_by_side([[coil], [row for effect in effects for row in (gap, effect)]], side)], 1)
