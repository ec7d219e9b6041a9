"""Typing, following and renaming mentions."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sea_desktop.ui.links.card import LinkCard


def notes_of(user, id):
    user.window.show_document(id)
    user.tab("Notes")
    user.type("", user.form.notes)
    user.key("Delete")
    return user.form.notes


def offered(box):
    return [tuple(cell.text for cell in row.cells) for row in box.suggestions.table.rows]


def point_of(box, words):
    cursor = box.textCursor()
    cursor.setPosition(box.toPlainText().index(words) + 2)
    return box.cursorRect(cursor).center()


def card(user):
    return next((one for one in user.window.findChildren(LinkCard) if one.isVisible()), None)


def test_an_at_sign_completes_a_name(sample):
    box = notes_of(sample, "sample-odile")
    sample.type("Pays @quil")
    assert offered(box)[0] == ("Mother Quill", "Supporting character")
    sample.key("Return")
    sample.type("’s rent")
    assert sample.document.notes == "Pays [[Mother Quill]]’s rent"


@pytest.mark.parametrize(
    ("id", "tab", "box", "field"),
    [
        ("sample-odile", "Villain", "lair", "lair"),
        ("sample-episode", "Story", "goal", "goal"),
        ("sample-quay", "Scene", "description", "description"),
        ("sample-renaud", "Concept", "concept", "concept"),
        ("campaign", "Notes", "gm_notes", "gm_notes"),
    ],
)
def test_it_does_in_every_long_text(sample, id, tab, box, field):
    sample.window.show_document(id)
    sample.tab(tab)
    sample.type("@three g", getattr(sample.form, box))
    sample.key("Return")
    assert getattr(sample.document, field) == "[[The Three Gulls]]"


def test_it_does_in_the_journal(sample):
    sample.tab("Journal")
    sample.push("New entry")
    sample.type("Met @odi")
    sample.key("Return")
    assert sample.document.journal[-1].reason == "Met [[Odile Fauchard]]"


def test_a_new_name_makes_a_document_in_the_same_step(sample):
    box = notes_of(sample, "sample-odile")
    sample.type("At @The Old Mill")
    sample.cell(box.suggestions.table, "New place")
    (mill,) = (one for one in sample.campaign.of_kind("note") if one.name == "The Old Mill")
    assert (mill.type, mill.met, sample.document.notes) == ("place", False, "At [[The Old Mill]]")
    sample.key("Ctrl+Z")
    assert sample.campaign.get(mill.id) is None and sample.document.notes == "At @The Old Mill"


@pytest.mark.parametrize("text", ["write to ann@quill", "meet @ five", "@nobody, then"])
def test_an_at_sign_that_begins_no_name_is_only_text(sample, text):
    box = notes_of(sample, "sample-odile")
    sample.type(text)
    assert not box.suggestions.is_open
    sample.key("Return")
    assert sample.document.notes == f"{text}\n"


def test_escape_leaves_what_was_typed(sample):
    notes_of(sample, "sample-odile")
    sample.type("@Moth")
    sample.key("Escape")
    sample.type("s")
    sample.key("Return")
    assert sample.document.notes == "@Moths\n"


def test_a_mention_is_one_letter_to_the_keys(sample):
    notes_of(sample, "sample-odile")
    sample.type("🙂 [[Mother Quill]]")
    sample.key("Left")
    sample.type("a ")
    sample.key("Right")
    sample.type("!")
    assert sample.document.notes == "🙂 a [[Mother Quill]]!"
    sample.key("Backspace")
    sample.key("Backspace")
    assert sample.document.notes == "🙂 a "


def test_a_click_opens_it_and_back_and_forward_work(sample):
    sample.open("The Three Gulls")
    box = sample.form.notes
    QTest.mouseClick(box.viewport(), Qt.MouseButton.LeftButton, pos=point_of(box, "Quill"))
    sample.settle()
    assert sample.document.name == "Mother Quill"
    sample.key("Alt+Left")
    assert sample.document.name == "The Three Gulls"
    sample.key("Alt+Right")
    assert sample.document.name == "Mother Quill"


def test_a_click_past_the_end_of_its_line_only_moves_the_cursor(sample):
    box = notes_of(sample, "sample-odile")
    sample.type("[[Mother Quill]]")
    point = point_of(box, "Quill")
    point.setX(box.width() - 30)
    QTest.mouseClick(box.viewport(), Qt.MouseButton.LeftButton, pos=point)
    assert sample.document.name == "Odile Fauchard"


def test_its_card_says_where_it_appears_and_is_worked_by_keys(sample):
    box = notes_of(sample, "sample-odile")
    sample.type("[[Dario Vespa]]")
    sample.key("Alt+Down")
    told = " ".join(sample.drawn(card(sample)))
    for words in ("Serves", "Mother Quill, Secret, She reports to Dario Vespa", "Fire on the Salt Quay, Encounter"):
        assert words in told
    sample.key("Escape")
    assert card(sample) is None and box.hasFocus()
    sample.key("Alt+Down")
    sample.key("Return")
    assert sample.document.name == "Dario Vespa" and card(sample) is None


def test_a_hireling_says_whom_he_serves(sample):
    sample.open("Dario Vespa")
    sample.push("Serves Odile Fauchard")
    sample.push("Odile Fauchard", within=card(sample))
    assert sample.document.name == "Odile Fauchard"


def test_drawn_text_shows_the_bare_name(sample):
    sample.open("Odile Fauchard")
    assert "above The Salt Exchange, reached" in " ".join(sample.drawn())


def test_showing_other_documents_changes_none(sample):
    for id in ("sample-gulls", "sample-saltquay", "sample-session1", "sample-session2", "sample-exchange"):
        sample.window.show_document(id)
        sample.window.apply_theme()
        sample.qtbot.wait(10)
    assert sample.window.workspace.undo_stack.count() == 0


def rename(user, id, name):
    user.window.show_document(id)
    user.type(name, user.form.name)


def texts(user):
    return user.campaign.get("sample-gulls").gm_notes, user.campaign.get("sample-session2").notes


def test_mentions_follow_a_finished_rename_in_the_same_step(sample):
    before = texts(sample)
    rename(sample, "sample-saltquay", "Brine Wharf")
    assert texts(sample) == before
    assert sample.campaign.directory.named("The Salt Quay") == ["sample-saltquay"]
    sample.key("Tab")
    assert all("[[Brine Wharf]]" in text for text in texts(sample))
    assert sample.document.known_as == () and QApplication.activeModalWidget() is None
    sample.key("Ctrl+Z")
    assert (sample.document.name, texts(sample)) == ("The Salt Quay", before)
    sample.key("Ctrl+Shift+Z")
    assert all("[[Brine Wharf]]" in text for text in texts(sample))


@pytest.mark.parametrize(
    ("answer", "says"), [("Use the new name", "Agent Heron"), ("Keep the old name", "Mother Quill")]
)
def test_text_that_players_see_changes_only_if_the_game_master_says_so(sample, answer, says):
    rename(sample, "sample-quill", "Agent Heron")
    sample.key("Return")
    assert "The Three Gulls" in sample.dialog.form.prompt.text()
    sample.press(answer)
    assert f"[[{says}]]" in sample.campaign.get("sample-gulls").notes
    assert "The Three Gulls" in " ".join(sample.drawn(sample.page.side()))
    sample.key("Ctrl+Z")
    assert sample.document.name == "Mother Quill" and "[[Mother Quill]]" in sample.campaign.get("sample-gulls").notes


def test_a_rename_from_the_list_is_followed_too(sample):
    sample.open("The Salt Quay")
    sample.key("F2")
    sample.answer("Brine Wharf")
    assert all("[[Brine Wharf]]" in text for text in texts(sample))


def test_an_ambiguous_mention_is_left_alone(sample):
    before = texts(sample)
    sample.new("Faction", "The Salt Quay")
    sample.key("Tab")
    rename(sample, "sample-saltquay", "Brine Wharf")
    sample.key("Tab")
    assert texts(sample) == before


def test_a_mention_of_something_trashed_waits_for_it_to_come_back(sample):
    before = texts(sample)
    sample.open("The Salt Quay")
    sample.key("Delete", sample.window.sidebar.form.documents)
    assert "The Three Gulls" in sample.dialog.form.prompt.text()
    sample.ok()
    assert texts(sample) == before and not sample.campaign.directory.named("The Salt Quay")
    sample.key("Ctrl+Z")
    assert "The Three Gulls" in " ".join(sample.drawn(sample.page.side()))
