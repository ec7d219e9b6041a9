"""The second-edition Brute Squad: one number, and perhaps a trick."""

from dataclasses import replace
from math import ceil
from typing import Self

from pydantic import Field

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.document import Document, KindName
from sea_desktop.rules.base.model import MAX_NUMBER, Count
from sea_desktop.rules.base.paths import path_to
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.content.effects import Effects
from sea_desktop.rules.review.context import Context
from sea_desktop.rules.review.review import Review
from sea_desktop.rules.review.sheet import Sheet
from sea_desktop.rules.second.character.collector import collect
from sea_desktop.rules.second.character.tray import Tray
from sea_desktop.rules.second.content.entries import Ability, BruteType
from sea_desktop.rules.summary.stat_block import Line, Section, StatBlock, Track
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.rules.table.harm import WOUNDS, Harm
from sea_desktop.words import Phrase, marked, tr

SQUAD_RULE = Phrase(
    "Each Raise spent on it removes 1 Strength. "
    "When the Heroes are done, it deals Wounds equal to what is left, to one Hero."
)


class BruteSquad(Document):
    PUBLIC = (*Document.PUBLIC, "role")
    OPPOSITION = True

    kind: KindName = "brute_squad"
    edition: int = 2
    role: str = ""
    strength: Count = Field(default=5, title=marked("Strength"))
    type: str = ""
    play: Harm = Field(default_factory=Harm)
    tray: Tray = Field(default_factory=Tray)


def squad_price(strength: int) -> int:
    """In Influence."""
    return ceil(strength / 10)


def danger_cost(entry: Ability) -> str:
    return entry.particulars()


def ability_section(type: BruteType | None) -> Section:
    return Section(Topic.ABILITY, (Line(type.title, type.text, danger_cost(type), entry=type.key),) if type else ())


def squad_track(strength: int, harm: Harm) -> Track:
    return Track(tr("Strength"), strength, marked=min(strength, harm.wounds), path=WOUNDS)


def merged(squad: BruteSquad, other: BruteSquad) -> BruteSquad:
    """One Squad with the members, losses and notes of both."""
    return squad.but(
        strength=min(MAX_NUMBER, squad.strength + other.strength),
        play=squad.play.but(wounds=min(squad.strength, squad.play.wounds) + min(other.strength, other.play.wounds)),
        notes=joined(*dict.fromkeys((squad.notes, other.notes)), by="\n\n"),
        gm_notes=joined(*dict.fromkeys((squad.gm_notes, other.gm_notes)), by="\n\n"),
    )


def split(squad: BruteSquad, strength: int, id: str) -> tuple[BruteSquad, BruteSquad]:
    """The Squad less some of its standing members, and a new Squad of them."""
    return squad.but(strength=squad.strength - strength), squad.but(
        id=id, name=tr("{squad} (split)", squad=squad.title), strength=strength, play=Harm(), tray=Tray(), known_as=()
    )


@frozen
class SquadSheet(Sheet[BruteSquad]):
    type: BruteType | None
    effects: Effects

    @property
    def is_squad(self) -> bool:
        return True

    @property
    def track(self) -> Track:
        return squad_track(self.document.strength, self.document.play)

    @property
    def remaining(self) -> int:
        return self.track.boxes - self.track.marked

    @property
    def influence_cost(self) -> int:
        return squad_price(self.document.strength)

    def stat_block(self) -> StatBlock:
        squad, type = self.document, self.type
        figures = [
            (tr("Strength"), squad.strength),
            (tr("Wounds dealt"), self.remaining),
            (tr("Influence"), self.influence_cost),
        ]
        sections = [Section(Topic.STRENGTH, tracks=(self.track,), text=str(SQUAD_RULE)), ability_section(type)]
        return self.block(tr("Brute Squad"), joined(squad.role, type and type.title), figures, sections)

    def in_brief(self) -> StatBlock:
        return self.stat_block().led_by(tr("Wounds dealt"))

    def in_play(self, document: Document) -> Self:
        assert isinstance(document, BruteSquad)
        return replace(self, document=document)

    def wound_track(self) -> Track:
        return self.track

    def own_facts(self) -> dict[str, object]:
        return {"strength": self.document.strength, "remaining": self.remaining, "influence_cost": self.influence_cost}


def derive(squad: BruteSquad, context: Context) -> SquadSheet:
    review = Review(squad, context)
    if not squad.strength:
        review.error("no-strength", path_to(BruteSquad, "strength"), tr("Strength must be at least 1."))
    type = review.optional(BruteType, squad.type, path_to(BruteSquad, "type"))
    return SquadSheet(squad, review.verdict(), type, collect(type))
