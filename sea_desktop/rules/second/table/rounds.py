"""The course of a second-edition Sequence: what comes next, what must not be missed, and how a Round ends."""

from sea_desktop.rules.second.table.spending import Spending
from sea_desktop.rules.table.announcements import Announcement
from sea_desktop.words import tr, tr_n


class Rounds(Spending):
    def prompt(self) -> str:
        if self.scene.closed:
            return tr("The Dramatic Sequence is closed. End the scene, or turn it into an Action Sequence.")
        if self.scene.type == "dramatic":
            return tr("A Dramatic Sequence has one roll each, and no turn order.")
        if first := [id for id, place in self.order().items() if place == 1]:
            if len(first) == 1:
                sentences = [tr("{name} acts next.", name=self.name(first[0]))]
            else:
                sentences = [tr("{names} are tied, and choose who acts.", names=self._names(first))]
            if waiting := self.still_to_roll():
                sentences.append(tr("Still to roll: {names}.", names=self._names(waiting)))
            return " ".join(sentences)
        if not any(one.rolled for one in self.present):
            return tr("Declare Approaches, then roll or type in Raises.")
        if squads := self.still_to_attack():
            return tr("Nobody has Raises left. Still to attack: {names}.", names=self._names(squads))
        return tr("Nobody has Raises left, so the Round is over.")

    def _threats(self) -> list[Announcement]:
        found = []
        for one in self.present:
            if by := self.murderer_of(one.id):
                name, victim = self.short_name(by), self.short_name(one.id)
                title = tr("{name} is about to murder {victim}", name=name, victim=victim)
                detail = tr("Any Hero can stop it, with all their Raises and a Hero Point.")
                found.append(Announcement("threat", title, detail, one.id))
        return found

    def announcements(self) -> list[Announcement]:
        """What the GM must not miss, the most pressing first. `acknowledge` or the next Action clears the news."""
        if self.scene.ended:
            return []
        owed = [
            Announcement(
                "victim",
                tr("“{text}” happens.", text=stake.text),
                tr_n("Who takes {n} Wound?", "Who takes {n} Wounds?", stake.unpaid),
                stake.id,
            )
            for stake in self.without_victim()
        ]
        notices = sorted(self.scene.notices, key=lambda notice: notice.type == "remark")
        return [*owed, *self._threats(), *(Announcement(notice.type, notice.text) for notice in notices)]

    def skipped_by_next_round(self) -> list[Announcement]:
        """What would be lost, or could no longer be stopped, if the Round ended now."""
        found = self._threats()
        for id in self.still_to_attack() if self.scene.type != "dramatic" else ():
            found.append(Announcement("squad", tr("Still to attack: {name}", name=self.name(id)), about=id))
        for one in self.present:
            if one.raises and self.may_act(one.id) and not self.sheets[one.id].is_squad:
                name = self.short_name(one.id)
                title = tr_n("{name} still has {n} Raise", "{name} still has {n} Raises", one.raises, name=name)
                found.append(Announcement("raises", title, about=one.id))
        if any(one.rolled for one in self.present):
            for id in self.still_to_roll():
                found.append(Announcement("roll", tr("{name} has not rolled", name=self.short_name(id)), about=id))
        return found

    def _settle(self) -> None:
        """What is unpaid falls due, and a murder comes last."""
        self.acknowledge()
        self.let_it_land()
        self._fall_due(self._expiring())
        for one in self.present:
            if by := self.murderer_of(one.id):
                name, victim = self.short_name(by), self.short_name(one.id)
                self.announce("murder", tr("Nobody stops it: {name} murders {victim}.", name=name, victim=victim))
        self._clear_round()

    def _clear_round(self) -> None:
        self.scene = self.scene.but(combatants=[one.in_new_round() for one in self.combatants], harder=False, blow=None)

    def next_round(self) -> None:
        """A Dramatic Sequence has no Rounds, so it closes."""
        self._settle()
        if self.scene.type == "dramatic":
            self.scene = self.scene.but(closed=True)
            self.say(tr("The Dramatic Sequence closes."))
        else:
            self.scene = self.scene.but(round=self.scene.round + 1)

    def turn_to_action(self) -> None:
        """Everyone rolls afresh. Whatever is still at stake stays open."""
        self.acknowledge()
        self._clear_round()
        self.scene = self.scene.but(type="action", closed=False)
        self.say(tr("The scene turns into an Action Sequence."))
