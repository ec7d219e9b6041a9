"""What is known of each file in a campaign before it is read in full."""

import contextlib
import datetime
import hashlib
import os
import re
import stat
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple, TypeGuard

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.note_types import NOTE_TYPES, NoteType
from sea_desktop.rules.kinds import AnyKind, kind_of
from sea_desktop.storage.decoding import decode, parse_json, tidy_text
from sea_desktop.storage.documents import from_bytes, identify
from sea_desktop.storage.private import digest
from sea_desktop.words import tr

SETTINGS_FILE = "campaign.json"
SETTINGS_ID = "campaign"
PACKS = "packs"
_SMALL = 2000
_DATED = ("scene", "session")
# Sync tools put their "conflicted copy" between ".sea" and ".json".
_OURS = re.compile(r"(?!\.)(.*\.sea(\b|_).*|campaign(\W.*)?)\.json", re.IGNORECASE)
_PLACEHOLDER = re.compile(r"\.(.+)\.icloud")
_COPY = re.compile(r"conflict|copy|\(\d+\)|\.sea[^.]", re.IGNORECASE)

Stamp = tuple[int, int, int]


@frozen
class Summary:
    id: str
    kind: AnyKind
    name: str  # on one line
    tags: tuple[str, ...] = ()
    portrait: str = ""
    redacted: bool = False
    played: bool = False  # a scene that has ended
    date: datetime.date | None = None  # of a scene or a Session
    number: int = 0  # likewise
    session: str = ""  # that a scene is filed under
    type: NoteType | None = None  # of a note
    known_as: tuple[str, ...] = ()

    @classmethod
    def of(cls, document: Document) -> "Summary":
        name = " ".join(document.name.split())
        head = document.id, kind_of(document), name, document.tags, document.portrait, document.redacted
        summary, fields = cls(*head, known_as=document.known_as), vars(document)
        if document.kind in _DATED:
            summary = replace(summary, date=fields["date"], number=fields["number"])
        if document.kind == "scene":
            return replace(summary, played=fields["ended"], session=fields["session"])
        return replace(summary, type=fields["type"]) if document.kind == "note" else summary

    @property
    def title(self) -> str:
        if not self.name and self.kind.name == "session" and self.number:
            return tr("Session {number}", number=self.number)
        return self.name or tr("Unnamed")

    @property
    def kind_title(self) -> str:
        return str(NOTE_TYPES[self.type].one) if self.type else self.kind.title

    @property
    def icon(self) -> str:
        return self.type or self.kind.name


@dataclass
class Record:
    file: str
    data: bytes
    stamp: Stamp | None
    summary: Summary  # its id is the one in the file, if there is one
    written: Document | None = None
    _kept: Document | None = field(default=None, compare=False)

    @cached_property
    def digest(self) -> str:
        return digest(self.data)

    def document(self, id: str, folder: Path) -> Document:
        for known in (self.written, self._kept):
            if known and known.id == id:
                return known
        document = _parsed(self.data, folder, self.file, id)
        if len(self.data) < _SMALL:  # Stories are, and every Hero's sheet looks through them
            self._kept = document
        return document


@lru_cache(maxsize=256)  # thousands of parsed documents would fill memory
def _parsed(data: bytes, folder: Path, file: str, id: str) -> Document:
    return from_bytes(data, folder / file).model_copy(update={"id": id})


def _is_list_of_text(value: object) -> TypeGuard[list[str]]:
    return isinstance(value, list) and all(isinstance(member, str) for member in value)


def _with_particulars(summary: Summary, raw: dict[str, object]) -> Summary | None:
    """None if they are not written plainly, and so take the whole model to read."""
    if summary.kind.name == "note":
        return next((replace(summary, type=one) for one in NOTE_TYPES if one == raw.get("type", "place")), None)
    if summary.kind.name not in _DATED:
        return summary
    date, number = raw.get("date"), raw.get("number", 0)
    ended, session = (raw.get("ended", False), raw.get("session", "")) if summary.kind.name == "scene" else (False, "")
    if isinstance(ended, bool) and isinstance(session, str) and isinstance(date, str | None) and type(number) is int:
        with contextlib.suppress(ValueError):
            day = datetime.date.fromisoformat(date) if date else None
            return replace(summary, played=ended, date=day, number=number, session=tidy_text(session))
    return None


def summarise(data: bytes, path: Path) -> Summary:
    kind, raw = identify(parse_json(decode(data, path), path), path)
    id, name, tags, portrait = raw.get("id", ""), raw["name"], raw.get("tags", []), raw.get("portrait", "")
    plain_keys = "redacted" not in raw and "known_as" not in raw and all(key.islower() for key in raw)
    if (
        plain_keys
        and _is_list_of_text(tags)
        and isinstance(id, str)
        and isinstance(name, str)
        and isinstance(portrait, str)
    ):
        summary = Summary(tidy_text(id), kind, " ".join(tidy_text(name).split()), tuple(map(tidy_text, tags)), portrait)
        if whole := _with_particulars(summary, raw):
            return whole
    return Summary.of(from_bytes(data, path))


def stand_in_id(record: Record) -> str:
    """The id of a file that has none of its own. It is the same at every reading, and is saved with the first edit."""
    name = record.summary.name or "Unnamed"  # not translated: the id is the same in any language
    return hashlib.sha256(f"{record.file}\n{name}".encode(errors="replace")).hexdigest()[:16]


def is_ours(name: str) -> bool:
    """Whether a file of this name belongs to a campaign."""
    return bool(_OURS.fullmatch(name))


def seniority(file: str) -> tuple[bool, int, str]:
    """Sorts the likeliest original first, among files that claim one id."""
    return bool(_COPY.search(file)), len(file), file


def stamp(status: os.stat_result) -> Stamp:
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size


class Listing(NamedTuple):
    stamps: dict[str, Stamp | None]  # None where the system would not say; reading the file then tells why
    offloaded: list[str]


def scan(folder: Path) -> Listing:
    """The campaign's files. Raises OSError if the folder itself cannot be read."""
    found: dict[str, Stamp | None] = {}
    offloaded = []
    for prefix in ("", f"{PACKS}/") if (folder / PACKS).is_dir() else ("",):
        with os.scandir(folder / prefix) as entries:
            for entry in entries:
                if is_ours(entry.name):
                    try:
                        if stat.S_ISREG((status := entry.stat()).st_mode):
                            found[prefix + entry.name] = stamp(status)
                    except OSError:
                        found[prefix + entry.name] = None
                elif (placeholder := _PLACEHOLDER.fullmatch(entry.name)) and is_ours(placeholder[1]):
                    offloaded.append(prefix + placeholder[1])
    return Listing(found, sorted(file for file in offloaded if file not in found))
