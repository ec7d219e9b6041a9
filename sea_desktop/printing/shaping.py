"""From text to stretches of glyphs, in the order that they are drawn: kerned, joined, and right to left."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from reportlab.pdfbase.ttfonts import TTFont

from sea_desktop.printing.fonts import runs, spectral
from sea_desktop.printing.pdf_objects import shaped
from sea_desktop.printing.styles import NAMING_FACE

Stretch = tuple[TTFont, str, float]  # with its width in type of one point

# A ligature would come out of a copied or searched name as one strange letter.
_ONLY_KERNING = {"kern": True, "liga": False, "clig": False, "calt": False, "locl": False, "ccmp": False}
_ISOLATES = re.compile("[\u2066-\u2069]")
_WORDS = re.compile(r"\S+|\s+")


def _runs_leftwards(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in ("R", "AL")


def _is_indic(letter: str) -> bool:
    return "\u0900" <= letter <= "\u0dff"


def _plain(font: TTFont, text: str) -> Stretch:
    return font, text, font.stringWidth(text, 1)


def _left_to_right(text: str, face: str) -> Iterator[Stretch]:
    for font, part in runs(text, face):
        kerned = face == NAMING_FACE and font is spectral(face) and not part.isdecimal()
        if kerned or (not part.isascii() and any(map(_is_indic, part))):
            for word in _WORDS.findall(part):
                yield (
                    _plain(font, word)
                    if word.isspace()
                    else (font, *shaped(font, word, _ONLY_KERNING if kerned else {}))
                )
        else:
            yield _plain(font, part)


def _in_both_directions(text: str, face: str) -> Iterator[Stretch]:
    from bidi.algorithm import get_display

    def leftwards(letter: str) -> bool:
        is_mark = unicodedata.category(letter) == "Mn"  # not translated
        return _runs_leftwards(letter) or is_mark or letter == "\u0640"

    words = _ISOLATES.sub("", text).lstrip()
    yield from _left_to_right(text[: len(text) - len(text.lstrip())], face)  # the gap stays between it and the last
    for backwards, letters in groupby(str(get_display(words)), leftwards):
        stretch = "".join(letters)
        if backwards and any(map(_runs_leftwards, stretch)):
            # Letters join in the order in which they are written, and the shaper turns them round again.
            yield from ((font, *shaped(font, part, {})) for font, part in reversed(runs(stretch[::-1], face)))
        else:
            yield from _left_to_right(stretch, face)


@lru_cache(maxsize=16384)
def stretches(text: str, face: str) -> tuple[Stretch, ...]:
    both = not text.isascii() and any(map(_runs_leftwards, text))
    return tuple(_in_both_directions(text, face) if both else _left_to_right(text, face))
