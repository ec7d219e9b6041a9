"""A Scheme's clock: a circle in segments, filled one by one."""

from math import atan2, tau

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import QSlider, QWidget

from sea_desktop.ui import theme
from sea_desktop.ui.canvas.keyboard import keyboard
from sea_desktop.ui.widgets.cell_painting import scaled

_SIZE = 54
_TURN = 360 * 16  # as Qt counts angles
_MOST_DRAWN = 24


class Clock(QSlider):
    """It is a slider, so the arrow keys work it and a screen reader knows its value."""

    wanted = Signal(int)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self.setFixedSize(QSize(scaled(_SIZE), scaled(_SIZE)))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setPageStep(1)
        self._showing = False
        self.valueChanged.connect(lambda filled: None if self._showing else self.wanted.emit(filled))

    def sizeHint(self) -> QSize:
        return self.maximumSize()

    def show_time(self, filled: int, segments: int) -> None:
        self._showing = True
        self.setRange(0, segments)
        self.setValue(filled)
        self._showing = False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click on an empty segment fills the next, and one on a filled segment empties the last."""
        if event.button() == Qt.MouseButton.LeftButton:
            away = event.position() - QPointF(self.width() / 2, self.height() / 2)
            segment = int(atan2(away.x(), -away.y()) % tau / tau * self.maximum())
            in_the_middle = away.manhattanLength() < self.width() / 6 and self.value() < self.maximum()
            self.setValue(self.value() + (1 if in_the_middle or segment >= self.value() else -1))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """A slider would follow the pointer."""

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the page scrolls, and the clock stays

    def paintEvent(self, event: QPaintEvent) -> None:
        face, segments = QRectF(self.rect()).adjusted(3, 3, -3, -3), max(1, self.maximum())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for at in range(segments):
                filled = at < self.value()
                line = QPen(theme.colour("base" if filled else "edge"), 1.2)
                painter.setPen(line if segments <= _MOST_DRAWN else Qt.PenStyle.NoPen)
                painter.setBrush(theme.colour("wound" if filled else "base"))
                painter.drawPie(face, _TURN // 4 - _TURN * at // segments, -_TURN // segments)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(theme.colour("wound"), 1.6))
            painter.drawEllipse(face)
            if self.hasFocus() and keyboard().in_use:
                painter.setPen(QPen(theme.colour("text"), 2, Qt.PenStyle.DotLine))
                painter.drawEllipse(face.adjusted(-2, -2, 2, 2))
