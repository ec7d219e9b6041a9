"""A scene as it is being run: each copy's state, and a log. A Hero's Wounds live only on the Hero."""

import datetime
from typing import Annotated, ClassVar, Literal, Self

from pydantic import field_validator

from sea_desktop.frozen import frozen
from sea_desktop.rules import kinds
from sea_desktop.rules.base.document import Document, KindName
from sea_desktop.rules.base.model import Count, DocumentId, DocumentIds, Items, LinksTo, Model, Names, Tally
from sea_desktop.rules.base.paths import path_to
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.review.context import Context
from sea_desktop.rules.review.review import Review
from sea_desktop.rules.review.sheet import AnySheet, Sheet
from sea_desktop.rules.shared.encounter import CAST_KINDS, CastMember, EncounterSheet, Stake
from sea_desktop.rules.shared.encounter import StakeType as StakeType
from sea_desktop.rules.summary.stat_block import Line, Section, StatBlock, Track
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.rules.table.announcements import Notice
from sea_desktop.rules.table.chronicle import Amendable, Chapter, RoundMark, chapters
from sea_desktop.rules.table.gm_pool import kept_pool
from sea_desktop.rules.table.harm import Harm
from sea_desktop.words import tr, tr_as

CombatantId = Annotated[str, LinksTo("combatants")]


class Record(Model):
    """How a combatant stood when the scene ended, whatever has become of them since."""

    INDIVISIBLE = True

    name: str = ""
    kind: KindName = "hero"
    status: str = ""
    out: bool = False
    boxes: Tally = 0  # in each tier of their track; 0 if they had none
    tiers: Count = 1
    dramatic: bool = False
    wounds: Tally = 0
    dramatic_wounds: Count = 0
    points: Count | None = None  # a Hero's Hero Points or Drama Dice

    @property
    def only_dramatic(self) -> bool:
        """A first-edition character's boxes are all Dramatic Wounds."""
        return not self.dramatic and self.kind in ("hero", "villain", "henchman")

    @property
    def track(self) -> Track | None:
        if not self.boxes:
            return None
        if self.only_dramatic:
            return Track(tr("Dramatic Wounds"), self.boxes, self.tiers, marked=self.dramatic_wounds)
        name = tr("Wounds") if self.dramatic else tr("Strength")
        return Track(name, self.boxes, self.tiers, self.dramatic, self.wounds, self.dramatic_wounds)


class Combatant(CastMember):
    """One who is `hidden` waits outside the scene until they are brought in."""

    PUBLIC: ClassVar[Names] = ("id", "document", "name", "hero")

    hero: bool = False
    target: CombatantId = ""  # whom they last went for, or have been told to
    record: Record | None = None


class OpenStake(Stake):
    type: StakeType = "consequence"
    paid: Count = 0
    due: bool = False  # a Consequence has happened, or an Opportunity has gone
    victim: CombatantId = ""  # of a Consequence that hurts one Hero

    @property
    def unpaid(self) -> int:
        return max(0, self.cost - self.paid)

    @property
    def pending(self) -> bool:
        return not self.due and self.paid < self.cost


class Scene(Document):
    PUBLIC = (*Document.PUBLIC, "type", "round", "gm_points", "combatants", "stakes", "ended", "improvised")
    OPPOSITION = True
    OFTEN_CHANGED = True
    COMBATANT: ClassVar[type[Combatant]] = Combatant
    GM_POINTS_PER_HERO: ClassVar[int] = 0  # at the start

    kind: KindName = "scene"
    type: Literal["action", "dramatic", "ship_battle"] = "action"
    date: datetime.date | None = None  # on which it began
    encounter: DocumentId = ""  # that it is a run of
    session: DocumentId = ""  # that it is filed under
    number: Count = 0  # its place among that Session's scenes
    round: Count = 1
    gm_points: Count = 0  # the Danger Pool, or the GM's Drama Dice
    combatants: Items[Combatant] = ()
    stakes: Items[OpenStake] = ()
    log: Names = ()  # words only; it is never replayed
    round_marks: tuple[RoundMark, ...] = ()
    amendable: Amendable | None = None
    notices: tuple[Notice, ...] = ()
    departed: DocumentIds = ()  # the ids of the Heroes who left early, whose Wounds also clear at the end
    ended: bool = False
    improvised: tuple[Document, ...] = ()  # the opponents who were made up on the spot, and are in no other file

    @field_validator("improvised", mode="before")
    @classmethod
    def _type_opponents(cls, opponents: object) -> object:
        return [_typed_opponent(one) for one in opponents] if isinstance(opponents, list | tuple) else opponents

    def public_part(self) -> Self:
        seen = [one for one in self.combatants if not one.hidden]
        here = {one.document for one in seen}
        return self.but(
            combatants=[self.COMBATANT.model_validate({key: dict(one)[key] for key in one.PUBLIC}) for one in seen],
            stakes=[stake.but(victim="") for stake in self.stakes if not stake.hidden],
            improvised=[one.for_players() for one in self.improvised if one.id in here],
        )

    def own(self, document_id: str) -> Document | None:
        return next((one for one in self.improvised if one.id == document_id), None)

    def linked_ids(self) -> set[str]:
        return set() if self.ended else {one.document for one in self.combatants if not self.own(one.document)}

    def chapters(self) -> list[Chapter]:
        """The log by Round, oldest first."""
        if self.type == "dramatic" and self.edition == 2:
            return [Chapter(self.round, self.log, dramatic=True)]
        return chapters(self.log, self.round_marks, self.round)


def _typed_opponent(data: object) -> Document:
    head = Document.model_validate(data)
    kind = kinds.kind_named(head.kind, head.edition)
    if kind is None or kind.name not in CAST_KINDS:
        raise ValueError(tr("Only an opponent can be improvised."))
    return kind.model.model_validate(data)


def _opened(stake: Stake, type: StakeType) -> OpenStake:
    opened = OpenStake(type=type, text=stake.text, cost=stake.cost, time_limit=stake.time_limit, hidden=stake.hidden)
    return opened.but(tn=stake.tn, hurts=stake.hurts if type == "consequence" else "nobody")


def _entering(member: CastMember, scene: Scene) -> Combatant:
    harm = Harm(wounds=member.play.wounds, dramatic_wounds=member.play.dramatic_wounds) if member.play else None
    return scene.COMBATANT(document=member.document, name=member.name, hidden=member.hidden, play=harm)


def begin(
    encounter: EncounterSheet, id: str, context: Context | None = None, today: datetime.date | None = None
) -> Scene:
    """The scene that running an encounter creates. The context gives it the pool that the last scene left."""
    template = encounter.document
    scene = kinds.KINDS["scene", template.edition].new(id, template.name)
    assert isinstance(scene, Scene)
    heroes = [scene.COMBATANT(document=hero.document.id, hero=True) for hero in encounter.party]
    cast = [_entering(member, scene) for member, sheet in encounter.cast if sheet]
    consequences = [_opened(stake, "consequence") for stake in template.consequences]
    opportunities = [_opened(stake, "opportunity") for stake in template.opportunities]
    pool = kept_pool(context, template.edition) if context else None
    return scene.but(
        date=today,
        encounter=template.id,
        type=template.type,
        tags=template.tags,
        notes=template.description,
        gm_notes=template.gm_notes,
        gm_points=scene.GM_POINTS_PER_HERO * len(heroes) if pool is None else pool,
        combatants=[*heroes, *cast],
        stakes=[*consequences, *opportunities],
        log=[tr("The scene begins.")],
    )


def _recorded(record: Record) -> Line:
    return Line(record.name, joined(record.track, record.status))


def _presence(sheet: AnySheet) -> Line:
    track = sheet.wound_track()
    return Line(sheet.document.title, joined(track, " ".join(track.in_force)) if track else "")


@frozen
class SceneSheet(Sheet[Scene]):
    sheets: dict[str, AnySheet]  # by combatant; one whose document is missing has none

    def records(self) -> dict[str, Record]:
        """An ended scene's rows, by combatant. One that kept no record gives only names, and never today's Wounds."""
        found = {}
        for one in self.document.combatants:
            if one.record:
                found[one.id] = one.record
            elif (sheet := self.sheets.get(one.id)) and not one.hidden:
                found[one.id] = Record(name=sheet.document.title, kind=sheet.document.kind)
        return found

    def stat_block(self) -> StatBlock:
        scene = self.document
        present = map(_recorded, self.records().values()) if scene.ended else map(_presence, self.sheets.values())
        story = "\n\n".join("\n".join((one.title, *one.lines)) for one in scene.chapters() if one.lines)
        sections = [Section(Topic.PRESENT, tuple(present)), Section(Topic.LOG, text=story, on_card=False)]
        state = tr_as("of a scene", "Ended") if scene.ended else tr_as("of a scene", "Running")
        return self.block(tr("Scene"), joined(state, scene.date), [(tr("Round"), scene.round)], sections)

    def own_facts(self) -> dict[str, object]:
        return {"round": self.document.round, "ended": self.document.ended}


def derive(scene: Scene, context: Context) -> SceneSheet:
    review, sheets = Review(scene, context), {}
    for one in scene.combatants:
        own = scene.own(one.document)
        if scene.ended and not own and context.document(one.document) is None:  # which no longer matters
            continue
        allowed = ("hero",) if one.hero else CAST_KINDS
        original = own or review.linked(one.document, path_to(Scene, "combatants"), *allowed)
        if original and original.edition == scene.edition:
            copy = one.copy_of(original)
            sheets[one.id] = context.remembered(copy) if context.remembered else kinds.derive(copy, context)
    return SceneSheet(scene, review.verdict(), sheets)
