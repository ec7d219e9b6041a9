"""The second-edition Hero as it is stored: choices, not totals."""

from typing import Annotated, Literal, Self

from pydantic import Field

from sea_desktop.rules.base.document import STANDS_ALONE, Document, KindName, Pause
from sea_desktop.rules.base.model import (
    Count,
    Dated,
    Item,
    Items,
    LinksTo,
    Model,
    Names,
    Pick,
    Possession,
    Prose,
    Ranks,
    Tally,
)
from sea_desktop.rules.base.paths import path_to
from sea_desktop.rules.base.text import fold
from sea_desktop.rules.second.character.sorcery import Sorcery
from sea_desktop.rules.second.character.tray import Tray
from sea_desktop.rules.shared.steps import OpenStory, Step
from sea_desktop.words import tr

RewardType = Literal[
    "", "skill", "advantage", "trait", "trait_shift", "quirk", "virtue", "hubris", "redemption", "other"
]
Source = Literal["hero_story", "gm_story", "grant", "removal"]


class BackgroundPick(Pick):
    """`choices` answers the Advantages that it grants, by name. A lone `choice` answers the first that asks."""

    choices: dict[str, str] = {}


class Replacement(Pick):
    replaces: str = ""  # the Advantage that both Backgrounds grant


class Creation(Model):
    nation_bonus: str = ""
    trait_points: Ranks = {}
    backgrounds: tuple[BackgroundPick, ...] = ()
    replacements: tuple[Replacement, ...] = ()
    skill_points: Ranks = {}
    advantages: tuple[Pick, ...] = ()


class Totals(Model):
    """A Hero copied from paper. Nothing is added for Nation or Backgrounds."""

    traits: Ranks = {}
    backgrounds: tuple[BackgroundPick, ...] = ()
    skills: Ranks = {}
    advantages: tuple[Pick, ...] = ()
    corruption: Count = 0
    evil_acts: Count = 0


class Reward(Model):
    SHORTHAND = "name"
    INDIVISIBLE = True

    type: RewardType = ""
    name: str = ""
    choice: str = ""
    gives_up: str = ""  # the Trait that a shift lowers, or the Background whose Quirk goes


class HeroStory(Item):
    name: str = ""
    goal: Prose = ""
    reward: Reward = Field(default_factory=Reward)
    steps: Items[Step] = ()
    status: Literal["active", "future", "finished", "abandoned"] = "active"

    @property
    def title(self) -> str:
        return self.name or tr("An unnamed Story")

    @property
    def has_writing(self) -> bool:
        return bool(self.name or self.goal or any(step.text or step.done for step in self.steps))

    def natural_key(self) -> tuple[str, ...]:
        return (fold(self.name),)


class Advance(Dated):
    """A reward gained. It keeps what was paid, so that a later change of price is seen and not applied."""

    source: Source = "grant"
    story: Annotated[str, LinksTo("stories"), LinksTo()] = ""  # one of the Hero's own, or a Game Master's
    reward: Reward = Field(default_factory=Reward)
    steps: Count = 0  # the Story's length
    price: Count = 0
    during_redemption: bool = False
    struck: bool = False  # it stays on the page and no longer counts
    corrected_from: Names = ()

    def unique_key(self) -> str | None:
        """A Story is rewarded once."""
        return None if self.struck else self.story or None


class EvilAct(Dated):
    points: Count = 1
    roll: Count = 0  # the d10; 0 if it has not been rolled
    redeemed: Count = 0  # the points that Redemption had removed before this act


class HeroPlay(Model):
    """None stands for the starting value, which follows the Hero's Advantages."""

    OFTEN_CHANGED = True

    wounds: Count = 0
    dramatic_wounds: Count = 0
    hero_points: Count | None = None
    wealth: Tally | None = None
    favor: Tally | None = None
    used: Names = ()  # the once-a-game Arcana and Quirks that are spent
    resources: Ranks = {}


class Hero(Document):
    PUBLIC = (
        *Document.PUBLIC, *STANDS_ALONE, "player", "concept", "religion", "age", "nation", "virtue", "hubris",
        "creation", "totals", "sorcery", "stories", "native_language", "languages", "society", "profession",
        "possessions", "ledger", "evil_acts", "journal", "play",
    )  # fmt: skip

    kind: KindName = "hero"
    edition: int = 2
    player: str = ""
    concept: Prose = ""
    religion: str = ""
    age: str = ""
    nation: str = ""
    virtue: str = ""
    hubris: str = ""
    creation: Creation = Field(default_factory=Creation)
    totals: Totals | None = None
    sorcery: Sorcery = Field(default_factory=Sorcery)
    stories: Items[HeroStory] = ()
    native_language: str = ""
    languages: Names = ()
    society: str = ""
    profession: str = ""
    possessions: Items[Possession] = ()
    ledger: Items[Advance] = ()
    evil_acts: Items[EvilAct] = ()
    journal: Items[Dated] = ()
    play: HeroPlay = Field(default_factory=HeroPlay)
    tray: Tray = Field(default_factory=Tray)

    @property
    def start(self) -> Literal["creation", "totals"]:
        """The field that holds what the Hero began with."""
        return "creation" if self.totals is None else "totals"

    def after(self, pause: Pause) -> Self:
        if pause == "scene":
            play = self.play.but(wounds=0)
        elif pause == "episode":
            play = self.play.but(wounds=0, dramatic_wounds=0)
        else:
            play = self.play.but(hero_points=None, wealth=None, used=())
        return self.but(play=play, tray=self.tray.after(pause))

    def every_story(self) -> list[OpenStory]:
        def told(story: HeroStory) -> OpenStory:
            steps = path_to(Hero, "stories", story.id, "steps")
            return OpenStory(self.id, steps, story.title, self.title, story.steps, story.status == "active", story.id)

        return list(map(told, self.stories))
