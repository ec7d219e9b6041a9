"""What an import brings, what differs from what is here, and what to do about it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from sea_desktop.exchange.plan import Arrival, Choice, plan
from sea_desktop.exchange.results import Imported
from sea_desktop.rules.common.merging import merged
from sea_desktop.rules.common.text import joined
from sea_desktop.rules.kinds import kind_of
from sea_desktop.storage.campaign import Campaign
from sea_desktop.ui.dialogs.prompts import Dialog
from sea_desktop.ui.dialogs.versions import difference_rows
from sea_desktop.ui.generated.import_dialog import Ui_ImportDialog
from sea_desktop.ui.widgets.inputs import show_all
from sea_desktop.ui.widgets.rows import Cell, Column, Row

_CHOICES: dict[Choice, str] = {
    "add": "Add it",
    "merge": "Merge, keeping my notes and awards",
    "replace": "Replace mine",
    "both": "Keep both",
    "rules": "Take its house rules",
    "skip": "Leave it out",
}


class ImportDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        imported: Imported,
        campaign: Campaign,
        then: Callable[[list[Arrival]], object],
        separately: Callable[[], object],
    ) -> None:
        super().__init__(parent)
        self.form = form = Ui_ImportDialog()
        form.setupUi(self)
        self._arrivals, self._context = plan(imported, campaign), campaign.context()
        form.table.set_up(Column("In the file"), Column("Here", 130), Column("What to do", 270), selects=True)
        form.differences.set_up(
            Column("What differs", share=2), Column("Here", share=3), Column("In the file", share=3)
        )
        form.report.setPlainText("\n".join(imported.report))
        form.report.setVisible(bool(imported.report))
        form.separate.setVisible(any(document.kind == "campaign" for document in imported.documents))
        form.separate.clicked.connect(self.reject)
        form.separate.clicked.connect(lambda: separately())
        self.wire(form.buttons, "Import")
        form.table.row_chosen.connect(self._compare)
        self._show()
        form.table.choose(next((at for at, one in enumerate(self._arrivals) if one.ours not in (None, one.theirs)), 0))
        self.accepted.connect(lambda: then(self._arrivals))

    def _choose(self, arrival: Arrival, title: str) -> None:
        arrival.choice = next(choice for choice in arrival.choices if _CHOICES[choice] == title)
        self._show()

    def _show(self) -> None:
        rows = []
        for at, one in enumerate(self._arrivals):
            theirs = one.theirs
            name = Cell(
                theirs.title,
                joined(kind_of(theirs).title, theirs.redacted and "a copy for players"),
                strong=True,
                icon=theirs.kind,
            )
            state = "Not yet" if one.ours is None else "The same" if one.ours == theirs else "It differs"
            options = tuple(_CHOICES[choice] for choice in one.choices)
            rows.append(
                Row(
                    at,
                    (
                        name,
                        Cell(state),
                        Cell(
                            _CHOICES[one.choice],
                            ink="accent",
                            options=options,
                            closed=True,
                            change=partial(self._choose, one),
                        ),
                    ),
                )
            )
        self.form.table.show_rows(rows)

    def _compare(self) -> None:
        one = self._arrivals[self.form.table.currentIndex().row()]
        # What a players' copy leaves out is never lost, and must not look as if it would be.
        theirs = (
            merged(one.ours, one.theirs) if one.ours and one.theirs.redacted and "merge" in one.choices else one.theirs
        )
        rows = difference_rows(one.ours, theirs, self._context) if one.ours else []
        self.form.heading.setText(one.theirs.title[:80])
        self.form.differences.show_rows(rows)
        show_all(rows, self.form.heading, self.form.differences)
