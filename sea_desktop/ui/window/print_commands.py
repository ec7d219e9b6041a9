"""The commands that print."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from sea_desktop.rules.base.document import Document
from sea_desktop.rules.editions import reference_sheet
from sea_desktop.rules.kinds import KINDS
from sea_desktop.rules.review.sheet import AnySheet
from sea_desktop.ui.generated.main_window import Ui_MainWindow
from sea_desktop.ui.print_worker import PrintWorker
from sea_desktop.ui.window.campaign_view import CampaignView
from sea_desktop.ui.window.which_edition import ask_edition
from sea_desktop.words import tr

if TYPE_CHECKING:
    from sea_desktop.ui.dialogs.print_choices import Style

_UNPRINTED = ("pack", "campaign")


class PrintCommands:
    def __init__(self, view: CampaignView, form: Ui_MainWindow, worker: PrintWorker) -> None:
        self._view, self._form, self._worker = view, form, worker
        form.print_selection.triggered.connect(lambda: self._print(view.selection()))
        view.renewed.connect(lambda: view.workspace.print_wanted.connect(self._print_as_asked))
        form.print_listed.triggered.connect(self._print_listed)
        form.print_blank.triggered.connect(lambda: ask_edition(view, tr("Print a blank sheet"), self._print_blank))
        form.print_reference.triggered.connect(
            lambda: ask_edition(view, tr("Print the rules reference"), self._print_reference)
        )

    def show_state(self) -> None:
        self._form.print_selection.setEnabled(bool(self._view.sidebar.selected()))

    def _print_blank(self, edition: int) -> None:
        self._print([KINDS["hero", edition].new("", tr("Blank sheet"))], "blank")

    def _print_reference(self, edition: int) -> None:
        self._print([reference_sheet(edition).document], "sheets", ready=partial(reference_sheet, edition))

    def _print_listed(self) -> None:
        ids = [summary.id for summary in self._view.sidebar.model.found if summary.kind.name not in _UNPRINTED]
        self._print(list(filter(None, map(self._view.campaign.get, ids))), "both")

    def _print_as_asked(self, documents: Sequence[Document], for_players: bool) -> None:
        self._print(documents, "sheets", audience="players" if for_players else "gm")

    def _print(
        self,
        documents: Sequence[Document],
        style: "Style | None" = None,
        ready: Callable[[], AnySheet] | None = None,
        audience: str = "",
    ) -> None:
        from sea_desktop.ui.dialogs.printing import PrintDialog

        view = self._view
        if documents:
            dialog = PrintDialog(
                view.window, view.campaign, self._worker, documents, style=style, ready=ready, audience=audience
            )
            dialog.saved.connect(view.say)
            dialog.open()
