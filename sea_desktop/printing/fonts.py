"""Spectral, and installed fonts for the letters that it lacks. A font is read only when it is first needed."""

# not translated: the names of fonts

import os
import re
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import fontpkg_spectral
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont, TTFontFile

from sea_desktop.printing.pdf_objects import FallbackFont

STAND_IN = "?"
# Fonts with wide coverage come first, so that the search usually ends early.
_FAVOURITES = (
    "dejavuserif.", "dejavusans.", "times.", "times new roman.", "droidsansfallback", "arial unicode", "msyh.",
    "msgothic.", "malgun.", "songti.", "seguisym.", "notoserif", "notosans",
)  # fmt: skip
_WORDS = re.compile(r"(?:[^\W\d_]|[\u0591-\u05c7\u064b-\u065f\u0900-\u0dff])+|.", re.DOTALL)  # with their vowel signs
_VARIANTS = ("bold", "italic", "oblique", "light", "thin", "black", "condensed", "color", "lastresort")


def _registered(font: TTFont) -> TTFont:
    pdfmetrics.registerFont(font)
    return font


@cache
def spectral(face: str) -> TTFont:
    return _registered(TTFont(f"Spectral-{face}", str(fontpkg_spectral.ROOT / "files" / f"Spectral-{face}.ttf")))


def font_folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home raises for an account that has no home)
    folders = [Path("/usr/share/fonts"), Path("/usr/local/share/fonts"), home / ".fonts", home / ".local/share/fonts"]
    folders += [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    windows = (("WINDIR", "Fonts"), ("LOCALAPPDATA", "Microsoft/Windows/Fonts"))
    return folders + [Path(os.environ[root], rest) for root, rest in windows if root in os.environ]


def _preference(path: Path) -> tuple[int, str]:
    name = path.name.lower()
    return next((at for at, start in enumerate(_FAVOURITES) if name.startswith(start)), len(_FAVOURITES)), str(path)


@cache
def installed() -> tuple[Path, ...]:
    files = (Path(root, name) for folder in font_folders() for root, _, names in os.walk(folder) for name in names)
    plain = (path for path in files if not any(word in path.name.lower() for word in _VARIANTS))
    return tuple(sorted((path for path in plain if path.suffix.lower() in (".ttf", ".ttc")), key=_preference))


@cache
def _coverage(path: Path) -> frozenset[int]:
    try:
        return frozenset(code for code, glyph in TTFontFile(str(path)).charToGlyph.items() if glyph)
    except Exception:  # a damaged font, or one that may not be embedded, fails in many ways
        return frozenset()


@cache
def _fallback(path: Path) -> TTFont:
    return _registered(FallbackFont(f"Fallback-{path.stem}", str(path)))


@cache
def font_for(letter: str, face: str) -> TTFont | None:
    """The font that draws a letter, or None if this computer has none."""
    if spectral(face).face.charToGlyph.get(ord(letter)):
        return spectral(face)
    return next((_fallback(path) for path in installed() if ord(letter) in _coverage(path)), None)


def _in_weight(path: Path, face: str, codes: frozenset[int]) -> TTFont:
    """The bold of a font, where it is wanted and lies beside it under one of the usual names."""
    stem = path.stem.removesuffix("-Regular")
    bolds = (path.with_stem(stem + ending) for ending in ("-Bold", "bd", " Bold")) if "Bold" in face else ()
    return _fallback(next((bold for bold in bolds if bold.is_file() and codes <= _coverage(bold)), path))


@lru_cache(maxsize=4096)
def _fonts_of(word: str, face: str) -> list[TTFont | None]:
    """One for each letter. A word with letters that Spectral lacks is all in one font, if any has them all."""
    ours = spectral(face).face.charToGlyph
    if any(letter.isalpha() and not ours.get(ord(letter)) for letter in word):
        codes = frozenset(map(ord, word))
        if path := next((path for path in installed() if codes <= _coverage(path)), None):
            return [_in_weight(path, face, codes)] * len(word)
    return [font_for(letter, face) for letter in word]


def runs(text: str, face: str) -> list[tuple[TTFont, str]]:
    """The text in stretches that one font can draw, with a stand-in for each letter that none can."""
    if text.isascii():
        return [(spectral(face), text)] if text else []
    fonts = (font for word in _WORDS.findall(text) for font in _fonts_of(word, face))
    groups = groupby(zip(fonts, text, strict=True), lambda pair: pair[0])
    stretches = ((font, "".join(letter for _, letter in pairs)) for font, pairs in groups)
    return [(font, part) if font else (spectral(face), STAND_IN * len(part)) for font, part in stretches]
