"""A Hero's Backgrounds."""

from dataclasses import replace
from functools import partial

from sea_desktop.rules.base.paths import member, path_to, with_value
from sea_desktop.rules.base.text import among, in_readers_order
from sea_desktop.rules.content.entry import Entry, Key
from sea_desktop.rules.review.review import Review
from sea_desktop.rules.review.sheet import AnySheet
from sea_desktop.rules.second.character.advantages import closed_to
from sea_desktop.rules.second.character.titles import title_of
from sea_desktop.rules.second.content.entries import Advantage, Background, Nation
from sea_desktop.rules.second.hero.choices import doubled, with_background, with_nation
from sea_desktop.rules.second.hero.document import Hero
from sea_desktop.rules.second.hero.sheet import HeroSheet
from sea_desktop.rules.summary.changes import Changes, changes
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Beside, Flow, Grow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.terms import explained
from sea_desktop.ui.canvas.text import Run, Runs, Words, quiet
from sea_desktop.ui.editors.second.picker_pieces import CharacterPicker
from sea_desktop.ui.editors.tab import TabKey
from sea_desktop.ui.picking.explanation import description, note
from sea_desktop.ui.picking.options import Filter, Heading, Option
from sea_desktop.words import content, either, tr, tr_n

_BUDGET = path_to(Hero, "creation", "backgrounds")
_OPEN, _NOTHING_DOUBLED = "open", "nothing-doubled"


def _in_a_row(runs: list[Run]) -> Runs:
    return tuple(part for run in runs for part in (Run(", "), run))[1:]


def _skill(name: str, sheet: HeroSheet) -> tuple[str, Run]:
    """Its key, and its title: in bold if the Hero has a rank in it."""
    rank = sheet.start.rank_named(name)
    if rank is None:
        return name, Run(name)
    return rank.key, Run(rank.title, "text", strong=True) if rank.value else Run(rank.title)


def _whose(entry: Background, nation: Nation | None) -> tuple[int, str]:
    """Its group's place and title. The Hero's own Nation comes first, and the others last."""
    if not entry.nations:
        return 1, tr("For every Nation")
    if nation and among(nation.name, entry.nations):
        return 0, tr("Only for {nations}", nations=nation.title)
    return 2, tr("Only for {nations}", nations=either(map(content, entry.nations)))


class BackgroundsPage(CharacterPicker[HeroSheet]):
    def title(self, sheet: HeroSheet) -> str:
        budget = sheet.verdict.budget(_BUDGET)
        return tr_n("Choose {n} Background", "Choose {n} Backgrounds", budget.allowed) if budget else tr("Backgrounds")

    def headings(self, sheet: HeroSheet) -> list[Heading]:
        return [Heading(tr("Skills (yours in bold)"), share=10), Heading(tr("Advantages"), share=7, spare=True)]

    def filters(self, sheet: HeroSheet) -> list[Filter]:
        skills = [((Topic.SKILLS, key), rank.title) for key, rank in sheet.now.skills.items()]
        skills = in_readers_order(skills, lambda one: one[0][1], lambda one: one[1])
        filters = [Filter("skill", tr("Skill"), choices=skills), Filter(_NOTHING_DOUBLED, tr("No Advantage twice"))]
        if sheet.nation:
            filters.insert(0, Filter(_OPEN, tr("Open to {nation}", nation=sheet.nation.title), on=True))
        return filters

    def blank(self, name: str) -> Entry:
        return Background(name=name)

    def status(self, sheet: HeroSheet) -> list[Node]:
        budget, status = sheet.verdict.budget(_BUDGET), list(super().status(sheet))
        if budget and status and budget.left > 0:
            status.append(Button(tr_n("{n} more", "{n} more", budget.left), self.search.setFocus, "offer", key="more"))
        return status

    def _advantages(self, entry: Background, twice: list[str]) -> Runs:
        runs = []
        for name in sorted(dict.fromkeys(entry.advantages), key=lambda name: name not in twice):
            title, times = self._titles[name], entry.advantages.count(name)
            title = f"{title} ×{times}" if times > 1 else title
            runs.append(Run(tr("{name} (doubled)", name=title), "advice", strong=True) if name in twice else Run(title))
        return _in_a_row(runs)

    def _skill_title(self, name: str) -> str:
        return self._skills[name][1].text

    def _option(self, entry: Background, sheet: HeroSheet, review: Review) -> Option:
        hero, start = sheet.document, sheet.start
        at = self._places.get(entry.key)
        twice = doubled(entry, start) if hero.totals is None else []
        skills = [self._skills[name] for name in in_readers_order(entry.skills, str, self._skill_title)]
        refusal = closed_to(entry.nations, sheet.nation, entry.title)
        marks = {_OPEN: not refusal, _NOTHING_DOUBLED: not twice}
        place = member(path_to(Hero, hero.start, "backgrounds"), at or 0)
        return Option(
            entry,
            take=partial(with_background, hero, entry, review) if at is None else None,
            give_back=None if at is None else partial(with_value, hero, place, None),
            taken=at is not None,
            cells=(_in_a_row([run for _, run in skills]), self._advantages(entry, twice)),
            label=either(map(content, entry.nations)),
            group=_whose(entry, sheet.nation)[1],
            refusal=refusal,
            ideas=self.nation_words(entry.nations),
            marks=frozenset([*filter(marks.get, marks), *((Topic.SKILLS, key) for key, _ in skills)]),
        )

    def options(self, sheet: HeroSheet) -> list[Option]:
        review, entries = self.review, self.entries(Background, sheet.start.backgrounds)
        entries.sort(key=lambda entry: _whose(entry, sheet.nation))
        # Many rows name the same Skills and Advantages, so each is looked up once.
        self._skills: dict[str, tuple[str, Run]] = {
            name: _skill(name, sheet) for name in {name for one in entries for name in one.skills}
        }
        named = {name for one in entries for name in one.advantages}
        self._titles: dict[str, str] = {name: title_of(Advantage, name, review) for name in named}
        self._places: dict[Key, int] = {one.key: at for at, one in enumerate(sheet.start.backgrounds)}
        return [self._option(entry, sheet, review) for entry in entries]

    def describe(self, option: Option) -> Node:
        entry = option.entry
        assert isinstance(entry, Background)
        only = tr("Only for {nations}", nations=either(map(content, entry.nations))) if entry.nations else ""
        quirk = Words(Run(tr("Quirk") + "  ", strong=True), *explained(self.text_of(entry)))
        return Stack(
            description(entry, text="", facts=only),
            Stack(quirk, quiet(*explained(tr("Acting on it earns a Hero Point."))), gap=0) if entry.reminder else None,
            self.text_wanted(entry),
        )

    def preview(self, option: Option, after: AnySheet) -> Changes:
        """Its Quirk is told with its description."""
        told = changes(self.subject.sheet, after)
        return replace(told, gained=tuple(one for one in told.gained if one[0] is not Topic.QUIRKS))

    def _swap(self, at: int, entry: Background) -> None:
        hero = self.sheet.document
        without = with_value(hero, path_to(Hero, "creation", "backgrounds", at), None)
        self.subject.edit(tr("Take {name}", name=entry.title), with_background(without, entry, self.review))

    def _move_to(self, nation: Nation) -> None:
        self.subject.edit(tr("Change the Nation"), with_nation(self.sheet.document, nation, self.review))

    def controls(self, sheet: HeroSheet, option: Option) -> Node | None:
        """The ways round whatever is against it."""
        entry, budget, ways = option.entry, sheet.verdict.budget(_BUDGET), []
        assert isinstance(entry, Background)
        if option.refusal:
            nations = filter(None, (self.review.peek(Nation, name) for name in entry.nations))
            ways += [Button(tr("Be from {nation}", nation=one.title), partial(self._move_to, one)) for one in nations]
        if budget and budget.left <= 0 and not option.taken:
            for at, other in enumerate(sheet.start.backgrounds):
                ways.append(Button(tr("Instead of {name}", name=other.title), partial(self._swap, at, entry)))
        return Flow(*ways) if ways else None

    def remark(self, sheet: HeroSheet) -> Node | None:
        overlap = next((one for one in sheet.start.overlaps if one.replacement is None), None)
        if overlap is None:
            return None
        words = tr("Both Backgrounds give {advantage}, so another Advantage is free.", advantage=overlap.entry.title)
        return Beside(Grow(note(words)), Button(tr("Choose it"), partial(self.item_wanted.emit, TabKey.ADVANTAGES, "")))
