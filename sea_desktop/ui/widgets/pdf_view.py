"""The pages of a real PDF. QtPdf is loaded only when there is one to show."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QMargins, Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from sea_desktop.words import tr

if TYPE_CHECKING:
    from PySide6.QtPdf import QPdfDocument
    from PySide6.QtPdfWidgets import QPdfView


def loaded(pdf: bytes, parent: QWidget) -> "QPdfDocument":
    from PySide6.QtPdf import QPdfDocument

    document = QPdfDocument(parent)
    source = QBuffer(document)
    source.setData(pdf)
    source.open(QBuffer.OpenModeFlag.ReadOnly)
    document.load(source)
    return document


class PdfView(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.pdf = b""
        self.document: QPdfDocument | None = None
        self._view: QPdfView | None = None
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)

    def show_pdf(self, pdf: bytes, *, keep_place: bool = True) -> None:
        from PySide6.QtPdfWidgets import QPdfView

        if pdf == self.pdf:
            return
        if self._view is None:
            self._view = QPdfView(self, pageMode=QPdfView.PageMode.MultiPage, zoomMode=QPdfView.ZoomMode.FitToWidth)
            self._view.setFrameShape(QFrame.Shape.NoFrame)
            self._view.setDocumentMargins(QMargins(8, 8, 8, 8))
            # Fitted to the width, a page that only just fits would make a scroll bar come and go for ever.
            self._view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
            self._view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self._view.setPageSpacing(8)
            self._view.setAccessibleName(tr("Preview of the printed pages"))
            self._layout.addWidget(self._view)
        old, place = self.document, self._view.verticalScrollBar().value()
        self.pdf, self.document = pdf, loaded(pdf, self._view)
        self._view.setDocument(self.document)
        self._view.verticalScrollBar().setValue(place if keep_place else 0)
        if old:
            old.deleteLater()
