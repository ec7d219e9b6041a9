"""The sizes of cards and of the type on them."""

# not translated: the names of fonts

from sea_desktop.printing.job import CardSize
from sea_desktop.printing.styles import NAMING_FACE, Style
from sea_desktop.printing.theme import Ink

SIZES: dict[CardSize, tuple[float, float]] = {"poker": (180, 252), "index": (216, 360)}
FRAME = 9.0  # from the cut, so that a crooked one takes only white paper
PADDING = FRAME + 4.5
FOOT = 10.0

TITLE = Style(NAMING_FACE, 13.5, Ink.PAPER)
KIND = Style("SemiBold", 7.4, Ink.ACCENT)
LEAD = Style(NAMING_FACE, 34)
FIGURE = Style(NAMING_FACE, 14)
CAPTION = Style("Regular", 8)
HEADING = Style("Bold", 8.4, Ink.ACCENT)
REMARK = Style("Italic", 8, Ink.MUTED)

# The first that needs no more card than the last is used.
BODY_SIZES = (9.6, 8.8, 8.0)
DECK_SIZES = (12.0, 10.5, *BODY_SIZES)
