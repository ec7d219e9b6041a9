"""An open campaign as the window sees it: edits, undo, automatic saving and news of other writers."""

import time
from collections.abc import Iterable, Mapping

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.model import to_data
from sea_desktop.rules.base.paths import path_to
from sea_desktop.rules.base.typed_text import LARGE_DELETION, letters_lost
from sea_desktop.rules.kinds import KINDS
from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.errors import Busy, Unwritable
from sea_desktop.storage.store import Change, Conflict
from sea_desktop.ui.derived import Derived
from sea_desktop.ui.renames import Renames
from sea_desktop.ui.strokes import Stroke
from sea_desktop.words import tr

SAVE_MS = 700
RETRY_MS = 5000
WATCH_MS = 2000
NAMING_MS = 5000  # a name that has stood so long is finished
GRACE_SECONDS = 5.0  # for another program to finish replacing a file
_NAME = path_to(Document, "name")
_BUSY_SECONDS = 8
_LOCK_SECONDS = 0.05
_KEEP_SECONDS, _KEEP_MS = 0.004, 30


def _differing(old: Document | None, new: Document | None) -> tuple[object, object]:
    """Both as plain data. The fields that they share are left out, since most edits touch only one."""
    if old is None or new is None or type(old) is not type(new):
        return to_data(old), to_data(new)
    before, after = dict(old), dict(new)
    names = [name for name in {*before, *after} if before.get(name) != after.get(name)]
    return to_data({name: before.get(name) for name in names}), to_data({name: after.get(name) for name in names})


class _Edit(QUndoCommand):
    def __init__(
        self, workspace: "Workspace", text: str, change: Change, *, continues: bool, amends: bool = False
    ) -> None:
        super().__init__(" ".join(text.split()))
        self._workspace = workspace
        self._change = change
        self._continues = continues
        self._amends = amends  # it becomes part of the last step, whatever that changed
        self._fresh = True

    def id(self) -> int:
        return 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Edit):
            return False
        ours, theirs = self._change, other._change
        if not (other._amends or (other._continues and theirs.keys() == ours.keys())):
            return False
        if any(id in ours and before != ours[id][1] for id, (before, _) in theirs.items()):
            return False
        self._change = {**ours, **{id: (ours.get(id, pair)[0], pair[1]) for id, pair in theirs.items()}}
        return True

    def redo(self) -> None:
        self.setObsolete(not self._workspace.carry_out(self._change, reveal=not self._fresh))
        self._fresh = False

    def undo(self) -> None:
        reverse = {id: (after, before) for id, (before, after) in self._change.items()}
        self.setObsolete(not self._workspace.carry_out(reverse, reveal=True))


class Workspace(QObject):
    changed = Signal(set)  # the ids whose sheets are out of date
    revealed = Signal(str)  # a document that the window should show
    state_changed = Signal()  # saving, failures and files with problems
    said = Signal(str)
    players_view_wanted = Signal()  # of the scene that is open
    names_changed = Signal()  # and so what a mention means
    renamed = Signal(object)  # a Rename that the text for players has not followed
    run_wanted = Signal(str)  # of an encounter
    print_wanted = Signal(list, bool)  # some documents, and whether they are for players

    def __init__(self, campaign: Campaign, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.campaign = campaign
        campaign.store.lock_seconds = _LOCK_SECONDS  # the window never waits; it tries again
        self.derived = Derived(campaign)
        self._renames = Renames(campaign)
        self._names = campaign.directory.names_version
        self.changed.connect(self._note_names)
        self.undo_stack = QUndoStack(self)
        self.failure: Unwritable | None = None
        self.undoing = False  # or redoing, while the editors are being told
        self._busy_since: float | None = None
        self._stroke: Stroke | None = None
        self._saver = QTimer(self, singleShot=True)
        self._saver.timeout.connect(lambda: self._save(patiently=True))
        self._namer = QTimer(self, singleShot=True)
        self._namer.timeout.connect(self._end_naming)
        self._keeper = QTimer(self, singleShot=True)
        self._keeper.timeout.connect(self._keep_some)
        self._keeper.start(SAVE_MS)
        # Polling works on network and synced folders, where file events do not.
        self._watcher = QTimer(self, interval=WATCH_MS)
        self._watcher.timeout.connect(self.refresh)
        self._watcher.start()

    def change(self, text: str, documents: Mapping[str, Document | None], *, typing: object = None) -> None:
        """Make one undoable edit. Edits with the same `typing` key run together, as they do in any text editor."""
        naming = typing == _NAME
        if self._renames.waiting and not naming and self._renames.would_change().isdisjoint(documents):
            self.finish_renames()
        # A name that mentions will follow is one step to undo, however it is typed.
        still_naming = naming and self._stroke is not None and documents.keys() <= self._renames.waiting.keys()
        pairs = {id: (self.campaign.get(id), after) for id, after in self._renames.noting(documents).items()}
        pairs = {id: (old, new) for id, (old, new) in pairs.items() if old != new}
        if not pairs:
            return
        last, self._stroke = self._stroke, None
        if typing is not None:
            self._note_typing(pairs, typing)
        continues = still_naming or bool(last and self._stroke and self._stroke.continues(last))
        if not continues:
            self._save_what_would_go(pairs)
        change = {id: (old, new and self.derived.standing_alone(new)) for id, (old, new) in pairs.items()}
        self.undo_stack.push(_Edit(self, text, change, continues=continues))
        if not naming:
            self.finish_renames()

    def amend(self, text: str, documents: Iterable[Document], *, joins: bool = True) -> None:
        """Make an edit that `joins` the last step of Undo."""
        if change := {one.id: (self.campaign.get(one.id), one) for one in documents}:
            self._stroke = None
            self.undo_stack.push(_Edit(self, text, change, continues=False, amends=joins))

    def finish_renames(self) -> None:
        for rename in self._renames.finished():
            self.amend(tr("Rename {name}", name=rename.old), rename.followed(self.campaign.context(), public=False))
            self.renamed.emit(rename)

    def _note_names(self) -> None:
        if self._names != self.campaign.directory.names_version:
            self._names = self.campaign.directory.names_version
            self.names_changed.emit()

    def put(self, text: str, *documents: Document, reveal: bool = False) -> None:
        self.change(text, {document.id: document for document in documents})
        if reveal and documents:
            self.revealed.emit(documents[0].id)

    def _note_typing(self, change: Change, place: object) -> None:
        for id, (old, new) in change.items():
            self._stroke = Stroke.between(old, new, place, time.monotonic())
            if old and new and old.name != new.name:
                self.campaign.store.being_named.add(id)
                self._namer.start(NAMING_MS)

    def _save_what_would_go(self, change: Change) -> None:
        """The history can keep the version before a large deletion only if that version was saved."""
        for id, (old, new) in change.items():
            if id in self.campaign.unsaved and letters_lost(*_differing(old, new)) >= LARGE_DELETION:
                self._save(patiently=True)

    def end_typing(self) -> None:
        self._stroke = None
        self._end_naming()

    def _end_naming(self) -> None:
        if self.campaign.store.being_named:
            self.campaign.store.being_named.clear()
            self._save_soon()

    def _save_soon(self) -> None:
        if not self._saver.isActive():  # never put off: steady typing must be saved too
            self._saver.start(SAVE_MS)

    def carry_out(self, change: Change, *, reveal: bool) -> bool:
        if reveal:
            self._renames.waiting.clear()
            self.end_typing()
            self._save_what_would_go(change)
        try:
            self.campaign.edit(change)
        except Conflict:
            self.said.emit(
                tr("That step cannot be taken back, because another program has changed the document since.")
            )
            return False
        self._save_soon()
        kinds = {document.kind for pair in change.values() for document in pair if document}
        self.undoing = reveal
        self.changed.emit(self.derived.forget(set(change), kinds))
        self.undoing = False
        self.state_changed.emit()
        if reveal and (shown := next((id for id, (_, after) in change.items() if after), None)):
            self.revealed.emit(shown)
        return True

    def save(self) -> bool:
        """Save now, and say whether that worked."""
        self.finish_renames()
        self.end_typing()
        self._save(patiently=False)
        return self.failure is None

    def _save(self, *, patiently: bool) -> None:
        self._saver.stop()
        try:
            self._take_in(self.campaign.save(grace=GRACE_SECONDS if patiently else 0))
            self.failure = self._busy_since = None
        except Busy as failure:
            self._busy_since = self._busy_since or time.monotonic()
            if not patiently or time.monotonic() - self._busy_since > _BUSY_SECONDS:
                self.failure = failure
            self._saver.start(SAVE_MS)
        except Unwritable as failure:
            self.failure = failure
            self._saver.start(RETRY_MS)
        self.state_changed.emit()

    def refresh(self) -> None:
        self._take_in(self.campaign.refresh(grace=GRACE_SECONDS))
        self._keep_some()

    def show_afresh(self) -> None:
        """After a change to the user's books, which are in no document."""
        self.changed.emit(self.derived.forget(set(), {"pack"}))

    def _keep_some(self) -> None:
        """A few at a time, because each document of a large campaign needs a first version."""
        if not self.campaign.store.catch_up(_KEEP_SECONDS):
            self._keeper.start(_KEEP_MS)
        self.state_changed.emit()

    def _take_in(self, ids: set[str]) -> None:
        if ids:
            summaries = self.campaign.summaries()
            # The kind of a file that has gone is no longer known.
            kinds = {summaries[id].kind.name for id in ids} if ids <= summaries.keys() else {name for name, _ in KINDS}
            self.changed.emit(self.derived.forget(ids, kinds))

    def close(self) -> None:
        for timer in (self._saver, self._namer, self._keeper, self._watcher):
            timer.stop()
        self.campaign.store.catch_up()
