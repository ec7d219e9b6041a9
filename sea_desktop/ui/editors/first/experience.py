"""A first-edition Hero's Experience ledger."""

from functools import partial

from sea_desktop.rules.base.paths import member, path_to
from sea_desktop.rules.first.character.document import LEDGER, Experience
from sea_desktop.rules.first.character.sheet import CharacterSheet
from sea_desktop.rules.first.hero.advancement import Booked
from sea_desktop.ui.editors.common.amounts import gain_or_loss_cell, show_amounts
from sea_desktop.ui.editors.common.page_pieces import date_cell
from sea_desktop.ui.editors.first.awards import experience_card
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.generated.ledger_page import Ui_LedgerPage
from sea_desktop.ui.widgets.rows import Cell, Column, Row
from sea_desktop.words import tr, tr_as


class ExperiencePage(Page[CharacterSheet]):
    def build(self) -> None:
        self.form = self.load(Ui_LedgerPage())
        ledger = self.form.listing
        empty = tr("Nothing has been earned yet. Awards come from the Game Master, and from unspent Drama Dice.")
        ledger.describe(tr("Ledger"), empty)
        ledger.set_up(
            Column(tr("Date"), 100),
            Column(tr_as("the reason for an award", "For")),
            Column(tr_as("in a ledger", "Change"), 84),
            Column(tr("Balance"), 66),
        )

    def _row(self, booked: Booked) -> Row:
        subject, entry, path = self.subject, booked.entry, member(LEDGER, booked.entry.id)
        explain = subject.typing_setter(path_to(Experience, "reason", under=path))
        cells = (
            date_cell(self, entry, path),
            Cell(booked.title, entry.reason, strong=True, struck=entry.struck, draft=entry.reason, change=explain),
            gain_or_loss_cell(entry.amount, subject.setter(path_to(Experience, "amount", under=path))),
            Cell(number=booked.balance),
        )
        strike = (
            tr("Bring it back") if entry.struck else tr("Strike it out"),
            partial(subject.set, path_to(Experience, "struck", under=path), not entry.struck),
        )
        return Row(entry.id, cells, actions=[strike, *subject.movers(path)])

    def show_sheet(self, sheet: CharacterSheet) -> None:
        self.form.head.show_tree(experience_card(self, sheet))
        show_amounts(self.form.listing, [self._row(booked) for booked in sheet.booked])
