"""What stands above and below every page: the masthead, and the line of findings."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtGui import QPixmap

from sea_desktop.rules.base.text import joined
from sea_desktop.rules.review.findings import Finding
from sea_desktop.rules.summary.stat_block import StatBlock
from sea_desktop.ui.canvas.button import Button, Press
from sea_desktop.ui.canvas.layout import Around, Beside, Card, FirstToFit, Gap, Grow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.shapes import Icon, Picture
from sea_desktop.ui.canvas.text import Words, line_step, quiet
from sea_desktop.ui.editors.tab import Mode
from sea_desktop.ui.theme import Ink
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.words import tr, tr_n

T = TypeVar("T")
PORTRAIT = 46
MARGINS = 40  # at the masthead's two ends
_LEAST_FOR_A_NAME, _MOST_FOR_A_NAME = 220, 320
_GAP = 12


def switch(
    titles: Mapping[T, str], now: T, choose: Callable[[T], object], group: str, tips: Mapping[T, str] | None = None
) -> Node:
    """A few buttons, of which one is down."""
    buttons = [
        Button(
            Around(Words(title, align="centre"), 7, 2),
            partial(choose, value),
            "row",
            checked=value == now,
            tip=tips[value] if tips else "",
            key=value,
            group=group,
        )
        for value, title in titles.items()
    ]
    return Card(Beside(*buttons, gap=2), across=3, down=3, fill="window", edge=None)


def modes_switch(modes: Sequence[Mode], now: Mode, show: Callable[[Mode], object]) -> Node:
    keys = {mode: f"Ctrl+{number}" for number, mode in enumerate(Mode, 1)}  # not translated
    return switch({mode: str(mode.value) for mode in modes}, now, show, "modes", keys)


def _name(block: StatBlock) -> Node:
    smaller = Words(block.name, face="heading"), Words(block.name, strong=True, one_line=True)
    title = Around(FirstToFit(Words(block.name, face="title"), *smaller), least_height=line_step("title"))
    return Stack(title, quiet(joined(block.kind, block.subtitle), one_line=True), gap=0)


def has_room(block: StatBlock, width: int, tools: Sequence[Node]) -> bool:
    """Whether a masthead with these tools leaves its name whole. A very long name has to give way."""
    name = max(scaled(_LEAST_FOR_A_NAME), min(scaled(_MOST_FOR_A_NAME), _name(block).natural_width()))
    return PORTRAIT + _GAP + name + sum(_GAP + tool.natural_width() for tool in tools) <= width


def masthead(block: StatBlock, picture: QPixmap, width: int, *, figures: bool, tools: Sequence[Node]) -> Node:
    name = _name(block)
    columns = [
        Stack(Words(value, ink="accent", face="heading", align="centre"), quiet(label, align="centre"), gap=0)
        for label, value in block.figures
    ]
    numbers = Beside(*columns, Gap(10), gap=14)
    fits = figures and has_room(block, width, [numbers, *tools])
    return Beside(Picture(picture, PORTRAIT), Grow(name), numbers if fits else None, *tools, gap=_GAP)


def _tally(findings: Sequence[Finding]) -> tuple[Ink, str]:
    errors, todo, advice = (
        sum(one.open and one.severity == kind for one in findings) for kind in ("error", "todo", "advice")
    )
    sentences = []
    if errors:
        sentences.append(tr_n("{n} rule is broken.", "{n} rules are broken.", errors))
    if todo:
        sentences.append(tr_n("{n} thing to do.", "{n} things to do.", todo))
    if advice and not sentences:
        sentences.append(tr_n("{n} piece of advice.", "{n} pieces of advice.", advice))
    ink: Ink = "error" if errors else "todo" if todo else "advice" if advice else "done"
    return ink, " ".join(sentences) or tr("All is in order.")


def findings_line(
    findings: Sequence[Finding], first: Finding | None, *, is_open: bool, toggle: Press, follow: Press
) -> Node:
    """`first` is the one to tell, and `follow` goes to its field."""
    ink, tally = _tally(findings)
    face = Beside(
        Icon("down" if is_open else "up", ink, 14), Words(tr("Findings"), ink=ink, strong=True), quiet(tally), gap=6
    )
    told = (
        Button(Words(first.message, one_line=True), follow, "link", tip=first.message, key="first", align="start")
        if first
        else None
    )
    return Beside(Button(face, toggle, "link", key="findings"), Grow(told), gap=0)
