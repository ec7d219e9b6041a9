"""Matching names as people type them."""

import datetime
import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import pairwise
from typing import TypeVar

from sea_desktop.words import ENGLISH, day, language

# Letters that Unicode does not treat as a base letter with an accent, and marks typed for one another.
_PLAIN = str.maketrans(
    {"ł": "l", "ø": "o", "æ": "ae", "œ": "oe", "ð": "d", "đ": "d", "þ": "th", "ı": "i"}
    | dict.fromkeys("’‘‛ʼ`´′", "'")
    | dict.fromkeys("‐‑–—", "-")
    | dict.fromkeys("\u200b\ufeff\u00ad", "")
)
_ACCENTS = re.compile("[\u0300-\u036f]")
_GAPS = re.compile(r"""[\s\-_'"“”.,:;!?/()\[\]]+""")
_GLOSSED = re.compile(r"(.+)[(\[]([^()\[\]]+)[)\]]\s*")
_DIGITS = re.compile("[0-9]+")
_LEAST_BEGINNING = 3
_LETTERS_OF_THEIR_OWN = {"es": "ñ", "pl": "ąćęłńóśźż"}  # not translated; each comes after its plain form
T = TypeVar("T")


def fold_text(text: str) -> str:
    """Drop case, accents, apostrophe style and spare spaces."""
    text = text.casefold()
    if not text.isascii():
        text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.translate(_PLAIN))).translate(_PLAIN)
    return " ".join(text.replace("`", "'").split())


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """The form in which names are compared."""
    return fold_text(name)


@lru_cache(maxsize=8192)
def squeeze(name: str) -> str:
    """A looser form than `fold`, without spaces, hyphens or other marks. It is never a key."""
    return _GAPS.sub("", fold(name)) or fold(name)


def natural(name: str) -> str:
    """The key by which names are put in order: Guard 1, Guard 2, Guard 10."""
    return _natural(name, language())


def in_readers_order(items: Iterable[T], name: Callable[[T], str], title: Callable[[T], str]) -> list[T]:
    """A list that is alphabetical in English is alphabetical in any language. Any other order has its reasons."""
    items = list(items)
    if language() == ENGLISH or not all(
        squeeze(name(a)) <= squeeze(name(b)) or name(a) <= name(b) for a, b in pairwise(items)
    ):
        return items
    return sorted(items, key=lambda item: natural(title(item)))


@lru_cache(maxsize=8192)
def _natural(name: str, code: str) -> str:
    for letter in _LETTERS_OF_THEIR_OWN.get(code, ""):
        name = name.lower().replace(letter, fold(letter) + ("~~" if letter == "ż" else "~"))

    def with_its_length(number: re.Match[str]) -> str:
        digits = number[0].lstrip("0")
        return f"{len(digits):04}{digits}"

    return _DIGITS.sub(with_its_length, fold(name))


def gloss_of(name: str) -> tuple[str, str]:
    """“Krieger (Warrior)” as the name and its gloss. Without brackets at the end, the gloss is empty."""
    parts = _GLOSSED.fullmatch(name)
    return (parts[1].strip(), parts[2].strip()) if parts and parts[1].strip() else (name, "")


def same(one: str, other: str) -> bool:
    return fold(one) == fold(other)


def among(name: str, names: Iterable[str]) -> str | None:
    """The spelling that `names` gives to `name`, if it is there."""
    key = fold(name)
    for other in names:
        if fold(other) == key:
            return other
    return None


def meant(name: str, names: Iterable[str]) -> str | None:
    """As `among`, or else the only one of `names` that differs just in spaces, hyphens or other marks."""
    loose = squeeze(name)
    alike = [other for other in names if squeeze(other) == loose]
    return alike[0] if len(alike) == 1 else among(name, alike)


def nearest(name: str, names: Iterable[str]) -> str | None:
    """A name to suggest: one that begins as typed, the one in the brackets, or the closest in spelling."""
    from difflib import get_close_matches

    spelling = {fold(other): other for other in names}
    typed, gloss = squeeze(name), gloss_of(name)[1]
    begun = [other for other in spelling if squeeze(other).startswith(typed)] if len(typed) >= _LEAST_BEGINNING else []
    if best := min(begun, key=len, default=None) or (gloss and meant(gloss, spelling)):
        return spelling[best]
    close = get_close_matches(fold(name)[:80], spelling, n=5, cutoff=0.6)
    found = [other for other in close if squeeze(other).startswith(typed[:_LEAST_BEGINNING])] or close
    return spelling[found[0]] if found else None


def joined(*parts: object, by: str = " · ") -> str:
    """Join the parts that are not empty."""
    return by.join(day(part) if type(part) is datetime.date else str(part) for part in parts if part)
