"""A document as it once was, in the history or the trash."""

import contextlib
import datetime
from pathlib import Path

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.document import Document
from sea_desktop.storage.documents import read_document, readable_document

_STAMP = "%Y%m%d-%H%M%S-%f"


@frozen
class Version:
    path: Path
    saved: datetime.datetime

    def document(self) -> Document:
        return read_document(self.path)

    def readable(self) -> Document | None:
        return readable_document(self.path)


def dated_name(saved: datetime.datetime, label: str) -> str:
    return f"{saved.strftime(_STAMP)}~{label}.json"


def dated_versions(folder: Path) -> list[Version]:
    """The files in a folder that have a `dated_name`, newest first."""
    found = []
    with contextlib.suppress(OSError):
        for path in folder.glob("*.json"):
            with contextlib.suppress(ValueError):
                saved = datetime.datetime.strptime(path.stem.partition("~")[0], _STAMP).replace(tzinfo=datetime.UTC)
                found.append(Version(path, saved))
    return sorted(found, key=lambda version: version.saved, reverse=True)
