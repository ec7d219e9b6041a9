"""Ranks as dots, one to a line, each with the dice that it rolls."""

from dataclasses import replace

from sea_desktop.printing.acroform import Area
from sea_desktop.printing.blocks.pencil import write_on
from sea_desktop.printing.blocks.prose import text_rows
from sea_desktop.printing.blocks.ranks import DOTS_WIDTH, dots
from sea_desktop.printing.pen import Pen
from sea_desktop.printing.strips import Strip, adorned, space, spaced, together
from sea_desktop.printing.styles import ASIDE, BODY, LEADING, NAME, PENCIL, TAG
from sea_desktop.printing.text import width_of
from sea_desktop.printing.theme import Ink
from sea_desktop.rules.review.numbers import Explained
from sea_desktop.words import tr, tr_as

_DICE = NAME.coloured(Ink.ACCENT)
_ROLL = 32.0  # most rolls fit, so their Traits line up


def rolled_rank(rank: Explained, trait: str, roll: str, reminder: str, width: float) -> list[Strip]:
    start, indent = width - DOTS_WIDTH, 7
    roll_end = start - 14
    trait_end = roll_end - max(_ROLL - 12, width_of(roll, _DICE)) - 4 if roll else roll_end

    def draw(pen: Pen, x: float, top: float) -> None:
        pen.text(x + trait_end, top + 8.1, trait, ASIDE, "right")
        pen.text(x + roll_end, top + 8.1, roll, _DICE, "right")
        pen.text(x + start - 2, top + 8.1, str(rank.value), BODY, "right")
        dots(pen, x + start, top + 5.4, rank.value)

    name = text_rows([(rank.title, BODY)], trait_end - width_of(trait, ASIDE) - 3, indent=indent)
    rows = adorned(name or [space(BODY.size * LEADING)], draw)
    rows += text_rows([(reminder.strip(), ASIDE)], width, indent=indent, size=ASIDE.size)
    # The rule sits high in its row, because no gap follows it.
    return together([*rows, Strip(1.5, lambda pen, x, top: pen.rule(x, x + width, top + 0.4, weight=0.3))])


def group_title(title: str, width: float) -> list[Strip]:
    return spaced([replace(row, keep=True) for row in text_rows([(title, TAG)], width, size=TAG.size - 0.4)], 2)


def empty_rank(width: float) -> Strip:
    start = width - DOTS_WIDTH

    def draw(pen: Pen, x: float, top: float) -> None:
        write_on(pen, x, x + start - _ROLL - 10, top + PENCIL - 1, tr("Name"))
        write_on(pen, x + start - _ROLL - 4, x + start - 5, top + PENCIL - 1, tr_as("the dice that are rolled", "Roll"))
        dots(pen, x + start, top + PENCIL - 6, 0)
        pen.fields.value(tr("Rank"), Area(x + start - 4, top + PENCIL - 12.5, 11, 11.5), style=NAME)

    return Strip(PENCIL, draw)
