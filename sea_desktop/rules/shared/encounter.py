"""An encounter: a scene as it is prepared, with its stakes and its cast."""

from collections.abc import Iterable, Mapping
from typing import Literal, Self

from sea_desktop.frozen import frozen
from sea_desktop.rules import kinds
from sea_desktop.rules.base.document import Document, KindName
from sea_desktop.rules.base.model import Count, DocumentId, DocumentIds, Item, Items, Prose
from sea_desktop.rules.base.paths import path_to
from sea_desktop.rules.base.text import fold, joined
from sea_desktop.rules.review.context import Context
from sea_desktop.rules.review.review import Review
from sea_desktop.rules.review.sheet import AnySheet, Sheet
from sea_desktop.rules.summary.stat_block import Line, Section, StatBlock
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.rules.table.harm import Harm
from sea_desktop.words import Phrase, tr, tr_n

TYPES = {
    "action": Phrase("Action Sequence"),
    "dramatic": Phrase("Dramatic Sequence"),
    "ship_battle": Phrase("Ship Battle"),
}
CAST_KINDS: tuple[KindName, ...] = ("villain", "henchman", "monster", "brute_squad", "supporting_character", "ship")
StakeType = Literal["consequence", "opportunity"]
Hurts = Literal["nobody", "one_hero", "every_hero"]
_USUAL_CONSEQUENCES, _USUAL_OPPORTUNITIES = 4, 2


def stake_title(type: StakeType, edition: int) -> str:
    """The first edition has no Consequences or Opportunities, so there they go by plain words."""
    if type == "consequence":
        return tr("Hazard") if edition == 1 else tr("Consequence")
    return tr("Opening") if edition == 1 else tr("Opportunity")


def stakes_title(type: StakeType, edition: int) -> str:
    if type == "consequence":
        return tr("Hazards") if edition == 1 else tr("Consequences")
    return tr("Openings") if edition == 1 else tr("Opportunities")


class Stake(Item):
    """A Consequence or an Opportunity."""

    SHORTHAND = "text"

    text: str = ""
    cost: Count = 1  # in Raises
    time_limit: Count = 0  # it falls due once every Hero holds fewer Raises than this; 0 is none
    hidden: bool = False
    hurts: Hurts = "nobody"  # who takes a Wound for each Raise of a Consequence that is left unpaid
    tn: Count = 0  # the first edition's, in place of a cost; 0 is none

    def harm_text(self, wounds: int) -> str:
        if self.hurts == "every_hero":
            return tr_n("{n} Wound to every Hero", "{n} Wounds to every Hero", wounds)
        return tr_n("{n} Wound to one Hero", "{n} Wounds to one Hero", wounds) if self.hurts == "one_hero" else ""

    def line(self, edition: int = 2) -> Line:
        if edition == 1:
            tn = tr("TN {tn}", tn=self.tn) if self.tn else ""
            return Line("", self.text, joined(tn, tr("hidden") if self.hidden else ""), ticked=False)
        cost = tr_n("{n} Raise", "{n} Raises", self.cost)
        limit = tr("Time Limit: at {raises}", raises=self.time_limit) if self.time_limit else ""
        tag = joined(cost, self.harm_text(self.cost), limit, tr("hidden") if self.hidden else "")
        return Line("", self.text, tag, ticked=False)


class CastMember(Item):
    """One copy of a document. Its name and Wounds are its own."""

    SHORTHAND = "document"
    OFTEN_CHANGED = True

    document: DocumentId = ""
    name: str = ""
    hidden: bool = False
    play: Harm | None = None  # None leaves it as hurt as the original

    def natural_key(self) -> tuple[str, ...]:
        return self.document, fold(self.name)

    def copy_of(self, original: Document) -> Document:
        changes: dict[str, object] = {"name": self.name or original.name}
        if self.name:
            changes["alias"] = ""
        if self.play and (play := getattr(original, "play", None)):
            changes["play"] = play.but(wounds=self.play.wounds, dramatic_wounds=self.play.dramatic_wounds)
        return original.model_copy(update=changes)


class Encounter(Document):
    PUBLIC = (*Document.PUBLIC, "type", "description", "consequences", "opportunities", "cast", "heroes")

    kind: KindName = "encounter"
    type: Literal["action", "dramatic", "ship_battle"] = "action"
    description: Prose = ""
    consequences: Items[Stake] = ()
    opportunities: Items[Stake] = ()
    cast: Items[CastMember] = ()
    heroes: DocumentIds = ()  # none means the whole party

    def linked_ids(self) -> set[str]:
        return {*self.heroes, *(member.document for member in self.cast)}

    def public_part(self) -> Self:
        return self.but(
            consequences=[stake for stake in self.consequences if not stake.hidden],
            opportunities=[stake for stake in self.opportunities if not stake.hidden],
            cast=[member.but(play=None) for member in self.cast if not member.hidden],
        )

    def with_copies(self, original: Document, ids: Iterable[str]) -> Self:
        """Add a copy for each id. Several of one are numbered, unless they have been given names."""
        cast = [*self.cast, *(CastMember(id=id, document=original.id) for id in ids)]
        twins = [at for at, member in enumerate(cast) if member.document == original.id]
        taken = {member.name for member in cast}
        names = (name for n in range(1, 2 * len(cast) + 1) if (name := f"{original.title} {n}") not in taken)
        for at in twins if len(twins) > 1 else ():
            cast[at] = cast[at].but(name=cast[at].name or next(names))
        return self.but(cast=cast)


@frozen
class EncounterSheet(Sheet[Encounter]):
    cast: tuple[tuple[CastMember, AnySheet | None], ...]  # None for a document that is missing
    party: tuple[AnySheet, ...]
    originals: Mapping[str, str]  # the titles of the documents that the cast are copies of, by id

    @property
    def type_title(self) -> str:
        return str(TYPES[self.document.type]) if self.document.edition == 2 else tr("Encounter")

    def cast_sheets(self) -> list[AnySheet]:
        return [sheet for _, sheet in self.cast if sheet]

    def portraits(self) -> set[str]:
        return super().portraits().union(*(sheet.portraits() for sheet in (*self.cast_sheets(), *self.party)))

    def cast_lines(self) -> tuple[Line, ...]:
        lines = []
        for member, sheet in self.cast:
            block = sheet.stat_block() if sheet else StatBlock(member.name or tr("Missing"), tr("Not in the campaign"))
            figures = joined(*(f"{label} {value}" for label, value in block.figures), by=", ")
            lines.append(
                Line(block.name, figures or block.subtitle, joined(block.kind, tr("hidden") if member.hidden else ""))
            )
        return tuple(lines)

    def _stakes(self, topic: Topic, type: StakeType, stakes: Iterable[Stake]) -> Section:
        edition = self.document.edition
        return Section(topic, tuple(stake.line(edition) for stake in stakes), heading=stakes_title(type, edition))

    def stat_block(self) -> StatBlock:
        encounter = self.document
        sections = [
            Section(Topic.DESCRIPTION, text=encounter.description),
            self._stakes(Topic.CONSEQUENCES, "consequence", encounter.consequences),
            self._stakes(Topic.OPPORTUNITIES, "opportunity", encounter.opportunities),
            Section(Topic.CAST, self.cast_lines()),
        ]
        return self.block(self.type_title, sections=sections)

    def own_facts(self) -> dict[str, object]:
        return {"cast": [line.name for line in self.cast_lines()], "party": [hero.document.name for hero in self.party]}


def might(sheet: AnySheet) -> str:
    """The first figures of a stat block, which say how much of a threat someone is."""
    most = 5 if sheet.document.edition == 1 else 1 if sheet.is_squad else 2
    figures = sheet.stat_block().figures[:most]
    track = sheet.wound_track() if sheet.document.edition == 1 and sheet.is_squad else None
    brutes = tr_n("{n} Brute", "{n} Brutes", max(0, track.boxes * track.tiers - track.marked)) if track else ""
    return joined(brutes, *(f"{label} {value}" for label, value in figures), by=", ")


def party_of(encounter: Encounter, review: Review) -> list[Document]:
    if encounter.heroes:
        return list(filter(None, (review.linked(id, path_to(Encounter, "heroes"), "hero") for id in encounter.heroes)))
    return [hero for hero in review.context.of_kind("hero") if hero.edition == encounter.edition]


def _check_stakes(encounter: Encounter, review: Review) -> None:
    consequences, opportunities = path_to(Encounter, "consequences"), path_to(Encounter, "opportunities")
    if not (encounter.consequences or encounter.cast):
        if encounter.edition == 1:
            review.todo("no-consequence", path_to(Encounter, "cast"), tr("Give the Heroes someone to face."))
        else:
            review.todo("no-consequence", consequences, tr("Give the scene a Consequence, or someone to face."))
    spare = len(encounter.consequences) - _USUAL_CONSEQUENCES
    if encounter.edition == 2 and spare > 0:
        message = tr_n(
            "A Risk rarely has more than {n} Consequence.",
            "A Risk rarely has more than {n} Consequences.",
            _USUAL_CONSEQUENCES,
        )
        review.advice("many-consequences", consequences, message, extent=spare)
    spare = len(encounter.opportunities) - _USUAL_OPPORTUNITIES
    if encounter.edition == 2 and spare > 0:
        message = tr_n(
            "A Risk usually has up to {n} Opportunity.",
            "A Risk usually has up to {n} Opportunities.",
            _USUAL_OPPORTUNITIES,
        )
        review.advice("many-opportunities", opportunities, message, extent=spare)
    stakes = (*encounter.consequences, *encounter.opportunities)
    if encounter.type == "dramatic" and any(stake.time_limit for stake in stakes):
        message = tr("A Dramatic Sequence has no turn order for a Time Limit to follow.")
        review.advice("dramatic-time-limit", consequences, message)


def derive(encounter: Encounter, context: Context) -> EncounterSheet:
    review = Review(encounter, context)
    if not encounter.redacted:
        _check_stakes(encounter, review)
    cast = []
    originals = {}
    for member in encounter.cast:
        original = review.linked(member.document, path_to(Encounter, "cast"), *CAST_KINDS)
        cast.append((member, kinds.derive(member.copy_of(original), context) if original else None))
        originals[member.document] = original.title if original else ""
    party = tuple(kinds.derive(hero, context) for hero in party_of(encounter, review))
    return EncounterSheet(encounter, review.verdict(), tuple(cast), party, originals)
