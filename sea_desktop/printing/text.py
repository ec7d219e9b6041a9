"""Measuring and wrapping text. It is never read as markup, so anything typed prints as typed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from sea_desktop.printing.shaping import stretches
from sea_desktop.printing.styles import Style
from sea_desktop.rules.base.visible import cleaned, one_line

Span = tuple[str, Style]

NO_BREAK = "\u00a0"
_BEFORE_A_NUMBER = re.compile(r"(?<=[^\W\d]|\)) (?=\d+(?:k\d+)?(?:,|\.?$))")  # as in “Wits 3, Panache 2”
_WORDS = re.compile(r"\n|[^\S\n\u00a0]+|[\S\u00a0]+")


@lru_cache(maxsize=16384)
def _unit_width(text: str, face: str) -> float:
    return sum(width for _, _, width in stretches(text, face))


def width_of(text: str, style: Style) -> float:
    return _unit_width(text, style.face) * style.size


def _pieces(word: str, style: Style, width: float) -> Sequence[str]:
    """A word wider than the line may break after any letter."""
    return word if width_of(word, style) > width else (word,)


def _words(spans: Iterable[Span]) -> list[Span]:
    return [
        (word, style) for text, style in spans for word in _WORDS.findall(_BEFORE_A_NUMBER.sub(NO_BREAK, cleaned(text)))
    ]


def _tied(words: Sequence[Span], at: int) -> float:
    """The width of what a no-break space ties to a word, across a change of style."""
    following = words[at + 1 : at + 2]
    return sum(width_of(_spaced(word), style) for word, style in following if word.startswith(NO_BREAK))


def _spaced(word: str) -> str:
    return word.replace(NO_BREAK, " ")


def wrap(spans: Iterable[Span], width: float) -> Iterator[list[Span]]:
    """Break styled text into lines. A typed newline is kept, and a run of spaces is at most two."""
    line: list[Span] = []
    used, space = 0.0, ""
    words = _words(spans)
    for at, (word, style) in enumerate(words):
        if word == "\n":
            yield line
            line, used, space = [], 0.0, ""
        elif word.isspace():
            space = " " * min(2, len(word)) if line else ""
        else:
            pieces = _pieces(_spaced(word), style, width)
            tied = _tied(words, at) if len(pieces) == 1 else 0
            for piece in pieces:
                needed = width_of(piece, style) + width_of(space, style)
                if line and used + needed + tied > width:
                    yield line
                    line, used, space, needed = [], 0.0, "", width_of(piece, style)
                if line and line[-1][1] is style:
                    line[-1] = (line[-1][0] + space + piece, style)
                else:
                    line.append((space + piece, style))
                used, space = used + needed, ""
    if line:
        yield line


def shortened(text: str, style: Style, width: float) -> str:
    """One line, for repeating in a running head what is printed in full elsewhere."""
    text = one_line(text)
    if width_of(text, style) <= width:
        return text
    return next(wrap([(text, style)], width - width_of("…", style)))[0][0] + "…"


def widest_word(texts: Iterable[str], style: Style) -> float:
    return max((width_of(word, style) for text in texts for word in cleaned(text).split()), default=0)
