"""Small courtesies for Qt's own input widgets."""

import sys
from collections.abc import Iterable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QContextMenuEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QLineEdit, QPlainTextEdit, QWidget

from sea_desktop.words import Text

MOST_LETTERS = 10_000_000  # Qt's default would cut a long line short
OUT_OF_ITS_MENU = "wholeText"  # the property of an action whose own text needs its menu's title to make sense


def _pop_up_text_menu(widget: QWidget, event: QContextMenuEvent) -> bool:
    """A text box's own menu, with the window's Undo and Redo in place of its own."""
    box = widget if isinstance(widget, QLineEdit | QPlainTextEdit) else widget.parent()
    if not isinstance(box, QLineEdit | QPlainTextEdit):
        return False
    menu = box.createStandardContextMenu()
    for own in menu.actions():
        name = own.objectName().removeprefix("edit-")
        if name in ("undo", "redo") and (shared := box.window().findChild(QAction, name)):
            menu.insertAction(own, shared)
            menu.removeAction(own)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.popup(event.globalPos())
    return True


class _Calm(QObject):
    def __init__(self, parent: QWidget, *, shared_undo: bool) -> None:
        super().__init__(parent)
        self._shared_undo = shared_undo

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel and isinstance(watched, QAbstractSpinBox | QComboBox):
            event.ignore()  # the page scrolls, and the value stays
            return True
        if self._shared_undo and isinstance(event, QContextMenuEvent) and isinstance(watched, QWidget):
            return _pop_up_text_menu(watched, event)
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            if event.key() == Qt.Key.Key_E and event.modifiers() == Qt.KeyboardModifier.ControlModifier:
                return True  # on Linux a text box would take the Reference's shortcut for "end of line"
            undoes = event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)
            return self._shared_undo and undoes
        return False


def calm_inputs(owner: QWidget, *, shared_undo: bool = False) -> None:
    """The wheel never changes a value. With `shared_undo`, the undo keys go to the campaign's one stack."""
    calm = _Calm(owner, shared_undo=shared_undo)
    for widget in (owner, *owner.findChildren(QWidget)):
        if isinstance(widget, QAbstractSpinBox | QComboBox):
            widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        if isinstance(widget, QAbstractSpinBox | QComboBox | QLineEdit | QPlainTextEdit):
            widget.installEventFilter(calm)
            widget.setAcceptDrops(not shared_undo)  # a dropped file is for the window to import
        if isinstance(widget, QPlainTextEdit):
            widget.viewport().installEventFilter(calm)


def fill(combo: QComboBox, options: Iterable[tuple[object, Text]], current: object = None) -> None:
    """Give a combo box its values and their titles, if they are not already its own."""
    wanted = [(value, str(title)) for value, title in options]
    if wanted != [(combo.itemData(at), combo.itemText(at)) for at in range(combo.count())]:
        blocked = combo.blockSignals(True)
        combo.clear()
        for value, title in wanted:
            combo.addItem(title, value)
        combo.blockSignals(blocked)
    if current is not None:
        combo.setCurrentIndex(max(0, combo.findData(current)))


def deleting_keys() -> tuple[Qt.Key, ...]:
    """The key that a Mac calls Delete is Backspace."""
    return (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) if sys.platform == "darwin" else (Qt.Key.Key_Delete,)


def units(text: str) -> int:
    """Its length as Qt counts, in which an emoji is two."""
    return len(text.encode("utf-16-le", errors="replace")) // 2


def menu_text(text: str) -> str:
    """A user's words on a menu or button, where an ampersand would mark a shortcut."""
    return " ".join(text.split())[:80].replace("&", "&&")


def show_all(shown: object, *widgets: QWidget) -> None:
    for widget in widgets:
        widget.setVisible(bool(shown))
