"""Bytes on disk: limited reads, writes that are whole or absent, and safe names."""

import contextlib
import errno
import os
import re
import stat
import time
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from sea_desktop.storage.errors import Unreadable, Unwritable, cause

MEGABYTE = 1_000_000
MAX_DOCUMENT_BYTES = 10 * MEGABYTE
SUFFIX = ".sea.json"
TEMPORARY = ".sea-tmp"
_RESERVED = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def new_id() -> str:
    return os.urandom(8).hex()


def read_bytes(path: Path, *, limit: int = MAX_DOCUMENT_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            data = b"" if size > limit else file.read(size + 1 if size else limit + 1)
    except OSError as error:
        raise Unreadable(path, f"This file cannot be read. {cause(error)}") from error
    if max(size, len(data)) > limit:
        raise Unreadable(path, f"This file is larger than the limit of {limit // MEGABYTE} MB.")
    return data


def write_beside(path: Path, data: bytes) -> Path:
    """Put the data safely on disk next to its target, ready to be swapped in."""
    temporary = path.with_name(f".{new_id()}{TEMPORARY}")
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(FileNotFoundError):
            mode = stat.S_IMODE(path.stat().st_mode)
            if not mode & stat.S_IWUSR:  # a rename would pass over the mark that the user put there
                raise PermissionError(errno.EACCES, "read-only")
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
    temporary = None
    try:
        if path.exists() and not path.is_file():  # a pipe or a device must not be renamed over
            path.write_bytes(data)
            return
        target = path.resolve()
        temporary = write_beside(target, data)
        swap(temporary, target)
    except OSError as error:
        if temporary:
            discard(temporary)
        raise Unwritable(path, f"This file could not be written. {cause(error)}") from error
    sync_folder(target.parent)


def safe_stem(name: str) -> str:
    """A file name that every system accepts, and that stays inside its folder."""
    stem = re.sub(r"[\W_]+", "-", unicodedata.normalize("NFC", name).lower())[:48].strip("-") or "unnamed"
    return f"{stem}-file" if _RESERVED.fullmatch(stem) else stem


def free_name(name: str, taken: Iterable[str], suffix: str = SUFFIX) -> str:
    """A safe file name unlike any that is taken, even on a disk that ignores case."""
    used = {unicodedata.normalize("NFC", other).casefold() for other in taken}
    stem = safe_stem(name)
    candidate, number = stem + suffix, 1
    while candidate.casefold() in used:
        number += 1
        candidate = f"{stem}-{number}{suffix}"
    return candidate
