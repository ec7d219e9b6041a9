"""Starting the Qt program."""

import gc
import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from sea_desktop.storage.errors import FileProblem
from sea_desktop.ui import languages, theme
from sea_desktop.ui.preferences import Preferences
from sea_desktop.ui.window.main_window import MainWindow
from sea_desktop.words import tr


def _let_it_be_painted() -> None:
    QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)


def show_frame() -> MainWindow:
    window = MainWindow()
    window.show()
    _let_it_be_painted()
    return window


def open_window(path: Path | None, frame: MainWindow | None = None) -> MainWindow:
    """Open what was asked for, or what was open last, or else the start screen."""
    window = frame or show_frame()
    from sea_desktop.storage.campaign import Campaign

    _let_it_be_painted()  # by now the system has placed it
    from sea_desktop.ui.dialogs import prompts
    from sea_desktop.ui.window.campaign_commands import is_for_importing

    offered = path if path and is_for_importing(path) else None
    if path is None or offered:
        path = next(iter(Preferences().recent()), None)
    trouble = ""
    try:
        campaign = Campaign.open(path) if path else None
    except FileProblem as problem:
        campaign, trouble = None, str(problem)
    window.furnish(campaign, path)
    gc.freeze()  # what has been loaded stays, so later collections need not walk through it
    gc.enable()
    if trouble:
        prompts.tell(window, tr("The campaign could not be opened"), trouble)
    if offered:
        window.campaigns.import_files([offered])
    return window


def _save_at_once(window: MainWindow) -> None:
    """Nobody is there to be asked, so what cannot be saved in its place is saved among the program's own files."""
    from sea_desktop.ui.crash import rescue

    window.view.stop_typing()
    if window.view.is_open:
        rescue(window.workspace.campaign)
    window.preferences.sync()


def new_application(failed: Callable[[str], object]) -> QApplication:
    """Qt ends the process itself if it finds no way to draw, so its last words are all that can be told."""
    said: list[str] = []

    def listen(type: QtMsgType, _: object, message: str) -> None:
        said.append(message)
        if type == QtMsgType.QtFatalMsg:
            failed(tr("Qt could not open a window: {error}", error=" ".join(said)))
            os._exit(2)

    qInstallMessageHandler(listen)
    application = theme.styled_application()
    qInstallMessageHandler(None)
    return application


def receive(window: MainWindow, path: Path) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
    window.campaigns.open(path)


def run(path: Path | None, failed: Callable[[str], object] = print) -> int:
    application = new_application(failed)
    languages.speak(languages.at_the_start())
    application.setApplicationName("Sea Desktop")  # not translated
    application.setDesktopFileName("sea-desktop")
    window = open_window(path)
    from sea_desktop.ui.crash import crash_hook
    from sea_desktop.ui.letterbox import Letterbox
    from sea_desktop.ui.signals import save_before_ending

    sys.excepthook = crash_hook(window)
    save_before_ending(application, lambda: _save_at_once(window))
    letterbox = Letterbox(window, partial(receive, window))
    if sys.platform == "darwin":  # only there, since such a filter sees every event
        application.installEventFilter(letterbox)
    status = application.exec()
    letterbox.close()
    window.worker.close()
    return status
