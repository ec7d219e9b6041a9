"""Histories in `.sea/history`, where the first release filed them under each file's name. They are only read."""

import contextlib
from functools import cached_property
from pathlib import Path

from sea_desktop.storage.errors import Unreadable
from sea_desktop.storage.files import read_bytes
from sea_desktop.storage.records import SETTINGS_ID, summarise
from sea_desktop.storage.versions import Version, dated_versions


def _id_in(version: Version) -> str:
    """It is empty for a version that is damaged, or older than its document's first edit."""
    with contextlib.suppress(Unreadable):
        summary = summarise(read_bytes(version.path), version.path)
        return SETTINGS_ID if summary.kind.name == "campaign" else summary.id
    return ""


class HistoryByFile:
    def __init__(self, private: Path) -> None:
        self._folder = private / "history"

    def of_file(self, file: str) -> list[Version]:
        return dated_versions(self._folder / file.replace("/", "~"))

    @cached_property
    def _folders(self) -> dict[str, set[Path]]:
        """Where each id turns up. A file may have been renamed, or have held one document after another."""
        folders: dict[str, set[Path]] = {}
        with contextlib.suppress(OSError):
            for folder in self._folder.iterdir():
                versions = dated_versions(folder)
                for version in {*versions[:1], *versions[-2:]}:
                    folders.setdefault(_id_in(version), set()).add(folder)
        return folders

    def of_document(self, id: str, file: str) -> list[Version]:
        """Newest first."""
        own = self._folder / file.replace("/", "~")
        found = []
        for folder in {own, *self._folders.get(id, ())}:
            owner = id if folder == own else ""
            for version in dated_versions(folder):
                owner = _id_in(version) or owner  # one without an id became the next that has one
                if owner == id:
                    found.append(version)
        return sorted(found, key=lambda version: version.saved, reverse=True)
