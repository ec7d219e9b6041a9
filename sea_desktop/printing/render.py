"""From a job to one PDF."""

from collections.abc import Callable
from contextlib import nullcontext
from io import BytesIO
from itertools import count
from typing import Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from sea_desktop.printing.attachments import attach_documents
from sea_desktop.printing.cards.choice import wanted_cards
from sea_desktop.printing.cards.page import Cards
from sea_desktop.printing.fonts import spectral
from sea_desktop.printing.job import NO_DECK, Job, Rendered
from sea_desktop.printing.layouts.small import is_small
from sea_desktop.printing.measure import PAPERS
from sea_desktop.printing.pdf_objects import tab_in_drawn_order
from sea_desktop.printing.press import Press, name_of
from sea_desktop.printing.styles import BODY
from sea_desktop.rules.fillable.form_map import BLANK_FORM, CREATOR
from sea_desktop.storage.languages import translations
from sea_desktop.words import language, speaking, tr, tr_n

rl_config.useA85 = 0  # binary streams are smaller, and much quicker to write


def _canvas(job: Job, saved: BytesIO) -> Canvas:
    paper = PAPERS[job.options.paper]
    # Without a first font of ours, every page would name Helvetica, which is not embedded.
    font: Any = spectral(BODY.face).fontName  # reportlab's stubs take this name for a number
    size = paper.paper_width, paper.paper_height
    canvas = Canvas(saved, size, invariant=1, pageCompression=1, initialFontName=font, lang=language())
    first, others = name_of(job.sheets[0], job), len(job.sheets) - 1
    canvas.setTitle(tr_n("{first} and {n} other", "{first} and {n} others", others, first=first) if others else first)
    canvas.setCreator(CREATOR)
    canvas.setAuthor("")
    canvas.setSubject("")
    preferences = {"DisplayDocTitle": "true", "PrintScaling": "/None"}  # not translated; cards must keep their size
    turning = {"Duplex": "/DuplexFlipLongEdge"} if job.options.duplex else {}  # not translated
    canvas.setCatalogEntry("ViewerPreferences", preferences | turning)
    return canvas


def _print_sheets(press: Press, job: Job, advance: Callable[[], object]) -> None:
    """Small documents come last, on shared pages, if there are several."""
    places = {id(sheet): place for place, sheet in enumerate(job.sheets)}
    small = [] if job.options.blank else [sheet for sheet in job.sheets if is_small(sheet.document)]
    sharing = {id(sheet) for sheet in small} if len(small) > 1 or job.options.paper == "phone" else set()
    for place, sheet in enumerate(job.sheets):
        if id(sheet) not in sharing:
            press.sheet(sheet, place)
        advance()
    if sharing:
        press.shared(small, places)


def render(job: Job, progress: Callable[[int, int], None] | None = None) -> Rendered:
    """The same job gives the same bytes. With no date in its options, the pages carry today's.

    `progress` is told the sheets and cards done and their total after each one, and may raise to cancel.
    """
    with speaking(translations(job.options.language)) if job.options.language else nullcontext():
        return _rendered(job, progress)


def _rendered(job: Job, progress: Callable[[int, int], None] | None) -> Rendered:
    options, saved = job.options, BytesIO()
    decks = [sheet for sheet in job.sheets if sheet.deck()] if options.deck and not options.blank else []
    with_sheets = options.sheets or options.blank  # a blank form is always a sheet
    with_cards = not options.blank and (options.cards or not (options.sheets or options.deck))
    if not (job.sheets and (with_sheets or with_cards)) and not decks:
        raise ValueError(str(NO_DECK) if job.sheets else tr("There is nothing to print."))
    canvas = _canvas(job, saved)
    press, wanted = Press(canvas, job), wanted_cards(job) if with_cards else []
    done, total = count(1), len(job.sheets) * with_sheets + len(wanted) + len(decks)

    def advance() -> None:
        if progress:
            progress(next(done), total)

    if with_sheets:
        _print_sheets(press, job, advance)
    places = {id(sheet): place for place, sheet in enumerate(job.sheets)} if with_sheets else {}
    cards: list[Cards] = []
    for one in wanted:
        cards.append(press.cards_of(one, places.get(id(one.sheet))))
        advance()
    for sheet in decks:
        cards += press.deck_of(sheet)
        advance()
    press.cards(cards)
    pages = canvas.getPageNumber() - 1
    if press.form:
        press.form.finish()
    tab_in_drawn_order(canvas)
    if options.blank:
        canvas.setKeywords(BLANK_FORM)
    copies = attach_documents(canvas, job, press.pen.fields.owners) if options.attach else []
    canvas.save()
    return Rendered(saved.getvalue(), pages, tuple(dict.fromkeys(press.warnings)), tuple(copies))
