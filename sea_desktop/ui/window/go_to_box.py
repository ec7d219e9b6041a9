"""The button in the top row that looks like a search box."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from sea_desktop.ui import theme
from sea_desktop.ui.widgets.cell_painting import line_height, scaled

_WIDTH, _LEAST_WIDTH = 300, 34
_AROUND_THE_WORDS = 56


class GoToBox(QPushButton):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.keys = ""
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        words = self.fontMetrics().horizontalAdvance(self.text() + self.keys) + _AROUND_THE_WORDS
        return QSize(max(scaled(_WIDTH), words), line_height() + 8)

    def minimumSizeHint(self) -> QSize:
        return QSize(_LEAST_WIDTH, line_height() + 8)

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics, room = self.fontMetrics(), self.rect().adjusted(31, 0, -10, 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.colour("accent" if self.underMouse() else "edge"))
            painter.setBrush(theme.colour("base"))
            painter.drawRoundedRect(self.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            theme.icon("search", "quiet").paint(painter, 10, (self.height() - 14) // 2, 14, 14)
            painter.setPen(theme.colour("quiet"))
            words = metrics.elidedText(self.text(), Qt.TextElideMode.ElideRight, room.width())
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, words)
            if metrics.horizontalAdvance(self.text() + self.keys) + 12 < room.width():
                painter.drawText(room, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, self.keys)
