"""Bringing entries into a pack from a spreadsheet, with a preview."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from sea_desktop.exchange.spreadsheet import columns, read_entries
from sea_desktop.rules.common.catalog import Pack
from sea_desktop.rules.common.entry import Entry, sorts
from sea_desktop.rules.common.text import count
from sea_desktop.storage.errors import FileProblem
from sea_desktop.storage.files import read_bytes
from sea_desktop.ui.dialogs import prompts
from sea_desktop.ui.editors.common.homebrew import ENTRY_COLUMNS, MOST_ROWS, entry_cells
from sea_desktop.ui.generated.spreadsheet_dialog import Ui_SpreadsheetDialog
from sea_desktop.ui.widgets.inputs import fill
from sea_desktop.ui.widgets.rows import Row


class SpreadsheetDialog(prompts.Dialog):
    def __init__(self, parent: QWidget, pack: Pack, then: Callable[..., object]) -> None:
        super().__init__(parent)
        self.form = form = Ui_SpreadsheetDialog()
        form.setupUi(self)
        self._pack = pack
        self._file: Path | None = None
        self._entries: tuple[Entry, ...] = ()
        fill(form.sort, ((sort, model.TITLE) for sort, model in sorts(pack.edition).items()))
        form.table.set_up(*ENTRY_COLUMNS)
        self.wire(form.buttons)
        form.sort.activated.connect(lambda: self._preview(self._file))
        form.pasted.textChanged.connect(lambda: self._preview(None))
        form.open.clicked.connect(
            lambda: self._preview(
                prompts.file_to_open(self, "Open a spreadsheet", "CSV files (*.csv *.tsv *.txt)") or self._file
            )
        )
        self._preview(None)
        form.pasted.setFocus()
        self.accepted.connect(lambda: then(*self._entries))

    def _preview(self, file: Path | None) -> None:
        form, model = self.form, sorts(self._pack.edition)[self.form.sort.currentData()]
        form.columns.setText(f"Only Name is needed. These headers are understood: {', '.join(columns(model))}.")
        self._file, self._entries, report = file, (), tuple[str, ...]()
        try:
            if source := read_bytes(file) if file else form.pasted.toPlainText():
                table = read_entries(source, model, self._pack.edition, file.name if file else "What you pasted")
                self._entries, report = table.entries, table.report
        except FileProblem as problem:
            report = (str(problem),)
        present = {entry.key for entry in self._pack.entries}
        form.table.show_rows(
            [
                Row(at, entry_cells(e, "replaces one" if e.key in present else ""))
                for at, e in enumerate(self._entries[:MOST_ROWS])
            ]
        )
        form.report.setPlainText("\n".join(report))
        form.report.setVisible(bool(report))
        add = form.buttons.button(QDialogButtonBox.StandardButton.Ok)
        add.setText(f"Add {count(len(self._entries), 'entry', 'entries')}")
        add.setEnabled(bool(self._entries))
