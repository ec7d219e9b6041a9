"""The pages of the campaign itself."""

from functools import partial
from typing import TYPE_CHECKING

from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.paths import member, parent, path_to, with_value
from sea_desktop.rules.content.house_rules import Rule
from sea_desktop.rules.editions import EDITIONS, house_rules
from sea_desktop.rules.shared.campaign import CampaignSheet
from sea_desktop.rules.shared.settings import Settings
from sea_desktop.rules.table.harm import WOUNDS
from sea_desktop.ui.editors.common.page_pieces import wire_resets
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.editors.subject import Subject
from sea_desktop.ui.editors.tab import NAME, NOTES, Tab, TabKey
from sea_desktop.ui.generated.house_rules_page import Ui_HouseRulesPage
from sea_desktop.ui.generated.party_page import Ui_PartyPage
from sea_desktop.ui.widgets.inputs import fill
from sea_desktop.ui.widgets.rows import Cell, Column, Row
from sea_desktop.words import tr

if TYPE_CHECKING:
    from sea_desktop.ui.editors.common.board import BoardPage
    from sea_desktop.ui.editors.common.campaign_packs import PacksPage, ReferencePage
    from sea_desktop.ui.editors.common.chronicle import ChroniclePage


class PartyPage(Page[CampaignSheet]):
    def build(self) -> None:
        self.form = self.load(Ui_PartyPage())
        self.form.party.set_up(
            Column(tr("Hero")),
            Column(tr("Wounds"), 84),
            Column(tr("Dramatic"), 84),
            Column(tr("Points"), 84),
            tools=False,
        )
        wire_resets(self.subject, self.form)

    def _set(self, hero: Document, key: str, value: int) -> None:
        counter = member(parent(WOUNDS), key)  # every counter is kept beside the Wounds
        self.subject.workspace.put(tr("Change {name}", name=hero.title), with_value(hero, counter, value))

    def show_sheet(self, sheet: CampaignSheet) -> None:
        workspace, rows = self.subject.workspace, []
        for hero in workspace.campaign.of_kind("hero"):
            if played := workspace.derived.sheet(hero.id):
                name = Cell(
                    hero.title,
                    " ".join(played.in_force()),
                    strong=True,
                    press=partial(workspace.revealed.emit, hero.id),
                )
                counts = (Cell(number=n, change=partial(self._set, hero, key)) for key, n in played.counters().items())
                rows.append(Row(hero.id, (name, *counts)))
        self.form.party.show_rows(rows)


class HouseRulesPage(Page[CampaignSheet]):
    def build(self) -> None:
        self.form = self.load(Ui_HouseRulesPage())
        fill(self.form.edition, list(EDITIONS.items()))
        self.form.rules.set_up(Column(tr("Rule")), Column(tr("Here"), 90), Column("", 130), tools=False)

    def _set(self, rule: Rule, value: int) -> None:
        self.subject.set(
            path_to(Settings, "house_rules", rule.key), None if value == rule.default else value, typing=True
        )

    def _row(self, rule: Rule, value: int) -> Row:
        doubt = "" if rule.confirmed else tr("This is unconfirmed. Check your book.")
        name = Cell(str(rule.title), doubt, strong=value != rule.default)
        back = Cell()
        if value != rule.default:
            words = tr("Go back") if rule.switch else tr("Go back to {number}", number=rule.default)
            back = Cell(words, ink="accent", press=partial(self._set, rule, rule.default))
        here = Cell(number=value, change=partial(self._set, rule))
        if rule.switch:
            here = Cell(tick=bool(value), change=lambda on: self._set(rule, int(on)))
        return Row(rule.key, (name, here, back))

    def show_sheet(self, sheet: CampaignSheet) -> None:
        settings, rows = sheet.document, []
        present = {summary.kind.edition for summary in self.subject.workspace.campaign.summaries().values()}
        for edition in sorted(present, key=lambda edition: edition != settings.edition):
            if len(present) > 1:
                rows.append(Row(edition, (Cell(str(EDITIONS[edition]), ink="accent", strong=True),)))
            rows += [self._row(rule, rule.value(settings.house_rules)) for rule in house_rules(edition)]
        self.form.rules.show_rows(rows)


def _board_page(subject: Subject) -> "BoardPage":
    from sea_desktop.ui.editors.common.board import BoardPage

    return BoardPage(subject)


def _chronicle_page(subject: Subject) -> "ChroniclePage":
    from sea_desktop.ui.editors.common.chronicle import ChroniclePage

    return ChroniclePage(subject)


def _packs_page(subject: Subject) -> "PacksPage":
    from sea_desktop.ui.editors.common.campaign_packs import PacksPage

    return PacksPage(subject)


def _reference_page(subject: Subject) -> "ReferencePage":
    from sea_desktop.ui.editors.common.campaign_packs import ReferencePage

    return ReferencePage(subject)


TABS: tuple[Tab[CampaignSheet], ...] = (
    Tab(TabKey.STORY_BOARD, _board_page, optional=True),
    Tab(TabKey.CHRONICLE, _chronicle_page, optional=True),
    Tab(TabKey.PARTY, PartyPage, optional=True),
    Tab(TabKey.HOUSE_RULES, HouseRulesPage, (NAME, path_to(Settings, "house_rules")), optional=True),
    Tab(TabKey.PACKS, _packs_page, optional=True),
    Tab(TabKey.REFERENCE, _reference_page, optional=True),
    NOTES,
)
