"""Everything worked out for a second-edition Hero."""

from collections import Counter
from dataclasses import replace
from typing import ClassVar, Self

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.paths import Path, path_to
from sea_desktop.rules.base.text import among, joined, same
from sea_desktop.rules.content.effects import Effects
from sea_desktop.rules.content.entry import Entry
from sea_desktop.rules.fillable.targets import Member, Switch
from sea_desktop.rules.review.sheet import Sheet
from sea_desktop.rules.second.character.advantages import Held, advantage_lines
from sea_desktop.rules.second.character.dueling import Dueling
from sea_desktop.rules.second.character.sorcery import Sorcerer
from sea_desktop.rules.second.content.costs import Side, points_text
from sea_desktop.rules.second.content.effects import REPUTATION, figures
from sea_desktop.rules.second.content.entries import Hubris, Nation, Society, Virtue
from sea_desktop.rules.second.hero import cards
from sea_desktop.rules.second.hero.abilities import Abilities
from sea_desktop.rules.second.hero.advancement import Gain, Quote
from sea_desktop.rules.second.hero.deeds import deeds
from sea_desktop.rules.second.hero.document import Hero, HeroStory
from sea_desktop.rules.shared.steps import next_step, standing, step_lines
from sea_desktop.rules.shared.story import Story
from sea_desktop.rules.summary.emblem import SORCERER, emblem_for
from sea_desktop.rules.summary.look import Look, look_of_nation
from sea_desktop.rules.summary.stat_block import (
    Line,
    Section,
    StatBlock,
    Track,
    dated_lines,
    facts_section,
    possession_lines,
)
from sea_desktop.rules.summary.timeline import Moment
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.words import Phrase, commas, content, day, tr, tr_n

_BEST_SKILLS = 5
SKILL_BONUSES = {3: Phrase("Reroll one die"), 4: Phrase("A set of 15 is two Raises"), 5: Phrase("10s explode")}
ANY_SOCIETY_EARNS = ((Phrase("Share information"), 2), (Phrase("Aid an agent"), 4), (Phrase("Share a secret"), 6))
ANY_SOCIETY_SPENDS = ((Phrase("Information"), 1), (Phrase("A Strength 6 agent"), 3), (Phrase("A secret"), 5))
RISK_RULE = Phrase("Roll Trait + Skill. Each set of 10 is a Raise.")
SPIRAL_RULE = Phrase("Stars are Dramatic Wounds. Effects add up.")
CORRUPTION_RULE = Phrase("After an Evil Act the GM rolls a d10. At or under this total, you become a Villain.")
REPUTATION_RULE = Phrase("Bonus dice on fitting social Risks.")
WEALTH_RULE = Phrase("Wealth is not kept between games.")
LONGEST_STORY = 5
_ENDINGS = {"finished": Phrase("Finished", "a Story"), "abandoned": Phrase("Abandoned", "a Story")}


def table_rules() -> tuple[Line, ...]:
    return (
        Line(tr("Flair"), tr("+1 die for a Skill’s first use in a Scene, and +1 die for describing your action.")),
        Line(tr("Improvising"), tr("An Action outside your Approach costs 1 more Raise.")),
        Line(tr("Unskilled"), tr("So does an Action whose Skill you lack.")),
        Line(tr("“I fail”"), tr("Say it before rolling: every Consequence lands, and you gain 1 Hero Point.")),
        Line(tr("Spare dice"), tr("You gain 1 Hero Point for each that the GM buys.")),
    )


@frozen
class ToldStory:
    story: HeroStory
    quote: Quote

    @property
    def title(self) -> str:
        """One that has no name yet goes by its reward."""
        return self.story.name or self.quote.title or self.story.title

    @property
    def path(self) -> Path:
        return path_to(Hero, "stories", self.story.id)

    @property
    def reward(self) -> str:
        if self.quote.steps is None:
            return self.quote.title
        return joined(self.quote.title, tr_n("({n} Step)", "({n} Steps)", self.quote.steps), by=" ")

    def steps_in_brief(self) -> str:
        written = [step for step in self.story.steps if step.text]
        steps = [tr("{step} (struck)", step=step.text) if step.struck else step.text for step in written]
        return tr("Steps: {steps}", steps="; ".join(steps)) if steps else ""

    @property
    def unwritten_steps(self) -> int:
        """How many more Steps the reward takes. With no reward chosen, as many as the dearest would."""
        return max(0, (self.quote.steps or LONGEST_STORY) - len(standing(self.story.steps)))

    def section(self) -> Section:
        facts = facts_section(Topic.STORY, (tr("Goal"), self.story.goal), (tr("Reward"), self.reward)).lines
        return Section(
            Topic.STORY,
            (*facts, *step_lines(self.story.steps, self.path)),
            on_card=False,
            heading=tr("Story: {story}", story=self.title),
        )


@frozen
class OnceAGame:
    """A Virtue, Hubris or Quirk."""

    key: str
    line: Line
    earns: int


@frozen
class HeroSheet(Sheet[Hero]):
    start: Abilities
    now: Abilities
    effects: Effects
    gains: tuple[Gain, ...]
    dueling: Dueling
    sorcerer: Sorcerer | None
    stories: tuple[ToldStory, ...]
    stories_allowed: int  # to be active at once
    season_stories: tuple[Line, ...]
    languages: tuple[str, ...]
    society: Society | None
    death_spiral: Track
    starting_hero_points: int
    starting_wealth: int
    starting_favor: int
    help_dice: int
    corruption: int
    evil_acts: int
    fallen: bool
    unrewarded: tuple[Story, ...]  # finished GM Stories whose reward is still to be chosen

    side: ClassVar[Side] = "hero"

    @property
    def nation(self) -> Nation | None:
        return self.now.nation

    @property
    def held(self) -> list[Held]:
        return self.now.advantages

    @property
    def advantages_path(self) -> Path:
        return path_to(Hero, self.document.start, "advantages")

    @property
    def virtue(self) -> Virtue | None:
        return self.start.virtue

    @property
    def hubris(self) -> Hubris | None:
        return self.start.hubris

    def rank_of(self, name: str) -> int:
        return self.now.rank_of(name)

    @property
    def hero_points(self) -> int:
        held = self.document.play.hero_points
        return self.starting_hero_points if held is None else held

    @property
    def wealth(self) -> int:
        held = self.document.play.wealth
        return self.starting_wealth if held is None else held

    @property
    def favor(self) -> int:
        held = self.document.play.favor
        return self.starting_favor if held is None else held

    @property
    def ready_to_play(self) -> bool:
        """Stories and rewards always leave something to do, and a Hero who has been played is past building."""
        hero = self.document
        in_play = (path_to(Hero, "stories"), path_to(Hero, "ledger"), path_to(Hero, "evil_acts"))
        unfinished = (one for one in self.findings if one.open and one.severity == "todo")
        return bool(hero.ledger or hero.tray.log) or all(any(map(one.within, in_play)) for one in unfinished)

    @property
    def active_stories(self) -> list[ToldStory]:
        return [told for told in self.stories if told.story.status == "active"]

    @property
    def future_stories(self) -> list[ToldStory]:
        return [told for told in self.stories if told.story.status == "future"]

    @property
    def subtitle(self) -> str:
        return joined(self.now.nation and self.now.nation.title, " & ".join(b.title for b in self.now.backgrounds))

    @property
    def emblem(self) -> str:
        if self.sorcerer:
            return emblem_for([self.sorcerer.tradition.name], SORCERER)
        skills = self.now.skills
        best = sorted((name for name in skills if skills[name].value), key=lambda name: -skills[name].value)
        return emblem_for([*(background.name for background in self.now.backgrounds), *best], super().emblem)

    def reputations(self) -> dict[str, int]:
        adjectives = [held.holding.choice for held in self.effects.of(REPUTATION) if held.holding.choice]
        return dict(Counter(among(adjective, adjectives) or adjective for adjective in adjectives))

    def reputation_text(self) -> str:
        return commas(
            tr_n("{reputation} (+{n} die)", "{reputation} (+{n} dice)", rank, reputation=name)
            for name, rank in self.reputations().items()
        )

    def language_titles(self) -> list[str]:
        return [content(language) for language in self.languages]

    def advantage_lines(self) -> tuple[Line, ...]:
        now = self.now
        without_quirk = [background for background in now.backgrounds if background not in now.quirks]
        return advantage_lines(now.advantages, now.rank_of, self.side, [now.nation, *without_quirk, self.society])

    def _once(self, key: str, entry: Entry, tag: str, earns: int) -> OnceAGame:
        tag, tick = joined(tag, figures(entry, self.rank_of)), Member(path_to(Hero, "play", "used"), key)
        line = Line(entry.title, entry.text, tag, ticked=key in self.document.play.used, tick=tick, entry=entry.key)
        return OnceAGame(key, line, earns)

    def arcana(self) -> list[OnceAGame]:
        virtue, hubris = self.now.virtue, self.now.hubris
        found = []
        if virtue:
            found.append(self._once("virtue", virtue, joined(Virtue.TITLE, content(virtue.card)), 0))
        if hubris:
            tag = joined(Hubris.TITLE, content(hubris.card), f"+{points_text(hubris.hero_points, self.side)}")
            found.append(self._once("hubris", hubris, tag, hubris.hero_points))
        return found

    def quirks(self) -> list[OnceAGame]:
        return [self._once(f"quirk:{quirk.name}", quirk, "", 1) for quirk in self.now.quirks]

    def deeds(self) -> list[Moment]:
        return list(deeds(self.document, {told.story.id: told.title for told in self.stories}, self.gains))

    def next_steps(self) -> tuple[Line, ...]:
        own = [(told.title, next_step(told.story.steps)) for told in self.active_stories]
        return (*(Line(title, step.text if step else "") for title, step in own), *self.season_stories)

    def favor_uses(self) -> dict[str, tuple[Line, ...]]:
        """The deeds that earn and cost Favor, each tagged with the amount."""
        if self.society is None:
            return {}
        earn = [*ANY_SOCIETY_EARNS, *((content(use.deed), use.favor) for use in self.society.earn)]
        spend = [*ANY_SOCIETY_SPENDS, *((content(use.deed), use.favor) for use in self.society.spend)]
        return {
            title: tuple(Line(str(deed), tag=str(favor)) for deed, favor in uses)
            for title, uses in ((tr("Earn Favor"), earn), (tr("Spend Favor"), spend))
        }

    def past_stories(self) -> tuple[Line, ...]:
        lines = []
        for told in self.stories:
            if told.story.status in _ENDINGS:
                reward = tr("Reward: {reward}", reward=told.reward) if told.reward else ""
                text = joined(told.story.goal, told.steps_in_brief(), reward)
                lines.append(Line(told.title, text, str(_ENDINGS[told.story.status])))
        return tuple(lines)

    def any_heros_spiral(self) -> Track:
        """For a blank sheet, which must also serve a Hero who is Hard to Kill."""
        spiral = self.death_spiral
        last = (tr("Helpless (Hard to Kill: Villains +3 dice)."), tr("Helpless, if Hard to Kill."))
        return replace(spiral, tiers=5, effects=(*spiral.effects[:3], *last))

    def hero_point_uses(self) -> str:
        return tr_n(
            "Spend 1 for +1 die, to give another Hero +{n} die, or to take an Action while Helpless.",
            "Spend 1 for +1 die, to give another Hero +{n} dice, or to take an Action while Helpless.",
            self.help_dice,
        )

    def wealth_text(self) -> str:
        sentences = [tr("Begin each game with {number}.", number=self.starting_wealth)]
        if profession := self.document.profession:
            skill, wealth = self.now.title_of(profession), self.rank_of(profession)
            sentences.append(tr("Your profession, {skill}, earns {wealth}.", skill=skill, wealth=wealth))
        return " ".join(sentences)

    def sorcery_counters(self) -> dict[str, int]:
        names = self.sorcerer.tradition.resources if self.sorcerer else ()
        return {name: self.document.play.resources.get(name, 0) for name in names}

    def _with_box(self, line: Line, name: str) -> Line:
        tick = Switch(path_to(Hero, "play", "resources", name), on=1, off=None)
        return replace(line, ticked=bool(self.document.play.resources.get(name)), tick=tick)

    def sorcery_boxes(self) -> tuple[Line, ...]:
        """A box is kept with the counters, and is ticked when its count is not 0."""
        names = self.sorcerer.tradition.boxes if self.sorcerer else ()
        return tuple(self._with_box(Line(content(name)), name) for name in names)

    def power_lines(self) -> tuple[Line, ...]:
        """A power that can be broken, such as a Restriction, has a box like those of `sorcery_boxes`."""
        sorcerer = self.sorcerer
        if sorcerer is None:
            return ()
        breakable = sorcerer.tradition.breakable
        return tuple(
            self._with_box(line, power.entry.name) if breakable and same(power.entry.kind, breakable) else line
            for power, line in zip(sorcerer.powers, sorcerer.power_lines(), strict=True)
        )

    def details(self) -> Section:
        hero = self.document
        profession = corruption = ""
        if hero.profession:
            skill, wealth = self.now.title_of(hero.profession), self.rank_of(hero.profession)
            profession = tr("{skill}, which earns {wealth} Wealth", skill=skill, wealth=wealth)
        if self.corruption or self.evil_acts:
            corruption = tr_n(
                "{points}, after {n} Evil Act", "{points}, after {n} Evil Acts", self.evil_acts, points=self.corruption
            )
        return facts_section(
            Topic.DETAILS,
            (tr("Languages"), commas(self.language_titles())),
            (tr("Reputation"), self.reputation_text()),
            (tr("Religion"), hero.religion),
            (tr("Age"), hero.age),
            (tr("Profession"), profession),
            (tr("Corruption"), corruption),
            on_card=False,
        )

    def history(self) -> Section:
        lines = (
            Line(gain.title, gain.advance.reason, day(gain.advance.date), struck=gain.advance.struck)
            for gain in self.gains
        )
        return Section(Topic.ADVANCEMENT, tuple(lines), on_card=False)

    def notes_on_card(self) -> bool:
        return False

    def stat_block(self) -> StatBlock:
        hero, society = self.document, self.society
        skills = sorted((skill for skill in self.now.skills.values() if skill.value), key=lambda skill: -skill.value)
        favor = [(society.title, tr("{favor} Favor", favor=self.favor))] if society else []
        sections = [
            Section(Topic.SKILLS, ranks=tuple(skills)),
            Section(Topic.DEATH_SPIRAL, tracks=(self.death_spiral,)),
            Section(Topic.ARCANA, tuple(once.line for once in self.arcana())),
            Section(Topic.QUIRKS, tuple(once.line for once in self.quirks())),
            Section(Topic.ADVANTAGES, self.advantage_lines(), brief=True),
            self.dueling.section().off_card(),
            self.sorcerer.section().off_card() if self.sorcerer else Section(Topic.SORCERY),
            Section(Topic.NEXT_STEPS, self.next_steps()),
            *(told.section() for told in self.active_stories),
            facts_section(
                Topic.RESOURCES,
                (tr("Hero Points"), str(self.hero_points)),
                (tr("Wealth"), str(self.wealth)),
                on_card=False,
            ),
            facts_section(Topic.SECRET_SOCIETY, *favor, on_card=False),
            self.details(),
            Section(Topic.POSSESSIONS, possession_lines(hero.possessions), on_card=False),
            self.history(),
            Section(Topic.JOURNAL, dated_lines(hero.journal), on_card=False),
            facts_section(Topic.CONCEPT, (tr("Concept"), hero.concept), (tr("Player"), hero.player), on_card=False),
        ]
        return self.block(tr("Hero"), self.subtitle, ((t.title, t.value) for t in self.now.traits.values()), sections)

    def overview(self) -> StatBlock:
        block = self.stat_block()
        sections = [
            Section(Topic.BEST_SKILLS, ranks=block.section(Topic.SKILLS).ranks[:_BEST_SKILLS]),
            Section(Topic.HUBRIS, tuple(Line(once.line.name, once.line.text) for once in self.arcana() if once.earns)),
            Section(Topic.QUIRKS, tuple(Line("", once.line.text) for once in self.quirks())),
            block.section(Topic.NEXT_STEPS),
        ]
        return replace(block, sections=tuple(filter(None, sections)))

    def in_brief(self) -> StatBlock:
        return cards.in_brief(self)

    def deck(self) -> list[StatBlock]:
        return cards.deck(self)

    @property
    def look(self) -> Look:
        return look_of_nation(self.nation)

    def in_play(self, document: Document) -> Self:
        assert isinstance(document, Hero)
        play = document.play
        spiral = replace(self.death_spiral, marked=play.wounds, marked_dramatic=play.dramatic_wounds)
        return replace(self, document=document, death_spiral=spiral)

    def wound_track(self) -> Track:
        return self.death_spiral

    def counters(self) -> dict[str, int]:
        play = self.document.play
        return {"wounds": play.wounds, "dramatic_wounds": play.dramatic_wounds, "hero_points": self.hero_points}

    def starting_counts(self) -> dict[str, int]:
        return {"hero_points": self.starting_hero_points, "wealth": self.starting_wealth, "favor": self.starting_favor}

    def own_facts(self) -> dict[str, object]:
        return {
            "traits": {trait.key: trait.value for trait in self.now.traits.values()},
            "skills": {skill.key: skill.value for skill in self.now.skills.values()},
            "advantages": [one.entry.name for one in self.now.advantages],
            "helpless_at": self.death_spiral.tiers,
        }
