"""Wound boxes small enough for a card."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import ceil

from sea_desktop.printing.blocks.marks import dramatic_box, wound_box
from sea_desktop.printing.blocks.prose import text_rows
from sea_desktop.printing.blocks.tallies import is_crowd, is_long, tally, tally_grid
from sea_desktop.printing.cards.style import REMARK
from sea_desktop.printing.pen import Pen
from sea_desktop.printing.strips import Strip, adorned, side_by_side, space, spaced, together
from sea_desktop.printing.text import width_of
from sea_desktop.printing.theme import Ink
from sea_desktop.rules.base.visible import one_line
from sea_desktop.rules.summary.stat_block import Track

_LEAST_STEP = 6.3
_WIDEST_STEP = 11.0
_HEIGHT = 10.6
_DRAMATIC = 12.0


def _boxes(track: Track, tier: int, boxes: range, indent: float, step: float) -> Strip:
    def draw(pen: Pen, x: float, top: float) -> None:
        pen.fields.heading = pen.fields.heading or track.name
        y, radius = top + _HEIGHT / 2, step * 0.42
        for at, box in enumerate(boxes):
            centre = x + indent + (at + 0.5) * step
            # Every fifth is heavier, for counting.
            wound_box(pen, track, tier * track.boxes + box, centre, y, radius, 0.9 if box % 5 == 4 else 0.45)
        if track.dramatic and boxes.stop == track.boxes:
            dramatic_box(pen, track, tier, x + indent + len(boxes) * step + _DRAMATIC / 2, y, 5.1)

    return Strip(_HEIGHT, draw)


def _ground(width: float, pen: Pen, x: float, top: float) -> None:
    pen.box(x, top, width, _HEIGHT, Ink.TINT, None)
    pen.box(x - 1.5, top, 1, _HEIGHT, Ink.ACCENT, None)


def _tier(track: Track, tier: int, width: float, indent: float) -> list[Strip]:
    lines = ceil(max(1, track.boxes) / ((width - indent - _DRAMATIC) // _LEAST_STEP))
    per_row = ceil(max(1, track.boxes) / lines)
    step = min(_WIDEST_STEP, (width - indent - _DRAMATIC) / per_row)
    starts = range(0, max(1, track.boxes), per_row)
    rows = [_boxes(track, tier, range(at, min(at + per_row, track.boxes)), indent, step) for at in starts]
    if lines > 1 and track.tiers > 1:  # or nobody could tell where one tier ends
        rows = spaced([row for one in rows for row in adorned([one], partial(_ground, width))], 3)
    effect = one_line(track.effects[tier]) if tier < len(track.effects) else ""
    taken = indent + (track.boxes - starts[-1]) * step + _DRAMATIC + 2
    beside = width_of(effect, REMARK) <= width - taken or width - taken > width / 2
    words = text_rows([(effect, REMARK)], width, indent=taken if beside else indent, size=REMARK.size * 0.85)
    if beside:
        return [*rows[:-1], replace(side_by_side([rows[-1:], words], 0), gap=rows[-1].gap)]
    return rows + words


def _track(track: Track, width: float, name: str) -> list[Strip]:
    label = text_rows([(name, REMARK)], width, size=REMARK.size)
    if is_long(track):
        return label + tally(track, width)
    indent = width / 4
    if name and track.tiers == 1 and track.boxes <= 10 and width_of(name, REMARK) < indent:
        first, *rest = _tier(track, 0, width, indent)
        return [side_by_side([[space(1), *label], [first]], 0), *rest]
    return together(label + [row for tier in range(track.tiers) for row in _tier(track, tier, width, 0)])


def small_tracks(tracks: Sequence[Track], width: float, *, headed: bool) -> list[Strip]:
    if is_crowd(tracks):
        return tally_grid(tracks, width)
    lone = len(tracks) == 1 and (headed or tracks[0].effects)  # the heading or the effects say enough
    rows = [row for track in tracks for row in _track(track, width, "" if lone else track.name)]
    return spaced(rows, 1)
