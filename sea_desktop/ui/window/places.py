"""What “Go to anything” can find: documents, tabs, commands, terms, rules and entries."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from sea_desktop.rules.base.text import joined
from sea_desktop.rules.content.entry import Entry
from sea_desktop.rules.editions import EDITIONS, glossary, reference_sheet
from sea_desktop.rules.links.mentions import as_read
from sea_desktop.storage.packs import sourcebooks
from sea_desktop.ui.books.passages import passage_card, place_of
from sea_desktop.ui.canvas.layout import Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.terms import explained
from sea_desktop.ui.canvas.text import Words
from sea_desktop.ui.dialogs.go_to import Place
from sea_desktop.ui.editors.common.campaign import TABS as CAMPAIGN_TABS
from sea_desktop.ui.editors.tab import TabKey
from sea_desktop.ui.generated.main_window import Ui_MainWindow
from sea_desktop.ui.links.excerpts import around_words
from sea_desktop.ui.picking.explanation import description
from sea_desktop.ui.widgets.inputs import OUT_OF_ITS_MENU
from sea_desktop.ui.window.campaign_tabs import show_campaign_tab
from sea_desktop.ui.window.campaign_view import CampaignView
from sea_desktop.ui.window.search_results import Search
from sea_desktop.words import content, tr

_LEAST_LETTERS, _MOST_WRITTEN, _MOST_READ = 3, 8, 60


def places(view: CampaignView, form: Ui_MainWindow) -> list[Place]:
    """What is only read is of the open document's edition."""
    edition = (view.editor.subject.document if view.editor else view.campaign.settings).edition
    return [
        *_documents(view),
        *_tabs(view),
        *_commands(form),
        *_packs(view),
        *_rules(edition),
        *_entries(view, edition),
    ]


def _passage(title: str, text: str, edition: int) -> Node:
    return Stack(Words(title, face="title"), Words(*explained(text, edition), face="lead"))


def _rules(edition: int) -> Iterator[Place]:
    for term in glossary(edition):
        told = partial(_passage, term.title, str(term.meaning), edition)
        yield Place(term.title, tr("Term"), icon="advice", told=told, words=str(term.forms))
    for section in reference_sheet(edition).sections:
        for line in section.lines:
            where = tr("{label}: {value}", label=tr("Rule"), value=section.title)
            yield Place(
                line.name, where, icon="advice", told=partial(_passage, line.name, line.text, edition), words=line.text
            )


def _entries(view: CampaignView, edition: int) -> Iterator[Place]:
    def told(entry: Entry) -> Node:
        return Stack(description(entry), passage_card(view.window, place_of(entry.key, edition)), gap=8)

    entries = view.campaign.context().catalog(edition).entries.values()
    namesakes = Counter((entry.sort, entry.title) for entry in entries)
    for entry in entries:
        words = joined(entry.name, *map(content, entry.ideas), entry.text)
        which = entry.particulars() if namesakes[entry.sort, entry.title] > 1 else ""
        yield Place(
            f"{entry.title} ({which})" if which else entry.title,
            str(entry.TITLE),
            icon="pack",
            told=partial(told, entry),
            words=words,
        )


def _packs(view: CampaignView) -> Iterator[Place]:
    for edition, title in EDITIONS.items():
        for pack in sourcebooks(edition):
            go = partial(show_campaign_tab, view, TabKey.PACKS)
            yield Place(pack.shown_title, joined(tr("Sourcebook"), title), go, "pack", words=content(pack.notes))


def _enter(view: CampaignView, id: str) -> None:
    view.show_document(id)
    view.focus_editor()


def _documents(view: CampaignView) -> Iterator[Place]:
    for summary in view.sidebar.model.listed:
        yield Place(summary.title, summary.kind_title, partial(_enter, view, summary.id), summary.icon)


def written(view: CampaignView) -> Callable[[str], list[Place]]:
    """A search of every word in the campaign."""
    search, everything = Search(view.campaign), list(view.campaign.summaries().values())
    search.know(everything)

    def go(id: str, field: str) -> None:
        view.show_document(id)
        view.show_field(field, search.words)

    def told(title: str, line: str, words: list[str]) -> Node:
        return Stack(Words(title, face="title"), Words(*around_words(line, words, 200, 600), face="lead"))

    def find(query: str) -> list[Place]:
        hits = search.find(query, everything) if len(query.strip()) >= _LEAST_LETTERS else []
        lines = (
            (one, line) for one in hits[:_MOST_READ] if (line := search.line(one)) and line.field not in ("", "carried")
        )
        found = []
        for one, line in islice(lines, _MOST_WRITTEN):
            text = as_read(line.text, view.campaign.directory.named)
            where = "".join(run.text for run in around_words(text, search.words, 10, 40))
            more = partial(told, one.title, text, search.words)
            found.append(Place(one.title, where, partial(go, one.id, line.field), one.icon, more))
        return found

    return find


def _tabs(view: CampaignView) -> Iterator[Place]:
    editor = view.editor
    if editor:
        for tab in editor.shown_tabs:
            yield Place(tab.title, tr("Section"), partial(view.enter_tab, tab.key))
    if not (editor and editor.subject.document.kind == "campaign"):
        for own in CAMPAIGN_TABS:
            yield Place(own.title, tr("Campaign"), partial(show_campaign_tab, view, own.key), "campaign")


def _plain(text: str) -> str:
    return "&".join(part.replace("&", "") for part in text.split("&&"))


def _commands(form: Ui_MainWindow) -> Iterator[Place]:
    form.edit_menu.aboutToShow.emit()  # so that Undo and Redo say what they would do now
    for menu in form.menubar.findChildren(QMenu):
        for action in menu.actions():
            if action.isEnabled() and action.text() and action is not form.go_to and action.menu() is None:
                title = action.property(OUT_OF_ITS_MENU) or _plain(action.text())
                keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
                yield Place(title, joined(_plain(menu.title()), keys), action.trigger)
