"""The second-edition Brute Squad: one number, and perhaps a trick."""

from dataclasses import dataclass

from pydantic import Field

from sea_desktop.rules.common.context import Context
from sea_desktop.rules.common.document import Document
from sea_desktop.rules.common.entry import Entry
from sea_desktop.rules.common.harm import WOUNDS, Harm
from sea_desktop.rules.common.model import MAX_NUMBER, Count
from sea_desktop.rules.common.review import Review
from sea_desktop.rules.common.sheet import Sheet
from sea_desktop.rules.common.stat_block import Line, Section, StatBlock, Track
from sea_desktop.rules.common.text import count, joined
from sea_desktop.rules.second.entries import BruteType
from sea_desktop.rules.second.influence import squad_price

SQUAD_RULE = (
    "Each Raise spent on it removes 1 Strength. "
    "When the Heroes are done, it deals Wounds equal to what is left, to one Hero."
)


class BruteSquad(Document):
    PUBLIC = (*Document.PUBLIC, "role")
    OPPOSITION = True

    kind: str = "brute_squad"
    edition: int = 2
    role: str = ""
    strength: Count = Field(default=5, title="Strength")
    type: str = ""
    play: Harm = Field(default_factory=Harm)


def danger_cost(entry: Entry) -> str:
    return count(entry.total("danger_points"), "Danger Point") if entry.has("danger_points") else ""


def squad_track(strength: int, harm: Harm) -> Track:
    return Track("Strength", strength, marked=min(strength, harm.wounds), path=WOUNDS)


def merged(squad: BruteSquad, other: BruteSquad) -> BruteSquad:
    """One Squad with the members, losses and notes of both."""
    return squad.but(
        strength=min(MAX_NUMBER, squad.strength + other.strength),
        play=squad.play.but(wounds=min(squad.strength, squad.play.wounds) + min(other.strength, other.play.wounds)),
        **{
            key: joined(*dict.fromkeys((getattr(squad, key), getattr(other, key))), by="\n\n")
            for key in ("notes", "gm_notes")
        },
    )


def split(squad: BruteSquad, strength: int, id: str) -> tuple[BruteSquad, BruteSquad]:
    """The Squad less some of its standing members, and a new Squad of them."""
    return squad.but(strength=squad.strength - strength), squad.but(
        id=id, name=f"{squad.title} (split)", strength=strength, play=None
    )


@dataclass(frozen=True)
class SquadSheet(Sheet[BruteSquad]):
    type: BruteType | None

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
        figures = [("Strength", squad.strength), ("Wounds dealt", self.remaining), ("Influence", self.influence_cost)]
        ability = (Line(type.title, type.text, danger_cost(type)),) if type else ()
        sections = [Section("Strength", tracks=(self.track,), text=SQUAD_RULE), Section("Ability", ability)]
        return self.block("Brute Squad", joined(squad.role, type and type.title), figures, sections)

    def own_facts(self) -> dict[str, object]:
        return {"strength": self.document.strength, "remaining": self.remaining, "influence_cost": self.influence_cost}


def derive(squad: BruteSquad, context: Context) -> SquadSheet:
    review = Review(squad, context)
    if not squad.strength:
        review.error("no-strength", "strength", "Strength must be at least 1.")
    type = review.optional(BruteType, squad.type, "type")
    return SquadSheet(squad, review.verdict(), type)
