"""Importing files into the open campaign, in one step that can be undone."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from sea_desktop.exchange.importing import read_files
from sea_desktop.exchange.plan import Arrival, carry_out, plan
from sea_desktop.exchange.results import Imported
from sea_desktop.rules.common.text import count
from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.errors import FileProblem
from sea_desktop.storage.sample import campaigns_folder, free_folder
from sea_desktop.ui.background import with_progress
from sea_desktop.ui.dialogs import prompts
from sea_desktop.ui.dialogs.importing import ImportDialog

if TYPE_CHECKING:
    from sea_desktop.ui.window.main_window import MainWindow

_FAILED = "Nothing was imported"


def _read(paths: Sequence[Path], campaign: Campaign) -> tuple[Imported, list[Arrival]]:
    imported = read_files(paths, campaign.context())
    return imported, plan(imported, campaign)


def _bring_in(window: "MainWindow", imported: Imported, arrivals: list[Arrival]) -> None:
    try:
        documents = carry_out(arrivals, imported, window.workspace.campaign)
    except FileProblem as problem:
        prompts.tell(window, _FAILED, str(problem))
    else:
        window.workspace.put("Import", *documents)
        if shown := [document for document in documents if document.kind not in ("campaign", "pack")] or documents:
            window.show_document(shown[0].id)
            what = shown[0].title if len(documents) == 1 else count(len(documents), "document")
            window.workspace.said.emit(f"You imported {what}. Undo takes it back.")
        else:
            window.workspace.said.emit("Nothing has changed.")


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
    def offer(read: tuple[Imported, list[Arrival]]) -> None:
        imported, arrivals = read
        separately = partial(window.leave, partial(_as_new_campaign, window, imported))
        ImportDialog(window, imported, arrivals, partial(_bring_in, window, imported), separately).open()

    with_progress(window, "Reading…", partial(_read, paths, window.workspace.campaign.snapshot()), offer, _FAILED)
