"""Cards on paper: edge to edge, so that one cut serves two, and with their backs behind them or beside them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from sea_desktop.printing.cards.faces import Face
from sea_desktop.printing.cards.style import FRAME, KIND, PADDING, SIZES
from sea_desktop.printing.job import Options
from sea_desktop.printing.measure import Measure
from sea_desktop.printing.pen import Pen
from sea_desktop.printing.text import shortened, width_of
from sea_desktop.printing.theme import Ink, Theme

_REACH = 17.5  # a home printer leaves a quarter of an inch bare


@dataclass(frozen=True)
class Cards:
    """All the faces of one thing."""

    title: str
    faces: Sequence[Face]
    back: Callable[[], Face]  # for a piece of card with nothing more to say


_Place = tuple[int, int, Face]  # its column and row


def _pieces(cards: Cards, *, backed: bool) -> Iterator[tuple[Face, Face | None]]:
    if not backed:
        yield from ((face, None) for face in cards.faces)
        return
    faces = [*cards.faces, *([cards.back()] if len(cards.faces) % 2 else [])]
    yield from zip(faces[::2], faces[1::2], strict=True)


def _draw_face(pen: Pen, face: Face, x: float, top: float, width: float, height: float) -> None:
    pen.theme = Theme(face.look, pen.theme.black)
    pen.box(x + FRAME, top + FRAME, width - 2 * FRAME, height - 2 * FRAME, None, Ink.ACCENT, 0.9)
    pen.fields.begin(face.owner)
    y, pen.fields.heading = top + FRAME, ""
    for row in face.rows:
        pen.fields.next_row()
        row.draw(pen, x + PADDING, y + row.gap)
        y += row.gap + row.height
    baseline, room = top + height - FRAME - 3.5, width - 2 * PADDING - width_of(face.number, KIND) - 4
    pen.text(x + PADDING, baseline, shortened(face.foot, KIND, room), KIND)
    pen.text(x + width - PADDING, baseline, face.number, KIND.coloured(Ink.MUTED), "right")


class CardPages:
    def __init__(self, pen: Pen, measure: Measure, options: Options) -> None:
        self._pen, self._options = pen, options
        self._width, self._height = SIZES[options.card_size]
        self._across = max(1, int((measure.paper_width - 2 * _REACH) // self._width))
        self._down = max(1, int((measure.paper_height - 2 * _REACH) // self._height))
        self._folded = options.fold and self._across > 1
        if self._folded:
            self._across -= self._across % 2
        self._left = (measure.paper_width - self._across * self._width) / 2
        self._top = (measure.paper_height - self._down * self._height) / 2

    def _cut_lines(self, places: Sequence[_Place]) -> None:
        """They are faint, and on the fronts alone, since no printer lines up two sides exactly."""
        wide = 2 * self._width if self._folded else self._width
        for column, row, _ in places[:: 2 if self._folded else 1]:
            x, top = self._left + column * self._width, self._top + row * self._height
            self._pen.box(x, top, wide, self._height, None, Ink.RULE, 0.35)
            for dash in range(0, int(self._height), 9) if self._folded else ():
                line = [(x + self._width, top + dash), (x + self._width, top + dash + 3)]
                self._pen.shape(line, None, Ink.RULE, 0.35, closed=False)

    def _page(self, places: Sequence[_Place], *, front: bool) -> None:
        if front:
            self._cut_lines(places)
        for column, row, face in places:
            x, top = self._left + column * self._width, self._top + row * self._height
            _draw_face(self._pen, face, x, top, self._width, self._height)
        self._pen.end_page()

    def print(self, everything: Sequence[Cards], bookmark: Callable[[str], object]) -> None:
        backed = self._folded or self._options.duplex
        pieces = [(cards, at, *piece) for cards in everything for at, piece in enumerate(_pieces(cards, backed=backed))]
        across = self._across // 2 if self._folded else self._across
        for start in range(0, len(pieces), across * self._down):
            fronts, backs = list[_Place](), list[_Place]()
            for place, (cards, at, front, back) in enumerate(pieces[start : start + across * self._down]):
                row, column = divmod(place, across)
                if at == 0 and cards.title:
                    bookmark(cards.title)
                if back and self._folded:
                    fronts += [(2 * column, row, front), (2 * column + 1, row, back)]
                else:
                    fronts.append((column, row, front))
                    backs += [(across - 1 - column, row, back)] if back else []  # the leaf turns on its long edge
            self._page(fronts, front=True)
            if self._options.duplex:
                self._page(backs, front=False)
