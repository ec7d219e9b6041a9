"""Starting, playing and closing a Session."""

import datetime

import pytest

from sea_desktop.rules import editions
from sea_desktop.rules.evening import closing, running
from sea_desktop.rules.evening.recap import drafted
from sea_desktop.rules.kinds import derive
from sea_desktop.storage.campaign import Campaign
from tests.support import codes, example, make

TODAY = datetime.date(2026, 3, 7)


class Evening:
    def __init__(self, folder):
        self.campaign = Campaign.create(folder, "Test")
        spent = {"hero_points": 0, "used": ["virtue"], "dramatic_wounds": 1}
        cast = ["thug", {"document": "count", "name": "The Mask"}, {"document": "rats", "hidden": True}]
        self.put(
            *(example("hero-2e", id=name.lower(), name=name, play=spent) for name in ("Ann", "Bo", "Cy")),
            make("villain", id="thug", name="Thug", met=False),
            make(
                "villain", id="count", name="The Count", met=False, ledger=[{"type": "villain", "subjects": ["thug"]}]
            ),
            make("brute_squad", id="rats", name="Rats", met=False),
            make(
                "encounter",
                id="quay",
                name="The Quay",
                met=False,
                cast=cast,
                consequences=[{"text": "Doom", "hidden": True}],
            ),
            make("story", id="tale", name="Salt", steps=["Find it", "Sell it"]),
            make(
                "session",
                id="one",
                heroes=["ann", "bo"],
                order=[{"document": "quay"}, {"document": "tale", "step": "1"}],
            ),
        )

    @property
    def context(self):
        return self.campaign.context()

    def put(self, *documents):
        self.campaign.edit({one.id: (self.campaign.get(one.id), one) for one in documents})

    def sheet(self, id="one"):
        return derive(self.campaign.get(id), self.context)

    def start(self):
        self.put(*running.started(self.sheet(), self.context, TODAY))

    def run(self, id):
        self.put(*running.run(self.campaign.get("quay"), id, id, self.context, TODAY))
        return self.campaign.get(id)

    def end(self, id, *, beaten=""):
        stage = editions.stage(self.sheet(id), self.context)
        for one in stage.present:
            if one.document == beaten:
                stage.set_harm(one.id, 0, 4)
        stage.end()
        self.put(*stage.changed())


@pytest.fixture
def evening(tmp_path):
    return Evening(tmp_path / "campaign")


def test_a_game_starts_with_a_hero_point_each_and_a_danger_point_for_each_hero_playing(evening):
    evening.start()
    ann = evening.sheet("ann")
    assert (ann.hero_points, ann.document.play.used, ann.document.play.dramatic_wounds) == (1, (), 1)
    assert running.pool_of(evening.sheet(), evening.context) == 2


def test_its_scenes_have_the_heroes_who_came_and_share_one_pool(evening):
    evening.start()
    first = evening.run("first")
    assert [one.document for one in first.combatants if one.hero] == ["ann", "bo"]
    evening.put(first.but(gm_points=5))
    assert evening.run("meanwhile").gm_points == 5
    evening.put(*running.with_pool_of(evening.sheet(), evening.context, 4))
    evening.end("meanwhile")
    assert running.pool_of(evening.sheet(), evening.context) == 4
    evening.end("first")
    assert evening.run("last").gm_points == 4
    assert [scene.id for scene in evening.sheet().scenes] == ["first", "meanwhile", "last"]


def test_an_encounter_still_runs_alone_before_and_after(evening):
    before = evening.run("before")
    evening.start()
    evening.put(*running.closed(evening.campaign.get("one"), evening.context))
    after = evening.run("after")
    assert [(one.session, one.gm_points) for one in (before, after)] == [("", 3), ("", 3)]


def test_only_those_who_appear_as_themselves_are_met(evening):
    evening.run("scene")
    met = {id: evening.campaign.get(id).met for id in ("quay", "thug", "count", "rats")}
    assert met == {"quay": True, "thug": True, "count": False, "rats": False}


def test_the_draft_tells_what_was_seen_and_nothing_that_was_not(evening):
    evening.start()
    evening.run("scene")
    evening.end("scene", beaten="thug")
    evening.put(*running.with_played(evening.campaign.get("one"), evening.sheet().order[1], TODAY, done=True))
    assert drafted(evening.sheet(), evening.context) == (
        "[[The Quay]]. [[Ann]] and [[Bo]] faced [[Thug]] and The Mask. [[Thug]] went down.\n\n"
        "A Step of “Salt” is done: Find it."
    )
    (fallen,) = closing.fallen_tonight(evening.sheet(), evening.context)
    assert (fallen.hireling.id, fallen.employer.id) == ("thug", "count")


def test_a_planned_step_follows_its_words_and_outlives_its_story(evening):
    session = evening.campaign.get("one")
    evening.put(session.but(order=[{"document": "tale", "step": "2", "text": "Sell it"}]))
    evening.put(make("story", id="tale", name="Salt", steps=["Wake up", "Find it", "Sell it"]))
    assert evening.sheet().order[0].step.text == "Sell it"
    evening.campaign.edit({"tale": (evening.campaign.get("tale"), None)})
    assert (evening.sheet().order[0].title, codes(evening.sheet())) == ("Sell it", {"missing-document"})
    evening.put(*running.closed(evening.campaign.get("one"), evening.context))
    assert codes(evening.sheet()) == set()


def test_starting_one_session_closes_the_last(evening):
    evening.start()
    evening.put(make("session", id="two"))
    evening.put(*running.started(evening.sheet("two"), evening.context, TODAY))
    assert [evening.campaign.get(id).status for id in ("one", "two")] == ["closed", "running"]


def test_a_first_edition_session_leaves_the_drama_dice_alone(evening):
    hero = example("hero-1e", id="old", play={"drama_dice": 0})
    evening.put(hero, make("session", 1, id="first"))
    assert [one.id for one in running.started(evening.sheet("first"), evening.context, TODAY)] == ["first"]
