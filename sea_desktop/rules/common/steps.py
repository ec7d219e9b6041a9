"""The Steps of a Story, whether a Hero's or the Game Master's."""

from collections.abc import Sequence
from dataclasses import dataclass

from sea_desktop.rules.common.model import Item
from sea_desktop.rules.common.stat_block import Line


class Step(Item):
    SHORTHAND = "text"

    text: str = ""
    done: bool = False
    struck: bool = False


def standing(steps: Sequence[Step]) -> list[Step]:
    """The Steps that count towards a Story's length."""
    return [step for step in steps if not step.struck]


def next_step(steps: Sequence[Step]) -> Step | None:
    return next((step for step in standing(steps) if not step.done), None)


def step_lines(steps: Sequence[Step]) -> tuple[Line, ...]:
    coming = next_step(steps)
    return tuple(Line("", s.text, "Next" if s is coming else "", ticked=s.done, struck=s.struck) for s in steps)


@dataclass(frozen=True)
class OpenStory:
    """A Story as the board shows it."""

    document: str
    path: tuple[str, ...]  # to its Steps
    title: str
    whose: str
    steps: tuple[Step, ...]

    @property
    def progress(self) -> str:
        steps = standing(self.steps)
        return f"{sum(step.done for step in steps)} of {len(steps)}"
