"""Finding documents by any word in them, and the line that shows why."""

from collections.abc import Sequence

from sea_desktop.rules.base.search import readings
from sea_desktop.rules.base.text import fold, joined, squeeze
from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.languages import other_names
from sea_desktop.storage.records import Summary
from sea_desktop.storage.word_index import Written, tightened
from sea_desktop.words import ENGLISH, content, language

_FEW = 50  # so few can be indexed while a key waits
_LEAST_OF_A_NAME, _MOST_NAMES = 4, 5


def _in_english(query: str) -> list[list[str]]:
    """The words of each entry whose translated name begins so, the shortest first."""
    wanted = squeeze(query)
    if language() == ENGLISH or len(wanted) < _LEAST_OF_A_NAME:
        return []
    names = (name for name in other_names() if squeeze(content(name)).startswith(wanted))
    return [readings(name)[0] for name in sorted(names, key=lambda name: len(content(name)))[:_MOST_NAMES]]


class Search:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._names: dict[str, str] = {}
        self._lines: dict[str, Written | None] = {}
        self.words: list[str] = []

    def know(self, summaries: Sequence[Summary]) -> None:
        self._names = {s.id: fold(joined(s.title, s.kind_title, *s.tags)) for s in summaries}

    def _holding(self, words: list[str], found: Sequence[Summary]) -> list[Summary]:
        names, entries = self._names, self._campaign.directory.index.entries
        for word in words:
            tight = tightened(word)
            found = [s for s in found if word in names[s.id] or ((one := entries.get(s.id)) and one.has(word, tight))]
        return sorted(found, key=lambda s: not all(word in names[s.id] for word in words))

    def find(self, query: str, summaries: Sequence[Summary]) -> list[Summary]:
        """Among those that it knows. Those that match by name come first."""
        index = self._campaign.directory.index
        missing = self._names.keys() - index.entries.keys()
        for id in missing if len(missing) <= _FEW else ():
            index.entry(id)
        self._lines = {}
        for self.words in readings(query):
            if found := self._holding(self.words, summaries):
                return found
        for self.words in _in_english(query):  # files hold an entry's English name
            if found := self._holding(self.words, summaries):
                return found
        return []

    def line(self, summary: Summary) -> Written | None:
        """None where the name says why it was found."""
        if summary.id not in self._lines:
            rest = [word for word in self.words if word not in self._names.get(summary.id, "")]
            self._lines[summary.id] = self._campaign.directory.index.matching_line(summary.id, rest) if rest else None
        return self._lines[summary.id]
