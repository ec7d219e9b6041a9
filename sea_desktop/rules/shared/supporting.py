"""Supporting characters: the innkeepers and patrons who are not Villains."""

from pydantic import Field

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.document import Document, KindName
from sea_desktop.rules.base.model import Count
from sea_desktop.rules.review.context import Context
from sea_desktop.rules.review.review import Review
from sea_desktop.rules.review.sheet import Sheet
from sea_desktop.rules.summary.stat_block import StatBlock
from sea_desktop.rules.table.harm import Harm
from sea_desktop.words import tr


class Supporting(Document):
    PUBLIC = (*Document.PUBLIC, "role", "quote")
    OPPOSITION = True

    kind: KindName = "supporting_character"
    role: str = ""
    quote: str = ""
    strength: Count | None = None
    play: Harm = Field(default_factory=Harm)


@frozen
class SupportingSheet(Sheet[Supporting]):
    def stat_block(self) -> StatBlock:
        person = self.document
        facts = (tr("Strength"), person.strength), (tr("Wounds"), person.play.wounds)
        return self.block(
            tr("Supporting character"), person.role, (fact for fact in facts if fact[1]), quote=person.quote
        )

    def own_facts(self) -> dict[str, object]:
        return {"role": self.document.role, "strength": self.document.strength}


def derive(person: Supporting, context: Context) -> SupportingSheet:
    return SupportingSheet(person, Review(person, context).verdict())
