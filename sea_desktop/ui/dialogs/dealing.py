"""A purchase or loss of Influence, priced from the campaign's own documents."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from sea_desktop.rules.base.document import Document
from sea_desktop.rules.review.context import Context
from sea_desktop.rules.second.opposition import dealings
from sea_desktop.rules.second.opposition.influence import DEALINGS, PRICES, candidates, price
from sea_desktop.rules.second.opposition.villain import Dealing, InfluenceEntry
from sea_desktop.rules.second.opposition.villain_sheet import VillainSheet
from sea_desktop.ui.dialogs.prompts import Dialog
from sea_desktop.ui.generated.dealing_dialog import Ui_DealingDialog
from sea_desktop.ui.links.offers import PERSON, SQUAD, VILLAIN, Makeable
from sea_desktop.ui.widgets.inputs import fill
from sea_desktop.ui.widgets.rows import Cell, Column, Row
from sea_desktop.words import Phrase, tr

_AMOUNT_TITLES: dict[Dealing, Phrase] = {"other": Phrase("Gain or loss"), "undermined": Phrase("Influence lost")}
_NEWCOMERS: dict[Dealing, Makeable] = {"villain": VILLAIN, "squads": SQUAD, "retainer": PERSON}


class DealingDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        sheet: VillainSheet,
        context: Context,
        type: Dealing,
        then: Callable[[InfluenceEntry, Sequence[Document]], object],
    ) -> None:
        """`then` also gets whoever was made on the spot."""
        super().__init__(parent)
        self.form = form = Ui_DealingDialog()
        form.setupUi(self)
        self._sheet, self._context = sheet, context
        self._candidates: dict[str, Document] = {}
        self._chosen: list[str] = []
        self._made: list[Document] = []
        form.table.set_up(Column(), Column(width=120))
        fill(form.type, ((key, title) for key, title in DEALINGS.items() if key != "scheme"), type)
        self.wire(form.buttons, tr("Enter it in the ledger"))
        form.type.activated.connect(self._show_type)
        form.amount.valueChanged.connect(self._show_balance)
        form.new_name.textEdited.connect(self._show_choices)
        form.new_strength.valueChanged.connect(self._show_choices)
        self._show_type()
        self.accepted.connect(lambda: then(self._entry(), self._made))

    @property
    def _type(self) -> Dealing:
        chosen: Dealing = self.form.type.currentData()
        return chosen

    def _entry(self) -> InfluenceEntry:
        form = self.form
        subjects = [*self._chosen, *(one.id for one in self._made)]
        return dealings.ledger_entry(self._type, form.amount.value(), subjects, form.reason.text().strip())

    def _price(self, *subjects: Document) -> int:
        return price(self._type, subjects, self._context)

    def _newcomers(self) -> list[Document]:
        name, what = " ".join(self.form.new_name.text().split()), _NEWCOMERS.get(self._type)
        strength = {"strength": self.form.new_strength.value()}
        return [what.made(name, self._sheet.document).with_fields(strength)] if name and what else []

    def _show_type(self) -> None:
        form, type = self.form, self._type
        self._candidates = {one.id: one for one in candidates(type, self._sheet.document, self._context)}
        self._chosen = dealings.usual_subjects(type, list(self._candidates))
        form.rule.setText(tr("Price: {price}.", price=PRICES[type]) if type in PRICES else tr("You set the amount."))
        form.amount_label.setText(str(_AMOUNT_TITLES.get(type, tr("Influence paid"))))
        form.amount.setMinimum(-form.amount.maximum() if dealings.may_gain(type) else 0)
        form.amount.setValue(dealings.usual_amount(type))
        form.table.setVisible(bool(self._candidates))
        unneeded = type in ("location", "other") or type in _NEWCOMERS
        form.empty.setText("" if unneeded else tr("The campaign has no Hero yet."))
        form.newcomer.setVisible(type in _NEWCOMERS)
        hint = tr("Or type the name of someone new") if self._candidates else tr("Type the name of someone new")
        form.new_name.setPlaceholderText(hint)
        if type in _NEWCOMERS and not self._candidates:
            form.new_name.setFocus()
        form.empty.setVisible(not self._candidates)
        self._show_choices()

    def _tick(self, id: str, ticked: bool) -> None:
        others = [] if dealings.concerns_one(self._type) else [other for other in self._chosen if other != id]
        self._chosen = [*others, id] if ticked else others
        self._show_choices()

    def _row(self, one: Document) -> Row:
        radio = dealings.concerns_one(self._type)
        name = Cell(one.title, tick=one.id in self._chosen, radio=radio, change=partial(self._tick, one.id))
        alone = tr("{price} alone", price=self._price(one)) if self._type in PRICES else ""
        return Row(one.id, (name, Cell(alone, ink="quiet")))

    def _show_choices(self) -> None:
        form = self.form
        form.table.show_rows([self._row(one) for one in self._candidates.values()])
        self._made = self._newcomers()
        if self._type in PRICES:
            form.amount.setValue(self._price(*(self._candidates[id] for id in self._chosen), *self._made))
        form.buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(dealings.is_complete(self._entry()))
        self._show_balance()

    def _show_balance(self) -> None:
        free = self._sheet.free_influence
        left = free + self._entry().amount
        self.form.balance.setText(tr("{free} is free now, and this leaves {left}.", free=free, left=left))
