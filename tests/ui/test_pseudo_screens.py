"""In another language, no screen has English left on it."""

import re

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialogButtonBox,
    QGroupBox,
    QLabel,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QSpinBox,
    QTabBar,
    QWidget,
)

from sea_desktop import words
from sea_desktop.books.outline import Outline
from sea_desktop.books.text import BookText, Face, Line, Run
from sea_desktop.rules.kinds import KINDS
from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.documents import to_bytes
from sea_desktop.storage.languages import speak_the_windows_language
from sea_desktop.storage.library import library
from sea_desktop.ui.books.my_books import BooksDialog
from sea_desktop.ui.books.new_entries import NewEntriesDialog
from sea_desktop.ui.books.review import ReviewDialog
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.canvas import Canvas
from sea_desktop.ui.canvas.node import Box
from sea_desktop.ui.canvas.text import Words
from sea_desktop.ui.editors.tab import Mode
from sea_desktop.ui.languages import offered, speak
from sea_desktop.ui.players.window import PlayersWindow
from sea_desktop.ui.preferences import Preferences
from sea_desktop.ui.widgets.rows_view import RowsView
from tests.books.typeset import ADVANTAGES, Typesetter, shelve
from tests.printing.reading import text_of
from tests.words.pseudo import english_in, in_users_words, install, pseudo
from tests.words.test_pseudo_pages import GENERATED, SAMPLE, generated

DIALOGS = (
    "new_campaign", "print_selection", "print_blank", "rename", "tag", "history", "open_trash", "go_to",
    "about", "hero_from_concept",
)  # fmt: skip
# Tags of rich text, paths and file names, and keys as Qt names them.
_NOT_WORDS = re.compile(r"<[^<>]+>|&\w+;|\S*[/\\]\S+|\S+\.(json|pdf|zip)\b|\b(Ctrl|Alt|Shift|Meta)\+\S+|\b(Del|Esc)\b")


def _drawn_words(tree, width, height):
    """What is painted, which on a button need not be what a screen reader is told."""
    tree.place(Box(0, 0, width, height), placed := [])
    for node, box in placed:
        if isinstance(node, Button):
            yield from _drawn_words(node.inner, box.width, box.height)
        yield node.spoken()


def _texts_of(widget):
    yield from (widget.toolTip(), widget.statusTip(), widget.accessibleName(), widget.accessibleDescription())
    yield widget.windowTitle()
    if isinstance(widget, Canvas):
        yield from _drawn_words(widget.tree, widget.width(), widget.height())
    elif isinstance(widget, QLabel | QAbstractButton):
        box = widget.parentWidget()
        if not (isinstance(box, QDialogButtonBox) and box.standardButton(widget).value):  # Qt translates its own
            yield widget.text()
    elif isinstance(widget, QLineEdit | QPlainTextEdit):
        yield widget.placeholderText()
    elif isinstance(widget, QComboBox):
        yield from map(widget.itemText, range(widget.count()))
    elif isinstance(widget, QSpinBox):
        yield from (widget.prefix(), widget.suffix(), widget.specialValueText())
    elif isinstance(widget, QTabBar):
        yield from map(widget.tabText, range(widget.count()))
    elif isinstance(widget, QGroupBox | QMenu):
        yield widget.title()
    elif isinstance(widget, RowsView):
        yield from (str(column.title) for column in widget.rows_model.columns)
        for row in widget.rows:
            yield from (title for title, _ in row.actions)
            for cell in row.cells:
                yield from (cell.text, cell.detail, cell.tip, cell.placeholder, *dict(cell.options).values())
    elif isinstance(widget, QAbstractItemView) and (model := widget.model()):
        yield from (str(model.index(at, 0).data() or "") for at in range(model.rowCount()))


def english_on(top):
    widgets = [widget for widget in (top, *top.findChildren(QWidget)) if not widget.objectName().startswith("qt_")]
    texts = [
        text for widget in widgets if widget.isVisible() or isinstance(widget, QMenu) for text in _texts_of(widget)
    ]
    texts += [text for action in top.findChildren(QAction) for text in (action.text(), action.statusTip())]
    meant = (pseudo("In English: "), *offered().values())  # an entry's other name, and each language's own
    return {text for text in texts if english_in(_NOT_WORDS.sub("", text)) and not text.startswith(meant)}


@pytest.fixture
def abroad(launch, tmp_path, home, monkeypatch):
    folder = tmp_path / "кампания"
    folder.mkdir()
    made = [
        in_users_words(generated(kind, seed)) for kind in GENERATED for seed in range(3 if kind.name == "hero" else 1)
    ]
    empty = [kind.new("", "Пусто") for kind in KINDS.values() if kind.name != "campaign"]
    for number, document in enumerate([*SAMPLE, *made, *empty]):
        if document.kind == "campaign":
            (folder / "campaign.json").write_bytes(to_bytes(document))
        else:
            document = document if document in SAMPLE else document.but(id=f"made-{number}")
            (folder / f"{number}.sea.json").write_bytes(to_bytes(document))
    monkeypatch.setenv("SEA_DESKTOP_LANGUAGE", install(home))
    speak_the_windows_language()
    yield launch(folder)
    words.speak(None)


def test_no_page_of_any_editor_has_english_on_it(abroad):
    window, found = abroad.window, set()
    for encounter in (document for document in SAMPLE if document.kind == "encounter"):
        window.show_document(encounter.id)
        abroad.key("Ctrl+Shift+R")
    for id in list(abroad.campaign.summaries()):
        window.show_document(id)
        for tab in list(window.editor.shown_tabs):
            window.editor.show_tab(tab.key)
            found |= english_on(window.editor)
        found |= english_on(window)
    assert not found, "\n".join(found)


@pytest.mark.parametrize("edition", [1, 2])
def test_nor_has_any_dialog_that_the_menus_open(abroad, edition):
    window, found, dialogs = abroad.window, set(), set()
    hero = next(document for document in SAMPLE if document.kind == "hero" and document.edition == edition)
    for name in DIALOGS:
        window.show_document(hero.id)
        getattr(window.form, name).trigger()
        abroad.settle()
        dialog = QApplication.activeModalWidget()
        assert dialog, name
        dialogs.add(type(dialog))
        found |= english_on(dialog)
        dialog.close()
    assert found == set() and len(dialogs) > 5


def test_nor_have_the_dialogs_of_books(abroad, tmp_path):
    names = [pseudo(name) for name in ADVANTAGES]
    shelve(file=Typesetter().text(" ".join("0123456789") * 40).save(tmp_path / "книга.pdf"))
    (book,) = library().books.values()
    passages = [one.but(text="Текст") for one in book.passages]
    library().put(book := book.but(title="Книга", passages=passages))
    outline = Outline(BookText([Line(1, 0, 9, 9, (Run(name, Face("", 9)),)) for name in names], ()))
    entries = abroad.campaign.catalog(2).entries.values()
    dialogs = (
        BooksDialog(abroad.window, lambda: abroad.window.workspace),
        ReviewDialog(abroad.window, book, outline, entries),
        NewEntriesDialog(abroad.window, abroad.window.workspace, book, outline),
    )
    for dialog in dialogs:
        dialog.show()
        assert english_on(dialog) == set()
        dialog.close()


def test_the_process_that_draws_the_pages_speaks_it_too(abroad):
    abroad.window.show_document(next(document.id for document in SAMPLE if document.kind == "villain"))
    abroad.key("Ctrl+P")
    view = QApplication.activeModalWidget().form.view
    abroad.qtbot.waitUntil(lambda: bool(view.pdf), timeout=60_000)
    assert len(text := text_of(view.pdf)) > 500 and english_in(text) == []


def test_english_is_found_on_a_drawn_button_whose_name_is_translated(qtbot):
    qtbot.addWidget(canvas := Canvas())
    canvas.show_tree(Button(Words("Hoist"), print, name="Поднять"))
    canvas.show()
    assert english_on(canvas) == {"Hoist"}


@pytest.mark.parametrize("with_a_campaign", [False, True])
def test_a_language_chosen_on_the_start_screen_is_spoken_at_once(start, home, monkeypatch, request, with_a_campaign):
    monkeypatch.setenv("SEA_DESKTOP_LANGUAGE", "en")
    request.addfinalizer(lambda: speak("en"))
    install(home)
    user = start(Campaign.create(home / "кампания", "Кампания").folder if with_a_campaign else None)
    user.window.form.start_screen.trigger()
    user.push("Language")
    user.menu(QApplication.activePopupWidget(), "Pseudo")
    found = english_on(user.window)
    user.push(pseudo("First edition"))
    found |= english_on(user.window)
    user.push(pseudo("New to 7th Sea? The rules on one page"))
    found |= english_on(user.dialog)
    user.key("Escape")
    if with_a_campaign:
        user.push("Кампания")
        found |= english_on(user.window)
    assert found == {f"{pseudo('Language')}, Pseudo"} and Preferences().text("language") == "pseudo"


@pytest.mark.parametrize("edition", [1, 2])
def test_nor_has_an_offer_a_plan_or_the_journal(abroad, edition):
    hero = next(one for one in SAMPLE if one.kind == "hero" and one.edition == edition and one.id != "sample-tam")
    abroad.window.show_document(hero.id)
    editor, found = abroad.window.editor, set()
    abroad.key("Ctrl+3")
    for _ in range(2):
        editor.page.offer("Wits")
        found |= english_on(editor)
        abroad.key("Return")
    assert abroad.document != hero
    for tab in (tab for tab in editor.shown_tabs if tab.mode in (Mode.ADVANCE, Mode.JOURNAL)):
        editor.show_tab(tab.key)
        found |= english_on(editor)
    assert not found, "\n".join(found)


@pytest.mark.parametrize("edition", [1, 2])
def test_nor_have_a_scenes_ideas_or_the_players_view(abroad, edition):
    window = abroad.window
    window.show_document(next(one.id for one in SAMPLE if one.kind == "encounter" and one.edition == edition))
    found = english_on(window.editor)
    abroad.key("Ctrl+Shift+R")
    for line in ("ideas", "storm", "name", "villain epic", "squad 6", "1 wounds everyone"):
        abroad.type(line, abroad.page.line.box)
        found |= english_on(abroad.page.line) - {line}
    abroad.type("storm", abroad.page.line.box)
    for key in ("Return", "Space", "Return", "Ctrl+Shift+V"):
        abroad.key(key)
    assert abroad.document.stakes[-1].text == pseudo("Flying wreckage batters everyone")
    players = next(one for one in QApplication.topLevelWidgets() if isinstance(one, PlayersWindow))
    assert not found | english_on(players), found | english_on(players)


def test_nor_has_a_first_edition_fight(abroad):
    abroad.window.show_document("sample-bridge")
    abroad.key("Ctrl+Shift+R")
    abroad.page.rng.seed(7)
    found = english_on(abroad.window.editor)
    for key in "rxagwhadtataat":
        abroad.page.setFocus()
        abroad.type(key)
        abroad.settle()
        found |= english_on(abroad.window.editor)
        abroad.key("Esc")
    assert len(abroad.document.log) > 6 and not found, "\n".join(found)
