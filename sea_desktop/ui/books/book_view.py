"""A book's own pages, with a mark beside the heading that was asked for."""

from itertools import accumulate

from PySide6.QtCore import QEvent, QMargins, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPolygonF, QResizeEvent
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtWidgets import QComboBox, QFrame, QHBoxLayout, QLabel, QToolButton, QVBoxLayout, QWidget

from sea_desktop.storage.library import Book
from sea_desktop.ui import theme
from sea_desktop.words import tr

_GAP = 8
_ABOVE = 60  # points of the page that show above a heading


class _Pages(QPdfView):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, pageMode=QPdfView.PageMode.MultiPage, zoomMode=QPdfView.ZoomMode.FitToWidth)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setDocumentMargins(QMargins(_GAP, _GAP, _GAP, _GAP))
        self.setPageSpacing(_GAP)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName(tr("The book’s pages"))
        self.mark: tuple[int, QPointF] | None = None
        self._anchor: tuple[int, float] | None = None  # what stays in view when the window is resized
        self.verticalScrollBar().actionTriggered.connect(self._let_go)

    def _let_go(self) -> None:
        self._anchor = None

    def page_areas(self) -> list[QRectF]:
        """Where Qt lays each page, which it does not tell. It rounds twice, and so must this."""
        document, width = self.document(), self.viewport().width() - 2 * _GAP
        dots = self.screen().logicalDotsPerInch() / 72
        sizes = [(document.pagePointSize(at) * dots).toSize() for at in range(document.pageCount())]
        heights = [(size * (width / max(1, size.width()))).height() for size in sizes]
        tops = accumulate((height + _GAP for height in heights), initial=_GAP)
        return [QRectF(_GAP, top, width, height) for top, height in zip(tops, heights, strict=False)]

    def _on_screen(self, page: int, point: QPointF) -> QPointF | None:
        areas = self.page_areas()
        if not 0 < page <= len(areas):
            return None
        scale = areas[page - 1].width() / max(1, self.document().pagePointSize(page - 1).width())
        return areas[page - 1].topLeft() + point * scale

    def turn_to(self, page: int, top: float = 0) -> None:
        self._anchor = page, top
        if place := self._on_screen(page, QPointF(0, max(0, top - _ABOVE))):
            self.verticalScrollBar().setValue(round(place.y()) - _GAP)
        self.viewport().update()

    def page_in_view(self) -> int:
        if self._anchor:
            return self._anchor[0]
        line = self.verticalScrollBar().value() + self.viewport().height() * 0.4
        return max(1, sum(area.top() <= line for area in self.page_areas()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        anchor = self._anchor or (self.page_in_view(), 0)
        super().resizeEvent(event)
        self.turn_to(*anchor)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.mark and (place := self._on_screen(*self.mark)):
            tip = place - QPointF(4, self.verticalScrollBar().value() + 5)
            with QPainter(self.viewport()) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.GlobalColor.white)
                painter.setBrush(theme.colour("error"))
                painter.drawPolygon(QPolygonF([tip, tip - QPointF(14, 9), tip - QPointF(14, -9)]))


class BookView(QWidget):
    turned = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.pages, self._document = _Pages(self), QPdfDocument(self)
        self.pages.setDocument(self._document)
        self.number = QComboBox(self, editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert, maxVisibleItems=20)
        self.number.setAccessibleName(tr("Page"))
        self.number.setCompleter(None)  # type: ignore[arg-type]
        self.number.setMinimumContentsLength(9)
        self.number.activated.connect(lambda at: self.turn_to(at + 1))
        self.number.installEventFilter(self)
        bar = QHBoxLayout()
        bar.addStretch()
        for widget in (
            self._turner(-1, "back", tr("Previous page")),
            QLabel(tr("Page"), self),
            self.number,
            self._turner(1, "forward", tr("Next page")),
        ):
            bar.addWidget(widget)
        bar.addStretch()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(bar)
        layout.addWidget(self.pages, 1)
        self.pages.verticalScrollBar().valueChanged.connect(self._show_number)

    def _turner(self, by: int, icon: str, name: str) -> QToolButton:
        button = QToolButton(self)
        button.setIcon(theme.icon(icon))
        button.setToolTip(name)
        button.setAccessibleName(name)
        button.clicked.connect(lambda: self.turn_to(self.page + by))
        return button

    def open(self, book: Book) -> bool:
        """Say whether its file could be opened."""
        self._document.load(book.file)
        count, labels = self._document.pageCount(), (*book.labels, *[""] * self._document.pageCount())
        self.number.clear()
        self.number.addItems([labels[at] or tr("PDF {page}", page=at + 1) for at in range(count)])
        return count > 0

    def close_book(self) -> None:
        """Windows lets no file be moved while it is open."""
        self._document.close()

    @property
    def page(self) -> int:
        return self.pages.page_in_view()

    def turn_to(self, page: int, left: int = 0, top: int = 0) -> None:
        page = max(1, min(page, self.number.count()))
        if top:
            self.pages.mark = page, QPointF(left, top)
        self.pages.turn_to(page, top)
        self._show_number()

    def unmark(self) -> None:
        self.pages.mark = None
        self.pages.viewport().update()

    def _show_number(self) -> None:
        self.number.setCurrentIndex(self.page - 1)
        self.number.setEditText(self.number.itemText(self.page - 1))
        self.turned.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter turns to the page that is typed, and presses no button of the dialog."""
        pressed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key()
        if pressed not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            return False
        typed = self.number.currentText().strip()
        at = self.number.findText(typed, Qt.MatchFlag.MatchFixedString)
        self.turn_to(at + 1 if at >= 0 else int(typed[:6]) if typed.isdecimal() else self.page)
        return True
