"""The built-in packs, and the context of a file that is in no campaign."""

import json
from collections.abc import Iterable
from functools import cache, partial
from pathlib import Path

from sea_desktop.rules.base.text import fold
from sea_desktop.rules.content.catalog import Catalog, Pack
from sea_desktop.rules.content.entry import Entry, Key, typed_entry
from sea_desktop.rules.content.renewal import Renewal
from sea_desktop.rules.review.context import Context
from sea_desktop.storage.documents import from_tidy_data
from sea_desktop.storage.languages import other_names
from sea_desktop.storage.locations import resources


def _packs_in(folder: Path, edition: int) -> tuple[Pack, ...]:
    files = sorted(folder.glob(f"*-{edition}e.sea.json"))
    found = (from_tidy_data(json.loads(file.read_bytes()), file) for file in files)  # ours need no tidying
    return tuple(pack for pack in found if isinstance(pack, Pack))


@cache
def built_in_packs(edition: int) -> tuple[Pack, ...]:
    """Those that are on until a campaign switches them off."""
    return _packs_in(resources() / "packs", edition)


@cache
def sourcebooks(edition: int) -> tuple[Pack, ...]:
    """The built-in packs that are off until a campaign switches them on."""
    return _packs_in(resources() / "packs" / "sourcebooks", edition)


@cache
def _sourcebook_entries(edition: int) -> dict[Key, Entry]:
    return {entry.key: entry for pack in sourcebooks(edition) for entry in pack.entries}


@cache
def _released_data(edition: int) -> dict[Key, list[object]]:
    """Each release's packs lie in a folder of their own, and are never edited."""
    found: dict[Key, list[object]] = {}
    for file in sorted((resources() / "packs" / "released").glob(f"*/*-{edition}e.sea.json")):
        for data in json.loads(file.read_bytes())["entries"]:
            found.setdefault((data["sort"], fold(data["name"])), []).append(data)
    return found


@cache
def _released(edition: int, key: Key) -> list[Entry]:
    typed = (typed_entry(edition, data) for data in _released_data(edition).get(key, ()))
    return [entry for entry in typed if isinstance(entry, Entry)]


def catalog_of(packs: Iterable[Pack], edition: int) -> Catalog:
    """The catalog of some active packs, which also knows what the program ships."""
    active = tuple(packs)
    core = {entry.key: entry for pack in built_in_packs(edition) for entry in pack.entries}

    def present(key: Key) -> Entry | None:
        return core.get(key) or _sourcebook_entries(edition).get(key)

    def sourcebooks_off() -> list[Pack]:
        return [pack for pack in sourcebooks(edition) if not any(pack.id == other.id for other in active)]

    return Catalog((), active, Renewal(present, partial(_released, edition), other_names), sourcebooks_off)


@cache
def built_in_catalog(edition: int) -> Catalog:
    return catalog_of(built_in_packs(edition), edition)


def lone_context() -> Context:
    return Context(catalog=built_in_catalog)
