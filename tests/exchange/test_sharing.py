"""Files that travel, there and back."""

import io
import json
import zipfile
from random import Random

import pytest
from PIL import Image
from pypdf import PdfReader

from sea_desktop.exchange import archives
from sea_desktop.exchange.importing import read_file
from sea_desktop.exchange.sharing import campaign_zip, character_file, player_files
from sea_desktop.printing.job import Job, Options
from sea_desktop.printing.render import render
from sea_desktop.rules.kinds import derive, derive_for
from sea_desktop.rules.merging.three_way import differences, merge
from sea_desktop.storage.documents import from_bytes, to_bytes
from sea_desktop.storage.errors import Unreadable
from sea_desktop.storage.packs import lone_context
from sea_desktop.storage.portraits import add_portrait, portrait_files
from tests.exchange.campaigns import mangled, members, secretive_campaign
from tests.support import codes, example_data, make, sheet_of


@pytest.fixture
def campaign(tmp_path):
    return secretive_campaign(tmp_path / "campaign")


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "offered").write_bytes(data)
        return read_file(tmp_path / "offered", lone_context())

    return read


def pdf(campaign, *ids, players=False, **options):
    sheets = tuple(derive_for(campaign.get(id), campaign.context(), players=players) for id in ids)
    portraits = portrait_files(campaign.folder, [sheet.document.portrait for sheet in sheets])
    return render(Job(sheets, Options(**{"attach": True} | options), portraits)).pdf


def test_a_character_file_stands_alone(campaign, read):
    hero = campaign.get("hero")
    data = character_file(hero, campaign, for_players=False)
    found = read(data)
    assert found.portraits == {hero.portrait: (campaign.folder / "portraits" / hero.portrait).read_bytes()}
    assert differences(hero, found.documents[0]) == ()
    assert sheet_of(found.documents[0]).stat_block() == derive(hero, campaign.context()).stat_block()
    public = character_file(hero, campaign, for_players=True)
    assert b"SECRET" not in public
    assert not codes(sheet_of(from_bytes(public, "file")), "advice") & {"unknown-key", "unknown-name"}
    pack = campaign.get("ours")
    assert read(character_file(pack, campaign, for_players=False)).documents[0].but(lineage=None) == pack


def test_a_campaign_zip_gives_everything_back_even_if_unsaved(campaign, read):
    campaign.edit({"new": (None, make("ship", id="new"))})
    data = campaign_zip(campaign).data
    assert not any(name.startswith(".sea") for name in members(data))
    found = read(data)
    assert {d.id: d.but(lineage=None) for d in found.documents} == {id: campaign.get(id) for id in campaign.summaries()}
    assert (len(found.portraits), found.report) == (1, ())


def test_a_players_zip_holds_no_secret(campaign, read):
    ((name, data),) = player_files(campaign).items()
    assert name == "zoë.seadesk"
    assert "secret" not in repr(members(data)).lower()
    found = {document.id: document for document in read(data).documents}
    assert found.keys() == {"campaign", "hero", "ours", "story"}
    assert found["story"].steps[-1].text == "Land"
    assert found["campaign"].house_rules == {"skill_points": 12}


def test_a_pdf_carries_only_what_it_shows(campaign, read):
    found = read(pdf(campaign, "hero", fillable=True))
    (hero,) = found.documents
    assert b"SECRET" not in to_bytes(hero)
    assert b"An omen" not in to_bytes(hero)
    assert hero.portrait in found.portraits
    original = campaign.get("hero").but(portrait=hero.portrait)  # cropping gives it another name
    assert sheet_of(hero).stat_block() == derive(original, campaign.context()).stat_block()
    assert "stale-copy" not in codes(derive(hero, campaign.context()), "advice")
    assert read(pdf(campaign, "hero", gm_notes=True)).documents[0].gm_notes == "SECRET"
    public = read(pdf(campaign, "hero", "villain", "story", players=True, gm_notes=True)).documents
    assert [(d.id, d.redacted, b"SECRET" in to_bytes(d)) for d in public] == [
        ("hero", True, False),
        ("story", True, False),
    ]


def test_a_pdf_carries_no_unprinted_note_step_or_margin_of_a_portrait(campaign, read):
    wide, saved = Image.new("RGB", (900, 600), "red"), io.BytesIO()
    wide.paste("blue", (190, 0, 710, 600))  # the frame is 5 by 6, so it shows the middle 500
    wide.save(saved, "PNG")
    hero = make(
        "hero",
        id="new",
        portrait=add_portrait(campaign.folder, saved.getvalue(), "wide.png"),
        creation={"advantages": ["Parrot"]},
        one_offs=[{"sort": "advantage", "name": "Parrot", "cost": 1, "note": "SECRET"}],
        stories=[{"name": "Home", "status": "finished", "steps": ["Embark", {"text": "Swim", "struck": True}]}],
    )
    campaign.edit({"new": (None, hero)})
    data = pdf(campaign, "new")
    text = " ".join(" ".join(page.extract_text() for page in PdfReader(io.BytesIO(data)).pages).split())
    assert "Embark; Swim (struck)" in text
    found = read(data)
    (back,) = found.documents
    assert [entry.name for entry in back.one_offs] == ["Parrot"] and b"SECRET" not in to_bytes(back)
    assert merge(None, hero, back).document.one_offs[0].note == "SECRET"
    picture = Image.open(io.BytesIO(found.portraits[back.portrait]))
    assert picture.size == (500, 600) and picture.getchannel("R").getextrema()[1] < 30


@pytest.mark.parametrize("options", [{"attach": False}, {"blank": True}, {"sheets": False, "cards": True}])
def test_some_pdfs_carry_nothing(campaign, read, options):
    with pytest.raises(Unreadable, match="carries no document"):
        read(pdf(campaign, "hero", **options))


def test_an_encounter_does_not_carry_its_cast(campaign, read):
    campaign.edit({"duel": (None, make("encounter", id="duel", cast=["villain"]))})
    assert [document.id for document in read(pdf(campaign, "duel")).documents] == ["duel"]


def test_a_zip_made_by_hand(read):
    hero = json.dumps(example_data("hero-2e")).encode()
    names = ["My game/a.sea.json", "../../b.sea.json", "__MACOSX/._a.sea.json", "My game/.sea/c.sea.json", "map.txt"]
    found = read(archives.zipped(dict.fromkeys(names, hero) | {"bad.sea.json": b"{"}))
    assert len({document.id for document in found.documents} - {""}) == 2
    assert "bad.sea.json" in found.report[0]
    assert "map.txt" in found.report[1]


def test_a_zip_cannot_expand_past_the_limit(read, monkeypatch, tmp_path):
    monkeypatch.setattr(archives, "MAX_EXPANDED_BYTES", 1_000_000)
    with pytest.raises(Unreadable, match="limit of 1 MB"):
        read(archives.zipped({"a.sea.json": b" " * 1_000_001}))
    with zipfile.ZipFile(tmp_path / "odd.zip", "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("a.sea.json", "{}")
    with pytest.raises(Unreadable, match="unusual"):
        read((tmp_path / "odd.zip").read_bytes())


@pytest.mark.parametrize(
    ("data", "sort"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n", "picture"),
        (b"<!DOCTYPE html><p>", "web page"),
        (b"Name;Cost\nRich;3\n", "spreadsheet"),
        (b"Dear diary", "plain text"),
        (b'{"class": "Wizard"}', "another program or game"),
        (b'{"kind": "hero", "name": "Ana"}', "lacks"),
        (b"%PDF-1.4 and no more", "damaged"),
        (archives.zipped({"xl/workbook.xml": b""}), "Excel"),
    ],
)
def test_other_files_are_named(read, data, sort):
    with pytest.raises(Unreadable, match=sort):
        read(data)


def test_mangled_files_give_a_result_or_our_own_error(campaign, read):
    rng, hero = Random(1), campaign.get("hero")
    lines = b'{"_id":"a","name":"Rich","type":"advantage","data":{"cost":{"normal":3}}}\n' * 2
    for data in (
        character_file(hero, campaign, for_players=False),
        campaign_zip(campaign).data,
        pdf(campaign, "hero"),
        lines,
    ):
        for _ in range(100):
            try:
                found = read(mangled(data, rng))
            except Unreadable:
                continue
            assert all(document.id for document in found.documents)
