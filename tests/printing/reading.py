"""Ways to print documents and read the PDF back."""

import datetime
import re
from dataclasses import dataclass
from io import BytesIO

import pypdfium2
from pypdf import PdfReader

from sea_desktop.printing.job import Job, Options
from sea_desktop.printing.render import render
from tests.support import sheet_of

DATE = datetime.date(2026, 5, 4)
HALF_AN_INCH, QUARTER_INCH = 36, 18
_FOOTER = re.compile(r"\d{4}-\d\d-\d\d")


def printed(*documents, portraits=None, **options):
    sheets = tuple(map(sheet_of, documents))
    return render(Job(sheets, Options(**{"date": DATE} | options), portraits or {}))


def reader(pdf):
    return PdfReader(BytesIO(pdf))


def bookmarks(pdf):
    """The titles of all the bookmarks, those under another included."""
    groups = (mark if isinstance(mark, list) else [mark] for mark in reader(pdf).outline)
    return [mark.title for group in groups for mark in group]


def page_texts(pdf):
    """Each page's text, with every run of white space as one space."""
    return [" ".join(page.extract_text().split()) for page in reader(pdf).pages]


def text_of(pdf):
    return " ".join(page_texts(pdf))


def squeezed(text):
    """Without white space, for finding what was broken across lines."""
    return re.sub(r"\s", "", text)


@dataclass(frozen=True)
class Letter:
    text: str
    size: float
    left: float
    bottom: float
    right: float
    top: float


def letters(page):
    """The ink of every letter on a pypdfium2 page."""
    text = page.get_textpage()
    for at in range(text.count_chars()):
        letter = chr(pypdfium2.raw.FPDFText_GetUnicode(text, at))
        if not letter.isspace():
            yield Letter(letter, pypdfium2.raw.FPDFText_GetFontSize(text, at), *text.get_charbox(at))


def _overlap(one, other):
    """Neighbouring letters may touch; more than that is one written over another."""
    across = min(one.right, other.right) - max(one.left, other.left)
    down = min(one.top, other.top) - max(one.bottom, other.bottom)
    return across > 0.3 * max(one.size, other.size) and down > 1


def assert_legible(pdf, margin=None):
    """No text is under 7 pt, within a home printer's margin, or on top of other text."""
    for page in pypdfium2.PdfDocument(pdf):
        width, height = page.get_size()
        near, is_cards = {}, not _FOOTER.search(page.get_textpage().get_text_bounded(top=60))
        edge = margin or (QUARTER_INCH if is_cards else HALF_AN_INCH)
        for letter in letters(page):
            assert letter.size >= 7, letter
            assert letter.left >= edge and letter.right <= width - edge, letter
            assert letter.bottom >= min(edge, 28) and letter.top <= height - edge, letter
            xs, ys = (letter.left // 8, letter.right // 8), (letter.bottom // 8, letter.top // 8)
            for cell in {(x, y) for x in xs for y in ys}:
                others = near.setdefault(cell, [])
                assert not [other for other in others if _overlap(letter, other)], letter
                others.append(letter)


def darkness(pdf, page=0):
    """How much ink a page takes, for telling a marked box from an empty one."""
    picture = pypdfium2.PdfDocument(pdf)[page].render(grayscale=True).to_pil()
    return sum((255 - shade) * pixels for shade, pixels in enumerate(picture.convert("L").histogram()))


def pdf_of(*documents, **options):
    return printed(*documents, **options).pdf


def widgets(pdf):
    return [widget.get_object() for page in reader(pdf).pages for widget in page.get("/Annots", [])]


def values(pdf, label):
    """What the form fields hold whose labels start with this."""
    return [widget["/V"] for widget in widgets(pdf) if widget["/TU"].startswith(label)]


def texts_in_order(pdf):
    """Each page's text as it was drawn, except that what shares a line is read from the left."""
    pages = []
    for page in reader(pdf).pages:
        pieces = []
        page.extract_text(visitor_text=lambda text, _, at, *__, into=pieces: into.append((at[4], at[5], text)))
        lines = []
        for x, y, text in pieces:
            if not text.strip():
                continue
            if not lines or abs(lines[-1][0][1] - y) > 1.5:
                lines.append([])
            lines[-1].append((x, y, text))
        pages.append(" ".join(text for line in lines for _, _, text in sorted(line)))
    return pages
