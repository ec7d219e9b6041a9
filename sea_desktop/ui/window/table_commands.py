"""The commands for use at the table: rolling, running an encounter or a sudden fight, and the players' view."""

import datetime
from functools import partial
from typing import TYPE_CHECKING

from sea_desktop.storage.files import new_id
from sea_desktop.storage.records import Summary
from sea_desktop.ui.editors.subject import Subject
from sea_desktop.ui.editors.tab import Mode
from sea_desktop.ui.generated.main_window import Ui_MainWindow
from sea_desktop.ui.window.campaign_view import CampaignView
from sea_desktop.words import tr

if TYPE_CHECKING:
    from sea_desktop.ui.players.window import PlayersWindow


class TableCommands:
    def __init__(self, view: CampaignView, form: Ui_MainWindow) -> None:
        self._view, self._form = view, form
        form.roll.triggered.connect(self._roll)
        form.run.triggered.connect(lambda: self._run(view.editor_stack.id))
        form.timed_note.triggered.connect(self._take_note)
        form.fight_now.triggered.connect(self._fight_now)
        form.players_view.triggered.connect(self._show_players_view)
        view.renewed.connect(self._renew)
        self._players: PlayersWindow | None = None
        self._scene_id = ""  # the running scene that was open last

    def _renew(self) -> None:
        self.close_players_view()
        self._scene_id = ""
        self._view.workspace.players_view_wanted.connect(self._show_players_view)
        self._view.workspace.run_wanted.connect(self._run)

    def show_state(self) -> None:
        form, editor = self._form, self._view.editor
        document = editor.subject.document if editor else None
        form.run.setEnabled(bool(document and document.kind == "encounter"))
        if document and document.kind == "scene" and not Summary.of(document).played:
            self._scene_id = document.id
        if self._players:
            self._players.follow(self._scene_id)

    def _show_players_view(self) -> None:
        from sea_desktop.ui.players.window import PlayersWindow

        self._players = self._players or PlayersWindow(self._view.workspace)
        self._players.follow(self._scene_id)
        self._players.open_beside(self._view.window)

    def close_players_view(self) -> None:
        if self._players:
            self._players.close()
            self._players.deleteLater()
            self._players = None

    def _roll(self) -> None:
        """From the character's sheet, or else in a tray for any pool."""
        from sea_desktop.ui.live.page import LivePage

        editor = self._view.editor
        if editor and Mode.SHEET in editor.modes:
            editor.show_mode(Mode.SHEET)
        if editor and isinstance(editor.page, LivePage):
            editor.page.roll()
        elif (editor.subject.document if editor else self._view.campaign.settings).edition == 1:
            from sea_desktop.ui.live.first import loose as first

            first.FreeTray(self._view.window).open()
        else:
            from sea_desktop.ui.live.second import loose as second

            second.FreeTray(self._view.window).open()

    def _take_note(self) -> None:
        """For the Session that is open, or else for the one that is running."""
        from sea_desktop.rules.evening.session import running_session
        from sea_desktop.ui.evening.page import SessionPage
        from sea_desktop.ui.evening.quick_note import QuickNote

        view = self._view
        session = running_session(view.campaign.context())
        if view.editor and isinstance(view.editor.page, SessionPage):
            view.editor.page.form.note.setFocus()
        elif session and (sheet := view.workspace.derived.sheet(session.id)):
            QuickNote(view.editor_stack, Subject(view.workspace, sheet))
        else:
            view.say(tr("No Session is running. Start one, and its notes can be added to from anywhere."))

    def _run(self, id: str) -> None:
        from sea_desktop.rules.evening.running import run
        from sea_desktop.rules.shared.encounter import Encounter

        view = self._view
        if isinstance(encounter := view.campaign.get(id), Encounter):
            name = self._free_scene_name(encounter.title)
            changed = run(encounter, new_id(), name, view.campaign.context(), datetime.date.today())
            view.workspace.put(tr("Run {encounter}", encounter=encounter.title), *changed, reveal=True)
            view.scene_begun.emit()
            if view.editor:
                view.editor.page.setFocus()

    def _edition_in_play(self) -> int:
        """That of the open document if it has Heroes to play it, or else of the campaign's Heroes."""
        view = self._view
        played = [one.kind.edition for one in view.campaign.summaries().values() if one.kind.name == "hero"]
        usual = view.campaign.settings.edition
        wanted = (view.editor.subject.document.edition if view.editor else usual, usual, *played)
        return next((edition for edition in wanted if edition in played), wanted[0])

    def _fight_now(self) -> None:
        from sea_desktop.rules.table.improvising import is_blank, sudden_fight
        from sea_desktop.ui.scene.page import ScenePage

        view, name = self._view, self._free_scene_name(tr("A sudden fight"))
        view.stop_typing()
        scene = sudden_fight(new_id(), name, self._edition_in_play(), view.campaign.context(), datetime.date.today())
        view.campaign.draft(scene, partial(is_blank, scene))
        view.show_document(scene.id)
        view.scene_begun.emit()
        if view.editor and isinstance(view.editor.page, ScenePage):
            view.editor.page.line.begin("")

    def _free_scene_name(self, title: str) -> str:
        taken = {summary.title for summary in self._view.campaign.summaries().values() if summary.kind.name == "scene"}
        name, number = title, 1
        while name in taken:
            number += 1
            name = f"{title} ({number})"
        return name
