"""What a generator is asked for, and how it keeps from repeating what the campaign has."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.text import fold
from sea_desktop.rules.generate.chance import one_of, says
from sea_desktop.rules.generate.lore import Concept, Lore
from sea_desktop.rules.generate.prose import for_gender, wordings
from sea_desktop.rules.review.context import Context, D
from sea_desktop.words import tr

T = TypeVar("T")
C = TypeVar("C", bound=Concept)


@dataclass(frozen=True)
class Wish:
    """It guides only what is not chosen yet."""

    tier: str = ""
    concept: Concept | None = None


def fellows(model: type[D], document: Document, context: Context) -> list[D]:
    """The campaign's other documents of a kind."""
    return [other for other in context.all(model) if other.id != document.id and not other.handout]


def least_used(options: Sequence[T], used: Iterable[str], name: Callable[[T], str] = str) -> list[T]:
    counts = Counter(map(fold, used))
    uses = [sum(counts[form] for form in set(map(fold, wordings(name(option))))) for option in options]
    least = min(uses, default=0)
    return [option for option, count in zip(options, uses, strict=True) if count == least]


def fresh(rng: Random, options: Sequence[str], used: Iterable[str], liked: Sequence[str] = ()) -> str:
    """One of the least used options, and a liked one if any of them is."""
    rare = least_used(options, used)
    return one_of(rng, [option for option in rare if option in liked] or rare) or ""


def called(concept: Concept) -> list[str]:
    """In English, and in the reader's language."""
    return [concept.title, *(form for word in concept.called for form in wordings(word))]


def described(concepts: Sequence[C], description: str, name: str = "") -> list[C]:
    """The concepts that a description speaks of most, or else those of a title that begins the name."""
    head = description.partition(",")[0]
    turned = tr("{past} turned {present}", past="\0", present="\0").split("\0")[1] or " "
    present = min((head.rpartition(for_gender(turned, woman=woman))[2] for woman in (False, True)), key=len)
    for text in (present, head, description, "".join(name.split()[:-1][:1])):
        # The longest phrase tells most: a "monster hunter" is no mere "hunter".
        fits = [max((len(word) for word in called(one) if says(text, word)), default=0) for one in concepts]
        if any(fits):
            return [one for one, fit in zip(concepts, fits, strict=True) if fit == max(fits)]
    return []


def twist(lore: Lore, concepts: Sequence[str], rng: Random) -> str:
    """An ending for a Hero's concept that these others do not have."""
    return fresh(
        rng, lore.twists, (one for one in lore.twists for concept in concepts if concept.endswith(wordings(one)))
    )
