"""The second page of a second-edition Hero: Stories, standing, belongings and history."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from sea_desktop.printing.blocks.entries import entries, price_list
from sea_desktop.printing.blocks.pencil import blanks, counter, ruled_line
from sea_desktop.printing.blocks.prose import paragraph
from sea_desktop.printing.strips import Panel, Strip, spaced
from sea_desktop.printing.styles import BODY, NAME, SUBTITLE
from sea_desktop.printing.theme import Ink
from sea_desktop.rules.base.paths import Path, path_to
from sea_desktop.rules.fillable.targets import NEW_JOURNAL_ENTRY, NEW_POSSESSION, Corruption, Number, Words, new_story
from sea_desktop.rules.second.hero.document import Hero, HeroStory
from sea_desktop.rules.second.hero.sheet import (
    CORRUPTION_RULE,
    LONGEST_STORY,
    REPUTATION_RULE,
    WEALTH_RULE,
    HeroSheet,
    ToldStory,
)
from sea_desktop.rules.shared.steps import new_step, step_lines
from sea_desktop.rules.summary.stat_block import Line, dated_lines, possession_lines
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.words import commas, tr, tr_n

_STORY = SUBTITLE.coloured(Ink.TEXT)
_FAVOR = Number(path_to(Hero, "play", "favor"))


def _goal(story: Path) -> Words:
    return Words(path_to(HeroStory, "goal", under=story))


def _reward(story: Path) -> Words:
    return Words(path_to(HeroStory, "reward", "name", under=story))


def _story(told: ToldStory, width: float) -> list[Strip]:
    rows = [replace(row, keep=True) for row in spaced(paragraph(told.title, width, _STORY), 5)]
    goal = Line(tr("Goal"), told.story.goal, words=_goal(told.path))
    reward = Line(tr("Reward"), told.reward, words=_reward(told.path))
    rows += entries([goal, reward, *step_lines(told.story.steps, told.path)], width, rule_if_blank=True)
    return rows + [ruled_line(width, boxed=True, spare=new_step(told.path))] * told.unwritten_steps


def _story_form(status: Literal["active", "future"], width: float) -> list[Strip]:
    story = new_story(path_to(Hero, "stories"), status)
    rows = [
        blanks([tr("Name")], width, targets=[Words(path_to(HeroStory, "name", under=story))]),
        blanks([tr("Goal")], width, targets=[_goal(story)]),
        blanks([tr("Reward")], width, targets=[_reward(story)]),
    ]
    return rows + [ruled_line(width, boxed=True, spare=new_step(story))] * LONGEST_STORY


def _stories(sheet: HeroSheet, width: float) -> list[Panel]:
    def told_in_full(stories: Sequence[ToldStory]) -> list[Strip]:
        return [row for told in stories for row in _story(told, width)]

    active, future = told_in_full(sheet.active_stories), told_in_full(sheet.future_stories)
    past = entries(sheet.past_stories(), width)
    return [
        Panel(tr("Stories"), active or _story_form("active", width), tr("Tick each Step as it is done.")),
        Panel(tr("Stories to come"), future or _story_form("future", width), optional=not future),
        *([Panel(tr("Past Stories"), past)] if past else []),
        Panel(
            tr("Season Stories"),
            entries(sheet.season_stories, width, rule_if_blank=True),
            tr("The next Step"),
            pencil=1,
        ),
    ]


def _society(sheet: HeroSheet, width: float) -> Panel:
    if sheet.society is None:
        unjoined = blanks([tr("Society"), tr("Favor")], width, targets=[Words(path_to(Hero, "society")), _FAVOR])
        return Panel(Topic.SECRET_SOCIETY.value, [unjoined], pencil=1)
    words = [(tr("Favor with {society}", society=sheet.society.title), NAME), (f"\n{sheet.society.text}", BODY)]
    rows = counter(sheet.favor, words, width, _FAVOR)
    for title, uses in sheet.favor_uses().items():
        rows += price_list(title, uses, width)
    return Panel(Topic.SECRET_SOCIETY.value, rows)


def _standing(sheet: HeroSheet, width: float, *, blank: bool) -> list[Panel]:
    hero = sheet.document
    spoken = "" if blank else commas(sheet.language_titles())
    facts = [
        Line(tr("Languages"), spoken),
        Line(tr("Religion"), hero.religion, words=Words(path_to(Hero, "religion"))),
        Line(tr("Age"), hero.age, words=Words(path_to(Hero, "age"))),
    ]
    earnings = [(str(WEALTH_RULE) if blank else sheet.wealth_text(), BODY)]
    wealth = counter(None if blank else sheet.wealth, earnings, width, Number(path_to(Hero, "play", "wealth")))
    acts = "" if blank else tr_n("{n} Evil Act so far", "{n} Evil Acts so far", sheet.evil_acts)
    fallen = tr("This Hero has become a Villain.") if sheet.fallen else ""
    danger = [(str(CORRUPTION_RULE), BODY), (f" {fallen}", NAME)]
    corruption = counter(None if blank else sheet.corruption, danger, width, Corruption(path_to(Hero, "evil_acts")))
    corruption += entries(dated_lines(act for act in hero.evil_acts if act.reason), width)
    return [
        Panel(tr("Reputation"), paragraph(sheet.reputation_text(), width), REPUTATION_RULE, pencil=1),
        Panel(Topic.DETAILS.value, entries(facts, width, rule_if_blank=True)),
        Panel(tr("Wealth"), wealth),
        Panel(tr("Corruption"), corruption, acts),
    ]


def record_panels(sheet: HeroSheet, width: float, *, blank: bool) -> list[Panel]:
    hero = sheet.document
    possessions, journal = entries(possession_lines(hero.possessions), width), entries(dated_lines(hero.journal), width)
    return [
        *_stories(sheet, width),
        _society(sheet, width),
        *_standing(sheet, width, blank=blank),
        Panel(Topic.POSSESSIONS.value, possessions, pencil=2, spare=NEW_POSSESSION, part="possessions"),
        Panel(Topic.ADVANCEMENT.value, entries(sheet.history().lines, width), pencil=2, part="history"),
        Panel(Topic.JOURNAL.value, journal, pencil=3, spare=NEW_JOURNAL_ENTRY, part="journal"),
    ]
