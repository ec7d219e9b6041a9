"""The Steps of a Story, whether a Hero's or the Game Master's."""

import datetime
from collections.abc import Sequence
from typing import Self

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.model import Item, Items, Model
from sea_desktop.rules.base.paths import New, Path, path_to
from sea_desktop.rules.fillable.targets import Spare, Switch, Words
from sea_desktop.rules.summary.stat_block import Line
from sea_desktop.words import tr, tr_as


class Step(Item):
    SHORTHAND = "text"

    text: str = ""
    done: bool = False
    struck: bool = False
    date: datetime.date | None = None  # when it was done, for the journal

    def ticked(self, done: bool, today: datetime.date) -> Self:
        return self if done == self.done else self.but(done=done, date=today if done else None)


class _HasSteps(Model):
    """What a Hero's Story and the Game Master's have in common."""

    steps: Items[Step] = ()


def standing(steps: Sequence[Step]) -> list[Step]:
    """The Steps that count towards a Story's length."""
    return [step for step in steps if not step.struck]


def next_step(steps: Sequence[Step]) -> Step | None:
    return next((step for step in standing(steps) if not step.done), None)


def step_lines(steps: Sequence[Step], story: Path) -> tuple[Line, ...]:
    """`story` is the path to what holds the Steps."""
    coming = next_step(steps)
    return tuple(
        Line(
            "",
            step.text,
            tr_as("of a Step", "Next") if step is coming else "",
            ticked=step.done,
            struck=step.struck,
            tick=Switch(path_to(_HasSteps, "steps", step.id, "done", under=story)),
            words=Words(path_to(_HasSteps, "steps", step.id, "text", under=story)),
        )
        for step in steps
    )


def new_step(story: Path) -> Spare:
    return Spare(
        Words(path_to(_HasSteps, "steps", New(), "text", under=story)),
        Switch(path_to(_HasSteps, "steps", New(), "done", under=story)),
    )


@frozen
class OpenStory:
    """A Story as the board shows it."""

    document: str
    path: Path  # to its Steps
    title: str
    whose: str
    steps: tuple[Step, ...]
    open: bool = True
    id: str = ""  # of a Hero's own

    @property
    def key(self) -> tuple[str, str]:
        return self.document, self.id

    @property
    def full_title(self) -> str:
        return tr("{label}: {value}", label=self.whose, value=self.title) if self.id else self.title

    @property
    def progress(self) -> str:
        steps = standing(self.steps)
        return tr("{done} of {steps}", done=sum(step.done for step in steps), steps=len(steps))
