"""Comparing a document with other versions of itself."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from sea_desktop.rules.common.context import Context
from sea_desktop.rules.common.differences import differences
from sea_desktop.rules.common.document import Document
from sea_desktop.rules.kinds import derive
from sea_desktop.storage.errors import Unreadable
from sea_desktop.ui.dialogs.prompts import Dialog
from sea_desktop.ui.generated.versions_dialog import Ui_VersionsDialog
from sea_desktop.ui.widgets.listing import add_button
from sea_desktop.ui.widgets.rows import Cell, Column, Row

Version = tuple[str, Callable[[], Document]]  # its title, and a way to read it


def difference_rows(ours: Document, theirs: Document, context: Context) -> list[Row]:
    found = differences(derive(ours, context), derive(theirs, context))
    return [
        Row(
            at,
            (Cell(d.title, strong=True), Cell(d.before, placeholder="Nothing"), Cell(d.after, placeholder="Nothing")),
        )
        for at, d in enumerate(found)
    ]


class VersionsDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        current: Document,
        context: Context,
        hint: str,
        versions: Sequence[Version],
        choices: Sequence[tuple[str, Callable[[Document], object]]],
    ) -> None:
        """Each choice is called with the version in view."""
        super().__init__(parent)
        self.form = form = Ui_VersionsDialog()
        form.setupUi(self)
        self.setWindowTitle(f"Versions of {current.title}")
        self._current, self._context, self._versions = current, context, versions
        self._shown: Document | None = None
        form.hint.setText(hint)
        form.table.set_up(Column(), selects=True)
        form.table.show_rows([Row(at, (Cell(title),)) for at, (title, _) in enumerate(versions)])
        form.table.setVisible(any(title for title, _ in versions))
        form.differences.set_up(
            Column("What differs", share=2), Column("As it is now", share=3), Column("In the other version", share=3)
        )
        self._buttons = [add_button(form.choices, title, partial(self._choose, act)) for title, act in choices]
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
                difference_rows(self._current, self._shown, self._context),
                "This version shows just the same.",
            )
        self.form.differences.show_rows(rows)
        self.form.empty.setText("" if rows else message)
        for button in self._buttons:
            button.setEnabled(self._shown is not None)

    def _choose(self, act: Callable[[Document], object]) -> None:
        if shown := self._shown:
            self.accept()
            act(shown)
