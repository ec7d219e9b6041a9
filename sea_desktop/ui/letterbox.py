"""Handing a file that was double-clicked to the program that is already running. It needs no socket."""

import contextlib
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QFileSystemWatcher, QLockFile, QObject

from sea_desktop.storage import files
from sea_desktop.storage.locations import data_folder

_PATIENCE_SECONDS = 5.0
_ANY_PROCESS = -1


def _folder() -> Path:
    return data_folder() / "letterbox"


def _lock(path: Path) -> QLockFile:
    lock = QLockFile(str(path))
    lock.setStaleLockTime(0)  # it is stale only when its process has gone
    return lock


def _is_held(path: Path) -> bool:
    lock = _lock(path)
    if lock.tryLock(0):
        lock.unlock()
        return False
    return lock.error() == QLockFile.LockError.LockFailedError


def hand_over(path: Path) -> bool:
    """Say whether a running program took it. One that is stuck leaves it to the caller."""
    letter = _folder() / f"{files.new_id()}.open"
    try:
        if not any(map(_is_held, _folder().glob("*.lock"))):
            return False
        if sys.platform == "win32":  # or its window could only flash in the taskbar
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        files.put(letter, os.fsencode(path.absolute()), flush=False)
    except OSError:
        return False
    until = time.monotonic() + _PATIENCE_SECONDS
    while letter.exists() and time.monotonic() < until:
        time.sleep(0.03)
    try:
        letter.unlink()
    except OSError:
        return True
    return False


class Letterbox(QObject):
    """Of several running programs, the one that removes a letter has it. macOS sends an event instead."""

    def __init__(self, parent: QObject, receive: Callable[[Path], object]) -> None:
        super().__init__(parent)
        self._receive, self._folder = receive, _folder()
        self._lock = _lock(self._folder / f"{os.getpid()}.lock")
        with contextlib.suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            QFileSystemWatcher([str(self._folder)], self).directoryChanged.connect(self._collect)
            self._lock.tryLock(0)

    def _collect(self) -> None:
        for letter in sorted(self._folder.glob("*.open")):
            try:
                path = Path(os.fsdecode(letter.read_bytes()))
                is_fresh = time.time() - letter.stat().st_mtime < 10 * _PATIENCE_SECONDS
                letter.unlink()
            except OSError:
                continue
            if is_fresh:
                self._receive(path)

    def close(self) -> None:
        self._lock.unlock()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        from PySide6.QtGui import QFileOpenEvent

        if isinstance(event, QFileOpenEvent) and event.file():
            self._receive(Path(event.file()))
            return True
        return False
