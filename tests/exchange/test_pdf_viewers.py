"""The ways in which viewers save a form, and PDFs that cannot come back whole."""

import json
from io import BytesIO
from random import Random

import pytest
from pypdf import PdfReader
from pypdf.annotations import FreeText, Rectangle, Text
from pypdf.generic import (
    ArrayObject,
    ByteStringObject,
    DecodedStreamObject,
    DictionaryObject,
    NameObject,
    TextStringObject,
)

from sea_desktop.cli.main import main
from sea_desktop.rules.fillable.form_map import MAP_NAME
from sea_desktop.storage.documents import from_bytes, read_document, to_bytes
from sea_desktop.storage.errors import Unreadable
from tests.exchange.viewers import by_pdfium, by_pypdf, fields, fillable, find, flattened, home, read, resaved
from tests.printing.heroes import duelist
from tests.printing.reading import pdf_of, text_of, values
from tests.support import example, make

NOTES = "Café “Sol”\n\nSecond"
CHANGES = {"Death Spiral, Box 7": True, "Hero Points, Number": "4", "Possessions": "A key"}


@pytest.fixture(scope="module")
def sheet():
    return fillable(duelist(id="ines", notes=NOTES))


@pytest.fixture(scope="module")
def played(sheet):
    return by_pypdf(sheet, CHANGES)


def with_entries(pdf, label, **entries):
    def change(writer):
        _, field = find(writer, label)
        for key, value in entries.items():
            field.pop(f"/{key}", None)
            if value is not None:
                field[NameObject(f"/{key}")] = value if not hasattr(value, "get_data") else writer._add_object(value)

    return resaved(pdf, change)


def stream(data):
    made = DecodedStreamObject()
    made.set_data(data)
    return made


def with_map(pdf, data):
    def change(writer):
        next(one for one in writer.attachment_list if one.name == MAP_NAME).delete()
        if data is not None:
            writer.add_attachment(MAP_NAME, data)

    return resaved(pdf, change)


def test_the_command_writes_what_was_filled_in_and_prints_the_report(sheet, tmp_path, capsys):
    (tmp_path / "in.pdf").write_bytes(by_pdfium(sheet, CHANGES | {"This game": "A limp"}))
    assert main(["import", str(tmp_path / "in.pdf"), "-o", str(tmp_path / "out.sea.json")]) == 0
    hero = read_document(tmp_path / "out.sea.json")
    assert (hero.play.wounds, hero.play.hero_points, hero.notes.splitlines()[-1]) == (7, 4, "This game: A limp")
    assert "“This game”" in capsys.readouterr().err


@pytest.mark.parametrize(
    "encoded",
    [
        lambda text: TextStringObject(text.replace("\n", " \r\n") + " \r"),
        lambda text: ByteStringObject(text.encode("utf-16")),
        lambda text: ByteStringObject(b"\xef\xbb\xbf" + text.encode()),
        lambda text: ByteStringObject(text.translate({0x201C: 0x8D, 0x201D: 0x8E}).encode("latin-1")),
        lambda text: TextStringObject(text.replace("é", "e\u0301") + "\0"),
        lambda text: stream(b"\xfe\xff" + text.encode("utf-16-be")),
    ],
    ids=["line ends", "UTF-16", "UTF-8", "PDFDocEncoding", "decomposed", "stream"],
)
def test_text_is_read_however_it_is_written(sheet, encoded):
    assert read(with_entries(sheet, "Notes", V=encoded(NOTES))) == read(sheet)
    assert home(with_entries(sheet, "Notes", V=encoded(f"{NOTES} “é”")))[0].notes == f"{NOTES} “é”"


@pytest.mark.parametrize(
    ("box", "entries", "wounds"),
    [
        (7, {"AS": "/Yes"}, 7),
        (7, {"V": "/Yes"}, 7),
        (7, {"V": "/On", "AS": "/On"}, 7),
        (7, {"V": None, "AS": "/1"}, 7),
        (7, {"V": None, "AS": None}, 6),
        (7, {"V": "/"}, 6),
        (6, {"V": "/Ja", "AS": "/Ja"}, 6),
        (6, {"AS": "/Off"}, 5),
        (6, {"V": None, "AS": "/Off"}, 5),
        (6, {"V": "/Off"}, 5),
    ],
)
def test_a_box_is_read_however_it_is_written(sheet, box, entries, wounds):
    names = {key: state and NameObject(state) for key, state in entries.items()}
    assert home(with_entries(sheet, f"Death Spiral, Box {box}", **names))[0].play.wounds == wounds


def test_a_counter_rewritten_as_the_same_number_is_no_change(sheet):
    assert read(by_pypdf(sheet, {"Hero Points, Number": " 01 "})) == read(sheet)


def moved_to_kids(writer):
    parents = ArrayObject()
    for _, field in fields(writer):
        parent = DictionaryObject({NameObject(k): field.pop(k) for k in ("/T", "/TU", "/FT", "/V", "/DV")})
        parent[NameObject("/Kids")] = ArrayObject([field.indirect_reference])
        field[NameObject("/Parent")] = writer._add_object(parent)
        parents.append(field.raw_get("/Parent"))
    writer.root_object["/AcroForm"][NameObject("/Fields")] = parents


def without_defaults(writer):
    for _, field in fields(writer):
        del field["/DV"], field["/TU"]


def off_the_pages(writer):
    for page in writer.pages:
        del page["/Annots"]


def with_stale_copies(writer):
    stale = [DictionaryObject({**field, NameObject("/V"): TextStringObject("9")}) for _, field in fields(writer)]
    writer.root_object["/AcroForm"][NameObject("/Fields")] = ArrayObject(map(writer._add_object, stale))


def own_ancestors(writer):
    for _, field in fields(writer):
        field[NameObject("/Parent")] = field.indirect_reference
        field[NameObject("/Kids")] = ArrayObject([field.indirect_reference])


@pytest.mark.parametrize("change", [moved_to_kids, without_defaults, off_the_pages, with_stale_copies, own_ancestors])
def test_a_form_that_was_rebuilt(played, change):
    assert read(resaved(played, change)) == read(played)


def test_incremental_saves(sheet, played):
    once = by_pypdf(sheet, CHANGES | {"Hero Points, Number": "2"}, incremental=True)
    twice = by_pdfium(once, {"Hero Points, Number": "4"})
    assert twice.startswith(sheet)
    assert read(twice) == read(played)


@pytest.mark.parametrize("algorithm", ["RC4-40", "RC4-128", "AES-128", "AES-256"])
def test_passwords(played, algorithm):
    assert read(resaved(played, lambda writer: writer.encrypt("", "owner", algorithm=algorithm))) == read(played)
    with pytest.raises(Unreadable, match="needs a password"):
        read(resaved(played, lambda writer: writer.encrypt("user", "owner", algorithm=algorithm)))


def test_a_flattened_form_says_so(sheet, played):
    pairs, report = read(flattened(played))
    assert pairs == read(sheet)[0]
    assert len(report) == 1 and "flattened its form" in report[0]


def test_fields_that_were_removed_are_reported(played):
    def without_second_page(writer):
        del writer.pages[1]["/Annots"], writer.root_object["/AcroForm"]

    filled, report = home(resaved(played, without_second_page))
    assert (filled.play.wounds, filled.notes, len(filled.possessions)) == (7, NOTES, 2)
    assert "flattened or removed" in report


@pytest.mark.parametrize("metadata", [True, False])
def test_a_dropped_attachment_says_so(played, metadata):
    def drop(writer):
        del writer.root_object["/Names"]
        if not metadata:
            writer.metadata = None

    with pytest.raises(Unreadable, match="dropped the attached file"):
        read(resaved(played, drop))


def test_a_blank_sheet_says_so():
    with pytest.raises(Unreadable, match=r"is a blank sheet.*cannot be imported"):
        read(by_pdfium(fillable(make("hero"), blank=True), {"Hero": "Wenna"}))


@pytest.mark.parametrize("has_fields", [True, False])
def test_comments_are_kept_by_the_document_that_they_are_on(has_fields):
    def comment(writer):
        writer.add_annotation(1, Text(rect=(50, 50, 70, 70), text="Ask about\rthe key"))
        writer.add_annotation(2, FreeText(rect=(50, 50, 200, 70), text="Он лжёт"))
        writer.add_annotation(2, Rectangle(rect=(50, 90, 200, 170)))

    pdf = fillable(duelist(id="ines"), example("villain-2e", id="comte"), fillable=has_fields)
    pairs, report = read(resaved(pdf, comment))
    assert [filled.notes.partition("\n")[2] for _, filled in pairs] == [
        "Comment on page 2: Ask about\nthe key",
        "Comment on page 3: Он лжёт",
    ]
    assert "Page 3 has a drawing" in report[0] and "“Comment on page 2”" in report[1]


def test_a_field_that_a_viewer_added_is_kept(sheet):
    def add(writer):
        entries = {"/Subtype": "/Widget", "/FT": "/Tx"}
        field = {NameObject(key): NameObject(value) for key, value in entries.items()}
        field |= {NameObject("/T"): TextStringObject("Debts"), NameObject("/V"): TextStringObject("Six guilders")}
        writer.add_annotation(0, DictionaryObject(field))

    assert home(resaved(sheet, add))[0].notes.endswith("Debts: Six guilders")


@pytest.mark.parametrize("data", [b"", b"{}", b"[" * 5000, b'[{"title": "x", "fields": [{"name": 1}]}]'])
def test_a_damaged_map_loses_nothing(played, data):
    filled, report = home(with_map(played, data))
    assert (filled.play.wounds, filled.play.hero_points) == (7, 4) and b"A key" in to_bytes(filled)
    assert "cannot be read" in report


@pytest.mark.parametrize(
    "path",
    [[], ["id"], ["kind"], ["redacted"], ["__class__"], ["play"], ["nothing"], ["stories", "9", "goal"], ["concept"],
     ["languages", "x"], ["languages", 10**9], ["possessions", -1, "name"], ["totals", "corruption"], ["age", {}]],
)  # fmt: skip
def test_a_map_that_leads_nowhere_writes_only_to_the_notes(played, path):
    parts = json.loads(PdfReader(BytesIO(played)).attachments[MAP_NAME][0])
    next(one for one in parts[0]["fields"] if one["label"] == "Possessions")["target"]["path"] = path
    ((printed, filled),), _ = read(with_map(played, json.dumps(parts).encode()))
    assert filled.but(play=printed.play, notes=printed.notes) == printed
    assert filled.notes.endswith("Possessions: A key")


def test_a_map_with_its_targets_muddled_gives_a_sound_document(sheet):
    everything = {one["/T"]: True if one["/FT"] == "/Btn" else "7" for _, one in fields(PdfReader(BytesIO(sheet)))}
    pdf, rng = by_pypdf(sheet, everything), Random(1)
    for _ in range(10):
        parts = json.loads(PdfReader(BytesIO(pdf)).attachments[MAP_NAME][0])
        targets = [one["target"] for one in parts[0]["fields"] if one["target"]]
        for one in parts[0]["fields"]:
            path = rng.choice(targets)["path"]
            one["target"] = rng.choice(targets) | {"path": path[: rng.randint(1, len(path))]}
        filled, _ = home(with_map(pdf, json.dumps(parts).encode()))
        assert (filled.id, filled.kind) == ("ines", "hero")
        assert from_bytes(to_bytes(filled), "") == filled


@pytest.mark.parametrize("bullet", "\uf0b7\uf0a7\uf0d8\uf076\uf0fc")
def test_words_bullets_print_as_bullets(bullet):
    hero = duelist(notes=f"{bullet}\tRope", possessions=[f"{bullet} Lamp"])
    text = text_of(pdf_of(hero))
    assert "• Rope" in text and "• Lamp" in text
    assert values(pdf_of(hero, fillable=True), "Notes") == ["•\tRope"]
