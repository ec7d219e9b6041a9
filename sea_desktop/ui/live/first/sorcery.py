"""A first-edition sorcery: its knacks, and the list of what it has done that lasts."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLineEdit

from sea_desktop.rules.first.character.disciplines import Sorcery, disciplines
from sea_desktop.rules.first.character.document import Working
from sea_desktop.rules.first.character.sheet import CharacterSheet
from sea_desktop.storage.files import new_id
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Around, Beside, Embedded, Flow, Grow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.shapes import Icon
from sea_desktop.ui.canvas.terms import explained
from sea_desktop.ui.canvas.text import Words, heading, quiet
from sea_desktop.ui.live.first.knacks import knack_tiles
from sea_desktop.ui.live.first.page import KeepPage
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.words import tr

_LONGEST_NAME = 200


class Sorceries:
    """It has a box to type in for each heritage, of which the twice-blooded have two."""

    def __init__(self, page: KeepPage[CharacterSheet]) -> None:
        self._page = page
        self.boxes: list[QLineEdit] = []

    def forget(self) -> None:
        for box in self.boxes:
            box.clear()

    def _box(self, at: int) -> QLineEdit:
        if at == len(self.boxes):
            box = QLineEdit(self._page.canvas, placeholderText=tr("Add one"), maxLength=_LONGEST_NAME)
            box.setToolTip(tr("Type a few words and press Enter. They stay here until you click them."))
            box.returnPressed.connect(partial(self._add, at))
            self.boxes.append(box)
        return self.boxes[at]

    def _add(self, at: int) -> None:
        page, name = self._page, self.boxes[at].text().strip()
        if name:
            self.boxes[at].clear()
            page.do(page.at_table.worked(disciplines(page.sheet).sorceries[at], name, new_id()))

    def _working(self, working: Working) -> Node:
        page, name = self._page, tr("End {name}", name=working.name)
        face = Beside(Grow(Words(working.name, one_line=True)), Icon("remove", size=12), gap=5)
        return Button(face, lambda: page.do(page.at_table.ended(working)), "token", name=name, tip=name, key=working.id)

    def drawn(self, sorceries: Sequence[Sorcery]) -> list[Node]:
        sections: list[Node] = []
        for at, sorcery in enumerate(sorceries):
            box, heritage = self._box(at), sorcery.heritage
            box.setAccessibleName(sorcery.workings_title)
            workings = Flow(
                Words(sorcery.workings_title, strong=True),
                Around(Embedded(box), width=scaled(110)),
                *map(self._working, sorcery.workings),
            )
            about = quiet(*explained(heritage.text)) if heritage.text else None
            knacks = knack_tiles(self._page, sorcery.knacks)
            entries = (heritage, *(line.knack.entry for line in sorcery.knacks))
            book = self._page.books.section(heritage.title, entries)
            head = heading(heritage.title, sorcery.mastery, book)
            sections.append(Stack(head, about, knacks, workings, gap=3))
        return sections
