"""What happens on an unexpected exception: save, write a log, and say where it is."""

import contextlib
import traceback
from collections.abc import Callable
from types import TracebackType

from pydantic import ValidationError

from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.documents import explain
from sea_desktop.storage.elsewhere import save_copy
from sea_desktop.storage.files import new_id
from sea_desktop.storage.locations import data_folder
from sea_desktop.ui.dialogs import prompts
from sea_desktop.ui.preferences import Preferences
from sea_desktop.ui.window.main_window import MainWindow
from sea_desktop.words import tr

Hook = Callable[[type[BaseException], BaseException, TracebackType | None], None]
_LIMITS = ("less_than_equal", "greater_than_equal")


def rescue(campaign: Campaign) -> str:
    with contextlib.suppress(Exception):  # the fault may lie in saving itself
        campaign.store.being_named.clear()
        campaign.save()
        if campaign.folder.is_dir():
            return tr("Your work is saved.")
    with contextlib.suppress(Exception):
        save_copy(campaign, folder := data_folder() / "rescued" / new_id())
        Preferences().opened(folder)
        return tr("A copy of your work is in {folder}.", folder=folder)
    return tr("Your latest changes could not be saved. They are still in the window.")


def crash_hook(window: MainWindow) -> Hook:
    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, ValidationError) and (fault := error.errors()[0])["type"] in _LIMITS:
            # Documents are immutable, so an action that would pass a limit has changed nothing.
            prompts.tell(window, tr("That would pass a limit"), " ".join((explain(fault), tr("Nothing was changed."))))
            return
        saved = rescue(window.workspace.campaign) if window.view.is_open else ""
        if isinstance(error, KeyboardInterrupt):
            window.close()
            return
        from sea_desktop.storage.error_log import logged

        where = logged("".join(traceback.format_exception(kind, error, trace)))
        # A fault in painting would otherwise open one box after another.
        if not any(box.isVisible() for box in window.findChildren(prompts.Message)):
            apology = tr("Sea Desktop met a fault of its own.")
            prompts.tell(window, tr("Something went wrong"), f"{apology} {saved}\n\n{where}")

    return hook
