"""What tells one sheet from another, the size of its type, and the shapes of its letters."""

from itertools import pairwise
from math import atan2, dist, tau

import pypdfium2
import pytest

from sea_desktop.printing import fonts
from sea_desktop.printing.emblems import outline
from sea_desktop.rules.summary.look import look_of_nation
from sea_desktop.storage.packs import built_in_packs, sourcebooks
from tests.printing.heroes import duelist, from_paper
from tests.printing.reading import assert_legible, letters, page_texts, pdf_of, printed, reader, text_of, widgets
from tests.printing.test_choices import colours, generated
from tests.support import make


def first_page(pdf):
    return list(letters(pypdfium2.PdfDocument(pdf)[0]))


def needs_a_font_for(letter):
    if fonts.font_for(letter, "Regular") is None:
        pytest.skip("No installed font has this script.")


@pytest.mark.parametrize(("hero", "tiers"), [(duelist, 4), (from_paper, 5)])
def test_the_death_spiral_winds_inwards_for_more_than_a_turn(hero, tiers):
    boxes = [one["/Rect"] for one in widgets(pdf_of(hero(), fillable=True)) if "Spiral" in one["/TU"]]
    middles = [((left + right) / 2, (bottom + top) / 2) for left, bottom, right, top in boxes]
    headings = [atan2(b[1] - a[1], b[0] - a[0]) for a, b in pairwise(middles)]
    bends = [(before - after) % tau for before, after in pairwise(headings)]
    assert len(middles) == 5 * tiers
    assert max(bends) < tau / 4 and sum(bends) > tau and bends[-1] > bends[0]
    for at, box in enumerate(boxes):
        for other in range(at):
            assert dist(middles[at], middles[other]) > (box[2] - box[0] + boxes[other][2] - boxes[other][0]) / 2


@pytest.mark.parametrize("edition", [1, 2])
def test_each_nation_has_a_colour_and_an_emblem_of_its_own(edition):
    packs = (*built_in_packs(edition), *sourcebooks(edition))
    looks = [look_of_nation(entry) for pack in packs for entry in pack.entries if entry.sort == "nation"]
    assert len({look.colour for look in looks}) == len({look.emblem for look in looks}) == len(looks) >= 7
    assert all(outline(look.emblem) for look in looks)


def of_a_new_nation(**fields):
    return make("hero", nation="Atlantis", one_offs=[{"sort": "nation", "name": "Atlantis", **fields}])


def test_a_packs_nation_brings_its_own_colour_and_drawing():
    plain, drawn = (pdf_of(of_a_new_nation(colour="#003366", emblem=path)) for path in ("", "M4 4 L20 20 H4 Z"))
    assert (0.0, 0.2, 0.4) in colours(drawn)
    assert reader(plain).pages[0].get_contents().get_data() != reader(drawn).pages[0].get_contents().get_data()


@pytest.mark.parametrize("emblem", ["../../secret", "M 1e999 0 L 3", "M0 0 L900 900", "<svg onload='x'/>", "M1 1 A"])
@pytest.mark.parametrize("colour", ["#fff", "teal"])
def test_a_pale_or_broken_look_still_prints_legibly(emblem, colour):
    pdf = pdf_of(of_a_new_nation(colour=colour, emblem=emblem))
    assert (1.0, 1.0, 1.0) in colours(pdf) and any(max(one) < 0.5 and one != (0.11, 0.141, 0.2) for one in colours(pdf))
    assert_legible(pdf)


def test_villains_monsters_and_ships_differ_and_a_handout_does_not_tell_which():
    documents = [make(kind) for kind in ("villain", "monster", "ship")]
    assert len({frozenset(colours(pdf_of(one))) for one in documents}) == 3
    assert colours(pdf_of(documents[0].for_players())) == colours(pdf_of(documents[1].for_players()))


@pytest.mark.parametrize(("edition", "words"), [(1, "7th Sea, first edition"), (2, "7th Sea, second edition")])
def test_every_page_names_the_game_and_its_edition(edition, words):
    assert all(words in page for page in page_texts(pdf_of(make("hero", edition))))


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("edition", [1, 2])
def test_an_ordinary_heros_first_page_is_mostly_nine_points_or_more(edition, paper):
    for seed in range(1, 5):
        sizes = [letter.size for letter in first_page(pdf_of(generated("hero", edition, seed), paper=paper))]
        assert sum(size >= 9 for size in sizes) > len(sizes) / 2


def test_a_name_is_kerned():
    kerned, apart = (first_page(pdf_of(duelist(name=name)))[:2] for name in ("AV", "AH"))
    assert kerned[1].left < kerned[0].right and apart[1].left >= apart[0].right - 0.5


def test_a_greek_word_is_in_one_bold_typeface():
    needs_a_font_for("δ")
    used = set()

    def note(text, _matrix, _place, font, size):
        if size > 20 and text.strip() and not text.strip().isdigit():
            used.add(font["/BaseFont"].rpartition("+")[2])

    reader(pdf_of(duelist(name="Οδυσσέας"))).pages[0].extract_text(visitor_text=note)
    assert len(used) == 1 and "Bold" in used.pop()


def test_hebrew_runs_from_the_right():
    needs_a_font_for("ש")
    result = printed(duelist(name="שרה כהן"))
    name = sorted(
        (one for one in first_page(result.pdf) if "א" <= one.text <= "ת" and one.size > 20), key=lambda one: -one.left
    )
    assert ("".join(one.text for one in name), result.warnings) == ("שרהכהן", ())


def test_arabic_letters_join():
    needs_a_font_for("ب")

    def span(name):
        glyphs = [one for one in first_page(pdf_of(duelist(name=name))) if one.size > 25]
        return max(one.right for one in glyphs) - min(one.left for one in glyphs)

    assert span("ببب") < 2.2 * span("ب")  # the first two of a word are far narrower than one alone


def test_a_power_that_is_still_to_be_named_is_a_blank():
    powers = {"powers": ["Choice 1 (name it from your book)"]}
    hero = from_paper("Sorcery", {"name": "Duelist Academy", "choice": "Aldana"})
    text = text_of(pdf_of(hero.but(nation="Sarmatian Commonwealth", sorcery=powers)))
    assert [words for words in ("name it from your book", "per purchase") if words in text] == []
    assert "Sanderis" in text
