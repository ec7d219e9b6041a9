"""A second-edition sorcery on a sheet: its counters, its ranks, and room for its Marks and powers."""

from collections.abc import Sequence
from dataclasses import replace

from sea_desktop.printing.blocks.devices import pips
from sea_desktop.printing.blocks.entries import entry
from sea_desktop.printing.blocks.pencil import blanks, counter
from sea_desktop.printing.blocks.prose import aside
from sea_desktop.printing.blocks.ranks import DOTS_WIDTH, dots
from sea_desktop.printing.strips import Strip, adorned, side_by_side, space
from sea_desktop.printing.styles import NAME
from sea_desktop.rules.base.visible import one_line
from sea_desktop.rules.second.character.sorcery import Sorcerer
from sea_desktop.rules.summary.stat_block import Kept, Line
from sea_desktop.words import tr

_MOST_BLANKS = 4
_BESIDE_A_COUNTER = 54.0


def kept_rows(kept: Kept, width: float) -> list[Strip]:
    first, *rest = counter(
        kept.value, [(f"{kept.name}\n ", NAME), ("\n", NAME)], width, kept.target, about=one_line(kept.name)
    )
    if rest or first.height > 27:  # its name has taken the room
        return [first, *rest]
    row = side_by_side([[first], [space(14), pips(width - _BESIDE_A_COUNTER - 8)]], _BESIDE_A_COUNTER)
    return [replace(row, gap=first.gap)]


def _ranked(line: Line, rank: int, width: float) -> list[Strip]:
    rows = entry(line, width - DOTS_WIDTH - 4, rule_if_blank=True)
    return adorned(rows, lambda pen, x, top: dots(pen, x + width - DOTS_WIDTH, top + 5.6, rank))


def power_rows(sorcerer: Sorcerer, lines: Sequence[Line], width: float) -> list[Strip]:
    """`lines` has one for each of its powers. What is still free or due has a line to write on."""
    rows: list[Strip] = []
    for power, line in zip(sorcerer.powers, lines, strict=True):
        ranked = sorcerer.tradition.max_rank > 1
        rows += _ranked(line, power.rank, width) if ranked else entry(line, width, rule_if_blank=True)
    if any(not line.text.strip() for line in lines):
        rows += aside(tr("Where there is only a line, the power’s text is in your book."), width)
    for allowance, budget in sorcerer.budgets:
        rows += [blanks([allowance.heading], width)] * max(0, min(_MOST_BLANKS, budget.left))
    return rows
