"""What a field of a fillable sheet stands for: a place in its document, and how to read what is filled in there.

PDFs that have been handed out hold these, so a `type` and its fields keep their meaning for good.
"""

from typing import Literal

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.model import Dated, Possession
from sea_desktop.rules.base.paths import New, Path, member, path_of, path_to


@frozen
class Words:
    """Text. Several fields with one path are the parts of one text."""

    path: Path
    runs_on: bool = False  # a line that begins in lower case goes on with the one above it
    type: Literal["words"] = "words"


@frozen
class Addition:
    """One more line at the end of a text."""

    path: Path
    type: Literal["addition"] = "addition"


@frozen
class Thing:
    """An item that is written as “name: note”. Rubbing it out removes it."""

    path: Path
    type: Literal["thing"] = "thing"


@frozen
class Number:
    path: Path
    blank_is_zero: bool = False
    crossed: int | None = None  # what a cross in place of a number stands for
    type: Literal["number"] = "number"


@frozen
class Offset:
    """A derived number, which moves with the stored one that is a part of it."""

    path: Path
    type: Literal["offset"] = "offset"


@frozen
class Balance:
    """The balance of a ledger. A change becomes an entry for the difference."""

    path: Path
    type: Literal["balance"] = "balance"


@frozen
class Corruption:
    path: Path  # to the Evil Acts
    type: Literal["corruption"] = "corruption"


@frozen
class Switch:
    path: Path
    on: bool | int = True
    off: bool | None = False
    type: Literal["switch"] = "switch"


@frozen
class Member:
    """Ticked while a list holds the key."""

    path: Path
    key: str
    type: Literal["member"] = "member"


@frozen
class Choice:
    """One of several boxes with one path, of which one is ticked."""

    path: Path
    key: str
    type: Literal["choice"] = "choice"


@frozen
class Success:
    """Ticked once the Scheme at the path has succeeded."""

    path: Path
    type: Literal["success"] = "success"


@frozen
class Box:
    """One of the boxes with one path, where the number that are ticked is stored."""

    path: Path
    number: int  # from 1
    fills: bool = False  # ticking it counts for every box before it too
    type: Literal["box"] = "box"


@frozen
class Total:
    """Wounds and Dramatic Wounds, written as one number."""

    path: Path
    dramatic_path: Path
    boxes: int  # in a tier
    tiers: int
    type: Literal["total"] = "total"


_Text = Words | Addition | Thing
_Counter = Number | Offset | Balance | Corruption | Total
_Tick = Switch | Member | Choice | Success | Box
_TRACKERS = ("wounds", "dramatic_wounds", "hero_points", "drama_dice", "used", "resources", "tentacles", "crew_lost")
Target = _Text | _Counter | _Tick


def is_tracker(target: Target) -> bool:
    """Whether it keeps track of one game. Money, Favor and standing last longer."""
    return target.path[:1] == ("play",) and target.path[1] in _TRACKERS


@frozen
class Spare:
    """What an empty line stands for, and the box before it."""

    words: Target | None = None
    tick: Target | None = None


def new_story(stories: Path, status: Literal["active", "future"]) -> Path:
    """The Hero's Story that an empty form stands for."""
    return member(stories, New(status, (("status", status),)))


NOWHERE = Spare()
# Each edition has these two lists in a model of its own, which cannot be named here. A test follows both paths.
NEW_POSSESSION = Spare(Words(path_to(Possession, "name", under=member(path_of("possessions"), New()))))
NEW_JOURNAL_ENTRY = Spare(Words(path_to(Dated, "reason", under=member(path_of("journal"), New())), runs_on=True))
