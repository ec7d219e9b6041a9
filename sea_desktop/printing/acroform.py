"""Form fields as PDF objects.

reportlab's own fields take only Latin-1 and the standard fonts. These hold any text, and each has an appearance that
is drawn like the rest of the page, so that it shows its value in our fonts until someone types in it.
"""

# not translated: the PDF format's own terms

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from reportlab.pdfgen.canvas import Canvas

from sea_desktop.printing.pdf_objects import (
    Indirect,
    annotate,
    array,
    ascii_string,
    dictionary,
    drawing,
    unicode_string,
)

Look = Callable[[], object]  # draws in the page's own coordinates

_PRINTED = 4
_MULTILINE = 1 << 12
_TYPING_FONT = "TiRo"  # the embedded fonts are subsets, which lack the letters that nobody has typed yet
_EMPTY = "empty"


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
    """A field's `name` is its key, and its `label` is the tooltip."""

    def __init__(self, canvas: Canvas, paper_height: float) -> None:
        self._canvas, self._height = canvas, paper_height
        self._fields: list[object] = []
        self._empty: object = None

    def _drawn(self, name: str, area: Area, looks: Sequence[Look]) -> object:
        self._canvas.beginForm(name, 0, 0, area.width, area.height)
        self._canvas.translate(-area.x, area.top + area.height - self._height)
        for look in looks:
            look()
        self._canvas.endForm()
        return drawing(name)

    def _appearance(self, area: Area, looks: Sequence[Look]) -> object:
        if looks:
            return self._drawn(f"field{len(self._fields)}", area, looks)
        self._empty = self._empty or self._drawn(_EMPTY, Area(0, 0, 1, 1), ())
        return self._empty

    def _add(self, name: str, label: str, area: Area, appearance: object, entries: Mapping[str, object]) -> None:
        bottom = self._height - area.top - area.height
        field = dictionary(
            {
                "Type": "/Annot",
                "Subtype": "/Widget",
                "F": _PRINTED,
                "Rect": array([area.x, bottom, area.x + area.width, bottom + area.height]),
                "T": unicode_string(name),
                "TU": unicode_string(label),
                "AP": dictionary({"N": appearance}),
                **entries,
            }
        )
        annotate(self._canvas, field)
        self._fields.append(Indirect(field))

    def check_box(self, name: str, label: str, area: Area, look: Look, *, on: bool) -> None:
        states = dictionary({"Yes": self._appearance(area, [look]), "Off": self._appearance(area, ())})
        state = "/Yes" if on else "/Off"
        # A viewer that is told to draw every field anew needs these to draw a tick.
        tick = {"DA": ascii_string("/ZaDb 0 Tf 0 g"), "MK": dictionary({"CA": ascii_string("l")})}
        self._add(name, label, area, states, {"FT": "/Btn", "V": state, "AS": state, "DV": state, **tick})

    def text_box(
        self,
        name: str,
        label: str,
        area: Area,
        value: str,
        size: float,
        looks: Sequence[Look],
        *,
        multiline: bool = False,
    ) -> None:
        """A size of 0 has the viewer fit the type to the box."""
        typing = ascii_string(f"/{_TYPING_FONT} {round(size, 2):g} Tf 0 g")
        appearance, held = self._appearance(area, looks if value else ()), unicode_string(value.replace("\n", "\r"))
        entries = {"FT": "/Tx", "V": held, "DV": held, "DA": typing, "Ff": _MULTILINE if multiline else 0}
        self._add(name, label, area, appearance, entries)

    def finish(self) -> None:
        font = {"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Times-Roman", "Encoding": "/WinAnsiEncoding"}
        ticks = {"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/ZapfDingbats"}
        fonts = dictionary({_TYPING_FONT: Indirect(dictionary(font)), "ZaDb": Indirect(dictionary(ticks))})
        self._canvas.setCatalogEntry("AcroForm", {"Fields": array(self._fields), "DR": dictionary({"Font": fonts})})
