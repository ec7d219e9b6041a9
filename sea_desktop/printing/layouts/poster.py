"""A handout as a poster: a picture, a name and a few words, to hold up or pass round."""

from sea_desktop.printing.blocks.masthead import draw_portrait
from sea_desktop.printing.blocks.prose import paragraph
from sea_desktop.printing.cards.head import centred
from sea_desktop.printing.emblems import seal
from sea_desktop.printing.layouts.setting import Setting
from sea_desktop.printing.ornament import trim
from sea_desktop.printing.pen import Pen
from sea_desktop.printing.portraits import shape_of
from sea_desktop.printing.strips import Band, Strip, across, height_of, space, spaced
from sea_desktop.printing.styles import ASIDE, LABEL, SUBTITLE, TITLE
from sea_desktop.printing.text import widest_word
from sea_desktop.printing.theme import Ink
from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.visible import one_line
from sea_desktop.rules.review.sheet import AnySheet

_SHORT, _LINES_OF_A_POSTER = 240, 3  # notes with more letters or lines than these are set as a letter
_LEAST_PICTURE, _SEAL = 150.0, 74.0


def is_poster(document: Document) -> bool:
    return (document.handout and document.kind != "scene") or (document.kind == "note" and document.redacted)


def _picture(portrait: bytes | None, width: float, most: float, radius: float) -> Strip:
    if portrait is None:
        radius = min(radius, width / 4)
        return Strip(2 * radius, lambda pen, x, top: seal(pen, x + width / 2, top + radius, radius))
    shape = shape_of(portrait)
    wide = min(width * (0.94 if shape > 1 else 0.66), most * shape)

    def draw(pen: Pen, x: float, top: float) -> None:
        left = x + (width - wide) / 2
        draw_portrait(pen, portrait, left, top + 4, wide, wide / shape)
        pen.box(left - 4, top, wide + 8, wide / shape + 8, None, Ink.ACCENT, 1.6)

    return Strip(wide / shape + 8, draw)


def layout(sheet: AnySheet, setting: Setting) -> list[Band]:
    block, measure, notes = sheet.stat_block(), setting.measure, sheet.document.notes.strip()
    width, room, name = measure.width, measure.bottom - measure.edge - 30, one_line(block.name)
    scale = min(1, width / 480)
    is_letter = len(notes) >= _SHORT or notes.count("\n") >= _LINES_OF_A_POSTER
    size = (
        min((30 if is_letter else 50) * scale, TITLE.size * (width - 2) / max(1, widest_word([name], TITLE)))
        if len(name) < 60
        else 18
    )
    body = LABEL.sized(max(LABEL.size, (16 if len(notes) < 3 * _SHORT else 11.5) * scale))
    inset = width * 0.08
    words = [
        *spaced(centred(name, TITLE.sized(max(16, size)), width), 18),
        *spaced(centred(block.subtitle, SUBTITLE.sized(max(11, 20 * scale)), width), 4),
        Strip(22, lambda pen, x, top: trim(pen, x + width / 4, x + 3 * width / 4, top + 12)),
        *spaced(centred(block.quote.strip(), ASIDE.sized(max(10, 19 * scale)).coloured(Ink.TEXT), width, 1.3), 8),
        *spaced(
            paragraph(notes, width - inset, body, indent=inset) if is_letter else centred(notes, body, width, 1.35), 16
        ),
    ]
    most = max(_LEAST_PICTURE * scale, room - height_of(words) - 30)
    picture = _picture(setting.portrait, width, most, _SEAL / 2 if is_letter else _SEAL)
    above = space(max(0, room - height_of([picture, *words])) * 0.42)
    return [across([above, picture, *words])]
