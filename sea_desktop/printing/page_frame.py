"""What every page carries around its content: the border, the game, the name, the date and the page number."""

import datetime
from typing import NamedTuple

from sea_desktop.printing.emblems import seal
from sea_desktop.printing.measure import Measure
from sea_desktop.printing.ornament import border, trim
from sea_desktop.printing.pen import Pen
from sea_desktop.printing.styles import ASIDE, TITLE
from sea_desktop.printing.text import shortened, width_of
from sea_desktop.rules.base.text import joined
from sea_desktop.words import Phrase, day, tr

RUNNING_HEAD = 32.0  # in true points
_RUNNING_NAME = TITLE.sized(15)
_LEAST_BORDERED = 30.0  # of a margin
_GAMES = {1: Phrase("7th Sea, first edition"), 2: Phrase("7th Sea, second edition")}


class Folio(NamedTuple):
    name: str
    edition: int | None  # None where a page has both
    date: datetime.date


def frame_page(pen: Pen, measure: Measure, folio: Folio, page: int, pages: int) -> None:
    """It is drawn with no zoom."""
    measure, top = measure.zoomed(1), measure.margin
    left, right = measure.margin, measure.margin + measure.width
    bordered = measure.margin >= _LEAST_BORDERED
    if bordered:
        border(pen, measure)
    if page > 1:
        end = pen.text(left, top + 15, shortened(folio.name, _RUNNING_NAME, measure.width - 70), _RUNNING_NAME)
        trim(pen, end + 10, right - 32, top + 10)
        seal(pen, right - 12, top + 11, 12)
    baseline = measure.paper_height - measure.margin + 5
    place = joined(bordered and day(folio.date), tr("Page {page} of {pages}", page=page, pages=pages))
    words = joined(_GAMES.get(folio.edition or 0, tr("7th Sea")), folio.name)
    pen.text(left, baseline, shortened(words, ASIDE, measure.width - width_of(place, ASIDE) - 20), ASIDE)
    pen.text(right, baseline, place, ASIDE, "right")
