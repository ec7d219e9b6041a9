"""The open campaign in the window: its workspace, its list and its editors. The commands work on this."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QSplitter

from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.paths import path_of
from sea_desktop.storage.campaign import Campaign
from sea_desktop.ui.editors.editor import Editor
from sea_desktop.ui.editors.tab import TabKey
from sea_desktop.ui.preferences import Preferences
from sea_desktop.ui.widgets.growing_box import GrowingBox
from sea_desktop.ui.window.editor_stack import EditorStack
from sea_desktop.ui.window.sidebar import Sidebar
from sea_desktop.ui.workspace import Workspace


class CampaignView(QObject):
    """Its three parts are made anew for each campaign, so ask for them each time."""

    renewed = Signal()  # it has new parts, and no document is shown yet
    scene_begun = Signal()  # by Run or Fight now, and it is the open document
    wanted = Signal()  # it should come to the front, if the start screen hides it

    workspace: Workspace
    sidebar: Sidebar
    editor_stack: EditorStack

    def __init__(self, splitter: QSplitter, preferences: Preferences) -> None:
        super().__init__(splitter)
        self.window = splitter.window()  # the parent for dialogs
        self._splitter = splitter
        self._preferences = preferences
        self.is_open = False  # until then it has no parts
        self.path: Path | None = None  # what opens it again: its folder, or a lone file

    @property
    def campaign(self) -> Campaign:
        return self.workspace.campaign

    @property
    def editor(self) -> Editor | None:
        return self.editor_stack.editor

    def selection(self, most: int | None = None) -> list[Document]:
        return [document for id in self.sidebar.selected()[:most] if (document := self.campaign.get(id))]

    def show_document(self, id: str) -> None:
        self.sidebar.select(id)
        self.editor_stack.open(id)

    def show_field(self, field: str, words: Sequence[str]) -> None:
        """Turn to the page that has it, mark the first of some words there, and leave the focus where it is."""
        if self.editor and (tab := next((t for t in self.editor.shown_tabs if path_of(field) in t.fields), None)):
            self.editor.show_tab(tab.key)
        for box in self.editor.page.findChildren(GrowingBox) if self.editor else ():
            if field in (box.property("field"), box.objectName()):
                box.show_words(words)

    def enter_tab(self, key: TabKey) -> None:
        if self.editor:
            self.editor.show_tab(key)
            self.editor.focus_page()

    def focus_editor(self) -> None:
        if self.editor:
            self.editor.focus_page()
        else:
            self.editor_stack.setFocus()

    def say(self, message: str) -> None:
        self.workspace.said.emit(message)

    def stop_typing(self) -> None:
        if self.is_open and self.editor:
            self.editor.stop_typing()

    def _begin(self, campaign: Campaign, path: Path | None) -> None:
        self.is_open = True
        self.workspace = workspace = Workspace(campaign, self)
        self.sidebar, self.editor_stack = Sidebar(workspace, self._preferences), EditorStack(workspace)
        self._splitter.addWidget(self.sidebar)
        self._splitter.addWidget(self.editor_stack)
        self._splitter.setStretchFactor(1, 1)
        self.sidebar.chosen.connect(self.editor_stack.open)
        self.sidebar.found_in.connect(self.show_field)
        workspace.revealed.connect(self.show_document)
        self.renewed.emit()
        lone = path and path.is_file() and not campaign.context().in_campaign
        self.path = path.absolute() if path and lone else campaign.folder
        self._preferences.opened(self.path)
        listed = [summary.id for summary in self.sidebar.model.listed]
        wanted = (path and campaign.id_of(path)) or self._preferences.text("document")
        first = next((one.id for one in self.sidebar.model.listed if one.kind.name == "hero"), next(iter(listed), ""))
        self.show_document(wanted if wanted in listed else first)
        workspace.state_changed.emit()
        self.wanted.emit()

    def take_up(self, campaign: Campaign, path: Path | None = None) -> None:
        """Show a campaign in place of any that is open, and the file `path` if that is one of its own."""
        if self.is_open:
            self.close()
            for old in (self.sidebar, self.editor_stack):
                old.setParent(None)
            for part in (self.sidebar, self.editor_stack, self.workspace):
                part.deleteLater()
        self._begin(campaign, path)

    def close(self) -> None:
        self.workspace.close()
        self.workspace.undo_stack.blockSignals(True)
