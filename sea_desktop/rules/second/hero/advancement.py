"""Rewards: their price in Steps, their limits, and what they do to a Hero."""

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.model import Pick
from sea_desktop.rules.base.paths import path_to
from sea_desktop.rules.base.text import among, joined, same
from sea_desktop.rules.content.entry import Entry
from sea_desktop.rules.review.findings import Severity
from sea_desktop.rules.review.review import Review
from sea_desktop.rules.second.character.advantages import (
    Held,
    check_one,
    choice_name,
    choice_title,
    lacking,
    objections,
    price,
    spelled_choice,
)
from sea_desktop.rules.second.character.titles import title_of, trait_title, with_choice
from sea_desktop.rules.second.content import house_rules as rules
from sea_desktop.rules.second.content.entries import Advantage, Background, Hubris, Skill, Virtue
from sea_desktop.rules.second.hero.abilities import Abilities
from sea_desktop.rules.second.hero.creation import LOWEST_TRAIT
from sea_desktop.rules.second.hero.document import Advance, Hero, Reward, RewardType
from sea_desktop.words import Phrase, commas, tr, tr_n

LEDGER = path_to(Hero, "ledger")
REDEMPTION = Phrase("Redemption: remove 1 Corruption")
REWARD_SORTS: dict[RewardType, type[Entry]] = {
    "skill": Skill,
    "advantage": Advantage,
    "quirk": Background,
    "virtue": Virtue,
    "hubris": Hubris,
}
_FIXED_PRICES = {
    "trait": rules.TRAIT_STEPS,
    "trait_shift": rules.SHIFT_STEPS,
    "quirk": rules.QUIRK_STEPS,
    "virtue": rules.ARCANA_STEPS,
    "hubris": rules.ARCANA_STEPS,
    "redemption": rules.REDEMPTION_STEPS,
}


@frozen
class Quote:
    """A reward as it would be for a Hero at one moment."""

    reward: Reward
    title: str
    steps: int | None  # None if the rules set no price
    confirmed: bool = True
    limit: str = ""  # the limit that it would break
    extent: int | None = None  # by how much, for a limit on ranks


@frozen
class Gain:
    advance: Advance
    title: str


def _spelled(reward: Reward, review: Review) -> Reward:
    """The reward with the packs' own names, where it has their labels, or other spaces, hyphens or a gloss."""
    model = REWARD_SORTS.get(reward.type)
    if model is None:
        return reward
    entry = review.peek(model, reward.name) if reward.name else None
    if entry and not same(reward.name, entry.name):
        choice = entry.choice_in(Pick(name=reward.name, choice=reward.choice)) if model is Advantage else reward.choice
        reward = reward.but(name=entry.name, choice=choice)
    given_up = review.peek(model, reward.gives_up) if reward.gives_up else None
    if given_up and not same(reward.gives_up, given_up.name):
        reward = reward.but(gives_up=given_up.name)
    return reward


def reward_name(type: RewardType, name: str, review: Review) -> str:
    """The title of what a reward names."""
    if type in ("trait", "trait_shift"):
        return trait_title(name, review)
    return title_of(REWARD_SORTS[type], name, review) if type in REWARD_SORTS else name


def _raised(title: str, rank: int) -> str:
    return tr("{name} to {rank}", name=title, rank=rank)


def _title(reward: Reward, abilities: Abilities, review: Review) -> str:
    """For a reward with a fixed price."""
    name = reward_name(reward.type, reward.name, review)
    match reward.type:
        case "trait":
            return _raised(name, abilities.rank_of(reward.name) + 1)
        case "trait_shift":
            lowered = _raised(trait_title(reward.gives_up, review), abilities.rank_of(reward.gives_up) - 1)
            return commas([_raised(name, abilities.rank_of(reward.name) + 1), lowered])
        case "quirk":
            old = title_of(Background, reward.gives_up, review)
            return tr("The Quirk of {new} in place of {old}", new=name, old=old)
        case "virtue":
            return tr("New Virtue: {virtue}", virtue=name)
        case "hubris":
            return tr("New Hubris: {hubris}", hubris=name)
    return str(REDEMPTION)


def quote(reward: Reward, abilities: Abilities, review: Review, *, gm_story: bool = False) -> Quote:
    reward = _spelled(reward, review)
    if reward.type == "skill":
        return _quote_skill(reward, abilities, review)
    if reward.type == "advantage":
        return _quote_advantage(reward, abilities, review, gm_story=gm_story)
    if reward.type not in _FIXED_PRICES:
        return Quote(reward, reward.name, None)
    rule, title = _FIXED_PRICES[reward.type], _title(reward, abilities, review)
    return Quote(reward, title, review.rule(rule), rule.confirmed, *_limit(reward, abilities, review))


def _limit(reward: Reward, abilities: Abilities, review: Review) -> tuple[str, int | None]:
    """The limit that a reward would break, and by how much."""
    if reward.type in ("trait", "trait_shift"):
        rank, cap = abilities.rank_of(reward.name) + 1, review.rule(rules.TRAIT_CAP)
        if rank > cap:
            return tr("No Trait may go above rank {cap}.", cap=cap), rank - cap
    total, most = sum(trait.value for trait in abilities.traits.values()) + 1, review.rule(rules.TRAIT_TOTAL_CAP)
    if reward.type == "trait" and total > most:
        return tr("Traits may total {most} at most.", most=most), total - most
    if reward.type == "trait_shift":
        if same(review.trait_named(reward.name) or reward.name, review.trait_named(reward.gives_up) or reward.gives_up):
            return tr("A shift needs two different Traits."), None
        lowered = abilities.rank_of(reward.gives_up) - 1
        if lowered < LOWEST_TRAIT:
            return tr("No Trait may go below rank {least}.", least=LOWEST_TRAIT), lowered - LOWEST_TRAIT
    if reward.type == "quirk" and not among(reward.gives_up, (quirk.name for quirk in abilities.quirks)):
        if not reward.gives_up:
            return tr("The Hero does not have the Quirk of that Background to give up."), None
        background = title_of(Background, reward.gives_up, review)
        return tr("The Hero does not have the Quirk of {background} to give up.", background=background), None
    return "", None


def _quote_skill(reward: Reward, abilities: Abilities, review: Review) -> Quote:
    rank, cap = abilities.rank_of(reward.name) + 1, review.rule(rules.SKILL_CAP)
    title, steps = _raised(abilities.title_of(reward.name), rank), rank * review.rule(rules.STEPS_PER_SKILL_RANK)
    if rank > cap:
        return Quote(reward, title, steps, limit=tr("No Skill may go above rank {cap}.", cap=cap), extent=rank - cap)
    return Quote(reward, title, steps)


def _quote_advantage(reward: Reward, abilities: Abilities, review: Review, *, gm_story: bool) -> Quote:
    entry = review.peek(Advantage, reward.name)
    if entry is None:
        return Quote(reward, with_choice(reward.name, reward.choice), None)
    title = with_choice(entry.title, choice_title(entry, reward.choice, review))
    cost = price(entry, abilities.nation) if review.rule(rules.DISCOUNTED_STEPS) else entry.cost
    others = abilities.advantage_index.bearing_on(abilities.advantages, entry, (*entry.requires, *entry.excludes))
    limits = []
    if entry.innate:
        limits.append(tr("{advantage} is innate, so it can be taken only at creation.", advantage=entry.title))
    if entry.hero_story_only and gm_story:
        limits.append(tr("{advantage} can come only from a Hero Story.", advantage=entry.title))
    limits.append(lacking(entry, others))
    limits += [reason for _, reason in objections(entry, others, abilities.nation)]
    return Quote(reward, title, cost * review.rule(rules.STEPS_PER_ADVANTAGE_POINT), limit=joined(*limits, by=" "))


def _check(advance: Advance, now: Quote, review: Review) -> None:
    if now.limit:
        severity: Severity = "advice" if advance.source == "grant" else "error"
        message = joined(tr("The reward “{reward}” breaks a limit.", reward=now.title), now.limit, by=" ")
        review.report(severity, "reward-limit", LEDGER, message, advance.id, extent=now.extent)
    if advance.during_redemption:
        message = tr(
            "“{reward}” was gained while a Redemption Story was active, when no other Story may be finished.",
            reward=now.title,
        )
        review.error("reward-during-redemption", LEDGER, message, advance.id)
    if advance.source == "grant" or now.steps is None:
        return
    if advance.steps < now.steps:
        message = tr_n(
            "“{reward}” takes {n} Step, but its Story had {had}. Correct the entry, or waive this.",
            "“{reward}” takes {n} Steps, but its Story had {had}. Correct the entry, or waive this.",
            now.steps, reward=now.title, had=advance.steps,
        )  # fmt: skip
        severity = "error" if now.confirmed else "advice"
        review.report(severity, "reward-steps", LEDGER, message, advance.id, extent=advance.steps - now.steps)
    elif advance.price and advance.price != now.steps:
        message = tr_n(
            "“{reward}” was bought for {n} Step and would now take {now}.",
            "“{reward}” was bought for {n} Steps and would now take {now}.",
            advance.price, reward=now.title, now=now.steps,
        )  # fmt: skip
        review.advice("reward-repriced", LEDGER, message, advance.id, extent=advance.price - now.steps)


def _source(advance: Advance) -> str:
    """As one term of a sum."""
    if advance.source in ("hero_story", "gm_story"):
        return tr("the Story “{story}”", story=advance.reason) if advance.reason else tr("a Story")
    return tr("the GM ({reason})", reason=advance.reason) if advance.reason else tr("the GM")


def _source_alone(advance: Advance) -> str:
    if advance.source in ("hero_story", "gm_story"):
        return tr("The Story “{story}”", story=advance.reason) if advance.reason else tr("A Story")
    return tr("The GM ({reason})", reason=advance.reason) if advance.reason else tr("The GM")


def _gain_advantage(advance: Advance, reward: Reward, abilities: Abilities, review: Review) -> None:
    entry = review.entry(Advantage, reward.name, LEDGER)
    choice, title = spelled_choice(entry, reward.choice, LEDGER, review)
    choice_path = path_to(Hero, "ledger", advance.id, "reward", "choice")
    checked = advance.source != "grant"
    held = Held(entry, choice, _source_alone(advance), LEDGER, choice_path, checked=checked, choice_title=title)
    # The quote has judged the Advantage itself; only its choice is left to check.
    others = abilities.advantage_index.bearing_on(abilities.advantages, entry, (), choice)
    twins = [one for one in others if one.entry.key == entry.key and entry.repeat == "different"]
    check_one(held, twins, None if entry.nations else abilities.nation, abilities.rank_of, review)
    abilities.advantages.append(held)


def _gain(advance: Advance, abilities: Abilities, review: Review) -> None:
    reward, source = _spelled(advance.reward, review), _source(advance)
    match reward.type:
        case "skill":
            abilities.add_skill(reward.name, 1, source, "earned", LEDGER, review)
        case "trait" | "trait_shift":
            abilities.add_trait(reward.name, 1, source, "earned", LEDGER, review)
            if reward.type == "trait_shift":
                abilities.add_trait(reward.gives_up, -1, source, "earned", LEDGER, review)
        case "advantage":
            _gain_advantage(advance, reward, abilities, review)
        case "quirk":
            kept = [quirk for quirk in abilities.quirks if not same(quirk.name, reward.gives_up)]
            abilities.quirks = [*kept, review.entry(Background, reward.name, LEDGER)]
        case "virtue":
            abilities.virtue = review.optional(Virtue, advance.reward.name, LEDGER)
        case "hubris":
            abilities.hubris = review.optional(Hubris, advance.reward.name, LEDGER)
        case "redemption":
            abilities.redeemed += 1


def _loss(reward: Reward, review: Review) -> str:
    name = reward_name(reward.type, reward.name, review)
    if reward.type in ("skill", "trait"):
        return tr("A rank of {name}", name=name)
    return tr("The Quirk of {background}", background=name) if reward.type == "quirk" else name


def _is_removed(held: Held, reward: Reward, review: Review) -> bool:
    entry = held.entry
    if not among(reward.name, (entry.name, entry.label or entry.name)):
        return False
    return not reward.choice or same(held.choice, choice_name(entry, reward.choice, review))


def _lose(advance: Advance, abilities: Abilities, review: Review) -> None:
    reward = _spelled(advance.reward, review)
    name, had = reward.name, True
    match reward.type:
        case "skill" | "trait":
            change = abilities.add_skill if reward.type == "skill" else abilities.add_trait
            had = abilities.rank_of(name) > 0
            change(name, -1 if had else 0, _source(advance), "earned", LEDGER, review)
        case "advantage":
            held = [one for one in abilities.advantages if _is_removed(one, reward, review)]
            had = bool(held)
            if had:
                abilities.advantages = [one for one in abilities.advantages if one is not held[-1]]
        case "quirk":
            had = any(same(quirk.name, name) for quirk in abilities.quirks)
            abilities.quirks = [quirk for quirk in abilities.quirks if not same(quirk.name, name)]
        case "virtue":
            had, abilities.virtue = abilities.virtue is not None, None
        case "redemption":
            had, abilities.redeemed = abilities.redeemed > 0, max(0, abilities.redeemed - 1)
        case "hubris":
            had, abilities.hubris = abilities.hubris is not None, None
    if not had:
        message = tr("“{loss}” is removed, but the Hero did not have it then.", loss=_loss(reward, review))
        review.advice("nothing-to-remove", LEDGER, message, advance.id)


def price_plan(hero: Hero, now: Abilities, review: Review) -> tuple[dict[str, Quote], Abilities]:
    """The reward of each Story for later, by its id, and the Hero at the end.

    Each is priced as if the active Stories, and those before it, were finished. It leaves findings in the review.
    """
    then, quotes = now.copy(), {}
    for status in ("active", "future"):
        for story in (story for story in hero.stories if story.status == status):
            if status == "future":
                quotes[story.id] = quote(story.reward, then, review)
            _gain(Advance(source="hero_story", reason=story.name, reward=story.reward), then, review)
    return quotes, then


def apply_ledger(hero: Hero, abilities: Abilities, review: Review, *, until: str = "") -> list[Gain]:
    """Apply the entries in order, judging each by the Hero as they then were. Stop before the entry `until`."""
    gains = []
    for advance in hero.ledger:
        if advance.id == until:
            break
        if advance.source == "removal":
            if not advance.struck:
                _lose(advance, abilities, review)
            gains.append(Gain(advance, tr("Removed: {loss}", loss=_loss(advance.reward, review))))
            continue
        if advance.struck:
            gains.append(Gain(advance, quote(advance.reward, abilities, review).title))
            continue
        now = quote(advance.reward, abilities, review, gm_story=advance.source == "gm_story")
        _check(advance, now, review)
        _gain(advance, abilities, review)
        gains.append(Gain(advance, now.title))
    return gains
