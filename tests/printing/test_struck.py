"""What no longer counts stays on the page, with a line through it."""

import pypdfium2
import pytest

from tests.printing.heroes import duelist
from tests.printing.reading import pdf_of


def is_struck(page, words):
    """Whether some row of pixels is inked all the way across the words."""
    text, scale = page.get_textpage(), 4
    text.count_rects(*text.search(words).get_next())
    left, bottom, right, top = text.get_rect(0)
    box = (left, page.get_height() - top, right, page.get_height() - bottom)
    ink = page.render(scale=scale).to_pil().convert("L").crop([round(side * scale) for side in box])
    return any(ink.crop((1, y, ink.width - 1, y + 1)).getextrema()[1] < 200 for y in range(ink.height))


@pytest.mark.parametrize("struck", [False, True])
def test_a_struck_ledger_line_is_struck_through(struck):
    line = {"reward": {"type": "skill", "name": "Athletics"}, "reason": "Given by mistake", "struck": struck}
    page = pypdfium2.PdfDocument(pdf_of(duelist(ledger=[line])))[1]
    assert is_struck(page, "Given by mistake") == struck
