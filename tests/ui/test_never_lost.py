import errno
import json
import shutil

import pytest
from pydantic import ValidationError

from sea_desktop.storage import files
from sea_desktop.storage.campaign import Campaign
from sea_desktop.ui.crash import crash_hook
from tests.ui.test_window import titles


@pytest.fixture
def saved(ines):
    ines.type("Ana", ines.form.player)
    ines.key("Ctrl+S")
    return ines.campaign.folder / "hero-2e.sea.json"


def change_outside(path, **fields):
    path.write_text(json.dumps(json.loads(path.read_bytes()) | fields))


def fill_the_disk(monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr(files.os, "fsync", fail)


def test_a_full_disk_keeps_both_the_file_and_the_edit_and_quitting_asks(ines, saved):
    with pytest.MonkeyPatch.context() as patch:
        fill_the_disk(patch)
        ines.type("Zofia", ines.form.player)
        ines.key("Ctrl+S")
        assert "The disk is full" in ines.notices()[0] and json.loads(saved.read_bytes())["player"] == "Ana"
        assert not ines.window.close() and "not saved" in ines.dialog.windowTitle()
        ines.key("Escape")
    ines.press("Try again")
    assert not ines.notices() and json.loads(saved.read_bytes())["player"] == "Zofia"


def test_a_vanished_folder_is_saved_elsewhere(ines, saved, tmp_path):
    shutil.rmtree(saved.parent)
    ines.type("Zofia", ines.form.player)
    ines.key("Ctrl+S")
    ines.will_choose(tmp_path)
    ines.press("Save elsewhere")
    assert not saved.parent.exists() and not ines.notices()
    assert Campaign.open(ines.campaign.folder).of_kind("hero")[0].player == "Zofia"


def test_an_outside_change_is_picked_up_and_undo_does_not_trample_it(ines, saved, qtbot):
    change_outside(saved, player="Theirs")
    qtbot.waitUntil(lambda: ines.form.player.text() == "Theirs", timeout=20_000)
    ines.key("Ctrl+Z")
    assert ines.document.player == "Theirs"


@pytest.mark.parametrize(
    ("choice", "players"), [("Keep it as", ["Theirs"]), ("Take the other", ["Mine"]), ("Keep both", ["Theirs", "Mine"])]
)
def test_when_both_sides_change_the_user_chooses(ines, saved, choice, players):
    ines.type("Mine", ines.form.player)
    change_outside(saved, player="Theirs")
    ines.key("Ctrl+S")
    assert "two versions" in ines.notices()[0] and len(titles(ines)) == 2
    ines.press("Compare and choose")
    assert "Mine" in str(ines.texts(ines.dialog.form.differences, 2))
    ines.press(choice)
    assert [hero.player for hero in Campaign.open(saved.parent).of_kind("hero")] == players and not ines.notices()


def test_an_earlier_version_is_compared_and_restored(ines, saved):
    ines.menu(ines.window.form.edit_menu, "Earlier versions")
    assert "Ana" in str(ines.texts(ines.dialog.form.differences, 1))
    ines.press("Restore")
    assert ines.document.player == ""


def test_an_emptied_file_is_flagged_and_its_last_good_version_restored(ines, saved, launch):
    ines.window.close()
    saved.write_bytes(b"")
    user = launch(saved.parent)
    assert "empty" in user.notices()[0]
    user.press("Restore its last good version")
    assert user.campaign.of_kind("hero")[0].player == "Ana" and not user.notices()


def test_an_unexpected_exception_saves_logs_and_says_where(ines, saved, home):
    ines.type("Zofia", ines.form.player)
    crash_hook(ines.window)(ValueError, ValueError("a made-up fault"), None)
    log = home / "log" / "errors.log"
    assert json.loads(saved.read_bytes())["player"] == "Zofia"
    assert "a made-up fault" in log.read_text(encoding="utf-8") and str(log) in ines.dialog.text()


def test_an_action_that_would_pass_a_limit_is_refused_in_plain_words(ines):
    ines.section("Play")
    ines.write(ines.form.counters, "Hero Points", 1, "1000")
    with pytest.raises(ValidationError) as caught:  # QTest hands it to the caller; the event loop, to the hook
        ines.cell(ines.form.once, "Sailor")
    crash_hook(ines.window)(caught.type, caught.value, None)
    assert "1000 or less" in ines.dialog.text() and not ines.document.play.used
