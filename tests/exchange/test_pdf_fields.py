"""What each field of a fillable sheet comes back as."""

import json
from io import BytesIO

import pytest
from pypdf import PdfReader

from sea_desktop.exchange.pdf.answers import Answer
from sea_desktop.exchange.pdf.filling import Filling
from sea_desktop.rules.base.model import to_data
from sea_desktop.rules.fillable.form_map import MAP_NAME, map_from_bytes
from sea_desktop.rules.kinds import KINDS
from sea_desktop.storage.documents import from_bytes
from sea_desktop.storage.packs import lone_context
from tests.exchange.viewers import boxes, by_pdfium, by_pypdf, fields, fillable, home, read
from tests.printing.heroes import STORY, duelist, from_paper, sorcerous_duelist
from tests.printing.reading import values
from tests.support import example, make, sheet_of

GUARDS = make("brute_squad", id="guards", name="Guards")
SHIP = make("ship", cargo=[{"name": "Salt", "note": "damp"}])
QUAY = make("encounter", id="quay", consequences=["Falling beams"], cast=[{"document": "guards", "name": "Gate"}])
DOCUMENTS = {
    **{
        f"new {name} {edition}": make(name, edition)
        for name, edition in KINDS
        if name not in ("scene", "pack", "campaign")
    },
    **{stem: example(stem) for stem in ("villain-2e", "monster-2e", "story", "hero-1e", "henchman-1e")},
    "duelist": duelist(notes="Owed."),
    "witch": sorcerous_duelist(),
    "giant": make("villain", strength=40),
    "kraken": make("monster", strength=60, qualities=["Tentacled"]),
    "swarm": make("monster", form="squad", strength=200),
    "ship": SHIP,
    "quay": QUAY,
}
viewers = pytest.mark.parametrize("fill", [by_pypdf, by_pdfium])
every_sheet = pytest.mark.parametrize("document", DOCUMENTS.values(), ids=DOCUMENTS)


def ticks_on(pdf):
    return values(pdf, "").count("/Yes")


@every_sheet
def test_every_change_is_in_the_document_or_its_notes(document):
    pdf = fillable(document, others=[GUARDS, duelist(id="ines")])
    changes = {}
    for at, (_, field) in enumerate(fields(PdfReader(BytesIO(pdf)))):
        changes[field["/T"]] = True if field["/FT"] == "/Btn" else f"<word {at}>"
    filled, _ = home(by_pypdf(pdf, changes))
    text = json.dumps(to_data(filled))
    assert [word for word in changes.values() if word is not True and text.count(word) != 1] == []
    printed_again = fillable(filled, others=[GUARDS])
    assert ticks_on(printed_again) + filled.notes.count(": ticked") == list(changes.values()).count(True)


@every_sheet
def test_no_change_counts_and_any_single_one_does(document):
    pdf = fillable(document, others=[GUARDS], cards=True)
    (attached,), (form_map,) = PdfReader(BytesIO(pdf)).attachments.values()
    printed = from_bytes(attached, "")
    assert read(pdf) == ([(printed, printed)], [])
    parts = map_from_bytes(form_map)
    assert sum(len(part.fields) for part in parts) == len(values(pdf, ""))
    for part in parts:
        for one in part.fields:
            filling = Filling(printed, attached, lone_context())
            value = not one.printed if isinstance(one.printed, bool) else "17"
            filling.take(Answer(field, value if field is one else field.printed) for field in part.fields)
            assert filling.filled() != printed, one


@viewers
def test_an_evening_on_a_heros_sheet(fill):
    changes = {
        **boxes("Death Spiral", 7, 9),
        "Death Spiral, Star 2": True,
        "Hero Points, Number": "3",
        "Wealth, Number": "2",
        "Secret Society, Number": "11",
        f"Arcana, {sheet_of(duelist()).now.virtue.title}": True,
        f"Arcana, {sheet_of(duelist()).now.hubris.title}": False,
        f"Quirks, {(quirk := sheet_of(duelist()).now.quirks[0]).title}": True,
        ("Stories, Tick", 2): True,
        ("Stories", 1): "Win her brother’s trust.",
        "Details, Age": "24",
        "Possessions": "A key",
        ("Possessions", 1): "Ключ",
        "Journal": "We fled.",
        "Notes": "Owes Łucja.\n\nTwice.",
    }
    ((printed, filled),), report = read(fill(fillable(duelist()), changes))
    assert report == []
    play = {"wounds": 9, "dramatic_wounds": 2, "hero_points": 3, "wealth": 2, "favor": 11}
    assert to_data(filled.play) == {**play, "used": ["virtue", f"quirk:{quirk.name}"]}
    assert [(step.text, step.done) for step in filled.stories[0].steps] == [
        ("Find the clerk who fled.", True),
        ("Bribe the gaoler.", False),
        ("Win her brother’s trust.", True),
    ]
    assert [one.name for one in filled.possessions] == ["Rapier", "Spyglass", "A key", "Ключ"]
    assert [one.reason for one in filled.journal] == ["We burned the customs house.", "We fled."]
    assert (filled.age, filled.notes) == ("24", "Owes Łucja.\n\nTwice.")
    touched = ("play", "stories", "possessions", "journal", "age", "notes")
    assert filled.but(**{field: getattr(printed, field) for field in touched}) == printed


@viewers
def test_new_steps_and_stories(fill):
    pdf = fillable(duelist(stories=[{"name": "Home", "steps": [""]}]))
    changes = {"Stories, Goal": "Be home", "Stories, Reward": "A farm", "Stories": "Embark"}
    changes |= {("Stories", 1): "Row", ("Stories, Tick", 1): True, ("Stories", 3): "Land"}
    (story,) = home(fill(pdf, changes))[0].stories
    assert (story.goal, story.reward.name) == ("Be home", "A farm")
    assert [(step.text, step.done) for step in story.steps] == [("Embark", False), ("Row", True), ("Land", False)]
    changes = {"Stories, Name": "Now", "Stories": "First", "Stories to come, Goal": "Later", "Stories to come": "Then"}
    stories = home(fill(fillable(make("hero")), changes))[0].stories
    assert [(s.name, s.goal, s.status, [step.text for step in s.steps]) for s in stories] == [
        ("Now", "", "active", ["First"]),
        ("", "Later", "future", ["Then"]),
    ]


def test_new_items_keep_their_ids_when_more_is_filled_in():
    first = by_pdfium(fillable(duelist()), {("Possessions", 1): "A key", "Corruption, Number": "1"})
    later = by_pypdf(first, {"Possessions": "A map", ("Possessions", 1): "A brass key", "Corruption, Number": "3"})
    assert read(first) == read(first)
    one, other = home(first)[0], home(later)[0]
    assert other.possessions[3] == one.possessions[2].but(name="A brass key")
    assert other.evil_acts[0] == one.evil_acts[0]
    elsewhere = home(by_pypdf(fillable(duelist(age="30")), {("Possessions", 1): "A key"}))[0]
    assert elsewhere.possessions[2].id != one.possessions[2].id


@viewers
def test_notes_that_span_fields_change_only_where_they_were_changed(fill):
    lines = [f"Day {n}: " + "the wind held and we ran on. " * 9 for n in range(40)]
    lines[3:3] = ["", "\uf0b7\tsoft\xadly", "x" * 4000]
    pdf = fillable(duelist(notes="\n".join([*lines, "The end."])))
    parts = values(pdf, "Notes")
    assert len(parts) > 2
    filled, report = home(fill(pdf, {("Notes", -1): parts[-1].replace("The end.", "Not yet.")}))
    assert (filled.notes, report) == ("\n".join([*lines, "Not yet."]), "")


def test_lines_that_follow_the_notes_go_on_from_them():
    pdf = fillable(make("supporting_character", notes="Kind."))
    filled, report = home(by_pypdf(pdf, {"Notes": "Unkind.", ("Notes", 1): "Tall.", ("Notes", 2): "Old."}))
    assert (filled.notes, report) == ("Unkind.\nTall.\nOld.", "")


def test_what_is_written_under_the_game_masters_notes_stays_secret():
    pdf = fillable(make("supporting_character", gm_notes="A spy."), gm_notes=True, cards=True)
    filled, _ = home(by_pypdf(pdf, {"Game Master’s notes": "For Eisen.", ("Game Master’s notes", -1): "Unpaid."}))
    assert (filled.gm_notes, filled.notes) == ("A spy.\nFor Eisen.\nUnpaid.", "")


def test_sorcery():
    assert home(by_pypdf(fillable(sorcerous_duelist()), {"Sorcery, Number": "3"}))[0].play.resources == {"Lashes": 3}
    knight = sorcerous_duelist("Avalon", play={"resources": {"Gesa broken": 1}})
    assert home(by_pypdf(fillable(knight), {"Sorcery, Gesa broken": False}))[0].play.resources == {}
    touched = sorcerous_duelist("Ussura", sorcery={"powers": ["Kindness"]})
    assert home(by_pypdf(fillable(touched), {"Sorcery, Kindness": True}))[0].play.resources == {"Kindness": 1}


@pytest.mark.parametrize(("written", "acts"), [("1", [1]), ("3", [1, 2]), ("2", None), ("-1", None)])
def test_corruption_is_the_evil_acts_that_make_it(written, acts):
    filled, report = home(by_pypdf(fillable(duelist()), {"Corruption, Number": written}))
    assert [act.points for act in filled.evil_acts] == (acts or [])
    assert (f"Corruption, Number: {written}" in filled.notes, "Corruption" in report) == (not acts, not acts)


def test_corruption_is_typed_over_on_a_hero_from_paper():
    filled, report = home(by_pypdf(fillable(from_paper()), {"Corruption, Number": "2"}))
    assert (sheet_of(filled).corruption, filled.evil_acts, report) == (2, (), "")


@viewers
def test_a_villain(fill):
    changes = {**boxes("Wounds", 1, 8), "Wounds, Star 1": True, "Influence, Number": "11"}
    changes |= {"Schemes, Tick": True, "Schemes": "Buy the judge", "Arcana, Subtle": True}
    filled, report = home(fill(fillable(example("villain-2e")), changes))
    assert to_data(filled.play) == {"wounds": 8, "dramatic_wounds": 1}
    assert (filled.influence, [entry.amount for entry in filled.ledger]) == (8, [3])
    assert [(s.name[:4], s.status) for s in filled.schemes] == [("Sink", "succeeded"), ("Buy ", "active")]
    assert filled.notes.endswith("Arcana, Subtle: ticked")
    assert "“Arcana, Subtle”" in report and "has succeeded" in report and "Players can read the notes" in report


@pytest.mark.parametrize(
    ("changes", "play"),
    [
        ({"Wounds, Number": "40"}, (40, 0)),
        ({"Wounds, Number": "85"}, (83, 2)),  # with Strength 40, the 41st and the 82nd are Dramatic
        ({"Wounds, Number": "6", "Wounds, Tick": True}, (5, 1)),
        ({"Wounds, Tick": True}, (3, 1)),
        ({"Wounds, Number": ""}, (0, 0)),
    ],
)
def test_a_long_tally(changes, play):
    filled, report = home(by_pypdf(fillable(make("villain", strength=40, play={"wounds": 3})), changes))
    assert (filled.play.wounds, filled.play.dramatic_wounds, report) == (*play, "")


@viewers
def test_tentacles_and_squads(fill):
    thing = fillable(example("monster-2e"))
    assert home(fill(thing, boxes("Tentacles", 1, 2, nth=1)))[0].play.tentacles == (0, 2)
    assert home(fill(thing, {"Tentacles, Star 1": True}))[0].play.tentacles == (6,)
    kraken = home(fill(fillable(DOCUMENTS["kraken"]), {"Tentacles, 2": "x", "Tentacles, 4": "3"}))[0]
    assert kraken.play.tentacles == (0, 6, 0, 3)
    assert home(fill(fillable(GUARDS), boxes("Strength", 1, 4)))[0].play.wounds == 4
    assert home(fill(fillable(DOCUMENTS["swarm"]), {"Strength, Number": "120"}))[0].play.wounds == 120
    assert home(fill(fillable(make("brute_squad", 1)), boxes("Brutes", 1, 2)))[0].play.wounds == 2


@viewers
def test_a_ship(fill):
    changes = {**boxes("Hits", 1, 5), "Hits, Star 1": True, **boxes("Crew", 1, 3), "Treasury, Number": "7"}
    changes |= {"Mood of the Crew, Mutinous": True, "Cargo": "Salt: dry", ("Cargo", 1): "Rum"}
    changes |= {("Officers and hands, Post", 1): "Cook", ("Officers and hands, Name", 1): "Bo", "Adventures": "Ran"}
    filled, report = home(fill(fillable(SHIP), changes))
    assert to_data(filled.play) == {
        "wounds": 5,
        "dramatic_wounds": 1,
        "treasury": 7,
        "crew_lost": 3,
        "mood": "mutinous",
    }
    assert [(one.name, one.note) for one in filled.cargo] == [("Salt", "dry"), ("Rum", "")]
    assert ([(hand.role, hand.name) for hand in filled.crew], filled.adventures[0].name) == ([("Cook", "Bo")], "Ran")
    assert report == ""
    assert home(fill(fillable(SHIP), {"Cargo": ""}))[0].cargo == ()


@viewers
def test_a_first_edition_hero(fill):
    hero = example("hero-1e", ledger=[{"amount": 10}], play={"reputation": 4})
    changes = {**boxes("Dramatic Wounds", 1, 2), "Flesh Wounds, Number": "17", "Drama Dice, Number": "0"}
    changes |= {"Money, Number": "1,250", "Reputation, Number": "−3", "Experience, Number": "6"}
    filled, report = home(fill(fillable(hero), changes))
    sheet, play = sheet_of(filled), filled.play
    assert (play.dramatic_wounds, play.wounds, play.drama_dice, play.purse) == (2, 17, 0, 1250)
    assert (sheet.reputation, sheet.experience, [entry.amount for entry in filled.ledger]) == (-3, 6, [10, -4])
    assert report == ""


def test_an_encounter_keeps_its_cast_cards_in_its_notes():
    changes = {"Gate, Box 1": True, "Consequences, Tick": True, "Opportunities": "A rope"}
    filled, _ = home(by_pdfium(fillable(QUAY, others=[GUARDS]), changes))
    assert [stake.text for stake in filled.opportunities] == ["A rope"]
    assert filled.notes.splitlines()[1:] == [
        "Consequences, Falling beams, Tick: ticked",
        "Gate, Strength, Box 1: ticked",
    ]


@pytest.mark.parametrize("written", ["abc", "1 2", "+2", "-1", "1001", "1.5", "9" * 5000, ""])
def test_a_counter_that_holds_no_fit_number_is_kept_in_the_notes(written):
    filled, report = home(by_pypdf(fillable(duelist(notes="Old.")), {"Hero Points, Number": written}))
    assert filled.play == duelist().play
    assert filled.notes == f"Old.\n\nFrom the filled-in PDF:\nHero Points, Number: {written or 'rubbed out'}"
    assert "“Hero Points, Number” is not a number" in report


def test_a_line_with_no_home_and_a_box_out_of_order():
    filled, report = home(by_pypdf(fillable(duelist()), {"Death Spiral, Box 12": True, "This game": "A limp"}))
    assert filled.play.wounds == 7
    assert filled.notes.splitlines()[1:] == ["Death Spiral, Wounds, Box 12: ticked", "This game: A limp"]
    assert "out of order" in report and "“This game”" in report


def test_each_sheet_and_card_changes_its_own_document():
    twins = [duelist(id=id, play={}, stories=[STORY]) for id in ("one", "other")]
    pdf = fillable(make("pack", id="pack", name="Ours"), *twins, GUARDS, cards=True)
    changes = {**boxes("Death Spiral", 1, 2, nth=1), **boxes("Wounds", 1, 3), "Notes": "For nobody"}
    changes |= boxes("Strength", 1, 1) | boxes("Strength", 1, 2, nth=1)
    pairs, report = read(by_pdfium(pdf, changes))
    assert [(filled.id, filled.play.wounds) for _, filled in pairs] == [("one", 3), ("other", 2), ("guards", 1)]
    assert [bool(filled.notes) for _, filled in pairs] == [False, False, True]
    assert pairs[2][1].notes.endswith("Strength, Box 2: ticked")
    assert "“Ours, Notes”" in report[0] and "For nobody" in report[0]
    assert "filled in twice" in report[1]


def test_the_players_map_holds_no_secret():
    villain = example("villain-2e", id="comte", gm_notes="SECRET", schemes=[{"id": "SECRET", "name": "SECRET"}])
    story = make("story", id="story", steps=["Next", {"id": "SECRET", "text": "SECRET"}])
    scene = make("encounter", id="quay", cast=["comte"], consequences=[{"text": "SECRET", "hidden": True}])
    pdf = fillable(*(one.for_players() for one in (villain, story, scene)), cards=True, gm_notes=True)
    (form_map,) = PdfReader(BytesIO(pdf)).attachments[MAP_NAME]
    assert b"Comte" in form_map
    assert [word for word in (b"secret", b"villain", b"scheme", b"wounds") if word in form_map.lower()] == []


def test_a_sentence_that_runs_over_two_journal_lines_is_one_entry():
    lines = ("We fled across", "the salt pans.", "Dawn came.")
    filled, _ = home(by_pypdf(fillable(make("hero")), {("Journal", at): line for at, line in enumerate(lines)}))
    assert [entry.reason for entry in filled.journal] == ["We fled across the salt pans.", "Dawn came."]
