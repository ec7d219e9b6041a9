"""Emblems on paper, from the same drawings that the window shows."""

import re
from collections.abc import Iterator
from functools import lru_cache
from math import cos, isfinite, sin, tau

from sea_desktop.printing.ornament import compass_rose
from sea_desktop.printing.pen import Pen, Point
from sea_desktop.printing.theme import Ink
from sea_desktop.storage.emblems import emblem_svg

_SIDE, _WEIGHT = 24, 1.35
_STEPS = 8  # straight lines to a curve, which is finer than a printer can show at this size
_PATHS = re.compile(r'<path d="([^"]*)"')
_CIRCLES = re.compile(r'<circle cx="([\d.]+)" cy="([\d.]+)" r="([\d.]+)"')


def _lines_of(path: str) -> Iterator[list[Point]]:
    from svg.path import Arc, Close, Line, Move, parse_path

    line: list[complex] = []
    for piece in parse_path(path):
        if isinstance(piece, Move):
            yield [(point.real, point.imag) for point in line]
            line = [piece.end]
        elif isinstance(piece, Line | Close):
            line.append(piece.end)
        else:
            steps = 2 * _STEPS if isinstance(piece, Arc) else _STEPS
            line += (piece.point(at / steps) for at in range(1, steps + 1))
    yield [(point.real, point.imag) for point in line]


@lru_cache(maxsize=128)
def outline(emblem: str) -> tuple[list[Point], ...]:
    """It is empty for a pack's drawing that cannot be read, or that strays from its square."""
    drawing = emblem_svg(emblem)
    try:
        lines = [line for path in _PATHS.findall(drawing) for line in _lines_of(path) if len(line) > 1]
    except (ValueError, ArithmeticError, IndexError):
        return ()
    for x, y, radius in (map(float, circle) for circle in _CIRCLES.findall(drawing)):
        lines.append([(x + radius * cos(tau * at / 24), y + radius * sin(tau * at / 24)) for at in range(25)])
    inside = all(isfinite(part) and -1 <= part <= _SIDE + 1 for line in lines for point in line for part in point)
    return tuple(lines) if inside else ()


def draw_emblem(pen: Pen, emblem: str, x: float, y: float, side: float, ink: Ink) -> None:
    """Around a point."""
    scale = side / _SIDE
    lines = [[(x + (u - _SIDE / 2) * scale, y + (v - _SIDE / 2) * scale) for u, v in one] for one in outline(emblem)]
    pen.strokes(lines, ink, _WEIGHT * scale**0.75)


def seal(pen: Pen, x: float, y: float, radius: float) -> None:
    """The theme's emblem on a disc, or with none a compass rose."""
    emblem = pen.theme.look.emblem
    if not outline(emblem):
        compass_rose(pen, x, y, radius)
        return
    solid = not pen.theme.black
    pen.circle(x, y, radius * 0.97, Ink.PAPER, Ink.ACCENT, 0.9 if radius > 15 else 0.5)
    pen.circle(x, y, radius * 0.86, Ink.ACCENT if solid else None, Ink.ACCENT, 0.4)
    draw_emblem(pen, emblem, x, y, radius * 1.15, Ink.PAPER if solid else Ink.ACCENT)
