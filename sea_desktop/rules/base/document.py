"""The fields that every document has."""

from collections.abc import Iterable
from typing import ClassVar, Literal, Self

from pydantic import ValidationError, ValidationInfo, field_validator

from sea_desktop.rules.base.lineage import FOR_PLAYERS, Lineage, cut
from sea_desktop.rules.base.model import Model, Names, Prose, Signed, Whole, without_unknown_keys
from sea_desktop.rules.base.text import fold
from sea_desktop.rules.content.entry import Entry, Key, typed_entry
from sea_desktop.rules.review.findings import UNKNOWN_KEY
from sea_desktop.rules.shared.steps import OpenStory
from sea_desktop.words import tr

FORMAT = 1
PORTRAIT_KEY = "$portrait"  # in a file that travels alone, the picture itself
# A "reference" is the rules on one page, which is printed and never saved.
KindName = Literal[
    "hero", "villain", "henchman", "monster", "brute_squad", "supporting_character", "ship", "story", "encounter",
    "scene", "session", "note", "pack", "campaign", "reference",
]  # fmt: skip
_CAN_BE_MET: tuple[KindName, ...] = (
    "villain", "henchman", "monster", "brute_squad", "supporting_character", "encounter", "note",
)  # fmt: skip
Pause = Literal["scene", "episode", "game"]


class Waiver(Model):
    code: str
    item: str = ""
    reason: str = ""
    extent: Whole | None = None  # the finding's, when it was waived; None allows any

    @property
    def key(self) -> tuple[str, str]:
        return self.code, fold(self.item)

    def natural_key(self) -> tuple[str, ...]:
        return (" ".join(self.key),)


def without_reasons(waivers: Iterable[Waiver]) -> tuple[Waiver, ...]:
    """Waivers for a copy that has no unknown keys. The waiver of such a key would name it, so it goes too."""
    return tuple(Waiver(code=w.code, item=w.item, extent=w.extent) for w in waivers if w.code != UNKNOWN_KEY)


class Wording(Model):
    """One document's own words for an entry. None leaves the pack's words."""

    sort: str
    name: str
    label: str | None = None
    reminder: str | None = None
    page: str | None = None
    price: str | None = None

    @property
    def key(self) -> Key:
        return self.sort, fold(self.name)

    def natural_key(self) -> tuple[str, ...]:
        return (" ".join(self.key),)


class Document(Model):
    ALWAYS_SAVED = ("format", "kind", "edition", "name")
    # What players may see. A field that is not listed never reaches them.
    PUBLIC: ClassVar[Names] = ("format", "kind", "edition", "name", "id", "portrait", "notes", "lineage")
    # Whether the players' copy is a mere handout, with no statistics to work out.
    OPPOSITION: ClassVar[bool] = False

    format: Literal[1] = 1
    kind: KindName
    edition: int
    name: str
    id: str = ""
    tags: Names = ()
    portrait: str = ""
    notes: Prose = ""
    gm_notes: Prose = ""
    met: bool | None = None  # by the players; None where nobody has said
    known_as: Names = ()  # earlier names, which mentions may still use
    alias: str = ""  # what the players call it, while its name is a secret
    redacted: bool = False
    waivers: tuple[Waiver, ...] = ()
    wordings: tuple[Wording, ...] = ()
    one_offs: tuple[Entry, ...] = ()
    carried: tuple[Entry, ...] = ()
    carried_rules: dict[str, Signed] = {}
    lineage: Lineage = {}

    @field_validator("one_offs", "carried", "entries", mode="before", check_fields=False)
    @classmethod
    def _type_entries(cls, entries: object, info: ValidationInfo) -> object:
        if not isinstance(entries, list | tuple):
            return entries
        typed = []
        for at, entry in enumerate(entries):
            try:
                typed.append(typed_entry(info.data.get("edition", 0), entry))
            except ValidationError as error:
                fault = error.errors()[0]
                where = ".".join(map(str, fault["loc"]))
                message = tr(
                    "In entry {number}, “{field}” is wrong: {fault}.", number=at + 1, field=where, fault=fault["msg"]
                )
                raise ValueError(message) from error
        return typed

    @property
    def title(self) -> str:
        return " ".join(self.name.split()) or tr("Unnamed")

    @property
    def name_for_players(self) -> str:
        return self.alias or self.name

    @property
    def handout(self) -> bool:
        return self.redacted and self.OPPOSITION

    @property
    def can_be_met(self) -> bool:
        return self.kind in _CAN_BE_MET and not self.redacted

    @property
    def withheld(self) -> bool:
        """Whether it is left out of what is made for players, unless it is asked for alone."""
        return self.can_be_met and self.met is False

    def natural_key(self) -> tuple[str, ...]:
        """For one that lies inside another, as a scene's improvised opponents do."""
        return (self.id,)

    def duplicate(self, id: str) -> Self:
        """Someone else, whom nothing mentions and the players have not met."""
        name, met = tr("{name} (copy)", name=self.title), False if self.can_be_met else None
        return self.but(id=id, name=name, lineage={}, known_as=(), alias="", met=met)

    def after(self, pause: Pause) -> Self:
        """The document once a Scene or an Episode has ended, or a new game has begun."""
        return self

    def linked_ids(self) -> set[str]:
        """The ids of the documents that this one uses."""
        return set()

    def hirelings(self) -> list[str]:
        """The ids of those who still serve it."""
        return []

    def every_story(self) -> list[OpenStory]:
        """Finished ones too."""
        return []

    def open_stories(self) -> list[OpenStory]:
        return [story for story in self.every_story() if story.open]

    def public_part(self) -> Self:
        """Hook for kinds with secrets inside a public field."""
        return self

    def reworded(self, entry: Entry, **words: str | None) -> Self:
        old = next((w for w in self.wordings if w.key == entry.key), Wording(sort=entry.sort, name=entry.name))
        new = old.with_fields(words)
        others = [w for w in self.wordings if w.key != entry.key]
        blank = all(value is None for value in (new.label, new.reminder, new.page, new.price))
        return self.but(wordings=others if blank else [*others, new])

    def with_one_off(self, entry: Entry, *, replacing: Entry | None = None) -> Self:
        gone = {entry.key, (replacing or entry).key}
        return self.but(one_offs=[*(old for old in self.one_offs if old.key not in gone), entry])

    def waived(self, code: str, item: str, reason: str | None, extent: int | None = None) -> Self:
        """Waive a finding, or with None withdraw its waiver."""
        others = [waiver for waiver in self.waivers if waiver.key != (code, fold(item))]
        if reason is None:
            return self.but(waivers=others)
        return self.but(waivers=[*others, Waiver(code=code, item=item, reason=reason, extent=extent)])

    def for_players(self) -> Self:
        """The one door by which a document leaves for players."""
        public = self.public_part()
        kept = {field: without_unknown_keys(getattr(public, field)) for field in self.PUBLIC}
        kept["name"] = self.name_for_players
        if "waivers" in kept:
            kept["waivers"] = without_reasons(kept["waivers"])
        return self.model_validate({**kept, "redacted": True, "lineage": cut(self.lineage, FOR_PLAYERS)})


# The bookkeeping that a player's own document needs in order to stand alone.
STANDS_ALONE = ("waivers", "wordings", "one_offs", "carried", "carried_rules")
CARRIED = ("carried", "carried_rules")
# What a version is, and not what it says. A merge leaves these alone.
IDENTITY = ("format", "kind", "edition", "id", "redacted", "lineage", "tray", "$schema", PORTRAIT_KEY)
