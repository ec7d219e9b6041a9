"""What the live sheets of every kind and edition are made of."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from PySide6.QtWidgets import QLineEdit

from sea_desktop.rules.review.numbers import Explained
from sea_desktop.ui.canvas.button import Button, Press
from sea_desktop.ui.canvas.layout import Around, Beside, Card, Embedded, FirstToFit, Grow, Stack, evenly
from sea_desktop.ui.canvas.node import Box, Node, Placed
from sea_desktop.ui.canvas.shapes import Coin, Icon, Meter, Ranks
from sea_desktop.ui.canvas.terms import explained
from sea_desktop.ui.canvas.text import Run, Words, noted, quiet
from sea_desktop.ui.theme import Ink
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.words import ENGLISH, language, tr

_LEAST_FOR_WORDS = 150
_MOST_COINS, _SHORT_TITLE = 3, 112
_MAIN_SHARE, _GUTTER, _ROOM_FOR_TWO = 66, 22, 560


def two_columns(main: Node, side: Node, least: int = _ROOM_FOR_TWO) -> Node:
    columns = Grow(main, _MAIN_SHARE), Grow(side, 100 - _MAIN_SHARE)
    return Beside(*columns, gap=_GUTTER, align=None, stacks_below=scaled(least))


class ByColumns(Around):
    """Several `two_columns`, one under another. Tab goes down all the main column before it crosses to the side."""

    __slots__ = ("_least",)

    def __init__(self, page: Node, least: int = _ROOM_FOR_TWO) -> None:
        super().__init__(page)
        self._least = least

    def place(self, box: Box, placed: list[Placed]) -> None:
        own: list[Placed] = []
        self.child.place(box, own)
        if box.width >= scaled(self._least):
            middle = box.left + (box.width - _GUTTER) * _MAIN_SHARE // 100 + _GUTTER // 2
            own.sort(key=lambda one: one[1].left > middle)
        placed += own


def roll_row(roll: Node, faces: QLineEdit) -> Node:
    """Roll, and the box for real dice. A handful of faces needs the tray's whole width."""
    if faces.text().strip():
        return Stack(roll, Embedded(faces))
    return Beside(Grow(roll), Around(Embedded(faces), width=scaled(90)), align=None, gap=6)


def figure_tile(
    title: str,
    value: object,
    press: Press | None = None,
    *,
    chosen: bool | None = None,
    key: Hashable = None,
    tip: str = "",
    menu: Press | None = None,
) -> Node:
    """A large number over its name."""
    name = Words(title, align="centre") if press else Words(*explained(title), align="centre")
    face = Stack(Words(str(value), ink="accent", face="figure", align="centre"), name, gap=0)
    if press is None:
        return Card(face, across=6, down=4)
    return Button(
        face,
        press,
        "tile",
        chosen,
        name=title,
        value=str(value),
        tip=tip,
        key=key,
        group="figures",
        align=None,
        menu=menu,
    )


def rank_row(
    rank: Explained,
    press: Press,
    *,
    chosen: bool,
    tip: str = "",
    tag: str = "",
    tight: bool = False,
    menu: Press | None = None,
) -> Node:
    """A Skill or a knack. `tag` stands at its end: an XkY, say."""
    ink: Ink = "text" if rank.value else "quiet"
    name: Node = Words(rank.title, ink=ink, one_line=True)
    if chosen and not tight:
        name = FirstToFit(Words(rank.title, ink=ink, strong=True), name)
    dots = Ranks(rank.value, pitch=8) if tight else Ranks(rank.value)
    face = Beside(dots, Grow(name), Words(tag, ink="accent", strong=True) if tag else None, gap=4 if tight else 6)
    return Button(
        face,
        press,
        "row",
        chosen,
        name=rank.title,
        value=str(rank.value),
        tip=tip,
        key=("rank", rank.key),
        group="ranks",
        menu=menu,
        align=None,
    )


def stepper(
    name: str,
    value: int,
    change: Callable[[int], object],
    *,
    face: Node | None = None,
    least: int = 0,
    most: int = 1000,
) -> Node:
    """A number between its minus and its plus."""

    def step(by: int, sign: str, spoken: str) -> Node:
        press = partial(change, value + by) if least <= value + by <= most else None
        return Button(sign, press, "small", name=spoken, value=str(value), key=(name, by))

    less, more = tr("{name}: one fewer", name=name), tr("{name}: one more", name=name)
    return Beside(
        step(-1, "−", less), face or Words(str(value), strong=True, align="centre"), step(1, "+", more), gap=6
    )


def stepper_row(name: str, value: int, change: Callable[[int], object], *, least: int = 0, most: int = 1000) -> Node:
    number = Around(Words(str(value), strong=True, align="centre"), width=scaled(22))
    return Beside(Grow(Words(name, strong=True)), stepper(name, value, change, face=number, least=least, most=most))


def coins_card(
    title: str, value: int, change: Callable[[int], object], under: Node | None = None, ink: Ink = "coin"
) -> Node:
    """Hero Points or Drama Dice. The plus keeps its place however many there are."""
    number = Around(Words(str(value), face="heading", align="centre"), width=scaled(20))
    name = Words(title, ink="accent", face="label", one_line=True)
    has_room = value <= _MOST_COINS and name.natural_width() <= scaled(_SHORT_TITLE)
    coins = [Coin(20, ink) for _ in range(value if has_room else min(1, value))]
    named = FirstToFit(Beside(Grow(name), Beside(*coins, gap=0), gap=4), name)
    top = Beside(Grow(named), stepper(title, value, change, face=number), gap=4)
    return Card(Beside(Grow(Stack(top, under, gap=1))), across=10, down=4)


def use_button(
    name: str,
    press: Press,
    *,
    points: int = 0,
    price: str = "",
    used: bool = False,
    key: Hashable,
    ink: Ink = "coin",
    tip: str = "",
) -> Node:
    """`points` are earned, or below zero paid. `price` is any other cost."""
    if used:
        face: Node = Beside(Icon("done", "done", 14), Words(tr("Used"), ink="done"), gap=4)
        return Button(
            face, press, "link", name=tr("{name} is used", name=name), tip=tr("Click to take this back."), key=key
        )
    amount = Words(f"{points:+}".replace("-", "−"), ink="done" if points > 0 else "quiet", strong=points > 0)
    cost = [amount, Coin(15, ink)] if points else []
    face = Beside(Words(tr("Use"), ink="accent", strong=True), *cost, quiet(price) if price else None, gap=4)
    return Button(
        face,
        press,
        "small",
        name=tr("Use {name}", name=name),
        value=amount.spoken() if points else price,
        tip=tip,
        key=key,
    )


def ability_row(
    name: str,
    text: str,
    tag: str = "",
    button: Node | None = None,
    *,
    name_width: int = 0,
    kind: str = "",
    one_line: bool = False,
) -> Node:
    """A name, what it does, and its button. With a `name_width`, the three stand in columns."""
    if name_width:
        title = Words(Run(name, strong=True), Run(f" {kind}", "quiet") if kind else None)
        numbers = Run(tag, "accent", strong=True) if tag else None
        gap = "  " if tag and text else None
        # Where the words are cut short, the numbers must not be what is lost.
        parts = (numbers, gap, *explained(text)) if one_line else (*explained(text), gap, numbers)
        words = quiet(*parts, one_line=one_line)
        row = Around(Beside(Around(title, width=name_width), Grow(words), button), least_height=scaled(19))
        if one_line or button is None:
            return row
        # Between a long name and wide buttons, the words would be a ribbon.
        least = name_width + min(scaled(_LEAST_FOR_WORDS), words.natural_width()) + button.natural_width() + 16
        return FirstToFit(Around(row, width=least), Stack(Beside(Grow(title), button), words, gap=0))
    head = Beside(Grow(Words(Run(name, strong=True), Run(f"  {tag}", "quiet"))), button)
    return Stack(head, quiet(*explained(text), one_line=one_line) if text else None, gap=0)


def name_column(names: Sequence[str]) -> int:
    """A width for `ability_row`: that of the longest name, within reason."""
    most = scaled(136 if language() == ENGLISH else 176)  # other languages' names are longer
    return min(most, max((Words(name, strong=True).natural_width() for name in names), default=0))


def odds_strip(title: str, note: str, chances: Sequence[tuple[str, float]]) -> Node:
    def percent(chance: float) -> str:
        """Rounding must not make a result look certain or impossible."""
        return "<1%" if 0 < chance < 0.01 else ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"

    bars = [
        Stack(
            Meter(chance),
            quiet(Run(label, "text", strong=True), f" {percent(chance)}", align="centre", one_line=True),
            gap=3,
        )
        for label, chance in chances
    ]
    head = noted(Words(title, strong=True), note)
    return Stack(head, Around(evenly(bars, gap=4), least_height=9 + Words(title).height(1000)), gap=3)
