"""Making a pack's entries from a run of headings in a sourcebook."""

from functools import partial
from itertools import islice

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QAbstractItemDelegate, QDialogButtonBox, QWidget

from sea_desktop.books.finding import passage_at
from sea_desktop.books.outline import Outline
from sea_desktop.books.runs import Draft, like, run_of
from sea_desktop.rules.base.text import fold, same
from sea_desktop.rules.content.catalog import Pack
from sea_desktop.rules.content.entry import Entry
from sea_desktop.rules.editions import sorts
from sea_desktop.storage.files import new_id
from sea_desktop.storage.library import Book
from sea_desktop.ui.books.viewer import keep
from sea_desktop.ui.dialogs import prompts
from sea_desktop.ui.generated.new_entries_dialog import Ui_NewEntriesDialog
from sea_desktop.ui.widgets.inputs import fill
from sea_desktop.ui.widgets.rows import Cell, Column, Row
from sea_desktop.ui.workspace import Workspace
from sea_desktop.words import tr, tr_n

_DEAREST = 1000
_COST = 2  # its column


class NewEntriesDialog(prompts.Dialog):
    """The pack gets names, costs and pages. The text goes to the library alone."""

    made = Signal(str)

    def __init__(self, parent: QWidget, workspace: Workspace, book: Book, outline: Outline) -> None:
        super().__init__(parent)
        self.form = form = Ui_NewEntriesDialog()
        form.setupUi(self)
        self.wire(form.buttons)
        self.setWindowTitle(tr("New entries from {book}", book=book.title))
        self._workspace, self._book, self._outline = workspace, book, outline
        self._first = 0
        self._drafts: dict[int, Draft] = {}
        self._left_out: set[int] = set()
        self._ok = form.buttons.button(QDialogButtonBox.StandardButton.Ok)
        self._ok.setAutoDefault(False)  # Enter belongs to the table
        form.book.open(book)
        form.pack.setText(book.title)
        fill(form.sort, ((sort, model.TITLE) for sort, model in sorts(book.edition).items()), "advantage")
        form.first.offer(book, outline, range(len(outline.headings)))
        form.last.setEnabled(False)
        form.first.chosen.connect(self._begin_at)
        form.last.chosen.connect(self._end_at)
        form.sort.activated.connect(self._show_columns)
        form.table.row_chosen.connect(self._follow)
        form.table.itemDelegate().closeEditor.connect(self._typed)
        self._show_columns()
        form.first.setFocus()

    @property
    def _model(self) -> type[Entry]:
        return sorts(self._book.edition)[self.form.sort.currentData()]

    @property
    def _is_priced(self) -> bool:
        return "cost" in self._model.model_fields

    def _turn_to(self, number: int) -> None:
        line = self._outline.line_of(self._outline.headings[number])
        self.form.book.turn_to(line.page, round(line.left), round(line.baseline))

    def _follow(self) -> None:
        if isinstance(number := self.form.table.current_key(), int):
            self._turn_to(number)

    def _begin_at(self, number: int) -> None:
        self._first, last = number, self.form.last
        last.offer(self._book, self._outline, like(self._outline, number))
        last.setEnabled(True)
        self._end_at(number)
        self._show(
            tr("Now choose the last. Only headings like the first are offered, so do not begin with a chapter’s.")
        )
        last.setFocus()

    def _end_at(self, number: int) -> None:
        """What has been typed for a heading is kept."""
        run = run_of(self._outline, self._first, number)
        self._drafts = {draft.heading: self._drafts.get(draft.heading, draft) for draft in run}
        self._turn_to(number)
        self._show()

    def _show_columns(self) -> None:
        cost = [Column(tr("Cost"), 70)] if self._is_priced else []
        self.form.table.set_up(
            Column("", 30), Column(tr("Name")), *cost, Column(tr("Page"), 90), selects=True, tools=bool(cost)
        )
        self._show()

    def _page_of(self, draft: Draft) -> str:
        return self._book.page_name(self._outline.line_of(self._outline.headings[draft.heading]).page)

    def _known(self, draft: Draft) -> Entry | None:
        return self._workspace.campaign.catalog(self._book.edition).find(self._model, draft.name)

    def _row(self, draft: Draft) -> Row:
        number, known = draft.heading, self._known(draft)
        note = tr("A pack already has this, so it only gets its passage.") if known else ""
        tick = Cell(tick=number not in self._left_out, change=partial(self._tick, number))
        name = Cell(draft.name, note, retyped=True, change=partial(self._rename, number))
        page = Cell(self._page_of(draft), ink="quiet")
        if not self._is_priced:
            return Row(number, (tick, name, page))
        typed = "" if draft.cost is None else str(draft.cost)
        cost = Cell() if known else Cell(typed, placeholder="?", retyped=True, change=partial(self._price, number))
        spread = (tr("Give its cost to those below that have none"), partial(self._spread, number))
        return Row(number, (tick, name, cost, page), actions=[spread])

    def _chosen(self) -> list[Draft]:
        """Of two with one name, the first."""
        ticked = [draft for draft in self._drafts.values() if draft.heading not in self._left_out]
        return list({fold(draft.name): draft for draft in reversed(ticked)}.values())[::-1]

    def _show(self, status: str = "") -> None:
        self.form.table.show_rows(list(map(self._row, self._drafts.values())))
        chosen = self._chosen()
        unpriced = sum(self._is_priced and one.cost is None and not self._known(one) for one in chosen)
        if unpriced and not status:
            status = tr_n(
                "{n} has no cost yet. Type it in the table.", "{n} have no cost yet. Type them in the table.", unpriced
            )
        usual = tr("The pack gets only names, costs and pages. What each gives a Hero is for you to fill in there.")
        self.form.status.setText(status or usual)
        self._ok.setText(tr_n("Add {n} entry", "Add {n} entries", len(chosen)))
        self._ok.setEnabled(bool(chosen))

    def _tick(self, number: int, ticked: bool) -> None:
        self._left_out = self._left_out - {number} if ticked else self._left_out | {number}
        self._show()

    def _rename(self, number: int, name: str) -> None:
        if name.strip():
            self._drafts[number] = self._drafts[number]._replace(name=name.strip())
        self._show()

    def _price(self, number: int, typed: str) -> None:
        typed = typed.strip()
        if typed and not (typed.isdecimal() and len(typed) < 5 and int(typed) <= _DEAREST):
            self._show(tr("“{text}” is not a cost. Type a number from 0 to {most}.", text=typed[:20], most=_DEAREST))
            return
        self._drafts[number] = self._drafts[number]._replace(cost=int(typed) if typed else None)
        self._show()

    def _typed(self, _: QWidget, how: QAbstractItemDelegate.EndEditHint) -> None:
        """Enter goes down a row, so that a column of costs can be typed straight through."""
        table = self.form.table
        number, entered = table.current_key(), how is QAbstractItemDelegate.EndEditHint.SubmitModelCache
        if entered and isinstance(number, int) and table.currentIndex().column() == _COST:
            below = (one for one in self._drafts.values() if one.heading > number and not self._known(one))
            for following in islice(below, 1):
                table.choose(following.heading, _COST)

    def _spread(self, number: int) -> None:
        cost = self._drafts[number].cost
        below = (one for one in self._drafts.values() if one.heading > number and one.cost is None)
        self._drafts |= {one.heading: one._replace(cost=cost) for one in below}
        self._show()

    def _entry(self, draft: Draft) -> Entry:
        cost = {"cost": draft.cost} if self._is_priced and draft.cost is not None else {}
        page = tr("{book}, {page}", book=self._book.title, page=self._page_of(draft))
        return self._model.model_validate({"name": draft.name, "page": page, **cost})

    def _pack(self) -> Pack:
        name, edition = self.form.pack.text().strip() or self._book.title, self._book.edition
        packs = (one for one in self._workspace.campaign.of_kind("pack") if isinstance(one, Pack))
        own = (one for one in packs if one.edition == edition and same(one.name, name))
        return next(own, None) or Pack(id=new_id(), name=name, edition=edition)

    def accept(self) -> None:
        self.form.table.stop_typing()
        entries = {draft: self._known(draft) or self._entry(draft) for draft in self._chosen()}
        new, pack = [entry for draft, entry in entries.items() if not self._known(draft)], self._pack()
        had = {one.key for one in self._book.passages if one.state == "accepted"}  # they may have been trimmed
        passages = (passage_at(self._outline, one.heading, entry.sort, entry.name) for one, entry in entries.items())
        if not keep(
            self, self._book.with_passages(*(one.but(state="accepted") for one in passages if one.key not in had))
        ):
            return
        if new:
            self._workspace.put(
                tr("Add entries from {book}", book=self._book.title), pack.with_entries(*new), reveal=True
            )
        super().accept()
        self.made.emit(
            tr_n(
                "{n} entry is in the pack “{pack}”. Double-click it there to fill in its rules.",
                "{n} entries are in the pack “{pack}”. Double-click each there to fill in its rules.",
                len(new),
                pack=pack.title,
            )
        )

    def done(self, result: int) -> None:
        self.form.book.close_book()
        super().done(result)
