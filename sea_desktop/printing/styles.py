"""Type styles, in points before a page's zoom."""

# not translated: the names of fonts

from dataclasses import dataclass

from sea_desktop.printing.theme import Ink

NAMING_FACE = "ExtraBold"  # names are set in it, and it is kerned


@dataclass(frozen=True)
class Style:
    face: str  # a weight of Spectral
    size: float
    colour: Ink = Ink.TEXT
    struck: bool = False

    def sized(self, size: float) -> "Style":
        return Style(self.face, size, self.colour, self.struck)

    def coloured(self, colour: Ink) -> "Style":
        return Style(self.face, self.size, colour, self.struck)


TITLE = Style(NAMING_FACE, 29)
SUBTITLE = Style("SemiBold", 11.5, Ink.ACCENT)
HEADING = Style("Bold", 11.5, Ink.ACCENT)
FIGURE = Style(NAMING_FACE, 19)
LABEL = Style("Regular", 9.5)
NAME = Style("Bold", 9)
BODY = Style("Regular", 8.7)
TAG = Style("SemiBold", 8.7, Ink.ACCENT)
ASIDE = Style("Italic", 7.8, Ink.MUTED)

SMALLEST = 7.0  # on the paper, whatever the zoom
LEADING = 1.27
PENCIL = 16.0  # the height of a line that a hand can write on
