"""Zips, written and read wholly in memory, so that no name inside one ever becomes a path."""

import io
import struct
import zipfile
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path

from sea_desktop.storage.errors import Unreadable
from sea_desktop.storage.files import MEGABYTE

MAX_EXPANDED_BYTES = 250 * MEGABYTE
MAX_MEMBERS = 20_000
_DAMAGE = (
    zipfile.BadZipFile, zlib.error, struct.error, EOFError, OSError, ValueError, OverflowError,
    RuntimeError,
)  # fmt: skip


def zipped(contents: Mapping[str, bytes]) -> bytes:
    """The same contents give the same bytes."""
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        for name, data in contents.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o100644 << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return saved.getvalue()


def unzipped(data: bytes, file: Path | str, wanted: Callable[[str], bool]) -> tuple[dict[str, bytes], list[str]]:
    """The members that are wanted, and the names of the others."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = {m.filename.replace("\\", "/"): m for m in archive.infolist() if m.filename[-1:] not in "/\\"}
            if len(members) > MAX_MEMBERS:
                raise Unreadable(file, f"This zip holds more than the limit of {MAX_MEMBERS:,} files.")
            if sum(member.file_size for member in members.values()) > MAX_EXPANDED_BYTES:
                raise Unreadable(file, f"This zip expands past the limit of {MAX_EXPANDED_BYTES // MEGABYTE} MB.")
            found = {name: _read(archive, member, file) for name, member in members.items() if wanted(name)}
    except _DAMAGE as error:
        raise Unreadable(file, "This zip is damaged or cut short.") from error
    return found, [name for name in members if name not in found]


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo, file: Path | str) -> bytes:
    if member.flag_bits & 1:
        raise Unreadable(file, "This zip is locked with a password. Unpack it first.")
    # Only these two can be stopped at the size that the zip declares, which may be a lie.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Unreadable(file, "This zip is compressed in an unusual way. Unpack it first.")
    with archive.open(member) as stream:
        return stream.read(member.file_size + 1)
