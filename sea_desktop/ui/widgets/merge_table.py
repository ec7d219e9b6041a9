"""Choosing, row by row, between two versions of a document."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from sea_desktop.exchange.weighing import Weighing
from sea_desktop.rules.common.text import joined
from sea_desktop.rules.merging.difference import UNKNOWN, Difference, Side
from sea_desktop.rules.merging.telling import Told
from sea_desktop.ui.generated.merge_table import Ui_MergeTable
from sea_desktop.ui.widgets.rows import Cell, Column, Row


def title_cell(told: Told, remark: str = "", *, asks: bool = False) -> Cell:
    return Cell(
        joined(told.within, told.title),
        remark,
        strong=True,
        icon="todo" if asks else "",
        ink="todo" if asks else "text",
    )


def _who_changed(difference: Difference) -> str:
    if difference.clash:
        if difference.ours == difference.theirs:
            return "Both moved it alike. Was it once, or twice?"
        return "Choose which is right."
    if difference.base is UNKNOWN:
        return ""
    return {"ours": "Changed here", "theirs": "Changed there", "both": "Both added to it"}[difference.usual]


class MergeTable(QWidget):
    """What differs, with a mark on what will be kept. A click on the other side keeps that instead."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.form = Ui_MergeTable()
        self.form.setupUi(self)
        self.table = self.form.table
        self._weighing: Weighing | None = None
        self._told: list[tuple[Difference, Told]] = []
        self._fixed: Side | None = None

    def compare(self, weighing: Weighing, headers: Sequence[str], fixed: Side | None = None) -> None:
        """With a `fixed` side, that one is kept throughout and there is nothing to choose."""
        self._weighing, self._fixed = weighing, fixed
        # The questions first, then the news, then what only stays as it is.
        ordered = sorted(weighing.differences, key=lambda one: (not one.clash, one.usual == "ours"))
        self._told = [(one, weighing.teller.tell(one)) for one in ordered]
        columns = [Column("What differs", share=3), *(Column(header, share=4) for header in headers)]
        if fixed is None and any("both" in one.sides for one in ordered):
            columns.append(Column("Both together", share=4))
        self.table.set_up(*columns)
        self._show()

    def _choose(self, difference: Difference, side: Side, _ticked: bool) -> None:
        if self._weighing:
            self._weighing.chosen[difference.place] = side
            self._show()

    def _show(self) -> None:
        if (weighing := self._weighing) is None:
            return
        rows = []
        for difference, told in self._told:
            kept, free = self._fixed or weighing.side(difference), self._fixed is None
            cells = [title_cell(told, _who_changed(difference) if free else "", asks=free and difference.clash)]
            for side in difference.sides if free else difference.sides[:2]:
                cells.append(
                    Cell(
                        told.values[side],
                        placeholder="Nothing",
                        ink="text" if side == kept else "quiet",
                        tick=side == kept,
                        radio=True,
                        change=partial(self._choose, difference, side) if free else None,
                    )
                )
            rows.append(Row(difference.place, tuple(cells)))
        self.table.show_rows(rows)
        self.table.setVisible(bool(rows))
        self.form.summary.setText(self._summary(weighing))

    def _summary(self, weighing: Weighing) -> str:
        if not weighing.differences:
            return "The two are the same."
        if self._fixed:
            return "Yours will be replaced by what is marked." if self._fixed == "theirs" else "Yours stays as it is."
        clashes = len(weighing.clashes)
        return joined(
            weighing.base is None and "There is no record of a version that both began from, so nothing is dropped.",
            clashes > 1 and f"Look at the first {clashes} rows, where you must choose.",
            clashes == 1 and "Look at the first row, where you must choose.",
            "What is marked will be kept. Click the other side to keep that instead.",
            by=" ",
        )
