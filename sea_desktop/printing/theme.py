"""The colours and ornaments of one sheet or card. Blocks name an ink by its role, and the theme says what it is."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from sea_desktop.rules.summary.look import PLAIN, Look, Rgb


class Ink(Enum):
    TEXT = auto()
    ACCENT = auto()
    MUTED = auto()
    RULE = auto()
    TINT = auto()  # behind a track or a figure
    PAPER = auto()


_COLOURS: dict[Ink, Rgb] = {
    Ink.TEXT: (0x1C, 0x24, 0x33),
    Ink.MUTED: (0x54, 0x5B, 0x68),
    Ink.RULE: (0xB9, 0xBC, 0xC3),
    Ink.PAPER: (0xFF, 0xFF, 0xFF),
}
_GREYS = {Ink.RULE: 0.6, Ink.TINT: 1, Ink.PAPER: 1}  # every other ink is black
_TINT = 0.07


@dataclass(frozen=True)
class Theme:
    look: Look = PLAIN
    black: bool = False  # for a printer with no colour, or with little ink


def _colour(theme: Theme, ink: Ink) -> Rgb:
    if ink is Ink.TINT:
        red, green, blue = (round(255 - (255 - part) * _TINT) for part in theme.look.colour)
        return red, green, blue
    return _COLOURS.get(ink, theme.look.colour)


@lru_cache(maxsize=256)
def operators(theme: Theme) -> dict[Ink, tuple[str, str]]:
    """What sets each ink in a PDF: for filling, and for stroking."""
    if theme.black:
        return {ink: (f"{_GREYS.get(ink, 0)} g", f"{_GREYS.get(ink, 0)} G") for ink in Ink}  # not translated
    parts = {ink: " ".join(f"{part / 255:.3f}" for part in _colour(theme, ink)) for ink in Ink}
    return {ink: (f"{numbers} rg", f"{numbers} RG") for ink, numbers in parts.items()}  # not translated
