"""Entries are found in books that are set in the ways that real ones are."""

import pytest

from sea_desktop.books.finding import sought
from sea_desktop.books.runs import run_of
from sea_desktop.books.search import search_book
from sea_desktop.rules.content.entry import Entry
from sea_desktop.storage.packs import built_in_catalog
from tests.books.typeset import ADVANTAGES, HEADING, Typesetter, plain, prose, rulebook

EDITIONS = {edition: sought(built_in_catalog(edition).entries.values()) for edition in (2, 1)}


@pytest.fixture
def search(tmp_path):
    def search(typeset, names=ADVANTAGES, wanted=None):
        wanted = wanted or {2: sought(Entry(sort="advantage", name=name) for name in names)}
        return search_book(typeset.save(tmp_path / "book.pdf"), wanted)

    return search


def texts(searched):
    return {one.name: one.text for one in searched.book.passages}


def spaced_out(canvas, x, y, text):
    canvas.setFont(*HEADING)
    canvas.drawString(x, y, text.upper(), charSpace=3)
    canvas.drawString(x, y, "", charSpace=0)


def with_an_initial(font, size):
    def draw(canvas, x, y, text):
        line = canvas.beginText(x, y)
        line.setFont(font, size)
        line.textOut(text[0])
        line.setFont(*HEADING)
        line.textOut(text[1:].upper())
        canvas.drawText(line)

    return draw


def shadowed(canvas, x, y, text):
    plain(canvas, x + 0.8, y - 0.8, text)
    plain(canvas, x, y, text)


def priced(canvas, x, y, text):
    plain(canvas, x, y, f"{text} (2 points)")


@pytest.mark.parametrize(
    "draw",
    [plain, spaced_out, with_an_initial(HEADING[0], 16), with_an_initial("Times-Italic", 18), shadowed, priced],
    ids=["plain", "letter-spaced", "small capitals", "initial", "shadow", "cost"],
)
def test_each_passage_is_whole_however_its_heading_is_set(search, draw):
    book = Typesetter(draw).chapter("Advantages").entries().chapter("Arcana").text("Something else entirely.")
    assert texts(search(book)) == {name: prose(name) for name in ADVANTAGES}


@pytest.mark.parametrize("right_first", [False, True])
def test_a_passage_crosses_columns_and_pages_without_heads_or_watermarks(search, right_first):
    long = " ".join(f"Sentence {number} of a very long passage goes on here." for number in range(130))
    book = Typesetter(right_first=right_first).entry("Bruiser", long).entries(ADVANTAGES[2:] * 1)
    for _ in range(3):
        book.new_page().chapter("Afterword").text(long[:900])
    assert texts(search(book))["Bruiser"].replace("\n", " ") == long


def test_run_in_headings_are_found(search):
    book = Typesetter()
    for name in ADVANTAGES:
        book.run_in(name, "It begins on its line, and").line(f"carries on below until {name} is done.")
    assert texts(search(book))["Fencer"] == "It begins on its line, and carries on below until Fencer is done."


def test_a_broken_word_is_joined_unless_the_book_spells_it_with_a_hyphen(search):
    book = Typesetter().entries(ADVANTAGES[1:]).entry("Bar Fighter", "")
    book.line("Somebody who is a well-known face may well be a tav-").line(
        "ern brawler, and is then a thoroughly well-"
    )
    book.line("known one.")
    assert "a tavern brawler, and is then a thoroughly well-known one." in texts(search(book))["Bar Fighter"]


def test_a_list_of_names_and_a_namesake_far_away_are_passed_over(search):
    book = Typesetter().chapter("Contents")
    for name in ADVANTAGES:
        book.entry(name, "")
    book.new_page().chapter("Trades").entries(["Baker", "Fencer", *(f"Trade {n}" for n in range(20))])
    found = search(book.new_page().chapter("Advantages").entries()).book.passages
    assert len(found) == len(ADVANTAGES) and {one.page for one in found} == {4}


def test_an_entry_is_found_by_what_it_is_shown_as(search):
    entries = [Entry(sort="advantage", name=name, label="Swordhand" if name == "Fencer" else "") for name in ADVANTAGES]
    book = Typesetter().entries([name.replace("Fencer", "Swordhand") for name in ADVANTAGES])
    assert texts(search(book, wanted={2: sought(entries)}))["Fencer"] == prose("Swordhand")


@pytest.mark.parametrize("edition", [1, 2])
def test_a_rulebook_tells_its_own_edition_and_page_numbers(search, edition):
    book = search(rulebook(edition, first_page=11), wanted=EDITIONS).book
    advantages = {one.name for one in built_in_catalog(edition).entries.values() if one.sort == "advantage"}
    assert book.edition == edition and book.page_name(1) == "p. 11"
    assert {one.name for one in book.passages if one.sort == "advantage"} == advantages


def test_a_page_with_no_number_says_that_it_is_the_pdfs(search):
    assert search(Typesetter().entries()).book.page_name(1) == "PDF p. 1"


def test_another_games_book_has_no_offers_though_a_few_names_match(search):
    book = Typesetter()
    for at, name in enumerate(("Attack", "Hunter", "Noble", "Parry", "Assassin", "Priest", "Spy", "Hide", "Balance")):
        book.entries([name, *(f"Spell {at}-{number}" for number in range(12))])
    assert search(book, wanted=EDITIONS).book.passages == ()


def test_a_run_has_the_like_headings_between_two_and_only_plain_costs(search):
    headings = [
        "BEFORE",
        "EYE OF THE GULL (3 POINTS)",
        "Rope Trick (2)",
        "Keel: 4 pts",
        "Tar (2, or 1 at sea)",
        "Oak (Rare)",
    ]
    book = Typesetter().entries(headings[:3]).chapter("5 Point Things").entries(headings[3:]).entries(["After"])
    outline = search(book).outline
    number = {heading.text: at for at, heading in enumerate(outline.headings)}
    run = run_of(outline, number[headings[1]], number[headings[-1]])
    assert [(draft.name, draft.cost) for draft in run] == [
        ("Eye of the Gull", 3),
        ("Rope Trick", 2),
        ("Keel", 4),
        ("Tar", None),
        ("Oak (Rare)", 5),
    ]
