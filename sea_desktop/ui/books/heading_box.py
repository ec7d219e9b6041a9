"""A box in which one of a book's headings is found by typing part of it."""

from collections.abc import Iterable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QCompleter, QToolTip, QWidget

from sea_desktop.books.outline import Outline
from sea_desktop.rules.base.text import joined
from sea_desktop.storage.library import Book
from sea_desktop.words import tr


class HeadingBox(QComboBox):
    chosen = Signal(int)  # the heading's number

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert, maxVisibleItems=18)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        completer, line = self.completer(), self.lineEdit()
        assert completer and line
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
        completer.setMaxVisibleItems(12)
        line.setPlaceholderText(tr("Type part of a heading"))
        self.activated.connect(lambda at: self.chosen.emit(self.itemData(at)))

    def offer(self, book: Book, outline: Outline, numbers: Iterable[int]) -> None:
        self.clear()
        for number in numbers:
            heading = outline.headings[number]
            self.addItem(joined(heading.text, book.page_name(outline.line_of(heading).page)), number)
        self.setCurrentIndex(-1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter takes the likeliest heading, and presses no button of the dialog."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
            return
        if completer := self.completer():
            popup = completer.popup()
            if popup and popup.isVisible() and popup.currentIndex().isValid():
                self.setEditText(popup.currentIndex().data())
            if popup:
                popup.hide()
        typed = self.currentText().strip()
        ways = (Qt.MatchFlag.MatchFixedString, Qt.MatchFlag.MatchStartsWith, Qt.MatchFlag.MatchContains)
        finds = (self.findText(joined(typed, "p")[:-1], ways[1]), *(self.findText(typed, way) for way in ways))
        if typed and (at := next((at for at in finds if at >= 0), None)) is not None:
            self.setCurrentIndex(at)
            self.setEditText(self.itemText(at))
            self.chosen.emit(self.itemData(at))
        elif typed:
            QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), tr("No heading here has those words."), self)
        event.accept()
