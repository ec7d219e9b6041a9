"""Values as Foundry's worlds really hold them: missing, null, or of another type."""

import re
from dataclasses import dataclass, field

from sea_desktop.exchange.foundry.keys import OLD_SPELLINGS
from sea_desktop.exchange.foundry.markup import as_text

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f]")
_NUMBER = re.compile(r"([-+]?\d{1,18})(?:\.0*)?")
_TRUTHS = {"true": True, "1": True, "on": True, "false": False, "0": False, "off": False}
Place = tuple[str | int, ...]


@dataclass(frozen=True)
class Loose:
    """A value counts as read only once it has been understood, so that the rest can be found afterwards."""

    raw: object = None
    place: Place = ()
    read: set[Place] = field(default_factory=set, repr=False)  # shared by everything in one actor or item

    def __getitem__(self, path: str) -> "Loose":
        value, steps = self.raw, path.split(".")
        for step in steps:
            value = value.get(step) if isinstance(value, dict) else None
        return Loose(value, (*self.place, *steps), self.read)

    @property
    def parts(self) -> dict[str | int, "Loose"]:
        """An object's fields, or a list's members by position."""
        raw = self.raw
        pairs = raw.items() if isinstance(raw, dict) else enumerate(raw) if isinstance(raw, list) else ()
        return {key: Loose(value, (*self.place, key), self.read) for key, value in pairs}

    @property
    def was_read(self) -> bool:
        return self.place in self.read

    def pass_over(self) -> None:
        """Count all of this as read, because it means nothing outside its world."""
        self.read.add(self.place)
        for part in self.parts.values():
            part.pass_over()

    @property
    def game(self) -> "Loose":
        """The game data of an actor or item. One file can mix generations, so each decides for itself."""
        return self["system"] if isinstance(self["system"].raw, dict) else self["data"]

    @property
    def glimpse(self) -> str:
        """The text, without counting it as read."""
        plain = isinstance(self.raw, str | int | float) and not isinstance(self.raw, bool)
        return _CONTROLS.sub("", str(self.raw)).strip() if plain else ""

    @property
    def text(self) -> str:
        if text := self.glimpse:
            self.read.add(self.place)
        return text

    @property
    def line(self) -> str:
        return " ".join(self.text.split())

    @property
    def prose(self) -> str:
        return as_text(self.text)

    @property
    def key(self) -> str:
        key = self.line.lower()
        return "" if key == "none" else OLD_SPELLINGS.get(key, key)

    @property
    def truth(self) -> bool:
        truth = self.raw if isinstance(self.raw, bool) else _TRUTHS.get(self.glimpse.lower())
        if truth is not None:
            self.read.add(self.place)
        return bool(truth)

    @property
    def value(self) -> "Loose":
        """A gauge's value, or a bare number as it is."""
        return self["value"] if isinstance(self.raw, dict) else self

    @property
    def number(self) -> int | None:
        value = self.value
        if found := _NUMBER.fullmatch(value.glimpse):
            self.read.add(value.place)
        return int(found[1]) if found else None

    @property
    def members(self) -> list["Loose"]:
        # A form can save a list as an object with numbered keys.
        return list(self.parts.values()) or ([self] if self.glimpse else [])
