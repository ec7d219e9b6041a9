"""Links, odd names, second copies and lone files."""

import io
import os
import shutil
import sys

import pytest
from PIL import Image

from sea_desktop.exchange.sharing import campaign_zip
from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.documents import from_bytes, read_document, to_bytes
from sea_desktop.storage.elsewhere import reattached, save_copy
from sea_desktop.storage.errors import Unreadable, Unwritable
from sea_desktop.storage.portraits import add_portrait
from tests.exchange.campaigns import members
from tests.support import make

ANA = make("villain", id="a", name="Ana", strength=9)
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Other systems refuse such files.")


@pytest.fixture
def campaign(tmp_path):
    campaign = Campaign.create(tmp_path / "campaign", "Voyage")
    put(campaign, ANA)
    return campaign


def put(campaign, document):
    campaign.edit({document.id: (campaign.get(document.id), document)})
    campaign.save()


def names(campaign):
    return {path.name for path in campaign.folder.rglob("*.sea.json")} - {"ana.sea.json"}


@pytest.mark.parametrize("kind", ["hero", "pack"])
def test_a_file_takes_its_first_real_name_once(campaign, kind):
    put(campaign, new := make(kind, id="n", name=""))
    assert names(campaign) == {"unnamed.sea.json"}
    for name in ("Ben", "Benedict"):
        put(campaign, new.but(name=name))
        assert names(campaign) == {"ben.sea.json"}
    assert Campaign.open(campaign.folder).get("n").name == "Benedict"


def test_an_old_unnamed_file_follows_at_its_next_edit_and_overwrites_nothing(campaign):
    (campaign.folder / "unnamed-7.sea.json").write_bytes(to_bytes(twin := ANA.but(id="t")))
    campaign.refresh()
    campaign.save()
    assert names(campaign) == {"unnamed-7.sea.json"}
    put(campaign, twin.but(notes="edited"))
    assert names(campaign) == {"ana-2.sea.json"} and not campaign.refresh()
    assert Campaign.open(campaign.folder).get("a") == ANA


def test_the_file_that_holds_an_id_keeps_it_after_a_restart(campaign):
    (campaign.folder / "a.sea.json").write_bytes(to_bytes(ANA.but(notes="the other")))  # its name would come first
    campaign.refresh()
    put(campaign, ANA.but(notes="worked on"))
    assert Campaign.open(campaign.folder).get("a").notes == "worked on"


def test_work_in_a_second_version_leaves_it_a_second_version(campaign):
    (campaign.folder / "ana (1).sea.json").write_bytes(to_bytes(ANA.but(notes="the other")))
    campaign.refresh()
    (rival,) = campaign.store.rivals
    put(campaign, campaign.get(rival).but(name="Anna"))
    assert (campaign.store.rivals, campaign.get(rival).name) == ({rival: "a"}, "Anna")
    assert list(Campaign.open(campaign.folder).store.rivals.values()) == ["a"]


def test_a_players_copy_never_displaces_the_full_document(campaign):
    (campaign.folder / "a.sea.json").write_bytes(to_bytes(ANA.for_players()))
    shutil.rmtree(campaign.folder / ".sea")
    assert Campaign.open(campaign.folder).get("a") == ANA


def test_what_is_made_beside_a_lone_file_is_listed_after_a_restart(tmp_path):
    (path := tmp_path / "unnamed.sea.json").write_bytes(to_bytes(ANA))
    (tmp_path / "stranger.sea.json").write_bytes(to_bytes(ANA.but(id="s")))
    lone = Campaign.open(path)
    for document in (ANA.but(notes="edited"), make("hero", id="h", name=""), make("hero", id="h", name="Ben")):
        put(lone, document)
    assert Campaign.open(path).summaries().keys() == {"a", "h"}


@on_linux
def test_a_linked_document_is_written_where_it_really_is(campaign, tmp_path):
    link, target = campaign.folder / "ana.sea.json", tmp_path / "real.json"
    link.rename(target)
    link.symlink_to(target)
    campaign.edit({"a": (ANA, ANA.but(notes="new")), "b": (None, ANA.but(id="b"))})
    campaign.save()
    assert link.is_symlink() and read_document(target).notes == "new"


@on_linux
@pytest.mark.parametrize("target", ["loop.sea.json", "nowhere"])
def test_a_broken_link_is_flagged_alone(campaign, target):
    (campaign.folder / "loop.sea.json").symlink_to(target)
    opened = Campaign.open(campaign.folder)
    assert (opened.get("a"), list(opened.store.problems)) == (ANA, ["loop.sea.json"])
    assert "loop.sea.json" in campaign_zip(opened).report[0]


@on_linux
def test_a_file_name_that_is_not_text_still_opens_and_travels(campaign):
    (campaign.folder / "ana.sea.json").rename(campaign.folder / os.fsdecode(b"an\xe4.sea.json"))
    (campaign.folder / os.fsdecode(b"\xff.sea.json")).write_bytes(b"{")
    opened = Campaign.open(campaign.folder)
    put(opened, ANA.but(notes="new"))
    zipped = members(campaign_zip(opened).data)
    assert (from_bytes(zipped["ana.sea.json"], "").notes, zipped["damaged.sea.json"]) == ("new", b"{")


def test_damaged_settings_get_no_second_file(campaign):
    (campaign.folder / "campaign.json").write_text("<<<<<<< HEAD\n{}\n=======\n{}\n>>>>>>> theirs\n")
    opened = Campaign.open(campaign.folder)
    with pytest.raises(Unwritable, match="mended"):
        put(opened, opened.settings)
    assert {path.name for path in campaign.folder.glob("*.json")} == {"campaign.json", "ana.sea.json"}


@pytest.fixture
def pictured(campaign):
    Image.new("RGB", (9, 9), "teal").save(picture := io.BytesIO(), "PNG")
    put(campaign, ANA.but(portrait=add_portrait(campaign.folder, picture.getvalue(), "face.png")))
    (campaign.folder / "torn.sea.json").write_bytes(b"{")
    campaign.refresh()
    return campaign


def test_a_copy_elsewhere_is_complete(pictured, tmp_path):
    assert save_copy(pictured, tmp_path / "copy") == []
    copy = Campaign.open(tmp_path / "copy")
    assert copy.portrait(copy.get("a").portrait) and (copy.folder / "torn.sea.json").read_bytes() == b"{"
    assert len(copy.store.keeper.history.numbered("a")) == 2


def test_a_copy_of_a_vanished_campaign_says_what_it_lacks(pictured, tmp_path):
    shutil.rmtree(pictured.folder)
    missing = " ".join(save_copy(pictured, tmp_path / "copy"))
    assert all(part in missing for part in ("torn.sea.json", "portrait of Ana", "history"))


def test_only_the_same_campaign_can_be_reattached(campaign, tmp_path):
    campaign.edit({"a": (ANA, ANA.but(notes="unsaved"))})
    moved = campaign.folder.rename(tmp_path / "moved")
    with pytest.raises(Unreadable, match="does not hold Voyage"):
        reattached(campaign, Campaign.create(tmp_path / "other", "Voyage").folder)
    reattached(campaign, moved).save()
    assert Campaign.open(moved).get("a").notes == "unsaved"
