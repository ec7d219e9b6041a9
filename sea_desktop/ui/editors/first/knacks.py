"""First-edition knacks: a picker whose rows have ranks."""

from functools import partial

from PySide6.QtGui import QHideEvent

from sea_desktop.rules.base.paths import member, with_value
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.content.entry import Entry
from sea_desktop.rules.first.character.changes import with_knack
from sea_desktop.rules.first.character.document import KNACK_TRAITS, Character
from sea_desktop.rules.first.character.offers import openers_by_knack, price_of
from sea_desktop.rules.first.character.sheet import CharacterSheet, grouped
from sea_desktop.rules.first.content import house_rules as rules
from sea_desktop.rules.first.content.entries import Heritage, Knack
from sea_desktop.rules.first.table.pools import KnackLine
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.terms import explained
from sea_desktop.ui.canvas.text import Run, Runs, Words, quiet
from sea_desktop.ui.editors.first.hero_points import hero_points
from sea_desktop.ui.editors.first.picker import AFFORDABLE, OPEN, FirstPicker, answer, fact, gist, question
from sea_desktop.ui.picking.options import Filter, Heading, Option
from sea_desktop.ui.widgets.rows import Dots
from sea_desktop.words import either, listed, tr, tr_as

_KNOWN = "known"  # a mark


class RankedPicker(FirstPicker):
    """Some or all of its rows are knacks."""

    def line_of(self, entry: Entry) -> KnackLine | None:
        return next((line for line in self.sheet.knacks if line.knack.entry.key == entry.key), None)

    def most_ranks(self, line: KnackLine | None) -> int:
        """Ranks that were earned in play come on top of those that a Hero can begin with."""
        sheet, review = self.sheet, self.review
        lifetime = sheet.now.knack_cap(line.knack, review) if line else review.rule(rules.KNACK_CAP)
        earned = line.knack.rank.dots().count("earned") if line else 0
        return min(lifetime, review.rule(rules.STARTING_KNACK_CAP) + earned) if sheet.budget else lifetime

    def _with_rank(self, name: str, rank: int) -> Character:
        return with_knack(self.sheet, name, rank)

    def knack_option(self, entry: Knack, line: KnackLine | None, *cells: Runs) -> Option:
        rank, fixed = (line.knack.rank.value, line.knack.rank.fixed) if line else (0, 0)
        set_rank, most = partial(self._with_rank, entry.name), self.most_ranks(line)
        return Option(
            entry,
            take=partial(set_rank, rank + 1) if rank < most else None,  # a typed number can still go higher
            give_back=partial(set_rank, rank - 1) if rank > fixed else None,
            taken=rank > 0,
            cells=((Run(str(rank)),), *cells),
            dots=Dots(tuple(line.knack.rank.dots()) if line else (), most),
            set_rank=set_rank,
            verb=tr("Raise to {rank}", rank=rank + 1),
        )

    def rank_facts(self, entry: Entry) -> list[Node | None]:
        line = self.line_of(entry)
        if line is None or not line.knack.rank.value:
            return []
        rank = line.knack.rank
        title = tr("Rank {rank}", rank=rank.value)
        if self.sheet.budget and rank.value >= self.most_ranks(line):
            title = tr("Rank {rank}: as high as a new Hero can go", rank=rank.value)
        return [fact(title, rank.sum) if rank.fixed else Words(title, strong=True)]

    def trait_question(self, option: Option) -> Node | None:
        line = self.line_of(option.entry)
        if line is None or not line.knack.rank.value:
            return None
        path = member(KNACK_TRAITS, option.entry.name)

        def chip(key: str, title: str) -> Node:
            change = partial(with_value, self.subject.document, path, None if key == line.trait else key)
            return answer(title, self.edit(option, change), chosen=key == line.trait, key=key, question=0)

        words = tr("Choose its usual Trait, to have its roll worked out.")
        if line.roll:
            words = tr("With {trait} you roll {roll}.", trait=line.trait_title, roll=line.roll)
        return question(words, (chip(trait.key, trait.title) for trait in self.sheet.now.traits.values()))


def roll_cell(line: KnackLine | None) -> Runs:
    return (Run(str(line.roll), "accent", strong=True),) if line and line.roll else ()


class KnacksPage(RankedPicker):
    MODEL = Knack

    def build(self) -> None:
        super().build()
        self._openers: dict[str, list[Entry]] = {}
        self._made: dict[str, tuple[object, Option]] = {}
        self._gathered: set[str] | None = None  # the stray knacks that had a rank when the page was opened

    def forget(self) -> None:
        super().forget()
        self._gathered = None

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._gathered = None
        super().hideEvent(event)

    def title(self, sheet: CharacterSheet) -> str:
        return tr("Knacks")

    def status(self, sheet: CharacterSheet) -> list[Node]:
        return [quiet(tr("Click a dot, or type a name and then a number."))]

    def advice(self, sheet: CharacterSheet) -> str:
        if not sheet.budget:
            return ""
        if not any(not line.knack.sorcery for line in sheet.knacks):
            return tr("Only the knacks of your Skills and schools can be bought, so take some Skills first.")
        return tr(
            "Each rank is one more die. Gold ranks came free with a Skill or school. A new Hero stops at {cap}.",
            cap=self.review.rule(rules.STARTING_KNACK_CAP),
        )

    def headings(self, sheet: CharacterSheet) -> list[Heading]:
        rank = Heading(tr("Rank"), width=112)
        price = [Heading(tr("Next"), width=46, by_cost=True)] if sheet.budget else []
        return [
            rank,
            *price,
            Heading(tr_as("a column of pools", "Roll"), width=54),
            Heading(tr("What it is"), spare=True),
        ]

    def filters(self, sheet: CharacterSheet) -> list[Filter]:
        known = Filter(_KNOWN, tr("Has a rank"))
        if not sheet.budget:
            return [Filter(OPEN, tr("In my Skills")), known]
        some = any(not line.knack.sorcery for line in sheet.knacks)
        return [Filter(OPEN, tr("In my Skills"), on=some), known, *super().filters(sheet)]

    def _option(self, entry: Knack, line: KnackLine | None, group: str) -> Option:
        budget, most, openers = self.sheet.budget, self.most_ranks(line), self._openers.get(entry.name, ())
        rank, is_open = line.knack.rank.value if line else 0, bool(line and line.knack.group) or entry.cost is not None
        price = price_of(entry, self.sheet.start, self.review).least if budget and (line or is_open) else None
        for_sale = price is not None and rank < most
        affordable = bool(budget and for_sale and (price or 0) <= budget.left)
        next_rank = (Run(str(price), "text" if affordable else "quiet", strong=affordable),) if for_sale else ()
        option = self.knack_option(entry, line, *([next_rank] if budget else []), roll_cell(line), gist(entry))
        option.cost, option.group, option.ideas = price, group, joined(*(one.title for one in openers))
        marks = {OPEN: is_open, _KNOWN: rank > 0, AFFORDABLE: affordable}
        option.marks = frozenset(mark for mark, fits in marks.items() if fits)
        if budget and not is_open and openers:
            option.refusal = tr("It needs {skills}.", skills=either(one.title for one in openers))
        return option

    def _own(self, sheet: CharacterSheet) -> list[Option]:
        # A Skill that offers a choice has many knacks that its owner does not want, so it comes last.
        choosy = [one.entry.key for one in sheet.now.skills if one.entry.choose]
        groups = grouped(line for line in sheet.knacks if line.knack.group and not line.knack.sorcery)
        return [
            self._option(line.knack.entry, line, group.title)
            for group in sorted(groups, key=lambda group: group.key in choosy)
            for line in group.lines
        ]

    def _untouched(self, entry: Knack, group: str, most: int) -> Option:
        """There are hundreds, and an edit seldom changes one, so each is made again only if it might differ."""
        depends_on = entry, group, most, self.sheet.budget is None, self._openers.get(entry.name)
        made = self._made.get(entry.name)
        if made is None or made[0] != depends_on or entry.cost is not None:
            made = self._made[entry.name] = depends_on, self._option(entry, None, group)
        return made[1]

    def options(self, sheet: CharacterSheet) -> list[Option]:
        self._openers = openers_by_knack(self.review)
        options, lines = self._own(sheet), {line.knack.entry.name: line for line in sheet.knacks}
        if self._gathered is None:  # one that gains its first rank now must not jump from under the pointer
            self._gathered = {name for name, line in lines.items() if not line.knack.group}
        strays: list[Option] = []
        rest: list[Option] = []
        group, most = tr("Other knacks") if options or self._gathered else "", self.most_ranks(None)
        for entry in self.entries(Knack, (line.knack.entry for line in sheet.knacks)):
            line, openers = lines.get(entry.name), self._openers.get(entry.name)
            if line and line.knack.group:
                continue
            if entry.name in self._gathered:
                strays.append(self._option(entry, line, tr("Known without a Skill")))
            elif line:
                rest.append(self._option(entry, line, group))
            elif not (openers and isinstance(openers[0], Heritage)):  # sorcery has its own page
                rest.append(self._untouched(entry, group, most))
        return [*options, *strays, *rest]

    def price_line(self, option: Option) -> Node | None:
        line = self.line_of(option.entry)
        if option.cost is None or line is None:
            return None
        points = hero_points(option.cost)
        if line.knack.basic:
            return Words(tr("A basic knack: {points} a rank", points=points), ink="gold", strong=True)
        return Words(tr("An advanced knack: {points} a rank", points=points), ink="gold", strong=True)

    def facts(self, option: Option) -> list[Node | None]:
        entry = option.entry
        assert isinstance(entry, Knack)
        uses = {
            "attack": tr("You roll it with Finesse to attack."),
            "defence": tr("It can be your defence: each rank adds 5 to the TN to hit you."),
        }
        return [Words(*explained(uses[entry.use])) if entry.use else None, *self.rank_facts(entry)]

    def controls(self, sheet: CharacterSheet, option: Option) -> Node | None:
        return self.trait_question(option)

    def afterword(self, option: Option) -> list[Node]:
        openers = self._openers.get(option.entry.name)
        return [Words(tr("It belongs to {skills}.", skills=listed([one.title for one in openers])))] if openers else []
