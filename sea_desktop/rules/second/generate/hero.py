"""Finishing a Hero, one step of creation after another. Each step reads the earlier ones, so the whole coheres."""

from collections import Counter
from dataclasses import replace
from random import Random

from sea_desktop.rules.base.model import Possession
from sea_desktop.rules.base.paths import parent, path_to, with_added
from sea_desktop.rules.base.text import among, fold
from sea_desktop.rules.content.traits import Trait
from sea_desktop.rules.generate.chance import is_womans_name, new_id, one_of, says, text_of
from sea_desktop.rules.generate.lore import Affinity, Career, Lore, under
from sea_desktop.rules.generate.prose import for_gender, told, wordings
from sea_desktop.rules.generate.wish import Wish, described, fellows, least_used, twist
from sea_desktop.rules.review.context import Context
from sea_desktop.rules.review.review import Review
from sea_desktop.rules.second.character.advantages import closed_to
from sea_desktop.rules.second.content import house_rules as rules
from sea_desktop.rules.second.content.effects import ALL_LANGUAGES, SORCERY
from sea_desktop.rules.second.content.entries import Advantage, Background, Hubris, Nation, Virtue
from sea_desktop.rules.second.generate.character import ABLE, Chooser
from sea_desktop.rules.second.generate.ranks import with_ranks
from sea_desktop.rules.second.generate.sorcery import with_powers
from sea_desktop.rules.second.generate.story import with_stories
from sea_desktop.rules.second.hero.abilities import Abilities
from sea_desktop.rules.second.hero.creation import starting_abilities
from sea_desktop.rules.second.hero.derive import derive
from sea_desktop.rules.second.hero.document import BackgroundPick, Hero, Replacement
from sea_desktop.words import commas, tr


def _affinity(background: Background, lore: Lore) -> Affinity:
    return under(lore.backgrounds, background.name) or Affinity()


def _pasts(hero: Hero) -> list[str]:
    return [pick.name for pick in (hero.totals or hero.creation).backgrounds]


def careers_of(hero: Hero, lore: Lore) -> list[Career]:
    """Those that the Hero's Backgrounds could belong to."""
    return [career for career in lore.careers if any(among(name, career.backgrounds) for name in _pasts(hero))]


def _named(hero: Hero, chooser: Chooser) -> list[Background]:
    """The Backgrounds that the Hero's concept speaks of."""

    def roles(background: Background) -> list[str]:
        return [form for role in _affinity(background, chooser.lore).roles for form in wordings(role)]

    return [
        one
        for one in chooser.review.all(Background)
        if any(says(hero.concept, word) for word in (one.name, one.label, one.title, *roles(one)))
    ]


def _with_nation(hero: Hero, chooser: Chooser) -> Hero:
    if hero.nation.strip():
        return hero
    begun = hero.totals or hero.creation
    bonus = "" if hero.totals else chooser.review.trait_named(hero.creation.nation_bonus) or ""
    hoped = [nation for background in _named(hero, chooser) for nation in background.nations]
    return hero.but(nation=chooser.nation(begun.advantages, hero.sorcery, begun.backgrounds, bonus, hoped))


def _with_backgrounds(hero: Hero, career: Career, chooser: Chooser) -> Hero:
    review, start = chooser.review, starting_abilities(hero, chooser.review)
    taken, named = list(start.backgrounds), _named(hero, chooser)
    cap = review.rule(rules.STARTING_SKILL_CAP)
    ranks = Counter({fold(name): skill.value for name, skill in start.skills.items()})
    bought = [one.entry.name for one in start.advantages if one.path and one.entry.repeat == "never"]
    used = [name for other in chooser.fellows if isinstance(other, Hero) for name in _pasts(other)]

    def harmless(background: Background) -> bool:
        granted = [entry for name in background.advantages if (entry := review.peek(Advantage, name))]
        spoiled = [name for entry in granted for name in (entry.name, *entry.excludes)]
        capped = any(ranks[fold(skill)] >= cap for skill in background.skills)
        return not capped and not any(among(name, bought) for name in spoiled)

    def agreeable(background: Background) -> bool:
        held = [*bought, *(name for other in taken for name in (other.name, *other.advantages))]
        return not any(chooser.lore.clashing(name, held) for name in (background.name, *background.advantages))

    def weight(background: Background) -> float:
        national = background.nations and not any(other.nations for other in taken)
        shared = sum(ranks[fold(skill)] for skill in background.skills)
        return (3 if national else 1) * (1 + min(shared, 3)) * max(1, career.backgrounds.count(background.name))

    pool = [
        b for b in review.all(Background) if not (closed_to(b.nations, start.nation, "") or chooser.unsuited(b.name))
    ]
    for _ in range(review.rule(rules.BACKGROUNDS) - len(taken)):
        free = [one for one in pool if all(one.key != other.key for other in taken)]
        free = list(filter(harmless, free)) or free
        begun = any(among(other.name, career.backgrounds) or other in named for other in taken)
        suited = [one for one in free if among(one.name, career.pasts if begun else career.backgrounds)]
        choices = [one for one in free if one in named] or list(filter(agreeable, suited or free)) or suited or free
        if (background := one_of(chooser.rng, least_used(choices, used, lambda one: one.name), weight)) is None:
            break
        taken.append(background)
        ranks.update(map(fold, background.skills))
        hero = with_added(hero, path_to(Hero, "creation", "backgrounds"), BackgroundPick(name=background.name))
    return hero


def _with_answers(hero: Hero, chooser: Chooser, *, only_styles: bool = False) -> Hero:
    now = chooser.now(hero)
    return chooser.answered(hero, now.advantages, now.nation, now.rank_of, only_styles=only_styles)


def _with_advantages(hero: Hero, chooser: Chooser) -> Hero:
    start, now = starting_abilities(hero, chooser.review), chooser.now(hero)
    tastes = chooser.tastes({name: skill.value for name, skill in start.skills.items()})
    promised = [story.reward.name for story in hero.stories if story.reward.type == "advantage"]
    for overlap in start.overlaps:
        if overlap.replacement is None:
            for pick in chooser.advantages(
                overlap.cost, now.advantages, now.nation, start.rank_of, tastes, single=True, barred=promised
            ):
                replacement = Replacement(name=pick.name, choice=pick.choice, replaces=overlap.entry.name)
                hero = with_added(hero, path_to(Hero, "creation", "replacements"), replacement)
                now = chooser.now(hero)
    bought = path_to(Hero, "creation", "advantages")
    spent = sum(one.cost for one in start.advantages if parent(one.path) == bought)
    left = chooser.review.rule(rules.ADVANTAGE_POINTS) - spent
    picks = chooser.advantages(left, now.advantages, now.nation, start.rank_of, tastes, barred=promised)
    return with_added(hero, bought, *picks)


def _concept(name: str, now: Abilities, career: Career, chooser: Chooser) -> str:
    def present(background: Background) -> tuple[bool, bool]:
        # A calling of the Hero's own Nation reads best as what they are today.
        return bool(among(background.name, career.backgrounds)), bool(background.nations)

    pasts = sorted(now.backgrounds[:2], key=present)
    roles = [text_of(chooser.rng, _affinity(past, chooser.lore).roles or (past.title,)) for past in pasts]
    if pasts and among(pasts[-1].name, career.backgrounds):
        same_trade = among(pasts[0].name, (*career.backgrounds, *career.peers))
        roles = [*roles[: 0 if same_trade else 1], text_of(chooser.rng, career.roles, roles[-1])]
    woman = is_womans_name(name, chooser.lore)
    roles = [told(role, woman=woman) for role in roles]
    if len(roles) == 2:
        calling = tr("{past} turned {present}", past=roles[0], present=roles[1])
    else:
        calling = roles[0] if roles else tr("adventurer")
    others = [other.concept for other in chooser.fellows if isinstance(other, Hero)]
    ending = told(twist(chooser.lore, others, chooser.rng), woman=woman)
    concept = commas(filter(None, (for_gender(calling, woman=woman), ending)))
    return concept[:1].upper() + concept[1:]


def _possessions(now: Abilities, career: Career, chooser: Chooser) -> list[Possession]:
    """A weapon for each Skill that needs one, the things of the trade, and a keepsake of any other."""
    lore = chooser.lore
    arms = {
        name: career.arms.get(name, affinity.kit)
        for name, affinity in lore.skills.items()
        if affinity.kit and now.rank_of(name) >= ABLE
    }
    telling = [under(lore.advantages, one.entry.name) for one in now.advantages]
    telling += [under(lore.styles, one.choice) for one in now.advantages]
    arms |= {skill: one.kit for one in telling if one and one.kit for skill in one.skills[:1]}
    keepsakes = [_affinity(one, lore).kit for one in now.backgrounds if not among(one.name, career.backgrounds)]
    names = dict.fromkeys(filter(None, (*arms.values(), *career.possessions, *keepsakes)))
    return [Possession(id=new_id(chooser.rng), name=name) for name in names]


def _with_languages(hero: Hero, context: Context, chooser: Chooser) -> Hero:
    sheet = derive(hero, context)
    if sheet.effects.has(ALL_LANGUAGES):
        return hero
    nations = [n for n in chooser.review.all(Nation) if n.adjective and not among(n.adjective, sheet.languages)]
    chooser.rng.shuffle(nations)
    abroad = [one.choice for one in sheet.now.advantages if one.entry.choose == "nation"]
    tongues = dict.fromkeys(n.adjective for n in sorted(nations, key=lambda nation: not among(nation.name, abroad)))
    wanted = max(0, sheet.now.rank_of(Trait.WITS) - len(sheet.languages))
    return with_added(hero, path_to(Hero, "languages"), *list(tongues)[:wanted])


def finish(hero: Hero, context: Context, lore: Lore, rng: Random, wish: Wish) -> Hero:
    wished = [wish.concept] if isinstance(wish.concept, Career) else described(lore.careers, hero.concept, hero.name)
    career = one_of(rng, wished or careers_of(hero, lore)) or Career()
    chooser = Chooser(Review(hero, context), lore, rng, career, hero.concept, fellows(Hero, hero, context))
    # Someone's own Hero may mean to own nothing.
    unequipped = not hero.possessions and not (hero.name.strip() or _pasts(hero))
    hero = _with_nation(hero, chooser)
    if hero.totals is None:  # totals from paper have no budgets to spend
        hero = _with_backgrounds(hero, career, chooser)
    if career not in (fitting := careers_of(hero, lore)):
        career = one_of(rng, fitting) or career
    chooser = replace(chooser, concept=career, pasts=_pasts(hero))
    if hero.totals is None:
        hero = _with_advantages(with_ranks(_with_answers(hero, chooser, only_styles=True), chooser), chooser)
    hero = _with_answers(hero, chooser)
    now = chooser.now(hero)
    callings = [background.name for background in now.backgrounds]
    if now.nation and any(SORCERY.on(one.entry) for one in now.advantages):
        callings.append(hero.sorcery.tradition or now.nation.sorcery)
    name = hero.name if hero.name.strip() else chooser.name(now.nation.name if now.nation else "", callings)
    hero = hero.but(
        name=name,
        concept=hero.concept or _concept(name, now, career, chooser),
        virtue=hero.virtue if now.virtue or hero.virtue.strip() else chooser.arcana(Virtue),
        hubris=hero.hubris if now.hubris or hero.hubris.strip() else chooser.arcana(Hubris),
        sorcery=with_powers(hero.sorcery, now.advantages, now.nation, now.rank_of, chooser),
        possessions=_possessions(now, career, chooser) if unequipped else hero.possessions,
    )
    return _with_languages(with_stories(hero, now, career, chooser), context, chooser)
