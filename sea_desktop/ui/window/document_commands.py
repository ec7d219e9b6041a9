"""The commands that make, convert, copy, rename and trash documents."""

import datetime
from collections.abc import Collection, Iterable
from functools import partial

from PySide6.QtWidgets import QMenu

from sea_desktop.rules.base.document import Document, KindName
from sea_desktop.rules.base.note_types import NOTE_TYPES, NoteType
from sea_desktop.rules.base.text import among
from sea_desktop.rules.editions import EDITIONS
from sea_desktop.rules.kinds import KINDS, SECOND_VILLAIN, AnyKind, kind_of
from sea_desktop.rules.links.meeting import not_yet_met
from sea_desktop.rules.links.renaming import mentioning
from sea_desktop.storage.files import new_id
from sea_desktop.storage.pending_write import on_disk
from sea_desktop.storage.records import SETTINGS_ID
from sea_desktop.ui.dialogs import prompts
from sea_desktop.ui.editors.tab import TabKey
from sea_desktop.ui.generated.main_window import Ui_MainWindow
from sea_desktop.ui.widgets.inputs import OUT_OF_ITS_MENU
from sea_desktop.ui.window import generating
from sea_desktop.ui.window.campaign_view import CampaignView
from sea_desktop.ui.wording import few_named
from sea_desktop.words import Phrase, first_few, tr, tr_n

_NEW_HERO_KEYS = "Ctrl+N"  # not translated
# The kinds that are made by hand.
_NEW: dict[KindName, Phrase] = {
    "session": Phrase("New Session"),
    "hero": Phrase("New Hero"),
    "villain": Phrase("New Villain"),
    "henchman": Phrase("New Henchman"),
    "monster": Phrase("New Monster"),
    "brute_squad": Phrase("New Brute Squad"),
    "supporting_character": Phrase("New Supporting character"),
    "ship": Phrase("New Ship"),
    "story": Phrase("New Story"),
    "encounter": Phrase("New Encounter"),
    "pack": Phrase("New Pack"),
}


def _named(documents: Iterable[Document]) -> str:
    return few_named([document.title for document in documents])


def _used_by(users: Collection[Document]) -> str:
    names = first_few([user.title for user in users])
    return tr("This is used by {names}, which will show it as missing until it is restored.", names=names)


class DocumentCommands:
    def __init__(self, view: CampaignView, form: Ui_MainWindow) -> None:
        self._view, self._form = view, form
        form.finish.triggered.connect(self._finish)
        form.turn_monster.triggered.connect(self._turn_into_monster)
        form.duplicate.triggered.connect(self._duplicate)
        form.rename.triggered.connect(self._rename)
        form.tag.triggered.connect(self._tag)
        form.trash.triggered.connect(self._ask_to_trash)
        form.history.triggered.connect(self._open_history)
        form.open_trash.triggered.connect(self._open_trash)

    def show_state(self) -> None:
        ids, form = self._view.sidebar.selected(), self._form
        for action in (form.rename, form.history):
            action.setEnabled(bool(ids))
        for action in (form.duplicate, form.tag, form.trash):
            action.setEnabled(bool(ids) and ids != [SETTINGS_ID])
        kinds = [kind_of(document) for document in self._view.selection(most=1) if not document.handout]
        form.finish.setEnabled(any(kind.generated for kind in kinds))
        form.turn_monster.setEnabled(SECOND_VILLAIN in kinds and len(ids) == 1)

    def fill_new_menu(self) -> None:
        menu, edition = self._form.new_menu, self._view.campaign.settings.edition
        menu.clear()
        for stale in menu.findChildren(QMenu):  # clearing leaves it behind, where Go to anything would find it
            stale.setParent(None)
        other = QMenu(str(EDITIONS[1 if edition == 2 else 2]), menu)
        for kind in sorted(KINDS.values(), key=lambda kind: kind.name == "session"):
            if (kind.name, kind.edition) == ("note", edition):
                self._offer_notes(menu, kind)
            if kind.name in _NEW:
                action = (menu if kind.edition == edition else other).addAction(kind.title)
                action.setProperty("iconName", kind.name)
                action.setProperty(OUT_OF_ITS_MENU, str(_NEW[kind.name]))
                action.triggered.connect(partial(lambda kind, *_: self.create(kind), kind))
                if (kind.name, kind.edition) == ("hero", edition):
                    action.setShortcut(_NEW_HERO_KEYS)
                    menu.addActions([self._form.hero_from_concept, self._form.hero_from_paper])
        menu.addSeparator()
        menu.addMenu(other)
        surprise = menu.addAction(tr("Surprise me…"))
        surprise.setProperty("iconName", "dice")
        surprise.triggered.connect(self._surprise)

    def _offer_notes(self, menu: QMenu, kind: AnyKind) -> None:
        for type, titles in NOTE_TYPES.items():
            action = menu.addAction(str(titles.one))
            action.setProperty("iconName", type)
            action.setProperty(OUT_OF_ITS_MENU, str(titles.new))
            action.triggered.connect(partial(self._create_note, kind, type))

    def _create_note(self, kind: AnyKind, type: NoteType, *_: object) -> None:
        self._begin(str(NOTE_TYPES[type].new), self._blank(kind).with_fields({"type": type}))

    def _blank(self, kind: AnyKind) -> Document:
        """With the list narrowed to a tag, what is made belongs to that tag too."""
        return not_yet_met(kind.new(new_id()).but(tags=self._view.sidebar.shown_tags()))

    def create(self, kind: AnyKind) -> None:
        blank = self._blank(kind)
        if kind.name == "session":
            from sea_desktop.rules.evening.session import Session, next_session

            assert isinstance(blank, Session)
            blank = next_session(blank, self._view.campaign.context(), datetime.date.today())
        self._begin(str(_NEW[kind.name]), blank)

    def _begin(self, step: str, blank: Document) -> None:
        self._view.workspace.put(step, blank, reveal=True)
        if editor := self._view.editor:
            editor.begin()

    def _surprise(self) -> None:
        generating.surprise(self._view, self._blank)

    def _finish(self) -> None:
        for id in self._view.sidebar.selected()[:1]:
            generating.finish_for_me(self._view, id)

    def _turn_into_monster(self) -> None:
        from sea_desktop.rules.second.opposition.villain import Villain
        from sea_desktop.ui.editors.second.turning import turn_into_monster

        self._view.stop_typing()
        for villain in self._view.selection(most=1):
            if type(villain) is Villain:
                turn_into_monster(self._view.workspace, villain)
                self._view.enter_tab(TabKey.QUALITIES)

    def _duplicate(self) -> None:
        originals = self._view.selection()
        copies = [one.duplicate(new_id()) for one in originals]
        if names := _named(originals):
            step = tr("Duplicate {names}", names=names)
        else:
            step = tr_n("Duplicate {n} document", "Duplicate {n} documents", len(originals))
        self._view.workspace.put(step, *copies, reveal=True)

    def _rename(self) -> None:
        view = self._view

        def rename(id: str, name: str) -> None:
            if document := view.campaign.get(id):
                view.workspace.put(tr("Rename {name}", name=document.title), document.but(name=name))

        for document in view.selection(most=1):
            name = prompts.Ask(tr("Name"), document.name)
            prompts.ask(view.window, tr("Rename"), "", [name], partial(rename, document.id), tr("Rename"))

    def _tag(self) -> None:
        view = self._view

        def add(tag: str) -> None:
            tagged = [d.but(tags=[*d.tags, tag]) for d in view.selection() if tag and not among(tag, d.tags)]
            view.workspace.put(tr("Tag with {tag}", tag=tag), *tagged)

        if names := _named(view.selection()):
            prompt = tr("This tags {names}.", names=names)
        else:
            prompt = tr_n("This tags {n} document.", "This tags {n} documents.", len(view.selection()))
        prompts.ask(view.window, tr("Add a tag"), prompt, [prompts.Ask(tr("Tag"))], add, tr("Add"))

    def _ask_to_trash(self) -> None:
        """Ask only if something that stays uses what would go."""
        view, doomed = self._view, self._view.selection()
        ids = dict.fromkeys(document.id for document in doomed)
        users = {user.id: user for id in ids for user in view.campaign.users_of(id) if user.id not in ids}
        users |= {
            user.id: user for one in doomed for user in mentioning(one, view.campaign.context()) if user.id not in ids
        }
        if users:
            if names := _named(doomed):
                title = tr("Trash {names}?", names=names)
            else:
                title = tr_n("Trash {n} document?", "Trash {n} documents?", len(doomed))
            trash = partial(self._trash, doomed)
            prompts.ask(view.window, title, _used_by(users.values()), [], trash, tr("Move to the trash"))
        elif doomed:
            self._trash(doomed)

    def _trash(self, doomed: Collection[Document]) -> None:
        if names := _named(doomed):
            step, done = tr("Trash {names}", names=names), tr("You moved {names} to the trash.", names=names)
        else:
            step = tr_n("Trash {n} document", "Trash {n} documents", len(doomed))
            done = tr_n("You moved {n} document to the trash.", "You moved {n} documents to the trash.", len(doomed))
        view, gone = self._view, {document.id for document in doomed}
        listed = [summary.id for summary in view.sidebar.model.listed]
        at = next((at for at, id in enumerate(listed) if id in gone), 0)
        view.workspace.change(step, dict.fromkeys(gone))
        neighbours = [id for id in (*listed[at:], *reversed(listed[:at])) if id not in gone]
        if view.editor is None and neighbours:
            view.show_document(neighbours[0])
        self._view.say(" ".join((done, tr("Undo or the Edit menu brings things back."))))

    def _open_history(self) -> None:
        from sea_desktop.ui.dialogs.versions import VersionsDialog

        view = self._view
        view.workspace.save()
        store = view.campaign.store
        for document in view.selection(most=1):
            record = store.records.get(document.id)
            kept = store.keeper.history.versions(document.id, record.file) if record else []
            standing = kept[0] if record and kept and on_disk(kept[0].path) == record.data else None
            restore = partial(view.workspace.put, tr("Restore {name}", name=document.title))
            VersionsDialog(view.window, document, view.campaign.context(), kept, standing, restore).open()

    def _open_trash(self) -> None:
        from sea_desktop.ui.dialogs.trash import TrashDialog

        TrashDialog(self._view.window, self._view.workspace).open()
