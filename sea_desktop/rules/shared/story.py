"""A Game Master's Story. Players are told only its very next Step."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, Self

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.document import Document, KindName
from sea_desktop.rules.base.model import DocumentIds, Items, Prose
from sea_desktop.rules.base.paths import WHOLE, path_to
from sea_desktop.rules.review.context import Context
from sea_desktop.rules.review.review import Review
from sea_desktop.rules.review.sheet import Sheet
from sea_desktop.rules.shared.steps import OpenStory, Step, new_step, next_step, standing, step_lines
from sea_desktop.rules.summary.stat_block import Line, Section, StatBlock, facts_section
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.words import Phrase, commas, tr, tr_n

TYPES = {
    "episode": Phrase("Episode", "type of Story"),
    "season": Phrase("Season", "type of Story"),
    "character": Phrase("Character", "type of Story"),
    "retroactive": Phrase("Retroactive", "type of Story"),
    "other": Phrase("Other", "type of Story"),
}
_TITLES = {
    "episode": Phrase("Episode Story"),
    "season": Phrase("Season Story"),
    "character": Phrase("Character Story"),
    "retroactive": Phrase("Retroactive Story"),
}


def _part(name: str, number: object) -> str:
    return tr("{name}, Part {number}", name=name, number=number)


def _name_and_part(name: str) -> tuple[str, int]:
    """“The Ferry, Part 2” as its name and number, whether it was split in this language or in English."""
    in_this_language = re.escape(_part("@name", "@number")).replace("@name", "(?P<name>.*)")
    for pattern in (in_this_language, "(?P<name>.*), Part @number"):  # not translated
        if found := re.fullmatch(pattern.replace("@number", r"(?P<number>\d{1,4})"), name):
            return found["name"], int(found["number"])
    return name, 1


class Story(Document):
    # The Goal is left out because it is so often the last Step in other words.
    PUBLIC = (*Document.PUBLIC, "type", "own_type", "start", "steps", "heroes", "finished")

    kind: KindName = "story"
    type: Literal["episode", "season", "character", "retroactive", "other"] = "episode"
    own_type: str = ""
    start: Prose = ""
    goal: Prose = ""
    steps: Items[Step] = ()
    heroes: DocumentIds = ()
    suggested_reward: str = ""
    finished: bool = False

    @property
    def type_title(self) -> str:
        if self.type == "other":
            return self.own_type or tr("Story")
        return str(_TITLES[self.type])

    @property
    def length(self) -> int:
        return len(standing(self.steps))

    @property
    def begun(self) -> bool:
        return self.finished or any(step.done for step in self.steps)

    @property
    def withheld(self) -> bool:
        """Even its name may give next week away."""
        return self.met is False and not self.begun

    def linked_ids(self) -> set[str]:
        return set(self.heroes)

    def duplicate(self, id: str) -> Self:
        return super().duplicate(id).but(met=False)

    def public_part(self) -> Self:
        steps, coming = standing(self.steps), next_step(self.steps)
        return self.but(steps=steps[: steps.index(coming) + (not self.finished)] if coming else steps)

    def every_story(self) -> list[OpenStory]:
        return [OpenStory(self.id, path_to(Story, "steps"), self.title, self.type_title, self.steps, not self.finished)]

    def _taking_part(self, heroes: Iterable[Document]) -> Sequence[str]:
        """With nobody ticked it is the whole party, as it stands now: a Hero who joins later earns nothing."""
        return self.heroes or [hero.id for hero in heroes if hero.edition == self.edition]

    def ended(self, heroes: Iterable[Document] = ()) -> Self:
        """`heroes` are those of the campaign."""
        steps = [step.but(done=not step.struck) for step in self.steps]
        return self.but(finished=True, steps=steps, heroes=self._taking_part(heroes))

    @property
    def can_split(self) -> bool:
        return self.type == "episode" and not self.finished and len({step.done for step in standing(self.steps)}) == 2

    def split(self, id: str, heroes: Iterable[Document] = ()) -> tuple[Self, Self]:
        """An unfinished Episode as two Parts: what was played, now finished, and what remains."""
        name, number = _name_and_part(self.name)
        played = [step for step in self.steps if step.done or step.struck]
        remaining = [step for step in self.steps if step not in played]
        first = self.but(
            name=_part(name, number), steps=played, finished=True, goal="", heroes=self._taking_part(heroes)
        )
        return first, self.but(id=id, name=_part(name, number + 1), steps=remaining, start="", known_as=(), met=None)


@frozen
class StorySheet(Sheet[Story]):
    hero_names: tuple[str, ...]
    guidance: str = ""

    @property
    def next_text(self) -> str | None:
        step = None if self.document.finished else next_step(self.document.steps)
        return step.text if step else None

    def stat_block(self) -> StatBlock:
        story = self.document
        done = sum(step.done for step in standing(story.steps))
        sections = [
            facts_section(Topic.STORY, (tr("Start"), story.start), (tr("Goal"), story.goal)),
            Section(Topic.STEPS, step_lines(story.steps, WHOLE), spare=new_step(WHOLE)),
            facts_section(
                Topic.TAKING_PART,
                (tr("Heroes"), commas(self.hero_names)),
                (tr("Suggested reward"), story.suggested_reward),
            ),
        ]
        figures = [] if story.redacted else [(tr_n("Step", "Steps", story.length), story.length), (tr("Done"), done)]
        return self.block(story.type_title, tr("Finished") if story.finished else "", figures, sections)

    def own_facts(self) -> dict[str, object]:
        return {"next_step": self.next_text}


def season_lines(theirs: Sequence[Story]) -> tuple[Line, ...]:
    """The open Season Stories among those that a Hero takes part in, each with its next Step alone."""
    stories = [s for s in theirs if s.type == "season" and not (s.finished or s.withheld)]
    return tuple(
        Line(s.title, step.text if (step := next_step(s.steps)) else "", str(TYPES["season"])) for s in stories
    )


def told(story: Story, review: Review, guidance: str = "") -> StorySheet:
    heroes = [
        review.linked(id, path_to(Story, "heroes"), "hero")
        for id in story.heroes
        if not story.redacted or review.context.document(id)
    ]
    if not (story.redacted or story.finished):
        if not story.goal.strip():
            review.todo("story-goal", path_to(Story, "goal"), tr("Write the Goal: the action that ends this Story."))
        if not story.length or ((step := next_step(story.steps)) and not step.text.strip()):
            review.todo("story-step", path_to(Story, "steps"), tr("Write the next Step."))
    return StorySheet(story, review.verdict(), tuple(hero.title for hero in heroes if hero), guidance)


def derive(story: Story, context: Context) -> StorySheet:
    return told(story, Review(story, context))
