"""Playing forecasts in another process. On a thread, thousands of blows would make the window stutter."""

import contextlib
from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import QObject, QTimer

from sea_desktop.rules.table.forecast import Fight, Forecast, first_estimate
from sea_desktop.rules.table.forecast_server import Answer, Job, serve
from sea_desktop.ui.background import Background

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

_POLL_MS = 25


class _Pipe(Protocol):  # its class depends on the system
    def poll(self) -> bool: ...
    def send(self, job: Job, /) -> None: ...
    def recv(self) -> Answer: ...


class _Helper:
    """The process and the way to it. It is no Qt object, because a thread sends it its jobs."""

    def __init__(self) -> None:
        self.pipe: _Pipe | None = None
        self._process: BaseProcess | None = None
        self._closed = False

    def send(self, job: Job) -> bool:
        """It waits until the process has started and is reading."""
        from sea_desktop.ui.helper_process import HelperProcess

        with contextlib.suppress(EOFError, OSError):
            if not (self._process and self._process.is_alive()):
                self.pipe, helper = None, HelperProcess(serve)
                self._process = helper.process
                if not self._closed:
                    self.pipe = helper.pipe()
            if self._closed:
                self.close()
            elif self.pipe:
                self.pipe.send(job)
                return True
        return False

    def close(self) -> None:
        self._closed = True
        if self._process:
            self._process.terminate()


class ForecastWorker(QObject):
    """It delivers each estimate of the newest fight. `failed` is told why, if there are words for it."""

    def __init__(self, parent: QObject, deliver: Callable[[Forecast], None], failed: Callable[[str], None]) -> None:
        super().__init__(parent)
        self._deliver, self._failed = deliver, failed
        self._helper = helper = _Helper()
        self._number, self._wanted = 0, False
        self._warm = False  # the process has answered, so it is past starting
        self._meanwhile = Background(self, self._take_stopgap)
        self._sending = Background(self, self._sent)
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._take)
        self.destroyed.connect(lambda: helper.close())

    def play(self, fight: Fight | None) -> None:
        """Whatever was being played is dropped. With None, the process only gets ready."""
        self._poll.stop()
        self._number, self._wanted = self._number + 1, fight is not None
        helper, job = self._helper, (self._number, fight)
        self._sending.run(lambda: helper.send(job))
        if fight and not self._warm:  # starting takes most of a second, so this once a thread plays the first few
            self._meanwhile.run(lambda: (job[0], first_estimate(fight)))

    def _take_stopgap(self, answer: tuple[int, Forecast]) -> None:
        number, forecast = answer
        if number == self._number and not self._warm:
            self._deliver(forecast)

    def _sent(self, arrived: bool) -> None:
        if self._wanted and arrived:
            self._poll.start()
        elif self._wanted:
            self._failed("")

    def _next_answer(self) -> Answer | None:
        pipe = self._helper.pipe
        try:
            return pipe.recv() if pipe and pipe.poll() else None
        except (EOFError, OSError):
            return self._number, ""

    def _take(self) -> None:
        while self._poll.isActive() and (told := self._next_answer()):
            number, answer = told
            self._warm = bool(answer)
            if number != self._number:
                continue
            if isinstance(answer, str) or answer.final:
                self._poll.stop()
            if isinstance(answer, str):
                self._failed(answer)
            else:
                self._deliver(answer)
