"""Bringing entries into a pack from a spreadsheet, with a preview."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from sea_desktop.exchange.spreadsheet import wording
from sea_desktop.exchange.spreadsheet.grid import Book, Grid
from sea_desktop.exchange.spreadsheet.layout import likeliest_sort, suitability
from sea_desktop.exchange.spreadsheet.names import Known
from sea_desktop.exchange.spreadsheet.reading import Choices, Reading, read_sheet
from sea_desktop.exchange.spreadsheet.sources import open_book
from sea_desktop.exchange.spreadsheet.targets import KEEP, NAME, SKIP, targets
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.content.catalog import Pack
from sea_desktop.rules.content.entry import Entry
from sea_desktop.rules.editions import sorts
from sea_desktop.storage import code_pages
from sea_desktop.storage.decoding import UnknownEncoding
from sea_desktop.storage.errors import FileProblem
from sea_desktop.storage.files import read_bytes
from sea_desktop.ui.background import Background
from sea_desktop.ui.dialogs import choosing_files, prompts
from sea_desktop.ui.dialogs.spreadsheet_rows import MAPPING_COLUMNS, PREVIEW_COLUMNS, mapping_rows, preview_rows
from sea_desktop.ui.editors.common.homebrew import MOST_ROWS
from sea_desktop.ui.generated.spreadsheet_dialog import Ui_SpreadsheetDialog
from sea_desktop.ui.widgets.inputs import fill, show_all
from sea_desktop.ui.workspace import Workspace
from sea_desktop.words import tr, tr_n

_Answer = Book | FileProblem | Reading
_ENDINGS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".csv", ".tsv", ".txt")
# Up to these sizes the work takes less than a tenth of a second.
_FEW_LETTERS = 20_000
_FEW_CELLS = 1000


def _opened(source: Path | str, code_page: str) -> Book | FileProblem:
    try:
        if isinstance(source, str):
            return open_book(source, "")
        return open_book(read_bytes(source), source.name, code_page)
    except FileProblem as problem:
        return problem


def _rows_unseen(unseen: int) -> str:
    return tr_n(
        "The first {shown} rows are shown above, and {n:,} more is read.",
        "The first {shown} rows are shown above, and {n:,} more are read.",
        unseen,
        shown=MOST_ROWS,
    )


def _verb(new: int, corrected: int) -> str:
    if new and corrected:
        return tr("Add {new:,} and correct {corrected:,}", new=new, corrected=corrected)
    if corrected:
        return tr("Correct {corrected:,}", corrected=corrected)
    return tr("Add {new:,}", new=new) if new else tr("Add")


class SpreadsheetDialog(prompts.Dialog):
    """Accepting it changes the pack as one step. A pack that is not in the campaign yet is added."""

    def __init__(self, parent: QWidget, workspace: Workspace, pack: Pack, *, file: Path | None = None) -> None:
        super().__init__(parent)
        self.form = form = Ui_SpreadsheetDialog()
        form.setupUi(self)
        self.setWindowTitle(tr("Entries from a spreadsheet, for {pack}", pack=pack.title))
        self._workspace, self._pack = workspace, pack
        self._known = Known(workspace.campaign.catalog(pack.edition).entries.values())
        self._file: Path | None = None
        self._book: Book | None = None
        self._reading: Reading | None = None
        self._read_against = self._packs()
        self._choices = Choices()
        self._sort_is_chosen = False
        self._first_pasted = ""
        self._awaited = False  # not once quicker work has overtaken the slow
        self._background = Background(self, self._deliver)
        fill(form.sort, ((sort, model.TITLE) for sort, model in sorts(pack.edition).items()))
        form.columns.set_up(*MAPPING_COLUMNS)
        form.table.set_up(*PREVIEW_COLUMNS)
        self.wire(form.buttons)
        self._ok = form.buttons.button(QDialogButtonBox.StandardButton.Ok)
        form.pasted.textChanged.connect(lambda: self._open(None))
        form.paste.clicked.connect(lambda: self._open(None))
        form.open.clicked.connect(self._ask_for_a_file)
        form.encoding.activated.connect(self._choose_encoding)
        form.sheet.activated.connect(self._choose_sheet)
        form.sort.activated.connect(self._choose_sort)
        form.header_row.valueChanged.connect(lambda row: self._choose(replace(self._choices, header_row=row)))
        self.accepted.connect(self._bring_in)
        self._open(file)

    @property
    def _model(self) -> type[Entry]:
        return sorts(self._pack.edition)[self.form.sort.currentData()]

    def _grid(self, book: Book) -> Grid:
        return book.grids[max(0, self.form.sheet.currentIndex())]

    def _work(self, work: Callable[[], _Answer], *, quick: bool) -> None:
        self._awaited = not quick
        if quick:
            self._take(work())
            return
        self._ok.setEnabled(False)
        self.form.status.setText(tr("Reading…"))
        self._background.run(work)

    def _deliver(self, answer: _Answer) -> None:
        if self._awaited:
            self._take(answer)

    def _take(self, answer: _Answer) -> None:
        if isinstance(answer, Reading):
            self._show(answer)
        else:
            self._take_book(answer)

    def _ask_for_a_file(self) -> None:
        files = choosing_files.file_filter(tr("Spreadsheets"), *_ENDINGS)
        if file := choosing_files.file_to_open(self, tr("Open a spreadsheet"), files):
            self._open(file)

    def _open(self, file: Path | None) -> None:
        """With no file it reads what is pasted."""
        form, first = self.form, self.form.pasted.toPlainText().partition("\n")[0]
        # Mending a pasted cell keeps what was chosen for the columns.
        if file or self._file or first != self._first_pasted:
            self._choices = Choices()
        self._file, self._first_pasted = file, first
        form.file_name.setText(file.name if file else "")
        show_all(file, form.file_name, form.paste)
        form.pasted.setVisible(not file)
        (form.sort if file else form.pasted).setFocus()
        self._show_encodings((), "")
        self._load("")

    def _choose_encoding(self) -> None:
        if code_page := self.form.encoding.currentData():
            self._load(code_page)

    def _load(self, code_page: str) -> None:
        source = self._file or self.form.pasted.toPlainText()
        if not code_page:
            self._show_nothing("")
        self._book = None
        quick = isinstance(source, str) and len(source) < _FEW_LETTERS
        self._work(partial(_opened, source, code_page), quick=quick)

    def _take_book(self, book: Book | FileProblem) -> None:
        form = self.form
        if isinstance(book, UnknownEncoding):
            self._show_encodings(book.readings, "")
            self._show_nothing(tr("This file does not say how its letters are saved. Choose how they should read."))
            form.encoding.setFocus()
        elif isinstance(book, FileProblem):
            self._show_nothing(book.reason if self._file or form.pasted.toPlainText().strip() else "")
        else:
            self._book = book
            self._show_encodings(book.readings, book.code_page)
            scores = [suitability(book, grid, self._model, self._known) for grid in book.grids]
            shown = next((at for at, grid in enumerate(book.grids) if not grid.hidden), 0)
            titles = (tr("{sheet} (hidden)", sheet=grid.name) if grid.hidden else grid.name for grid in book.grids)
            fill(form.sheet, enumerate(titles), scores.index(max(scores)) if self._sort_is_chosen else shown)
            show_all(len(book.grids) > 1, form.sheet_label, form.sheet)
            self._guess_sort(book, again=False)
            self._read()

    def _guess_sort(self, book: Book, *, again: bool) -> None:
        if again or not self._sort_is_chosen:
            model = likeliest_sort(book, self._grid(book), self._pack.edition, self._known)
            if model is not self._model:
                self._choices = Choices()
            self.form.sort.setCurrentIndex(self.form.sort.findData(model.sort_name()))

    def _choose_sheet(self) -> None:
        if self._book:
            self._choices = Choices()
            self._guess_sort(self._book, again=True)
            self._read()

    def _choose_sort(self) -> None:
        self._sort_is_chosen = True
        fitting = {at: key for at, key in self._choices.targets.items() if key in (*targets(self._model), KEEP, SKIP)}
        self._choose(replace(self._choices, targets=fitting))
        if not self._file and not self.form.pasted.toPlainText():
            self._show_nothing("")

    def _choose_target(self, at: int, target: str) -> None:
        # Only one column holds the names.
        others = {other: key for other, key in self._choices.targets.items() if not key == target == NAME}
        self._choose(replace(self._choices, targets=others | {at: target}))

    def _tick(self, row: int, ticked: bool) -> None:
        unticked = self._choices.unticked
        self._choose(replace(self._choices, unticked=unticked - {row} if ticked else unticked | {row}))

    def _choose(self, choices: Choices) -> None:
        self._choices = choices
        self._read()

    def _packs(self) -> tuple[Pack, list[Pack]]:
        """This pack and the active ones as they are now. Another program may change them while the dialog is open."""
        campaign = self._workspace.campaign
        pack = campaign.get(self._pack.id)
        return pack if isinstance(pack, Pack) else self._pack, campaign.known_packs(self._pack.edition)

    def _reader(self, book: Book) -> Callable[[], Reading]:
        self._read_against = self._packs()
        return partial(read_sheet, book, self._grid(book), self._model, self._choices, *self._read_against)

    def _read(self) -> None:
        if self._book:
            cells = sum(len(line.cells) for line in self._grid(self._book).lines)
            self._work(self._reader(self._book), quick=cells < _FEW_CELLS)

    def _show_encodings(self, readings: Sequence[code_pages.Reading], current: str) -> None:
        options = [(one.encoding, f"{one.sample} · {code_pages.TITLES[one.encoding]}") for one in readings]
        fill(self.form.encoding, options if current else [("", tr("Choose…")), *options], current)
        show_all(readings, self.form.encoding_label, self.form.encoding)

    def _show_report(self, sentences: Sequence[str]) -> None:
        self.form.report.setPlainText("\n".join(sentences))
        self.form.report.setVisible(bool(sentences))

    def _show_nothing(self, problem: str) -> None:
        form, self._reading = self.form, None
        titles = joined(*(target.title for key, target in targets(self._model).items() if key != NAME))
        how = tr(
            "Paste some cells, or open an Excel, OpenDocument or CSV file.\n\n"
            "A row that names a known entry changes only the cells that it fills in.\n\n"
            "Only the names are needed. Other columns can be read as any of these:\n{fields}",
            fields=titles,
        )
        form.empty.setText(problem or how)
        form.empty.show()
        show_all(False, form.columns, form.table, form.sheet_label, form.sheet, form.header_label, form.header_row)
        self._show_report(())
        form.status.clear()
        self._ok.setText(tr("Add"))
        self._ok.setEnabled(False)

    def _show(self, reading: Reading) -> None:
        form, self._reading = self.form, reading
        with QSignalBlocker(form.header_row):
            if form.header_row.value() != reading.layout.header.number:
                form.header_row.setValue(reading.layout.header.number)
        named = reading.layout.names is not None
        form.empty.setText(
            tr(
                "Which column holds the names? Under “Read as”, choose “Name” for it.\n\n"
                "If the sheet has a row of headers, check its number above."
            )
        )
        form.empty.setVisible(not named)
        form.table.setVisible(named)
        show_all(True, form.columns, form.header_label, form.header_row)
        form.columns.show_rows(mapping_rows(reading.layout, self._choose_target))
        form.table.show_rows(preview_rows(reading.outcomes[:MOST_ROWS], self._tick))
        unseen = reading.outcomes[MOST_ROWS:]
        more = [_rows_unseen(len(unseen))] if unseen else []
        self._show_report([*reading.remarks, *more, *wording.row_remarks(unseen), *wording.corrections(unseen)])
        form.status.setText(wording.summary(reading))
        new, corrected = reading.count("new"), reading.count("corrected")
        self._ok.setText(_verb(new, corrected))
        self._ok.setEnabled(bool(new or corrected))

    def _bring_in(self) -> None:
        if self._book and self._reading:
            reading = self._reading if self._read_against == self._packs() else self._reader(self._book)()
            is_new = self._workspace.campaign.get(reading.pack.id) is None
            self._workspace.put(tr("Read a spreadsheet"), reading.pack, reveal=is_new)
