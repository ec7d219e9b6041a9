"""The raw objects of a PDF. Only this module reaches below reportlab's canvas, so look here when it is upgraded."""

# not translated: the PDF format's own terms

import re
from collections.abc import Iterable, Mapping
from typing import Any

from reportlab.lib.abag import ABag
from reportlab.pdfbase import pdfdoc, ttfonts
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

# reportlab's stubs leave out most of what these accept.
_pdf: Any = pdfdoc
_fonts: Any = ttfonts


def dictionary(entries: Mapping[str, object]) -> object:
    return _pdf.PDFDictionary(dict(entries))


def array(members: Iterable[object]) -> object:
    return _pdf.PDFArray(list(members))


def ascii_string(text: str) -> object:
    return _pdf.PDFString(text)


def unicode_string(text: str) -> str:
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>" if text else "()"


def drawing(name: str) -> object:
    """What was drawn between the canvas's `beginForm(name)` and `endForm()`."""
    return _pdf.PDFObjectReference(_pdf.xObjectName(name))


class Indirect(pdfdoc.PDFObject):
    """An object that is written once, by itself, and is referred to wherever this stands."""

    def __init__(self, target: object) -> None:
        self._target = target

    def format(self, document: Any) -> bytes:
        reference: bytes = document.Reference(self._target).format(document)
        return reference


def embed(canvas: Canvas, files: Mapping[str, bytes]) -> None:
    """The names must be ASCII, and in order."""
    names: list[object] = []
    for title, data in files.items():
        name = ascii_string(title)
        stream = _pdf.PDFStream(dictionary({"Type": "/EmbeddedFile"}), data, [_pdf.PDFZCompress])
        file = dictionary({"Type": "/Filespec", "F": name, "UF": name, "EF": dictionary({"F": stream})})
        names += [name, Indirect(file)]
    canvas.setCatalogEntry("Names", {"EmbeddedFiles": dictionary({"Names": array(names)})})


def annotate(canvas: Canvas, annotation: object) -> None:
    """Put an annotation on this page. The canvas has public methods only for reportlab's own kinds."""
    canvas._addAnnotation(annotation)  # type: ignore[attr-defined]


def tab_in_drawn_order(canvas: Canvas) -> None:
    """Have the Tab key follow the order in which each page's fields were added. reportlab writes no such entry."""
    for page in canvas._doc.Pages.pages:  # type: ignore[attr-defined]
        page.__NoDefault__ = [*page.__NoDefault__, "Tabs"]
        page.Tabs = "/S"


def shaped(font: TTFont, word: str, features: Mapping[str, bool]) -> tuple[str, float]:
    """The glyphs that HarfBuzz gives a word, and their width at one point. `shapeStr` takes no features."""
    fragment = ABag(fontName=font.fontName, fontSize=1), word
    width, (_, glyphs) = _fonts.shapeFragWord([font.stringWidth(word, 1), fragment], dict(features))
    return glyphs, width


class FallbackFont(TTFont):
    def addObjects(self, doc: Any) -> None:
        """reportlab maps letters beyond U+FFFF to bare code points, but copying and searching need UTF-16."""
        before = set(doc.idToObject)
        super().addObjects(doc)
        for name in set(doc.idToObject) - before:
            if name.startswith("toUnicodeCMap:"):
                stream = doc.idToObject[name]
                stream.content = re.sub("<([0-9A-F]{5,6})>", _as_utf16, stream.content)


def _as_utf16(code: re.Match[str]) -> str:
    return f"<{chr(int(code[1], 16)).encode('utf-16-be').hex()}>"
