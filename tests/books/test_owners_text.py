"""The text of a book reaches its owner's paper when they ask, and leaves by no other way."""

import json
import shutil
from io import BytesIO
from zipfile import ZipFile

import pytest

from sea_desktop.cli.main import main
from sea_desktop.exchange.sharing import campaign_zip, player_files
from sea_desktop.printing.job import Job, Options
from sea_desktop.printing.render import render
from sea_desktop.rules.kinds import derive_for
from sea_desktop.storage.library import Library, library
from sea_desktop.storage.sample import sample_campaign
from tests.books.typeset import MARK, prose, shelve
from tests.printing.reading import assert_legible, page_texts, reader, text_of, widgets

CHARACTERS = ("Beatriz Montalvo", "Liesl Aschenbach", "Renaud de Sorel", "Odile Fauchard", "The Brine Widow")


@pytest.fixture
def campaign():
    shelve(1), shelve(2)
    return sample_campaign()


def printed(campaign, *names, players=False, **options):
    documents = (campaign.get(id) for id, one in campaign.summaries().items() if one.title in names)
    sheets = tuple(derive_for(document, campaign.context(), players=players) for document in documents)
    return render(Job(sheets, Options(**options), {}, library().excerpts(with_text=True))).pdf


def beside_the_pages(pdf):
    attached = b"".join(data for versions in reader(pdf).attachments.values() for data in versions)
    return f"{attached.decode()} {[dict(one) for one in widgets(pdf)]} {reader(pdf).metadata}"


@pytest.mark.parametrize("name", CHARACTERS)
def test_a_sheet_has_page_numbers_and_no_text_until_that_is_asked_for(campaign, name):
    plain, full = printed(campaign, name), printed(campaign, name, book_text=True)
    assert "p. 151" in page_texts(plain)[0] and MARK not in text_of(plain)
    assert page_texts(full)[: len(page_texts(plain))] == page_texts(plain)
    assert "From your books" in text_of(full) and MARK in text_of(full)
    assert_legible(full)


def test_the_passages_are_those_of_what_the_hero_has(campaign):
    text = text_of(printed(campaign, "Beatriz Montalvo", book_text=True))
    assert [name for name in ("Fencer", "Riposte", "Glorious", "Sniper") if prose(name) in text] == [
        "Fencer",
        "Riposte",
        "Glorious",
    ]


def test_a_deck_has_the_passages_only_when_asked(campaign):
    deck = {"sheets": False, "deck": True}
    assert MARK not in text_of(printed(campaign, "Liesl Aschenbach", **deck))
    pdf = printed(campaign, "Liesl Aschenbach", book_text=True, **deck)
    assert MARK in text_of(pdf) and "Its text is in your book" not in text_of(pdf)
    assert_legible(pdf)


def test_players_never_get_it_even_if_it_is_asked_for(campaign):
    pdf = printed(campaign, *CHARACTERS, players=True, book_text=True, cards=True, deck=True, attach=True)
    assert MARK not in text_of(pdf) + beside_the_pages(pdf)


def test_it_is_in_no_field_and_no_attachment(campaign):
    pdf = printed(campaign, *CHARACTERS, book_text=True, cards=True, deck=True, fillable=True, attach=True)
    assert MARK in text_of(pdf) and "Fencer" in beside_the_pages(pdf) and MARK not in beside_the_pages(pdf)


def test_it_is_in_no_zip(campaign):
    for data in (campaign_zip(campaign).data, *player_files(campaign).values()):
        inside = ZipFile(BytesIO(data))
        assert inside.namelist() and not any(MARK.encode() in inside.read(name) for name in inside.namelist())


@pytest.mark.parametrize("stem", ["beatriz-montalvo", "liesl-aschenbach", "odile-fauchard"])
def test_no_command_gives_it_out(campaign, stem, tmp_path, capsys):
    file, out = str(campaign.folder / f"{stem}.sea.json"), tmp_path / "out"
    for words in (["show", file], ["show", file, "--json"], ["check", file, "--json"]):
        main(words)
        said = capsys.readouterr().out
        assert said and MARK not in said and "p. 151" not in said
    for way in ("file", "foundry"):
        assert main(["export", file, "--to", way, "-o", str(out)]) == 0 and MARK not in out.read_text("utf-8")
    assert main(["pdf", file, "--fillable", "-o", str(out)]) == 0
    pdf = out.read_bytes()
    assert "p. 151" in text_of(pdf) and MARK not in text_of(pdf) + beside_the_pages(pdf)


def test_a_second_book_is_named_and_what_is_not_accepted_is_not_cited():
    core = shelve()
    fencer, sniper = (next(one for one in core.passages if one.name == name) for name in ("Fencer", "Sniper"))
    library().put(core.with_passages(fencer.but(state="found"), sniper.but(state="declined")))
    library().put(core.but(id="more", title="Pirates", labels=(), passages=(sniper,)))
    excerpts = library().excerpts(with_text=False)[2]
    assert fencer.key not in excerpts and excerpts[sniper.key].page == "Pirates, PDF p. 3"


def test_a_damaged_record_is_left_alone_and_costs_no_other_book(home, tmp_path):
    shelve()
    (record,) = home.rglob("ours2.json")
    folder = shutil.copytree(record.parent, tmp_path / "books")
    (folder / "torn.json").write_text(json.dumps({"passages": 3})[:-1])
    opened = Library(folder)
    assert (list(opened.books), opened.unread) == (["ours2"], [folder / "torn.json"])
