"""Awkward text reaches the page whole."""

import re

import pytest

from sea_desktop.printing import fonts, shaping
from sea_desktop.storage.packs import built_in_packs
from tests.printing.heroes import duelist, from_paper
from tests.printing.reading import assert_legible, page_texts, printed, reader, squeezed, text_of


def test_forty_advantages_flow_on_with_their_reminders():
    advantages = [entry for entry in built_in_packs(2)[0].entries if entry.sort == "advantage"]
    advantages = [entry for entry in advantages if entry.name not in ("Sorcery", "Duelist Academy")][:40]
    pdf = printed(from_paper(*(entry.name for entry in advantages)), paper="letter").pdf
    text = text_of(pdf)
    assert [entry.name for entry in advantages if entry.title not in text or entry.reminder not in text] == []
    assert "Advantages continued" in text
    assert_legible(pdf)


def test_a_long_note_keeps_every_word_in_order():
    words = [f"w{number}x" for number in range(5000)]
    result = printed(duelist(notes=" ".join(words)))
    assert re.findall(r"w\d+x", text_of(result.pdf)) == words
    assert f"Page {result.pages} of {result.pages}" in page_texts(result.pdf)[-1]
    assert_legible(result.pdf)


@pytest.mark.parametrize("words", ["Ж" * 80, "Жук " * 400], ids=["one word", "many words"])
def test_every_field_can_be_long(words):
    story = {"name": words, "goal": words, "steps": [words]}
    fields = dict.fromkeys(("player", "concept", "religion", "age", "notes"), words)
    pdf = printed(duelist(**fields, stories=[story], possessions=[{"name": words, "note": words}])).pdf
    assert text_of(pdf).count("Ж") == 10 * words.count("Ж")
    assert_legible(pdf)


def test_a_skill_with_a_long_name_wraps():
    pdf = printed(from_paper().but(totals={"skills": {"Ж" * 80: 7}})).pdf
    assert text_of(pdf).count("Ж") == 80
    assert_legible(pdf)


@pytest.mark.parametrize(
    "name",
    ["<b>& <img src='x'> (R\\D)", "“Łucja” d’Żółć", "Жанна Буревестник", "W" * 80, "Don Álvaro de la Cruz " * 20],
)
def test_a_name_prints_as_typed(name):
    result = printed(duelist(name=name))
    assert squeezed(name) in squeezed(page_texts(result.pdf)[0])
    assert reader(result.pdf).metadata.title == name.strip()
    assert result.warnings == ()
    assert_legible(result.pdf)


def test_a_name_longer_than_a_page_flows_on():
    pdf = printed(duelist(name="Ж " * 1500)).pdf
    assert text_of(pdf).count("Ж") >= 1500
    assert_legible(pdf)


def test_newlines_are_kept_and_unseen_characters_dropped():
    result = printed(duelist(name="\u200b", notes="first\r\nsec\x00ond\n\n\tIne\u0301s"))
    lines = [line for line in reader(result.pdf).pages[1].extract_text().splitlines() if line.strip()]
    assert "first\nsecond\nInés" in "\n".join(line.strip() for line in lines)
    assert result.warnings == ()


def test_an_installed_font_draws_what_spectral_lacks():
    if not any(path.name.startswith("DroidSansFallback") for path in fonts.installed()):
        pytest.skip("No font with Chinese characters is known to be installed.")
    result = printed(duelist(name="海賊 Inés"))
    assert "海賊Inés" in squeezed(page_texts(result.pdf)[0])
    assert result.warnings == ()


def test_a_letter_beyond_the_basic_plane_can_be_copied():
    if fonts.font_for("😀", "Regular") is None:
        pytest.skip("No installed font has this emoji.")
    assert "😀" in text_of(printed(duelist(notes="😀")).pdf)


def forget_fonts():
    for remembering in (fonts.font_for, fonts._fonts_of, shaping.stretches):
        remembering.cache_clear()


@pytest.fixture
def only_a_damaged_font(monkeypatch, tmp_path):
    (tmp_path / "damaged.ttf").write_bytes(b"not a font")
    monkeypatch.setattr(fonts, "installed", lambda: (tmp_path / "damaged.ttf",))
    forget_fonts()
    yield
    forget_fonts()


def test_a_letter_that_no_font_has_is_a_warning(only_a_damaged_font):
    result = printed(duelist(notes="before ᚠ after"), from_paper())
    (warning,) = result.warnings
    assert "Inés del Río" in warning and "ᚠ" in warning
    assert "before ? after" in text_of(result.pdf)
