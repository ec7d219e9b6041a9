"""A roll-and-keep pool."""

from dataclasses import dataclass

MOST_ROLLED = 10


@dataclass(frozen=True)
class Pool:
    rolled: int
    kept: int
    bonus: int = 0

    def plus(self, rolled: int = 0, kept: int = 0, bonus: int = 0) -> "Pool":
        return Pool(self.rolled + rolled, self.kept + kept, self.bonus + bonus)

    def converted(self) -> "Pool":
        """What is really rolled. Each rolled die over ten is kept instead, and each kept die over ten is +10."""
        rolled = max(0, min(self.rolled, MOST_ROLLED))
        kept = max(0, self.kept + max(0, self.rolled - MOST_ROLLED))
        spare = max(0, kept - MOST_ROLLED) if rolled == MOST_ROLLED else 0
        return Pool(rolled, min(kept, rolled), self.bonus + 10 * spare)

    def __str__(self) -> str:
        return f"{self.rolled}k{self.kept}{f'{self.bonus:+}' if self.bonus else ''}"
