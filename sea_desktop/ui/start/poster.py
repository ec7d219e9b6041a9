"""The red panel of the start screen: a compass rose, the program's name, and a ship at sea."""

from math import sin, tau

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QLinearGradient, QPainter, QPen

from sea_desktop.frozen import slotted
from sea_desktop.ui import theme
from sea_desktop.ui.canvas.layout import Around, Gap, Grow, Stack
from sea_desktop.ui.canvas.node import Box, Brush, Node, Placed
from sea_desktop.ui.canvas.shapes import Square, centre_of
from sea_desktop.ui.canvas.text import Words
from sea_desktop.words import tr

_SEA, _SHIP = 92, 132
_WAVE_LENGTH = 58
_NAME_SIZE = 3.5


def _wine() -> QColor:
    return theme.colour("fill").darker(100 if theme.colours == theme.LIGHT else 165)


def _points(painter: QPainter, long: float, wide: float, ink: QColor) -> None:
    """Four points of the rose, each half lit and half in shadow."""
    for _ in range(4):
        for side, fill in ((1, ink), (-1, _wine().darker(125))):
            painter.setBrush(fill)
            painter.drawPolygon([QPointF(0, 0), QPointF(side * wide, -wide), QPointF(0, -long)])
        painter.rotate(90)


@slotted
class _Rose(Square):
    size: int

    def paint(self, brush: Brush, box: Box) -> None:
        painter, radius, brass = brush.painter, self.size / 2 - 2, theme.colour("coin")
        painter.save()
        painter.translate(centre_of(box))
        painter.setPen(QPen(brass, 0.9))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        outer, inner = radius * 0.81, radius * 0.74
        for ring in (outer, inner, radius * 0.42):
            painter.drawEllipse(QPointF(0, 0), ring, ring)
        for _ in range(64):
            painter.drawLine(QPointF(0, inner), QPointF(0, outer))
            painter.rotate(360 / 64)
        painter.rotate(45)
        _points(painter, radius * 0.66, radius * 0.1, brass)
        painter.rotate(-45)
        _points(painter, radius, radius * 0.13, theme.colour("on_fill"))
        painter.restore()


@slotted
class _Name(Node):
    text: str

    def natural_width(self) -> int:
        return QFontMetrics(theme.display_font(_NAME_SIZE)).horizontalAdvance(self.text)

    def height(self, width: int) -> int:
        return QFontMetrics(theme.display_font(_NAME_SIZE)).height() * 9 // 10

    def paint(self, brush: Brush, box: Box) -> None:
        brush.painter.setFont(theme.display_font(_NAME_SIZE * min(1, box.width / (self.natural_width() + 4))))
        brush.painter.setPen(theme.colour("on_fill"))
        brush.painter.drawText(box.rect(), Qt.AlignmentFlag.AlignCenter, self.text)

    def spoken(self) -> str:
        return self.text


@slotted
class _Seascape(Around):
    """It paints itself behind its child."""

    def place(self, box: Box, placed: list[Placed]) -> None:
        placed.append((self, box))
        Around.place(self, box, placed)

    def spoken(self) -> str:
        return ""

    def paint(self, brush: Brush, box: Box) -> None:
        painter, whole = brush.painter, QRectF(box.rect())
        sky = QLinearGradient(whole.topLeft(), whole.bottomLeft())
        sky.setColorAt(0, _wine().darker(112))
        sky.setColorAt(1, _wine().lighter(112))
        painter.fillRect(whole, sky)
        painter.setPen(Qt.PenStyle.NoPen)
        for row in range(4):
            level = whole.bottom() - _SEA * (1 - row / 4)
            if row == 1:
                ship = theme.icon("galleon", "coin", pixels=3 * _SHIP)
                ship.paint(painter, round(whole.width() * 0.56), round(level) - _SHIP + 12, _SHIP, _SHIP)
            crests = (
                QPointF(x, level + 8 * abs(sin(tau / 2 * (x / _WAVE_LENGTH + row / 2))) - 6)
                for x in range(0, box.width + 2, 2)
            )
            painter.setBrush(_wine().darker(110 + 18 * row))
            painter.drawPolygon([*crests, whole.bottomRight(), whole.bottomLeft()])


def poster(width: int, height: int) -> Node:
    across = 20
    motto = Words(
        tr("Heroes, Villains and evenings at the table, for 7th Sea."), ink="on_fill", face="lead", align="centre"
    )
    # Two lines of about one length look better than a full line and a stray word.
    beside_motto = max(0, width - 2 * across - motto.natural_width() * 3 // 5) // 2
    words = Stack(
        _Name(tr("Sea Desktop")),
        Around(motto, beside_motto),
        Gap(4),
        Words(tr("An unofficial aid."), "\n", tr("Everything stays on this computer."), ink="coin", align="centre"),
    )
    foot = _SEA + _SHIP * 3 // 4
    rose = min(width * 2 // 3, height - words.height(width - 2 * across) - foot - 50)
    parts = Stack(Grow(), _Rose(rose) if rose > 60 else None, words, Grow(), Gap(foot), gap=10)
    return _Seascape(parts, across)
