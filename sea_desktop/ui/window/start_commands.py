"""Showing the start screen in place of a campaign, and going on from it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QActionGroup

from sea_desktop.storage.sample import home_campaign, sample_campaign
from sea_desktop.ui.generated.main_window import Ui_MainWindow
from sea_desktop.ui.widgets.rows import Action
from sea_desktop.ui.window.campaign_commands import CampaignCommands
from sea_desktop.ui.window.campaign_view import CampaignView
from sea_desktop.ui.window.new_heroes import NewHeroes
from sea_desktop.ui.window.top_row import TopRow
from sea_desktop.words import tr

if TYPE_CHECKING:
    from sea_desktop.ui.start.cards import Beginning
    from sea_desktop.ui.start.screen import StartScreen

_MOST_RECENT = 4


def _campaign_commands(form: Ui_MainWindow) -> QActionGroup:
    """A group can be disabled as a whole, and each of its commands still remembers its own state."""
    free = {
        form.start_screen, form.new_campaign, form.open_campaign, form.open_file, form.recent_menu.menuAction(),
        form.quit, form.reset_layout, form.theme_menu.menuAction(), form.my_books, form.close_window,
        form.language_menu.menuAction(), form.cut, form.copy, form.paste, form.select_all,
    }  # fmt: skip
    group = QActionGroup(form.menubar)
    group.setExclusionPolicy(QActionGroup.ExclusionPolicy.None_)
    for menu in (form.file_menu, form.edit_menu, form.view_menu, form.share_menu, form.table_menu):
        for action in menu.actions():
            if action not in free:
                group.addAction(action)
    return group


class StartCommands:
    def __init__(
        self,
        view: CampaignView,
        form: Ui_MainWindow,
        top_row: TopRow,
        campaigns: CampaignCommands,
        heroes: NewHeroes,
        speak: Callable[[str], object],
    ) -> None:
        self._view, self._form, self._top_row = view, form, top_row
        self._campaigns, self._heroes, self._speak = campaigns, heroes, speak
        self._needing_a_campaign = _campaign_commands(form)
        self.screen: StartScreen | None = None  # made when it is first wanted
        form.start_screen.triggered.connect(self.show)
        view.wanted.connect(self._hide)

    @property
    def is_shown(self) -> bool:
        return self._form.screens.currentWidget() is self.screen

    def show(self) -> None:
        """An open campaign stays open behind it, with its Undo."""
        from sea_desktop.ui.start.screen import StartScreen, Ways

        campaigns = self._campaigns
        if self._view.is_open:
            self._view.stop_typing()
            self._view.workspace.save()
        if self.screen is None:
            self.screen = StartScreen(
                Ways(self._make_hero, campaigns.new, self._openers, self._open_sample, self._speak)
            )
            self._form.screens.addWidget(self.screen)
        recent = [(name, partial(campaigns.open, path)) for path, name in campaigns.recent().items() if path.exists()]
        self.screen.offer(recent[:_MOST_RECENT])
        self._form.screens.setCurrentWidget(self.screen)
        self._show_state()

    def _hide(self) -> None:
        if self.is_shown:
            self._form.screens.setCurrentWidget(self._form.campaign_screen)
            self._show_state()
            self._view.focus_editor()

    def _show_state(self) -> None:
        self._needing_a_campaign.setEnabled(not self.is_shown)
        self._top_row.show_tools(not self.is_shown)

    def _make_hero(self, edition: int, beginning: "Beginning") -> None:
        self._campaigns.go_to(partial(home_campaign, edition), partial(self._heroes.make, edition, beginning))

    def _open_sample(self, edition: int) -> None:
        self._campaigns.go_to(sample_campaign, partial(self._show_a_hero, edition))

    def _show_a_hero(self, edition: int) -> None:
        view = self._view
        if not (view.editor and view.editor.subject.document.edition == edition):
            heroes = (
                one for one in view.sidebar.model.listed if (one.kind.name, one.kind.edition) == ("hero", edition)
            )
            if hero := next(heroes, None):
                view.show_document(hero.id)

    def _openers(self) -> list[Action]:
        return [
            (tr("A file: a Hero, a zip or a filled-in PDF…"), self._form.open_file.trigger),
            (tr("A campaign’s folder…"), self._form.open_campaign.trigger),
        ]
