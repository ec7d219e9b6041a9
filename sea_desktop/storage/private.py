"""The `.sea` folder, which holds what a campaign remembers and never shares."""

import contextlib
import hashlib
from collections.abc import Iterator
from pathlib import Path

from sea_desktop.storage import files
from sea_desktop.storage.errors import cause

PRIVATE = ".sea"


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def folder_name(id: str) -> str:
    """An id may be any text, and two may differ only in case."""
    stem = files.safe_stem(id)
    return stem if stem == id else f"{stem[:24]}-{digest(id.encode(errors='replace'))}"


class PrivateFolder:
    def __init__(self, path: Path, campaign: Path) -> None:
        self.path = path
        self._campaign, self._is_hidden = campaign, False
        self.troubles: dict[str, str] = {}  # why each part that fails could not be written

    def prepare(self) -> None:
        self._campaign.stat()  # a vanished folder must not be made again, empty
        self.path.mkdir(parents=True, exist_ok=True)
        if not (ignore := self.path / ".gitignore").exists():
            files.put(ignore, b"*\n")
        if not self._is_hidden:  # once each time, since an earlier release or a copy may have made it
            files.hide(self.path)
            self._is_hidden = True

    def put(self, path: Path, data: bytes, *, flush: bool = True) -> None:
        """Raises OSError."""
        self.prepare()
        path.parent.mkdir(parents=True, exist_ok=True)
        files.put(path, data, flush=flush)

    @contextlib.contextmanager
    def writing(self, part: str) -> Iterator[None]:
        """A failure here must never stand in the way of the save itself, so it is only noted."""
        try:
            yield
        except OSError as error:
            self.troubles[part] = cause(error)
        else:
            self.troubles.pop(part, None)
