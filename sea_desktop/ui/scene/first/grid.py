"""A combatant's Action Dice on the ten phases. A click puts one down, or changes one."""

from functools import partial

from PySide6.QtGui import QColor

from sea_desktop.dice.keep import roll_die
from sea_desktop.frozen import slotted
from sea_desktop.rules.first.table.scene import LAST_PHASE, Combatant
from sea_desktop.ui import theme
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Beside, Gap, Grow, evenly
from sea_desktop.ui.canvas.node import Box, Brush, Node
from sea_desktop.ui.canvas.shapes import Die
from sea_desktop.ui.canvas.text import Words, line_step
from sea_desktop.ui.scene.first import questions
from sea_desktop.ui.scene.first.runner import Runner
from sea_desktop.ui.theme import Ink
from sea_desktop.words import tr, tr_n

_DIE = 25


@slotted
class _Cell(Node):
    phase: int
    dice: int
    spent: int
    now: int

    def natural_width(self) -> int:
        return _DIE

    def height(self, width: int) -> int:
        return 2 * line_step("body") + 3

    def paint(self, brush: Brush, box: Box) -> None:
        if self.phase == self.now:
            shade = QColor(theme.colour("coin"))
            shade.setAlpha(70)
            brush.painter.fillRect(box.rect(), shade)
        if not (self.dice or self.spent):
            Words("·", ink="quiet", align="centre").paint(brush, box)
            return
        ink: Ink = "gold" if self.phase < self.now else "accent" if self.phase == self.now else "text"
        size = min(_DIE + 5 * (box.width > 2 * _DIE), box.width + 1)
        if (whole := self.dice + self.spent) > 1:  # their number is written underneath
            step = line_step("body")
            number = f"{self.dice}/{whole}" if self.dice and self.spent else f"×{whole}"
            count = Words(number, ink=ink, strong=True, align="centre")
            count.paint(brush, Box(box.left - _DIE // 2, box.top + box.height - step + 1, box.width + _DIE, step))
            box, size = box._replace(height=box.height - step + 5), min(size, _DIE - 2)
        Die(self.phase, bool(self.dice), ink, size).paint(brush, box)


def _changes(page: Runner, id: str, phase: int) -> None:
    title = tr("Set Action Dice")
    dice = page.shown.who(id).actions
    page.pop_up(
        [
            (tr("Spend it"), page.does(title, lambda now: now.mark_die(id, phase, spent=True))),
            (
                tr("Reroll this Action Die"),
                page.does(title, lambda now: now.move_die(id, phase, roll_die(page.rng, explode=False))),
            ),
            (tr("Put down another"), page.does(title, lambda now: now.set_actions(id, [*dice, phase]))),
            (tr("Remove"), page.does(title, lambda now: now.move_die(id, phase, None))),
            (tr("Type the Action Dice"), partial(questions.action_dice, page, id)),
        ]
    )


def _click(page: Runner, id: str, phase: int) -> None:
    one, title = page.shown.who(id), tr("Set Action Dice")
    if phase in one.actions:
        _changes(page, id, phase)
    elif phase in one.spent:
        page.do(title, lambda now: now.mark_die(id, phase, spent=False))
    else:
        page.do(title, lambda now: now.set_actions(id, [*one.actions, phase]))


def _cell(page: Runner, one: Combatant, name: str, phase: int, now: int) -> Node:
    dice, spent = one.actions.count(phase), one.spent.count(phase)
    if dice:
        value = tr_n("{n} Action", "{n} Actions", dice)
        value = tr("{actions}, held", actions=value) if phase < now else value
        value = tip = tr("{actions}, and {number} spent", actions=value, number=spent) if spent else value
    elif spent:
        value, tip = tr("{number} spent", number=spent) if spent > 1 else tr("spent"), tr("Click to take this back.")
    else:
        value, tip = "", tr("Click to put an Action Die on phase {phase}.", phase=phase)
    return Button(
        _Cell(phase, dice, spent, now),
        partial(_click, page, one.id, phase),
        "bare",
        name=tr("{name}: phase {phase}", name=name, phase=phase),
        value=value,
        tip=tip,
        key=("phase", one.id, phase),
        group="phases",
        align=None,
    )


def phases(page: Runner, one: Combatant, name: str, now: int) -> Node:
    def make() -> Node:
        cells = [_cell(page, one, name, phase, now) for phase in range(1, LAST_PHASE + 1)]
        return Beside(Grow(evenly(cells, gap=0)), Gap(6), gap=0)

    return page.kept(("phases", one.id), make, one.actions, one.spent, name, now)
