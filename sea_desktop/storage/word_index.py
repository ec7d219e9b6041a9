"""Every word, mention and id in a campaign. It is read from the files' own data, so no sheet is worked out for it."""

from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import NamedTuple

from sea_desktop.rules.base.search import LEAST_RUN_TOGETHER
from sea_desktop.rules.base.text import fold_text, squeeze
from sea_desktop.rules.links.mentions import CLOSING, OPENING, names_in
from sea_desktop.words import content

# Keys whose values are bookkeeping, and no words of anyone's.
_UNWRITTEN = {
    "format",
    "kind",
    "id",
    "portrait",
    "$portrait",
    "$schema",
    "lineage",
    "carried_rules",
    "status",
    "ticked",
}
_IDS = {
    "document", "heroes", "subjects", "defeated", "agents", "departed", "encounter", "session", "story", "step",
    "packs_off", "target", "victim",
}  # fmt: skip
_NAMED_BY_KEY = {"skills", "skill_points", "knacks", "knack_points", "sorcery_points", "resources"}
_ENTRY_WORDS = ("name", "label", "reminder")
_LONGEST_NAME, _MOST_KEPT = 60, 200


class Written(NamedTuple):
    field: str  # the outermost
    text: str


def _entry_words(entries: object) -> Iterator[str]:
    """A carried entry says what a character has. The rest of it is the pack's, and would match almost anything."""
    for entry in entries if isinstance(entries, list) else ():
        if isinstance(entry, dict) and entry.get("sort") != "skill":
            for words in (entry.get(key) for key in _ENTRY_WORDS):
                if isinstance(words, str):
                    yield from dict.fromkeys((content(words), words))


def _gather(key: str, value: object, texts: list[str], ids: list[str]) -> None:
    if isinstance(value, str):
        (ids if key in _IDS else texts).append(value)
        if key == "cast":  # a bare string there is an id
            ids.append(texts.pop())
    elif isinstance(value, list):
        for item in value:
            _gather(key, item, texts, ids)
    elif isinstance(value, dict):
        if key in _NAMED_BY_KEY:
            texts += value
        for inner, item in value.items():
            if inner not in _UNWRITTEN:
                _gather(inner.lower(), item, texts, ids)


def _contents(data: Mapping[str, object]) -> tuple[list[Written], list[str]]:
    written: list[Written] = []
    ids: list[str] = []
    for key, value in data.items():
        field, texts = key.lower(), list[str]()
        if field == "carried":
            texts += _entry_words(value)
        elif field not in _UNWRITTEN:
            _gather(field, value, texts, ids)
        written += (Written(field, text) for text in texts)
    return written, ids


@dataclass(frozen=True, slots=True)
class Indexed:
    words: str
    names: str  # the short texts, each run together
    mentions: Set[str]
    ids: Set[str]

    def has(self, word: str, tight: str) -> bool:
        return word in self.words or bool(tight and tight in self.names)


def _indexed(texts: Sequence[str], ids: Sequence[str] = ()) -> Indexed:
    whole = "\n".join(texts)
    words = fold_text(whole.replace(OPENING, "").replace(CLOSING, ""))
    names = " ".join(squeeze(text) for text in texts if len(text) <= _LONGEST_NAME)
    return Indexed(words, names, names_in(whole), frozenset(ids))


def tightened(word: str) -> str:
    return squeeze(word) if len(word) >= LEAST_RUN_TOGETHER else ""


class WordIndex:
    def __init__(self, data_of: Callable[[str], Mapping[str, object]], title_of: Callable[[str], str | None]) -> None:
        self._data_of, self._title_of = data_of, title_of
        self.entries: dict[str, Indexed] = {}
        self._lines: dict[str, tuple[Indexed, list[tuple[Written, Indexed]]]] = {}

    def _written(self, id: str) -> tuple[list[Written], list[str]]:
        """A document is also found by the names of those that it holds: an encounter by its cast."""
        written, ids = _contents(self._data_of(id))
        return [*written, *(Written("", title) for title in map(self._title_of, dict.fromkeys(ids)) if title)], ids

    def entry(self, id: str) -> Indexed:
        if id not in self.entries:
            written, ids = self._written(id)
            self.entries[id] = _indexed([one.text for one in written], ids)
        return self.entries[id]

    def forget(self, ids: Set[str]) -> None:
        """Those that hold them go too, since they are found by their names."""
        for id in [key for key, entry in self.entries.items() if key in ids or not ids.isdisjoint(entry.ids)]:
            del self.entries[id]

    def _lines_of(self, id: str) -> list[tuple[Written, Indexed]]:
        """They are kept for the few documents in view, since each key in a search asks again."""
        entry = self.entry(id)
        if id not in self._lines or self._lines[id][0] is not entry:
            if len(self._lines) >= _MOST_KEPT:
                self._lines.clear()
            written = (one for one in self._written(id)[0] if one.field != "name")
            lines = (Written(one.field, line.strip()) for one in written for line in one.text.splitlines())
            self._lines[id] = entry, [(line, _indexed([line.text])) for line in lines]
        return self._lines[id][1]

    def matching_line(self, id: str, words: Sequence[str]) -> Written | None:
        """The line that has most of some folded words. Of equals, it is the first."""
        wanted = [(word, tightened(word)) for word in words]
        best, most = None, 0
        for line, indexed in self._lines_of(id):
            if (count := sum(indexed.has(*word) for word in wanted)) > most:
                best, most = line, count
            if most == len(wanted):
                break
        return best
