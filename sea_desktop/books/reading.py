"""From a PDF to its lines, with the font of every word."""

import ctypes
import re
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise
from pathlib import Path
from statistics import median
from typing import Any

import pypdfium2
from pypdfium2 import raw

from sea_desktop.books.page_furniture import in_reading_order, printed_numbers, without_furniture
from sea_desktop.books.text import BookText, Face, Line, Run
from sea_desktop.storage.errors import Unreadable, cause
from sea_desktop.words import tr

MOST_BYTES, MOST_PAGES = 1_000_000_000, 3000
_MAY_COPY = 1 << 4
_LEAST_LETTERS = 40  # on the average page. A scan may still have a watermark.
_HYPHENS = "\x02\ufffe"  # pdfium's marks for a hyphen that ends a line
_LINES = re.compile(f"[^\n{_HYPHENS}]+[{_HYPHENS}]?")
_WORDS = re.compile(r"\S+")
_MENDED = str.maketrans(
    dict.fromkeys(_HYPHENS, "-")
    | dict.fromkeys("\u00ad\x00", "")
    | {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}  # not translated
)


class _Page:
    def __init__(self, page: Any, number: int) -> None:
        self._number, self._text = number, page.get_textpage()
        self._left, _, _, self._top = page.get_bbox()
        self._handle, self._faces = self._text.raw, dict[int | None, Face | None]()
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        self._matrix, self._name = raw.FS_MATRIX(), ctypes.create_string_buffer(256)

    def _characters(self) -> str:
        """One for each of pdfium's indexes."""
        count = self._text.count_chars()
        whole: str = self._text.get_text_range(errors="replace") if count > 0 else ""
        if len(whole) == count:
            return whole
        codes = (raw.FPDFText_GetUnicode(self._handle, at) for at in range(count))
        return "".join(chr(code) if code < 0xD800 or 0xDFFF < code < 0x110000 else "?" for code in codes)

    def _face(self, at: int) -> Face | None:
        """It is None for type that does not run across the page."""
        owner = ctypes.cast(raw.FPDFText_GetTextObject(self._handle, at), ctypes.c_void_p).value
        if owner not in self._faces:
            matrix = self._matrix
            raw.FPDFText_GetMatrix(self._handle, at, matrix)
            raw.FPDFText_GetFontInfo(self._handle, at, self._name, len(self._name), None)
            font = self._name.value.decode(errors="replace").rpartition("+")[2]
            size = round(abs(raw.FPDFText_GetFontSize(self._handle, at) * matrix.d), 1)
            self._faces[owner] = Face(font, size) if abs(matrix.b) < 0.1 * abs(matrix.a) else None
        return self._faces[owner]

    def _origin(self, at: int) -> tuple[float, float]:
        raw.FPDFText_GetCharOrigin(self._handle, at, self._x, self._y)
        return self._x.value - self._left, self._top - self._y.value

    def _gaps(self, words: list[re.Match[str]]) -> list[str]:
        """What follows each word. In a letter-spaced line, only the widest gaps part words."""
        if len(words) < 4 or sum(len(word[0]) == 1 and word[0].isalpha() for word in words) < 0.6 * len(words):
            return [" "] * (len(words) - 1) + [""]
        boxes = self._text.get_charbox
        widths = [boxes(b.start(), True)[0] - boxes(a.end() - 1, True)[2] for a, b in pairwise(words)]
        return [" " if width > 1.5 * median(widths) else "" for width in widths] + [""]

    def _pieces(self, words: list[re.Match[str]]) -> Iterator[tuple[str, Face | None]]:
        for word, gap in zip(words, self._gaps(words), strict=True):
            face = self._face(word.start())
            if face == self._face(word.end() - 1):
                yield word[0] + gap, face
            else:
                yield from ((letter, self._face(at)) for at, letter in enumerate(word[0], word.start()))
                yield gap, self._face(word.end() - 1)

    def lines(self) -> Iterator[Line]:
        text = self._characters()
        for line in _LINES.finditer(text):
            words = list(_WORDS.finditer(text, line.start(), line.end()))
            groups = groupby(self._pieces(words), lambda piece: piece[1]) if words else ()
            runs = tuple(
                Run("".join(words for words, _ in pieces).translate(_MENDED), face) for face, pieces in groups if face
            )
            if runs:
                left, baseline = self._origin(words[0].start())
                yield Line(self._number, left, self._origin(words[-1].end() - 1)[0], baseline, runs)


def _opened(path: Path) -> Any:
    try:
        size = path.stat().st_size
        with path.open("rb") as file:
            start = file.read(1024)
    except OSError as error:
        raise Unreadable(path, cause(error)) from error
    if size > MOST_BYTES:
        raise Unreadable(path, tr("This book is larger than the limit of {limit} MB.", limit=MOST_BYTES // 1_000_000))
    if b"%PDF" not in start:
        raise Unreadable(path, tr("This is not a PDF."))
    try:
        return pypdfium2.PdfDocument(path)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise Unreadable(path, tr("This PDF needs a password to open. Add a copy that needs none.")) from error
        raise Unreadable(path, tr("This PDF is damaged. Download it again.")) from error


def read_book(path: Path, progress: Callable[[int, int], object] | None = None) -> BookText:
    """A page that cannot be read is passed over. `progress` is told the pages done, and their total."""
    with _opened(path) as pdf:
        total, pages, heights = len(pdf), list[list[Line]](), list[float]()
        if total > MOST_PAGES:
            raise Unreadable(path, tr("This book is longer than the limit of {limit} pages.", limit=MOST_PAGES))
        for at in range(total):
            try:
                page = pdf[at]
                lines, height = list(_Page(page, at + 1).lines()), page.get_height()
                page.close()
            except pypdfium2.PdfiumError:
                lines, height = [], 0
            pages.append(lines)
            heights.append(height)
            if progress:
                progress(at + 1, total)
        labels = [pdf.get_page_label(at) for at in range(total)]
        may_copy = bool(raw.FPDF_GetDocUserPermissions(pdf) & _MAY_COPY)
    if not any(heights):
        raise Unreadable(path, tr("This PDF is damaged. Download it again."))
    body = [in_reading_order(lines) for lines in without_furniture(pages, heights)]
    if sum(len(line.text) for lines in body for line in lines) < _LEAST_LETTERS * min(total, 50) / 4:
        raise Unreadable(
            path, tr("This PDF is pictures of pages, such as a scan. Add a copy in which words can be selected.")
        )
    return BookText([line for lines in body for line in lines], printed_numbers(labels, pages, heights), may_copy)
