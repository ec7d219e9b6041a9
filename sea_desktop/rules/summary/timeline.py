"""A Hero's life in order: what was written in the journal, and what happened by itself."""

import datetime
from collections.abc import Iterable
from typing import Literal

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.model import Dated

Sort = Literal["entry", "step", "story", "advance", "evil_act"]


@frozen
class Moment:
    sort: Sort
    id: str  # among those of its sort
    date: datetime.date | None
    title: str
    detail: str = ""
    source: str = ""  # the id of the Story or of the line that it comes from

    @property
    def key(self) -> tuple[Sort, str]:
        return self.sort, self.id


def _written(entry: Dated) -> Moment:
    """An entry's first line serves as its title."""
    title, _, rest = entry.reason.strip().partition("\n")
    return Moment("entry", entry.id, entry.date, title.strip(), rest.strip())


def timeline(journal: Iterable[Dated], deeds: Iterable[Moment]) -> list[Moment]:
    """The newest comes first, and what has no date last. On one day, the writing is taken to follow the deeds."""
    moments = [*deeds, *map(_written, journal)]
    return sorted(moments, key=lambda moment: moment.date or datetime.date.min)[::-1]
