"""Finishing a first-edition Hero: the large purchases first, and then knacks until the budget is spent exactly."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Literal

from sea_desktop.rules.base.model import Pick, Possession
from sea_desktop.rules.base.paths import Path, path_to, value_at, with_added, with_value
from sea_desktop.rules.base.text import among, joined, meant
from sea_desktop.rules.content.traits import TRAITS
from sea_desktop.rules.first.character.derive import derive
from sea_desktop.rules.first.character.document import (
    KNACK_POINTS,
    SORCERY_POINTS,
    TRAIT_POINTS,
    BackgroundPick,
    LanguagePick,
    PricedPick,
    SkillPick,
)
from sea_desktop.rules.first.character.sheet import CharacterSheet
from sea_desktop.rules.first.content import effects
from sea_desktop.rules.first.content import house_rules as rules
from sea_desktop.rules.first.content.entries import Background, Hubris, Language, Skill, Virtue
from sea_desktop.rules.first.generate.character import VITAL, Chooser, calling_for
from sea_desktop.rules.first.hero.abilities import Source
from sea_desktop.rules.first.hero.creation import sorcery_points_allowed
from sea_desktop.rules.first.hero.document import Hero
from sea_desktop.rules.generate.chance import is_womans_name, new_id, one_of, text_of
from sea_desktop.rules.generate.lore import Calling, Lore
from sea_desktop.rules.generate.prose import told
from sea_desktop.rules.generate.wish import Wish, fellows, fresh, twist
from sea_desktop.rules.review.context import Context
from sea_desktop.rules.review.review import Review
from sea_desktop.words import tr

_Picks = Literal["schools", "skills", "advantages", "languages", "backgrounds"]
_OPEN_SHARE = 0.8  # with less of the budget left, a Hero is taken to have decided against sorcery, schools and Arcana
_KEPT_FROM_TRAITS = 0.08  # the share of the budget that Advantages and further knacks can count on
_KEPT_FOR_TRADE = 0.12  # and the share that the calling's own Skills and knacks can
_ABLE = 2  # the least rank of a Trait that is no weakness, and of a knack that is worth rolling
_KEPT_FOR_KNACKS = 0.04


def _errors(sheet: CharacterSheet) -> set[tuple[str, str]]:
    return {(finding.code, finding.item) for finding in sheet.findings if finding.severity == "error"}


class _Draft:
    """A Hero being finished. The rules judge each purchase, so prices and limits are stated only once."""

    def __init__(self, hero: Hero, context: Context, chooser: Chooser) -> None:
        self.context, self.chooser, self.review, self.rng = context, chooser, chooser.review, chooser.rng
        self.hero, self.sheet = hero, derive(hero, context)
        self.budget = self.review.rule(rules.BUDGET)

    @property
    def left(self) -> int:
        return self.budget - self.sheet.hero_points_spent

    def become(self, hero: Hero) -> None:
        if hero != self.hero:
            self.hero, self.sheet = hero, derive(hero, self.context)

    def attempt(self, hero: Hero, keep: float = 0) -> bool:
        """Take a change if it breaks no further rule and leaves this share of the budget."""
        sheet = derive(hero, self.context)
        if self.budget - sheet.hero_points_spent < keep * self.budget or _errors(sheet) - _errors(self.sheet):
            return False
        self.hero, self.sheet = hero, sheet
        return True

    def buy(self, field: _Picks, pick: Pick, keep: float = 0) -> bool:
        return self.attempt(with_added(self.hero, path_to(Hero, "creation", field), pick), keep)

    def place(self, path: Path, points: Counter[str]) -> None:
        table = dict(value_at(self.hero, path))
        for name, ranks in points.items():
            key = meant(name, table) or name
            table[key] = table.get(key, 0) + ranks
        self.become(with_value(self.hero, path, table))

    def style(self, *, as_asked: bool) -> None:
        """Arcana, and a school or sorcery. One made `as_asked` has Arcana, and no sorcery but the calling's own."""
        rng, chooser, nation, calling = self.rng, self.chooser, self.sheet.now.nation, self.chooser.calling
        if self.left < _OPEN_SHARE * self.budget:
            return
        others = [other for other in chooser.fellows if isinstance(other, Hero)]
        if not self.sheet.now.arcana:
            luck = rng.random()
            if luck < 0.7 or calling.heritage or calling.swordsman >= 1:  # these have no points to spare
                hubris = chooser.unshared(Hubris, calling.hubrises, [other.hubris for other in others])
                self.attempt(self.hero.but(hubris=hubris))
            elif luck < 0.85 or as_asked:
                virtue = chooser.unshared(Virtue, calling.virtues, [other.virtue for other in others])
                self.attempt(self.hero.but(virtue=virtue))
        if self.hero.creation.schools or self.hero.creation.blood:
            return
        sorcery = nation.sorcery if nation and chooser.suits(nation.sorcery) else ""
        blood, keep = path_to(Hero, "creation", "blood"), 0.7 if self.hero.virtue else 0.4
        if sorcery and sorcery == calling.heritage:
            if not self.attempt(with_value(self.hero, blood, "full"), 0.4):
                self.attempt(with_value(self.hero, blood, "half"))
        elif rng.random() < calling.swordsman and (school := chooser.native_school(self.sheet.now)):
            self.buy("schools", PricedPick(name=school), 0.4 if calling.swordsman >= 1 else keep)
        elif rng.random() < calling.sorcerer and sorcery and not as_asked:
            self.attempt(with_value(self.hero, blood, rng.choice(("full", "half"))), keep)

    def room(self, name: str) -> int:
        """The ranks that a knack can still take. Those earned since creation count against its lifetime limit."""
        start, now = self.sheet.start, self.sheet.now
        knack = now.knacks[name]
        lifetime = now.knack_cap(knack, self.review) - knack.rank.value
        return min(self.review.rule(rules.STARTING_KNACK_CAP) - start.rank_of(name), lifetime)

    def sorcery(self) -> None:
        start, points = self.sheet.start, Counter[str]()
        allowed = sorcery_points_allowed(start.blood, self.review)
        for heritage in start.heritages:
            names = [knack.entry.name for name in self.chooser.sorcery_knacks(heritage) if (knack := start.knack(name))]
            # A few knacks that can be relied on are worth more than a rank in each.
            first = self.chooser.lore.first_knacks.get(heritage.name, ())
            few = names[: max(3, 2 + len(first))]
            for _ in range(allowed - sum(start.rank_of(name) + points[name] for name in names)):
                free = [name for name in names if points[name] < self.room(name)]
                unbegun = [name for name in few if name in free and not points[name] + start.rank_of(name)]
                further = [name for name in few if name in free and name not in first]
                if chosen := text_of(self.rng, unbegun[:1] or further or free):
                    points[chosen] += 1
        self.place(SORCERY_POINTS, points)

    def traits(self, keep: float, *, most: int | None = None, only: Sequence[str] = ()) -> None:
        start, now, price = self.sheet.start, self.sheet.now, self.review.rule(rules.TRAIT)
        cap, points = self.review.rule(rules.STARTING_TRAIT_CAP), Counter[str]()
        bought = {trait: start.rank_of(trait) - start.traits[trait].fixed for trait in TRAITS}
        room = {t: min(cap - 1 - bought[t], now.trait_cap(t, self.review) - now.rank_of(t)) for t in TRAITS}
        if most is not None:
            room = {trait: min(room[trait], most - start.rank_of(trait)) for trait in TRAITS}

        def weight(trait: str) -> float:
            # The lowest Trait sets the Drama Dice, so none is left at 1 if it can be helped.
            return self.chooser.trait_weight(trait) ** 2 * (1000 if start.rank_of(trait) + points[trait] < _ABLE else 1)

        for _ in range(int(self.left - keep * self.budget) // price if price > 0 else len(TRAITS)):
            if trait := one_of(self.rng, [t for t in TRAITS if points[t] < room[t] and t in (only or TRAITS)], weight):
                points[trait] += 1
        self.place(TRAIT_POINTS, points)

    def skill(self, name: str, keep: float = 0) -> bool:
        held = among(name, (one.entry.name for one in self.sheet.now.skills))
        return not held and self.buy("skills", self.chooser.skill(SkillPick(name=name)), keep)

    def background(self, points: int, keep: float = 0) -> bool:
        held = [one.entry.name for one in self.sheet.now.backgrounds]
        used = [pick.name for other in self.chooser.fellows for pick in other.choices.backgrounds]
        names = [entry.name for entry in self.review.all(Background) if entry.name not in held]
        name = fresh(self.rng, names, used, self.chooser.calling.backgrounds)
        return bool(name) and self.buy("backgrounds", BackgroundPick(name=name, points=points), keep)

    def free_backgrounds(self) -> None:
        gifts = [gift.size for gift in self.sheet.start.effects.of(effects.FREE_BACKGROUND)]
        for points in gifts[sum(one.source is Source.GRANTED for one in self.sheet.start.backgrounds) :]:
            self.background(points)

    def trade(self) -> None:
        """The calling's Skills, a Background, and fair ranks in the knacks that fights and the trade depend on."""
        chooser = self.chooser
        for at, name in enumerate(chooser.known(Skill, chooser.calling.skills, 4)[:4]):
            self.skill(name, _KEPT_FROM_TRAITS if at else 0)
        self.become(chooser.answered(self.hero, self.sheet.start))
        if not self.hero.creation.backgrounds:
            self.background(self.rng.randint(1, 2))
        start, left, points = self.sheet.start, self.left, Counter[str]()
        vital = [name for name, knack in start.knacks.items() if chooser.knack_weight(knack, start) >= VITAL]
        telling = [name for name in chooser.calling.knacks if name in start.knacks]
        for name, rank in (*((n, _ABLE) for n in (*telling[:1], *vital, *telling)), *((n, 3) for n in telling[:1])):
            knack = start.knacks[name]
            price = start.knack_price(knack, self.review)
            while knack.group and points[name] < min(rank - knack.rank.value, self.room(name)) and 0 < price <= left:
                points[name] += 1
                left -= price
        self.place(KNACK_POINTS, points)

    def advantages(self) -> None:
        chooser, begun = self.chooser, self.hero.creation
        wanted = 0 if begun.advantages else 2
        for name in chooser.advantages(4):
            if len(self.hero.creation.advantages) < wanted:
                self.buy("advantages", chooser.advantage(PricedPick(name=name)), _KEPT_FOR_KNACKS / 2)
        self.become(chooser.answered(self.hero, self.sheet.start))
        self.free_backgrounds()

    def common_language(self) -> None:
        """The one that most of the other Heroes speak, so that the party can talk."""
        others = (derive(one, self.context) for one in self.chooser.fellows)
        speakers = Counter(one.entry.name for sheet in others for one in sheet.now.languages)
        common = [name for name, count in speakers.items() if count == max(speakers.values())]
        if common and not any(one.entry.name in common for one in self.sheet.now.languages):
            self.buy("languages", LanguagePick(name=common[0]))

    def trimmings(self, *, languages: bool) -> None:
        chooser, rng = self.chooser, self.rng
        for name in chooser.calling.skills[4:]:
            self.skill(name, _KEPT_FOR_KNACKS)
        linguist = self.sheet.start.effects.has(effects.LANGUAGE_DISCOUNT)
        if languages and (linguist or rng.random() < 0.6):
            for own in self.sheet.start.languages[:1]:
                self.buy("languages", LanguagePick(name=own.entry.name, literate=True), _KEPT_FOR_KNACKS / 2)
            spoken = [one.entry.name for one in self.sheet.start.languages]
            others = chooser.shuffled([one.name for one in self.review.all(Language) if one.name not in spoken])
            for other in others[: 3 if linguist else 1]:
                self.buy("languages", LanguagePick(name=other), 0 if linguist else _KEPT_FOR_KNACKS)

    def knacks(self) -> None:
        start, left, points = self.sheet.start, self.left, Counter[str]()
        open = {name: knack for name, knack in start.knacks.items() if knack.group and not knack.sorcery}
        prices = {name: start.knack_price(knack, self.review) for name, knack in open.items()}
        weights = {name: self.chooser.knack_weight(knack, start) for name, knack in open.items()}
        room = {name: self.room(name) for name in open}
        while name := one_of(
            self.rng, [n for n in open if points[n] < room[n] and 0 < prices[n] <= left], weights.__getitem__
        ):
            points[name] += 1
            left -= prices[name]
        self.place(KNACK_POINTS, points)

    def remainder(self) -> None:
        """Spend what no knack can take."""
        skills = self.chooser.shuffled([skill.name for skill in self.review.all(Skill)])
        if self.left > 0:
            self.traits(0)
        while self.left > 0 and (any(map(self.skill, skills)) or self.background(1)):
            self.knacks()


def finish(hero: Hero, context: Context, lore: Lore, rng: Random, wish: Wish) -> Hero:
    others = fellows(Hero, hero, context)
    concepts = [other.concept for other in others]
    calling = (
        wish.concept if isinstance(wish.concept, Calling) else calling_for(hero, hero.concept, concepts, lore, rng)
    )
    chooser = Chooser(Review(hero, context), lore, rng, calling, hero.concept, others)
    draft = _Draft(hero if hero.nation.strip() else hero.but(nation=chooser.nation(hero)), context, chooser)
    draft.become(chooser.answered(draft.hero, draft.sheet.start))
    if not hero.on_paper:  # totals from paper have no budget to spend
        draft.style(as_asked=wish.concept is not None)
        draft.sorcery()
        draft.free_backgrounds()
        if draft.left > 0:
            if not hero.creation.languages:
                draft.common_language()
            draft.traits(_KEPT_FOR_TRADE, most=_ABLE)
            draft.trade()
            draft.traits(_KEPT_FROM_TRAITS, only=calling.traits[:1])
            draft.advantages()
            draft.traits(_KEPT_FROM_TRAITS, only=calling.traits)
            draft.trimmings(languages=not hero.creation.languages)
            draft.knacks()
            draft.remainder()
    parts = text_of(rng, calling.roles, tr("adventurer")), twist(lore, concepts, rng)
    # Someone's own Hero may mean to own nothing.
    kit = () if hero.name.strip() or hero.choices.skills else calling.possessions
    equipped = chooser.equipped(draft.hero, draft.sheet.now)
    concept = joined(*(told(part, woman=is_womans_name(equipped.name, lore)) for part in parts), by=", ")
    return equipped.but(
        concept=hero.concept or concept[0].upper() + concept[1:],
        possessions=hero.possessions or [Possession(id=new_id(rng), name=name) for name in kit],
    )
