"""Ships."""

from math import ceil
from typing import Literal, Self

from pydantic import Field

from sea_desktop.frozen import frozen
from sea_desktop.rules import kinds
from sea_desktop.rules.base.document import STANDS_ALONE, Document, KindName
from sea_desktop.rules.base.model import Count, DocumentId, Item, Items, Pick, Possession, Tally
from sea_desktop.rules.base.paths import path_to
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.content.effects import Effects
from sea_desktop.rules.review.context import Context
from sea_desktop.rules.review.numbers import Budget
from sea_desktop.rules.review.review import Review
from sea_desktop.rules.review.sheet import Sheet
from sea_desktop.rules.second.character.collector import collect
from sea_desktop.rules.second.content import effects as types
from sea_desktop.rules.second.content import house_rules as rules
from sea_desktop.rules.second.content.effects import figures
from sea_desktop.rules.second.content.entries import ShipBackground, ShipOrigin
from sea_desktop.rules.second.hero.sheet import HeroSheet
from sea_desktop.rules.summary.stat_block import Line, Section, StatBlock, Track, possession_lines
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.rules.table.harm import Harm
from sea_desktop.words import Phrase, marked, tr, tr_n

CLASSES = (
    marked("Brig"), marked("Brigantine"), marked("Carrack"), marked("Fluyt"), marked("Frigate"), marked("Galleon"),
    marked("Man-of-War"), marked("Schooner"),
)  # fmt: skip
Mood = Literal["happy", "dissatisfied", "mutinous"]
MOOD_TITLES: dict[Mood, Phrase] = {
    "happy": Phrase("Happy", "a Crew"),
    "dissatisfied": Phrase("Dissatisfied", "a Crew"),
    "mutinous": Phrase("Mutinous", "a Crew"),
}
MOODS = tuple(MOOD_TITLES)
HIT_BOXES, CRITICAL_HITS, CARGO_SLOTS, BACKGROUNDS = 4, 4, 2, 1


class Hand(Item):
    """An officer or a named member of the Crew."""

    role: str = ""
    name: str = ""
    hero: DocumentId = ""  # an id; `name` is then what is shown if that Hero is not at hand


class ShipPlay(Harm):
    """Its Wounds are Hits, and its Dramatic Wounds are Critical Hits."""

    treasury: Tally = 0
    crew_lost: Count = 0
    mood: Mood = "happy"


class Ship(Document):
    PUBLIC = (
        *Document.PUBLIC, *STANDS_ALONE, "ship_class", "origin", "hostile", "already_owned", "backgrounds",
        "adventures", "crew", "cargo", "play",
    )  # fmt: skip

    kind: KindName = "ship"
    edition: int = 2
    ship_class: str = ""
    origin: str = ""
    hostile: bool = False
    already_owned: bool = False  # so that no Advantage is used up in getting it
    backgrounds: tuple[Pick, ...] = ()
    adventures: Items[Possession] = ()  # each a deed, with its benefit as the note
    crew: Items[Hand] = ()
    cargo: Items[Possession] = ()
    play: ShipPlay = Field(default_factory=ShipPlay)

    @property
    def handout(self) -> bool:
        return self.redacted and self.hostile

    def public_part(self) -> Self:
        if not self.hostile:
            return self
        public = (*Document.PUBLIC, "hostile")
        return self.model_validate({field: value for field, value in self if field in public})

    def linked_ids(self) -> set[str]:
        return {hand.hero for hand in self.crew} - {""}


@frozen
class ShipSheet(Sheet[Ship]):
    origin: ShipOrigin | None
    backgrounds: tuple[ShipBackground, ...]
    hits: Track
    crew_strength: int
    crew_squads: int
    cargo_slots: int
    wages: int
    hands: tuple[Line, ...]
    effects: Effects

    @property
    def crew_left(self) -> int:
        return max(0, self.crew_strength - self.document.play.crew_lost)

    def after_wages(self) -> Ship:
        """A Crew that goes unpaid sours."""
        play = self.document.play
        mood = play.mood if self.wages else MOODS[min(MOODS.index(play.mood) + 1, len(MOODS) - 1)]
        return self.document.but(play=play.but(treasury=play.treasury - self.wages, mood=mood))

    def _crew_text(self) -> str:
        mood, squads = self.document.play.mood, self.crew_squads
        if mood == "happy":
            return tr_n(
                "The Crew is Happy, and can split into {n} Squad.",
                "The Crew is Happy, and can split into {n} Squads.",
                squads,
            )
        if mood == "dissatisfied":
            return tr_n(
                "The Crew is Dissatisfied, and can split into {n} Squad.",
                "The Crew is Dissatisfied, and can split into {n} Squads.",
                squads,
            )
        return tr_n(
            "The Crew is Mutinous, and can split into {n} Squad.",
            "The Crew is Mutinous, and can split into {n} Squads.",
            squads,
        )

    def stat_block(self) -> StatBlock:
        ship, origin = self.document, self.origin
        lost = self.crew_strength - self.crew_left
        crew = Track(tr("Crew"), self.crew_strength, marked=lost, path=path_to(Ship, "play", "crew_lost"))
        history = (
            [Line(origin.title, origin.text, joined(tr("Origin"), figures(origin)), entry=origin.key)] if origin else []
        )
        history += [Line(one.title, one.text, figures(one), entry=one.key) for one in self.backgrounds]
        sections = [
            Section(Topic.HITS, tracks=(self.hits,)),
            Section(Topic.CREW, self.hands, tracks=(crew,), text=self._crew_text()),
            Section(Topic.SHIP_HISTORY, tuple(history)),
            Section(Topic.ADVENTURES, possession_lines(ship.adventures), brief=True),
            Section(Topic.CARGO, possession_lines(ship.cargo)),
        ]
        numbers = (
            (tr("Crew"), self.crew_left),
            (tr("Cargo"), f"{len(ship.cargo)}/{self.cargo_slots}"),
            (tr("Treasury"), ship.play.treasury),
        )
        ship_class = Phrase(ship.ship_class) if ship.ship_class in CLASSES else ship.ship_class
        return self.block(tr("Ship"), joined(ship_class, origin and origin.title), numbers, sections)

    def own_facts(self) -> dict[str, object]:
        return {"crew": self.crew_strength, "cargo_slots": self.cargo_slots, "critical_hits_at": self.hits.dramatic_at}


def derive(ship: Ship, context: Context) -> ShipSheet:
    review = Review(ship, context)
    origin = review.optional(ShipOrigin, ship.origin, path_to(Ship, "origin"))
    if origin is None:
        review.todo("no-origin", path_to(Ship, "origin"), tr("Choose the Ship's origin."))
    field = path_to(Ship, "backgrounds")
    backgrounds = tuple(review.entry(ShipBackground, pick.name, field) for pick in ship.backgrounds)
    effects = collect(origin, *backgrounds)
    heroes = {hand.hero: review.linked(hand.hero, path_to(Ship, "crew"), "hero") for hand in ship.crew if hand.hero}
    sheets = [kinds.derive(hero, context) for hero in heroes.values() if hero]
    brought = sum(sheet.effects.total(types.SHIP_BACKGROUNDS) for sheet in sheets if isinstance(sheet, HeroSheet))
    if not ship.already_owned:  # the first Hero who is Married to the Sea brings the Ship itself
        brought -= 1
    allowed = BACKGROUNDS + effects.total(types.SHIP_BACKGROUNDS) + max(0, brought)
    if not all(heroes.values()):  # what an absent Hero brings is not known
        allowed = max(allowed, len(backgrounds))
    review.budget("ship-backgrounds", field, Budget(tr("Ship Backgrounds"), len(backgrounds), allowed))
    slots = CARGO_SLOTS + effects.total(types.CARGO)
    review.budget("cargo", path_to(Ship, "cargo"), Budget(tr("Cargo slots"), len(ship.cargo), slots), unspent=None)
    tiers = max(1, CRITICAL_HITS + effects.total(types.CRITICAL_HITS))
    boxes = max(1, HIT_BOXES + effects.total(types.HIT_BOXES))
    spends_rows = bool(review.rule(rules.ROW_AFTER_DRAMATIC))
    hits = ship.play.track(tr("Hits"), boxes, tiers, (*[""] * (tiers - 1), tr("Crippled")), spends_rows=spends_rows)
    crew = max(0, review.rule(rules.CREW_STRENGTH) + effects.total(types.CREW))
    squads = review.rule(rules.CREW_SQUADS) + effects.total(types.CREW_SQUADS)
    wages = min(ship.play.treasury, ceil(ship.play.treasury * review.rule(rules.WAGES_PERCENT) / 100))
    titles = {id: hero.title for id, hero in heroes.items() if hero}
    hands = tuple(Line(hand.role, titles.get(hand.hero, hand.name)) for hand in ship.crew)
    return ShipSheet(ship, review.verdict(), origin, backgrounds, hits, crew, squads, slots, wages, hands, effects)
