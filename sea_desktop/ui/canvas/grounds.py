"""What is drawn behind and between other nodes."""

from PySide6.QtCore import Qt

from sea_desktop.frozen import slotted
from sea_desktop.ui import theme
from sea_desktop.ui.canvas.holders import Around
from sea_desktop.ui.canvas.node import Box, Brush, Node, Placed
from sea_desktop.ui.theme import Ink


@slotted
class Ground(Node):
    """A rounded patch of colour behind other things."""

    fill: Ink | None
    edge: Ink | None
    corner: int = 8

    def paint(self, brush: Brush, box: Box) -> None:
        painter = brush.painter
        painter.setPen(theme.colour(self.edge) if self.edge else Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(self.fill) if self.fill else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5), self.corner, self.corner)


class Card(Around):
    __slots__ = ("ground",)

    def __init__(
        self,
        child: Node,
        *,
        across: int = 12,
        down: int = 9,
        fill: Ink | None = "base",
        edge: Ink | None = "line",
        corner: int = 8,
    ) -> None:
        super().__init__(child, across, down)
        self.ground = Ground(fill, edge, corner)

    def place(self, box: Box, placed: list[Placed]) -> None:
        placed.append((self.ground, box))
        super().place(box, placed)


@slotted
class Rule(Node):
    """A thin line: across in a Stack, and upright in a Beside whose `align` is None."""

    def natural_width(self) -> int:
        return 1

    def height(self, width: int) -> int:
        return 1

    def paint(self, brush: Brush, box: Box) -> None:
        # Not `fillRect`, whose first use has PySide make the names of all its gradients.
        brush.painter.setPen(Qt.PenStyle.NoPen)
        brush.painter.setBrush(theme.colour("line"))
        brush.painter.drawRect(box.rect())
