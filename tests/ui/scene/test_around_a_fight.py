"""Setting a fight up, ending it and playing on, in both editions."""

import pytest

pytestmark = pytest.mark.parametrize("edition", [1, 2])
HERO = {1: "Renaud de Sorel", 2: "Beatriz Montalvo"}
ENCOUNTER = {1: "The Toll Bridge", 2: "Fire on the Salt Quay"}
ROLLS = {1: "/renaud 2 5 9", 2: "3 4 2"}


def type_lines(user, *lines):
    for line in lines:
        user.type(line)
        user.key("Return")


def fight(user, edition, *lines, width=1366):
    user.window.resize(width, 740)
    user.open(HERO[edition])
    user.key("Ctrl+Shift+F")
    type_lines(user, *lines)
    return user.page.line


def test_the_line_keeps_the_cursor_until_someone_has_rolled(sample, edition):
    line = fight(sample, edition, "6 brutes", "villain duelist", "c Smoke")
    assert len(sample.document.improvised) == 2 and len(sample.document.stakes) == 1 and line.box.hasFocus()
    assert "Esc" in line.box.placeholderText() and "/" not in line.box.accessibleDescription()
    sample.key("Return")
    assert not line.box.hasFocus() and "“/villain" in line.box.accessibleDescription()
    type_lines(sample, ROLLS[edition])
    assert "call the Heroes" not in line.box.accessibleDescription()
    type_lines(sample, "4 guards")
    assert len(sample.document.improvised) == 3 and not line.box.hasFocus()


def test_a_typed_target_replaces_a_clicked_one(sample, edition):
    fight(sample, edition, "6 brutes", "4 sailors")
    page, name = sample.page, HERO[edition]
    ids = {page.shown.name(id): id for id in page.shown.sheets}
    page.aim(ids[name], ids["Brutes"])
    type_lines(sample, f"{name} against sailors")
    assert page.target(page.shown, ids[name]) == ids["Sailors"]


def test_an_ended_scene_is_played_on_or_its_ending_undone(sample, edition):
    fight(sample, edition, "6 brutes", f"{HERO[edition]} 1 wound")
    running = sample.document
    sample.push("End Scene")
    assert "Wounds as they stood" in " ".join(sample.drawn())
    sample.push("Undo", within=sample.page.pane)
    assert sample.document == running
    sample.push("End Scene")
    ended = sample.document
    sample.open("Dario Vespa")
    sample.window.workspace.put("Rename", sample.document.but(name="Dario"))
    sample.open("A sudden fight")
    assert not sample.button("Undo", sample.page.pane).node.press
    sample.push("Play on")
    stage = sample.page.stage()
    assert not stage.scene.ended and not any(one.record for one in stage.combatants) and sample.page.line.isVisible()
    assert not any(stage.harm(one.id).wounds for one in stage.present if one.hero)
    sample.key("Ctrl+Z")
    assert sample.document == ended


def test_the_list_makes_room_for_a_fight_and_comes_back(sample, edition):
    window = sample.window
    fight(sample, edition, "6 brutes")
    assert window.sidebar.isHidden()
    sample.push("End Scene")
    assert window.sidebar.isVisible()
    sample.open(ENCOUNTER[edition])
    sample.key("Ctrl+Shift+R")
    scene = sample.document.id
    assert window.sidebar.isHidden()
    sample.key("Alt+Left")
    assert window.sidebar.isVisible()
    window.show_document(scene)
    assert window.sidebar.isVisible()
    sample.key("Ctrl+Shift+F")
    window.close()
    assert window.preferences.text("list_folded") == "False"


def test_a_wide_window_keeps_its_list(sample, edition):
    fight(sample, edition, width=1700)
    assert sample.window.sidebar.isVisible()


def test_ideas_stand_under_their_kinds(sample, edition):
    line = fight(sample, edition)
    sample.type("ideas tavern")
    titles = {1: {"Hazard", "Opening"}, 2: {"Consequence", "Opportunity"}}[edition]
    assert titles <= set(sample.drawn(line))
