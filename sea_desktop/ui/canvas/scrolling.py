"""A canvas that scrolls."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QVBoxLayout, QWidget

from sea_desktop.ui.canvas.canvas import Canvas


def scrolled(canvas: Canvas, role: str, across: int) -> QScrollArea:
    area, holder = QScrollArea(widgetResizable=True), QWidget()
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setProperty("role", role)
    holder.setProperty("role", role)
    holder.setObjectName(role)
    layout = QVBoxLayout(holder)
    layout.setContentsMargins(across, 0, across, 0)
    layout.addWidget(canvas)
    area.setWidget(holder)
    return area
