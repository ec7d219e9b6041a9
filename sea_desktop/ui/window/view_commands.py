"""The View and Help menus, and My books."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QActionGroup

from sea_desktop import __version__
from sea_desktop.ui.dialogs import prompts
from sea_desktop.ui.editors.tab import Mode
from sea_desktop.ui.generated.main_window import Ui_MainWindow
from sea_desktop.ui.preferences import Preferences
from sea_desktop.ui.window.campaign_view import CampaignView
from sea_desktop.words import Phrase, tr

_THEMES = {"system": Phrase("Follow the &system"), "light": Phrase("&Light"), "dark": Phrase("&Dark")}


class ViewCommands:
    def __init__(
        self, view: CampaignView, form: Ui_MainWindow, preferences: Preferences, apply_theme: Callable[[], None]
    ) -> None:
        self._view, self._form = view, form
        self._preferences, self._apply_theme = preferences, apply_theme
        group = QActionGroup(form.theme_menu)
        self._titles: dict[QAction, Phrase] = {}
        for name, title in _THEMES.items():
            action = form.theme_menu.addAction("")
            self._titles[action] = title
            action.setData(name)
            action.setCheckable(True)
            action.setChecked(name == preferences.text("theme", "system"))
            group.addAction(action)
        group.triggered.connect(self._choose_theme)
        modes = []
        for number, mode in enumerate(Mode, 1):
            modes.append(action := QAction(form.view_menu))
            self._titles[action] = mode.value
            action.setShortcut(f"Ctrl+{number}")  # not translated
            action.triggered.connect(partial(self._show_mode, mode))
        form.view_menu.insertActions(form.next_tab, modes)
        form.next_tab.triggered.connect(lambda: self._step(1))
        form.previous_tab.triggered.connect(lambda: self._step(-1))
        form.show_findings.triggered.connect(self._toggle_findings)
        form.find.triggered.connect(self._find)
        form.go_to.triggered.connect(self._go_to)
        form.my_books.triggered.connect(self._show_books)
        form.manual.triggered.connect(self._show_manual)
        form.about.triggered.connect(self._show_about)
        self.retranslate()

    def retranslate(self) -> None:
        for action, title in self._titles.items():
            action.setText(str(title))

    def _choose_theme(self, action: QAction) -> None:
        self._preferences.remember("theme", action.data())
        self._apply_theme()

    def _toggle_findings(self) -> None:
        if editor := self._view.editor:
            editor.show_findings(shown := editor.form.drawer.isHidden())
            if shown:
                editor.findings.setFocus()

    def _find(self) -> None:
        self._form.show_list.setChecked(True)
        self._view.sidebar.form.search.setFocus()
        self._view.sidebar.form.search.selectAll()

    def _show_mode(self, mode: Mode, *_: object) -> None:
        if editor := self._view.editor:
            editor.show_mode(mode)
            editor.focus_page()

    def _step(self, by: int) -> None:
        if editor := self._view.editor:
            editor.step(by)

    def _go_to(self) -> None:
        from sea_desktop.ui.dialogs.go_to import GoToDialog
        from sea_desktop.ui.window.places import places, written

        GoToDialog(self._view.window, places(self._view, self._form), written(self._view)).open()

    def _show_books(self) -> None:
        from sea_desktop.ui.books.my_books import BooksDialog

        view = self._view
        shown = (one for one in view.window.findChildren(BooksDialog) if one.isVisible())
        dialog = next(shown, None) or BooksDialog(view.window, lambda: view.workspace if view.is_open else None)
        dialog.show()
        dialog.raise_()

    def _show_manual(self) -> None:
        from sea_desktop.ui.dialogs.manual import ManualDialog

        view = self._view
        editor = view.editor if view.is_open and view.editor_stack.isVisible() else None
        shown = (editor.subject.document, editor.tab.mode) if editor else (None, None)
        ManualDialog(view.window, *shown).show()

    def _show_about(self) -> None:
        paragraphs = (
            tr("Sea Desktop {version}", version=__version__),
            tr(
                "An offline character builder for 7th Sea. It is unofficial: the game's publisher has not made, "
                "endorsed or approved it, and you need the rulebook to play. 7th Sea is a trademark of Moon Design "
                "Publications LLC."
            ),
            tr("The code is under the MIT licence. It uses Qt through PySide6 (LGPL) and the Spectral typeface (OFL)."),
        )
        prompts.tell(self._view.window, tr("About Sea Desktop"), "\n\n".join(paragraphs), warning=False)
