"""The user's own books on paper: a page number after an entry, and its passage if that was asked for."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace

from sea_desktop.printing.styles import ASIDE
from sea_desktop.printing.text import NO_BREAK, Span
from sea_desktop.rules.content.entry import Key
from sea_desktop.rules.summary.stat_block import Line
from sea_desktop.storage.library import Excerpt


class Citations:
    """It notes which entries a sheet has named, so that their passages can follow it."""

    def __init__(self, excerpts: Mapping[Key, Excerpt]) -> None:
        self._excerpts = excerpts
        self.named: dict[Key, Excerpt] = {}

    def of(self, line: Line) -> Excerpt | None:
        if line.entry is None or line.entry not in self._excerpts:
            return None
        return self.named.setdefault(line.entry, self._excerpts[line.entry])


_current: ContextVar[Citations | None] = ContextVar("citations", default=None)


@contextmanager
def citing(excerpts: Mapping[Key, Excerpt]) -> Iterator[Citations]:
    token = _current.set(citations := Citations(excerpts))
    try:
        yield citations
    finally:
        _current.reset(token)


def _excerpt(line: Line) -> Excerpt | None:
    citations = _current.get()
    return citations.of(line) if citations else None


def page_of(line: Line) -> list[Span]:
    """Nothing, if the line already ends with a page that the user gave it."""
    excerpt = _excerpt(line)
    if excerpt is None:
        return []
    book, comma, page = excerpt.page.rpartition(", ")
    if line.text.endswith(f"{page})"):
        return []
    return [(f"  {book}{comma}{page.replace(' ', NO_BREAK)}", ASIDE)]


def with_passage(line: Line, *, always: bool = False) -> Line:
    """For a card. The passage stands where there is no reminder, or `always` after it."""
    excerpt = _excerpt(line)
    if excerpt and excerpt.text and (always or not line.text.strip()):
        return replace(line, text=f"{line.text}\n{excerpt.text}".strip())
    return line
