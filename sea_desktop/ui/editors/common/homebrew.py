"""What the pack editor, the reference and a character's one-off entries have in common."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QWidget

from sea_desktop.rules.base.search import found
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.content.catalog import Pack
from sea_desktop.rules.content.entry import Entry, listed_cost
from sea_desktop.rules.review.copies import keeping_in_force
from sea_desktop.rules.review.entry_checks import reminder_of
from sea_desktop.rules.review.review import Review
from sea_desktop.storage.files import new_id
from sea_desktop.storage.library import library
from sea_desktop.ui.books.passages import opening, place_of
from sea_desktop.ui.dialogs import prompts
from sea_desktop.ui.dialogs.entries import EntryDialog
from sea_desktop.ui.editors.subject import Subject
from sea_desktop.ui.widgets.rows import Cell, Column
from sea_desktop.ui.workspace import Workspace
from sea_desktop.words import Phrase, commas, content, tr

ENTRY_COLUMNS = Column(Phrase("Entry"), share=2), Column(Phrase("About"), share=4)
MOST_ROWS = 150


def entry_cells(
    entry: Entry, edition: int, aside: str = "", press: Callable[[], object] | None = None
) -> tuple[Cell, ...]:
    cost = tr("costs {cost}", cost=listed_cost(entry)) if listed_cost(entry) else ""
    place = place_of(entry.key, edition)
    page = library().cited(place) if place and not entry.page else ""
    facts = dict.fromkeys(filter(None, (str(entry.TITLE), cost, entry.book_title, page, aside)))
    name = Cell(entry.title, commas(facts), strong=True, press=press)
    if place and place.passage.text and not reminder_of(entry, edition):
        return name, Cell(opening(place), joined(entry.particulars(), entry.page), opening(place, 1500))
    if text := entry.model_copy(update={"reminder": reminder_of(entry, edition)}).text:
        return name, Cell(
            text, joined(entry.particulars(), content(entry.note), by=". "), opening(place, 1500) if place else ""
        )
    return name, Cell(entry.particulars(), content(entry.note))


def matching(entries: Iterable[Entry], query: str) -> list[Entry]:
    return found(
        list(entries), query, lambda e: (e.title, joined(e.name, e.TITLE, e.text, e.particulars(), e.book_title))
    )


def switch(workspace: Workspace, pack: Pack, on: bool) -> None:
    title = pack.shown_title
    action = tr("Switch {pack} on", pack=title) if on else tr("Switch {pack} off", pack=title)
    campaign, keys = workspace.campaign, {entry.key for entry in pack.entries}
    kept = []
    if not on and campaign.get(pack.id):  # only the campaign's own packs can have been edited
        context = campaign.context()
        holders = (one for one in map(campaign.get, campaign.summaries()) if one and one.edition == pack.edition)
        kept = [new for one in holders if (new := keeping_in_force(one, context, keys)) is not one]
    workspace.put(action, campaign.switched(pack, on), *kept)


def _own_packs(workspace: Workspace, edition: int) -> list[Pack]:
    """The campaign's active packs, or a new one if it has none."""
    campaign = workspace.campaign
    own = [pack for pack in campaign.packs(edition) if campaign.get(pack.id)]
    return own or [Pack(id=new_id(), name=tr("Our own entries"), edition=edition)]


def correct(parent: QWidget, workspace: Workspace, edition: int, entry: Entry, *, revert: bool = False) -> None:
    """Change an entry of any pack: in place if the pack is the campaign's own, or else by a correction."""
    catalog = workspace.campaign.catalog(edition)
    origin = catalog.origins().get(entry.key) or catalog.dormant.origins().get(entry.key)
    if origin is None:
        return
    source, original = origin
    packs = _own_packs(workspace, edition)
    correcting = [pack for pack in packs if any(fix.key == entry.key for fix in pack.corrections)]

    in_place = source in packs and not correcting
    keeper = source if in_place else (correcting or packs)[-1]

    def save(wanted: Entry) -> None:
        pack = keeper.with_entries(wanted) if in_place else keeper.correcting(original, wanted)
        workspace.put(tr("Correct {entry}", entry=entry.title), pack)

    if revert:
        reverted = (pack.correcting(original, original) for pack in correcting)
        workspace.put(tr("Revert {entry}", entry=entry.title), *reverted)
    else:
        hint = tr(
            "Correct it, rename it with “Shown as”, or add your own text and page. "
            "Your changes are kept in the pack “{pack}”, and can be reverted.",
            pack=keeper.title,
        )
        EntryDialog(parent, entry, Review(source, workspace.campaign.context()), hint, save, named=True).open()


def move_into_pack(parent: QWidget, subject: Subject, entry: Entry) -> None:
    packs = _own_packs(subject.workspace, subject.document.edition)

    def move(at: int) -> None:
        document = subject.document
        # It carries the entry from now on, just as it would any other from a pack.
        others = [one for one in document.one_offs if one.key != entry.key]
        moved = document.but(
            one_offs=others, carried=[*(one for one in document.carried if one.key != entry.key), entry]
        )
        subject.workspace.put(tr("Move {entry} into a pack", entry=entry.title), moved, packs[at].with_entries(entry))

    where = prompts.Ask(tr("Pack"), 0, [(at, pack.title) for at, pack in enumerate(packs)])
    prompts.ask(
        parent, entry.title, tr("Every character in the campaign can then take it."), [where], move, tr("Move it")
    )
