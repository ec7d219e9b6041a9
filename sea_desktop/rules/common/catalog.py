"""Packs of game content, and the catalog that the active ones make together."""

from collections.abc import Iterable
from typing import TypeVar, cast

from sea_desktop.rules.common.document import Document
from sea_desktop.rules.common.entry import Entry, Key
from sea_desktop.rules.common.text import fold

E = TypeVar("E", bound=Entry)


class Pack(Document):
    PUBLIC = (*Document.PUBLIC, "entries")

    kind: str = "pack"
    entries: tuple[Entry, ...] = ()


class Catalog:
    """Entries by sort and name. Of two with the same key, the later wins."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.entries: dict[Key, Entry] = {entry.key: entry for entry in entries}
        self._labels: dict[Key, Entry] = {}
        self._sorts: dict[str, list[Entry]] = {}
        for entry in self.entries.values():
            self._sorts.setdefault(entry.sort, []).append(entry)
            if entry.label:
                self._labels.setdefault((entry.sort, fold(entry.label)), entry)

    def find(self, model: type[E], name: str) -> E | None:
        key = model.sort_name(), fold(name)
        return cast(E | None, self.entries.get(key) or self._labels.get(key))

    def all(self, model: type[E]) -> list[E]:
        return cast(list[E], self._sorts.get(model.sort_name(), []))
