"""Dice and chances. Nothing here knows of characters. Only the names in `__all__` are public."""

from sea_desktop.dice.errors import DiceError
from sea_desktop.dice.odds import raise_odds, roll_keep_odds
from sea_desktop.dice.raises import group_raises

__all__ = ["DiceError", "group_raises", "raise_odds", "roll_keep_odds"]
