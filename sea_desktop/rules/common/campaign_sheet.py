"""The campaign as a whole: its open Stories and its house rules."""

from dataclasses import dataclass
from importlib import import_module

from sea_desktop.rules.common.context import Context
from sea_desktop.rules.common.entry import EDITIONS
from sea_desktop.rules.common.house_rules import Rule
from sea_desktop.rules.common.review import Review
from sea_desktop.rules.common.settings import Settings
from sea_desktop.rules.common.sheet import Sheet
from sea_desktop.rules.common.stat_block import Line, Section, StatBlock, facts_section
from sea_desktop.rules.common.steps import OpenStory, next_step


def edition_rules(edition: int) -> list[Rule]:
    module = import_module(f"sea_desktop.rules.{EDITIONS[edition]}.house_rules")
    return [rule for rule in vars(module).values() if isinstance(rule, Rule)]


def all_rules() -> list[Rule]:
    return [rule for edition in EDITIONS for rule in edition_rules(edition)]


@dataclass(frozen=True)
class CampaignSheet(Sheet[Settings]):
    board: tuple[OpenStory, ...]

    def stat_block(self) -> StatBlock:
        rules = self.document.house_rules
        changed = [(rule.title, str(rules[rule.key])) for rule in all_rules() if rule.key in rules]
        board = tuple(Line(s.title, step.text if (step := next_step(s.steps)) else "", s.whose) for s in self.board)
        sections = [Section("Open Stories and their next Steps", board), facts_section("House rules", *changed)]
        return self.block("Campaign", figures=[("Open Stories", len(board))], sections=sections)


def derive(settings: Settings, context: Context) -> CampaignSheet:
    review = Review(settings, context)
    known = [rule.key for rule in all_rules()]
    for key in settings.house_rules:
        if key not in known:
            review.unknown("house rule", key, "house_rules", known)
    board = [story for kind in ("story", "hero") for teller in context.of_kind(kind) for story in teller.open_stories()]
    return CampaignSheet(settings, review.verdict(), tuple(board))
