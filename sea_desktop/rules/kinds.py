"""The registry of kinds. Modules are named here and imported on first use, to keep start-up short."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any

from sea_desktop.rules.common.context import Context, D
from sea_desktop.rules.common.document import Document
from sea_desktop.rules.common.entry import EDITIONS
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


# In the order of the campaign's list.
_TITLES = {
    "hero": ("Hero", "Heroes"),
    "villain": ("Villain", "Villains"),
    "henchman": ("Henchman", "Henchmen"),
    "monster": ("Monster", "Monsters"),
    "brute_squad": ("Brute Squad", "Brute Squads"),
    "supporting_character": ("Supporting character", "Supporting characters"),
    "ship": ("Ship", "Ships"),
    "story": ("Story", "Stories"),
    "encounter": ("Encounter", "Encounters"),
    "scene": ("Scene", "Scenes"),
    "pack": ("Pack", "Packs"),
    "campaign": ("Campaign", "Campaign"),
}
# The model and the module with its `derive`. None stands for either edition.
_MODULES: dict[tuple[str, int | None], tuple[str, str]] = {
    ("hero", 2): ("second.hero:Hero", "second.hero_derive"),
    ("villain", 2): ("second.villain:Villain", "second.villain_sheet"),
    ("monster", 2): ("second.monster:Monster", "second.monster"),
    ("brute_squad", 2): ("second.brute_squad:BruteSquad", "second.brute_squad"),
    ("ship", 2): ("second.ship:Ship", "second.ship"),
    ("story", 2): ("common.story:Story", "second.story"),
    ("scene", 2): ("second.scene:Scene", "common.scene"),
    ("hero", 1): ("first.character:Hero", "first.character_derive"),
    ("villain", 1): ("first.character:Villain", "first.character_derive"),
    ("henchman", 1): ("first.character:Henchman", "first.character_derive"),
    ("brute_squad", 1): ("first.brute_squad:BruteSquad", "first.brute_squad"),
    ("story", 1): ("common.story:Story", "common.story"),
    ("scene", 1): ("first.scene:Scene", "common.scene"),
    ("supporting_character", None): ("common.supporting:Supporting", "common.supporting"),
    ("encounter", None): ("common.encounter:Encounter", "common.encounter"),
    ("pack", None): ("common.catalog:Pack", "common.pack_sheet"),
    ("campaign", None): ("common.settings:Settings", "common.campaign_sheet"),
}
KINDS = {
    (name, edition): Kind(name, edition, *titles, modules[0], f"{modules[1]}:derive")
    for name, titles in _TITLES.items()
    for edition in EDITIONS
    if (modules := _MODULES.get((name, edition)) or _MODULES.get((name, None)))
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
