"""The left of the window: the campaign, with search and tags."""

import time

from PySide6.QtCore import QEvent, QItemSelection, QItemSelectionModel, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from sea_desktop.rules.base.text import fold, natural
from sea_desktop.storage.records import SETTINGS_ID, Summary
from sea_desktop.ui.generated.sidebar import Ui_Sidebar
from sea_desktop.ui.preferences import Preferences
from sea_desktop.ui.widgets.inputs import calm_inputs, fill
from sea_desktop.ui.window.document_list import DocumentDelegate, DocumentList, Group, group_of
from sea_desktop.ui.workspace import Workspace
from sea_desktop.words import tr

LIST_WIDTH, _WIDEST = 200, 420
_SLICE_SECONDS = 0.006
_BREATH_MS = 1
_MOST_IN_VIEW = 80
_QUIET_MS = 200  # after an edit, so that the next keystroke finds the window free

_CLICKS = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_UNSEEN_MS = 1000
_UNFOLDING_KEYS = (Qt.Key.Key_Right, Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class Sidebar(QWidget):
    chosen = Signal(str)
    found_in = Signal(str, list)  # the field of the chosen document that the search has matched, and the words

    def __init__(self, workspace: Workspace, preferences: Preferences) -> None:
        super().__init__()
        self.form = form = Ui_Sidebar()
        form.setupUi(self)
        self._workspace, self._preferences = workspace, preferences
        self._selected: list[str] = []
        self._known: dict[str, Summary] = {}
        self._tags: dict[str, str] = {}  # each one's spelling, by its folded name
        self._unindexed: list[str] = []
        self._in_view: dict[str, int] = {}
        self._arranging = False
        self.model = DocumentList(workspace, self)
        self.model.folded = set(preferences.text("folded_kinds").split())
        form.documents.setModel(self.model)
        form.documents.installEventFilter(self)
        form.documents.viewport().installEventFilter(self)
        form.documents.setItemDelegate(DocumentDelegate(self.model, form.documents))
        form.documents.selectionModel().selectionChanged.connect(self._selection_changed)
        form.documents.verticalScrollBar().valueChanged.connect(lambda: self._visible_first(_QUIET_MS))
        form.search.textChanged.connect(self._narrow)
        form.search.returnPressed.connect(self._choose_first)
        form.tags.activated.connect(self._narrow)
        # The marks of the rows in view, and then the words to search, are made a few at a time between events.
        self._digester = QTimer(self, singleShot=True)
        self._digester.timeout.connect(self._digest_some)
        workspace.changed.connect(self._changed)
        calm_inputs(self)
        self.setMinimumWidth(LIST_WIDTH)
        self.setMaximumWidth(_WIDEST)
        self.setFocusProxy(form.documents)
        self.model.reload()
        self._changed(set(workspace.campaign.summaries()))

    def selected(self) -> list[str]:
        return [id for id in self._selected if id in self._known]

    def shown_tags(self) -> list[str]:
        key = self.form.tags.currentData()
        return [self._tags[key]] if key else []

    def select(self, id: str) -> None:
        left_a_scene = any(self._is_filed(old) for old in self._selected if old != id)
        self._selected = [id]
        if self.model.position(id) < 0 and (summary := self._known.get(id)) and id != SETTINGS_ID:
            if summary not in self.model.found or self._is_filed(id):
                self.form.tags.setCurrentIndex(0)
                self.form.search.clear()
            self._fold("session" if self._is_filed(id) else group_of(summary), folded=False)
        elif left_a_scene:
            self._narrow()
        self._restore_selection()
        at = self.form.documents.currentIndex()
        self.form.documents.scrollTo(at)
        if at.row() == 1:  # or the first heading is left just out of sight
            self.form.documents.scrollToTop()

    def _is_filed(self, id: str) -> bool:
        return id in self._known and self.model.is_filed(self._known[id])

    def _fold(self, kind: Group, *, folded: bool) -> None:
        self.model.folded = self.model.folded | {kind} if folded else self.model.folded - {kind}
        self._preferences.remember("folded_kinds", " ".join(sorted(self.model.folded)))
        self._narrow()
        self._visible_first()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A click on a heading folds its group, and so does Left. Right, Enter or Space unfolds it."""
        documents = self.form.documents
        if isinstance(event, QMouseEvent) and event.type() in _CLICKS and event.button() == Qt.MouseButton.LeftButton:
            index = documents.indexAt(event.position().toPoint())
            if index.isValid() and isinstance(row := self.model.rows[index.row()], str):
                self._fold(row, folded=not self.model.is_folded(row))
                return True
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return documents.currentIndex().isValid() and self._fold_by_key(event.key())
        return False

    def _fold_by_key(self, key: int) -> bool:
        documents = self.form.documents
        row = self.model.rows[documents.currentIndex().row()]
        folding = isinstance(row, Summary)
        if self.model.searching or key not in ((Qt.Key.Key_Left,) if folding else _UNFOLDING_KEYS):
            return False
        kind = row if isinstance(row, str) else "session" if self.model.is_filed(row) else group_of(row)
        self._fold(kind, folded=folding)
        at = self.model.rows.index(kind) + (not self.model.is_folded(kind))
        documents.selectionModel().setCurrentIndex(self.model.index(at), QItemSelectionModel.SelectionFlag.NoUpdate)
        return True

    def _changed(self, ids: set[str]) -> None:
        campaign, form = self._workspace.campaign, self.form
        summaries = campaign.summaries()
        self.model.edition = campaign.settings.edition
        form.campaign_name.setText(campaign.settings.title[:80])
        if (
            len(summaries) != len(self._known)
            or any(summaries.get(id) != self._known.get(id) for id in ids)
            or not summaries
        ):
            self._known = dict(summaries)
            self.model.reload()
            self._tags = tags = {fold(tag): tag for summary in self.model.listed for tag in summary.tags}
            in_order = sorted(tags.items(), key=lambda tag: natural(tag[0]))
            fill(form.tags, [("", tr("All tags")), *in_order], form.tags.currentData() or "")
            form.tags.setVisible(bool(tags))
            self._narrow()
        self._unindexed = list(summaries.keys() - campaign.directory.index.entries.keys())
        self._visible_first(_QUIET_MS)

    def _visible_first(self, wait: int = 0) -> None:
        top = max(0, self.form.documents.indexAt(self.form.documents.rect().topLeft()).row())
        self._in_view = {
            row.id: at
            for at, row in enumerate(self.model.rows[top : top + _MOST_IN_VIEW], top)
            if isinstance(row, Summary)
        }
        # The first painting comes first. Folded away, the list still indexes, for Go to anything.
        self._digester.start(wait if self.isVisible() else _UNSEEN_MS)

    def showEvent(self, event: QShowEvent) -> None:
        self._visible_first(_QUIET_MS)

    def _digest_some(self) -> None:
        until, derived = time.monotonic() + _SLICE_SECONDS, self._workspace.derived
        while self._in_view and time.monotonic() < until:
            at = self._in_view.pop(id := next(iter(self._in_view)))
            if derived.digest(id) is None and id in self._known:  # it proved unreadable
                self._workspace.changed.emit({id})
                self._workspace.state_changed.emit()
            if at < len(self.model.rows):
                self.form.documents.update(self.model.index(at))
        indexing = bool(self._unindexed)
        while self._unindexed and time.monotonic() < until:
            self._workspace.campaign.directory.index.entry(self._unindexed.pop())
        if self._in_view or self._unindexed:
            self._digester.start(_BREATH_MS)
        if indexing and not self._unindexed and self.form.search.text():
            self._narrow()

    def _narrow(self) -> None:
        form = self.form
        self._arranging = True
        self.model.narrow(form.search.text(), form.tags.currentData() or "", self._selected)
        self._restore_selection()
        form.empty.setText(
            tr("Nothing matches that search.")
            if self.model.listed
            else tr("This campaign is empty. Press New to begin.")
        )
        form.empty.setVisible(not self.model.rows)
        self._visible_first(_QUIET_MS)

    def _restore_selection(self) -> None:
        self._arranging = True
        wanted, selection = set(self._selected), QItemSelection()
        for at, row in enumerate(self.model.rows):
            if isinstance(row, Summary) and row.id in wanted:
                selection.select(self.model.index(at), self.model.index(at))
        chooser = self.form.documents.selectionModel()
        chooser.select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        if indexes := selection.indexes():
            chooser.setCurrentIndex(indexes[0], QItemSelectionModel.SelectionFlag.NoUpdate)
        self._arranging = False

    def _selection_changed(self) -> None:
        if self._arranging:
            return
        rows = (
            self.model.rows[at]
            for at in sorted(i.row() for i in self.form.documents.selectionModel().selectedIndexes())
        )
        self._selected = [row.id for row in rows if isinstance(row, Summary)]
        if len(self._selected) == 1:
            self._choose(self._known[self._selected[0]])

    def _choose(self, row: Summary) -> None:
        self.chosen.emit(row.id)
        if self.model.searching and (line := self.model.search.line(row)):
            self.found_in.emit(line.field, self.model.search.words)

    def _choose_first(self) -> None:
        if first := next((row for row in self.model.rows if isinstance(row, Summary)), None):
            self.select(first.id)
            self._choose(first)
            self.form.documents.setFocus(Qt.FocusReason.TabFocusReason)
