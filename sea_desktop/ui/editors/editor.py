"""The frame of every editor: a masthead with its modes, the tabs of the mode, a page, and the findings."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QScrollArea, QSlider, QWidget

from sea_desktop.rules.base.paths import dotted
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.kinds import kind_of
from sea_desktop.rules.review.findings import Finding
from sea_desktop.rules.review.sheet import AnySheet
from sea_desktop.ui.canvas import terms
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.later import after_painting, catch_up
from sea_desktop.ui.canvas.layout import Around, Beside, Grow
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.widgets import Pressable
from sea_desktop.ui.editors import frame
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.editors.subject import Subject
from sea_desktop.ui.editors.tab import NAME, Mode, Tab, TabKey
from sea_desktop.ui.generated.editor import Ui_Editor
from sea_desktop.ui.links.masthead import link_tools
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.ui.widgets.inputs import fill
from sea_desktop.ui.widgets.portrait import portrait_of
from sea_desktop.ui.widgets.rows import Row
from sea_desktop.ui.widgets.rows_view import RowsView
from sea_desktop.ui.workspace import Workspace
from sea_desktop.words import tr

if TYPE_CHECKING:
    from sea_desktop.ui.editors.findings import FindingsPanel

_FEW_TABS = 2  # too few to need guiding through
_WIDE_WINDOW, _ROOM_FOR_A_SIDE = 1100, 960  # in less, the side pane is a drawer over the page
_SIDE, _WIDEST_SIDE = 292, 400


def _focusable(area: QWidget) -> Iterator[QWidget]:
    for one in area.findChildren(QWidget):
        if one.focusPolicy() != Qt.FocusPolicy.NoFocus and not one.focusProxy() and area.isAncestorOf(one):
            yield one


def _tab_stops(*areas: QWidget) -> Iterator[QWidget]:
    """The window's chain is followed no further than need be, since drawn pages make it thousands of widgets long."""
    stops = {area: set(_focusable(area)) for area in areas}
    sought, places = set(areas).union(*stops.values()), dict[QWidget, int]()
    widget: QWidget | None = areas[0]
    while sought and widget is not None and widget not in places:
        places[widget] = len(places)
        sought.discard(widget)
        widget = widget.nextInFocusChain()
    for area, inside in stops.items():
        yield from sorted(inside - sought, key=lambda one: (places[one] - places[area]) % len(places))


class Editor(QWidget):
    finish_wanted = Signal()
    moved = Signal()  # to another tab

    def __init__(self, workspace: Workspace, sheet: AnySheet, tabs: Sequence[Tab[AnySheet]]) -> None:
        super().__init__()
        self.form = form = Ui_Editor()
        form.setupUi(self)
        self.subject = Subject(workspace, sheet)
        form.drawer.hide()
        self._tabs = tabs
        self.shown_tabs: list[Tab[AnySheet]] = []
        self.tab = tabs[0]
        self._id: str | None = None
        self._last: dict[tuple[str, Mode | None], Tab[AnySheet]] = {}  # by document, and by its mode too
        self._areas: dict[TabKey | None, QScrollArea] = {}  # None is for a detour
        self._arranging = self._side_open = False
        form.rail.selectionModel().currentChanged.connect(lambda index: self._chosen(index.row()))
        form.step_menu.activated.connect(self._chosen)

    @cached_property
    def findings(self) -> "FindingsPanel":
        """It is built when the drawer first opens."""
        from sea_desktop.ui.editors.findings import FindingsPanel

        panel = FindingsPanel()
        panel.followed.connect(self.go_to)
        if layout := self.form.drawer.layout():
            layout.addWidget(panel)
        return panel

    @property
    def _key(self) -> TabKey | None:
        return None if None in self._areas else self.tab.key

    @property
    def page(self) -> Page[AnySheet]:
        if self._key not in self._areas:
            self._add_page(self._key, self.tab.page(self.subject))
        page = self._areas[self._key].widget()
        assert isinstance(page, Page)
        return page

    def _add_page(self, key: TabKey | None, made: object) -> None:
        assert isinstance(made, Page)
        area = self._areas[key] = QScrollArea(widgetResizable=True)
        area.setProperty("role", "page")
        area.setFrameShape(QFrame.Shape.NoFrame)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setWidget(made)
        self.form.pages.addWidget(area)
        made.side_wanted.connect(partial(self.show_side, True))
        made.tab_wanted.connect(self.show_tab)
        made.item_wanted.connect(self._show_item)
        made.detour_wanted.connect(self._take_detour)

    def _end_detour(self) -> None:
        if area := self._areas.pop(None, None):
            area.deleteLater()

    def _take_detour(self, page: Page[AnySheet] | None) -> None:
        catch_up()
        self._end_detour()
        if page is not None:
            self._add_page(None, page)
        self.refresh()
        self._order_tabs()
        self.focus_page()

    def _show_item(self, key: TabKey, item: str) -> None:
        self.show_tab(key)
        self.page.go_to(Finding("", "todo", "", "", item))

    @property
    def modes(self) -> list[Mode]:
        return [mode for mode in Mode if any(tab.mode is mode for tab in self.shown_tabs)]

    @property
    def steps(self) -> list[Tab[AnySheet]]:
        """The tabs of the mode that is shown."""
        return [tab for tab in self.shown_tabs if tab.mode is self.tab.mode]

    def _order_tabs(self) -> None:
        """A page that is made late would come last in the window's tab order."""
        form = self.form
        parts = (form.top, form.steps, self._areas[self._key], form.sides, form.drawer, form.bottom)
        for first, second in pairwise(list(_tab_stops(*parts))):
            self.setTabOrder(first, second)

    def stop_typing(self) -> None:
        """Close any cell that is being typed in, before what it stands for changes."""
        for table in self.findChildren(RowsView):
            table.stop_typing()

    def open(self, sheet: AnySheet) -> None:
        id = sheet.document.id
        if id == self._id:
            self._show_edit(sheet)
            return
        catch_up()
        self.stop_typing()
        self._end_detour()
        for area in self._areas.values():
            area.verticalScrollBar().setValue(0)
            if isinstance(page := area.widget(), Page):
                page.forget()
        self.tab = self._last.get((id, None)) or self._first_tab(sheet)
        self._id = id
        self.subject.become(sheet)
        self.refresh()
        self._order_tabs()

    def _show_edit(self, sheet: AnySheet) -> None:
        """The frame follows the page, unless the editor is only now coming into view or its tabs have changed."""
        self.subject.become(sheet)
        if self.isVisible() and self._tabs_for(sheet) == self.shown_tabs:
            terms.speak_of(sheet.document.edition)
            self.page.refresh()
            after_painting(self, self._show_surroundings)
        else:
            self.refresh()

    def _tabs_for(self, sheet: AnySheet) -> list[Tab[AnySheet]]:
        return [tab for tab in self._tabs if tab.shown(sheet) or tab.findings(sheet)]

    def _first_tab(self, sheet: AnySheet) -> Tab[AnySheet]:
        """A finished character opens on its live sheet. What has none stays on the page that is open."""
        if not any(tab.mode is Mode.SHEET for tab in self._tabs):
            return self.tab
        wanted = Mode.SHEET if sheet.ready_to_play else Mode.BUILD
        return next((tab for tab in self._tabs if tab.mode is wanted), self._tabs[0])

    def refresh(self) -> None:
        sheet = self.subject.sheet
        terms.speak_of(sheet.document.edition)
        self.shown_tabs = self._tabs_for(sheet)
        if self.tab not in self.shown_tabs:
            self.tab = (self.steps or self.shown_tabs)[0]
        self._last[sheet.document.id, None] = self._last[sheet.document.id, self.tab.mode] = self.tab
        page = self.page
        self.form.pages.setCurrentWidget(self._areas[self._key])
        self._show_surroundings()
        page.refresh()

    def _show_surroundings(self) -> None:
        self._show_frame()
        if not self.form.drawer.isHidden():
            self.findings.show_subject(self.subject)

    def _show_frame(self) -> None:
        sheet, form, side = self.subject.sheet, self.form, self.page.side()
        drawer = self.window().width() < _WIDE_WINDOW or self.width() < scaled(_ROOM_FOR_A_SIDE)
        self._place_side(side, drawer=drawer)
        links = link_tools(self.subject, form.masthead, self.width())
        block, tools = self.page.masthead_block(), list(filter(None, [links, self.page.masthead_tool()]))
        if len(self.modes) > 1:
            tools.append(frame.modes_switch(self.modes, self.tab.mode, self.show_mode))
        if side and drawer:
            toggle = partial(self.show_side, not self._side_open)
            icon = self.page.SIDE_ICON
            tools.append(Button(self.page.side_summary(), toggle, icon=icon, checked=self._side_open, key="side"))
        file = self.subject.workspace.campaign.portrait(block.portrait)
        picture = portrait_of(sheet, file, frame.PORTRAIT, frame.PORTRAIT)
        figures = self.tab.mode is not Mode.SHEET
        form.masthead.show_tree(
            frame.masthead(block, picture, self.width() - frame.MARGINS, figures=figures, tools=tools)
        )
        self._show_steps(sheet)
        self._show_footer(sheet)

    def _place_side(self, side: QWidget | None, *, drawer: bool) -> None:
        """Where there are modes, it stands under the masthead, so that their switch keeps its place."""
        sides, whole = self.form.sides, self.layout()
        assert whole is not None
        layout, other = (self.form.body, whole) if len(self.modes) > 1 else (whole, self.form.body)
        other.removeWidget(sides)
        sides.setFixedWidth(max(scaled(_SIDE) * 9 // 10, _SIDE, min(self.width() // 4, _WIDEST_SIDE)))
        if drawer:
            layout.removeWidget(sides)
            top = self.form.top.sizeHint().height()
            sides.setGeometry(self.width() - sides.width(), top, sides.width(), self.height() - top)
            sides.raise_()
        elif layout.indexOf(sides) < 0:
            layout.addWidget(sides)
        if side:
            if sides.indexOf(side) < 0:
                sides.addWidget(side)
            sides.setCurrentWidget(side)
        sides.setVisible(side is not None and (self._side_open or not drawer))

    def show_side(self, shown: bool) -> None:
        if shown != self._side_open:
            self._side_open = shown
            self._show_frame()

    def _show_steps(self, sheet: AnySheet) -> None:
        form, steps = self.form, self.steps
        form.steps.setVisible(len(steps) > 1)
        if len(steps) == 1:
            return
        rows = [Row(tab.key, (tab.cell(sheet, done=bool(tab.done(sheet))),)) for tab in steps]
        self._arranging = True
        fits = form.rail.show_rows(rows, steps.index(self.tab), self.width() - 24)
        if not fits:
            cells = (row.cells[0] for row in rows)
            fill(form.step_menu, enumerate(joined(c.text, c.detail or c.state) for c in cells), steps.index(self.tab))
        self._arranging = False
        form.rail.setVisible(fits)
        form.step_menu.setVisible(not fits)

    def _show_footer(self, sheet: AnySheet) -> None:
        form, steps, building = self.form, self.steps, self.tab.mode is Mode.BUILD
        still_open = [finding for finding in sheet.findings if finding.open]
        # In play the sheet needs the room, so only a broken rule brings the line back.
        broken = any(finding.severity == "error" for finding in still_open)
        form.bottom.setVisible(self.tab.mode is not Mode.SHEET or broken or not form.drawer.isHidden())
        if form.bottom.isHidden():
            return
        first = next(iter([*self.tab.findings(sheet), *still_open]), None)
        line = frame.findings_line(
            sheet.findings,
            first,
            is_open=not form.drawer.isHidden(),
            toggle=lambda: self.show_findings(form.drawer.isHidden()),
            follow=lambda: self.go_to(first) if first else None,
        )
        buttons: list[Node] = []
        if building and kind_of(sheet.document).generated and not sheet.ready_to_play:
            buttons.append(Button(tr("Finish this for me"), self.finish_wanted.emit, "link"))
        at = steps.index(self.tab)
        if building and len(steps) > _FEW_TABS and not all(tab.optional for tab in steps):
            buttons.append(Button(tr("Back"), partial(self.step, -1) if at else None))
            if at + 1 < len(steps):
                buttons.append(Button(tr("Next: {page}", page=steps[at + 1].title), partial(self.step, 1), key="next"))
            elif Mode.SHEET in self.modes:
                buttons.append(Button(tr("Next: the sheet"), partial(self.show_mode, Mode.SHEET), key="next"))
        form.footer.show_tree(Around(Beside(Grow(line), *buttons), least_height=scaled(26)))

    def show_findings(self, shown: bool) -> None:
        if shown:
            self.findings.show_subject(self.subject)
        self.form.drawer.setVisible(shown)
        self._show_footer(self.subject.sheet)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape puts away whichever drawer is open."""
        if event.key() != Qt.Key.Key_Escape:
            event.ignore()
        elif self._side_open and self.form.sides.isVisible():
            self.show_side(False)
        else:
            self.show_findings(False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.form.drawer.setFixedHeight(max(110, self.height() * 3 // 10))
        if self.shown_tabs and (layout := self.layout()):
            self._show_frame()
            layout.activate()  # or the page is first laid out at the width that it had before its side pane came

    def _chosen(self, at: int) -> None:
        if not self._arranging and at >= 0:
            self.show_tab(self.steps[at].key)
            if (search := self._search_box()) and self.form.rail.underMouse():
                search.setFocus()

    def show_tab(self, key: TabKey) -> None:
        catch_up()
        self._end_detour()
        self.tab = next((tab for tab in self._tabs if tab.key is key), self.tab)
        self.refresh()
        self._order_tabs()
        self.moved.emit()

    def show_mode(self, mode: Mode) -> None:
        tabs = [tab for tab in self.shown_tabs if tab.mode is mode]
        if tabs:
            self.show_tab(self._last.get((self.subject.document.id, mode), tabs[0]).key)
            if search := self._search_box():
                search.setFocus()

    def step(self, by: int) -> None:
        at = self.steps.index(self.tab) + by
        if 0 <= at < len(self.steps):
            self.show_tab(self.steps[at].key)
            self.focus_page()

    def _stops(self) -> list[QWidget]:
        stops = _tab_stops(self._areas[self._key])
        return [w for w in stops if w.isVisible() and w.isEnabled() and w.focusPolicy() & Qt.FocusPolicy.TabFocus]

    def _search_box(self) -> QWidget | None:
        return next((widget for widget in self._stops() if widget.objectName() == "search"), None)

    def focus_page(self) -> None:
        """Be ready for typing: in the search box if there is one, and never on a button that would change something."""
        stops = self._stops()
        inputs = [widget for widget in stops if isinstance(widget, QLineEdit | QSlider | RowsView)]
        choices = [widget for widget in stops if isinstance(widget, Pressable) and widget.node.group is not None]
        (self._search_box() or self.page.first_input or [*inputs, *choices, self.form.rail][0]).setFocus()

    def begin(self) -> None:
        """Show a new document's first page, ready for its name."""
        self.show_tab(next((tab for tab in self._tabs if tab.mode is Mode.BUILD), self._tabs[0]).key)
        self.page.go_to(Finding("", "todo", dotted(NAME), ""))

    def go_to(self, finding: Finding) -> None:
        homes = [tab for tab in self._tabs if any(map(finding.within, tab.fields))]
        here = [tab for tab in homes if tab.mode is self.tab.mode]
        self.show_tab((here or homes or [tab for tab in self._tabs if tab.mode is Mode.BUILD] or self._tabs)[0].key)
        self.page.go_to(finding)
        if (focus := self.page.focusWidget()) is not None:
            self._areas[self._key].ensureWidgetVisible(focus)
