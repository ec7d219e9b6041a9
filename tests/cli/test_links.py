"""Sessions, notes and mentions on the command line, and in what is sent."""

import json
import zipfile
from io import BytesIO
from pathlib import Path

import pytest

from sea_desktop.cli.main import main
from sea_desktop.exchange.sharing import player_files
from sea_desktop.storage.campaign import Campaign
from tests.exchange.viewers import by_pypdf
from tests.printing.reading import bookmarks, reader, text_of
from tests.support import example_data


def write(id, kind, name, folder="gm", **fields):
    data = {"format": 1, "kind": kind, "edition": 2, "name": name, "id": id} | fields
    (path := Path(folder, f"{id}.sea.json")).write_text(json.dumps(data))
    return path


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name in ("gm", "other"):
        Campaign.create(tmp_path / name, name)
    Path("gm/ines.sea.json").write_text(
        json.dumps(example_data("hero-2e") | {"id": "ines", "notes": "Owes [[Quill]]."})
    )
    write("quill", "supporting_character", "Quill", met=True, notes="Keeps [[the gulls]].", gm_notes="Fears [[Comte]].")
    write("gulls", "note", "The Gulls", met=True, summary="An inn", notes="Roll [[1d10]] for [[Quill]].")
    write("comte", "villain", "Comte", met=True, lair="Under [[The Gulls]]", known_as=["The Mask"], strength=13)
    write("den", "note", "SECRET den", met=False, notes="Near [[The Gulls]].")
    write("old", "supporting_character", "Old Tom")
    write(
        "told",
        "session",
        "Told",
        approved=True,
        recap="[[The Mask]] and [[Old Tom]] met [[Quill]].",
        notes="SECRET [[The Gulls]]",
        timed_notes="20:00 SECRET",
        order=["SECRET line"],
    )
    write("untold", "session", "SECRET evening", recap="SECRET [[The Gulls]]")

    def run(*words, status=0):
        assert main(list(map(str, words))) == status
        return capsys.readouterr()

    return run


def links(run, id, *options, folder="gm"):
    facts = json.loads(run("show", f"{folder}/{id}.sea.json", "--json", *options).out)
    return facts["mentions"], sorted(facts["appears_in"])


def opened(folder):
    campaign = Campaign.open(Path(folder))
    return {one.name: one for one in map(campaign.get, campaign.summaries())}


@pytest.mark.parametrize("kind", ["session", "note"])
@pytest.mark.parametrize("edition", [1, 2])
def test_the_least_that_can_be_typed_is_checked_shown_and_printed(run, kind, edition):
    Path("least.json").write_text(json.dumps({"format": 1, "kind": kind, "edition": edition, "name": "Least"}))
    assert json.loads(run("check", "least.json", "--json").out)[0]["findings"] == []
    assert run("show", "least.json").out.startswith("# Least")
    for options in ((), ("--cards",), ("--fillable",), ("--for-players",)):
        run("pdf", "least.json", "-o", "least.pdf", *options)
        assert "Least" in text_of(Path("least.pdf").read_bytes())


def test_show_lists_both_ends_of_each_link(run):
    assert links(run, "quill") == (["The Gulls", "Comte"], ["Inés del Río", "The Gulls", "Told"])
    assert links(run, "gulls") == (["Quill"], ["Comte", "Quill", "SECRET den", "SECRET evening", "Told"])
    assert links(run, "comte") == (["The Gulls"], ["Quill", "Told"])


def test_a_file_with_no_id_has_its_appearances_too(run):
    write("", "note", "Pier").rename("gm/pier.sea.json")
    write("song", "note", "Song", type="handout", notes="Of the [[pier]]")
    assert links(run, "pier") == ([], ["Song"])


def test_a_cast_and_a_ledger_are_appearances(run):
    write("boss", "villain", "Boss", ledger=[{"type": "retainer", "subjects": ["old"]}])
    write("fight", "encounter", "Fight", cast=[{"document": "old", "hidden": True}])
    assert links(run, "old") == ([], ["Boss", "Fight", "Told"])
    assert links(run, "old", "--for-players") == ([], ["Told"])


def test_players_learn_of_no_secret_link_from_either_end(run):
    assert links(run, "quill", "--for-players") == (["The Gulls"], ["Inés del Río", "The Gulls", "Told"])
    assert links(run, "gulls", "--for-players") == (["Quill"], ["Quill"])
    assert links(run, "comte", "--for-players") == ([], [])
    assert links(run, "told", "--for-players")[0] == ["Old Tom", "Quill"]


def test_a_mention_is_shown_and_printed_as_its_name_and_one_of_nothing_as_typed(run):
    assert r"Roll \[\[1d10\]\] for Quill." in run("show", "gm/gulls.sea.json").out
    run("pdf", "gm", "-o", "all.pdf", "--gm-notes")
    text = text_of(Path("all.pdf").read_bytes())
    for words in ("Roll [[1d10]] for Quill.", "Fears Comte.", "Under The Gulls", "Owes Quill.", "The Mask and Old Tom"):
        assert words in text
    assert text.count("[[") == 1


def test_a_pdf_for_players_leaves_out_what_is_not_met_or_approved(run):
    assert "SECRET den" in run("pdf", "gm", "-o", "theirs.pdf", "--for-players").err
    pdf = Path("theirs.pdf").read_bytes()
    attached = b"".join(data for versions in reader(pdf).attachments.values() for data in versions)
    assert "SECRET" not in text_of(pdf) and b"SECRET" not in attached
    assert "The Mask and Old Tom met Quill." in text_of(pdf)
    assert "Old Tom" in bookmarks(pdf)  # nobody has said, so it prints as it always has


def test_a_handout_that_is_asked_for_alone_is_printed_before_it_is_met(run):
    run("pdf", "gm/den.sea.json", "-o", "den.pdf", "--for-players")
    assert "Near The Gulls." in text_of(Path("den.pdf").read_bytes())


def test_a_pdf_brings_its_mentions_back_even_from_a_line_that_was_changed(run):
    run("pdf", "gm/ines.sea.json", "-o", "sheet.pdf", "--fillable")
    Path("filled.pdf").write_bytes(by_pypdf(Path("sheet.pdf").read_bytes(), {"Notes": "Has paid Quill."}))
    run("import", "sheet.pdf", "--into", "other")
    assert opened("other")["Inés del Río"].notes == "Owes [[Quill]]."
    run("import", "filled.pdf", "--into", "gm")
    assert opened("gm")["Inés del Río"].notes == "Has paid [[Quill]]."


def test_a_foundry_actor_has_bare_names_and_takes_no_link_away_when_it_returns(run):
    run("export", "gm/ines.sea.json", "--to", "foundry", "-o", "actor.json")
    assert "Owes Quill." in Path("actor.json").read_text()
    run("import", "actor.json", "--into", "gm")
    assert opened("gm")["Inés del Río"].notes == "Owes [[Quill]]."


def sent():
    (data,) = player_files(Campaign.open(Path("gm"))).values()
    Path("sent.zip").write_bytes(data)
    archive = zipfile.ZipFile(BytesIO(data))
    return b"".join(map(archive.read, archive.namelist()))


def test_players_are_sent_what_they_have_met_and_the_approved_recaps(run):
    everything = sent()
    assert not [word for word in (b"SECRET", b"villain", b"Under", b"Fears", b"known_as") if word in everything]
    run("import", "sent.zip", "--into", "other")
    theirs = opened("other")
    assert set(theirs) == {"other", "Inés del Río", "Quill", "The Gulls", "Comte", "Told"}
    assert theirs["Told"].recap == "The Mask and Old Tom met [[Quill]]."


def test_what_was_sent_can_be_sent_again_and_come_back_without_harm(run):
    sent()
    run("import", "sent.zip", "--into", "other")
    before = opened("gm")
    run("import", "sent.zip", "--into", "gm")
    assert opened("gm") == before
    write("comte", "villain", "Comte", met=True, notes="He limps.")
    sent()
    run("import", "sent.zip", "--into", "other")
    assert opened("other")["Comte"].notes == "He limps."


def test_two_game_masters_additions_to_a_session_are_merged(run):
    run("export", "gm/told.sea.json", "--to", "file", "-o", "copy.json")
    for path, line in ((Path("copy.json"), "Theirs"), (Path("gm/told.sea.json"), "Ours")):
        data = json.loads(path.read_bytes())
        data |= {"order": [*data["order"], line], "timed_notes": f"20:00 SECRET\n21:00 {line}"}
        path.write_text(json.dumps(data))
    run("import", "copy.json", "--into", "gm")
    session = opened("gm")["Told"]
    assert {beat.text for beat in session.order} == {"SECRET line", "Ours", "Theirs"}
    assert "21:00 Ours" in session.timed_notes and "21:00 Theirs" in session.timed_notes


def test_a_name_that_a_merge_changes_keeps_its_links(run):
    run("export", "gm/gulls.sea.json", "--to", "file", "-o", "copy.json")
    Path("copy.json").write_text(Path("copy.json").read_text().replace('"The Gulls"', '"The Crows"'))
    run("import", "copy.json", "--into", "gm")
    documents = opened("gm")
    assert (documents["Comte"].lair, documents["Quill"].notes) == ("Under [[The Crows]]", "Keeps [[the gulls]].")
    assert links(run, "quill")[0] == ["The Crows", "Comte"]


def test_keeping_both_leaves_each_side_with_its_own(run):
    write("their-quill", "supporting_character", "Quill", "other", role="A stranger")
    write("mill", "note", "The Mill", "other", notes="[[Quill]] grinds here.")
    write("plan", "session", "Plan", "other", order=[{"document": "their-quill"}])
    with zipfile.ZipFile("other.zip", "w") as archive:
        for path in Path("other").glob("*.json"):
            archive.write(path, path.name)
    run("import", "other.zip", "--into", "gm")
    documents = opened("gm")
    assert documents["The Mill"].notes == "[[Quill (imported)]] grinds here."
    assert documents["Plan"].order[0].document == documents["Quill (imported)"].id
    assert links(run, "quill")[1] == ["Inés del Río", "The Gulls", "Told"]
