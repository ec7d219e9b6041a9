"""The commands that each system expects of every program."""

import sys
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from sea_desktop.ui.generated.main_window import Ui_MainWindow

_Keys = QKeySequence.StandardKey


def _tell_the_focus(slot: str) -> None:
    if act := getattr(QApplication.focusWidget(), slot, None):
        act()


def _close_the_front_window() -> None:
    if window := QApplication.activeWindow():
        window.close()


def connect_system_commands(form: Ui_MainWindow) -> None:
    """On macOS, the text boxes of the system's own dialogs work only through these menu items."""
    editing = {
        form.cut: (_Keys.Cut, "cut"),
        form.copy: (_Keys.Copy, "copy"),
        form.paste: (_Keys.Paste, "paste"),
        form.select_all: (_Keys.SelectAll, "selectAll"),
    }
    for action, (keys, slot) in editing.items():
        action.setShortcut(keys)
        if sys.platform != "darwin":  # the menu shows the keys, and each widget works them itself
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.triggered.connect(partial(lambda slot, *_: _tell_the_focus(slot), slot))
    form.close_window.triggered.connect(_close_the_front_window)
    form.close_window.setVisible(sys.platform == "darwin")
    if sys.platform != "darwin":
        return
    form.close_window.setShortcut(QKeySequence("Ctrl+W"))  # not translated; Qt makes Ctrl the Command key
    # Qt would guess from their words, and take “Campaign settings” for the program's Preferences.
    roles = {form.quit: QAction.MenuRole.QuitRole, form.about: QAction.MenuRole.AboutRole}
    for menu in form.menubar.findChildren(QMenu):
        for action in set(menu.actions()) - editing.keys():
            action.setMenuRole(roles.get(action, QAction.MenuRole.NoRole))
