"""A page that is one picker. A subclass says what is on offer; this does the rest."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent

from sea_desktop.rules.content.entry import Entry
from sea_desktop.rules.review.sheet import AnySheet, Offer
from sea_desktop.rules.summary.changes import Changes, changes
from sea_desktop.ui.books.passages import passage_card
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.later import after_painting, catch_up
from sea_desktop.ui.canvas.layout import Around, Beside, Grow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.shapes import Icon
from sea_desktop.ui.canvas.text import Words
from sea_desktop.ui.picking.browsing import BrowsingPage
from sea_desktop.ui.picking.explanation import description, footnote, note, what_would_change
from sea_desktop.ui.picking.header import TAKEN
from sea_desktop.ui.picking.options import Edit, Option
from sea_desktop.ui.widgets.rows import Action
from sea_desktop.words import tr, tr_as

S = TypeVar("S")


class PickerPage(BrowsingPage[S]):
    def blank(self, name: str) -> Entry:
        """The entry that “Write your own” begins with."""
        raise NotImplementedError

    def status(self, sheet: S) -> Sequence[Node]:
        """What stands after the title: by default, a token for each thing taken."""
        return [self.token(option.entry, option.give_back) for option in self._options if option.taken]

    def controls(self, sheet: S, option: Option) -> Node | None:
        """What can be set on the highlighted option, such as its choice or rank."""
        return None

    def afterword(self, option: Option) -> Sequence[Node]:
        """What matters less than what would change, and so comes after it."""
        return ()

    def ready(self, option: Option) -> bool:
        """Whether it can be taken at once. A page that has a question first moves the focus to it."""
        return True

    def other_verb(self, option: Option) -> Node | None:
        """A second way to take it, which stands over the first."""
        return None

    def taken(self, option: Option) -> None:
        """Called after taking one, to ask for whatever comes with it."""

    def describe(self, option: Option) -> Node:
        return description(option.entry)

    def preview(self, option: Option, after: AnySheet) -> Changes | None:
        return changes(self.subject.sheet, after)

    def build(self) -> None:
        super().build()
        self.search.returnPressed.connect(self._enter)
        self.list.entered.connect(self._enter)
        self.list.ticked.connect(self._tick)
        self.list.ranked.connect(self._click_dot)
        self.list.installEventFilter(self)

    def tool(self) -> Node:
        return Button(tr("Write your own"), self.write, "link", icon="add")

    def token(self, entry: Entry, give_back: Edit | None, title: str = "") -> Node:
        """Something that is taken. Its cross gives it back; one that cannot be given back only leads to its row."""
        title = title or entry.title
        if give_back is None:
            return Button(title, partial(self.show_entry, entry), "chip", group=TAKEN)
        face = Beside(Words(title, strong=True, one_line=True), Icon("remove", size=12), gap=6)
        name = tr("Give back {name}", name=title)
        return Button(face, partial(self._drop_token, name, give_back), "token", name=name, tip=name, group=TAKEN)

    def explain(self) -> None:
        option, form = self.list.current, self.form
        if option is None:
            name = self.search.text().strip()
            words = tr("Nothing here is called “{name}”. If it is in your book, write it in.", name=name)
            form.pane.show_tree(Words(words if name else tr("Nothing passes these filters."), face="lead"))
            form.verbs.show_tree(Button(tr("Write your own"), self.write, "primary", key="take"))
            return
        edit = option.outcome or option.take or option.give_back
        preview = None
        if edit:
            preview = self.preview(option, self.subject.workspace.derived.foreseen(edit()))
        # A rule that it would break is told once, by its finding.
        refused = option.refusal and not option.taken and not (preview and preview.findings)
        passage = passage_card(self, self.place_of(option.entry))
        leads = not (option.entry.reminder or option.entry.about)  # nothing else says what it is
        form.pane.show_tree(
            Stack(
                self.describe(option),
                passage if leads else None,
                self.controls(self.sheet, option),
                note(option.refusal) if refused else None,
                None if preview is None else what_would_change(preview, option),
                None if leads else passage,
                *self.afterword(option),
                footnote(option.entry),
                gap=10,
            )
        )
        form.verbs.show_tree(Stack(self.other_verb(option), self._verbs(option)))

    def _verbs(self, option: Option) -> Node:
        name = option.entry.title
        take = tr("Take it again") if option.taken else tr("Take {name}", name=name)
        give_back = tr("Give it back")
        if option.dots:
            take, give_back = tr("Raise it to {rank}", rank=len(option.dots.filled) + 1), tr("Lower it")
        first = Button(
            Words(option.verb or take, strong=True, one_line=True),
            self._enter,
            "primary",
            key="take",
            tip=tr_as("a key", "Enter"),
        )
        back = Button(give_back, self._tick if option.give_back else None, key="back")
        more = Button(
            "", partial(self.form.verbs.pop_up, self.more(option)), icon="more", name=tr("More"), tip=tr("More")
        )
        if option.take is None:
            return Around(Beside(Grow(back), more, align=None), least_height=first.height(400))
        return Beside(Grow(first), back if option.give_back else None, more, align=None)

    def more(self, option: Option) -> list[Action]:
        return self.entry_actions(option.entry)

    def _edit(self, text: str, edit: Edit) -> None:
        self._list_first = True
        try:
            self.subject.edit(text, edit())
        finally:
            self._list_first = False

    def _drop_token(self, text: str, edit: Edit) -> None:
        self._edit(text, edit)
        self._show_header()

    def _take(self, option: Option) -> None:
        catch_up()  # the pane may have a question to ask first
        if option.take and self.ready(option):
            self._edit(tr("Take {name}", name=option.entry.title), option.take)
            self.search.selectAll()  # the next thing typed begins another search
            after_painting(self, partial(self.taken, option))  # and so after the pane, which it may use

    def _tick(self) -> None:
        if (option := self.list.current) is None:
            return
        if not option.taken:
            self._take(option)
        elif option.give_back:
            self._edit(tr("Give back {name}", name=option.entry.title), option.give_back)
        else:
            self.say(
                option.refusal
                or tr("{name} came with something else, so it cannot be given back here.", name=option.entry.title)
            )

    def _set_rank(self, option: Option, rank: int) -> None:
        if option.set_rank:
            text = tr("Set {name} to {rank}", name=option.entry.title, rank=rank)
            self._edit(text, partial(option.set_rank, rank))
            self.search.selectAll()

    def _click_dot(self, rank: int) -> None:
        if (option := self.list.current) and option.dots:
            self._set_rank(option, rank - (rank == len(option.dots.filled)))  # the last dot clears itself

    def _rank_key(self, watched: QObject, key: str) -> bool:
        """A digit, + or − sets the highlighted option's rank. In the middle of a name, − is a hyphen."""
        option = self.list.current
        if not (option and option.dots):
            return False
        rank, naming = len(option.dots.filled), watched is self.search and not self.search.hasSelectedText()
        if key.isdecimal():
            self._set_rank(option, int(key))
        elif key in ("+", "="):
            self._set_rank(option, rank + 1)
        elif key == "-" and not (naming and self.search.text()):
            self._set_rank(option, max(0, rank - 1))
        else:
            return False
        return True

    def _enter(self) -> None:
        option = self.list.current
        if option is None:
            self.write()
        elif option.take:
            self._take(option)

    def write(self, *, beginning: Entry | None = None) -> None:
        """Ask for an entry that no pack has, and take it."""

        def take(offer: Offer) -> None:
            self.search.clear()
            if written := next((one for one in self._options if one.entry.key == offer.entry.key), None):
                self._take(written)
                catch_up()
                self.show_entry(written.entry)

        self.search.setFocus()  # the button that was pressed may be gone afterwards
        self.one_off(beginning or self.blank(self.search.text().strip()), take)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and self._rank_key(watched, event.text())
        ):
            return True
        return super().eventFilter(watched, event)
