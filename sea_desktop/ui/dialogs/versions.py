"""Comparing a document with its earlier versions."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from sea_desktop.exchange.weighing import weigh_earlier
from sea_desktop.rules.common.context import Context
from sea_desktop.rules.common.document import Document
from sea_desktop.rules.kinds import kind_of
from sea_desktop.storage.errors import Unreadable
from sea_desktop.ui.dialogs.prompts import Dialog
from sea_desktop.ui.generated.versions_dialog import Ui_VersionsDialog
from sea_desktop.ui.widgets.listing import add_button
from sea_desktop.ui.widgets.merge_table import HOW_TO_CHOOSE
from sea_desktop.ui.widgets.rows import Cell, Column, Row

Version = tuple[str, Callable[[], Document]]  # its title, and a way to read it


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
        self._restored: Callable[[], Document] | None = None
        form.hint.setText(hint)
        form.table.set_up(Column(), selects=True)
        form.table.show_rows([Row(at, (Cell(title),)) for at, (title, _) in enumerate(versions)])
        form.table.setVisible(bool(versions))
        self._restore = add_button(form.choices, "Restore what is marked", partial(self._choose, restore))
        self.wire(form.buttons)
        form.table.row_chosen.connect(self._compare)
        form.table.choose(0)
        self._compare()

    def _compare(self) -> None:
        form, now, weighing = self.form, self._current, None
        at, message = form.table.currentIndex().row(), "There is no earlier version yet."
        try:
            then = self._versions[at][1]().but(id=now.id) if at >= 0 else None
        except Unreadable as problem:
            then, message = None, f"This version is damaged. {problem.reason}"
        self._restored = None
        if then and (type(then), then.redacted) != (type(now), now.redacted):
            sort = "a copy for players" if then.redacted else f"a whole {kind_of(then).title}"
            self._restored, message = lambda: then, f"This version is {sort}, and can only be restored whole."
        elif then and (weighing := weigh_earlier(now, then, self._context)).differences:
            self._restored, message = weighing.result, ""
            form.differences.compare(weighing, ["As it is now", "As it was then"], summary=HOW_TO_CHOOSE)
        elif then:
            message = "This version is just the same."
        form.differences.setVisible(not message)
        form.empty.setVisible(bool(message))
        form.empty.setText(message)
        self._restore.setEnabled(self._restored is not None)

    def _choose(self, restore: Callable[[Document], object]) -> None:
        if self._restored:
            document = self._restored()
            self.accept()
            restore(document)
