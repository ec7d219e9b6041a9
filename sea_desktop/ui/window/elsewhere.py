"""What the user can do when the campaign's folder fails, or has gone."""

from typing import TYPE_CHECKING

from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.elsewhere import reattached, save_copy
from sea_desktop.storage.errors import FileProblem
from sea_desktop.storage.sample import free_folder
from sea_desktop.ui.dialogs import prompts

if TYPE_CHECKING:
    from sea_desktop.ui.window.main_window import MainWindow

_MOST_TOLD = 12


def save_elsewhere(window: "MainWindow") -> None:
    campaign = window.workspace.campaign
    if place := prompts.folder(window, "Save a copy of the campaign in"):
        folder = free_folder(place, campaign.settings.title)
        try:
            missing = save_copy(campaign, folder)
            window.take_up(Campaign.open(folder))
        except FileProblem as problem:
            prompts.tell(window, "The campaign was not saved", str(problem))
            return
        window.workspace.said.emit(f"The campaign is now in {folder}.")
        if missing:
            more = ["More is missing than can be listed here."] if missing[_MOST_TOLD:] else []
            prompts.tell(window, "It is saved, but not all of it", "\n\n".join(missing[:_MOST_TOLD] + more))


def find_folder(window: "MainWindow") -> None:
    campaign = window.workspace.campaign
    if folder := prompts.folder(window, "Show where the campaign is now", campaign.folder.parent):
        try:
            window.take_up(reattached(campaign, folder))
        except FileProblem as problem:
            prompts.tell(window, "That is another folder", str(problem))
        else:
            window.workspace.save()
