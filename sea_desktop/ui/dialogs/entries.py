"""The dialog for writing a catalog entry."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from sea_desktop.rules.base.model import to_data
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.base.typed_text import LARGE_DELETION, letters_lost
from sea_desktop.rules.content.entry import Entry
from sea_desktop.rules.content.traits import TraitEntry
from sea_desktop.rules.review.review import Review
from sea_desktop.ui import theme
from sea_desktop.ui.books.passages import opening, place_of
from sea_desktop.ui.dialogs.prompts import Dialog, ask
from sea_desktop.ui.generated.entry_dialog import Ui_EntryDialog
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.words import tr


class EntryDialog(Dialog):
    def __init__(
        self, parent: QWidget, entry: Entry, review: Review, hint: str, then: Callable[[Entry], object], *, named: bool
    ) -> None:
        super().__init__(parent)
        self.form = Ui_EntryDialog()
        self.form.setupUi(self)
        self.setWindowTitle(str(entry.TITLE))
        place = place_of(entry.key, review.document.edition)
        self.form.hint.setText(joined(hint, place and opening(place, 700), by="\n\n"))
        fields = self.form.fields
        fields.edit(entry, review.vocabulary, named=named)
        self.wire(self.form.buttons, tr("Save") if named else tr("Add"))
        fields.edited.connect(self._check)
        self._check()
        if not named:
            fields.inputs["name"].setFocus()
        elif isinstance(entry, TraitEntry):  # what is wanted of a Trait is usually another name
            fields.inputs["label"].setFocus()
        else:
            fields.inputs["reminder"].setFocus()
        self._first = fields.entry
        self.accepted.connect(lambda: then(fields.entry.but(name=fields.entry.name.strip())))

    def begin_briefly(self) -> None:
        """For an entry that is copied from a book: its name, text and page, with the rest under More."""
        whole = self.size()
        self.form.fields.fold_away()
        self.form.fields.unfolded.connect(lambda: self.resize(whole))
        self.resize(whole.width(), min(whole.height(), scaled(270)))
        if self.form.fields.entry.name.strip():  # it was typed in the search box
            self.form.fields.inputs["reminder"].setFocus()

    def warn_of_clashes(self, clash: Callable[[Entry], str]) -> None:
        """Say while the name is typed that it is taken. Enter alone then replaces nothing."""
        hint, add = self.form.hint.text(), self.form.buttons.button(QDialogButtonBox.StandardButton.Ok)

        def show() -> None:
            warning = clash(self.form.fields.entry)
            self.form.hint.setText(warning or hint)
            self.form.hint.setStyleSheet(f"color: {theme.colours.error}" if warning else "")  # not translated
            add.setText(tr("Replace it") if warning else tr("Add"))
            add.setAutoDefault(not warning)
            add.setDefault(not warning)

        self.form.fields.edited.connect(show)

    def reject(self) -> None:
        """What is typed here is in no history yet, and Esc is easily pressed."""
        if letters_lost(to_data(self.form.fields.entry), to_data(self._first)) >= LARGE_DELETION:
            prompt = tr("What you have written here is not saved.")
            ask(self, tr("Throw it away?"), prompt, [], partial(self.done, 0), tr("Throw it away"), careful=True)
        else:
            super().reject()

    def _check(self) -> None:
        self.form.buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(
            bool(self.form.fields.entry.name.strip())
        )
