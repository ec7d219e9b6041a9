"""Whom a document mentions, where it appears, and whom it serves."""

import datetime
from collections.abc import Iterable, Iterator
from dataclasses import replace

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.text import fold
from sea_desktop.rules.links.mentions import as_read, mentions_in, names_in
from sea_desktop.rules.links.passages import held_ids, is_secret, passages
from sea_desktop.rules.review.context import Context
from sea_desktop.words import Phrase

_MOST_LINES = 4
# By the field that holds the id. Any other is only bookkeeping.
_PARTS = {
    "cast": Phrase("In the cast"),
    "combatants": Phrase("In the scene"),
    "departed": Phrase("In the scene"),
    "encounter": Phrase("Played as this scene"),
    "heroes": Phrase("Takes part"),
    "ledger": Phrase("In the ledger"),
    "order": Phrase("In the running order"),
    "schemes": Phrase("An agent of a Scheme"),
}


@frozen
class Appearance:
    holder: Document
    line: str  # the line that mentions it, or else the part that it plays
    name: str = ""  # as that line has it
    secret: bool = False
    further: "tuple[Appearance, ...]" = ()  # the holder's next few lines that mention it

    @property
    def date(self) -> datetime.date | None:
        date: datetime.date | None = vars(self.holder).get("date")
        return date


def mentioned_ids(document: Document, context: Context) -> list[str]:
    """In the order of the text."""
    names = (found[1] for _, text in passages(document) for found in mentions_in(text))
    return list(dict.fromkeys(id for name in names for id in context.named(name) if id != document.id))


def _mentions(document: Document, holder: Document, context: Context) -> Iterator[Appearance]:
    own = {fold(name) for name in (document.name, *document.known_as) if document.id in context.named(name)}
    for path, text in passages(holder):
        for line in (line for line in text.splitlines() if names_in(line) & own):
            name = next(found[1].strip() for found in mentions_in(line) if fold(found[1]) in own)
            yield Appearance(holder, as_read(line, context.named).strip(), name, is_secret(holder, path))


def _parts(document: Document, holder: Document) -> Iterator[Appearance]:
    for path, id in held_ids(holder):
        if id == document.id and (part := _PARTS.get(str(path[0]))):
            yield Appearance(holder, str(part))


def appearance(document: Document, holder: Document, context: Context) -> Appearance | None:
    """The most telling one that a holder has: a mention before a part, and an open one before a secret."""
    if holder.id == document.id:
        return None
    if found := sorted(_mentions(document, holder, context), key=lambda one: one.secret):
        return replace(found[0], further=tuple(found[1:_MOST_LINES]))
    return next(_parts(document, holder), None)


def appearances(document: Document, context: Context) -> Iterator[Appearance]:
    """Each holder is read only when its turn comes, since a Hero may have hundreds."""
    for id in context.holders(document):
        if (holder := context.document(id)) and (found := appearance(document, holder, context)):
            yield found


def employers(id: str, context: Context) -> list[Document]:
    bosses = (boss for kind in ("villain", "monster") for boss in context.holding(kind, id))
    return [boss for boss in bosses if boss.id != id and id in boss.hirelings()]


def link_facts(document: Document, context: Context, *, players: bool) -> dict[str, object]:
    """The keys that `show --json` adds in a campaign. Players learn nothing from a secret, at either end of it."""

    def names(ids: Iterable[str]) -> list[str]:
        found = [one for one in map(context.document, ids) if one and not (players and one.withheld)]
        return list(dict.fromkeys(one.name_for_players if players else one.name for one in found))

    seen, view = (document.for_players(), context.for_players()) if players else (document, context)
    return {
        "mentions": names(mentioned_ids(seen, view)),
        "appears_in": names(one.holder.id for one in appearances(seen, view)),
    }
