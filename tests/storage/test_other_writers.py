"""Two running copies, an outside editor and a sync tool share one folder."""

import itertools
import os
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.documents import read_document, to_bytes
from tests.support import make

COPIES = (
    "{} (Ana's conflicted copy 2026-03-01).json",  # Dropbox
    "{}.sync-conflict-20260301-120000-ABCDEFG.json",  # Syncthing
    "{}-DESKTOP-4F2K.json",  # OneDrive
    "{}_conflict-20260301-120000.json",  # ownCloud
    "{} - Copy.json",
    "Copy of {}.json",
)
ANA = make("story", id="a", name="Ana", notes="first")
SIDES, PICKS = st.integers(0, 1), st.integers(0, 5)


class SharedFolder(RuleBasedStateMachine):
    """Each version has notes of its own. It may leave the folder only if someone who saw it replaced it."""

    def __init__(self):
        super().__init__()
        self.patch = pytest.MonkeyPatch()
        self.patch.setattr(os, "fsync", lambda _: None)
        self.scratch = tempfile.TemporaryDirectory()
        self.folder = Path(self.scratch.name)
        Campaign.create(self.folder, "Voyage").store.apply({"a": (None, ANA)})
        self.copies = [Campaign.open(self.folder), Campaign.open(self.folder)]
        self.marks = map(str, itertools.count())
        self.owed = {ANA.notes}
        self.damaged = set()

    def teardown(self):
        self.patch.undo()
        self.scratch.cleanup()

    def files(self):
        return sorted({*self.folder.glob("*.json")} - {self.folder / "campaign.json"} - self.damaged)

    def on_disk(self):
        return sorted(read_document(path).notes for path in self.files())

    @rule(side=SIDES, name=st.sampled_from(["Ana", "ANA", "CON", "..", "a/b"]))
    def create(self, side, name):
        mark = next(self.marks)
        self.copies[side].edit({mark: (None, make("story", id=mark, name=name, notes=mark))})

    @rule(side=SIDES, pick=PICKS, delete=st.sampled_from([False, False, True]))
    def edit(self, side, pick, delete):
        copy = self.copies[side]
        if ids := sorted(copy.summaries().keys() - {"campaign"}, key=lambda id: copy.get(id).notes):
            old = copy.get(ids[pick % len(ids)])
            copy.edit({old.id: (old, None if delete else old.but(notes=next(self.marks)))})

    @rule(side=SIDES)
    def save(self, side):
        pairs = list(self.copies[side].unsaved.values())
        self.copies[side].save()
        self.owed -= {old.notes for old, _ in pairs if old}
        self.owed |= {new.notes for _, new in pairs if new}

    @rule(side=SIDES)
    def look(self, side):
        copy = self.copies[side]
        # Two writes within one tick of the file system's clock look alike, so those are left to `save`.
        copy.refresh(distrust=frozenset(path.name for path in self.files()))
        assert sorted(copy.store.get(id).notes for id in copy.store.records if id != "campaign") == self.on_disk()

    @rule(side=SIDES)
    def restart(self, side):
        self.save(side)
        before = {path: path.read_bytes() for path in self.folder.glob("*.json")}
        self.copies[side] = Campaign.open(self.folder)
        self.look(side)
        assert {path: path.read_bytes() for path in self.folder.glob("*.json")} == before

    @rule(pick=PICKS, deed=st.sampled_from(["edit", "delete", "rename", "damage", "duplicate", *COPIES]))
    def outside(self, pick, deed):
        if not (files := self.files()):
            return
        path, mark = files[pick % len(files)], next(self.marks)
        old = read_document(path)
        if deed in ("edit", "delete", "damage"):
            self.owed.discard(old.notes)
        if deed == "delete":
            path.unlink()
        elif deed == "rename":
            path.rename(path.with_name(f"{mark}.sea.json"))
        elif deed == "duplicate":
            path.with_name(f"{mark}.sea.json").write_bytes(path.read_bytes())
        elif deed == "damage":
            path.write_bytes(b"<<<<<<< HEAD")
            self.damaged.add(path)
        elif (target := path if deed == "edit" else path.with_name(deed.format(f"{mark}.sea"))) not in self.damaged:
            target.write_bytes(to_bytes(old.but(notes=mark)))
            self.owed.add(mark)

    @invariant()
    def nothing_is_lost(self):
        assert self.owed <= set(self.on_disk())
        assert all(path.read_bytes() == b"<<<<<<< HEAD" for path in self.damaged)


TestSharedFolder = SharedFolder.TestCase
TestSharedFolder.settings = settings(
    max_examples=50, stateful_step_count=30, derandomize=True, deadline=None, database=None
)


@pytest.fixture
def campaign(tmp_path):
    campaign = Campaign.create(tmp_path, "Voyage")
    campaign.store.apply({"a": (None, ANA)})
    return campaign


@pytest.mark.parametrize("pattern", COPIES)
def test_a_conflicted_copy_is_the_rival_and_never_the_original(campaign, tmp_path, pattern):
    (tmp_path / pattern.format("ana.sea")).write_bytes(to_bytes(ANA.but(notes="theirs")))
    opened = Campaign.open(tmp_path)
    ((rival, original),) = opened.store.rivals.items()
    assert (opened.get(original), opened.get(rival).notes) == (ANA, "theirs")


def test_deleting_the_original_tells_that_its_rival_took_its_place(campaign, tmp_path):
    (tmp_path / "ana 2.sea.json").write_bytes(to_bytes(ANA.but(notes="theirs")))
    campaign.refresh()
    campaign.edit({"a": (ANA, None)})
    assert "a" in campaign.save()
    assert campaign.get("a").notes == "theirs"


def test_a_file_removed_just_after_it_was_saved_is_missed(campaign, tmp_path):
    (tmp_path / "ana.sea.json").unlink()
    assert campaign.refresh() == {"a"}


def test_a_character_cannot_claim_to_be_the_settings(campaign, tmp_path):
    (tmp_path / "x.sea.json").write_bytes(to_bytes(ANA.but(id="campaign")))
    campaign.refresh()
    assert (len(campaign.of_kind("story")), campaign.store.rivals) == (2, {})


def test_awkward_names_get_safe_and_separate_files(campaign, tmp_path):
    names = ["CON", "con", "COM¹", "nul.txt", "a/b", "a\\b", "..", ".", "ANA", "ana ", "é", "e\u0301", "𠮷" * 300]
    campaign.store.apply({f"n{at}": (None, make("story", id=f"n{at}", name=name)) for at, name in enumerate(names)})
    stems = [path.name.removesuffix(".sea.json") for path in tmp_path.glob("*.sea.json")]
    assert len({stem.casefold() for stem in stems}) == len(names) + 1
    assert all(stem.replace("-", "").isalnum() and stem not in ("con", "nul", "com¹") for stem in stems)
