"""Each passage that was found, beside its page."""

from collections.abc import Iterable
from typing import Literal

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtWidgets import QWidget

from sea_desktop.books.finding import heading_on, passage_at
from sea_desktop.books.outline import Outline
from sea_desktop.rules.base.search import found
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.content.entry import Entry, Key
from sea_desktop.rules.editions import sorts
from sea_desktop.storage.library import NO_COPYING, Book, Passage
from sea_desktop.ui.books.viewer import keep
from sea_desktop.ui.dialogs import prompts
from sea_desktop.ui.generated.review_dialog import Ui_ReviewDialog
from sea_desktop.ui.widgets.inputs import fill
from sea_desktop.ui.widgets.rows import Cell, Column, Row
from sea_desktop.words import content, tr, tr_n

Group = Literal["found", "accepted", "missing"]
_SAVE_MS = 700


class ReviewDialog(prompts.Dialog):
    """Every change is kept as it is made."""

    def __init__(self, parent: QWidget, book: Book, outline: Outline, entries: Iterable[Entry]) -> None:
        super().__init__(parent)
        self.form = form = Ui_ReviewDialog()
        form.setupUi(self)
        self.wire(form.buttons)
        self.setWindowTitle(book.title)
        self._book = self._saved = book
        self._outline = outline
        self._passages = {one.key: one for one in book.passages}
        self._names = {one.key: one.name for one in book.passages} | {one.key: one.name for one in entries}
        self._saver = QTimer(self, singleShot=True, interval=_SAVE_MS)
        self._saver.timeout.connect(self._save)
        form.book.open(book)
        form.heading.offer(book, outline, range(len(outline.headings)))
        form.table.set_up(Column(), selects=True)
        form.table.row_chosen.connect(self._show_entry)
        form.search.textChanged.connect(self._show_list)
        form.which.activated.connect(self._show_list)
        form.text.textChanged.connect(self._typed)
        form.text.copyAvailable.connect(form.keep.setEnabled)
        form.accept.clicked.connect(lambda: self._decide("accepted"))
        form.decline.clicked.connect(lambda: self._decide("declined"))
        form.keep.clicked.connect(self._keep_selection)
        form.heading.chosen.connect(self._take_heading)
        form.by_hand.clicked.connect(self._take_page)
        form.accept_all.clicked.connect(self._accept_all)
        form.book.turned.connect(self._show_page)
        self._show_groups("found" if book.count("found") else "accepted" if book.count("accepted") else "missing")
        self._show_list()
        form.table.setFocus()

    def _group_of(self, key: Key) -> Group:
        passage = self._passages.get(key)
        return "missing" if passage is None or passage.state == "declined" else passage.state

    def _show_groups(self, current: Group) -> None:
        groups = [self._group_of(key) for key in self._names]
        waiting = groups.count("found")
        titles = {
            "found": tr("To review ({n})", n=waiting),
            "accepted": tr("Accepted ({n})", n=groups.count("accepted")),
            "missing": tr("Not found ({n})", n=groups.count("missing")),
        }
        fill(self.form.which, titles.items(), current)
        self.form.accept_all.setText(tr_n("Accept all {n}", "Accept all {n}", waiting))
        self.form.accept_all.setVisible(waiting > 0)
        status = (
            tr("Only what you accept is shown and printed.")
            if waiting
            else tr("Everything is kept. You can close this.")
        )
        self.form.status.setText(status)

    def _sort_title(self, key: Key) -> str:
        model = sorts(self._book.edition).get(key[0], Entry)
        return str(model.TITLE)

    def _row(self, key: Key) -> Row:
        group, passage = self._group_of(key), self._passages.get(key)
        page = self._book.page_name(passage.page) if passage and group != "missing" else tr("not found")
        icon = {"found": "optional", "accepted": "done", "missing": "search"}[group]
        return Row(key, (Cell(content(self._names[key]), joined(self._sort_title(key), page), icon=icon),))

    def _show_list(self) -> None:
        """A search looks in every group."""
        form, query = self.form, self.form.search.text().strip()
        keys = [key for key in self._names if query or self._group_of(key) == form.which.currentData()]
        if query:
            keys = found(keys, query, lambda key: (content(self._names[key]), self._sort_title(key)))
        form.which.setEnabled(not query)
        form.table.show_rows(list(map(self._row, keys)))
        if keys and form.table.current_key() not in keys[1:]:
            form.table.choose(keys[0])
        self._show_entry()

    @property
    def _key(self) -> Key | None:
        key = self.form.table.current_key()
        return key if isinstance(key, tuple) else None

    @property
    def _passage(self) -> Passage | None:
        return self._passages[self._key] if self._key and self._group_of(self._key) != "missing" else None

    def _hint(self) -> str:
        if self._key is None:
            return tr("Nothing is in this list.")
        if self._passage is None:
            return tr("Turn to its page and use that, or say below what the book calls it.")
        if not self._book.may_copy:
            return str(NO_COPYING)
        if not self._passage.top:
            return tr("This began as the whole page. Select the entry’s part, and keep only that.")
        return tr("Delete what does not belong, such as a sidebar.")

    def _show_entry(self) -> None:
        form, key, passage = self.form, self._key, self._passage
        form.name.setText(content(self._names[key]) if key else "")
        form.hint.setText(self._hint())
        with QSignalBlocker(form.text):
            form.text.setPlainText(passage.text if passage else "")
        form.text.setEnabled(passage is not None and self._book.may_copy)
        form.keep.setEnabled(False)
        form.accept.setEnabled(passage is not None and passage.state == "found")
        form.decline.setEnabled(passage is not None)
        form.heading.setCurrentIndex(-1)
        for widget in (form.heading, form.by_hand):
            widget.setEnabled(key is not None)
        form.heading.setEditText(passage.printed_as if passage else "")
        form.book.unmark()
        if passage:
            form.book.turn_to(passage.page, passage.left, passage.top)
        self._show_page()

    def _show_page(self) -> None:
        self.form.by_hand.setText(tr("&Use the page in view ({page})", page=self._book.page_name(self.form.book.page)))

    def _put(self, *passages: Passage) -> None:
        self._passages |= {one.key: one for one in passages}
        self._book = self._book.with_passages(*passages)
        self._saver.start()

    def _save(self) -> None:
        self._saver.stop()
        if self._book is not self._saved and keep(self.parentWidget() or self, self._book):
            self._saved = self._book

    def done(self, result: int) -> None:
        self._save()
        self.form.book.close_book()
        super().done(result)

    def _typed(self) -> None:
        if passage := self._passage:
            self._put(passage.but(text=self.form.text.toPlainText()))

    def _keep_selection(self) -> None:
        cursor = self.form.text.textCursor()
        kept = cursor.selection().toPlainText().strip()
        cursor.select(cursor.SelectionType.Document)
        cursor.insertText(kept)  # so that Undo brings the rest back
        self.form.text.setFocus()

    def _decide(self, state: Literal["accepted", "declined"]) -> None:
        """The next in the list then takes its place."""
        form, passage = self.form, self._passage
        if passage is None:
            return
        keys = [row.key for row in form.table.rows]
        following = keys[keys.index(passage.key) + 1 :]
        self._put(passage.but(state=state))
        if following and not form.search.text():
            form.table.choose(following[0])
        self._show_groups(form.which.currentData())
        self._show_list()
        form.table.setFocus()

    def _accept_all(self) -> None:
        self._put(*(one.but(state="accepted") for one in self._passages.values() if one.state == "found"))
        self._show_groups("accepted")
        self._show_list()

    def _place(self, passage: Passage) -> None:
        """What the user points to needs no more accepting. It stays in the list, to be trimmed."""
        self._put(passage.but(state="accepted"))
        self._show_groups(self.form.which.currentData())
        self.form.table.show_rows(
            [self._row(row.key) if row.key == passage.key else row for row in self.form.table.rows]
        )
        self._show_entry()

    def _take_heading(self, number: int) -> None:
        if key := self._key:
            self._place(passage_at(self._outline, number, key[0], self._names[key]))

    def _take_page(self) -> None:
        if not (key := self._key):
            return
        page, name, old = self.form.book.page, self._names[key], self._passage
        if old and old.state == "accepted":  # it may have been trimmed
            self._place(old if old.page == page else old.but(page=page, left=0, top=0))
        elif (number := heading_on(self._outline, page, name)) is not None:
            self._take_heading(number)
        else:
            text = self._outline.page(page) if self._book.may_copy else ""
            self._place(Passage(sort=key[0], name=name, page=page, text=text))
