"""Packs of game content, and the catalog that the active ones make together."""

import contextlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, Self, TypeVar, cast

from pydantic import ValidationError

from sea_desktop.rules.base.document import Document, KindName
from sea_desktop.rules.base.model import Model, to_data, without_unknown_keys
from sea_desktop.rules.base.text import fold, gloss_of, squeeze
from sea_desktop.rules.content.entry import Entry, Key
from sea_desktop.rules.content.renewal import Renewal
from sea_desktop.rules.editions import sorts
from sea_desktop.words import content

E = TypeVar("E", bound=Entry)


class Correction(Model):
    """Only the fields that differ, so that the rest of the entry still follows upgrades."""

    sort: str
    name: str
    changes: dict[str, Any] = {}

    @property
    def key(self) -> Key:
        return self.sort, fold(self.name)

    def natural_key(self) -> tuple[str, ...]:
        return (" ".join(self.key),)

    def applied_to(self, entry: E) -> E:
        """Raises ValidationError if the changes do not fit the entry."""
        return entry.with_data({**self.changes, "sort": entry.sort, "name": entry.name})

    def known_part(self, edition: int) -> Self:
        """Without unknown keys, at any depth of the changes. Raises ValidationError if they do not fit the sort."""
        model = sorts(edition).get(self.sort, Entry)
        known = dict(without_unknown_keys(self.applied_to(model(sort=self.sort, name=self.name))))
        return self.but(changes={field: to_data(known[field]) for field in self.changes if field in known})


class Pack(Document):
    PUBLIC = (*Document.PUBLIC, "entries", "corrections")

    kind: KindName = "pack"
    corrections: tuple[Correction, ...] = ()
    entries: tuple[Entry, ...] = ()

    @property
    def shown_title(self) -> str:
        """A built-in pack's name is translated."""
        return content(self.title)

    def public_part(self) -> Self:
        corrections = []
        for correction in self.corrections:
            with contextlib.suppress(ValidationError):  # it changes nothing, and could hold anything
                corrections.append(correction.known_part(self.edition))
        return self.but(corrections=corrections)

    def with_entries(self, *entries: Entry) -> Self:
        """Each takes the place of the one with its key, or goes at the end."""
        fresh = {entry.key: entry for entry in entries}
        return self.but(entries=[*(fresh.pop(old.key, old) for old in self.entries), *fresh.values()])

    def correcting(self, original: Entry, wanted: Entry) -> Self:
        """A pack that turns another's entry into the one wanted. Wanting the original reverts it."""
        changes = {field: to_data(value) for field, value in wanted if value != dict(original).get(field)}
        if "reminder" in changes and original.confidence == "unconfirmed":  # the user has now checked their book
            changes["confidence"] = ""
        others = [correction for correction in self.corrections if correction.key != original.key]
        if not changes:
            return self.but(corrections=others)
        return self.but(corrections=[*others, Correction(sort=original.sort, name=original.name, changes=changes)])


class Catalog:
    """Entries by sort and name. Of two with the same key, the later wins."""

    def __init__(
        self,
        entries: Iterable[Entry] = (),
        packs: Iterable[Pack] = (),
        renewal: Renewal | None = None,
        sourcebooks_off: Callable[[], Iterable[Pack]] = tuple,
    ) -> None:
        self._sourcebooks_off = sourcebooks_off
        self.renewal = renewal or Renewal()
        self.packs = tuple(packs)
        self._loose = tuple(entries)
        self.entries: dict[Key, Entry] = {
            e.key: e for e in (*self._loose, *(e for pack in self.packs for e in pack.entries))
        }
        for correction in (one for pack in self.packs for one in pack.corrections if one.key in self.entries):
            with contextlib.suppress(ValidationError):  # its pack's findings report it
                self.entries[correction.key] = correction.applied_to(self.entries[correction.key])
        self._labels: dict[Key, Entry] = {}
        self._sorts: dict[str, dict[Key, Entry]] = {}
        for key, entry in self.entries.items():
            self._sorts.setdefault(entry.sort, {})[key] = entry
            if entry.label:
                self._labels.setdefault((entry.sort, fold(entry.label)), entry)

    @cached_property
    def for_players(self) -> "Catalog":
        packs = (pack.for_players() for pack in self.packs)
        return Catalog(without_unknown_keys(self._loose), packs, self.renewal, self._sourcebooks_off)

    @cached_property
    def dormant(self) -> "Catalog":
        """The sourcebooks that are switched off. Their entries are known when named, and are never offered."""
        off = tuple(self._sourcebooks_off())
        corrections = (pack.model_copy(update={"entries": ()}) for pack in self.packs if off and pack.corrections)
        return Catalog(packs=(*off, *corrections))

    def with_packs(self, packs: Iterable[Pack]) -> "Catalog":
        """The catalog that other active packs would make."""
        return Catalog((), packs, self.renewal, self._sourcebooks_off)

    def under(self, entries: Iterable[Entry]) -> "Catalog":
        """The catalog with some entries laid over it."""
        return Catalog((*self.entries.values(), *entries), (), self.renewal, self._sourcebooks_off)

    def find(self, model: type[E], name: str) -> E | None:
        key = model.sort_name(), fold(name)
        return cast(E | None, self.entries.get(key) or self._labels.get(key))

    @cached_property
    def _squeezed(self) -> dict[tuple[str, str], dict[Key, Entry]]:
        index: dict[tuple[str, str], dict[Key, Entry]] = {}
        for key, entry in self.entries.items():
            for name in filter(None, (entry.name, entry.label)):
                index.setdefault((entry.sort, squeeze(name)), {})[key] = entry
        return index

    @cached_property
    def _translated(self) -> dict[tuple[str, str], dict[Key, Entry]]:
        """It has every language at once, so that a name means the same to the whole table."""
        index, others = dict[tuple[str, str], dict[Key, Entry]](), self.renewal.other_names()
        for key, entry in (self.dormant.entries | self.entries).items():
            for name in others.get(entry.name, ()):
                index.setdefault((entry.sort, squeeze(name)), {})[key] = entry
        return index

    def alike(self, model: type[E], name: str) -> dict[Key, E]:
        """The entries whose name or label is this one, but for spaces, hyphens and other marks.

        If the active packs have none, a sourcebook that is switched off may, or else it may be a translated name.
        """
        loose = model.sort_name(), squeeze(name)
        return cast(
            dict[Key, E],
            self._squeezed.get(loose) or self.dormant._squeezed.get(loose) or self._translated.get(loose, {}),
        )

    def by_key(self, model: type[E]) -> Mapping[Key, E]:
        return cast(dict[Key, E], self._sorts.get(model.sort_name(), {}))

    def all(self, model: type[E]) -> list[E]:
        return list(self.by_key(model).values())

    def origins(self) -> dict[Key, tuple[Pack, Entry]]:
        """The pack that each entry comes from, and the entry before any correction."""
        return {entry.key: (pack, entry) for pack in self.packs for entry in pack.entries}


def loosely_named(model: type[E], name: str, catalogs: Sequence[Catalog]) -> E | None:
    """The only entry that a name can mean despite its spaces, hyphens or bracketed gloss. Try `find` first."""
    for spelling in (name, gloss_of(name)[0]) if model.GLOSSED else (name,):
        alike = {key: entry for catalog in catalogs for key, entry in catalog.alike(model, spelling).items()}
        if alike:
            return next(iter(alike.values())) if len(alike) == 1 else None
    return None
