"""Ways to arrange nodes, gathered for the pages that use them."""

from sea_desktop.ui.canvas.grounds import Card, Ground, Rule
from sea_desktop.ui.canvas.groups import Beside, FirstToFit, Flow, Grid, Stack, evenly, squeezed
from sea_desktop.ui.canvas.holders import Around, Embedded, Gap, Grow

__all__ = [
    "Around", "Beside", "Card", "Embedded", "FirstToFit", "Flow", "Gap", "Grid", "Ground", "Grow",  # not translated
    "Rule", "Stack", "evenly", "squeezed",  # not translated
]  # fmt: skip
