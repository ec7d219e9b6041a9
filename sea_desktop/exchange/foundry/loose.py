"""Values as Foundry's worlds really hold them: missing, null, or of another type."""

import re
from dataclasses import dataclass

from sea_desktop.exchange.foundry.keys import OLD_SPELLINGS
from sea_desktop.exchange.foundry.markup import as_text

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f]")


@dataclass(frozen=True)
class Loose:
    raw: object = None

    def __getitem__(self, path: str) -> "Loose":
        value = self.raw
        for step in path.split("."):
            value = value.get(step) if isinstance(value, dict) else None
        return Loose(value)

    @property
    def game(self) -> "Loose":
        """The game data of an actor or item. One file can mix generations, so each decides for itself."""
        return self["system"] if isinstance(self["system"].raw, dict) else self["data"]

    @property
    def text(self) -> str:
        plain = isinstance(self.raw, str | int | float) and not isinstance(self.raw, bool)
        return _CONTROLS.sub("", str(self.raw)).strip() if plain else ""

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
        return self.raw is True or self.key in ("true", "1", "on")

    @property
    def value(self) -> "Loose":
        """A gauge's value, or a bare number as it is."""
        return self["value"] if isinstance(self.raw, dict) else self

    @property
    def number(self) -> int | None:
        found = re.fullmatch(r"([-+]?\d{1,18})(?:\.0*)?", self.value.line)
        return int(found[1]) if found else None

    @property
    def members(self) -> list["Loose"]:
        # A form can save a list as an object with numbered keys.
        raw = list(self.raw.values()) if isinstance(self.raw, dict) else self.raw
        return [Loose(one) for one in raw] if isinstance(raw, list) else [self] if self.text else []
