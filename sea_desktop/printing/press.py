"""One job on its way onto a canvas."""

import datetime
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial

from reportlab.pdfgen.canvas import Canvas

from sea_desktop.printing.acroform import AcroForm
from sea_desktop.printing.cards.choice import Wanted
from sea_desktop.printing.cards.faces import deck_faces, faces_of, show_face
from sea_desktop.printing.cards.page import CardPages, Cards
from sea_desktop.printing.citations import Citations, citing
from sea_desktop.printing.fields import Fields, Owner
from sea_desktop.printing.fitting import fitted
from sea_desktop.printing.job import Job
from sea_desktop.printing.layouts import passages, poster, small
from sea_desktop.printing.layouts.registry import layout_for, zooms_for
from sea_desktop.printing.layouts.setting import Setting
from sea_desktop.printing.measure import Measure, measure_for
from sea_desktop.printing.page_frame import Folio, frame_page
from sea_desktop.printing.pen import Pen
from sea_desktop.printing.portraits import portrait_jpeg
from sea_desktop.printing.strips import Band
from sea_desktop.printing.theme import Theme
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.base.visible import one_line
from sea_desktop.rules.kinds import kind_of
from sea_desktop.rules.review.sheet import AnySheet
from sea_desktop.rules.summary.look import PLAIN, Look
from sea_desktop.rules.summary.reference import ReferenceSheet
from sea_desktop.storage.library import Excerpt
from sea_desktop.words import tr

_SHARED_ZOOMS = (1.2, 1.1, 1.0)


def name_of(sheet: AnySheet, job: Job) -> str:
    if job.options.blank and not isinstance(sheet, ReferenceSheet):
        return tr("{kind} sheet", kind=kind_of(sheet.document).title)
    return one_line(sheet.document.title) or tr("Unnamed")


class Press:
    def __init__(self, canvas: Canvas, job: Job) -> None:
        options = job.options
        self.job, self.measure = job, measure_for(options)
        self.form = AcroForm(canvas, self.measure.paper_height) if options.fillable else None
        self.pen = Pen(canvas, self.measure.paper_height, Fields(self.form, fresh=options.fresh))
        self.pen.theme = Theme(black=options.black)
        self.date = options.date or datetime.date.today()
        self.warnings: list[str] = []
        self._portraits: dict[tuple[str, bool], bytes | None] = {}
        self._bookmarks = 0

    def _portrait(self, sheet: AnySheet, *, whole: bool = False) -> bytes | None:
        wanted, files = sheet.document.portrait, self.job.portraits
        if (wanted, whole) not in self._portraits:
            grey = self.job.options.black
            self._portraits[wanted, whole] = (
                portrait_jpeg(files[wanted], whole=whole, grey=grey) if wanted in files else None
            )
        if wanted and self._portraits[wanted, whole] is None:
            warning = tr("The portrait “{file}” is missing or cannot be read, so it is left out.", file=wanted)
            self.warnings.append(f"{name_of(sheet, self.job)}: {warning}")
        return self._portraits[wanted, whole]

    def _bookmark(self, name: str, level: int = 1) -> None:
        self._bookmarks += 1
        self.pen.canvas.bookmarkPage(key := f"place-{self._bookmarks}")
        self.pen.canvas.addOutlineEntry(name, key, level)

    def _begin(self, name: str, *, own_leaf: bool) -> None:
        if own_leaf and self.job.options.duplex and self.pen.canvas.getPageNumber() % 2 == 0:
            self.pen.end_page()
        self._bookmark(name, 0)

    def _take_warnings(self, name: str) -> None:
        self.warnings += [f"{name}: {warning}" for warning in self.pen.take_warnings()]

    def _pages(
        self,
        folio: Folio,
        owner: Owner,
        look: Look,
        measure: Measure,
        zooms: Sequence[float],
        lay_out: Callable[[Measure], Sequence[Band]],
    ) -> None:
        pen, options = self.pen, self.job.options

        def chosen(measure: Measure) -> list[Band]:
            bands = lay_out(measure)
            return [
                replace(one, panels=[p for p in one.panels if p.part not in options.without])
                for one in bands
                if one.part not in options.without
            ]

        flow = fitted(chosen, measure, zooms, fillable=options.fillable)
        self._begin(folio.name, own_leaf=not options.as_one)
        pen.theme, marked = Theme(look, options.black), {owner}
        for number, page in enumerate(flow.pages, 1):
            with pen.zoomed(flow.zoom):
                for placed in page:
                    pen.fields.begin(placed.owner or owner)
                    pen.fields.next_row()
                    if placed.owner and not placed.owner.guest and placed.owner not in marked:
                        marked.add(placed.owner)
                        self._bookmark(placed.owner.title)
                    placed.strip.draw(pen, placed.x, placed.top)
            frame_page(pen, measure, folio, number, len(flow.pages))
            pen.end_page()
        self._take_warnings(folio.name)

    def _measure_of(self, sheets: Sequence[AnySheet]) -> Measure:
        """What players are only told of is for reading, and has no lines to write on."""
        told = all(sheet.document.redacted and small.is_small(sheet.document) for sheet in sheets)
        return replace(self.measure, writable=False) if told and not self.job.options.fillable else self.measure

    def _citing(self, sheet: AnySheet) -> AbstractContextManager[Citations]:
        """This is the one way from a book to paper. Its text goes to nobody but its owner, and only when asked."""
        document, options = sheet.document, self.job.options
        excerpts = {} if options.blank else self.job.excerpts.get(document.edition, {})
        if document.redacted or not options.book_text:
            excerpts = {key: Excerpt(one.title, one.page, "") for key, one in excerpts.items()}
        return citing(excerpts)

    def sheet(self, sheet: AnySheet, place: int) -> None:
        document, name, measure = sheet.document, name_of(sheet, self.job), self._measure_of([sheet])
        as_poster = poster.is_poster(document) and not self.job.options.blank
        portrait = self._portrait(sheet, whole=as_poster)
        layout, zooms = (poster.layout, (1.0,)) if as_poster else (layout_for(document), zooms_for(document))
        if document.kind == "session" and document.redacted:
            measure = replace(measure, columns=1)

        def lay_out(measure: Measure) -> Sequence[Band]:
            return layout(sheet, Setting(measure, self.job.options, portrait, place))

        folio, owner = Folio(name, document.edition, self.date), Owner(name, place)
        with self._citing(sheet) as citations:
            self._pages(folio, owner, sheet.look, measure, zooms, lay_out)
        if told := [one for one in citations.named.values() if one.text]:
            folio = Folio(tr("{name}, from your books", name=name), document.edition, self.date)
            self._pages(folio, owner, sheet.look, measure, _SHARED_ZOOMS, partial(passages.layout, name, told))

    def shared(self, sheets: Sequence[AnySheet], places: dict[int, int]) -> None:
        """`places` has each sheet's place in the job, by its id."""
        sheets, options = small.in_order(sheets), self.job.options
        title, editions = small.title_of(sheets), {sheet.document.edition for sheet in sheets}
        parts = [(one, self._portrait(one), Owner(name_of(one, self.job), places[id(one)])) for one in sheets]

        def lay_out(measure: Measure) -> Sequence[Band]:
            panels = [small.panel(one, Setting(measure, options, portrait), owner) for one, portrait, owner in parts]
            return small.layout(title, panels, Setting(measure, options))

        folio = Folio(title, editions.pop() if len(editions) == 1 else None, self.date)
        self._pages(folio, Owner(title, None), PLAIN, self._measure_of(sheets), _SHARED_ZOOMS, lay_out)

    def cards_of(self, wanted: Wanted, place: int | None) -> Cards:
        sheet, size = wanted.sheet, self.job.options.card_size
        document, block, portrait = sheet.document, sheet.in_brief(), self._portrait(sheet)
        secrets = Setting(self.measure, self.job.options).secrets(document)
        block, owner = replace(block, sections=(*block.sections, secrets)), Owner(name_of(sheet, self.job), place)
        # Not even the colour of the back tells what the Comte is.
        look, shown = PLAIN if document.OPPOSITION else sheet.look, not wanted.renamed
        back = partial(
            show_face, block.name, block.quote if shown else "", portrait if shown else None, size, look, owner
        )
        with self._citing(sheet):
            faces = faces_of(block, size, sheet.look, owner)
        if document.handout and portrait:
            faces = [
                show_face(block.name, joined(block.subtitle, block.quote, by="\n"), portrait, size, look, owner),
                *(faces if document.notes.strip() else []),
            ]
        return Cards(owner.title, faces, back)

    def deck_of(self, sheet: AnySheet) -> list[Cards]:
        size, name = self.job.options.card_size, name_of(sheet, self.job)
        owner, look = Owner(name, None), sheet.look
        back = partial(show_face, name, "", None, size, sheet.look, owner)
        with self._citing(sheet):
            return [Cards("", deck_faces(block, name, size, look, owner), back) for block in sheet.deck()]

    def cards(self, cards: Sequence[Cards]) -> None:
        if cards:
            self._begin(tr("Cards"), own_leaf=True)
            CardPages(self.pen, self.measure, self.job.options).print(cards, self._bookmark)
            self._take_warnings(tr("Cards"))
