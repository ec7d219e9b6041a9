"""The campaign's trash."""

import contextlib
from functools import partial

from PySide6.QtWidgets import QWidget

from sea_desktop.rules.base.document import Document
from sea_desktop.storage.errors import Unreadable
from sea_desktop.storage.files import new_id
from sea_desktop.storage.records import Summary
from sea_desktop.ui.dialogs.prompts import Dialog
from sea_desktop.ui.generated.trash_dialog import Ui_TrashDialog
from sea_desktop.ui.widgets.rows import Cell, Column, Row
from sea_desktop.ui.wording import date_and_time
from sea_desktop.ui.workspace import Workspace
from sea_desktop.words import tr


class TrashDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent)
        self.form = Ui_TrashDialog()
        self.form.setupUi(self)
        self.wire(self.form.buttons)
        self._workspace = workspace
        workspace.save()
        rows = []
        for version in workspace.campaign.store.keeper.trash.versions():
            with contextlib.suppress(Unreadable):
                document = version.document()
                summary = Summary.of(document)
                restore = partial(self._restore, document)
                name = Cell(document.title, summary.kind_title, strong=True, icon=summary.icon)
                when = Cell(date_and_time(version.saved))
                rows.append(
                    Row(version.path, (name, when, Cell(tr("Restore"), ink="accent", press=restore)), open=restore)
                )
        self.form.table.set_up(Column(tr("Name")), Column(tr("Trashed"), 140), Column("", 80))
        self.form.table.show_rows(rows)
        self.form.empty.setVisible(not rows)

    def _restore(self, document: Document) -> None:
        if self._workspace.campaign.get(document.id):
            document = document.but(id=new_id())
        self._workspace.put(tr("Restore {name}", name=document.title), document, reveal=True)
        self.accept()
