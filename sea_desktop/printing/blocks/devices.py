"""The things that are kept track of with a pencil or a coin: a sorcery's pips, the phases, and the Raises."""

from collections.abc import Sequence
from functools import partial
from string import ascii_uppercase

from sea_desktop.printing.acroform import Area
from sea_desktop.printing.blocks.prose import text_rows
from sea_desktop.printing.ornament import diamond
from sea_desktop.printing.pen import Pen
from sea_desktop.printing.strips import Strip, adorned, spaced, together
from sea_desktop.printing.styles import ASIDE, BODY, NAME, SUBTITLE
from sea_desktop.printing.theme import Ink
from sea_desktop.words import tr_n

_PIP = 12.0
_LEAST_RUNGS, _MOST_RUNGS = 8, 16


def pips(width: float) -> Strip:
    """For a tally on a flat sheet, where rubbing out a number wears the paper. A form has its field instead."""

    def draw(pen: Pen, x: float, top: float) -> None:
        for at in range(0 if pen.fields.live else min(15, int(width // _PIP))):
            pen.shape(diamond(x + (at + 0.5) * _PIP + at // 5 * 3, top + 5.5, 4.6), Ink.PAPER, Ink.ACCENT, 0.7)

    return Strip(11, draw)


def numbered_boxes(numbers: Sequence[int], width: float, height: float, label: str = "") -> Strip:
    step = width / len(numbers)

    def draw(pen: Pen, x: float, top: float) -> None:
        for at, number in enumerate(numbers):
            left = x + at * step
            pen.box(left, top, step, height, Ink.TINT if at % 2 else None, Ink.MUTED, 0.5)
            pen.text(left + 2, top + 7.5, str(number), ASIDE)
            pen.fields.value(f"{label} {number}".strip(), Area(left + 1, top + 8, step - 2, height - 9))

    return Strip(height, draw, gap=3)


def _letter(letter: str, pen: Pen, x: float, top: float) -> None:
    pen.text(x, top + 8.3, letter, SUBTITLE.sized(10))


def raise_ladder(limits: Sequence[tuple[int, str]], width: float) -> list[Strip]:
    """A rung for each number of Raises, and a lettered bar where each Time Limit falls due."""
    rungs = min(_MOST_RUNGS, max([_LEAST_RUNGS, *(at for at, _ in limits)]))
    marked = sorted({at for at, _ in limits}, reverse=True)
    letters = {at: ascii_uppercase[number % len(ascii_uppercase)] for number, at in enumerate(marked)}
    ladder = numbered_boxes(range(rungs, -1, -1), width, 26)

    def bars(pen: Pen, x: float, top: float) -> None:
        ladder.draw(pen, x, top)
        for at in (at for at in marked if at <= rungs):
            edge = x + width * (rungs - at + 1) / (rungs + 1)
            pen.box(edge - 1.2, top, 2.4, ladder.height, Ink.ACCENT, None)
            pen.circle(edge, top + 18, 6, Ink.ACCENT, None)
            pen.text(edge, top + 21, letters[at], NAME.coloured(Ink.PAPER), "centre")

    rows = [Strip(ladder.height, bars, gap=3)]
    for at, text in sorted(limits, key=lambda limit: -limit[0]):
        when = tr_n("Below {n} Raise", "Below {n} Raises", at)
        words = text_rows([(when, NAME), (f"  {text}", BODY)], width, indent=12)
        rows += spaced(adorned(words, partial(_letter, letters[at])), 2)
    return together(rows)
