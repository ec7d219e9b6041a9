"""The half of a picker that only looks: its search, filters, order and highlight."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from sea_desktop.rules.base.text import joined, natural, same
from sea_desktop.rules.content.entry import Entry
from sea_desktop.rules.review.findings import Finding
from sea_desktop.storage.library import Place
from sea_desktop.ui import theme
from sea_desktop.ui.books.passages import opening, place_of
from sea_desktop.ui.canvas.later import after_painting, catch_up
from sea_desktop.ui.canvas.layout import Around, Beside, Embedded, Gap, Grow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.text import Run, Words, quiet
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.generated.picker_page import Ui_PickerPage
from sea_desktop.ui.picking.header import TitleLine, filter_chips
from sea_desktop.ui.picking.options import Filter, Heading, Option, arranged
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.words import tr

S = TypeVar("S")
_MOVES = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_SHORT = 380


class BrowsingPage(Page[S]):
    SINGLE = False  # taking one gives back the other

    def title(self, sheet: S) -> str:
        raise NotImplementedError

    def headings(self, sheet: S) -> Sequence[Heading]:
        raise NotImplementedError

    def options(self, sheet: S) -> list[Option]:
        """Every entry on offer, and any that the character has and no pack knows."""
        raise NotImplementedError

    def filters(self, sheet: S) -> Sequence[Filter]:
        return ()

    def remark(self, sheet: S) -> Node | None:
        """What holds for the whole page, or is still to be answered. It is under the list, so that no row moves."""
        return None

    def status(self, sheet: S) -> Sequence[Node]:
        """What stands after the title."""
        raise NotImplementedError

    def tool(self) -> Node:
        """What stands at the other end of the title's line."""
        raise NotImplementedError

    def explain(self) -> None:
        """Fill the pane for the highlighted option."""
        raise NotImplementedError

    def build(self) -> None:
        self.form = form = self.load(Ui_PickerPage())
        self.list = form.options
        self.list.single = self.SINGLE
        self.search = QLineEdit(form.header, placeholderText=tr("Name or idea"), clearButtonEnabled=True)
        self.search.setObjectName("search")
        self.search.setAccessibleName(tr("Search"))
        theme.lead_with(self.search, "search")
        self.search.installEventFilter(self)
        self.short = False  # the page is too low for a remark that only informs
        self._list_first = False  # the edit was made in the list, so the rest can follow it
        self._options: list[Option] = []
        self._marks: dict[Hashable, Hashable | None] = {}  # by filter, where the user has changed it
        self.search.textChanged.connect(self._searched)
        self.list.highlighted.connect(lambda: after_painting(self, self._explain_another))
        self.list.typed.connect(self._type)
        self.list.horizontalHeader().sortIndicatorChanged.connect(lambda: self._show_list())

    def forget(self) -> None:
        self._options = []
        self._marks.clear()
        self.search.blockSignals(True)
        self.search.clear()
        self.search.blockSignals(False)
        header = self.list.horizontalHeader()
        header.blockSignals(True)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.blockSignals(False)
        self.list.show_rows((), ())

    def start_afresh(self) -> None:
        """The page is about to offer another sort of entry."""
        BrowsingPage.forget(self)
        self.refresh()
        self.search.setFocus()

    def show_sheet(self, sheet: S) -> None:
        fresh = not self._options
        self._options = list(map(self._with_its_passage, self.options(sheet)))
        if fresh:
            self.list.fit_names(self._options)
        self.list.setAccessibleName(self.title(sheet))
        self._show_rows()
        if fresh:
            self._highlight_at_first()
        for work in (self._show_header, self._explain_another if fresh else self.explain, self._show_remark):
            after_painting(self, work)
        if not self._list_first:
            catch_up()

    def place_of(self, entry: Entry) -> Place | None:
        return place_of(entry.key, self.subject.document.edition)

    def _with_its_passage(self, option: Option) -> Option:
        """It is found by the book's name for it, and the book's words fill a last cell that is empty."""
        if (place := self.place_of(option.entry)) is None:
            return option
        cells = option.cells
        if cells and not (option.entry.reminder or option.texts()[-1]):
            cells = (*cells[:-1], (Run(opening(place)),))
        return replace(option, ideas=joined(option.ideas, place.passage.printed_as), cells=cells)

    def _explain_another(self) -> None:
        self.explain()
        self.form.pane_area.verticalScrollBar().setValue(0)

    def _show_remark(self) -> None:
        remark = self.remark(self.sheet)
        self.form.remark.show_tree(remark or Gap())
        self.form.remark.setVisible(remark is not None)

    def _highlight_at_first(self) -> None:
        """The one that is chosen, or else the first that something can be done with."""
        shown = [row for row in self.list.rows if isinstance(row, Option)]
        chosen = [one for one in shown if one.taken and self.list.single]
        if first := next(iter([*chosen, *(one for one in shown if not one.taken or one.give_back)]), None):
            self.list.highlight(first.entry.key)
        if not chosen:
            self.list.scrollToTop()

    def go_to(self, finding: Finding) -> None:
        self.search.setFocus()
        if named := next((one for one in self._options if same(one.entry.name, finding.item)), None):
            self.show_entry(named.entry)

    def show_entry(self, entry: Entry) -> None:
        self.search.clear()
        if not any(isinstance(row, Option) and row.entry.key == entry.key for row in self.list.rows):
            self._marks = {one.mark: None for one in self.filters(self.sheet)}
            self._show_list()
        self.list.highlight(entry.key)
        catch_up()  # the caller may go on to the pane

    def _mark_of(self, one: Filter) -> Hashable | None:
        return self._marks.get(one.mark, one.mark if one.on else None)

    def _set_mark(self, one: Filter, mark: Hashable | None) -> None:
        self._marks[one.mark] = mark
        self.search.clear()
        self._show_list()

    def _show_list(self) -> None:
        self._show_rows()
        self._show_header()
        after_painting(self, self.explain)

    def _show_rows(self) -> None:
        sheet, header = self.sheet, self.list.horizontalHeader()
        headings, filters, column = self.headings(sheet), self.filters(sheet), header.sortIndicatorSection()

        def order(option: Option) -> tuple[int, str]:
            by_cost = 0 < column <= len(headings) and headings[column - 1].by_cost
            return (option.cost or 0, "") if by_cost else (0, natural("".join(option.texts()[column : column + 1])))

        marks = {mark for mark in map(self._mark_of, filters) if mark is not None}
        falling = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        wide = next((at for at, heading in enumerate(headings) if not heading.width), 0)
        query, by = self.search.text(), order if column >= 0 else None
        rows = arranged(self._options, query, marks, by, falling=falling, wide=wide)
        self.list.show_rows(headings, rows)

    def _show_header(self) -> None:
        sheet, rows, filters = self.sheet, self.list.rows, self.filters(self.sheet)
        count = tr("{shown} of {all}", shown=sum(isinstance(row, Option) for row in rows), all=len(self._options))
        title = Around(Words(self.title(sheet), ink="accent", face="heading"), least_height=scaled(27))
        chips = filter_chips([(one, self._mark_of(one)) for one in filters], self._set_mark, self.form.header)
        search = Around(Embedded(self.search), width=scaled(190))
        self.form.header.show_tree(
            Stack(
                Beside(Grow(TitleLine([title, Gap(2), *self.status(sheet)])), self.tool(), align="start"),
                Beside(search, Grow(chips), quiet(count), gap=6),
                gap=9,
            )
        )

    def _searched(self, text: str) -> None:
        self._show_list()
        if text:
            self.list.highlight(None)

    def _type(self, letter: str) -> None:
        self.search.setFocus()
        self.search.setText(letter)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrows move the highlight while the search box keeps the focus."""
        if watched is self.search and isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            command = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            if event.key() in _MOVES and not command:
                QApplication.sendEvent(self.list, event)
                return True
        return super().eventFilter(watched, event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.form.side.setFixedWidth(max(240, min(self.width() * 3 // 10, 460)))
        if (short := self.height() < scaled(_SHORT)) != self.short:
            self.short = short
            if self._options:
                self._show_remark()
