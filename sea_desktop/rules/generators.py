"""The registry of generators, which fill in whatever a document leaves unfinished."""

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING

from sea_desktop.rules.common.context import Context
from sea_desktop.rules.common.document import Document
from sea_desktop.rules.kinds import Kind, load

if TYPE_CHECKING:  # the window asks `can_finish` as it starts
    from sea_desktop.rules.common.lore import Lore

GENERATORS = {
    ("hero", 2): "second.generate_hero:finish",
    ("villain", 2): "second.generate_opposition:finish_villain",
    ("monster", 2): "second.generate_opposition:finish_monster",
    ("brute_squad", 2): "second.generate_opposition:finish_squad",
    ("hero", 1): "first.generate_hero:finish",
    ("villain", 1): "first.generate_opposition:finish_foe",
    ("henchman", 1): "first.generate_opposition:finish_foe",
    ("brute_squad", 1): "first.generate_opposition:finish_squad",
}


def can_finish(kind: Kind) -> bool:
    return (kind.name, kind.edition) in GENERATORS


def finish(document: Document, context: Context, lore: "Lore", rng: Random, *, tier: str = "") -> Document:
    """Fill in what is unfinished and keep every choice already made, even one that breaks a rule.

    The tier guides only numbers that are not chosen yet. A kind with no generator comes back as it is.
    """
    name = GENERATORS.get((document.kind, document.edition))
    if name is None or document.handout:
        return document
    generator: Callable[[Document, Context, Lore, Random, str], Document] = load(f"rules.{name}")
    return generator(document, context, lore, rng, tier.strip().lower())
