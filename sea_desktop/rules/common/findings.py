"""What the rules have to say about a document. A finding never blocks anything."""

from dataclasses import dataclass
from typing import Literal

Severity = Literal["error", "todo", "advice"]
SEVERITIES: tuple[Severity, ...] = ("error", "todo", "advice")


@dataclass(frozen=True)
class Finding:
    code: str
    severity: Severity
    field: str
    message: str
    item: str = ""  # which member of the field; with the code, it is what a waiver names
    waived: str | None = None  # the waiver's reason

    @property
    def open(self) -> bool:
        return self.waived is None

    def within(self, field: str) -> bool:
        return self.field == field or self.field.startswith(field + ".")

    def facts(self) -> dict[str, object]:
        facts = {"code": self.code, "severity": self.severity, "field": self.field, "message": self.message}
        return {**facts, "item": self.item, "waived": self.waived}
