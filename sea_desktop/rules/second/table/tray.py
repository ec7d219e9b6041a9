"""Playing a second-edition character from their own sheet. Each action gives the document after it, logged."""

import datetime
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Union, cast

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.document import Pause
from sea_desktop.rules.base.model import MAX_AMOUNT
from sea_desktop.rules.base.paths import path_to, value_at, with_value
from sea_desktop.rules.base.text import among, joined, same
from sea_desktop.rules.content.effects import size_of
from sea_desktop.rules.content.entry import Entry
from sea_desktop.rules.second.character.dueling import Move
from sea_desktop.rules.second.character.tray import Roll, Tray
from sea_desktop.rules.second.content.costs import Side, UseCost, points_text, use_key
from sea_desktop.rules.second.content.effects import ALL_RAISES, DEAL, REROLL_ANY
from sea_desktop.rules.second.content.entries import Hubris
from sea_desktop.rules.second.hero.document import Hero
from sea_desktop.rules.second.hero.play import after_roll, with_cost_paid, with_used
from sea_desktop.rules.second.hero.sheet import HeroSheet, OnceAGame
from sea_desktop.rules.second.opposition.villain import Villain
from sea_desktop.rules.second.table import devices
from sea_desktop.rules.second.table.attempts import Attempt
from sea_desktop.rules.second.table.pools import Roller, bonuses, has_abilities
from sea_desktop.rules.second.table.rolls import raises_left, raises_of, with_raises_left, with_reroll, with_sale
from sea_desktop.rules.summary.stat_block import Track
from sea_desktop.rules.table.harm import DRAMATIC_WOUNDS, WOUNDS
from sea_desktop.rules.table.log import with_line
from sea_desktop.words import Phrase, commas, tr, tr_n

if TYPE_CHECKING:  # a Hero's sheet opens without them
    from sea_desktop.rules.second.opposition.brute_squad import BruteSquad, SquadSheet
    from sea_desktop.rules.second.opposition.monster import MonsterSheet
    from sea_desktop.rules.second.opposition.villain_sheet import VillainSheet

Player = Union[Hero, Villain, "BruteSquad"]
PlayerSheet = Union[Roller, "SquadSheet"]
PAUSES: dict[Pause, tuple[Phrase, Phrase]] = {
    "scene": (Phrase("End Scene"), Phrase("The Scene ends. Wounds and Flair are cleared; Dramatic Wounds stay.")),
    "episode": (Phrase("End Episode"), Phrase("The Episode ends. All Wounds are healed, the Dramatic ones too.")),
    "game": (Phrase("New session"), Phrase("A new session. Hero Points, Wealth, Arcana and Quirks start afresh.")),
}
_FOES_PAUSES: dict[Pause, Phrase] = {
    "scene": Phrase("The Scene ends. Wounds are cleared; Dramatic Wounds stay."),
    "game": Phrase("A new session. What may be used once a game is ready again."),
}
_MOST_MANEUVERS = 30


def pause_text(sheet: PlayerSheet, pause: Pause) -> str:
    whole = PAUSES[pause][1]
    return str(whole if isinstance(sheet, HeroSheet) else _FOES_PAUSES.get(pause, whole))


def against_move(move: Move, tray: Tray) -> str:
    """Why a Maneuver is not open now. It can be used all the same."""
    if tray.maneuvers and same(tray.maneuvers[-1], move.entry.name):
        return tr("just used")
    return tr("used this Round") if move.entry.once_per_round and among(move.entry.name, tray.maneuvers) else ""


def is_used_up(entry: Entry, tray: Tray) -> bool:
    return use_key(entry) in (*tray.used_this_round, *tray.used_this_scene, *tray.used_this_game)


def raises_text(number: int) -> str:
    return tr_n("{n} Raise", "{n} Raises", number)


def _labelled(label: str, value: object) -> str:
    return tr("{label}: {value}", label=label, value=value)


def _harm(wounds: int, dramatic: int) -> str:
    light = tr_n("{n} Wound", "{n} Wounds", wounds) if wounds > 0 else ""
    grave = tr_n("{n} Dramatic Wound", "{n} Dramatic Wounds", dramatic) if dramatic > 0 else ""
    return commas(filter(None, (light, grave)))


def _without(names: Sequence[str], name: str) -> list[str]:
    return [one for one in names if one != name]


@frozen
class AtTable:
    sheet: PlayerSheet
    now: datetime.datetime

    @property
    def tray(self) -> Tray:
        return self.sheet.document.tray

    @property
    def track(self) -> Track:
        """The one that Wounds are marked on."""
        sheet = self.sheet
        if isinstance(sheet, HeroSheet):
            return sheet.death_spiral
        return self.squad.track if sheet.is_squad else cast("VillainSheet", sheet).wounds

    @property
    def squad(self) -> "SquadSheet | MonsterSheet":
        assert self.sheet.is_squad
        return cast("SquadSheet | MonsterSheet", self.sheet)

    def logged(self, text: str, document: Player | None = None, tray: Tray | None = None) -> Player:
        document = document or self.sheet.document
        tray = tray or document.tray
        return document.but(tray=tray.but(log=with_line(tray.log, self.now, text)))

    def _paid(self, *, spent: int = 0, earned: int = 0) -> Player:
        """The Danger Pool is the Game Master's and is spent in a scene, so only a Hero pays here."""
        return after_roll(self.sheet, spent, earned) if isinstance(self.sheet, HeroSheet) else self.sheet.document

    def _spending(self, raises: int) -> Tray:
        tray, roll = self.tray, self.tray.roll
        return tray.but(roll=roll.but(spent=roll.spent + min(raises, raises_left(roll)))) if roll else tray

    def _readied(self, entry: Entry) -> list[str]:
        """What changes a roll waits for the next one."""
        sheet, key = self.sheet, use_key(entry)
        waits = has_abilities(sheet) and any(bonus.source == key for bonus in bonuses(sheet, ""))
        return [*_without(self.tray.readied, key), *([key] if waits else [])]

    def _lacking(self, cost: UseCost) -> UseCost:
        """The part of a cost that this sheet cannot pay. With no roll in the tray, Raises are counted elsewhere."""
        points = cost.points - self.sheet.hero_points if isinstance(self.sheet, HeroSheet) else 0
        raises = cost.raises - raises_left(self.tray.roll) if self.tray.roll else 0
        return UseCost(max(0, points), max(0, raises))

    def _priced(self, text: str, cost: UseCost) -> str:
        """A line of the log, with what was paid for it and what was not."""
        lacking, side = self._lacking(cost), self._side
        paid = replace(cost, points=cost.points - lacking.points, raises=cost.raises - lacking.raises, limit="")
        if paid:
            text = tr("{deed}, for {cost}", deed=text, cost=paid.text(side))
        return tr("{deed} ({cost} not paid)", deed=text, cost=lacking.text(side)) if lacking else text

    @property
    def _side(self) -> Side:
        return "hero" if isinstance(self.sheet, HeroSheet) else "opposition"

    def remark_on(self, cost: UseCost) -> str:
        """What the player should know of a cost that this sheet cannot pay in full. It is no refusal."""
        sheet, remarks = self.sheet, []
        if cost.points and not isinstance(sheet, HeroSheet):
            remarks.append(tr("Take {points} from the Danger Pool.", points=points_text(cost.points, "opposition")))
        if lacking := self._lacking(cost).text(self._side):
            remarks.append(tr("Done, although you were {cost} short. Undo takes it back.", cost=lacking))
        return " ".join(remarks)

    def rolled(self, attempt: Attempt, roll: Roll) -> Player:
        """A roll begins a Round, and uses up whatever was readied for it."""
        sheet, trait, skill = self.sheet, attempt.trait, attempt.skill
        sources = {bonus.source for bonus, _ in attempt.counted}
        tray = self.tray.but(
            roll=roll.but(trait=trait, skill=skill),
            flair=[*_without(self.tray.flair, skill), skill] if skill else self.tray.flair,
            maneuvers=(),
            used_this_round=(),
            readied=[key for key in self.tray.readied if all(bonus.source != key for bonus in attempt.bonuses)],
        )
        document, raises = self._paid(spent=attempt.points), raises_text(raises_of(roll))
        text = tr("Rolled {raises}", raises=raises)
        if isinstance(sheet, HeroSheet) and isinstance(document, Hero):
            text = _labelled(joined(*map(sheet.now.title_of, (trait, skill)), by=" + "), raises)
            if sheet.now.virtue and use_key(sheet.now.virtue) in sources:
                document = document.but(
                    play=document.play.but(used=[*_without(document.play.used, "virtue"), "virtue"])
                )
        return self.logged(self._priced(text, UseCost(attempt.points)), document, tray)

    def rerolled(self, place: int, faces: Sequence[int]) -> Player:
        old = self.tray.roll
        assert old is not None
        roll = with_reroll(old, place, faces)
        raises = raises_text(raises_of(roll))
        text = tr("Rerolled the {old}, got {new}: {raises}", old=old.faces[place], new=faces[place], raises=raises)
        return self.logged(text, tray=self.tray.but(roll=roll))

    def sold(self) -> Player:
        """The Game Master buys a die that is left over."""
        roll = self.tray.roll
        assert roll is not None
        tray = self.tray.but(roll=with_sale(roll))
        return self.logged(tr("Sold a die for a Hero Point"), self._paid(earned=1), tray)

    def failed(self) -> Player:
        text = tr("“I fail”: every Consequence lands, for a Hero Point")
        return self.logged(text, self._paid(earned=1), self.tray.but(roll=None))

    def with_raises_left(self, left: int) -> Player:
        roll = self.tray.roll
        assert roll is not None
        change = raises_left(roll) - left
        if change > 0:
            text = tr_n("Spent {n} Raise", "Spent {n} Raises", change)
        else:
            text = tr_n("Took back {n} Raise", "Took back {n} Raises", -change)
        return self.logged(text, tray=self.tray.but(roll=with_raises_left(roll, left)))

    def moved(self, move: Move) -> Player:
        raises, numbers = 1, move.line.tag
        if ALL_RAISES.on(move.entry) and (left := raises_left(self.tray.roll)):
            assert has_abilities(self.sheet)
            dealt = sum(size_of(effect, self.sheet.rank_of) for effect in DEAL.on(move.entry))
            raises, numbers = left, tr("Deal {n}", n=dealt + left)
        tray = self._spending(raises).but(maneuvers=[*self.tray.maneuvers, move.entry.name][-_MOST_MANEUVERS:])
        if self._lacking(cost := UseCost(raises=raises)):
            return self.logged(self._priced(joined(move.line.name, numbers, by=": "), cost), tray=tray)
        return self.logged(_labelled(move.line.name, joined(numbers, raises_text(raises))), tray=tray)

    def _with_limit(self, tray: Tray, key: str, cost: UseCost) -> Tray:
        if cost.limit == "once_a_round":
            return tray.but(used_this_round=[*tray.used_this_round, key])
        if cost.limit == "once_a_scene":
            return tray.but(used_this_scene=[*tray.used_this_scene, key])
        return tray.but(used_this_game=[*tray.used_this_game, key]) if cost.limit == "once_a_game" else tray

    def used(self, entry: Entry, cost: UseCost) -> Player:
        sheet = self.sheet
        tray = self._with_limit(self._spending(cost.raises), use_key(entry), cost).but(readied=self._readied(entry))
        if tray.roll and REROLL_ANY.on(entry):
            tray = tray.but(roll=tray.roll.but(lucky=tuple(range(len(tray.roll.faces)))))
        document: Player = sheet.document
        if isinstance(sheet, HeroSheet):
            document = with_cost_paid(sheet, cost)
        elif has_abilities(sheet) and not isinstance(sheet, HeroSheet) and cost.dramatic_wounds:
            document = with_value(document, DRAMATIC_WOUNDS, sheet.wounds.after(0, dramatic=cost.dramatic_wounds)[1])
        document = document.but(tray=tray)
        text = self._priced(tr("Used {name}", name=devices.full_title(entry)), cost)
        if isinstance(entry, Hubris) and not replace(cost, limit=""):
            text = tr("{name} earned {points}", name=entry.title, points=points_text(entry.hero_points, self._side))
        if has_abilities(sheet) and isinstance(document, Hero | Villain):
            text = joined(text, devices.gift_text(sheet.document, sheet.sorcerer, entry), by=". ")
            document = devices.after_use(document, sheet.sorcerer, entry, cost)
        return self.logged(text, document)

    def made_ready(self, entry: Entry) -> Player:
        """Something that was used up can be used again. What it cost stays paid."""
        tray, key = self.tray, use_key(entry)
        ready = tray.but(
            used_this_round=_without(tray.used_this_round, key),
            used_this_scene=_without(tray.used_this_scene, key),
            used_this_game=_without(tray.used_this_game, key),
        )
        return self.logged(tr("{name} is ready again", name=entry.title), tray=ready)

    def played(self, once: OnceAGame) -> Player:
        """Use a Virtue, Hubris or Quirk, or take back one that is used."""
        sheet, name, tray = self.sheet, once.line.name, self.tray
        assert isinstance(sheet, HeroSheet)
        if once.line.ticked:
            text = tr("Took back {name}", name=name)
        elif once.earns:
            text = tr("{name} earned {points}", name=name, points=points_text(once.earns, "hero"))
        else:
            text = tr("Used {name}", name=name)
        if once.key == "virtue" and (virtue := sheet.now.virtue):
            tray = tray.but(
                readied=_without(tray.readied, use_key(virtue)) if once.line.ticked else self._readied(virtue)
            )
        return self.logged(text, with_used(sheet, once, not once.line.ticked), tray)

    def marked(self, wounds: int, dramatic: int) -> Player:
        sheet = self.sheet
        document = with_value(with_value(sheet.document, WOUNDS, wounds), DRAMATIC_WOUNDS, dramatic)
        if not isinstance(sheet, HeroSheet) and sheet.is_squad:
            return self.logged(_labelled(tr("Strength"), max(0, sheet.document.strength - wounds)), document)
        more, graver = (
            new - value_at(sheet.document, path) for new, path in ((wounds, WOUNDS), (dramatic, DRAMATIC_WOUNDS))
        )
        taken, healed, left = _harm(more, graver), _harm(-more, -graver), _harm(wounds, dramatic)
        text = joined(
            taken and tr("Took {wounds}.", wounds=taken),
            healed and tr("Healed {wounds}.", wounds=healed),
            tr("Marked now: {wounds}.", wounds=left) if left else tr("Nothing is marked now."),
            by=" ",
        )
        return self.logged(text, document)

    def squad_attacked(self) -> Player:
        return self.logged(tr_n("Dealt {n} Wound to one Hero", "Dealt {n} Wounds to one Hero", self.squad.remaining))

    def with_hero_points(self, points: int) -> Player:
        path = path_to(Hero, "play", "hero_points")
        return self.logged(_labelled(tr("Hero Points"), points), with_value(self.sheet.document, path, points))

    def with_wealth(self, wealth: int) -> Player:
        wealth, path = max(0, min(MAX_AMOUNT, wealth)), path_to(Hero, "play", "wealth")
        return self.logged(_labelled(tr("Wealth"), wealth), with_value(self.sheet.document, path, wealth))

    def with_favor(self, favor: int) -> Player:
        favor, path = max(0, min(MAX_AMOUNT, favor)), path_to(Hero, "play", "favor")
        return self.logged(_labelled(tr("Favor"), favor), with_value(self.sheet.document, path, favor))

    def paused(self, pause: Pause) -> Player:
        return self.logged(pause_text(self.sheet, pause), self.sheet.document.after(pause))
