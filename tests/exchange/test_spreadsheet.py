"""Spreadsheets as people really save them."""

from random import Random

import pytest

from sea_desktop.exchange.spreadsheet import columns, read_entries
from sea_desktop.rules.common.entry import sorts
from sea_desktop.rules.second.entries import Advantage, Nation
from sea_desktop.storage.errors import Unreadable
from tests.exchange.campaigns import mangled

CSV = 'Name,Cost,Effect,Knack,Only for Nations\nÉpée Hand,3,"Parry, then “smile”.",yes,"Avalon, Eisen"\nGull,1,,,\n'
SEMICOLONS = 'NAME;cost;Description;KNACK;nations\nÉpée Hand;3,0;Parry, then “smile”.;WAHR;"Avalon; Eisen"\nGull;1;;;\n'
ENTRIES = (
    Advantage(name="Épée Hand", cost=3, reminder="Parry, then “smile”.", knack=True, nations=("Avalon", "Eisen")),
    Advantage(name="Gull", cost=1),
)


def read(source, model=Advantage):
    return read_entries(source, model, 2, "book.csv")


@pytest.mark.parametrize(
    "source",
    [
        CSV,
        CSV.encode("utf-8-sig"),
        CSV.replace("\n", "\r\n").encode("cp1252"),
        CSV.replace("\n", "\r\n").encode("utf-16"),
        "My book, part 2\n\n" + CSV.replace("\n", "\n,,,,\n"),
        f"```csv\n{CSV}```\n",
        "sep=;\n" + SEMICOLONS,
        SEMICOLONS.replace(";", "\t").replace("\t Eisen", ", Eisen"),
    ],
)
def test_every_form_gives_the_same_entries(source):
    found = read(source)
    assert (found.entries, found.report) == (ENTRIES, ())


@pytest.mark.parametrize("edition", [1, 2])
def test_every_sort_reads_its_own_columns(edition):
    for model in sorts(edition).values():
        for column in columns(model)[1:]:
            found = read_entries(f"Name\t{column}\nGull\t1", model, edition, "cells")
            assert found.entries != (model(name="Gull"),) or not found.report, column


def test_what_cannot_be_read_is_reported():
    found = read("Name,Cost,Colour\nA,lots,\n,2,\nB,1,red\nb,2,\nC,-1,\nD,1,red,more\nE,1.000,\nTotal,9,")
    assert [(entry.name, entry.cost) for entry in found.entries] == [("b", 2)]
    assert "Colour" in found.report[0]
    assert [sentence.split()[1] for sentence in found.report[1:]] == ["2", "3", "5", "6", "7", "8", "9"]


def test_a_choice_of_traits():
    assert read("Nation,Trait bonus\nSkye,Brawn or Wits", Nation).entries[0].trait_bonus == ("Brawn", "Wits")


@pytest.mark.parametrize(
    ("source", "reason"),
    [("", "nothing"), ("A,B\n1,2", "“Name” column"), ('Name\n"Gull\nTern', "Row 2"), (b"PK\x03\x04", "as CSV")],
)
def test_what_is_no_table_is_refused(source, reason):
    with pytest.raises(Unreadable, match=reason):
        read(source)


def test_mangled_files_give_a_result_or_our_own_error():
    rng = Random(1)
    for _ in range(1500):
        try:
            found = read(mangled(rng.choice([CSV, SEMICOLONS]).encode(rng.choice(["utf-8", "cp1252", "utf-16"])), rng))
        except Unreadable:
            continue
        assert all(entry.name for entry in found.entries)
