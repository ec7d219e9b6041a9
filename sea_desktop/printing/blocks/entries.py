"""Named things and what they do: Advantages, Maneuvers, powers, Steps."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from sea_desktop.printing.blocks.passage import Passage
from sea_desktop.printing.blocks.pencil import BOX_INDENT, ruled_line, tick_box, write_on
from sea_desktop.printing.blocks.prose import hairline, label_room, text_rows
from sea_desktop.printing.citations import page_of
from sea_desktop.printing.pen import Pen
from sea_desktop.printing.strips import Strip, abreast, adorned, space, spaced, together
from sea_desktop.printing.styles import ASIDE, BODY, LEADING, NAME, PENCIL, TAG, Style
from sea_desktop.printing.text import Span, width_of, wrap
from sea_desktop.printing.theme import Ink
from sea_desktop.rules.base.visible import one_line
from sea_desktop.rules.fillable.targets import Spare
from sea_desktop.rules.summary.stat_block import Line
from sea_desktop.words import Text

_NUMBERS = NAME.coloured(Ink.ACCENT)
_REMARK = BODY
_NUMERALS = frozenset("0123456789+−")


def _styled(line: Line, style: Style) -> Style:
    return replace(style, struck=True, colour=Ink.MUTED) if line.struck else style


def _spans(line: Line, *, stacked: bool = False) -> list[Span]:
    name, text = _styled(line, NAME), _styled(line, BODY)
    tag = TAG.coloured(Ink.MUTED) if line.struck else TAG  # not struck, since it may say why the rest is
    # In grey, a number that ends the tag would run into one that begins the text.
    before = "\n" if stacked else " · " if line.tag.strip() and line.text.strip()[:1] in _NUMERALS else "  "
    return [
        (line.name.strip(), name),
        (f"  {line.tag.strip()}", tag),
        (before + line.text.strip(), text),
        *page_of(line),
    ]


def _to_be_written(line: Line, width: float, indent: float) -> list[Strip]:
    """The name, then a rule in place of the missing text: on the same line if enough of it is left."""
    lines = list(wrap(_spans(line), width - indent))
    if len(lines) != 1 or sum(width_of(*span) for span in lines[0]) > width * 0.55:
        rule = ruled_line(width, indent=indent, height=PENCIL - 3, spare=Spare(line.words), about=one_line(line.name))
        return [*text_rows(_spans(line), width, indent=indent), rule]

    def draw(pen: Pen, x: float, top: float) -> None:
        end = pen.spans(x + indent, top + 9.5, lines[0])
        write_on(pen, end + 4, x + width, top + 11, one_line(line.name), line.words)

    return [Strip(12, draw)]


def _step(line: Line, width: float) -> list[Strip]:
    """A box with words and no name is a Step, whose words may be rewritten in play."""
    tag = one_line(line.tag)
    rows = Passage(line.text, width, BOX_INDENT + (width_of(tag, TAG) + 4 if tag else 0), target=line.words).rows
    rows = rows or [space(BODY.size * LEADING)]
    return adorned(rows, lambda pen, x, top: pen.text(x + BOX_INDENT, top + BODY.size * 0.93, tag, TAG))


def _is_step(line: Line, width: float) -> bool:
    plain = line.ticked is not None and not (line.name.strip() or line.struck)
    return plain and bool(line.text.strip()) and width_of(one_line(line.tag), TAG) < width / 4


def line_box(pen: Pen, x: float, top: float, line: Line, label: str = "") -> None:
    about = one_line(line.name or line.text)
    tick_box(pen, x, top, ticked=bool(line.ticked), label=label, target=line.tick, about=about)


def entry(line: Line, width: float, *, rule_if_blank: bool = False, stacked: bool = False) -> list[Strip]:
    """The text runs on from the name and tag, or if `stacked` starts below them."""
    indent = 0 if line.ticked is None else BOX_INDENT
    if stacked and not (line.name.strip() or line.struck):  # the text leads, since a tag alone makes a poor head
        rows = text_rows([(line.text.strip(), BODY), (f"\n{line.tag.strip()}", TAG)], width, indent=indent)
        rows = rows or [space(BODY.size * LEADING)]
    elif _is_step(line, width):
        rows = _step(line, width)
    elif rule_if_blank and not (line.text.strip() or line.struck):
        rows = _to_be_written(line, width, indent)
    else:
        rows = text_rows(_spans(line, stacked=stacked), width, indent=indent) or [space(BODY.size * LEADING)]
    if line.ticked is not None:
        rows = adorned(rows, lambda pen, x, top: line_box(pen, x, top + 1.6, line, one_line(line.name)))
    return spaced(together(rows), 3)


def entries(lines: Iterable[Line], width: float, *, rule_if_blank: bool = False) -> list[Strip]:
    return [row for line in lines for row in entry(line, width, rule_if_blank=rule_if_blank)]


def _price(line: Line, width: float, remark: str = "") -> list[Strip]:
    words = [(line.name, _styled(line, BODY)), (f"  {remark}", _styled(line, ASIDE))]
    amount = _styled(line, _NUMBERS)
    rows = text_rows(words, width - width_of(line.tag, _NUMBERS) - 6) or [space(BODY.size * LEADING)]
    rows = adorned(rows, lambda pen, x, top: pen.text(x + width, top + 8.1, line.tag, amount, "right"))
    return spaced(together([*rows, hairline(width)]), 1.5)


def price_list(title: Text, lines: Iterable[Line], width: float) -> list[Strip]:
    """Names, each with its tag (a short number) at the right edge."""
    head = [replace(row, keep=True) for row in text_rows([(str(title), NAME)], width)]
    return spaced(head, 4) + [row for line in lines for row in _price(line, width)]


def ledger(lines: Iterable[Line], width: float) -> list[Strip]:
    """What happened and why, with the amount at the right edge."""
    return [row for line in lines for row in _price(line, width, line.text)]


def roster(lines: Sequence[Line], width: float) -> list[Strip]:
    """Posts down the left, and who holds each."""
    side = label_room((line.name for line in lines), TAG, width, 0.34)
    rows: list[Strip] = []
    for line in lines:
        post, holder = text_rows([(line.name, TAG)], side - 4), text_rows([(line.text, NAME)], width, indent=side)
        rows += spaced(together([*abreast(post, holder), hairline(width)]), 3.5)
    return rows


def aligned_entries(lines: Iterable[Line], width: float) -> list[Strip]:
    """Names down the left and their numbers beside them, for what is looked up in a hurry."""
    lines = list(lines)
    side = label_room((line.name for line in lines), NAME, width, 0.25)
    rows: list[Strip] = []
    for line in lines:
        name = text_rows([(line.name, NAME)], side - 4)
        words = text_rows([(line.tag, _NUMBERS), (f"  {line.text}", _REMARK), *page_of(line)], width, indent=side)
        rows += spaced(together([*abreast(name, words), hairline(width)]), 1.8)
    return rows
