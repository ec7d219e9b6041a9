"""The user's own books, and the passages found in them. They are kept outside every campaign, and never travel."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, Self

from pydantic import ValidationError

from sea_desktop.rules.base.model import Model, to_data
from sea_desktop.rules.base.text import fold
from sea_desktop.rules.content.entry import Key
from sea_desktop.storage.errors import Unreadable, Unwritable, cause
from sea_desktop.storage.files import write_atomically
from sea_desktop.storage.locations import data_folder
from sea_desktop.words import Phrase, content, tr

_SAMPLED = 1 << 20
NO_COPYING = Phrase("Its publisher has marked this PDF as not to be copied from, so only its page numbers are used.")


class Passage(Model):
    sort: str
    name: str
    printed_as: str = ""  # where the book has another name for it
    page: int  # of the PDF, from 1
    left: int = 0  # of its heading, in points from that page's top left corner
    top: int = 0
    text: str = ""
    state: Literal["found", "accepted", "declined"] = "found"  # a declined one is kept, so that it is not found again

    @property
    def key(self) -> Key:
        return self.sort, fold(self.name)


class Book(Model):
    id: str  # its fingerprint
    title: str = ""
    file: str = ""
    edition: int = 2
    may_copy: bool = True
    labels: tuple[str, ...] = ()  # the number that is printed on each page
    passages: tuple[Passage, ...] = ()

    def page_name(self, page: int) -> str:
        label = self.labels[page - 1] if 0 < page <= len(self.labels) else ""
        return tr("p. {page}", page=label) if label else tr("PDF p. {page}", page=page)

    def is_in_place(self) -> bool:
        try:
            return Path(self.file).is_file()
        except OSError:
            return False

    def count(self, state: str) -> int:
        return sum(one.state == state for one in self.passages)

    def with_passages(self, *passages: Passage) -> Self:
        """Each takes the place of the one for its entry, or goes at the end."""
        return self.but(passages=tuple({one.key: one for one in (*self.passages, *passages)}.values()))

    def with_finds(self, found: Iterable[Passage]) -> Self:
        """What is already there stays as the user left it."""
        had = {one.key for one in self.passages}
        return self.with_passages(*(one for one in found if one.key not in had))


class Place(NamedTuple):
    book: Book
    passage: Passage


class Excerpt(NamedTuple):
    """What is printed of a passage."""

    title: str
    page: str
    text: str


def fingerprint(path: Path) -> str:
    """It knows a book again wherever that has moved, without reading the whole of it."""
    import hashlib

    try:
        with path.open("rb") as file:
            start, size = file.read(_SAMPLED), file.seek(0, 2)
            file.seek(max(0, size - _SAMPLED))
            return hashlib.sha256(start + file.read() + str(size).encode()).hexdigest()[:24]
    except OSError as error:
        raise Unreadable(path, cause(error)) from error


class Library:
    """A book's file that cannot be read is left alone, and named in `unread`."""

    def __init__(self, folder: Path) -> None:
        self._folder, self.version = folder, 0
        self.books: dict[str, Book] = {}
        self.unread: list[Path] = []
        self._places: dict[int, dict[Key, Place]] = {}
        for file in sorted(folder.glob("*.json")):
            try:
                self.books[file.stem] = Book.model_validate_json(file.read_bytes()).model_copy(update={"id": file.stem})
            except (OSError, ValidationError):
                self.unread.append(file)

    def _changed(self) -> None:
        self._places, self.version = {}, self.version + 1

    def put(self, book: Book) -> None:
        """It raises Unwritable, and then nothing has changed."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise Unwritable(self._folder, cause(error)) from error
        write_atomically(self._folder / f"{book.id}.json", json.dumps(to_data(book), indent=1).encode())
        self.books[book.id] = book
        self._changed()

    def remove(self, book: Book) -> None:
        file = self._folder / f"{book.id}.json"
        try:
            file.unlink(missing_ok=True)
        except OSError as error:
            raise Unwritable(file, cause(error)) from error
        self.books.pop(book.id, None)
        self._changed()

    def _of(self, edition: int) -> list[Book]:
        """The fullest first, which is the core rulebook."""
        return sorted(
            (one for one in self.books.values() if one.edition == edition), key=lambda one: -len(one.passages)
        )

    def places(self, edition: int) -> Mapping[Key, Place]:
        """Those that the user has accepted."""
        if edition not in self._places:
            books = reversed(self._of(edition))
            self._places[edition] = {
                one.key: Place(b, one) for b in books for one in b.passages if one.state == "accepted"
            }
        return self._places[edition]

    def cited(self, place: Place) -> str:
        """Only a book other than the main one is named."""
        book, page = place.book, place.book.page_name(place.passage.page)
        return page if book is self._of(book.edition)[0] else tr("{book}, {page}", book=book.title, page=page)

    def excerpts(self, *, with_text: bool) -> dict[int, dict[Key, Excerpt]]:
        """For printing, by edition."""
        return {
            edition: {
                key: Excerpt(content(place.passage.name), self.cited(place), place.passage.text if with_text else "")
                for key, place in self.places(edition).items()
            }
            for edition in {book.edition for book in self.books.values()}
        }


@cache
def _library_in(folder: Path) -> Library:
    return Library(folder)


def library() -> Library:
    return _library_in(data_folder() / "books")
