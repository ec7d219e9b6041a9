"""An open campaign: the store, the edits that are not yet saved, and the context that they make."""

import contextlib
import hashlib
import re
from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import replace
from pathlib import Path

from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.text import natural
from sea_desktop.rules.content.catalog import Catalog, Pack
from sea_desktop.rules.review.context import Context
from sea_desktop.rules.shared.settings import Settings
from sea_desktop.storage import files
from sea_desktop.storage.character_file import unpacked_picture
from sea_desktop.storage.directory import Directory
from sea_desktop.storage.errors import Busy, Unreadable, Unwritable, cause
from sea_desktop.storage.locations import data_folder
from sea_desktop.storage.packs import built_in_packs, catalog_of, sourcebooks
from sea_desktop.storage.portraits import portrait_file
from sea_desktop.storage.records import PACKS, SETTINGS_FILE, SETTINGS_ID, Summary
from sea_desktop.storage.store import Change, Conflict, Store
from sea_desktop.words import tr

_MOST_PORTRAITS_HELD = 100
_NEVER_ESCAPED = re.compile(r"[-\[a-zA-Z0-9]+")  # JSON writes these as they are


def campaign_folder(file: Path) -> Path | None:
    """The campaign that a file lies in, if any."""
    folder = file.absolute().parent
    places = [folder, folder.parent] if folder.name == PACKS else [folder]
    return next((place for place in places if (place / SETTINGS_FILE).is_file()), None)


class Campaign:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.folder = store.folder
        self.unsaved: dict[str, tuple[Document | None, Document | None]] = {}
        # Each draft, and how to tell whether it is still blank. Until it is not, it has no file and is in no list.
        self._drafts: dict[str, tuple[Document, Callable[[Document], bool]]] = {}
        self._untold: set[str] = set()  # what others changed, as found by a save that then failed
        self._ties: dict[str, frozenset[str]] = {}  # the unsaved documents that actions have changed together
        self._kinds: dict[str, dict[str, list[Summary]]] = {}  # by kind, and by what they may hold
        self._catalogs: dict[int, Catalog] = {}
        self._summaries: dict[str, Summary] | None = None
        self.portraits_seen: dict[str, tuple[str, bytes]] = {}  # each one's file and bytes, in case the folder goes
        self._enclosed: dict[str, Path | None] = {}
        self.directory = Directory(self, self._may_mention)

    @classmethod
    def open(cls, path: Path) -> "Campaign":
        """Open a folder, the campaign around a file, or a lone file where it lies."""
        path = path.absolute()
        try:
            path.stat()
            folder = path if path.is_dir() else campaign_folder(path)
        except OSError as error:
            raise Unreadable(path, cause(error)) from error
        if folder:
            store = Store(folder)
        else:
            private = data_folder() / "lone-files" / hashlib.sha256(bytes(path)).hexdigest()[:16]
            store = Store(path.parent, private=private, only=path.name)
        if not store.reachable:
            raise Unreadable(path, tr("This folder cannot be read."))
        store.recover()
        return cls(store)

    @classmethod
    def create(cls, folder: Path, name: str, edition: int = 2) -> "Campaign":
        make_folder(folder)
        campaign = cls.open(folder)
        if not (folder / SETTINGS_FILE).exists():
            campaign.edit({SETTINGS_ID: (None, Settings(id=SETTINGS_ID, name=name, edition=edition))})
            campaign.save()
        return campaign

    def snapshot(self) -> "Campaign":
        """The campaign as it is now, for reading on another thread."""
        store = copy(self.store)
        store.records, store.problems, store.rivals = dict(store.records), dict(store.problems), dict(store.rivals)
        twin = Campaign(store)
        twin.unsaved, twin._drafts = dict(self.unsaved), dict(self._drafts)
        return twin

    def draft(self, document: Document, is_blank: Callable[[Document], bool]) -> None:
        """Hold a new document that leaves nothing behind unless something is put in it."""
        self._drafts[document.id] = document, is_blank

    def _note_draft(self, id: str, document: Document | None) -> Document | None:
        """Take in a change to a draft, and give what is to be stored."""
        is_blank = self._drafts[id][1]
        if document is None:
            del self._drafts[id]
        elif is_blank(document):
            self._drafts[id] = document, is_blank
            return None
        return document

    def get(self, id: str) -> Document | None:
        return self._stored(id) or (self._drafts[id][0] if id in self._drafts else None)

    def _stored(self, id: str) -> Document | None:
        if id in self.unsaved:
            return self.unsaved[id][1]
        document = self.store.get(id)
        if document is None and self._summaries and id in self._summaries:  # it proved unreadable
            self._summaries = None
            self.directory.forget([id])
        return document

    @property
    def settings(self) -> Settings:
        found = self.get(SETTINGS_ID)
        return found if isinstance(found, Settings) else Settings(id=SETTINGS_ID, name=self.folder.name)

    def summaries(self) -> dict[str, Summary]:
        if self._summaries is None:
            records = self.store.records
            self._kinds = {}
            self._summaries = {
                id: r.summary if r.summary.id == id else replace(r.summary, id=id) for id, r in records.items()
            }
            for id, (_, after) in self.unsaved.items():
                self._summarise(id, after)
        return self._summaries

    def _summarise(self, id: str, document: Document | None) -> None:
        if self._summaries is not None:
            if old := self._summaries.get(id):
                self._kinds.pop(old.kind.name, None)
            if document:
                self._kinds.pop(document.kind, None)
                self._summaries[id] = Summary.of(document)
            else:
                self._summaries.pop(id, None)

    def _summaries_of(self, kind: str, mentioning: str) -> list[Summary]:
        summaries = self.summaries()
        if kind not in self._kinds:
            self._kinds[kind] = {"": [summary for summary in summaries.values() if summary.kind.name == kind]}
        known = self._kinds[kind]
        if mentioning not in known:
            known[mentioning] = [summary for summary in known[""] if self._may_mention(summary.id, mentioning)]
        return known[mentioning]

    def _may_mention(self, holder: str, id: str) -> bool:
        """A look at the bytes, which spares reading most files."""
        record = self.store.records.get(holder)
        if record is None or holder in self.unsaved or not _NEVER_ESCAPED.fullmatch(id):
            return True
        return id.encode() in record.data or b"\0" in record.data[:4]

    def of_kind(self, kind: str, mentioning: str = "") -> list[Document]:
        """In order of name. With `mentioning`, those that cannot hold that id are left out."""
        wanted = [s for s in self._summaries_of(kind, mentioning) if s.id not in self.store.rivals]
        wanted.sort(key=lambda s: (natural(s.title), s.id))
        return [document for s in wanted if (document := self.get(s.id))]

    def users_of(self, id: str) -> list[Document]:
        """The documents that refer to one."""
        found = (self.get(key) for key in sorted(self.summaries()) if key != id and self._may_mention(key, id))
        return [document for document in found if document and id in document.linked_ids()]

    def id_of(self, file: Path) -> str | None:
        return next(
            (id for id, record in self.store.records.items() if self.folder / record.file == file.absolute()), None
        )

    def packs(self, edition: int) -> list[Pack]:
        """The active packs. The campaign's own come last, and so win."""
        own = [pack for pack in self.of_kind("pack") if isinstance(pack, Pack) and pack.edition == edition]
        own.sort(key=lambda pack: (pack.title, pack.id))  # not the lists' natural order: this decides which wins
        books = sourcebooks(edition) if self.settings.sourcebooks_on else ()
        on, off = self.settings.sourcebooks_on, self.settings.packs_off
        return [
            *(pack for pack in built_in_packs(edition) if pack.id not in off),
            *(pack for pack in books if pack.id in on),
            *(pack for pack in own if pack.id not in off),
        ]

    def known_packs(self, edition: int) -> list[Pack]:
        """The sourcebooks that are off, then the active packs. An import corrects their entries, and copies none."""
        off = [pack for pack in sourcebooks(edition) if pack.id not in self.settings.sourcebooks_on]
        return [*off, *self.packs(edition)]

    def switched(self, pack: Pack, on: bool) -> Settings:
        """The settings with a pack switched on or off."""
        settings = self.settings
        if pack in sourcebooks(pack.edition):
            others = [id for id in settings.sourcebooks_on if id != pack.id]
            return settings.but(sourcebooks_on=[*others, pack.id] if on else others)
        others = [id for id in settings.packs_off if id != pack.id]
        return settings.but(packs_off=others if on else [*others, pack.id])

    def catalog(self, edition: int) -> Catalog:
        if edition not in self._catalogs:
            self._catalogs[edition] = catalog_of(self.packs(edition), edition)
        return self._catalogs[edition]

    def context(self) -> Context:
        in_campaign = self.get(SETTINGS_ID) is not None
        finders = self.get, self.of_kind, in_campaign, self.of_kind
        named, holders = self.directory.named, self.directory.holders
        return Context(self.catalog, self.settings.house_rules, *finders, named=named, holders=holders)

    def edit(self, change: Change) -> None:
        """Change documents in memory, until `save`.

        Where another writer has changed one since its `before`, the two changes are merged. A clash raises Conflict.
        """
        change = dict(change)
        for id, (before, after) in change.items():
            if (now := self.get(id)) != before:
                if (both := _merged_unasked(before, after, now)) is None:
                    raise Conflict({id})
                change[id] = now, both
        tied = frozenset(change).union(*(self._ties.get(id, ()) for id in change))
        self._ties.update(dict.fromkeys(tied, tied))
        for id, (before, after) in change.items():
            if id in self._drafts:
                before, after = self._stored(id), self._note_draft(id, after)
            saved = self.unsaved.pop(id, (before,))[0]
            if saved != after:
                self.unsaved[id] = saved, after
            self._summarise(id, after)
            self.directory.changed(id, before, after)
            if any(isinstance(document, Pack | Settings) for document in (before, after)):
                self._catalogs.clear()

    def refresh(self, *, distrust: frozenset[str] = frozenset(), grace: float = 0) -> set[str]:
        changed, self._untold = self._untold | self.store.refresh(distrust=distrust, grace=grace), set()
        if changed:
            self._forget(changed)
        return changed

    def _forget(self, ids: Iterable[str]) -> None:
        self.directory.forget(ids)
        self._summaries = None
        self._catalogs.clear()
        self._enclosed.clear()

    def save(self, *, grace: float = 0) -> set[str]:
        """Write every unsaved edit, and give the ids that others changed meanwhile.

        Where both sides changed a document they are merged, or if they clash both versions are kept. Raises
        Unwritable, and then keeps the edits. While a file has been gone for less than `grace` seconds, that is Busy.
        """
        try:
            self._save(frozenset(self.unsaved), grace)
        except Unwritable as failure:
            if failure.file == self.folder:
                raise
            # One document is at fault, and must hold back only what was changed together with it.
            for tied in dict.fromkeys(self._ties[id] for id in list(self.unsaved)):
                with contextlib.suppress(Unwritable):
                    self._save(tied, grace)
            if self.unsaved:
                raise
        self._ties.clear()
        self.store.name_files()
        changed, self._untold = self._untold, set()
        return changed

    def _save(self, ids: frozenset[str], grace: float) -> None:
        rivals = set(self.store.rivals.items())
        change = {id: pair for id, pair in self.unsaved.items() if id in ids}
        try:
            self.store.apply(change)
        except Conflict as conflict:
            held = frozenset(self.store.records[id].file for id in conflict.ids if id in self.store.records)
            self._untold = conflict.ids | self.refresh(distrust=held, grace=grace)
            if away := held & self.store.waiting.keys():
                raise Busy(self.folder / min(away), tr("Another program is replacing this file.")) from conflict
            try:
                self._save_beside_theirs(change)
            except Conflict as again:
                raise Unwritable(self.folder, tr("Another program is changing the same files.")) from again
        self.unsaved = {id: pair for id, pair in self.unsaved.items() if id not in ids}
        self._ties = {id: tied for id, tied in self._ties.items() if id not in ids}
        self._untold |= {id for pair in rivals ^ set(self.store.rivals.items()) for id in pair}
        if self._untold:
            self._forget(self._untold)

    def _save_beside_theirs(self, wanted: Change) -> None:
        change: dict[str, tuple[Document | None, Document | None]] = {}
        parted = {}
        for id, (before, ours) in wanted.items():
            theirs = self.store.get(id)
            if theirs in (before, ours, None):
                change[id] = theirs, ours
            elif ours and (both := _merged_unasked(before, ours, theirs)):
                change[id] = theirs, both
            elif ours:  # our deletion gives way to their edit; our edit stands beside it
                change[rival := files.new_id()] = None, ours
                parted[rival] = before
        self.store.apply(change)
        for rival, before in parted.items():
            if before and rival in self.store.records:
                self.store.copies.note_parting(self.store.records[rival].file, before)

    def take_over_edits(self, other: "Campaign") -> None:
        """Go on with what another could not save. Whatever differs here is met as any other writer's change is."""
        self.unsaved, self._ties = dict(other.unsaved), dict(other._ties)
        self._forget(self.unsaved)

    def portrait(self, name: str, *, hold: bool = True) -> Path | None:
        """The picture that a document names: in the folder, or inside a character file that was opened as it came.

        To `hold` it keeps its bytes in case the folder goes, which costs a read.
        """
        if not name:
            return None
        if found := portrait_file(self.folder, name):
            if hold and name not in self.portraits_seen and len(self.portraits_seen) < _MOST_PORTRAITS_HELD:
                with contextlib.suppress(Unreadable):
                    self.portraits_seen[name] = found.name, files.read_bytes(found, limit=files.MEGABYTE)
            return found
        if name not in self._enclosed:
            owners = (self.get(id) for id, summary in list(self.summaries().items()) if summary.portrait == name)
            self._enclosed[name] = next(filter(None, (unpacked_picture(one, name) for one in owners if one)), None)
        return self._enclosed[name]


def _merged_unasked(before: Document | None, ours: Document | None, theirs: Document | None) -> Document | None:
    """One change laid over another writer's, unless the user would have to choose."""
    from sea_desktop.rules.merging.three_way import merge

    if not (before and ours and theirs and type(before) is type(ours) is type(theirs)):
        return None
    both = merge(before, ours, theirs)
    if both.clashes or theirs.redacted != before.redacted:
        return None
    undone = before.lineage.keys() - ours.lineage.keys()
    lineage = {stamp: cuts for stamp, cuts in (theirs.lineage | ours.lineage).items() if stamp not in undone}
    return both.document.but(lineage=lineage)


def make_folder(folder: Path, *, empty: bool = False) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if empty and files.names_in(folder):
            raise Unwritable(folder, tr("This folder is not empty. Choose an empty one."))
    except OSError as error:
        raise Unwritable(folder, tr("This folder could not be made. {cause}", cause=cause(error))) from error
