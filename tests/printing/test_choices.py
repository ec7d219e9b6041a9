"""The choices of the `pdf` command, and what shares a page."""

import re
import shutil
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
import pytest
from PIL import Image

from sea_desktop.cli.main import main
from sea_desktop.printing.job import Job, Options
from sea_desktop.printing.render import render
from sea_desktop.rules.editions import reference_sheet
from sea_desktop.storage.documents import read_document
from tests.printing.heroes import duelist
from tests.printing.reading import assert_legible, darkness, letters, page_texts, pdf_of, reader, text_of, widgets
from tests.printing.test_packs_and_secrets import SAMPLE
from tests.support import make


def generated(kind, edition, seed, *flags):
    with TemporaryDirectory() as folder:
        file = Path(folder, "made.sea.json")
        assert main(["generate", kind, "--edition", str(edition), "--seed", str(seed), "-o", str(file), *flags]) == 0
        return read_document(file)


def colours(pdf):
    streams = b" ".join(page.get_contents().get_data() for page in reader(pdf).pages)
    return {tuple(map(float, one)) for one in re.findall(rb"([\d.]+) ([\d.]+) ([\d.]+) (?:rg|RG)", streams)}


@pytest.fixture
def pdf(tmp_path):
    def make_one(stems, *flags):
        paths = [SAMPLE / f"{stem}.sea.json" for stem in stems.split()] or [SAMPLE]
        assert main(["pdf", *map(str, paths), "-o", str(tmp_path / "out.pdf"), "--paper", "a4", *flags]) == 0
        return (tmp_path / "out.pdf").read_bytes()

    return make_one


def test_on_both_sides_no_two_things_share_a_leaf(pdf):
    opened = reader(pdf("", "--duplex"))
    starts = [opened.get_destination_page_number(mark) for mark in opened.outline if not isinstance(mark, list)]
    assert len(starts) > 10 and not [page for page in starts if page % 2]
    assert opened.trailer["/Root"]["/ViewerPreferences"]["/Duplex"] == "/DuplexFlipLongEdge"


def test_black_uses_no_colour_even_in_a_portrait(pdf, tmp_path):
    assert colours(pdf("", "--black")) | colours(pdf("", "--black", "--cards", "--deck")) <= {(0, 0, 0)}
    Image.new("RGB", (60, 60), "red").save(tmp_path / "face.png")
    pictured = pdf_of(duelist(portrait="face.png"), black=True, portraits={"face.png": tmp_path / "face.png"})
    assert reader(pictured).pages[0].images[0].image.mode == "L"


@pytest.mark.parametrize("stem", ["beatriz-montalvo", "renaud-de-sorel", "odile-fauchard", "fire-on-the-salt-quay"])
def test_large_print_has_a_body_of_fourteen_points(pdf, stem):
    made = pdf(stem, "--large")
    sizes = Counter(round(letter.size) for page in pypdfium2.PdfDocument(made) for letter in letters(page))
    assert sizes.most_common(1)[0][0] == 14
    assert_legible(made)


def test_a_phone_has_one_column_of_large_type(pdf):
    made = pdf("", "--paper", "phone", "--for-players")
    sizes = Counter(round(letter.size) for page in pypdfium2.PdfDocument(made) for letter in letters(page))
    assert reader(made).pages[0].mediabox.width / sizes.most_common(1)[0][0] < 33  # 12 pixels on a screen of 390
    assert_legible(made, margin=8)


def test_fresh_empties_the_trackers_and_keeps_what_lasts():
    worn, rested = (duelist(play={"wounds": n, "dramatic_wounds": n // 4, "wealth": 7}) for n in (9, 0))
    assert darkness(pdf_of(worn, fresh=True)) == darkness(pdf_of(rested, fresh=True)) < darkness(pdf_of(worn))
    assert "Wealth 7" in text_of(pdf_of(worn, fresh=True))


@pytest.mark.parametrize(
    ("part", "words"),
    [("rules", "At the table"), ("record", "The Broken Foil"), ("possessions", "spyglass"), ("notes", "counts aloud")],
)
def test_a_section_can_be_left_out(pdf, part, words):
    assert words in text_of(pdf("beatriz-montalvo"))
    assert words not in text_of(pdf("beatriz-montalvo", "--without", part))


def test_small_documents_share_a_page_and_each_has_a_bookmark(pdf):
    made = pdf("wharf-rats exchange-guards mother-quill the-three-gulls the-price-of-salt")
    (page,) = page_texts(made)
    assert [mark.title for mark in reader(made).outline[1]][:3] == ["Wharf Rats", "Exchange Guards", "Mother Quill"]
    assert "Bring the barges" in page and "nobody changes tables" in page


def test_players_get_the_story_so_far_on_one_page(pdf):
    (story,) = (page for page in page_texts(pdf("", "--for-players")) if "The story so far" in page)
    assert all(words in story for words in ("no salt in the whole town", "Mother Quill", "The Three Gulls"))
    assert "Wharf Rats" not in text_of(pdf("", "--for-players"))


def test_a_handout_is_a_poster_with_nothing_to_fill_in(pdf):
    made = pdf("odile-fauchard", "--for-players", "--fillable")
    assert max(letter.size for letter in letters(pypdfium2.PdfDocument(made)[0])) >= 40
    assert "I merely keep the books" in text_of(made) and widgets(made) == []


def test_a_villain_away_from_the_campaign_lists_nobody_as_missing(tmp_path):
    alone = shutil.copy(SAMPLE / "odile-fauchard.sea.json", tmp_path)
    assert main(["pdf", alone, "-o", str(tmp_path / "out.pdf")]) == 0
    assert "Missing" not in text_of((tmp_path / "out.pdf").read_bytes())


def test_an_epic_first_edition_villain_gives_up_empty_panels_before_a_page():
    assert len(page_texts(pdf_of(generated("villain", 1, 1, "--tier", "epic"), paper="letter"))) == 1


def test_the_reference_has_the_death_spiral():
    text = text_of(render(Job((reference_sheet(2),), Options())).pdf)
    assert "Death Spiral" in text and "10s explode" in text


def test_a_viewer_is_told_the_language_the_title_and_not_to_scale():
    opened = reader(pdf_of(duelist(), fillable=True))
    root = opened.trailer["/Root"]
    preferences = root["/ViewerPreferences"]
    assert (root["/Lang"], preferences["/PrintScaling"], opened.pages[0]["/Tabs"]) == ("en", "/None", "/S")
    assert preferences["/DisplayDocTitle"].value is True


def test_a_tick_can_be_drawn_anew_and_a_written_line_wraps():
    made = pdf_of(duelist(), fillable=True)
    ticks = [one for one in widgets(made) if one["/FT"] == "/Btn"]
    assert {(one["/DA"], one["/MK"]["/CA"]) for one in ticks} == {("/ZaDb 0 Tf 0 g", "l")}
    assert "/ZaDb" in reader(made).trailer["/Root"]["/AcroForm"]["/DR"]["/Font"]
    lines = [one for one in widgets(made) if one["/TU"].startswith(("Journal", "Possessions"))]
    assert lines and all(one["/Ff"] & 1 << 12 for one in lines)


def test_a_blank_form_has_a_field_for_every_rank():
    labels = [one["/TU"] for one in widgets(pdf_of(make("hero"), blank=True, fillable=True))]
    assert sum(label.startswith("Skills, ") for label in labels) == 16
    assert all(any(trait in label for label in labels) for trait in ("Brawn", "Finesse", "Resolve", "Wits", "Panache"))
