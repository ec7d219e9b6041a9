"""In a low window, the tray scrolls to whichever is wanted next: its pool or its result."""

from PySide6.QtCore import QObject, QPoint
from PySide6.QtWidgets import QScrollArea

from sea_desktop.ui.canvas.canvas import Canvas
from sea_desktop.ui.canvas.later import catch_up
from sea_desktop.ui.canvas.layout import Gap
from sea_desktop.ui.canvas.node import Node

_MARGIN = 6


class TrayScroll(QObject):
    def __init__(self, area: QScrollArea, canvas: Canvas) -> None:
        super().__init__(area)
        self._area, self._canvas, self._bar = area, canvas, area.verticalScrollBar()
        self._following = False
        self.head: Node = Gap()  # the tray from its top to the end of its result
        # The tray grows, or its drawer opens, only after the roll.
        self._bar.rangeChanged.connect(self._follow)
        self._bar.actionTriggered.connect(self.let_go)

    def let_go(self) -> None:
        self._following = False

    def to_pool(self) -> None:
        self.let_go()
        self._bar.setValue(0)

    def to_result(self) -> None:
        catch_up()  # the result may be yet to be drawn
        self._following = True
        self._follow()

    def _follow(self) -> None:
        if self._following and (holder := self._area.widget()):
            end = self._canvas.mapTo(holder, QPoint(0, self.head.height(self._canvas.width()))).y()
            self._bar.setValue(end + _MARGIN - self._area.viewport().height())
