"""Everything worked out for a second-edition Villain."""

from dataclasses import replace
from typing import ClassVar, Self

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.paths import Path, path_to
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.content.effects import Effects
from sea_desktop.rules.content.entry import Entry
from sea_desktop.rules.fillable.targets import Success
from sea_desktop.rules.review.context import Context
from sea_desktop.rules.review.numbers import Explained
from sea_desktop.rules.review.review import Review
from sea_desktop.rules.review.sheet import Sheet
from sea_desktop.rules.second.character.advantages import Held, advantage_lines
from sea_desktop.rules.second.character.collector import wound_tiers
from sea_desktop.rules.second.character.dueling import Dueling
from sea_desktop.rules.second.character.sorcery import Sorcerer
from sea_desktop.rules.second.content.costs import Side, points_text
from sea_desktop.rules.second.content.effects import DUELING_STYLE, SORCERY, figures
from sea_desktop.rules.second.content.entries import Hubris, Nation, Virtue, text_for
from sea_desktop.rules.second.content.house_rules import ROW_AFTER_DRAMATIC
from sea_desktop.rules.second.opposition import schemes
from sea_desktop.rules.second.opposition.influence import Underling
from sea_desktop.rules.second.opposition.villain import ETHICS, MOTIVES, Scheme, Villain
from sea_desktop.rules.second.opposition.villain_parts import (
    ADVANTAGES,
    Abilities,
    Standing,
    derive_abilities,
    derive_effects,
    derive_standing,
    effective_rank,
)
from sea_desktop.rules.summary.stat_block import Line, Section, StatBlock, Track, facts_section
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.words import Phrase, commas, marked, tr, tr_as

TIERS = {5: marked("Weak"), 10: marked("Strong"), 15: marked("Epic"), 20: marked("Mythic")}  # by Villainy
_KINDS = {
    5: Phrase("Weak Villain"),
    10: Phrase("Strong Villain"),
    15: Phrase("Epic Villain"),
    20: Phrase("Mythic Villain"),
}
WOUND_RULE = Phrase("Stars are Dramatic Wounds.")
BLANK_WOUND_RULE = Phrase("In each row, use as many circles as Strength.")
SCHEME_RULE = Phrase("Success returns twice the stake. Failure loses it.")
DANGER_POINT_RULE = Phrase(
    "Each buys +2 dice, Pressure on every Hero (with 1 Raise), or murder (with all Raises left)."
)


def danger_point_uses() -> tuple[Line, ...]:
    cost = points_text(1, "opposition")
    return (
        Line(tr("+2 dice"), tr("Buy them before the roll; they stack."), cost),
        Line(tr("Pressure"), tr("With 1 Raise, Pressure every Hero."), cost),
        Line(tr("Murder"), tr("With all Raises left, on a Helpless Hero."), cost),
    )


def _scheme_line(scheme: Scheme, agents: str) -> Line:
    if scheme.status == "succeeded":
        return Line("", scheme.name, tr_as("a Scheme", "Succeeded"), ticked=True)
    if scheme.status == "foiled":
        return Line("", scheme.name, tr_as("a Scheme", "Foiled"), ticked=False, struck=True)
    clock = schemes.progress(scheme) if scheme.filled or scheme.stages else ""
    text = joined(scheme.name, schemes.what_comes_next(scheme), schemes.what_follows(scheme), agents, by="\n")
    tag = joined(clock, schemes.stakes(scheme))
    return Line("", text, tag, ticked=False, tick=Success(path_to(Villain, "schemes", scheme.id)))


@frozen
class VillainSheet(Sheet[Villain]):
    abilities: Abilities
    standing: Standing
    effects: Effects

    side: ClassVar[Side] = "opposition"
    advantages_path: ClassVar[Path] = ADVANTAGES

    @property
    def nation(self) -> Nation | None:
        return self.abilities.nation

    @property
    def virtue(self) -> Virtue | None:
        return self.abilities.virtue

    @property
    def hubris(self) -> Hubris | None:
        return self.abilities.hubris

    @property
    def held(self) -> tuple[Held, ...]:
        return self.abilities.held

    @property
    def dueling(self) -> Dueling:
        return self.abilities.dueling

    @property
    def sorcerer(self) -> Sorcerer | None:
        return self.abilities.sorcerer

    @property
    def advantage_points(self) -> int:
        return self.abilities.advantage_points

    @property
    def influence(self) -> Explained:
        return self.standing.influence

    @property
    def invested(self) -> int:
        return self.standing.invested

    @property
    def ledger(self) -> tuple[Line, ...]:
        return self.standing.ledger

    @property
    def organisation(self) -> tuple[Underling, ...]:
        return self.standing.organisation

    @property
    def wounds(self) -> Track:
        villain, tiers = self.document, wound_tiers(self.effects)
        effects = (*[""] * (tiers - 1), tr("Helpless"))
        spends_rows = bool(ROW_AFTER_DRAMATIC.value(self.verdict.house_rules))
        return villain.play.track(tr("Wounds"), villain.strength, tiers, effects, spends_rows=spends_rows)

    @property
    def villainy(self) -> int:
        return self.document.strength + self.influence.value

    @property
    def nearest_tier(self) -> int:
        return min(TIERS, key=lambda villainy: abs(villainy - self.villainy))

    @property
    def tier(self) -> str:
        english = TIERS[self.nearest_tier]
        return str(Phrase(english))

    @property
    def free_influence(self) -> int:
        return max(0, self.influence.value - self.invested)

    @property
    def dice(self) -> int:
        return self.document.strength + self.free_influence

    @property
    def effective_rank(self) -> int:
        return effective_rank(self.document.strength)

    def rank_of(self, name: str) -> int:
        return self.effective_rank

    def influence_figures(self) -> list[tuple[str, object]]:
        return [(tr("Influence"), self.influence.value), (tr("Villainy"), self.villainy)]

    def figures(self) -> list[tuple[str, object]]:
        return [
            (tr("Strength"), self.document.strength),
            *self.influence_figures(),
            (tr("Dice"), self.dice),
            (tr("Effective rank"), self.effective_rank),
        ]

    def influence_text(self) -> str:
        if not self.invested:
            return tr("Influence today. All of it adds to the dice.")
        return tr(
            "Influence today. Schemes hold {invested}, which leaves {free} for the dice.",
            invested=self.invested, free=self.free_influence,
        )  # fmt: skip

    def _arcana_line(self, entry: Entry, earns: str = "") -> Line:
        tag = joined(entry.TITLE, earns, figures(entry, self.rank_of))
        return Line(entry.title, text_for(entry, self.side), tag, ticked=False, entry=entry.key)

    def arcana_lines(self) -> tuple[Line, ...]:
        lines = []
        if self.virtue:
            lines.append(self._arcana_line(self.virtue))
        if self.hubris:
            lines.append(self._arcana_line(self.hubris, f"+{points_text(self.hubris.hero_points, self.side)}"))
        return tuple(lines)

    def scheme_lines(self) -> tuple[Line, ...]:
        return tuple(_scheme_line(one, self.standing.agents.get(one.id, "")) for one in self.document.schemes)

    def organisation_lines(self) -> tuple[Line, ...]:
        return tuple(
            Line("– " * one.depth + one.title, one.about, tr("Defeated") if one.defeated else "")
            for one in self.organisation
        )

    def fighting_sections(self) -> list[Section]:
        return [
            Section(Topic.ADVANTAGES, advantage_lines(self.held, self.rank_of, self.side, [self.nation])),
            self.dueling.section(),
            self.sorcerer.section() if self.sorcerer else Section(Topic.SORCERY),
            Section(Topic.ARCANA, self.arcana_lines()),
            Section(Topic.DANGER_POINTS, text=str(DANGER_POINT_RULE) if self.dice else ""),
        ]

    def plotting_sections(self) -> list[Section]:
        villain = self.document
        motives = commas(Phrase(motive) if motive in MOTIVES else motive for motive in villain.motives)
        nature = (tr("Motives"), motives), (tr("Ethics"), ETHICS[villain.ethics]), (tr("Lair"), villain.lair)
        return [
            facts_section(Topic.NATURE, *nature, on_card=False),
            Section(Topic.SCHEMES, self.scheme_lines(), on_card=False),
            Section(Topic.ORGANISATION, self.organisation_lines(), on_card=False),
            Section(Topic.INFLUENCE, self.ledger, on_card=False),
        ]

    def stat_block(self) -> StatBlock:
        villain = self.document
        sections = [Section(Topic.WOUNDS, tracks=(self.wounds,)), *self.fighting_sections(), *self.plotting_sections()]
        subtitle = joined(villain.role, self.nation and self.nation.title)
        return self.block(str(_KINDS[self.nearest_tier]), subtitle, self.figures(), sections, quote=villain.quote)

    def in_brief(self) -> StatBlock:
        block = self.stat_block().led_by(tr("Wounds dealt") if self.is_squad else tr("Dice"))
        plain = [one for one in self.held if not (DUELING_STYLE.on(one.entry) or SORCERY.on(one.entry))]
        briefer = {
            Topic.WOUNDS: replace(block.section(Topic.WOUNDS), heading=""),
            Topic.STRENGTH: replace(block.section(Topic.STRENGTH), heading=""),
            Topic.DUELING: self.dueling.in_brief(),
            Topic.ADVANTAGES: Section(Topic.ADVANTAGES, advantage_lines(plain, self.rank_of, self.side, [self.nation])),
            Topic.DANGER_POINTS: Section(Topic.DANGER_POINTS),  # the same for everyone
        }
        first = (Topic.WOUNDS, Topic.STRENGTH, Topic.TENTACLES, Topic.QUALITIES, Topic.DUELING)
        sections = sorted(
            (briefer.get(one.topic, one) for one in block.sections), key=lambda one: one.topic not in first
        )
        return replace(block, sections=tuple(filter(None, sections)))

    def notes_on_card(self) -> bool:
        return False

    def in_play(self, document: Document) -> Self:
        assert isinstance(document, Villain)
        return replace(self, document=document)

    def wound_track(self) -> Track:
        return self.wounds

    def own_facts(self) -> dict[str, object]:
        return {
            "strength": self.document.strength,
            "influence": self.influence.value,
            "villainy": self.villainy,
            "dice": self.dice,
            "effective_rank": self.effective_rank,
            "advantage_points": self.advantage_points,
            "dramatic_wounds_at": self.wounds.dramatic_at,
        }


def derive(villain: Villain, context: Context) -> VillainSheet:
    review = Review(villain, context)
    abilities, standing = derive_abilities(villain, review), derive_standing(villain, review)
    return VillainSheet(villain, review.verdict(), abilities, standing, derive_effects(villain, abilities))
