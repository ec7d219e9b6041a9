"""What the players are about to be sent, while it can still be changed."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.text import joined, natural
from sea_desktop.rules.links.for_players import could_be_sent, gives_away, is_sent
from sea_desktop.rules.shared.story import Story
from sea_desktop.storage.records import Summary
from sea_desktop.ui.dialogs.prompts import Dialog
from sea_desktop.ui.generated.sending_dialog import Ui_SendingDialog
from sea_desktop.ui.widgets.rows import Cell, Column, Row
from sea_desktop.ui.workspace import Workspace
from sea_desktop.words import listed, tr


def _can_be_held_back(document: Document) -> bool:
    if document.kind == "session":
        return bool(vars(document)["recap"].strip()) and not document.redacted
    return not (isinstance(document, Story) and document.begun)


class SendingDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent)
        self.form = form = Ui_SendingDialog()
        form.setupUi(self)
        self.wire(form.buttons, tr("Choose a folder…"))
        self._workspace = workspace
        found = (one for one in could_be_sent(workspace.campaign.context()) if is_sent(one) or _can_be_held_back(one))
        # The order is fixed now, so that a row stays where it was ticked.
        self._ids = [one.id for one in sorted(found, key=lambda one: (not is_sent(one), natural(one.title)))]
        form.table.set_up(Column(tr("Sent"), 50), Column(tr("Name")), Column(tr("Take care")))
        form.table.setVisible(bool(self._ids))
        form.empty.setVisible(not self._ids)
        self._show()

    def _send(self, document: Document, sent: bool) -> None:
        changed = document.with_fields({"approved" if document.kind == "session" else "met": sent})
        self._workspace.put(tr("Change what the players have met"), changed)
        self._show()

    def _row(self, document: Document) -> Row:
        summary, sent = Summary.of(document), is_sent(document)
        change = partial(self._send, document) if _can_be_held_back(document) else None
        about = tr("Its recap") if document.kind == "session" else summary.kind_title
        alias = tr("sent as “{name}”", name=document.alias) if document.alias else ""
        names = gives_away(document, self._workspace.campaign.context()) if sent else []
        warning = tr("Its text names {names}, which they do not know yet.", names=listed(names)) if names else ""
        name = Cell(summary.title, joined(about, alias), strong=sent, icon=summary.icon)
        return Row(document.id, (Cell(tick=sent, change=change), name, Cell(warning, tip=warning, ink="accent")))

    def _show(self) -> None:
        self.form.table.show_rows([self._row(one) for one in map(self._workspace.campaign.get, self._ids) if one])
