"""Filling in a PDF as viewers do. A field is named by its tooltip, or by that and which of them it is, from 0."""

import ctypes
from io import BytesIO

import pypdfium2
from pypdf import PdfReader, PdfWriter

from sea_desktop.exchange.pdf.reading import read_pdf
from sea_desktop.printing.job import Job, Options
from sea_desktop.printing.render import render
from sea_desktop.storage.packs import lone_context
from tests.printing.reading import DATE
from tests.support import campaign_of, sheet_of


def fillable(*documents, others=(), **options):
    context = campaign_of(*documents, *others)
    sheets = tuple(sheet_of(document, context) for document in documents)
    return render(Job(sheets, Options(**{"date": DATE, "fillable": True, "attach": True} | options))).pdf


def fields(opened):
    """Each field with its page, counted from 0."""
    return [(at, one.get_object()) for at, page in enumerate(opened.pages) for one in page.get("/Annots", [])]


def find(opened, key):
    label, nth = key if isinstance(key, tuple) else (key, 0)
    return [(page, field) for page, field in fields(opened) if label in (field.get("/TU"), field.get("/T"))][nth]


def resaved(pdf, change, **options):
    writer, saved = PdfWriter(BytesIO(pdf), **options), BytesIO()
    change(writer)
    writer.write(saved)
    return saved.getvalue()


def by_pypdf(pdf, changes, **options):
    def fill(writer):
        pages = {}
        for key, value in changes.items():
            page, field = find(writer, key)
            pages.setdefault(page, {})[field["/T"]] = {True: "/Yes", False: "/Off"}.get(value, value)
        for page, values in pages.items():
            writer.update_page_form_field_values(writer.pages[page], values)

    return resaved(pdf, fill, **options)


def by_pdfium(pdf, changes):
    """With the clicks and keys that Chrome sends."""
    raw, opened, document, saved = pypdfium2.raw, PdfReader(BytesIO(pdf)), pypdfium2.PdfDocument(pdf), BytesIO()
    document.init_forms()
    form, pages = document.formenv, list(document)
    for key, value in changes.items():
        at, field = find(opened, key)
        left, bottom, right, top = field["/Rect"]
        for event in (raw.FORM_OnMouseMove, raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
            event(form, pages[at], 0, (left + right) / 2, (bottom + top) / 2)
        if isinstance(value, str):
            raw.FORM_SelectAllText(form, pages[at])
            raw.FORM_ReplaceSelection(form, pages[at], (ctypes.c_ushort * 1)(0))
            for letter in value.replace("\n", "\r"):
                raw.FORM_OnChar(form, pages[at], ord(letter), 0)
        raw.FORM_ForceToKillFocus(form)
    document.save(saved, flags=raw.FPDF_INCREMENTAL)
    return saved.getvalue()


def flattened(pdf):
    document, saved = pypdfium2.PdfDocument(pdf), BytesIO()
    document.init_forms()
    for page in document:
        pypdfium2.raw.FPDFPage_Flatten(page, pypdfium2.raw.FLAT_NORMALDISPLAY)
    document.save(saved)
    return saved.getvalue()


def boxes(title, first, last, *, nth=0):
    return {(f"{title}, Box {number}", nth): True for number in range(first, last + 1)}


def read(pdf):
    return read_pdf(pdf, "sheet.pdf", lone_context())


def home(pdf):
    """The one document as it was filled in, and the report as one text."""
    ((_, filled),), report = read(pdf)
    return filled, " ".join(report)
