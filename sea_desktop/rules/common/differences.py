"""What differs between two versions of a document, in the words of their stat blocks."""

from collections.abc import Iterator
from dataclasses import dataclass

from sea_desktop.rules.common.document import PORTRAIT_KEY, Document
from sea_desktop.rules.common.model import to_data
from sea_desktop.rules.common.sheet import AnySheet
from sea_desktop.rules.common.stat_block import Section
from sea_desktop.rules.common.text import joined


@dataclass(frozen=True)
class Difference:
    """An empty `before` is something added, and an empty `after` something removed."""

    title: str
    before: str
    after: str


def differences(old: AnySheet, new: AnySheet) -> list[Difference]:
    """It is empty only if the documents are the same, apart from their ids and which entries they carry."""
    shown = _compared(_shown(old), _shown(new)) or _stored(old.document, new.document)
    return [*shown, *_compared(_private(old.document), _private(new.document))]


def _compared(old: dict[str, str], new: dict[str, str]) -> list[Difference]:
    pairs = ((title, old.get(title, ""), new.get(title, "")) for title in old | new)
    return [Difference(title, before, after) for title, before, after in pairs if before != after]


def _section(section: Section) -> Iterator[tuple[str, str]]:
    yield from ((rank.name, str(rank.value)) for rank in section.ranks)
    yield from ((track.name, str(track).removeprefix(f"{track.name}: ")) for track in section.tracks)
    for line in section.lines:
        state = "struck out" if line.struck else "done" if line.ticked else ""
        yield line.name, joined(line.text, (marks := joined(line.tag, state, by=", ")) and f"({marks})", by=" ")
    if section.text:
        yield "", section.text


def _shown(sheet: AnySheet) -> dict[str, str]:
    block = sheet.stat_block()
    facts = {"Name": block.name, "Kind": block.kind, "Description": block.subtitle, "Quote": block.quote}
    facts |= dict(block.figures)
    for section in block.sections:
        for name, text in _section(section):
            title = section.title if name == section.title else joined(section.title, name, by=": ")
            facts[title] = joined(facts.get(title), text or name, by="\n")
    return facts


def _private(document: Document) -> dict[str, str]:
    waivers = (joined(joined(waiver.code, waiver.item, by=" "), waiver.reason, by=": ") for waiver in document.waivers)
    return {
        "Tags": ", ".join(document.tags),
        "Game Master’s notes": document.gm_notes,
        "Waivers": "\n".join(waivers),
        "Portrait": document.portrait,
        "Copy": "The players’ copy" if document.redacted else "The full document",
    }


def _told(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key.replace('_', ' ')}: {_told(item)}" for key, item in value.items())
    return "; ".join(map(_told, value)) if isinstance(value, list) else "" if value is None else str(value)


def _stored(old: Document, new: Document) -> list[Difference]:
    """The fields themselves, for a change that no stat block shows."""
    before, after = to_data(old), to_data(new)
    told_elsewhere = {"id", "tags", "gm_notes", "waivers", "portrait", "redacted", "carried", PORTRAIT_KEY}
    if not (old.carried and new.carried):  # a document that was never saved here has yet to take its copies
        told_elsewhere.add("carried_rules")
    found = [
        Difference(key.replace("_", " ").capitalize(), _told(before.get(key)), _told(after.get(key)))
        for key in before | after
        if key not in told_elsewhere and before.get(key) != after.get(key)
    ]
    copies = {entry.key: entry for entry in old.carried}
    return found + [
        Difference(entry.title, _told(to_data(copies[entry.key])), _told(to_data(entry)))
        for entry in new.carried
        if copies.get(entry.key, entry) != entry
    ]
