"""View → Language."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from sea_desktop.ui import languages
from sea_desktop.ui.preferences import Preferences
from sea_desktop.words import tr


def fill_language_menu(menu: QMenu, speak: Callable[[str], object]) -> None:
    """`speak` is given no code for the system's own."""
    menu.clear()
    chosen = Preferences().text("language")
    for code, name in {"": tr("Follow the system"), **languages.offered()}.items():
        action = menu.addAction(name)
        action.setCheckable(True)
        action.setChecked(code == chosen)
        action.triggered.connect(partial(lambda code, *_: speak(code), code))
    menu.addSeparator()
    menu.addAction(str(languages.UNCHECKED)).setEnabled(False)
