"""Things that float over the window. They are parts of it, so the focus can stay where the typing is."""

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsDropShadowEffect, QWidget

_MARGIN = 8


def float_over(overlay: QWidget, owner: QWidget) -> None:
    overlay.setParent(owner.window())
    owner.destroyed.connect(overlay.deleteLater)
    shadow = QGraphicsDropShadowEffect(overlay, blurRadius=18, color=QColor(0, 0, 0, 70))
    shadow.setOffset(0, 3)
    overlay.setGraphicsEffect(shadow)


def in_window(widget: QWidget, rect: QRect) -> QRect:
    return QRect(widget.mapTo(widget.window(), rect.topLeft()), rect.size())


def place_by(overlay: QWidget, anchor: QRect) -> None:
    """Under the anchor, or over it where there is more room."""
    room = overlay.window().rect()
    below, above = room.bottom() - anchor.bottom(), anchor.top()
    top = anchor.bottom() + 3 if below >= min(above, overlay.height() + _MARGIN) else above - overlay.height() - 2
    left = min(anchor.left(), room.right() - overlay.width() - _MARGIN)
    overlay.move(QPoint(max(_MARGIN, left), max(0, min(top, room.bottom() - overlay.height()))))
    overlay.show()
    overlay.raise_()
