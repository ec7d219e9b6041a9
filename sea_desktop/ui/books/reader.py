"""Searching a book in another process, which Cancel can end at once."""

import multiprocessing
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import QObject, QTimer, Signal

from sea_desktop.books.finding import Searched, Sought
from sea_desktop.books.server import Answer, serve
from sea_desktop.words import tr

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

_POLL_MS = 30


class _Pipe(Protocol):  # its class depends on the system
    def poll(self) -> bool: ...
    def recv(self) -> Answer: ...
    def close(self) -> None: ...


class Reader(QObject):
    progressed = Signal(int, int)  # pages done, and their total
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._running: tuple[BaseProcess, _Pipe, Callable[[Searched], object]] | None = None
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._listen)

    @property
    def is_busy(self) -> bool:
        return self._running is not None

    def search(self, path: Path, sought: dict[int, list[Sought]], then: Callable[[Searched], object]) -> None:
        self.stop()
        spawn = multiprocessing.get_context("spawn")  # forking a process that runs Qt is unsafe
        ours, theirs = spawn.Pipe(duplex=False)
        process = spawn.Process(target=serve, args=(theirs, path, sought), daemon=True)
        process.start()
        theirs.close()
        self._running = process, ours, then
        self._poll.start()

    def stop(self) -> None:
        self._poll.stop()
        if self._running:
            (process, pipe, _), self._running = self._running, None
            process.terminate()
            process.join()
            pipe.close()

    def _next_answer(self, process: "BaseProcess", pipe: _Pipe) -> Answer | None:
        has_ended = not process.is_alive()  # on Windows, the pipe of one that ended as it started never breaks
        with suppress(EOFError, OSError):
            if pipe.poll():
                return pipe.recv()
            if not has_ended:
                return None
        return tr("This PDF could not be read to its end. It may be damaged.")

    def _listen(self) -> None:
        while self._running and (answer := self._next_answer(*self._running[:2])) is not None:
            if isinstance(answer, range):
                self.progressed.emit(answer.start, answer.stop)
                continue
            then = self._running[2]
            self.stop()
            if isinstance(answer, str):
                self.failed.emit(answer)
            else:
                then(answer)
