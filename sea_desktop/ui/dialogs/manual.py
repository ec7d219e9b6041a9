"""The manual, read from the pages that ship with the program."""

from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QTextCharFormat, QTextCursor, QTextFrameFormat, QTextTable
from PySide6.QtWidgets import QWidget

from sea_desktop.rules.base.document import Document
from sea_desktop.storage.locations import shipped
from sea_desktop.ui import theme
from sea_desktop.ui.dialogs.prompts import Dialog
from sea_desktop.ui.generated.manual_dialog import Ui_ManualDialog
from sea_desktop.ui.widgets.rows import Cell, Column, Row

_FIRST = (
    "players.md",
    "game-masters.md",
    "campaign.md",
    "table.md",
    "improvising.md",
    "printing.md",
    "books.md",
    "sharing.md",
    "foundry.md",
    "safety.md",
    "rulings.md",
    "files.md",
)
_RUNNING = {1: "Running a first-edition fight", 2: "Running a scene"}  # not translated: the manual's own headings


def _place_for(shown: Document | None) -> tuple[str, str]:
    """A page, and the heading on it to begin at."""
    if shown and shown.kind == "scene":
        return "table.md", _RUNNING[shown.edition]
    if shown and shown.kind in ("session", "note"):
        return "campaign.md", ""
    return "game-masters.md" if shown and (shown.OPPOSITION or shown.kind == "encounter") else _FIRST[0], ""


class ManualDialog(Dialog):
    def __init__(self, parent: QWidget, shown: Document | None = None) -> None:
        """It opens at what fits the document that is `shown`."""
        super().__init__(parent)
        self.form = form = Ui_ManualDialog()
        form.setupUi(self)
        self.wire(form.buttons)
        files = sorted(
            shipped("docs").glob("*.md"), key=lambda path: ((*_FIRST, path.name).index(path.name), path.name)
        )
        self._pages = {path.name: path.read_text(encoding="utf-8") for path in files}
        form.pages.set_up(Column(), selects=True)
        form.pages.show_rows(
            [Row(name, (Cell(text.partition("\n")[0].lstrip("# ")),)) for name, text in self._pages.items()]
        )
        form.pages.row_chosen.connect(self._show)
        form.text.setSearchPaths([str(shipped("docs"))])
        form.text.anchorClicked.connect(self._follow)
        page, heading = _place_for(shown)
        form.pages.choose(page)
        if heading:  # whose place is known only once the text has its width
            QTimer.singleShot(0, self, lambda: self._scroll_to(heading))

    def _scroll_to(self, heading: str) -> None:
        document = self.form.text.document()
        block = document.begin()
        while block.isValid() and not (block.blockFormat().headingLevel() and block.text() == heading):
            block = block.next()
        if block.isValid():
            layout = document.documentLayout()
            layout.blockBoundingRect(document.lastBlock())  # lays out the rest, so that there is room to scroll
            self.form.text.verticalScrollBar().setValue(int(layout.blockBoundingRect(block).top()))

    def _follow(self, link: QUrl) -> None:
        self.form.pages.choose(link.fileName())

    def _show(self) -> None:
        self.form.text.setMarkdown(self._pages[str(self.form.pages.current_key())])
        document = self.form.text.document()
        document.setDocumentMargin(18)
        for table in (frame for frame in document.rootFrame().childFrames() if isinstance(frame, QTextTable)):
            looks = table.format()
            looks.setCellPadding(5)
            looks.setTopMargin(8)
            looks.setBorderBrush(theme.colour("line"))
            looks.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
            table.setFormat(looks)
        block = document.begin()
        while block.isValid():
            if level := block.blockFormat().headingLevel():
                cursor, face, space = QTextCursor(block), QTextCharFormat(), block.blockFormat()
                space.setTopMargin(16)
                cursor.setBlockFormat(space)
                cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
                face.setFont(theme.display_font(2.1 if level == 1 else 1.55))
                face.setForeground(theme.colour("accent"))
                cursor.setCharFormat(face)
            block = block.next()
