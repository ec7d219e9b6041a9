"""Printing and saving as PDF, with the real pages in view."""

import datetime
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from sea_desktop.printing.job import NO_DECK, Job, Options, Paper, Rendered
from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.kinds import derive_for, kind_of
from sea_desktop.rules.links.for_players import why_withheld, withheld_among
from sea_desktop.rules.review.sheet import AnySheet
from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.destinations import check_destination
from sea_desktop.storage.errors import Unwritable
from sea_desktop.storage.files import safe_stem, write_atomically
from sea_desktop.storage.languages import translations
from sea_desktop.storage.library import library
from sea_desktop.ui.dialogs import choosing_files, prompts
from sea_desktop.ui.dialogs.print_choices import PrintChoices, Style
from sea_desktop.ui.generated.print_dialog import Ui_PrintDialog
from sea_desktop.ui.other_programs import open_in_another_program
from sea_desktop.ui.print_worker import PrintWorker, Request
from sea_desktop.ui.widgets.inputs import calm_inputs
from sea_desktop.ui.widgets.rows import plain_tip
from sea_desktop.words import speaking, tr, tr_n

_SHEETS_AT_A_TIME, _MOST_NAMED = 20, 30


def job_for(campaign: Campaign, sheets: Sequence[AnySheet], options: Options) -> Job:
    names = {name for sheet in sheets for name in sheet.portraits()}
    portraits = {name: file for name in names if (file := campaign.portrait(name))}
    excerpts = library().excerpts(with_text=options.book_text)
    return Job(tuple(sheets), replace(options, date=datetime.date.today()), portraits, excerpts)


class PrintDialog(prompts.Dialog):
    saved = Signal(str)  # a sentence that says where

    def __init__(
        self,
        parent: QWidget,
        campaign: Campaign,
        worker: PrintWorker,
        documents: Sequence[Document],
        *,
        style: Style | None = None,
        ready: Callable[[], AnySheet] | None = None,
        audience: str = "",
    ) -> None:
        """`ready` gives a sheet that needs no deriving, such as the rules reference."""
        super().__init__(parent)
        self.form = form = Ui_PrintDialog()
        form.setupUi(self)
        self._campaign, self._worker, self._documents = campaign, worker, documents
        self._request: Request | None = None
        self._to_derive: list[Document] = []
        self._withheld: list[Document] = []
        self._sheets: list[AnySheet] = []
        self._deriver = QTimer(self, interval=0)  # in small helpings, so that the window stays live
        self._deriver.timeout.connect(self._derive_some)
        self._name = documents[0].title if len(documents) == 1 or audience == "gm" else campaign.settings.title
        form.what.setWordWrap(True)
        counted = tr_n("{n} document", "{n} documents", len(documents))
        form.what.setText(self._name[:80] if len(documents) == 1 or audience == "gm" else counted)
        form.what.setToolTip(plain_tip("\n".join(one.title for one in documents[:_MOST_NAMED])))
        self._choices = PrintChoices(form, documents, self._start, style, audience)
        self._ready = ready
        form.style.setEnabled(ready is None)
        form.save.clicked.connect(self._save)
        form.send.clicked.connect(self._print)
        form.viewer.clicked.connect(self._open_in_viewer)
        form.cancel.clicked.connect(self.reject)
        self.finished.connect(self._stop)
        calm_inputs(self)
        self._start()

    def _stop(self) -> None:
        self._deriver.stop()
        self._worker.withdraw(self._request, stop=len(self._sheets) > _SHEETS_AT_A_TIME)

    def _start(self) -> None:
        self._stop()
        self._translations = translations(self._choices.options().language)
        self._withheld = withheld_among(self._documents) if self._choices.for_players else []
        left_out = {document.id for document in self._withheld}
        self._to_derive, self._sheets = [one for one in self._documents if one.id not in left_out], []
        if self._choices.options().blank:
            self._to_derive = [kind.new("") for kind in dict.fromkeys(map(kind_of, self._documents))]
        self._set_ready(False, tr("The pages are being drawn."))
        if self._to_derive:
            self._deriver.start()
        else:
            self._failed(why_withheld(self._withheld))

    def _set_ready(self, ready: bool, message: str) -> None:
        form = self.form
        for button in (form.save, form.viewer):
            button.setEnabled(ready)
        form.send.setEnabled(ready and self._choices.options().paper != "phone")
        form.progress.setVisible(not ready)
        form.progress.setRange(0, 0)
        form.cancel.setText(tr("Close") if ready else tr("Cancel"))
        form.message.setText(message)

    def _derive_some(self) -> None:
        context, start = self._campaign.context(), len(self._sheets)
        batch = map(self._campaign.store.copies.outgoing, self._to_derive[start : start + _SHEETS_AT_A_TIME])
        with speaking(self._translations):
            players = self._choices.for_players
            self._sheets += [
                self._ready() if self._ready else derive_for(one, context, players=players) for one in batch
            ]
        if len(self._sheets) == len(self._to_derive):
            self._deriver.stop()
            options = self._choices.options()
            if options.deck and not any(sheet.deck() for sheet in self._sheets):
                self._failed(str(NO_DECK))
            else:
                self._render(options, self._show)

    def _render(self, options: Options, then: Callable[[Rendered], None]) -> None:
        with speaking(self._translations):
            job = job_for(self._campaign, self._sheets, options)
        self._request = self._worker.submit(Request(job, then, self._failed, self._progress))

    def _progress(self, done: int, total: int) -> None:
        self.form.progress.setRange(0, total)
        self.form.progress.setValue(done)

    def _failed(self, reason: str) -> None:
        self._set_ready(False, reason)
        self.form.progress.hide()

    def _show(self, rendered: Rendered) -> None:
        self.form.view.show_pdf(rendered.pdf, keep_place=False)
        pages = tr_n("This makes {n} page.", "This makes {n} pages.", rendered.pages)
        self._set_ready(
            True, joined(pages, self._withheld and why_withheld(self._withheld), *rendered.warnings, by="\n\n")
        )
        if self.focusWidget() in (None, self.form.cancel):
            self.form.save.setFocus()

    def _write(self, path: Path, pdf: bytes) -> bool:
        try:
            check_destination(path, self._campaign)
            write_atomically(path, pdf)
        except Unwritable as failure:
            prompts.tell(self, tr("The PDF was not saved"), str(failure))
            return False
        return True

    def _save(self) -> None:
        files = choosing_files.file_filter(tr("PDF files"), ".pdf")
        chosen, name = self._choices.options(), self._name
        if not chosen.sheets:
            name = tr("{name}, deck", name=name) if chosen.deck else tr("{name}, cards", name=name)
        path = choosing_files.file_to_save(self, tr("Save as PDF"), f"{safe_stem(name)}.pdf", files)

        def write(path: Path, rendered: Rendered) -> None:
            self._set_ready(True, "")
            if self._write(path, rendered.pdf):
                for copy in rendered.copies:
                    self._campaign.store.copies.note_sent(copy)
                self.saved.emit(tr("It is saved in {place}.", place=path))
                self.accept()

        if path:  # what is in view has no form fields, which QtPdf cannot draw, and carries no document
            self._set_ready(False, tr("The PDF is being written."))
            options = replace(self._choices.options(), fillable=self.form.fillable.isChecked(), attach=True)
            self._render(options, lambda rendered: write(path, rendered))

    def _open_in_viewer(self) -> None:
        path = Path(tempfile.mkdtemp(prefix="sea-desktop-")) / f"{safe_stem(self._name)}.pdf"
        if self._write(path, self.form.view.pdf) and not open_in_another_program(path):
            prompts.tell(self, tr("No PDF viewer was found"), tr("The pages are in {file}.", file=path))

    def _print(self) -> None:
        from sea_desktop.ui.dialogs.printer import print_pages

        options, view = self._choices.options(), self.form.view

        def redraw(paper: Paper, then: Callable[[bytes], None]) -> None:
            def drawn(rendered: Rendered) -> None:
                self._show(rendered)
                then(rendered.pdf)

            self._choices.take_paper(paper)
            self._set_ready(False, tr("The pages are being laid out again for the printer’s paper."))
            self._render(self._choices.options(), drawn)

        if view.document:
            print_pages(self, view.pdf, view.document.pageCount(), options, self._name, redraw)
