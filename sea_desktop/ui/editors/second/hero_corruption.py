"""A Hero's Evil Acts, and the way back."""

import datetime
from random import Random

from sea_desktop.rules.base.model import MAX_AMOUNT
from sea_desktop.rules.base.paths import path_to
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.links.meeting import not_yet_met
from sea_desktop.rules.second.hero.corruption import (
    FACES,
    falls_at,
    may_begin_redemption,
    redemption_story,
    roll_for_corruption,
)
from sea_desktop.rules.second.hero.document import EvilAct, Hero
from sea_desktop.rules.second.hero.play import as_villain, next_evil_act, with_evil_act
from sea_desktop.rules.second.hero.sheet import CORRUPTION_RULE, HeroSheet
from sea_desktop.storage.files import new_id
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Beside, Card, Grow, Stack
from sea_desktop.ui.canvas.terms import explained
from sea_desktop.ui.canvas.text import Words, quiet
from sea_desktop.ui.dialogs import prompts
from sea_desktop.ui.editors.common.page_pieces import date_cell
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.editors.tab import TabKey
from sea_desktop.ui.generated.ledger_page import Ui_LedgerPage
from sea_desktop.ui.widgets.rows import Cell, Column, Row
from sea_desktop.words import tr

_UNROLLED = 0


class CorruptionPage(Page[HeroSheet]):
    def build(self) -> None:
        self.form = self.load(Ui_LedgerPage())
        acts = self.form.listing
        acts.describe(tr("Evil Acts"), tr("This Hero has done no Evil Act."))
        acts.set_up(
            Column(tr("Date"), 100), Column(tr("Evil Act")), Column(tr("Points"), 56), Column(tr("The d10"), 76)
        )
        acts.button(tr("Evil Act…"), self._evil_act)

    def _record_evil_act(self, reason: str, roll: int) -> None:
        if roll == _UNROLLED:
            roll = roll_for_corruption(Random())
        self.subject.edit(
            tr("Record an Evil Act"), with_evil_act(self.sheet, new_id(), datetime.date.today(), reason, roll)
        )
        outcome = tr("The Hero has fallen.") if self.sheet.fallen else tr("The Hero is still a Hero.")
        self.say(joined(tr("The d10 came up {roll}.", roll=roll), outcome, by=" "))

    def _evil_act(self) -> None:
        prompt = tr(
            "This adds {points} Corruption. If the d10 shows {total} or less, the Hero becomes a Villain.",
            points=next_evil_act(self.sheet),
            total=falls_at(self.sheet),
        )
        rolls = [(_UNROLLED, tr("Roll it for me")), *((face, tr("I rolled {roll}", roll=face)) for face in FACES)]
        fields = [prompts.Ask(tr("What was done")), prompts.Ask(tr("The d10"), _UNROLLED, rolls)]
        prompts.ask(self, tr("An Evil Act"), prompt, fields, self._record_evil_act, tr("Record it"))

    def _redeem(self) -> None:
        story = redemption_story(self.sheet, new_id(), self.subject.review())
        self.subject.add(path_to(Hero, "stories"), story, story.name)
        self.item_wanted.emit(TabKey.STORIES, story.id)
        self.say(tr("No other Story can be finished while the Redemption Story is active."))

    def _fall(self) -> None:
        title = tr("Copy into a Villain")

        def copy(strength: int, influence: int) -> None:
            villain = not_yet_met(as_villain(self.sheet, new_id(), strength, influence))
            self.subject.workspace.put(title, villain, reveal=True)

        fields = [prompts.Ask(tr("Strength"), 8, span=(1, 1000)), prompts.Ask(tr("Influence"), 2, span=(0, MAX_AMOUNT))]
        prompt = tr("The Hero is kept as they are. Choose the new Villain's numbers.")
        prompts.ask(self, title, prompt, fields, copy, tr("Copy"))

    def _act_row(self, act: EvilAct) -> Row:
        subject, path = self.subject, path_to(Hero, "evil_acts", act.id)
        describe = subject.typing_setter(path_to(EvilAct, "reason", under=path))
        set_roll = subject.setter(path_to(EvilAct, "roll", under=path))
        cells = (
            date_cell(self, act, path),
            Cell(act.reason, placeholder=tr("What was done?"), change=describe),
            Cell(number=act.points),
            Cell("" if act.roll else "–", number=act.roll, span=(_UNROLLED, FACES[-1]), change=set_roll),
        )
        return Row(act.id, cells, subject.remover(path))

    def show_sheet(self, sheet: HeroSheet) -> None:
        points = Words(str(sheet.corruption), ink="error" if sheet.corruption else "accent", face="figure")
        title = Words(joined(tr("Corruption"), tr("Fallen") if sheet.fallen else ""), ink="accent", face="label")
        buttons = [
            Button(tr("Begin a Redemption Story"), self._redeem) if may_begin_redemption(sheet) else None,
            Button(tr("Copy into a Villain…"), self._fall) if sheet.evil_acts else None,
        ]
        words = Stack(title, quiet(*explained(str(CORRUPTION_RULE))), gap=0)
        self.form.head.show_tree(Card(Beside(points, Grow(words), *buttons, gap=10), down=5))
        self.form.listing.show_rows([self._act_row(act) for act in sheet.document.evil_acts])
