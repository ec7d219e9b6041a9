"""The process that searches one book for the window. pdfium is never loaded beside Qt's own copy of it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Protocol

from sea_desktop.books.finding import Searched, Sought
from sea_desktop.storage.errors import FileProblem
from sea_desktop.storage.languages import speak_the_windows_language

Answer = Searched | str | range  # the result, what is wrong, or the pages that are still to read


class Pipe(Protocol):  # its class depends on the system
    def send(self, answer: Answer, /) -> None: ...


def serve(pipe: Pipe, path: Path, sought: Mapping[int, Sequence[Sought]]) -> None:
    from sea_desktop.books.search import search_book

    speak_the_windows_language()
    try:
        pipe.send(search_book(path, sought, lambda done, total: pipe.send(range(done, total))))
    except FileProblem as problem:
        pipe.send(problem.reason)
