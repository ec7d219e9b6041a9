"""Old code pages, and what git leaves in a file."""

import json

import pytest

from sea_desktop.storage.decoding import UnknownEncoding, decode, decoded
from sea_desktop.storage.documents import from_bytes
from sea_desktop.storage.errors import Unreadable
from sea_desktop.storage.locations import resources


def villain(name, encoding):
    return json.dumps({"format": 1, "kind": "villain", "edition": 2, "name": name}, ensure_ascii=False).encode(encoding)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp1252") for name in ("Père Noël", "Señor Muñoz", "Søren Ærø", "João", "Niccolò è qui", "Großfürst")),
        *((name, "cp1252") for name in ("“Red” O’Neill—the 2nd…", "¿Quién? £5 × 2½", "Œil-de-bœuf", "Tête à tête")),
        *((name, "cp1250") for name in ("Šermíř přežil", "Černý rytíř", "Władysław Żółkiewski", "Dvořák", "Věra")),
        ("Иван и меч", "cp1251"),
        ("Kılıç ustası", "cp1254"),
    ],
)
def test_a_document_in_a_windows_code_page_is_read_right(name, encoding):
    assert from_bytes(villain(name, encoding), "file").name == name


def test_every_built_in_word_that_western_windows_can_save_is_read_back():
    words = {word for file in resources().rglob("*.json") for word in file.read_text(encoding="utf-8").split()}
    western = [
        word for word in words if not word.isascii() and word.encode("cp1252", "ignore").decode("cp1252") == word
    ]
    assert len(western) > 50
    assert [decode(word.encode("cp1252"), word) for word in western] == western


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Inés Muñoz", "mac_roman"), ("Großfürst", "cp850"), ("Ξίφος", "cp1253"), ("剣士の道", "cp932")],
)
def test_doubtful_letters_are_refused_with_their_line_until_the_code_page_is_given(name, encoding):
    data = b"\n" + villain(name, encoding)
    with pytest.raises(UnknownEncoding, match=r"Line 2 .* UTF-8") as raised:
        from_bytes(data, "file")
    assert encoding in [reading.encoding for reading in raised.value.readings]
    assert name in decoded(data, "file", encoding).text


@pytest.mark.parametrize("name", ["Belzebù", "Col·lecció d’Ègara", "Ängström-Muñozø"])
def test_a_western_document_that_the_first_release_opened_still_opens(name):
    assert from_bytes(villain(name, "cp1252"), "file").name == name


def test_a_tie_is_asked_about_where_it_can_be():
    with pytest.raises(UnknownEncoding):
        decoded("Bytů".encode("cp1250"), "file")


def test_utf_8_mixed_with_a_code_page_is_refused():
    with pytest.raises(UnknownEncoding):
        decode("Inés\n".encode() + "Porté\n".encode("cp1252"), "file")


def test_a_last_accent_is_not_taken_for_a_cut_but_half_a_letter_is():
    assert decode("Porté".encode("cp1252"), "file") == "Porté"
    with pytest.raises(Unreadable, match="cut short"):
        decode("Inés, Porté".encode()[:-1], "file")


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("lines", "line"),
    [
        (["{", '"format": 1,', "<<<<<<< HEAD", '"name": "A"', "=======", '"name": "B"', ">>>>>>> theirs", "}"], 3),
        (["<<<<<<< HEAD", "{}", "||||||| base", "=======", "{}", ">>>>>>> theirs"], 1),
        (["{", '"name": "B"', ">>>>>>> theirs", "}"], 3),
    ],
)
def test_merge_markers_are_named_with_their_line(lines, line, ending):
    with pytest.raises(Unreadable, match=rf"merge markers .* line {line}\."):
        from_bytes(ending.join(lines).encode(), "file")


def test_a_rule_of_equals_signs_in_notes_is_no_merge_marker():
    data = villain("A", "utf-8")[:-1] + b', "notes": "Secrets\n=======\nNone."}'
    assert from_bytes(data, "file").notes == "Secrets\n=======\nNone."
