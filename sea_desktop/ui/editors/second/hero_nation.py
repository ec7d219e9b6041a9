"""A Hero's Nation."""

from functools import partial

from sea_desktop.rules.base.paths import path_to
from sea_desktop.rules.base.text import among, joined, same
from sea_desktop.rules.content.entry import Entry
from sea_desktop.rules.review.findings import Finding
from sea_desktop.rules.second.character.titles import title_of, trait_title
from sea_desktop.rules.second.content.entries import Advantage, Background, DuelingStyle, Nation, Tradition
from sea_desktop.rules.second.hero.choices import bonus_traits, with_nation
from sea_desktop.rules.second.hero.document import Hero
from sea_desktop.rules.second.hero.sheet import HeroSheet
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Beside, Grid, Grow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.terms import explained
from sea_desktop.ui.canvas.text import Run, Words, quiet, runs_of
from sea_desktop.ui.editors.second.picker_pieces import CharacterPicker, question
from sea_desktop.ui.picking.explanation import description
from sea_desktop.ui.picking.options import Filter, Heading, Option
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.words import commas, content, either, tr

_BONUS = path_to(Hero, "creation", "nation_bonus")
_SORCEROUS = "sorcery"


class NationPage(CharacterPicker[HeroSheet]):
    SINGLE = True

    def title(self, sheet: HeroSheet) -> str:
        return tr("Choose a Nation")

    def headings(self, sheet: HeroSheet) -> list[Heading]:
        return [Heading(tr("What it is")), Heading(tr("Raises one of"), width=136, spare=True)]

    def filters(self, sheet: HeroSheet) -> list[Filter]:
        traits = [(key, rank.title) for key, rank in sheet.now.traits.items()]
        return [Filter(_SORCEROUS, tr("Has a sorcery")), Filter("trait", tr("Trait"), choices=traits)]

    def blank(self, name: str) -> Entry:
        return Nation(name=name)

    def options(self, sheet: HeroSheet) -> list[Option]:
        review, options = self.review, []
        for nation in self.entries(Nation, [sheet.nation]):
            taken = sheet.nation is not None and sheet.nation.key == nation.key
            edit = partial(with_nation, sheet.document, None if taken else nation, review)
            tradition = review.peek(Tradition, nation.sorcery)
            traits = commas(trait_title(name, review) for name in nation.trait_bonus) or tr("Any Trait")
            sorcery = title_of(Tradition, nation.sorcery, review) if nation.sorcery else ""
            options.append(
                Option(
                    nation,
                    take=None if taken else edit,
                    give_back=edit if taken else None,
                    taken=taken,
                    cells=(runs_of(self.text_of(nation)), runs_of(traits)),
                    label=sorcery,
                    ideas=joined(content(nation.adjective), *map(content, tradition.ideas if tradition else ())),
                    marks=frozenset([*bonus_traits(nation, review), *([_SORCEROUS] if nation.sorcery else [])]),
                )
            )
        return options

    def describe(self, option: Option) -> Node:
        nation, review = option.entry, self.review
        assert isinstance(nation, Nation)
        tradition, advantages = review.peek(Tradition, nation.sorcery), self.entries(Advantage)
        facts = {
            tr("Raises one of"): either(trait_title(name, review) for name in nation.trait_bonus),
            tr("Sorcery"): joined(tradition.title, content(tradition.about), by=". ") if tradition else "",
            tr("Its own Backgrounds"): commas(
                one.title for one in self.entries(Background) if among(nation.name, one.nations)
            ),
            tr("Its own Advantages"): commas(
                one.title for one in advantages if len(one.nations) == 1 and among(nation.name, one.nations)
            ),
            tr("Cheaper Advantages"): commas(
                one.title for one in advantages if among(nation.name, one.discount_nations)
            ),
            tr("Dueling Styles"): commas(
                one.title for one in self.entries(DuelingStyle) if same(nation.name, one.home_nation)
            ),
        }
        lines = (
            Stack(Words(title, strong=True), quiet(*explained(text)), gap=0) for title, text in facts.items() if text
        )
        return Stack(description(nation, facts=""), *lines, gap=8)

    def _raise(self, trait: str) -> None:
        self.subject.set(_BONUS, trait)

    def _tile(self, key: str, *, chosen: bool) -> Node:
        now = self.sheet.now
        title, rank = now.title_of(key), now.rank_of(key) - chosen
        moves = quiet(f"{rank} → ", Run(str(rank + 1), "done", strong=True)) if key in now.traits else None
        about = quiet(now.trait_entries[key].text) if key in now.traits and not self.short else None
        name = tr("+1 {trait}", trait=title)
        face = Stack(Beside(Grow(Words(name, strong=True)), moves), about, gap=1)
        press = partial(self._raise, "" if chosen else key)
        return Button(face, press, "tile", chosen, name=name, key=key, group="bonus", align=None)

    def remark(self, sheet: HeroSheet) -> Node | None:
        review, nation, stored = self.review, sheet.nation, sheet.document.creation.nation_bonus
        if sheet.document.totals is not None or not (nation or stored):
            return None
        keys = [trait.value for trait in bonus_traits(nation, review)] if nation else []
        chosen = str(review.trait_named(stored) or stored)
        if chosen and chosen not in keys:  # it stays in sight, so that it can be taken back
            keys.append(chosen)
        tiles = [self._tile(key, chosen=key == chosen) for key in keys]
        title = tr("Which Trait does {nation} raise?", nation=nation.title) if nation else tr("Raised by the Nation")
        grid = Grid(*tiles, columns=len(tiles), gap=8, least=scaled(110))
        return grid if self.short else question(title, grid)

    def _ask_for_trait(self) -> None:
        if tile := next(iter(self.form.remark.buttons.values()), None):
            tile.setFocus()

    def taken(self, option: Option) -> None:
        if not self.sheet.document.creation.nation_bonus:
            self._ask_for_trait()

    def go_to(self, finding: Finding) -> None:
        super().go_to(finding)
        if finding.within(_BONUS):
            self._ask_for_trait()
