"""A book as lines of type. This module is light, so that the window can hold one without pdfium."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

_NOT_A_LETTER = re.compile(r"[\W_ʼ]+")


class Face(NamedTuple):
    font: str
    size: float


class Run(NamedTuple):
    text: str
    face: Face


class Line(NamedTuple):
    """Its edges are in points from the top left corner of its page, which counts from 1."""

    page: int
    left: float
    right: float
    baseline: float
    runs: tuple[Run, ...]

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


@dataclass(frozen=True)
class BookText:
    lines: Sequence[Line]  # in reading order, without running heads and feet
    labels: Sequence[str]  # the number printed on each page, or "" where that is not known
    may_copy: bool = True


def letters(text: str) -> str:
    """The form in which a name and a heading are compared."""
    return _NOT_A_LETTER.sub("", unicodedata.normalize("NFKD", text).casefold())
