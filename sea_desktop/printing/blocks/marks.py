"""The boxes of a track, on a sheet or a card."""

from sea_desktop.printing.acroform import Area
from sea_desktop.printing.ornament import star
from sea_desktop.printing.pen import Pen
from sea_desktop.printing.styles import NAME
from sea_desktop.printing.theme import Ink
from sea_desktop.rules.summary.stat_block import Track
from sea_desktop.words import tr

_NUMBER = NAME.sized(8)


def wound_box(pen: Pen, track: Track, box: int, x: float, y: float, radius: float, weight: float) -> None:
    """`box` counts from 0, through all the tiers."""

    def look(marked: bool) -> None:
        pen.circle(x, y, radius, Ink.PAPER, Ink.TEXT, weight)
        if marked:
            pen.circle(x, y, radius * 0.7, Ink.TEXT, None)

    area, target = Area.around(x, y, radius + 0.5), track.box_target(box + 1)
    label = tr("Box {number}", number=box + 1)
    pen.fields.mark(label, area, look, on=box < track.marked, target=target, about=track.name)


def dramatic_box(pen: Pen, track: Track, tier: int, x: float, y: float, radius: float) -> None:
    """It carries its number if it is large enough."""

    def look(marked: bool) -> None:
        pen.shape(star(x, y, radius, 8, 0.72), Ink.ACCENT if marked else Ink.PAPER, Ink.ACCENT, 0.8)
        if radius >= _NUMBER.size:
            pen.text(x, y + 2.6, str(tier + 1), _NUMBER.coloured(Ink.PAPER if marked else Ink.ACCENT), "centre")

    area, target = Area.around(x, y, radius + 0.5), track.dramatic_target(tier + 1)
    label = tr("Star {number}", number=tier + 1)
    pen.fields.mark(label, area, look, on=tier < track.marked_dramatic, target=target, about=track.name)
