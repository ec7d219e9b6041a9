"""Notes: the places, factions, items and handouts of a campaign."""

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.document import Document, KindName
from sea_desktop.rules.base.note_types import NOTE_TYPES, NoteType
from sea_desktop.rules.review.context import Context
from sea_desktop.rules.review.review import Review
from sea_desktop.rules.review.sheet import Sheet
from sea_desktop.rules.summary.look import Look
from sea_desktop.rules.summary.stat_block import StatBlock


class Note(Document):
    PUBLIC = (*Document.PUBLIC, "type", "summary")

    kind: KindName = "note"
    type: NoteType = "place"
    summary: str = ""


@frozen
class NoteSheet(Sheet[Note]):
    @property
    def emblem(self) -> str:
        return self.document.type

    @property
    def look(self) -> Look:
        return Look(emblem=self.emblem)

    def stat_block(self) -> StatBlock:
        return self.block(str(NOTE_TYPES[self.document.type].one), self.document.summary)

    def own_facts(self) -> dict[str, object]:
        return {"type": self.document.type}


def derive(note: Note, context: Context) -> NoteSheet:
    return NoteSheet(note, Review(note, context).verdict())
