"""What a page tells its picker."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from sea_desktop.frozen import slotted
from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.search import found
from sea_desktop.rules.base.text import fold, in_readers_order, joined
from sea_desktop.rules.content.entry import Entry
from sea_desktop.ui.canvas.text import Run, Runs
from sea_desktop.ui.widgets.rows import Dots
from sea_desktop.words import content

Edit = Callable[[], Document]  # the document as it would be, so that the same function previews and takes


@slotted
class Option:
    """One row. What is refused is greyed with its reason, and can still be taken."""

    entry: Entry
    take: Edit | None = field(compare=False)  # None if it is taken, and cannot be taken again
    give_back: Edit | None = field(default=None, compare=False)
    taken: bool = False
    cells: tuple[Runs, ...] = ()  # one for each column after the name
    cost: int | None = None  # for this character; a column that is `by_cost` sorts by it
    group: str = ""  # groups stand in the order in which they first come
    refusal: str = ""
    ideas: str = ""  # more words that find it, such as the Nations that it is for
    marks: frozenset[Hashable] = frozenset()  # what filters ask about
    # One that has a rank shows dots in its first cell, and no tick. Taking it raises it, and giving it back lowers it.
    dots: Dots | None = None
    set_rank: Callable[[int], Document] | None = field(default=None, compare=False)
    label: str = ""  # what its group would say of it: a search shows no groups, and puts this in its row
    verb: str = ""  # for its button, where “Take” would not say what happens
    outcome: Edit | None = field(default=None, compare=False)  # to preview, where taking it changes nothing yet

    def texts(self) -> list[str]:
        return [self.entry.title, *("".join(run.text for run in runs) for runs in self.cells)]


@dataclass(frozen=True)
class Heading:
    """A column after the name."""

    title: str
    share: int = 3
    width: int = 0  # in place of a share
    by_cost: bool = False
    spare: bool = False  # it goes when the list is narrow


@dataclass(frozen=True)
class Filter:
    """A chip that keeps the options with a mark. One with `choices` opens a menu of marks and their titles."""

    mark: Hashable
    title: str
    on: bool = False
    choices: Sequence[tuple[Hashable, str]] = ()


def _told(option: Option) -> tuple[str, str]:
    entry = option.entry
    ideas = (option.ideas, option.label, entry.sourcebook_title, *map(content, entry.ideas))
    return entry.title, joined(
        entry.name, *option.texts()[1:], *ideas, content(entry.about), entry.text, entry.particulars()
    )


def _labelled(option: Option, column: int) -> Option:
    if not (option.label and option.cells):
        return option
    cells = list(option.cells)
    cells[column] = (Run(option.label, "gold", strong=True), Run(" · " if cells[column] else ""), *cells[column])
    return replace(option, cells=tuple(cells))


def arranged(
    options: Sequence[Option],
    query: str,
    marks: set[Hashable],
    order: Callable[[Option], tuple[int, str]] | None,
    *,
    falling: bool,
    wide: int = 0,
) -> list[Option | str]:
    """The rows to show, with each group's title before it. A search looks past the filters, and puts the best first.

    `wide` is the cell that has room for a label.
    """
    if query.strip():
        hits = [_labelled(option, wide) for option in found(options, query, _told)]
        exact = [option for option in hits[:1] if fold(option.entry.title) == fold(query)]
        return [*exact, *sorted(hits[len(exact) :], key=lambda option: bool(option.refusal))]
    groups: dict[str, list[Option]] = {}
    for option in options:
        if option.taken or marks <= option.marks:
            groups.setdefault(option.group, []).append(option)
    rows: list[Option | str] = []
    for title, members in groups.items():
        ordered = sorted(members, key=order, reverse=falling) if order else _as_read(members)
        rows += [title, *ordered] if title else ordered
    return rows


def _as_read(options: list[Option]) -> list[Option]:
    """In the language's alphabet: all of them, or else each run that has one cost."""

    def ordered(some: Iterable[Option]) -> list[Option]:
        return in_readers_order(some, lambda one: one.entry.name, lambda one: one.entry.title)

    if (whole := ordered(options)) != options:
        return whole
    return [option for _, run in groupby(options, lambda one: one.cost) for option in ordered(run)]
