"""Earlier versions of each file, and the trash."""

import contextlib
import datetime
from dataclasses import dataclass
from pathlib import Path

from sea_desktop.rules.common.document import Document
from sea_desktop.storage import files
from sea_desktop.storage.documents import read_document
from sea_desktop.storage.errors import Unreadable

_STAMP = "%Y%m%d-%H%M%S-%f"
_MINUTE, _HOUR, _DAY = 60, 3600, 86400
# Up to each age, one version is kept for each span of this length.
_THINNING = ((_HOUR, 5 * _MINUTE), (_DAY, _HOUR), (30 * _DAY, _DAY), (365 * _DAY, 7 * _DAY), (float("inf"), 30 * _DAY))


@dataclass(frozen=True)
class Version:
    path: Path
    saved: datetime.datetime

    def document(self) -> Document:
        return read_document(self.path)


def _versions(folder: Path) -> list[Version]:
    """Newest first."""
    found = []
    with contextlib.suppress(OSError):
        for path in folder.glob("*.json"):
            with contextlib.suppress(ValueError):
                saved = datetime.datetime.strptime(path.stem.partition("~")[0], _STAMP).replace(tzinfo=datetime.UTC)
                found.append(Version(path, saved))
    return sorted(found, key=lambda version: version.saved, reverse=True)


def _keep(folder: Path, data: bytes, saved: datetime.datetime, label: str = "") -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{saved.strftime(_STAMP)}~{label}.json"
    files.put(path, data)
    return path


class History:
    """Versions are filed under the file's name, because a damaged file has no id."""

    def __init__(self, private: Path) -> None:
        self._private = private

    def prepare(self) -> None:
        """Make the private folder, which git must ignore."""
        self._private.mkdir(parents=True, exist_ok=True)
        if not (ignore := self._private / ".gitignore").exists():
            files.put(ignore, b"*\n")

    def _folder(self, file: str) -> Path:
        return self._private / "history" / file.replace("/", "~")

    def versions(self, file: str) -> list[Version]:
        return _versions(self._folder(file))

    def last_good(self, file: str) -> Version | None:
        for version in self.versions(file):
            with contextlib.suppress(Unreadable):
                version.document()
                return version
        return None

    def begin(self, file: str, id: str) -> None:
        """Set aside the versions of another document that once had this file's name."""
        with contextlib.suppress(OSError, Unreadable):
            if (last := self.last_good(file)) and last.document().id not in ("", id):
                self._folder(file).rename(self._folder(f"{file}~{files.new_id()}"))

    def record(self, file: str, data: bytes, saved: datetime.datetime, *, found: bool = False) -> None:
        """Keep a version. One that was `found` on disk is not replaced by the edits that follow it."""
        with contextlib.suppress(OSError):  # history must never stand in the way of the save itself
            versions = self.versions(file)
            if versions and versions[0].path.read_bytes() == data:
                if found:
                    versions[0].path.rename(versions[0].path.with_stem(f"{versions[0].saved.strftime(_STAMP)}~found"))
                return
            if versions:  # clocks differ between synced machines, and the order matters more
                saved = max(saved, versions[0].saved + datetime.timedelta(microseconds=1))
            self.prepare()
            _keep(self._folder(file), data, saved, "found" if found else "")
            self._thin(self.versions(file))

    def _thin(self, versions: list[Version]) -> None:
        spans = set()
        for version in versions[:-1]:  # the very first is kept for ever
            age = (versions[0].saved - version.saved).total_seconds()
            length = next(length for limit, length in _THINNING if age < limit)
            span = length, version.saved.timestamp() // length
            if span in spans and not (version.path.stem.endswith("~found") and age < _DAY):
                files.discard(version.path)
            spans.add(span)

    def trash(self) -> list[Version]:
        return _versions(self._private / "trash")

    def put_in_trash(self, id: str, data: bytes, now: datetime.datetime) -> Path:
        return _keep(self._private / "trash", data, now, files.safe_stem(id))

    def take_from_trash(self, id: str, data: bytes) -> None:
        with contextlib.suppress(OSError):
            for path in (self._private / "trash").glob(f"*~{files.safe_stem(id)}.json"):
                if path.read_bytes() == data:
                    path.unlink()
