"""Whether the keyboard or the mouse was used last. The focus is drawn only for those who work by keys."""

from functools import cache

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from sea_desktop.ui.canvas.later import catch_up

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress)
_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_AltGr, Qt.Key.Key_Meta)


class Keyboard(QObject):
    def __init__(self) -> None:
        super().__init__()
        self.in_use = False

    def watch(self, widget: QWidget) -> None:
        """It filters the native window, and not the application, whose every event would pass through Python."""
        if window := widget.window().windowHandle():
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _PRESSES:
            catch_up()  # a quick second press can overtake the timer
        was = self.in_use
        if event.type() == QEvent.Type.MouseButtonPress:
            self.in_use = False
        elif isinstance(event, QKeyEvent) and event.key() not in _MODIFIERS:
            self.in_use = True
        if was != self.in_use and (focus := QApplication.focusWidget()):
            focus.update()
        return False


@cache
def keyboard() -> Keyboard:
    return Keyboard()
