"""A first-edition scene, put together from its parts."""

from functools import partial

from sea_desktop.dice.errors import DiceError
from sea_desktop.rules.first.table import actions
from sea_desktop.rules.first.table.combat import Combat
from sea_desktop.rules.first.table.prospects import Rolled, is_dice, typed_in
from sea_desktop.rules.table.deeds import Reading
from sea_desktop.rules.table.scene import OpenStake
from sea_desktop.ui.canvas.button import Button, Press
from sea_desktop.ui.canvas.layout import Beside, Flow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.shapes import Coin
from sea_desktop.ui.canvas.text import Run
from sea_desktop.ui.scene.bar import Strip
from sea_desktop.ui.scene.first import alerts, menus, rows, turn
from sea_desktop.ui.scene.first.runner import Runner
from sea_desktop.ui.scene.page import scene_tabs
from sea_desktop.ui.scene.stakes import stake_card, stake_cards
from sea_desktop.ui.scene.tools import gm_pool, players_view
from sea_desktop.ui.widgets.rows import Action
from sea_desktop.words import tr


class FightPage(Runner):
    def clock(self, stage: Combat) -> tuple[str, str]:
        scene = stage.scene
        if scene.ended:
            return tr("Scene"), tr("Round {round}", round=scene.round)
        return tr("Round {round}", round=scene.round), tr("Phase {phase}", phase=stage.phase_in_play())

    def tools(self, stage: Combat, *, brief: bool) -> Node:
        end = tr("End Scene")
        menu: list[Action] = [(tr("Next phase"), partial(alerts.next_phase, self)), *menus.for_scene(self)]
        return Beside(
            gm_pool(self, stage, Coin(18), brief=brief),
            players_view(self, brief=brief),
            Button(end, self.does(end, Combat.end)),
            Button("", partial(self.pop_up, menu), icon="more", name=tr("More")),
            gap=6,
            align=None,
        )

    def red_band(self, stage: Combat) -> Strip:
        return alerts.red_band(self, stage)

    def action_bar(self, stage: Combat) -> Strip:
        return turn.action_bar(self, stage)

    def table(self, stage: Combat) -> Node:
        return Stack(rows.drawn(self, stage), self._settings(stage), gap=8)

    def _settings(self, stage: Combat) -> Node:
        tip = tr("With real dice, a roll shows its pool and waits for you to type what they came to.")
        chips = [
            Button(title, press, "chip", real == stage.scene.real_dice, tip=tip, group="rollers")
            for real, (title, press) in zip(menus.REAL_DICE, menus.real_dice(self), strict=True)
        ]
        title, parries = tr("Parry where it is better"), list(stage.better_parries())
        tip = tr("With a weapon in hand, a Parry gives a higher TN to {names}.", names=stage.names(parries))
        offer = Button(title, self.does(title, Combat.take_up_parries), "offer", tip=tip) if parries else None
        return Flow(*chips, offer)

    def _stake(self, stake: OpenStake) -> Node:
        """The first edition pays no Raises for these, so they are only ticked off."""
        kind = Run(tr("Consequence"), "accent") if stake.type == "consequence" else Run(tr("Opportunity"), "done")
        done = not stake.pending
        change = partial(Combat.overrule_stake, id=stake.id, paid=0 if done else stake.cost, due=False)
        press = self.live(self.does(tr("Change a stake"), change))
        button = Button(tr("Dealt with"), press, "chip", done, value=stake.text, key=("dealt", stake.id))
        state = tr("hidden") if stake.hidden else ""
        return stake_card(stake.id, kind, stake.text, state=state, button=button, settled=done, narrow=self.narrow)

    def stakes(self, stage: Combat) -> Node | None:
        return stake_cards([self._stake(stake) for stake in stage.scene.stakes], narrow=self.narrow)

    def other_keys(self, stage: Combat) -> dict[str, Press]:
        keys: dict[str, Press] = {"N": self.next_target}
        if id := self.actor(stage):
            raises = self.manner(id).raises
            more, fewer = (partial(self.set_raises, id, raises + by) for by in (1, -1))
            keys |= {"+": more, "=": more, "-": fewer}
            keys |= {"X": partial(turn.cut_in, self), "P": partial(alerts.next_phase, self)}
        return keys

    def _next_roll(self, combat: Combat) -> tuple[str, Rolled] | None:
        for answer in actions.answers(combat):
            if isinstance(answer, actions.TakeDamage | actions.CheckWounds):
                return alerts.answer_title(answer), answer
        id = self.actor(combat)
        return next(iter(turn.blows(self, combat, id)), None) if id and not combat.awaiting() else None

    def read(self, text: str) -> Reading:
        """Numbers alone are real dice for the next roll, unless it is initiative that is due."""
        combat = self._staged()
        if not is_dice(text) or (roll := self._next_roll(combat)) is None:
            return super().read(text)
        title, action = roll
        try:
            typed, preview = typed_in(combat, title, action, text)
        except DiceError as error:
            return Reading(str(error))
        return Reading(preview, typed, title)


TABS = scene_tabs(FightPage)
