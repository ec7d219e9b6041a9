"""A Villain's Schemes, Influence ledger and organisation."""

import datetime
from collections.abc import Sequence
from functools import partial

from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.paths import member, path_to, with_added
from sea_desktop.rules.second.opposition.dealings import new_scheme, with_defeat
from sea_desktop.rules.second.opposition.influence import Underling
from sea_desktop.rules.second.opposition.villain import Dealing, InfluenceEntry, Scheme, Villain
from sea_desktop.rules.second.opposition.villain_sheet import VillainSheet
from sea_desktop.storage.files import new_id
from sea_desktop.ui.dialogs.dealing import DealingDialog
from sea_desktop.ui.editors.common.amounts import amount_cell, gain_or_loss_cell, show_amounts
from sea_desktop.ui.editors.common.page_pieces import date_cell
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.editors.second.scheme_details import SchemeDetails
from sea_desktop.ui.generated.schemes_page import Ui_SchemesPage
from sea_desktop.ui.widgets.rows import Cell, Column, Row
from sea_desktop.words import tr, tr_as, tr_n

_SCHEMES = path_to(Villain, "schemes")
_LEDGER = path_to(Villain, "ledger")


class SchemesPage(Page[VillainSheet]):
    def build(self) -> None:
        self.form = form = self.load(Ui_SchemesPage())
        self.details = SchemeDetails(form.details, self.subject)
        form.schemes.set_up(Column(tr("Plan")), Column(tr("Stake"), 76), Column("", 80), Column("", 70))
        form.schemes.button(
            tr("New Scheme"),
            lambda: self.add_row(form.schemes, _SCHEMES, new_scheme(self.sheet)),
        )
        form.ledger.set_up(
            Column(tr("Date"), 92),
            Column(tr("What happened")),
            Column(tr_as("in a ledger", "Change"), 80),
            Column(tr("Balance"), 66),
        )
        form.ledger.button(tr("Spend…"), partial(self._deal, "villain"))
        form.ledger.button(tr("Undermine…"), partial(self._deal, "undermined"))
        form.organisation.set_up(Column(share=3), Column(share=3), Column(width=100), tools=False)

    def _deal(self, type: Dealing) -> None:
        def enter(entry: InfluenceEntry, made: Sequence[Document]) -> None:
            villain = with_added(self.sheet.document, _LEDGER, entry.but(id=new_id(), date=datetime.date.today()))
            self.subject.workspace.put(tr("Change Influence"), villain, *made)

        DealingDialog(self, self.sheet, self.subject.workspace.campaign.context(), type, enter).open()

    def _settle(self, scheme: Scheme, *, succeeded: bool) -> None:
        self.details.clocks.end(self.sheet.document.id, scheme.id, succeeded=succeeded)

    def _scheme_row(self, scheme: Scheme) -> Row:
        subject, path = self.subject, member(_SCHEMES, scheme.id)
        plan = Cell(
            scheme.name,
            placeholder=tr("What is the plan?"),
            struck=scheme.status == "foiled",
            change=subject.typing_setter(path_to(Scheme, "name", under=path)),
        )
        rest: tuple[Cell, ...] = (
            Cell(number=scheme.influence, ink="quiet"),
            Cell(tr("Foiled") if scheme.status == "foiled" else tr("Succeeded"), ink="quiet"),
        )
        if scheme.status == "active":
            rest = (
                amount_cell(scheme.influence, subject.setter(path_to(Scheme, "influence", under=path))),
                Cell(tr("Succeeds"), ink="accent", press=partial(self._settle, scheme, succeeded=True)),
                Cell(tr("Is foiled"), ink="accent", press=partial(self._settle, scheme, succeeded=False)),
            )
        return Row(scheme.id, (plan, *rest), subject.remover(path))

    def _defeat(self, one: Underling, defeated: bool) -> None:
        changed = with_defeat(self.sheet.document, one, defeated=defeated)
        self.subject.change(path_to(Villain, "ledger", one.entry, "defeated"), changed)

    def _ledger_rows(self, sheet: VillainSheet) -> list[Row]:
        subject, villain = self.subject, sheet.document
        opening = amount_cell(villain.influence, subject.setter(path_to(Villain, "influence")))
        rows = [Row("", (Cell(), Cell(tr("Opening balance")), opening, Cell(number=villain.influence)))]
        parts, balances = sheet.influence.parts[1:], sheet.influence.running()[1:]
        for entry, part, balance in zip(villain.ledger, parts, balances, strict=True):
            path = member(_LEDGER, entry.id)
            explain = subject.typing_setter(path_to(InfluenceEntry, "reason", under=path))
            cells = (
                date_cell(self, entry, path),
                Cell(part.source, entry.reason, draft=entry.reason, placeholder=tr("Reason"), change=explain),
                gain_or_loss_cell(entry.amount, subject.setter(path_to(InfluenceEntry, "amount", under=path))),
                Cell(number=balance),
            )
            rows.append(Row(entry.id, cells, subject.remover(path)))
        return rows

    def _underling_row(self, at: int, one: Underling) -> Row:
        reveal = partial(self.subject.workspace.revealed.emit, one.id)
        name = Cell(one.title, strong=True, struck=one.defeated, depth=one.depth, press=reveal)
        beaten = Cell() if one.depth else Cell(tr("Defeated"), tick=one.defeated, change=partial(self._defeat, one))
        return Row((at, one.id), (name, Cell(one.about, ink="quiet"), beaten))

    def show_sheet(self, sheet: VillainSheet) -> None:
        form = self.form
        invested = tr("{influence} invested", influence=sheet.invested)
        show_amounts(form.schemes, [self._scheme_row(scheme) for scheme in sheet.document.schemes], invested)
        self.details.show()
        form.pool.setText(
            tr_n(
                "Invested Influence cannot be spent or rolled, so today's pool is {n} die.",
                "Invested Influence cannot be spent or rolled, so today's pool is {n} dice.",
                sheet.dice,
            )
        )
        show_amounts(form.ledger, self._ledger_rows(sheet))
        form.organisation.show_rows([self._underling_row(at, one) for at, one in enumerate(sheet.organisation)])
