"""A second-edition scene, put together from its parts."""

from collections.abc import Mapping
from dataclasses import replace

from sea_desktop.rules.evening.closing import fallen_in
from sea_desktop.rules.second.opposition.dealings import after_defeats
from sea_desktop.rules.second.table import actions, turns
from sea_desktop.rules.second.table.combat import Combat
from sea_desktop.rules.shared.encounter import TYPES
from sea_desktop.ui.canvas.button import Button, Press
from sea_desktop.ui.canvas.layout import Beside
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.scene.bar import Option, Strip, keyless
from sea_desktop.ui.scene.page import scene_tabs
from sea_desktop.ui.scene.second import alerts, menus, rows, spends, stakes, turn
from sea_desktop.ui.scene.second.rolling import Rolling
from sea_desktop.ui.scene.second.runner import ACTOR_KEY, PAY_KEY, TARGET_KEY, Runner
from sea_desktop.ui.scene.tools import gm_pool, players_view
from sea_desktop.ui.scene.tracks import DangerPoint
from sea_desktop.words import listed, tr


class SequencePage(Runner):
    def build(self) -> None:
        super().build()
        self.rolling = Rolling(self)

    def roll_for(self, id: str, taken: Mapping[str, int] | None = None) -> None:
        action = next(one for one in actions.for_combatant(self.shown, id) if isinstance(one, actions.Roll))
        self.rolling.open(replace(action, taken={**action.taken, **(taken or {})}))

    def clock(self, stage: Combat) -> tuple[str, str]:
        scene = stage.scene
        return str(TYPES[scene.type]), "" if scene.type == "dramatic" else tr("Round {round}", round=scene.round)

    def tools(self, stage: Combat, *, brief: bool) -> Node:
        dramatic, end = stage.scene.type == "dramatic", tr("End Scene")
        return Beside(
            gm_pool(self, stage, DangerPoint(), brief=brief),
            players_view(self, brief=brief),
            Button(tr("Close the Sequence") if dramatic else tr("Next Round"), lambda: alerts.next_round(self)),
            Button(end, self.does(end, lambda now: now.end())),
            Button("", lambda: self.pop_up(menus.for_scene(self, self.shown)), icon="more", name=tr("More")),
            gap=6,
            align=None,
        )

    def _steady(self, strip: Strip) -> Strip:
        """No tile borrows another letter, and while a question is unfolded only its own letters act."""
        strip = replace(strip, options=[replace(one, firm=True) for one in strip.options], pop_up=self.pop_up)
        return keyless(strip) if self._unfolded or self.panel else strip

    def red_band(self, stage: Combat) -> Strip:
        return self._steady(self.rolling.notice(stage) if self.panel is self.rolling else alerts.red_band(self, stage))

    def action_bar(self, stage: Combat) -> Strip:
        strip = self._steady(turn.action_bar(self, stage))
        return keyless(strip) if stage.without_victim() and not turns.pending_blow(stage) else strip

    def aftermath(self, stage: Combat) -> list[Option]:
        workspace, title = self.subject.workspace, tr("Mark as defeated")
        fallen = fallen_in(stage.scene, workspace.campaign.context())
        hirelings = listed(dict.fromkeys(one.hireling.title for one in fallen))
        employers = listed(dict.fromkeys(one.employer.title for one in fallen))

        def settle() -> None:
            workspace.put(title, *after_defeats(fallen))
            self.say(tr("The ledger of {employer} shows {names} as defeated.", employer=employers, names=hirelings))
            self.redraw()

        tip = tr("A defeated hireling no longer serves, and the price is forfeit.")
        return (
            [Option(title, tr("{names}, hired by {employer}", names=hirelings, employer=employers), settle, tip=tip)]
            if fallen
            else []
        )

    def table(self, stage: Combat) -> Node:
        return self.rolling.drawn() if self.panel is self.rolling else rows.drawn(self, stage)

    def stakes(self, stage: Combat) -> Node | None:
        return None if self.panel is self.rolling else stakes.drawn(self, stage)

    def spends(self, stage: Combat, id: str) -> Node | None:
        return spends.drawn(self, stage, id)

    def other_keys(self, stage: Combat) -> dict[str, Press]:
        if self._unfolded or self.panel:
            return {TARGET_KEY: self.next_target} if self._unfolded and not (self._unfolded[1] or self.panel) else {}
        return {TARGET_KEY: self.next_target, ACTOR_KEY: self.next_actor, PAY_KEY: lambda: stakes.pay_next(self)}


TABS = scene_tabs(SequencePage)
