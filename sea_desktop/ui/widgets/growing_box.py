"""A box of text that is as tall as what it holds."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QResizeEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QScrollArea, QTextEdit, QWidget

from sea_desktop.ui.canvas.canvas import Canvas

_MOST_LINES = 400  # past this it scrolls


class GrowingBox(QPlainTextEdit):
    """Until `grow` is called, it is an ordinary one."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, tabChangesFocus=True, undoRedoEnabled=False)
        self._least_lines = 0

    def grow(self, least_lines: int) -> None:
        if not self._least_lines:
            self.document().documentLayout().documentSizeChanged.connect(self._fit)
            self.cursorPositionChanged.connect(self._show_cursor)
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._least_lines = least_lines
        self._fit()

    def _text_height(self) -> float:
        layout, block, height = self.document().documentLayout(), self.document().firstBlock(), 0.0
        while block.isValid() and block.blockNumber() < _MOST_LINES:
            height += layout.blockBoundingRect(block).height()
            block = block.next()
        return height

    def _fit(self) -> None:
        if not self._least_lines:
            return
        self.ensurePolished()
        margin, edges = self.document().documentMargin(), self.contentsMargins()
        least = self._least_lines * self.fontMetrics().lineSpacing() + margin
        height = ceil(max(least, self._text_height()) + margin) + edges.top() + edges.bottom() + 1
        if height != self.maximumHeight():
            self.setFixedHeight(height)
            QTimer.singleShot(0, self, self._make_room)

    def _make_room(self) -> None:
        if isinstance(canvas := self.parentWidget(), Canvas):
            canvas.show_tree(canvas.tree)
        if self.blockCount() <= _MOST_LINES:
            self.verticalScrollBar().setValue(0)
        self.show_cursor_soon()

    def show_cursor_soon(self) -> None:
        """Once the page has its new size."""
        QTimer.singleShot(0, self, self._show_cursor)

    def _show_cursor(self) -> None:
        if self.hasFocus():
            self._scroll_to(self.cursorRect().center())

    def show_words(self, words: Sequence[str]) -> None:
        """Mark the first of them that is here, and scroll to it."""
        found = next((at for word in words if not (at := self.document().find(word)).isNull()), None)
        mark = QTextEdit.ExtraSelection()
        mark.cursor = found or QTextCursor(self.document())
        mark.format.setBackground(self.palette().highlight())
        mark.format.setForeground(self.palette().highlightedText())
        self.setExtraSelections([mark])
        self.textChanged.connect(lambda: self.setExtraSelections([]), Qt.ConnectionType.SingleShotConnection)
        QTimer.singleShot(0, self, lambda: self._scroll_to(self.cursorRect(mark.cursor).center()))

    def show_end(self) -> None:
        QTimer.singleShot(0, self, lambda: self._scroll_to(self.viewport().rect().bottomLeft()))

    def _scroll_to(self, point: QPoint) -> None:
        holder = self.parentWidget()
        while holder is not None and not isinstance(holder, QScrollArea):
            holder = holder.parentWidget()
        if holder is not None and (page := holder.widget()):
            point = self.viewport().mapTo(page, point)
            holder.ensureVisible(point.x(), point.y(), 0, self.fontMetrics().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.StyleChange):
            QTimer.singleShot(0, self, self._fit)
