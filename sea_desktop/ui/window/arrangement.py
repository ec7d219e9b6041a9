"""The window's size, and whether the campaign list is shown and how wide. Both are remembered."""

from PySide6.QtWidgets import QWidget

from sea_desktop.storage.records import Summary
from sea_desktop.ui.generated.main_window import Ui_MainWindow
from sea_desktop.ui.preferences import Preferences
from sea_desktop.ui.window.campaign_view import CampaignView
from sea_desktop.ui.window.sidebar import LIST_WIDTH
from sea_desktop.ui.window.size import fit_screen

_ROOM_FOR_THE_LIST = 1340
_ROOM_FOR_A_FIGHT_TOO = 1600


class Arrangement:
    def __init__(self, window: QWidget, view: CampaignView, form: Ui_MainWindow, preferences: Preferences) -> None:
        self._window, self._view, self._form, self._preferences = window, view, form, preferences
        self._folded = preferences.text("list_folded") == str(True)  # by the user, in a window with room for it
        self._roomy: bool | None = None
        self._fight = ""  # the scene for which the list is folded, which is no choice of the user's
        width = preferences.text("list_width")
        self._width = int(width) if width.isdecimal() and len(width) < 5 else LIST_WIDTH
        form.show_list.toggled.connect(self._show_list)
        form.show_list.triggered.connect(self._chosen)
        form.reset_layout.triggered.connect(self._reset)
        form.splitter.splitterMoved.connect(self._dragged)
        view.renewed.connect(self._show_list)
        view.renewed.connect(lambda: view.editor_stack.shown.connect(self._follow_fight))
        view.scene_begun.connect(self._make_room)
        self.resized()

    def resized(self) -> None:
        if (roomy := self._window.width() >= _ROOM_FOR_THE_LIST) != self._roomy:
            self._roomy, self._fight = roomy, ""
            self._form.show_list.setChecked(roomy and not self._folded)
        elif self._fight and self._window.width() >= _ROOM_FOR_A_FIGHT_TOO:
            self._form.show_list.setChecked(True)

    def _make_room(self) -> None:
        if self._window.width() < _ROOM_FOR_A_FIGHT_TOO and self._form.show_list.isChecked():
            self._fight = self._view.editor_stack.id
            self._form.show_list.setChecked(False)

    def _follow_fight(self) -> None:
        """The list comes back when the scene is left or ended."""
        if self._fight:
            editor = self._view.editor
            if (
                editor is None
                or self._view.editor_stack.id != self._fight
                or Summary.of(editor.subject.document).played
            ):
                self._form.show_list.setChecked(True)

    def _chosen(self, shown: bool) -> None:
        if self._roomy:
            self._folded = not shown

    def _dragged(self, width: int) -> None:
        self._width = width

    def _show_list(self) -> None:
        if self._view.is_open:
            shown, sidebar = self._form.show_list.isChecked(), self._view.sidebar
            if shown:
                self._fight = ""
            elif sidebar.isAncestorOf(self._window.focusWidget()):
                self._view.focus_editor()
            sidebar.setVisible(shown)
            self._form.splitter.setSizes([self._width, max(1, self._window.width() - self._width - 1)])

    def _reset(self) -> None:
        window = self._window
        self._folded, self._roomy, self._width = False, None, LIST_WIDTH
        if not (window.isMaximized() or window.isFullScreen()):
            fit_screen(window)
            window.move(window.screen().availableGeometry().center() - window.rect().center())
        self.resized()
        self._show_list()
        if self._view.is_open and (editor := self._view.editor):
            editor.show_findings(False)
            editor.show_side(False)

    def remember(self) -> None:
        self._preferences.remember("geometry", self._window.saveGeometry())
        self._preferences.remember("list_folded", str(self._folded))
        self._preferences.remember("list_width", str(self._width))
