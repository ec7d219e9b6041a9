"""The campaign as a whole: its open Stories and its house rules."""

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.paths import path_to
from sea_desktop.rules.content.house_rules import Rule
from sea_desktop.rules.editions import EDITIONS, house_rules
from sea_desktop.rules.review.context import Context
from sea_desktop.rules.review.review import Review
from sea_desktop.rules.review.sheet import Sheet
from sea_desktop.rules.shared.settings import Settings
from sea_desktop.rules.shared.steps import OpenStory, next_step
from sea_desktop.rules.summary.stat_block import Line, Section, StatBlock, facts_section
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.words import tr


def all_rules() -> list[Rule]:
    return [rule for edition in EDITIONS for rule in house_rules(edition)]


@frozen
class CampaignSheet(Sheet[Settings]):
    board: tuple[OpenStory, ...]

    def stat_block(self) -> StatBlock:
        rules = self.document.house_rules
        changed = [(rule.title, str(rules[rule.key])) for rule in all_rules() if rule.key in rules]
        board = tuple(Line(s.title, step.text if (step := next_step(s.steps)) else "", s.whose) for s in self.board)
        sections = [Section(Topic.STORY_BOARD, board), facts_section(Topic.HOUSE_RULES, *changed)]
        return self.block(tr("Campaign"), figures=[(tr("Open Stories"), len(board))], sections=sections)


def derive(settings: Settings, context: Context) -> CampaignSheet:
    review = Review(settings, context)
    known = [rule.key for rule in all_rules()]
    for key in settings.house_rules:
        if key not in known:
            review.unknown(tr("House rule"), key, path_to(Settings, "house_rules"), known)
    board = [story for kind in ("story", "hero") for teller in context.of_kind(kind) for story in teller.open_stories()]
    return CampaignSheet(settings, review.verdict(), tuple(board))
