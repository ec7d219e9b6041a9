"""The second edition on a scene's command line: Raises, and opponents by Strength."""

from collections.abc import Mapping, Sequence
from random import Random

from sea_desktop.rules.base.document import Document, KindName
from sea_desktop.rules.base.model import Pick
from sea_desktop.rules.base.text import fold, joined
from sea_desktop.rules.generate.concepts import TIERS
from sea_desktop.rules.generate.lore import Lore
from sea_desktop.rules.review.context import Context
from sea_desktop.rules.second.content.entries import BruteType, Quality
from sea_desktop.rules.second.opposition.brute_squad import BruteSquad
from sea_desktop.rules.second.opposition.monster import Monster
from sea_desktop.rules.second.opposition.villain import Villain
from sea_desktop.rules.second.table.combat import Combat
from sea_desktop.rules.table import typed as words
from sea_desktop.rules.table.improvising import Dialect, Sketch, capitalised, take_concept, take_nation
from sea_desktop.rules.table.typed import NotUnderstood, Typed, is_form_of
from sea_desktop.words import commas, content, listed, tr, tr_n

_USUAL_STRENGTH = 5
_EXAMPLE = (3, 4, 2)


class _OfStrength(Sketch):
    def finished(self, context: Context, lore: Lore, rng: Random) -> Document:
        """A generator leaves Strength alone only once there is a name, so a missing name is found last."""
        sketched = self.document
        assert isinstance(sketched, Villain)
        whole = self.filled(sketched.but(name=sketched.title), context, lore, rng)
        whole = self.filled(whole.but(name=sketched.name), context, lore, rng)
        assert isinstance(whole, Villain)
        # Influence would add dice to the Strength that was asked for.
        return whole.but(strength=sketched.strength, influence=0, schemes=())


class _OfTier(Sketch):
    def finished(self, context: Context, lore: Lore, rng: Random) -> Document:
        """A generator chooses Strength only while there is no name, so a typed name is put on last."""
        whole = self.filled(self.document.but(name=""), context, lore, rng)
        return whole.but(name=self.document.name or whole.name)


def _strength(typed: Typed) -> int | None:
    strength = typed.take_number()
    if strength == 0 or typed.has_number:
        raise NotUnderstood(tr("Expected one Strength of 1 or more, as in “8 guards” or “villain 6 duelist”."))
    return strength


def _about(strength: int | None, tier: str, *parts: str) -> str:
    size = tr("Strength {strength}", strength=strength) if strength else str(TIERS[tier]) if tier else ""
    return commas(filter(None, (*parts, size)))


def _squad(typed: Typed, context: Context) -> Sketch:
    strength = _strength(typed) or _USUAL_STRENGTH
    types = {name: one for one in context.catalog(2).all(BruteType) for name in (one.name, one.title)}
    type = typed.copy().take_one_of(types)
    name = capitalised(typed.text) or tr("Brutes")
    if declined := next((one for one in types.values() if not type and is_form_of(fold(name), fold(one.title))), None):
        type, name = declined, declined.title
    squad = BruteSquad(name=name, strength=strength, type=type.name if type else "")
    return Sketch(squad, tr("Adds a Brute Squad: {about}", about=_about(strength, "", squad.name)))


def _take_size(typed: Typed) -> tuple[int | None, str]:
    """A Strength, or else a tier. With neither, the opponent is of the usual Strength."""
    tier = typed.take_one_of({name: key for key, title in TIERS.items() for name in (key, str(title))}) or ""
    return _strength(typed) or (None if tier else _USUAL_STRENGTH), tier


def _villain(typed: Typed, context: Context, lore: Lore) -> Sketch:
    (strength, tier), nation = _take_size(typed), take_nation(typed, lore, context, 2)
    concept, role = take_concept(typed, lore.plotters)
    villain = Villain(name=capitalised(typed.text), nation=nation, role=role, strength=strength or _USUAL_STRENGTH)
    about = tr("Adds a Villain: {about}", about=_about(strength, tier, villain.name, role, content(nation)))
    return (_OfStrength if strength else _OfTier)(villain, about, tier, concept)


def _monster(typed: Typed, context: Context) -> Sketch:
    (strength, tier), squad = _take_size(typed), typed.take(words.SQUAD)
    known = {name: one for one in context.catalog(2).all(Quality) for name in (one.name, one.title)}
    qualities = []
    while quality := typed.take_one_of(known):
        qualities.append(quality)
    picks = tuple(Pick(name=name) for name in dict.fromkeys(one.name for one in qualities))
    monster = Monster(name=capitalised(typed.text), qualities=picks, form="squad" if squad else "beast")
    parts = _about(strength, tier, monster.name, *(one.title for one in qualities))
    about = tr("Adds a Monster Squad: {about}", about=parts) if squad else tr("Adds a Monster: {about}", about=parts)
    return (_OfStrength if strength else _OfTier)(monster.but(strength=strength or _USUAL_STRENGTH), about, tier)


class SecondDialect(Dialect[Combat]):
    KINDS = {"villain": words.VILLAIN, "monster": words.MONSTER, "brute_squad": words.SQUAD}

    def sketch(self, kind: KindName, typed: Typed, context: Context, lore: Lore) -> Sketch:
        if kind == "villain":
            return _villain(typed, context, lore)
        return _monster(typed, context) if kind == "monster" else _squad(typed, context)

    def may_call(self, stage: Combat, id: str) -> bool:
        return not stage.sheets[id].is_squad

    def shared_out(self, stage: Combat, groups: Sequence[Sequence[int]]) -> dict[str, Sequence[int]]:
        """To the whole party, or else to those of it who have not rolled."""
        numbers, party = [number for group in groups for number in group], [one for one in stage.present if one.hero]
        for heroes in (party, [one for one in party if not one.rolled]):
            if len(heroes) == len(numbers):
                return {one.id: [number] for one, number in zip(heroes, numbers, strict=True)}
        names = listed(stage.name(one.id) for one in party)
        raise NotUnderstood(
            tr_n("Expected {n} number, for {names}.", "Expected {n} numbers, for {names}.", len(party), names=names)
        )

    def calling(self, stage: Combat, calls: Mapping[str, Sequence[int]]) -> str:
        if any(len(numbers) != 1 for numbers in calls.values()):
            raise NotUnderstood(tr("Expected one number of Raises after each name."))
        each = commas(joined(stage.name(id), str(numbers[0]), by=" ") for id, numbers in calls.items())
        return tr("Calls Raises: {calls}", calls=each)

    def call(self, stage: Combat, calls: Mapping[str, Sequence[int]]) -> None:
        for id, (raises,) in calls.items():
            stage.record_roll(id, raises, stage.who(id).skill)

    def wound(self, stage: Combat, id: str, wounds: int, rng: Random) -> None:
        stage.wound("", id, wounds)

    def pay(self, stage: Combat, id: str, stake: str, raises: int) -> None:
        stage.pay_stake(id, stake, raises)

    def is_under_way(self, stage: Combat) -> bool:
        return stage.scene.round > 1 or any(one.rolled or one.raises for one in stage.present)

    def hint(self, stage: Combat, slash: str) -> str:
        heroes = [one for one in stage.present if one.hero]
        if len(heroes) == len(stage.present) or not heroes:
            return tr("Type “8 guards”, “{slash}villain 6 duelist” or “{slash}ideas”", slash=slash)
        if not (yet_to_roll := sum(not one.rolled for one in heroes)):
            return tr("Type “{slash}{name} 2 wounds” or “8 guards”", slash=slash, name=stage.short_name(heroes[0].id))
        numbers = " ".join(str(_EXAMPLE[at % len(_EXAMPLE)]) for at in range(yet_to_roll))
        return tr("Type {numbers} to call the Heroes’ Raises, or “{slash}villain 6”", numbers=numbers, slash=slash)
