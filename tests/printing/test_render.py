"""The PDF as a file, portraits, and the general page."""

import pytest
from PIL import Image

from sea_desktop.frozen import frozen
from sea_desktop.printing.job import Job, Options
from sea_desktop.printing.render import render
from sea_desktop.rules.review.numbers import Explained, Part
from sea_desktop.rules.review.sheet import Sheet, Verdict
from sea_desktop.rules.summary.stat_block import Line, Section, Track
from sea_desktop.rules.summary.topics import Topic
from tests.printing.heroes import duelist, from_paper
from tests.printing.reading import assert_legible, printed, reader, text_of
from tests.support import make, sheet_of


def test_the_same_job_gives_the_same_bytes():
    first = printed(duelist()).pdf
    printed(from_paper(name="Жанна"))
    assert printed(duelist()).pdf == first


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_paper_size(paper, size):
    box = reader(printed(duelist(), paper=paper).pdf).pages[0].mediabox
    assert (round(box.width), round(box.height)) == size


def test_each_document_has_a_bookmark_and_reports_progress():
    told = []
    result = render(Job((sheet_of(duelist()), sheet_of(from_paper()))), lambda *step: told.append(step))
    pdf = reader(result.pdf)
    marks = [(mark.title, pdf.get_destination_page_number(mark)) for mark in pdf.outline]
    assert marks == [("Inés del Río", 0), ("Old Gunnhild", 2)]
    assert pdf.metadata.title == "Inés del Río and 1 other"
    assert (told, result.pages) == ([(1, 2), (2, 2)], 4)


def test_an_empty_job_is_refused():
    with pytest.raises(ValueError, match="nothing to print"):
        render(Job(()))


def test_every_font_is_embedded():
    for font in reader(printed(duelist()).pdf).pages[0]["/Resources"]["/Font"].values():
        assert "/FontFile2" in font["/FontDescriptor"]


@pytest.mark.parametrize("mode", ["RGBA", "P", "L"])
def test_a_portrait_is_printed_at_a_modest_size(tmp_path, mode):
    Image.new(mode, (1500, 700)).save(tmp_path / "face.png")
    result = printed(duelist(portrait="face.png"), portraits={"face.png": tmp_path / "face.png"})
    (picture,) = reader(result.pdf).pages[0].images
    assert max(picture.image.size) < 500
    assert (result.pages, result.warnings) == (2, ())


@pytest.mark.parametrize("file", ["damaged.png", "absent.png", None])
def test_a_bad_portrait_is_a_warning(tmp_path, file):
    (tmp_path / "damaged.png").write_bytes(b"\x89PNG\r\n\x1a\n and no more")
    result = printed(duelist(portrait="face.png"), portraits=file and {"face.png": tmp_path / file})
    (warning,) = result.warnings
    assert "face.png" in warning
    assert result.pages == 2


@frozen
class Unfamiliar(Sheet):
    def stat_block(self):
        sections = [
            Section(Topic.RULES, ranks=(Explained("Lurking", (Part("born", 7),)),), heading="Talents"),
            Section(
                Topic.RULES,
                tracks=(Track("Wounds", 20, 4, True, effects=("It howls. " * 12,)), Track("Hits", 3)),
                heading="Harm",
            ),
            Section(Topic.RULES, (Line("Tentacled", "It has many.", "Four", ticked=False),), heading="Qualities"),
        ]
        figures = [("Strength", 20), ("A label too long for a medallion", "Mythic")]
        return self.block("Monster", "Of the deep", figures, sections, quote="It waits.")


def test_a_kind_with_no_layout_is_printed_from_its_stat_block():
    sheet = Unfamiliar(make("pack", name="The Kraken", notes="Seen twice.", gm_notes="It is tame."), Verdict())
    result = render(Job((sheet,)))
    text = text_of(result.pdf)
    for words in ("The Kraken", "Of the deep", "It waits.", "20 Strength", "Mythic", "Lurking 7", "Tentacled Four"):
        assert words in text
    assert (result.pages, text.count("howls"), text.count("Seen twice."), text.count("tame")) == (1, 12, 1, 0)
    assert "It is tame." in text_of(render(Job((sheet,), Options(gm_notes=True))).pdf)
    assert_legible(result.pdf)


@pytest.mark.parametrize("kind", ["pack", "campaign"])
def test_packs_and_campaigns_print(kind):
    assert "Someone" in text_of(printed(make(kind)).pdf)
