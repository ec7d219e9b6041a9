"""Matching names as people type them, and wording numbers and lists."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

# Letters that Unicode does not treat as a base letter with an accent, and marks typed for one another.
_PLAIN = str.maketrans(
    {"ł": "l", "ø": "o", "æ": "ae", "œ": "oe", "ð": "d", "đ": "d", "þ": "th", "ı": "i"}
    | dict.fromkeys("’‘‛ʼ`´′", "'")
    | dict.fromkeys("‐‑–—", "-")
    | dict.fromkeys("\u200b\ufeff\u00ad", "")
)
_ACCENTS = re.compile("[\u0300-\u036f]")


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


def same(one: str, other: str) -> bool:
    return fold(one) == fold(other)


def among(name: str, names: Iterable[str]) -> str | None:
    """The spelling that `names` gives to `name`, if it is there."""
    key = fold(name)
    return next((other for other in names if fold(other) == key), None)


def nearest(name: str, names: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    spelling = {fold(other): other for other in names}
    found = get_close_matches(fold(name)[:80], spelling, n=1, cutoff=0.6)
    return spelling[found[0]] if found else None


def count(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(names: Iterable[str], last: str = "and") -> str:
    *others, final = list(names) or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def joined(*parts: object, by: str = " · ") -> str:
    """Join the parts that are not empty."""
    return by.join(str(part) for part in parts if part)
