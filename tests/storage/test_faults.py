"""Every system call of a save fails in turn, or is the last that the process makes."""

import contextlib
import errno
import io
import itertools
import os
import shutil

import pytest
from filelock import FileLock

from sea_desktop.storage import files
from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.documents import to_bytes
from sea_desktop.storage.elsewhere import save_copy
from sea_desktop.storage.errors import Unwritable
from tests.support import make

ANA, BEN, TWIN = (make("story", id=id, name=name) for id, name in (("a", "Ana"), ("b", "Ben"), ("t", "Ana")))
OLD = {"a": ANA, "b": BEN}
CHANGES = {
    "one": {"a": (ANA, ANA.but(notes="new"))},
    "several": {
        "b": (BEN, None),
        "a": (ANA, ANA.but(notes="new")),
        "t": (None, TWIN),
        "p": (None, make("pack", id="p")),
    },
}
CALLS = ("stat", "open", "mkdir", "listdir", "scandir", "fsync", "chmod", "replace", "rename", "unlink")


class Death(BaseException):
    pass


class Faults(contextlib.AbstractContextManager):
    """Raise `error` at call number `at`, and if `lasting` at every later call."""

    def __init__(self, at, error, lasting):
        self.at, self.error, self.lasting = at, error, lasting
        self.calls = 0
        self.patch = pytest.MonkeyPatch()

    def __enter__(self):
        for name in CALLS:
            self.patch.setattr(os, name, self.faulty(getattr(os, name)))
        self.patch.setattr(io, "open", self.faulty(self.open))
        return self

    def __exit__(self, *_):
        self.patch.undo()

    def count(self):
        self.calls += 1
        if self.calls == self.at or (self.lasting and self.calls > self.at):
            raise self.error

    def faulty(self, real):
        def call(target, *others, **options):
            if not str(target).endswith("lock"):  # the system itself frees a dead process's lock
                self.count()
            return real(target, *others, **options)

        return call

    def open(self, path, mode, *_, **__):
        count = self.count

        class Halting(io.FileIO):
            def write(self, data):
                half = super().write(data[: len(data) // 2])
                count()
                return half + super().write(data[half:])

        return Halting(path, mode)


@pytest.fixture
def campaign(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)  # for speed; the power stays on
    campaign = Campaign.create(tmp_path / "campaign", "Voyage")
    campaign.store.apply({id: (None, document) for id, document in OLD.items()})
    return campaign


def reopened(folder):
    campaign = Campaign.open(folder)
    assert not campaign.store.problems
    return {id: campaign.get(id) for id in campaign.summaries() if id != "campaign"}


def after(change):
    return {id: document for id, document in (OLD | {id: new for id, (_, new) in change.items()}).items() if document}


def faulty_saves(campaign, change, error, *, lasting):
    for at in itertools.count(1):
        copy = Campaign.open(shutil.copytree(campaign.folder, campaign.folder.with_name(str(at))))
        copy.edit(change)
        with Faults(at, error, lasting) as faults, contextlib.suppress(Unwritable, Death):
            copy.save()
        if faults.calls < at:
            assert at > 10
            return
        yield copy


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_one_call_fails(campaign, change):
    # pathlib hides this error in places, which makes it the hardest.
    for copy in faulty_saves(campaign, change, OSError(errno.EACCES, "fault"), lasting=False):
        assert not list(copy.folder.rglob(f"*{files.TEMPORARY}"))
        if copy.unsaved:
            assert (reopened(copy.folder), copy.store.keeper.trash.versions()) == (OLD, [])
        copy.save()
        copy.refresh()
        copy.edit({"a": (copy.get("a"), ANA)})  # a journal left behind must not bring the edit back
        copy.save()
        assert reopened(copy.folder) == after(change) | {"a": ANA}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
@pytest.mark.parametrize("error", [Death(), OSError(errno.EIO, "fault")], ids=["the process", "the disk"])
def test_death_at_any_call(campaign, change, error):
    for copy in faulty_saves(campaign, change, error, lasting=True):
        found = reopened(copy.folder)
        assert found == after(change) or (found == OLD and copy.unsaved)
        assert "b" in found or BEN in [version.document() for version in copy.store.keeper.trash.versions()]
        if isinstance(error, OSError):
            copy.save()
            assert reopened(copy.folder) == after(change)


def test_a_deletion_that_cannot_be_taken_back_stays_in_the_trash(campaign, monkeypatch):
    swap = files.swap

    def failing(source, target):
        if target.parent == campaign.folder:
            raise OSError(errno.ENOSPC, "full")
        swap(source, target)

    with monkeypatch.context() as patch, pytest.raises(Unwritable, match="disk is full"):
        patch.setattr(files, "swap", failing)
        campaign.store.apply(CHANGES["several"])
    assert reopened(campaign.folder) == after(CHANGES["several"])
    assert [version.document() for version in campaign.store.keeper.trash.versions()] == [BEN]


@contextlib.contextmanager
def read_only(folder):
    (folder / "ana.sea.json").chmod(0o444)
    yield r"ana\.sea\.json.*read-only"
    (folder / "ana.sea.json").chmod(0o644)


@contextlib.contextmanager
def locked(folder):
    with FileLock(folder / ".sea" / "lock"):
        yield "another program has locked"


@contextlib.contextmanager
def vanished(folder):
    away = folder.rename(folder.with_name("away"))
    yield "no such file or folder"
    assert not folder.exists()
    away.rename(folder)


@pytest.mark.parametrize("trouble", [read_only, locked, vanished])
def test_edits_outlast_trouble_and_can_be_saved_elsewhere(campaign, tmp_path, trouble):
    campaign.store.lock_seconds = 0
    campaign.edit(change := CHANGES["several"])
    with trouble(campaign.folder) as cause:
        with pytest.raises(Unwritable, match=cause):
            campaign.save()
        campaign.refresh()
        save_copy(campaign, tmp_path / "elsewhere")
        assert reopened(tmp_path / "elsewhere") == after(change)
    assert reopened(campaign.folder) == OLD
    campaign.save()
    assert reopened(campaign.folder) == after(change)


@pytest.mark.parametrize("refusal", [OSError(errno.ENOLCK, "no locks"), NotImplementedError("no flock")])
def test_a_disk_without_locks_is_saved_to(campaign, monkeypatch, refusal):
    def refuse(lock):
        raise refusal

    monkeypatch.setattr(FileLock, "_acquire", refuse)
    campaign.edit(change := CHANGES["several"])
    campaign.save()
    assert reopened(campaign.folder) == after(change)


def test_a_file_that_was_locked_is_read_once_it_is_free(campaign):
    (campaign.folder / "twin.sea.json").write_bytes(to_bytes(TWIN))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(io, "open", Faults(1, PermissionError(errno.EACCES, "locked"), True).faulty(io.open))
        assert not campaign.refresh()
    assert "twin.sea.json" in campaign.store.problems
    assert campaign.refresh() == {"t"}
    assert not campaign.store.problems


def test_a_lone_file_of_any_name_can_be_saved_elsewhere(tmp_path):
    (tmp_path / "ana.txt").write_bytes(to_bytes(ANA))
    assert save_copy(Campaign.open(tmp_path / "ana.txt"), tmp_path / "elsewhere") == []
    assert reopened(tmp_path / "elsewhere") == {"a": ANA}


@pytest.mark.parametrize("journal", [b"", b"3", b'[["ana.sea.json", "", 0]]', b"[" * 100_000], ids=range(4))
def test_a_damaged_journal_does_not_stop_the_start(campaign, journal):
    (campaign.folder / ".sea" / "journal.json").write_bytes(journal)
    assert reopened(campaign.folder) == OLD


def test_what_a_failed_save_learnt_of_other_writers_is_still_told(campaign, monkeypatch):
    campaign.edit(CHANGES["one"])
    (campaign.folder / "ana.sea.json").write_bytes(to_bytes(ANA.but(notes="theirs")))
    (campaign.folder / "twin.sea.json").write_bytes(to_bytes(TWIN))
    with monkeypatch.context() as patch, pytest.raises(Unwritable):
        patch.setattr(os, "fsync", Faults(1, OSError(errno.ENOSPC, "full"), True).faulty(os.fsync))
        campaign.save()
    assert campaign.refresh() == {"a", "t"}
