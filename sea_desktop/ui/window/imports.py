"""Importing files into the open campaign, in one step that can be undone."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from sea_desktop.exchange.importing import read_files
from sea_desktop.exchange.plan import Arrival, carry_out, plan
from sea_desktop.exchange.results import Imported
from sea_desktop.exchange.spreadsheet import is_spreadsheet
from sea_desktop.exchange.spreadsheet.destination import pack_for
from sea_desktop.rules.content.catalog import Pack
from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.errors import FileProblem
from sea_desktop.storage.files import read_bytes
from sea_desktop.storage.sample import campaigns_folder, free_folder
from sea_desktop.ui.background import with_progress
from sea_desktop.ui.dialogs import prompts
from sea_desktop.ui.dialogs.importing import ImportDialog
from sea_desktop.ui.window.campaign_view import CampaignView
from sea_desktop.ui.window.leaving import leave
from sea_desktop.ui.window.which_edition import ask_edition
from sea_desktop.words import Phrase, tr, tr_n

_FAILED = Phrase("Nothing was imported")
_SHOWN_FIRST = {"hero": 0, "session": 1, "campaign": 3, "pack": 3}


def _read(paths: Sequence[Path], campaign: Campaign) -> tuple[Imported, list[Arrival]]:
    imported = read_files(paths, campaign.context())
    return imported, plan(imported, campaign)


def _bring_in(view: CampaignView, imported: Imported, arrivals: list[Arrival]) -> None:
    try:
        documents = carry_out(arrivals, imported, view.campaign)
    except FileProblem as problem:
        prompts.tell(view.window, str(_FAILED), str(problem))
        return
    view.workspace.put(tr("Import"), *documents)
    if not documents:
        view.say(tr("Nothing has changed."))
        return
    shown = min(documents, key=lambda one: _SHOWN_FIRST.get(one.kind, 2))
    view.show_document(shown.id)
    if len(documents) == 1:
        done = tr("You imported {name}.", name=shown.title)
    else:
        done = tr_n("You imported {n} document.", "You imported {n} documents.", len(documents))
    view.say(" ".join((done, tr("Undo takes it back."))))


def _as_new_campaign(view: CampaignView, imported: Imported) -> None:
    name = next(document.title for document in imported.documents if document.kind == "campaign")
    try:
        view.take_up(campaign := Campaign.create(free_folder(campaigns_folder(), name), name))
    except FileProblem as problem:
        prompts.tell(view.window, str(_FAILED), str(problem))
        return
    arrivals = plan(imported, campaign)
    for arrival in arrivals:
        arrival.choice = "replace" if "replace" in arrival.choices else arrival.choice
    _bring_in(view, imported, arrivals)


def _is_spreadsheet(path: Path) -> bool:
    try:
        return is_spreadsheet(read_bytes(path))
    except FileProblem:  # importing it will say why
        return False


def _import_spreadsheet(view: CampaignView, path: Path) -> None:
    from sea_desktop.ui.dialogs.spreadsheet import SpreadsheetDialog

    campaign = view.campaign
    shown = campaign.get(view.editor_stack.id)

    def into(pack: Pack) -> None:
        SpreadsheetDialog(view.window, view.workspace, pack, file=path).open()

    if isinstance(shown, Pack):
        into(shown)
    else:
        ask_edition(view, tr("Import a spreadsheet"), lambda edition: into(pack_for(path, edition, campaign)))


def import_files(view: CampaignView, paths: Sequence[Path]) -> None:
    if len(paths) == 1 and _is_spreadsheet(paths[0]):
        _import_spreadsheet(view, paths[0])
        return

    def offer(read: tuple[Imported, list[Arrival]]) -> None:
        imported, arrivals = read
        separately = partial(leave, view, partial(_as_new_campaign, view, imported))
        context = view.campaign.context()
        ImportDialog(view.window, imported, arrivals, context, partial(_bring_in, view, imported), separately).open()

    with_progress(view.window, tr("Reading…"), partial(_read, paths, view.campaign.snapshot()), offer, str(_FAILED))
