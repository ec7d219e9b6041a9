"""What the user can do when the campaign's folder fails, or has gone."""

from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.elsewhere import reattached, save_copy
from sea_desktop.storage.errors import FileProblem
from sea_desktop.storage.sample import free_folder
from sea_desktop.ui.dialogs import choosing_files, prompts
from sea_desktop.ui.window.campaign_view import CampaignView
from sea_desktop.words import tr

_MOST_TOLD = 12


def save_elsewhere(view: CampaignView) -> None:
    campaign = view.campaign
    place = choosing_files.folder(view.window, tr("Save a copy of the campaign in"))
    if place is None:
        return
    folder = free_folder(place, campaign.settings.title)
    try:
        missing = save_copy(campaign, folder)
        view.take_up(Campaign.open(folder))
    except FileProblem as problem:
        prompts.tell(view.window, tr("The campaign was not saved"), str(problem))
        return
    view.say(tr("The campaign is now in {folder}.", folder=folder))
    if len(missing) > _MOST_TOLD:
        missing = [*missing[:_MOST_TOLD], tr("More is missing than can be listed here.")]
    if missing:
        prompts.tell(view.window, tr("It is saved, but not all of it"), "\n\n".join(missing))


def find_folder(view: CampaignView) -> None:
    campaign = view.campaign
    if folder := choosing_files.folder(view.window, tr("Show where the campaign is now"), campaign.folder.parent):
        try:
            view.take_up(reattached(campaign, folder))
        except FileProblem as problem:
            prompts.tell(view.window, tr("That is another folder"), str(problem))
        else:
            view.workspace.save()
