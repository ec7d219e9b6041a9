"""Taking in someone else's version of a document without losing what the Game Master added."""

from collections.abc import Sequence
from typing import Any

from sea_desktop.rules.common.document import STANDS_ALONE, Document, Waiver
from sea_desktop.rules.common.entry import Entry
from sea_desktop.rules.common.model import Dated, Item, without_unknown_keys
from sea_desktop.rules.common.text import fold, joined

AWARDS = ("ledger", "evil_acts")


def may_replace(ours: Document, theirs: Document) -> bool:
    return ours.redacted or not theirs.redacted


def merged(ours: Document, theirs: Document) -> Document:
    """Their version under our id, with the GM's notes, tags, waivers and awards that only ours has."""
    alike = (ours.kind, ours.edition) == (theirs.kind, theirs.edition)
    if not may_replace(ours, theirs):
        if not alike:
            return ours
        # Only a player's own document is whole in their copy. Of any other they hold an extract.
        if theirs.handout or ours.for_players().handout or not set(STANDS_ALONE) <= set(theirs.PUBLIC):
            return _filled_in(ours, theirs)
        public = {field: getattr(theirs, field) for field in theirs.PUBLIC}
        theirs = ours.but(**{f: v for f, v in public.items() if v != without_unknown_keys(getattr(ours, f))})
    theirs = theirs.but(one_offs=_with_our_notes(ours.one_offs, theirs.one_offs))
    return theirs.but(
        id=ours.id or theirs.id,
        gm_notes=_both_notes(ours.gm_notes, theirs.gm_notes),
        tags=_union(theirs.tags, ours.tags),
        waivers=_waivers(ours.waivers, theirs.waivers),
        **(_awards(ours, theirs) if alike else {}),
    )


def _identity(item: object) -> object:
    if isinstance(item, Entry):
        return item.key
    return item.id if isinstance(item, Item) else fold(item) if isinstance(item, str) else item


def _union(first: Sequence[Any], second: Sequence[Any]) -> list[Any]:
    present = list(map(_identity, first))
    return [*first, *(item for item in second if _identity(item) not in present)]


def _filled_in(ours: Document, extract: Document) -> Document:
    """Ours, with whatever the extract has where ours has nothing."""
    changes: dict[str, object] = {}
    for field in extract.PUBLIC:
        mine, given = getattr(ours, field), getattr(extract, field)
        if isinstance(mine, tuple):
            changes[field] = _union(mine, given)
        elif isinstance(mine, dict):
            changes[field] = given | mine
        elif mine == "":
            changes[field] = given
    return ours.but(**changes)


def _both_notes(ours: str, theirs: str) -> str:
    if theirs.strip() in ours:
        return ours
    return theirs if ours.strip() in theirs else joined(ours, theirs, by="\n\n")


def _with_our_notes(ours: Sequence[Entry], theirs: Sequence[Entry]) -> list[Entry]:
    """A PDF leaves out the notes on entries, because its pages do."""
    notes = {entry.key: entry.note for entry in ours}
    return [entry.model_copy(update={"note": entry.note or notes.get(entry.key, "")}) for entry in theirs]


def _waivers(ours: Sequence[Waiver], theirs: Sequence[Waiver]) -> list[Waiver]:
    """Where both waive a finding, our reason stands."""
    return list({(waiver.code, fold(waiver.item)): waiver for waiver in (*theirs, *ours)}.values())


def _awards(ours: Document, theirs: Document) -> dict[str, object]:
    changes: dict[str, Any] = {}
    for field in AWARDS:
        given = getattr(theirs, field, ()) if field in type(theirs).model_fields else None
        if given is not None and len(entries := _interleaved(getattr(ours, field), given)) > len(given):
            changes[field] = entries
    if not changes:
        return changes
    # An award may name homebrew that only we have.
    changes |= {field: _union(getattr(theirs, field), getattr(ours, field)) for field in ("one_offs", "carried")}
    if "stories" in type(theirs).model_fields and "ledger" in changes:
        # A Story whose reward is kept must stay finished, or it could be rewarded twice.
        paid = {entry.story for entry in changes["ledger"] if entry not in dict(theirs)["ledger"]}
        ended = {story.id: story for story in dict(ours)["stories"] if story.id in paid}
        changes["stories"] = [ended.get(story.id, story) for story in dict(theirs)["stories"]]
    return changes


def _content(entry: Dated) -> dict[str, object]:
    return {key: value for key, value in entry.__dict__.items() if key != "id"}


def _is_revision(ours: Dated, theirs: Dated) -> bool:
    """Entries without ids are numbered, so two people's different entries can share a small number."""
    if ours.id != theirs.id or not (ours.id.isdecimal() and len(ours.id) < 6):
        return ours.id == theirs.id
    mine, other = _content(ours), _content(theirs)
    corrected = mine.get("corrected_from") != other.get("corrected_from") and ours.date == theirs.date
    return corrected or all(mine[key] == other[key] for key in mine if key not in ("struck", "roll"))


def _interleaved(ours: Sequence[Dated], theirs: Sequence[Dated]) -> list[Dated]:
    """Their entries, with each that they lack put in by its date, since a ledger is read in order."""
    entries, unmatched, at = list(theirs), list(theirs), 0
    taken = {entry.id for entry in theirs}
    for entry in ours:
        twin = next((other for other in unmatched if _is_revision(entry, other)), None)
        twin = twin or next((other for other in unmatched if _content(entry) == _content(other)), None)
        if twin:
            unmatched.remove(twin)
            at = max(at, entries.index(twin) + 1)
            continue
        while at < len(entries) and entry.date and (date := entries[at].date) and date < entry.date:
            at += 1
        entries.insert(at, entry.but(id="") if entry.id in taken else entry)
        at += 1
    return entries
