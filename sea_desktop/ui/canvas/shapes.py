"""The game's things, drawn as themselves."""

from math import cos, sin, tau

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPixmap
from PySide6.QtWidgets import QApplication

from sea_desktop.frozen import slotted
from sea_desktop.ui import theme
from sea_desktop.ui.canvas.node import Box, Brush, Node
from sea_desktop.ui.theme import Ink

_CENTRE = int(Qt.AlignmentFlag.AlignCenter)


def centre_of(box: Box) -> QPointF:
    return QPointF(box.left + box.width / 2, box.top + box.height / 2)


def polygon(centre: QPointF, corners: int, radius: float, inner: float | None = None) -> list[QPointF]:
    """With a corner at the top. An `inner` radius makes it a star."""
    radii = [radius, inner] * corners if inner else [radius] * corners
    turns = (tau * at / len(radii) for at in range(len(radii)))
    return [centre + QPointF(sin(turn) * far, -cos(turn) * far) for turn, far in zip(turns, radii, strict=True)]


def number_on(painter: QPainter, centre: QPointF, number: object) -> None:
    font = QApplication.font()
    font.setBold(True)
    painter.setFont(font)
    painter.drawText(QRectF(centre.x() - 20, centre.y() - 12, 40, 24), _CENTRE, str(number))


class Square(Node):
    """A shape with one size, drawn in the middle of its box."""

    __slots__ = ()
    size: int

    def natural_width(self) -> int:
        return self.size

    def height(self, width: int) -> int:
        return self.size


@slotted
class Icon(Square):
    name: str
    ink: Ink = "text"
    size: int = 16

    def paint(self, brush: Brush, box: Box) -> None:
        left, top = box.left + (box.width - self.size) // 2, box.top + (box.height - self.size) // 2
        theme.icon(self.name, brush.only or self.ink).paint(brush.painter, left, top, self.size, self.size)


@slotted
class Picture(Square):
    pixmap: QPixmap
    size: int

    def paint(self, brush: Brush, box: Box) -> None:
        brush.painter.drawPixmap(box.left, box.top + (box.height - self.size) // 2, self.size, self.size, self.pixmap)


@slotted
class Coin(Square):
    """A Hero Point, or in another ink a Danger Point or a Drama Die."""

    size: int = 16
    ink: Ink = "coin"
    spent: bool = False

    def paint(self, brush: Brush, box: Box) -> None:
        painter, centre, radius = brush.painter, centre_of(box), self.size / 2 - 1
        rim = theme.colour("quiet") if self.spent else theme.colour(self.ink).darker(175)
        painter.setPen(QPen(rim, 1.2, Qt.PenStyle.DotLine if self.spent else Qt.PenStyle.SolidLine))
        painter.setBrush(Qt.BrushStyle.NoBrush if self.spent else theme.colour(self.ink))
        painter.drawEllipse(centre, radius, radius)
        if not self.spent:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(rim if self.ink == "coin" else theme.colour("on_fill"))
            painter.drawPolygon(polygon(centre, 4, radius * 0.68, radius * 0.24))


@slotted
class Die(Square):
    face: int
    counts: bool = True  # it is in a set, or is kept
    ink: Ink = "text"
    size: int = 32

    def paint(self, brush: Brush, box: Box) -> None:
        painter, centre = brush.painter, centre_of(box)
        corners = ((0, -0.48), (0.47, -0.16), (0.4, 0.22), (0, 0.48), (-0.4, 0.22), (-0.47, -0.16))
        painter.setPen(QPen(theme.colour(self.ink if self.counts else "quiet"), 1.2))
        painter.setBrush(theme.colour(self.ink if self.counts else "base"))
        painter.drawPolygon([centre + QPointF(x, y) * self.size for x, y in corners])
        painter.setPen(theme.colour("base" if self.counts else "quiet"))
        number_on(painter, centre, self.face)

    def spoken(self) -> str:
        return str(self.face)


@slotted
class Pip(Square):
    """A Raise in hand."""

    held: bool = True
    size: int = 22

    def paint(self, brush: Brush, box: Box) -> None:
        painter, centre, half = brush.painter, centre_of(box), self.size / 2 - 1
        painter.setPen(QPen(theme.colour("fill" if self.held else "edge"), 1.2))
        painter.setBrush(theme.colour("fill" if self.held else "base"))
        painter.drawRoundedRect(QRectF(centre.x() - half, centre.y() - half, 2 * half, 2 * half), 5, 5)
        painter.setPen(QPen(theme.colour("on_fill" if self.held else "edge"), 2.2, c=Qt.PenCapStyle.RoundCap))
        painter.drawPolyline([centre + QPointF(x, y) * half for x, y in ((-0.45, 0.22), (0, -0.25), (0.45, 0.22))])


@slotted
class Tick(Square):
    ticked: bool
    round: bool = False  # one of several, of which one is chosen
    size: int = 18

    def paint(self, brush: Brush, box: Box) -> None:
        painter, centre, half = brush.painter, centre_of(box), self.size / 2 - 1
        corner = half if self.round else 4
        painter.setPen(QPen(theme.colour("fill" if self.ticked else "quiet"), 1.2))
        painter.setBrush(theme.colour("fill" if self.ticked else "base"))
        painter.drawRoundedRect(QRectF(centre.x() - half, centre.y() - half, 2 * half, 2 * half), corner, corner)
        if self.ticked:
            painter.setPen(QPen(theme.colour("on_fill"), 1.9, c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline(
                [centre + QPointF(x, y) * half for x, y in ((-0.45, 0.04), (-0.12, 0.38), (0.46, -0.35))]
            )


@slotted
class WoundBox(Square):
    """A Wound is a circle. A Dramatic Wound is a diamond with its number."""

    marked: bool
    dramatic: int = 0
    size: int = 18

    def paint(self, brush: Brush, box: Box) -> None:
        painter, centre, radius = brush.painter, centre_of(box), self.size / 2 - 1
        painter.setPen(QPen(theme.colour("wound" if self.marked or self.dramatic else "quiet"), 1.3))
        painter.setBrush(theme.colour("wound" if self.marked else "base"))
        if self.dramatic:
            painter.drawPolygon(polygon(centre, 4, radius))
            painter.setPen(theme.colour("on_fill" if self.marked else "text"))
            number_on(painter, centre, self.dramatic)
        else:
            painter.drawEllipse(centre, radius, radius)


@slotted
class Ranks(Node):
    """Small dots. `gained` more are drawn as they would be after a change, or below zero as lost."""

    rank: int
    most: int = 5
    gained: int = 0
    pitch: int = 11
    name: str = ""  # for screen readers, where nothing beside it gives the rank

    def spoken(self) -> str:
        return self.name

    def _count(self) -> int:
        return min(10, max(self.most, self.rank, self.rank + self.gained))

    def natural_width(self) -> int:
        return self._count() * self.pitch

    def is_empty_at(self, x: float) -> bool:
        return self.rank * self.pitch <= x < self.natural_width()

    def height(self, width: int) -> int:
        return self.pitch

    def paint(self, brush: Brush, box: Box) -> None:
        low, high = sorted((self.rank, self.rank + self.gained))
        for at in range(self._count()):
            changed: Ink = "done" if self.gained > 0 else "error"
            ink = brush.colour("accent" if at < low else changed if at < high else "edge")
            brush.painter.setPen(QPen(ink, 1.1))
            brush.painter.setBrush(ink if at < max(low, self.rank + self.gained) else Qt.BrushStyle.NoBrush)
            centre = QPointF(box.left + (at + 0.5) * self.pitch, box.top + box.height / 2)
            brush.painter.drawEllipse(centre, self.pitch * 0.34, self.pitch * 0.34)


@slotted
class Tally(Node):
    """Strokes in fives, as many as there is room for. Their number is written elsewhere."""

    count: int
    ink: Ink = "wound"

    def natural_width(self) -> int:
        return 8 * self.count

    def height(self, width: int) -> int:
        return 20

    def paint(self, brush: Brush, box: Box) -> None:
        brush.painter.setPen(QPen(theme.colour(self.ink), 2, c=Qt.PenCapStyle.RoundCap))
        middle = box.top + box.height / 2
        for at in range(min(self.count, box.width // 40 * 5)):
            left = box.left + 5 + at // 5 * 40
            if at % 5 == 4:
                brush.painter.drawLine(QPointF(left - 3, middle + 5), QPointF(left + 27, middle - 5))
            else:
                brush.painter.drawLine(
                    QPointF(left + at % 5 * 7 + 3, middle - 8), QPointF(left + at % 5 * 7, middle + 8)
                )


@slotted
class Brute(Square):
    """One member of a Squad."""

    standing: bool = True
    size: int = 40

    def paint(self, brush: Brush, box: Box) -> None:
        painter, centre, unit = brush.painter, centre_of(box), self.size / 10
        line = Qt.PenStyle.SolidLine if self.standing else Qt.PenStyle.DotLine
        painter.setPen(QPen(theme.colour("wound" if self.standing else "quiet"), 1.3, line))
        painter.setBrush(theme.colour("wound") if self.standing else Qt.BrushStyle.NoBrush)
        painter.drawEllipse(centre + QPointF(0, -2.3 * unit), 1.9 * unit, 1.9 * unit)
        painter.drawChord(QRectF(centre.x() - 3.8 * unit, centre.y() + 0.3 * unit, 7.6 * unit, 8 * unit), 0, 180 * 16)


@slotted
class Meter(Node):
    """A bar that is filled to a share, from 0 to 1."""

    share: float
    ink: Ink = "gold"

    def natural_width(self) -> int:
        return 40

    def height(self, width: int) -> int:
        return 6

    def paint(self, brush: Brush, box: Box) -> None:
        brush.painter.setPen(Qt.PenStyle.NoPen)
        parts: tuple[tuple[Ink, float], ...] = (("line", 1), (self.ink, min(1, self.share)))
        for ink, share in parts:
            brush.painter.setBrush(theme.colour(ink))
            brush.painter.drawRoundedRect(QRectF(box.left, box.top, box.width * share, 6), 3, 3)
