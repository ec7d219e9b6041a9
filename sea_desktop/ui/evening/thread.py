"""The thread of beads down the side of the running order."""

from typing import Literal

from PySide6.QtCore import Qt

from sea_desktop.frozen import slotted
from sea_desktop.ui import theme
from sea_desktop.ui.canvas.layout import Around, Beside, Gap, Grow, Stack
from sea_desktop.ui.canvas.node import Box, Brush, Node
from sea_desktop.ui.canvas.shapes import Icon, Square, centre_of
from sea_desktop.ui.theme import Ink

State = Literal["waiting", "now", "done"]
_INKS: dict[State, tuple[Ink, Ink]] = {
    "waiting": ("line", "accent"),
    "now": ("fill", "on_fill"),
    "done": ("band", "done"),
}
_BEAD = 28


@slotted
class Bead(Square):
    icon: str
    state: State
    size: int = _BEAD

    def paint(self, brush: Brush, box: Box) -> None:
        ground, ink = _INKS[self.state]
        brush.painter.setPen(Qt.PenStyle.NoPen)
        brush.painter.setBrush(theme.colour(ground))
        brush.painter.drawEllipse(centre_of(box), self.size / 2 - 1, self.size / 2 - 1)
        Icon("tick" if self.state == "done" else self.icon, ink, 15).paint(brush, box)


@slotted
class _Thread(Node):
    def natural_width(self) -> int:
        return 2

    def height(self, width: int) -> int:
        return 0

    def paint(self, brush: Brush, box: Box) -> None:
        brush.painter.fillRect(box.left + box.width // 2 - 1, box.top, 2, max(0, box.height - 3), theme.colour("line"))


def threaded(bead: Node, body: Node, *, last: bool) -> Node:
    side = Around(Stack(bead, None if last else Grow(_Thread()), gap=3), width=_BEAD)
    return Beside(side, Grow(Stack(body, Gap(0 if last else 14), gap=0)), gap=6, align=None)
