"""Which heading is which entry's."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sea_desktop.books.outline import Outline, Style
from sea_desktop.books.text import letters
from sea_desktop.rules.content.entry import Entry, Key
from sea_desktop.storage.languages import other_names
from sea_desktop.storage.library import Book, Passage

_BRACKET = re.compile(r"\s*[(\[][^()\[\]]*[)\]][\s.:]*$")
_PRICE = re.compile(r"[\s,:–—-]+\d+\s*(?:points?|pts?|hp)\b[\s.:]*$", re.IGNORECASE)
_THE_GAME = re.compile(r"7(th|te|e|ème|º|°|\.)?\s*(sea|see|mer|mar|morze)\b|théah", re.IGNORECASE)
_LEAST_PASSAGE = 12  # letters. A list of names has none under them.
_FEW = 4
_FELLOWS = 5


class Sought(NamedTuple):
    """As much of an entry as a search needs."""

    key: Key
    name: str
    spellings: tuple[str, ...]
    book: str = ""


class Searched(NamedTuple):
    book: Book
    outline: Outline


def _spellings(entry: Entry) -> tuple[str, ...]:
    """The book may be in any language, whatever the window's."""
    return tuple({entry.name, entry.label, entry.title, *other_names().get(entry.name, ())} - {""})


def sought(entries: Iterable[Entry]) -> list[Sought]:
    return [Sought(one.key, one.name, _spellings(one), one.book) for one in entries]


def passage_at(outline: Outline, number: int, sort: str, name: str) -> Passage:
    line = outline.line_of(outline.headings[number])
    text = outline.passage(number) if outline.book.may_copy else ""
    heading, left, top = bare(outline.headings[number].text), round(line.left), round(line.baseline)
    alias = "" if letters(heading) == letters(bare(name)) else heading
    return Passage(sort=sort, name=name, printed_as=alias, page=line.page, left=left, top=top, text=text)


def heading_on(outline: Outline, page: int, name: str) -> int | None:
    """The first on that page that has the name in it."""
    headings = ((at, one) for at, one in enumerate(outline.headings) if outline.line_of(one).page == page)
    return next((at for at, one in headings if letters(bare(name)) in letters(one.text)), None)


def bare(name: str) -> str:
    """Without a cost or a gloss at its end."""
    return _PRICE.sub("", _BRACKET.sub("", name)).strip(" .:") or name


@dataclass(frozen=True)
class _Poll:
    """The headings that the entries of one sort and book could have, in the styles that most of them share."""

    places: Mapping[Key, Sequence[int]]
    asked: int
    density: float  # of those headings among the others of their style, from the first to the last

    @property
    def found(self) -> int:
        """Several entries may share one heading, as all the kinds of Attack do."""
        return len({places[0] for places in self.places.values()})

    @property
    def convinces(self) -> bool:
        """In another game's book a few names always match, but far apart."""
        found = self.found
        return found >= _FEW and (found >= 0.4 * self.asked or self.density >= (0.5 if found < 3 * _FEW else 0.2))

    @property
    def is_plausible(self) -> bool:
        return self.found >= 0.25 * self.asked or (self.found > 1 and self.density >= 0.2)


class Finder:
    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self._whole: dict[str, list[int]] = defaultdict(list)
        self._bare: dict[str, list[int]] = defaultdict(list)
        for number, heading in enumerate(outline.headings):
            self._whole[letters(heading.text)].append(number)
            self._bare[letters(bare(heading.text))].append(number)

    def _has_a_passage(self, number: int) -> bool:
        lines = self.outline.lines_under(number)[:3]
        return sum(len(line.text) for line in lines) - self.outline.headings[number].skip >= _LEAST_PASSAGE

    def places_of(self, *names: str) -> list[int]:
        """The headings of that name. One that has even its brackets comes before one that lacks them."""
        bracketed = [name for name in names if bare(name) != name]
        for index, spellings in ((self._whole, bracketed), (self._bare, map(bare, names))):
            found = {number for name in spellings if (key := letters(name)) for number in index.get(key, ())}
            if places := sorted(filter(self._has_a_passage, found)):
                return places
        return []

    def _style(self, number: int) -> Style:
        return self.outline.headings[number].style

    def _poll(self, entries: Sequence[Sought]) -> _Poll:
        places = {one.key: self.places_of(*one.spellings) for one in entries}
        distinct = dict.fromkeys(map(tuple, places.values()))
        votes = Counter(style for found in distinct for style in dict.fromkeys(map(self._style, found)))
        if not votes:
            return _Poll({}, len(entries), 0)
        ranked = sorted(votes, key=lambda style: (-votes[style], -style.face.size))
        styles = [ranked[0], *(style for style in ranked[1:] if votes[style] >= max(_FEW, 0.15 * votes[ranked[0]]))]

        def in_the_best_style(found: Sequence[int]) -> list[int]:
            by_style = ([number for number in found if self._style(number) == style] for style in styles)
            return next(filter(None, by_style), [])

        chosen = {key: best for key, found in places.items() if (best := in_the_best_style(found))}
        firsts = sorted({found[0] for found in chosen.values() if self._style(found[0]) == styles[0]})
        between = sum(self._style(number) == styles[0] for number in range(firsts[0], firsts[-1] + 1))
        return _Poll(chosen, len(entries), len(firsts) / between if firsts[1:] else 0)

    def _names_the_game(self) -> bool:
        return sum(bool(_THE_GAME.search(line.text)) for line in self.outline.book.lines) >= 3

    def find(self, entries: Iterable[Sought]) -> list[Passage]:
        """In the book's order. There are none if it does not seem to be their game's."""
        by_key, groups = {one.key: one for one in entries}, defaultdict[tuple[str, str], list[Sought]](list)
        for entry in by_key.values():
            groups[entry.key[0], entry.book].append(entry)
        polls = [self._poll(group) for group in groups.values()]
        most_of_a_few = len(by_key) < 2 * _FEW and 2 * sum(len(poll.places) for poll in polls) >= len(by_key)
        if not (any(poll.convinces for poll in polls) or most_of_a_few or self._names_the_game()):
            return []
        chosen = [one for poll in polls if poll.convinces or poll.is_plausible for one in _among_fellows(poll.places)]
        return [passage_at(self.outline, number, key[0], by_key[key].name) for number, key in sorted(chosen)]


def _among_fellows(places: Mapping[Key, Sequence[int]]) -> Iterator[tuple[int, Key]]:
    """Of two places, the one that is nearer the others of its sort."""
    for key, found in places.items():
        others = [number for other, theirs in places.items() if other != key for number in theirs] if found[1:] else []
        distances = {number: sum(sorted(abs(number - other) for other in others)[:_FELLOWS]) for number in found}
        yield min(found, key=distances.__getitem__), key
