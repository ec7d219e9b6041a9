"""A book's headings, and the passage under each."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile
from statistics import median
from typing import NamedTuple

from sea_desktop.books.text import BookText, Face, Line, Run, letters

_MOST_PAGES = 3
_LONGEST_HEADING = 90
_HYPHENATED = re.compile(r"\b([^\W\d_]+)[-‐]+([^\W\d_]+)")
_BROKEN = re.compile(r"([^\W\d_]+)[-‐]+$")
_FIRST_WORD = re.compile(r"[^\W\d_]+")
_PRICE_ALONE = re.compile(r"\s*(?:[(\[][^()\[\]]*[)\]]|[-–—:,]?\s*\d+\s*\w{0,8}\.?)\s*")
_BULLETS = tuple("•◦▪♦◆")


class Style(NamedTuple):
    face: Face
    run_in: bool  # its passage begins on its own line


class Heading(NamedTuple):
    text: str
    style: Style
    first: int  # its line
    after: int  # the line on which its passage begins
    skip: int = 0  # the letters of that line that are its own


def _commonest(runs: Sequence[Run]) -> Face:
    """So that small capitals, or an initial in another font, are still one heading."""
    weights: Counter[Face] = Counter()
    for run in runs:
        weights[run.face] += len(run.text.strip())
    return weights.most_common(1)[0][0]


def _once(text: str) -> str:
    """A heading with a shadow may come twice over."""
    text = text.strip()
    half = len(text) // 2
    return text[:half] if half > 3 and text[:half] == text[half:].strip() else text


class Outline:
    def __init__(self, book: BookText) -> None:
        self.book, self._lines = book, book.lines
        self.body = _commonest([run for line in book.lines for run in line.runs])
        self.headings = list(self._headings())

    def _heading_on(self, at: int) -> Heading | None:
        line = self._lines[at]
        opening = list(takewhile(lambda run: run.face != self.body, line.runs))
        words = "".join(run.text for run in opening)
        if not opening or not letters(words):
            return None
        for end, run in enumerate(opening[:-1], 1):  # what follows a run-in heading may be in italics
            if run.text.rstrip().endswith((".", ":")):
                opening = opening[:end]
                words = "".join(run.text for run in opening)
                break
        rest, face = line.text[len(words) :], _commonest(opening)
        if len(words) > _LONGEST_HEADING:
            return None
        if not rest.strip() or _PRICE_ALONE.fullmatch(rest):
            run_in = words.rstrip().endswith((".", ":")) and not words.rstrip().endswith("..")
            return Heading(_once(line.text), Style(face, run_in), at, at + 1)
        if words.rstrip().endswith((".", ":")) or rest.startswith((".", ":")):
            own = len(words) + rest.startswith((".", ":"))
            return Heading(words.strip(), Style(face, True), at, at, own)
        if (price := re.match(r"\s*[(\[][^()\[\]]*[)\]][.:]", rest)) is not None:
            return Heading(words + price[0], Style(face, True), at, at, len(words) + price.end())
        return None

    def _goes_on(self, last: Heading, heading: Heading) -> bool:
        above, below = self._lines[last.after - 1], self._lines[heading.first]
        close = above.page == below.page and 0 < below.baseline - above.baseline < 1.45 * last.style.face.size
        larger = last.style.face.size > self.body.size
        return (
            last.style == heading.style and not last.style.run_in and last.after == heading.first and close and larger
        )

    def _headings(self) -> Iterator[Heading]:
        last = None
        for heading in filter(None, map(self._heading_on, range(len(self._lines)))):
            if last and self._goes_on(last, heading):
                last = last._replace(text=f"{last.text} {heading.text}", after=heading.after)
                continue
            if last:
                yield last
            last = heading
        if last:
            yield last

    def line_of(self, heading: Heading) -> Line:
        return self._lines[heading.first]

    def _ends(self, heading: Heading, other: Heading) -> bool:
        if other.style.face == heading.style.face:
            return other.style.run_in <= heading.style.run_in
        return not other.style.run_in and other.style.face.size > heading.style.face.size + 0.2

    def lines_under(self, number: int) -> Sequence[Line]:
        """As far as the next heading of its style, or a larger one."""
        heading = self.headings[number]
        last_page, end = self.line_of(heading).page + _MOST_PAGES, len(self._lines)
        for at in range(number + 1, len(self.headings)):
            if self._ends(heading, other := self.headings[at]) or self.line_of(other).page > last_page:
                end = other.first
                break
        return [line for line in self._lines[heading.after : end] if line.page <= last_page]

    @cached_property
    def _hyphenated(self) -> set[tuple[str, str]]:
        return {pair for line in self._lines for pair in _HYPHENATED.findall(line.text.lower())}

    @cached_property
    def _measure(self) -> float:
        """The width of a full line."""
        return median(line.right - line.left for line in self._lines)

    def _begins_a_paragraph(self, line: Line, last: Line) -> bool:
        if line.text.startswith(_BULLETS):
            return True
        short = last.right - last.left < 0.8 * self._measure
        indented = 4 < line.left - last.left < 30 and last.text.endswith((".", "!", "?", "”"))
        apart = line.page == last.page and line.baseline - last.baseline > 1.6 * self.body.size
        return (short and not line.text[:1].islower()) or indented or apart

    def _joined(self, text: str, more: str) -> str:
        broken, rest = _BROKEN.search(text[-60:]), _FIRST_WORD.match(more)
        if not (broken and rest):
            return f"{text} {more}"
        is_its_own = (broken[1].lower(), rest[0].lower()) in self._hyphenated or not rest[0].islower()
        return text + more if is_its_own else text.rstrip("-‐") + more

    def passage(self, number: int) -> str:
        return self._as_text(self.lines_under(number), self.headings[number].skip)

    def page(self, page: int) -> str:
        return self._as_text([line for line in self._lines if line.page == page], 0)

    def _as_text(self, lines: Sequence[Line], skip: int) -> str:
        text, last = "", None
        for line in lines:
            if last is None:
                text = line.text[skip:].strip()
            elif self._begins_a_paragraph(line, last):
                text += f"\n{line.text}"
            else:
                text = self._joined(text, line.text)
            last = line
        return re.sub("[-‐]{2,}(?=\\w)", "-", text).strip()
