"""A Hero's journal: a page to write on, and the timeline of what was written and done."""

import datetime
from functools import partial

from PySide6.QtGui import QResizeEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QLineEdit

from sea_desktop.rules.base.model import Dated
from sea_desktop.rules.base.paths import member, value_at, with_added, with_value
from sea_desktop.rules.base.text import fold_text, joined
from sea_desktop.rules.review.findings import Finding
from sea_desktop.rules.review.sheet import AnySheet
from sea_desktop.rules.summary.timeline import Moment, timeline
from sea_desktop.storage.files import new_id
from sea_desktop.ui import theme
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Around, Beside, Card, Embedded, Grow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.shapes import Icon
from sea_desktop.ui.canvas.text import Words, face_font, quiet
from sea_desktop.ui.editors.binding import show_value
from sea_desktop.ui.editors.common.pane_page import pane_width
from sea_desktop.ui.editors.hero_fields import JOURNAL
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.editors.tab import TabKey
from sea_desktop.ui.generated.journal_page import Ui_JournalPage
from sea_desktop.ui.links.marking import Marker
from sea_desktop.ui.links.prose_box import ProseBox
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.ui.widgets.date_box import DateBox
from sea_desktop.ui.widgets.timeline import EMBLEMS
from sea_desktop.words import tr

_LONGEST_TITLE = 70
_HOMES = {"step": TabKey.STORIES, "story": TabKey.STORIES, "advance": TabKey.LEDGER, "evil_act": TabKey.CORRUPTION}


def _mark_title(marker: Marker, text: str) -> None:
    """Set the first line as a title, unless it is a whole paragraph."""
    if marker.currentBlock().blockNumber() == 0 and len(text) <= _LONGEST_TITLE:
        title = QTextCharFormat()
        title.setFont(face_font("heading"))
        marker.setFormat(0, marker.currentBlock().length(), title)


class JournalPage(Page[AnySheet]):
    """There is always an entry to write in. A new one joins the journal with its first letter."""

    def build(self) -> None:
        self.form = form = self.load(Ui_JournalPage())
        self.text = ProseBox(form.main)
        self.text.setFont(face_font("lead"))
        self.text.document().setDocumentMargin(14)
        self.text.marker.before = _mark_title
        self.text.setAccessibleName(tr("What happened"))
        self.text.setPlaceholderText(tr("What happened? The first line is the entry’s title."))
        self.date = DateBox(form.main)
        self.sought = QLineEdit(form.head, placeholderText=tr("Search"), clearButtonEnabled=True)
        self.sought.setAccessibleName(tr("Search the journal"))
        theme.lead_with(self.sought, "search")
        self.sought.hide()  # until there is something to search
        self._open: Dated | None = None  # it is shown as it is here until the journal has it
        self._deed: Moment | None = None
        self._showing = False
        self.text.textChanged.connect(self._written)
        self.date.changed.connect(self._dated)
        self.sought.textChanged.connect(lambda: self._show_timeline(self.sheet))
        form.timeline.chosen.connect(self._choose)
        form.timeline.entered.connect(self.text.setFocus)
        self.first_input = self.text

    def forget(self) -> None:
        self._open = self._deed = None
        self.sought.blockSignals(True)
        self.sought.clear()
        self.sought.blockSignals(False)

    def go_to(self, finding: Finding) -> None:
        self.text.setFocus()

    def _kept(self, id: str) -> Dated | None:
        kept: Dated | None = value_at(self.sheet.document, member(JOURNAL, id))
        return kept

    @property
    def entry(self) -> Dated:
        if self._open is None:
            newest = timeline(value_at(self.sheet.document, JOURNAL), ())[:1]
            self._open = Dated(id=newest[0].id if newest else new_id(), date=datetime.date.today())
        return self._kept(self._open.id) or self._open

    def _keep(self, entry: Dated, field: str) -> None:
        document, path = self.sheet.document, member(JOURNAL, entry.id)
        changed = with_value(document, path, entry) if self._kept(entry.id) else with_added(document, JOURNAL, entry)
        self.subject.edit(tr("Write in the Journal"), changed, typing=(path, field))

    def _written(self) -> None:
        if not self._showing and self.text.toPlainText() != self.entry.reason:
            self._keep(self.entry.but(reason=self.text.toPlainText()), "reason")

    def _dated(self) -> None:
        entry = self.entry.but(date=self.date.day)
        if self._kept(entry.id):
            self._keep(entry, "date")
        else:
            self._open = entry

    def _turn_to(self, entry: Dated | None, deed: Moment | None = None) -> None:
        self._open, self._deed = entry, deed
        self.refresh()

    def _choose(self, moment: Moment) -> None:
        """A deed comes with a blank entry of its day, to tell it in."""
        written = moment.sort == "entry"
        self._turn_to(Dated(id=moment.id if written else new_id(), date=moment.date), None if written else moment)

    def _add(self) -> None:
        self.sought.clear()
        self._turn_to(Dated(id=new_id(), date=datetime.date.today()))
        self.text.setFocus()

    def _delete(self) -> None:
        self.subject.remove(member(JOURNAL, self.entry.id))
        self._turn_to(None)
        self.say(tr("The entry is deleted. Undo brings it back."))

    def _drawn_deed(self, deed: Moment) -> Node:
        home = TabKey.EXPERIENCE if self.sheet.document.edition == 1 else _HOMES[deed.sort]
        words = Stack(Words(deed.title, face="label"), quiet(deed.detail) if deed.detail else None, gap=0)
        show = Button(tr("Show it"), partial(self.item_wanted.emit, home, deed.source), "small")
        return Card(Beside(Icon(*EMBLEMS[deed.sort], 22), Grow(words), show, gap=10), fill="band", edge=None)

    def _show_timeline(self, sheet: AnySheet) -> None:
        moments = everything = timeline(value_at(sheet.document, JOURNAL), sheet.deeds())
        if words := fold_text(self.sought.text()).split():
            texts = ((one, fold_text(joined(one.title, one.detail, one.date))) for one in moments)
            moments = [one for one, text in texts if all(word in text for word in words)]
        entry = self.entry
        self.form.timeline.show_moments(
            moments, self._deed.key if self._deed and not self._kept(entry.id) else ("entry", entry.id)
        )
        empty = tr("Your entries gather here. Finished Steps, Stories and advances join them by themselves.")
        if sheet.document.edition == 1:
            empty = tr("Your entries gather here. Awards and purchases join them by themselves.")
        title = Words(tr("Timeline"), ink="accent", face="heading")
        self.form.head.show_tree(
            Stack(
                Beside(Grow(title), Button(tr("New entry"), self._add, "primary", icon="add")),
                Embedded(self.sought) if everything else None,
                None if moments else quiet(tr("Nothing in the journal has those words.") if everything else empty),
                gap=8,
            )
        )

    def show_sheet(self, sheet: AnySheet) -> None:
        entry, kept = self.entry, self._kept(self.entry.id)
        self._showing, fresh = True, self.text.property("entry") != entry.id
        show_value(self.text, entry.reason, follow=self.subject.workspace.undoing)
        if fresh:
            self.text.setProperty("entry", entry.id)
            self.text.moveCursor(QTextCursor.MoveOperation.End)  # it is read from the top, and added to at the end
            self.text.verticalScrollBar().setValue(0)
        self.date.show_day(entry.date)
        self._showing = False
        title = Words(tr("An entry") if kept else tr("A new entry"), ink="accent", face="heading")
        delete = Button(
            "", self._delete if kept else None, icon="trash", name=tr("Delete this entry"), tip=tr("Delete this entry")
        )
        self.form.main.show_tree(
            Stack(
                Beside(Grow(title), Around(Embedded(self.date), width=scaled(130)), delete),
                self._drawn_deed(self._deed) if self._deed else None,
                Grow(Embedded(self.text)),
                gap=10,
            )
        )
        self._show_timeline(sheet)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.form.side.setFixedWidth(pane_width(self.width()))
