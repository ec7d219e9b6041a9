"""The frame of every editor: a masthead, the sections, and the page of the chosen one."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QScrollArea, QSizePolicy, QWidget

from sea_desktop.rules.common.findings import Finding
from sea_desktop.rules.common.sheet import AnySheet
from sea_desktop.rules.common.text import joined
from sea_desktop.rules.kinds import load
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.editors.subject import Subject
from sea_desktop.ui.generated.editor import Ui_Editor
from sea_desktop.ui.widgets.cell_painting import line_height
from sea_desktop.ui.widgets.portrait import portrait
from sea_desktop.ui.widgets.rows import Cell, Row
from sea_desktop.ui.widgets.table import Table
from sea_desktop.ui.workspace import Workspace

_FEW_SECTIONS = 2  # too few to need guiding through


@dataclass(frozen=True)
class Section:
    title: str
    page: str  # `module:Class` under this package, imported when it is first shown
    fields: tuple[str, ...] = ()  # the findings that lead here
    optional: bool = False  # it has nothing to finish, and so gets no tick
    shown: Callable[[Any], object] = lambda sheet: True
    done: Callable[[Any], object] = lambda sheet: True  # for what another section's findings report

    def findings(self, sheet: AnySheet) -> list[Finding]:
        return [finding for finding in sheet.findings if finding.open and any(map(finding.within, self.fields))]

    def cell(self, sheet: AnySheet) -> Cell:
        findings = self.findings(sheet)
        otherwise = "optional" if self.optional else "done" if self.done(sheet) else "todo"
        mark = next((f.severity for f in findings if f.severity != "advice"), otherwise)
        budgets = [b for field, b in sheet.verdict.budgets.items() if any(f.field == field for f in findings)]
        left = sum(budget.left for budget in budgets)
        tip = "\n".join(finding.message for finding in findings)
        return Cell(
            self.title,
            str(left).replace("-", "−") if left else "",
            tip,
            "quiet" if mark == "optional" else mark,
            icon=mark,
        )


NOTES = Section("Notes", "common.notes:NotesPage", ("notes", "gm_notes", "tags"), optional=True)
JOURNAL = Section("Journal", "common.journal:JournalPage", ("journal",), optional=True)


def _tab_stops(area: QWidget) -> Iterator[QWidget]:
    widget = area.nextInFocusChain()
    while widget is not None and widget is not area:
        if area.isAncestorOf(widget) and widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
            yield widget
        widget = widget.nextInFocusChain()


class Editor(QWidget):
    def __init__(self, workspace: Workspace, sheet: AnySheet, sections: Sequence[Section]) -> None:
        super().__init__()
        self.form = form = Ui_Editor()
        form.setupUi(self)
        self.subject = Subject(workspace, sheet)
        self._sections = sections
        self._shown: list[Section] = []
        self._section = sections[0]
        self._areas: dict[str, QScrollArea] = {}
        self._heading = ("", "")
        self._picture: object = None
        self._arranging = False
        for label in (form.title, form.subtitle, form.next_step):
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            label.setMinimumWidth(170)
        form.next_step.setFixedHeight(2 * line_height())  # or each new sentence would resize the page
        form.rail.selectionModel().currentChanged.connect(self._rail_moved)
        form.back.clicked.connect(lambda: self.step(-1))
        form.forward.clicked.connect(lambda: self.step(1))

    @property
    def page(self) -> Page[Any]:
        title = self._section.title
        if title not in self._areas:
            area = self._areas[title] = QScrollArea(widgetResizable=True)
            area.setProperty("role", "page")
            area.setFrameShape(QFrame.Shape.NoFrame)
            area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            area.setWidget(load(f"ui.editors.{self._section.page}")(self.subject))
            self.form.pages.addWidget(area)
            self._order_tabs(area)
        page = self._areas[title].widget()
        assert isinstance(page, Page)
        return page

    def _order_tabs(self, area: QScrollArea) -> None:
        """A page that is made late would come last in the window's tab order."""
        for first, second in pairwise([self.form.rail, *_tab_stops(area)]):
            self.setTabOrder(first, second)

    def stop_typing(self) -> None:
        """Close any cell that is being typed in, before what it stands for changes."""
        for table in self.findChildren(Table):
            table.stop_typing()

    def open(self, sheet: AnySheet) -> None:
        if sheet.document.id != self.subject.document.id:
            self.stop_typing()
        self.subject.become(sheet)
        self.refresh()

    def refresh(self) -> None:
        sheet, form = self.subject.sheet, self.form
        block = sheet.stat_block()
        self._heading = block.name, joined(block.kind, block.subtitle)
        form.figures.show_figures(block.figures)
        picture = portrait(self.subject.workspace.campaign.portrait(block.portrait), sheet.document.kind, 46, 46)
        if picture is not self._picture:
            self._picture = picture
            form.picture.setPixmap(picture)
        self._shown = [section for section in self._sections if section.shown(sheet) or section.findings(sheet)]
        if self._section not in self._shown:
            self._section = self._shown[0]
        at = self._shown.index(self._section)
        self._arranging = True
        form.rail.rows_model.set_rows([Row(section.title, (section.cell(sheet),)) for section in self._shown])
        if form.rail.currentIndex().row() != at:
            form.rail.setCurrentIndex(form.rail.rows_model.index(at, 0))
        self._arranging = False
        guided = not self._section.optional and at + 1 < len(self._shown) > _FEW_SECTIONS
        form.rail.setVisible(len(self._shown) > 1)
        form.footer.setVisible(guided)
        form.back.setEnabled(at > 0)
        form.forward.setText(f"Next: {self._shown[at + 1].title}" if guided else "")
        form.next_step.setText(next((finding.message for finding in self._section.findings(sheet)), ""))
        self.page.refresh()
        form.pages.setCurrentWidget(self._areas[self._section.title])
        self._show_heading()

    def _show_heading(self) -> None:
        if layout := self.form.masthead.layout():
            layout.activate()
        for label, text in zip((self.form.title, self.form.subtitle), self._heading, strict=True):
            label.setText(label.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, label.width()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show_heading()

    def _rail_moved(self) -> None:
        if not self._arranging and (at := self.form.rail.currentIndex().row()) >= 0:
            self.show_section(self._shown[at].title)

    def show_section(self, title: str) -> None:
        self._section = next((section for section in self._sections if section.title == title), self._section)
        self.refresh()

    def step(self, by: int) -> None:
        at = self._shown.index(self._section) + by
        if 0 <= at < len(self._shown):
            self.show_section(self._shown[at].title)
            self.focus_page()

    def focus_page(self) -> None:
        """Be ready for typing: in the search box if there is one, and never on a button that Space would press."""
        stops = [w for w in _tab_stops(self._areas[self._section.title]) if w.isVisible() and w.isEnabled()]
        inputs = [widget for widget in stops if isinstance(widget, QLineEdit | Table)]
        searches = [widget for widget in inputs if widget.objectName() == "search"]
        [*searches, *inputs, self.form.rail][0].setFocus()

    def begin(self) -> None:
        """Show a new document's first page, ready for its name."""
        self.show_section(self._sections[0].title)
        self.page.go_to(Finding("", "todo", "name", ""))

    def go_to(self, finding: Finding) -> None:
        homes = [section for section in self._sections if any(map(finding.within, section.fields))]
        self.show_section((homes or self._sections)[0].title)
        self.page.go_to(finding)
        if (focus := self.page.focusWidget()) is not None:
            self._areas[self._section.title].ensureWidgetVisible(focus)
