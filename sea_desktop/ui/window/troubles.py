"""What has gone wrong with a campaign's files, and what can be done about it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from sea_desktop.rules.common.document import Document
from sea_desktop.storage.errors import FileProblem, NotOurs, Unreadable
from sea_desktop.storage.files import new_id, read_bytes
from sea_desktop.ui.dialogs import prompts
from sea_desktop.ui.window.notices import Notice

if TYPE_CHECKING:
    from sea_desktop.ui.window.main_window import MainWindow

_MOST_PROBLEMS = 50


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
            found.append(Notice(message, [("Compare and choose…", partial(_choose_between, window, original, rival))]))
    for file, problem in sorted(store.problems.items())[:_MOST_PROBLEMS]:
        mendable = not isinstance(problem, NotOurs) and store.history.versions(file)
        mend = [("Restore its last good version", partial(_mend, window, file))] if mendable else []
        found.append(Notice(f"{file}: {problem.reason} It has been left untouched.", mend))
    return found


def _mend(window: "MainWindow", file: str) -> None:
    store = window.workspace.campaign.store
    try:
        if (version := store.history.last_good(file)) is None:
            raise Unreadable(file, "None of its earlier versions can be read either.")
        store.mend(file, read_bytes(version.path))
    except FileProblem as problem:
        prompts.tell(window, "It was not restored", str(problem))
    else:
        window.workspace.refresh()
        window.workspace.said.emit(
            f"It is back as it was on {version.saved.astimezone():%Y-%m-%d at %H:%M}. "
            f"The damaged file is kept in {store.private / 'damaged'}."
        )


def _choose_between(window: "MainWindow", original: str, rival: str) -> None:
    from sea_desktop.ui.dialogs.versions import VersionsDialog

    workspace = window.workspace
    ours, theirs = workspace.campaign.get(original), workspace.campaign.get(rival)
    if ours is None or theirs is None:
        return

    def settle(*kept: Document) -> None:
        workspace.change("Choose between two versions", {**{document.id: document for document in kept}, rival: None})
        workspace.save()

    choices: list[tuple[str, Callable[[Document], object]]] = [
        ("Keep it as it is now", lambda _: settle()),
        ("Take the other version", settle),
    ]
    if ours.kind != "campaign":
        choices.append(
            ("Keep both", lambda other: settle(other.but(id=new_id(), name=f"{other.name} (other version)")))
        )
    hint = "Two files claim to be this document. The one that you do not keep stays in its history or the trash."
    VersionsDialog(window, ours, workspace.campaign.context(), hint, [("", lambda: theirs)], choices).open()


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
