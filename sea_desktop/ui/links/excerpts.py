"""The part of a line that lies around some words, with those words in bold."""

import re
from collections.abc import Sequence

from sea_desktop.rules.base.text import fold
from sea_desktop.ui.canvas.text import Run, Runs

_PIECES = re.compile(r"\s+|[^\s]+")


def _cut(pieces: Sequence[str], wanted: Sequence[bool], before: int, most: int) -> Runs:
    start = wanted.index(True) if True in wanted else 0
    whole = sum(map(len, pieces)) <= most
    while start and (whole or (before := before - len(pieces[start - 1])) >= 0):
        start -= 1
    start += bool(start) and pieces[start].isspace()
    runs = [Run("…")] if start else []
    for piece, strong in zip(pieces[start:], wanted[start:], strict=True):
        if (most := most - len(piece)) < 0 and len(runs) > 1:
            return (*runs[:-1], runs[-1]._replace(text=runs[-1].text.rstrip()), Run("…"))
        if runs and runs[-1].strong == strong:
            runs[-1] = runs[-1]._replace(text=runs[-1].text + piece)
        else:
            runs.append(Run(piece, "text" if strong else None, strong))
    return tuple(runs)


def around_words(line: str, words: Sequence[str], before: int, most: int) -> Runs:
    """The words are folded. `before` and `most` count letters: ahead of the first match, and in all."""
    pieces = _PIECES.findall(line)
    return _cut(pieces, [any(word in fold(piece) for word in words) for piece in pieces], before, most)


def around_name(line: str, name: str, before: int, most: int) -> Runs:
    head, found, tail = line.partition(name) if name else (line, "", "")
    ahead, behind = _PIECES.findall(head), _PIECES.findall(tail)
    return _cut([*ahead, found, *behind], [False] * len(ahead) + [bool(found)] + [False] * len(behind), before, most)
