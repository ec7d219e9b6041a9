"""From one stat block to as many faces of card as it needs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sea_desktop.printing.blocks.masthead import draw_portrait
from sea_desktop.printing.blocks.pencil import ruled_line
from sea_desktop.printing.cards.body import continued, section_rows, words
from sea_desktop.printing.cards.head import centred, figure_rows, fits_cell, head, large_row, later_head, led_rows
from sea_desktop.printing.cards.style import BODY_SIZES, DECK_SIZES, FOOT, FRAME, KIND, PADDING, REMARK, SIZES
from sea_desktop.printing.citations import page_of, with_passage
from sea_desktop.printing.emblems import draw_emblem, outline, seal
from sea_desktop.printing.fields import Owner
from sea_desktop.printing.job import CardSize
from sea_desktop.printing.pen import Pen
from sea_desktop.printing.strips import Strip, height_of, space, spaced
from sea_desktop.printing.styles import BODY, TAG
from sea_desktop.printing.text import width_of
from sea_desktop.printing.theme import Ink
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.fillable.targets import NOWHERE
from sea_desktop.rules.summary.look import Look
from sea_desktop.rules.summary.stat_block import Line, Section, StatBlock
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.words import tr

_PENCIL = 14.0
_FOR_ITS_NUMBER = 46.0  # in the foot
_LEAST_FLOURISH = 48.0
_PORTRAIT_SHAPE = 5 / 6

_Part = tuple[str, Sequence[Strip]]  # with the title to repeat if it is split


@dataclass(frozen=True)
class Face:
    rows: Sequence[Strip]
    foot: str
    look: Look
    owner: Owner
    number: str = ""  # “1 of 2”


def _inside(size: CardSize) -> tuple[float, float]:
    return SIZES[size][0] - 2 * PADDING, SIZES[size][1] - 2 * FRAME - FOOT - 2


def _dealt(parts: Sequence[_Part], name: str, width: float, room: float, *, whole: bool) -> list[list[Strip]]:
    """With `whole`, a section that one face can hold is not split, unless that would waste a quarter of a face."""
    top = later_head(name, width)
    faces: list[list[Strip]] = [[]]
    for title, rows in parts:
        fits_here, fits_alone = height_of([*faces[-1], *rows]) <= room, height_of([*top, *rows]) <= room
        if whole and height_of(faces[-1]) > 0.75 * room and fits_alone and not fits_here:
            faces.append([*top])
        start = 0
        for end, row in enumerate(rows, 1):
            # A run that is kept together moves as one, unless it would take half a card.
            if row.keep and end < len(rows) and height_of(rows[start:end]) < room / 2:
                continue
            if height_of(faces[-1]) + height_of(rows[start:end]) > room:
                faces.append([*top, *(continued(title, width) if title and start else [])])
            faces[-1] += rows[start:end]
            start = end
    return faces


def _fewest(
    top: Sequence[Strip], sections: Sequence[Section], name: str, size: CardSize
) -> tuple[list[list[Strip]], float]:
    width, room = _inside(size)
    ways = []
    for points in BODY_SIZES:
        parts: list[_Part] = [("", top), *((one.title, section_rows(one, width, points)) for one in sections)]
        ways += [(_dealt(parts, name, width, room, whole=whole), points) for whole in (True, False)]
        if len(ways[-1][0]) == 1:
            break
    return min(ways, key=lambda way: len(way[0]))


def _numbered(faces: Sequence[Face]) -> list[Face]:
    if len(faces) == 1:
        return list(faces)
    return [
        replace(face, number=tr("{done} of {steps}", done=at, steps=len(faces))) for at, face in enumerate(faces, 1)
    ]


def faces_of(block: StatBlock, size: CardSize, look: Look, owner: Owner) -> list[Face]:
    width, room = _inside(size)
    foot, top = joined(block.kind, block.subtitle), head(block.name, width)
    if width_of(foot, KIND) > width - _FOR_ITS_NUMBER:
        foot, top = block.kind, [*top, *words([(block.subtitle, REMARK)], width, REMARK.size), space(1.5)]
    large = [figure for figure in block.figures if fits_cell(*figure, width)]
    wordy = Section(Topic.FIGURES, tuple(Line(*figure) for figure in block.figures if figure not in large))
    top += led_rows(block.lead[0], large, width) if block.lead else figure_rows(large, width)
    sections = [section for section in (wordy, *block.sections) if section and section.on_card]
    faces, points = _fewest(top, sections, block.name, size)
    if len(faces) > 2:  # Advantages are only named, if that keeps it to the two sides of one piece
        named = [one.names_only() if one.topic is Topic.ADVANTAGES else one for one in sections]
        if len((shorter := _fewest(top, named, block.name, size))[0]) <= 2:
            faces, points = shorter
    # The quote is colour, so it never costs a card.
    quote = spaced(words([(block.quote.strip(), REMARK)], width, points), 5)
    if height_of([*faces[-1], *quote]) <= room:
        faces[-1] += quote
    for rows in faces:
        spare = sections[-1].spare if sections and rows is faces[-1] else NOWHERE
        rows += [ruled_line(width, height=_PENCIL, spare=spare)] * int((room - height_of(rows)) // _PENCIL)
    return _numbered([Face(rows, foot, look, owner) for rows in faces])


def _flourish(width: float, height: float) -> Strip:
    """The Hero's emblem, faint, in the room that the words leave."""

    def draw(pen: Pen, x: float, top: float) -> None:
        if outline(emblem := pen.theme.look.emblem):
            draw_emblem(pen, emblem, x + width / 2, top + height / 2, min(64, height - 12), Ink.RULE)

    return Strip(height, draw)


def deck_faces(block: StatBlock, hero: str, size: CardSize, look: Look, owner: Owner) -> list[Face]:
    """One thing that a Hero can use. Where nothing says what it does, there are lines to write on."""
    (width, room), (line,) = _inside(size), block.sections[0].lines
    top, foot = [*head(block.name, width), *large_row(block.lead, width)], joined(block.kind, hero)
    line = with_passage(line, always=True)
    for points in DECK_SIZES:
        rows = words([(line.tag, TAG)], width, points)
        rows += spaced(words([(line.text, BODY), *page_of(line)], width, points), 4)
        if height_of([*top, *rows]) <= room:
            break
    faces = _dealt([("", top), ("", rows)], block.name, width, room, whole=False)
    unwritten = not (line.text.strip() or (block.lead and line.tag))
    remark = spaced(words([(tr("Its text is in your book."), REMARK)], width, REMARK.size), 3)
    if unwritten and height_of([*faces[-1], *remark]) <= room:
        faces[-1] += remark
    spare = room - height_of(faces[-1])
    if unwritten:
        faces[-1] += [ruled_line(width, height=_PENCIL + 4)] * int(spare // (_PENCIL + 4))
    elif spare > _LEAST_FLOURISH:
        faces[-1].append(_flourish(width, spare))
    return _numbered([Face(rows, foot, look, owner) for rows in faces])


def show_face(name: str, told: str, portrait: bytes | None, size: CardSize, look: Look, owner: Owner) -> Face:
    """A face to show the players. What is `told` is left out if it would crowd out the picture."""
    width, room = _inside(size)
    top, said = head(name, width)[:1], centred(told.strip(), REMARK.sized(9.5).coloured(Ink.TEXT), width)
    said = said if height_of(said) < room * 0.4 else []
    spare = room - height_of([*top, *said]) - 8
    tall = min(spare, width / _PORTRAIT_SHAPE)

    def picture(pen: Pen, x: float, y: float) -> None:
        if portrait:
            wide = tall * _PORTRAIT_SHAPE
            draw_portrait(pen, portrait, x + (width - wide) / 2, y + (spare - tall) / 2, wide, tall)
        else:
            seal(pen, x + width / 2, y + spare / 2, min(48, spare / 2 - 2))

    return Face([*top, space(1), Strip(spare + 4, picture), *said], "", look, owner)
