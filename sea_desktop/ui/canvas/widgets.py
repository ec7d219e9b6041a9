"""The real widgets behind a canvas's nodes."""

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QEnterEvent, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QLabel, QToolTip, QWidget

from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.keyboard import keyboard
from sea_desktop.ui.canvas.later import catch_up
from sea_desktop.ui.canvas.node import Box, Brush, Node
from sea_desktop.ui.canvas.shapes import Ranks
from sea_desktop.ui.canvas.text import Words
from sea_desktop.ui.widgets.rows import plain_tip
from sea_desktop.words import commas

_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1),
}  # fmt: skip
_READING_MS = 120_000


class Label(QLabel):
    """Something that is only read."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.node: Node | None = None

    def become(self, node: Node) -> None:
        if node is not self.node and node != self.node:
            self.node = node
            self.setAccessibleName(node.spoken())
            self.setAccessibleDescription(" ".join(node.explanations()) if isinstance(node, Words) else "")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.node:
            with QPainter(self) as painter:
                self.node.paint(Brush(painter), Box(0, 0, self.width(), self.height()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """A click shows the whole of a line that is cut short, or explains a term, for as long as the pointer stays."""
        at = event.position()
        if isinstance(self.node, Words) and (tip := self.node.explanation_at(self.width(), at.x(), at.y())):
            QToolTip.showText(event.globalPosition().toPoint(), plain_tip(tip), self, self.rect(), _READING_MS)
        super().mouseReleaseEvent(event)

    def enterEvent(self, event: QEnterEvent) -> None:
        if isinstance(self.node, Words) and self.node.is_cut(self.width()):
            self.setCursor(Qt.CursorShape.WhatsThisCursor)
        else:
            self.unsetCursor()

    def explain(self, where: QPoint, on_screen: QPoint) -> None:
        tip = self.node.explanation_at(self.width(), where.x(), where.y()) if isinstance(self.node, Words) else ""
        QToolTip.showText(on_screen, plain_tip(tip), self)


class Pressable(QAbstractButton):
    arrowed = Signal(int, int)  # across and down
    entered = Signal()  # it has taken the focus

    def __init__(self, parent: QWidget, node: Button) -> None:
        super().__init__(parent)
        self.node = node
        self._drawn: object = None
        self._stops: bool | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(self._press)
        self.toggled.connect(self._toggled)

    def become(self, node: Button, box: Box) -> None:
        if node is self.node and self._drawn and box[2:] == (self.width(), self.height()):
            return
        self.node = node
        drawn = node.look, node.checked, node.press is None, node.name, node.value, node.tip, node.parts(*box[2:])
        if drawn == self._drawn:
            return
        self._drawn = drawn
        self.setCheckable(node.checked is not None)
        self.setChecked(bool(node.checked))
        # A button that is disabled while it has the focus would throw the focus to who knows where.
        self.setEnabled(node.press is not None or self.hasFocus())
        self.setCursor(Qt.CursorShape.PointingHandCursor if node.press else Qt.CursorShape.ArrowCursor)
        self.setAccessibleName(commas(filter(None, (node.spoken(), node.value))))
        self.setAccessibleDescription(node.tip)
        self.setToolTip(plain_tip(node.tip))
        self.update()

    def be_a_stop(self, stops: bool) -> None:
        """Whether Tab stops here."""
        if stops != self._stops:
            self._stops = stops
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if stops else Qt.FocusPolicy.ClickFocus)

    def _press(self) -> None:
        catch_up()  # a screen reader's press does not come through the window
        if self.node.press and not self.isHidden():
            self.node.press()

    def _toggled(self, checked: bool) -> None:
        """A screen reader works a switch by toggling it, with no click."""
        if checked != bool(self.node.checked):
            self.setChecked(not checked)
            self._press()

    def nextCheckState(self) -> None:
        """Its page says whether it is checked."""

    def paintEvent(self, event: QPaintEvent) -> None:
        box, focused = Box(0, 0, self.width(), self.height()), self.hasFocus() and keyboard().in_use
        with QPainter(self) as painter:
            self.node.paint_face(painter, box, hovered=self.underMouse(), focused=focused)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.entered.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        plain = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if plain and event.key() in _ARROWS:
            self.arrowed.emit(*_ARROWS[event.key()])
        elif plain and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        elif event.key() == Qt.Key.Key_Space:
            super().keyPressEvent(event)
        else:
            event.ignore()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """A click on an empty dot presses the button as any other does, and then opens its menu."""
        point, menu = event.position().toPoint(), self.node.menu
        parts = self.node.parts(self.width(), self.height()) if menu and self.isDown() else ()
        on_dot = any(isinstance(node, Ranks) and node.is_empty_at(point.x() - box.left) for node, box in parts)
        super().mouseReleaseEvent(event)
        if menu and on_dot and event.button() == Qt.MouseButton.LeftButton:
            menu()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.node.menu:
            self.node.menu()
        else:
            event.ignore()
