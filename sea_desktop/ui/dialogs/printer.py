"""Sending a PDF's pages to a printer. Qt has no call for this, so each page goes as a picture."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPageSize, QPainter
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QProgressDialog, QWidget

from sea_desktop.printing.job import Options
from sea_desktop.ui.dialogs import prompts
from sea_desktop.words import tr

_DPI = 300
_POINTS_PER_INCH = 72


def print_pages(parent: QWidget, document: QPdfDocument, options: Options, title: str) -> None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    size = QPageSize.PageSizeId.Letter if options.paper == "letter" else QPageSize.PageSizeId.A4
    printer.setPageSize(QPageSize(size))
    printer.setDuplex(QPrinter.DuplexMode.DuplexLongSide if options.duplex else QPrinter.DuplexMode.DuplexNone)
    if options.black:
        printer.setColorMode(QPrinter.ColorMode.GrayScale)
    printer.setDocName(title)
    printer.setFullPage(True)  # the pages have their own margins, and cards must keep their size
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, document.pageCount())
    if dialog.exec() and not _send(parent, document, printer):
        prompts.tell(
            parent, tr("Nothing was printed"), tr("The printer refused the pages. Save a PDF and print that instead.")
        )


def _send(parent: QWidget, document: QPdfDocument, printer: QPrinter) -> bool:
    painter = QPainter()
    if not painter.begin(printer):
        return False
    pages = range(max(printer.fromPage(), 1) - 1, printer.toPage() or document.pageCount())
    progress = QProgressDialog(
        tr("The pages are being printed."), tr("Cancel"), 0, len(pages), parent, minimumDuration=1000
    )
    progress.setWindowModality(Qt.WindowModality.WindowModal)
    for done, page in enumerate(pages):
        progress.setValue(done)
        if progress.wasCanceled():
            printer.abort()
            break
        if done:
            printer.newPage()
        inches = document.pagePointSize(page) / _POINTS_PER_INCH
        target = QRectF(0, 0, inches.width() * printer.resolution(), inches.height() * printer.resolution())
        painter.drawImage(target, document.render(page, (inches * _DPI).toSize()))
    progress.deleteLater()
    painter.end()
    return printer.printerState() != QPrinter.PrinterState.Error
