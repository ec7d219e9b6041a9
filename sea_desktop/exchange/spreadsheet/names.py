"""Finding the entries that cells name, as people spell them."""

import re
from collections.abc import Iterable

from sea_desktop.rules.base.text import same, squeeze
from sea_desktop.rules.content.entry import Entry
from sea_desktop.rules.content.traits import TRAITS
from sea_desktop.rules.first.content import entries as first
from sea_desktop.rules.second.content import entries as second
from sea_desktop.storage.languages import other_names

_LONGEST_NAME = 200
_MARKS_AROUND = re.compile(r"^[\W_]+|[\W_]+$")
_FIRM_MARKS = re.compile(r"[;|\n•]")
_COMMA = re.compile(r",(?![^(]{0,80}\))")
# These part a list only where that leaves known names, because “Cloak and Dagger” may be one.
_LOOSE_MARKS = re.compile(r"(?:[,/+&]| and | or )(?![^(]{0,80}\))", re.IGNORECASE)
_TIMES = re.compile(r"(.+?) ?(?:\(?\b[x×] ?([2-9])\)?|× ?([2-9])|\(([2-9])[x×]\)|\((twice)\))", re.IGNORECASE)


def has_letters(text: str) -> bool:
    """Digits count too."""
    return any(map(str.isalnum, text))


def _loose(name: str) -> str:
    """In a table, a name may also have an ampersand in it, or a bullet or a footnote's star beside it."""
    return squeeze(_MARKS_AROUND.sub("", name[:_LONGEST_NAME]).replace("&", "and"))


class Known:
    """Unlike a catalog, it grows as the rows are read."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._sorts: dict[str, list[Entry]] = {}
        self._alike: dict[tuple[str, str], list[Entry]] = {}
        for entry in entries:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        self._sorts.setdefault(entry.sort, []).append(entry)
        for form in set(map(_loose, (entry.name, entry.label, *other_names().get(entry.name, ())))) - {""}:
            self._alike.setdefault((entry.sort, form), []).append(entry)

    def all(self, sort: str) -> list[Entry]:
        return self._sorts.get(sort, [])

    def matches(self, sort: str, name: str) -> list[Entry]:
        """By name, or else by label, or else by either without its spaces and marks."""
        alike = self._alike.get((sort, _loose(name)), [])
        return (
            [entry for entry in alike if same(entry.name, name)]
            or [entry for entry in alike if same(entry.label, name)]
            or [entry for entry in alike if _loose(entry.name) == _loose(name)]
            or alike
        )

    def spelling(self, sort: str, name: str) -> str:
        """The name that the packs give it. It is empty if they do not know it."""
        if sort == "nation":
            name = re.sub(r"(?i)^(only|the) | \(?only\)?$", "", name.strip())
        found, word = self.matches(sort, name), _loose(name)
        if not found and sort == "trait":  # “Fin” and “Pan”
            return next((trait for trait in TRAITS if len(word) > 2 and _loose(trait).startswith(word)), "")
        if not found and sort == "nation" and word:
            found = [nation for nation in self.all(sort) if word in _adjectives(nation)]
        return found[0].name if len(found) == 1 else ""

    def names_in(self, text: str, sort: str) -> tuple[str, ...]:
        """The names in a list. One that the packs do not know stays as it was typed."""
        if text.count('"') == 2 and text[0] == text[-1] == '"':
            text = text[1:-1]
        parts = _FIRM_MARKS.split(text) if _FIRM_MARKS.search(text) else self._at_commas(text, sort)
        cleaned = (re.sub(r"(?i)^(and|or|[-*]) ", "", " ".join(part.split())) for part in parts)
        return tuple(name for part in cleaned if has_letters(part) for name in self._names_in_part(part, sort))

    def _at_commas(self, text: str, sort: str) -> list[str]:
        parts: list[str] = []
        for part in _COMMA.split(text):
            # A known name may hold a comma of its own.
            if parts and "," in self.spelling(sort, f"{parts[-1]},{part}"):
                parts[-1] += f",{part}"
            else:
                parts.append(part)
        return parts

    def _names_in_part(self, part: str, sort: str) -> list[str]:
        if name := self.spelling(sort, part):
            return [name]
        if (times := _TIMES.fullmatch(part[:_LONGEST_NAME])) and (name := self.spelling(sort, times[1])):
            return [name] * (2 if times[5] else int(times[2] or times[3] or times[4]))
        pieces = [piece.strip() for piece in _LOOSE_MARKS.split(part) if piece.strip()]
        if not sort:
            return pieces
        names = [self.spelling(sort, piece) for piece in pieces]
        return names if all(names) else [part]


def _adjectives(nation: Entry) -> tuple[str, ...]:
    """“Castillian” and “Castillians”, where the pack gives the word."""
    if isinstance(nation, first.Nation):
        word = _loose(nation.language)
    elif isinstance(nation, second.Nation):
        word = _loose(nation.adjective)
    else:
        return ()
    return word, f"{word}s"
