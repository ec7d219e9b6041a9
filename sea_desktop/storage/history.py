"""Earlier versions of each document, filed under its id and numbered, because clocks cannot be trusted."""

import contextlib
import datetime
import re
from dataclasses import replace
from itertools import groupby, islice
from pathlib import Path

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.typed_text import LARGE_DELETION, letters_lost, writing_in
from sea_desktop.storage import files
from sea_desktop.storage.decoding import decode, parse_json, tidy
from sea_desktop.storage.errors import Unreadable
from sea_desktop.storage.history_by_file import HistoryByFile
from sea_desktop.storage.private import PrivateFolder, digest, folder_name
from sea_desktop.storage.versions import Version

_MINUTE, _HOUR, _DAY = 60, 3600, 86400
# The last version is kept of each of so many spans of this length. Only spans with a save in them count, so neither
# a long absence nor a wrong date thins anything.
_THINNING = ((10, 20), (5 * _MINUTE, 24), (_HOUR, 48), (_DAY, 60), (7 * _DAY, 52), (30 * _DAY, None))
_NAME = re.compile(r"(\d+)~(\d{8}T\d{6}Z)~([0-9a-f]+)~(saved|found)(~kept)?\.json")


@frozen
class Numbered(Version):
    number: int
    digest: str
    found: bool  # on disk, and not saved by this program
    kept: bool  # never thinned

    def at_its_path(self) -> "Numbered":
        marks = ["found" if self.found else "saved", *(["kept"] if self.kept else [])]
        name = "~".join([f"{self.number:06}", f"{self.saved:%Y%m%dT%H%M%SZ}", self.digest, *marks])
        return replace(self, path=self.path.with_name(f"{name}.json"))


def plain_data(data: bytes) -> object:
    try:
        return tidy(parse_json(decode(data, ""), ""), "")
    except Unreadable:
        return None


class History:
    def __init__(self, private: PrivateFolder) -> None:
        self._private = private
        self.by_file = HistoryByFile(private.path)
        self._fullest: dict[str, int] = {}  # the version from which each document's text has been shrinking

    def _folder(self, id: str) -> Path:
        return self._private.path / "versions" / folder_name(id)

    def _listed(self, id: str) -> list[Numbered]:
        folder, found = self._folder(id), []
        for name in files.names_in(folder):
            if parts := _NAME.fullmatch(name):
                with contextlib.suppress(ValueError):
                    saved = datetime.datetime.fromisoformat(parts[2])
                    marks = parts[4] == "found", bool(parts[5])
                    found.append(Numbered(folder / name, saved, int(parts[1]), parts[3], *marks))
        return sorted(found, key=lambda version: (version.number, version.saved), reverse=True)

    def numbered(self, id: str) -> list[Numbered]:
        """Newest first."""
        try:
            return self._listed(id)
        except OSError:
            return []

    def versions(self, id: str, file: str) -> list[Version]:
        """All that there are, newest first."""
        return [*self.numbered(id), *self.by_file.of_document(id, file)]

    def follow(self, old_id: str, new_id: str) -> None:
        """A file without an id of its own is lent another when its name or its document's changes."""
        with contextlib.suppress(OSError):
            self._folder(old_id).rename(self._folder(new_id))

    def record(self, id: str, data: bytes, now: datetime.datetime, *, found: bool = False) -> bool:
        """Keep a version, and say whether that worked."""
        with self._private.writing("history"):
            self._record(id, data, now, found=found)
            return True
        return False

    def _record(self, id: str, data: bytes, now: datetime.datetime, *, found: bool) -> None:
        earlier = self._listed(id)
        if earlier and earlier[0].digest == digest(data):
            return
        number = earlier[0].number + 1 if earlier else 1
        new = Numbered(self._folder(id) / "new", now, number, digest(data), found, kept=False).at_its_path()
        # A file that was found is still in the campaign, so its copy need not be forced to the disk.
        self._private.put(new.path, data, flush=not found)
        if earlier:
            worth = {self._before_a_deletion(id, earlier, data)}
            if earlier[0].found != found:  # the last that one side wrote before the other took over
                worth.add(earlier[0].number)
            earlier = [self._keep(version) if version.number in worth else version for version in earlier]
            self._thin([new, *earlier], self._fullest.get(id))

    def _before_a_deletion(self, id: str, earlier: list[Numbered], data: bytes) -> int | None:
        """The version to keep if much text has gone, at one stroke or letter by letter."""
        number = self._fullest.pop(id, None)
        fullest = next((version for version in earlier if version.number == number), earlier[0])
        last, new = plain_data(earlier[0].path.read_bytes()), plain_data(data)
        full = last if fullest is earlier[0] else plain_data(fullest.path.read_bytes())
        if sum(map(len, writing_in(new))) < sum(map(len, writing_in(last))):
            self._fullest[id] = fullest.number
        return fullest.number if letters_lost(full, new) >= LARGE_DELETION else None

    def _keep(self, version: Numbered) -> Numbered:
        kept = replace(version, kept=True).at_its_path()
        version.path.rename(kept.path)
        return kept

    def _thin(self, versions: list[Numbered], fullest: int | None) -> None:
        wanted = {versions[-1].number, fullest}
        for length, most in _THINNING:
            spans = [version.saved.timestamp() // length for version in versions]
            runs = groupby(zip(spans, versions, strict=True), key=lambda pair: pair[0])
            wanted |= {next(run)[1].number for _, run in islice(runs, most)}
        for version in versions:
            if not (version.kept or version.number in wanted):
                files.discard(version.path)
