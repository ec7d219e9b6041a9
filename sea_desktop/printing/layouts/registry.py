"""Which layout prints which kind. A layout's module is imported on first use."""

from collections.abc import Callable, Sequence

from sea_desktop.printing.layouts.setting import Setting
from sea_desktop.printing.rows import Band
from sea_desktop.rules.common.document import Document
from sea_desktop.rules.common.sheet import AnySheet
from sea_desktop.rules.kinds import load

Layout = Callable[[AnySheet, Setting], Sequence[Band]]

GENERAL = "general:layout"
LAYOUTS = {
    ("hero", 2): "second_hero:layout",
    ("villain", 2): "second_villain:layout",
    ("monster", 2): "second_monster:layout",
    ("ship", 2): "second_ship:layout",
    ("hero", 1): "first_hero:layout",
    ("villain", 1): "first_villain:layout",
    ("henchman", 1): "first_villain:layout",
    ("reference", 1): "reference:layout",
    ("reference", 2): "reference:layout",
    ("encounter", 1): "encounter:first_layout",
    ("encounter", 2): "encounter:layout",
}


def layout_for(document: Document) -> Layout:
    # The players' copy of the opposition is derived as a handout, which has none of its kind's statistics.
    name = GENERAL if document.handout else LAYOUTS.get((document.kind, document.edition), GENERAL)
    layout: Layout = load(f"printing.layouts.{name}")
    return layout
