"""The main window's size."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from sea_desktop.ui.dialogs.fitting import room_on_screen
from sea_desktop.ui.preferences import Preferences

_USUAL_SIZE = QSize(1366, 768)


def fit_screen(window: QWidget) -> None:
    window.resize(_USUAL_SIZE.boundedTo(room_on_screen(window)))


def size_as_remembered(window: QWidget, preferences: Preferences) -> None:
    if not window.restoreGeometry(preferences.layout("geometry")):
        fit_screen(window)
