"""Working something out off the interface thread. Only the newest answer is delivered."""

import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QProgressDialog, QWidget

from sea_desktop.storage.errors import FileProblem
from sea_desktop.ui.dialogs import prompts

_POLL_MS = 10


def _work(work: Callable[[], object], answers: "SimpleQueue[object]") -> None:
    try:
        answers.put(work())
    except Exception as error:  # it is raised again where the window can report it
        answers.put(error)


class Background(QObject):
    """Its thread touches no Qt object, because the owner may be closed at any moment. A timer fetches the answer."""

    def __init__(self, parent: QObject, deliver: Callable[[Any], None]) -> None:
        super().__init__(parent)
        self._deliver = deliver
        self._next: Callable[[], object] | None = None
        self._answers: SimpleQueue[object] = SimpleQueue()
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._take)

    def run(self, work: Callable[[], object]) -> None:
        self._next = work if self._poll.isActive() else None
        if self._next is None:
            self._poll.start()
            threading.Thread(target=_work, args=(work, self._answers), daemon=True).start()

    def _take(self) -> None:
        if self._answers.empty():
            return
        self._poll.stop()
        answer = self._answers.get()
        if self._next is not None:
            self.run(self._next)
        elif isinstance(answer, Exception):
            raise answer
        else:
            self._deliver(answer)


def with_progress(
    parent: QWidget, text: str, work: Callable[[], Any], then: Callable[[Any], None], failure: str
) -> None:
    """Past a second it shows that it is busy. Cancelling drops the answer."""
    progress = QProgressDialog(text, "Cancel", 0, 0, parent, minimumDuration=1000)
    progress.setValue(0)

    def guarded() -> object:
        try:
            return (work(),)
        except FileProblem as problem:
            return str(problem)

    def finish(answer: tuple[Any] | str) -> None:
        cancelled = progress.wasCanceled()
        progress.reset()
        progress.deleteLater()
        if isinstance(answer, str):
            prompts.tell(parent, failure, answer)
        elif not cancelled:
            then(answer[0])

    Background(progress, finish).run(guarded)
