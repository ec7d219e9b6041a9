"""Comparing and merging two versions of a document."""

import pytest

from sea_desktop.rules.common.differences import Difference, differences
from sea_desktop.rules.common.merging import may_replace, merged
from tests.support import example, make, sheet_of

PRIVATE = {"gm_notes": "A spy.", "tags": ["spy"], "waivers": [{"code": "no-name", "reason": "Agreed."}]}


@pytest.mark.parametrize("stem", ["hero-1e", "hero-2e"])
def test_both_sides_keep_what_they_added(stem):
    first = {"reason": "First", "date": "2026-01-01"}
    ours = example(stem, id="a", ledger=[first, {"reason": "Award", "date": "2026-01-02"}], **PRIVATE)
    theirs = example(stem, name="Renamed", ledger=[first, {"reason": "Bought", "date": "2026-01-03"}]).for_players()
    both = merged(ours, theirs)
    assert [entry.reason for entry in both.ledger] == ["First", "Award", "Bought"]
    assert (both.id, both.name, both.redacted) == ("a", "Renamed", False)
    assert (both.gm_notes, both.tags, both.waivers) == (ours.gm_notes, ours.tags, ours.waivers)
    assert merged(both, theirs) == both
    assert not may_replace(ours, theirs)
    assert may_replace(theirs, ours)


def test_evil_acts_and_a_rewarded_story_are_kept():
    theirs = make("hero", stories=[{"id": "s"}])
    ours = make("hero", stories=[{"id": "s", "status": "finished"}], ledger=[{"story": "s"}], evil_acts=[{}])
    assert merged(ours, theirs) == ours


@pytest.mark.parametrize(
    "ours",
    [
        make("story", goal="Win", steps=["One", "Two"], **PRIVATE),
        make("villain", strength=12, **PRIVATE),
        make("henchman", 1, wile="Sly"),
        make("ship", hostile=True, origin="Eisen"),
        make("encounter", consequences=[{"text": "Fire", "hidden": True}]),
        make("campaign", house_rules={"skill_points": 12}, **PRIVATE),
    ],
)
def test_an_extract_loses_nothing(ours):
    assert merged(ours, ours.for_players()) == ours


def test_differences():
    def between(old, new):
        return differences(sheet_of(old), sheet_of(new))

    hero = example("hero-2e")
    assert between(hero, hero.but(id="other")) == []
    assert between(hero, hero.but(name="Ana")) == [Difference("Name", hero.name, "Ana")]
    assert any("Brawn" in d.title for d in between(make("hero"), make("hero", creation={"trait_points": {"Brawn": 1}})))
    for change in ({"gm_notes": "x"}, {"tags": ["x"]}, {"portrait": "x"}, {"unknown": 1}, {"name": hero.name + " "}):
        assert between(hero, hero.but(**change))
