"""The one shape that every kind can be told in. Cards, Markdown, search and comparisons read only this."""

from collections.abc import Iterable, Iterator
from dataclasses import field, replace

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.model import Dated, Possession
from sea_desktop.rules.base.paths import WHOLE, Path
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.fillable.targets import NOWHERE, Box, Number, Spare, Target, Total
from sea_desktop.rules.review.numbers import Explained
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.words import Text, commas, day, tr


@frozen
class Line:
    """A named thing and what it does. The tag is a cost or a worked-out number."""

    name: str
    text: str = ""
    tag: str = ""
    ticked: bool | None = None  # None has no box
    struck: bool = False
    # What its box and its text stand for on a fillable sheet. They are no part of what it says.
    tick: Target | None = field(default=None, compare=False)
    words: Target | None = field(default=None, compare=False)
    entry: tuple[str, str] | None = field(default=None, compare=False)  # the key of the one that it tells of


def possession_lines(possessions: Iterable[Possession]) -> tuple[Line, ...]:
    return tuple(Line(one.name, one.note) for one in possessions)


def dated_lines(entries: Iterable[Dated]) -> tuple[Line, ...]:
    return tuple(Line(day(entry.date), entry.reason) for entry in entries)


@frozen
class Track:
    """Rows of boxes to tick. If `dramatic`, each row ends in a Dramatic box."""

    name: str
    boxes: int
    tiers: int = 1
    dramatic: bool = False
    marked: int = 0
    marked_dramatic: int = 0
    effects: tuple[str, ...] = ()  # one for each tier
    path: Path = field(default=WHOLE, compare=False)  # where `marked` is stored
    # Without this, one number at `path` counts the Dramatic box too, which suits only a track of one tier.
    dramatic_path: Path = field(default=WHOLE, compare=False)
    # A house rule: a row whose Dramatic box is filled is spent, however that came about.
    spends_rows: bool = False

    @property
    def dramatic_at(self) -> list[int]:
        return [(self.boxes + 1) * tier for tier in range(1, self.tiers + 1)]

    @property
    def full(self) -> bool:
        return self.marked_dramatic >= self.tiers if self.dramatic else self.marked >= self.boxes * self.tiers

    @property
    def in_force(self) -> tuple[str, ...]:
        return tuple(
            filter(None, self.effects[: self.marked_dramatic if self.dramatic else self.marked // max(1, self.boxes)])
        )

    def after(self, wounds: int, *, dramatic: int = 0) -> tuple[int, int]:
        """The two counts after more harm. Marking skips Dramatic boxes that are already filled."""
        marked, grave = self.marked, self.marked_dramatic
        spends_rows = self.spends_rows and self.dramatic and self.boxes and (wounds or dramatic)
        if spends_rows and marked < self.boxes * grave:
            marked = self.boxes * grave + marked % self.boxes
        for _ in range(wounds):
            if self.dramatic and grave < self.tiers and marked >= self.boxes * (grave + 1):
                grave += 1
            elif marked < self.boxes * self.tiers and not (self.dramatic and grave >= self.tiers):
                marked += 1
        if spends_rows:  # the Wounds of the row that a gunshot closes move on to the next
            marked = min(self.boxes * self.tiers, marked + self.boxes * dramatic)
        return marked, min(self.tiers, grave + dramatic)

    def marked_to(self, box: int, *, dramatic: bool) -> tuple[int, int]:
        """The two counts after a click on a box. The last box that is marked clears itself."""
        if dramatic:
            return self.marked, box - (box == self.marked_dramatic)
        passed = (box - 1) // self.boxes if self.dramatic and box > self.marked else 0
        return box - (box == self.marked), max(self.marked_dramatic, passed)

    def dramatic_in(self, total: int) -> int:
        """How many of a running total are Dramatic: those already marked, or else all that it has reached."""
        return max(self.marked_dramatic, min(self.tiers, total // (self.boxes + 1)))

    def box_target(self, number: int) -> Target | None:
        return Box(self.path, number) if self.path else None

    def dramatic_target(self, number: int) -> Target | None:
        if self.dramatic_path:
            return Box(self.dramatic_path, number)
        return Box(self.path, self.boxes + 1, fills=True) if self.path else None

    def total_target(self) -> Target | None:
        """For a track that is kept as a written number."""
        if self.dramatic_path:
            return Total(self.path, self.dramatic_path, self.boxes, self.tiers)
        end = self.dramatic_at[-1] if self.dramatic else self.boxes * self.tiers
        return Number(self.path, blank_is_zero=True, crossed=end) if self.path else None

    def __str__(self) -> str:
        if self.dramatic:
            return tr(
                "{name}: {marked} marked, {dramatic} of {tiers} Dramatic (boxes {boxes})",
                name=self.name,
                marked=self.marked,
                dramatic=self.marked_dramatic,
                tiers=self.tiers,
                boxes=commas(self.dramatic_at),
            )
        marked = tr(
            "{name}: {marked} of {boxes} marked", name=self.name, marked=self.marked, boxes=self.boxes * self.tiers
        )
        steps = [
            tr("At {box}: {effect}", box=self.boxes * tier, effect=effect)
            for tier, effect in enumerate(self.effects, 1)
        ]
        return joined(marked, " ".join(steps), by=". ")


@frozen
class Kept:
    """A number that changes in play, and so needs a box to write in."""

    name: str
    value: int | None
    target: Target | None = field(default=None, compare=False)


@frozen
class Section:
    topic: Topic
    lines: tuple[Line, ...] = ()
    ranks: tuple[Explained, ...] = ()
    tracks: tuple[Track, ...] = ()
    text: str = ""
    on_card: bool = True
    brief: bool = False  # a card gives only the names of its lines
    run_on: bool = False  # on a card, short lines sit side by side
    spare: Spare = field(default=NOWHERE, compare=False)  # what a line written under it stands for
    heading: str | None = None  # in place of the topic's
    kept: tuple[Kept, ...] = ()

    @property
    def title(self) -> str:
        return str(self.topic.value) if self.heading is None else self.heading

    def off_card(self) -> "Section":
        return replace(self, on_card=False)

    def names_only(self) -> "Section":
        """Side by side, each with its numbers and without its words."""
        lines = tuple(replace(line, text="") for line in self.lines)
        return replace(self, lines=lines, text="", run_on=True, brief=not any(one.tag for one in lines), on_card=True)

    def __bool__(self) -> bool:
        return bool(self.lines or self.ranks or self.tracks or self.kept or self.text.strip())

    def sentences(self) -> Iterator[str]:
        if self.ranks:
            yield commas(f"{rank.title} {rank.value}" for rank in self.ranks)
        yield from map(str, self.tracks)
        for line in self.lines:
            box = "" if line.ticked is None else "[-]" if line.struck else "[x]" if line.ticked else "[ ]"
            head = joined(line.name, line.tag and f"({line.tag})", by=" ")
            yield joined(box, joined(head, line.text, by=": "), by=" ")
        if self.text.strip():
            yield self.text


@frozen
class StatBlock:
    name: str
    kind: str
    subtitle: str = ""
    figures: tuple[tuple[str, str], ...] = ()  # the few numbers that are wanted at a glance
    sections: tuple[Section, ...] = ()
    quote: str = ""
    portrait: str = ""
    lead: tuple[tuple[str, str], ...] = ()  # on a card, the numbers that are set large

    def section(self, topic: Topic) -> Section:
        """A stat block leaves out its empty sections."""
        return next((section for section in self.sections if section.topic is topic), Section(topic))

    def led_by(self, label: str) -> "StatBlock":
        """With one of its figures as the large number."""
        lead = tuple(figure for figure in self.figures if figure[0] == label)
        return replace(self, lead=lead, figures=tuple(figure for figure in self.figures if figure not in lead))

    def plain_text(self) -> str:
        head = [self.name, joined(self.kind, self.subtitle), self.quote]
        head.append(joined(*(f"{label} {value}" for label, value in self.figures)))
        parts = [joined(*head, by="\n")]
        parts += ["\n".join([section.title.upper(), *section.sentences()]) for section in self.sections]
        return "\n\n".join(parts) + "\n"


def playing_card(kind: Text, line: Line, lead: Iterable[tuple[str, object]] = ()) -> StatBlock:
    """One card of a Hero's deck."""
    words = Section(Topic.ABILITY, (replace(line, name=""),), heading="")
    return StatBlock(line.name, str(kind), sections=(words,), lead=tuple((label, str(n)) for label, n in lead))


def facts_section(topic: Topic, *facts: tuple[Text, object], on_card: bool = True) -> Section:
    """A section of labelled facts that leaves out the empty ones."""
    return Section(topic, tuple(Line(str(name), str(text)) for name, text in facts if text), on_card=on_card)
