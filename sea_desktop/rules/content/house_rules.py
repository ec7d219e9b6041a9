"""Numbers that a campaign may change."""

from collections.abc import Mapping

from sea_desktop.frozen import frozen
from sea_desktop.words import Phrase


@frozen
class Rule:
    key: str
    title: Phrase
    default: int
    confirmed: bool = True
    switch: bool = False  # it is on or off, and is stored as 1 or 0

    def value(self, house_rules: Mapping[str, int]) -> int:
        return house_rules.get(self.key, self.default)
