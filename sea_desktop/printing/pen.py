"""Drawing on a page, with y measured down from its top edge."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from typing import Literal

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from sea_desktop.printing.fields import Fields
from sea_desktop.printing.fonts import STAND_IN, font_for
from sea_desktop.printing.shaping import stretches
from sea_desktop.printing.styles import SMALLEST, Style
from sea_desktop.printing.text import Span, width_of
from sea_desktop.printing.theme import Ink, Theme, operators
from sea_desktop.words import tr

Point = tuple[float, float]
Bend = tuple[Point, Point, Point]  # a Bézier's two control points and its end

_KAPPA = 0.5523  # how far out the control points of a quarter circle lie
_ANCHORS = {"left": 0.0, "centre": 0.5, "right": 1.0}


def _some(letters: Iterable[str]) -> str:
    found = sorted(letters)
    return " ".join(found[:12]) + (" …" if len(found) > 12 else "")


class Pen:
    def __init__(self, canvas: Canvas, paper_height: float, fields: Fields | None = None) -> None:
        self.fields = fields or Fields()
        self.canvas = canvas
        self.height = paper_height
        self._missing: set[str] = set()
        self.zoom = 1.0
        self.theme = Theme()

    @property
    def theme(self) -> Theme:
        return self._theme

    @theme.setter
    def theme(self, theme: Theme) -> None:
        self.fields.flush()  # a field is drawn when it is flushed, with the inks of that moment
        self._theme, self._inks = theme, operators(theme)

    @contextmanager
    def zoomed(self, zoom: float) -> Iterator[None]:
        """Everything drawn within is larger, with the true size of its type in the PDF."""
        self.zoom = self.fields.zoom = zoom
        yield
        self.fields.flush()
        self.zoom = self.fields.zoom = 1.0

    def end_page(self) -> None:
        self.fields.end_page()
        self.canvas.showPage()

    def text(
        self, x: float, baseline: float, text: str, style: Style, align: Literal["left", "centre", "right"] = "left"
    ) -> float:
        """Draw one clean line, and return where it ends."""
        if not text:
            return x
        width = width_of(text, style)
        x -= width * _ANCHORS[align]
        if not text.isascii():
            self._missing.update(letter for letter in text if font_for(letter, style.face) is None)
        self.canvas.addLiteral(self._inks[style.colour][0])
        written = self.canvas.beginText(x * self.zoom, self.height - baseline * self.zoom)
        for font, glyphs, _ in stretches(text, style.face):
            written.setFont(font.fontName, max(SMALLEST, round(style.size * self.zoom, 2)))
            written.textOut(glyphs)
        self.canvas.drawText(written)
        if style.struck:
            self.rule(x, x + width, baseline - style.size * 0.25, style.colour)
        return x + width

    def spans(self, x: float, baseline: float, spans: Iterable[Span]) -> float:
        for text, style in spans:
            x = self.text(x, baseline, text, style)
        return x

    def take_warnings(self) -> list[str]:
        """What could not be drawn since this was last asked."""
        missing, self._missing = self._missing, set()
        warning = tr(
            "No installed font has the characters {letters}, so each is printed as “{stand_in}”. "
            "Install a TrueType font that has them.",
            letters=_some(missing),
            stand_in=STAND_IN,
        )
        return [warning] if missing else []

    def picture(self, jpeg: bytes, x: float, top: float, width: float, height: float) -> None:
        left, bottom = x * self.zoom, self.height - (top + height) * self.zoom
        self.canvas.drawImage(ImageReader(BytesIO(jpeg)), left, bottom, width * self.zoom, height * self.zoom)

    def _at(self, *points: Point) -> str:
        zoom, height = self.zoom, self.height
        return " ".join([f"{x * zoom:.2f} {height - y * zoom:.2f}" for x, y in points])

    def _paint(self, path: str, fill: Ink | None, stroke: Ink | None, weight: float) -> None:  # not translated
        """Paths are written as PDF operators, because reportlab's own number formatting took half of a render."""
        inks = f"{self._inks[fill][0]} " if fill else ""
        if stroke:
            inks += f"{self._inks[stroke][1]} {weight * self.zoom:.2f} w 1 j "
        if fill and stroke:
            operator = "B"
        elif fill:
            operator = "f"
        else:
            operator = "S"
        self.canvas.addLiteral(f"{inks}{path} {operator}")

    def _bends(self, start: Point, bends: Iterable[Bend]) -> str:
        return f"{self._at(start)} m " + " ".join(f"{self._at(*bend)} c" for bend in bends)

    def strokes(self, lines: Iterable[Sequence[Point]], ink: Ink, weight: float) -> None:  # not translated
        """Several lines with round ends."""
        paths = (f"{self._at(line[0])} m " + " ".join(f"{self._at(point)} l" for point in line[1:]) for line in lines)
        self.canvas.addLiteral("1 J")
        self._paint(" ".join(paths), None, ink, weight)
        self.canvas.addLiteral("0 J")

    def shape(
        self,
        points: Sequence[Point],
        fill: Ink | None,
        stroke: Ink | None = Ink.TEXT,
        weight: float = 0.6,
        *,
        closed: bool = True,
    ) -> None:
        sides = " ".join(f"{self._at(point)} l" for point in points[1:])
        self._paint(f"{self._at(points[0])} m {sides}{' h' if closed else ''}", fill, stroke, weight)

    def rule(self, left: float, right: float, y: float, colour: Ink = Ink.RULE, weight: float = 0.45) -> None:
        self.shape([(left, y), (right, y)], None, colour, weight, closed=False)

    def box(
        self,
        x: float,
        top: float,
        width: float,
        height: float,
        fill: Ink | None,
        stroke: Ink | None = Ink.TEXT,
        weight: float = 0.6,
    ) -> None:
        size = f"{width * self.zoom:.2f} {height * self.zoom:.2f}"
        path = f"{self._at((x, top + height))} {size} re"  # not translated: a PDF operator
        self._paint(path, fill, stroke, weight)

    def circle(
        self, x: float, y: float, radius: float, fill: Ink | None, stroke: Ink | None = Ink.TEXT, weight: float = 0.6
    ) -> None:
        quarters = (
            ((x + u - v * _KAPPA, y + v + u * _KAPPA), (x - v + u * _KAPPA, y + u + v * _KAPPA), (x - v, y + u))
            for u, v in ((radius, 0), (0, radius), (-radius, 0), (0, -radius))
        )
        self._paint(self._bends((x + radius, y), quarters) + " h", fill, stroke, weight)

    def curve(self, start: Point, bends: Iterable[Bend], colour: Ink, weight: float) -> None:
        self._paint(self._bends(start, bends), None, colour, weight)
