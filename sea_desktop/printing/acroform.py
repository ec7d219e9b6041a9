"""Form fields as PDF objects.

reportlab's own fields take only Latin-1 and the standard fonts. These hold any text, and each has an appearance that
is drawn like the rest of the page, so that it shows its value in our fonts until someone types in it.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from reportlab.pdfbase import pdfdoc

from sea_desktop.printing.theme import Style

Look = Callable[[], object]  # draws in the page's own coordinates

_PRINTED = 4
_MULTILINE = 1 << 12
_TYPING_FONT = "TiRo"  # the embedded fonts are subsets, which lack the letters that nobody has typed yet
_EMPTY = "empty"

# reportlab's stubs leave out most of what these accept.
_pdf: Any = pdfdoc


@dataclass(frozen=True)
class Area:
    x: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, radius: float) -> "Area":
        return cls(x - radius, y - radius, 2 * radius, 2 * radius)


class AcroForm:
    def __init__(self, canvas: Any, paper_height: float) -> None:
        self._canvas, self._height = canvas, paper_height
        self._fields: list[object] = []
        self._names: Counter[str] = Counter()
        self._empty: object = None

    def _drawn(self, name: str, area: Area, looks: Sequence[Look]) -> object:
        self._canvas.beginForm(name, 0, 0, area.width, area.height)
        self._canvas.translate(-area.x, area.top + area.height - self._height)
        self._canvas.setLineJoin(1)
        for look in looks:
            look()
        self._canvas.endForm()
        return _pdf.PDFObjectReference(_pdf.xObjectName(name))

    def _appearance(self, area: Area, looks: Sequence[Look]) -> object:
        if looks:
            return self._drawn(f"field{len(self._fields)}", area, looks)
        self._empty = self._empty or self._drawn(_EMPTY, Area(0, 0, 1, 1), ())
        return self._empty

    def _add(self, label: str, area: Area, appearance: object, **entries: object) -> str:
        # Fields of one name share their value, and a full stop in a name would make it a child of another.
        name = f"Page {self._canvas.getPageNumber()}: {label.replace('.', '')}"
        self._names[name] += 1
        name = f"{name} #{self._names[name]}"
        bottom = self._height - area.top - area.height
        field = _pdf.PDFDictionary(
            {
                "Type": "/Annot",
                "Subtype": "/Widget",
                "F": _PRINTED,
                "Rect": _pdf.PDFArray([area.x, bottom, area.x + area.width, bottom + area.height]),
                "T": _text(name),
                "TU": _text(label),
                "AP": _pdf.PDFDictionary({"N": appearance}),
                **entries,
            }
        )
        self._canvas._addAnnotation(field)
        self._fields.append(self._canvas._doc.Reference(field))
        return name

    def check_box(self, label: str, area: Area, look: Look, *, on: bool) -> str:
        """It gives the field's name, as `text_box` does."""
        states = _pdf.PDFDictionary({"Yes": self._appearance(area, [look]), "Off": self._appearance(area, ())})
        state = "/Yes" if on else "/Off"
        return self._add(label, area, states, FT="/Btn", V=state, AS=state, DV=state)

    def text_box(
        self, label: str, area: Area, value: str, style: Style, looks: Sequence[Look], *, multiline: bool = False
    ) -> str:
        ink = " ".join(f"{part:.3f}" for part in style.colour)
        typing = _pdf.PDFString(f"/{_TYPING_FONT} {style.size:g} Tf {ink} rg")
        appearance, held = self._appearance(area, looks if value else ()), _text(value.replace("\n", "\r"))
        return self._add(label, area, appearance, FT="/Tx", V=held, DV=held, DA=typing, Ff=_MULTILINE * multiline)

    def finish(self) -> None:
        font = {"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Times-Roman", "Encoding": "/WinAnsiEncoding"}
        fonts = _pdf.PDFDictionary({_TYPING_FONT: self._canvas._doc.Reference(_pdf.PDFDictionary(font))})
        form = {"Fields": _pdf.PDFArray(self._fields), "DR": _pdf.PDFDictionary({"Font": fonts})}
        self._canvas.setCatalogEntry("AcroForm", self._canvas._doc.Reference(_pdf.PDFDictionary(form)))


def _text(text: str) -> str:
    """A PDF string that can hold any letter."""
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>" if text else "()"
