"""What the user touched is painted first, and what follows from it straight afterwards."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer
from shiboken6 import isValid

_waiting: dict[Callable[[], object], QObject] = {}


@cache
def _timer() -> QTimer:
    """Qt paints before it looks at its timers, except on Windows. `QTimer.singleShot(0)` would always come first."""
    timer = QTimer(QCoreApplication.instance(), singleShot=True, interval=0)
    timer.timeout.connect(_paint_and_catch_up)
    return timer


def _paint_and_catch_up() -> None:
    QCoreApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)
    catch_up()


def after_painting(owner: QObject, work: Callable[[], object]) -> None:
    """It is done once however often it is asked for, and not at all if its owner has gone."""
    _waiting[work] = owner
    _timer().start()


def catch_up() -> None:
    """Do it all now. Whatever acts on what is shown calls this first, and so never acts on something stale."""
    while _waiting:
        work = next(iter(_waiting))
        if isValid(_waiting.pop(work)):
            work()
