"""What has gone wrong with a campaign's files, and what can be done about it."""

from functools import partial
from typing import TYPE_CHECKING

from sea_desktop.storage.errors import FileProblem
from sea_desktop.storage.files import new_id
from sea_desktop.ui.dialogs import prompts
from sea_desktop.ui.window.notices import Notice

if TYPE_CHECKING:
    from sea_desktop.ui.window.main_window import MainWindow


def troubles(window: "MainWindow") -> list[Notice]:
    workspace = window.workspace
    store, found = workspace.campaign.store, []
    elsewhere = ("Save elsewhere…", partial(save_elsewhere, window))
    if workspace.failure:
        message = f"{workspace.failure} Your work is still here, and saving will be tried again."
        found.append(Notice(message, [("Try again", workspace.save), elsewhere], dismissible=False))
    elif not store.reachable:
        found.append(Notice(f"The folder {store.folder} cannot be reached.", [elsewhere], dismissible=False))
    for rival, original in store.rivals.items():
        record = store.records.get(rival)
        if record and original in store.records and rival not in workspace.campaign.unsaved:
            message = (
                f"There are two versions of {record.summary.title}. Both are kept: the second is in {record.file}."
            )
            found.append(Notice(message, [("Keep both", partial(_keep_both, window, rival))]))
    found += [
        Notice(f"{file}: {problem.reason} It has been left untouched.")
        for file, problem in sorted(store.problems.items())
    ]
    return found


def _keep_both(window: "MainWindow", rival: str) -> None:
    if document := window.workspace.campaign.get(rival):
        copy = document.but(id=new_id(), name=f"{document.name} (other version)")
        window.workspace.change("Keep both versions", {copy.id: copy, rival: None})


def save_elsewhere(window: "MainWindow") -> None:
    from sea_desktop.storage.sample import free_folder

    campaign = window.workspace.campaign
    if place := prompts.folder(window, "Save a copy of the campaign in"):
        try:
            copy = campaign.save_copy(free_folder(place, campaign.settings.title))
        except FileProblem as problem:
            prompts.tell(window, "The campaign was not saved", str(problem))
        else:
            window.take_up(copy)
