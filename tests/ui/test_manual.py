"""Help → Manual, and the pages and pictures that it and the README are made of."""

import re
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest

from sea_desktop.ui.dialogs import manual
from sea_desktop.ui.dialogs.manual import JOBS, TO_LOOK_UP, ManualDialog, anchor_of

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]


def links_in(page):
    return [link for link in re.findall(r"\]\(([^)]+)\)", page.read_text(encoding="utf-8")) if "://" not in link]


def opened(user):
    user.menu(user.window.form.help_menu, "Manual")
    QTest.qWait(20)
    return next(one for one in user.window.findChildren(ManualDialog) if one.isVisible())


def at_the_top(dialog):
    text = dialog.form.text
    return text.cursorForPosition(QPoint(30, 20)).block().text()


def click_link(dialog, words):
    text = dialog.form.text
    cursor = text.document().find(words)
    while not cursor.charFormat().isAnchor():
        cursor = text.document().find(words, cursor)
        assert not cursor.isNull(), f"“{words}” is no link"
    cursor.setPosition(cursor.selectionStart() + 2)
    text.setTextCursor(cursor)
    text.ensureCursorVisible()
    QTest.mouseClick(text.viewport(), Qt.MouseButton.LeftButton, pos=text.cursorRect(cursor).center())


def picture_widths(dialog):
    document, widths = dialog.form.text.document(), []
    cursor = QTextCursor(document)
    while not (cursor := document.find("\ufffc", cursor)).isNull():
        if cursor.charFormat().isImageFormat():
            widths.append(cursor.block().layout().lineAt(0).naturalTextWidth())
    return widths


@pytest.fixture
def docs(tmp_path, monkeypatch):
    """A copy of the manual that a test may change."""
    shutil.copytree(DOCS, copy := tmp_path / "docs")
    monkeypatch.setattr(manual, "shipped", lambda _: copy)
    return copy


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_leads_somewhere(page):
    for link in links_in(page):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        if anchor:
            assert anchor in map(anchor_of, re.findall(r"^#+ (.+)", target.read_text(encoding="utf-8"), re.M)), link


def test_the_readme_leads_to_every_english_page():
    english = {page for page in DOCS.glob("*.md") if len(page.suffixes) == 1}
    assert english <= {ROOT / link for link in links_in(ROOT / "README.md")}


def test_the_pictures_are_small_enough_to_ship():
    assert sum(picture.stat().st_size for picture in DOCS.rglob("*.png")) < 3_000_000


def test_menus_are_named_as_they_are(sample):
    def paths(menu, above=()):
        if hasattr(menu, "aboutToShow"):
            menu.aboutToShow.emit()
        for action in menu.actions():
            yield " → ".join(path := (*above, action.text().replace("&", "").partition(":")[0]))
            if action.menu():
                yield from paths(action.menu(), path)

    text = " ".join(" ".join((DOCS / f"{page}.md").read_text(encoding="utf-8") for page in JOBS + TO_LOOK_UP).split())
    named = set(re.findall(r"\*\*(\w+ → [^*]+)\*\*", text))
    assert named and named - set(paths(sample.window.form.menubar)) == set()


def test_it_opens_at_a_first_hero_and_lists_no_page_for_developers(start):
    user = start()
    dialog = opened(user)
    titles = user.texts(dialog.form.pages)
    assert at_the_top(dialog) == titles[0] == "Your first Hero"
    assert not {"Architecture", "Performance", "Installing", "Files and commands"} & set(titles)
    for title in titles:
        user.cell(dialog.form.pages, title)
        assert at_the_top(dialog) == title


@pytest.mark.parametrize(
    ("document", "key", "heading"),
    [
        ("Beatriz Montalvo", "Ctrl+1", "At the table"),
        ("Beatriz Montalvo", "Ctrl+2", "Your first Hero"),
        ("Beatriz Montalvo", "Ctrl+3", "Advance"),
        ("Renaud de Sorel", "Ctrl+1", "Play"),
        ("Odile Fauchard", "", "Villains and Stories"),
        ("The Salt Quay", "", "Sessions and secrets"),
        ("Fire on the Salt Quay", "", "An evening as Game Master"),
        ("Fire on the Salt Quay", "Ctrl+Shift+R", "Running a scene"),
        ("The Toll Bridge", "Ctrl+Shift+R", "Run a fight"),
    ],
)
def test_it_opens_at_what_is_shown(sample, document, key, heading):
    sample.open(document)
    if key:
        sample.key(key)
    assert at_the_top(opened(sample)) == heading


def test_pictures_fit_its_width_and_the_reader_keeps_their_place(start):
    dialog = opened(start())
    text = dialog.form.text
    text.verticalScrollBar().setValue(text.verticalScrollBar().maximum() // 2)
    for width in (620, 790):
        reading = text.cursorForPosition(QPoint(30, 0)).block()
        dialog.resize(width, 500)
        QTest.qWait(50)
        room, widths = text.viewport().width(), picture_widths(dialog)
        assert len(widths) == 4 and all(room - 50 < one < room for one in widths)
        assert text.horizontalScrollBar().maximum() == 0
        assert text.cursorForPosition(QPoint(30, 0)).block() == reading


def test_a_link_leads_to_its_heading(sample):
    dialog = opened(sample)
    click_link(dialog, "first edition")
    assert (dialog.form.pages.current_key(), at_the_top(dialog)) == ("first-edition", "Play")


def test_a_link_to_a_page_for_developers_is_no_dead_end(sample):
    dialog = opened(sample)
    sample.cell(dialog.form.pages, "Languages")
    click_link(dialog, "command line")
    assert dialog.form.text.toPlainText().startswith("Files and commands")
    assert (dialog.form.pages.current_key(), at_the_top(dialog)) == (None, "Languages")
    assert not dialog.form.text.document().find("schemas/").charFormat().isAnchor()  # a folder, which it cannot show
    sample.cell(dialog.form.pages, "Languages")
    assert dialog.form.text.toPlainText().startswith("Languages")


@pytest.mark.parametrize(("code", "title"), [("pt-BR", "Seu primeiro Herói"), ("nl", "Your first Hero")])
def test_a_first_hero_is_in_the_windows_language_if_it_has_been_translated(sample, docs, monkeypatch, code, title):
    (docs / "first-hero.pt-BR.md").write_text("# Seu primeiro Herói\n\n[Na mesa](table.md)", encoding="utf-8")
    monkeypatch.setattr(manual, "language", lambda: code)
    dialog = opened(sample)
    assert at_the_top(dialog) == (title if code == "pt-BR" else "At the table")
    assert len(titles := sample.texts(dialog.form.pages)) == len(JOBS + TO_LOOK_UP)
    assert titles[0] == (title if code == "pt-BR" else f"{title} (in English)")
    sample.cell(dialog.form.pages, "Languages (in English)")
    click_link(dialog, "Your first Hero")
    assert at_the_top(dialog) == title
