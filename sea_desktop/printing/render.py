"""From a job to one PDF."""

import datetime
from collections.abc import Callable
from io import BytesIO
from typing import Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from sea_desktop.printing.flow import paginate
from sea_desktop.printing.fonts import spectral
from sea_desktop.printing.furniture import furnish
from sea_desktop.printing.job import Job, Rendered
from sea_desktop.printing.layouts.registry import layout_for
from sea_desktop.printing.layouts.setting import Setting
from sea_desktop.printing.pen import Pen
from sea_desktop.printing.portraits import portrait_jpeg
from sea_desktop.printing.text import one_line
from sea_desktop.printing.theme import PAPERS
from sea_desktop.rules.common.sheet import AnySheet
from sea_desktop.rules.common.text import count
from sea_desktop.rules.kinds import kind_of

rl_config.useA85 = 0  # binary streams are smaller, and much quicker to write


def _name(sheet: AnySheet, job: Job) -> str:
    if job.options.blank:
        return f"{kind_of(sheet.document).title} sheet"
    return one_line(sheet.document.title) or "Unnamed"


def _print_sheet(pen: Pen, sheet: AnySheet, job: Job, date: datetime.date) -> list[str]:
    """Draw one document's pages, and return its warnings."""
    measure, name = PAPERS[job.options.paper], _name(sheet, job)
    wanted = sheet.document.portrait
    portrait = portrait_jpeg(job.portraits[wanted]) if wanted in job.portraits else None
    pages = paginate(layout_for(sheet.document)(sheet, Setting(measure, job.options, portrait)), measure)
    bookmark = f"page-{pen.canvas.getPageNumber()}"
    pen.canvas.bookmarkPage(bookmark)
    pen.canvas.addOutlineEntry(name, bookmark)
    for number, page in enumerate(pages, 1):
        pen.canvas.setLineJoin(1)
        for placed in page:
            placed.row.draw(pen, placed.x, placed.top)
        furnish(pen, measure, name, date, number, len(pages))
        pen.canvas.showPage()
    warnings = pen.take_warnings()
    if wanted and portrait is None:
        warnings.append(f"The portrait “{wanted}” is missing or cannot be read, so it is left out.")
    return [f"{name}: {warning}" for warning in warnings]


def render(job: Job, progress: Callable[[int, int], None] | None = None) -> Rendered:
    """The same job gives the same bytes. With no date in its options, the pages carry today's.

    `progress` is told the sheets done and their total after each one, and may raise to cancel.
    """
    if not job.sheets:
        raise ValueError("There is nothing to print.")
    measure, saved = PAPERS[job.options.paper], BytesIO()
    size = (measure.paper_width, measure.paper_height)
    # Without a first font of ours, every page would name Helvetica, which is not embedded.
    font: Any = spectral("Regular").fontName  # reportlab's stubs take this name for a number
    canvas = Canvas(saved, size, invariant=1, pageCompression=1, initialFontName=font)
    first, others = _name(job.sheets[0], job), len(job.sheets) - 1
    canvas.setTitle(f"{first} and {count(others, 'other')}" if others else first)
    canvas.setCreator("Sea Desktop")
    canvas.setAuthor("")
    canvas.setSubject("")
    pen, date = Pen(canvas, measure.paper_height), job.options.date or datetime.date.today()
    warnings = []
    for done, sheet in enumerate(job.sheets, 1):
        warnings += _print_sheet(pen, sheet, job, date)
        if progress:
            progress(done, len(job.sheets))
    pages = canvas.getPageNumber() - 1
    canvas.save()
    return Rendered(saved.getvalue(), pages, tuple(warnings))
