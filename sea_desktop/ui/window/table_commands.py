"""The commands for use at the table: rolling, and running an encounter."""

from itertools import count
from typing import TYPE_CHECKING

from sea_desktop.rules.kinds import load
from sea_desktop.storage.files import new_id

if TYPE_CHECKING:
    from sea_desktop.ui.window.main_window import MainWindow

_ROLLERS = {
    **{(kind, 2): "risk" for kind in ("hero", "villain", "monster")},
    **{(kind, 1): "roll_and_keep" for kind in ("hero", "villain", "henchman")},
}


class TableCommands:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        window.form.roll.triggered.connect(self._roll)
        window.form.run.triggered.connect(self._run)

    def show_state(self) -> None:
        form, editor = self._window.form, self._window.editor
        document = editor.subject.document if editor else None
        form.roll.setEnabled(bool(document and not document.handout and (document.kind, document.edition) in _ROLLERS))
        form.run.setEnabled(bool(document and document.kind == "encounter"))

    def _roll(self) -> None:
        if editor := self._window.editor:
            sheet = editor.subject.sheet
            load(f"ui.dialogs.{_ROLLERS[sheet.document.kind, sheet.document.edition]}:roll_for")(
                self._window, self._window.workspace, sheet
            )

    def _run(self) -> None:
        from sea_desktop.rules.common.encounter import EncounterSheet
        from sea_desktop.rules.common.scene import begin

        if (editor := self._window.editor) and isinstance(sheet := editor.subject.sheet, EncounterSheet):
            workspace, title = self._window.workspace, sheet.document.title
            taken = {
                summary.title for summary in workspace.campaign.summaries().values() if summary.kind.name == "scene"
            }
            name = next(name for n in count(1) if (name := f"{title} ({n})" if n > 1 else title) not in taken)
            workspace.put(f"Run {title}", begin(sheet, new_id()).but(name=name), reveal=True)
