"""A Track of Wounds or Hits: a line of boxes for each tier, with its effect written beside it."""

from sea_desktop.printing.blocks.prose import text_rows
from sea_desktop.printing.ornament import star
from sea_desktop.printing.pen import Pen
from sea_desktop.printing.rows import Row, side_by_side, space, spaced, together
from sea_desktop.printing.theme import ACCENT, BODY, INK, NAME, TINT, WHITE, Style
from sea_desktop.rules.common.stat_block import Track

_STEP = 14.5
_HEIGHT = 19.0
_DRAMATIC = 23.0
_LEAST_FOR_EFFECT = 120.0
_NUMBER = Style("Bold", 8, ACCENT)


def _boxes(track: Track, tier: int, boxes: range, width: float, *, ends_tier: bool) -> Row:
    def draw(pen: Pen, x: float, top: float) -> None:
        y = top + _HEIGHT / 2
        pen.box(x, top, width, _HEIGHT, TINT, None)
        end = x + 3 + len(boxes) * _STEP
        dramatic = track.dramatic and ends_tier
        pen.rule(x + 3 + _STEP / 2, end + (8 if dramatic else -_STEP / 2), y, INK, 0.6)
        for at, box in enumerate(boxes):
            centre = x + 3 + (at + 0.5) * _STEP
            pen.circle(centre, y, 5.2, WHITE, INK, 0.7)
            if tier * track.boxes + box < track.marked:
                pen.circle(centre, y, 3.7, INK, None)
        if dramatic:
            marked = tier < track.marked_dramatic
            pen.shape(star(end + 10, y, 9, 8, 0.72), ACCENT if marked else WHITE, ACCENT, 0.8)
            pen.text(end + 10, y + 2.6, str(tier + 1), _NUMBER.coloured(WHITE if marked else ACCENT), "centre")

    return Row(_HEIGHT, draw)


def _tier(track: Track, tier: int, width: float) -> list[Row]:
    per_row = max(1, int((width - _DRAMATIC - 6) // _STEP))
    starts = range(0, max(1, track.boxes), per_row)
    rows = [
        _boxes(track, tier, range(at, min(at + per_row, track.boxes)), width, ends_tier=at == starts[-1])
        for at in starts
    ]
    effect = track.effects[tier] if tier < len(track.effects) else ""
    words = [(effect, NAME if tier < track.marked_dramatic else BODY)]
    taken = (track.boxes - starts[-1]) * _STEP + _DRAMATIC + 6
    if width - taken >= _LEAST_FOR_EFFECT and len(beside := text_rows(words, width - 2, indent=taken)) == 1:
        rows[-1] = side_by_side([[rows[-1]], [space(4), *beside]], 0)
    else:
        rows += text_rows(words, width, indent=3)
    return spaced(together(rows), 1.5)


def track_rows(track: Track, width: float) -> list[Row]:
    return [row for tier in range(track.tiers) for row in _tier(track, tier, width)]
