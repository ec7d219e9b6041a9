"""What is settled before a Session is closed. Each line unfolds into the buttons that do it."""

import datetime
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.paths import member, with_value
from sea_desktop.rules.evening import closing
from sea_desktop.rules.evening.sheet import SessionSheet
from sea_desktop.rules.review.context import Context
from sea_desktop.rules.shared.steps import OpenStory, Step
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.canvas import Canvas
from sea_desktop.ui.canvas.layout import Beside, Card, Gap, Grow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.shapes import Icon, Tick
from sea_desktop.ui.canvas.text import Words, heading, quiet
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.evening.ticks import tick_row
from sea_desktop.ui.evening.writing import Writing
from sea_desktop.words import tr, tr_n


class Chore(NamedTuple):
    key: str  # stored in the Session once it is ticked
    title: str
    detail: str
    unfolded: Callable[[], Node]


class Checklist:
    """An edition adds the lines that follow from its own rules."""

    def __init__(self, page: Page[SessionSheet], canvas: Canvas, writing: Writing) -> None:
        self.page, self.canvas, self._writing = page, canvas, writing
        self.workspace = page.subject.workspace
        self.open: set[str] = set()

    def own_chores(self, sheet: SessionSheet) -> list[Chore]:
        raise NotImplementedError

    def above(self, sheet: SessionSheet) -> Node | None:
        return None

    def forget(self) -> None:
        self.open = set()

    @property
    def context(self) -> Context:
        return self.workspace.campaign.context()

    def do(self, key: str, title: str, *changed: Document) -> None:
        """Doing what a line asks for ticks it."""
        self.workspace.put(title, self.page.sheet.document.with_tick(key), *changed)

    def _tick_step(self, story: OpenStory, step: Step) -> None:
        if teller := self.workspace.campaign.get(story.document):
            day = self.page.sheet.document.date or datetime.date.today()
            ticked = with_value(teller, member(story.path, step.id), step.ticked(not step.done, day))
            self.do("steps", tr("Complete a Step of {name}", name=story.title), ticked)

    def _step_rows(self) -> Node:
        rows = []
        for story, step in closing.steps_tonight(self.page.sheet, self.context):
            words = Stack(Words(step.text), quiet(story.full_title), gap=0)
            rows.append(tick_row(words, partial(self._tick_step, story, step), (story.key, step.id), ticked=step.done))
        return Stack(*rows) if rows else quiet(tr("No Story is open."))

    def _steps(self, sheet: SessionSheet) -> Chore:
        planned = [one for one in sheet.order if one.beat.step]
        detail = tr("None was planned for tonight.")
        if planned:
            done = sum(one.done for one in planned)
            detail = tr_n("{done} of {n} planned is done.", "{done} of {n} planned are done.", len(planned), done=done)
        return Chore("steps", tr("Tick the Steps done"), detail, self._step_rows)

    def _met(self, sheet: SessionSheet) -> Chore:
        named = closing.acquaintances(sheet, self.context)

        def row(one: Document) -> Node:
            change = partial(self.do, "met", tr("Change what the players have met"), one.but(met=not one.met))
            return tick_row(Words(one.title), change, ("met", one.id), ticked=bool(one.met))

        def rows() -> Node:
            return Stack(quiet(tr("Players are sent only what they have met.")), *map(row, named))

        detail = tr(
            "{met} of the {named} in tonight’s Session are met.",
            met=sum(bool(one.met) for one in named),
            named=len(named),
        )
        return Chore("met", tr("Say what they have met"), detail if named else tr("Nobody is named tonight."), rows)

    def _recap(self, sheet: SessionSheet) -> Chore:
        session = sheet.document
        detail = tr("Send to players now includes it.") if session.approved else tr("It waits for your approval.")
        if not session.recap.strip():
            detail = tr("It is not written yet.")
        return Chore(
            "recap", tr("Approve a recap for the players"), detail, partial(self._writing.recap_buttons, "list")
        )

    def _unfold(self, key: str) -> None:
        self.open ^= {key}  # the others stay as they are, so that nothing moves from under the pointer
        self.page.refresh()
        if key == "recap" and key in self.open:
            self._writing.open_recap()

    def _line(self, chore: Chore, *, ticked: bool) -> Node:
        is_open, session = chore.key in self.open, self.page.sheet.document
        tick = partial(
            self.workspace.put, tr("Tick “{line}”", line=chore.title), session.with_tick(chore.key, ticked=not ticked)
        )
        box = Button(
            Tick(ticked), tick, "bare", ticked, name=tr("Done: {line}", line=chore.title), key=("tick", chore.key)
        )
        words = Stack(Words(chore.title, strong=True, ink="quiet" if ticked else "text"), quiet(chore.detail), gap=0)
        face = Beside(Grow(words), Icon("up" if is_open else "down", "quiet", 13), gap=2, align="start")
        title = Button(face, partial(self._unfold, chore.key), "row", key=("chore", chore.key), align=None)
        head = Beside(Stack(Gap(2), box, gap=0), Grow(title), gap=3, align="start")
        return Stack(head, Card(chore.unfolded(), across=9, down=8) if is_open else None, gap=3)

    def drawn(self, sheet: SessionSheet) -> Node:
        chores = [self._steps(sheet), *self.own_chores(sheet), self._met(sheet), self._recap(sheet)]
        ticked = {*sheet.document.ticked, *([] if sheet.document.withheld else ["recap"])}
        count = tr("{done} of {steps}", done=sum(one.key in ticked for one in chores), steps=len(chores))
        lines = (self._line(one, ticked=one.key in ticked) for one in chores)
        return Stack(self.above(sheet), Stack(heading(tr("Before you close"), count), *lines, gap=4), gap=14)
