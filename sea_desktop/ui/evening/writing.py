"""The middle of a Session's page: its details, its notes and its recap."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QLineEdit, QSpinBox

from sea_desktop.rules.base.model import MAX_NUMBER
from sea_desktop.rules.base.paths import path_to
from sea_desktop.rules.base.text import joined, natural
from sea_desktop.rules.evening.recap import drafted
from sea_desktop.rules.evening.session import Session
from sea_desktop.rules.evening.sheet import SessionSheet
from sea_desktop.storage.records import Summary
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.canvas import Canvas
from sea_desktop.ui.canvas.layout import Around, Beside, Card, Embedded, Flow, Grow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.shapes import Icon
from sea_desktop.ui.canvas.text import Words, face_font, heading, quiet
from sea_desktop.ui.editors.binding import show_value
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.evening.ticks import tick_row
from sea_desktop.ui.links.marking import mark_time
from sea_desktop.ui.links.prose_box import ProseBox
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.ui.widgets.date_box import DateBox
from sea_desktop.ui.workspace import Workspace
from sea_desktop.words import tr

_RECAP, _HEROES = path_to(Session, "recap"), path_to(Session, "heroes")
_MOST_HEROES = 24


def last_time(workspace: Workspace, session: Session) -> Summary | None:
    everyone = workspace.campaign.summaries().values()
    earlier = (one for one in everyone if one.kind.name == "session" and 0 < one.number < session.number)
    return max(earlier, key=lambda one: one.number, default=None)


class Writing:
    def __init__(self, page: Page[SessionSheet], canvas: Canvas) -> None:
        self._page, self._canvas, self._subject = page, canvas, page.subject
        self.details_open = self.recap_open = False
        self.name = QLineEdit(canvas, placeholderText=tr("Name the evening"))
        self.name.setAccessibleName(tr("Name"))
        self.name.setFont(face_font("label"))
        self.name.setProperty("field", "name")
        self.number = QSpinBox(canvas, maximum=MAX_NUMBER)
        self.number.setAccessibleName(tr("Number"))
        self.number.setProperty("field", "number")
        self.date = DateBox(canvas)
        self.date.changed.connect(self._dated)
        self.notes = self._box("notes", tr("Notes"), tr("What is going on tonight? Players never see these notes."), 3)
        self.secrets = self._box(
            "gm_notes", tr("Game Master’s notes"), tr("Secrets, which are printed only if you ask.")
        )
        self.timed = self._box("timed_notes", tr("Timed notes"), "")
        self.timed.marker.before = mark_time
        self.recap = self._box("", tr("Recap"), tr("What will the players be told? Write it, or draft it."), 2)
        self.recap.setObjectName("recap")
        self.recap.textChanged.connect(self._recap_written)
        self.name.returnPressed.connect(self.notes.setFocus)
        for widget in (self.name, self.number, self.date, self.notes, self.secrets, self.timed, self.recap):
            widget.hide()  # until the canvas has a place for it

    def _box(self, field: str, name: str, hint: str, lines: int = 1) -> ProseBox:
        box = ProseBox(self._canvas)
        box.setProperty("role", "bare")
        box.setProperty("field", field)
        box.setAccessibleName(name)
        box.setPlaceholderText(hint)
        box.setFont(face_font("lead"))
        box.document().setDocumentMargin(2)
        box.grow(lines)
        return box

    @property
    def _session(self) -> Session:
        return self._page.sheet.document

    def _dated(self) -> None:
        self._subject.set(path_to(Session, "date"), self.date.day, typing=True)

    def _recap_written(self) -> None:
        self._subject.change(_RECAP, self._session.with_recap(self.recap.toPlainText()), typing=True)

    def open_recap(self) -> None:
        self.recap_open = True
        self._page.refresh()
        self.recap.setFocus()
        self.recap.show_cursor_soon()

    def draft(self) -> None:
        """What has been written stays, and only paragraphs that it lacks are added."""
        session = self._session
        paragraphs = drafted(self._page.sheet, self._subject.workspace.campaign.context()).split("\n\n")
        if fresh := [one for one in paragraphs if one and one not in session.recap]:
            self._subject.edit(
                tr("Draft the recap"), session.with_recap(joined(session.recap.strip(), *fresh, by="\n\n"))
            )
        else:
            self._page.say(tr("Nothing more has been played to tell of."))
        self.open_recap()

    def recap_buttons(self, key: str) -> Node:
        session, workspace = self._session, self._subject.workspace
        approve = partial(self._subject.set, path_to(Session, "approved"), not session.approved)
        words = Words(tr("Players may read it"))
        send = None if session.withheld else partial(workspace.print_wanted.emit, [session], True)
        return Stack(
            tick_row(words, approve if session.recap.strip() else None, (key, "approve"), ticked=session.approved),
            Flow(
                Button(tr("Draft it from the scenes"), self.draft, "small", key=(key, "draft")),
                Button(tr("Make a PDF for the players"), send, "small", key=(key, "send")),
            ),
        )

    def _toggle_details(self) -> None:
        self.details_open = not self.details_open
        self._page.refresh()

    def _hero(self, id: str, title: str, present: list[str]) -> Node:
        others = [other for other in present if other != id]
        press = partial(self._subject.set, _HEROES, others if id in present else [*present, id])
        return Button(title[:30], press, "chip", id in present, key=id, group="heroes")

    def _details(self, sheet: SessionSheet) -> Node:
        everyone = self._subject.workspace.campaign.summaries().values()
        heroes = [one for one in everyone if one.kind.name == "hero" and one.kind.edition == sheet.document.edition]
        present = [hero.id for hero in sheet.party]
        heroes.sort(key=lambda one: (len(heroes) > _MOST_HEROES and one.id not in present, natural(one.title)))
        chips = [self._hero(one.id, one.title, present) for one in heroes[:_MOST_HEROES]]
        number, date = Around(Embedded(self.number), width=scaled(62)), Around(Embedded(self.date), width=scaled(130))
        return Stack(
            Beside(Grow(Embedded(self.name)), number, date, gap=6),
            Flow(quiet(tr("Playing:")), *chips, gap=4) if chips else None,
        )

    def _last_time(self, session: Session) -> Node | None:
        if session.status == "closed" or (last := last_time(self._subject.workspace, session)) is None:
            return None
        words = Words(tr("Last time: {session}", session=last.title), ink="accent", one_line=True)
        return Button(words, partial(self._subject.workspace.revealed.emit, last.id), "link", align="start")

    def _notes(self, sheet: SessionSheet) -> list[Node | None]:
        session = sheet.document
        planned = session.status == "planned"
        title = tr("Hide details") if self.details_open else tr("Details")
        toggle = None if planned else Button(title, self._toggle_details, "link", key="details")
        lock = Beside(
            Icon("lock", "gold", 14), Grow(Words(tr("Only for the Game Master"), ink="gold", strong=True)), gap=5
        )
        return [
            self._details(sheet) if planned else None,
            heading(tr("Notes"), tr("Type @ to link a person or a place"), toggle),
            self._details(sheet) if self.details_open and not planned else None,
            Embedded(self.notes),
            Card(Stack(lock, Embedded(self.secrets), gap=1), down=7, fill="band", edge=None),
            Embedded(self.timed) if session.timed_notes or self.timed.hasFocus() else None,
            self._last_time(session),
        ]

    def show(self, sheet: SessionSheet) -> None:
        session = sheet.document
        with QSignalBlocker(self.recap):
            show_value(self.recap, session.recap, follow=self._subject.workspace.undoing)
            self.date.show_day(session.date)
        self.recap.setReadOnly(session.redacted)
        recap = Stack(
            heading(tr("Recap")), Embedded(self.recap), None if session.redacted else self.recap_buttons("page")
        )
        if session.redacted:
            parts: list[Node | None] = [recap]
        elif session.status == "closed":
            parts = [recap, *self._notes(sheet)]
        else:
            parts = [*self._notes(sheet), recap if session.recap or self.recap_open or self.recap.hasFocus() else None]
        self._canvas.show_tree(Stack(*parts, gap=10))
