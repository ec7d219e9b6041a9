"""Asking for a file or a folder."""

from itertools import count
from pathlib import Path

from PySide6.QtCore import QStandardPaths, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QHeaderView, QTreeView, QWidget

from sea_desktop.ui.preferences import Preferences
from sea_desktop.words import tr

_TYPE_COLUMN = 2


def _usual_folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return next(
        folder for folder in (Path(Preferences().text("folder", documents)), Path.home(), Path()) if folder.is_dir()
    )


def _chosen(name: str) -> Path | None:
    if name:
        Preferences().remember("folder", str(Path(name).parent))
    return Path(name) if name else None


def file_filter(name: str, *endings: str) -> str:
    """A kind of file for the file dialogs. Only its name is translated."""
    patterns = " ".join(f"*{ending}" for ending in endings)
    return f"{name.replace(';;', ';')} ({patterns})"


def _mend_file_dialog() -> None:
    """Where the system has none, Qt shows its own. Its translations lack two labels, and its columns fit English."""
    if isinstance(dialog := QApplication.activeModalWidget(), QFileDialog):
        dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("&Look in:"))
        dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of &type:"))
        for files in dialog.findChildren(QTreeView):
            files.hideColumn(_TYPE_COLUMN)
            files.header().setStretchLastSection(False)
            files.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
            files.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)


def file_to_open(parent: QWidget, title: str, pattern: str) -> Path | None:
    patterns = ";;".join((pattern, file_filter(tr("All files"), "")))
    QTimer.singleShot(0, parent, _mend_file_dialog)
    return _chosen(QFileDialog.getOpenFileName(parent, title, str(_usual_folder()), patterns)[0])


def file_to_save(parent: QWidget, title: str, name: str, pattern: str) -> Path | None:
    QTimer.singleShot(0, parent, _mend_file_dialog)
    path = _chosen(QFileDialog.getSaveFileName(parent, title, str(_usual_folder() / name), pattern)[0])
    ending = "".join(Path(name).suffixes)
    if path is None or f"*{path.suffix.lower()}" in pattern.rpartition("(")[2].rstrip(")").split():
        return path
    # Add a forgotten ending, but never so as to overwrite a file that the dialog did not ask about.
    stem = path.name.rstrip(".")
    names = (f"{stem} ({number}){ending}" if number > 1 else stem + ending for number in count(1))
    return next(path.with_name(one) for one in names if not path.with_name(one).exists())


def folder(parent: QWidget, title: str, start: Path | None = None) -> Path | None:
    QTimer.singleShot(0, parent, _mend_file_dialog)
    return _chosen(QFileDialog.getExistingDirectory(parent, title, str(start or _usual_folder())))
