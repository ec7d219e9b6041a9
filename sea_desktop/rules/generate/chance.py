"""Random choices for generators. They take sequences, never sets, so that a seed always gives the same result."""

import re
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import TypeVar

from sea_desktop.rules.base.text import among, fold, joined
from sea_desktop.rules.generate.lore import Lore
from sea_desktop.words import tr

T = TypeVar("T")


def one_of(rng: Random, options: Sequence[T], weight: Callable[[T], float] = lambda option: 1) -> T | None:
    return rng.choices(options, [weight(option) for option in options])[0] if options else None


def text_of(rng: Random, options: Sequence[str], otherwise: str = "") -> str:
    return rng.choice(options) if options else otherwise


def new_id(rng: Random) -> str:
    return f"{rng.getrandbits(48):012x}"


def nation_of_name(name: str, nation: str, lore: Lore) -> bool:
    """Whether any part of a name is one that the Nation uses."""
    lists = [(*p.women, *p.men, *p.families) for p in lore.peoples if among(nation, p.nations)]
    return any(among(word, names) for names in lists for word in name.split())


def says(text: str, phrase: str) -> bool:
    """Whether a text has a phrase as whole words."""
    text, phrase = fold(text), fold(phrase)
    return bool(phrase and phrase in text and re.search(rf"\b{re.escape(phrase)}\b", text))


def _begins_with_one_of(name: str, *lists: Sequence[str]) -> bool:
    return any(among(word, names) for word in name.split()[:1] for names in lists)


def is_mans_name(name: str, lore: Lore) -> bool:
    return _begins_with_one_of(name, lore.mens_titles, *(people.men for people in lore.peoples))


def is_womans_name(name: str, lore: Lore) -> bool:
    return _begins_with_one_of(name, lore.womens_titles, *(people.women for people in lore.peoples))


def is_woman(description: str, lore: Lore) -> bool | None:
    """What a description such as "exiled countess" says of that, if anything. Its last word is its noun."""
    noun = "".join(re.split(r",| of | who | with ", fold(description))[0].split()[-1:])  # not translated
    return True if among(noun, lore.womens_titles) else False if among(noun, lore.mens_titles) else None


def person_name(nation: str, lore: Lore, rng: Random, *, woman: bool | None = None, beside: Iterable[str] = ()) -> str:
    """A name from the Nation's lists, or from any list if it has none. It shares no part with those `beside` it."""
    people = one_of(rng, [people for people in lore.peoples if among(nation, people.nations)] or lore.peoples)
    if people is None:
        return tr("A stranger")
    if woman is None:
        woman = rng.random() < 0.5
    taken = {word for name in beside for word in fold(name).split()}

    def part(options: Sequence[str]) -> list[str]:
        free = [one for one in options if not any(fold(form).split()[-1] in taken for form in one.split("/"))]
        return text_of(rng, free or options).split("/")

    family = part(people.families)[-1 if woman else 0]
    return joined(part(people.women if woman else people.men)[0], family, by=" ")
