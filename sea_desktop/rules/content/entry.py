"""Catalog entries: the named pieces of game content that packs hold and documents carry."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, ClassVar, Literal, Protocol, runtime_checkable

from pydantic import ConfigDict, Field

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.model import Count, Model, Names, Pick, Prose, Signed, as_key
from sea_desktop.rules.base.text import fold, gloss_of, joined, squeeze
from sea_desktop.rules.editions import EDITIONS, sorts
from sea_desktop.words import Phrase, content, marked

CHECK_YOUR_BOOK = Phrase("Check your book.")
_CORE_BOOKS = ("Core Rulebook", "Players' Guide")  # not translated; as the packs store it

Key = tuple[str, str]  # sort, folded name


@frozen
class Refers:
    """Marks a field that names entries of a sort, so that editors can offer them."""

    sort: str


class Effect(Model):
    """A change to a number. Each edition lists the types that it knows in its `effects` module."""

    model_config = ConfigDict(defer_build=False)  # or it is built again inside every sort of entry

    type: str
    amount: Signed = Field(default=0, title=marked("Amount"))
    plus: Names = Field(default=(), title=marked("Plus ranks in"))
    applies_to: Names = Field(default=(), title=marked("Applies to"))
    when: str = Field(default="", title=marked("When"))
    times: Count = Field(default=1, title=marked("Times those ranks"))
    per_rank: Signed = Field(default=0, title=marked("More for each of its ranks"))


class Entry(Model):
    ALWAYS_SAVED = ("sort",)
    TITLE: ClassVar[Phrase] = Phrase("Entry")
    # Whether brackets after a name only explain it. They do not in “Attack (Whip)”, which is a knack of its own.
    GLOSSED: ClassVar[bool] = True
    RANKED: ClassVar[bool] = False  # a character has it at some rank, with which its effects may grow

    sort: str = ""
    name: str = Field(title=marked("Name"))
    label: str = Field(default="", title=marked("Shown as"))
    reminder: Prose = Field(default="", title=marked("Reminder"))
    about: Prose = Field(default="", title=marked("What it is"))
    ideas: Names = Field(default=(), title=marked("Other words that find it"))
    page: str = Field(default="", title=marked("Book and page"))
    book: str = ""  # where a built-in entry comes from; users write theirs in `page`
    note: Prose = Field(default="", title=marked("Note"))
    confidence: Literal["", "2_sources", "1_source", "unconfirmed"] = ""
    effects: Annotated[tuple[Effect, ...], Field(title=marked("Effects"))] = ()
    held_back: Names = ()  # in a carried copy, the fields that have an earlier release's value on purpose

    @classmethod
    @cache
    def sort_name(cls) -> str:
        return str(cls.model_fields["sort"].default)

    @property
    def key(self) -> Key:
        return self.sort, fold(self.name)

    def natural_key(self) -> tuple[str, ...]:
        return (" ".join(self.key),)

    @property
    def title(self) -> str:
        return content(self.label or self.name)

    @property
    def text(self) -> str:
        """The reminder as it is shown and printed."""
        unsure = self.confidence == "unconfirmed"
        return joined(content(self.reminder), unsure and CHECK_YOUR_BOOK, self.page and f"({self.page})", by=" ")

    @property
    def book_title(self) -> str:
        """The book that it comes from, as it is shown. It is empty if that is not known."""
        return content(self.book)

    @property
    def sourcebook_title(self) -> str:
        """As `book_title`, but empty for an edition's core book."""
        return "" if self.book in _CORE_BOOKS else self.book_title

    @classmethod
    @cache
    def effect_fields(cls) -> tuple[str, ...]:
        """A school has effects for each mastery level."""
        return tuple(name for name, field in cls.model_fields.items() if field.annotation == tuple[Effect, ...])

    def every_effect(self) -> list[Effect]:
        return [effect for field in self.effect_fields() for effect in vars(self)[field]]

    @classmethod
    @cache
    def _referring_fields(cls) -> dict[str, str]:
        marks = ((name, mark) for name, field in cls.model_fields.items() for mark in field.metadata)
        return {name: mark.sort for name, mark in marks if isinstance(mark, Refers)}

    def named_entries(self) -> Iterator[tuple[str, str]]:
        """The sort and name of each entry that its fields name."""
        for field, sort in self._referring_fields().items():
            value: str | Names = vars(self)[field]
            names = (value,) if isinstance(value, str) else value
            yield from ((sort, name) for name in names if name)

    def choice_in(self, pick: Pick) -> str:
        """The choice that a pick of this entry makes, which may be typed in its name: “Virtuoso (Lute)”."""
        if pick.choice or pick.name == self.name or squeeze(pick.name) in (squeeze(self.name), squeeze(self.label)):
            return pick.choice
        return gloss_of(pick.name)[1]

    def asks_for_a_choice(self) -> bool:
        return False

    def particulars(self) -> str:
        """What a picker shows beside the reminder."""
        return ""


class Land(Entry):
    """What the Nations of both editions have: a look of their own, on paper and in the window."""

    colour: str = Field(default="", title=marked("Colour"))  # as #rrggbb
    emblem: str = Field(default="", title=marked("Emblem"))  # an icon's name, or an SVG path in a square of 24


@runtime_checkable
class _Priced(Protocol):
    cost: int | None


def listed_cost(entry: Entry) -> int:
    """What it costs before any discount. It is 0 for an entry with no price of its own."""
    return (entry.cost or 0) if isinstance(entry, _Priced) else 0


def typed_entry(edition: int, data: object) -> object:
    """Give raw data the class of its sort. An unknown sort stays a plain Entry, and so is kept."""
    if not isinstance(data, dict) or edition not in EDITIONS:
        return data
    sort = as_key(str(data.get("sort", "")))
    model = sorts(edition).get(sort)
    return model.model_validate({**data, "sort": sort}) if model else data
