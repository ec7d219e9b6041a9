"""What it costs to use an Advantage, a power or another entry."""

from typing import Literal

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.model import MAX_NUMBER
from sea_desktop.rules.base.text import fold, joined
from sea_desktop.rules.content.entry import Entry
from sea_desktop.words import Phrase, commas, content, tr, tr_n

# Who pays. Where a Hero spends Hero Points, the Game Master spends Danger Points for the opposition.
Side = Literal["hero", "opposition"]
Limit = Literal["", "once_a_round", "once_a_scene", "once_a_game", "once_per_villain"]
LIMITS: dict[Limit, Phrase] = {
    "once_a_round": Phrase("once a Round"),
    "once_a_scene": Phrase("once a Scene"),
    "once_a_game": Phrase("once a game"),
    "once_per_villain": Phrase("once per Villain"),
}
_WRITTEN_POINTS = ("hero points", "hero point", "danger points", "danger point")  # not translated: found in old files


def use_key(entry: Entry) -> str:
    """How a tray remembers that an entry was used."""
    return f"{entry.sort}:{entry.name}"


def points_text(points: int, side: Side) -> str:
    if side == "hero":
        return tr_n("{n} Hero Point", "{n} Hero Points", points)
    return tr_n("{n} Danger Point", "{n} Danger Points", points)


@frozen
class UseCost:
    points: int = 0
    raises: int = 0
    dramatic_wounds: int = 0
    counter: str = ""  # one of a sorcery's, such as Lashes
    added_to_counter: int = 0
    limit: Limit = ""

    def __bool__(self) -> bool:
        return self != UseCost()

    def text(self, side: Side) -> str:
        parts = []
        if self.points:
            parts.append(points_text(self.points, side))
        if self.raises:
            parts.append(tr_n("{n} Raise", "{n} Raises", self.raises))
        if self.dramatic_wounds:
            parts.append(tr_n("{n} Dramatic Wound", "{n} Dramatic Wounds", self.dramatic_wounds))
        if self.added_to_counter:
            parts.append(f"{content(self.counter)} {self.added_to_counter:+}")
        if self.limit:
            parts.append(str(LIMITS[self.limit]))
        return commas(parts)


def written_points(words: str) -> tuple[int, str]:
    """The points that a typed cost begins with, and the rest of it. Older entries have their cost only in words."""
    number, _, rest = words.partition(" ")
    if number.isdecimal() and len(number) < len(str(MAX_NUMBER)):
        for unit in _WRITTEN_POINTS:
            if rest[: len(unit)].casefold() == unit:
                return int(number), rest[len(unit) :]
    return 0, words


def typed_cost(words: str, side: Side) -> str:
    """Words that may begin with a number of points, as they read for the side that pays."""
    points, rest = written_points(words)
    return points_text(points, side) + rest if points else words


def points_in_reminder(entry: Entry) -> int:
    """The points of a reminder that begins with its own cost, such as “1 Hero Point: …”."""
    cost, colon, _ = entry.reminder.partition(":")
    return written_points(cost)[0] if colon else 0


def after_cost(entry: Entry, text: str, side: Side, cost: str = "") -> str:
    """An entry's text with its cost in front. A reminder that gives a cost of its own is not given a second."""
    if points_in_reminder(entry):
        return typed_cost(text, side)
    if cost and entry.reminder:
        text = tr("{cost}: {reminder}", cost=cost, reminder=text)
    elif cost:
        text = joined(cost, text, by=" ")
    if side == "opposition" and "hero point" in fold(entry.reminder):  # not translated: the stored words
        return joined(text, tr("(Danger Points for a Villain.)"), by=" ")
    return text
