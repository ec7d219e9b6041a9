"""The second-edition Villain as it is stored."""

from typing import Literal, Self

from pydantic import Field

from sea_desktop.rules.base.document import Document, KindName, Pause
from sea_desktop.rules.base.model import Amount, Count, Dated, DocumentIds, Item, Items, Names, Pick, Prose, Tally
from sea_desktop.rules.second.character.sorcery import Sorcery
from sea_desktop.rules.second.character.tray import Tray
from sea_desktop.rules.table.harm import Harm
from sea_desktop.words import Phrase, Text, marked

Ethics = Literal["", "right_for_wrong", "wrong_for_right", "wrong_for_wrong"]
ETHICS: dict[Ethics, Text] = {
    "": "",
    "right_for_wrong": Phrase("Does the right thing for the wrong reasons"),
    "wrong_for_right": Phrase("Does the wrong thing for the right reasons"),
    "wrong_for_wrong": Phrase("Does the wrong thing for the wrong reasons"),
}
MOTIVES = (marked("Acceptance"), marked("Ambition"), marked("Order"))  # stored as they are
Dealing = Literal["other", "scheme", "undermined", "villain", "squads", "traitor", "escape", "location", "retainer"]
USUAL_SEGMENTS = 4
HIRINGS = ("villain", "squads", "retainer")


class Scheme(Item):
    SHORTHAND = "name"

    name: str = ""
    influence: Tally = 0
    status: Literal["active", "succeeded", "foiled"] = "active"
    stages: Names = Field(default=(), title=marked("Stages"))  # what happens as each segment is filled
    clock: Count = Field(default=0, title=marked("Segments of its clock"))  # 0 follows the stages
    filled: Count = Field(default=0, title=marked("Segments filled"))
    agents: DocumentIds = Field(default=(), title=marked("Agents"))

    @property
    def segments(self) -> int:
        written = max((at for at, stage in enumerate(self.stages, 1) if stage.strip()), default=0)
        return max(written, self.clock or (0 if written > 1 else USUAL_SEGMENTS))


class InfluenceEntry(Dated):
    type: Dealing = "other"
    amount: Amount = 0  # negative for what is spent or lost
    subjects: DocumentIds = ()  # the ids of the hirelings or Heroes concerned
    defeated: DocumentIds = ()  # the hirelings among them who have been beaten


class Villain(Document):
    PUBLIC = (*Document.PUBLIC, "role", "quote")
    OPPOSITION = True

    kind: KindName = "villain"
    edition: int = 2
    role: str = ""
    nation: str = ""
    strength: Count = 5
    influence: Tally = 0  # the opening balance, stakes included
    virtue: str = ""
    hubris: str = ""
    advantages: tuple[Pick, ...] = ()
    sorcery: Sorcery = Field(default_factory=Sorcery)
    motives: Names = ()
    ethics: Ethics = ""
    quote: str = ""
    lair: Prose = ""
    schemes: Items[Scheme] = ()
    ledger: Items[InfluenceEntry] = ()
    play: Harm = Field(default_factory=Harm)
    tray: Tray = Field(default_factory=Tray)

    @property
    def is_squad(self) -> bool:
        return False

    def after(self, pause: Pause) -> Self:
        """A Squad's Wounds are members lost, and they do not come back with the next Scene."""
        play = self.play
        if pause == "episode":
            play = type(play)()
        elif pause == "scene" and not self.is_squad:
            play = play.but(wounds=0)
        return self.but(play=play, tray=self.tray.after(pause))

    def hirelings(self) -> list[str]:
        hirings = (entry for entry in self.ledger if entry.type in HIRINGS)
        return list(dict.fromkeys(id for entry in hirings for id in entry.subjects if id not in entry.defeated))

    def linked_ids(self) -> set[str]:
        return {*self.hirelings(), *(id for one in self.schemes if one.status == "active" for id in one.agents)}
