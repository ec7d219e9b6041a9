"""What a layout is given besides its sheet."""

from dataclasses import dataclass

from sea_desktop.printing.blocks.passage import Passage
from sea_desktop.printing.blocks.prose import paragraph
from sea_desktop.printing.job import Options
from sea_desktop.printing.measure import Measure
from sea_desktop.printing.strips import Panel, spaced
from sea_desktop.rules.base.document import Document
from sea_desktop.rules.fillable.notes import MORE_NOTES, MORE_SECRETS, NOTES
from sea_desktop.rules.summary.stat_block import Section
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.words import tr


@dataclass(frozen=True)
class Setting:
    measure: Measure
    options: Options
    portrait: bytes | None = None
    place: int | None = None  # of its sheet in the job

    def secrets(self, document: Document) -> Section:
        """Empty unless they were asked for. Only this reads `gm_notes`."""
        text = document.gm_notes if self.options.gm_notes else ""
        return Section(Topic.SECRETS, text=text, spare=MORE_SECRETS)

    def closing_panels(self, document: Document) -> list[Panel]:
        """The notes that end every sheet."""
        width = self.measure.column
        notes = Passage(document.notes, width, target=NOTES)
        # A fillable sheet always has its field for notes, since there is no margin to write in.
        optional = not (notes.rows or self.options.fillable)
        rows = spaced(notes.rows, 2.5)
        panels = [
            Panel(
                Topic.NOTES.value,
                rows,
                pencil=3,
                optional=optional,
                spare_line=notes.spare_line(),
                spare=MORE_NOTES,
                part="notes",
            )
        ]
        if secrets := self.secrets(document):
            rows = paragraph(secrets.text, width)
            panels.insert(0, Panel(secrets.title, rows, tr("Not for players"), spare=secrets.spare))
        return panels
