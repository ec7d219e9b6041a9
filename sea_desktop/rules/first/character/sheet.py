"""Everything worked out for a first-edition Hero, Villain or Henchman."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Self

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.paths import member
from sea_desktop.rules.base.text import among, in_readers_order, joined
from sea_desktop.rules.content.effects import Effects
from sea_desktop.rules.content.entry import Key
from sea_desktop.rules.content.traits import Trait
from sea_desktop.rules.fillable.targets import NEW_POSSESSION
from sea_desktop.rules.first.character.card import card, deck, in_brief
from sea_desktop.rules.first.character.document import SORCERY_POINTS, Character
from sea_desktop.rules.first.content.entries import Arcana, Flaw, Hubris, School, Virtue, Wile
from sea_desktop.rules.first.content.mastery import SCHOOL_LEVELS, SORCERY_LEVELS, Mastery
from sea_desktop.rules.first.hero.abilities import Abilities
from sea_desktop.rules.first.hero.advancement import Booked
from sea_desktop.rules.first.hero.creation import BLOODS
from sea_desktop.rules.first.hero.document import Hero
from sea_desktop.rules.first.hero.hero_points import CreationStep
from sea_desktop.rules.first.opposition.villain import Villain
from sea_desktop.rules.first.table import bonuses, pools
from sea_desktop.rules.review.numbers import Budget
from sea_desktop.rules.review.sheet import Sheet
from sea_desktop.rules.summary.emblem import SORCERER, SWORDSMAN, emblem_for, emblem_of_concept
from sea_desktop.rules.summary.look import Look, look_of_nation
from sea_desktop.rules.summary.stat_block import (
    Line,
    Section,
    StatBlock,
    Track,
    dated_lines,
    facts_section,
    possession_lines,
)
from sea_desktop.rules.summary.timeline import Moment
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.rules.table.harm import DRAMATIC_WOUNDS
from sea_desktop.words import Phrase, commas, content, tr, tr_n

_KINDS = {"hero": Phrase("Hero"), "villain": Phrase("Villain"), "henchman": Phrase("Henchman")}
_BEST_KNACKS = 6


@frozen
class KnackGroup:
    key: Key | None  # of the Skill, school or sorcery that opened them
    title: str
    lines: list[pools.KnackLine]


def grouped(lines: Iterable[pools.KnackLine]) -> list[KnackGroup]:
    groups: dict[Key | None, KnackGroup] = {}
    for line in lines:
        opener = line.knack.group
        group = KnackGroup(opener.key, opener.title, []) if opener else KnackGroup(None, tr("Other knacks"), [])
        groups.setdefault(group.key, group).lines.append(line)
    return list(groups.values())


@frozen
class CharacterSheet(Sheet[Character]):
    start: Abilities
    now: Abilities
    effects: Effects
    costs: dict[CreationStep, int]  # in Hero Points
    budget: Budget | None
    booked: tuple[Booked, ...]
    knacks: tuple[pools.KnackLine, ...]  # those at rank 0 too
    defences: tuple[pools.Defence, ...]
    weapons: tuple[pools.Armed, ...]
    reputation: int
    reputation_dice: int

    @property
    def is_hero(self) -> bool:
        return self.document.kind == "hero"

    @property
    def arcana_sorts(self) -> tuple[type[Arcana], type[Arcana]]:
        return (Virtue, Hubris) if self.is_hero else (Wile, Flaw)

    @property
    def sorcery_budgets(self) -> list[Budget]:
        names = dict.fromkeys(heritage.name for heritage in self.now.heritages)
        budgets = (self.verdict.budget(member(SORCERY_POINTS, name)) for name in names)
        return [budget for budget in budgets if budget]

    @property
    def hero_points_spent(self) -> int:
        return sum(self.costs.values())

    @property
    def experience(self) -> int:
        return self.booked[-1].balance if self.booked else 0

    @property
    def starting_drama_dice(self) -> int:
        return min(trait.value for trait in self.now.traits.values())

    @property
    def drama_dice(self) -> int:
        held = self.document.play.drama_dice
        return self.starting_drama_dice if held is None else held

    @property
    def can_be_crippled(self) -> bool:
        """A Henchman is out where others are only Crippled."""
        return self.document.kind != "henchman"

    @property
    def crippled_at(self) -> int:
        return max(1, self.now.rank_of(Trait.RESOLVE))

    @property
    def knocked_out_at(self) -> int:
        return 2 * self.crippled_at if self.can_be_crippled else self.crippled_at

    @property
    def crippled(self) -> bool:
        return self.can_be_crippled and self.document.play.dramatic_wounds >= self.crippled_at

    @property
    def knocked_out(self) -> bool:
        return self.document.play.dramatic_wounds >= self.knocked_out_at

    @property
    def ready_to_play(self) -> bool:
        """A character who has been played is past building."""
        return bool(self.document.ledger or self.document.tray.log) or super().ready_to_play

    @property
    def dramatic_wounds(self) -> Track:
        crippled, out = tr("Crippled: only Drama Dice explode."), tr("Knocked Out.")
        tiers = (crippled, out) if self.can_be_crippled else (out,)
        marked = self.document.play.dramatic_wounds
        return Track(
            tr("Dramatic Wounds"), self.crippled_at, len(tiers), marked=marked, effects=tiers, path=DRAMATIC_WOUNDS
        )

    @property
    def wound_limits(self) -> str:
        crippled = tr("Crippled at {wounds}.", wounds=self.crippled_at) if self.can_be_crippled else ""
        return joined(crippled, tr("Knocked Out at {wounds}.", wounds=self.knocked_out_at), by=" ")

    @property
    def initiative(self) -> pools.Roll:
        return pools.initiative(self.now)

    @property
    def wound_check(self) -> pools.Roll:
        return pools.wound_check(self.now)

    @property
    def subtitle(self) -> str:
        character, now = self.document, self.now
        styles = [*(one.entry.title for one in now.schools), *(heritage.title for heritage in now.heritages)]
        role = character.role if isinstance(character, Villain) else ""
        return joined(role, now.nation.title if now.nation else "", " & ".join(styles))

    @property
    def emblem(self) -> str:
        now = self.now
        if not isinstance(self.document, Hero):
            return super().emblem
        if now.heritages:
            return emblem_for((heritage.name for heritage in now.heritages), SORCERER)
        by_skill = emblem_for((skill.entry.name for skill in now.skills), super().emblem)
        return emblem_of_concept(self.document.concept, SWORDSMAN if now.schools else by_skill)

    def known_knacks(self) -> list[pools.KnackLine]:
        return [line for line in self.knacks if line.knack.rank.value]

    def sorcery_knacks(self) -> list[pools.KnackLine]:
        """With those that still hold the points of a sorcery that has gone."""
        placed = {} if self.document.on_paper else self.document.creation.sorcery_points
        return [line for line in self.knacks if line.knack.sorcery or among(line.knack.entry.name, placed)]

    def knack_groups(self) -> list[KnackGroup]:
        """The known knacks, under the Skill, school or sorcery that opened them. The rest come last."""
        groups = sorted(grouped(self.known_knacks()), key=lambda group: group.key is None)
        if groups and groups[0].key is None:
            return [replace(groups[0], title="")]
        return groups

    def mastery_lines(self, school: School) -> list[Line]:
        """Its abilities, up to the mastery that its knacks give."""
        abilities = zip(Mastery, (school.text, content(school.journeyman), content(school.master)), strict=True)
        reached = self.now.school_level(school)
        return [
            Line(
                school.title, text, str(SCHOOL_LEVELS[level]), entry=school.key if level == Mastery.APPRENTICE else None
            )
            for level, text in abilities
            if level <= reached
        ]

    def school_lines(self) -> tuple[Line, ...]:
        return tuple(line for one in self.now.schools for line in self.mastery_lines(one.entry))

    def sorcery_lines(self) -> tuple[Line, ...]:
        now = self.now
        return tuple(
            Line(
                heritage.title,
                heritage.text,
                joined(BLOODS[now.blood], SORCERY_LEVELS[now.sorcery_level(heritage)]),
                entry=heritage.key,
            )
            for heritage in now.heritages
        )

    def arcana_lines(self) -> tuple[Line, ...]:
        return tuple(
            Line(one.title, joined(one.text, one.activation(), by=" "), str(one.TITLE), entry=one.key)
            for one in self.now.arcana
        )

    def advantage_lines(self) -> tuple[Line, ...]:
        lines = []
        for held in self.now.advantages:
            dice = held.entry.drama_dice
            price = tr_n("{n} Drama Die", "{n} Drama Dice", dice) if dice else ""
            lines.append(Line(held.title, held.entry.text, price, entry=held.entry.key))
        return tuple(lines)

    def background_lines(self) -> tuple[Line, ...]:
        return tuple(
            Line(one.title, one.entry.text, tr_n("{n} point", "{n} points", one.points), entry=one.entry.key)
            for one in self.now.backgrounds
        )

    def situational_lines(self) -> tuple[Line, ...]:
        return bonuses.situational(self.effects)

    def standing_lines(self) -> tuple[Line, ...]:
        """Skills, languages and memberships, even where there are none."""
        now = self.now
        languages = (one.full_title for one in now.languages)
        memberships = [now.society.title] if now.society else []
        if now.schools:
            memberships.append(tr("Swordsman's Guild"))
        skills = in_readers_order((one.entry for one in now.skills), lambda one: one.name, lambda one: one.title)
        return (
            Line(tr("Skills"), commas(one.title for one in skills)),
            Line(tr("Languages"), commas(languages)),
            Line(tr("Member of"), commas(memberships)),
        )

    @property
    def reputation_dice_text(self) -> str:
        return tr_n("{n} Reputation Die", "{n} Reputation Dice", self.reputation_dice)

    def details(self) -> Section:
        character, purse = self.document, self.document.play.purse
        facts = [(line.name, line.text) for line in self.standing_lines()]
        if self.reputation:
            facts.append((tr("Reputation"), f"{self.reputation} ({self.reputation_dice_text})"))
        if purse:
            facts.append((tr("Purse"), tr_n("{n} guilder", "{n} guilders", purse)))
        if character.income:
            facts.append((tr("Income"), tr_n("{n} guilder a month", "{n} guilders a month", character.income)))
        if isinstance(character, Hero):
            facts += [(tr("Religion"), character.religion), (tr("Age"), character.age)]
        return facts_section(Topic.DETAILS, *facts, on_card=False)

    def cost_lines(self) -> tuple[Line, ...]:
        if not self.budget:
            return ()
        return tuple(Line(step.title, "", str(cost)) for step, cost in self.costs.items() if cost)

    def deeds(self) -> list[Moment]:
        return [booked.moment() for booked in self.booked if not booked.entry.struck]

    def experience_lines(self) -> tuple[Line, ...]:
        return tuple(
            Line(b.title, joined(b.entry.reason, b.entry.date), f"{b.entry.amount:+}", struck=b.entry.struck)
            for b in self.booked
        )

    def notes_on_card(self) -> bool:
        return False

    def stat_block(self) -> StatBlock:
        character, known = self.document, self.known_knacks()
        fight = facts_section(
            Topic.IN_A_FIGHT,
            (tr("Initiative"), self.initiative),
            (tr("Wound Check"), self.wound_check),
            (tr("Flesh Wounds"), character.play.wounds),
            (tr("Drama Dice"), str(self.drama_dice) if self.is_hero else ""),
        )
        sections = [
            fight,
            Section(Topic.DRAMATIC_WOUNDS, tracks=(self.dramatic_wounds,)),
            Section(Topic.ATTACKS, tuple(weapon.line() for weapon in self.weapons)),
            Section(Topic.DEFENCES, tuple(defence.line() for defence in self.defences)),
            Section(Topic.SCHOOLS, self.school_lines()),
            Section(Topic.SORCERY, self.sorcery_lines()),
            Section(Topic.ARCANA, self.arcana_lines()),
            Section(Topic.ADVANTAGES, self.advantage_lines(), brief=self.is_hero),
            Section(
                Topic.KNACKS, ranks=tuple(sorted((line.knack.rank for line in known), key=lambda rank: -rank.value))
            ),
            Section(
                Topic.KNACK_ROLLS,
                tuple(line.line() for line in known if line.roll or line.knack.entry.text),
                on_card=False,
            ),
            Section(Topic.SITUATIONAL, self.situational_lines(), on_card=False),
            Section(Topic.BACKGROUNDS, self.background_lines(), brief=True),
            self.details(),
            Section(Topic.POSSESSIONS, possession_lines(character.possessions), on_card=False, spare=NEW_POSSESSION),
            Section(Topic.HERO_POINTS, self.cost_lines(), on_card=False),
            Section(Topic.EXPERIENCE, self.experience_lines(), on_card=False),
        ]
        if isinstance(character, Hero):
            concept = (tr("Concept"), character.concept), (tr("Player"), character.player)
            sections.append(Section(Topic.JOURNAL, dated_lines(character.journal), on_card=False))
            sections.append(facts_section(Topic.CONCEPT, *concept, on_card=False))
        traits = ((trait.title, trait.value) for trait in self.now.traits.values())
        quote = character.quote if isinstance(character, Villain) else ""
        return self.block(str(_KINDS[character.kind]), self.subtitle, traits, sections, quote=quote)

    def overview(self) -> StatBlock:
        block = self.stat_block()
        best = Section(Topic.BEST_KNACKS, ranks=block.section(Topic.KNACKS).ranks[:_BEST_KNACKS])
        others = map(block.section, (Topic.DEFENCES, Topic.ARCANA, Topic.BACKGROUNDS))
        return replace(block, sections=tuple(section for section in (best, *others) if section))

    def card(self) -> StatBlock:
        return card(self)

    def in_brief(self) -> StatBlock:
        return in_brief(self)

    def deck(self) -> list[StatBlock]:
        return deck(self) if self.is_hero else []

    @property
    def look(self) -> Look:
        return look_of_nation(self.now.nation) if self.is_hero else super().look

    def in_play(self, document: Document) -> Self | None:
        assert isinstance(document, Character)
        return replace(self, document=document) if document.play.reputation == self.document.play.reputation else None

    def wound_track(self) -> Track:
        return self.dramatic_wounds

    def counters(self) -> dict[str, int]:
        play = self.document.play
        return {"wounds": play.wounds, "dramatic_wounds": play.dramatic_wounds, "drama_dice": self.drama_dice}

    def starting_counts(self) -> dict[str, int]:
        return {"drama_dice": self.starting_drama_dice}

    def own_facts(self) -> dict[str, object]:
        facts: dict[str, object] = {
            "traits": {trait.key: trait.value for trait in self.now.traits.values()},
            "knacks": {line.knack.entry.name: line.knack.rank.value for line in self.known_knacks()},
            "knocked_out_at": self.knocked_out_at,
        }
        if self.is_hero:
            facts |= {"hero_points_spent": self.hero_points_spent, "drama_dice": self.starting_drama_dice}
            facts |= {"crippled_at": self.crippled_at, "experience": self.experience}
        return facts
