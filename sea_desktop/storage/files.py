"""Bytes on disk: limited reads, writes that are whole or absent, and safe names."""

import contextlib
import errno
import os
import re
import stat
import sys
import time
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from sea_desktop.storage.errors import Unreadable, Unwritable, cause
from sea_desktop.words import tr

MEGABYTE = 1_000_000
MAX_DOCUMENT_BYTES = 10 * MEGABYTE
SUFFIX = ".sea.json"
TEMPORARY = ".sea-tmp"
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")
_RESERVED = re.compile(r"con|prn|aux|nul|(com|lpt)[\d¹²³]")


def new_id() -> str:
    return os.urandom(8).hex()


def read_bytes(path: Path, *, limit: int = MAX_DOCUMENT_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            data = b"" if size > limit else file.read(size + 1 if size else limit + 1)
    except OSError as error:
        raise Unreadable(path, tr("This file cannot be read. {cause}", cause=cause(error))) from error
    if max(size, len(data)) > limit:
        raise Unreadable(path, tr("This file is larger than the limit of {limit} MB.", limit=limit // MEGABYTE))
    return data


def written_at(path: Path) -> float:
    """When a file was last written, or 0 if that cannot be told."""
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def write_beside(path: Path, data: bytes, *, flush: bool = True) -> Path:
    """Put the data safely on disk next to its target, ready to be swapped in."""
    temporary = path.with_name(f".{new_id()}{TEMPORARY}")
    try:
        with temporary.open("xb") as file:
            file.write(data)
            if flush:
                file.flush()
                os.fsync(file.fileno())
        with contextlib.suppress(FileNotFoundError):
            mode = stat.S_IMODE(path.stat().st_mode)
            if not mode & stat.S_IWUSR:  # a rename would pass over the mark that the user put there
                raise PermissionError(errno.EACCES, "read-only", str(path))
            temporary.chmod(mode)
    except OSError:
        discard(temporary)
        raise
    return temporary


def swap(source: Path, target: Path) -> None:
    """Rename over the target. On Windows a virus scanner or sync tool may hold it for a moment."""
    for pause in (0.02, 0.1, 0.2) if os.name == "nt" else ():
        try:
            source.replace(target)
            return
        except PermissionError:
            time.sleep(pause)
    source.replace(target)


def put(path: Path, data: bytes, *, flush: bool = True) -> None:
    """Replace a file whole, or raise OSError and leave nothing behind."""
    temporary = write_beside(path, data, flush=flush)
    try:
        swap(temporary, path)
    except OSError:
        discard(temporary)
        raise


def behind_link(path: Path) -> Path:
    """The file to write, so that a symbolic link stays one."""
    return Path(os.path.realpath(path)) if path.is_symlink() else path


def as_text(text: str) -> str:
    """Text as it can be shown and saved. JSON may hold half a character, and a file's name on Linux any bytes."""
    return _HALF_A_CHARACTER.sub("\ufffd", text)


def is_text(name: str) -> bool:
    return name.isascii() or as_text(name) == name


def names_in(folder: Path) -> list[str]:
    """Raises OSError where `glob` would pass an unreadable folder off as empty."""
    try:
        return [path.name for path in folder.iterdir()]
    except FileNotFoundError:
        return []


def hide(path: Path) -> None:
    """Windows does not hide a name for beginning with a dot."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetFileAttributesW(str(path), stat.FILE_ATTRIBUTE_HIDDEN)


def sync_folder(folder: Path) -> None:
    with contextlib.suppress(OSError):  # Windows and some network disks cannot
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def discard(path: Path) -> None:
    with contextlib.suppress(OSError):
        path.unlink()


def write_atomically(path: Path, data: bytes) -> None:
    """Write a whole file, or leave what was there and say why."""
    try:
        if path.exists() and not path.is_file():  # a pipe or a device must not be renamed over
            path.write_bytes(data)
            return
        target = path.resolve()
        put(target, data)
    except OSError as error:
        raise Unwritable(path, tr("This file could not be written. {cause}", cause=cause(error))) from error
    sync_folder(target.parent)


def safe_stem(name: str) -> str:
    """A file name that every system accepts, and that stays inside its folder."""
    stem = re.sub(r"[\W_]+", "-", unicodedata.normalize("NFC", name).lower())[:48].strip("-") or "unnamed"
    return f"{stem}-file" if _RESERVED.fullmatch(stem) else stem


class FreeNames:
    """Gives out safe file names unlike any that is taken, even on a disk that ignores case."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._used = set(map(self._key, taken))
        self._numbers: dict[str, int] = {}

    @staticmethod
    def _key(file: str) -> str:
        return unicodedata.normalize("NFC", file).casefold()

    def claim(self, file: str) -> bool:
        free = self._key(file) not in self._used
        self._used.add(self._key(file))
        return free

    def take(self, name: str, suffix: str = SUFFIX) -> str:
        stem = safe_stem(name)
        candidate = stem + suffix
        while not self.claim(candidate):
            self._numbers[stem] = self._numbers.get(stem, 1) + 1
            candidate = f"{stem}-{self._numbers[stem]}{suffix}"
        return candidate


def free_name(name: str, taken: Iterable[str], suffix: str = SUFFIX) -> str:
    return FreeNames(taken).take(name, suffix)
