"""Naming a new campaign and choosing where it lives."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from sea_desktop.rules.editions import EDITIONS
from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.errors import FileProblem
from sea_desktop.storage.sample import campaigns_folder, free_folder
from sea_desktop.ui.dialogs import choosing_files, prompts
from sea_desktop.ui.generated.new_campaign import Ui_NewCampaign
from sea_desktop.ui.widgets.inputs import fill
from sea_desktop.words import tr


class NewCampaignDialog(prompts.Dialog):
    def __init__(self, parent: QWidget, edition: int, then: Callable[[Campaign], object]) -> None:
        super().__init__(parent)
        self.form = Ui_NewCampaign()
        self.form.setupUi(self)
        self._then = then
        fill(self.form.edition, list(EDITIONS.items()), edition)
        self.form.place.setText(str(campaigns_folder()))
        self.form.browse.clicked.connect(self._browse)
        self.wire(self.form.buttons, tr("Create"))

    def _browse(self) -> None:
        if folder := choosing_files.folder(self, tr("Keep the campaign in")):
            self.form.place.setText(str(folder))

    def accept(self) -> None:
        name = self.form.name.text().strip() or tr("New campaign")
        place = Path(self.form.place.text().strip() or campaigns_folder()).expanduser()
        try:
            campaign = Campaign.create(free_folder(place, name), name, self.form.edition.currentData())
        except FileProblem as problem:
            prompts.tell(self, tr("The campaign was not created"), str(problem))
            return
        super().accept()
        self._then(campaign)
