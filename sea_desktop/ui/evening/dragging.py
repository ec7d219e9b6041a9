"""Reordering drawn rows by dragging one of their buttons, or with Ctrl and an arrow key."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QFrame, QWidget

from sea_desktop.ui import theme

_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_LINE = "background: {colour};"  # not translated


class Dragging(QObject):
    def __init__(
        self, canvas: QWidget, drop: Callable[[str, str | None], object], step: Callable[[str, int], object]
    ) -> None:
        """`drop` gets a row, and the row that it goes before, or None for the end."""
        super().__init__(canvas)
        self._canvas, self._drop, self._step = canvas, drop, step
        self.handles: Callable[[], Mapping[str, QAbstractButton]] = dict  # from the top down
        self._pressed_at: QPoint | None = None
        self._line = QFrame(canvas)
        self._line.hide()
        canvas.installEventFilter(self)

    def _place_at(self, y: int) -> tuple[str | None, int]:
        handles = self.handles()
        for id, handle in handles.items():
            if y < handle.geometry().center().y():
                return id, handle.y() - 4
        return None, max(handle.geometry().bottom() for handle in handles.values()) + 4

    def _dragged(self, id: str, handle: QAbstractButton, event: QMouseEvent) -> bool:
        point = handle.mapTo(self._canvas, event.position().toPoint())
        if event.type() == QEvent.Type.MouseButtonPress:
            self._pressed_at = point if event.button() == Qt.MouseButton.LeftButton else None
        elif event.type() == QEvent.Type.MouseButtonRelease:
            self._pressed_at, dragging = None, self._line.isVisible()
            if dragging:
                self._line.hide()
                handle.setDown(False)
                self._drop(id, self._place_at(point.y())[0])
        elif self._pressed_at and (point - self._pressed_at).manhattanLength() >= QApplication.startDragDistance():
            self._line.setStyleSheet(_LINE.format(colour=theme.colours.accent))
            self._line.setGeometry(0, max(0, self._place_at(point.y())[1]), self._canvas.width(), 2)
            self._line.show()
            self._line.raise_()
            return True
        return False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self._canvas and event.type() == QEvent.Type.ChildPolished:
            for button in self._canvas.findChildren(QAbstractButton):
                button.installEventFilter(self)
        if not isinstance(event, QMouseEvent | QKeyEvent) or not isinstance(watched, QAbstractButton):
            return False
        if (id := next((id for id, handle in self.handles().items() if handle is watched), None)) is None:
            return False
        if isinstance(event, QMouseEvent):
            return self._dragged(id, watched, event)
        control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if event.type() == QEvent.Type.KeyPress and control and event.key() in _STEPS:
            self._step(id, _STEPS[event.key()])
            return True
        return False
