"""The passages from the user's own books that follow a sheet."""

from collections.abc import Iterable

from sea_desktop.printing.blocks.masthead import masthead
from sea_desktop.printing.blocks.prose import paragraph
from sea_desktop.printing.measure import Measure
from sea_desktop.printing.strips import Band, Panel, across
from sea_desktop.storage.library import Excerpt
from sea_desktop.words import tr


def layout(name: str, excerpts: Iterable[Excerpt], measure: Measure) -> list[Band]:
    panels = [
        Panel(one.title, [row for part in one.text.splitlines() for row in paragraph(part, measure.column)], one.page)
        for one in excerpts
    ]
    head = masthead(name, tr("From your books"), "", measure.width, small=True)
    return [across(head), Band(panels, ends_page=True)]
