"""A second-edition roll as it lies on the table: its sets, its rerolls, and the Raises still in hand."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from sea_desktop.dice.errors import MOST_DICE, DiceError
from sea_desktop.dice.raises import Grouping
from sea_desktop.dice.risk import Risk, expected_faces, read_risk
from sea_desktop.frozen import frozen
from sea_desktop.rules.second.character.tray import Roll
from sea_desktop.rules.second.table.pools import Pool
from sea_desktop.words import tr_n

_grouped = lru_cache(maxsize=16)(read_risk)


@frozen
class Rolled:
    """One die. An automatic 10 has no place among the faces."""

    worth: int
    place: int | None


def roll_of(pool: Pool, faces: Sequence[int], *, typed: bool) -> Roll:
    """Raises DiceError if the faces cannot be."""
    risk = pool.risk
    read_risk(risk, faces)
    return Roll(
        faces=tuple(faces),
        typed=typed,
        target=risk.target,
        double_at=risk.double_at,
        explode=risk.explode,
        reroll=risk.reroll,
        die_bonus=risk.die_bonus,
        automatic_tens=risk.automatic_tens,
        tens_up_to=risk.tens_up_to,
        extra_raises=pool.raises,
    )


def miscount(risk: Risk, faces: Sequence[int]) -> str:
    """Typed faces are taken however many they are, with this remark."""
    wanted = expected_faces(risk, faces)
    if wanted == len(faces):
        return ""
    return tr_n(
        "That pool called for {n} face, and you typed {typed}.",
        "That pool called for {n} faces, and you typed {typed}.",
        wanted,
        typed=len(faces),
    )


def risk_of(roll: Roll) -> Risk:
    dice = min(MOST_DICE, len(roll.faces) + roll.automatic_tens)
    risk = Risk(dice, roll.target, roll.double_at, roll.explode, roll.reroll, roll.die_bonus, roll.automatic_tens)
    return replace(risk, tens_up_to=roll.tens_up_to)


def grouping_of(roll: Roll | None) -> Grouping | None:
    """None for no roll, or one that was spoiled in a text editor."""
    try:
        return _grouped(risk_of(roll), roll.faces) if roll else None
    except DiceError:
        return None


def laid_out(roll: Roll, grouping: Grouping) -> tuple[list[list[Rolled]], list[Rolled]]:
    """The sets, and the dice that are left over and unsold."""
    risk = risk_of(roll)
    loose = [Rolled(risk.worth(face), place) for place, face in enumerate(roll.faces)]

    def take(worth: int) -> Rolled:
        die = next((die for die in loose if die.worth == worth), None)
        return loose.pop(loose.index(die)) if die else Rolled(worth, None)

    sets = [[take(worth) for worth in one] for one in grouping.sets]
    return sets, [take(worth) for worth in grouping.leftover[: max(0, len(grouping.leftover) - roll.sold)]]


def raises_of(roll: Roll | None) -> int:
    grouping = grouping_of(roll)
    return grouping.raises + roll.extra_raises if grouping and roll else 0


def raises_left(roll: Roll | None) -> int:
    return max(0, raises_of(roll) - roll.spent) if roll else 0


def may_reroll(roll: Roll, place: int | None) -> bool:
    """Once a Raise is spent or a die is sold, it is too late for the Skill's reroll."""
    return place is not None and (place in roll.lucky or (roll.reroll and not roll.spent and not roll.sold))


def with_reroll(roll: Roll, place: int, faces: Sequence[int]) -> Roll:
    """`faces` are all of them, with the new one at that place. Raises DiceError if they cannot be."""
    read_risk(risk_of(roll), faces)
    if place in roll.lucky:
        return roll.but(faces=faces, lucky=[other for other in roll.lucky if other != place])
    return roll.but(faces=faces, reroll=False)


def with_sale(roll: Roll) -> Roll:
    return roll.but(sold=roll.sold + 1, lucky=())


def with_raises_left(roll: Roll, left: int) -> Roll:
    return roll.but(spent=max(0, raises_of(roll) - left))
