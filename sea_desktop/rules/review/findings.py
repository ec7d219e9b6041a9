"""What the rules have to say about a document. A finding never blocks anything."""

from typing import Literal

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.paths import Path, dotted
from sea_desktop.rules.base.text import fold

Severity = Literal["error", "todo", "advice"]
UNKNOWN_KEY = "unknown-key"
SEVERITIES: tuple[Severity, ...] = ("error", "todo", "advice")


@frozen
class Finding:
    code: str
    severity: Severity
    field: str
    message: str
    item: str = ""  # which member of the field; with the code, it is what a waiver names
    waived: str | None = None  # the waiver's reason
    extent: int | None = None  # how far over its limit, or below zero how far short, if that can be counted

    @property
    def open(self) -> bool:
        return self.waived is None

    @property
    def key(self) -> tuple[str, str]:
        return self.code, fold(self.item)

    def within(self, field: Path) -> bool:
        return f"{self.field}.".startswith(f"{dotted(field)}.")

    def facts(self) -> dict[str, object]:
        facts = {"code": self.code, "severity": self.severity, "field": self.field, "message": self.message}
        return {**facts, "item": self.item, "waived": self.waived}
