"""Whose each page is, by the bookmarks, which name every sheet in the order that the documents are attached."""

from collections.abc import Sequence
from dataclasses import dataclass

from sea_desktop.exchange.pdf.contents import Bookmark


@dataclass(frozen=True)
class Page:
    document: int | None  # which of those that are attached
    own: bool = False  # it is that document's sheet, and not a page that follows it, such as an encounter's cast
    title: str = ""  # its bookmark's


def letters(text: str) -> str:
    """What is left of a text however it has been printed."""
    return "".join(filter(str.isalnum, text))


class Pages:
    def __init__(self, bookmarks: Sequence[Bookmark], titles: Sequence[str]) -> None:
        self._starts: list[tuple[int, Page]] = []
        self._unmarked = Page(0, own=True) if len(titles) == 1 and not bookmarks else Page(None)
        waiting, document = 0, None
        for mark in bookmarks:
            if not mark.nested:
                later = range(waiting, len(titles))
                document = next((at for at in later if letters(titles[at]) == letters(mark.title)), None)
                waiting = waiting if document is None else document + 1
            self._starts.append((mark.page, Page(document, document is not None and not mark.nested, mark.title)))
        self._starts.sort(key=lambda start: -start[0])

    def __getitem__(self, number: int) -> Page:
        return next((page for start, page in self._starts if start <= number), self._unmarked)
