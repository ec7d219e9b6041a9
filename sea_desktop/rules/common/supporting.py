"""Supporting characters: the innkeepers and patrons who are not Villains."""

from dataclasses import dataclass

from pydantic import Field

from sea_desktop.rules.common.context import Context
from sea_desktop.rules.common.document import Document
from sea_desktop.rules.common.harm import Harm
from sea_desktop.rules.common.model import Count
from sea_desktop.rules.common.review import Review
from sea_desktop.rules.common.sheet import Sheet
from sea_desktop.rules.common.stat_block import StatBlock


class Supporting(Document):
    PUBLIC = (*Document.PUBLIC, "role", "quote")
    OPPOSITION = True

    kind: str = "supporting_character"
    role: str = ""
    quote: str = ""
    strength: Count | None = None
    play: Harm = Field(default_factory=Harm)


@dataclass(frozen=True)
class SupportingSheet(Sheet[Supporting]):
    def stat_block(self) -> StatBlock:
        person = self.document
        facts = ("Strength", person.strength), ("Wounds", person.play.wounds)
        return self.block("Supporting character", person.role, (fact for fact in facts if fact[1]), quote=person.quote)

    def own_facts(self) -> dict[str, object]:
        return {"role": self.document.role, "strength": self.document.strength}


def derive(person: Supporting, context: Context) -> SupportingSheet:
    return SupportingSheet(person, Review(person, context).verdict())
