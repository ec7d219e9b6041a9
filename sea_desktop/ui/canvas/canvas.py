"""The widget that shows a tree of nodes. Showing another changes only what differs, so the focus stays put."""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QMenu, QScrollArea, QSizePolicy, QWidget

from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.keyboard import keyboard
from sea_desktop.ui.canvas.layout import Embedded, Gap
from sea_desktop.ui.canvas.node import Box, Brush, Node, Placed
from sea_desktop.ui.canvas.widgets import Label, Pressable
from sea_desktop.ui.widgets.inputs import menu_text
from sea_desktop.ui.widgets.rows import Action

_WIDGETS = (Button, Embedded)


class Canvas(QWidget):
    """It is as tall as its tree needs. In a layout that has more room, a Stack's `Grow` takes the rest."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.tree: Node = Gap()
        self.buttons: dict[Hashable, Pressable] = {}
        self._labels: list[Label] = []
        self._decoration: list[Placed] = []
        self._embedded: list[QWidget] = []
        self._stops: list[QWidget] = []
        self._height = 0
        self._room: Box | None = None  # what the tree was last laid out in
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_tree(self, tree: Node) -> None:
        self.tree = tree
        if self._room:  # otherwise its width is not known yet
            self._lay_out()

    def sizeHint(self) -> QSize:
        return QSize(self.minimumWidth(), self._height)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.updatesEnabled():  # a picture of the window resizes what is hidden, and new children would stay blank
            self._fit()

    def showEvent(self, event: QShowEvent) -> None:
        keyboard().watch(self)
        self._fit()

    def _fit(self) -> None:
        if self._room != Box(0, 0, self.width(), max(self._height, self.height())):
            self._lay_out()

    def _lay_out(self) -> None:
        needed = self.tree.height(self.width())
        if needed != self._height:
            self._height = needed
            self.updateGeometry()
        placed: list[Placed] = []
        self._room = Box(0, 0, self.width(), max(needed, self.height()))
        self.tree.place(self._room, placed)
        pressable = [(node, box) for node, box in placed if isinstance(node, Button)]
        others = [(node, box) for node, box in placed if not isinstance(node, _WIDGETS)]
        self._show_labels([(node, box) for node, box in others if node.spoken()])
        self._decorate([(node, box) for node, box in others if not node.spoken()])
        self._embed([(node.widget, box) for node, box in placed if isinstance(node, Embedded)])
        buttons = iter(self._show_buttons(pressable))
        stops = (node for node, _ in placed if isinstance(node, _WIDGETS))
        self._order_stops([node.widget if isinstance(node, Embedded) else next(buttons) for node in stops])

    def _decorate(self, decoration: list[Placed]) -> None:
        if decoration != self._decoration:
            old, self._decoration = self._decoration, decoration
            for _, box in (
                *(one for one in old if one not in decoration),
                *(one for one in decoration if one not in old),
            ):
                self.update(box.rect())

    def _show_labels(self, placed: Sequence[Placed]) -> None:
        while len(self._labels) > len(placed):
            _discard(self._labels.pop())
        while len(self._labels) < len(placed):
            self._labels.append(Label(self))
            self._labels[-1].show()
        for label, (node, box) in zip(self._labels, placed, strict=True):
            label.become(node)
            label.setGeometry(*box)

    def _embed(self, placed: Sequence[tuple[QWidget, Box]]) -> None:
        widgets = [widget for widget, _ in placed]
        for gone in self._embedded:
            if gone not in widgets:
                gone.hide()
        self._embedded = widgets
        for widget, box in placed:
            if widget.parentWidget() is not self:
                widget.setParent(self)
            widget.setGeometry(*box)
            widget.show()

    def _show_buttons(self, placed: Sequence[tuple[Button, Box]]) -> list[Pressable]:
        old, self.buttons = self.buttons, {}
        seen: Counter[Hashable] = Counter()
        for node, box in placed:
            name = node.spoken() if node.key is None else node.key
            key = (name, seen[name]) if seen[name] else name
            seen[name] += 1
            button = old.pop(key, None)
            if button is None:
                button = Pressable(self, node)
                button.arrowed.connect(partial(self._move_focus, button))
                button.entered.connect(self._choose_stops)
                button.show()
            button.become(node, box)
            button.setGeometry(*box)
            self.buttons[key] = button
        for gone in old.values():
            if gone.hasFocus() and (heir := self._nearest(gone, 0, 0)):
                heir.setFocus()
            _discard(gone)
        return list(self.buttons.values())

    def _choose_stops(self) -> None:
        """Tab stops once in each group: where the focus is, or at the checked one, or else at the first."""

        def claim(button: Pressable) -> tuple[bool, bool]:
            return button is focus, bool(button.node.checked)

        focus = QApplication.focusWidget()
        leaders: dict[Hashable, Pressable] = {}
        for button in self.buttons.values():
            leader = leaders.get(button.node.group)
            if button.node.press and (leader is None or claim(button) > claim(leader)):
                leaders[button.node.group] = button
        for button in self.buttons.values():
            button.be_a_stop(button.node.group is None or leaders.get(button.node.group) is button)

    def _order_stops(self, widgets: list[QWidget]) -> None:
        """Tab goes in reading order."""
        self._choose_stops()
        if widgets != self._stops:
            self._stops = widgets
            # The canvas itself takes no focus, but it keeps their place among the window's other widgets.
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            for first, second in pairwise([self, *widgets]):
                self.setTabOrder(first, second)
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def _nearest(self, start: Pressable, across: int, down: int) -> Pressable | None:
        """The nearest button in a direction, or with none given in any. Those of its own group come first."""
        here, best = start.geometry().center(), []
        for at, button in enumerate(self.buttons.values()):
            step = button.geometry().center() - here
            ahead, aside = step.x() * across + step.y() * down, abs(step.x() * down + step.y() * across)
            if button is not start and button.node.press and (ahead > 4 or not (across or down)):
                stranger = start.node.group is None or button.node.group != start.node.group
                best.append((stranger, ahead + 3 * aside if across or down else step.manhattanLength(), at, button))
        return min(best)[-1] if best else None

    def _move_focus(self, start: Pressable, across: int, down: int) -> None:
        if button := self._nearest(start, across, down):
            button.setFocus(Qt.FocusReason.TabFocusReason)
            holder = self.parentWidget()
            while holder is not None and not isinstance(holder, QScrollArea):
                holder = holder.parentWidget()
            if holder is not None:
                holder.ensureWidgetVisible(button)

    def event(self, event: QEvent) -> bool:
        """It shows its labels' tips, so that their every event need not pass through Python."""
        if isinstance(event, QHelpEvent) and isinstance(label := self.childAt(event.pos()), Label):
            label.explain(event.pos() - label.pos(), event.globalPos())
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            brush, region = Brush(painter), event.region()
            for node, box in self._decoration:
                if region.intersects(box.rect()):
                    node.paint(brush, box)

    def pop_up(self, actions: Sequence[Action]) -> None:
        """A menu, under the button that was just pressed."""
        menu, focus = QMenu(self), QApplication.focusWidget()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for title, act in actions:
            menu.addAction(menu_text(title)).triggered.connect(partial(lambda act, *_: act(), act))
        anchor = next((one for one in self.buttons.values() if one is focus), self)
        menu.popup(anchor.mapToGlobal(anchor.rect().bottomLeft()))


def _discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()
