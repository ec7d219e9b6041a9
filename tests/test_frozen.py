"""A `frozen` class compares, hashes and reads as a frozen dataclass does."""

import pickle
from dataclasses import field, replace

from sea_desktop.frozen import frozen


@frozen
class Named:
    name: str


@frozen
class Other:
    name: str


@frozen
class Ranked(Named):
    rank: int = 0
    note: str = field(default="", compare=False, repr=False)


def test_two_are_equal_if_their_class_and_compared_fields_are():
    assert Ranked("Aim", 2, "one") == Ranked("Aim", 2, "two") != Ranked("Aim", 3)
    assert Ranked("Aim") != Named("Aim") != Other("Aim")
    assert len({Named("Aim"), Named("Aim"), Other("Aim"), Ranked("Aim", note="one"), Ranked("Aim")}) == 3


def test_one_can_be_copied_sent_and_shown():
    copy = pickle.loads(pickle.dumps(replace(Ranked("Aim", note="unseen"), rank=1)))
    assert repr(copy) == "Ranked(name='Aim', rank=1)"


def test_a_method_of_its_own_is_kept():
    @frozen
    class Quiet:
        name: str

        def __repr__(self):
            return "…"

    assert repr(Quiet("Aim")) == "…"
