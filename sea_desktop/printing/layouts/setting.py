"""What a layout is given besides its sheet."""

from dataclasses import dataclass

from sea_desktop.printing.blocks.prose import paragraph
from sea_desktop.printing.job import Options
from sea_desktop.printing.rows import Panel
from sea_desktop.printing.theme import Measure
from sea_desktop.rules.common.document import Document
from sea_desktop.rules.common.stat_block import Section


@dataclass(frozen=True)
class Setting:
    measure: Measure
    options: Options
    portrait: bytes | None = None

    def secrets(self, document: Document) -> Section:
        """Empty unless they were asked for. Only this reads `gm_notes`."""
        return Section("Game Master’s notes", text=document.gm_notes if self.options.gm_notes else "")

    def closing_panels(self, document: Document) -> list[Panel]:
        """The notes that end every sheet."""
        width = self.measure.column
        panels = [Panel("Notes", paragraph(document.notes, width), pencil=3, optional=not document.notes.strip())]
        if secrets := self.secrets(document):
            panels.append(Panel(secrets.title, paragraph(secrets.text, width), "Not for players"))
        return panels
