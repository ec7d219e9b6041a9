"""The Story board: every open Story with its next Step, and every Scheme with its clock."""

import datetime
from functools import partial

from sea_desktop.rules.base.paths import member, with_value
from sea_desktop.rules.second.opposition.schemes import every_plot
from sea_desktop.rules.shared.campaign import CampaignSheet
from sea_desktop.rules.shared.steps import OpenStory, Step, next_step
from sea_desktop.ui.canvas.layout import Card, Gap, Grid, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.text import Words, quiet
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.editors.second.scheme_clocks import SchemeClocks
from sea_desktop.ui.generated.board_page import Ui_BoardPage
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.ui.widgets.rows import Cell, Column, Row
from sea_desktop.words import tr, tr_n

_MOST_SCHEMES = 60


class BoardPage(Page[CampaignSheet]):
    def build(self) -> None:
        self.form = self.load(Ui_BoardPage())
        self.clocks = SchemeClocks(self.form.schemes, self.subject.workspace)
        self.form.listing.describe(
            tr("Open Stories"), tr("No Story is open. Write one with New, or on a Hero's Stories page.")
        )
        self.form.listing.set_up(
            Column(tr("Story"), share=2), Column(tr("Next Step"), share=3), Column(tr("Done"), 60), tools=False
        )
        self.form.hint.setText(tr("Tick a Step when it is done. Click a Story's name to open it."))

    def _complete(self, story: OpenStory, step: Step, done: bool) -> None:
        workspace = self.subject.workspace
        if teller := workspace.campaign.get(story.document):
            path = member(story.path, step.id)
            workspace.put(
                tr("Complete a Step of {name}", name=story.title),
                with_value(teller, path, step.ticked(done, datetime.date.today())),
            )

    def show_sheet(self, sheet: CampaignSheet) -> None:
        rows = []
        for story in sheet.board:
            name = Cell(
                story.title,
                story.whose,
                strong=True,
                press=partial(self.subject.workspace.revealed.emit, story.document),
            )
            coming = Cell(placeholder=tr("Every Step is done."))
            if step := next_step(story.steps):
                coming = Cell(
                    step.text,
                    placeholder=tr("It is not written yet."),
                    tick=False,
                    change=partial(self._complete, story, step),
                )
            rows.append(Row((story.document, story.path), (name, coming, Cell(story.progress, ink="quiet"))))
        self.form.listing.show_rows(rows)
        self.form.schemes.show_tree(self._schemes())

    def _schemes(self) -> Node:
        plots, clocks = every_plot(self.subject.workspace.campaign.context()), self.clocks
        cards = [Card(Stack(clocks.whose(one), clocks.drawn(one, endings=True))) for one in plots[:_MOST_SCHEMES]]
        more = len(plots) - _MOST_SCHEMES
        rest = tr_n("{n} more is on its Villain’s own page.", "{n} more are on their Villains’ own pages.", more)
        title = Words(tr("Schemes"), ink="accent", face="heading")
        grid = Grid(*cards, columns=3, gap=10, least=scaled(340))
        return Stack(title, grid, quiet(rest) if more > 0 else None) if plots else Gap()
