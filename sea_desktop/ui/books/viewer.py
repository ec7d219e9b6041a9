"""Opening a book at a passage, and finding a book that has moved."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from sea_desktop.storage.errors import FileProblem
from sea_desktop.storage.library import Book, Place, fingerprint, library
from sea_desktop.ui.dialogs import choosing_files, prompts
from sea_desktop.ui.generated.book_window import Ui_BookWindow
from sea_desktop.words import tr


def choose_pdf(parent: QWidget, title: str) -> Path | None:
    return choosing_files.file_to_open(parent, title, choosing_files.file_filter(tr("PDF files"), ".pdf"))


def keep(parent: QWidget, book: Book) -> bool:
    """Put it in the library, or say why that failed."""
    try:
        library().put(book)
    except FileProblem as problem:
        prompts.tell(parent, tr("The change to your books was not saved"), str(problem))
        return False
    return True


def _find_again(parent: QWidget, book: Book, then: Callable[[Book], object]) -> None:
    if not (path := choose_pdf(parent, tr("Where is “{book}”?", book=book.title))):
        return
    try:
        same = fingerprint(path) == book.id
    except FileProblem as problem:
        prompts.tell(parent, tr("The book was not found"), str(problem))
        return
    if not same:
        why = tr("This is another file, whose pages may differ. To use it, add it under File → My books.")
        prompts.tell(parent, tr("The book was not found"), why)
    elif keep(parent, moved := book.but(file=str(path.absolute()))):
        then(moved)


def with_its_file(parent: QWidget, book: Book, then: Callable[[Book], object]) -> None:
    if book.is_in_place():
        then(book)
        return
    prompt = tr(
        "“{book}” is no longer at {file}. Its passages and page numbers are all kept.", book=book.title, file=book.file
    )
    prompts.ask(parent, tr("The book has moved"), prompt, [], lambda: _find_again(parent, book, then), tr("Find it…"))


class BookWindow(prompts.Dialog):
    def __init__(self, parent: QWidget, book: Book) -> None:
        super().__init__(parent)
        self.form, self.book = Ui_BookWindow(), book
        self.form.setupUi(self)
        self.wire(self.form.buttons)
        self.setWindowTitle(book.title)
        self.opened = self.form.book.open(book)
        self.finished.connect(self.form.book.close_book)
        self.form.book.pages.setFocus()


def open_at(parent: QWidget, place: Place) -> None:
    """One window serves each book, and stays beside the main one."""

    def show(book: Book) -> None:
        others = (one for one in parent.window().findChildren(BookWindow) if one.isVisible())
        window = next((one for one in others if one.book.id == book.id), None) or BookWindow(parent, book)
        if not window.opened:
            window.reject()
            prompts.tell(parent, book.title, tr("This PDF is damaged. Download it again."))
            return
        window.show()
        window.raise_()
        window.form.book.turn_to(place.passage.page, place.passage.left, place.passage.top)

    with_its_file(parent, library().books.get(place.book.id, place.book), show)
