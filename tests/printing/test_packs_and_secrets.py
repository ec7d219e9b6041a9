"""Encounters, and what the players' copies leave out."""

import json
import shutil
from pathlib import Path

import pytest
from pypdf.generic import StreamObject

from sea_desktop.cli.main import main
from sea_desktop.printing.job import Job, Options
from sea_desktop.printing.render import render
from sea_desktop.rules.review.context import Context
from sea_desktop.storage.packs import lone_context
from tests.printing.heroes import duelist
from tests.printing.reading import assert_legible, page_texts, printed, reader, squeezed, text_of
from tests.support import make, sheet_of

SAMPLE = Path(__file__).parents[2] / "resources" / "sample"
QUAY = "fire-on-the-salt-quay.sea.json"
SECRETS = ("Steal the ledgers", "Buy up every salt pan", "She sank the Marigold herself", "Lurkers below")
STATISTICS = ("Villainy", "Strength", "Wounds dealt", "Tentacle", "Valroux", "Weak Villain", "Brute Squad")


@pytest.fixture
def campaign(tmp_path):
    folder = Path(shutil.copytree(SAMPLE, tmp_path / "campaign"))
    scene = json.loads((folder / QUAY).read_text(encoding="utf-8"))
    scene["cast"].append({"id": "lurkers", "document": "sample-rats", "name": "Lurkers below", "hidden": True})
    (folder / QUAY).write_text(json.dumps(scene), encoding="utf-8")
    return folder


def pdf_of(path, *flags):
    output = (path if path.is_dir() else path.parent).parent / "out.pdf"
    assert main(["pdf", str(path), "-o", str(output), *flags]) == 0
    return output.read_bytes()


def everything_in(pdf):
    """The text, and every object with its stream decompressed: metadata and bookmarks are among them."""
    opened = reader(pdf)
    objects = [opened.get_object(number) for number in opened.xref[0]]
    streams = [one.get_data() for one in objects if isinstance(one, StreamObject)]
    raw = [data.decode("latin-1").replace("\0", "") for data in (pdf, *streams)]
    return squeezed(" ".join([text_of(pdf), *map(str, objects), *raw]))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_an_encounter_is_one_page_with_its_cast_a_ladder_and_the_party(campaign, paper):
    pdf = pdf_of(campaign / QUAY, "--paper", paper)
    (page,) = page_texts(pdf)
    cast = ("Dario Vespa", "7 Dice", "Slash Deal 3", "Guards at the gate", "Guards in the loft", "Lurkers below")
    party = ("Beatriz Montalvo", "Liesl Aschenbach", "Tam Corrigan", "Panache", "Hubris")
    assert [words for words in ("Falling beams", "Below 2 Raises", *cast, *party) if words not in page] == []
    assert_legible(pdf)


def test_the_organisation_is_on_the_villains_sheet(campaign):
    (page,) = page_texts(pdf_of(campaign / "odile-fauchard.sea.json", "--paper", "letter"))
    assert "Wharf Rats Brute Squad" in page


def test_six_heroes_share_one_page():
    heroes = [duelist(id=f"hero-{n}") for n in range(6)]
    context = Context(lone_context().catalog, of_kind=lambda kind: heroes if kind == "hero" else [])
    result = render(Job((sheet_of(make("encounter"), context),)))
    assert (result.pages, page_texts(result.pdf)[0].count("Best Skills")) == (1, 6)


def test_an_encounters_cast_has_its_cards_once():
    guards, other = make("brute_squad", id="guards", name="Guards"), make("brute_squad", id="other", name="Bystanders")
    context = Context(lone_context().catalog, document={"guards": guards}.get)
    scene = make("encounter", id="scene", cast=["guards"])
    sheets = tuple(sheet_of(document, context) for document in (scene, guards, other))
    (alone,) = page_texts(render(Job(sheets, Options(cards=True, sheets=False))).pdf)
    assert alone.count("Each Raise") == 2


def test_the_search_for_secrets_finds_them_in_the_game_masters_copy(campaign):
    found = everything_in(pdf_of(campaign, "--gm-notes"))
    assert [words for words in (*SECRETS, *STATISTICS) if squeezed(words) not in found] == []


@pytest.mark.parametrize("style", [(), ("--cards",), ("--cards", "--card-size", "index")])
@pytest.mark.parametrize("notes", [(), ("--gm-notes",)])
def test_the_players_copy_holds_no_secret(campaign, style, notes):
    flags = ("--for-players", *style, *notes)
    whole = everything_in(pdf_of(campaign, *flags))
    assert squeezed("Find out why the Marigold sank") in whole
    assert [words for words in SECRETS if squeezed(words) in whole] == []
    pack = everything_in(pdf_of(campaign / QUAY, *flags))
    assert squeezed("Guards at the gate") in pack
    assert [words for words in (*SECRETS, *STATISTICS, "Wharf Rats") if squeezed(words) in pack] == []


@pytest.mark.parametrize("kind", ["villain", "monster", "brute_squad", "supporting_character"])
def test_a_handout_gives_neither_kind_nor_statistics(kind):
    found = everything_in(printed(make(kind, strength=7, role="Comte").for_players(), cards=True).pdf)
    assert "Comte" in found
    assert [word for word in ("Villain", "Monster", "Squad", "Strength", "Wounds") if word in found] == []
