"""What a note can be about. The campaign's list needs these before any note is read."""

from typing import Literal, NamedTuple

from sea_desktop.words import Phrase

NoteType = Literal["place", "faction", "item", "handout"]  # each is also the name of an icon


class Titles(NamedTuple):
    one: Phrase
    many: Phrase
    new: Phrase


NOTE_TYPES: dict[NoteType, Titles] = {
    "place": Titles(Phrase("Place"), Phrase("Places"), Phrase("New place")),
    "faction": Titles(Phrase("Faction"), Phrase("Factions"), Phrase("New faction")),
    "item": Titles(Phrase("Item"), Phrase("Items"), Phrase("New item")),
    "handout": Titles(Phrase("Handout"), Phrase("Handouts"), Phrase("New handout")),
}
