"""A scene stores keys, whatever things are called, and one from the first release can be played on."""

from pathlib import Path
from random import Random

import pytest

from sea_desktop.rules.base.model import to_data
from sea_desktop.rules.first.table import actions as first
from sea_desktop.rules.first.table.combat import Combat as FirstCombat
from sea_desktop.rules.generate.prose import GENERATED
from sea_desktop.rules.second.table import actions as second
from sea_desktop.rules.second.table.combat import Combat, Objection, move_key
from sea_desktop.storage.documents import from_bytes
from sea_desktop.words import speaking
from tests.rules.table.test_open_actions import everything_open
from tests.rules.table.test_scenes import INES, combat, fight, staged
from tests.support import campaign_of, example, sheet_of

FIRST_RELEASE = Path(__file__).parents[2] / "formats" / "1"


class Bracketed:
    """A language in which every string has another spelling."""

    def gettext(self, message):
        return f"«{message}»"

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)

    def pgettext(self, context, message):
        return message if context == GENERATED else self.gettext(message)  # that prose is saved


def played(edition, begin):
    """What is saved after some actions at random, but for its prose."""
    stage, rng = begin(), Random(3)
    states = []
    for _ in range(120):
        rng.choice(everything_open(edition, stage)).play(stage, rng)
        data = to_data(stage.scene.but(log=(), notices=()))
        for one in data["combatants"]:
            one |= {"name": "", "pressure": bool(one.get("pressure"))}
        states.append((data, [to_data(other.play) for other in stage.changed()[1:]]))
    return states, stage.scene.log


@pytest.mark.parametrize(("edition", "begin"), [(second, fight), (first, combat)])
def test_a_scene_goes_the_same_way_in_any_language(edition, begin):
    english, _ = played(edition, begin)
    with speaking(Bracketed()):
        other, log = played(edition, begin)
    assert other == english
    assert [line for line in log if not line.startswith("«")] == []


def test_labels_are_logged_and_names_are_stored():
    labels = ("skill", "Weaponry", "Swordplay"), ("maneuver", "Slash", "Cut")
    hero = example("hero-2e", wordings=[{"sort": sort, "name": name, "label": label} for sort, name, label in labels])
    stage, _ = staged(Combat, [hero, example("villain-2e")])
    stage.record_roll(INES, 4, "Weaponry")
    slash = next(move for move in stage.moves(INES) if move_key(move) == "Slash")
    stage.maneuver(INES, slash, "2")
    assert (stage.who(INES).skill, stage.who(INES).last_maneuver) == ("Weaponry", "Slash")
    assert stage.objection(INES, slash) is Objection.REPEATED and stage.harm("2").wounds == 3
    assert "with Swordplay." in stage.scene.log[1] and "uses Cut on" in stage.scene.log[2]


def test_a_style_is_stored_by_its_bonus_as_it_always_was():
    hero = example("hero-2e-from-paper", totals={"advantages": [{"name": "Duelist Academy", "choice": "Aldana"}]})
    stage, _ = staged(Combat, [hero, example("villain-2e")])
    stage.maneuver("1", stage.moves("1")[-1], "2")
    assert stage.who("1").used == ("Aldana Ruse",)


def released(stage, id):
    documents = [from_bytes(file.read_bytes(), file.name) for file in sorted(FIRST_RELEASE.glob("*.sea.json"))]
    context = campaign_of(*documents)
    return stage(sheet_of(context.document(id), context), context)


def test_a_released_second_edition_scene_plays_on():
    stage = released(Combat, "scene-2")
    assert len(stage.present) == 6
    stage.overrule("1", "raises", 3)
    second.PayStake("1", "1", 3).play(stage, Random(1))
    second.NextRound(closes=False).play(stage, Random(1))
    assert (stage.scene.round, [stake.due for stake in stage.scene.stakes]) == (3, [False, False])  # one is hidden


def test_a_released_first_edition_hit_is_still_answered():
    stage = released(FirstCombat, "scene-1")
    assert first.answers(stage) == [first.Defend("2"), first.TakeDamage("2"), first.TakeIt("2")]
    before = stage.harm("2").wounds
    first.TakeDamage("2", 7).play(stage, Random(1))
    first.CheckWounds("2", 100).play(stage, Random(1))
    assert stage.harm("2").wounds == before + 7 and first.answers(stage) == []
