"""Nodes that arrange several others."""

from collections.abc import Sequence
from math import ceil

from sea_desktop.ui.canvas.holders import Grow
from sea_desktop.ui.canvas.node import Align, Box, Node, Nodes, Placed, offset

_LEAST_TO_GROW = 40


def squeezed(wants: Sequence[int], room: int) -> list[int]:
    """The widest give way first, since they are the words, which can wrap."""
    most = max(wants, default=0)
    for count, want in enumerate(sorted(wants)):
        if want * (len(wants) - count) > room:
            most = room // (len(wants) - count)
            break
        room -= want
    return [min(want, most) for want in wants]


class _Group(Node):
    """It remembers its sizes and places, because every group around it asks for them again."""

    __slots__ = ("_heights", "_natural", "_placed", "_steady", "children", "gap")

    def __init__(self, children: Nodes, gap: int) -> None:
        self.children = [child for child in children if child is not None]
        self.gap = gap
        self._steady = all(child.steady for child in self.children)
        self._heights: dict[int, int] = {}
        self._natural: int | None = None
        self._placed: tuple[Box | None, list[Placed]] = None, []

    @property
    def steady(self) -> bool:
        return self._steady

    def _natural_width(self) -> int:
        raise NotImplementedError

    def _height(self, width: int) -> int:
        raise NotImplementedError

    def natural_width(self) -> int:
        if self._natural is None or not self._steady:
            self._natural = self._natural_width()
        return self._natural

    def height(self, width: int) -> int:
        if width not in self._heights or not self._steady:
            self._heights[width] = self._height(width)
        return self._heights[width]

    def _place(self, box: Box, placed: list[Placed]) -> None:
        raise NotImplementedError

    def place(self, box: Box, placed: list[Placed]) -> None:
        if box != self._placed[0] or not self._steady:
            self._placed = box, []
            self._place(box, self._placed[1])
        placed += self._placed[1]

    def _gaps(self) -> int:
        return self.gap * max(0, len(self.children) - 1)

    def spoken(self) -> str:
        return ", ".join(filter(None, (child.spoken() for child in self.children)))


class Stack(_Group):
    """One under another. Spare height goes to any child that `Grow`s."""

    __slots__ = ()

    def __init__(self, *children: Node | None, gap: int = 6) -> None:
        super().__init__(children, gap)

    def _natural_width(self) -> int:
        return max((child.natural_width() for child in self.children), default=0)

    def _height(self, width: int) -> int:
        return sum(child.height(width) for child in self.children) + self._gaps()

    def _place(self, box: Box, placed: list[Placed]) -> None:
        heights = [child.height(box.width) for child in self.children]
        spare = max(0, box.height - sum(heights) - self._gaps())
        growing = sum(isinstance(child, Grow) for child in self.children)
        top = box.top
        for child, height in zip(self.children, heights, strict=True):
            height += spare // growing if isinstance(child, Grow) else 0
            child.place(Box(box.left, top, box.width, height), placed)
            top += height + self.gap


class Beside(_Group):
    """Side by side. Each has its natural width, and those that `Grow` share the rest.

    With `align=None` all are as tall as the tallest. In less width than `stacks_below`, they go one under another.
    """

    __slots__ = ("align", "stacks_below")

    def __init__(
        self, *children: Node | None, gap: int = 8, align: Align | None = "centre", stacks_below: int = 0
    ) -> None:
        super().__init__(children, gap)
        self.align, self.stacks_below = align, stacks_below

    def _natural_width(self) -> int:
        return sum(child.natural_width() for child in self.children) + self._gaps()

    def _widths(self, width: int) -> list[int]:
        fixed = [0 if isinstance(child, Grow) else child.natural_width() for child in self.children]
        shares = [child.share if isinstance(child, Grow) else 0 for child in self.children]
        room = width - self._gaps()
        if sum(fixed) + _LEAST_TO_GROW > room:
            # Long words in another language must wrap, and not push their neighbours out.
            filled = any(isinstance(child, Grow) and child.natural_width() for child in self.children)
            most = room * 2 // 3 if filled else room
            if sum(fixed) > most > 0:
                fixed = squeezed(fixed, most)
        spare, total = max(0, room - sum(fixed)), sum(shares) or 1
        return [one + spare * share // total for one, share in zip(fixed, shares, strict=True)]

    def _stacked(self) -> Stack:
        return Stack(*(child.child if isinstance(child, Grow) else child for child in self.children), gap=self.gap)

    def _height(self, width: int) -> int:
        if width < self.stacks_below:
            return self._stacked().height(width)
        return max(
            (child.height(one) for child, one in zip(self.children, self._widths(width), strict=True)), default=0
        )

    def _place(self, box: Box, placed: list[Placed]) -> None:
        if box.width < self.stacks_below:
            self._stacked().place(box, placed)
            return
        left = box.left
        for child, width in zip(self.children, self._widths(box.width), strict=True):
            height = child.height(width) if self.align else box.height
            child.place(Box(left, box.top + offset(box.height, height, self.align or "start"), width, height), placed)
            left += width + self.gap


class FirstToFit(_Group):
    """Ways to show one thing, the best first. The last serves where none fits."""

    __slots__ = ()

    def __init__(self, *children: Node) -> None:
        super().__init__(children, 0)

    def _chosen(self, width: int) -> Node:
        return next((child for child in self.children[:-1] if child.natural_width() <= width), self.children[-1])

    def _natural_width(self) -> int:
        return self.children[0].natural_width()

    def _height(self, width: int) -> int:
        return self._chosen(width).height(width)

    def _place(self, box: Box, placed: list[Placed]) -> None:
        self._chosen(box.width).place(box, placed)

    def spoken(self) -> str:
        return self.children[0].spoken()


class Flow(_Group):
    """Like words, in as many lines as it takes. With `fills`, each line is stretched to the whole width."""

    __slots__ = ("fills",)

    def __init__(self, *children: Node | None, gap: int = 6, fills: bool = False) -> None:
        super().__init__(children, gap)
        self.fills = fills

    def _natural_width(self) -> int:
        return sum(child.natural_width() for child in self.children) + self._gaps()

    def _broken(self, wants: Sequence[int], width: int) -> list[list[tuple[Node, int]]]:
        lines: list[list[tuple[Node, int]]] = []
        used = width
        for child, wanted in zip(self.children, wants, strict=True):
            if used + self.gap + wanted > width:
                lines.append([])
                used = -self.gap
            lines[-1].append((child, wanted))
            used += self.gap + wanted
        return lines

    def _lines(self, width: int) -> list[list[tuple[Node, int]]]:
        wants = [min(width, child.natural_width()) for child in self.children]
        lines = self._broken(wants, width)
        if not self.fills:
            return lines
        if len(lines) > 1:  # even them out, so that no child is left alone to fill the last
            tries = (self._broken(wants, width * share // 20) for share in range(10, 21))
            lines = next(tried for tried in tries if len(tried) <= len(lines))
        spares = (width - sum(one for _, one in line) - self.gap * (len(line) - 1) for line in lines)
        return [
            [(child, one + spare // len(line)) for child, one in line]
            for line, spare in zip(lines, spares, strict=True)
        ]

    def _height(self, width: int) -> int:
        heights = [max(child.height(one) for child, one in line) for line in self._lines(width)]
        return sum(heights) + self.gap * max(0, len(heights) - 1)

    def _place(self, box: Box, placed: list[Placed]) -> None:
        top = box.top
        for line in self._lines(box.width):
            left, tallest = box.left, max(child.height(width) for child, width in line)
            for child, width in line:
                height = tallest if self.fills else child.height(width)
                child.place(Box(left, top + (tallest - height) // 2, width, height), placed)
                left += width + self.gap
            top += tallest + self.gap


class Grid(_Group):
    """Equal columns: as many as hold the widest child, up to `columns`. It is read across, or else `down`."""

    __slots__ = ("columns", "down", "least", "row_gap")

    def __init__(
        self,
        *children: Node | None,
        columns: int,
        gap: int = 6,
        row_gap: int | None = None,
        down: bool = False,
        least: int = 0,
    ) -> None:
        """`least` is the narrowest that a column may be, for children that can wrap."""
        super().__init__(children, gap)
        self.columns, self.down, self.row_gap = columns, down, gap if row_gap is None else row_gap
        self.least = least or max((child.natural_width() for child in self.children), default=1)

    def _natural_width(self) -> int:
        return (self.least + self.gap) * min(self.columns, len(self.children)) - self.gap

    def _cells(self, width: int) -> tuple[int, list[tuple[int, int]], list[int]]:
        """A column's width, each child's row and column, and each row's height."""
        columns = max(1, min(self.columns, (width + self.gap) // (self.least + self.gap)))
        rows = ceil(len(self.children) / columns)
        each = (width + self.gap) // columns - self.gap
        cells = [(at % rows, at // rows) if self.down else divmod(at, columns) for at in range(len(self.children))]
        heights = [0] * rows
        for child, (row, _) in zip(self.children, cells, strict=True):
            heights[row] = max(heights[row], child.height(each))
        return each, cells, heights

    def _height(self, width: int) -> int:
        heights = self._cells(width)[2]
        return sum(heights) + self.row_gap * max(0, len(heights) - 1)

    def _place(self, box: Box, placed: list[Placed]) -> None:
        each, cells, heights = self._cells(box.width)
        for child, (row, column) in zip(self.children, cells, strict=True):
            top = box.top + sum(heights[:row]) + row * self.row_gap
            child.place(Box(box.left + column * (each + self.gap), top, each, heights[row]), placed)


class _Even(Beside):
    __slots__ = ()

    def _widths(self, width: int) -> list[int]:
        if not self.children:
            return []
        wants, room = [child.natural_width() for child in self.children], width - self._gaps()
        if sum(wants) > room:
            return [room * want // sum(wants) for want in wants] if sum(wants) < 1.2 * room else super()._widths(width)
        share = room // len(wants)
        while sum(max(want, share) for want in wants) > room:
            share -= 1
        return [max(want, share) for want in wants]


def evenly(children: Sequence[Node], gap: int = 6) -> Beside:
    """Side by side, all of one size, but for any that needs more to keep a long word whole."""
    return _Even(*map(Grow, children), gap=gap, align=None)
