"""A Track of Wounds or Hits: a line of boxes for each tier, with its effect written beside it."""

from collections.abc import Sequence

from sea_desktop.printing.blocks.marks import dramatic_box, wound_box
from sea_desktop.printing.blocks.prose import aside, text_rows
from sea_desktop.printing.blocks.tallies import is_crowd, is_long, tally, tally_grid
from sea_desktop.printing.pen import Pen
from sea_desktop.printing.strips import Strip, side_by_side, space, spaced, together
from sea_desktop.printing.styles import BODY, NAME
from sea_desktop.printing.text import width_of
from sea_desktop.printing.theme import Ink
from sea_desktop.rules.summary.stat_block import Track

_STEP = 14.5
_HEIGHT = 19.0
_DRAMATIC = 23.0
_LEAST_STEP = 10.0
_LABEL = 58.0


def _boxes(track: Track, tier: int, boxes: range, width: float, step: float, *, ends_tier: bool) -> Strip:
    def draw(pen: Pen, x: float, top: float) -> None:
        y, radius = top + _HEIGHT / 2, min(5.2, step * 0.42)
        pen.box(x, top, width, _HEIGHT, Ink.TINT, None)
        end = x + 3 + len(boxes) * step
        dramatic = track.dramatic and ends_tier
        pen.rule(x + 3 + step / 2, end + (8 if dramatic else -step / 2), y, Ink.TEXT, 0.6)
        for at, box in enumerate(boxes):
            centre = x + 3 + (at + 0.5) * step
            wound_box(pen, track, tier * track.boxes + box, centre, y, radius, 0.7)
        if dramatic:
            dramatic_box(pen, track, tier, end + 10, y, 9)

    return Strip(_HEIGHT, draw)


def _tier(track: Track, tier: int, width: float) -> list[Strip]:
    room = width - _DRAMATIC - 6
    # Boxes close up to keep a tier on one line.
    squeezed = track.boxes * _LEAST_STEP <= room < track.boxes * _STEP
    step, per_row = (room / track.boxes, track.boxes) if squeezed else (_STEP, max(1, int(room // _STEP)))
    starts = range(0, max(1, track.boxes), per_row)
    rows = [
        _boxes(track, tier, range(at, min(at + per_row, track.boxes)), width, step, ends_tier=at == starts[-1])
        for at in starts
    ]
    effect = track.effects[tier] if tier < len(track.effects) else ""
    words = [(effect, NAME if tier < track.marked_dramatic else BODY)]
    taken = (track.boxes - starts[-1]) * step + _DRAMATIC + 6
    beside = text_rows(words, width - 2, indent=taken) if width_of(*words[0]) < width - taken - 2 else []
    if len(beside) == 1:
        rows[-1] = side_by_side([[rows[-1]], [space(4), *beside]], 0)
    else:
        rows += text_rows(words, width, indent=3)
    return spaced(together(rows), 1.5)


def track_rows(track: Track, width: float) -> list[Strip]:
    if is_long(track):
        return tally(track, width)
    return [row for tier in range(track.tiers) for row in _tier(track, tier, width)]


def _named(track: Track, width: float, side: float) -> list[Strip]:
    if track.tiers > 1 or side > width / 3:
        return aside(track.name, width) + track_rows(track, width)
    first, *rest = track_rows(track, width - side)
    label = [space(4), *text_rows([(track.name, NAME)], width)]
    return spaced([side_by_side([label, [first]], side), *(side_by_side([[], [row]], side) for row in rest)], 1.5)


def named_tracks(tracks: Sequence[Track], width: float) -> list[Strip]:
    """Each with its name. The heading above is name enough for a lone one."""
    if is_crowd(tracks):
        return tally_grid(tracks, width)
    if len(tracks) == 1:
        return track_rows(tracks[0], width)
    side = max([_LABEL, *(width_of(track.name, NAME) + 4 for track in tracks)])
    return [row for track in tracks for row in _named(track, width, side)]
