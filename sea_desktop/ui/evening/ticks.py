"""A box to tick, with its words beside it."""

from collections.abc import Hashable

from sea_desktop.ui.canvas.button import Button, Press
from sea_desktop.ui.canvas.layout import Beside, Grow
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.shapes import Tick


def tick_row(words: Node, press: Press | None, key: Hashable, *, ticked: bool, menu: Press | None = None) -> Button:
    face = Beside(Tick(ticked), Grow(words), gap=7, align="start")
    return Button(face, press, "bare", ticked, key=key, align=None, menu=menu)
