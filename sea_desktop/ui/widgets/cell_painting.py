"""How a cell looks, how tall it is, and where its parts can be clicked."""

from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import QApplication

from sea_desktop.ui import theme
from sea_desktop.ui.widgets.rows import Cell, Dots

PAD_X, PAD_Y = 7, 5
MARK = 24  # the room for an icon, a tick, or a stepper's button
DOT = 20
MOST_DOTS = 10
_DEEPEST = 6
_MOST_LETTERS = 1500  # the rest of an essay is there when the cell is edited
_WRAP = int(Qt.TextFlag.TextWordWrap) | int(Qt.AlignmentFlag.AlignLeft) | int(Qt.AlignmentFlag.AlignTop)
_CENTRE = int(Qt.AlignmentFlag.AlignCenter)


@cache
def font(*, strong: bool = False, italic: bool = False, struck: bool = False) -> QFont:
    made = QApplication.font()
    made.setBold(strong)
    made.setItalic(italic)
    made.setStrikeOut(struck)
    return made


@cache
def line_height() -> int:
    return QFontMetrics(font()).height()


def scaled(pixels: int) -> int:
    """A width that grows with the system's type size."""
    return round(pixels * max(1, line_height() / 16))


@lru_cache(maxsize=8192)
def _text_height(text: str, width: int, strong: bool) -> int:
    bounds = QRect(0, 0, max(width, 20), 0)
    return QFontMetrics(font(strong=strong)).boundingRect(bounds, _WRAP, text[:_MOST_LETTERS]).height() if text else 0


def _margins(cell: Cell) -> tuple[int, int]:
    left = PAD_X + min(cell.depth, _DEEPEST) * MARK + (MARK if cell.icon or cell.tick is not None else 0)
    return left, PAD_X + (12 if cell.options and cell.change else 0)


@lru_cache(maxsize=4096)
def _widest_word(text: str, strong: bool) -> int:
    return max(map(QFontMetrics(font(strong=strong)).horizontalAdvance, text[:_MOST_LETTERS].split()), default=0)


def least_width(cell: Cell) -> int:
    return _widest_word(cell.text, cell.strong) + sum(_margins(cell)) + 1 if cell.text else 0


def height(cell: Cell, width: int) -> int:
    room = width - sum(_margins(cell))
    words = _text_height(cell.text or cell.placeholder, room, cell.strong) + _text_height(cell.detail, room, False)
    return max(words, line_height(), 17) + 2 * PAD_Y


def dot_rect(rect: QRect, rank: int) -> QRect:
    return QRect(rect.left() + PAD_X + (rank - 1) * DOT, rect.top(), DOT, rect.height())


def dot_count(dots: Dots) -> int:
    return min(MOST_DOTS, max(dots.most, len(dots.filled)))


def stepper_rects(rect: QRect) -> tuple[QRect, QRect]:
    """The minus and the plus."""
    top = rect.center().y() - 9
    return QRect(rect.left() + 3, top, 20, 20), QRect(rect.right() - 22, top, 20, 20)


def paint_dot(painter: QPainter, centre: QPointF, origin: str) -> None:
    """Each origin has its own shape as well as its own colour."""
    ink = theme.colour({"base": "text", "granted": "gold", "points": "accent", "earned": "advice"}.get(origin, "quiet"))
    painter.setPen(QPen(ink, 1.3))
    painter.setBrush(ink if origin in ("base", "granted", "earned") else Qt.BrushStyle.NoBrush)
    if origin == "granted":
        painter.drawPolygon([centre + QPointF(x, y) for x, y in ((0, -7), (7, 0), (0, 7), (-7, 0))])
    elif origin == "earned":
        painter.drawRoundedRect(QRectF(centre.x() - 5.5, centre.y() - 5.5, 11, 11), 1.5, 1.5)
    else:
        painter.drawEllipse(centre, 6.2, 6.2)
        if origin == "points":
            painter.setBrush(ink)
            painter.drawEllipse(centre, 3.6, 3.6)


def _paint_tick(painter: QPainter, centre: QPointF, cell: Cell) -> None:
    painter.setPen(QPen(theme.colour("accent" if cell.tick else "quiet"), 1.2))
    painter.setBrush(theme.colour("accent" if cell.tick else "base"))
    corner = 7 if cell.radio else 3
    painter.drawRoundedRect(QRectF(centre.x() - 7, centre.y() - 7, 14, 14), corner, corner)
    if cell.tick:
        painter.setPen(QPen(theme.colour("on_accent"), 1.9))
        painter.drawPolyline([centre + QPointF(x, y) for x, y in ((-3.5, 0.3), (-1, 3), (3.6, -2.8))])


def _paint_number(painter: QPainter, rect: QRect, cell: Cell) -> None:
    painter.setFont(font(strong=True))
    painter.setPen(theme.colour(cell.ink))
    painter.drawText(rect, _CENTRE, cell.text or str(cell.number))
    for button, sign in zip(stepper_rects(rect), "−+", strict=True) if cell.change else ():
        painter.setPen(theme.colour("line"))
        painter.setBrush(theme.colour("page"))
        painter.drawRoundedRect(QRectF(button).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
        painter.setPen(theme.colour("accent"))
        painter.drawText(button, _CENTRE, sign)


def paint(painter: QPainter, rect: QRect, cell: Cell) -> None:
    middle = rect.top() + rect.height() / 2
    if cell.dots:
        for rank in range(1, dot_count(cell.dots) + 1):
            origin = cell.dots.filled[rank - 1] if rank <= len(cell.dots.filled) else ""
            paint_dot(painter, QPointF(dot_rect(rect, rank).center().x(), middle), origin)
        return
    if cell.number is not None:
        _paint_number(painter, rect, cell)
        return
    if cell.tick is not None:
        _paint_tick(painter, QPointF(rect.left() + PAD_X + 8, middle), cell)
    elif cell.icon:
        theme.icon(cell.icon, "" if cell.ink == "text" else cell.ink).paint(
            painter, rect.left() + PAD_X, round(middle - 8), 16, 16
        )
    left, right = _margins(cell)
    words = cell.text or cell.placeholder
    box = rect.adjusted(left, 0, -right, 0)
    first = _text_height(words, box.width(), cell.strong)
    box.setTop(round(middle - (first + _text_height(cell.detail, box.width(), False)) / 2))
    painter.setFont(font(strong=cell.strong and bool(cell.text), italic=not cell.text, struck=cell.struck))
    painter.setPen(theme.colour(cell.ink if cell.text else "quiet"))
    painter.drawText(box, _WRAP, words[:_MOST_LETTERS])
    painter.setPen(theme.colour("quiet"))
    if cell.detail:
        painter.setFont(font())
        painter.drawText(box.adjusted(0, first, 0, 0), _WRAP, cell.detail[:_MOST_LETTERS])
    if cell.depth:
        painter.drawPolyline([QPointF(box.left() + x, middle + y) for x, y in ((-17, -9), (-17, 0), (-6, 0))])
    if cell.options and cell.change:
        painter.drawPolyline([QPointF(rect.right() - 12 + x, middle + y) for x, y in ((-4, -2), (0, 2), (4, -2))])
