"""The log of faults. It needs only the standard library, so it works when little else does."""

import datetime
import platform
import tempfile
from pathlib import Path

from sea_desktop import __version__
from sea_desktop.storage.locations import log_folder
from sea_desktop.words import tr


def _append(path: Path, report: str) -> str:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a", encoding="utf-8", errors="replace") as file:
        file.write(f"{datetime.datetime.now():%Y-%m-%d %H:%M:%S}, {__version__}, {platform.platform()}\n{report}\n")
    return tr("The details are in {file}.", file=path)


def logged(report: str) -> str:
    """A sentence that says where it was written, or the report itself if it could be written nowhere."""
    try:
        return _append(log_folder() / "errors.log", report)
    except (OSError, ImportError):  # the usual folder may be the very fault
        try:
            return _append(Path(tempfile.mkdtemp(prefix="sea-desktop-")) / "errors.log", report)
        except OSError:
            return report
