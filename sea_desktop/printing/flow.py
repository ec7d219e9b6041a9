"""Pouring bands into pages. What does not fit flows on, and what room is left becomes ruled lines."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from sea_desktop.printing.blocks.headings import continued, heading
from sea_desktop.printing.blocks.pencil import ruled_line
from sea_desktop.printing.fields import Owner
from sea_desktop.printing.measure import GUTTER, Measure
from sea_desktop.printing.page_frame import RUNNING_HEAD
from sea_desktop.printing.strips import Band, Panel, Strip, spaced
from sea_desktop.printing.styles import PENCIL

PANEL_GAP = 9.0
_LEAST_ROOM = 70.0  # a band does not start in less
_HEADING = 35.0
_MOST_STRETCH = 3.5
_LINES_A_SHARE = 2


@dataclass(frozen=True)
class Placed:
    strip: Strip
    x: float
    top: float
    owner: Owner | None = None


@dataclass
class Pages:
    pages: list[list[Placed]]
    zoom: float
    carried: int = 0  # the rows that ran over from a band that should have ended its page
    gave_way: bool = False  # an empty panel was left out


@dataclass(frozen=True)
class _Slot:
    strip: Strip
    panel: Panel
    opens: bool = False


@dataclass(frozen=True)
class _Pencil:
    """How the spare room of a column is ruled."""

    width: float
    writable: bool
    fillable: bool

    def lines(self, panel: Panel, number: int) -> list[_Slot]:
        """On a form, two lines make one field, in which what is typed can wrap."""
        if panel.spare_line:
            return [_Slot(panel.spare_line, panel)] * number
        double, single = divmod(number, 2) if self.fillable else (0, number)
        heights = [2 * PENCIL] * double + [PENCIL] * single
        return [_Slot(ruled_line(self.width, height=height, spare=panel.spare), panel) for height in heights]


def _slots(panels: Sequence[Panel], pencil: _Pencil) -> Iterator[_Slot]:
    for panel in (panel for panel in panels if panel.rows or pencil.writable):
        head = heading(panel.title, pencil.width, panel.aside) if panel.title else []
        rows = panel.rows or [slot.strip for slot in pencil.lines(panel, 1 if panel.pencil else 0)]
        for at, row in enumerate(spaced([*head, *rows], PANEL_GAP)):
            yield _Slot(row, panel, opens=at == 0)


def _height(column: Sequence[_Slot]) -> float:
    return sum(slot.strip.gap + slot.strip.height for slot in column) - (column[0].strip.gap if column else 0)


def _wanted(column: Sequence[_Slot]) -> float:
    """Its height with the pencil room that its panels would like."""
    return _height(column) + sum(slot.panel.pencil for slot in column if slot.opens) * _LINES_A_SHARE * PENCIL


def _take(slots: Sequence[_Slot], start: int, room: float, width: float) -> tuple[list[_Slot], int]:
    """One column's worth from `start`, and where the next column begins."""
    if start == len(slots):
        return [], start
    first = slots[start]
    head = [] if first.opens or not first.panel.title else [_Slot(continued(first.panel.title, width), first.panel)]
    used, end = _height([*head, first]), start + 1
    while end < len(slots):
        used += slots[end].strip.gap + slots[end].strip.height
        if used > room:
            break
        end += 1
    if end < len(slots):
        end = next((cut for cut in range(end, start, -1) if not slots[cut - 1].strip.keep), end)
    return [*head, *slots[start:end]], end


def _balanced(left: list[_Slot], right: list[_Slot], room: float) -> list[list[_Slot]]:
    """The most even split between whole panels, if there is one that fits."""
    repeats_heading = bool(right) and not right[0].opens and bool(right[0].panel.title)
    slots = left + (right[1:] if repeats_heading else right)
    splits = [[slots[:at], slots[at:]] for at, slot in enumerate(slots) if at and slot.opens]
    fitting = (split for split in splits if max(map(_height, split)) <= room)
    return min(fitting, key=lambda split: max(map(_wanted, split)), default=[left, right])


def _chosen(band: Band, carried: Sequence[_Slot], room: float, pencil: _Pencil, count: int) -> tuple[list[_Slot], bool]:
    """The band's slots, less as many optional panels as must go, last first, for it to sit whole on this page.

    Empty panels go too, if that is enough to save a page. It also says whether they did.
    """

    def fit(slots: Sequence[_Slot], *, tidily: bool) -> bool:
        columns, end = _columns(slots, 0, room, pencil.width, count)
        return end == len(slots) and not (tidily and any(column and not column[0].opens for column in columns[1:]))

    slots = [*carried, *_slots(band.panels, pencil)]
    for panel in reversed([panel for panel in band.panels if panel.optional]):
        if fit(slots, tidily=True):
            break
        slots = [slot for slot in slots if slot.panel is not panel]
    if not band.ends_page or fit(slots, tidily=False):
        return slots, False
    fewer = slots
    for panel in reversed([panel for panel in band.panels if not panel.rows]):
        fewer = [slot for slot in fewer if slot.panel is not panel]
        if fit(fewer, tidily=False):
            return fewer, True
    return slots, False


def _columns(
    slots: Sequence[_Slot], start: int, room: float, width: float, count: int
) -> tuple[list[list[_Slot]], int]:
    """One page's worth from `start`, and where the next page begins."""
    columns = []
    for _ in range(count):
        column, start = _take(slots, start, room, width)
        columns.append(column)
    if start == len(slots) and count == 2:
        columns = _balanced(columns[0], columns[1], room)
    return columns, start


def _filled(column: Sequence[_Slot], height: float, pencil: _Pencil, last: Panel, *, rule_rest: bool) -> list[_Slot]:
    """The column's rows, with the spare room shared out among the panels that take pencil.

    The lines of an empty column go on from `last`.
    """
    lines = int((height - _height(column)) // PENCIL) if pencil.writable else 0
    if not column:
        return pencil.lines(Panel("", spare=last.spare), lines) if rule_rest else []
    ends = [at for at, (slot, after) in enumerate(pairwise(column)) if after.panel is not slot.panel]
    shares = {at: column[at].panel.pencil for at in (*ends, len(column) - 1)}
    if rule_rest and not any(shares.values()):
        shares[len(column) - 1] = 1
    slots, unshared = [], sum(shares.values())
    for at, slot in enumerate(column):
        slots.append(slot)
        if share := shares.get(at):
            own = round(lines * share / unshared)
            slots += pencil.lines(slot.panel, own)
            lines, unshared = lines - own, unshared - share
    return slots


def _placed(slots: Sequence[_Slot], x: float, top: float, height: float) -> Iterator[Placed]:
    """The last few points go into the gaps, so that columns end level."""
    stretch = min(_MOST_STRETCH, max(0, height - _height(slots)) / max(1, sum(one.strip.gap > 0 for one in slots[1:])))
    for at, slot in enumerate(slots):
        top += slot.strip.gap + stretch if at and slot.strip.gap else 0
        yield Placed(slot.strip, x, top, slot.panel.owner)
        top += slot.strip.height


def _needed(slots: Sequence[_Slot]) -> float:
    """The least room that a band can begin in."""
    return max(_LEAST_ROOM, *(slot.strip.height + _HEADING for slot in slots[:3]))


def paginate(bands: Sequence[Band], measure: Measure, *, fillable: bool = False) -> Pages:
    flow, y, later_top = Pages([[]], measure.zoom), measure.edge, measure.edge + RUNNING_HEAD / measure.zoom
    carried: list[_Slot] = []
    for band in bands:
        count = min(band.columns, measure.columns)
        pencil = _Pencil(measure.column if count == 2 else measure.width, measure.writable, fillable)
        # One column makes several pages of any band, so none is worth ending early.
        ends_page = band.ends_page and (count == band.columns or band is bands[-1])
        room = measure.bottom - (y if measure.bottom - y >= _LEAST_ROOM else later_top)
        slots, gave_way = _chosen(band, carried, room, pencil, count)
        start, carried, flow.gave_way = 0, [], flow.gave_way or gave_way
        while start < len(slots):
            if flow.pages[-1] and measure.bottom - y < _needed(slots[start : start + 3]):
                flow.pages.append([])
                y = later_top
            room = measure.bottom - y
            columns, start = _columns(slots, start, room, pencil.width, count)
            finished = start == len(slots)
            height = room if ends_page or not finished else max(map(_height, columns))
            for at, column in enumerate(columns):
                rows = _filled(column, height, pencil, slots[-1].panel, rule_rest=ends_page and finished)
                flow.pages[-1] += _placed(rows, measure.edge + at * (pencil.width + GUTTER), y, height)
            y += height + PANEL_GAP
            if ends_page and band is not bands[-1]:
                carried = slots[start:]
                flow.carried += len(carried)
                break
    return flow
