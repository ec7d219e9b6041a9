"""The window's language, which Qt's own dialogs and its dates follow too."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtWidgets import QApplication, QMenu

from sea_desktop.storage import languages
from sea_desktop.ui.preferences import Preferences
from sea_desktop.words import Phrase, tr

UNCHECKED = Phrase("Languages other than English are machine translations, unchecked by native speakers.")
_OWN_NAMES = {"en": "English", "es": "Español", "pt-BR": "Português (Brasil)"}  # not translated; Qt adds countries
_installed: list[QTranslator] = []


def own_name(code: str) -> str:
    """A language is named in itself, for those who cannot read the one that is shown."""
    locale = QLocale(code)
    name = _OWN_NAMES.get(code) or (locale.language() != QLocale.Language.C and locale.nativeLanguageName()) or code
    return name[0].upper() + name[1:]


def offered() -> dict[str, str]:
    return {code: own_name(code) for code in languages.installed()}


def of_the_system() -> str:
    return languages.nearest(QLocale.system().uiLanguages()) or languages.ENGLISH


def at_the_start() -> str:
    """The window follows the system until the user chooses."""
    wanted = languages.overruled() or Preferences().text("language")
    return (languages.nearest([wanted]) or languages.ENGLISH) if wanted else of_the_system()


def speak(code: str) -> None:
    languages.choose(code)
    system, application = QLocale.system(), QApplication.instance()
    locale = system if system.name().partition("_")[0] == code else QLocale(code)
    QLocale.setDefault(locale)
    if application is None:
        return
    while _installed:
        application.removeTranslator(old := _installed.pop())
        old.setParent(None)
    if code != languages.ENGLISH:
        theirs = QTranslator(application)
        if theirs.load(QLocale(code), "qtbase", "_", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
            application.installTranslator(theirs)
            _installed.append(theirs)


def fill_language_menu(menu: QMenu, speak: Callable[[str], object]) -> None:
    """`speak` is given no code for the system's own."""
    menu.clear()
    menu.setProperty("role", "languages")
    menu.style().polish(menu)  # its last line is there to be read
    chosen = Preferences().text("language")
    for code, name in {"": tr("Follow the system"), **offered()}.items():
        action = menu.addAction(name)
        action.setCheckable(True)
        action.setChecked(code == chosen)
        action.triggered.connect(partial(lambda code, *_: speak(code), code))
    menu.addSeparator()
    menu.addAction(str(UNCHECKED)).setEnabled(False)
