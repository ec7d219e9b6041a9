"""Sending a PDF's pages to a printer. Qt has no call for this, so each page goes as a picture."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPageLayout, QPageSize, QPainter
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QProgressDialog, QWidget

from sea_desktop.printing.job import Options, Paper
from sea_desktop.ui.dialogs import prompts
from sea_desktop.ui.widgets.pdf_view import loaded
from sea_desktop.words import Phrase, tr

_DPI = 300
_POINTS_PER_INCH = 72
_SIZES: dict[Paper, QPageSize.PageSizeId] = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_FAILED = Phrase("Nothing was printed")

Redraw = Callable[[Paper, Callable[[bytes], None]], object]


def _lacks_a_printer() -> bool:
    """Qt's own dialog, on Linux, can print to a file. The other systems' do not even open."""
    return sys.platform in ("win32", "darwin") and not QPrinterInfo.availablePrinterNames()


def _paper_in(printer: QPrinter) -> Paper | None:
    size = printer.pageLayout().pageSize()
    return next((paper for paper, known in _SIZES.items() if size.isEquivalentTo(QPageSize(known))), None)


def print_pages(parent: QWidget, pdf: bytes, pages: int, options: Options, title: str, redraw: Redraw) -> None:
    """`redraw` lays the pages out again, if another paper is chosen in the system's dialog."""
    if _lacks_a_printer():
        advice = tr("This computer has no printer set up. Add one in its settings, or save a PDF and print that.")
        prompts.tell(parent, str(_FAILED), advice)
        return
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(QPageSize(_SIZES.get(options.paper, _SIZES["a4"])))
    printer.setDuplex(QPrinter.DuplexMode.DuplexLongSide if options.duplex else QPrinter.DuplexMode.DuplexNone)
    if options.black:
        printer.setColorMode(QPrinter.ColorMode.GrayScale)
    printer.setDocName(title)
    printer.setFullPage(True)  # the pages have their own margins, and cards must keep their size
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, pages)
    if not dialog.exec():
        return
    if (paper := _paper_in(printer)) and paper != options.paper:
        redraw(paper, partial(_print, parent, printer))
    else:
        _print(parent, printer, pdf)


def _print(parent: QWidget, printer: QPrinter, pdf: bytes) -> None:
    document = loaded(pdf, parent)
    if not _send(parent, document, printer):
        prompts.tell(parent, str(_FAILED), tr("The printer refused the pages. Save a PDF and print that instead."))
    document.deleteLater()


def _pages_wanted(printer: QPrinter, count: int) -> list[int]:
    ranges = printer.pageRanges()
    pages = [page for page in range(count) if ranges.isEmpty() or ranges.contains(page + 1)]
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    return pages if printer.supportsMultipleCopies() else pages * printer.copyCount()


def _send(parent: QWidget, document: QPdfDocument, printer: QPrinter) -> bool:
    painter = QPainter()
    if not painter.begin(printer):
        return False
    pages, paper = _pages_wanted(printer, document.pageCount()), printer.pageLayout().fullRect(QPageLayout.Unit.Inch)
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
        scale = min(1, paper.width() / inches.width(), paper.height() / inches.height())  # for any smaller paper
        size: QSizeF = inches * (scale * printer.resolution())
        painter.drawImage(QRectF(0, 0, size.width(), size.height()), document.render(page, (inches * _DPI).toSize()))
    progress.deleteLater()
    painter.end()
    return printer.printerState() != QPrinter.PrinterState.Error
