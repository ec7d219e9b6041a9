"""Who answers to whom."""

from collections.abc import Sequence
from dataclasses import replace

from sea_desktop.printing.blocks.entries import entry
from sea_desktop.printing.ornament import diamond
from sea_desktop.printing.pen import Pen
from sea_desktop.printing.strips import Strip
from sea_desktop.printing.theme import Ink
from sea_desktop.rules.summary.stat_block import Line

_STEP = 13.0
_DEEPEST = 8  # any deeper would leave no room for the names
_ELBOW = 5.5


def _branch(row: Strip, depth: int, trunks: frozenset[int], *, first: bool) -> Strip:
    def draw(pen: Pen, x: float, top: float) -> None:
        for level in trunks | ({depth} if first else set()):
            left, end = x + 4 + level * _STEP, top + (row.height if level in trunks else _ELBOW)
            pen.shape([(left, top - row.gap - (3.5 if first else 0)), (left, end)], None, Ink.MUTED, 0.5, closed=False)
        if first:
            left = x + 4 + depth * _STEP
            pen.rule(left, left + 6, top + _ELBOW, Ink.MUTED, 0.5)
            pen.shape(diamond(left + 6, top + _ELBOW, 1.8), Ink.ACCENT, None)
        row.draw(pen, x + (depth + 1) * _STEP + 2, top)

    return replace(row, draw=draw)


def tree(lines: Sequence[tuple[int, Line]], width: float) -> list[Strip]:
    """Each line comes with its depth, and after the one it answers to."""
    rows: list[Strip] = []
    trunks: frozenset[int] = frozenset()  # the depths that have another branch further down
    for wanted, line in reversed(lines):
        depth = min(wanted, _DEEPEST)
        trunks = frozenset(level for level in trunks if level <= depth)
        words = entry(line, width - (depth + 1) * _STEP - 2)
        rows[:0] = [_branch(row, depth, trunks, first=at == 0) for at, row in enumerate(words)]
        trunks |= {depth}
    return rows
