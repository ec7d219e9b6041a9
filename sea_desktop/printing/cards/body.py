"""The sections of a card, set closer than on a sheet."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from sea_desktop.printing.acroform import Area
from sea_desktop.printing.blocks.entries import line_box
from sea_desktop.printing.blocks.prose import text_rows
from sea_desktop.printing.cards.style import HEADING, REMARK
from sea_desktop.printing.cards.tracks import small_tracks
from sea_desktop.printing.citations import with_passage
from sea_desktop.printing.pen import Pen
from sea_desktop.printing.strips import Strip, adorned, height_of, side_by_side, space, spaced
from sea_desktop.printing.styles import BODY, NAME, TAG
from sea_desktop.printing.text import NO_BREAK, Span, shortened, width_of, wrap
from sea_desktop.printing.theme import Ink
from sea_desktop.rules.base.visible import one_line
from sea_desktop.rules.summary.stat_block import Kept, Line, Section
from sea_desktop.words import commas, tr

_BOX = 13.0
_CLOSE = 0.87  # of a sheet's line spacing


def words(spans: Iterable[Span], width: float, size: float, indent: float = 0) -> list[Strip]:
    sized = [(text, style.sized(size)) for text, style in spans]
    return spaced(text_rows(sized, width, indent=indent, size=size * _CLOSE), size * 0.14)


def _bar(title: str, words: str, width: float, note: str = "") -> Strip:
    def draw(pen: Pen, x: float, top: float) -> None:
        pen.fields.heading = title
        end = pen.text(x, top + 7.2, words, HEADING)
        end = pen.text(end + 3, top + 7.2, note, REMARK) if note else end
        if end + 3 < x + width:
            pen.rule(end + 3, x + width, top + 4.8, Ink.ACCENT, 0.5)

    return Strip(9, draw, keep=True)


def _heading(title: str, width: float) -> list[Strip]:
    title = one_line(title)
    return spaced([_bar(title, words, width) for line in wrap([(title, HEADING)], width) for words, _ in line], 2.6)


def continued(title: str, width: float) -> list[Strip]:
    note = tr("continued")
    words = shortened(title, HEADING, width)
    fits = width_of(words, HEADING) + 6 + width_of(note, REMARK) <= width
    return spaced([_bar(one_line(title), words, width, note if fits else "")], 2.6)


def _line(line: Line, width: float, size: float) -> list[Strip]:
    name, text = NAME, BODY
    if line.struck:
        name, text = (replace(style, struck=True, colour=Ink.MUTED) for style in (name, text))
    spans = [(line.name.strip(), name), (f"  {line.tag.strip()}", TAG), (f"  {line.text.strip()}", text)]
    if line.ticked is None:
        return words(spans, width, size)
    rows = words(spans, width, size, 10.5) or [space(size + 2)]
    return adorned(rows, lambda pen, x, top: line_box(pen, x, top + size * 0.5 - 3.4, line))


def _run_on(groups: Iterable[list[Span]], width: float, size: float) -> list[Strip]:
    """A group joins the one before only if it fits whole, so that no number is parted from its name."""
    runs: list[list[Span]] = []
    for spans in groups:
        if runs and len(words([*runs[-1], *spans], width, size)) == 1:
            runs[-1] += spans
        else:
            runs.append(spans)
    return [row for spans in runs for row in words(spans, width, size)]


def _beside_others(line: Line, lines: Sequence[Line]) -> list[Span]:
    """A bare name needs a comma to part it from the next."""
    comma = "" if line.tag or line.text or line is lines[-1] else ","
    return [(f"  {line.name}{comma}", NAME), (f" {line.tag}", TAG), (f" {line.text}", BODY)]


def _box_for(kept: Kept, width: float) -> list[Strip]:
    shown = "" if kept.value is None else str(kept.value)
    wide = max(width * 0.3, width_of(shown, NAME) + 8)

    def draw(pen: Pen, x: float, top: float) -> None:
        pen.box(x + width - wide, top, wide, _BOX, Ink.PAPER, Ink.TEXT, 0.6)
        area, look = (
            Area(x + width - wide + 1, top + 1, wide - 2, _BOX - 2),
            partial(pen.text, x + width - wide + 3, top + 10, shown, NAME),
        )
        pen.fields.value(kept.name, area, shown, NAME, look, target=kept.target)

    name = text_rows([(kept.name, NAME.sized(8))], width - wide - 2, size=7)
    label = [space(max(0, _BOX - height_of(name)) / 2), *name]
    return [side_by_side([label, [Strip(_BOX, draw)]], 0)]


def _kept(numbers: Sequence[Kept], width: float) -> list[Strip]:
    """Two to a row."""
    cell = width if len(numbers) == 1 else (width - 4) / 2
    cells = [_box_for(kept, cell) for kept in numbers]
    return [row for at in range(0, len(cells), 2) for row in spaced([side_by_side(cells[at : at + 2], cell + 4)], 2)]


def section_rows(section: Section, width: float, size: float) -> list[Strip]:
    ranks = ([(f"  {rank.title}", BODY), (f"{NO_BREAK}{rank.value}", NAME)] for rank in section.ranks)
    rows = (
        _run_on(ranks, width, size)
        + _kept(section.kept, width)
        + small_tracks(section.tracks, width, headed=bool(section.title))
    )
    if section.brief:
        rows += words([(commas(line.name or line.text for line in section.lines), BODY)], width, size)
    elif section.run_on:
        rows += _run_on((_beside_others(line, section.lines) for line in section.lines), width, size)
    else:
        rows += [row for line in section.lines for row in _line(with_passage(line), width, size)]
    return [*_heading(section.title, width), *rows, *words([(section.text.strip(), BODY)], width, size)]
