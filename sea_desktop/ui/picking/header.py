"""What stands above a picker's list: its title, what is taken, and its filters."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from sea_desktop.frozen import slotted
from sea_desktop.rules.review.numbers import Budget
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.canvas import Canvas
from sea_desktop.ui.canvas.layout import Card, FirstToFit, Flow
from sea_desktop.ui.canvas.node import Box, Node, Placed
from sea_desktop.ui.canvas.text import Words, quiet
from sea_desktop.ui.picking.options import Filter
from sea_desktop.ui.theme import Ink
from sea_desktop.ui.widgets.listing import budget_text
from sea_desktop.words import tr, tr_n

TAKEN = "taken"  # the group of the tokens


@slotted
class TitleLine(Node):
    """The oldest tokens give way to a count, so that taking one more never moves the list."""

    parts: Sequence[Node]

    def _flow(self, width: int) -> Flow:
        tokens = [part for part in self.parts if isinstance(part, Button) and part.group == TAKEN]
        flow = Flow(*self.parts)
        for gone in range(1, len(tokens) + 1):
            if flow.natural_width() <= width:
                break
            kept = (part for part in self.parts if not any(part is token for token in tokens[:gone]))
            flow = Flow(*kept, quiet(tr_n("and {n} more", "and {n} more", gone)) if gone < len(tokens) else None)
        return flow

    def natural_width(self) -> int:
        return Flow(*self.parts).natural_width()

    def height(self, width: int) -> int:
        return self._flow(width).height(width)

    def place(self, box: Box, placed: list[Placed]) -> None:
        self._flow(box.width).place(box, placed)


def badge(text: str, ink: Ink) -> Node:
    return Card(Words(text, ink=ink, strong=True), across=10, down=3, fill="band", edge=None, corner=12)


def budget_badge(budget: Budget | None) -> Node | None:
    if budget is None:
        return None
    return badge(budget_text(budget), "error" if budget.left < 0 else "todo" if budget.left else "done")


def _chip(one: Filter, mark: Hashable | None, choose: Callable[[Hashable | None], object], on: Canvas) -> Button:
    if not one.choices:
        toggle = partial(choose, one.mark if mark is None else None)
        return Button(one.title, toggle, "chip", checked=mark is not None, key=one.mark, group="filters")
    choices = [(None, tr("Any")), *one.choices]
    menu = partial(on.pop_up, [(title, partial(choose, other)) for other, title in choices])
    title = one.title if mark is None else tr("{label}: {value}", label=one.title, value=dict(choices).get(mark, ""))
    return Button(f"{title} ▾", menu, "chip", checked=mark is not None, name=title, key=one.mark, group="filters")


def filter_chips(
    filters: Sequence[tuple[Filter, Hashable | None]], choose: Callable[[Filter, Hashable | None], object], on: Canvas
) -> Node:
    """Each filter comes with the mark that it keeps now. Where they do not fit one line, they become a menu."""
    chips = [_chip(one, mark, partial(choose, one), on) for one, mark in filters]
    actions = [(f"✓ {chip.spoken()}" if chip.checked else chip.spoken(), chip.press) for chip in chips if chip.press]
    title, some = tr("Filters"), any(chip.checked for chip in chips)
    menu = Button(f"{title} ▾", partial(on.pop_up, actions), "chip", checked=some, name=title)
    return FirstToFit(Flow(*chips), Flow(menu))
