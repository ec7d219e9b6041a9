"""Nodes that hold room, one other node, or a widget."""

from PySide6.QtWidgets import QWidget

from sea_desktop.frozen import slotted
from sea_desktop.ui.canvas.node import Box, Node, Placed


@slotted
class Gap(Node):
    size: int = 0

    def natural_width(self) -> int:
        return self.size

    def height(self, width: int) -> int:
        return self.size

    def place(self, box: Box, placed: list[Placed]) -> None:
        """It takes room, and shows nothing."""


@slotted
class Around(Node):
    """A child with margins, or with a size that does not follow its content, so that nothing moves."""

    child: Node
    across: int = 0
    down: int = 0
    width: int = 0
    least_height: int = 0

    @property
    def steady(self) -> bool:
        return self.child.steady

    def natural_width(self) -> int:
        return self.width or self.child.natural_width() + 2 * self.across

    def height(self, width: int) -> int:
        return max(self.least_height, self.child.height(width - 2 * self.across) + 2 * self.down)

    def place(self, box: Box, placed: list[Placed]) -> None:
        self.child.place(box.inside(self.across, self.down), placed)

    def spoken(self) -> str:
        return self.child.spoken()


class Grow(Around):
    """It takes the room that its neighbours leave. With no child, it pushes them apart."""

    __slots__ = ("share",)

    def __init__(self, child: Node | None = None, share: int = 1) -> None:
        super().__init__(child or Gap())
        self.share = share


@slotted
class Embedded(Node):
    """An ordinary widget, such as a box to type in. Its owner makes it once; out of the tree, it is hidden."""

    widget: QWidget
    fixed: bool = False  # its size stays the same for as long as this node is shown

    @property
    def steady(self) -> bool:
        return self.fixed

    def natural_width(self) -> int:
        return self.widget.sizeHint().width()

    def height(self, width: int) -> int:
        widget = self.widget
        wanted = widget.heightForWidth(width) if widget.hasHeightForWidth() else widget.sizeHint().height()
        return max(widget.minimumHeight(), min(wanted, widget.maximumHeight()))
