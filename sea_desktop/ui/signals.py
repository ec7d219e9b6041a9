"""Saving when the system ends the program: at log-out, at shutdown, or when its terminal closes."""

import os
import signal
import sys
from collections.abc import Callable

from PySide6.QtCore import QSocketNotifier, QTimer
from PySide6.QtWidgets import QApplication


def save_before_ending(application: QApplication, save: Callable[[], object]) -> None:
    def end() -> None:
        save()
        application.exit(0)

    application.commitDataRequest.connect(lambda _: save())
    if sys.platform == "win32":
        return
    # Python runs a handler only when it next runs at all, so the signal must also wake Qt.
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    signal.set_wakeup_fd(writing)
    QSocketNotifier(reading, QSocketNotifier.Type.Read, application).activated.connect(lambda: os.read(reading, 64))
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            # Later, because the signal may have come in the middle of a save.
            signal.signal(number, lambda *_: QTimer.singleShot(0, end))
