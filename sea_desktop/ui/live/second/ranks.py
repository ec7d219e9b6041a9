"""A Hero's Traits and Skills, from which a pool is made."""

from collections.abc import Callable
from functools import partial

from sea_desktop.rules.base.text import in_readers_order, joined
from sea_desktop.rules.second.hero.sheet import HeroSheet
from sea_desktop.ui.canvas.layout import Grid, evenly
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.text import Words
from sea_desktop.ui.live.pieces import figure_tile, rank_row
from sea_desktop.ui.widgets.cell_painting import scaled

Choose = Callable[[str], object]


def trait_tiles(sheet: HeroSheet, chosen: str, choose: Choose, offer: Choose | None = None) -> Node:
    tiles = [
        figure_tile(
            rank.title,
            rank.value,
            partial(choose, key),
            chosen=key == chosen,
            key=key,
            menu=partial(offer, key) if offer else None,
            tip=joined(sheet.now.trait_entries[key].text, rank.sum, by="\n"),
        )
        for key, rank in sheet.now.traits.items()
    ]
    return evenly(tiles, gap=8)


def skill_grid(
    sheet: HeroSheet, chosen: str, choose: Choose, offer: Choose | None = None, *, tight: bool = False
) -> Node:
    """`offer` opens a Skill's menu. `tight` has smaller dots, to gain a fourth column."""
    rows = [
        rank_row(
            rank,
            partial(choose, rank.key),
            chosen=rank.key == chosen,
            tip=joined(sheet.now.skill_entries[key].text, rank.sum, by="\n"),
            tight=tight,
            menu=partial(offer, key) if offer else None,
        )
        for key, rank in in_readers_order(sheet.now.skills.items(), lambda one: one[0], lambda one: one[1].title)
    ]
    # Measured apart from the rows, since the chosen one is wider, and the columns must not move under a click.
    longest = max(
        (Words(rank.title, strong=not tight).natural_width() for rank in sheet.now.skills.values()), default=0
    )
    usual, dots = (128, 54) if tight else (145, 60)
    least = max(scaled(usual), min(scaled(190), longest + dots))
    return Grid(*rows, columns=4, gap=0 if tight else 6, row_gap=0, down=True, least=least)
