"""The cards that offer a way to begin."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from PySide6.QtCore import Qt

from sea_desktop.frozen import slotted
from sea_desktop.rules.editions import EDITIONS
from sea_desktop.rules.generate.concepts import concepts
from sea_desktop.rules.generate.lore import Concept
from sea_desktop.storage.lore import load_lore
from sea_desktop.ui import theme
from sea_desktop.ui.canvas.button import Button, Press
from sea_desktop.ui.canvas.layout import Around, Beside, Card, Grid, Grow, Rule, Stack
from sea_desktop.ui.canvas.node import Box, Brush, Node
from sea_desktop.ui.canvas.shapes import Icon, Square, centre_of
from sea_desktop.ui.canvas.text import Words, quiet
from sea_desktop.ui.editors.frame import switch
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.words import tr

Beginning = Concept | Literal["nothing", "paper"]
MakeHero = Callable[[int, Beginning], object]  # it is given the edition first
CONCEPTS = "concepts"  # their group of buttons
_LEAST_TILE = 215


@slotted
class Badge(Square):
    """An icon on a disc."""

    icon: str
    size: int = 34
    filled: bool = False

    def paint(self, brush: Brush, box: Box) -> None:
        brush.painter.setPen(Qt.PenStyle.NoPen)
        brush.painter.setBrush(theme.colour("fill" if self.filled else "band"))
        brush.painter.drawEllipse(centre_of(box), self.size / 2, self.size / 2)
        Icon(self.icon, "on_fill" if self.filled else "accent", self.size * 3 // 5).paint(brush, box)


def tile(icon: str, title: str, line: str, press: Press, *, group: str | None = None) -> Node:
    words = Stack(Words(title, face="label"), quiet(line), gap=0)
    face = Around(Beside(Badge(icon), Grow(words), gap=10), 0, 3)
    return Button(face, press, "tile", name=title, value=line, group=group, align=None)


def tiles(*nodes: Node, columns: int = 3) -> Node:
    return Grid(*nodes, columns=columns, gap=8, least=scaled(_LEAST_TILE))


def edition_switch(edition: int, choose: Callable[[int], object]) -> Node:
    return switch({number: str(title) for number, title in EDITIONS.items()}, edition, choose, "editions")


def hero_ways(edition: int, choose_edition: Callable[[int], object], make: MakeHero) -> Node:
    title = Stack(
        Words(tr("Build my Hero"), ink="accent", face="title"),
        quiet(tr("Pick a concept and get a whole Hero. Every choice can be changed.")),
        gap=0,
    )
    ready_made = (
        tile(concept.emblem, concept.title, concept.line, partial(make, edition, concept), group=CONCEPTS)
        for concept in concepts(edition, load_lore())
    )
    by_steps = tr("Make every choice yourself. Each is explained.")
    from_paper = tr("Type in a Hero you already play, as it stands.")
    return Stack(
        Beside(
            Grow(Beside(Badge("hero", 44, filled=True), Grow(title), gap=12)),
            edition_switch(edition, choose_edition),
            stacks_below=scaled(520),
        ),
        tiles(*ready_made),
        Rule(),
        tiles(
            tile("quill", tr("Step by step"), by_steps, partial(make, edition, "nothing")),
            tile("paper", tr("From paper"), from_paper, partial(make, edition, "paper")),
            columns=2,
        ),
        gap=10,
    )


def hero_card(edition: int, choose_edition: Callable[[int], object], make: MakeHero) -> Node:
    return Card(hero_ways(edition, choose_edition, make), across=16, down=13, corner=10)
