"""Working something out off the interface thread. Only the newest answer is delivered."""

import contextlib
import threading
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QProgressDialog, QWidget

from sea_desktop.storage.errors import FileProblem
from sea_desktop.ui.dialogs import prompts


class Background(QObject):
    _finished = Signal(object, object)

    def __init__(self, parent: QObject, deliver: Callable[[Any], None]) -> None:
        super().__init__(parent)
        self._deliver = deliver
        self._wanted: Callable[[], object] | None = None
        self._busy = False
        self._finished.connect(self._take)

    def run(self, work: Callable[[], object]) -> None:
        self._wanted = work
        if not self._busy:
            self._busy = True
            threading.Thread(target=self._work, args=(work,), daemon=True).start()

    def _work(self, work: Callable[[], object]) -> None:
        try:
            answer = work()
        except Exception as error:  # it is raised again where the window can report it
            answer = error
        with contextlib.suppress(RuntimeError):  # its owner has been closed
            self._finished.emit(work, answer)

    def _take(self, work: Callable[[], object], answer: object) -> None:
        self._busy = False
        if self._wanted is not None and self._wanted is not work:
            self.run(self._wanted)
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
