"""The Steps of a Hero's Story: a tick and a line to write on for each."""

from functools import partial
from typing import Protocol

from PySide6.QtWidgets import QLineEdit

from sea_desktop.rules.base.paths import member, path_to, with_moved, with_value
from sea_desktop.rules.second.hero.document import HeroStory
from sea_desktop.rules.second.hero.sheet import HeroSheet, ToldStory
from sea_desktop.rules.second.hero.story_progress import every_step
from sea_desktop.rules.shared.step_changes import with_step_after
from sea_desktop.rules.shared.steps import Step, next_step, standing
from sea_desktop.storage.files import new_id
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Around, Beside, Embedded, Gap, Grow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.shapes import Tick
from sea_desktop.ui.canvas.text import Words, quiet
from sea_desktop.ui.editors.binding import show_value
from sea_desktop.ui.editors.common.pane_page import PanePage
from sea_desktop.ui.editors.second.story_actions import step_tick
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.ui.widgets.inputs import MOST_LETTERS, calm_inputs
from sea_desktop.ui.widgets.rows import Action
from sea_desktop.words import day, tr

_STEPS = path_to(HeroStory, "steps")


class Keep(Protocol):
    def __call__(self, story: HeroStory, field: str, *, typing: bool = False) -> None: ...


class StorySteps:
    def __init__(self, page: PanePage[HeroSheet], keep: Keep) -> None:
        self._page, self._canvas, self._keep = page, page.form.main, keep
        self._story = HeroStory()  # with a Step for every line that is shown
        self.boxes: list[QLineEdit] = []

    def _box(self, at: int) -> QLineEdit:
        if at == len(self.boxes):
            box = QLineEdit(self._canvas, maxLength=MOST_LETTERS)
            calm_inputs(box, shared_undo=True)
            box.textEdited.connect(partial(self._write, at))
            box.returnPressed.connect(partial(self._focus, at + 1))
            self.boxes.append(box)
        return self.boxes[at]

    def _focus(self, at: int) -> None:
        if at < len(self._story.steps):
            self.boxes[at].setFocus()
            self._page.show_focus_soon()

    def next_box(self) -> QLineEdit | None:
        step = next_step(self._story.steps)
        return self.boxes[self._story.steps.index(step)] if step else None

    def _write(self, at: int, text: str) -> None:
        step = self._story.steps[at]
        self._keep(with_value(self._story, member(_STEPS, step.id), step.but(text=text)), step.id, typing=True)

    def _change(self, story: HeroStory) -> None:
        self._keep(story, "steps")

    def _insert_after(self, step: Step, *, replacing: bool = False) -> None:
        at = self._story.steps.index(step)
        self._change(self._story.but(steps=with_step_after(self._story.steps, step, new_id(), replacing=replacing)))
        self._focus(at + 1)

    def add(self) -> None:
        if self._story.steps:
            self._insert_after(self._story.steps[-1])
        else:
            self._change(self._story.but(steps=[Step()]))

    def _pop_up(self, step: Step) -> None:
        story, path = self._story, member(_STEPS, step.id)
        struck = with_value(story, path, step.but(struck=not step.struck))
        actions: list[Action] = [
            (tr("Insert a Step after this one"), partial(self._insert_after, step)),
            (tr("Bring it back") if step.struck else tr("Strike it out"), partial(self._change, struck)),
            (tr("Strike it out and replace it"), partial(self._insert_after, step, replacing=True)),
            (tr("Move up"), partial(self._change, with_moved(story, path, -1))),
            (tr("Move down"), partial(self._change, with_moved(story, path, 1))),
            (tr("Remove"), partial(self._change, with_value(story, path, None))),
        ]
        self._canvas.pop_up(actions)

    def _row(self, told: ToldStory, at: int, step: Step, number: int, *, is_next: bool) -> Node:
        box, name = self._box(at), tr("Step {number}", number=number) if number else tr("A Step that is struck out")
        show_value(box, step.text, follow=False)
        box.setAccessibleName(name)
        box.setPlaceholderText(tr("What happens in this Step?") if is_next else "")
        if box.font().strikeOut() != step.struck:
            font = box.font()
            font.setStrikeOut(step.struck)
            box.setFont(font)
        tick: Node = Gap(Tick(False).size)
        if number and told in self._page.sheet.stories:
            tick = step_tick(self._page, told, step, tr("Step {number} is done", number=number))
        state = quiet(day(step.date) if step.done and step.date else "", one_line=True)
        if is_next and told.story.status == "active":
            state = quiet(tr("Comes next"), one_line=True)
        more = Button("", partial(self._pop_up, step), "link", icon="more", name=tr("More about {name}", name=name))
        place = Around(Words(str(number or "–"), ink="gold", face="label", align="centre"), width=scaled(20))
        return Beside(place, tick, Grow(Embedded(box)), Around(state, width=scaled(88)), more)

    def drawn(self, told: ToldStory) -> Node:
        self._story = told.story.but(steps=every_step(told))
        steps = self._story.steps
        numbers, coming = {step.id: number for number, step in enumerate(standing(steps), 1)}, next_step(steps)
        return Stack(
            *(
                self._row(told, at, step, numbers.get(step.id, 0), is_next=step is coming)
                for at, step in enumerate(steps)
            )
        )
