"""Finding a campaign's documents by name, and by what they hold, without reading them all."""

import datetime
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from sea_desktop.rules.base.document import Document, KindName
from sea_desktop.rules.base.model import to_data
from sea_desktop.rules.base.text import fold, natural
from sea_desktop.storage.decoding import decode, parse_json
from sea_desktop.storage.records import Summary
from sea_desktop.storage.word_index import WordIndex

if TYPE_CHECKING:
    from sea_desktop.storage.campaign import Campaign

# A scene has its encounter's name, and the others are no part of the story.
_NAMELESS: tuple[KindName, ...] = ("scene", "pack", "campaign")


def can_be_mentioned(summary: Summary) -> bool:
    return bool(summary.name) and summary.kind.name not in _NAMELESS


def _latest_first(summary: Summary) -> tuple[bool, int, str]:
    return summary.kind.name == "scene", -(summary.date or datetime.date.min).toordinal(), natural(summary.title)


class Directory:
    def __init__(self, campaign: "Campaign", may_hold: Callable[[str, str], bool]) -> None:
        self._campaign, self._may_hold = campaign, may_hold
        self.index = WordIndex(self._data_of, self._name_of)
        self._names: dict[str, list[str]] | None = None
        self.names_version = 0

    def _data_of(self, id: str) -> Mapping[str, object]:
        record = None if id in self._campaign.unsaved else self._campaign.store.records.get(id)
        data = parse_json(decode(record.data, record.file), record.file) if record else to_data(self._campaign.get(id))
        return data if isinstance(data, dict) else {}

    def _name_of(self, id: str) -> str | None:
        summary = self._campaign.summaries().get(id)
        return summary.name if summary else None

    def changed(self, id: str, old: Document | None, new: Document | None) -> None:
        renamed = (old and (old.name, old.known_as)) != (new and (new.name, new.known_as))
        if renamed:
            self.forget([id])
        self.index.entries.pop(id, None)

    def forget(self, ids: Iterable[str]) -> None:
        """For documents that may have changed in any way."""
        self._names = None
        self.names_version += 1
        self.index.forget(set(ids))

    def named(self, name: str) -> Sequence[str]:
        """A present name comes before an earlier one."""
        if self._names is None:
            rivals, present, former = self._campaign.store.rivals, dict[str, list[str]](), dict[str, list[str]]()
            for summary in self._campaign.summaries().values():
                if summary.kind.name not in _NAMELESS and summary.id not in rivals:
                    present.setdefault(fold(summary.name), []).append(summary.id)
                    for old in dict.fromkeys(map(fold, summary.known_as)):
                        former.setdefault(old, []).append(summary.id)
            self._names = former | present
            self._names.pop("", None)
        return self._names.get(fold(name), ())

    def holders(self, document: Document) -> Sequence[str]:
        summaries, entries, id = self._campaign.summaries(), self.index.entries, document.id
        for other in summaries.keys() - entries.keys():
            if self._may_hold(other, "[[") or (id and self._may_hold(other, id)):
                self.index.entry(other)
        names = {fold(name) for name in (document.name, *document.known_as) if id in self.named(name)}
        found = (key for key, entry in entries.items() if id in entry.ids or not names.isdisjoint(entry.mentions))
        wanted = (summaries[key] for key in found if key in summaries and key not in self._campaign.store.rivals)
        return [summary.id for summary in sorted(wanted, key=_latest_first) if summary.id != id]
