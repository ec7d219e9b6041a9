"""What both editions' Advance pages are drawn with: ranks that can grow, the offer, and the plan."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPen

from sea_desktop.frozen import slotted
from sea_desktop.ui.canvas.button import Button, Press
from sea_desktop.ui.canvas.layout import Around, Beside, Card, Flow, Grow, Stack
from sea_desktop.ui.canvas.node import Box, Brush, Node
from sea_desktop.ui.canvas.shapes import Icon
from sea_desktop.ui.canvas.terms import explained
from sea_desktop.ui.canvas.text import Words, quiet
from sea_desktop.ui.picking.explanation import note
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.words import commas, tr

_MOST_DOTS = 10


@slotted
class Ladder(Node):
    """Dots: whole for the ranks held, ringed for those in the plan, and a plus in the one that is on offer."""

    rank: int
    planned: int  # the rank at the end of the plan
    most: int
    offers: bool = True
    pitch: int = 17

    def _count(self) -> int:
        return min(_MOST_DOTS, max(self.most, self.rank, self.planned))

    def natural_width(self) -> int:
        return self._count() * self.pitch

    def height(self, width: int) -> int:
        return self.pitch

    def paint(self, brush: Brush, box: Box) -> None:
        painter, radius, top = brush.painter, self.pitch * 0.37, max(self.rank, self.planned)
        left = box.left + (box.width - self.natural_width()) / 2
        for at in range(self._count()):
            centre = QPointF(left + (at + 0.5) * self.pitch, box.top + box.height / 2)
            offered = self.offers and at == top
            ink = brush.colour("accent" if at < self.rank or offered else "done" if at < top else "edge")
            painter.setPen(QPen(ink, 1.2))
            painter.setBrush(ink if at < min(self.rank, self.planned) else Qt.BrushStyle.NoBrush)
            painter.drawEllipse(centre, radius, radius)
            if offered:
                for arm in (QPointF(radius * 0.5, 0), QPointF(0, radius * 0.5)):
                    painter.drawLine(centre - arm, centre + arm)
            elif self.rank <= at < top:
                painter.setBrush(ink)
                painter.drawEllipse(centre, radius * 0.42, radius * 0.42)


@dataclass(frozen=True)
class Growth:
    """A Trait, a Skill or a knack, and the price of its first dot that is neither held nor planned."""

    key: str
    title: str
    rank: int
    planned: int
    most: int
    price: str  # empty if a limit forbids it
    within_reach: bool = False  # it could be had now
    about: str = ""

    def ladder(self, pitch: int = 17) -> Ladder:
        return Ladder(self.rank, self.planned, self.most, bool(self.price), scaled(pitch))

    def tag(self) -> Words:
        if self.within_reach:
            return Words(self.price, ink="accent", strong=True, align="centre")
        return quiet(self.price or "–", align="centre")

    def button(self, face: Node, press: Press, *, tile: bool, chosen: bool) -> Button:
        planned = tr("{rank} in the plan", rank=self.planned) if self.planned != self.rank else ""
        price = tr("the next takes {price}", price=self.price) if self.price else ""
        return Button(
            face,
            press,
            "tile" if tile else "row",
            chosen,
            name=self.title,
            value=commas(filter(None, (str(self.rank), planned, price))),
            key=self.key,
            group="tiles" if tile else "rows",
            align=None,
        )


def growth_tile(growth: Growth, press: Press, *, chosen: bool) -> Node:
    name = Words(growth.title, face="label", align="centre", one_line=True)
    return growth.button(
        Around(Stack(name, growth.ladder(), growth.tag(), gap=4), 0, 4), press, tile=True, chosen=chosen
    )


def growth_row(growth: Growth, press: Press, *, chosen: bool) -> Node:
    """The price stands by its dots. At the end of the row it would seem to belong to the next column."""
    title = Words(growth.title, strong=growth.rank > 0)
    name = Stack(title, quiet(growth.about), gap=0) if growth.about else title
    price = Around(growth.tag(), width=max(scaled(54), growth.tag().natural_width()))
    return growth.button(Around(Beside(growth.ladder(), price, Grow(name)), 0, 1), press, tile=False, chosen=chosen)


def legend() -> Node:
    marks = ((Ladder(1, 1, 1), tr("Held")), (Ladder(0, 1, 1), tr("In the plan")), (Ladder(0, 0, 1), tr("On offer")))
    return Flow(*(Beside(dot, quiet(words), gap=3) for dot, words in marks), gap=12)


def offer_card(title: str, terms: str, about: str, refusal: str, shut: Press, *buttons: Node | None) -> Node:
    """Its main button comes last, so that it keeps its place at the foot of the pane."""
    close = Button("", shut, "link", icon="remove", name=tr("Close the offer"))
    return Card(
        Stack(
            Beside(Grow(Words(title, ink="accent", face="heading")), close, align="start"),
            Words(*explained(terms)),
            quiet(*explained(about)) if about else None,
            note(refusal, warns=True) if refusal else None,
            *buttons,
        ),
        edge="accent",
    )


def queue_tools(key: Hashable, title: str, up: Press | None, down: Press | None, drop: Press) -> Node:
    tools = (
        ("up", tr("Move {name} up", name=title), up),
        ("down", tr("Move {name} down", name=title), down),
        ("remove", tr("Take {name} out of the plan", name=title), drop),
    )
    buttons = [
        Button(Icon(icon, "accent", 14), press, "link", name=name, tip=name, key=(icon, key), group="plan")
        for icon, name, press in tools
    ]
    return Beside(*buttons, gap=0)


def queue_card(number: int, title: Node, lines: Sequence[Node | None], tools: Node | None) -> Node:
    place = Around(Words(str(number), ink="gold", face="label"), width=scaled(10 if number < 10 else 20))
    return Card(Stack(Beside(place, Grow(title), tools, gap=6), *lines, gap=3), across=10, down=7)
