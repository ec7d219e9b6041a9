"""The sheets of Villains and Monsters, and the cards of every kind."""

import pytest
from PIL import Image

from tests.printing.reading import assert_legible, darkness, printed, reader, squeezed, text_of
from tests.support import make

QUALITIES = ["Fearsome", "Tentacled", {"name": "Elemental", "choice": "water"}]
DOZEN = [
    *("Disarming Smile", "Friend at Court", "Rich", "Fencer", "Poison Immunity", "Barterer"),
    *("Able Drinker", "Bar Fighter", "Eagle Eyes", "Time Sense", "Hard to Kill", "Staredown"),
]
PAPERS = pytest.mark.parametrize("paper", ["a4", "letter"])


def villain(**changes):
    fields = {
        "name": "Odile",
        "strength": 7,
        "influence": 9,
        "virtue": "Astute",
        "hubris": "Arrogant",
        "quote": "I keep the books.",
        "schemes": [{"name": "Corner the salt", "influence": 4}],
        "ledger": [{"type": "undermined", "amount": -1, "reason": "Forged weights"}],
        "gm_notes": "She sank it.",
    }
    return make("villain", **fields | changes)


@PAPERS
def test_a_villain_is_one_page_with_its_numbers_worked_out(paper):
    result = printed(villain(advantages=[{"name": "Duelist Academy", "choice": "Valroux"}]), paper=paper)
    text = text_of(result.pdf)
    figures = ("7 Strength", "8 Influence", "15 Villainy", "11 Dice", "Weaponry 4", "4 invested, pays 8")
    for words in (*figures, "I keep the books.", "Corner the salt", "Forged weights", "+2 dice", "Helpless"):
        assert words in text
    assert (result.pages, "She sank it." in text) == (1, False)
    assert_legible(result.pdf)


@PAPERS
@pytest.mark.parametrize("form", ["beast", "once_human", "squad"])
@pytest.mark.parametrize("strength", [1, 20, 30, 31, 90, 1000])
def test_any_strength_fits_a_page_and_prints_as_cards(paper, form, strength):
    monster = make("monster", form=form, strength=strength, influence=3, qualities=QUALITIES)
    result = printed(monster, paper=paper)
    assert result.pages == 1
    assert f"Fear {1 + strength // 5}" in text_of(result.pdf)
    assert ("Murder" in text_of(result.pdf)) == (form != "squad")
    assert_legible(printed(monster, paper=paper, cards=True).pdf)


def test_a_track_too_long_for_boxes_says_where_the_dramatic_wounds_fall():
    text = text_of(printed(villain(strength=100)).pdf)
    assert all(f"Dramatic at {wounds}" in text for wounds in (101, 202, 303, 404))


@PAPERS
@pytest.mark.parametrize("kind", ["villain", "monster", "encounter"])
def test_a_blank_sheet_is_one_page(paper, kind):
    result = printed(make(kind), blank=True, cards=True, paper=paper)
    assert (result.pages, "Someone" in text_of(result.pdf)) == (1, False)
    assert_legible(result.pdf)


@PAPERS
@pytest.mark.parametrize("size", ["poker", "index"])
def test_a_dozen_advantages_need_at_most_a_second_card(paper, size):
    pdf = printed(villain(strength=20, advantages=DOZEN), sheets=False, cards=True, card_size=size, paper=paper).pdf
    text = text_of(pdf)
    assert all(squeezed(name) in squeezed(text) for name in (*DOZEN, "24 Dice"))
    assert "of 3" not in text
    assert "Corner the salt" not in text
    assert_legible(pdf)


@pytest.mark.parametrize(
    ("paper", "size", "fit"), [("a4", "poker", 9), ("letter", "poker", 9), ("a4", "index", 4), ("letter", "index", 4)]
)
def test_cards_share_a_page(paper, size, fit):
    options = {"sheets": False, "cards": True, "paper": paper, "card_size": size}
    full = printed(*[make("brute_squad")] * fit, **options)
    assert (full.pages, printed(*[make("brute_squad")] * (fit + 1), **options).pages) == (1, 2)
    assert_legible(full.pdf)


def test_long_text_continues_on_more_cards():
    notes = " ".join(f"word{n}" for n in range(500))
    pdf = printed(make("supporting_character", name="Name " * 150, notes=notes), sheets=False, cards=True).pdf
    assert set(notes.split()) <= set(text_of(pdf).split())
    assert_legible(pdf)


def test_a_card_has_the_secrets_only_when_asked():
    assert "Shesankit" not in squeezed(text_of(printed(villain(), sheets=False, cards=True).pdf))
    assert "Shesankit" in squeezed(text_of(printed(villain(), sheets=False, cards=True, gm_notes=True).pdf))


def test_a_card_shows_the_wounds_already_taken():
    fresh, hurt = (printed(villain(play={"wounds": n}), sheets=False, cards=True).pdf for n in (0, 5))
    assert darkness(hurt) > darkness(fresh)


def test_the_portrait_is_on_the_sheet_and_the_back_of_the_card(tmp_path):
    Image.new("RGB", (60, 60)).save(tmp_path / "face.png")
    faces = {"face.png": tmp_path / "face.png"}
    pdf = printed(make("villain", portrait="face.png"), cards=True, duplex=True, portraits=faces).pdf
    assert [len(page.images) for page in reader(pdf).pages] == [1, 0, 0, 1]
    assert_legible(pdf)
