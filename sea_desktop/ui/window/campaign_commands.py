"""The commands that make and open campaigns."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.documents import read_document
from sea_desktop.storage.errors import FileProblem
from sea_desktop.storage.files import as_text
from sea_desktop.storage.locations import TRAVELLING
from sea_desktop.storage.recent import named
from sea_desktop.storage.records import is_ours
from sea_desktop.storage.sample import campaigns_folder, home_campaign
from sea_desktop.ui.dialogs import choosing_files, prompts
from sea_desktop.ui.editors.tab import TabKey
from sea_desktop.ui.generated.main_window import Ui_MainWindow
from sea_desktop.ui.other_programs import open_in_another_program
from sea_desktop.ui.preferences import Preferences
from sea_desktop.ui.widgets.inputs import menu_text
from sea_desktop.ui.widgets.rows import plain_tip
from sea_desktop.ui.window.campaign_tabs import show_campaign_tab
from sea_desktop.ui.window.campaign_view import CampaignView
from sea_desktop.ui.window.leaving import leave
from sea_desktop.words import tr


def is_for_importing(path: Path) -> bool:
    """What was sent, a PDF or another program's file cannot be edited where it lies. One of ours can, even damaged."""
    if not path.is_file() or is_ours(path.name):
        return False
    if path.suffix.lower() == TRAVELLING:
        return True
    try:
        read_document(path)
    except FileProblem:
        return True
    return False


class CampaignCommands:
    def __init__(self, view: CampaignView, form: Ui_MainWindow, preferences: Preferences) -> None:
        self._view, self._recent, self._preferences = view, form.recent_menu, preferences
        form.new_campaign.triggered.connect(lambda: self.new())
        form.open_campaign.triggered.connect(self._choose_campaign)
        form.open_file.triggered.connect(self._choose_file)
        form.recent_menu.setToolTipsVisible(True)
        form.recent_menu.aboutToShow.connect(self._fill_recent)
        form.show_folder.triggered.connect(lambda: open_in_another_program(view.campaign.folder))
        form.chronicle.triggered.connect(lambda: show_campaign_tab(view, TabKey.CHRONICLE))
        form.board.triggered.connect(lambda: show_campaign_tab(view, TabKey.STORY_BOARD))
        form.campaign_settings.triggered.connect(lambda: show_campaign_tab(view, TabKey.PARTY))
        form.reference.triggered.connect(lambda: show_campaign_tab(view, TabKey.REFERENCE))
        form.save.triggered.connect(lambda: view.workspace.save())

    def new(self, edition: int = 2) -> None:
        from sea_desktop.ui.dialogs.new_campaign import NewCampaignDialog

        view = self._view
        leave(view, lambda: NewCampaignDialog(view.window, edition, view.take_up).open())

    def _choose_campaign(self) -> None:
        self.open(choosing_files.folder(self._view.window, tr("Open a campaign"), campaigns_folder()))

    def _choose_file(self) -> None:
        ours = choosing_files.file_filter(tr("Sea Desktop files"), TRAVELLING, ".json", ".zip", ".pdf")
        self.open(choosing_files.file_to_open(self._view.window, tr("Open a file"), ours))

    def recent(self) -> dict[Path, str]:
        return named(self._preferences.recent())

    def _fill_recent(self) -> None:
        self._recent.clear()
        for path, name in self.recent().items():
            action = self._recent.addAction(menu_text(name))
            action.setToolTip(plain_tip(as_text(str(path))))
            action.triggered.connect(partial(lambda path, *_: self.open(path), path))
        if self._recent.isEmpty():
            self._recent.addAction(tr("Nothing has been opened yet")).setEnabled(False)

    def open(self, path: Path | None) -> None:
        if path and is_for_importing(path):
            self.import_files([path])
        elif path and path == self._view.path and self._view.campaign.store.reachable:
            self._view.wanted.emit()
        elif path:
            leave(self._view, partial(self._take_up, partial(Campaign.open, path), path))

    def import_files(self, paths: Sequence[Path]) -> None:
        """Into the open campaign, or with none open into My Heroes."""
        from sea_desktop.ui.window.imports import import_files

        if self._view.is_open or self._take_up(home_campaign):
            self._view.wanted.emit()
            import_files(self._view, paths)

    def go_to(self, campaign: Callable[[], Campaign], then: Callable[[], object] = lambda: None) -> None:
        """Open a campaign that may first have to be made."""
        leave(self._view, lambda: self._take_up(campaign) and then())

    def _take_up(self, campaign: Callable[[], Campaign], path: Path | None = None) -> bool:
        try:
            self._view.take_up(campaign(), path)
        except FileProblem as problem:
            prompts.tell(self._view.window, tr("It could not be opened"), str(problem))
            return False
        return True
