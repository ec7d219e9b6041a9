"""Every Foundry file here is made-up: none is a real export."""

import copy
import json
from pathlib import Path
from random import Random

import pytest

from sea_desktop.cli.main import main
from sea_desktop.exchange.foundry.markup import as_html, as_text
from sea_desktop.exchange.foundry.reading import looks_like_foundry, read_foundry
from sea_desktop.exchange.foundry.writing import can_export, write_foundry
from sea_desktop.exchange.results import Imported
from sea_desktop.rules.kinds import derive_for
from sea_desktop.rules.second.content.effects import SORCERY
from sea_desktop.storage.documents import from_bytes, read_document, to_bytes
from sea_desktop.storage.errors import Unreadable, Unwritable
from sea_desktop.storage.packs import lone_context
from tests.support import EXAMPLES, example, example_data, make, sheet_of

MADE_UP_HERO = Path(__file__).with_name("made-up-foundry-hero.json")
SAMPLE = Path(__file__).parents[2] / "resources" / "sample"
FILES = sorted([*EXAMPLES.glob("*.sea.json"), *SAMPLE.glob("*.sea.json")])
DOCUMENTS = {file.name: document for file in FILES if can_export(document := read_document(file))} | {
    "squad": make("monster", form="squad", qualities=["Winged"], type="Guards", play={"wounds": 2}),
    "homebrew": make("hero", nation="Atlantis", age="old", languages=["Whale"], notes="a <b> & @UUID[x]{y}\n\n[[1]]"),
}
each_document = pytest.mark.parametrize("document", DOCUMENTS.values(), ids=DOCUMENTS)


def old_hero():
    return json.loads(MADE_UP_HERO.read_text(encoding="utf-8"))


def thing(type, name="Someone", items=(), **system):
    return {"name": name, "type": type, "system": system, "items": list(items)}


def read(*items):
    pairs, report = read_foundry(items, "made-up.db", lone_context())
    return Imported(tuple(document for document, _ in pairs), report=report)


def one(item):
    (document,) = read(item).documents
    return document


def exported(document):
    return json.loads(write_foundry(sheet_of(document)).data)


def test_an_old_hero_with_loose_values():
    result = read(old_hero())
    (hero,) = result.documents
    sheet = sheet_of(hero)
    assert (hero.nation, hero.virtue, hero.age, hero.languages) == ("Highland Marches", "Wily", "31", ("Curonian",))
    assert (sheet.rank_of("Brawn"), sheet.rank_of("Wits"), sheet.rank_of("Athletics")) == (3, 2, 1)
    assert (hero.play.wounds, hero.play.dramatic_wounds, hero.play.favor) == (6, 2, 3)
    assert [held.title for held in sheet.held] == ["Duelist Academy (Aldana)", "Goat Whisperer"]
    assert [(entry.name, entry.cost) for entry in hero.one_offs] == [("Goat Whisperer", 2)]
    assert hero.concept == "Owes Señora Paz & kin"
    assert all(words in hero.notes for words in ("Wealth: plenty", "Steal the tide"))
    assert any("Goat Whisperer" in line for line in result.report)


@pytest.mark.parametrize(("version", "wounds"), [("3.3.1", 9), ("3.3.2", 10)])
def test_a_villains_track_follows_the_release(version, wounds):
    villain = thing("villain", traits={"strength": {"value": 8}}, wounds={"value": 11})
    assert one(villain | {"_stats": {"systemVersion": version}}).play.wounds == wounds


def test_every_actor_type_and_a_compendiums_later_lines():
    types = ("playercharacter", "hero", "villain", "monster", "brute", "ship", "dangerpts")
    result = read(
        *map(thing, types),
        thing("advantage", "Gone") | {"_id": "a"},
        {"_id": "a", "$$deleted": True},
        thing("advantage", "Sorcery", description="<p>Ours.</p>"),
        thing("artifact", "Odd Lamp", description="It hums."),
    )
    kinds = [document.kind for document in result.documents]
    assert kinds == ["hero", "hero", "villain", "monster", "brute_squad", "ship", "scene", "pack"]
    (entry,) = result.documents[-1].entries
    assert entry.reminder == "Ours." and SORCERY.on(entry)
    assert "It hums." in result.documents[-1].notes


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (thing("hero") | {"flags": {"exportSource": {"system": "dnd5e"}}}, "dnd5e"),
        (thing("hero") | {"_stats": {"exportSource": {"systemId": "pf2e"}}}, "pf2e"),
        (thing("npc"), "another game"),
        ({"name": "Diary", "pages": [], "_stats": {}}, "journal entry"),
        ({"name": "Bare", "type": "hero"}, "no game data"),
    ],
)
def test_other_files_are_named(data, words):
    assert looks_like_foundry(data) and not looks_like_foundry(example_data("brute-squad-2e"))
    with pytest.raises(Unreadable, match=words):
        read(data)


def test_html_becomes_text_and_text_stays_text():
    html = '<script>x()</script><ul><li>A&nbsp;b</li>\n<li><img src="x.png" alt="a>b">[[/r 2d10]]</li></ul>'
    assert as_text(html) == "A b\n2d10"
    text = "<i>1 < 2</i> &amp; @UUID[a]{b}\nnext\n\nlast"
    assert "<i>" not in as_html(text) and as_text(as_html(text)) == text


@each_document
def test_with_flags_everything_comes_back(document):
    result = read(exported(document))
    bookkeeping = {"lineage": {}, "id": "", "carried": (), "carried_rules": {}}
    assert result.documents[0].but(**bookkeeping) == document.but(**bookkeeping)
    assert result.report == ()


@each_document
def test_without_flags_every_mapped_field_comes_back(document):
    actor = exported(document) | {"flags": {}}
    back = one(actor)
    assert exported(back) | {"flags": {}} == actor
    assert sheet_of(back).own_facts() == sheet_of(document).own_facts()


def test_changes_in_foundry_win_and_the_rest_survives():
    ledger = [{"reward": {"type": "advantage", "name": "Time Sense"}}]
    hero = example("hero-2e", gm_notes="Secret.", journal=[{"reason": "Sailed."}], ledger=ledger)
    actor = exported(hero)
    actor["system"]["skills"]["aim"]["value"] = 4
    actor["system"] |= {"heropts": 7, "corruptionpts": 3}
    actor["items"].append(thing("advantage", "Goat Whisperer"))
    sheet = sheet_of(back := one(actor))
    assert (sheet.rank_of("Aim"), sheet.hero_points, sheet.corruption) == (4, 7, 3)
    assert (back.gm_notes, back.journal, back.ledger) == (hero.gm_notes, hero.journal, hero.ledger)
    assert len(sheet.held) == len(sheet_of(hero).held) + 1
    actor["items"] = [item for item in actor["items"] if item["name"] != "Time Sense"]
    assert "Time Sense" not in sheet_of(one(actor)).facts()["advantages"]


def test_a_villain_changed_in_foundry():
    actor = exported(make("villain", influence=9, ledger=[{"amount": -2}], lair="A mill"))
    actor["system"]["traits"]["influence"]["value"] = 3
    actor["items"].append(thing("monsterquality", "Winged"))
    back = one(actor)
    assert (back.kind, back.lair, sheet_of(back).influence.value) == ("monster", "A mill", 3)
    assert back.qualities[0].name == "Winged"


@each_document
def test_secrets_never_reach_players(document):
    secret = document.but(gm_notes="SECRET", tags=["SECRET"]).with_data({"unknown": "SECRET", "lair": "SECRET"})
    sheet = derive_for(secret, lone_context(), players=True)
    data = write_foundry(sheet).data
    assert b"SECRET" not in data
    assert not sheet.document.handout or (json.loads(data)["items"], json.loads(data)["flags"]) == ([], {})


def test_the_command(tmp_path, capsys):
    out = tmp_path / "out.json"
    assert main(["export", str(EXAMPLES / "hero-1e.sea.json"), "--to", "foundry", "-o", str(out)]) == 2
    assert "hero-1e.sea.json" in capsys.readouterr().err and not out.exists()
    assert main(["export", str(EXAMPLES / "hero-2e.sea.json"), "--to", "foundry", "-o", str(out)]) == 0
    assert "playercharacter" in capsys.readouterr().err
    assert json.loads(out.read_bytes())["_stats"]["systemId"] == "svnsea2e"
    with pytest.raises(Unwritable):
        write_foundry(sheet_of(example("story")))


def places(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def test_damage_gives_a_result_or_our_own_error():
    rng = Random(7)
    junk = [None, "", "none", "x", "<p", "\ud800", "&#" + "9" * 5000, -1, 0, 2.5, 10**30, True, [], {}, [None], "ship"]
    seeds = [old_hero(), *old_hero()["items"], *map(exported, DOCUMENTS.values())]
    for _ in range(300):
        data = copy.deepcopy(rng.choice(seeds))
        for holder, key in rng.choices(list(places(data)), k=rng.choice((1, 4, 20))):
            holder[key] = copy.deepcopy(rng.choice(junk))
        looks_like_foundry(data)
        try:
            documents = read(data).documents
        except Unreadable:
            continue
        for document in documents:
            sheet = sheet_of(from_bytes(to_bytes(document), "saved"))
            if can_export(document):
                write_foundry(sheet)


@pytest.mark.parametrize("kind", ["hero", "villain"])
def test_hard_to_kill_is_warned_of_and_ticked_for_the_fork(kind):
    fields = {"totals": {"advantages": ["Hard to Kill"]}} if kind == "hero" else {"advantages": ["Hard to Kill"]}
    exported = write_foundry(sheet_of(make(kind, **fields)))
    actor = json.loads(exported.data)
    assert actor["system"]["htk"] is True and any("four tiers of Wounds, not 5" in line for line in exported.report)
    assert actor["prototypeToken"]["actorLink"] is (kind == "hero")
    assert "htk" not in json.loads(write_foundry(sheet_of(make(kind))).data)["system"]
