"""The six languages: their catalogs are whole, and a table can mix them."""

import csv
import datetime
import json
from functools import cache
from random import Random

import pytest
from babel.messages.catalog import Catalog

from sea_desktop import words
from sea_desktop.books.finding import sought
from sea_desktop.books.search import search_book
from sea_desktop.cli.main import main
from sea_desktop.rules.base.model import to_data
from sea_desktop.rules.base.text import fold, natural, squeeze
from sea_desktop.rules.kinds import derive, finish, standing_alone
from sea_desktop.rules.table.typed import only_one
from sea_desktop.storage import languages
from sea_desktop.storage.documents import read_document, to_bytes
from sea_desktop.storage.locations import resources
from sea_desktop.storage.lore import load_lore
from sea_desktop.storage.packs import built_in_catalog, lone_context
from tests.books.typeset import ADVANTAGES, Typesetter
from tests.printing.reading import assert_legible, page_texts, reader, text_of
from tests.support import EXAMPLES, campaign_of, make, sheet_of
from tests.words.pseudo import MESSAGES, template
from tests.words.test_pseudo_pages import GENERATED, numbers

CODES = ("de", "es", "fr", "it", "pl", "pt-BR")
FOLDER, SAMPLE = resources() / "languages", resources() / "sample"
each_language = pytest.mark.parametrize("code", CODES)
PROSE = {"concept", "role", "quote", "lair", "motives", "goal", "text", "choice", "patron", "possessions"}


@cache
def catalog(code):
    return MESSAGES["read"](FOLDER / f"{code}.po")


def speaking(code):
    return words.speaking(languages.translations(code))


def called(name, code):
    return catalog(code).get(name, words.CONTENT).string


@each_language
def test_nothing_is_missing_stale_or_misplaced_and_the_compiled_file_agrees(code):
    assert MESSAGES["faults"](catalog(code), template()) == []
    assert (FOLDER / f"{code}.mo").read_bytes() == MESSAGES["compiled"](catalog(code))
    with speaking(code):
        assert words.language() == code


def test_the_list_of_other_names_agrees_too():
    assert languages.other_names() == MESSAGES["other_names"](list(map(catalog, CODES)))


@pytest.mark.parametrize(
    ("english", "ours", "fault"),
    [
        ("Hello", "", "is not translated"),
        ("Hello {name}", "Hallo {Name}", "has a wrong placeholder"),
        ("Hello {name}", "Hallo", "has a wrong placeholder"),
        ("Hello {name}", "Hallo {name", "has a wrong placeholder"),
        (("{n} die", "{n} dice"), ("Ein Würfel", ""), "is not translated"),
    ],
)
def test_each_fault_of_a_catalog_is_found(english, ours, fault):
    wanted, has = Catalog(), Catalog("de")
    wanted.add(english), wanted.add("New")
    has.add(english, ours), has.add("Old", "Alt")
    assert [one.partition("” ")[2] for one in MESSAGES["faults"](has, wanted)] == ["is missing", fault, "is stale"]


@each_language
def test_a_term_that_stands_alone_is_always_the_fixed_one(code):
    with (FOLDER / "terms.csv").open(encoding="utf-8", newline="") as file:
        terms = {row["en"]: row[code] for row in csv.DictReader(file)}
    plain = (one for one in catalog(code) if one.id in terms and one.context is None)
    assert len(terms) > 50 and {one.id: one.string for one in plain if fold(one.string) != fold(terms[one.id])} == {}


@each_language
@pytest.mark.parametrize("edition", [1, 2])
def test_no_two_entries_come_to_share_a_name(code, edition):
    english = {}
    for entry in built_in_catalog(edition).entries.values():
        english.setdefault((entry.sort, squeeze(called(entry.name, code))), []).append(entry.name)
    assert [names for names in english.values() if len(names) > 1] == []


def without_prose(data, within=""):
    if isinstance(data, list):
        return [without_prose(one, within) for one in data]
    if not isinstance(data, dict):
        return "" if within in ("steps", "schemes") else data
    named = {"name"} if within in ("", "stories", "schemes") else set()
    return {key: without_prose(one, key) for key, one in data.items() if key not in PROSE | named}


@each_language
@pytest.mark.parametrize("kind", GENERATED, ids=lambda kind: f"{kind.name}-{kind.edition}")
def test_a_seed_makes_the_same_choices_in_other_prose(code, kind):
    for seed in range(3):
        english = finish(kind.new("id"), lone_context(), load_lore(), Random(seed))
        with speaking(code):
            abroad = finish(kind.new("id"), lone_context(), load_lore(), Random(seed))
        assert without_prose(to_data(abroad)) == without_prose(to_data(english))
        assert abroad != english and b"|" not in to_bytes(abroad)
        assert [one.code for one in sheet_of(abroad).findings] == [one.code for one in sheet_of(english).findings]


@each_language
def test_the_sample_is_saved_and_judged_alike(code):
    documents = [read_document(file) for file in sorted(SAMPLE.glob("*.sea.json"))]
    context = campaign_of(*documents)
    for document in documents:
        english = numbers(derive(document, context)), standing_alone(document, context)
        with speaking(code):
            assert (numbers(derive(document, context)), standing_alone(document, context)) == english


@each_language
def test_a_translated_name_is_known_whoever_reads_it(code, tmp_path):
    name = called("Fencer", code)
    held = sheet_of(make("hero", totals={"advantages": [name]})).now.advantages
    assert [one.entry.name for one in held] == ["Fencer"]
    (tmp_path / "in.csv").write_text(f"Name,Page\n{name},151\n", encoding="utf-8")
    assert main(["import", str(tmp_path / "in.csv"), "--sort", "advantage", "-o", str(tmp_path / "out")]) == 0
    assert [one.name for one in read_document(tmp_path / "out").corrections] == ["Fencer"]


def test_a_book_in_another_language_is_searched_by_its_own_names(tmp_path):
    book = Typesetter().entries([called(name, "fr") for name in ADVANTAGES]).save(tmp_path / "livre.pdf")
    found = search_book(book, {2: sought(built_in_catalog(2).entries.values())}).book.passages
    assert [one.name for one in found if one.sort == "advantage"] == list(ADVANTAGES)


@each_language
def test_json_keeps_its_keys_and_names_and_only_messages_are_translated(code, tmp_path, capsys, monkeypatch):
    def shown(*flags):
        main(["show", str(tmp_path / "hero.sea.json"), "--json", *flags])
        facts = json.loads(capsys.readouterr().out)
        return facts, [finding.pop("message") for finding in facts["findings"]]

    monkeypatch.setenv("SEA_DESKTOP_LANGUAGE", code)  # that is only the window's
    (tmp_path / "hero.sea.json").write_bytes(to_bytes(read_document(EXAMPLES / "hero-2e.sea.json").but(virtue="")))
    (english, said), (abroad, translated) = shown(), shown("--language", code.lower())
    assert abroad == english and "Virtue" in said[0] and set(said).isdisjoint(translated)


def test_an_unknown_language_is_refused_with_the_known_ones(capsys):
    with pytest.raises(SystemExit):
        main(["check", str(EXAMPLES), "--language", "tlh"])
    assert "pl or pt-BR" in capsys.readouterr().err


@each_language
def test_the_sample_prints_whole_and_its_heroes_keep_to_two_pages(code, tmp_path):
    out = tmp_path / "out.pdf"
    for flags in (["--cards", "--deck"], []):
        assert main(["pdf", str(SAMPLE), "--language", code, "--paper", "a4", "-o", str(out), *flags]) == 0
        assert_legible(out.read_bytes())
    heroes = [str(SAMPLE / f"{stem}.sea.json") for stem in ("beatriz-montalvo", "liesl-aschenbach", "renaud-de-sorel")]
    main(["pdf", *heroes, "--language", code, "--paper", "letter", "-o", str(out)])
    pdf = out.read_bytes()
    assert (len(page_texts(pdf)), reader(pdf).trailer["/Root"]["/Lang"]) == (6, code)
    assert called("Fencer", code) in text_of(pdf) and "Death Spiral" not in text_of(pdf)


def test_dates_plurals_lists_and_order_follow_the_language():
    with speaking("de"):
        assert (words.day(datetime.date(2026, 5, 4)), words.listed("ABC")) == ("04.05.2026", "A, B und C")
    with speaking("pl"):
        forms = [words.tr_n("{n} die", "{n} dice", n).partition(" ")[2] for n in (1, 5, 12, 21)]
        assert forms[0] != forms[1] == forms[2] == forms[3]
        assert sorted(["Łucja", "Maria", "Lwica", "Żaneta", "Zofia"], key=natural) == [
            "Lwica", "Łucja", "Maria", "Zofia", "Żaneta",
        ]  # fmt: skip


@pytest.mark.parametrize(
    ("wanted", "code"), [(["de-AT"], "de"), (["pt_PT"], "pt-BR"), (["nl", "fr-BE"], "fr"), (["C"], None)]
)
def test_the_nearest_language_to_the_systems(wanted, code):
    assert languages.nearest(wanted) == code


def test_a_polish_name_is_known_in_any_of_its_cases():
    names = {"m": "Magnus Lindqvist", "a": "Akulina Volkova", "o": "Ottavia"}
    with speaking("pl"):
        meant = [only_one(typed, names) for typed in ("Magnusowi", "Akulinie", "Ottavii", "Marek")]
        assert meant == ["m", "a", "o", None] and words.decimal(4.04) == "4,0"
    assert only_one("Magnusowi", names) is None
