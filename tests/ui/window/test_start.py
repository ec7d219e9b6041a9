"""The first screen, and the other ways to begin a Hero."""

import shutil

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sea_desktop.rules.generate.concepts import concepts
from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.locations import resources
from sea_desktop.storage.lore import load_lore
from sea_desktop.storage.sample import campaigns_folder
from sea_desktop.ui.crash import crash_hook
from sea_desktop.ui.editors.tab import Mode
from tests.printing.reading import text_of
from tests.support import EXAMPLES, codes
from tests.words.pseudo import catalog_file

EDITIONS = {2: "Second edition", 1: "First edition"}


@pytest.fixture
def newcomer(start):
    return start()


def on_screen(user):
    return user.drawn(user.window.start.screen)


def to_the_start(user):
    user.menu(user.window.form.file_menu, "Start screen")


def test_the_first_start_shows_the_start_screen_and_makes_no_campaign(newcomer):
    assert "Where would you like to begin?" in on_screen(newcomer)
    newcomer.window.close()
    assert not campaigns_folder().exists()


@pytest.mark.parametrize("edition", EDITIONS)
def test_from_the_first_start_to_a_printed_hero_takes_at_most_eight_clicks(newcomer, edition, tmp_path, monkeypatch):
    clicks, click, pdf = [], QTest.mouseClick, tmp_path / "hero.pdf"
    monkeypatch.setattr(QTest, "mouseClick", lambda *given, **named: (clicks.append(given), click(*given, **named)))
    if edition == 1:
        newcomer.push("First edition")
    newcomer.push("Fate witch")
    newcomer.click(newcomer.window.top_row.form.print_selection)
    printed = text_of(newcomer.export(pdf))
    assert newcomer.document.edition == edition and newcomer.document.name in printed and "Sorte" in printed
    in_the_systems_file_dialog = 1
    assert 3 <= len(clicks) <= 8 - in_the_systems_file_dialog


@pytest.mark.parametrize("edition", EDITIONS)
def test_each_of_a_dozen_concepts_opens_a_whole_hero_in_build(newcomer, edition):
    offered = concepts(edition, load_lore())
    for concept in offered:
        to_the_start(newcomer)
        newcomer.push(EDITIONS[edition], concept.title)
        assert newcomer.window.editor.isVisible() and newcomer.window.editor.tab.mode is Mode.BUILD
        assert newcomer.document.edition == edition and newcomer.sheet.ready_to_play
        assert not codes(newcomer.sheet, "error")
    assert len(offered) == len(newcomer.campaign.of_kind("hero")) == 12


def test_a_hero_is_kept_without_choosing_a_folder_and_is_there_at_the_next_start(newcomer, start):
    newcomer.push("Step by step")
    newcomer.type("Ana")
    assert newcomer.document.totals is None and not newcomer.sheet.ready_to_play
    newcomer.window.close()
    again = start()
    assert (again.campaign.settings.name, again.document.name) == ("My Heroes", "Ana")
    assert not again.window.start.is_shown


@pytest.mark.parametrize("edition", EDITIONS)
def test_from_paper_begins_with_totals(newcomer, edition):
    newcomer.push(EDITIONS[edition], "From paper")
    assert newcomer.document.edition == edition and newcomer.document.totals is not None
    ticked = [
        row.cells[0].text for row in newcomer.window.editor.form.rail.rows_model.rows if row.cells[0].icon == "done"
    ]
    assert not {"Traits", "Skills", "Advantages"} & set(ticked)


def test_keys_alone_choose_a_concept(newcomer):
    for key in ("Right", "Right", "Return"):
        newcomer.key(key)
    assert newcomer.sheet.sorcerer.tradition.name == "Sorte"


def test_no_command_that_needs_a_campaign_can_be_given_without_one(newcomer):
    form = newcomer.window.form
    menus = (form.file_menu, form.edit_menu, form.view_menu, form.share_menu, form.table_menu)
    free = {action for menu in menus for action in menu.actions() if action.isEnabled() and action.text()}
    assert {action.text().replace("&", "") for action in free} == {
        "Start screen", "New campaign…", "Open campaign…", "Open a file…", "Open recent", "Quit", "Reset layout",
        "Theme", "Language", "My books…", "Cut", "Copy", "Paste", "Select all",
    }  # fmt: skip
    newcomer.menu(form.theme_menu, "Dark")
    newcomer.menu(form.view_menu, "Reset layout")
    assert newcomer.window.start.is_shown


def test_a_campaign_waits_behind_the_start_screen_untouched_by_keys_and_keeps_its_undo(ines):
    ines.key("Ctrl+D")
    to_the_start(ines)
    for keys in ("Ctrl+Z", "Ctrl+D", "Ctrl+N", "Ctrl+Shift+N", "Ctrl+P"):
        ines.key(keys)
    assert len(ines.campaign.of_kind("hero")) == 2 and QApplication.activeModalWidget() is None
    ines.push("Test campaign")
    assert ines.window.editor.isVisible() and not ines.window.form.redo.isEnabled()
    ines.key("Ctrl+Z")
    assert len(ines.campaign.of_kind("hero")) == 1


def test_the_sample_opens_as_a_copy(newcomer):
    shipped = {file: file.read_bytes() for file in (resources() / "sample").glob("*.json")}
    newcomer.push("Look at the sample")
    newcomer.key("F2")
    newcomer.answer("Mine now")
    newcomer.key("Ctrl+S")
    assert newcomer.campaign.folder.is_relative_to(campaigns_folder()) and newcomer.document.name == "Mine now"
    assert shipped == {file: file.read_bytes() for file in (resources() / "sample").glob("*.json")}


def test_a_game_master_names_a_campaign_and_is_offered_a_villain(newcomer):
    newcomer.push("First edition", "Run a game")
    newcomer.type("The Black Freighter", newcomer.dialog.form.name)
    newcomer.ok()
    newcomer.push("Villain")
    assert newcomer.campaign.settings.name == "The Black Freighter"
    assert (newcomer.document.kind, newcomer.document.edition) == ("villain", 1)


def test_a_file_to_import_goes_into_my_heroes(start, tmp_path):
    (sheet := tmp_path / "Advantages.csv").write_text("Name,Cost,Text\nSea Eyes,2,Sees far.\n")
    user = start(sheet)
    user.qtbot.waitUntil(lambda: bool(user.dialog.form.table.rows))
    user.ok()
    assert user.campaign.settings.name == "My Heroes" and user.document.entries[0].name == "Sea Eyes"


def test_open_or_import_opens_a_hero_that_was_sent(newcomer, tmp_path):
    newcomer.will_choose(shutil.copy(EXAMPLES / "hero-2e.sea.json", tmp_path))
    newcomer.push("Open or import")
    newcomer.menu(QApplication.activePopupWidget(), "A file")
    assert newcomer.document.name == "Inés del Río" and newcomer.window.editor.isVisible()


def test_recent_campaigns_go_by_their_names_and_twins_say_where_they_are(newcomer, tmp_path):
    window = newcomer.window
    for folder, name in (("a", "Salt & <b>Smoke"), ("b", "Tuesdays"), ("c", "Tuesdays"), ("gone", "Lost")):
        window.preferences.opened(Campaign.create(tmp_path / folder, name).folder)
    window.preferences.opened(tmp_path / shutil.copy(EXAMPLES / "hero-2e.sea.json", tmp_path))
    shutil.rmtree(tmp_path / "gone")
    window.form.recent_menu.aboutToShow.emit()
    in_menu = [action.text() for action in window.form.recent_menu.actions()]
    assert in_menu == ["Inés del Río", "gone", "Tuesdays (c)", "Tuesdays (b)", "Salt && <b>Smoke"]
    to_the_start(newcomer)
    assert "gone" not in on_screen(newcomer)
    newcomer.push("Salt & <b>Smoke")
    assert newcomer.campaign.folder == tmp_path / "a"


def test_a_campaign_that_has_gone_is_told_of_over_the_start_screen(start, folder):
    start(folder).window.close()
    shutil.rmtree(folder)
    user = start()
    assert folder.name in user.dialog.text() and user.window.start.is_shown


def test_a_hero_that_cannot_be_kept_anywhere_is_refused_in_words(newcomer):
    campaigns_folder().parent.mkdir(parents=True, exist_ok=True)
    campaigns_folder().write_text("A file is in the way.")
    for way in ("Duelist", "Look at the sample"):
        newcomer.push(way)
        assert "could not be made" in newcomer.dialog.text() and newcomer.window.start.is_shown
        newcomer.ok()


def test_a_fault_on_the_start_screen_is_told(newcomer):
    crash_hook(newcomer.window)(ValueError, ValueError("a made-up fault"), None)
    assert "errors.log" in newcomer.dialog.text()


def test_our_languages_and_the_users_sound_ones_are_offered_with_a_warning(newcomer, home):
    (languages := home / "data" / "languages").mkdir(parents=True)
    (languages / "nl.mo").write_bytes(catalog_file())
    (languages / "sv.mo").write_text("This is no catalog.")
    newcomer.push("Language")
    *names, _, warning = (action.text() for action in QApplication.activePopupWidget().actions())
    ours = ["Deutsch", "Español", "Français", "Italiano", "Nederlands", "Polski", "Português (Brasil)"]
    assert names == ["Follow the system", "English", *ours] and "machine translations" in warning


def test_the_rules_of_either_edition_can_be_read_before_anything_is_made(newcomer):
    newcomer.push("New to 7th Sea?")
    dialog = newcomer.dialog
    assert "Danger Points" in newcomer.drawn(dialog)
    newcomer.push("First edition", within=dialog)
    assert "Danger Points" not in newcomer.drawn(dialog) and "Drama Dice" in " ".join(newcomer.drawn(dialog))


def test_new_offers_the_concepts_in_an_open_campaign_and_undo_takes_the_hero_back(ines):
    ines.menu(ines.window.form.new_menu, "Hero from a concept")
    ines.activate(ines.dialog)
    for key in ("Right", "Right", "Return"):
        ines.key(key)
    assert ines.document.nation == "Vodacce" and len(ines.campaign.of_kind("hero")) == 2
    ines.key("Ctrl+Z")
    assert [hero.name for hero in ines.campaign.of_kind("hero")] == ["Inés del Río"]
    ines.menu(ines.window.form.new_menu, "Hero from paper")
    assert ines.document.totals is not None


def test_an_empty_campaign_offers_the_concepts_too(user):
    user.push("Duelist")
    assert user.sheet.dueling.styles and user.campaign.settings.name == "Test campaign"


def test_the_sample_opens_at_a_hero_of_the_chosen_edition(newcomer):
    newcomer.push("First edition", "Look at the sample")
    assert (newcomer.document.kind, newcomer.document.edition) == ("hero", 1)
