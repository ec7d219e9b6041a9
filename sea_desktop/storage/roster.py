"""What a campaign held when it was last open, so that what happened to it meanwhile can be told."""

import contextlib
import json
from typing import NamedTuple

from sea_desktop.storage.private import PrivateFolder


class Seen(NamedTuple):
    file: str
    digest: str  # of the newest version in its history
    lent: bool  # its id is not in the file


class Roster:
    def __init__(self, private: PrivateFolder) -> None:
        self._private = private
        self._path = private.path / "roster.json"
        self.seen: dict[str, Seen] = {}
        with contextlib.suppress(OSError, ValueError, TypeError, AttributeError, RecursionError):
            rows = json.loads(self._path.read_bytes()).items()
            self.seen = {id: Seen(str(file), str(digest), bool(lent)) for id, (file, digest, lent) in rows}
        self._written = dict(self.seen)

    def id_of(self, file: str) -> str | None:
        return next((id for id, seen in self.seen.items() if seen.file == file), None)

    def write(self) -> None:
        if self.seen != self._written:
            with self._private.writing("roster"):
                self._private.put(self._path, json.dumps(self.seen).encode(), flush=False)
                self._written = dict(self.seen)
