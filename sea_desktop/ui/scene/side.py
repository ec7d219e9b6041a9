"""Beside a scene: the chosen character's stat block, and under it the log or the notes."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from sea_desktop.rules.base.text import joined
from sea_desktop.rules.summary.stat_block import Section, StatBlock
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.rules.table.scene import Scene
from sea_desktop.ui.canvas.button import Button, Press
from sea_desktop.ui.canvas.canvas import Canvas
from sea_desktop.ui.canvas.layout import Around, Beside, Card, FirstToFit, Flow, Gap, Grid, Grow, Rule, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.scrolling import scrolled
from sea_desktop.ui.canvas.shapes import Picture
from sea_desktop.ui.canvas.terms import explained
from sea_desktop.ui.canvas.text import Run, Words, quiet
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.words import commas, tr

PICTURE = 38
_MOST_FIGURES, _LONGEST_LABEL = 5, 11
_IN_BRIEF = (Topic.DUELING, Topic.ADVANTAGES, Topic.SORCERY)  # each name has its text as a tooltip
_LINE_EACH = (Topic.ATTACKS_IN_BRIEF, Topic.DEFENCES_IN_BRIEF)
_FEW_LINES, _MOST_LINES = 24, 600


def _section(section: Section) -> Iterator[Node]:
    if ranks := [rank for rank in section.ranks if rank.value]:
        yield Words(commas(f"{rank.title}\u00a0{rank.value}" for rank in ranks))
    if section.topic in _LINE_EACH:
        yield Words(section.title, strong=True)
        for line in section.lines:
            yield Beside(Grow(Words(Run(line.name, explained=line.text))), Words(line.tag, ink="accent"))
        return
    if section.brief or section.run_on or section.topic in _IN_BRIEF:
        names = (Run(joined(line.name, line.tag, by="\u00a0"), explained=line.text) for line in section.lines)
        if section.topic is Topic.DUELING:  # the action bar has their numbers
            names = (Run(line.name, explained=joined(line.tag, line.text)) for line in section.lines)
        runs = [part for run in names for part in (Run(" · ", "quiet"), run)][1:]
        if runs:
            yield Words(Run(f"{section.title}  ", strong=True) if section.title else None, *runs)
        return
    for line in section.lines:
        head = Run(line.name, strong=True), Run(f" {line.tag}", "accent") if line.tag else None
        yield quiet(*(run._replace(ink=run.ink or "text") for run in head if run), "  ", *explained(line.text))
    if section.text.strip():
        yield quiet(section.text.strip())


def _figures(pairs: Sequence[tuple[str, str]]) -> Node:
    """The labels of five would touch, so those take two lines."""
    in_brief = [quiet(f"{label} ", Run(value, "accent", strong=True)) for label, value in pairs]
    if len(pairs) == _MOST_FIGURES:
        return Grid(*in_brief, columns=3, gap=2)
    figures = [
        Stack(
            Words(value, ink="accent", face="heading", align="centre"),
            quiet(label, align="centre", one_line=True),
            gap=0,
        )
        for label, value in pairs
    ]
    in_a_row = Beside(*(Grow(one, one.natural_width()) for one in figures), gap=4)
    return FirstToFit(in_a_row, Grid(*in_brief, columns=2, gap=2))


def stat_block(block: StatBlock, picture: QPixmap, open_sheet: Press | None, tools: Node | None) -> Node:
    """`tools` are what the character can spend points on."""
    large = [pair for pair in block.figures if len(pair[0]) <= _LONGEST_LABEL][:_MOST_FIGURES]
    small = commas(" ".join(pair) for pair in block.figures if pair not in large)
    about = quiet(joined(block.kind, small, block.subtitle))
    name = Beside(
        Picture(picture, PICTURE), Grow(Stack(Words(block.name, face="heading", one_line=True), about, gap=0))
    )
    parts = [_figures(large) if large else None, tools]
    parts += [
        Stack(*nodes, gap=3)
        for part in block.sections
        if part.on_card and part.topic is not Topic.DANGER_POINTS and (nodes := list(_section(part)))
    ]
    ruled = [node for part in parts if part for node in (Rule(), part)][1:]
    title = tr("Open the sheet of {name}", name=block.name)
    return Stack(
        Button(name, open_sheet, "bare", name=title, tip=title, key="sheet", align=None),
        Card(Stack(*ruled, gap=5), across=10, down=7) if ruled else None,
        gap=8,
    )


def _told(scene: Scene, most: int) -> Iterator[Node]:
    """Newest first, under the Round in which it happened."""
    left = most
    for chapter in reversed(scene.chapters()):
        if left <= 0:
            return
        yield Words(chapter.title, ink="gold", face="label")
        for line in reversed(chapter.lines[-left:]):
            yield Words(line, ink="text" if left == most else "quiet", strong=left == most)
            left -= 1


class SidePane(QFrame):
    """Its two halves keep their heights, so choosing another character moves nothing."""

    def __init__(self, parent: QWidget, redraw: Callable[[], None]) -> None:
        super().__init__(parent)
        self.setProperty("role", "pane")
        self.block, self.tabs, self.story = Canvas(), Canvas(), Canvas()
        self._redraw, self._notes, self._whole = redraw, False, False
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 12, 0, 8)
        layout.setSpacing(6)
        self._upper = scrolled(self.block, "side", 12)
        layout.addWidget(self._upper, 11)
        layout.addWidget(self.tabs)
        layout.addWidget(scrolled(self.story, "side", 14), 9)

    def _choose(self, *, notes: bool, whole: bool = False) -> None:
        self._notes, self._whole = notes, whole
        self._redraw()

    def forget(self) -> None:
        self._notes = self._whole = False

    def show_block(self, block: Node | None) -> None:
        self._upper.setVisible(block is not None)
        self.block.show_tree(block or Gap())

    def _drawn_notes(self, scene: Scene) -> Sequence[Node | None]:
        if not (scene.notes.strip() or scene.gm_notes.strip()):
            return [quiet(tr("This scene has no notes. It takes them from its encounter."))]
        secret = Words(tr("Game Master’s notes"), ink="gold", face="label") if scene.gm_notes.strip() else None
        return [Words(scene.notes) if scene.notes.strip() else None, secret, secret and Words(scene.gm_notes)]

    def show_scene(self, scene: Scene, undo: Press | None) -> None:
        tabs = [
            Button(title, partial(self._choose, notes=notes), "row", notes == self._notes, key=notes, group="tabs")
            for title, notes in ((tr("Log"), False), (tr("Scene notes"), True))
        ]
        back = Button(tr("Undo"), undo, "link", icon="undo")
        if Beside(*tabs, back, gap=4).natural_width() > min(self.tabs.width(), scaled(292)) - 28:
            back = Button("", undo, "link", icon="undo", name=tr("Undo"), tip=tr("Undo"))
        self.tabs.show_tree(Around(Stack(Beside(Grow(Flow(*tabs, gap=4)), back, gap=4), Rule(), gap=4), 12))
        if self._notes:
            self.story.show_tree(Stack(*self._drawn_notes(scene)))
            return
        more = None
        if len(scene.log) > _FEW_LINES and not self._whole:
            more = Button(tr("Show all"), partial(self._choose, notes=False, whole=True), "link", align="start")
        self.story.show_tree(Stack(*_told(scene, _MOST_LINES if self._whole else _FEW_LINES), more, gap=5))
