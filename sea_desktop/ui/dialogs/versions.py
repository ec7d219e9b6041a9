"""Comparing a document with its earlier versions."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from sea_desktop.rules.common.context import Context
from sea_desktop.rules.common.document import Document
from sea_desktop.rules.kinds import kind_of
from sea_desktop.rules.merging.telling import Teller
from sea_desktop.rules.merging.three_way import differences
from sea_desktop.storage.errors import Unreadable
from sea_desktop.ui.dialogs.prompts import Dialog
from sea_desktop.ui.generated.versions_dialog import Ui_VersionsDialog
from sea_desktop.ui.widgets.listing import add_button
from sea_desktop.ui.widgets.merge_table import title_cell
from sea_desktop.ui.widgets.rows import Cell, Column, Row

Version = tuple[str, Callable[[], Document]]  # its title, and a way to read it


def _difference_rows(ours: Document, theirs: Document, context: Context) -> list[Row]:
    if type(ours) is not type(theirs):
        return [Row("kind", (Cell("Kind", strong=True), Cell(kind_of(ours).title), Cell(kind_of(theirs).title)))]
    teller = Teller(ours, theirs, context)
    return [
        Row(at, (title_cell(told), *(Cell(told.values[side], placeholder="Nothing") for side in ("ours", "theirs"))))
        for at, told in enumerate(map(teller.tell, differences(ours, theirs)))
    ]


class VersionsDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        current: Document,
        context: Context,
        hint: str,
        versions: Sequence[Version],
        restore: Callable[[Document], object],
    ) -> None:
        super().__init__(parent)
        self.form = form = Ui_VersionsDialog()
        form.setupUi(self)
        self.setWindowTitle(f"Versions of {current.title}")
        self._current, self._context, self._versions = current, context, versions
        self._shown: Document | None = None
        form.hint.setText(hint)
        form.table.set_up(Column(), selects=True)
        form.table.show_rows([Row(at, (Cell(title),)) for at, (title, _) in enumerate(versions)])
        form.table.setVisible(bool(versions))
        form.differences.set_up(
            Column("What differs", share=2), Column("As it is now", share=3), Column("As it was then", share=3)
        )
        self._restore = add_button(form.choices, "Restore this version", partial(self._choose, restore))
        self.wire(form.buttons)
        form.table.row_chosen.connect(self._compare)
        form.table.choose(0)
        self._compare()

    def _compare(self) -> None:
        at, message, rows = self.form.table.currentIndex().row(), "There is no earlier version yet.", []
        try:
            self._shown = self._versions[at][1]().but(id=self._current.id) if at >= 0 else None
        except Unreadable as problem:
            self._shown, message = None, f"This version is damaged. {problem.reason}"
        if self._shown:
            rows, message = (
                _difference_rows(self._current, self._shown, self._context),
                "This version shows just the same.",
            )
        self.form.differences.show_rows(rows)
        self.form.empty.setText("" if rows else message)
        self._restore.setEnabled(self._shown is not None)

    def _choose(self, act: Callable[[Document], object]) -> None:
        if shown := self._shown:
            self.accept()
            act(shown)
