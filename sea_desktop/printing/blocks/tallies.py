"""Tracks with too many boxes to tick, kept as written numbers instead."""

from collections.abc import Sequence
from functools import partial

from sea_desktop.printing.acroform import Area
from sea_desktop.printing.blocks.pencil import counter, tick_box
from sea_desktop.printing.blocks.prose import aside, text_rows
from sea_desktop.printing.pen import Pen
from sea_desktop.printing.strips import Strip, adorned, side_by_side, spaced
from sea_desktop.printing.styles import ASIDE, BODY, NAME
from sea_desktop.printing.theme import Ink
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.summary.stat_block import Track
from sea_desktop.words import tr

_MOST_IN_A_TIER = 30
_MOST_IN_ONE_TIER = 90
_MOST_TRACKS = 10
_CELL = (24.0, 13.0)


def is_long(track: Track) -> bool:
    return track.boxes > (_MOST_IN_A_TIER if track.tiers > 1 else _MOST_IN_ONE_TIER)


def is_crowd(tracks: Sequence[Track]) -> bool:
    """Whether these are many, and all alike."""
    return len(tracks) > _MOST_TRACKS and len({(t.boxes, t.tiers, t.dramatic, t.effects) for t in tracks}) == 1


def _threshold(track: Track, tier: int, width: float) -> list[Strip]:
    effect = track.effects[tier] if tier < len(track.effects) else ""
    words = tr("Dramatic at {total}", total=f"{track.dramatic_at[tier]:,}")

    def box(pen: Pen, x: float, top: float) -> None:
        ticked = tier < track.marked_dramatic
        tick_box(pen, x, top + 1.6, ticked=ticked, target=track.dramatic_target(tier + 1), about=words)

    return spaced(adorned(text_rows([(words, BODY), (f"  {effect}", NAME)], width, indent=12), box), 1.5)


def tally(track: Track, width: float) -> list[Strip]:
    # The thresholds count Dramatic boxes too, so the running total must.
    taken = track.marked + track.marked_dramatic
    if track.dramatic:
        words = tr("Write the total taken.")
    else:
        words = tr("Write the total lost, out of {all}.", all=track.boxes * track.tiers)
    tiers = range(track.tiers if track.dramatic else 0)
    thresholds = [row for tier in tiers for row in _threshold(track, tier, width)]
    return counter(taken or None, [(words, ASIDE)], width, track.total_target(), about=track.name) + thresholds


def _cell(number: int, track: Track, width: float) -> Strip:
    def draw(pen: Pen, x: float, top: float) -> None:
        pen.box(x, top, width, _CELL[1], Ink.TINT if track.full else None, Ink.RULE, 0.45)
        pen.text(x + 1.5, top + 7, str(number), ASIDE.sized(7))
        taken = "×" if track.full else str(track.marked or "")
        area, right = Area(x + 6, top, width - 6, _CELL[1]), x + width - 2
        look = partial(pen.text, right, top + 10.5, taken, NAME, "right")
        pen.fields.value(str(number), area, taken, NAME, look, target=track.total_target())

    return Strip(_CELL[1], draw)


def tally_grid(tracks: Sequence[Track], width: float) -> list[Strip]:
    """A numbered cell for each track. They must pass `is_crowd`."""
    first, across = tracks[0], int(width // _CELL[0])
    end = first.dramatic_at[-1] if first.dramatic else first.boxes * first.tiers
    cells = [[_cell(number, track, width / across)] for number, track in enumerate(tracks, 1)]
    rows = [side_by_side(cells[at : at + across], width / across) for at in range(0, len(cells), across)]
    if first.effects:
        limit = tr("{effect} at {total}.", effect=first.effects[-1], total=end)
    else:
        limit = tr("Full at {total}.", total=end)
    words = joined(tr("Write what each has taken."), limit, by=" ")
    return aside(words, width) + spaced(rows, 2)
