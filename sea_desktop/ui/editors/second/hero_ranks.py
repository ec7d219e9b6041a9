"""A Hero's Traits and Skills."""

from functools import partial
from typing import Literal

from sea_desktop.frozen import slotted
from sea_desktop.rules.base.paths import Path, path_to
from sea_desktop.rules.base.text import among, in_readers_order, joined
from sea_desktop.rules.content.entry import Entry
from sea_desktop.rules.content.house_rules import Rule
from sea_desktop.rules.review.findings import Finding
from sea_desktop.rules.review.numbers import Explained
from sea_desktop.rules.review.sheet import Offer
from sea_desktop.rules.second.content import house_rules as rules
from sea_desktop.rules.second.content.entries import Skill
from sea_desktop.rules.second.hero.document import Hero
from sea_desktop.rules.second.hero.sheet import RISK_RULE, SKILL_BONUSES, HeroSheet
from sea_desktop.rules.second.hero.totals import with_rank
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.kept import Kept
from sea_desktop.ui.canvas.layout import Around, Beside, Card, Embedded, Flow, Gap, Grid, Grow, Stack
from sea_desktop.ui.canvas.node import Box, Brush, Node
from sea_desktop.ui.canvas.shapes import Square, centre_of
from sea_desktop.ui.canvas.terms import explained
from sea_desktop.ui.canvas.text import Run, Words, quiet
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.generated.canvas_page import Ui_CanvasPage
from sea_desktop.ui.picking.header import budget_badge
from sea_desktop.ui.widgets.cell_painting import paint_dot, scaled
from sea_desktop.ui.widgets.rank_dots import RankDots
from sea_desktop.ui.widgets.rows import Dots, plain_tip
from sea_desktop.words import Phrase, tr

_ORIGINS = {
    "base": Phrase("Starting rank"),
    "granted": Phrase("Granted"),
    "points": Phrase("Your points"),
    "earned": Phrase("Earned in play"),
}


@slotted
class _Dot(Square):
    origin: str
    size: int = 16

    def paint(self, brush: Brush, box: Box) -> None:
        paint_dot(brush.painter, centre_of(box), self.origin)


class _RanksPage(Page[HeroSheet]):
    RANKS: Literal["traits", "skills"]
    POINTS: Path
    CAPS: tuple[Rule, Rule]  # at creation, and ever
    PITCH: int

    def build(self) -> None:
        self.form = self.load(Ui_CanvasPage())
        self.dots: dict[str, RankDots] = {}
        self.kept = Kept()

    def ranks(self) -> dict[str, Explained]:
        if self.RANKS == "traits":
            return self.sheet.now.traits
        return dict(in_readers_order(self.sheet.now.skills.items(), lambda one: one[0], lambda one: one[1].title))

    def _set(self, key: str, wanted: int) -> None:
        sheet, rank = self.sheet, self.ranks()[key]
        changed = with_rank(sheet, self.RANKS, key, wanted)
        if changed != sheet.document:
            self.subject.edit(tr("Set {name} to {rank}", name=rank.title, rank=wanted), changed)
        elif wanted < rank.value:
            self.say(tr("None of your points are in {name}: it is {parts}.", name=rank.title, parts=rank.sum))

    def _move(self, key: str, by: int) -> None:
        keys = list(self.ranks())
        self.dots[keys[max(0, min(len(keys) - 1, keys.index(key) + by))]].setFocus()
        self._show_focus()

    def drawn_dots(self) -> dict[str, Node]:
        review = self.subject.review()
        first, most = map(review.rule, self.CAPS)
        for key, rank in self.ranks().items():
            if key not in self.dots:
                self.dots[key] = RankDots(self.form.canvas, scaled(self.PITCH))
                self.dots[key].wanted.connect(partial(self._set, key))
                self.dots[key].left_for.connect(partial(self._move, key))
            dots = self.dots[key]
            dots.show_rank(Dots(tuple(rank.dots()), max(5, most)), most if self.sheet.document.totals else first)
            dots.setAccessibleName(rank.title)
            dots.setAccessibleDescription(rank.sum)
            dots.setToolTip(plain_tip(rank.sum))
        return {key: Embedded(self.dots[key], fixed=True) for key in self.ranks()}

    def head(self, title: str, rule: str, tool: Node | None = None) -> Node:
        budget = self.sheet.verdict.budget(self.POINTS)
        line = Beside(Words(title, ink="accent", face="heading"), budget_badge(budget), Grow(), tool, gap=14)
        told = rule if budget else tr("Copy each rank as it stands on the sheet.")
        return Stack(Around(line, least_height=scaled(27)), quiet(*explained(joined(RISK_RULE, told, by=" "))), gap=4)

    def legend(self) -> Node:
        used = {"points"}.union(part.origin for rank in self.ranks().values() for part in rank.parts)
        keys = (Beside(_Dot(origin), quiet(str(title)), gap=4) for origin, title in _ORIGINS.items() if origin in used)
        return Beside(Grow(Flow(*keys, gap=14)), quiet(tr("Click a dot, or type a number, + or −.")), align="start")

    def go_to(self, finding: Finding) -> None:
        if key := among(finding.item, self.ranks()) or next(iter(self.ranks()), None):
            self.dots[key].setFocus()


class TraitsPage(_RanksPage):
    RANKS, PITCH = "traits", 30
    POINTS = path_to(Hero, "creation", "trait_points")
    CAPS = rules.STARTING_TRAIT_CAP, rules.TRAIT_CAP

    def _card(self, rank: Explained, entry: Entry, dots: Node) -> Node:
        figure = Around(Words(str(rank.value), ink="accent", face="figure", align="centre"), width=scaled(40))
        longest = max(Words(one.title, face="heading").natural_width() for one in self.ranks().values())
        name = Around(Words(rank.title, face="heading"), width=max(scaled(96), min(longest, scaled(180))))
        whence = quiet(rank.sum) if len(rank.parts) > 1 else None
        words = Stack(Words(entry.text, face="lead") if entry.text else None, whence, gap=2)
        return Grow(Card(Beside(figure, name, dots, Gap(6), Grow(words), gap=14), across=14, down=6))

    def show_sheet(self, sheet: HeroSheet) -> None:
        dots = self.drawn_dots()
        cards = (self._card(rank, sheet.now.trait_entries[key], dots[key]) for key, rank in self.ranks().items())
        head = self.head(tr("Traits"), tr("Place your points together or apart. Your Nation adds one more rank."))
        self.form.canvas.show_tree(Stack(head, *cards, self.legend(), gap=9))


class SkillsPage(_RanksPage):
    RANKS, PITCH = "skills", 22
    POINTS = path_to(Hero, "creation", "skill_points")
    CAPS = rules.STARTING_SKILL_CAP, rules.SKILL_CAP

    def _written(self, offer: Offer) -> None:
        self.go_to(Finding("", "todo", "", "", offer.entry.name))

    def _menu(self, entry: Entry) -> Node | None:
        keys = [one.key for one in self.subject.document.one_offs]
        if entry.key not in keys:
            return None
        remove = tr("Remove"), self.subject.remover(path_to(Hero, "one_offs", keys.index(entry.key)))
        menu = partial(self.form.canvas.pop_up, [*self.entry_actions(entry), remove])
        return Button("", menu, "link", icon="more", name=tr("More about {name}", name=entry.title))

    def _card(self, rank: Explained, entry: Entry, dots: Node) -> Node:
        given = joined(*(part.source for part in rank.parts if part.origin != "points"))
        name = Words(Run(rank.title, strong=True), Run(f"   {given}", "gold") if given else None, one_line=True)
        words = Stack(name, quiet(entry.text, one_line=True), gap=0)
        figure = Words(str(rank.value), ink="accent" if rank.value else "quiet", face="heading", align="centre")
        row = Beside(Around(figure, width=scaled(20)), Grow(words), self._menu(entry), dots, gap=10)
        return Card(row, across=10, down=8)

    def _kept_card(self, key: str, rank: Explained, dots: Node) -> Node:
        entry, hero = self.sheet.now.skill_entries[key], self.sheet.document
        facts = rank, entry, dots.natural_width(), hero.one_offs, hero.wordings
        return self.kept(key, partial(self._card, rank, entry, dots), *facts)

    def show_sheet(self, sheet: HeroSheet) -> None:
        dots, most = self.drawn_dots(), self.subject.review().rule(rules.STARTING_SKILL_CAP)
        cards = (self._kept_card(key, rank, dots[key]) for key, rank in self.ranks().items())
        write = Button(tr("Write your own"), partial(self.one_off, Skill(name=""), self._written), "link", icon="add")
        head = self.head(tr("Skills"), tr("A new Hero's Skills go no higher than {rank}.", rank=most), write)
        bonuses = [
            Words(Run(tr("Rank {rank}", rank=rank) + "  ", strong=True), *explained(str(bonus)))
            for rank, bonus in SKILL_BONUSES.items()
        ]
        grid = Grid(*cards, columns=2, gap=12, row_gap=5, down=True, least=scaled(300))
        self.form.canvas.show_tree(Stack(head, grid, Flow(*bonuses, gap=22), self.legend(), gap=8))
