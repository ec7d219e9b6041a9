"""A campaign's files. Every write goes through `Store.apply`."""

import contextlib
import datetime
import errno
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from sea_desktop.rules.common.document import Document
from sea_desktop.storage import files
from sea_desktop.storage.documents import to_bytes
from sea_desktop.storage.errors import Unreadable, Unwritable, cause
from sea_desktop.storage.history import History
from sea_desktop.storage.journal import Journal, on_disk
from sea_desktop.storage.portraits import PORTRAITS
from sea_desktop.storage.records import (
    PACKS,
    SETTINGS_FILE,
    SETTINGS_ID,
    Record,
    Stamp,
    Summary,
    is_ours,
    scan,
    seniority,
    stamp,
    stand_in_id,
    summarise,
)

Change = Mapping[str, tuple[Document | None, Document | None]]
PRIVATE = ".sea"
_LOCK_SECONDS = 3
_STALE_SECONDS = 3600


class Conflict(Exception):
    """These documents are no longer on disk as the caller last saw them. Nothing was written."""

    def __init__(self, ids: set[str]) -> None:
        super().__init__(ids)
        self.ids = ids


def _now() -> datetime.datetime:
    return datetime.datetime.now(datetime.UTC)


class Store:
    def __init__(
        self,
        folder: Path,
        *,
        private: Path | None = None,
        only: str | None = None,
        clock: Callable[[], datetime.datetime] = _now,
    ) -> None:
        """With `only`, the store holds one lone file and whatever is created beside it."""
        self.folder = folder
        self.private = private or folder / PRIVATE
        self.history = History(self.private)
        self.records: dict[str, Record] = {}
        self.problems: dict[str, Unreadable] = {}  # by file
        self.rivals: dict[str, str] = {}  # the stand-in id of a second file, and the id that it claims
        self.reachable = True
        self._only = None if only is None else {only}
        self._clock = clock
        self._journal = Journal(folder, self.private / "journal.json")
        self._stamps: dict[str, Stamp | None] = {}
        self._former_files: dict[str, str] = {}
        self.refresh()

    def get(self, id: str) -> Document | None:
        record = self.records.get(id)
        try:
            return record.document(id, self.folder) if record else None
        except Unreadable as problem:
            self.problems[self.records.pop(id).file] = problem
            return None

    def recover(self) -> None:
        """Finish a change that a crash cut short, and sweep up after it."""
        with contextlib.suppress(OSError):  # a read-only campaign still opens
            if self._journal.unfinished:
                with self._locked():
                    self._journal.finish()
                self.refresh()
            for folder in (self.folder, self.folder / PACKS, self.folder / PORTRAITS, self.private):
                for path in folder.glob(f".*{files.TEMPORARY}"):
                    if self._clock().timestamp() - path.stat().st_mtime > _STALE_SECONDS:
                        files.discard(path)

    def _scan(self) -> dict[str, Stamp | None]:
        if self._only is None:
            return scan(self.folder)
        self.folder.stat()
        return {file: stamp((self.folder / file).stat()) for file in self._only if (self.folder / file).exists()}

    def refresh(self, *, distrust: frozenset[str] = frozenset()) -> set[str]:
        """Take in what others have written, and give the ids that changed. A vanished folder changes nothing."""
        try:
            stamps = self._scan()
        except OSError:
            self.reachable = False
            return set()
        self.reachable = True
        if stamps == self._stamps and not distrust and None not in stamps.values():
            return set()
        known = {record.file: record for record in self.records.values()}
        self.problems = {file: problem for file, problem in self.problems.items() if file in stamps}
        found = []
        for file, now in stamps.items():
            record = known.get(file)
            if file in distrust or now is None or now != self._stamps.get(file):
                record = self._read(file, now, record)
                if file in self.problems and isinstance(self.problems[file].__cause__, OSError):
                    # A lock lifts without changing the file, so keep what we had and try again next time.
                    stamps[file], record = None, known.get(file)
            if record:
                found.append(record)
        self._stamps = stamps
        old = self.records
        self._index(found)
        return {id for id in old.keys() | self.records.keys() if old.get(id) is not self.records.get(id)}

    def _read(self, file: str, now: Stamp | None, old: Record | None) -> Record | None:
        self.problems.pop(file, None)
        try:
            data = files.read_bytes(self.folder / file)
            if old and data == old.data:
                return old
            if old:  # whatever the other writer did, what we last saw stays within reach
                self.history.record(file, old.data, self._clock(), found=True)
            return Record(file, data, now, summarise(data, self.folder / file))
        except Unreadable as problem:
            self.problems[file] = problem
            return None

    def _index(self, found: list[Record]) -> None:
        holders = {record.file for id, record in self.records.items() if id not in self.rivals}
        self.records, self.rivals = {}, {}
        for record in sorted(found, key=lambda r: (r.file != SETTINGS_FILE, r.file not in holders, seniority(r.file))):
            id = record.summary.id
            if record.summary.kind.name == "campaign":
                id = SETTINGS_ID
            elif id in ("", SETTINGS_ID):
                id = stand_in_id(record)
            if id in self.records:
                claimed, id = id, stand_in_id(record)
                while id in self.records:
                    id += "+"
                self.rivals[id] = claimed
            self.records[id] = record

    @contextlib.contextmanager
    def _locked(self) -> Iterator[None]:
        """Keep a second running copy from writing between our check and our write."""
        from filelock import FileLock, Timeout

        self.folder.stat()  # a vanished folder must not be made again, empty
        self.history.prepare()
        lock = FileLock(self.private / "lock", timeout=_LOCK_SECONDS)
        try:
            lock.acquire()
        except Timeout as error:
            raise PermissionError(errno.EACCES, "locked") from error
        try:
            yield
        finally:
            with contextlib.suppress(OSError):  # what was written must not be reported as unsaved
                lock.release()

    def _new_file(self, id: str, document: Document, free: dict[str, files.FreeNames]) -> str:
        if id == SETTINGS_ID and not (self.folder / SETTINGS_FILE).exists():
            return SETTINGS_FILE
        prefix = f"{PACKS}/" if document.kind == "pack" else ""
        if former := self._former_files.get(id):
            prefix = former[: former.rfind("/") + 1]
        if prefix not in free:
            free[prefix] = files.FreeNames(files.names_in(self.folder / prefix))
        if former and free[prefix].claim(former.removeprefix(prefix)):
            return former
        name = document.name if document.id == id else f"{document.name[:30]} conflicted copy"
        return prefix + free[prefix].take(name)

    def _check(self, change: Change) -> None:
        """Compare with the bytes themselves, because times and sizes can miss a change."""
        held = [self.records[id] for id in change if id in self.records]
        stale = frozenset(record.file for record in held if on_disk(self.folder / record.file) != record.data)
        moved = {id for id in change if id in self.records and self.records[id].file in stale}
        if moved or any(self.get(id) != before for id, (before, _) in change.items()):
            raise Conflict(moved | {id for id, (before, _) in change.items() if self.get(id) != before})

    def apply(self, change: Change) -> None:
        """Create, alter and delete documents, all or none. Raises Conflict or Unwritable.

        A document created under another id than its own is a second version, and becomes one of the `rivals`.
        """
        change = {id: pair for id, pair in change.items() if pair[0] != pair[1]}
        if not change:
            return
        try:
            with self._locked():
                self._journal.finish()
                self._check(change)
                self._write(change)
        except OSError as error:
            culprit = Path(error.filename2 or error.filename or "")
            where = culprit if culprit.parent in (self.folder, self.folder / PACKS) and is_ours(culprit.name) else None
            raise Unwritable(where or self.folder, f"Your changes could not be saved. {cause(error)}") from error

    def _write(self, change: Change) -> None:
        now = self._clock()
        names: dict[str, str] = {}
        free: dict[str, files.FreeNames] = {}
        writes: dict[str, tuple[bytes | None, bytes | None]] = {}
        for id, (_, after) in change.items():
            old = self.records.get(id)
            data = to_bytes(after) if after else None
            if after and data and len(data) > files.MAX_DOCUMENT_BYTES:
                reason = (
                    "It is larger than the limit of "
                    f"{files.MAX_DOCUMENT_BYTES // files.MEGABYTE} MB, so it is not saved."
                )
                raise Unwritable(after.title, reason)
            names[id] = old.file if old else self._new_file(id, after, free) if after else ""
            writes[names[id]] = (old.data if old else None, data)
        binned = []
        try:
            for id, file in names.items():
                if (old := self.records.get(id)) and old.written is None:
                    saved = datetime.datetime.fromtimestamp(old.stamp[0] / 1e9, datetime.UTC) if old.stamp else now
                    self.history.record(file, old.data, min(saved, now), found=True)
                if old and (before := change[id][0]) and writes[file][1] is None:
                    binned.append(self.history.put_in_trash(id, to_bytes(before), now))
            self._journal.commit(writes)
        except OSError:
            # A change that could not be taken back will be finished, and its deletions need their trash.
            for path in () if self._journal.unfinished else binned:
                files.discard(path)
            raise
        for id, (before, after) in change.items():
            self._note(id, names[id], writes[names[id]][1], after, now, created=before is None)
        if self.rivals or any(after and after.id != id for id, (_, after) in change.items()):
            self._index(list(self.records.values()))

    def _note(
        self, id: str, file: str, data: bytes | None, after: Document | None, now: datetime.datetime, *, created: bool
    ) -> None:
        self._stamps[file] = None  # so that the next refresh compares the bytes
        if after is None or data is None:
            self._former_files[id] = self.records.pop(id).file
            return
        self.records[id] = Record(file, data, None, Summary.of(after), after)
        if created:
            self.history.begin(file, after.id)
            self.history.take_from_trash(id, data)
        self.history.record(file, data, now)
        if after.id != id:
            self.rivals[id] = after.id
        if self._only is not None:
            self._only.add(file)

    def mend(self, file: str, data: bytes) -> None:
        """Put a good version in place of a damaged file, which is kept in the private folder."""
        try:
            with self._locked():
                (self.private / "damaged").mkdir(exist_ok=True)
                kept = self.private / "damaged" / f"{files.new_id()}-{Path(file).name}"
                files.put(kept, (self.folder / file).read_bytes())
                files.write_atomically(self.folder / file, data)
        except OSError as error:
            raise Unwritable(self.folder / file, f"This file could not be restored. {cause(error)}") from error
