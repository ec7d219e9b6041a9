"""The pages of the campaign itself."""

from functools import partial

from sea_desktop.rules.common.campaign_sheet import CampaignSheet, edition_rules
from sea_desktop.rules.common.document import Document
from sea_desktop.rules.common.entry import EDITION_TITLES
from sea_desktop.rules.common.house_rules import Rule
from sea_desktop.rules.common.paths import with_value
from sea_desktop.rules.common.steps import OpenStory, Step, next_step
from sea_desktop.ui.editors.common.parts import wire_resets
from sea_desktop.ui.editors.editor import NOTES, Section
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.generated.house_rules_page import Ui_HouseRulesPage
from sea_desktop.ui.generated.list_page import Ui_ListPage
from sea_desktop.ui.generated.party_page import Ui_PartyPage
from sea_desktop.ui.widgets.inputs import fill
from sea_desktop.ui.widgets.rows import Cell, Column, Row

SECTIONS = (
    Section("Story board", "common.campaign:BoardPage", optional=True),
    Section("Party", "common.campaign:PartyPage", optional=True),
    Section("House rules", "common.campaign:HouseRulesPage", ("name", "house_rules"), optional=True),
    Section("Packs", "common.campaign_packs:PacksPage", optional=True),
    Section("Reference", "common.campaign_packs:ReferencePage", optional=True),
    NOTES,
)


class BoardPage(Page[CampaignSheet]):
    def build(self) -> None:
        self.form = self.load(Ui_ListPage())
        self.form.listing.describe("Open Stories", "No Story is open. Write one with New, or on a Hero's Stories page.")
        self.form.listing.set_up(
            Column("Story", share=2), Column("Next Step", share=3), Column("Done", 60), tools=False
        )
        self.form.hint.setText("Tick a Step when it is done. Click a Story's name to open it.")

    def _complete(self, story: OpenStory, step: Step, done: bool) -> None:
        workspace = self.subject.workspace
        if teller := workspace.campaign.get(story.document):
            workspace.put(f"Complete a Step of {story.title}", with_value(teller, (*story.path, step.id, "done"), done))

    def show_sheet(self, sheet: CampaignSheet) -> None:
        rows = []
        for story in sheet.board:
            name = Cell(
                story.title,
                story.whose,
                strong=True,
                press=partial(self.subject.workspace.revealed.emit, story.document),
            )
            coming = Cell(placeholder="Every Step is done.")
            if step := next_step(story.steps):
                coming = Cell(
                    step.text,
                    placeholder="It is not written yet.",
                    tick=False,
                    change=partial(self._complete, story, step),
                )
            rows.append(Row((story.document, story.path), (name, coming, Cell(story.progress, ink="quiet"))))
        self.form.listing.show_rows(rows)


class PartyPage(Page[CampaignSheet]):
    def build(self) -> None:
        self.form = self.load(Ui_PartyPage())
        self.form.party.set_up(
            Column("Hero"), Column("Wounds", 84), Column("Dramatic", 84), Column("Points", 84), tools=False
        )
        wire_resets(self.subject, self.form, lambda: self.subject.workspace.campaign.of_kind("hero"))

    def _set(self, hero: Document, key: str, value: int) -> None:
        self.subject.workspace.put(f"Change {hero.title}", with_value(hero, ("play", key), value))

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
        fill(self.form.edition, EDITION_TITLES)
        self.form.rules.set_up(Column("Rule"), Column("Here", 90), Column("", 130), tools=False)

    def _set(self, rule: Rule, value: int) -> None:
        self.subject.set(("house_rules", rule.key), None if value == rule.default else value, typing=True)

    def show_sheet(self, sheet: CampaignSheet) -> None:
        settings, rows = sheet.document, []
        present = {summary.kind.edition for summary in self.subject.workspace.campaign.summaries().values()}
        for edition in sorted(present, key=lambda edition: edition != settings.edition):
            if len(present) > 1:
                rows.append(Row(edition, (Cell(dict(EDITION_TITLES)[edition], ink="accent", strong=True),)))
            for rule in edition_rules(edition):
                value = rule.value(settings.house_rules)
                name = Cell(
                    rule.title,
                    "" if rule.confirmed else "This is unconfirmed. Check your book.",
                    strong=value != rule.default,
                )
                back = Cell(f"Go back to {rule.default}", ink="accent", press=partial(self._set, rule, rule.default))
                rows.append(
                    Row(
                        rule.key,
                        (
                            name,
                            Cell(number=value, change=partial(self._set, rule)),
                            Cell() if value == rule.default else back,
                        ),
                    )
                )
        self.form.rules.show_rows(rows)
