"""The pages of the campaign itself."""

from functools import partial

from sea_desktop.rules.common.campaign_sheet import CampaignSheet
from sea_desktop.rules.common.paths import with_value
from sea_desktop.rules.common.steps import OpenStory, Step, next_step
from sea_desktop.ui.editors.editor import NOTES, Section
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.generated.list_page import Ui_ListPage
from sea_desktop.ui.widgets.rows import Cell, Column, Row

SECTIONS = (
    Section("Story board", "common.campaign:BoardPage", optional=True),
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
