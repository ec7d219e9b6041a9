"""A Session as it is stored."""

import datetime
from typing import Literal, Self

from pydantic import Field

from sea_desktop.rules.base.document import Document, KindName
from sea_desktop.rules.base.model import Count, DocumentId, DocumentIds, Item, Items, Names, Prose
from sea_desktop.rules.base.text import fold
from sea_desktop.rules.review.context import Context
from sea_desktop.words import marked, tr


class Beat(Item):
    """A line of the running order: a document, one Step of a Story, or only words."""

    SHORTHAND = "text"

    text: str = ""  # for a Step, its words when it was planned, in case it goes
    document: DocumentId = ""
    story: str = ""  # where the document is a Hero, the id of their Story
    step: str = Field(default="", title=marked("Step"))
    done: bool = False  # a Step keeps its own
    introduced: bool = Field(default=False, title=marked("First met here"))  # so that unticking takes that back

    def natural_key(self) -> tuple[str, ...]:
        return self.document or fold(self.text), self.story, self.step


class Session(Document):
    PUBLIC = ("format", "kind", "edition", "name", "id", "lineage", "number", "date", "recap", "approved")

    kind: KindName = "session"
    number: Count = 0  # 0 is none
    date: datetime.date | None = None
    heroes: DocumentIds = ()  # none means the whole party
    status: Literal["planned", "running", "closed"] = "planned"
    order: Items[Beat] = Field(default=(), title=marked("Running order"))
    timed_notes: Prose = Field(default="", title=marked("Timed notes"))
    ticked: Names = Field(default=(), title=marked("Ticked before closing"))  # keys of the checklist
    recap: Prose = Field(default="", title=marked("Recap"))
    approved: bool = Field(default=False, title=marked("The recap is approved"))

    @property
    def title(self) -> str:
        return self.numbered if self.number and not self.name.strip() else super().title

    @property
    def numbered(self) -> str:
        return tr("Session {number}", number=self.number) if self.number else tr("Session")

    @property
    def withheld(self) -> bool:
        return not (self.approved and self.recap.strip())

    def public_part(self) -> Self:
        return self if self.approved else self.but(recap="")

    def linked_ids(self) -> set[str]:
        """An evening that is over depends on nothing."""
        return set() if self.status == "closed" else {*self.heroes, *(beat.document for beat in self.order)} - {""}

    def duplicate(self, id: str) -> Self:
        """The same plan, for another evening."""
        order = [beat.but(done=False, introduced=False) for beat in self.order]
        return super().duplicate(id).but(status="planned", order=order, timed_notes="", ticked=()).with_recap("")

    def with_recap(self, recap: str) -> Self:
        """Other words need approving again."""
        return self if recap == self.recap else self.but(recap=recap, approved=False)

    def with_timed_note(self, time: datetime.time, text: str) -> Self:
        earlier = self.timed_notes.rstrip()
        return self.but(timed_notes=f"{earlier}\n{time:%H:%M} {text.strip()}".lstrip("\n"))

    def with_tick(self, key: str, *, ticked: bool = True) -> Self:
        others = [other for other in self.ticked if other != key]
        return self.but(ticked=sorted([*others, key]) if ticked else others)


def chronicle(context: Context) -> list[Session]:
    """Every Session, oldest first. One with no date is still to come."""
    return sorted(context.all(Session), key=lambda one: (one.date or datetime.date.max, one.number))


def running_session(context: Context) -> Session | None:
    found = (one for one in context.holding("session", "running") if isinstance(one, Session))
    return next((one for one in found if one.status == "running"), None)


def next_session(blank: Session, context: Context, today: datetime.date) -> Session:
    return blank.but(number=min(1000, 1 + max((one.number for one in context.all(Session)), default=0)), date=today)
