"""The exit statuses and messages that scripts rely on."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from sea_desktop.cli import window
from sea_desktop.cli.main import main
from tests.support import EXAMPLES, example_data

HERO = EXAMPLES / "hero-2e.sea.json"
TOO_MANY = {"creation": {"advantages": ["Rich", "Fencer"]}}


def text(**changes):
    return json.dumps(example_data("hero-2e") | changes)


def write(name, content):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(content, encoding="utf-8")
    return name


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def test_check_fails_only_for_an_unwaived_error(run):
    assert run("check", HERO)[0] == 0
    status, out, err = run("check", HERO, write("greedy.txt", text(**TOO_MANY)))
    assert (status, err) == (1, "")
    assert "greedy.txt: error: creation.advantages" in out
    waivers = [{"code": "advantage-points-over", "reason": "A gift."}]
    assert run("check", write("waived.txt", text(**TOO_MANY, waivers=waivers)))[0] == 0


def test_a_folder_means_its_documents(run):
    for name in ("a.sea.json", "b.sea.json", "other.json"):
        write(name, text())
    assert [found["file"] for found in json.loads(run("check", ".", "--json")[1])] == ["a.sea.json", "b.sea.json"]


def test_a_file_in_a_campaign_is_judged_by_its_rules(run):
    write(
        "campaign.json",
        json.dumps(
            {"format": 1, "kind": "campaign", "edition": 2, "name": "Voyage", "house_rules": {"2e_advantage_points": 6}}
        ),
    )
    assert run("check", write("a.sea.json", text(**TOO_MANY)))[0] == 0
    write("campaign.json", "{")
    assert run("check", "a.sea.json")[0] == 2


@pytest.mark.parametrize("pack", ["{", '{"format": 1, "kind": "pack", "edition": 2, "name": "Ours", "entries": 3}'])
def test_a_pack_that_cannot_be_read_is_not_passed_over_in_silence(run, pack):
    write("campaign.json", '{"format": 1, "kind": "campaign", "edition": 2, "name": "Voyage"}')
    write("packs/ours.sea.json", pack)
    status, _, err = run("check", write("a.sea.json", text()))
    assert status == 0
    assert "warning" in err and "ours.sea.json" in err


def test_show(run):
    status, out, _ = run("show", HERO, "--json")
    facts = json.loads(out)
    assert (status, facts["kind"], facts["edition"], facts["name"]) == (0, "hero", 2, "Inés del Río")
    assert {"traits", "skills", "advantages", "helpless_at"} <= facts.keys()
    assert {"code", "severity", "field", "message"} <= facts["findings"][0].keys()
    assert run("show", HERO)[1].startswith("# Inés del Río\n")
    assert run("show", write("greedy.txt", text(**TOO_MANY)))[0] == 0


@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("letter", 612)])
def test_pdf_writes_one_file(run, paper, width):
    assert run("pdf", HERO, EXAMPLES / "hero-2e-from-paper.sea.json", "-o", "out.pdf", "--paper", paper) == (0, "", "")
    pages = PdfReader("out.pdf").pages
    assert (len(pages), round(pages[0].mediabox.width)) == (4, width)


@pytest.mark.parametrize(
    ("options", "printed"), [([], False), (["--gm-notes"], True), (["--gm-notes", "--for-players"], False)]
)
def test_gm_notes_are_printed_only_on_request_and_never_for_players(run, options, printed):
    assert run("pdf", write("a.json", text(gm_notes="Traitor")), "-o", "out.pdf", *options)[0] == 0
    assert any("Traitor" in page.extract_text() for page in PdfReader("out.pdf").pages) == printed


@pytest.mark.parametrize("command", [["check"], ["show"], ["pdf", "-o", "out.pdf", HERO]], ids=lambda c: c[0])
@pytest.mark.parametrize(
    ("content", "named"),
    [
        ("", "empty"),
        ('{\n"format": 1,\n"kind" "hero"}', "line 3"),
        ("[]", "not a Sea Desktop document"),
        ('{"format": 1, "kind": "hero", "edition": 2}', "name"),
        (text(format=2), "format"),
        (text(kind="dragon"), "dragon"),
        (text(edition=7), "edition"),
        (text(creation={"skill_points": {"Aim": "lots"}}), "creation.skill_points.Aim"),
    ],
    ids=["empty", "syntax", "list", "no name", "format", "kind", "edition", "field"],
)
def test_unreadable_input_gives_one_message_and_no_output(run, tmp_path, command, content, named):
    status, out, err = run(*command, write("bad.json", content))
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "bad.json" in err and named in err
    assert {path.name: path.read_text(encoding="utf-8") for path in tmp_path.iterdir()} == {"bad.json": content}


@pytest.mark.parametrize("bad", ["a.sea.json", "z.sea.json"])
def test_check_goes_on_past_a_bad_file(run, bad):
    write(f"party/{bad}", "{")
    write("party/hero.sea.json", text(**TOO_MANY))
    status, out, err = run("check", "party", "absent.json", "--json")
    assert (status, [Path(result["file"]).name for result in json.loads(out)]) == (2, ["hero.sea.json"])
    assert err.count("\n") == 2 and bad in err and "absent.json" in err


@pytest.mark.parametrize(
    "words",
    [
        ["check"],
        ["check", "absent.json"],
        ["check", "."],
        ["check", "x" * 300],
        ["show", "."],
        ["show", "x" * 300],
        ["pdf", HERO],
        ["pdf", HERO, "-o", "absent/out.pdf"],
        ["pdf", HERO, "-o", "."],
        ["pdf", HERO, "-o", "x" * 300],
        ["pdf", HERO, "-o", "out.pdf", "--paper", "a9"],
        ["chek"],
        ["x" * 300],
    ],
)
def test_wrong_usage_gives_one_message_and_no_file(run, tmp_path, words):
    status, out, err = run(*words)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert not list(tmp_path.iterdir())


def test_pdf_never_writes_over_its_input(run):
    assert run("pdf", write("a.json", text()), "-o", "a.json")[0] == 2
    assert Path("a.json").read_text(encoding="utf-8") == text()


def test_commands_do_not_load_qt(tmp_path):
    code = "import sys; from sea_desktop.cli.main import main; sys.exit(main() or 'PySide6' in sys.modules)"
    command = [sys.executable, "-c", code, "pdf", HERO, "-o", tmp_path / "out.pdf"]
    assert subprocess.run(command, cwd=EXAMPLES.parent.parent).returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="Qt brings its own libraries elsewhere.")
def test_a_missing_library_is_named_by_its_package(monkeypatch):
    monkeypatch.setattr(window, "_loads", lambda library: library != "libEGL.so.1")
    assert window.missing_libraries(x11=True).endswith("apt install libegl1")
