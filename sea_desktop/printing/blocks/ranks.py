"""Ranks as dots, and the few large numbers at the head of a sheet."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, zip_longest
from math import ceil

from sea_desktop.printing.acroform import Area
from sea_desktop.printing.blocks.prose import hairline, text_rows
from sea_desktop.printing.ornament import diamond, star
from sea_desktop.printing.pen import Pen
from sea_desktop.printing.strips import Strip, side_by_side, spaced, together
from sea_desktop.printing.styles import BODY, FIGURE, LABEL, NAME, Style
from sea_desktop.printing.text import widest_word, width_of, wrap
from sea_desktop.printing.theme import Ink
from sea_desktop.rules.base.visible import one_line
from sea_desktop.rules.review.numbers import Explained
from sea_desktop.words import Text, tr

DOTS = 5
_ACROSS = 5  # medallions in a row
_NARROW = 90.0  # a medallion's room when there are six
_WITH_DOTS, _LEAST = 92.0, 76.0  # the room that one needs
_STEP = 9.6
_SMALLEST = 7.0
DOTS_WIDTH = DOTS * _STEP
_TRAINED = Style("SemiBold", LABEL.size)  # not translated: a font
_CAPTION = NAME.sized(11.5)
_KEY = BODY.sized(7.8)


def dot(pen: Pen, x: float, y: float, *, filled: bool, bonus: int | None = None) -> None:
    """Each rank that brings a bonus has a shape of its own, which still tells in black and white."""
    colour = Ink.ACCENT if filled and bonus is not None else Ink.TEXT
    fill = colour if filled else Ink.PAPER
    if bonus is None:
        pen.circle(x, y, 3.2, fill, colour)
    else:
        shapes = (diamond(x, y, 4), star(x, y, 3.9, 3, 1), star(x, y + 0.3, 4.6, 5, 0.52))
        pen.shape(shapes[bonus % len(shapes)], fill, colour)


def dots(pen: Pen, x: float, y: float, value: int, bonuses: Sequence[int] = (), step: float = _STEP) -> None:
    for rank in range(1, DOTS + 1):
        bonus = bonuses.index(rank) if rank in bonuses else None
        dot(pen, x + (rank - 0.5) * step, y, filled=rank <= value, bonus=bonus)


def _rank(rank: Explained, width: float, bonuses: Sequence[int], size: float, *, blank: bool) -> list[Strip]:
    start = width - DOTS_WIDTH
    number = str(rank.value or "")
    style = (_TRAINED if rank.value else LABEL).sized(size)
    name = text_rows(
        [(rank.title.strip() or tr("Unnamed"), style)], start - 7 - width_of(number, NAME), size=LABEL.size
    )

    def draw(pen: Pen, x: float, top: float) -> None:
        name[0].draw(pen, x, top)
        pen.text(x + start - 3, top + 8.8, number, NAME, "right")
        dots(pen, x + start, top + 5.8, rank.value, bonuses)
        if blank:
            pen.fields.value(rank.title, Area(x + start - 11, top, 11, 11.5), style=NAME)

    return [Strip(name[0].height, draw), *name[1:]]


def _name_size(ranks: Sequence[Explained], room: float) -> float:
    """The largest type in which no word is broken. One that no size keeps whole does not shrink the rest."""
    fitting = (LABEL.size * room / max(1, widest_word([rank.title], _TRAINED)) - 0.05 for rank in ranks)
    return min([LABEL.size, *(size for size in fitting if size >= _SMALLEST)])


def _breaks_a_word(ranks: Sequence[Explained], room: float, wider: float) -> bool:
    """One that more room would keep whole."""
    widths = (widest_word([rank.title], _TRAINED.sized(_SMALLEST + 0.05)) for rank in ranks)
    return any(room < width <= wider for width in widths)


def _key(bonuses: Mapping[int, Text], width: float) -> list[Strip]:
    """What each shape means, on as few lines as will hold them."""
    lines: list[list[tuple[int, float, str]]] = []
    used = width
    for shape, (rank, effect) in enumerate(bonuses.items()):
        words = f"{rank}: {effect}"
        needed = 11 + width_of(words, _KEY)
        if used + needed > width:
            lines.append([])
            used = 0
        lines[-1].append((shape, used, words))
        used += needed + 5

    def draw(pen: Pen, x: float, top: float) -> None:
        for at, line in enumerate(lines):
            for shape, offset, words in line:
                dot(pen, x + offset + 4.4, top + 7 + 11 * at, filled=True, bonus=shape)
                pen.text(x + offset + 11, top + 9.5 + 11 * at, words, _KEY)

    return [Strip(11 * len(lines) + 1, draw, gap=3)] if lines else []


def rank_list(
    ranks: Sequence[Explained], width: float, bonuses: Mapping[int, Text] | None = None, *, blank: bool = False
) -> list[Strip]:
    """Names and dots, read downwards in two columns if they fit, and a key to the ranks that bring a bonus."""
    gutter, beside = 12, DOTS_WIDTH + 7 + width_of("0", NAME)
    cell, half = (width - gutter) / 2, ceil(len(ranks) / 2)
    if _breaks_a_word(ranks, cell - beside, width - beside):
        cell, half = width, len(ranks)
    size = _name_size(ranks, cell - beside)
    cells = [_rank(rank, cell, list(bonuses or ()), size, blank=blank) for rank in ranks]
    rows: list[Strip] = []
    for at in range(half):
        lines = zip_longest(*cells[at::half])
        pair = [side_by_side([[row] if row else [] for row in line], cell + gutter) for line in lines]
        rows += spaced(together([*pair, hairline(width)]), 2)
    return rows + _key(bonuses or {}, width)


def _caption(label: str, width: float, *, small: bool = False) -> tuple[list[str], Style]:
    """The words beside a medallion, in the largest type that keeps each of them whole."""
    room = width - 46
    if not small and width > _NARROW and width_of(label, _CAPTION) <= room:
        return [label], _CAPTION
    styles = (NAME, NAME.sized(8), NAME.sized(_SMALLEST))
    style = next((style for style in styles if widest_word([label], style) <= room), styles[-1])
    return ["".join(words for words, _ in line) for line in wrap([(label, style)], room)], style


def _figure_style(value: str) -> Style:
    if len(value) < 3:
        return FIGURE
    return FIGURE.sized(11 if len(value) < 5 else 7.5)


def _medallion(label: str, value: str, width: float, rank: int | None, *, small: bool = False) -> Strip:
    style = _figure_style(value)
    lines, caption = _caption(one_line(label), width, small=small)
    inside = width_of(value, style) <= 28
    if not inside:
        lines, caption = [*lines, value], caption.sized(min(caption.size, NAME.size))
    height = max(46, 10 * len(lines) + 16)
    left = 46 if width > _NARROW else 45

    def draw(pen: Pen, x: float, top: float) -> None:
        middle = top + height / 2
        pen.shape(star(x + 21, middle, 20, 32, 0.91), Ink.ACCENT, None)
        pen.circle(x + 21, middle, 16.8, Ink.PAPER, None)
        pen.circle(x + 21, middle, 15.2, None, Ink.ACCENT, 0.35)
        pen.text(x + 21, middle + style.size * 0.32, value if inside else "", style, "centre")
        if not value:
            pen.fields.value(label, Area.around(x + 21, middle, 10.5), style=FIGURE.sized(15))
        spread = 5 * (len(lines) - 1)
        first = middle + (3.5 if rank is None else -2) - spread
        for at, line in enumerate(lines):
            pen.text(x + left, first + 10 * at, line, caption)
        if rank is not None:
            dots(pen, x + 45, middle + 8 + spread, rank, step=min(_STEP, (width - 53) / DOTS))

    return Strip(height, draw)


def _strip(cells: Sequence[Strip], width: float, most: int) -> list[Strip]:
    rows = []
    for start in range(0, len(cells), most):
        row = side_by_side([[cell] for cell in cells[start : start + most]], width / most)
        rows += spaced([row], 2)
    return rows


def _by_need(traits: Sequence[Explained], width: float) -> list[float]:
    """A long name takes room from its neighbours, if that keeps them all whole."""
    for style in (NAME, NAME.sized(8), NAME.sized(_SMALLEST)):
        needs = [max(_WITH_DOTS - 5, 47 + widest_word([one_line(trait.title)], style)) for trait in traits]
        if (spare := width - sum(needs)) >= 0:
            return [need + spare / len(needs) for need in needs]
    return []


def trait_strip(traits: Sequence[Explained], width: float, *, blank: bool = False) -> list[Strip]:
    most = min(_ACROSS, int(width // _WITH_DOTS))
    cell = width / most
    small = any(_caption(one_line(trait.title), cell)[1] is not _CAPTION for trait in traits)  # so that all match
    widths = (small and len(traits) == most and _by_need(traits, width)) or [cell] * len(traits)
    cells = [
        _medallion(trait.title, "" if blank else str(trait.value), own, 0 if blank else trait.value, small=small)
        for trait, own in zip(traits, widths, strict=True)
    ]
    if len(set(widths)) == 1:
        return _strip(cells, width, most)

    def draw(pen: Pen, x: float, top: float) -> None:
        for one, left in zip(cells, accumulate(widths, initial=x), strict=False):
            one.draw(pen, left, top)

    return [Strip(max(one.height for one in cells), draw, gap=2)]


def fits_medallion(label: str, value: str, width: float) -> bool:
    return len(one_line(value)) <= 4 and len(_caption(one_line(label), max(_LEAST, width / _ACROSS))[0]) <= 3


def figure_strip(figures: Sequence[tuple[str, str]], width: float) -> list[Strip]:
    """Large numbers with no dots."""
    # A sixth joins the row rather than stand alone, and a few are given more room.
    six = len(figures) == _ACROSS + 1 and all(width_of(label, NAME) <= width / 6 - 44 for label, _ in figures)
    most = len(figures) if six else min(_ACROSS, max(4, len(figures)))
    most = min(most, int(width // _LEAST))
    cells = [_medallion(one_line(label), one_line(v), width / most, None) for label, v in figures]
    return _strip(cells, width, most)
