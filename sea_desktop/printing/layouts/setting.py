"""What a layout is given besides its sheet."""

from dataclasses import dataclass

from sea_desktop.printing.blocks.prose import paragraph
from sea_desktop.printing.job import Options
from sea_desktop.printing.rows import Panel
from sea_desktop.printing.theme import Measure
from sea_desktop.rules.common.document import Document


@dataclass(frozen=True)
class Setting:
    measure: Measure
    options: Options
    portrait: bytes | None = None

    def closing_panels(self, document: Document) -> list[Panel]:
        """The notes that end every sheet. Only this reads `gm_notes`."""
        width = self.measure.column
        panels = [Panel("Notes", paragraph(document.notes, width), pencil=3, optional=not document.notes.strip())]
        if self.options.gm_notes and document.gm_notes.strip():
            panels.append(Panel("Game Master’s notes", paragraph(document.gm_notes, width), "Not for players"))
        return panels
