"""A campaign's files. Every write goes through `Store.apply`."""

import contextlib
import datetime
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from sea_desktop.rules.base.document import Document
from sea_desktop.storage import files
from sea_desktop.storage.copies import Copies
from sea_desktop.storage.documents import to_bytes
from sea_desktop.storage.errors import Busy, Unwritable, cause
from sea_desktop.storage.index import Index
from sea_desktop.storage.keeper import Keeper
from sea_desktop.storage.pending_write import PendingWrite, on_disk
from sea_desktop.storage.portraits import PORTRAITS
from sea_desktop.storage.private import PRIVATE, PrivateFolder
from sea_desktop.storage.records import PACKS, SETTINGS_FILE, SETTINGS_ID, Record, Summary, is_ours
from sea_desktop.words import tr

Change = Mapping[str, tuple[Document | None, Document | None]]
_STALE_SECONDS = 3600
_NAMELESS = re.compile(r"unnamed(-copy|-imported|-other-version|-conflicted-copy)*(-\d+)?")


class Conflict(Exception):
    """These documents are no longer on disk as the caller last saw them. Nothing was written."""

    def __init__(self, ids: set[str]) -> None:
        super().__init__(ids)
        self.ids = ids


def _now() -> datetime.datetime:
    return datetime.datetime.now(datetime.UTC)


def _not_saved(file: Path, why: str) -> Unwritable:
    return Unwritable(file, tr("Your changes could not be saved. {cause}", cause=why))


def _split(file: str) -> tuple[str, str]:
    """The subfolder with its slash, if there is one, and the name."""
    at = file.rfind("/") + 1
    return file[:at], file[at:]


class Store(Index):
    def __init__(
        self,
        folder: Path,
        *,
        private: Path | None = None,
        only: str | None = None,
        clock: Callable[[], datetime.datetime] = _now,
    ) -> None:
        """With `only`, the store holds one lone file and whatever has been created beside it."""
        self.private = PrivateFolder(private or folder / PRIVATE, folder)
        self.keeper = Keeper(self.private, clock)
        self.copies = Copies(self.private)
        seen = self.keeper.roster.seen.values()
        listed = None if only is None else [only, *(one.file for one in seen)]
        super().__init__(folder, listed, (one.file for one in seen if not one.lent))
        self.lone_file = only
        self.lock_seconds = 3.0
        self.being_named: set[str] = set()  # ids whose names are still being typed, and so must not name a file
        self._misnamed: set[str] = set()
        self._pending = PendingWrite(folder, self.private.path / "journal.json")
        self._former_files: dict[str, str] = {}
        self._former_rivals: dict[str, str] = {}  # so that Undo brings one back as what it was
        self.refresh()

    def recover(self) -> None:
        """Finish a change that a crash cut short, and sweep up after it."""
        with contextlib.suppress(OSError, Busy):  # a read-only campaign still opens
            if self._pending.unfinished:
                with self._locked():
                    self._pending.finish()
                self.refresh()
            for folder in (self.folder, self.folder / PACKS, self.folder / PORTRAITS, self.private.path):
                for path in folder.glob(f".*{files.TEMPORARY}"):
                    if self.keeper.clock().timestamp() - path.stat().st_mtime > _STALE_SECONDS:
                        files.discard(path)

    def refresh(self, *, distrust: frozenset[str] = frozenset(), grace: float = 0) -> set[str]:
        old = self.records
        changed = super().refresh(distrust=distrust, grace=grace)
        for id in changed & old.keys():  # whatever the other writer did, what we last saw stays within reach
            self.keeper.keep(id, old[id])
            if id not in self.records:
                self._former_files[id] = old[id].file
        return changed

    def catch_up(self, seconds: float = float("inf")) -> bool:
        """Bring the history and the trash up to date with the folder, and say whether that is finished."""
        return not self.reachable or self.keeper.catch_up(self.records, self.problems, seconds)

    @contextlib.contextmanager
    def _locked(self) -> Iterator[None]:
        """Keep a second running copy from writing between our check and our write."""
        from filelock import FileLock, Timeout

        self.private.prepare()
        lock = FileLock(self.private.path / "lock", timeout=self.lock_seconds)
        try:
            lock.acquire()
        except Timeout as error:
            reason = tr("Your changes could not be saved. It seems that another program has locked this folder.")
            raise Busy(self.folder, reason) from error
        except (OSError, NotImplementedError):
            pass  # some network and phone disks have no locks; a disk that cannot be written says so when we write
        try:
            yield
        finally:
            with contextlib.suppress(OSError):  # what was written must not be reported as unsaved
                lock.release()

    def _new_file(self, id: str, document: Document, free: dict[str, files.FreeNames]) -> str:
        if id == SETTINGS_ID:
            if (self.folder / SETTINGS_FILE).exists():
                raise _not_saved(self.folder / SETTINGS_FILE, tr("This file must be mended first."))
            return SETTINGS_FILE
        prefix, former = f"{PACKS}/" if document.kind == "pack" else "", ""
        if id in self._former_files:
            prefix, former = _split(self._former_files[id])
        if prefix not in free:
            free[prefix] = files.FreeNames(files.names_in(self.folder / prefix))
        if former and free[prefix].claim(former):
            return prefix + former
        if document.id != id:
            return prefix + free[prefix].take(f"{document.name[:30]} conflicted copy")  # not translated: a file name
        return prefix + free[prefix].take("" if id in self.being_named else document.name)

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
                self._pending.finish()
                self._check(change)
                self._write(change)
        except OSError as error:
            culprit = Path(error.filename2 or error.filename or "")
            where = culprit if culprit.parent in (self.folder, self.folder / PACKS) and is_ours(culprit.name) else None
            raise _not_saved(where or self.folder, cause(error)) from error

    def _record_of(self, id: str, document: Document, free: dict[str, files.FreeNames]) -> Record:
        if claimed := self.rivals.get(id) or self._former_rivals.get(id):  # work in one does not settle which is which
            document = document.model_copy(update={"id": claimed})
        data = to_bytes(document)
        if len(data) > files.MAX_DOCUMENT_BYTES:
            limit = files.MAX_DOCUMENT_BYTES // files.MEGABYTE
            raise Unwritable(
                document.title, tr("It is larger than the limit of {limit} MB, so it is not saved.", limit=limit)
            )
        file = self.records[id].file if id in self.records else self._new_file(id, document, free)
        return Record(file, data, None, Summary.of(document), document)

    def _write(self, change: Change) -> None:
        free: dict[str, files.FreeNames] = {}
        old = {id: self.records[id] for id in change if id in self.records}
        new = {id: self._record_of(id, after, free) for id, (_, after) in change.items() if after}
        writes: dict[str, tuple[bytes | None, bytes | None]] = {}
        for id in change:
            writes[(new.get(id) or old[id]).file] = (
                old[id].data if id in old else None,
                new[id].data if id in new else None,
            )
        binned = []
        try:
            for id, (before, after) in change.items():
                if id in old:
                    self.keeper.keep(id, old[id])
                if before and not after:
                    binned.append(self.keeper.trash.put(id, to_bytes(before), self.keeper.clock()))
            self._pending.commit(writes)
        except OSError:
            # A change that could not be taken back will be finished, and its deletions need their trash.
            for path in () if self._pending.unfinished else binned:
                files.discard(path)
            raise
        for id in change:
            if id in new:
                self._note_saved(id, new[id])
            else:
                self._note_deleted(id)
        if self.rivals:
            self._sort_out(self.records.values())
        if self.rivals or old.keys() != new.keys():
            self.keeper.roster.write()

    def _note_deleted(self, id: str) -> None:
        self._former_files[id] = file = self.records.pop(id).file
        self._stamps[file] = None
        self.keeper.roster.seen.pop(id, None)
        if id in self.rivals:
            self._former_rivals[id] = self.rivals[id]

    def _note_saved(self, id: str, record: Record) -> None:
        self._stamps[record.file] = None  # so that the next refresh compares the bytes
        if id not in self.records and record.written:
            self.keeper.trash.take_out(id, to_bytes(record.written.model_copy(update={"id": id})))
        self.records[id] = record
        self.keeper.keep(id, record)
        if record.summary.id != id:
            self.rivals[id] = record.summary.id
        if self._only is not None:
            self._only.add(record.file)
        if _NAMELESS.fullmatch(_split(record.file)[1].removesuffix(files.SUFFIX)) and record.file != self.lone_file:
            self._misnamed.add(id)

    def name_files(self) -> None:
        """Give each `unnamed` file that was saved its document's name, if it has one by now."""
        for id in self._misnamed - self.being_named:
            record = self.records.get(id)
            with contextlib.suppress(OSError, Busy):  # it is tried again after the next save
                if record and not _NAMELESS.fullmatch(files.safe_stem(record.summary.name)):
                    self._rename(id)
                self._misnamed.discard(id)

    def rename_file(self, id: str) -> None:
        """Name a file after its document. Raises Unwritable."""
        try:
            self._rename(id)
        except OSError as error:
            raise Unwritable(self.folder, tr("The file could not be renamed. {cause}", cause=cause(error))) from error

    def _rename(self, id: str) -> None:
        record = self.records[id]
        prefix = _split(record.file)[0]
        with self._locked():
            self._pending.finish()  # it may name the old file
            file = prefix + files.free_name(record.summary.name, files.names_in(self.folder / prefix))
            (self.folder / record.file).rename(self.folder / file)
        files.sync_folder(self.folder / prefix)
        self._note_saved(id, replace(record, file=file))
        self.keeper.roster.write()

    def mend(self, file: str, data: bytes) -> None:
        """Put a good version in place of a damaged file, which is kept in the private folder."""
        try:
            with self._locked():
                kept = self.private.path / "damaged" / f"{files.new_id()}-{Path(file).name}"
                self.private.put(kept, (self.folder / file).read_bytes())
                files.write_atomically(self.folder / file, data)
        except OSError as error:
            raise Unwritable(
                self.folder / file, tr("This file could not be restored. {cause}", cause=cause(error))
            ) from error
