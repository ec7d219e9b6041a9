"""New entries from a run of like headings in a sourcebook."""

import re
from typing import NamedTuple

from sea_desktop.books.outline import Outline

_POINTS = r"(?:points?|pts?\.?|hp)"
_PLAIN_COST = re.compile(
    rf"\s*[(\[]\s*(\d{{1,3}})\s*{_POINTS}?\s*[)\]]$|[\s,:–—-]+(\d{{1,3}})\s*{_POINTS}$", re.IGNORECASE
)
_OTHER_COST = re.compile(r"\s*[(\[]\s*[-–−]?\d[^()\[\]]*[)\]]$")  # such as “(2 points, 1 for Eisen)”
_GROUP_COST = re.compile(rf"(\d{{1,3}})[\s-]*{_POINTS}\b", re.IGNORECASE)  # such as “2 Point Advantages”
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


def _cost_of_its_group(outline: Outline, number: int) -> int | None:
    size = outline.headings[number].style.face.size
    above = (one for one in reversed(outline.headings[:number]) if one.style.face.size > size and not one.style.run_in)
    cost = _GROUP_COST.match(next((one.text for one in above), ""))
    return int(cost[1]) if cost else None


def draft_of(outline: Outline, number: int) -> Draft:
    text = outline.headings[number].text.strip(" .:")
    if cost := _PLAIN_COST.search(text):
        return Draft(number, _as_a_name(text[: cost.start()]), int(cost[1] or cost[2]))
    name = _OTHER_COST.sub("", text)
    return Draft(number, _as_a_name(name), _cost_of_its_group(outline, number) if name == text else None)


def like(outline: Outline, first: int) -> list[int]:
    """The headings of one's style, from it to the end of the book."""
    style = outline.headings[first].style
    return [number for number in range(first, len(outline.headings)) if outline.headings[number].style == style]


def run_of(outline: Outline, first: int, last: int) -> list[Draft]:
    drafts = (draft_of(outline, number) for number in like(outline, first) if number <= last)
    return [draft for draft in drafts if draft.name]
