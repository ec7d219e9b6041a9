"""Where campaigns go when nobody chooses."""

import stat
import sys

import platformdirs
import pytest

from sea_desktop.storage import files, sample
from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.errors import Unwritable
from sea_desktop.storage.locations import resources


@pytest.fixture
def documents(tmp_path, monkeypatch):
    monkeypatch.delenv("SEA_DESKTOP_HOME")
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: tmp_path / "Documents")
    monkeypatch.setattr(sample, "data_folder", lambda: tmp_path / "hidden")
    return tmp_path / "Documents"


def test_new_campaigns_are_among_the_users_documents(documents):
    assert {sample.home_campaign().folder.parent, sample.sample_campaign().folder.parent} == {documents / "Sea Desktop"}


def test_those_of_the_first_release_open_where_they_are(documents, tmp_path):
    old = Campaign.create(tmp_path / "hidden" / "campaigns" / "heroes", "Mine")
    assert (sample.home_campaign().folder, sample.home_campaign().settings.name) == (old.folder, "Mine")


def test_documents_that_may_not_be_written_to_are_no_obstacle(documents, tmp_path):
    documents.write_text("in the way")
    assert sample.home_campaign().folder == tmp_path / "hidden" / "campaigns" / "heroes"


def test_a_sample_that_was_cut_short_is_finished_with_no_folder_renamed(monkeypatch):
    swap, written = files.swap, []

    def swap_five(source, target):
        assert source.is_file()
        if len(written) == 5:
            raise OSError("The disk is full.")
        written.append(swap(source, target))

    monkeypatch.setattr(files, "swap", swap_five)
    with pytest.raises(Unwritable):
        sample.sample_campaign()
    monkeypatch.setattr(files, "swap", swap)
    names = {file.name for file in sample.sample_campaign().folder.glob("*.json")}
    assert names == {file.name for file in (resources() / "sample").glob("*.json")}


@pytest.mark.skipif(sys.platform != "win32", reason="Elsewhere its dot hides it.")
def test_the_private_folder_is_hidden():
    private = sample.home_campaign().store.private
    private.prepare()
    assert private.path.stat().st_file_attributes & stat.FILE_ATTRIBUTE_HIDDEN
