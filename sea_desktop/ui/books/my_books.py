"""The list of the user's books."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from sea_desktop.books.finding import Searched, sought
from sea_desktop.books.outline import Outline
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.content.catalog import Catalog
from sea_desktop.rules.editions import EDITIONS
from sea_desktop.storage.errors import FileProblem
from sea_desktop.storage.library import Book, library
from sea_desktop.storage.packs import built_in_catalog
from sea_desktop.ui.books.new_entries import NewEntriesDialog
from sea_desktop.ui.books.reader import Reader
from sea_desktop.ui.books.review import ReviewDialog
from sea_desktop.ui.books.viewer import BookWindow, choose_pdf, keep, with_its_file
from sea_desktop.ui.dialogs import prompts
from sea_desktop.ui.generated.books_dialog import Ui_BooksDialog
from sea_desktop.ui.widgets.inputs import show_all
from sea_desktop.ui.widgets.rows import Action, Cell, Column, Row
from sea_desktop.ui.workspace import Workspace
from sea_desktop.words import tr, tr_n


def _tally(book: Book) -> str:
    waiting = book.count("found")
    return joined(
        tr_n("{n} entry in use", "{n} entries in use", book.count("accepted")),
        waiting and tr_n("{n} to review", "{n} to review", waiting),
        not book.may_copy and tr("pages only"),
    )


class BooksDialog(prompts.Dialog):
    """It is not modal, so the window can be used while a book is read."""

    def __init__(self, parent: QWidget, workspace: Callable[[], Workspace | None]) -> None:
        super().__init__(parent)
        self.form = form = Ui_BooksDialog()
        form.setupUi(self)
        self.wire(form.buttons)
        self._workspace = workspace
        self._outlines: dict[str, Outline] = {}
        self._reading = ""
        self.reader = Reader(self)
        self.reader.progressed.connect(self._progress)
        self.reader.failed.connect(self._failed)
        form.table.set_up(Column(), Column("", 90), Column("", 120), tools=True)
        form.add.clicked.connect(self._choose)
        form.cancel.clicked.connect(self._cancel)
        self.finished.connect(self.reader.stop)
        unread = (tr("{file} cannot be read, and is left as it is.", file=file) for file in library().unread)
        self._show(" ".join(unread))

    def _show(self, status: str = "") -> None:
        form, books = self.form, sorted(library().books.values(), key=lambda book: book.title)
        form.table.show_rows(list(map(self._row, books)))
        form.table.setVisible(bool(books))
        form.empty.setVisible(not books)
        form.status.setText(status)
        form.status.setVisible(bool(status))
        form.add.setEnabled(not self.reader.is_busy)
        show_all(self.reader.is_busy, form.progress, form.cancel)

    def _row(self, book: Book) -> Row:
        moved = "" if book.is_in_place() else tr("its file has moved")
        review, new = (partial(self._with_outline, book, then) for then in (self._review, self._new_entries))
        other = next(edition for edition in EDITIONS if edition != book.edition)
        actions: list[Action] = [
            (tr("Read it"), partial(with_its_file, self, book, lambda book: BookWindow(self, book).show())),
            (tr("Rename…"), partial(self._rename, book)),
            (
                tr("Use it for the first edition") if other == 1 else tr("Use it for the second edition"),
                partial(self._change_edition, book, other),
            ),
            (tr("Remove from my books…"), partial(self._remove, book)),
        ]
        cells = (
            Cell(
                book.title, joined(EDITIONS.get(book.edition), _tally(book), moved), book.file, strong=True, icon="book"
            ),
            Cell(tr("Review…"), ink="accent", press=review),
            Cell(tr("New entries…"), ink="accent", press=new),
        )
        return Row(book.id, cells, actions=actions, open=review)

    def _catalog(self, edition: int) -> Catalog:
        workspace = self._workspace()
        return workspace.campaign.catalog(edition) if workspace else built_in_catalog(edition)

    def _choose(self) -> None:
        if path := choose_pdf(self, tr("Add a rulebook")):
            self.add(path)

    def add(self, path: Path) -> None:
        workspace = self._workspace()
        usual = workspace.campaign.settings.edition if workspace else 2
        self._read(path, sorted(EDITIONS, key=lambda edition: edition != usual), self._added)

    def _with_outline(self, book: Book, then: Callable[[Book], None]) -> None:
        """The headings are not kept, so a book is read again. That also finds the entries of packs added since."""

        def go_on(book: Book) -> None:
            if book.id in self._outlines:
                then(book)
            else:
                self._read(Path(book.file), [book.edition], then)

        with_its_file(self, book, go_on)

    def _read(self, path: Path, editions: list[int], then: Callable[[Book], None]) -> None:
        catalogs = {edition: self._catalog(edition) for edition in editions}
        wanted = {at: sought((one.dormant.entries | one.entries).values()) for at, one in catalogs.items()}
        self.reader.search(path, wanted, partial(self._take, then))
        self._reading = path.name
        self.form.progress.setRange(0, 0)
        self._show(tr("Reading {file}…", file=path.name))

    def _progress(self, done: int, total: int) -> None:
        self.form.progress.setRange(0, total)
        self.form.progress.setValue(done)

    def _cancel(self) -> None:
        self.reader.stop()
        self._show(tr("The reading was stopped, and nothing has changed."))

    def _failed(self, reason: str) -> None:
        self._show()
        prompts.tell(self, tr("{file} was not read", file=self._reading), reason)

    def _take(self, then: Callable[[Book], None], searched: Searched) -> None:
        book = searched.book
        if known := library().books.get(book.id):
            finds = book.passages if known.edition == book.edition else ()
            book = known.but(file=book.file).with_finds(finds)
        self._outlines[book.id] = searched.outline
        if self._keep(book):
            then(book)

    def _keep(self, book: Book) -> bool:
        kept = keep(self, book)
        self._changed()
        return kept

    def _changed(self) -> None:
        self._show()
        if workspace := self._workspace():
            workspace.show_afresh()

    def _added(self, book: Book) -> None:
        if book.passages:
            self._review(book)
        else:
            advice = tr(
                "“{book}” has none of the entries that the program knows. "
                "If it is a sourcebook, choose “New entries” to take in its own.",
                book=book.title,
            )
            self._show(advice)

    def _review(self, book: Book) -> None:
        entries = self._catalog(book.edition).entries.values()
        dialog = ReviewDialog(self, book, self._outlines[book.id], entries)
        dialog.finished.connect(self._changed)
        dialog.open()

    def _new_entries(self, book: Book) -> None:
        if (workspace := self._workspace()) is None:
            prompts.tell(self, book.title, tr("New entries go into a campaign’s pack, so open a campaign first."))
            return
        dialog = NewEntriesDialog(self, workspace, book, self._outlines[book.id])
        dialog.finished.connect(self._changed)
        dialog.made.connect(self._show)
        dialog.open()

    def _rename(self, book: Book) -> None:
        def rename(title: str) -> None:
            self._keep(book.but(title=title or book.title))

        hint = tr("A short name is best, since it is printed before the page numbers of a sourcebook.")
        prompts.ask(self, tr("Rename the book"), hint, [prompts.Ask(tr("Name"), book.title)], rename)

    def _change_edition(self, book: Book, edition: int) -> None:
        self._outlines.pop(book.id, None)
        reviewed = tuple(one for one in book.passages if one.state != "found")
        if self._keep(book := book.but(edition=edition, passages=reviewed)):
            self._with_outline(book, self._review)

    def _remove(self, book: Book) -> None:
        def remove() -> None:
            try:
                library().remove(book)
            except FileProblem as problem:
                prompts.tell(self, tr("The change to your books was not saved"), str(problem))
            self._changed()

        prompt = tr(
            "Its passages and your trimming of them are forgotten. The PDF and your characters stay as they are."
        )
        prompts.ask(self, tr("Remove “{book}”?", book=book.title), prompt, [], remove, tr("Remove"), careful=True)
