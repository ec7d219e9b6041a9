"""Starting a process that works for the window. That process loads this module too, so it must not import Qt."""

import multiprocessing
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import wait
from typing import Any


def _greet_and_serve(serve: Callable[[Any], None], pipe: Any) -> None:
    with suppress(OSError):  # the window has gone, as `serve` will find
        pipe.send(None)
    serve(pipe)


class HelperProcess:
    def __init__(self, serve: Callable[[Any], None]) -> None:
        spawn = multiprocessing.get_context("spawn")  # forking a process that runs Qt is unsafe
        self._pipe, theirs = spawn.Pipe()
        self.process = spawn.Process(target=_greet_and_serve, args=(serve, theirs), daemon=True)
        self.process.start()
        theirs.close()
        self._has_greeted = False

    def pipe(self) -> Any:  # its class depends on the system
        """Wait until the process holds its end, or raise EOFError.

        On Windows the pipe of a process that ended sooner never breaks, and whoever used it would wait for ever.
        """
        if not self._has_greeted:
            if self._pipe not in wait([self._pipe, self.process.sentinel]):
                raise EOFError
            self._pipe.recv()
            self._has_greeted = True
        return self._pipe
