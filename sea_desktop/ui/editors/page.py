"""One tab of an editor."""

from collections.abc import Callable
from functools import partial
from typing import Generic, Literal, Protocol, TypeVar, cast

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QScrollArea, QTabWidget, QWidget

from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.model import Item
from sea_desktop.rules.base.paths import WHOLE, Path, path_to
from sea_desktop.rules.base.text import among
from sea_desktop.rules.content.entry import Entry
from sea_desktop.rules.review.findings import Finding
from sea_desktop.rules.review.sheet import Offer
from sea_desktop.rules.summary.stat_block import StatBlock
from sea_desktop.storage.errors import FileProblem
from sea_desktop.storage.files import new_id, read_bytes
from sea_desktop.storage.portraits import MAX_PICTURE_BYTES, add_portrait
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.dialogs import choosing_files, prompts
from sea_desktop.ui.editors.binding import Bindings
from sea_desktop.ui.editors.subject import Subject
from sea_desktop.ui.widgets.inputs import calm_inputs
from sea_desktop.ui.widgets.listing import Listing
from sea_desktop.ui.widgets.portrait import PortraitBox
from sea_desktop.ui.widgets.rows import Action, Cell
from sea_desktop.ui.widgets.rows_view import RowsView
from sea_desktop.words import tr

S = TypeVar("S")
_PORTRAIT = path_to(Document, "portrait")
_PICTURES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".avif", ".heic", ".heif")


class Form(Protocol):
    def setupUi(self, page: QWidget, /) -> None: ...


F = TypeVar("F", bound=Form)


def _choose_row(table: RowsView, item: str) -> None:
    """Choose the row that a finding's item names, at its first cell that can be changed."""
    for row in table.rows:
        keys = row.key if isinstance(row.key, tuple) else (row.key,)
        if among(item, map(str, keys)):
            table.choose(row.key, next((at for at, cell in enumerate(row.cells) if cell.change), 0))


class Page(QWidget, Generic[S]):
    """A subclass loads its form in `build`, and fills its tables and labels in `show_sheet`."""

    SIDE_ICON = "dice"  # on the button that opens the side pane, where that is a drawer
    # Where typing begins. As a focus proxy it would make Tab skip all that stands before it.
    first_input: QWidget | None = None

    side_wanted = Signal()  # where the side pane is a drawer, it should open
    tab_wanted = Signal(object)  # a TabKey
    item_wanted = Signal(object, str)  # a TabKey, and the name or id of what to show there
    detour_wanted = Signal(object)  # a Page to stand in this one's place for a while, or None to come back

    def __init__(self, subject: Subject) -> None:
        super().__init__()
        self.subject = subject
        self.build()
        self.setObjectName("page")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._bindings = Bindings(self, subject, self.base)
        self._portraits = self.findChildren(PortraitBox)
        for box in self._portraits:
            box.form.choose.clicked.connect(self._choose_portrait)
            box.form.clear.clicked.connect(lambda: subject.set(_PORTRAIT, ""))
        calm_inputs(self, shared_undo=True)

    @property
    def sheet(self) -> S:
        return cast(S, self.subject.sheet)

    def load(self, form: F) -> F:
        form.setupUi(self)
        return form

    def build(self) -> None:
        raise NotImplementedError

    def show_sheet(self, sheet: S) -> None:
        """Show whatever the bound fields do not."""

    def forget(self) -> None:
        """Another document is about to be shown, so drop any search or choice that was made for this one."""

    def side(self) -> QWidget | None:
        """A pane to stand beside the whole editor while this page is shown."""
        return None

    def side_summary(self) -> str:
        """What must stay in sight while the side pane is shut."""
        return ""

    def masthead_block(self) -> StatBlock:
        """What the masthead tells."""
        return self.subject.sheet.stat_block()

    def masthead_tool(self) -> Node | None:
        """What stands in the masthead while this page is shown, such as the points that are left."""
        return None

    def base(self) -> Path:
        """The item that fields beginning with a dot belong to."""
        return WHOLE

    def refresh(self) -> None:
        self.show_sheet(self.sheet)
        self._bindings.show()
        document = self.subject.document
        for box in self._portraits:
            file = self.subject.workspace.campaign.portrait(document.portrait)
            box.show_portrait(self.subject.sheet, file, named=bool(document.portrait))

    def go_to(self, finding: Finding) -> None:
        """Put the focus on the finding's field, and on its row if it has one."""
        bindings = self._bindings
        fields = [widget for widget in bindings.widgets if (path := bindings.path(widget)) and finding.within(path)]
        target = next(iter([*fields, *self.findChildren(Listing)]), None)
        if target is None:
            return
        for tabs in self.findChildren(QTabWidget):
            for at in range(tabs.count()):
                if (tab := tabs.widget(at)) and tab.isAncestorOf(target):
                    tabs.setCurrentIndex(at)
        table = target.table if isinstance(target, Listing) else target
        if finding.item and isinstance(table, RowsView):
            _choose_row(table, finding.item)
        target.setFocus(Qt.FocusReason.TabFocusReason)

    def say(self, message: str) -> None:
        self.subject.workspace.said.emit(message)

    def add_row(self, listing: Listing, path: Path, item: Item | None = None, *, column: int = 0) -> str:
        """Add an item, or a blank one, with a new id, and begin typing in it."""
        id = new_id()
        self.subject.add(path, item.but(id=id) if item else {"id": id})
        listing.table.choose(id, column, edit=True)
        QTimer.singleShot(0, self, self._show_focus)  # once the page has grown
        return id

    def _show_focus(self) -> None:
        viewport, focus = self.parentWidget(), self.focusWidget()
        if viewport and focus and isinstance(area := viewport.parentWidget(), QScrollArea):
            area.ensureWidgetVisible(focus)

    def _choose_portrait(self) -> None:
        path = choosing_files.file_to_open(
            self, tr("Choose a portrait"), choosing_files.file_filter(tr("Pictures"), *_PICTURES)
        )
        if path is None:
            return
        try:
            name = add_portrait(self.subject.workspace.campaign.folder, read_bytes(path, limit=MAX_PICTURE_BYTES), path)
        except FileProblem as problem:
            prompts.tell(self, tr("The portrait was not added"), str(problem))
        else:
            self.subject.set(_PORTRAIT, name)

    def reword(self, entry: Entry, field: Literal["reminder", "price"], text: str) -> None:
        document = self.subject.document.reworded(entry, **{field: text or None})
        self.subject.edit(tr("Reword {name}", name=entry.title), document, typing=(entry.key, field))

    def wording(self, entry: Entry, *, text: str = "", detail: str = "", placeholder: str = "") -> Cell:
        """A cell in which the user can reword an entry. They start from the pack's own words, not a translation.

        `text` is the reminder as it reads for this character, where that differs.
        """
        return Cell(
            text or entry.text,
            detail,
            draft=entry.reminder,
            placeholder=placeholder or tr("Write a reminder"),
            change=partial(self.reword, entry, "reminder"),
        )

    def entry_actions(self, entry: Entry) -> list[Action]:
        document = self.subject.document
        actions: list[Action] = [(tr("Change its name, page or text…"), partial(self._relabel, entry))]
        if any(wording.key == entry.key for wording in document.wordings):
            others = [wording for wording in document.wordings if wording.key != entry.key]
            actions.append(
                (tr("Go back to the original words"), partial(self.subject.set, path_to(Document, "wordings"), others))
            )
        if own := next((one_off for one_off in document.one_offs if one_off.key == entry.key), None):
            actions.append((tr("Edit this one-off entry…"), partial(self.one_off, own)))
            actions.append((tr("Move it into a pack…"), partial(self._move_into_pack, own)))
        return actions

    def _move_into_pack(self, entry: Entry) -> None:
        from sea_desktop.ui.editors.common.homebrew import move_into_pack

        move_into_pack(self, self.subject, entry)

    def _relabel(self, entry: Entry) -> None:
        def change(label: str, page: str, reminder: str) -> None:
            words = {"label": None if label in ("", entry.name) else label}
            # What was left alone goes on following the pack.
            if page != entry.page:
                words["page"] = page or None
            if reminder != entry.reminder:
                words["reminder"] = reminder or None
            self.subject.edit(tr("Reword {name}", name=entry.title), self.subject.document.reworded(entry, **words))

        fields = [
            prompts.Ask(tr("Shown as"), entry.label or entry.name),
            prompts.Ask(tr("Book and page"), entry.page),
            prompts.Ask(tr("What it does"), entry.reminder),
        ]
        prompts.ask(self, entry.title, tr("This changes only this document."), fields, change)

    def one_off(self, entry: Entry, take: Callable[[Offer], object] | None = None) -> None:
        """Edit an entry that only this document has. A new one is then taken, in the same undo step."""
        from sea_desktop.ui.dialogs.entries import EntryDialog

        def save(written: Entry) -> None:
            stack = self.subject.workspace.undo_stack
            stack.beginMacro(tr("Write {name}", name=written.title))
            self.subject.edit("", self.subject.document.with_one_off(written))
            if take:
                take(Offer(written))
            stack.endMacro()

        hint = tr("Only its name is needed. Nobody else in the campaign is offered it.")
        dialog = EntryDialog(self, entry, self.subject.review(), hint, save, named=take is None)
        if take:
            dialog.begin_briefly()
        dialog.open()

    def offers(self, model: type[Entry], *taken: Entry | None) -> list[Offer]:
        keys = {entry.key for entry in taken if entry}
        return [Offer(entry, taken=entry.key in keys) for entry in self.subject.review().all(model)]

    def names(self, model: type[Entry], none: str) -> list[tuple[object, str]]:
        """A sort's entries, for a combo box."""
        return [("", none), *((entry.name, entry.title) for entry in self.subject.review().all(model))]
