"""A Session's page: the running order, the notes, and the checklist beside them."""

import datetime

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from sea_desktop.rules.base.text import joined
from sea_desktop.rules.evening import closing, running
from sea_desktop.rules.evening.session import Session
from sea_desktop.rules.evening.sheet import ORDER, SessionSheet
from sea_desktop.rules.links.mentions import names_in
from sea_desktop.rules.review.findings import Finding
from sea_desktop.rules.summary.stat_block import StatBlock
from sea_desktop.rules.table.short_names import short_names
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Around, Beside, Gap
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.shapes import Coin
from sea_desktop.ui.canvas.text import Words, quiet
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.editors.tab import NAME, Mode, Tab, TabKey
from sea_desktop.ui.evening.checklist import Checklist
from sea_desktop.ui.evening.order import RunningOrder
from sea_desktop.ui.evening.planning import Planner
from sea_desktop.ui.evening.quick_note import keep_note
from sea_desktop.ui.evening.writing import Writing
from sea_desktop.ui.generated.session_page import Ui_SessionPage
from sea_desktop.ui.generated.session_pane import Ui_SessionPane
from sea_desktop.ui.live.pieces import stepper
from sea_desktop.ui.scene.tracks import DangerPoint
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.ui.widgets.inputs import show_all
from sea_desktop.ui.wording import long_day
from sea_desktop.words import day, listed, tr, tr_as

_SIDE_BY_SIDE, _ROOM_FOR_TOKENS, _MOST_TOKENS, _MOST_NAMED = 600, 960, 4, 8


def _only_words_differ(old: Session, new: Session) -> bool:
    """Then a key was typed in the notes, and neither the running order nor the checklist has anything new."""

    def outline(session: Session) -> tuple[Session, set[str]]:
        named = names_in("\n".join((session.notes, session.gm_notes, session.timed_notes)))
        return session.model_copy(update={"notes": "", "gm_notes": "", "timed_notes": ""}), named

    return old != new and outline(old) == outline(new)


class SessionPage(Page[SessionSheet]):
    SIDE_ICON = "done"

    def build(self) -> None:
        self.form = form = self.load(Ui_SessionPage())
        self._side, self.pane = QWidget(self), Ui_SessionPane()
        self.pane.setupUi(self._side)
        self._side.hide()
        self.order = RunningOrder(self, form.order, self._start)
        self.writing = Writing(self, form.writing)
        self._shown: Session | None = None
        self._checklists: dict[int, Checklist] = {}
        form.add.suggest = Planner(self).suggest
        form.note.returnPressed.connect(self._keep_note)
        self.first_input = form.add

    @property
    def checklist(self) -> Checklist:
        edition = self.sheet.document.edition
        if edition not in self._checklists:
            from sea_desktop.ui.evening.first import FirstChecklist
            from sea_desktop.ui.evening.second import SecondChecklist

            made = FirstChecklist if edition == 1 else SecondChecklist
            self._checklists[edition] = made(self, self.pane.canvas, self.writing)
        return self._checklists[edition]

    def side(self) -> QWidget | None:
        return None if self.sheet.document.redacted else self._side

    def side_summary(self) -> str:
        return tr("Before you close")

    def forget(self) -> None:
        self._keep_note()  # what was typed belongs to the Session that is leaving
        self.form.add.clear()
        self.writing.details_open = self.writing.recap_open = False
        for checklist in self._checklists.values():
            checklist.forget()
        for area in (self.form.order_area, self.form.writing_area, self.pane.area):
            area.verticalScrollBar().setValue(0)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            QTimer.singleShot(0, self, self._keep_note)

    def go_to(self, finding: Finding) -> None:
        if finding.within(NAME):
            self.writing.details_open = True
            self.refresh()
            QTimer.singleShot(0, self, self.writing.name.setFocus)  # a new page has no room for it until it is laid out
            self.writing.name.setFocus()
        else:
            self.form.add.setFocus()

    def _keep_note(self) -> None:
        if keep_note(self.subject, self.form.note):
            QTimer.singleShot(0, self, self.writing.timed.show_end)

    def _start(self) -> None:
        workspace, sheet = self.subject.workspace, self.sheet
        context = workspace.campaign.context()
        if sheet.document.status == "planned":
            today = datetime.date.today()
            workspace.put(tr("Start the Session"), *running.started(sheet, context, today))
            if sheet.document.date not in (None, today):
                self.say(tr("The Session is now dated today, and no longer {date}.", date=day(sheet.document.date)))
        else:
            workspace.put(tr("Reopen the Session"), *running.resumed(sheet.document, context))

    def _close(self) -> None:
        workspace = self.subject.workspace
        workspace.put(tr("Close the Session"), *running.closed(self.sheet.document, workspace.campaign.context()))
        self.form.writing_area.verticalScrollBar().setValue(0)

    def _set_pool(self, points: int) -> None:
        workspace = self.subject.workspace
        workspace.put(
            tr("Change the GM's pool"), *running.with_pool_of(self.sheet, workspace.campaign.context(), points)
        )

    def _pool(self, sheet: SessionSheet) -> Node:
        second = sheet.document.edition == 2
        title = tr("Danger Pool") if second else tr("The GM's Drama Dice")
        points = running.pool_of(sheet, self.subject.workspace.campaign.context())
        token = DangerPoint() if second else Coin(18)
        tokens = Around(Beside(*[token] * min(points, _MOST_TOKENS), gap=0), width=_MOST_TOKENS * token.natural_width())
        face = Around(Words(str(points), face="title" if points < 100 else "label", align="centre"), width=scaled(32))
        roomy = self.width() >= scaled(_ROOM_FOR_TOKENS)
        return Beside(quiet(title), tokens if roomy else None, stepper(title, points, self._set_pool, face=face), gap=4)

    def _print(self) -> None:
        workspace = self.subject.workspace
        workspace.print_wanted.emit(closing.to_print(self.sheet, workspace.campaign.context()), False)

    def masthead_tool(self) -> Node | None:
        sheet = self.sheet
        if sheet.document.redacted:
            return None
        pool = self._pool(sheet) if sheet.document.status == "running" else None
        return Beside(pool, Button(tr("Print tonight"), self._print, icon="print"), gap=14)

    def masthead_block(self) -> StatBlock:
        session, party = self.sheet.document, self.sheet.party[:_MOST_NAMED]
        titles = {hero.id: hero.title for hero in party}
        names = listed(short_names(titles, titles).values())
        state = tr_as("of a Session", "Closed") if session.status == "closed" else ""
        about = joined(session.date and long_day(session.date), names, state)
        return StatBlock(session.title, session.numbered, about, portrait=session.portrait)

    def _verb(self, sheet: SessionSheet) -> Node:
        if sheet.document.status == "running":
            return Button(tr("Close the Session"), self._close, key="verb")
        return Button(tr("Reopen the Session"), self._start, key="verb") if sheet.document.status == "closed" else Gap()

    def show_sheet(self, sheet: SessionSheet) -> None:
        whole = not sheet.document.redacted
        show_all(whole, self.form.plan, self.form.note)
        self.writing.show(sheet)
        shown, self._shown = self._shown, sheet.document
        if whole and not (shown and _only_words_differ(shown, sheet.document)):
            self.order.show(sheet)
            self.pane.canvas.show_tree(self.checklist.drawn(sheet))
            self.pane.verbs.show_tree(self._verb(sheet))

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() >= scaled(_SIDE_BY_SIDE)
        self.form.halves.setDirection(QBoxLayout.Direction.LeftToRight if wide else QBoxLayout.Direction.TopToBottom)


TABS: tuple[Tab[SessionSheet], ...] = (Tab(TabKey.SESSION, SessionPage, (NAME, ORDER), optional=True, mode=Mode.SHEET),)
