"""A first-edition Brute Squad at the table."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPen

from sea_desktop.frozen import slotted
from sea_desktop.rules.first.character.tray import Aim
from sea_desktop.rules.first.opposition.brute_squad import SQUAD_RULE, SquadSheet
from sea_desktop.rules.first.table.approach import SQUAD_ATTACK, title_of
from sea_desktop.ui import theme
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.folding import Folding
from sea_desktop.ui.canvas.layout import Beside, Flow, Grow, Stack, evenly
from sea_desktop.ui.canvas.node import Box, Brush, Node
from sea_desktop.ui.canvas.shapes import Square, centre_of
from sea_desktop.ui.canvas.terms import explained
from sea_desktop.ui.canvas.text import Run, Words, heading, quiet
from sea_desktop.ui.live.first.abilities import notes
from sea_desktop.ui.live.first.dice import signed
from sea_desktop.ui.live.first.page import KeepPage
from sea_desktop.ui.live.first.phases import combat_heading
from sea_desktop.ui.live.pieces import figure_tile, stepper, two_columns
from sea_desktop.words import tr, tr_as

_MOST_DRAWN = 40


@slotted
class Brute(Square):
    """A head and shoulders, which are only an outline once fallen."""

    standing: bool
    size: int = 40

    def paint(self, brush: Brush, box: Box) -> None:
        painter, centre, size = brush.painter, centre_of(box), self.size
        style = Qt.PenStyle.SolidLine if self.standing else Qt.PenStyle.DotLine
        painter.setPen(QPen(theme.colour("wound" if self.standing else "quiet"), 1.3, style))
        painter.setBrush(theme.colour("wound") if self.standing else Qt.BrushStyle.NoBrush)
        painter.drawEllipse(centre - QPointF(0, size * 0.2), size * 0.17, size * 0.17)
        shoulders = QRectF(centre.x() - size * 0.34, centre.y() + size * 0.04, size * 0.68, size * 0.72)
        painter.drawChord(shoulders, 0, 180 * 16)


class SquadPage(KeepPage[SquadSheet]):
    def first_aim(self) -> Aim:
        return SQUAD_ATTACK

    def _leave(self, standing: int) -> None:
        self.do(self.at_table.with_brutes_standing(standing))

    def take_wound(self) -> None:
        if self.sheet.remaining:
            self.announce(self.at_table.with_brutes_standing(self.sheet.remaining - 1))
        else:
            self.say(tr("No Brute is standing."))

    def _brute(self, number: int) -> Node:
        standing = number <= self.sheet.remaining
        press = partial(self._leave, number - 1 if standing else number)
        tip = tr("Click to fell this Brute and those after.") if standing else tr("Click to take this back.")
        name = tr("Brute {number}", number=number)
        return Button(Brute(standing), press, "bare", standing, name=name, tip=tip, group="brutes")

    def _brutes(self, sheet: SquadSheet) -> Node:
        brutes = sheet.document.brutes
        drawn = Flow(*map(self._brute, range(1, brutes + 1)), gap=0) if brutes <= _MOST_DRAWN else None
        count = stepper(tr("Brutes"), sheet.remaining, self._leave, most=brutes)
        again = partial(self._leave, brutes) if sheet.remaining < brutes else None
        note = tr("{standing} of {brutes} standing", standing=sheet.remaining, brutes=brutes)
        return Stack(heading(tr("Brutes"), note), drawn, Flow(count, Button(tr("Restore all"), again, "small"), gap=12))

    def _roll_row(self, aim: Aim, note: str) -> Node:
        name = Words(Run(title_of(self.sheet, aim), strong=True), Run(f"  {note}", "quiet"))
        return Beside(Grow(name), self.pool_button(aim))

    def drawn(self, sheet: SquadSheet) -> Node:
        squad = sheet.document
        attack = figure_tile(
            tr_as("to make one", "Attack"),
            sheet.attack,
            partial(self.aim_at, SQUAD_ATTACK),
            chosen=self.approach.aim == SQUAD_ATTACK,
            key="attack",
            tip=tr("A die for each Brute who is standing, keeping the Threat Rating."),
        )
        figures = [
            attack,
            figure_tile(tr("Wounds per hit"), sheet.wounds_per_hit),
            figure_tile(tr("TN to be hit"), sheet.tn),
            figure_tile(tr("Threat Rating"), squad.threat_rating),
        ]
        rolls = Stack(
            heading(tr("Rolls")),
            *(self._roll_row(Aim(knack=name), signed(modifier)) for name, modifier in squad.knacks.items()),
            self._roll_row(Aim(), tr("Every Trait is the Threat Rating.")),
            gap=4,
        )
        fight = Stack(combat_heading(self), quiet(*explained(str(SQUAD_RULE))), gap=4)
        main = Stack(evenly(figures, gap=8), fight, rolls, Folding(*notes(squad)), gap=10)
        return Stack(two_columns(main, Stack(self._brutes(sheet))))
