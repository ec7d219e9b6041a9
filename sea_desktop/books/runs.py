"""New entries from a run of like headings in a sourcebook."""

import re
from typing import NamedTuple

from sea_desktop.books.outline import Outline

_POINTS = r"(?:points?|pts?\.?|hp)"
_PLAIN_COST = re.compile(
    rf"\s*[(\[]\s*(\d{{1,3}})\s*{_POINTS}?\s*[)\]]$|[\s,:–—-]+(\d{{1,3}})\s*{_POINTS}$", re.IGNORECASE
)
_OTHER_COST = re.compile(r"\s*[(\[]\s*[-–−]?\d[^()\[\]]*[)\]]$")  # such as “(2 points, 1 for Eisen)”
_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")
_SMALL_WORDS = frozenset(("a", "an", "and", "at", "by", "for", "in", "of", "on", "or", "the", "to"))


class Draft(NamedTuple):
    heading: int
    name: str
    cost: int | None = None


def _as_a_name(text: str) -> str:
    """Headings are often set in capitals, and names are not."""

    def word(found: re.Match[str]) -> str:
        small = found[0].lower()
        return small if found.start() and small in _SMALL_WORDS else small[0].upper() + small[1:]

    return _WORD.sub(word, text) if text.isupper() or text.islower() else text


def draft_of(outline: Outline, number: int) -> Draft:
    text = outline.headings[number].text.strip(" .:")
    if cost := _PLAIN_COST.search(text):
        return Draft(number, _as_a_name(text[: cost.start()]), int(cost[1] or cost[2]))
    return Draft(number, _as_a_name(_OTHER_COST.sub("", text)))


def like(outline: Outline, first: int) -> list[int]:
    """The headings of one's style, from it to the end of the book."""
    style = outline.headings[first].style
    return [number for number in range(first, len(outline.headings)) if outline.headings[number].style == style]


def run_of(outline: Outline, first: int, last: int) -> list[Draft]:
    drafts = (draft_of(outline, number) for number in like(outline, first) if number <= last)
    return [draft for draft in drafts if draft.name]
