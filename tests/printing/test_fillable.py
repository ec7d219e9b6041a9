"""Form fields: their values, their names, and what a viewer shows."""

import json
from io import BytesIO

import pypdfium2
import pytest
from PIL import ImageChops
from pypdf import PdfWriter

from sea_desktop.cli.main import main
from tests.printing.heroes import duelist
from tests.printing.reading import assert_legible, pdf_of, reader, squeezed, text_of, values, widgets
from tests.support import example_data, make

NOTE = "“Привет, капитан”, said Łucja (twice) \\ she’s owed.\n\nA second paragraph."


def shown(pdf, page):
    document = pypdfium2.PdfDocument(pdf)
    document.init_forms()
    pypdfium2.raw.FPDF_SetFormFieldHighlightAlpha(document.formenv, 0)
    return document[page].render(scale=2).to_pil().convert("L")


def test_a_flat_sheet_has_no_fields():
    assert not widgets(pdf_of(duelist()))


def test_what_changes_in_play_is_held_in_fields():
    pdf = pdf_of(duelist(notes=NOTE), fillable=True)
    assert values(pdf, "Death Spiral, Box") == ["/Yes"] * 6 + ["/Off"] * 10
    assert values(pdf, "Death Spiral, Star") == ["/Yes", "/Off", "/Off", "/Off"]
    assert values(pdf, "Arcana") == ["/Off", "/Yes"]
    assert values(pdf, "Hero Points") == ["1"]
    assert len(values(pdf, "Wealth, Number")) == len(values(pdf, "Secret Society, Number")) == 1
    assert values(pdf, "Stories")[:2] == ["/Yes", "Find the clerk who fled."]
    assert values(pdf, "Notes") == [NOTE.replace("\n", "\r")]
    assert "Привет" not in text_of(pdf)  # or it would show through whatever is typed over it
    assert_legible(pdf)


@pytest.mark.parametrize("page", [0, 1])
def test_a_viewer_shows_all_that_the_flat_sheet_does(page):
    hero = duelist(notes=NOTE)
    flat, fillable = (shown(pdf_of(hero, fillable=fillable), page) for fillable in (False, True))
    assert ImageChops.difference(flat, fillable).getextrema()[1] < 128  # only the faint rules under the notes differ


def test_a_note_too_long_for_one_field_goes_on_in_others():
    note = " ".join(f"слово{at}" for at in range(3000)) + "\n" + "x" * 500
    parts = values(pdf_of(duelist(notes=note), fillable=True), "Notes")
    assert len(parts) > 1
    assert squeezed("".join(parts)) == squeezed(note)


@pytest.mark.parametrize("blank", [False, True])
def test_names_are_unique_across_sheets(blank):
    documents = [duelist(), duelist(), *(make(kind) for kind in ("villain", "monster", "ship", "encounter"))]
    pdf = pdf_of(*documents, fillable=True, blank=blank, cards=True)
    assert len(reader(pdf).get_fields()) == len({widget["/T"] for widget in widgets(pdf)}) == len(widgets(pdf))
    assert all(page.get("/Annots") for page in reader(pdf).pages)


def test_a_blank_sheet_has_empty_fields():
    pdf = pdf_of(make("hero"), fillable=True, blank=True)
    assert len(values(pdf, "Death Spiral")) == 25  # with the tier that Hard to Kill adds
    assert set(values(pdf, "")) == {"", "/Off"}


def test_the_same_job_gives_the_same_bytes():
    assert pdf_of(duelist(), fillable=True) == pdf_of(duelist(), fillable=True)


def test_fields_survive_an_attachment():
    pdf, saved = pdf_of(duelist(notes=NOTE), fillable=True), BytesIO()
    writer = PdfWriter(clone_from=reader(pdf))
    writer.add_attachment("hero.json", b"{}")
    writer.write(saved)
    assert values(saved.getvalue(), "") == values(pdf, "")
    assert shown(saved.getvalue(), 1) == shown(pdf, 1)


def test_the_command_makes_fields_and_keeps_secrets(tmp_path):
    hero, output = tmp_path / "hero.sea.json", tmp_path / "out.pdf"
    hero.write_text(json.dumps(example_data("hero-2e") | {"notes": "Open", "gm_notes": "Secret"}), encoding="utf-8")
    assert main(["pdf", str(hero), "-o", str(output), "--fillable"]) == 0
    held = values(output.read_bytes(), "")
    assert "Open" in held
    assert "Secret" not in held


def test_a_viewer_can_tick_and_type():
    pdf, saved, raw = pdf_of(duelist(), fillable=True), BytesIO(), pypdfium2.raw
    document = pypdfium2.PdfDocument(pdf)
    document.init_forms()
    page, form = document[0], document.formenv
    for label in ("Death Spiral, Box 7", "Hero Points, Number"):
        _, bottom, right, top = next(widget["/Rect"] for widget in widgets(pdf) if widget["/TU"] == label)
        for event in (raw.FORM_OnMouseMove, raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
            event(form, page, 0, right - 3, (bottom + top) / 2)
    raw.FORM_OnChar(form, page, ord("2"), 0)
    raw.FORM_ForceToKillFocus(form)
    document.save(saved)
    assert values(saved.getvalue(), "Death Spiral, Box") == ["/Yes"] * 7 + ["/Off"] * 9
    assert values(saved.getvalue(), "Hero Points") == ["12"]
