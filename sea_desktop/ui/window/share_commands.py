"""The Share menu. What it needs is imported when it is used."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.secrets import has_secrets
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.kinds import derive_for
from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.destinations import check_destination
from sea_desktop.storage.errors import FileProblem
from sea_desktop.storage.files import free_name, safe_stem, write_atomically
from sea_desktop.storage.languages import translations
from sea_desktop.storage.locations import TRAVELLING
from sea_desktop.ui.dialogs import choosing_files, prompts
from sea_desktop.ui.generated.main_window import Ui_MainWindow
from sea_desktop.ui.preferences import Preferences
from sea_desktop.ui.window.campaign_view import CampaignView
from sea_desktop.words import speaking, tr, tr_n

Report = Sequence[str]


class ShareCommands:
    def __init__(self, view: CampaignView, form: Ui_MainWindow) -> None:
        self._view, self._form = view, form
        as_markdown, as_text = partial(self._copy, as_markdown=True), partial(self._copy, as_markdown=False)
        form.import_file.triggered.connect(self._choose_import)
        form.share_file.triggered.connect(lambda: self._for_whom(tr("Save as one file"), self._save_file))
        form.export_foundry.triggered.connect(lambda: self._for_whom(tr("Export for Foundry"), self._export_foundry))
        form.copy_markdown.triggered.connect(lambda: self._for_whom(tr("Copy as Markdown"), as_markdown))
        form.copy_text.triggered.connect(lambda: self._for_whom(tr("Copy as plain text"), as_text))
        form.share_campaign.triggered.connect(self._save_zip)
        form.send_to_players.triggered.connect(self._show_what_is_sent)

    def show_state(self) -> None:
        form = self._form
        for action in (form.share_file, form.export_foundry, form.copy_markdown, form.copy_text):
            action.setEnabled(self._view.editor is not None)

    def _choose_import(self) -> None:
        endings = TRAVELLING, ".json", ".zip", ".pdf", ".db", ".csv", ".tsv", ".xlsx", ".xls", ".ods"
        files = choosing_files.file_filter(tr("Characters, campaigns and spreadsheets"), *endings)
        if path := choosing_files.file_to_open(self._view.window, tr("Import"), files):
            self.import_files([path])

    def import_files(self, paths: Sequence[Path]) -> None:
        from sea_desktop.ui.window.imports import import_files

        import_files(self._view, paths)

    def _for_whom(self, title: str, then: Callable[[Document, bool], None]) -> None:
        """Ask only about a document that has something to hide."""
        if self._view.editor is None:
            return
        document = self._view.editor.subject.document
        if not has_secrets(document):
            then(document, False)
            return
        readers = ("players", tr("Players: leave out every secret")), ("gm", tr("A Game Master: include everything"))
        whom = prompts.Ask(tr("It is for"), "players", readers)
        prompts.ask(self._view.window, title, "", [whom], lambda whom: then(document, whom == "players"))

    def _destination(self, title: str, name: str, pattern: str) -> Path | None:
        path = choosing_files.file_to_save(self._view.window, title, name, pattern)
        try:
            if path:
                check_destination(path, self._view.campaign)
        except FileProblem as problem:
            prompts.tell(self._view.window, tr("It was not saved"), str(problem))
            return None
        return path

    def _write(self, path: Path, work: Callable[[], Report]) -> None:
        from sea_desktop.ui.background import with_progress

        def done(report: Report) -> None:
            self._view.say(tr("It is saved in {place}.", place=path))
            if report:
                prompts.tell(self._view.window, tr("It is saved"), joined(*report, by="\n\n"), warning=False)

        with_progress(self._view.window, tr("Saving…"), work, done, tr("It was not saved"))

    def _from_snapshot(self, path: Path, work: Callable[[Path, Campaign], Report]) -> None:
        """The work gets a campaign of its own, so that editing can go on meanwhile."""
        self._write(path, partial(work, path, self._view.campaign.snapshot()))

    def _save_file(self, document: Document, for_players: bool) -> None:
        from sea_desktop.exchange.sharing import character_file

        def write(path: Path, campaign: Campaign) -> Report:
            write_atomically(path, character_file(document, campaign, for_players=for_players))
            return ()

        name, files = (
            safe_stem(document.title) + TRAVELLING,
            choosing_files.file_filter(tr("Sea Desktop files"), TRAVELLING, ".json"),
        )
        if path := self._destination(tr("Save as one file"), name, files):
            self._from_snapshot(path, write)

    def _save_zip(self) -> None:
        from sea_desktop.exchange.sharing import campaign_zip

        def write(path: Path, campaign: Campaign) -> Report:
            exported = campaign_zip(campaign)
            write_atomically(path, exported.data)
            return exported.report

        name = safe_stem(self._view.campaign.settings.title) + TRAVELLING
        files = choosing_files.file_filter(tr("Sea Desktop files"), TRAVELLING, ".zip")
        if path := self._destination(tr("Save the campaign, secrets and all"), name, files):
            self._from_snapshot(path, write)

    def _show_what_is_sent(self) -> None:
        from sea_desktop.ui.dialogs.sending import SendingDialog

        dialog = SendingDialog(self._view.window, self._view.workspace)
        dialog.accepted.connect(self._send_to_players)
        dialog.open()

    def _send_to_players(self) -> None:
        from sea_desktop.exchange.sharing import player_files, player_sheets
        from sea_desktop.printing.job import Options
        from sea_desktop.printing.render import render
        from sea_desktop.ui.dialogs.print_choices import paper_language
        from sea_desktop.ui.dialogs.printing import job_for

        language = paper_language(Preferences())

        def write(folder: Path, campaign: Campaign) -> Report:
            files = player_files(campaign)
            heroes, for_a_phone = len(files), Options("phone", without=frozenset({"rules"}))
            with speaking(translations(language)):
                for name, sheets in player_sheets(campaign).items():
                    files[name] = render(job_for(campaign, sheets, for_a_phone)).pdf
            for name, data in files.items():
                taken = [path.name for path in folder.glob("*")]
                write_atomically(folder / free_name(Path(name).stem, taken, Path(name).suffix), data)
            return [
                tr_n(
                    "{n} Hero has a file to double-click, and a PDF to read on a phone.",
                    "{n} Heroes each have a file to double-click, and a PDF to read on a phone.",
                    heroes,
                )
            ]

        if folder := choosing_files.folder(self._view.window, tr("Put the players' files in")):
            self._from_snapshot(folder, write)

    def _export_foundry(self, document: Document, for_players: bool) -> None:
        from sea_desktop.exchange.sharing import foundry_actor

        try:
            exported = foundry_actor(document, self._view.campaign, for_players=for_players)
        except FileProblem as problem:
            prompts.tell(self._view.window, tr("It cannot be exported"), str(problem))
            return

        def write(path: Path) -> Report:
            write_atomically(path, exported.data)
            return exported.report

        name, files = (
            f"fvtt-Actor-{safe_stem(document.title)}.json",
            choosing_files.file_filter(tr("JSON files"), ".json"),
        )
        if path := self._destination(tr("Export for Foundry"), name, files):
            self._write(path, partial(write, path))

    def _copy(self, document: Document, for_players: bool, *, as_markdown: bool) -> None:
        from sea_desktop.rules.summary.markdown import markdown

        block = derive_for(document, self._view.campaign.context(), players=for_players).stat_block()
        QGuiApplication.clipboard().setText(markdown(block) if as_markdown else block.plain_text())
        self._view.say(tr("The stat block of {name} is on the clipboard.", name=document.title))
