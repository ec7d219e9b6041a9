"""The itemised pool of a second-edition Risk."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, TypeGuard, Union

from sea_desktop.dice.errors import MOST_DICE
from sea_desktop.dice.risk import Risk
from sea_desktop.frozen import frozen
from sea_desktop.rules.base.text import fold, joined
from sea_desktop.rules.content.effects import EffectType, HeldEffect
from sea_desktop.rules.content.traits import TRAITS
from sea_desktop.rules.review.numbers import Explained
from sea_desktop.rules.review.sheet import AnySheet
from sea_desktop.rules.second.character.titles import with_choice
from sea_desktop.rules.second.content.costs import UseCost, use_key
from sea_desktop.rules.second.content.effects import (
    AUTOMATIC_TENS,
    BONUS_DICE,
    DIE_BONUS,
    EVERY_DIE_A_RAISE,
    EXTRA_RAISES,
    HIGHEST_ON_EACH_DIE,
    IN_ITS_ELEMENT,
    LOW_DICE_AS_TENS,
    highest_of,
    signed,
)
from sea_desktop.rules.second.content.entries import Advantage, Power, Quality, Usable, Virtue
from sea_desktop.rules.second.hero.derive import HELP_DICE
from sea_desktop.rules.second.hero.document import Hero
from sea_desktop.rules.second.hero.sheet import HeroSheet
from sea_desktop.rules.second.opposition.villain import Villain
from sea_desktop.rules.table.modifiers import Modifier
from sea_desktop.words import content, either, tr, tr_n

if TYPE_CHECKING:  # a Hero's sheet opens without it
    from sea_desktop.rules.second.opposition.villain_sheet import VillainSheet

RAISE, DOUBLE_RAISE, HARDER = 10, 15, 5
DICE_PER_DANGER_POINT = 2
# The keys of the modifiers that do not come from an entry.
FIRST_USE, DESCRIBED, HERO_POINTS, DANGER_POINTS = "first_use", "described", "hero_points", "danger"
FEAR_RANKS, HARDER_RAISES, HELP, AGAINST = "fear", "harder", "help:", "against:"
EXPLODE, LOW_DICE = "explode", "low_dice"
Roller = Union[HeroSheet, "VillainSheet"]


@frozen
class Bonus:
    modifier: Modifier
    dice: int  # for each one taken
    die_bonus: int = 0
    automatic_tens: int = 0
    raises: int = 0
    explodes: bool = False
    low_dice_as_tens: bool = False
    every_die_a_raise: bool = False
    source: str = ""  # the `use_key` of the entry that offers it
    points: int = 0  # the Hero Points, or Danger Points, that each one costs
    usual: bool = False  # it names this very Skill and is free, so it counts unless the player drops it
    condition: str = ""  # when it applies, which only the table can judge


@frozen
class Pool:
    dice: Explained
    risk: Risk
    raises: int = 0  # besides those that the dice make


def dice_against(hero: HeroSheet) -> int:
    """What a Hero's Dramatic Wounds give to Villains."""
    spiral = hero.death_spiral
    if spiral.marked_dramatic >= 4 and spiral.tiers > 4:
        return 3
    return 2 if spiral.marked_dramatic >= 2 else 0


def _keys(hero: HeroSheet, names: Sequence[str]) -> set[str]:
    """Traits and Skills may be named by their labels."""
    ranks = [(hero.now.rank_named(name), name) for name in names if name]
    return {fold(rank.key if rank else name) for rank, name in ranks}


def _fitting(hero: HeroSheet, type: EffectType, rolled: Sequence[str]) -> list[HeldEffect]:
    """The effects that go with a roll of these Traits and Skills. One that names none goes with any."""
    found = []
    for held in hero.effects.of(type):
        entry, choice, names = held.holding.entry, held.holding.choice, held.effect.applies_to
        asks_for_a_rank = isinstance(entry, Advantage) and entry.choose in ("trait", "skill")
        if type is AUTOMATIC_TENS and (asks_for_a_rank or hero.now.rank_named(choice)):
            names = (choice,)
        if not names or _keys(hero, names) & _keys(hero, rolled):
            found.append(held)
    return found


def _gain(type: EffectType, size: int) -> tuple[Bonus, str]:
    """What an effect does to a roll, and the same in words."""
    plain = Bonus(Modifier("", ""), 0)
    if type in (DIE_BONUS, HIGHEST_ON_EACH_DIE):
        return replace(plain, die_bonus=size), tr("{number} on each die", number=signed(size))
    if type is AUTOMATIC_TENS:
        return replace(plain, automatic_tens=size), tr_n("{n} automatic 10", "{n} automatic 10s", size)
    if type is EXTRA_RAISES:
        return replace(plain, raises=size), tr_n("+{n} Raise", "+{n} Raises", size)
    if type is LOW_DICE_AS_TENS:
        return replace(plain, low_dice_as_tens=True), tr("Dice no higher than the Skill’s rank count as 10s")
    if type is EVERY_DIE_A_RAISE:
        return replace(plain, every_die_a_raise=True), tr("Each die is a Raise")
    return replace(plain, dice=size), signed(size)


def has_abilities(sheet: AnySheet) -> TypeGuard[Roller]:
    """A Hero, Villain or Monster has. A Brute Squad has only its type."""
    return isinstance(sheet.document, Hero | Villain)


def _offer(sheet: Roller, type: EffectType, held: HeldEffect, size: int) -> Bonus:
    entry, choice = held.holding.entry, held.holding.choice
    titles = (one.title for one in sheet.held if one.entry.key == entry.key and one.choice == choice)
    title, key = next(titles, with_choice(entry.title, choice)), with_choice(entry.name, choice)
    if not isinstance(entry, Advantage | Quality):  # another sort may have the same name
        key = f"{entry.sort}:{key}"
    bonus, gain = _gain(type, size)
    if not isinstance(sheet, HeroSheet) and held.effect.applies_to:  # the Game Master judges whether it fits
        gain = f"{gain} ({either(map(content, held.effect.applies_to))})"
    modifier = Modifier(key, title, joined(gain, content(held.effect.when), by=": "))
    cost = entry.use_cost() if isinstance(entry, Usable) and not entry.use_in_part else UseCost()
    usual = bool(held.effect.applies_to) and not cost and not isinstance(entry, Power | Virtue)
    when = content(held.effect.when)
    return replace(bonus, modifier=modifier, source=use_key(entry), points=cost.points, usual=usual, condition=when)


def _offers(sheet: Roller, type: EffectType, effects: Sequence[HeldEffect]) -> list[Bonus]:
    # A Reputation that is bought again is one bonus of more dice.
    groups: dict[tuple[object, ...], list[HeldEffect]] = {}
    for held in effects:
        groups.setdefault((held.holding.entry.key, fold(held.holding.choice), held.effect.when), []).append(held)
    return [_offer(sheet, type, group[0], sum(held.size for held in group)) for group in groups.values()]


def _told_apart(offers: Sequence[Bonus]) -> list[Bonus]:
    """Each is ticked by its key, and one entry may offer several."""
    found: dict[str, Bonus] = {}
    for offer in offers:
        key = offer.modifier.key
        while key in found:
            key += "+"
        found[key] = replace(offer, modifier=replace(offer.modifier, key=key))
    return list(found.values())


def _other_dice() -> Bonus:
    return Bonus(Modifier("other", tr("Other dice"), span=(-30, 30)), 1)


def _on_any_roll(sheet: Roller) -> list[Bonus]:
    found = []
    for type in (LOW_DICE_AS_TENS, EVERY_DIE_A_RAISE, EXTRA_RAISES):
        found += _offers(sheet, type, sheet.effects.of(type))
    for held in sheet.effects.of(HIGHEST_ON_EACH_DIE):
        size = highest_of(held.effect, sheet.rank_of, held.holding.rank)
        found.append(_offer(sheet, HIGHEST_ON_EACH_DIE, held, size))
    return found


def _villain_bonuses(villain: "VillainSheet", targets: Sequence[HeroSheet]) -> list[Bonus]:
    found = [
        Bonus(
            Modifier(DANGER_POINTS, tr("Danger Points spent"), tr("+2 each"), (0, 20)), DICE_PER_DANGER_POINT, points=1
        )
    ]
    if not targets:
        found.append(Bonus(Modifier(AGAINST, tr("Against a Hero with 2 Dramatic Wounds"), "+2"), 2))
    for hero in targets:
        if dice := dice_against(hero):
            title = tr("Against {hero}", hero=hero.document.title)
            found.append(Bonus(Modifier(AGAINST + hero.document.id, title, signed(dice)), dice))
    for type in (IN_ITS_ELEMENT, BONUS_DICE, DIE_BONUS, AUTOMATIC_TENS):  # with no Approach, any of them may fit
        found += _offers(villain, type, villain.effects.of(type))
    return [*found, *_on_any_roll(villain), _other_dice()]


def _help(helpers: Mapping[str, HeroSheet] | None) -> list[Bonus]:
    aid = [("", tr("Help from another Hero"), HELP_DICE)]
    if helpers is not None:
        aid = [(id, tr("Help from {hero}", hero=hero.document.title), hero.help_dice) for id, hero in helpers.items()]
    return [
        Bonus(Modifier(HELP + id, title, tr("{dice}, for their Hero Point", dice=signed(dice))), dice)
        for id, title, dice in aid
    ]


def _hero_bonuses(hero: HeroSheet, trait: str, skill: str, helpers: Mapping[str, HeroSheet] | None) -> list[Bonus]:
    # Until a Trait or a Skill is chosen, whatever goes with any of them is offered.
    rolled = [*([trait] if trait else TRAITS), *([skill] if skill else hero.now.skills)]
    own = _offers(hero, BONUS_DICE, _fitting(hero, BONUS_DICE, rolled))
    for type in (DIE_BONUS, AUTOMATIC_TENS):  # with no `when`, these count by themselves
        own += _offers(hero, type, [held for held in _fitting(hero, type, rolled) if held.effect.when])
    return [
        *own,
        *_on_any_roll(hero),
        Bonus(Modifier(FIRST_USE, tr("Flair: a new Skill"), tr("+1: its first use this Scene")), 1),
        Bonus(Modifier(DESCRIBED, tr("Flair: described"), "+1"), 1),
        Bonus(
            Modifier(HERO_POINTS, tr("Hero Points spent"), tr("+1 each"), (0, max(2, hero.hero_points))), 1, points=1
        ),
        *_help(helpers),
        Bonus(Modifier(FEAR_RANKS, tr("Fear"), tr("−1 for each rank"), (0, 30)), -1),
        _other_dice(),
        Bonus(Modifier(HARDER_RAISES, tr("A Danger Point: Raises need 15")), 0),
        Bonus(Modifier(EXPLODE, tr("10s explode")), 0, explodes=True),
        Bonus(
            Modifier(LOW_DICE, tr("Low dice count as 10s"), tr("From a friend’s Joie de Vivre")),
            0,
            low_dice_as_tens=True,
        ),
    ]


def bonuses(
    sheet: Roller,
    skill: str,
    helpers: Mapping[str, HeroSheet] | None = None,
    targets: Sequence[HeroSheet] = (),
    *,
    trait: str = "",
) -> list[Bonus]:
    """Whatever may apply. `helpers` are the other Heroes of a scene, by combatant."""
    if not isinstance(sheet, HeroSheet):
        return _told_apart(_villain_bonuses(sheet, targets))
    return _told_apart(_hero_bonuses(sheet, trait, skill, helpers))


def _always(hero: HeroSheet, type: EffectType, trait: str, skill: str) -> int:
    return sum(held.size for held in _fitting(hero, type, (trait, skill)) if not held.effect.when)


def at_rank(dice: int, rank: int, harder: int = 0) -> Risk:
    """A plain pool, with what a Skill's rank gives."""
    double_at = DOUBLE_RAISE + harder if rank >= 4 else None
    return Risk(dice, RAISE + harder, double_at, explode=rank >= 5, reroll=rank >= 3)


def pool(
    sheet: Roller,
    trait: str = "",
    skill: str = "",
    offered: Sequence[Bonus] = (),
    taken: Mapping[str, int] | None = None,
) -> Pool:
    taken = taken or {}
    dice = Explained(tr("Pool"))
    if not isinstance(sheet, HeroSheet):  # no Approach, no Skill bonuses and no Death Spiral
        dice = dice.plus(tr("Strength"), sheet.document.strength).plus(tr("Influence"), sheet.free_influence)
    else:
        for name in (trait, skill):
            dice = dice.plus(sheet.now.title_of(name), sheet.rank_of(name))
        dice = dice.plus(tr("Dramatic Wound"), min(1, sheet.death_spiral.marked_dramatic))
    counted = [(bonus, times) for bonus in offered if (times := taken.get(bonus.modifier.key, 0))]
    for bonus, times in counted:
        dice = dice.plus(bonus.modifier.title, bonus.dice * times)
    size = min(dice.value, MOST_DICE)
    rank, risk = sheet.rank_of(skill), Risk(size)
    die_bonus = sum(bonus.die_bonus * times for bonus, times in counted)
    tens = sum(bonus.automatic_tens * times for bonus, times in counted)
    if isinstance(sheet, HeroSheet):
        risk = at_rank(size, rank, HARDER * taken.get(HARDER_RAISES, 0))
        risk = replace(risk, explode=risk.explode or sheet.death_spiral.marked_dramatic >= 3)
        die_bonus += _always(sheet, DIE_BONUS, trait, skill)
        tens += _always(sheet, AUTOMATIC_TENS, trait, skill)
    risk = replace(
        risk,
        die_bonus=max(0, die_bonus),
        automatic_tens=max(0, min(size, tens)),
        tens_up_to=min(rank, 10) if any(bonus.low_dice_as_tens for bonus, _ in counted) else 0,
    )
    if any(bonus.explodes for bonus, _ in counted):
        risk = replace(risk, explode=True)
    if any(bonus.every_die_a_raise for bonus, _ in counted):
        risk = replace(risk, target=1, double_at=None, reroll=False)
    return Pool(dice, risk, max(0, sum(bonus.raises * times for bonus, times in counted)))
