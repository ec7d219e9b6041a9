"""The registry of kinds. Modules are named here and imported on first use, to keep start-up short."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any

from sea_desktop.rules.common.context import Context, D
from sea_desktop.rules.common.document import Document
from sea_desktop.rules.common.sheet import AnySheet, Verdict


@cache
def load(target: str) -> Any:
    """The object that `package.module:name` names, under `sea_desktop`."""
    module, name = target.split(":")
    return getattr(import_module(f"sea_desktop.{module}"), name)


@dataclass(frozen=True)
class Kind:
    name: str
    edition: int
    title: str
    plural: str
    model_name: str
    derive_name: str

    @property
    def model(self) -> type[Document]:
        model: type[Document] = load(f"rules.{self.model_name}")
        return model

    def new(self, id: str, name: str = "", **fields: object) -> Document:
        return self.model.model_validate({"kind": self.name, "edition": self.edition, "id": id, "name": name, **fields})


KINDS = {
    (kind.name, kind.edition): kind
    for kind in (
        Kind("hero", 2, "Hero", "Heroes", "second.hero:Hero", "second.hero_derive:derive"),
        Kind("villain", 2, "Villain", "Villains", "second.villain:Villain", "second.villain_sheet:derive"),
        Kind("henchman", 1, "Henchman", "Henchmen", "first.character:Henchman", "first.character_derive:derive"),
        Kind("monster", 2, "Monster", "Monsters", "second.monster:Monster", "second.monster:derive"),
        Kind(
            "brute_squad",
            2,
            "Brute Squad",
            "Brute Squads",
            "second.brute_squad:BruteSquad",
            "second.brute_squad:derive",
        ),
        Kind(
            "supporting_character",
            2,
            "Supporting character",
            "Supporting characters",
            "common.supporting:Supporting",
            "common.supporting:derive",
        ),
        Kind("ship", 2, "Ship", "Ships", "second.ship:Ship", "second.ship:derive"),
        Kind("story", 2, "Story", "Stories", "common.story:Story", "second.story:derive"),
        Kind("encounter", 2, "Encounter", "Encounters", "common.encounter:Encounter", "common.encounter:derive"),
        Kind("hero", 1, "Hero", "Heroes", "first.character:Hero", "first.character_derive:derive"),
        Kind("villain", 1, "Villain", "Villains", "first.character:Villain", "first.character_derive:derive"),
        Kind(
            "brute_squad", 1, "Brute Squad", "Brute Squads", "first.brute_squad:BruteSquad", "first.brute_squad:derive"
        ),
        Kind(
            "supporting_character",
            1,
            "Supporting character",
            "Supporting characters",
            "common.supporting:Supporting",
            "common.supporting:derive",
        ),
        Kind("story", 1, "Story", "Stories", "common.story:Story", "common.story:derive"),
        Kind("encounter", 1, "Encounter", "Encounters", "common.encounter:Encounter", "common.encounter:derive"),
        Kind("scene", 2, "Scene", "Scenes", "second.scene:Scene", "common.scene:derive"),
        Kind("scene", 1, "Scene", "Scenes", "first.scene:Scene", "common.scene:derive"),
        Kind("pack", 1, "Pack", "Packs", "common.catalog:Pack", "common.pack_sheet:derive"),
        Kind("campaign", 1, "Campaign", "Campaign", "common.settings:Settings", "common.campaign_sheet:derive"),
        Kind("pack", 2, "Pack", "Packs", "common.catalog:Pack", "common.pack_sheet:derive"),
        Kind("campaign", 2, "Campaign", "Campaign", "common.settings:Settings", "common.campaign_sheet:derive"),
    )
}


def kind_of(document: Document) -> Kind:
    return KINDS[document.kind, document.edition]


def derive(document: Document, context: Context) -> AnySheet:
    """Work out a document's sheet. This is pure: the same arguments give the same sheet."""
    name = "common.handout:derive" if document.handout else kind_of(document).derive_name
    function: Callable[[Document, Context], AnySheet] = load(f"rules.{name}")
    return function(document, context)


def derive_for(document: Document, context: Context, *, players: bool) -> AnySheet:
    return derive(document.for_players(), context.for_players()) if players else derive(document, context)


def standing_alone(document: D, context: Context, *, accept: bool = False) -> D:
    """A copy that carries every entry and house rule it uses.

    A copy that differs from the campaign's is kept, and so stays reported, until the user accepts the change.
    """
    return carrying(document, derive(document, context).verdict, accept=accept)


def carrying(document: D, verdict: Verdict, *, accept: bool = False) -> D:
    """`standing_alone`, for a caller that has the verdict already."""
    old = {} if accept else {entry.key: entry for entry in document.carried}
    # Each sort keeps its order, so that Maneuvers are listed the same way with no pack.
    carried = tuple(sorted((old.get(entry.key, entry) for entry in verdict.entries), key=lambda entry: entry.sort))
    rules = document.carried_rules if old else dict(verdict.house_rules)
    if (carried, rules) == (document.carried, document.carried_rules):
        return document
    return document.model_copy(update={"carried": carried, "carried_rules": rules})
