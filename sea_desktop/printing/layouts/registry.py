"""Which layout prints which kind. A layout's module is imported on first use."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from sea_desktop.printing.layouts.setting import Setting
from sea_desktop.printing.strips import Band
from sea_desktop.rules import kinds
from sea_desktop.rules.base.document import Document
from sea_desktop.rules.review.sheet import AnySheet

if TYPE_CHECKING:
    from sea_desktop.rules.evening.sheet import SessionSheet
    from sea_desktop.rules.first.character.sheet import CharacterSheet
    from sea_desktop.rules.second.hero.sheet import HeroSheet
    from sea_desktop.rules.second.opposition.monster import MonsterSheet
    from sea_desktop.rules.second.opposition.ship import ShipSheet
    from sea_desktop.rules.second.opposition.villain_sheet import VillainSheet
    from sea_desktop.rules.shared.encounter import EncounterSheet

S = TypeVar("S", bound=AnySheet)
Layout = Callable[[S, Setting], Sequence[Band]]


def _pair(kind: kinds.Kind[S], load: Callable[[], Layout[S]]) -> tuple[kinds.AnyKind, Callable[[], Layout[Any]]]:
    """Here mypy checks that the layout takes the kind's sheet."""
    return kind, load


def _second_hero() -> "Layout[HeroSheet]":
    from sea_desktop.printing.layouts.second_hero import layout

    return layout


def _second_villain() -> "Layout[VillainSheet]":
    from sea_desktop.printing.layouts.second_villain import layout

    return layout


def _monster() -> "Layout[MonsterSheet]":
    from sea_desktop.printing.layouts.second_monster import layout

    return layout


def _ship() -> "Layout[ShipSheet]":
    from sea_desktop.printing.layouts.second_ship import layout

    return layout


def _first_hero() -> "Layout[CharacterSheet]":
    from sea_desktop.printing.layouts.first_hero import layout

    return layout


def _first_villain() -> "Layout[CharacterSheet]":
    from sea_desktop.printing.layouts.first_villain import layout

    return layout


def _second_encounter() -> "Layout[EncounterSheet]":
    from sea_desktop.printing.layouts.encounter import layout

    return layout


def _first_encounter() -> "Layout[EncounterSheet]":
    from sea_desktop.printing.layouts.encounter import first_layout

    return first_layout


def _session() -> "Layout[SessionSheet]":
    from sea_desktop.printing.layouts.session import layout

    return layout


LAYOUTS = dict(
    [
        _pair(kinds.SECOND_HERO, _second_hero),
        _pair(kinds.SECOND_VILLAIN, _second_villain),
        _pair(kinds.MONSTER, _monster),
        _pair(kinds.SHIP, _ship),
        _pair(kinds.FIRST_HERO, _first_hero),
        _pair(kinds.FIRST_VILLAIN, _first_villain),
        _pair(kinds.HENCHMAN, _first_villain),
        _pair(kinds.SECOND_ENCOUNTER, _second_encounter),
        _pair(kinds.FIRST_ENCOUNTER, _first_encounter),
        _pair(kinds.SECOND_SESSION, _session),
        _pair(kinds.FIRST_SESSION, _session),
    ]
)


def zooms_for(document: Document) -> Sequence[float]:
    """Largest first. A row of Traits allows no more than an eighth."""
    if document.kind == "hero":
        return 1.12, 1.04, 1.0, 0.94
    if document.kind in ("villain", "henchman") and document.edition == 1:
        return 1.12, 1.05, 1.0, 0.92
    return (1.45, 1.2, 1.0) if document.kind == "note" or document.redacted else (1.2, 1.12, 1.05, 1.0, 0.92)


def layout_for(document: Document) -> Layout[AnySheet]:
    if document.kind == "reference":
        from sea_desktop.printing.layouts import reference

        return reference.layout
    # The players' copy of the opposition is derived as a handout, which has none of its kind's statistics.
    if not document.handout and (load := LAYOUTS.get(kinds.kind_of(document))):
        return load()
    from sea_desktop.printing.layouts import general

    return general.layout
