"""Rendering in another process, so that the window never waits for reportlab."""

from __future__ import annotations

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import QObject, Signal

from sea_desktop.words import tr

if TYPE_CHECKING:
    from sea_desktop.printing.job import Job, Rendered
    from sea_desktop.ui.helper_process import HelperProcess


class _Pipe(Protocol):  # its class depends on the system
    def send(self, job: Job, /) -> None: ...
    def recv(self) -> Rendered | str | tuple[int, int]: ...


@dataclass(eq=False)
class Request:
    job: Job
    done: Callable[[Rendered], None]
    failed: Callable[[str], None]
    progress: Callable[[int, int], None] = lambda done, total: None


class PrintWorker(QObject):
    """One process, started on first use, that takes requests in turn."""

    _answered = Signal(object, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._waiting: list[Request] = []
        self._running: Request | None = None
        self._wanted = False
        self._thread: threading.Thread | None = None
        self._helper: HelperProcess | None = None
        self._answered.connect(self._deliver)

    def submit(self, request: Request) -> Request:
        self._waiting.append(request)
        self._start_next()
        return request

    def withdraw(self, request: Request | None, *, stop: bool = False) -> None:
        """Drop a request's result. With `stop`, end its work too."""
        self._waiting = [other for other in self._waiting if other is not request]
        if request is not None and request is self._running:
            self._wanted = False
            if stop and self._helper:
                self._helper.process.terminate()

    def close(self) -> None:
        self._waiting, self._wanted = [], False
        if self._helper:
            self._helper.process.terminate()
            self._helper.process.join()
        if self._thread:
            self._thread.join()

    def _start_next(self) -> None:
        if self._running or not self._waiting:
            return
        self._running, self._wanted = self._waiting.pop(0), True
        if not (self._helper and self._helper.process.is_alive()):
            from sea_desktop.printing.server import serve
            from sea_desktop.ui.helper_process import HelperProcess

            self._helper = HelperProcess(serve)
        self._thread = threading.Thread(target=self._converse, args=(self._running, self._helper), daemon=True)
        self._thread.start()

    def _converse(self, request: Request, helper: HelperProcess) -> None:
        try:
            pipe: _Pipe = helper.pipe()
            pipe.send(request.job)
            while isinstance(answer := pipe.recv(), tuple):
                self._answered.emit(request, answer)
        except (EOFError, OSError):
            helper.process.join()
            answer = tr("The pages could not be drawn, because the helper process stopped.")
        except Exception:  # unanswered, it would hold up every later request
            self._answered.emit(request, tr("Sea Desktop met a fault of its own."))
            raise
        self._answered.emit(request, answer)

    def _deliver(self, request: Request, answer: Rendered | str | tuple[int, int]) -> None:
        wanted = self._wanted
        if isinstance(answer, tuple):
            if wanted:
                request.progress(*answer)
            return
        self._running = None
        self._start_next()
        if wanted and isinstance(answer, str):
            request.failed(answer)
        elif wanted and not isinstance(answer, str):
            request.done(answer)
