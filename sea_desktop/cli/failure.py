"""Saying why the program could not start, to someone who may have no console."""

import contextlib
import os
import shutil
import subprocess
import sys

from sea_desktop.storage.error_log import logged
from sea_desktop.words import tr

_ERROR_ICON = 0x10
# The text is an argument, and so is never read as script or as markup.
_ALERT = "on run said\ndisplay alert (item 1 of said) message (item 2 of said) as critical\nend run"  # not translated


def _box_commands(title: str, message: str) -> list[list[str]]:
    if sys.platform == "darwin":
        return [["osascript", "-e", _ALERT, title, message]]
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        return []
    return [
        ["zenity", "--error", "--no-markup", f"--title={title}", f"--text={message}"],
        ["kdialog", "--title", title, "--error", message],
        ["xmessage", "-center", f"{title}\n\n{message}"],
        ["notify-send", title, message],
    ]


def _qt_box(title: str, message: str) -> None:
    """The last resort, if Qt got far enough."""
    if "PySide6.QtWidgets" in sys.modules:
        from PySide6.QtCore import Qt
        from PySide6.QtWidgets import QApplication, QMessageBox

        if QApplication.instance():
            QMessageBox(QMessageBox.Icon.Critical, title, message, textFormat=Qt.TextFormat.PlainText).exec()


def _show_box(title: str, message: str) -> None:
    """It is the system's own where there is one, since Qt may be what failed."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, title, _ERROR_ICON)
    elif command := next((one for one in _box_commands(title, message) if shutil.which(one[0])), None):
        # The stand-alone program's own libraries must not be forced on another.
        environment = {**os.environ, "LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
        quiet = subprocess.DEVNULL
        subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, env=environment, start_new_session=True)
    else:
        _qt_box(title, message)


def _is_unseen() -> bool:
    """Whether nobody reads standard error, as after a double-click."""
    if sys.stderr is None:
        return True
    scripted = os.environ.get("QT_QPA_PLATFORM", "").startswith(("offscreen", "minimal"))
    return sys.platform != "win32" and not (scripted or sys.stderr.isatty())


def could_not_start(cause: str, details: str = "") -> int:
    """Give the exit status. The log is named on a console only if it says more."""
    where = logged(f"{cause}\n{details}")
    if sys.stderr is not None:
        print(f"sea-desktop: {cause} {where}" if details else f"sea-desktop: {cause}", file=sys.stderr)
    if _is_unseen():
        with contextlib.suppress(OSError):
            _show_box(tr("Sea Desktop could not start"), f"{cause}\n\n{where}")
    return 2
