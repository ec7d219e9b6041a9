"""Monsters in their three forms. A change of form only sets fields aside, so it loses nothing."""

from typing import Literal

from pydantic import Field

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.document import KindName
from sea_desktop.rules.base.model import Count, Pick
from sea_desktop.rules.base.paths import path_to
from sea_desktop.rules.base.text import joined, same
from sea_desktop.rules.content.effects import EffectType
from sea_desktop.rules.review.context import Context
from sea_desktop.rules.review.review import Review
from sea_desktop.rules.second.character.advantages import needs_a_choice
from sea_desktop.rules.second.character.titles import with_choice
from sea_desktop.rules.second.content.effects import FEAR, IN_ITS_ELEMENT, TENTACLES, figures
from sea_desktop.rules.second.content.entries import BruteType, Quality
from sea_desktop.rules.second.opposition.brute_squad import SQUAD_RULE, ability_section, danger_cost, squad_track
from sea_desktop.rules.second.opposition.villain import Villain
from sea_desktop.rules.second.opposition.villain_parts import derive_abilities, derive_effects, derive_standing
from sea_desktop.rules.second.opposition.villain_sheet import VillainSheet
from sea_desktop.rules.summary.stat_block import Line, Section, StatBlock, Track
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.rules.table.harm import Harm
from sea_desktop.words import Phrase, content, tr, tr_n

Form = Literal["beast", "once_human", "squad"]
FORMS: dict[Form, Phrase] = {
    "beast": Phrase("Inhuman beast"),
    "once_human": Phrase("Once human"),
    "squad": Phrase("Monster Squad"),
}
FEAR_RULE = Phrase("Each rank of Fear takes 1 die from Risks against it.")
_PER_STRENGTH = 5
_USUAL_SQUAD_QUALITIES = 2


class MonsterHarm(Harm):
    tentacles: tuple[Count, ...] = ()  # the Wounds on each


class Monster(Villain):
    kind: KindName = "monster"
    form: Form = "beast"
    qualities: tuple[Pick, ...] = ()
    type: str = ""  # a Squad's
    play: MonsterHarm = Field(default_factory=MonsterHarm)

    @property
    def is_squad(self) -> bool:
        return self.form == "squad"


@frozen
class MonsterSheet(VillainSheet):
    document: Monster
    qualities: tuple[tuple[Quality, str], ...]  # each with its choice
    type: BruteType | None

    @property
    def is_squad(self) -> bool:
        return self.document.is_squad

    @property
    def track(self) -> Track:
        return squad_track(self.document.strength, self.document.play) if self.is_squad else self.wounds

    @property
    def remaining(self) -> int:
        """Its Strength, less a Squad's losses."""
        return self.document.strength - (self.track.marked if self.is_squad else 0)

    @property
    def dice(self) -> int:
        return 0 if self.is_squad else super().dice

    def _greatest(self, type: EffectType) -> int:
        """Of two Qualities that do the same thing, only the stronger counts."""
        return max((sum(effect.amount for effect in type.on(quality)) for quality, _ in self.qualities), default=0)

    @property
    def fear(self) -> int:
        base = self._greatest(FEAR)
        return base + self.remaining // _PER_STRENGTH if base else 0

    @property
    def tentacles(self) -> tuple[Track, ...]:
        boxes, hurts = self._greatest(TENTACLES), self.document.play.tentacles
        tracks = []
        for at in range(self.document.strength // _PER_STRENGTH if boxes else 0):
            hurt = hurts[at] if at < len(hurts) else 0
            name, path = tr("Tentacle {number}", number=at + 1), path_to(Monster, "play", "tentacles", at)
            tracks.append(Track(name, boxes, 1, True, min(hurt, boxes), int(hurt > boxes), (tr("Destroyed"),), path))
        return tuple(tracks)

    def quality_line(self, quality: Quality, choice: str) -> Line:
        numbers = []
        if FEAR.on(quality):
            numbers.append(tr("Fear {rank}", rank=self.fear))
        if TENTACLES.on(quality):
            numbers.append(tr_n("{n} Tentacle", "{n} Tentacles", len(self.tentacles)))
        for effect in IN_ITS_ELEMENT.on(quality):
            if self.is_squad:
                gain = tr("Double Wounds")
            else:
                gain = tr_n("+{n} die ({total})", "+{n} dice ({total})", effect.amount, total=self.dice + effect.amount)
            numbers.append(joined(gain, content(effect.when), by=" "))
        tag = joined(*numbers, figures(quality, self.rank_of), danger_cost(quality))
        return Line(with_choice(quality.title, choice), quality.text, tag, entry=quality.key)

    def influence_figures(self) -> list[tuple[str, object]]:
        return super().influence_figures() if self.influence.value else []

    def figures(self) -> list[tuple[str, object]]:
        shown = super().figures()
        if self.is_squad:
            shown = [(tr("Strength"), self.document.strength), (tr("Wounds dealt"), self.remaining)]
        if self.fear:
            shown.append((tr("Fear"), self.fear))
        return shown

    def stat_block(self) -> StatBlock:
        monster = self.document
        qualities = tuple(self.quality_line(*quality) for quality in self.qualities)
        fighting = [
            Section(Topic.TENTACLES, tracks=self.tentacles),
            Section(Topic.QUALITIES, qualities, text=str(FEAR_RULE) if self.fear else ""),
            ability_section(self.type),
            *self.fighting_sections(),
        ]
        if self.is_squad:
            kind, subtitle = str(FORMS["squad"]), monster.role
            sections = [Section(Topic.STRENGTH, tracks=(self.track,), text=str(SQUAD_RULE)), *fighting]
        else:
            kind, subtitle = tr("Monster"), joined(FORMS[monster.form], monster.role)
            sections = [Section(Topic.WOUNDS, tracks=(self.track,)), *fighting, *self.plotting_sections()]
        return self.block(kind, subtitle, self.figures(), sections, quote=monster.quote)

    def wound_track(self) -> Track:
        return self.track

    def own_facts(self) -> dict[str, object]:
        facts = {"strength": self.document.strength, "dice": 0} if self.is_squad else super().own_facts()
        return {**facts, "form": self.document.form, "fear": self.fear, "tentacles": len(self.tentacles)}


def _qualities(monster: Monster, review: Review) -> tuple[tuple[Quality, str], ...]:
    field = path_to(Monster, "qualities")
    found: list[tuple[Quality, str]] = []
    for pick in monster.qualities:
        quality = review.entry(Quality, pick.name, field)
        chosen = quality.choice_in(pick).strip()
        if quality.prompt and not chosen:
            review.todo("quality-choice", field, needs_a_choice(quality, quality.prompt), quality.name)
        if any(quality.key == other.key and same(chosen, choice) for other, choice in found):
            message = tr("{quality} is taken twice, which adds nothing.", quality=quality.title)
            review.advice("quality-repeated", field, message, quality.name)
        if not quality.reminder and review.known(quality):
            message = tr(
                "The pack has only the name of {quality}. Type its text from your book.", quality=quality.title
            )
            review.advice("quality-blank", field, message, quality.name)
        found.append((quality, chosen))
    if monster.is_squad and len(found) > _USUAL_SQUAD_QUALITIES:
        message = tr("A Monster Squad usually has one or two Qualities.")
        review.advice("many-qualities", field, message, extent=len(found) - _USUAL_SQUAD_QUALITIES)
    return tuple(found)


def derive(monster: Monster, context: Context) -> MonsterSheet:
    review = Review(monster, context)
    human = monster.form == "once_human"
    abilities = derive_abilities(monster, review, human=human)
    standing = derive_standing(monster.but(influence=0, schemes=(), ledger=()) if monster.is_squad else monster, review)
    if monster.advantages and not human:
        message = tr("Only a Monster that was once human has Advantages. These are kept, but not used.")
        review.advice("set-aside", path_to(Monster, "form"), message)
    if monster.form == "beast" and monster.influence:
        message = tr("An inhuman beast usually has no Influence.")
        review.advice("beast-influence", path_to(Monster, "influence"), message, extent=monster.influence)
    qualities = _qualities(monster, review)
    type = review.optional(BruteType, monster.type, path_to(Monster, "type")) if monster.is_squad else None
    effects = derive_effects(monster, abilities, qualities, type)
    return MonsterSheet(monster, review.verdict(), abilities, standing, effects, qualities, type)
