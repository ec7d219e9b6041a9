"""Dice and chances. Nothing here knows of characters. Only the names in `__all__` are public."""

from typing import TYPE_CHECKING

from sea_desktop.dice.errors import DiceError
from sea_desktop.dice.raises import group_raises

__all__ = ["DiceError", "group_raises", "raise_odds", "roll_keep_odds"]

if TYPE_CHECKING:
    from sea_desktop.dice.odds import raise_odds, roll_keep_odds
else:

    def __getattr__(name):
        """The odds are loaded when they are first asked for, since every start imports this package."""
        if name not in __all__:
            raise AttributeError(f"{__name__} has no attribute {name!r}.")
        import sea_desktop.dice.odds as odds

        return getattr(odds, name)
