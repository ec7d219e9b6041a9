"""A Session is played and closed from its own page."""

import datetime
import re

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sea_desktop.rules.base.paths import path_of, with_value
from sea_desktop.storage.sample import sample_campaign
from tests.printing.reading import page_texts, text_of
from tests.ui.scene.second import Table

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def gm(sample):
    sample.open("The Warehouse Key")
    return sample


def put(user, id, field, value):
    user.window.workspace.put("", with_value(user.campaign.get(id), path_of(field), value))


def order(user):
    return [one.title.split()[0] for one in user.sheet.order]


def listed(user):
    return [row.title for row in user.window.sidebar.model.rows if not isinstance(row, str)]


def win_on_the_quay(user):
    user.push("Run")
    Table(user).line("dario 28 wounds")
    user.push("End Scene")


def test_one_pool_lasts_across_its_scenes(gm):
    put(gm, "sample-tam", "play.hero_points", 4)
    gm.push("Start the Session", "Danger Pool: one more")
    assert gm.window.workspace.derived.sheet("sample-tam").hero_points == 1
    gm.push("Run")
    assert gm.document.gm_points == 4
    gm.push("Danger Pool: one fewer", "Danger Pool: one fewer", "End Scene", "Back to The Warehouse Key", "Run")
    assert (gm.document.name, gm.document.gm_points) == ("Past the Marigold", 2)


def test_a_timed_note_takes_one_key_even_in_a_fight(gm):
    gm.push("Run")
    gm.key("Ctrl+J")
    gm.type("Tam owes @moth")
    gm.key("Return")
    gm.key("Return")
    assert gm.document.kind == "scene" and gm.window.editor.isAncestorOf(QApplication.focusWidget())
    gm.push("Back to The Warehouse Key")
    gm.key("Ctrl+J")
    gm.type("He pays")
    gm.key("Return")
    assert re.fullmatch(r"\d\d:\d\d Tam owes \[\[Mother Quill\]\]\n\d\d:\d\d He pays", gm.document.timed_notes)


def test_a_note_that_was_not_ended_is_kept_by_its_own_session(gm):
    gm.key("Ctrl+J")
    gm.type("Half a thought")
    gm.open("No Salt to Be Had")
    assert "Half a thought" in gm.campaign.get("sample-session2").timed_notes
    assert "Half a thought" not in gm.document.timed_notes


def test_played_scenes_are_filed_under_it_and_in_the_chronicle(gm):
    win_on_the_quay(gm)
    assert listed(gm)[:3] == ["The Warehouse Key", "Fire on the Salt Quay", "No Salt to Be Had"]
    gm.push("Back to The Warehouse Key")
    assert listed(gm).count("Fire on the Salt Quay") == 1  # the encounter
    gm.menu(gm.window.form.view_menu, "Chronicle")
    told = gm.drawn(gm.page)
    assert any("Mother Quill knew which captains" in line for line in told)
    gm.push("Fire on the Salt Quay", within=gm.page)
    assert gm.document.kind == "scene"


def test_those_who_appear_become_met(gm):
    gm.push("Run")
    assert [gm.campaign.get(id).met for id in ("sample-quay", "sample-dario", "sample-rats")] == [True, True, False]
    gm.push("Bring in")
    assert gm.campaign.get("sample-rats").met is True
    gm.key("Ctrl+Z")
    assert gm.campaign.get("sample-rats").met is False
    gm.open("Dario Vespa")
    gm.push("Met")
    assert gm.document.met is False


def test_an_ended_scene_offers_to_settle_a_fallen_hireling(sample):
    sample.open("Fire on the Salt Quay")
    sample.key("Ctrl+Shift+R")
    Table(sample).line("dario 28 wounds")
    sample.push("End Scene", "Mark as defeated")
    odile = sample.window.workspace.derived.sheet("sample-odile")
    assert "sample-dario" not in odile.document.hirelings()
    assert odile.influence.value == 14 - 4 - 2 - 1  # his price is forfeit, and is not charged again


def test_the_checklist_does_the_bookkeeping(gm):
    put(gm, "sample-beatriz", "play.dramatic_wounds", 1)
    win_on_the_quay(gm)
    gm.push("Back to The Warehouse Key")
    side = gm.page.side()
    gm.push("Tick the Steps done", "Take the warehouse key", "Bring the barges", within=side)
    gm.push("Settle defeated hirelings", "Mark as defeated", "Heal, if", "End Episode", within=side)
    gm.push("Say what they have met", "The Salt Quay", "Give rewards", "Finish the Story", within=side)
    assert gm.campaign.get("sample-episode").finished and gm.campaign.get("sample-saltquay").met
    assert "sample-dario" not in gm.campaign.get("sample-odile").hirelings()
    assert gm.campaign.get("sample-beatriz").play.dramatic_wounds == 0
    assert gm.document.ticked == ("healing", "hirelings", "met", "steps")
    gm.push("Choose the reward", within=side)
    gm.take("Ride")
    assert gm.campaign.get("sample-beatriz").ledger[-1].story == "sample-episode"
    gm.push("Close the Session")
    assert gm.document.status == "closed"


def test_a_click_advances_a_clock_and_a_full_one_pays_twice_its_stake(gm):
    clock = gm.page.checklist.clocks.clocks["sample-odile", "1"]
    gm.settle()
    QTest.mouseClick(clock, LEFT, pos=QPoint(clock.width() * 3 // 4, clock.height() // 4))
    assert gm.campaign.get("sample-odile").schemes[0].filled == 2
    gm.key("Right", clock)
    QTest.mouseClick(clock, LEFT, pos=QPoint(clock.width() // 4, clock.height() // 4))
    gm.push("Succeeds")
    assert gm.window.workspace.derived.sheet("sample-odile").influence.value == 7 + 3


def test_the_recap_reaches_players_only_as_it_was_approved(gm, tmp_path):
    win_on_the_quay(gm)
    gm.push("Back to The Warehouse Key", "Approve a recap", "Draft it from the scenes")
    assert not gm.button("Make a PDF").isEnabled()
    gm.push("Players may read it")
    gm.page.writing.recap.setFocus()
    gm.key("Ctrl+End")
    gm.type(" It rained.")
    assert not gm.document.approved
    gm.push("Players may read it", "Make a PDF")
    text = text_of(gm.export(tmp_path / "recap.pdf"))
    assert "Dario Vespa went down. It rained." in text
    assert not [secret for secret in ("Marigold", "Wharf Rats", "herring") if secret in text]


def test_print_tonight_gives_the_order_and_all_that_it_calls_for(gm, tmp_path):
    gm.push("Print tonight")
    text = text_of(gm.export(tmp_path / "tonight.pdf"))
    for words in ("Running order", "Falling beams", "Wharf Rats", "A barge runs aground", "Pay first", "White crust"):
        assert words.lower() in text.lower()
    assert "Toll Bridge" not in text and "[[" not in text
    evening = page_texts((tmp_path / "tonight.pdf").read_bytes())[0]
    for words in ("Last time The Heroes came ashore", "Danger Pool", "Before you close", "sank the Marigold"):
        assert words in evening


def test_an_evening_on_both_sides_has_no_blank_page(gm, tmp_path):
    gm.push("Print tonight")
    assert all(page.strip() for page in page_texts(gm.export(tmp_path / "tonight.pdf", sides="Both sides")))


def test_a_line_is_dragged_with_its_steps_or_moved_by_keys(gm):
    handle, top = gm.button("Past the Marigold"), gm.button("A word with Mother Quill")
    above = handle.mapFromGlobal(top.mapToGlobal(QPoint(20, 0)))
    QTest.mousePress(handle, LEFT, pos=QPoint(20, 8))
    QTest.mouseMove(handle, above)
    QTest.mouseRelease(handle, LEFT, pos=above)
    assert order(gm) == ["Past", "Bring", "A", "Fire", "Take"]
    gm.key("Ctrl+Down", handle)
    assert order(gm) == ["A", "Past", "Bring", "Fire", "Take"]
    gm.key("Ctrl+Up", gm.button("Step: Take"))
    assert order(gm) == ["A", "Past", "Bring", "Take", "Fire"]


def test_a_first_edition_session_awards_experience_and_ends_the_story(sample):
    sample.window.form.new_menu.popup(QPoint(0, 0))
    other = next(action.menu() for action in sample.window.form.new_menu.actions() if action.menu())
    sample.window.form.new_menu.close()
    sample.menu(other, "Session")
    before = sample.window.workspace.derived.sheet("sample-renaud")
    sample.push("Start the Session", "Award Experience", "Award…")
    sample.answer(3)
    sample.push("End the story, if", "End the story")
    after = sample.window.workspace.derived.sheet("sample-renaud")
    assert after.experience == before.experience + 3 + before.drama_dice


def test_a_player_reads_the_recap_and_nothing_else(user):
    user.window.workspace.put("", sample_campaign().get("sample-session1").for_players(), reveal=True)
    assert "no salt in the whole town" in user.page.writing.recap.toPlainText()
    assert user.drawn(user.page) == ["Recap"]


def test_starting_says_so_if_it_changes_the_date(gm):
    put(gm, gm.document.id, "date", datetime.date(2020, 1, 2))
    gm.push("Start the Session")
    assert gm.document.date == datetime.date.today() and "no longer 2020-01-02" in gm.window.toast.text()
