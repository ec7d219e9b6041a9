"""The summary tells every choice that a generator made, and none that the user made."""

from random import Random

import pytest

from sea_desktop.rules.generate.summary import chosen
from sea_desktop.rules.kinds import KINDS, finish
from sea_desktop.storage.lore import load_lore
from sea_desktop.storage.packs import lone_context
from tests.support import make, sheet_of


def told(begun, seed=0):
    after = finish(begun, lone_context(), load_lore(), Random(seed))
    return after, dict(chosen(sheet_of(after), sheet_of(begun)))


@pytest.mark.parametrize(
    "kind", [kind for kind in KINDS.values() if kind.generated], ids=lambda k: f"{k.name}{k.edition}"
)
def test_every_name_that_was_chosen_is_told(kind):
    for seed in range(6):
        document, rows = told(make(kind.name, kind.edition, name=""), seed)
        fields = dict(document)
        picks = fields | dict(fields.get("totals") or fields.get("creation") or {})
        lists = ("advantages", "backgrounds", "schools", "qualities", "schemes", "stories", "possessions", "weapons")
        names = [one.name for field in lists for one in picks.get(field, ())]
        names += [fields.get(field, "") for field in ("name", "nation", "role", "virtue", "hubris", "flaw", "lair")]
        text = " ".join([*rows, *rows.values()])
        assert not [name for name in names if name not in text], seed


def test_what_was_there_already_is_left_out():
    begun = make("hero", nation="Eisen", virtue="Wily", creation={"backgrounds": ["Hexe", "Doctor"]})
    hero, rows = told(begun)
    assert not {"Name", "Nation", "Backgrounds"} & rows.keys()
    assert rows["Arcana"] == f"{hero.hubris} (Hubris)" and "Miracle Worker" not in rows["Advantages"]
    assert all(power.name in rows["Sorcery"] for power in hero.sorcery.powers)
    assert chosen(sheet_of(hero), sheet_of(hero)) == []


def test_what_a_school_or_a_nation_had_given_is_not_told_as_new():
    after, rows = told(make("hero", 1, nation="Eisen", creation={"schools": ["Eisenfaust"], "languages": ["Avalon"]}))
    assert set(rows["Skills"].split(", ")) == {pick.name for pick in after.creation.skills}
    assert "Panzerhand" not in rows["Skills"] and "Languages" not in rows


def test_the_nation_of_a_foreign_born_hero_is_their_own():
    before = make("hero", nation="Eisen")
    after = make("hero", nation="Eisen", creation={"advantages": [{"name": "Foreign Born", "choice": "Castille"}]})
    rows = dict(chosen(sheet_of(after), sheet_of(before)))
    assert "Nation" not in rows and rows["Advantages"] == "Foreign Born (Castille)"
