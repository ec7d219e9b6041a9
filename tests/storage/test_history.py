"""Earlier versions and the trash, under a clock that the test turns."""

import os
import shutil
from datetime import UTC, datetime, timedelta

import pytest

from sea_desktop.storage.documents import to_bytes
from sea_desktop.storage.store import Store
from tests.support import make

START = datetime(2020, 1, 1, tzinfo=UTC)
MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)
ANA, FILE = make("story", id="a", name="Ana"), "ana.sea.json"
PARAGRAPH = "The ferryman would not say who had paid him."


class Writer:
    def __init__(self, folder):
        self.folder, self.now = folder, START
        (folder / FILE).write_bytes(to_bytes(ANA))
        self.restart()

    def restart(self):
        self.store = Store(self.folder, clock=lambda: self.now)
        self.store.catch_up()

    def save(self, notes, after=timedelta(seconds=1)):
        self.now += after
        old = self.store.get("a")
        self.store.apply({"a": (old, old.but(notes=notes))})

    def versions(self, id="a"):
        return self.store.keeper.history.versions(id, self.store.records[id].file)

    def notes(self):
        return [version.document().notes for version in self.versions()]

    def trash(self):
        return [version.document() for version in self.store.keeper.trash.versions()]


@pytest.fixture
def writer(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    return Writer(tmp_path)


def test_versions_thin_and_the_first_and_last_stay(writer):
    for number in range(1, 301):
        writer.save(str(number), MINUTE)
    # The latest 20; the last of 24 spans of five minutes, of which minute 300 begins one; of each hour; the first.
    assert writer.notes() == [str(n) for n in (*range(300, 280, -1), *range(279, 185, -5), 179, 119, 59)] + [""]


def test_steady_typing_and_small_corrections_leave_one_version(writer):
    for notes in ("T", "Teh", "Te", "The", "The fery", "The fer", PARAGRAPH):
        writer.save(notes)
    assert writer.notes() == [PARAGRAPH, ""]


@pytest.mark.parametrize(
    "deletion",
    [
        ["x"],
        [PARAGRAPH[:end] for end in range(len(PARAGRAPH) - 1, 3, -1)],
        ["Something else of quite the same length."],
    ],
    ids=["at a stroke", "letter by letter", "pasted over"],
)
def test_the_version_before_a_large_deletion_is_never_thinned(writer, deletion):
    for notes in (PARAGRAPH, *deletion):
        writer.save(notes)
    for number in range(100):
        writer.save(deletion[-1] + "." * (number + 1), 10 * MINUTE)
    assert PARAGRAPH in writer.notes()
    assert not [notes for notes in writer.notes() if notes in deletion[:-1]]


@pytest.mark.parametrize("error", [3650 * DAY, -3650 * DAY], ids=["fast", "slow"])
def test_one_save_under_a_wrong_clock_thins_nothing(writer, error):
    for number in range(1, 7):
        writer.save(str(number), HOUR)
    writer.save("7", error)
    writer.save("8", HOUR - error)
    writer.save("9", HOUR)
    assert writer.notes() == [*"987654321", ""]


@pytest.mark.parametrize("while_open", [True, False])
def test_an_older_copy_is_dated_when_found_and_costs_no_work(writer, while_open):
    for number in range(1, 5):
        writer.save(str(number), HOUR)
    (writer.folder / FILE).write_bytes(to_bytes(ANA.but(notes="old")))
    os.utime(writer.folder / FILE, (0, (START - 400 * DAY).timestamp()))
    writer.now += timedelta(seconds=1)
    writer.store.refresh() if while_open else writer.restart()
    writer.store.catch_up()
    assert (writer.versions()[0].saved, writer.store.keeper.set_back) == (writer.now, {"a"})
    writer.save("later", 7 * DAY)
    assert writer.notes() == ["later", "old", *"4321", ""]
    for number in range(150):
        writer.save(f"later {number}", 7 * DAY)
    assert "4" in writer.notes()


def test_history_follows_the_id_through_a_rename_and_the_trash(writer):
    writer.save("one", HOUR)
    (writer.folder / FILE).rename(writer.folder / "moved.sea.json")
    writer.restart()
    assert (writer.notes(), writer.trash()) == (["one", ""], [])
    writer.store.apply({"a": (writer.store.get("a"), None)})
    writer.restart()
    writer.store.apply({"a": (None, *writer.trash())})
    assert (writer.notes(), writer.trash(), writer.store.keeper.deleted) == (["one", ""], [], {})


def test_a_file_without_an_id_keeps_its_history_when_it_is_renamed_or_retitled(writer):
    (path := writer.folder / "typed.sea.json").write_bytes(to_bytes(ANA.but(id="", name="First")))
    writer.restart()
    path.write_bytes(to_bytes(ANA.but(id="", name="Second")))
    writer.restart()
    path.rename(writer.folder / "moved.sea.json")
    writer.restart()
    (id,) = writer.store.records.keys() - {"a"}
    assert ([version.document().name for version in writer.versions(id)], writer.trash()) == (["Second", "First"], [])


@pytest.mark.parametrize("while_open", [True, False])
@pytest.mark.parametrize("in_its_place", [None, ".ana.sea.json.icloud", FILE])
def test_what_another_program_deletes_goes_to_the_trash_though_never_edited(writer, while_open, in_its_place):
    (writer.folder / FILE).unlink()
    if in_its_place:
        (writer.folder / in_its_place).write_bytes(to_bytes(ANA.but(id="another")))
    writer.store.refresh() if while_open else writer.restart()
    writer.store.catch_up()
    assert (writer.trash(), list(writer.store.keeper.deleted)) == ([ANA], ["a"])
    assert writer.store.offloaded == ([FILE] if in_its_place == ".ana.sea.json.icloud" else [])
    (writer.folder / "back.sea.json").write_bytes(to_bytes(ANA))
    writer.store.refresh()
    writer.store.catch_up()
    assert (writer.trash(), writer.store.keeper.deleted) == ([], {})


def test_a_damaged_file_is_kept_and_gets_its_last_good_version(writer):
    (writer.folder / FILE).write_bytes(b"{")
    writer.restart()
    store = writer.store
    assert ((writer.folder / ".sea" / ".gitignore").read_text(), writer.trash()) == ("*\n", [])
    store.mend(FILE, store.keeper.last_good(FILE).path.read_bytes())
    store.refresh()
    assert (store.get("a"), store.problems) == (ANA, {})
    assert [path.read_bytes() for path in (writer.folder / ".sea" / "damaged").iterdir()] == [b"{"]


@pytest.mark.parametrize("id", ["b", "A", "../a"])
def test_a_new_document_does_not_inherit_the_history_of_a_namesake(writer, id):
    namesake = ANA.but(id=id)
    writer.store.apply({"a": (ANA, None)})
    writer.store.apply({id: (None, namesake)})
    assert [version.document() for version in writer.versions(id)] == [namesake]


def test_histories_of_the_first_release_stay_within_reach(writer):
    filed = {
        "unnamed-7.sea.json/20190101-100000-000000~found.json": ANA.but(id="", notes="before its first edit"),
        "unnamed-7.sea.json/20190102-100000-000000~.json": ANA.but(notes="under another file name"),
        "ana.sea.json~00ff/20190103-100000-000000~.json": ANA.but(notes="set aside"),
        "ana.sea.json/20190104-100000-000000~.json": ANA.but(id="b", notes="another document"),
        "ana.sea.json/20190105-100000-000000~.json": ANA.but(notes="latest"),
    }
    for name, document in filed.items():
        (path := writer.folder / ".sea" / "history" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(to_bytes(document))
    writer.restart()
    writer.save("new")
    assert writer.notes() == ["new", "", "latest", "set aside", "under another file name", "before its first edit"]


def test_a_history_that_cannot_be_written_is_told_and_does_not_stop_the_save(writer):
    shutil.rmtree(versions := writer.folder / ".sea" / "versions")
    versions.write_bytes(b"")
    writer.save("one")
    assert Store(writer.folder).get("a").notes == "one" and writer.store.private.troubles
    versions.unlink()
    writer.save("two")
    assert (writer.notes(), writer.store.private.troubles) == (["two", "one"], {})
