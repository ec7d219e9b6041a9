"""A player adds their rulebook, and meets it while choosing, playing and printing."""

import pytest
from PySide6.QtWidgets import QApplication

from sea_desktop.storage.library import Library, library
from sea_desktop.ui.books.my_books import BooksDialog
from sea_desktop.ui.books.viewer import BookWindow
from tests.books.typeset import ADVANTAGES, MARK, Typesetter, locked, prose, rulebook, shelve
from tests.printing.reading import text_of

FENCER = ("advantage", "fencer")


def my_books(user):
    user.menu(user.window.form.file_menu, "My books")
    return next(one for one in user.window.findChildren(BooksDialog) if one.isVisible())


def wait_for_a_dialog(user):
    user.qtbot.waitUntil(lambda: QApplication.activeModalWidget() is not None, timeout=60_000)
    return user.dialog


def add(user, path):
    books = my_books(user)
    user.will_choose(path)
    user.press("Add a PDF", books)
    return books, wait_for_a_dialog(user)


def unfolded(user, name):
    """What the book beside something shows."""
    user.push(f"{name}, in your book")
    drawn = user.drawn(popup := QApplication.activePopupWidget())
    user.key("Escape", popup)
    return drawn


def reopened(home):
    (book,) = Library(next(home.rglob("books"))).books.values()
    return {one.name: one for one in book.passages}


@pytest.fixture
def small(tmp_path):
    """Fencer is printed as Swordhand, on the second of its pages, which are numbered from 20."""
    book = Typesetter(first_page=20).entries([name for name in ADVANTAGES if name != "Fencer"])
    book.new_page().entries(["Swordhand"]).new_page().text(prose("a picture"))
    return book.save(tmp_path / "Core_Rulebook.pdf")


def test_a_book_is_added_once_and_then_shows_on_the_sheet_and_in_the_picker(sample, tmp_path):
    books, review = add(sample, rulebook().save(tmp_path / "Core_Rulebook.pdf"))
    assert not library().places(2) and MARK in review.form.text.toPlainText()
    sample.press("Accept all")
    sample.press("Close")
    assert sample.texts(books.form.table) == ["Core Rulebook"]
    sample.press("Close", books)
    assert prose("Fencer") not in sample.drawn()
    assert prose("Fencer") in unfolded(sample, "Fencer") and prose("Riposte") in unfolded(sample, "Maneuvers")
    sample.tab("Advantages")
    sample.type("Sniper", sample.page.search)
    assert prose("Sniper") in sample.drawn()
    sample.push("Open Core Rulebook at p.")
    page = library().places(2)["advantage", "sniper"].passage.page
    viewer = sample.window.findChild(BookWindow).form.book
    assert (viewer.page, viewer.number.currentText()) == (page, str(page + 10))
    sample.window.workspace.save()
    assert not any(MARK.encode() in file.read_bytes() for file in sample.campaign.folder.rglob("*") if file.is_file())


def test_a_passage_is_trimmed_accepted_or_turned_down_and_that_lasts(user, small, home):
    books, review = add(user, small)
    user.type("Only this.", review.form.text)
    user.press("Accept")
    assert review.form.name.text() == "Bruiser"
    user.press("Wrong")
    user.press("Close")
    user.press("Close", books)
    _, review = add(user, small)  # as if anew
    assert user.texts(review.form.table)[0] == "Disarming Smile"
    user.press("Close")
    kept = reopened(home)
    assert [(kept[name].state, kept[name].text[:10]) for name in ADVANTAGES[:3]] == [
        ("accepted", "Only this."),
        ("declined", "Zanzibar p"),
        ("found", "Zanzibar p"),
    ]


def test_what_was_not_found_is_given_its_heading_or_a_page(user, small, home):
    books, review = add(user, small)
    user.type("Fencer", review.form.search)
    user.type("swordh", review.form.heading.lineEdit())
    user.key("Return", review.form.heading)
    assert review.form.text.toPlainText().startswith(prose("Swordhand"))
    user.type("Rich", review.form.search)
    user.type("22", review.form.book.number.lineEdit())
    user.key("Return", review.form.book.number)
    user.press("Use the page in view (p. 22)")
    assert review.form.text.toPlainText() == prose("a picture")
    user.type("Trimmed.", review.form.text)
    user.press("Use the page in view (p. 22)")
    assert review.form.text.toPlainText() == "Trimmed."
    user.press("Close")
    kept = reopened(home)
    assert [(kept[name].page, kept[name].state) for name in ("Fencer", "Rich")] == [(2, "accepted"), (3, "accepted")]
    user.press("Close", books)
    user.new("Hero", "Ana")
    user.tab("Advantages")
    user.type("Swordhand", user.page.search)
    assert user.options()[0] == "Fencer"


def test_a_power_that_the_pack_only_names_says_what_it_does(launch):
    shelve()
    user = launch()
    user.open("Liesl Aschenbach")
    drawn = " ".join(user.drawn())
    assert MARK in drawn and "Write in the text" not in drawn


def test_a_first_edition_sheet_and_go_to_anything_show_the_passage(launch):
    shelve(1)
    user = launch()
    user.open("Renaud de Sorel")
    assert prose("Combat Reflexes") in unfolded(user, "Combat Reflexes")
    user.key("Ctrl+K")
    user.type("Keen Senses", user.dialog.form.search)
    assert prose("Keen Senses") in user.drawn(user.dialog)


def test_a_sourcebooks_advantages_become_a_pack_without_their_text(user, tmp_path):
    headings = ["Foreword", "GULL’S EYE (3 points)", "Rope Trick", "Fencer", "Keel Haul", "Advert", "Index"]
    books = my_books(user)
    user.will_choose(
        Typesetter(first_page=7).entries(headings).new_page().text(prose("x")).save(tmp_path / "Gulls.pdf")
    )
    user.press("Add a PDF", books)
    user.qtbot.waitUntil(lambda: "New entries" in books.form.status.text(), timeout=60_000)
    user.cell(books.form.table, 0, 2)
    form = user.dialog.form
    for box, words in ((form.first, "gull"), (form.last, "advert")):
        user.type(words, box.lineEdit())
        user.key("Return", box)
    user.cell(form.table, 4, 0)
    user.write(form.table, 1, 2, "two")
    assert "is not a cost" in form.status.text()
    user.write(form.table, 1, 2, "12")
    user.qtbot.waitUntil(lambda: form.table.currentIndex().row() == 3)  # the next that needs one
    user.key("4", form.table)
    user.enter(form.table, "")
    user.press("Add 4 entries")
    (pack,) = user.campaign.of_kind("pack")
    assert [(one.name, one.cost, one.page) for one in pack.entries] == [
        ("Gull’s Eye", 3, "Gulls, p. 7"),
        ("Rope Trick", 12, "Gulls, p. 7"),
        ("Keel Haul", 4, "Gulls, p. 7"),
    ]
    assert MARK not in pack.model_dump_json() and library().places(2)[FENCER].passage.text == prose("Fencer")


def test_a_book_that_forbids_copying_gives_pages_and_says_why(user, small, home):
    small.write_bytes(locked(small.read_bytes(), may_copy=False))
    _, review = add(user, small)
    assert "not to be copied" in review.form.hint.text() and not review.form.text.isEnabled()
    user.type("Fencer", review.form.search)
    user.type("swordh", review.form.heading.lineEdit())
    user.key("Return", review.form.heading)
    user.press("Accept all")
    user.press("Close")
    assert {one.text for one in reopened(home).values()} == {""} and reopened(home)["Fencer"].page == 2


def test_a_bad_file_and_cancel_lose_nothing(user, small, tmp_path):
    before = shelve()
    (tmp_path / "torn.pdf").write_bytes(small.read_bytes()[:200])
    books, message = add(user, tmp_path / "torn.pdf")
    assert "damaged" in message.text()
    user.ok()
    user.will_choose(small)
    user.press("Add a PDF", books)
    user.press("Cancel", books)
    assert not books.reader.is_busy and "stopped" in books.form.status.text()
    assert list(library().books.values()) == [before]


def test_a_book_that_has_moved_keeps_its_passages_and_is_found_again(sample, small, tmp_path):
    books, _ = add(sample, small)
    sample.press("Accept all")
    sample.press("Close")
    sample.press("Close", books)
    QApplication.sendPostedEvents()
    moved = small.rename(tmp_path / "elsewhere.pdf")
    sample.push("Disarming Smile, in your book", "Open Core Rulebook")
    assert "all kept" in sample.dialog.form.prompt.text()
    sample.will_choose(Typesetter().entries().save(tmp_path / "another.pdf"))
    sample.ok()
    assert "another file" in sample.dialog.text()
    sample.ok()
    sample.will_choose(moved)
    sample.push("Disarming Smile, in your book", "Open Core Rulebook")
    sample.ok()
    assert sample.window.findChild(BookWindow).isVisible() and next(iter(library().books.values())).file == str(moved)


def test_a_book_can_be_added_before_any_campaign_and_removed(start, small):
    user = start()
    books, _ = add(user, small)
    user.press("Close")
    user.row_menu(books.form.table, 0, "Remove")
    user.ok()
    assert not library().books and small.exists()


def test_the_text_is_printed_only_while_it_is_ticked_and_never_copied_or_sent(launch, tmp_path):
    shelve()
    user = launch()
    assert prose("Fencer") in text_of(user.export(tmp_path / "mine.pdf", book_text=True))
    assert MARK not in text_of(user.export(tmp_path / "again.pdf"))
    assert MARK not in text_of(user.export(tmp_path / "theirs.pdf", book_text=True, audience="Players"))
    user.menu(user.window.form.share_menu, "Copy")
    assert "Fencer" in QApplication.clipboard().text() and MARK not in QApplication.clipboard().text()
    user.will_choose(tmp_path / "sent")
    (tmp_path / "sent").mkdir()
    user.menu(user.window.form.share_menu, "Send to players")
    user.ok()
    wait_for_a_dialog(user)
    sent = [text_of(file.read_bytes()) for file in (tmp_path / "sent").glob("*.pdf")]
    assert sent and not any(MARK in text for text in sent)
