"""The document in `campaign.json`."""

from importlib import import_module

from sea_desktop.rules.common.context import Context
from sea_desktop.rules.common.document import Document
from sea_desktop.rules.common.entry import EDITIONS
from sea_desktop.rules.common.house_rules import Rule
from sea_desktop.rules.common.model import Count, Names
from sea_desktop.rules.common.review import Review
from sea_desktop.rules.common.sheet import Sheet
from sea_desktop.rules.common.stat_block import StatBlock, facts_section


class Settings(Document):
    """Its `edition` is the one that new documents get."""

    PUBLIC = (*Document.PUBLIC, "house_rules", "packs_off")

    kind: str = "campaign"
    edition: int = 2
    house_rules: dict[str, Count] = {}
    packs_off: Names = ()


class SettingsSheet(Sheet[Settings]):
    def stat_block(self) -> StatBlock:
        rules = self.document.house_rules
        changed = [(rule.title, str(rules[rule.key])) for rule in all_rules() if rule.key in rules]
        return self.block("Campaign", sections=[facts_section("House rules", *changed)])


def edition_rules(edition: int) -> list[Rule]:
    module = import_module(f"sea_desktop.rules.{EDITIONS[edition]}.house_rules")
    return [rule for rule in vars(module).values() if isinstance(rule, Rule)]


def all_rules() -> list[Rule]:
    return [rule for edition in EDITIONS for rule in edition_rules(edition)]


def derive(settings: Settings, context: Context) -> SettingsSheet:
    review = Review(settings, context)
    known = [rule.key for rule in all_rules()]
    for key in settings.house_rules:
        if key not in known:
            review.unknown("house rule", key, "house_rules", known)
    return SettingsSheet(settings, review.verdict())
