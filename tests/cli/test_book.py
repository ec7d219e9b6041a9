"""`book`, and its answers to files that it cannot use."""

import json
from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfWriter

from sea_desktop.books import reading
from sea_desktop.cli.main import main
from sea_desktop.storage.documents import to_bytes
from tests.books.typeset import Typesetter, locked, prose, rulebook
from tests.support import EXAMPLES, make

SMALL = Typesetter().entries().pdf()


@pytest.fixture
def book(tmp_path, capsys):
    def book(pdf, *flags):
        (file := tmp_path / "Règles du jeu.PDF").write_bytes(pdf)
        return main(["book", str(file), *map(str, flags)]), *capsys.readouterr()

    return book


def scan():
    Image.new("L", (600, 800), 240).save(saved := BytesIO(), "PDF")
    return saved.getvalue()


def test_it_lists_the_built_in_entries_and_stores_nothing(book, home):
    status, out, err = book(rulebook().pdf(), "--json")
    fencer = next(one for one in json.loads(out) if one["name"] == "Fencer")
    assert (status, err, list(home.iterdir())) == (0, "", [])
    assert fencer == {"sort": "advantage", "name": "Fencer", "page": fencer["page"], "text": prose("Fencer")}


def test_a_pack_names_what_is_sought_and_pages_count_from_one(book, tmp_path):
    pack = make("pack", entries=[{"sort": "advantage", "name": name} for name in ("Gull", "Rope")])
    (tmp_path / "ours.sea.json").write_bytes(to_bytes(pack))
    pdf = Typesetter(first_page=40).entries().new_page().entries(["Gull", "Rope"]).pdf()
    _, out, _ = book(pdf, "--pack", tmp_path / "ours.sea.json", "--json")
    assert [(one["name"], one["page"]) for one in json.loads(out)] == [("Gull", 2), ("Rope", 2)]
    assert "Gull (advantage), p. 41" in book(pdf, "--pack", tmp_path / "ours.sea.json")[1]


def test_what_is_no_pack_is_refused(book):
    status, out, err = book(SMALL, "--pack", EXAMPLES / "hero-2e.sea.json")
    assert (status, out) == (2, "") and "not a pack" in err


def test_a_pdf_that_forbids_copying_gives_pages_only_and_says_why(book):
    status, out, err = book(locked(SMALL, may_copy=False), "--json")
    assert status == 0 and {(one["page"], one["text"]) for one in json.loads(out)} == {(1, "")}
    assert "not to be copied" in err


def test_a_pdf_that_is_encrypted_but_opens_freely_is_read(book):
    assert prose("Fencer") in book(locked(SMALL))[1]


@pytest.mark.parametrize(
    ("pdf", "words"),
    [
        (scan(), "such as a scan"),
        (locked(SMALL, password="open sesame"), "needs a password"),
        (SMALL[:300], "damaged"),
        (b"", "not a PDF"),
        (b"<html>Your download has expired.</html>", "not a PDF"),
    ],
    ids=["scan", "password", "cut short", "empty", "a web page"],
)
def test_a_file_that_cannot_be_used_gets_a_plain_message(book, pdf, words):
    status, out, err = book(pdf, "--json")
    assert (status, out) == (2, "") and words in err and "Règles du jeu.PDF" in err


def test_the_limits_are_stated(book, tmp_path, capsys):
    with (tmp_path / "huge.pdf").open("wb") as file:
        file.truncate(reading.MOST_BYTES + 1)
    assert main(["book", str(tmp_path / "huge.pdf")]) == 2 and "1000 MB" in capsys.readouterr().err
    writer = PdfWriter()
    for _ in range(reading.MOST_PAGES + 1):
        writer.add_blank_page(100, 100)
    writer.write(saved := BytesIO())
    assert "3000 pages" in book(saved.getvalue())[2]


def test_a_missing_file_is_named(capsys):
    assert main(["book", "nowhere.pdf"]) == 2 and "nowhere.pdf" in capsys.readouterr().err
