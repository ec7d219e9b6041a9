"""Two computers edit one Hero, and a sync tool leaves both files without saying where they parted."""

import os
from datetime import UTC, datetime, timedelta
from itertools import count
from random import Random

import pytest

from sea_desktop.exchange.rivals import weigh_rival
from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.documents import to_bytes
from sea_desktop.storage.store import Store
from tests.support import make


def edited(hero, rng, mark):
    play = hero.play
    return rng.choice(
        [
            hero.but(notes=f"{hero.notes}\nNote {mark}.".strip()),
            hero.but(journal=[*hero.journal, {"id": f"j{mark}", "reason": f"Line {mark}."}]),
            hero.but(possessions=[*hero.possessions, {"id": f"p{mark}", "name": f"Thing {mark}"}]),
            hero.but(possessions=hero.possessions[1:]),
            hero.but(play=play.but(wounds=rng.randrange(4))),
        ]
    )


def written(hero):
    return {*hero.notes.splitlines(), *(line.reason for line in hero.journal), *(one.name for one in hero.possessions)}


def parted(folder, seed):
    """The common version, both sides' and the merge. Saves come at any pace, so the common one may be thinned."""
    rng, marks, now = Random(seed), count(), [datetime(2026, 1, 1, tzinfo=UTC)]
    campaign = Campaign(Store(folder, clock=lambda: now[0]))

    def work(hero, edits):
        for _ in range(edits):
            now[0] += timedelta(seconds=rng.choice([1, 1, 30, 4000]))
            before, hero = campaign.get("a"), edited(hero, rng, next(marks))
            campaign.store.apply({"a": (before, hero)})
        return hero

    campaign.store.apply({"a": (None, first := make("hero", id="a", name="Ana"))})
    common = there = work(first, rng.randrange(12))
    here = work(common, rng.randint(1, 6))
    for _ in range(rng.randint(1, 6)):
        there = edited(there, rng, next(marks))
    main, second = rng.sample([here, there], 2)
    (folder / "ana.sea.json").write_bytes(to_bytes(main))
    (folder / "ana (conflicted copy).sea.json").write_bytes(to_bytes(second))
    campaign.refresh()
    campaign.store.catch_up()
    return common, here, there, weigh_rival(*campaign.store.rivals, campaign).result()


@pytest.mark.parametrize("seed", [*range(40), 220, 1168, 1252])  # in the last three, both sides did one thing alike
def test_nothing_that_either_side_added_is_lost(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    common, here, there, both = map(written, parted(tmp_path, seed))
    assert (here - common) | (there - common) | (here & there) <= both


@pytest.mark.parametrize("here", [True, False])
def test_a_possession_that_one_side_removed_stays_removed(tmp_path, here):
    rope = make("hero", id="a", name="Ana", possessions=["Rope"])
    aged, ropeless = rope.but(age="30"), rope.but(possessions=[])
    campaign = Campaign(Store(tmp_path))
    campaign.store.apply({"a": (None, rope)})
    campaign.store.apply({"a": (rope, ropeless if here else aged)})
    (tmp_path / "ana (1).sea.json").write_bytes(to_bytes(aged if here else ropeless))
    campaign.refresh()
    assert weigh_rival(*campaign.store.rivals, campaign).result() == aged.but(possessions=[])
