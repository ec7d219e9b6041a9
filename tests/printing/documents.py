"""Documents of every kind, which between them fill every section of a stat block."""

from functools import cache
from pathlib import Path
from random import Random

from sea_desktop.rules.editions import EDITIONS, reference_sheet
from sea_desktop.rules.kinds import KINDS, derive, finish
from sea_desktop.storage.documents import read_document
from sea_desktop.storage.lore import load_lore
from sea_desktop.storage.packs import lone_context
from tests.printing.heroes import duelist, sorcerous_duelist
from tests.support import campaign_of, example, make

ROOT = Path(__file__).parents[2]
FOLDERS = {"sample": ROOT / "resources" / "sample", "released": ROOT / "tests" / "formats" / "1"}
NOTED = {"notes": "Last seen at the ferry."}
STEPS = [{"text": "Find the wreck.", "done": True}, "Raise the bell."]
PLOTTER = {
    **NOTED,
    "role": "Keeper of the light",
    "nation": "Vodacce",
    "strength": 10,
    "influence": 9,
    "virtue": "Astute",
    "hubris": "Arrogant",
    "advantages": ["Fencer", "Sorcery", {"name": "Duelist Academy", "choice": "Ambrogia"}],
    "motives": ["Ambition"],
    "ethics": "wrong_for_right",
    "lair": "A drowned chapel",
    "schemes": [{"name": "Douse the lamp", "influence": 3}, {"name": "Buy the pilot", "status": "foiled"}],
    "ledger": [{"type": "squads", "amount": -1, "subjects": ["guards"], "reason": "For the causeway"}],
}
VETERAN = {
    **NOTED,
    "nation": "Montaigne",
    "society": "Rilasciare",
    "creation": {
        "blood": "half",
        "schools": ["Valroux"],
        "skills": ["Sailor", "Athlete"],
        "advantages": ["Toughness", "Keen Senses", "Combat Reflexes"],
        "languages": [{"name": "Castille", "literate": True}],
        "backgrounds": [{"name": "Debt", "points": 2}],
    },
    "weapons": ["Fencing weapon", "Pistol"],
    "possessions": [{"name": "Compass", "note": "It points home."}],
    "income": 40,
    "ledger": [{"type": "award", "amount": 7, "reason": "Held the bridge"}],
    "play": {"wounds": 13, "reputation": 12, "purse": 75},
}
FIRST_HERO = {
    "hubris": "Arrogant",
    "player": "Marta",
    "concept": "A pilot with no ship",
    "religion": "Objectionist",
    "age": "33",
    "journal": [{"date": "2026-03-01", "reason": "We cut the boom."}],
}


def _written(edition):
    """The kinds that both editions have."""
    stakes = {"consequences": ["The roof falls."], "opportunities": ["A rope hangs loose."]}
    entries = [{"sort": "advantage", "name": "Sea Legs of Iron", "reminder": "No deck throws you."}]
    corrections = [{"sort": "advantage", "name": "Large", "reminder": "You fill a doorway."}]
    rule = {1: "1e_trait", 2: "2e_advantage_points"}[edition]
    return [
        make("supporting_character", edition, id="ferryman", role="Ferryman", **NOTED),
        make(
            "story",
            edition,
            id="bell",
            start="A bell tolls at sea.",
            goal="Silence it.",
            steps=STEPS,
            heroes=["hero"],
            **NOTED,
        ),
        make("encounter", edition, id="quay", description="Smoke hides the quay.", cast=["guards"], **stakes, **NOTED),
        make(
            "scene",
            edition,
            id="running",
            combatants=["guards"],
            log=["The guards charge."],
            session="evening",
            **NOTED,
        ),
        make(
            "session",
            edition,
            id="evening",
            order=["Open in the rain"],
            timed_notes="20:15 A duel.",
            recap="They won.",
            **NOTED,
        ),
        make("note", edition, id="inn", summary="An inn by the ferry", **NOTED),
        make("pack", edition, id="pack", entries=entries, corrections=corrections, **NOTED),
        make("campaign", edition, id="campaign", house_rules={rule: 7}, **NOTED),
    ]


def _second_edition():
    advance = {"reward": {"type": "skill", "name": "Athletics"}, "reason": "A winter in the rigging"}
    fall = {"date": "2026-02-02", "reason": "Sank the lifeboat"}
    ship = {
        "origin": "Castille",
        "adventures": [{"name": "Ran the blockade", "note": "Known in every port"}],
        "crew": [{"role": "Bosun", "name": "Old Wenna"}],
        "cargo": [{"name": "Salt", "note": "damp"}],
    }
    return [
        duelist(id="hero", age="27", ledger=[advance], evil_acts=[fall], **NOTED),
        sorcerous_duelist(id="witch"),
        make("villain", id="villain", **PLOTTER),
        make("monster", id="changed", form="once_human", qualities=["Fearsome", "Tentacled"], **PLOTTER),
        make("monster", id="swarm", form="squad", strength=8, type="Guards", qualities=["Fearsome"]),
        make("brute_squad", id="guards", name="Causeway Guards", type="Guards", **NOTED),
        make("ship", id="ship", **ship, **NOTED),
        *_written(2),
    ]


def _first_edition():
    return [
        make("hero", 1, id="hero", **VETERAN, **FIRST_HERO),
        make("villain", 1, id="villain", flaw="Arrogant", **VETERAN),
        make("henchman", 1, id="henchman", flaw="Arrogant", **VETERAN),
        example("brute-squad-1e", id="guards", **NOTED),
        *_written(1),
    ]


def _derived(source, documents):
    context = campaign_of(*documents)
    return {f"{source} {one.id or one.kind}": derive(one, context) for one in documents}


def written_sheets():
    return _derived("second", _second_edition()) | _derived("first", _first_edition())


def reference_sheets():
    return {f"reference {edition}": reference_sheet(edition) for edition in EDITIONS}


@cache
def every_sheet():
    sheets = written_sheets() | reference_sheets()
    for source, folder in FOLDERS.items():
        sheets |= _derived(source, [read_document(path) for path in sorted(folder.rglob("*.json"))])
    for (name, edition), kind in KINDS.items():
        if kind.generated:
            generated = finish(make(name, edition, name=""), lone_context(), load_lore(), Random(edition))
            sheets |= _derived(f"generated {edition}", [generated])
    return sheets
