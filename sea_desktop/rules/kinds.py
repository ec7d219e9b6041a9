"""The registry of kinds. Each kind's modules are imported on first use, to keep start-up short."""

from collections.abc import Callable
from dataclasses import field, replace
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.document import Document, KindName
from sea_desktop.rules.base.note_types import NOTE_TYPES
from sea_desktop.rules.review.context import Context, D
from sea_desktop.rules.review.sheet import AnySheet, Verdict
from sea_desktop.words import Phrase

if TYPE_CHECKING:
    from sea_desktop.rules.evening.sheet import SessionSheet
    from sea_desktop.rules.first.character.sheet import CharacterSheet
    from sea_desktop.rules.first.opposition.brute_squad import SquadSheet as FirstSquadSheet
    from sea_desktop.rules.generate.lore import Concept, Lore
    from sea_desktop.rules.generate.wish import Wish
    from sea_desktop.rules.second.hero.sheet import HeroSheet
    from sea_desktop.rules.second.opposition.brute_squad import SquadSheet
    from sea_desktop.rules.second.opposition.monster import MonsterSheet
    from sea_desktop.rules.second.opposition.ship import ShipSheet
    from sea_desktop.rules.second.opposition.villain_sheet import VillainSheet
    from sea_desktop.rules.shared.campaign import CampaignSheet
    from sea_desktop.rules.shared.encounter import EncounterSheet
    from sea_desktop.rules.shared.note import NoteSheet
    from sea_desktop.rules.shared.pack import PackSheet
    from sea_desktop.rules.shared.story import StorySheet
    from sea_desktop.rules.shared.supporting import SupportingSheet
    from sea_desktop.rules.table.scene import SceneSheet

S_co = TypeVar("S_co", bound=AnySheet, covariant=True)
Generator = Callable[[D, Context, "Lore", Random, "Wish"], D]

_TITLES: dict[KindName, tuple[Phrase, Phrase]] = {
    "hero": (Phrase("Hero"), Phrase("Heroes")),
    "villain": (Phrase("Villain"), Phrase("Villains")),
    "henchman": (Phrase("Henchman"), Phrase("Henchmen")),
    "monster": (Phrase("Monster"), Phrase("Monsters")),
    "brute_squad": (Phrase("Brute Squad"), Phrase("Brute Squads")),
    "supporting_character": (Phrase("Supporting character"), Phrase("Supporting characters")),
    "ship": (Phrase("Ship"), Phrase("Ships")),
    "story": (Phrase("Story"), Phrase("Stories")),
    "encounter": (Phrase("Encounter"), Phrase("Encounters")),
    "scene": (Phrase("Scene"), Phrase("Scenes")),
    "session": (Phrase("Session"), Phrase("Sessions")),
    "note": (Phrase("Note"), Phrase("Notes")),
    "pack": (Phrase("Pack"), Phrase("Packs")),
    "campaign": (Phrase("Campaign"), Phrase("Campaign")),
}


@frozen
class Rules(Generic[S_co]):
    model: type[Document]
    derive: Callable[[Any, Context], S_co]
    generator: Callable[[], Generator[Any]] | None


def _rules(
    model: type[D], derive: Callable[[D, Context], S_co], generator: Callable[[], Generator[D]] | None = None
) -> Rules[S_co]:
    """Here mypy checks that the three suit each other."""
    return Rules(model, derive, generator)


@frozen
class Kind(Generic[S_co]):
    """One kind of document in one edition. Its parameter is the type of its sheet."""

    name: KindName
    edition: int
    load: Callable[[], Rules[S_co]] = field(compare=False, repr=False)
    generated: bool = False  # it has a generator; the window asks before anything is loaded

    @cached_property
    def rules(self) -> Rules[S_co]:
        return self.load()

    @property
    def model(self) -> type[Document]:
        return self.rules.model

    @property
    def title(self) -> str:
        return str(_TITLES[self.name][0])

    @property
    def plural(self) -> str:
        return str(_TITLES[self.name][1])

    def new(self, id: str, name: str = "") -> Document:
        return self.model(kind=self.name, edition=self.edition, id=id, name=name)


AnyKind = Kind[AnySheet]


def _second_hero() -> "Rules[HeroSheet]":
    from sea_desktop.rules.second.hero.derive import derive
    from sea_desktop.rules.second.hero.document import Hero

    def generator() -> "Generator[Hero]":
        from sea_desktop.rules.second.generate.hero import finish

        return finish

    return _rules(Hero, derive, generator)


def _first_hero() -> "Rules[CharacterSheet]":
    from sea_desktop.rules.first.character.derive import derive
    from sea_desktop.rules.first.hero.document import Hero

    def generator() -> "Generator[Hero]":
        from sea_desktop.rules.first.generate.hero import finish

        return finish

    return _rules(Hero, derive, generator)


def _second_villain() -> "Rules[VillainSheet]":
    from sea_desktop.rules.second.opposition.villain import Villain
    from sea_desktop.rules.second.opposition.villain_sheet import derive

    def generator() -> "Generator[Villain]":
        from sea_desktop.rules.second.generate.opposition import finish_villain

        return finish_villain

    return _rules(Villain, derive, generator)


def _first_villain() -> "Rules[CharacterSheet]":
    from sea_desktop.rules.first.character.derive import derive
    from sea_desktop.rules.first.opposition.villain import Villain

    def generator() -> "Generator[Villain]":
        from sea_desktop.rules.first.generate.opposition import finish_foe

        return finish_foe

    return _rules(Villain, derive, generator)


def _henchman() -> "Rules[CharacterSheet]":
    from sea_desktop.rules.first.character.derive import derive
    from sea_desktop.rules.first.opposition.villain import Henchman, Villain

    def generator() -> "Generator[Villain]":
        from sea_desktop.rules.first.generate.opposition import finish_foe

        return finish_foe

    return _rules(Henchman, derive, generator)


def _monster() -> "Rules[MonsterSheet]":
    from sea_desktop.rules.second.opposition.monster import Monster, derive

    def generator() -> "Generator[Monster]":
        from sea_desktop.rules.second.generate.opposition import finish_monster

        return finish_monster

    return _rules(Monster, derive, generator)


def _second_squad() -> "Rules[SquadSheet]":
    from sea_desktop.rules.second.opposition.brute_squad import BruteSquad, derive

    def generator() -> "Generator[BruteSquad]":
        from sea_desktop.rules.second.generate.opposition import finish_squad

        return finish_squad

    return _rules(BruteSquad, derive, generator)


def _first_squad() -> "Rules[FirstSquadSheet]":
    from sea_desktop.rules.first.opposition.brute_squad import BruteSquad, derive

    def generator() -> "Generator[BruteSquad]":
        from sea_desktop.rules.first.generate.opposition import finish_squad

        return finish_squad

    return _rules(BruteSquad, derive, generator)


def _supporting() -> "Rules[SupportingSheet]":
    from sea_desktop.rules.shared.supporting import Supporting, derive

    return _rules(Supporting, derive)


def _ship() -> "Rules[ShipSheet]":
    from sea_desktop.rules.second.opposition.ship import Ship, derive

    return _rules(Ship, derive)


def _second_story() -> "Rules[StorySheet]":
    from sea_desktop.rules.second.story import derive
    from sea_desktop.rules.shared.story import Story

    return _rules(Story, derive)


def _first_story() -> "Rules[StorySheet]":
    from sea_desktop.rules.shared.story import Story, derive

    return _rules(Story, derive)


def _encounter() -> "Rules[EncounterSheet]":
    from sea_desktop.rules.shared.encounter import Encounter, derive

    return _rules(Encounter, derive)


def _second_scene() -> "Rules[SceneSheet]":
    from sea_desktop.rules.second.table.scene import Scene
    from sea_desktop.rules.table.scene import derive

    return _rules(Scene, derive)


def _first_scene() -> "Rules[SceneSheet]":
    from sea_desktop.rules.first.table.scene import Scene
    from sea_desktop.rules.table.scene import derive

    return _rules(Scene, derive)


def _session() -> "Rules[SessionSheet]":
    from sea_desktop.rules.evening.session import Session
    from sea_desktop.rules.evening.sheet import derive

    return _rules(Session, derive)


def _note() -> "Rules[NoteSheet]":
    from sea_desktop.rules.shared.note import Note, derive

    return _rules(Note, derive)


def _pack() -> "Rules[PackSheet]":
    from sea_desktop.rules.content.catalog import Pack
    from sea_desktop.rules.shared.pack import derive

    return _rules(Pack, derive)


def _campaign() -> "Rules[CampaignSheet]":
    from sea_desktop.rules.shared.campaign import derive
    from sea_desktop.rules.shared.settings import Settings

    return _rules(Settings, derive)


SECOND_HERO = Kind("hero", 2, _second_hero, generated=True)
FIRST_HERO = Kind("hero", 1, _first_hero, generated=True)
SECOND_VILLAIN = Kind("villain", 2, _second_villain, generated=True)
FIRST_VILLAIN = Kind("villain", 1, _first_villain, generated=True)
HENCHMAN = Kind("henchman", 1, _henchman, generated=True)
MONSTER = Kind("monster", 2, _monster, generated=True)
SECOND_SQUAD = Kind("brute_squad", 2, _second_squad, generated=True)
FIRST_SQUAD = Kind("brute_squad", 1, _first_squad, generated=True)
SECOND_SUPPORTING = Kind("supporting_character", 2, _supporting)
FIRST_SUPPORTING = Kind("supporting_character", 1, _supporting)
SHIP = Kind("ship", 2, _ship)
SECOND_STORY = Kind("story", 2, _second_story)
FIRST_STORY = Kind("story", 1, _first_story)
SECOND_ENCOUNTER = Kind("encounter", 2, _encounter)
FIRST_ENCOUNTER = Kind("encounter", 1, _encounter)
SECOND_SCENE = Kind("scene", 2, _second_scene)
FIRST_SCENE = Kind("scene", 1, _first_scene)
SECOND_SESSION = Kind("session", 2, _session)
FIRST_SESSION = Kind("session", 1, _session)
SECOND_NOTE = Kind("note", 2, _note)
FIRST_NOTE = Kind("note", 1, _note)
SECOND_PACK = Kind("pack", 2, _pack)
FIRST_PACK = Kind("pack", 1, _pack)
SECOND_CAMPAIGN = Kind("campaign", 2, _campaign)
FIRST_CAMPAIGN = Kind("campaign", 1, _campaign)
# In the order of the campaign's list.
_IN_ORDER: tuple[AnyKind, ...] = (
    SECOND_SESSION, FIRST_SESSION, SECOND_HERO, FIRST_HERO, SECOND_VILLAIN, FIRST_VILLAIN, HENCHMAN, MONSTER,
    SECOND_SQUAD, FIRST_SQUAD, SECOND_SUPPORTING, FIRST_SUPPORTING, SECOND_NOTE, FIRST_NOTE, SHIP, SECOND_STORY,
    FIRST_STORY, SECOND_ENCOUNTER, FIRST_ENCOUNTER, SECOND_SCENE, FIRST_SCENE, SECOND_PACK, FIRST_PACK,
    SECOND_CAMPAIGN, FIRST_CAMPAIGN,
)  # fmt: skip
KINDS: dict[tuple[KindName, int], AnyKind] = {(kind.name, kind.edition): kind for kind in _IN_ORDER}


def kind_named(name: str, edition: int) -> AnyKind | None:
    """For a name that a user or a file has given."""
    return next((kind for kind in _IN_ORDER if kind.name == name and kind.edition == edition), None)


def kind_of(document: Document) -> AnyKind:
    return KINDS[document.kind, document.edition]


def kind_title(document: Document) -> str:
    """A note goes by what it is about."""
    return str(NOTE_TYPES[vars(document)["type"]].one) if document.kind == "note" else kind_of(document).title


def derive(document: Document, context: Context) -> AnySheet:
    """Work out a document's sheet. This is pure: the same arguments give the same sheet."""
    if document.handout:
        from sea_desktop.rules.summary import handout

        return handout.derive(document, context)
    return kind_of(document).rules.derive(document, context)


def finish(
    document: D, context: Context, lore: "Lore", rng: Random, *, tier: str = "", concept: "Concept | None" = None
) -> D:
    """Fill in what is unfinished and keep every choice already made, even one that breaks a rule.

    The tier and the concept guide only what is not chosen yet. Names, Stories and Arcana that others in the campaign
    have are avoided. A kind with no generator comes back as it is.
    """
    from sea_desktop.rules.generate.chance import is_womans_name
    from sea_desktop.rules.generate.prose import in_the_readers_words
    from sea_desktop.rules.generate.wish import Wish

    load = kind_of(document).rules.generator
    if load is None or document.handout:
        return document
    generator: Generator[D] = load()
    finished = generator(document, context, lore, rng, Wish(tier.strip().lower(), concept))
    return in_the_readers_words(finished, document, woman=is_womans_name(finished.name, lore))


def derive_for(document: Document, context: Context, *, players: bool) -> AnySheet:
    """The sheet as it is printed or copied out, where a mention is only a name."""
    from sea_desktop.rules.links.reading import read_out, reading_context

    known = context.named
    if players:
        document, context = document.for_players(), context.for_players()
    read = read_out(document, known)
    sheet = derive(read, reading_context(context, known))
    return sheet if read is document else replace(sheet, stored=document)


def standing_alone(document: D, context: Context, *, accept: bool = False) -> D:
    """A copy that carries every entry and house rule it uses.

    A copy that differs from the campaign's is kept, and so stays reported, until the user accepts the change.
    """
    return carrying(document, derive(document, context).verdict, accept=accept)


def carrying(document: D, verdict: Verdict, *, accept: bool = False) -> D:
    """`standing_alone`, for a caller that has the verdict already."""
    # Each sort keeps its order, so that Maneuvers are listed the same way with no pack.
    carried = tuple(sorted(verdict.entries if accept else verdict.copies, key=lambda entry: entry.sort))
    rules = document.carried_rules if document.carried and not accept else dict(verdict.house_rules)
    if (carried, rules) == (document.carried, document.carried_rules):
        return document
    return document.model_copy(update={"carried": carried, "carried_rules": rules})
