"""One import's bookkeeping: the entries that it had to make, and what found no field."""

import re

from sea_desktop.exchange.foundry.loose import Loose
from sea_desktop.rules.common.catalog import Catalog, E
from sea_desktop.rules.common.document import Wording
from sea_desktop.rules.common.entry import Entry, Key
from sea_desktop.rules.common.model import MAX_AMOUNT, MAX_NUMBER
from sea_desktop.rules.common.text import fold_text, joined

_NOT_PROSE = ("description", "infosource", "used", "active")
_LABELS = {"earnfavor": "Earn Favor", "callupon": "Call upon", "artifactType": "Type"}


def gist(item: Loose, *only: str) -> str:
    """An item's fields as text: those named, or all."""
    game = item.game
    fields = only or ([key for key in game.raw if key not in _NOT_PROSE] if isinstance(game.raw, dict) else [])
    said = ((key, joined(*(one.prose for one in _parts(game[key])), by=", ")) for key in fields)
    lines = [f"{_LABELS.get(key, key.capitalize())}: {text}" for key, text in said if text not in ("", "none")]
    return joined(not only and game["description"].prose, *lines, not only and game["infosource"].line, by="\n")


def _parts(field: Loose) -> list[Loose]:
    return field.members if isinstance(field.raw, list) else [field.value]


class Intake:
    def __init__(self, source: Loose, catalog: Catalog) -> None:
        self.source = source
        self.game = source.game
        self.catalog = catalog
        self.name = source["name"].line or "Unnamed"
        self.report: list[str] = []
        self.one_offs: dict[Key, Entry] = {}
        self.wordings: dict[Key, Wording] = {}
        self._notes: list[str] = []
        self._items = [item for item in source["items"].members if isinstance(item.raw, dict)]

    def say(self, sentence: str) -> None:
        self.report.append(f"{self.name}: {sentence}")

    def note(self, label: str, text: object) -> None:
        if text:
            self._notes.append(f"{label}: {text}")
            self.say(f"“{label}” has no field here, so it is in the notes.")

    def count(self, field: Loose, label: str, default: int = 0, least: int = 0, most: int = MAX_NUMBER) -> int:
        number = field.number
        if number is not None and least <= number <= most:
            return number
        used = default if number is None else max(least, min(number, most))
        if typed := field.value.line:
            self._notes.append(f"{label}: {typed}")
            self.say(f"{label} was “{typed[:40]}”, which cannot be used. It is now {used}, and the notes have the old.")
        return used

    def amount(self, field: Loose, label: str) -> int:
        return self.count(field, label, most=MAX_AMOUNT)

    def has(self, *types: str) -> bool:
        return any(item["type"].key in types for item in self._items)

    def take(self, type: str, most: int | None = None) -> list[Loose]:
        """Claim items. Those that nothing claims end in the notes."""
        taken = [item for item in self._items if item["type"].key == type and item["name"].line][:most]
        claimed = set(map(id, taken))
        self._items = [item for item in self._items if id(item) not in claimed]
        return taken

    def split(self, model: type[Entry], name: str) -> tuple[str, str]:
        """A known name and its choice, from “Virtuoso (Lute)”, “Virtuoso: Lute” or “Sorcery 2”."""
        if not self.catalog.find(model, name):
            for mark in list(re.finditer(r" ?[(\[:]| [-–—] | (?=[x×#]?(?:\d+|I+|IV)$)", name))[:5]:
                if self.catalog.find(model, name[: mark.start()]):
                    choice = name[mark.end() :].strip()
                    choice = choice[:-1] if mark[0][-1] in "([" and choice.endswith((")", "]")) else choice
                    return name[: mark.start()], "" if re.fullmatch(r"[x×#]?(\d|I+|IV)|Copy", choice) else choice
        return name, ""

    def entry(self, found: E) -> E:
        """The catalog's entry of that name with the file's words, or else the file's own as a one-off."""
        known = self.catalog.find(type(found), found.name)
        if known is None:
            if found.key not in self.one_offs:
                self.say(f"No pack has the {found.TITLE} “{found.name}”, so it is kept as a one-off entry.")
                self.one_offs[found.key] = found
            return found
        words = {
            field: text
            for field in ("reminder", "page")
            if (text := getattr(found, field)) and fold_text(text) != fold_text(getattr(known, field))
        }
        if words:
            self.wordings[known.key] = Wording(sort=known.sort, name=known.name, **words)
        return known

    def common(self, notes: str = "") -> dict[str, object]:
        """The fields of every document. Call it last, when all that has a field has been claimed."""
        for item in self._items:
            self.note(
                joined(item["name"].line or "Unnamed", f"({item['type'].line or 'item'})", by=" "), gist(item) or "–"
            )
        self._items = []
        self.note("Raises in hand", self.game["initiative"].number or self.source["flags.svnsea2e.initiative"].number)
        self.note("Role in the Crew", self.source["flags.svnsea2e.crewMember.role"].line)
        self.note("Advancements", self.source["flags.7thsea-qol.advancements"].number)
        self.note("Lashes", self.source["flags.7thsea-qol.staffilate"].number)
        if self.source["effects"].members:
            self.say("Foundry's active effects are left out.")
        if (picture := self.source["img"].line) and not picture.startswith(("systems/", "icons/")):
            self.say("The picture is not in the file. Add it yourself.")
        return {
            "name": self.name,
            "notes": joined(notes, *self._notes, by="\n\n"),
            "one_offs": tuple(self.one_offs.values()),
            "wordings": tuple(self.wordings.values()),
        }
