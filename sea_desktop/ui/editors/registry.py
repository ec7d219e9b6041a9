"""The tabs of each kind's editor. An editor's module is imported on first use."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from sea_desktop.rules import kinds
from sea_desktop.rules.base.document import Document
from sea_desktop.rules.review.sheet import AnySheet
from sea_desktop.ui.editors.tab import NOTES, Tab

if TYPE_CHECKING:
    from sea_desktop.rules.evening.sheet import SessionSheet
    from sea_desktop.rules.first.character.sheet import CharacterSheet
    from sea_desktop.rules.first.opposition.brute_squad import SquadSheet as FirstSquadSheet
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

S = TypeVar("S", bound=AnySheet)
Tabs = Sequence[Tab[S]]


def _pair(kind: kinds.Kind[S], load: Callable[[], Tabs[S]]) -> tuple[kinds.AnyKind, Callable[[], Tabs[Any]]]:
    """Here mypy checks that every page shows the kind's sheet."""
    return kind, load


def _second_hero() -> "Tabs[HeroSheet]":
    from sea_desktop.ui.editors.second.hero import TABS

    return TABS


def _second_villain() -> "Tabs[VillainSheet]":
    from sea_desktop.ui.editors.second.villain import TABS

    return TABS


def _monster() -> "Tabs[MonsterSheet]":
    from sea_desktop.ui.editors.second.monster import TABS

    return TABS


def _second_squad() -> "Tabs[SquadSheet]":
    from sea_desktop.ui.editors.second.brute_squad import TABS

    return TABS


def _ship() -> "Tabs[ShipSheet]":
    from sea_desktop.ui.editors.second.ship import TABS

    return TABS


def _first_hero() -> "Tabs[CharacterSheet]":
    from sea_desktop.ui.editors.first.hero import TABS

    return TABS


def _first_villain() -> "Tabs[CharacterSheet]":
    from sea_desktop.ui.editors.first.foe import TABS

    return TABS


def _first_squad() -> "Tabs[FirstSquadSheet]":
    from sea_desktop.ui.editors.first.brute_squad import TABS

    return TABS


def _second_scene() -> "Tabs[SceneSheet]":
    from sea_desktop.ui.scene.second.page import TABS

    return TABS


def _first_scene() -> "Tabs[SceneSheet]":
    from sea_desktop.ui.scene.first.page import TABS

    return TABS


def _supporting() -> "Tabs[SupportingSheet]":
    from sea_desktop.ui.editors.common.supporting import TABS

    return TABS


def _second_story() -> "Tabs[StorySheet]":
    from sea_desktop.ui.editors.second.story import TABS

    return TABS


def _first_story() -> "Tabs[StorySheet]":
    from sea_desktop.ui.editors.common.story import TABS

    return TABS


def _second_encounter() -> "Tabs[EncounterSheet]":
    from sea_desktop.ui.editors.common.encounter import SECOND_TABS

    return SECOND_TABS


def _first_encounter() -> "Tabs[EncounterSheet]":
    from sea_desktop.ui.editors.common.encounter import FIRST_TABS

    return FIRST_TABS


def _session() -> "Tabs[SessionSheet]":
    from sea_desktop.ui.evening.page import TABS

    return TABS


def _note() -> "Tabs[NoteSheet]":
    from sea_desktop.ui.editors.common.note import TABS

    return TABS


def _pack() -> "Tabs[PackSheet]":
    from sea_desktop.ui.editors.common.pack import TABS

    return TABS


def _campaign() -> "Tabs[CampaignSheet]":
    from sea_desktop.ui.editors.common.campaign import TABS

    return TABS


EDITORS = dict(
    [
        _pair(kinds.SECOND_HERO, _second_hero),
        _pair(kinds.SECOND_VILLAIN, _second_villain),
        _pair(kinds.MONSTER, _monster),
        _pair(kinds.SECOND_SQUAD, _second_squad),
        _pair(kinds.SHIP, _ship),
        _pair(kinds.FIRST_HERO, _first_hero),
        _pair(kinds.FIRST_VILLAIN, _first_villain),
        _pair(kinds.HENCHMAN, _first_villain),
        _pair(kinds.FIRST_SQUAD, _first_squad),
        _pair(kinds.SECOND_SCENE, _second_scene),
        _pair(kinds.FIRST_SCENE, _first_scene),
        _pair(kinds.SECOND_SUPPORTING, _supporting),
        _pair(kinds.FIRST_SUPPORTING, _supporting),
        _pair(kinds.SECOND_STORY, _second_story),
        _pair(kinds.FIRST_STORY, _first_story),
        _pair(kinds.SECOND_ENCOUNTER, _second_encounter),
        _pair(kinds.FIRST_ENCOUNTER, _first_encounter),
        _pair(kinds.SECOND_SESSION, _session),
        _pair(kinds.FIRST_SESSION, _session),
        _pair(kinds.SECOND_NOTE, _note),
        _pair(kinds.FIRST_NOTE, _note),
        _pair(kinds.SECOND_PACK, _pack),
        _pair(kinds.FIRST_PACK, _pack),
        _pair(kinds.SECOND_CAMPAIGN, _campaign),
        _pair(kinds.FIRST_CAMPAIGN, _campaign),
    ]
)


def tabs_for(document: Document) -> Tabs[AnySheet]:
    load = EDITORS.get(kinds.kind_of(document))
    return (NOTES,) if load is None or document.handout else load()
