"""The room on a page. Larger type is a page that is laid out smaller and drawn with a zoom."""

from dataclasses import dataclass, replace

from sea_desktop.printing.job import Options, Paper
from sea_desktop.printing.styles import BODY

GUTTER = 18.0
_FOOT = 10.0
_LARGE_PRINT = 14.05  # points of body text


@dataclass(frozen=True)
class Measure:
    """The paper and its margin are in true points. The rest is in a layout's own, which the zoom enlarges."""

    paper_width: float
    paper_height: float
    margin: float = 38.0
    columns: int = 2
    zoom: float = 1.0
    writable: bool = True  # its spare room is ruled for a pencil
    fixed: bool = False  # its zoom was asked for, and is not chosen to fill the page

    def zoomed(self, zoom: float) -> "Measure":
        return replace(self, zoom=zoom)

    @property
    def edge(self) -> float:
        return self.margin / self.zoom

    @property
    def width(self) -> float:
        return (self.paper_width - 2 * self.margin) / self.zoom

    @property
    def column(self) -> float:
        return (self.width - GUTTER * (self.columns - 1)) / self.columns

    @property
    def bottom(self) -> float:
        """Where content ends, leaving room for the footer."""
        return (self.paper_height - self.margin - _FOOT) / self.zoom


PAPERS: dict[Paper, Measure] = {
    "a4": Measure(595.276, 841.89),
    "letter": Measure(612, 792),
    "phone": Measure(340, 680, margin=16, columns=1, zoom=1.25, writable=False, fixed=True),
}


def measure_for(options: Options) -> Measure:
    paper = PAPERS[options.paper]
    return replace(paper, columns=1, zoom=_LARGE_PRINT / BODY.size, fixed=True) if options.large else paper
