"""The Ship's sheet and card."""

import pytest

from tests.printing.reading import assert_legible, page_texts, pdf_of, text_of, values
from tests.support import make


def ship(**changes):
    fields = {
        "name": "The Petrel",
        "ship_class": "Schooner",
        "origin": "Avalon",
        "backgrounds": ["Round the Horn"],
        "adventures": [{"name": "Ran the blockade", "note": "The pilots remember."}],
        "crew": [{"role": "Boatswain", "name": "Big Anneke"}],
        "cargo": [{"name": "Herring"}],
        "play": {"wounds": 5, "dramatic_wounds": 1, "treasury": 14, "crew_lost": 3, "mood": "dissatisfied"},
    }
    return make("ship", **fields | changes)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("blank", [False, True])
def test_a_ship_takes_one_page(paper, blank):
    pdf = pdf_of(make("ship") if blank else ship(), paper=paper, blank=blank)
    (page,) = page_texts(pdf)
    wanted = ["Critical Hit", "Crippled", "Mutinous", "Officers", "Cargo", "Treasury", "Backgrounds", "Adventures"]
    if not blank:
        wanted += ["Schooner", "Avalon", "Round the Horn", "The pilots remember.", "Big Anneke", "Herring"]
    assert [words for words in wanted if words not in page] == []
    assert_legible(pdf)


def test_her_condition_is_marked():
    pdf = pdf_of(ship(), fillable=True)
    assert values(pdf, "Hits, Box") == ["/Yes"] * 5 + ["/Off"] * 11
    assert values(pdf, "Hits, Star") == ["/Yes", "/Off", "/Off", "/Off"]
    assert values(pdf, "Crew, Box") == ["/Yes"] * 3 + ["/Off"] * 7
    assert values(pdf, "Mood") == ["/Off", "/Yes", "/Off"]
    assert values(pdf, "Cargo") == ["Herring", ""]
    assert values(pdf, "Treasury, Number") == ["14"]


def test_an_overloaded_ship_loses_nothing():
    pdf = pdf_of(ship(cargo=[{"name": f"Bale{at}x", "note": "wool " * 30} for at in range(60)]))
    text = text_of(pdf)
    assert all(f"Bale{at}x" in text for at in range(60))
    assert_legible(pdf)


def test_players_get_a_friendly_ship_whole_and_an_enemy_as_a_handout():
    friend, enemy = (text_of(pdf_of(ship(hostile=hostile).for_players())) for hostile in (False, True))
    assert "Officers and hands" in friend
    assert "The Petrel" in enemy
    assert not [word for word in ("Hits", "Anneke", "Herring", "Treasury") if word in enemy]


def test_her_card_is_legible():
    pdf = pdf_of(ship(), sheets=False, cards=True)
    assert "Crippled" in text_of(pdf)
    assert_legible(pdf)
