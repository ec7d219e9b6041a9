"""Cards, their backs, and a Hero's deck."""

import re

import pypdfium2
import pytest

from sea_desktop.cli.main import main
from tests.printing.heroes import duelist, from_paper
from tests.printing.reading import assert_legible, letters, page_texts, pdf_of, reader, text_of, widgets
from tests.printing.test_choices import generated
from tests.printing.test_packs_and_secrets import SAMPLE
from tests.support import make

WIDTH, HEIGHT = 180, 252


def cards_of(*documents, **options):
    return pdf_of(*documents, **{"sheets": False, "cards": True} | options)


def faces(pdf, page=0):
    """The text of each of the nine places, row by row."""
    opened = pypdfium2.PdfDocument(pdf)[page]
    left, top = (opened.get_width() - 3 * WIDTH) / 2, (opened.get_height() + 3 * HEIGHT) / 2
    corners = ((left + column * WIDTH, top - row * HEIGHT) for row in range(3) for column in range(3))
    text = opened.get_textpage()
    return [" ".join(text.get_text_bounded(x, y - HEIGHT, x + WIDTH, y).split()) for x, y in corners]


def largest(pdf):
    found = list(letters(pypdfium2.PdfDocument(pdf)[0]))
    return "".join(one.text for one in found if one.size == max(other.size for other in found))


def test_the_number_that_is_rolled_is_the_largest_thing_on_the_card():
    assert largest(cards_of(make("villain", strength=7, influence=5))) == "12"
    assert largest(cards_of(make("brute_squad", strength=6))) == "6"


@pytest.mark.parametrize("edition", [1, 2])
def test_nine_in_ten_generated_villains_fit_one_piece_of_card(edition):
    made = [cards_of(generated("villain", edition, seed)) for seed in range(1, 21)]
    assert sum(not re.search(r"1 of [3-9]", text_of(pdf)) for pdf in made) >= 18
    sizes = [letter.size for pdf in made for letter in letters(pypdfium2.PdfDocument(pdf)[0])]
    assert sum(size < 8 for size in sizes) < len(sizes) / 10  # only the foot is smaller


def test_a_back_is_behind_its_front_or_beside_it():
    squads = [make("brute_squad", name=name) for name in ("Watch", "Pikes")]
    both = cards_of(*squads, duplex=True)
    assert [face.split(" ")[0] for face in faces(both)[:3]] == ["Watch", "Pikes", ""]
    assert faces(both, 1)[:3] == ["", "Pikes", "Watch"]
    folded = cards_of(*squads, fold=True)
    assert (len(page_texts(folded)), text_of(folded).count("Watch")) == (1, 2)


def test_a_free_back_is_safe_to_show_players():
    back = faces(cards_of(make("villain", name="Comte", quote="Do sit down.", strength=7), duplex=True), 1)[2]
    assert back == "Comte Do sit down."


def test_nothing_stands_within_three_millimetres_of_a_cut():
    page = pypdfium2.PdfDocument(cards_of(*(generated("villain", 2, seed) for seed in range(4)), paper="letter"))[0]
    left, bottom = (page.get_width() - 3 * WIDTH) / 2, (page.get_height() - 3 * HEIGHT) / 2
    for one in letters(page):
        assert (one.left - left) % WIDTH > 8.5 and (one.right - left) % WIDTH < WIDTH - 8.5
        assert (one.bottom - bottom) % HEIGHT > 8.5 and (one.top - bottom) % HEIGHT < HEIGHT - 8.5


def test_no_line_parts_a_rank_from_its_name(tmp_path):
    assert main(["pdf", str(SAMPLE), "--cards", "-o", str(tmp_path / "out.pdf")]) == 0
    made = [cards_of(generated("hero", 2, 3)), (tmp_path / "out.pdf").read_bytes()]
    text = "\n".join(page.extract_text() for pdf in made for page in reader(pdf).pages)
    assert not re.findall(r"(?:Aim|Notice|Weaponry|Athletics|Convince|Intimidate|Empathy|, Wits|rank) *\n *\d", text)


def test_a_heros_card_has_what_changes_and_what_they_can_do():
    assert all(words in text_of(cards_of(duelist())) for words in ("Hero Points", "Riposte", "Helpless"))
    assert any("Flesh Wounds" in one["/TU"] for one in widgets(cards_of(make("henchman", 1), fillable=True)))


def test_the_four_tiers_of_a_mythic_monster_stand_apart():
    boxes = [one["/Rect"] for one in widgets(cards_of(make("monster", strength=25), fillable=True))]
    tiers = [boxes[at : at + 26] for at in range(0, 104, 26)]
    lows, highs = ([pick((box[1] + box[3]) / 2 for box in tier) for tier in tiers] for pick in (min, max))
    assert all(lows[at] - highs[at + 1] > highs[at] - lows[at] + 2 for at in range(3))


def test_each_card_has_a_bookmark():
    opened = reader(cards_of(make("brute_squad", name="Watch"), make("villain", name="Comte")))
    assert [mark.title for mark in opened.outline[1]] == ["Watch", "Comte"]


def test_a_deck_has_each_maneuver_with_its_numbers_what_costs_a_point_and_the_arcana(tmp_path):
    assert main(["pdf", str(SAMPLE / "beatriz-montalvo.sea.json"), "--deck", "-o", str(tmp_path / "out.pdf")]) == 0
    pdf = (tmp_path / "out.pdf").read_bytes()
    deck = {face.split()[0]: face for page in (0, 1) for face in faces(pdf, page) if face}
    maneuvers = ["Slash", "Parry", "Feint", "Lunge", "Bash", "Riposte", "Aldana"]
    assert list(deck) == [*maneuvers, "Disarming", "Perfect", "Barterer", "Glorious", "Loyal"]
    assert sorted(deck["Riposte"].split()[1:7]) == ["3", "3", "Wounds", "Wounds", "dealt", "prevented"]  # Weaponry 3
    assert deck["Barterer"].count("Hero Point") == 1 and "1 Raise" not in deck["Lunge"]
    assert_legible(pdf)


def test_a_sorcerers_deck_has_their_powers():
    witch = from_paper("Sorcery").but(nation="Eisen", sorcery={"powers": ["Ghost Eyes"]})
    assert faces(pdf_of(witch, sheets=False, deck=True))[0].startswith("Ghost Eyes")


def test_a_deck_of_nothing_is_refused_in_words(tmp_path, capsys):
    assert main(["pdf", str(SAMPLE / "wharf-rats.sea.json"), "--deck", "-o", str(tmp_path / "out.pdf")]) == 2
    assert "Only a Hero" in capsys.readouterr().err and not (tmp_path / "out.pdf").exists()
