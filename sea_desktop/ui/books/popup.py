"""Passages that float over a live sheet, so that nothing on it moves."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from sea_desktop.ui import theme
from sea_desktop.ui.canvas.canvas import Canvas
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.scrolling import scrolled
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.words import tr

_WIDTH, _MARGIN = 480, 8
_STYLE = "PassagePopup {{ background: {c.base}; border: 1px solid {c.accent}; }}"  # not translated


class PassagePopup(QFrame):
    """A click outside it, or Esc, puts it away."""

    def __init__(self, anchor: QWidget, tree: Node) -> None:
        window = anchor.window()
        super().__init__(window, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # or a second click on its button would open it again
        self.setAccessibleName(tr("From your books"))
        self.setStyleSheet(_STYLE.format(c=theme.colours))
        canvas, layout = Canvas(), QVBoxLayout(self)
        layout.setContentsMargins(1, _MARGIN, 1, _MARGIN)
        layout.addWidget(area := scrolled(canvas, "card", _MARGIN))
        canvas.show_tree(tree)
        room, width = window.geometry(), min(scaled(_WIDTH), window.width())
        height = min(tree.height(width - 2 * _MARGIN - 2) + 2 * _MARGIN + 6, room.height() * 2 // 3)
        under = anchor.mapToGlobal(QPoint(anchor.width(), anchor.height()))
        top = under.y() if under.y() + height <= room.bottom() else under.y() - anchor.height() - height
        self.setGeometry(max(room.left(), under.x() - width), max(room.top(), top), width, height)
        self.show()
        area.setFocus()  # so that the arrow keys scroll it
