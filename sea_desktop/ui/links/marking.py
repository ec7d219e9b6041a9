"""How mentions look in a box of text. The brackets are still there, and serve as the name's padding."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtGui import QColor, QFont, QSyntaxHighlighter, QTextBlock, QTextCharFormat, QTextDocument

from sea_desktop.rules.links.mentions import OPENING, mentions_in
from sea_desktop.storage.records import Summary
from sea_desktop.ui import theme
from sea_desktop.ui.widgets.inputs import units

_TIME = re.compile(r"\d\d:\d\d(?= )")
_BRACKET_WIDTH = 35  # per cent


class Link(NamedTuple):
    start: int  # in the whole text, brackets included
    end: int
    targets: Sequence[Summary]


class Marker(QSyntaxHighlighter):
    def __init__(self, document: QTextDocument, named: Callable[[str], Sequence[Summary]]) -> None:
        super().__init__(document)
        self._named = named
        self.before: Callable[[Marker, str], object] = lambda marker, text: None  # for a box's own formats

    def links_in(self, block: QTextBlock) -> list[Link]:
        text, links = block.text(), []
        for found in mentions_in(text):
            if targets := self._named(found[1]):
                start = block.position() + units(text[: found.start()])
                links.append(Link(start, start + units(found[0]), targets))
        return links

    def highlightBlock(self, text: str) -> None:
        self.before(self, text)
        for link in self.links_in(self.currentBlock()) if OPENING in text else ():
            start, length = link.start - self.currentBlock().position(), link.end - link.start
            is_note = link.targets[0].type is not None
            name = QTextCharFormat(self.format(start))
            name.setForeground(theme.colour("advice" if is_note else "accent"))
            name.setBackground(theme.colour("note" if is_note else "selected"))
            if len(link.targets) > 1:
                name.setUnderlineStyle(QTextCharFormat.UnderlineStyle.DotLine)
            bracket = QTextCharFormat(name)
            bracket.setForeground(QColor(0, 0, 0, 0))
            bracket.setFontLetterSpacingType(QFont.SpacingType.PercentageSpacing)
            bracket.setFontLetterSpacing(_BRACKET_WIDTH)
            self.setFormat(start, length, bracket)
            self.setFormat(start + 2, length - 4, name)


def mark_time(marker: Marker, text: str) -> None:
    if time := _TIME.match(text):
        marker.setFormat(0, time.end(), theme.colour("quiet"))
