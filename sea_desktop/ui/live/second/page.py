"""A second-edition live sheet and its dice tray: the pool, its odds, the dice in their sets, and the Raises in hand."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from sea_desktop.rules.base.document import Pause
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.content.entry import Entry
from sea_desktop.rules.second.character.dueling import Move
from sea_desktop.rules.second.character.tray import Roll
from sea_desktop.rules.second.content.costs import UseCost
from sea_desktop.rules.second.hero.sheet import HeroSheet
from sea_desktop.rules.second.table.approach import Approach
from sea_desktop.rules.second.table.attempts import Attempt, roller_of
from sea_desktop.rules.second.table.pools import Pool
from sea_desktop.rules.second.table.rolls import raises_left
from sea_desktop.rules.second.table.tray import PAUSES, AtTable, Player, PlayerSheet, pause_text
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Beside, Card, Grow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.text import Words, quiet
from sea_desktop.ui.live.page import LivePage, now
from sea_desktop.ui.live.second.cup import Cup
from sea_desktop.ui.live.second.dice import drawn_pool
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.words import tr, tr_as, tr_n

P = TypeVar("P", bound=PlayerSheet)
_ROOM_FOR_A_TRAY = 440


class RiskPage(LivePage[P]):
    def build(self) -> None:
        super().build()
        self._approaches: dict[str, Approach] = {}
        self.cup = Cup(self.tray, self)
        self.faces = self.cup.faces
        self._short = False

    def room_changed(self, room: int) -> None:
        super().room_changed(room)
        if self._short != (room < scaled(_ROOM_FOR_A_TRAY)):
            self._short = not self._short
            self.redraw_tray()

    def forget(self) -> None:
        super().forget()
        self.cup.settle()
        self.faces.clear()

    @property
    def approach(self) -> Approach:
        document = self.sheet.document
        if document.id not in self._approaches:
            last = document.tray.roll
            self._approaches[document.id] = Approach(last.trait, last.skill) if last else Approach()
        return self._approaches[document.id]

    @property
    def at_table(self) -> AtTable:
        return AtTable(self.sheet, now())

    def attempt(self) -> Attempt | None:
        roller = roller_of(self.sheet)
        return self.approach.attempt(roller) if roller else None

    def do(self, document: Player, remark: str = "") -> None:
        self.cup.settle()
        readied = set(document.tray.readied) - set(self.sheet.document.tray.readied)
        if readied and (attempt := self.attempt()):
            self.approach.forget(attempt, readied)
        self.act(document, document.tray.log)
        if remark:
            self.say(remark)

    def mark(self, wounds: int, dramatic: int) -> None:
        self.do(self.at_table.marked(wounds, dramatic))

    def use(self, entry: Entry, cost: UseCost, remark: str = "") -> None:
        table = self.at_table
        self.do(table.used(entry, cost), joined(table.remark_on(cost), remark, by=" "))

    def perform(self, move: Move) -> None:
        table = self.at_table
        self.do(table.moved(move), table.remark_on(UseCost(raises=1)))

    def pool(self) -> Pool | None:
        attempt = self.attempt()
        return attempt.pool if attempt and attempt.is_whole else None

    def last_roll(self) -> Roll | None:
        return self.sheet.document.tray.roll

    def keep_roll(self, roll: Roll) -> None:
        if attempt := self.attempt():
            table = self.at_table
            self.approach.after_roll(attempt)
            self.do(table.rolled(attempt, roll), table.remark_on(UseCost(attempt.points)))

    def keep_reroll(self, place: int, faces: Sequence[int]) -> None:
        self.do(self.at_table.rerolled(place, faces))

    def roll(self) -> None:
        if roller_of(self.sheet) is None:
            self.say(tr("A Squad rolls no dice. It deals Wounds equal to its Strength."))
        elif self.pool() is None:
            self.say(tr("Click a Trait and a Skill first."))
        else:
            self.side_wanted.emit()
            self.cup.roll()

    def spend_raise(self) -> None:
        if left := raises_left(self.last_roll()):
            remark = tr_n("Spent a Raise: {n} is left.", "Spent a Raise: {n} are left.", left - 1)
            self.do(self.at_table.with_raises_left(left - 1), remark)
        else:
            self.say(tr("There is no Raise to spend. Roll first."))

    def take_wound(self) -> None:
        track = self.at_table.track
        if track.full:
            self.say(tr("Every Wound is marked already."))
        else:
            document = self.at_table.marked(*track.after(1))
            self.do(document, document.tray.log[-1].text)

    def end_scene(self) -> None:
        self._pause("scene")

    def _take(self, key: str, times: int) -> None:
        self.approach.chosen[key] = times
        self.redraw_tray()

    def _pause(self, pause: Pause) -> None:
        self.approach.chosen.clear()
        self.do(self.at_table.paused(pause), pause_text(self.sheet, pause))

    def side_summary(self) -> str:
        roll = self.last_roll()
        return tr_n("{n} Raise left", "{n} Raises left", raises_left(roll)) if roll else tr("Dice")

    def _head(self, sheet: P) -> Node:
        pauses = [(str(title), partial(self._pause, pause)) for pause, (title, _) in PAUSES.items()]
        end = Button(*pauses[0], tip=pause_text(sheet, "scene"))
        name = joined(*(title for title, _ in pauses[1:]))
        others = Button("", partial(self.tray.pop_up, pauses[1:]), icon="down", name=name, tip=name)
        return Beside(Grow(Words(tr("Dice"), ink="accent", face="heading")), end, others, gap=3, align=None)

    def _squad_attack(self) -> Node:
        sheet = self.at_table.squad
        title = tr_n("Deal {n} Wound", "Deal {n} Wounds", sheet.remaining)
        deal = Button(
            title, (lambda: self.do(self.at_table.squad_attacked())) if sheet.remaining else None, "primary", key="deal"
        )
        rule = quiet(tr("A Squad rolls no dice. It deals Wounds equal to its Strength."))
        return Card(Stack(deal, rule), across=9)

    def drawn_tray(self, sheet: P) -> Node:
        attempt, log = self.attempt(), self.drawn_log(sheet.document.tray.log)
        if attempt is None:
            return Stack(
                Words(tr_as("to make one", "Attack"), ink="accent", face="heading"),
                self._squad_attack(),
                log,
                gap=10,
            )
        hero, pool = isinstance(sheet, HeroSheet), attempt.pool if attempt.is_whole else None
        fail = tr("“I fail”: no roll, and 1 Hero Point"), lambda: self.do(self.at_table.failed())
        parts = drawn_pool(attempt, self._take, self.tray.pop_up, [fail] if hero else [])
        rolled = self.cup.drawn_roll(
            (lambda: self.do(self.at_table.sold())) if hero else None,
            lambda left: self.do(self.at_table.with_raises_left(left)),
        )
        head, odds = self._head(sheet), self.cup.drawn_odds(pool)
        if self._short and rolled:  # the dice must be seen without scrolling
            return Stack(head, self.cup.drawn_card(pool, None), rolled, Card(parts, across=9), odds, log, gap=8)
        return Stack(head, self.cup.drawn_card(pool, parts), odds, rolled, log, gap=10)
