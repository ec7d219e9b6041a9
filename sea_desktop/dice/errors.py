"""What the dice refuse."""

from collections.abc import Sequence

MOST_DICE = 60
HIGHEST_SET = 30  # the ways to make a set multiply with its size, and the rules stop at 20


class DiceError(ValueError):
    """The message is a whole sentence, fit to show as it is."""


def check_whole(number: object, what: str, least: int | None = None) -> None:
    if isinstance(number, bool) or not isinstance(number, int):
        raise DiceError(f"{what} must be a whole number, not {number!r}.")
    if least is not None and number < least:
        raise DiceError(f"{what} must be {least} or more, not {number}.")


def check_count(dice: int, *, least: int = 0, most: int = MOST_DICE) -> None:
    check_whole(dice, "The number of dice", least)
    if dice > most:
        raise DiceError(f"That is {dice} dice, and the most is {most}.")


def check_faces(faces: Sequence[int], *, highest: int | None = None, most: int = MOST_DICE) -> None:
    check_count(len(faces), most=most)
    for face in faces:
        check_whole(face, "A face")
        if face == 0:
            raise DiceError("A die cannot show 0. If yours is marked 0, that face is 10.")
        if face < 0 or (highest is not None and face > highest):
            raise DiceError(f"A die cannot show {face}. Faces run from 1{f' to {highest}' if highest else ' up'}.")


def check_sets(target: int, double_at: int | None) -> None:
    check_whole(target, "The total for a Raise", 1)
    if double_at is not None:
        check_whole(double_at, "The total for two Raises", target + 1)
    if (double_at or target) > HIGHEST_SET:
        raise DiceError(f"A set cannot need more than {HIGHEST_SET}.")
