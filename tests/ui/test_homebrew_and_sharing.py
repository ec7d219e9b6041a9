import json

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtWidgets import QApplication

from sea_desktop.rules.content.traits import TraitEntry
from sea_desktop.rules.editions import effect_types, sorts
from sea_desktop.rules.second.content.entries import Advantage
from sea_desktop.storage.campaign import Campaign
from tests.support import codes
from tests.ui.test_window import titles


def drop(user, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    user.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *keys))
    user.qtbot.waitUntil(lambda: QApplication.activeModalWidget() is not None, timeout=30_000)
    return user.dialog


def share(user, command, path, *answers):
    user.will_choose(path)
    user.menu(user.window.form.share_menu, command)
    if command == "Send to players":
        user.ok()
    if answers:
        user.answer(*answers)
    user.qtbot.waitUntil(lambda: str(path) in user.window.toast.text(), timeout=30_000)
    if remarks := QApplication.activeModalWidget():
        remarks.close()


def new_entry(user, sort, **fields):
    user.menu(user.form.add.menu(), sort)
    inputs = user.dialog.form.fields.inputs
    for name, text in fields.items():
        user.type(text, inputs[name].focusProxy() or inputs[name])
    return inputs


@pytest.mark.parametrize("edition", [1, 2])
def test_every_sort_of_entry_has_a_form(launch, tmp_path, edition):
    user = launch(Campaign.create(tmp_path / "c", "C", edition).folder)
    user.new("Pack", "Everything")
    models = [model for model in sorts(edition).values() if model is not TraitEntry]
    for at, model in enumerate(models):
        user.form.add.menu().aboutToShow.emit()
        user.form.add.menu().actions()[at].trigger()
        form = user.dialog.form.fields
        unasked = {"sort", "label", "confidence", "book", "held_back"}
        if not any(issubclass(model, type.sorts) for type in effect_types(edition).values()):
            unasked.add("effects")
        assert set(form.inputs) == set(model.model_fields) - unasked
        user.type("New", form.inputs["name"])
        user.ok()
    assert [type(entry) for entry in user.document.entries] == models


def test_a_built_in_entry_is_corrected_and_reverted(ines):
    ines.type("Ana", ines.form.player)
    ines.key("Ctrl+E")
    ines.type("fencer", ines.form.search)
    ines.row_menu(ines.form.table, "Fencer", "Correct")
    ines.type("p. 151", ines.dialog.form.fields.inputs["page"])
    ines.ok()
    (pack,) = ines.campaign.of_kind("pack")
    assert [fix.changes for fix in pack.corrections] == [{"page": "p. 151"}]
    hero = ines.window.workspace.derived.sheet(ines.campaign.of_kind("hero")[0].id)
    assert hero.advantage_lines()[0].text.endswith("(p. 151)") and "stale-copy" in codes(hero, "advice")
    ines.row_menu(ines.form.table, "Fencer", "Revert")
    assert not ines.campaign.catalog(2).find(Advantage, "Fencer").page


def test_a_hero_goes_to_a_player_and_comes_back_merged(launch, folder, tmp_path):
    gm = launch()
    gm.open("Beatriz Montalvo")
    gm.tab("Notes")
    gm.type("Her father lives.", gm.form.gm_notes)
    (post := tmp_path / "post").mkdir()
    share(gm, "Send to players", post)

    player = launch(folder)
    drop(player, next(post.glob("beatriz*.seadesk")))
    player.ok()
    player.open("Beatriz Montalvo")
    assert not player.document.gm_notes and "Dario Vespa" not in titles(player)
    player.tab("Concept")
    player.type("Zofia", player.form.player)
    share(player, "Save as one file", tmp_path / "back.sea.json")
    player.window.close()

    gm.activate(gm.window)
    form = drop(gm, tmp_path / "back.sea.json").form
    assert "Zofia" in str(gm.texts(form.differences, 2))
    gm.ok()
    assert (gm.document.player, gm.document.gm_notes, gm.document.redacted) == ("Zofia", "Her father lives.", False)


def test_a_pdf_and_a_foundry_file_give_the_character_back(ines, tmp_path):
    before = ines.sheet.facts()
    ines.export(tmp_path / "ines.pdf")
    share(ines, "Export for Foundry", tmp_path / "ines.json")
    assert json.loads((tmp_path / "ines.json").read_bytes())["type"] == "playercharacter"
    for file in ("ines.pdf", "ines.json"):
        ines.menu(ines.window.form.edit_menu, "Move to the trash")
        drop(ines, tmp_path / file)
        ines.ok()
        assert [ines.sheet.facts()[key] for key in ("name", "traits", "skills")] == [
            before[key] for key in ("name", "traits", "skills")
        ]


def test_a_zip_becomes_a_new_campaign(launch, tmp_path):
    user = launch()
    before, first = titles(user), user.campaign.folder
    share(user, "Save the campaign", tmp_path / "all.zip")
    drop(user, tmp_path / "all.zip")
    user.press("Make a new campaign")
    assert titles(user) == before and user.campaign.folder != first


def test_a_failed_import_changes_nothing(ines, tmp_path):
    (tmp_path / "other.json").write_text('{"hello": 1}')
    assert "other.json" in drop(ines, tmp_path / "other.json").text()
    assert not ines.window.workspace.undo_stack.count()


def test_a_stat_block_is_copied_with_or_without_its_secrets(launch, folder):
    user = launch(folder, "villain-2e")
    for whom, shown in (("Players", False), ("A Game Master", True)):
        user.menu(user.window.form.share_menu, "Copy as Markdown")
        user.answer(whom)
        assert ("grain fleet" in QGuiApplication.clipboard().text()) == shown
