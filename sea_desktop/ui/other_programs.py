"""Handing a file or a folder to another program."""

import os
import sys
from pathlib import Path

# The stand-alone program points these at its own libraries, which would break a viewer built for the system's.
_OURS = ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH")


def open_in_another_program(path: Path) -> bool:
    from PySide6.QtCore import QUrl
    from PySide6.QtGui import QDesktopServices

    ours = {name: os.environ.pop(name) for name in _OURS if getattr(sys, "frozen", False) and name in os.environ}
    os.environ.update({name: theirs for name in ours if (theirs := os.environ.get(f"{name}_ORIG"))})
    try:
        return QDesktopServices.openUrl(QUrl.fromLocalFile(path))
    finally:
        os.environ.update(ours)
