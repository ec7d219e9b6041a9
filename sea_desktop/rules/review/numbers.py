"""Derived numbers that keep their parts."""

from functools import cached_property
from itertools import accumulate
from typing import Literal

from sea_desktop.frozen import frozen

Origin = Literal["base", "granted", "points", "earned"]


@frozen
class Part:
    source: str
    amount: int
    origin: Origin = "granted"


@frozen
class Explained:
    title: str
    parts: tuple[Part, ...] = ()
    key: str = ""  # for a Trait, Skill or knack, the name that documents store

    @cached_property
    def _total(self) -> int:
        return sum(part.amount for part in self.parts)

    @property
    def value(self) -> int:
        return max(0, self._total)

    @property
    def fixed(self) -> int:
        """What is there whatever points are placed."""
        return sum(part.amount for part in self.parts if part.origin != "points")

    def plus(self, source: str, amount: int, origin: Origin = "granted") -> "Explained":
        if not amount:
            return self
        more = Explained(self.title, (*self.parts, Part(source, amount, origin)), self.key)
        vars(more)["_total"] = self._total + amount  # or a long ledger is added up again at every line
        return more

    @property
    def sum(self) -> str:
        """The parts in words: “Soldier 1 + points 1”."""
        terms = " ".join(f"{'−' if p.amount < 0 else '+'} {p.source} {abs(p.amount)}" for p in self.parts)
        return terms.removeprefix("+ ")

    def running(self) -> list[int]:
        """The total after each part."""
        return list(accumulate(part.amount for part in self.parts))

    def dots(self) -> list[Origin]:
        """Where each rank came from, lowest first."""
        dots: list[Origin] = []
        for part in self.parts:
            dots = dots + [part.origin] * part.amount if part.amount > 0 else dots[: part.amount]
        return dots


@frozen
class Budget:
    title: str
    spent: int
    allowed: int

    @property
    def left(self) -> int:
        return self.allowed - self.spent


def beyond_limits(number: int, least: int, most: int) -> int:
    """How far a number is over the most, or below zero how far it is short of the least."""
    return number - max(least, min(number, most))
