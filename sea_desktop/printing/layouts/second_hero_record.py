"""The second page of a second-edition Hero: Stories, standing, belongings and history."""

from collections.abc import Sequence

from sea_desktop.printing.blocks.entries import entries, entry
from sea_desktop.printing.blocks.pencil import blanks, counter, ruled_line
from sea_desktop.printing.blocks.prose import paragraph
from sea_desktop.printing.rows import Panel, Row, spaced
from sea_desktop.printing.theme import BODY, INK, NAME, SUBTITLE
from sea_desktop.rules.common.stat_block import Line
from sea_desktop.rules.common.steps import step_lines
from sea_desktop.rules.common.text import count
from sea_desktop.rules.second.hero_sheet import CORRUPTION_RULE, LONGEST_STORY, HeroSheet, ToldStory

_STORY = SUBTITLE.coloured(INK)


def _facts(facts: Sequence[tuple[str, str]], width: float) -> list[Row]:
    return entries((Line(*fact) for fact in facts), width, rule_if_blank=True)


def _story(told: ToldStory, width: float) -> list[Row]:
    rows = spaced(paragraph(told.title, width, _STORY), 5)
    rows += _facts([("Goal", told.story.goal), ("Reward", told.reward)], width)
    for line in step_lines(told.story.steps):
        rows += entry(line, width, rule_if_blank=True)
    return rows + [ruled_line(width, boxed=True)] * told.unwritten_steps


def _stories(sheet: HeroSheet, width: float) -> list[Panel]:
    rows = [row for told in sheet.active_stories for row in _story(told, width)]
    if not rows:
        rows = [blanks([label], width) for label in ("Name", "Goal", "Reward")]
        rows += [ruled_line(width, boxed=True)] * LONGEST_STORY
    panels = [Panel("Stories", rows, "Tick each Step as it is done.")]
    if others := sheet.other_stories():
        panels.append(Panel("Other Stories", entries(others, width)))
    season = entries(sheet.season_stories, width, rule_if_blank=True)
    return [*panels, Panel("Season Stories", season, "The next Step", pencil=1)]


def _society(sheet: HeroSheet, width: float) -> Panel:
    if sheet.society is None:
        return Panel("Secret Society", [blanks(["Society", "Favor"], width)], pencil=1)
    rows = counter(sheet.favor, [("Favor with ", BODY), (sheet.society.title, NAME)], width)
    rows += paragraph(sheet.society.text, width) + entries(sheet.favor_lines(), width)
    return Panel("Secret Society", rows)


def _standing(sheet: HeroSheet, width: float, *, blank: bool) -> list[Panel]:
    hero = sheet.document
    spoken = "" if blank else ", ".join(sheet.languages)
    facts = [("Reputation", sheet.reputation_text()), ("Languages", spoken), ("Religion", hero.religion)]
    wealth = counter(None if blank else sheet.wealth, [(sheet.wealth_text(), BODY)], width)
    acts = "" if blank else f"{count(sheet.evil_acts, 'Evil Act')} so far"
    fallen = " This Hero has become a Villain." if sheet.fallen else ""
    corruption = counter(None if blank else sheet.corruption, [(CORRUPTION_RULE, BODY), (fallen, NAME)], width)
    corruption += entries((Line(str(act.date or ""), act.reason) for act in hero.evil_acts if act.reason), width)
    return [
        Panel("Details", _facts([*facts, ("Age", hero.age)], width)),
        Panel("Wealth", wealth),
        Panel("Corruption", corruption, acts),
    ]


def record_panels(sheet: HeroSheet, width: float, *, blank: bool) -> list[Panel]:
    hero = sheet.document
    return [
        *_stories(sheet, width),
        _society(sheet, width),
        *_standing(sheet, width, blank=blank),
        Panel("Possessions", entries((Line(p.name, p.note) for p in hero.possessions), width), pencil=2),
        Panel("Advancement", entries(sheet.history().lines, width), pencil=2),
        Panel("Journal", entries((Line(str(e.date or ""), e.reason) for e in hero.journal), width), pencil=3),
    ]
