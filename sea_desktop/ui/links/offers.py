"""What a typed name may mean: a document that is there, or one to make on the spot."""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from typing import NamedTuple

from sea_desktop.rules.base.document import Document, KindName
from sea_desktop.rules.base.note_types import NOTE_TYPES, NoteType
from sea_desktop.rules.base.search import found
from sea_desktop.rules.base.text import fold, natural
from sea_desktop.rules.kinds import KINDS
from sea_desktop.rules.links.meeting import not_yet_met
from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.directory import can_be_mentioned
from sea_desktop.storage.files import new_id
from sea_desktop.storage.records import Summary
from sea_desktop.ui.links.suggestions import Suggestion
from sea_desktop.words import Phrase

_MOST_FOUND = 6


class Makeable(NamedTuple):
    title: Phrase
    kind: KindName
    type: NoteType | None = None

    def made(self, name: str, beside: Document) -> Document:
        """It has the edition and the tags of the document that it is made for."""
        blank = KINDS[self.kind, beside.edition].new(new_id(), name).but(tags=beside.tags)
        return not_yet_met(blank.with_fields({"type": self.type}) if self.type else blank)


PERSON = Makeable(Phrase("New person"), "supporting_character")
VILLAIN = Makeable(Phrase("New Villain"), "villain")
SQUAD = Makeable(Phrase("New Brute Squad"), "brute_squad")
ENCOUNTER = Makeable(Phrase("New Encounter"), "encounter")
PLACE, *_OTHER_NOTES = (Makeable(titles.new, "note", type) for type, titles in NOTE_TYPES.items())
EVERYTHING = (
    PERSON,
    PLACE,
    VILLAIN,
    Makeable(Phrase("New Henchman"), "henchman"),
    Makeable(Phrase("New Monster"), "monster"),
    SQUAD,
    *_OTHER_NOTES,
    Makeable(Phrase("New Ship"), "ship"),
    ENCOUNTER,
)


def existing(summaries: Iterable[Summary], typed: str, take: Callable[[Summary], object]) -> list[Suggestion]:
    start = fold(typed)[:2].strip()  # a quick sieve, for a campaign of thousands
    likely = (one for one in summaries if can_be_mentioned(one) and (not start.isalpha() or start in fold(one.name)))
    named = sorted(likely, key=lambda one: natural(one.name))
    hits = found(named, typed, lambda one: (one.name, ""))[:_MOST_FOUND]
    return [Suggestion(one.title, one.kind_title, one.icon, partial(take, one)) for one in hits]


def new_ones(
    campaign: Campaign,
    typed: str,
    beside: Document,
    take: Callable[[Document], object],
    usual: Collection[Makeable],
    rare: Collection[Makeable] = EVERYTHING,
) -> list[Suggestion]:
    """A second of one name is not offered, since a mention could not tell them apart."""

    def make(what: Makeable) -> None:
        take(what.made(typed, beside))

    if not typed or campaign.directory.named(typed):
        return []
    return [
        Suggestion(typed, str(what.title), what.type or what.kind, partial(make, what), what not in usual)
        for what in dict.fromkeys((*usual, *rare))
        if (what.kind, beside.edition) in KINDS
    ]
