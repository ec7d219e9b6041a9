"""The list on the left: its order, its emblems, and folding."""

from itertools import pairwise

import pytest

from sea_desktop.rules.base.text import natural
from sea_desktop.rules.summary.emblem import EMBLEMS
from sea_desktop.storage.locations import resources


def rows(user):
    model = user.window.sidebar.model
    return [model.index(at).data() for at in range(model.rowCount())]


def click_heading(user, title):
    user._click_index(user.window.sidebar.form.documents, user.window.sidebar.model.index(rows(user).index(title)))


def test_numbers_in_names_are_ordered_as_numbers():
    names = ["Guard", "guard 1", "Guard 2", "Guard 2 of 3", "Guard 2 of 11", "Guard 009", "Guard 10", "Guardian"]
    assert all(natural(first) < natural(second) for first, second in pairwise(names))


def test_guard_two_comes_before_guard_ten_wherever_documents_are_listed(user):
    for name in ("Guard 10", "Guard 1", "Guard 2"):
        user.new("Brute Squad", name)
    in_order = ["Guard 1", "Guard 2", "Guard 10"]
    assert rows(user) == ["Brute Squads", *in_order]
    assert [squad.name for squad in user.campaign.of_kind("brute_squad")] == in_order


def test_each_hero_of_the_sample_has_an_emblem_that_suits(sample):
    derived = sample.window.workspace.derived
    emblems = {hero.name: derived.digest(hero.id).emblem for hero in sample.campaign.of_kind("hero")}
    assert emblems == {
        "Beatriz Montalvo": "sword",  # a Diestro
        "Liesl Aschenbach": "flask",  # a Hexe
        "Renaud de Sorel": "door",  # Porté
        "Tam Corrigan": "music",  # a Bard
    }
    assert {derived.digest(villain.id).emblem for villain in sample.campaign.of_kind("villain")} == {"villain"}


@pytest.mark.parametrize("emblem", EMBLEMS)
def test_every_emblem_is_drawn(emblem):
    assert (resources() / "icons" / f"{emblem}.svg").is_file()


def test_a_group_folds_at_a_click_stays_folded_and_is_still_searched(sample, launch):
    click_heading(sample, "Villains")
    assert "Dario Vespa" not in rows(sample) and sample.document.kind == "hero"
    sample.window.close()
    user = launch(sample.campaign.folder)
    assert "Villains" in rows(user) and "Dario Vespa" not in rows(user)
    user.type("dario", user.window.sidebar.form.search)
    user.key("Return")
    assert user.document.name == "Dario Vespa"


def test_going_to_a_document_unfolds_its_group(sample):
    click_heading(sample, "Villains")
    sample.key("Ctrl+K")
    sample.type("Dario Vespa", sample.dialog.form.search)
    sample.key("Return")
    assert sample.document.name == "Dario Vespa" and "Odile Fauchard" in rows(sample)


def test_left_folds_a_group_and_right_unfolds_it(sample):
    sample.open("Liesl Aschenbach")
    sample.key("Left")
    assert rows(sample)[3:5] == ["Heroes", "Villains"] and sample.document.name == "Liesl Aschenbach"
    sample.key("Right")
    assert rows(sample)[3:5] == ["Heroes", "Beatriz Montalvo"]


def test_f9_folds_the_list_and_so_does_a_narrow_window(sample):
    window = sample.window
    sample.key("F9")
    assert not window.sidebar.isVisible()
    sample.key("F9")
    for width, shown in ((1339, False), (1340, True)):
        window.resize(width, 740)
        sample.settle()
        assert window.sidebar.isVisible() == shown
