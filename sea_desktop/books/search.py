"""One search of a book, from its file to what the library would keep."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from sea_desktop.books.finding import Finder, Searched, Sought
from sea_desktop.books.outline import Outline
from sea_desktop.books.reading import read_book
from sea_desktop.storage.library import Book, fingerprint


def search_book(
    path: Path, sought: Mapping[int, Sequence[Sought]], progress: Callable[[int, int], object] | None = None
) -> Searched:
    """The editions share many names, so a book is taken to be of the one that finds more. The first wins a tie."""
    text = read_book(path, progress)
    finder = Finder(Outline(text))
    finds = ((edition, finder.find(theirs)) for edition, theirs in sought.items())
    edition, passages = max(finds, key=lambda one: len(one[1]))
    book = Book(
        id=fingerprint(path),
        title=path.stem.replace("_", " "),
        file=str(path.absolute()),
        edition=edition,
        may_copy=text.may_copy,
        labels=tuple(text.labels),
        passages=tuple(passages),
    )
    return Searched(book, finder.outline)
