"""The middle of the window: the editor of the open document, or ways to begin one."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from sea_desktop.rules.review.sheet import AnySheet
from sea_desktop.ui.canvas import mentions
from sea_desktop.ui.editors.editor import Editor
from sea_desktop.ui.editors.registry import tabs_for
from sea_desktop.ui.editors.tab import Tab
from sea_desktop.ui.workspace import Workspace

if TYPE_CHECKING:
    from sea_desktop.ui.start.empty_page import EmptyPage

_OVERVIEWS = ("campaign", "session")  # their pages show other documents


class EditorStack(QStackedWidget):
    shown = Signal()  # another document, or a change to this one
    moved = Signal()  # to another tab
    hero_wanted = Signal(int, object)  # its edition, and its Beginning
    kind_wanted = Signal(object)
    finish_wanted = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._editors: dict[tuple[Tab[AnySheet], ...], Editor] = {}  # one for each kind, used again for each document
        self.editor: Editor | None = None
        self.id = ""
        self._empty: EmptyPage | None = None
        workspace.changed.connect(self._changed)

    def open(self, id: str) -> None:
        mentions.know(self._workspace.campaign.directory.named)
        sheet = self._workspace.derived.sheet(id)
        self.id = id if sheet else ""
        self.editor = None
        if sheet:
            tabs = tuple(tabs_for(sheet.document))
            if tabs not in self._editors:
                self._editors[tabs] = Editor(self._workspace, sheet, tabs)
                self._editors[tabs].finish_wanted.connect(self.finish_wanted)
                self._editors[tabs].moved.connect(self.moved)
                self.addWidget(self._editors[tabs])
            self.editor = self._editors[tabs]
            self.editor.open(sheet)
        if self.editor is None and self.isAncestorOf(QApplication.focusWidget() or self.window()):
            self.setFocus()  # or keys meant for a document that has gone would press a button there
        self.setCurrentWidget(self.editor or self._empty_page())
        self.shown.emit()

    def _empty_page(self) -> QWidget:
        from sea_desktop.ui.start.empty_page import EmptyPage

        if self._empty is None:
            self._empty = EmptyPage(self._workspace.campaign.settings.edition)
            self._empty.hero_wanted.connect(self.hero_wanted)
            self._empty.kind_wanted.connect(self.kind_wanted)
            self.addWidget(self._empty)
        return self._empty

    def _changed(self, ids: set[str]) -> None:
        shown = self._workspace.campaign.summaries().get(self.id)
        if self.id in ids or (shown and shown.kind.name in _OVERVIEWS):
            before = self.editor
            self.open(self.id)
            if before and self.editor and self.editor is not before:  # it has become another kind
                self._carry_on(before.tab, self.editor)

    def _carry_on(self, tab: Tab[AnySheet], editor: Editor) -> None:
        alike = [one for one in editor.shown_tabs if one.mode is tab.mode]
        if same := next((one for one in alike if one.key is tab.key), next(iter(alike), None)):
            editor.show_tab(same.key)
        editor.focus_page()
