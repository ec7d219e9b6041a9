"""`export --to file` and `import --into`, between a Game Master's folder and a player's."""

import json
import os
import shutil
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

from sea_desktop.cli.main import main
from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.portraits import add_portrait
from tests.exchange.viewers import by_pdfium
from tests.support import example_data

CASES = Path(__file__).parents[1] / "exchange" / "cases"
HERO = example_data("hero-2e") | {
    "id": "ines",
    "possessions": ["Rope", "Lamp"],
    "stories": [{"name": "Home", "steps": ["Embark", "Land"]}],
    "gm_notes": "SECRET",
    "tags": ["SECRET"],
}
GM_HERO = Path("gm/hero.sea.json")


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name in ("gm", "player"):
        Campaign.create(tmp_path / name, name)
    GM_HERO.write_text(json.dumps(HERO))

    def run(*words, status=0):
        assert main(list(map(str, words))) == status
        return capsys.readouterr().err

    return run


def edit(path, **fields):
    Path(path).write_text(json.dumps(json.loads(Path(path).read_bytes()) | fields))


def hero(folder):
    (found,) = Campaign.open(Path(folder)).of_kind("hero")
    return found


def things(folder):
    return [thing.name for thing in hero(folder).possessions]


def documents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*.json") if ".sea" not in path.parts}


def send(run, file, to, *options):
    run("export", file, "--to", "file", "-o", "letter.json", *options)
    return run("import", "letter.json", "--into", to)


def test_both_sides_edit_and_neither_loses_anything(run):
    assert "Inés del Río is added" in send(run, GM_HERO, "player", "--for-players")
    shutil.copy("letter.json", "old.json")
    (theirs,) = Path("player").glob("*.sea.json")
    steps = [{"text": "Embark", "done": True}, "Land"]
    edit(GM_HERO, possessions=["Lamp", "Key"], notes="Owes a favour.", stories=[{"name": "Home", "steps": steps}])
    edit(theirs, journal=[{"reason": "We sailed."}], play={"wounds": 2})
    assert "Journal: nothing becomes “We sailed.”" in send(run, theirs, "gm")
    send(run, GM_HERO, "player", "--for-players")
    for folder in ("gm", "player"):
        found = hero(folder)
        assert (found.notes, found.journal[0].reason, found.play.wounds) == ("Owes a favour.", "We sailed.", 2)
        assert found.stories[0].steps[0].done and things(folder) == ["Lamp", "Key"]
        before = documents(folder)
        for letter in ("letter.json", "old.json"):
            assert "nothing new" in run("import", letter, "--into", folder)
        assert documents(folder) == before
    assert (hero("gm").gm_notes, hero("gm").redacted) == ("SECRET", False)
    assert not any(b"SECRET" in path.read_bytes() for path in Path("player").rglob("*") if path.is_file())


def test_a_clash_keeps_ours_or_the_further_move_and_is_told(run):
    run("export", GM_HERO, "--to", "file", "--for-players", "-o", "letter.json")
    edit("letter.json", play={"wounds": 3}, gm_notes="Mine now.", age="30")
    edit(GM_HERO, play={"wounds": 2}, age="40")
    assert "Age: you have “40” and the file has “30”. Yours is kept." in run("import", "letter.json", "--into", "gm")
    assert (hero("gm").play.wounds, hero("gm").age, hero("gm").gm_notes) == (3, "40", "SECRET")


def test_a_file_that_is_edited_where_it_lies_can_come_back_again_and_again(run):
    run("export", GM_HERO, "--to", "file", "-o", "letter.json")
    shutil.copy("letter.json", "stale.json")
    edit("stale.json", play={"wounds": 1})
    os.utime("stale.json", (0, 1000))
    for wounds, possessions in ((2, ["Rope", "Lamp", "Key"]), (3, ["Lamp", "Key"])):
        edit("letter.json", play={"wounds": wounds}, possessions=possessions)
        run("import", "letter.json", "--into", "gm")
        assert (hero("gm").play.wounds, things("gm")) == (wounds, possessions)
    run("import", "stale.json", "--into", "gm")
    assert (hero("gm").play.wounds, things("gm")) == (3, ["Lamp", "Key"])


def test_the_campaigns_own_file_can_be_passed_on_as_it_is(run):
    run("import", GM_HERO, "--into", "player")
    (theirs,) = Path("player").glob("*.sea.json")
    edit(theirs, possessions=["Lamp"])
    run("import", theirs, "--into", "gm")
    assert things("gm") == ["Lamp"]


def test_an_older_file_with_no_common_version_drops_nothing(run):
    shutil.copy(CASES / "newer.sea.json", "player")
    before = documents("player")
    assert "nothing new" in run("import", CASES / "older.sea.json", "--into", "player")
    assert documents("player") == before


def test_a_file_without_an_id_is_added_only_once_even_beside_a_namesake(run):
    Path("typed.json").write_text(json.dumps(example_data("hero-2e") | {"concept": "Another"}))
    assert "(imported)" in run("import", "typed.json", "--into", "gm")
    before = documents("gm")
    run("import", "typed.json", "--into", "gm")
    assert documents("gm") == before and len(Campaign.open(Path("gm")).of_kind("hero")) == 2


def test_a_filled_in_pdf_brings_only_what_was_filled_in(run):
    Image.new("RGB", (900, 600), "red").save("wide.png")
    portrait = add_portrait(Path("gm"), Path("wide.png").read_bytes(), "wide.png")
    edit(GM_HERO, portrait=portrait)
    run("pdf", GM_HERO, "--fillable", "--for-players", "-o", "sheet.pdf")
    edit(GM_HERO, possessions=["Lamp"], religion="Vaticine")
    for points in ("4", "2"):
        Path("filled.pdf").write_bytes(by_pdfium(Path("sheet.pdf").read_bytes(), {"Hero Points, Number": points}))
        assert f"becomes “{points}”" in run("import", "filled.pdf", "--into", "gm")
        found = hero("gm")
        assert (found.play.hero_points, things("gm"), found.religion) == (int(points), ["Lamp"], "Vaticine")
        assert (found.portrait, found.gm_notes, found.tags) == (portrait, "SECRET", ("SECRET",))


def test_a_pdf_of_the_first_release_finds_the_hero_that_it_was_printed_from(run):
    pdf = CASES.parent / "pdfs" / "filled-in.pdf"
    ((_, (attached,)),) = PdfReader(pdf).attachments.items()
    GM_HERO.write_text(json.dumps(json.loads(attached) | {"id": "another", "gm_notes": "SECRET"}))
    run("import", pdf, "--into", "gm")
    assert (hero("gm").play.wounds, hero("gm").play.hero_points, hero("gm").gm_notes) == (3, 4, "SECRET")


def test_a_foundry_actor_brings_only_what_was_changed_there(run):
    run("export", GM_HERO, "--to", "foundry", "-o", "actor.json")
    edit(GM_HERO, possessions=["Lamp"])
    edit("actor.json", system=json.loads(Path("actor.json").read_bytes())["system"] | {"religion": "Objectionist"})
    run("import", "actor.json", "--into", "gm")
    assert (hero("gm").religion, things("gm")) == ("Objectionist", ["Lamp"])


@pytest.mark.parametrize("output", ["gm/copy.sea.json", "gm/campaign.json", "player/copy.sea.json"])
def test_a_copy_is_never_written_among_a_campaigns_files(run, output):
    before = documents(".")
    assert "another folder" in run("export", GM_HERO, "--to", "file", "--for-players", "-o", output, status=2)
    assert documents(".") == before


def test_a_spreadsheet_goes_into_one_pack_however_often_it_comes(run):
    for cost in (1, 2):
        Path("ours.csv").write_text(f"Name,Cost\nParrot,{cost}\n")
        run("import", "ours.csv", "--sort", "advantage", "--into", "gm")
        (pack,) = Campaign.open(Path("gm")).of_kind("pack")
        assert [(entry.name, entry.cost) for entry in pack.entries] == [("Parrot", cost)]


def test_bad_input_changes_nothing(run):
    Path("bad.json").write_text("{")
    before = documents(".")
    assert run("import", "bad.json", "--into", "gm", status=2).count("\n") == 1
    assert "absent" in run("import", GM_HERO, "--into", "absent", status=2)
    assert documents(".") == before
