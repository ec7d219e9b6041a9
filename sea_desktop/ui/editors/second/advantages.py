"""The Advantages of a Hero or Villain."""

from dataclasses import replace
from functools import partial

from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.paths import with_added, with_value
from sea_desktop.rules.base.text import among, fold, joined
from sea_desktop.rules.content.entry import Entry, Key
from sea_desktop.rules.review.findings import Finding
from sea_desktop.rules.review.sheet import AnySheet
from sea_desktop.rules.second.character.advantages import Held, against, needs_a_choice, price
from sea_desktop.rules.second.character.sheet import CharacterSheet
from sea_desktop.rules.second.content.effects import figures
from sea_desktop.rules.second.content.entries import Advantage, Nation, Quality
from sea_desktop.rules.second.hero.abilities import Overlap
from sea_desktop.rules.second.hero.choices import with_replacement
from sea_desktop.rules.second.hero.sheet import HeroSheet
from sea_desktop.rules.summary.changes import Changes, changes
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Beside, Grow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.text import Run, Runs, Words, runs_of
from sea_desktop.ui.editors.second.advantage_choices import AdvantageChoices
from sea_desktop.ui.editors.second.picker_pieces import CharacterPicker
from sea_desktop.ui.editors.tab import TabKey
from sea_desktop.ui.picking.explanation import description, note
from sea_desktop.ui.picking.header import budget_badge
from sea_desktop.ui.picking.options import Edit, Filter, Heading, Option
from sea_desktop.words import commas, content, either, tr, tr_as, tr_n

_OPEN, _AFFORDABLE, _FREE, _YOURS = "open", "affordable", "free", "yours"


def _owed(sheet: CharacterSheet) -> list[Overlap]:
    """The Advantages that both Backgrounds grant, for which no other is taken yet."""
    return [one for one in sheet.start.overlaps if one.replacement is None] if isinstance(sheet, HeroSheet) else []


def _national(entry: Advantage, nation: Nation | None) -> str:
    """Whose it is, or who pays less for it."""
    if nation and among(nation.name, entry.discount_nations):
        return tr("Cheaper for {nations}", nations=nation.title)
    if nation and among(nation.name, entry.nations):
        return tr("Open to {nation}", nation=nation.title)
    if entry.nations:
        return tr("Only for {nations}", nations=either(map(content, entry.nations)))
    if entry.discount_nations:
        return tr("Cheaper for {nations}", nations=either(map(content, entry.discount_nations)))
    return ""


def _group(entry: Advantage, held: list[Held], nation: Nation | None) -> tuple[int, str]:
    """Its group's place and title. Buying one does not move it."""
    if any(not one.path for one in held):
        return 0, tr("Yours already")
    if nation and among(nation.name, (*entry.nations, *entry.discount_nations)):
        return 1, tr("Special to {nation}", nation=nation.title)
    return (3, tr("Only for some Nations")) if entry.nations else (2, tr("For every Nation"))


class AdvantagesPage(CharacterPicker[CharacterSheet]):
    def build(self) -> None:
        super().build()
        self._choices = AdvantageChoices(self)

    def title(self, sheet: CharacterSheet) -> str:
        return tr("Advantages")

    def headings(self, sheet: CharacterSheet) -> list[Heading]:
        return [Heading(tr("Cost"), width=56, by_cost=True), Heading(tr("What it does"))]

    def blank(self, name: str) -> Entry:
        return Advantage(name=name)

    def _quality_sought(self) -> Quality | None:
        """The Monstrous Quality that someone is looking for among a Villain's Advantages."""
        typed = fold(self.search.text())
        if self.list.current or not typed or isinstance(self.sheet, HeroSheet):
            return None
        return next((one for one in self.subject.review().all(Quality) if fold(one.title).startswith(typed)), None)

    def explain(self) -> None:
        super().explain()
        if quality := self._quality_sought():
            words = tr("{name} is a Monstrous Quality, not an Advantage.", name=quality.title)
            self.form.pane.show_tree(Words(words, face="lead"))
            self.form.verbs.show_tree(Button(tr("Go to Qualities"), self.write, "primary", key="take"))

    def write(self, *, beginning: Entry | None = None) -> None:
        if beginning is None and (quality := self._quality_sought()):
            self.item_wanted.emit(TabKey.QUALITIES, quality.name)
        else:
            super().write(beginning=beginning)

    def filters(self, sheet: CharacterSheet) -> list[Filter]:
        filters = []
        if _owed(sheet):
            filters.append(Filter(_FREE, tr("Free"), on=True))
        if sheet.nation:
            filters.append(Filter(_OPEN, tr("Open to {nation}", nation=sheet.nation.title), on=True))
        if sheet.verdict.budget(sheet.advantages_path):
            filters.append(Filter(_AFFORDABLE, tr("Affordable")))
        return [*filters, Filter(_YOURS, tr_as("what a Hero has taken", "Yours"))]

    def _remover(self, held: Held) -> Edit:
        return partial(with_value, self.subject.document, held.path, None)

    def status(self, sheet: CharacterSheet) -> list[Node]:
        tokens = (self.token(one.entry, self._remover(one), one.title) for one in sheet.held if one.path)
        return list(filter(None, [budget_badge(sheet.verdict.budget(sheet.advantages_path)), *tokens]))

    def _what(self, entry: Advantage, held: list[Held]) -> Runs:
        chosen = commas(one.choice_title for one in held if one.choice)
        mine = joined(f"×{len(held)}" if len(held) > 1 else "", chosen, by=" ")
        return runs_of(Run(f"{mine} · ", "text", strong=True) if mine else None, self.text_of(entry))

    def _option(self, entry: Advantage, held: list[Held], sheet: CharacterSheet, document: Document) -> Option:
        cost, budget = price(entry, sheet.nation), sheet.verdict.budget(sheet.advantages_path)
        again = not held or entry.repeat != "never"
        refusal = against(entry, sheet.held, sheet.nation) if again else ""
        owed = next((one for one in _owed(sheet) if one.cost == cost and again), None)
        take: Edit = partial(with_added, document, sheet.advantages_path, entry.name)
        shown = runs_of(Run(str(cost), "text"))
        if owed and isinstance(sheet, HeroSheet):
            take = partial(with_replacement, sheet.document, owed, entry.name)
            shown = runs_of(Run(tr("Free"), "done", strong=True))
        elif cost != entry.cost:
            shown = runs_of(Run(str(cost), "done", strong=True), "  ", Run(str(entry.cost), struck=True))
        removable = [one for one in held if one.path]
        marks = {_OPEN: not refusal, _FREE: owed, _AFFORDABLE: owed or not budget or cost <= budget.left}
        return Option(
            entry,
            take=take if again else None,
            give_back=self._remover(removable[-1]) if removable else None,
            taken=bool(held),
            cells=(shown, self._what(entry, held)),
            cost=cost,
            group=_group(entry, held, sheet.nation)[1],
            label=_national(entry, sheet.nation),
            refusal=refusal,
            ideas=self.nation_words((*entry.nations, *entry.discount_nations)),
            marks=frozenset(mark for mark, has in marks.items() if has),
        )

    def options(self, sheet: CharacterSheet) -> list[Option]:
        document = self.subject.document
        held: dict[Key, list[Held]] = {}
        for one in sheet.held:
            held.setdefault(one.entry.key, []).append(one)
        entries = self.entries(Advantage, (one.entry for one in sheet.held))
        entries.sort(
            key=lambda e: (_group(e, held.get(e.key, []), sheet.nation), price(e, sheet.nation), fold(e.title))
        )
        return [self._option(entry, held.get(entry.key, []), sheet, document) for entry in entries]

    def _holdings(self, entry: Entry) -> list[Held]:
        return [one for one in self.sheet.held if one.entry.key == entry.key]

    def describe(self, option: Option) -> Node:
        entry, sheet = option.entry, self.sheet
        assert isinstance(entry, Advantage)
        sources = commas(dict.fromkeys(one.source for one in self._holdings(entry) if not one.path))
        facts = joined(
            tr_n("{n} point", "{n} points", price(entry, sheet.nation)),
            _national(entry, sheet.nation),
            entry.particulars(),
            figures(entry, sheet.rank_of),
            sources and tr("From {source}", source=sources),
        )
        return Stack(description(entry, text=self.text_of(entry), facts=facts), self.text_wanted(entry))

    def preview(self, option: Option, after: AnySheet) -> Changes | None:
        """Having just taken it, the user is not warned against taking it again."""
        if not (option.taken and option.take):
            return super().preview(option, after)
        asks = any(one.entry.choose and not one.choice for one in self._holdings(option.entry))
        return None if asks else replace(changes(self.subject.sheet, after), findings=())

    def controls(self, sheet: CharacterSheet, option: Option) -> Node | None:
        cards = self._choices.cards(self._holdings(option.entry))
        return Stack(*cards) if cards else None

    def taken(self, option: Option) -> None:
        self._choices.ask()

    def go_to(self, finding: Finding) -> None:
        super().go_to(finding)
        if finding.item:
            self._choices.ask()

    def _answer(self, entry: Entry) -> None:
        self.show_entry(entry)
        self._choices.ask()

    def remark(self, sheet: CharacterSheet) -> Node | None:
        if owed := _owed(sheet):
            words = tr_n(
                "Both Backgrounds give {advantage}, so your next Advantage of {n} point is free.",
                "Both Backgrounds give {advantage}, so your next Advantage of {n} points is free.",
                owed[0].cost, advantage=owed[0].entry.title,
            )  # fmt: skip
            return note(words)
        if entry := next((one.entry for one in sheet.held if one.entry.choose and not one.choice), None):
            choose = Button(tr("Choose it"), partial(self._answer, entry))
            return Beside(Grow(note(needs_a_choice(entry, entry.prompt))), choose)
        return None
