"""First-edition sheets, cards and packs, read back from the PDF."""

import pytest

from sea_desktop.cli.main import main
from tests.printing.reading import assert_legible, page_texts, pdf_of, squeezed, text_of, values
from tests.printing.test_packs_and_secrets import SAMPLE, everything_in
from tests.support import make

PAPERS = ["a4", "letter"]
TRAITS = {"Brawn": 2, "Finesse": 3, "Resolve": 2, "Wits": 4, "Panache": 3}


def fencer(kind="hero", **fields):
    totals = {"traits": TRAITS, "knacks": {"Attack (Fencing)": 3, "Footwork": 2}}
    return make(kind, 1, **{"totals": totals, "weapons": ["Fencing weapon", "Pistol"]} | fields)


@pytest.fixture
def sample(tmp_path):
    def pdf(stem, *flags):
        output = tmp_path / "out.pdf"
        assert main(["pdf", str(SAMPLE / f"{stem}.sea.json"), "-o", str(output), *flags]) == 0
        return output.read_bytes()

    return pdf


def test_page_one_answers_a_fight():
    fight, _ = page_texts(pdf_of(fencer()))
    for words in (
        "Action Dice 3k3",
        "Wound Check 2k2",
        "Crippled at 2. Knocked Out at 4.",
        "Begin each story with 2.",
        "Fencing weapon 6k3 4k2",
        "Footwork 15 6k4",
        "15 yd (−10) 30 yd (−15) Unskilled",
    ):
        assert squeezed(words) in squeezed(fight)


@pytest.mark.parametrize("paper", PAPERS)
def test_a_hero_takes_two_pages_with_all_that_a_fight_needs_on_the_first(sample, paper):
    pdf = sample("renaud-de-sorel", "--paper", paper)
    fight, record = page_texts(pdf)
    for words in ("Porté", "Blooding", "Combat Reflexes", "Main gauche 4k3", "Free Raise to parry", "Proud"):
        assert words in fight
    for words in (
        "Oratory",
        "Attack (Knife)",
        "to his tailor",
        "Castille",
        "20 guilders",
        "100 of 100 spent",
        "toll bridge",
    ):
        assert words in record
    assert_legible(pdf)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("stem", ["colonel-ulrich-brandt", "corporal-mauser", "toll-keepers"])
def test_the_opposition_takes_one_page_or_one_piece_of_card(sample, stem, paper):
    sheet, card = sample(stem, "--paper", paper), sample(stem, "--cards", "--paper", paper)
    assert len(page_texts(sheet)) == 1
    assert "of 3" not in text_of(card)
    assert_legible(sheet)
    assert_legible(card)


@pytest.mark.parametrize("options", [{}, {"sheets": False}])
def test_a_henchman_is_never_crippled(options):
    text = text_of(pdf_of(fencer("henchman"), **options))
    assert ("Knocked Out" in text, "Crippled" in text, "Drama Dice" in text) == (True, False, False)


def test_a_card_has_the_numbers_of_a_fight():
    text = text_of(pdf_of(fencer("villain", play={"wounds": 7}), sheets=False))
    for words in ("Initiative 3k3", "Wound Check 2k2", "Flesh Wounds 7", "6k3 · 4k2", "Footwork 15 · 6k4"):
        assert words in text


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("fillable", [False, True])
@pytest.mark.parametrize(("kind", "pages"), [("hero", 2), ("villain", 1), ("henchman", 1)])
def test_a_blank_sheet_has_no_worked_numbers(kind, pages, fillable, paper):
    pdf = pdf_of(make(kind, 1), blank=True, fillable=fillable, paper=paper)
    assert len(page_texts(pdf)) == pages
    assert [words for words in ("Someone", "1k1", "Knocked Out at") if words in text_of(pdf)] == []
    assert_legible(pdf)


def test_what_changes_in_play_is_held_in_fields():
    pdf = pdf_of(fencer(play={"wounds": 12, "dramatic_wounds": 3, "drama_dice": 1, "purse": 35}), fillable=True)
    assert values(pdf, "Dramatic Wounds") == ["/Yes"] * 3 + ["/Off"]
    assert [values(pdf, f"{label}, Number") for label in ("Flesh Wounds", "Drama Dice", "Money")] == [
        ["12"],
        ["1"],
        ["35"],
    ]
    assert_legible(pdf)


@pytest.mark.parametrize("options", [{}, {"sheets": False}])
def test_long_lists_and_names_flow_on(options):
    weapons = [{"name": "Pistol", "choice": f"Heirloom{n}x " + "of the house " * 9} for n in range(30)]
    knacks = {f"Lore{n}x " + "and more " * 9: 3 for n in range(60)}
    pdf = pdf_of(fencer(weapons=weapons, totals={"traits": TRAITS, "knacks": knacks}), **options)
    text = squeezed(text_of(pdf))
    names = [*(f"Heirloom{n}x" for n in range(30)), *(f"Lore{n}x" for n in range(60))]
    assert [name for name in names if name not in text] == []
    assert_legible(pdf)


def test_an_encounter_has_the_partys_defences_and_no_second_edition_stakes(sample):
    pdf = sample("the-toll-bridge")
    (scene,) = page_texts(pdf)
    assert "Consequences" not in scene
    assert all(name in scene for name in ("Colonel Ulrich Brandt", "Corporal Mauser", "Toll Keepers"))
    assert "Footwork: TN 15" in scene
    assert_legible(pdf)


@pytest.mark.parametrize("style", [(), ("--cards",), ("--fillable",)])
@pytest.mark.parametrize("stem", ["the-toll-bridge", "colonel-ulrich-brandt"])
def test_the_players_copy_holds_no_statistics(sample, stem, style):
    secrets = ("Eisenfaust", "Arrogant", "Broadsword", "7k3")
    assert all(words in everything_in(sample(stem, *style)) for words in secrets)
    found = everything_in(sample(stem, "--for-players", "--gm-notes", *style))
    assert squeezed("Colonel Ulrich Brandt") in found
    assert [words for words in (*secrets, "Henchman", "Threat") if words in found] == []


def test_a_heros_copy_keeps_the_numbers_and_loses_the_game_masters_notes():
    found = everything_in(pdf_of(fencer(gm_notes="Secretly a changeling.").for_players(), gm_notes=True))
    assert ("6k3" in found, "changeling" in found) == (True, False)
