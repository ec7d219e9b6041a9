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
_LONGEST_NAME = 60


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


def tightened(word: str) -> str:
    return squeeze(word) if len(word) >= LEAST_RUN_TOGETHER else ""


class WordIndex:
    def __init__(self, data_of: Callable[[str], Mapping[str, object]], title_of: Callable[[str], str | None]) -> None:
        self._data_of, self._title_of = data_of, title_of
        self.entries: dict[str, Indexed] = {}

    def _written(self, id: str) -> tuple[list[Written], list[str]]:
        """A document is also found by the names of those that it holds: an encounter by its cast."""
        written, ids = _contents(self._data_of(id))
        return [*written, *(Written("", title) for title in map(self._title_of, dict.fromkeys(ids)) if title)], ids

    def entry(self, id: str) -> Indexed:
        if id not in self.entries:
            written, ids = self._written(id)
            texts = [one.text for one in written]
            whole = "\n".join(texts)
            words = fold_text(whole.replace(OPENING, "").replace(CLOSING, ""))
            names = " ".join(squeeze(text) for text in texts if len(text) <= _LONGEST_NAME)
            self.entries[id] = Indexed(words, names, names_in(whole), frozenset(ids))
        return self.entries[id]

    def forget(self, ids: Set[str]) -> None:
        """Those that hold them go too, since they are found by their names."""
        for id in [key for key, entry in self.entries.items() if key in ids or not ids.isdisjoint(entry.ids)]:
            del self.entries[id]

    def matching_line(self, id: str, words: Sequence[str]) -> Written | None:
        """The line that has most of some folded words. Of equals, it is the first."""
        best, most = None, 0
        for field, text in self._written(id)[0]:
            for line in text.splitlines() if field != "name" else ():
                folded = fold_text(line.replace(OPENING, "").replace(CLOSING, ""))
                tight = squeeze(line) if len(line) <= _LONGEST_NAME else ""
                line_index = Indexed(folded, tight, frozenset(), frozenset())
                count = sum(line_index.has(word, tightened(word)) for word in words)
                if count > most:
                    best, most = Written(field, line.strip()), count
        return best
