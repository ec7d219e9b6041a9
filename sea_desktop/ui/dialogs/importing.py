"""What an import brings, what differs from what is here, and what to do about it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from sea_desktop.exchange.plan import Arrival, Choice
from sea_desktop.exchange.results import Imported
from sea_desktop.exchange.weighing import weigh
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.kinds import derive, kind_title
from sea_desktop.rules.merging.difference import Side
from sea_desktop.rules.review.context import Context
from sea_desktop.storage.records import Summary
from sea_desktop.ui.dialogs.prompts import Dialog
from sea_desktop.ui.generated.import_dialog import Ui_ImportDialog
from sea_desktop.ui.widgets.inputs import show_all
from sea_desktop.ui.widgets.rows import Cell, Column, Row
from sea_desktop.words import Phrase, tr, tr_n

_CHOICES: dict[Choice, Phrase] = {
    "add": Phrase("Add it"),
    "merge": Phrase("Merge them"),
    "replace": Phrase("Replace mine"),
    "both": Phrase("Keep both"),
    "rules": Phrase("Take its house rules"),
    "skip": Phrase("Leave it out"),
}
_FIXED: dict[Choice, tuple[Side, Phrase]] = {
    "replace": ("theirs", Phrase("Yours is replaced by the one in the file.")),
    "both": ("ours", Phrase("Yours stays as it is, and the one in the file is added beside it.")),
    "skip": ("ours", Phrase("Yours stays as it is.")),
}
_FEW = 3


def _title(arrival: Arrival, choice: Choice) -> str:
    return tr("Keep mine") if choice == "merge" and not arrival.brings_news else str(_CHOICES[choice])


def _state(arrival: Arrival) -> Cell:
    weighing = arrival.weighing
    if arrival.ours is None:
        return Cell(tr("New to this campaign"))
    if weighing is None:
        return Cell(tr("Another kind has its id"))
    if arrival.choice in ("rules", "skip") and arrival.ours.kind == "campaign":
        return Cell(tr("You have your own settings"), ink="quiet")
    if not weighing.differences:
        return Cell(tr("The same as yours"), ink="quiet")
    if weighing.clashes and arrival.choice == "merge":
        return Cell(tr_n("{n} thing to choose", "{n} things to choose", len(weighing.clashes)), ink="todo", icon="todo")
    news = sum(one.usual != "ours" or one.clash for one in weighing.differences)
    if news:
        return Cell(tr_n("{n} change", "{n} changes", news))
    return Cell(tr("Nothing new: yours is later"), ink="quiet")


class ImportDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        imported: Imported,
        arrivals: list[Arrival],
        context: Context,
        then: Callable[[list[Arrival]], object],
        separately: Callable[[], object],
    ) -> None:
        super().__init__(parent)
        self.form = form = Ui_ImportDialog()
        form.setupUi(self)
        self._arrivals, self._context = sorted(arrivals, key=_urgency), context
        columns = Column(tr("In the file")), Column(tr("Compared with yours"), 210), Column(tr("What to do"), 190)
        form.table.set_up(*columns, selects=True, fits=len(arrivals) <= _FEW)
        form.report.setPlainText("\n".join(imported.report))
        show_all(imported.report, form.remarks, form.report)
        form.separate.setVisible(any(document.kind == "campaign" for document in imported.documents))
        form.separate.clicked.connect(self.reject)
        form.separate.clicked.connect(lambda: separately())
        self.wire(form.buttons, tr("Import"))
        form.table.row_chosen.connect(self._compare)
        self._show()
        form.table.choose(0)
        form.differences.chosen.connect(self._show)
        if not any(one.choice == "merge" and one.weighing and one.weighing.clashes for one in arrivals):
            form.buttons.button(QDialogButtonBox.StandardButton.Ok).setFocus()
        self.accepted.connect(lambda: then(arrivals))

    def _choose(self, arrival: Arrival, choice: Choice) -> None:
        arrival.choice = choice
        self._show()
        self._compare()

    def _show(self) -> None:
        rows = []
        for at, one in enumerate(self._arrivals):
            theirs = one.theirs
            about = joined(kind_title(theirs), tr("without the Game Master’s secrets") if theirs.redacted else "")
            choice = Cell(
                _title(one, one.choice),
                ink="accent",
                draft=one.choice,
                options=tuple((choice, _title(one, choice)) for choice in one.choices),
                closed=True,
                change=partial(self._choose, one),
            )
            rows.append(
                Row(at, (Cell(theirs.title, about, strong=True, icon=Summary.of(theirs).icon), _state(one), choice))
            )
        self.form.table.show_rows(rows)

    def _compare(self) -> None:
        form, one = self.form, self._arrivals[self.form.table.currentIndex().row()]
        original, weighing = one.travelled.original, one.weighing
        form.heading.setText(one.theirs.title[:80])
        if weighing and one.choice in _FIXED:
            side, outcome = _FIXED[one.choice]
            form.differences.compare(weighing, [tr("Yours"), tr("In the file")], side, str(outcome))
        elif weighing and one.choice == "merge":
            form.differences.compare(weighing, [tr("Yours"), tr("In the file")])
        elif original and (weighing := weigh(original, original, one.theirs, self._context)).differences:
            summary = tr("It comes in with these changes.")
            form.differences.compare(weighing, [tr("As it was sent"), tr("As it is now")], "theirs", summary)
        else:
            weighing = None
            form.preview.setPlainText(derive(one.theirs, self._context).stat_block().plain_text())
        form.differences.setVisible(weighing is not None)
        form.preview.setVisible(weighing is None)


def _urgency(arrival: Arrival) -> tuple[bool, bool, bool]:
    """Those with a question first, then those with news, and last the ones that change nothing."""
    weighing = arrival.weighing if arrival.choice == "merge" else None
    return not (weighing and weighing.clashes), not (weighing and weighing.changes), arrival.ours is not None
