"""Importing files into the open campaign, in one step that can be undone."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from sea_desktop.exchange.importing import read_file
from sea_desktop.exchange.plan import Arrival, plan, results
from sea_desktop.exchange.results import Imported
from sea_desktop.rules.common.context import Context
from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.errors import FileProblem
from sea_desktop.storage.sample import campaigns_folder, free_folder
from sea_desktop.ui.background import with_progress
from sea_desktop.ui.dialogs import prompts
from sea_desktop.ui.dialogs.importing import ImportDialog

if TYPE_CHECKING:
    from sea_desktop.ui.window.main_window import MainWindow

_FAILED = "Nothing was imported"


def _read(paths: Sequence[Path], context: Context) -> Imported:
    found = [read_file(path, context) for path in paths]
    documents = {document.id: document for one in found for document in one.documents}
    portraits = {name: data for one in found for name, data in one.portraits.items()}
    return Imported(tuple(documents.values()), portraits, tuple(line for one in found for line in one.report))


def _bring_in(window: "MainWindow", imported: Imported, arrivals: list[Arrival]) -> None:
    try:
        documents = results(arrivals, imported, window.workspace.campaign)
    except FileProblem as problem:
        prompts.tell(window, _FAILED, str(problem))
    else:
        window.workspace.put("Import", *sorted(documents, key=lambda d: d.kind in ("campaign", "pack")), reveal=True)


def _as_new_campaign(window: "MainWindow", imported: Imported) -> None:
    name = next(document.title for document in imported.documents if document.kind == "campaign")
    try:
        window.take_up(campaign := Campaign.create(free_folder(campaigns_folder(), name), name))
    except FileProblem as problem:
        prompts.tell(window, _FAILED, str(problem))
        return
    arrivals = plan(imported, campaign)
    for arrival in arrivals:
        arrival.choice = "replace" if "replace" in arrival.choices else arrival.choice
    _bring_in(window, imported, arrivals)


def import_files(window: "MainWindow", paths: Sequence[Path]) -> None:
    def offer(imported: Imported) -> None:
        separately = partial(window.leave, partial(_as_new_campaign, window, imported))
        ImportDialog(
            window, imported, window.workspace.campaign, partial(_bring_in, window, imported), separately
        ).open()

    with_progress(
        window, "Reading…", partial(_read, paths, window.workspace.campaign.snapshot().context()), offer, _FAILED
    )
