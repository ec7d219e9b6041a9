"""What the Game Master has chosen on the page, and no document holds: who acts, against whom, and how."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from sea_desktop.rules.second.table import turns
from sea_desktop.rules.second.table.combat import Combat
from sea_desktop.rules.summary.stat_block import StatBlock
from sea_desktop.rules.table.scene import SceneSheet
from sea_desktop.ui.scene.bar import Option, Strip, letters_of
from sea_desktop.ui.scene.page import ScenePage
from sea_desktop.words import tr

TARGET_KEY, ACTOR_KEY, PAY_KEY = "N", "X", "G"  # not translated
_NOBODYS_KEYS = f"R{TARGET_KEY}{ACTOR_KEY}{PAY_KEY}"  # not translated: they work while people are offered too


class Runner(ScenePage[Combat]):
    def build(self) -> None:
        self._actor, self._aimed, self.obeys = "", dict[str, str](), False
        self._last_up = ""
        super().build()

    def stage(self) -> Combat:
        return Combat(self.sheet, self.subject.workspace.campaign.context())

    def roll_for(self, id: str, taken: Mapping[str, int] | None = None) -> None:
        raise NotImplementedError

    def unfold(
        self, strip: Callable[[Combat], Strip] | None = None, *, red: bool = False, panel: object = None
    ) -> None:
        super().unfold(strip and (lambda combat: replace(strip(combat), pop_up=self.pop_up)), red=red, panel=panel)

    def do(self, text: str, act: Callable[[Combat], object]) -> None:
        """What falls due together with a blow is told at once, and has the band after the answer."""
        known = self.shown.announcements()
        super().do(text, act)
        news = [one.title for one in self.shown.announcements() if one not in known and one.type != "remark"]
        if news and turns.pending_blow(self.shown):
            self.say(" ".join(dict.fromkeys(news)))

    def show_sheet(self, sheet: SceneSheet) -> None:
        """Whoever was picked stays in view until the turn passes."""
        if (up := self.actor(self._staged())) != self._last_up:
            self._last_up, self.selected = up, ""
        super().show_sheet(sheet)

    def in_view(self, stage: Combat) -> str:
        up = "" if self.selected in stage.sheets else self.actor(stage)
        return up or super().in_view(stage)

    def card(self, stage: Combat, id: str) -> StatBlock:
        return stage.card(id)

    def person(self, combat: Combat, id: str, option: Option) -> Option:
        """A tile that stands for someone has the same letter in every question."""
        used, letters = set(_NOBODYS_KEYS), {}
        for one in sorted(combat.present, key=lambda one: not one.hero):
            name = letters_of(combat.name(one.id))
            letters[one.id] = next((letter for letter in name if letter not in used), "")
            used.add(letters[one.id])
        return replace(option, letter=letters.get(id, ""), firm=True)

    def priced(self, combat: Combat, id: str, option: Option, raises: int = 1, skill: str = "") -> Option:
        """An Action's tile, with whatever it costs beyond its `raises`. With 0, it takes them all anyway."""
        more = combat.extra_cost(id, skill, obeys=self.obeys and id == self.actor(combat))
        price = tr("costs {raises}", raises=raises + more) if raises and more else ""
        return replace(option, price=price, hero_point=combat.who(id).hero and combat.is_out(id))

    def forget(self) -> None:
        super().forget()
        self._actor, self._aimed, self.obeys = "", {}, False

    def acted(self) -> None:
        if self.panel:  # a tray picks whoever rolls
            self.selected = ""
        self._aimed, self.obeys = {}, False
        if self.shown.scene.type != "dramatic":  # where there is an order, it decides again
            self._actor = ""

    def actor(self, combat: Combat) -> str:
        """Whom the action bar is for."""
        if any(one.id == self._actor for one in combat.present):
            return self._actor
        return next(iter(turns.up(combat)), "")

    def target(self, combat: Combat, id: str) -> str:
        aimed = self._aimed.get(id)
        return aimed if aimed in combat.targets(id) and aimed else combat.target_of(id)

    def payer(self, combat: Combat) -> str:
        """The Hero whom a card's button charges."""
        chosen = (id for id in (self.actor(combat), self.selected) if id)
        able = turns.payers(combat)
        return next((id for id in chosen if id in able), next(iter(able), ""))

    def hand_to(self, id: str) -> None:
        self._actor, self.selected, self.obeys = id, id, False
        self.fold()

    def aim(self, id: str, target: str) -> None:
        self._aimed[id] = target
        self.redraw()

    def next_target(self) -> None:
        combat = self.shown
        if id := self.actor(combat):
            foes, now = turns.foes(combat, id), self.target(combat, id)
            self.aim(id, foes[(foes.index(now) + 1) % len(foes)] if now in foes else foes[0])

    def next_actor(self) -> None:
        if tied := turns.up(self.shown):
            now = self.actor(self.shown)
            self.hand_to(tied[(tied.index(now) + 1) % len(tied)] if now in tied else tied[0])

    def toggle_obeying(self) -> None:
        self.obeys = not self.obeys
        self.redraw()

    def clicked(self, id: str) -> None:
        """A row shows its stat block. One who may act instead takes the bar, and a foe becomes the target."""
        combat, actor = self.shown, self.actor(self.shown)
        self.selected = id
        if id == actor or combat.who(id).hidden:
            self.redraw()
        elif id in turns.up(combat) or not actor or combat.scene.type == "dramatic":
            self.hand_to(id if id in turns.up(combat) or combat.who(id).raises else "")
            self.select(id)
        elif id in turns.foes(combat, actor):
            self.aim(actor, id)
        else:
            self.redraw()
