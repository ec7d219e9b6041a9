"""The red band, which says what must be answered, and under it the action bar of whoever is up."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from re import split

from sea_desktop.ui.canvas.button import Button, Look, Press
from sea_desktop.ui.canvas.layout import Around, Beside, Card, FirstToFit, Flow, Grow, Stack, squeezed
from sea_desktop.ui.canvas.node import Box, Node, Placed
from sea_desktop.ui.canvas.shapes import Coin, Icon
from sea_desktop.ui.canvas.text import Run, Runs, Words, line_step, quiet
from sea_desktop.ui.theme import Ink
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.ui.widgets.rows import Action
from sea_desktop.words import ENGLISH, commas, language, tr, tr_n

_GAP, _TIGHT_GAP, _USUAL_TILE, _LEAST_TITLE, _STACKS_BELOW = 6, 3, 128, 150, 700
_LATIN = "LATIN"  # not translated; it begins the names of letters in Unicode
_MOST_SQUEEZED = 1.4


@dataclass(frozen=True)
class Option:
    """A tile. One that is `dimmed` says why in its `detail`, and still works."""

    title: str
    detail: str
    press: Press | None
    letter: str = ""  # the keys that may press it, best first; if none is free, it gets a letter of its title
    dimmed: bool = False
    lesser: bool = False  # on the red band, it is only outlined
    chosen: bool | None = None
    tip: str = ""
    aside: str = ""  # what it brings, after the title
    brief: str = ""  # the same in fewer words
    firm: bool = False  # it has a key that it asked for, or none
    price: str = ""  # beside the title, where it costs more than usual
    hero_point: bool = False  # it costs one


@dataclass(frozen=True)
class Strip:
    title: str
    under: Node | str = ""
    options: Sequence[Option] = ()
    body: Node | None = None  # boxes to type in, or dice, which stand before the options
    calm: bool = False  # a red band with nothing to answer is pale
    pop_up: Callable[[Sequence[Action]], None] | None = None  # with it, tiles that do not fit whole go in a menu


def lettered(*strips: Strip, taken: Iterable[str] = ()) -> list[Strip]:
    """No two options share a key. Those that ask for one are served first."""
    options, used = [option for strip in strips for option in strip.options], set(taken)
    letters: dict[int, str] = {}
    for asking in (True, False):
        for at, option in enumerate(options):
            wanted = option.letter if asking else letters_of(option.title)
            if at in letters or (option.firm and not asking):
                continue
            if free := next((one for one in wanted if one not in used), ""):
                letters[at] = free
                used.add(free)
    given = (replace(option, letter=letters.get(at, "")) for at, option in enumerate(options))
    return [replace(strip, options=[next(given) for _ in strip.options]) for strip in strips]


def letters_of(text: str) -> list[str]:
    """Those that could be a tile's key. An accent takes a second key to type."""
    plain = (letter for letter in text.upper() if letter.isalpha())
    return [letter for letter in plain if letter.isascii() or not unicodedata.name(letter, "").startswith(_LATIN)]


def keyless(strip: Strip) -> Strip:
    """Its tiles can be clicked, but no letter presses them."""
    return replace(strip, options=[replace(option, letter="", firm=True) for option in strip.options])


def with_numbers(text: str, ink: Ink = "accent") -> Runs:
    """Its numbers stand out."""
    pieces = split(r"([+−]?\d+(?:k\d+|%)?)", text)
    return tuple(Run(piece, ink, strong=True) if at % 2 else Run(piece) for at, piece in enumerate(pieces) if piece)


def _terms(option: Option) -> str:
    point = tr_n("{n} Hero Point", "{n} Hero Points", 1) if option.hero_point else ""
    return commas(filter(None, (option.detail, option.aside, option.price, point)))


def _least_width(option: Option) -> int:
    """Of a tile whose name and numbers are whole. Other words may be cut, since the tooltip has them."""
    numbers = not option.dimmed and any(map(str.isdecimal, option.detail))
    return _tile(option if numbers else replace(option, detail=""), None, red=False).natural_width()


def _tile(option: Option, place: object, *, red: bool) -> Button:
    look: Look = "outline" if red and (option.lesser or option.dimmed) else "spent" if option.dimmed else "tile"
    name = Run(option.title, "quiet" if option.dimmed else "text", strong=not option.dimmed)
    asides = [Run(f"  {aside}", "quiet") for aside in (option.aside, option.brief) if aside]
    title = FirstToFit(*([Words(name, aside, one_line=True) for aside in asides] or [Words(name, one_line=True)]))
    detail = quiet(*((option.detail,) if option.dimmed else with_numbers(option.detail)) or " ", one_line=True)
    price = Words(option.price, ink="accent", one_line=True) if option.price else None
    coin = Beside(Words("−", ink="accent"), Coin(14), gap=0) if option.hero_point else None
    face = Stack(
        Beside(Grow(title), price, coin, quiet(option.letter) if option.letter else None, gap=4), detail, gap=0
    )
    key = tr("Key: {key}", key=option.letter) if option.letter else ""
    return Button(
        face,
        option.press,
        look,
        option.chosen,
        name=option.title,
        value=_terms(option),
        tip="\n".join(filter(None, (commas(filter(None, (option.title, _terms(option)))), option.tip, key))),
        key=place,
        group=("bar", red),
        align=None,
    )


class _Line(Node):
    """A title, and tiles at the other end. To keep its height, they are shortened before they wrap."""

    __slots__ = ("_body", "_head", "_made", "_red", "_strip", "_tiles", "_title_width")

    def __init__(self, head: Node, strip: Strip, title_width: int, *, red: bool) -> None:
        self._head, self._body, self._strip, self._red, self._title_width = head, strip.body, strip, red, title_width
        self._tiles = [self._tile(option, at) for at, option in enumerate(strip.options)]
        self._made: dict[int, Node] = {}

    def natural_width(self) -> int:
        return sum(node.natural_width() + _GAP for node in (self._head, *self._tiles))

    def _tile(self, option: Option, at: int) -> Node:
        return _tile(option, (self._red, at), red=self._red and not self._strip.calm)

    def _whole_row(self, room: int, pop_up: Callable[[Sequence[Action]], None]) -> Node:
        """The dimmed tiles give way first, and then those before the last. Their keys still work."""
        options, tiles = self._strip.options, self._tiles
        least = {at: _least_width(option) for at, option in enumerate(options)}
        menu: list[Action] = []
        more = Option(tr("More"), "", lambda: pop_up(menu), lesser=True)
        gone: list[int] = []
        for at in sorted(range(len(options) - 1), key=lambda at: (not options[at].dimmed, -at)):
            if (
                sum(least.values()) + _TIGHT_GAP * (len(least) - 1) + bool(gone) * (_least_width(more) + _TIGHT_GAP)
                <= room
            ):
                break
            gone.append(at)
            del least[at]
        for option in (options[at] for at in sorted(gone)):
            if option.press:
                menu.append((commas(filter(None, (option.title, _terms(option)))) + f"\t{option.letter}", option.press))
        row = [(tiles[at], width) for at, width in least.items()]
        if gone:
            row.insert(-1, (self._tile(more, -1), _least_width(more)))
        spare, sized = room - sum(width + _TIGHT_GAP for _, width in row) + _TIGHT_GAP, []
        for tile, width in row:
            extra = max(0, min(spare, tile.natural_width() - width))
            sized.append(Around(tile, width=width + extra))
            spare -= extra
        return Beside(*sized, gap=_TIGHT_GAP)

    def _row(self, room: int, *, stacked: bool) -> Node:
        wants = [tile.natural_width() for tile in self._tiles]
        if self._strip.pop_up and not stacked and sum(wants) + _GAP * (len(wants) - 1) >= room:
            return self._whole_row(room - 1, self._strip.pop_up)  # the space before the tiles takes a pixel
        whole, room = room, max(0, room - _GAP * (len(wants) - 1))
        if sum(wants) > room:
            briefer = (replace(option, aside=option.brief or option.aside) for option in self._strip.options)
            wants = [self._tile(option, at).natural_width() for at, option in enumerate(briefer)]
        # A longer language wraps at once, since squeezing would cut its names and numbers.
        if sum(wants) > room * (_MOST_SQUEEZED if language() == ENGLISH else 1):
            return Around(Flow(*self._tiles, gap=_GAP, fills=True), width=whole)  # or it would cover its neighbour
        if sum(wants) > room:
            widths = squeezed(wants, room)
        else:
            spare = (room - sum(wants)) // max(1, len(wants))
            widths = [max(want, min(want + spare, scaled(_USUAL_TILE))) for want in wants]
        sized = (Around(tile, width=width) for tile, width in zip(self._tiles, widths, strict=True))
        return Beside(*sized, gap=_GAP)

    def _arranged(self, width: int) -> Node:
        if width in self._made:
            return self._made[width]
        head, body = self._head, self._body
        tiles = sum(tile.natural_width() + _GAP for tile in self._tiles)
        wanted = tiles + (body.natural_width() + 2 * _GAP if body else 0)
        stacked = width < scaled(_STACKS_BELOW)
        least = max(scaled(_LEAST_TITLE), min(self._title_width + 12, width // 3))
        title = 0 if stacked else max(least, min(head.natural_width() + 8, width - max(wanted, 7 * _GAP)))
        room = width - title
        for_tiles = room if body is None else max(room // 3, min(tiles, room - wanted + tiles))
        row = self._row(for_tiles, stacked=stacked)
        if body is not None:
            row = Beside(Grow(body), row, gap=2 * _GAP)
        elif isinstance(row, Beside):
            row = Beside(Around(Words(), width=max(1, room - row.natural_width())), row, gap=0)
        row = Around(row, least_height=2 * line_step("body") + 8)
        made = Stack(head, row, gap=4) if stacked else Beside(Around(head, width=title), Grow(row), gap=0)
        self._made[width] = made
        return made

    def height(self, width: int) -> int:
        return self._arranged(width).height(width)

    def place(self, box: Box, placed: list[Placed]) -> None:
        self._arranged(box.width).place(box, placed)


def _title(text: str, ink: Ink) -> Node:
    """It ends with the Wounds, so it is made smaller, and then takes two lines, before it is cut."""
    whole, cut = (Words(text, ink=ink, strong=True, one_line=one_line) for one_line in (False, True))
    height = line_step("heading")
    in_two_lines = Around(whole, width=whole.natural_width() * 3 // 5, least_height=height)
    return FirstToFit(Words(text, ink=ink, face="heading"), in_two_lines, Around(cut, least_height=height))


def _line(strip: Strip, *, red: bool) -> Node:
    filled = red and not strip.calm
    ink: Ink = "on_fill" if filled else "text" if red else "accent"
    under = strip.under
    if isinstance(under, str):
        under = Words(under or " ", ink="on_fill" if filled else "quiet", one_line=True)
    title = _title(strip.title, ink)
    head = Stack(
        title,
        Around(under, least_height=line_step("body") + 4),
        gap=0,
    )
    uncut = title if under is None or isinstance(strip.under, str) else head
    return _Line(Around(head, 4), strip, uncut.natural_width(), red=red)


def band(red: Strip, bar: Strip | None = None) -> Node:
    top = Card(_line(red, red=True), across=10, down=7, fill="band" if red.calm else "fill", edge=None)
    both = Stack(top, Around(_line(bar, red=False), 10, 7) if bar else None, gap=0)
    return Card(both, across=0, down=0, edge="line" if red.calm else "fill")


def chooser(label: str, value: str, press: Press | None, key: object, *, tip: str = "", letter: str = "") -> Button:
    """“against Dario”, which opens a menu."""
    words = quiet(f"{label} " if label else "", Run(value, "text", strong=True), one_line=True)
    face = Beside(words, Icon("down", "quiet", 12) if press else None, quiet(letter) if letter else None, gap=3)
    return Button(face, press, "bare", name=words.spoken(), key=key, tip=tip, align="start")
