"""Opponents who are made up on the spot. They live inside the scene, unless one is kept."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from sea_desktop.rules import kinds
from sea_desktop.rules.base.document import Document, KindName
from sea_desktop.rules.base.text import among
from sea_desktop.rules.evening.running import filed, with_those_present
from sea_desktop.rules.generate.chance import new_id
from sea_desktop.rules.generate.concepts import with_company
from sea_desktop.rules.generate.lore import Concept, Lore
from sea_desktop.rules.generate.prose import wordings
from sea_desktop.rules.review.context import Context
from sea_desktop.rules.shared import encounter
from sea_desktop.rules.table.scene import Combatant, Scene, begin
from sea_desktop.rules.table.stage import Stage
from sea_desktop.rules.table.typed import Typed
from sea_desktop.words import Phrase, content, tr

S = TypeVar("S", bound=Stage[Any])


@dataclass(frozen=True)
class Sketch:
    """As much of an opponent as was typed. The generator fills in the rest."""

    document: Document
    about: str  # for the preview
    tier: str = ""
    concept: Concept | None = None

    def filled(self, document: Document, context: Context, lore: Lore, rng: Random) -> Document:
        return kinds.finish(document, context, lore, rng, tier=self.tier, concept=self.concept)

    def finished(self, context: Context, lore: Lore, rng: Random) -> Document:
        return self.filled(self.document, context, lore, rng)


class Dialect(Generic[S]):
    """The part of the command line that differs between the editions."""

    KINDS: ClassVar[Mapping[KindName, Phrase]]  # those that can be improvised, with the word for each

    def sketch(self, kind: KindName, typed: Typed, context: Context, lore: Lore) -> Sketch:
        raise NotImplementedError

    def may_call(self, stage: S, id: str) -> bool:
        """Whether a combatant has Raises or Action Dice to type in."""
        raise NotImplementedError

    def shared_out(self, stage: S, groups: Sequence[Sequence[int]]) -> dict[str, Sequence[int]]:
        """Bare numbers, by the Hero whose they are."""
        raise NotImplementedError

    def calling(self, stage: S, calls: Mapping[str, Sequence[int]]) -> str:
        """The preview of a call. It raises NotUnderstood for numbers that cannot be."""
        raise NotImplementedError

    def call(self, stage: S, calls: Mapping[str, Sequence[int]]) -> None:
        raise NotImplementedError

    def wound(self, stage: S, id: str, wounds: int, rng: Random) -> None:
        raise NotImplementedError

    def pay(self, stage: S, id: str, stake: str, raises: int) -> None:
        """Only in an edition whose combatants hold Raises."""
        raise NotImplementedError

    def is_under_way(self, stage: S) -> bool:
        """Whether anyone has rolled yet."""
        raise NotImplementedError

    def hint(self, stage: S, slash: str) -> str:
        """What can be typed, for an empty line. The `slash` goes before each example that begins with a letter."""
        raise NotImplementedError


def sudden_fight(id: str, name: str, edition: int, context: Context, today: datetime.date) -> Scene:
    """A scene with the whole party, and as yet nobody to fight."""
    template = with_those_present(encounter.Encounter(edition=edition, name=name), context)
    return filed(begin(encounter.derive(template, context), id, context, today), context)


def is_blank(begun: Scene, scene: Document) -> bool:
    """Whether nothing has happened in a scene since it began, unless that it was ended."""
    if not isinstance(scene, Scene) or not scene.ended:
        return scene == begun
    written = (scene.name, scene.notes, scene.gm_notes, scene.tags) != (begun.name, "", "", ())
    return not (written or scene.stakes or scene.improvised) and len(scene.log) == len(begun.log) + 1


def take_nation(typed: Typed, lore: Lore, context: Context, edition: int) -> str:
    """A Nation of the edition, by any name that the lists of names know it by."""
    nations = [entry for entry in context.catalog(edition).entries.values() if entry.sort == "nation"]
    options = {name: entry.name for entry in nations for name in (entry.name, entry.title)}
    for people in lore.peoples:
        if own := next((name for name in people.nations if name in options), None):
            options = dict.fromkeys(people.nations, own) | options
    return typed.take_one_of(options) or ""


def take_concept(typed: Typed, concepts: Sequence[Concept]) -> tuple[Concept | None, str]:
    """The sort of character, and the word for it. A title stays in the line, as in “Captain Reis”."""
    options = {form: (one, form) for one in concepts for word in (one.key, *one.words) for form in wordings(word)}
    options |= {word: (one, one.title) for one in concepts for word in (one.name, one.title)}
    rest = typed.copy()
    concept, word = rest.take_one_of(options) or (None, "")
    if concept and (not rest or among(word, (concept.key, concept.name, concept.title))):
        typed.take_one_of(options)
    return concept, capitalised(content(word))


def capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]


def _free_names(title: str, taken: Sequence[str]) -> Iterator[str]:
    numbered = (f"{title} {number}" for number in range(2, len(taken) + 3))
    return (name for name in (title, *numbered) if not among(name, taken))


def bring(stage: Stage[Combatant], original: Document, rng: Random, *, hidden: bool = False) -> None:
    """Add someone to the scene. A second of one name is numbered."""
    name = next(_free_names(original.title, list(map(stage.name, stage.sheets))))
    own, hero = "" if name == original.title else name, original.kind == "hero"
    stage.add(stage.scene.COMBATANT(id=new_id(rng), document=original.id, name=own, hero=hero, hidden=hidden))
    stage.say(tr("{name} waits out of sight.", name=name) if hidden else tr("Enter {name}.", name=name))


@dataclass(frozen=True)
class Enter:
    original: Document
    copies: int = 1
    hidden: bool = False

    def play(self, stage: Stage[Combatant], rng: Random) -> None:
        for _ in range(self.copies):
            bring(stage, self.original, rng, hidden=self.hidden)


@dataclass(frozen=True)
class BringIn:
    by: str

    def play(self, stage: Stage[Combatant], rng: Random) -> None:
        stage.bring_in(self.by)


@dataclass(frozen=True)
class Improvise:
    sketch: Sketch
    context: Context
    lore: Lore
    hidden: bool = False

    def play(self, stage: Stage[Combatant], rng: Random) -> None:
        company = with_company(self.context, stage.scene.improvised)
        original = self.sketch.finished(company, self.lore, rng).but(id=new_id(rng))
        stage.scene = stage.scene.but(improvised=[*stage.scene.improvised, original])
        bring(stage, original, rng, hidden=self.hidden)
