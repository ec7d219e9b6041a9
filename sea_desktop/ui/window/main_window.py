"""The main window. It joins the parts; each part does its own work."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import (
    QAction,
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeySequence,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QWidget

from sea_desktop.rules.base.text import joined
from sea_desktop.ui import languages, theme
from sea_desktop.ui.generated.main_window import Ui_MainWindow
from sea_desktop.ui.preferences import Preferences
from sea_desktop.ui.widgets.inputs import deleting_keys
from sea_desktop.ui.window.size import size_as_remembered
from sea_desktop.ui.window.top_row import TopRow
from sea_desktop.words import tr

if TYPE_CHECKING:
    from sea_desktop.rules.links.renaming import Rename
    from sea_desktop.storage.campaign import Campaign
    from sea_desktop.ui.editors.editor import Editor
    from sea_desktop.ui.window.sidebar import Sidebar
    from sea_desktop.ui.workspace import Workspace


def _draw_icons(menu: QMenu) -> None:
    """Not before they are seen."""
    theme.tint([*menu.actions(), *menu.findChildren(QAction)])


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        """Only the frame, which needs no rules and so can be on screen while they load. `furnish` does the rest."""
        super().__init__()
        self._is_furnished = self._abandoning = False
        self.preferences = Preferences()
        theme.apply(self.preferences.text("theme"))
        self.form = form = Ui_MainWindow()
        form.setupUi(self)
        for menu in self.findChildren(QMenu):
            menu.aboutToShow.connect(partial(_draw_icons, menu))
        self.setWindowIcon(theme.icon("sea-desktop"))
        self.top_row = TopRow(form)
        self.setMenuWidget(self.top_row)
        self.saved = self.top_row.form.saved
        size_as_remembered(self, self.preferences)

    def furnish(self, campaign: "Campaign | None", path: Path | None = None) -> None:
        """With no campaign, it shows the start screen."""
        from sea_desktop.ui.print_worker import PrintWorker
        from sea_desktop.ui.window.arrangement import Arrangement
        from sea_desktop.ui.window.campaign_commands import CampaignCommands
        from sea_desktop.ui.window.campaign_view import CampaignView
        from sea_desktop.ui.window.document_commands import DocumentCommands
        from sea_desktop.ui.window.file_notices import FileNotices
        from sea_desktop.ui.window.new_heroes import NewHeroes
        from sea_desktop.ui.window.notices import NoticeBoard
        from sea_desktop.ui.window.play_commands import PlayCommands
        from sea_desktop.ui.window.print_commands import PrintCommands
        from sea_desktop.ui.window.share_commands import ShareCommands
        from sea_desktop.ui.window.start_commands import StartCommands
        from sea_desktop.ui.window.system_commands import connect_system_commands
        from sea_desktop.ui.window.table_commands import TableCommands
        from sea_desktop.ui.window.toast import Toast
        from sea_desktop.ui.window.trail import Trail
        from sea_desktop.ui.window.undo_commands import UndoCommands
        from sea_desktop.ui.window.view_commands import ViewCommands

        form = self.form
        form.screens.hide()  # so that what goes into it is laid out once, when it is whole
        self.worker = PrintWorker(self)
        self.notices = NoticeBoard(form.notices)
        self.toast = Toast(self)
        self.view = view = CampaignView(form.splitter, self.preferences)
        self.documents = DocumentCommands(view, form)
        self.campaigns = CampaignCommands(view, form, self.preferences)
        self.share = ShareCommands(view, form)
        self._printing = PrintCommands(view, form, self.worker)
        self._table = TableCommands(view, form)
        self._play = PlayCommands(view, form)
        self._undo = UndoCommands(view, form, self.toast)
        self._trail = Trail(view, form)
        self._arrangement = Arrangement(self, view, form, self.preferences)
        self._viewing = ViewCommands(view, form, self.preferences, self.apply_theme)
        self._file_notices = FileNotices(view, form)
        self._heroes = NewHeroes(view, form)
        self.start = StartCommands(view, form, self.top_row, self.campaigns, self._heroes, self._speak)
        connect_system_commands(form)
        form.language_menu.aboutToShow.connect(lambda: languages.fill_language_menu(form.language_menu, self._speak))
        form.quit.triggered.connect(self.close)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.apply_theme)
        view.renewed.connect(self._connect_parts)
        if campaign:
            view.take_up(campaign, path)
        else:
            self.start.show()
        self._is_furnished = True
        form.screens.show()
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._focus_moved)

    @property
    def workspace(self) -> "Workspace":
        return self.view.workspace

    @property
    def sidebar(self) -> "Sidebar":
        return self.view.sidebar

    @property
    def editor(self) -> "Editor | None":
        return self.view.editor

    def show_document(self, id: str) -> None:
        self.view.show_document(id)

    def _connect_parts(self) -> None:
        from sea_desktop.storage.records import SETTINGS_ID

        workspace, editors, listing = self.workspace, self.view.editor_stack, self.sidebar.form.documents
        self.sidebar.form.create.setMenu(self.form.new_menu)
        listing.customContextMenuRequested.connect(self._pop_up)
        for keys in deleting_keys():
            QShortcut(QKeySequence(keys), listing, self.form.trash.trigger, context=Qt.ShortcutContext.WidgetShortcut)
        listing.selectionModel().selectionChanged.connect(self._show_selection)
        editors.shown.connect(self._show_document)
        editors.finish_wanted.connect(self.form.finish.trigger)
        editors.hero_wanted.connect(self._heroes.make)
        editors.kind_wanted.connect(self.documents.create)
        workspace.changed.connect(lambda ids: self.documents.fill_new_menu() if SETTINGS_ID in ids else None)
        workspace.state_changed.connect(self._show_state)
        workspace.renamed.connect(self._ask_about_rename)
        workspace.said.connect(self.toast.say)
        workspace.undo_stack.indexChanged.connect(lambda: self._undo.show_state())
        self.documents.fill_new_menu()
        self._undo.show_state()

    def _ask_about_rename(self, rename: "Rename") -> None:
        from sea_desktop.ui.window.rename_questions import ask_soon

        ask_soon(self.view, rename)

    def _show_selection(self) -> None:
        self.documents.show_state()
        self._printing.show_state()

    def _show_document(self) -> None:
        subject = self.editor.subject if self.editor else None
        self._show_selection()
        self._table.show_state()
        self._play.show_state()
        self.share.show_state()
        names = subject and subject.document.title[:60], self.workspace.campaign.settings.title[:60]
        self.setWindowTitle(joined(*names, tr("Sea Desktop"), by=" – ").replace("[*]", "[*][*]"))

    def _show_state(self) -> None:
        workspace = self.workspace
        if workspace.failure or not workspace.campaign.store.reachable:
            self.top_row.show_saving("error")
        else:
            self.top_row.show_saving("todo" if workspace.campaign.unsaved else "done")
        self.notices.show(self._file_notices.current())

    def _focus_moved(self, old: QWidget | None, new: QWidget | None) -> None:
        if self.view.is_open:
            if new is not None:  # going to another program in the middle of a name does not finish it
                self.workspace.finish_renames()
            self.workspace.end_typing()

    def _pop_up(self, point: QPoint) -> None:
        form, menu = self.form, QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions([form.print_selection, form.duplicate, form.rename, form.tag, form.trash])
        if form.turn_monster.isEnabled():
            menu.insertAction(form.trash, form.turn_monster)
        _draw_icons(menu)
        menu.popup(self.sidebar.form.documents.viewport().mapToGlobal(point))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if len(paths) == 1 and paths[0].is_dir():
            self.campaigns.open(paths[0])
        elif paths:
            self.campaigns.import_files(paths)

    def apply_theme(self) -> None:
        theme.apply(self.preferences.text("theme"))
        theme.tint(action for action in self.findChildren(QAction) if not action.icon().isNull())
        self.top_row.restyle()
        if self.view.is_open:
            self.documents.fill_new_menu()
            self.view.editor_stack.open(self.view.editor_stack.id)

    def _speak(self, code: str) -> None:
        self.view.stop_typing()
        self.preferences.remember("language", code)
        languages.speak(code or languages.of_the_system())
        at_the_start = self.start.is_shown
        self.worker.close()  # its next job starts a process that speaks the new one
        self.form.retranslateUi(self)
        self._viewing.retranslate()
        self._play.retranslate()
        self.top_row.restyle()
        if self.view.is_open:  # its pages and sheets are made anew
            self.preferences.remember("document", self.view.editor_stack.id)
            had_steps = self.workspace.undo_stack.canUndo()
            tab = self.editor.tab.key if self.editor else None
            self.view.take_up(self.view.campaign, self.view.path)
            if tab and self.editor:
                self.editor.show_tab(tab)
            if had_steps:
                self.view.say(tr("Undo begins afresh in the new language. Earlier versions are all kept."))
        if at_the_start:
            self.start.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._is_furnished:
            self._arrangement.resized()
            self.toast.place()

    def _abandon(self) -> None:
        self._abandoning = True
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        from sea_desktop.ui.window.leaving import at_risk, leave

        if not self._is_furnished:
            event.ignore()
            QTimer.singleShot(50, self, self.close)
            return
        self.view.stop_typing()
        if self.view.is_open and not self._abandoning and at_risk(self.workspace):
            event.ignore()
            leave(self.view, self._abandon)
            return
        self._arrangement.remember()
        self._table.close_players_view()
        if self.view.is_open:
            self.preferences.remember("document", self.view.editor_stack.id)
            self.view.close()
        self.preferences.sync()
        self.worker.close()
