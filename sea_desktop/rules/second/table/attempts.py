"""A second-edition Risk as it is being put together: who rolls, with which Approach, and what they add."""

from collections.abc import Mapping
from dataclasses import field, replace
from functools import cached_property
from typing import Self

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.text import among
from sea_desktop.rules.review.sheet import AnySheet
from sea_desktop.rules.second.hero.sheet import HeroSheet
from sea_desktop.rules.second.table import pools
from sea_desktop.rules.second.table.pools import FIRST_USE


def roller_of(sheet: AnySheet) -> pools.Roller | None:
    """A Squad rolls no dice."""
    return sheet if pools.has_abilities(sheet) and not sheet.is_squad else None


def best_approach(sheet: pools.Roller) -> tuple[str, str]:
    """The keys of a Hero's best Trait and Skill. A Villain has no Approach."""
    if not isinstance(sheet, HeroSheet):
        return "", ""
    trait = max(sheet.now.traits.values(), key=lambda rank: rank.value)
    skill = max(sheet.now.skills.values(), key=lambda rank: rank.value, default=None)
    return trait.key, skill.key if skill else ""


def taking(taken: Mapping[str, int], key: str, number: int) -> dict[str, int]:
    """The modifiers with one changed. Only one Hero can help with a Risk."""
    if key.startswith(pools.HELP):
        taken = {other: n for other, n in taken.items() if not other.startswith(pools.HELP)}
    return {**taken, key: number}


@frozen
class Attempt:
    sheet: pools.Roller
    trait: str = ""
    skill: str = ""
    taken: Mapping[str, int] = field(default_factory=dict)  # by each modifier's key
    helpers: Mapping[str, HeroSheet] | None = None  # by combatant; None outside a scene
    targets: tuple[HeroSheet, ...] = ()
    skills_used: tuple[str, ...] | None = None  # so far in the scene; None outside one
    paid: tuple[str, ...] = ()  # the sources of the bonuses that are paid for already

    def with_approach(self, trait: str, skill: str) -> Self:
        """In a scene, a change of Skill settles Flair afresh."""
        taken = dict(self.taken)
        if self.skills_used is not None and skill != self.skill:
            taken[FIRST_USE] = int(not among(skill, self.skills_used))
        return replace(self, trait=trait, skill=skill, taken=taken)

    def with_taken(self, taken: Mapping[str, int]) -> Self:
        return replace(self, taken=taken)

    @cached_property
    def bonuses(self) -> list[pools.Bonus]:
        return pools.bonuses(self.sheet, self.skill, self.helpers, self.targets, trait=self.trait)

    @cached_property
    def pool(self) -> pools.Pool:
        return pools.pool(self.sheet, self.trait, self.skill, self.bonuses, self.taken)

    @property
    def is_whole(self) -> bool:
        """A Villain has no Approach."""
        return bool(self.trait and self.skill) or not isinstance(self.sheet, HeroSheet)

    @property
    def counted(self) -> list[tuple[pools.Bonus, int]]:
        return [(bonus, times) for bonus in self.bonuses if (times := self.taken.get(bonus.modifier.key, 0))]

    def price(self, bonus: pools.Bonus) -> int:
        return 0 if bonus.source in self.paid else bonus.points

    @property
    def points(self) -> int:
        """What rolling it costs, in Hero Points or for a Villain in Danger Points."""
        return sum(self.price(bonus) * times for bonus, times in self.counted)

    @property
    def bought(self) -> dict[str, int]:
        """What was taken, leaving out whatever this Approach does not offer."""
        return {bonus.modifier.key: self.taken.get(bonus.modifier.key, 0) for bonus in self.bonuses}
