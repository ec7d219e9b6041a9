"""What both editions put in the masthead."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from sea_desktop.rules.table.scene import Combatant
from sea_desktop.rules.table.stage import Stage
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Around, Beside, Gap
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.text import Words, quiet
from sea_desktop.ui.scene.page import ScenePage
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.words import tr

T = TypeVar("T", bound=Stage[Combatant])
_MOST_TOKENS = 4


def gm_pool(page: ScenePage[T], stage: T, token: Node, *, brief: bool) -> Node:
    """Its buttons keep their places however large it grows."""
    title, points = str(stage.GM_POINTS), stage.scene.gm_points

    def change(value: int) -> None:
        page.do(tr("Change the GM's pool"), lambda now: now.overrule_gm_points(value))

    def step(sign: str, by: int, name: str) -> Node:
        press: Callable[[], None] | None = partial(change, points + by) if 0 <= points + by < 1000 else None
        return Button(sign, press, "small", name=name, value=str(points), key=("pool", by))

    face = Around(Words(str(points), face="title" if points < 100 else "label", align="centre"), width=scaled(32))
    tokens = Beside(*[token] * min(points, _MOST_TOKENS), gap=0)
    return Beside(
        quiet(title),
        page.corrector.number(("pool", ""), title, points, face, change),
        Around(tokens, width=_MOST_TOKENS * token.natural_width()) if not brief else None,
        step("−", -1, tr("{name}: one fewer", name=title)),
        step("+", 1, tr("{name}: one more", name=title)),
        Gap(4),
        gap=4,
    )


def players_view(page: ScenePage[T], *, brief: bool) -> Node:
    title = tr("Players’ view")
    wanted = page.subject.workspace.players_view_wanted.emit
    return Button("" if brief else title, wanted, icon="screen", name=title, tip=title)
