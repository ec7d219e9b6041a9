"""The manual, read from the pages that ship with the program."""

import re
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer, QUrl
from PySide6.QtGui import (
    QImage,
    QPainter,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import QWidget

from sea_desktop.rules.base.document import Document
from sea_desktop.storage.locations import shipped
from sea_desktop.ui import theme
from sea_desktop.ui.dialogs.prompts import Dialog
from sea_desktop.ui.editors.tab import Mode
from sea_desktop.ui.generated.manual_dialog import Ui_ManualDialog
from sea_desktop.ui.widgets.rows import Cell, Column, Row
from sea_desktop.words import ENGLISH, language, tr

JOBS = ("first-hero", "table", "evening", "books", "printing", "sharing", "safety", "languages")
TO_LOOK_UP = ("players", "game-masters", "campaign", "scenes", "first-edition", "packs", "foundry", "rulings")
_BY_KIND = {"session": "evening", "encounter": "evening", "note": "campaign", "pack": "packs", "ship": "players"}
_MARGIN = 18
_PICTURE = "\ufffc"  # what stands for one in a text


def anchor_of(heading: str) -> str:
    """As GitHub makes it, so that a link works both there and here."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def _file_of(page: str) -> Path:
    translated = shipped("docs") / f"{page}.{language()}.md"
    return translated if translated.is_file() else shipped("docs") / f"{page}.md"


def _text_of(page: str) -> str:
    return _file_of(page).read_text(encoding="utf-8")


def _is_translated(page: str) -> bool:
    return _file_of(page).stem != page


def _title_of(page: str) -> str:
    title = _text_of(page).partition("\n")[0].lstrip("# ")
    is_foreign = language() != ENGLISH and not _is_translated(page)
    return tr("{title} (in English)", title=title) if is_foreign else title


def _place_for(shown: Document | None, mode: Mode | None) -> tuple[str, str]:
    """A page, and the anchor on it to begin at."""
    if shown is None:
        return JOBS[0], ""
    is_first = shown.edition == 1
    if shown.kind == "scene":
        return ("first-edition", "run-a-fight") if is_first else ("scenes", "")
    if shown.kind != "hero":
        return _BY_KIND.get(shown.kind, "game-masters"), ""
    if mode is Mode.ADVANCE:
        return "first-edition" if is_first else "players", "advance"
    if mode is Mode.JOURNAL:
        return "players", "journal"
    if mode is Mode.SHEET and not _is_translated(JOBS[0]):  # a translation helps more than a closer page in English
        return ("first-edition", "play") if is_first else ("table", "")
    return JOBS[0], ""


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def _dress(document: QTextDocument) -> None:
    document.setDocumentMargin(_MARGIN)
    for table in (frame for frame in document.rootFrame().childFrames() if isinstance(frame, QTextTable)):
        looks = table.format()
        looks.setCellPadding(5)
        looks.setTopMargin(8)
        looks.setBorderBrush(theme.colour("line"))
        looks.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
        table.setFormat(looks)
    for block in _blocks(document):
        if level := block.blockFormat().headingLevel():
            cursor, face, space = QTextCursor(block), QTextCharFormat(), block.blockFormat()
            space.setTopMargin(16)
            cursor.setBlockFormat(space)
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            face.setFont(theme.display_font(2.1 if level == 1 else 1.55))
            face.setForeground(theme.colour("accent"))
            cursor.setCharFormat(face)
        elif block.text() == _PICTURE:
            space = block.blockFormat()
            space.setTopMargin(14)
            space.setBottomMargin(14)
            QTextCursor(block).setBlockFormat(space)


def _fitted(picture: QImage, room: int, density: float) -> QImage:
    """It is scaled here because the text's own scaling is too coarse for words. A line parts it from the page."""
    width = round(min(picture.width(), room - 2) * density)
    inner = picture.convertToFormat(QImage.Format.Format_RGB32)
    inner = inner.scaledToWidth(max(width, 1), Qt.TransformationMode.SmoothTransformation)
    framed = QImage(inner.width() + 2, inner.height() + 2, QImage.Format.Format_RGB32)
    framed.fill(theme.colour("edge"))
    with QPainter(framed) as painter:
        painter.drawImage(1, 1, inner)
    framed.setDevicePixelRatio(density)
    return framed


class ManualDialog(Dialog):
    def __init__(self, parent: QWidget, shown: Document | None = None, mode: Mode | None = None) -> None:
        """It opens at what fits the document that is `shown`, in that `mode`."""
        super().__init__(parent)
        self.form = form = Ui_ManualDialog()
        form.setupUi(self)
        self.wire(form.buttons)
        self._pictures: dict[str, QImage] = {}
        self._room = 0
        titles = {page: _title_of(page) for page in (*JOBS, *TO_LOOK_UP)}
        form.pages.set_up(Column(), selects=True)
        form.pages.show_rows([Row(page, (Cell(title, strong=page in JOBS),)) for page, title in titles.items()])
        form.pages.row_chosen.connect(self._show_chosen)
        form.text.anchorClicked.connect(self._follow)
        form.text.viewport().installEventFilter(self)
        page, anchor = _place_for(shown, mode)
        form.pages.choose(page)
        if anchor:  # whose place is known only once the text has its width
            QTimer.singleShot(0, self, lambda: self._go_to(anchor))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            QTimer.singleShot(0, self, self._refit)
        return super().eventFilter(watched, event)

    def _refit(self) -> None:
        text = self.form.text
        if self._pictures and self._room != text.viewport().width():
            reading = text.cursorForPosition(QPoint(_MARGIN, 0)).block() if text.verticalScrollBar().value() else None
            self._fit_pictures()
            if reading:
                self._scroll_to(reading)

    def _fit_pictures(self) -> None:
        text, document = self.form.text, self.form.text.document()
        self._room = text.viewport().width()
        for name, picture in self._pictures.items():
            fitted = _fitted(picture, self._room - 2 * _MARGIN, text.devicePixelRatioF())
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), fitted)
        document.markContentsDirty(0, document.characterCount())

    def _scroll_to(self, block: QTextBlock) -> None:
        document = self.form.text.document()
        layout = document.documentLayout()
        layout.blockBoundingRect(document.lastBlock())  # lays out the rest, so that there is room to scroll
        self.form.text.verticalScrollBar().setValue(int(layout.blockBoundingRect(block).top()))

    def _go_to(self, anchor: str) -> None:
        self._refit()
        document = self.form.text.document()
        headings = (block for block in _blocks(document) if block.blockFormat().headingLevel())
        self._scroll_to(next((one for one in headings if anchor_of(one.text()) == anchor), document.begin()))

    def _follow(self, link: QUrl) -> None:
        """A page for developers is not listed, but a link to it still leads there."""
        page, pages = link.fileName().partition(".")[0], self.form.pages
        if page in (*JOBS, *TO_LOOK_UP):
            pages.choose(page)
        elif page:
            pages.selectionModel().clear()
            self._show(page)
        self._go_to(link.fragment())

    def _show_chosen(self) -> None:
        if page := self.form.pages.current_key():
            self._show(str(page))

    def _show(self, page: str) -> None:
        def only_to_a_page(link: re.Match[str]) -> str:
            target = link[2].partition("#")[0]
            return link[0] if not target or target in pages else link[1]

        pages = {file.name for file in shipped("docs").glob("*.md")}
        words = re.sub(r"(?<!!)\[([^\[\]]+)\]\(([^)]+)\)", only_to_a_page, _text_of(page))
        names = re.findall(r"!\[[^\]]*\]\(([^)]+)\)", words)
        found = {name: QImage(str(shipped("docs") / name)) for name in names}
        self._pictures = {name: picture for name, picture in found.items() if not picture.isNull()}
        self.form.text.setMarkdown(words)
        self._fit_pictures()
        _dress(self.form.text.document())
