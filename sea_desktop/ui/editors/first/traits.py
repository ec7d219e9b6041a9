"""First-edition Traits: what each is, what it does for this character, and what its next rank costs."""

from functools import partial

from PySide6.QtCore import QPointF

from sea_desktop.frozen import slotted
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.content.traits import TRAITS, Trait
from sea_desktop.rules.first.character.changes import with_trait
from sea_desktop.rules.first.character.offers import highest_trait
from sea_desktop.rules.first.character.sheet import CharacterSheet
from sea_desktop.rules.first.content import house_rules as rules
from sea_desktop.rules.review.numbers import Explained
from sea_desktop.rules.review.review import Review
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Around, Beside, Card, Grow, Stack
from sea_desktop.ui.canvas.node import Box, Brush, Node
from sea_desktop.ui.canvas.shapes import Square, centre_of
from sea_desktop.ui.canvas.terms import explained
from sea_desktop.ui.canvas.text import Face, Words, quiet
from sea_desktop.ui.editors.first.hero_points import hero_points, points_left
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.generated.canvas_page import Ui_CanvasPage
from sea_desktop.ui.widgets.cell_painting import MOST_DOTS, paint_dot, scaled
from sea_desktop.words import tr, tr_n

_ENLARGED = 1.45


@slotted
class _Dot(Square):
    origin: str  # empty for a rank that the character lacks
    within_reach: bool
    size: int = 27

    def paint(self, brush: Brush, box: Box) -> None:
        painter = brush.painter
        painter.save()
        painter.setOpacity(1 if self.origin or self.within_reach else 0.3)
        painter.translate(centre_of(box))
        painter.scale(_ENLARGED, _ENLARGED)
        paint_dot(painter, QPointF(0, 0), self.origin)
        painter.restore()


def _in_play(sheet: CharacterSheet, trait: Trait) -> str:
    """The numbers that follow from it."""
    if trait is Trait.BRAWN:
        return tr("Wound Check {roll}", roll=sheet.wound_check)
    if trait is Trait.FINESSE and sheet.weapons:
        best = max(sheet.weapons, key=lambda armed: armed.attack.rolled.value)
        return tr("{weapon}: attack {roll}", weapon=best.name, roll=best.attack)
    if trait is Trait.RESOLVE:
        return sheet.wound_limits
    if trait is Trait.WITS and sheet.defences:
        guard = max(sheet.defences, key=lambda defence: defence.passive)
        return tr("Active Defence {roll} with {knack}", roll=guard.active, knack=guard.knack.title)
    return tr("Initiative {roll}", roll=sheet.initiative) if trait is Trait.PANACHE else ""


def _set(page: Page[CharacterSheet], trait: Explained, rank: int) -> None:
    text = tr("Set {name} to {rank}", name=trait.title, rank=rank)
    page.subject.edit(text, with_trait(page.sheet, trait.key, rank))


def _dots(page: Page[CharacterSheet], trait: Explained, review: Review) -> Node:
    origins, reach = trait.dots(), highest_trait(page.sheet, trait.key, review)
    count = min(MOST_DOTS, max(trait.value, page.sheet.now.trait_cap(trait.key, review)))
    return Beside(
        *(
            Button(
                _Dot("".join(origins[rank - 1 : rank]), rank <= reach),
                partial(_set, page, trait, rank - (rank == trait.value)),  # the last dot clears itself
                "bare",
                checked=rank == trait.value,
                name=f"{trait.title} {rank}",
                tip=trait.sum if rank <= trait.value else "",
                group=trait.key,
            )
            for rank in range(1, count + 1)
        ),
        gap=0,
    )


def _next_rank(page: Page[CharacterSheet], trait: Explained, review: Review) -> Node | None:
    budget, price = page.sheet.budget, review.rule(rules.TRAIT)
    if budget is None:
        return None
    if trait.value >= highest_trait(page.sheet, trait.key, review):
        offer: Node = quiet(tr("As high as a new Hero can go"), align="centre")
    else:
        words = tr("Rank {rank} for {points}", rank=trait.value + 1, points=hero_points(price))
        offer = Button(
            words,
            partial(_set, page, trait, trait.value + 1),
            "plain" if price <= budget.left else "spent",
            name=tr("{label}: {value}", label=trait.title, value=words),
            key=("next", trait.key),
        )
    return Around(offer, width=scaled(196))


def trait_cards(page: Page[CharacterSheet], *, brief: bool = False) -> Node:
    """Those that are `brief` leave it to a Game Master to know what a Trait is."""
    sheet, review, cards = page.sheet, page.subject.review(), []
    face: Face = "label" if brief else "heading"
    longest = max(Words(sheet.now.traits[key].title, face=face).natural_width() for key in TRAITS)
    width = max(scaled(86 if brief else 128), min(scaled(180), longest))
    for key in TRAITS:
        trait = sheet.now.traits[key]
        gifts = (
            tr("+{ranks} from {source}", ranks=one.amount, source=one.source)
            for one in trait.parts
            if one.origin in ("granted", "earned")
        )
        name = Stack(Words(trait.title, ink="accent", face=face), *map(quiet, gifts), gap=0)
        about = Stack(
            None if brief else Words(*explained(review.trait(key).text)),
            quiet(*explained(_in_play(sheet, key))),
            gap=1,
        )
        rank = Beside(Around(name, width=width), _dots(page, trait, review))
        row = Beside(
            rank, Grow(about), _next_rank(page, trait, review), gap=18, stacks_below=scaled(420 if brief else 620)
        )
        cards.append(Card(Around(row, least_height=0 if brief else scaled(48)), down=5 if brief else 10))
    return Stack(*cards, gap=5 if brief else 8)


class TraitsPage(Page[CharacterSheet]):
    def build(self) -> None:
        self.form = self.load(Ui_CanvasPage())

    def masthead_tool(self) -> Node | None:
        return points_left(self)

    def show_sheet(self, sheet: CharacterSheet) -> None:
        rule = tr("Click a dot for each rank that your sheet has.")
        if sheet.budget:
            cap = self.subject.review().rule(rules.STARTING_TRAIT_CAP)
            rule = tr("Each starts at 1, and can be bought up to {cap}. Your Nation's rank comes on top.", cap=cap)
        dice = tr_n(
            "Your lowest Trait gives you {n} Drama Die.",
            "Your lowest Trait gives you {n} Drama Dice.",
            sheet.starting_drama_dice,
        )
        kept = tr("Every roll keeps as many dice as its Trait.")
        self.form.canvas.show_tree(
            Stack(
                Beside(Words(tr("Traits"), ink="accent", face="heading"), Grow(quiet(rule)), gap=14),
                trait_cards(self),
                quiet(*explained(joined(kept, dice, by=" "))),
                gap=10,
            )
        )
