"""What every second-edition tray does: it rolls a pool or reads real dice, rerolls, and shows the odds."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TYPE_CHECKING, Protocol

from PySide6.QtWidgets import QLineEdit

from sea_desktop.dice.errors import MOST_DICE, DiceError
from sea_desktop.dice.risk import Risk, reroll, roll_risk
from sea_desktop.rules.second.character.tray import Roll
from sea_desktop.rules.second.table.pools import Pool
from sea_desktop.rules.second.table.rolls import may_reroll, miscount, risk_of, roll_of
from sea_desktop.ui.background import Background
from sea_desktop.ui.canvas.button import Button, Press
from sea_desktop.ui.canvas.canvas import Canvas
from sea_desktop.ui.canvas.layout import Card, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.text import Words
from sea_desktop.ui.live.pieces import odds_strip, roll_row
from sea_desktop.ui.live.second.dice import drawn_roll
from sea_desktop.words import decimal, tr, tr_n

if TYPE_CHECKING:
    from sea_desktop.dice.odds import Odds

_ODDS_SHOWN = 4
_RARE = 0.001
_NEARLY_SURE = 0.99  # such a chance tells the player nothing, and sampling cannot tell it from certainty


class Holder(Protocol):
    """Whoever keeps the pool and the roll."""

    def pool(self) -> Pool | None: ...
    def last_roll(self) -> Roll | None: ...
    def keep_roll(self, roll: Roll) -> None: ...
    def keep_reroll(self, place: int, faces: Sequence[int]) -> None: ...
    def redraw_tray(self) -> None: ...


class Cup:
    def __init__(self, canvas: Canvas, holder: Holder) -> None:
        self._holder = holder
        self.rng = Random()
        self._odds: dict[Risk, Odds] = {}
        self._asked: Risk | None = None
        self._work = Background(canvas, self._odds_came)
        self._fault = self._remark = ""
        self._refused = False  # the faces in the box
        self._rerolling: int | None = None  # the real die whose new face is to be typed
        self.faces = QLineEdit(canvas)
        self.faces.hide()
        self.faces.setAccessibleName(tr("The faces of real dice"))
        self.faces.setToolTip(tr("Rolled real dice? Type their faces, such as 1 7 9 10, and press Enter."))
        self.faces.returnPressed.connect(self.enter)
        self.faces.textEdited.connect(self._typed)

    def _typed(self) -> None:
        self._fault, self._refused = "", False
        self._holder.redraw_tray()

    def settle(self) -> None:
        """Play has moved on from whatever was being asked or remarked on. Refused faces must not serve another pool."""
        if self._refused:
            self.faces.clear()
        self._refused = False
        self._fault = self._remark = ""
        self._ask_about(None)

    def _ask_about(self, place: int | None) -> None:
        """What was typed for one die must not serve for another, or for a whole roll."""
        if place != self._rerolling:
            self.faces.clear()
        self._rerolling = place

    def roll(self) -> None:
        """Faces that were typed are never thrown away."""
        if self.faces.text().strip():
            self.enter()
        elif pool := self._holder.pool():
            self.settle()
            self.faces.clear()
            self._holder.keep_roll(roll_of(pool, roll_risk(pool.risk, self.rng), typed=False))

    def enter(self) -> None:
        """An empty box means “roll it”."""
        from sea_desktop.dice.notation import parse_faces

        roll, place, text = self._holder.last_roll(), self._rerolling, self.faces.text()
        try:
            if roll and place is not None and may_reroll(roll, place):
                self._reroll(roll, place, parse_faces(text) if text.strip() else ())
            elif (pool := self._holder.pool()) is None:
                self._fault = tr("Click a Trait and a Skill first.")
            elif text.strip():
                typed = roll_of(pool, parse_faces(text, most=2 * MOST_DICE), typed=True)
                self.settle()
                self.faces.clear()
                self._holder.keep_roll(typed)
                self._remark = miscount(pool.risk, typed.faces)
            else:
                self.roll()
        except DiceError as error:
            self._fault, self._refused = str(error), True
        if self._fault or self._remark:
            self._holder.redraw_tray()

    def _reroll(self, roll: Roll, place: int, typed: Sequence[int] = ()) -> None:
        """Any faces that are typed after the first are its explosions."""
        if typed:
            faces = (*roll.faces[:place], typed[0], *roll.faces[place + 1 :], *typed[1:])
        else:
            faces = reroll(risk_of(roll), roll.faces, place, self.rng)
        self._holder.keep_reroll(place, faces)
        self.settle()
        self.faces.clear()
        self._holder.redraw_tray()

    def _die_clicked(self, place: int) -> None:
        roll = self._holder.last_roll()
        if roll and roll.typed:
            self._ask_about(None if self._rerolling == place else place)
            self._holder.redraw_tray()
            self.faces.setFocus()
        elif roll:
            self._reroll(roll, place)

    def _odds_came(self, answer: tuple[Risk, "Odds"]) -> None:
        self._odds[answer[0]] = answer[1]
        self._holder.redraw_tray()

    def drawn_odds(self, pool: Pool | None) -> Node | None:
        if pool is None:
            return None
        risk = pool.risk
        if (odds := self._odds.get(risk)) is None:
            if risk != self._asked:
                from sea_desktop.dice.odds import risk_odds

                self._asked = risk
                self._work.run(lambda: (risk, risk_odds(risk)))
            return odds_strip(tr("Odds"), tr("Working them out…"), ())
        first = max(1, round(odds.mean) - 1)
        while odds.at_least(first) > _NEARLY_SURE:
            first += 1
        chances = []
        for raises in range(first, first + _ODDS_SHOWN):
            # What no sample roll made may still be possible.
            possible = odds.margin and (risk.explode or raises <= risk.dice)
            chances.append((f"{raises + pool.raises}+", odds.at_least(raises) or (_RARE if possible else 0)))
        return odds_strip(tr("Odds"), tr("{mean} Raises on average", mean=decimal(odds.mean + pool.raises)), chances)

    def drawn_card(self, pool: Pool | None, parts: Node | None) -> Node:
        """Roll stands first, so that it never moves as the pool grows."""
        title = tr_n("Roll {n} die", "Roll {n} dice", pool.risk.dice) if pool else tr("Roll")
        typed, tip = bool(self.faces.text().strip()), "Ctrl+R"  # not translated
        if typed:
            title = tr("Use the typed dice") if self._rerolling is None else tr("Use the new face")
        roll = Button(title, self.roll if pool or typed else None, "primary", icon="dice", key="roll", tip=tip)
        self.faces.setPlaceholderText(tr("Type faces") if self._rerolling is None else tr("New face"))
        top = roll_row(roll, self.faces)
        return Card(Stack(top, Words(self._fault, ink="error") if self._fault else None, parts), across=9)

    def drawn_roll(self, sell: Press | None = None, keep: Callable[[int], object] | None = None) -> Node | None:
        roll = self._holder.last_roll()
        drawn = drawn_roll(roll, self._die_clicked, self._rerolling, sell, keep) if roll else None
        return Stack(drawn, Words(self._remark, ink="todo")) if drawn and self._remark else drawn
