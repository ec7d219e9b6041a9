"""A first-edition pool, its odds and its roll, drawn."""

from collections.abc import Callable, Sequence
from functools import partial

from sea_desktop.dice.keep import Kept
from sea_desktop.frozen import slotted
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.first.character.tray import Thrown
from sea_desktop.rules.first.table.approach import Approach, Bonus, Roller, bonuses_for, title_of, weapon_of
from sea_desktop.rules.first.table.attempts import Attempt
from sea_desktop.rules.first.table.pools import RAISE
from sea_desktop.rules.first.table.tray import verdict
from sea_desktop.ui.canvas.button import Button, Press
from sea_desktop.ui.canvas.layout import Around, Beside, Card, Flow, Grow, Rule, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.shapes import Die
from sea_desktop.ui.canvas.text import Words, quiet
from sea_desktop.ui.live.pieces import odds_strip
from sea_desktop.ui.theme import Ink
from sea_desktop.ui.widgets.rows import Action
from sea_desktop.words import tr

_ODDS_SHOWN = 3


@slotted
class NamedDie(Die):
    """A die that tells a screen reader what became of it."""

    name: str = ""

    def spoken(self) -> str:
        return self.name


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def _line(name: str, value: str) -> Node:
    return Beside(Grow(Words(name)), Words(value, strong=True))


def drawn_parts(sheet: Roller, approach: Approach, changed: Press, pop_up: Callable[[Sequence[Action]], None]) -> Node:
    """Where the dice come from, and what could be added. A click on a bonus drops it."""

    def take(bonus: Bonus, by: int) -> None:
        approach.take(bonus, by)
        changed()

    roll, armed = approach.roll(sheet), weapon_of(sheet, approach.aim)
    assert roll is not None
    given = [(part.source, signed(part.amount).lstrip("+")) for part in roll.rolled.parts]
    given += [(part.source, signed(part.amount)) for part in roll.bonus.parts]
    if armed and approach.has_tn and armed.weapon.tn_modifier:
        given.append((armed.name, tr("TN {change}", change=signed(armed.weapon.tn_modifier))))
    lines: list[Node] = [Around(_line(*one), 5, 1) for one in given]
    chips, others = list[Node](), list[Action]()
    for bonus in bonuses_for(sheet, approach.aim):
        about = joined(bonus.change(), bonus.detail, by=" ")
        if times := approach.times(bonus):
            face, tip = _line(bonus.title, bonus.change(times) or "✓"), joined(about, tr("Click to drop it."), by="\n")
            drop = partial(take, bonus, -1)
            lines.append(Button(face, drop, "row", tip=tip, key=("pool", bonus.key), group="pool", align=None))
        add = partial(take, bonus, 1)
        if times < bonus.most and bonus.common:
            chips.append(Button(f"+ {bonus.title}", add, "offer", tip=about, key=("add", bonus.key), group="add"))
        elif times < bonus.most:
            others.append((joined(bonus.title, about), add))
    chips.append(Button(tr("More"), partial(pop_up, others), "offer", group="add"))
    return Stack(Stack(*lines, gap=0), Flow(*chips, gap=4))


def drawn_action(sheet: Roller, approach: Approach, changed: Press) -> Node | None:
    """The Action Die that an attack or a defence takes. A click keeps it."""

    def toggle() -> None:
        approach.spends_action = not approach.spends_action
        changed()

    tray = sheet.document.tray
    if not approach.takes_action:
        return None
    if not tray.actions:
        words = tr("No Action Die is left.") if tray.spent_actions else tr("It takes an Action Die, from Initiative.")
        return Around(quiet(words), 5)
    spends, phase = approach.spends_action, min(tray.actions)
    words = tr("Spends Action Die {phase}", phase=phase) if spends else tr("Spends no Action Die")
    tip = tr("Click to change this. To spend another Action Die, click that one on the sheet.")
    return Button(words, toggle, "chip", spends, tip=tip, key="action")


def drawn_odds(approach: Approach, attempt: Attempt) -> Node | None:
    if attempt.action_dice:
        return None
    mean, tn = attempt.mean(), attempt.tn
    if approach.aim.purpose == "damage":
        tn = max(RAISE, RAISE * (int(mean) // RAISE - 1))
    chances = [(f"{one}+", attempt.chance(one)) for one in range(tn, tn + _ODDS_SHOWN * RAISE, RAISE)]
    return odds_strip(tr("Odds"), tr("{mean} on average", mean=round(mean)), chances)


def _dice(roll: Thrown, kept: Kept) -> Node:
    own = kept.kept[: len(kept.kept) - len(roll.drama)]
    dice: list[Node] = [
        NamedDie(face, True, "accent" if face > 10 else "text", name=tr("{face}, kept", face=face)) for face in own
    ]
    dice += [NamedDie(face, True, "gold", name=tr("{face}, a Drama Die", face=face)) for face in roll.drama]
    if roll.bonus:
        dice.append(Around(Words(signed(roll.bonus), strong=True), 3))
    counted = Card(Flow(*dice, gap=1), across=4, down=3, fill="selected", edge=None, corner=6)
    dropped = (NamedDie(face, False, size=27, name=tr("{face}, dropped", face=face)) for face in kept.dropped)
    return Flow(counted, *dropped, gap=2)


def drawn_roll(sheet: Roller, roll: Thrown, kept: Kept, offers: Sequence[Node]) -> Node:
    """`offers` are the buttons for what can follow."""
    said = verdict(sheet, roll, kept)
    ink: Ink = "text" if said.made is None else "done" if said.made else "error"
    about = joined(title_of(sheet, roll.aim), "" if roll.tn is None else tr("TN {tn}", tn=roll.tn))
    total = None if roll.aim.purpose == "initiative" else Words(str(kept.total), ink="accent", face="figure")
    return Card(
        Stack(
            Beside(total, Grow(Stack(Words(said.words, ink=ink, face="label"), quiet(about), gap=0)), gap=10),
            _dice(roll, kept),
            quiet(said.sequel) if said.sequel else None,
            Rule() if offers else None,
            Flow(*offers, fills=True) if offers else None,
        ),
        across=11,
    )
