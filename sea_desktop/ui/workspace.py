"""An open campaign as the window sees it: edits, undo, automatic saving and news of other writers."""

from collections.abc import Mapping

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from sea_desktop.rules.common.document import Document
from sea_desktop.rules.kinds import KINDS
from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.errors import Unwritable
from sea_desktop.storage.store import Change, Conflict
from sea_desktop.ui.derived import Derived

SAVE_MS = 700
RETRY_MS = 5000
WATCH_MS = 2000


class _Edit(QUndoCommand):
    def __init__(self, workspace: "Workspace", text: str, change: Change, typing: object) -> None:
        super().__init__(" ".join(text.split()))
        self._workspace = workspace
        self._change = change
        self._typing = typing
        self._fresh = True

    def id(self) -> int:
        return -1 if self._typing is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Edit) or other._typing != self._typing or other._change.keys() != self._change.keys():
            return False
        if any(before != self._change[id][1] for id, (before, _) in other._change.items()):
            return False
        self._change = {id: (self._change[id][0], after) for id, (_, after) in other._change.items()}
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

    def __init__(self, campaign: Campaign, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.campaign = campaign
        self.derived = Derived(campaign)
        self.undo_stack = QUndoStack(self)
        self.failure: Unwritable | None = None
        self._run = 0
        self._saver = QTimer(self, singleShot=True)
        self._saver.timeout.connect(self.save)
        # Polling works on network and synced folders, where file events do not.
        self._watcher = QTimer(self, interval=WATCH_MS)
        self._watcher.timeout.connect(self.refresh)
        self._watcher.start()

    def change(self, text: str, documents: Mapping[str, Document | None], *, typing: object = None) -> None:
        """Make one undoable edit. Consecutive edits with the same `typing` key become one step."""
        pairs = {id: (self.campaign.get(id), after) for id, after in documents.items()}
        change = {id: (old, new and self.derived.standing_alone(new)) for id, (old, new) in pairs.items() if old != new}
        if change:
            self.undo_stack.push(_Edit(self, text, change, None if typing is None else (typing, self._run)))

    def put(self, text: str, *documents: Document, reveal: bool = False) -> None:
        self.change(text, {document.id: document for document in documents})
        if reveal and documents:
            self.revealed.emit(documents[0].id)

    def end_typing(self) -> None:
        self._run += 1

    def carry_out(self, change: Change, *, reveal: bool) -> bool:
        try:
            self.campaign.edit(change)
        except Conflict:
            self.said.emit("That step cannot be taken back, because another program has changed the document since.")
            return False
        if not self._saver.isActive():  # never put off: steady typing must be saved too
            self._saver.start(SAVE_MS)
        kinds = {document.kind for pair in change.values() for document in pair if document}
        self.changed.emit(self.derived.forget(set(change), kinds))
        self.state_changed.emit()
        if reveal:
            self.end_typing()
            if shown := next((id for id, (_, after) in change.items() if after), None):
                self.revealed.emit(shown)
        return True

    def save(self) -> bool:
        self._saver.stop()
        try:
            self._take_in(self.campaign.save())
            self.failure = None
        except Unwritable as failure:
            self.failure = failure
            self._saver.start(RETRY_MS)
        self.state_changed.emit()
        return self.failure is None

    def refresh(self) -> None:
        self._take_in(self.campaign.refresh())
        self.state_changed.emit()

    def _take_in(self, ids: set[str]) -> None:
        if ids:
            summaries = self.campaign.summaries()
            # The kind of a file that has gone is no longer known.
            kinds = {summaries[id].kind.name for id in ids} if ids <= summaries.keys() else {name for name, _ in KINDS}
            self.changed.emit(self.derived.forget(ids, kinds))

    def close(self) -> None:
        self._saver.stop()
        self._watcher.stop()
