"""Documents that were deleted, by the user or by another program."""

import contextlib
import datetime
from pathlib import Path

from sea_desktop.storage import files
from sea_desktop.storage.private import PrivateFolder
from sea_desktop.storage.versions import Version, dated_name, dated_versions


class Trash:
    def __init__(self, private: PrivateFolder) -> None:
        self._private = private
        self._folder = private.path / "trash"

    def versions(self) -> list[Version]:
        return dated_versions(self._folder)

    def _holding(self, id: str, data: bytes) -> list[Path]:
        return [path for path in self._folder.glob(f"*~{files.safe_stem(id)}.json") if path.read_bytes() == data]

    def put(self, id: str, data: bytes, now: datetime.datetime) -> Path:
        """Raises OSError."""
        twins = self._holding(id, data)
        path = self._folder / dated_name(now, files.safe_stem(id))
        self._private.put(path, data)
        for twin in twins:
            if twin != path:
                files.discard(twin)
        return path

    def take_out(self, id: str, data: bytes) -> None:
        """Forget a document that is back in the campaign just as it was."""
        with contextlib.suppress(OSError):
            for path in self._holding(id, data):
                path.unlink()
