"""The rewards that a Hero may choose from, and the actions that give them."""

import datetime
from dataclasses import replace

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.paths import with_added, with_value
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.content.entry import Entry
from sea_desktop.rules.content.traits import TRAITS
from sea_desktop.rules.review.review import Review
from sea_desktop.rules.second.character.advantages import choices
from sea_desktop.rules.second.content.entries import Advantage
from sea_desktop.rules.second.hero.abilities import Abilities
from sea_desktop.rules.second.hero.advancement import LEDGER, REDEMPTION, REWARD_SORTS, Gain, Quote, quote, reward_name
from sea_desktop.rules.second.hero.document import Advance, Hero, HeroStory, Reward, RewardType, Source
from sea_desktop.rules.second.hero.sheet import HeroSheet, ToldStory
from sea_desktop.rules.shared.steps import Step, standing
from sea_desktop.rules.shared.story import Story
from sea_desktop.words import Phrase, content, tr, tr_as, tr_n

REWARD_TYPES: dict[RewardType, Phrase] = {
    "advantage": Phrase("An Advantage"),
    "skill": Phrase("Raise a Skill"),
    "trait": Phrase("Raise a Trait"),
    "trait_shift": Phrase("Shift a rank from one Trait to another"),
    "quirk": Phrase("Change a Quirk"),
    "virtue": Phrase("Change the Virtue"),
    "hubris": Phrase("Change the Hubris"),
    "redemption": Phrase("Remove Corruption"),
    "other": Phrase("Something else"),
}


@frozen
class RewardOffer:
    quote: Quote
    entry: Entry  # what it names
    refusal: str = ""
    prompt: str = ""  # the choice that it asks for
    choices: tuple[str, ...] = ()


def given_up(type: str, abilities: Abilities) -> list[str]:
    """What may be given up for a type of reward. Of Traits, the highest comes first."""
    if type == "trait_shift":
        return sorted(TRAITS, key=lambda trait: -abilities.rank_of(trait))
    return [quirk.name for quirk in abilities.quirks] if type == "quirk" else []


def _removable(type: RewardType, abilities: Abilities, review: Review) -> list[RewardOffer]:
    if type == "advantage":
        offers = []
        for held in abilities.advantages:
            reward = Reward(type=type, name=held.entry.name, choice=held.choice)
            offers.append(
                RewardOffer(Quote(reward, joined(held.entry.title, held.choice_title, by=": "), None), held.entry)
            )
        return offers
    names: dict[RewardType, list[str]] = {
        "skill": [skill.key for skill in abilities.skills.values() if skill.value],
        "trait": list(TRAITS),
        "quirk": [quirk.name for quirk in abilities.quirks],
        "virtue": [abilities.virtue.name] if abilities.virtue else [],
        "hubris": [abilities.hubris.name] if abilities.hubris else [],
    }
    entries = {entry.name: entry for entry in _rewarding(type, review)}
    offers = []
    for name in names.get(type, []):
        removed = Quote(Reward(type=type, name=name), reward_name(type, name, review), None)
        offers.append(RewardOffer(removed, entries.get(name) or Entry(name=name)))
    return offers


def _rewarding(type: RewardType, review: Review) -> list[Entry]:
    if type in REWARD_SORTS:
        return [review.reworded(entry) for entry in review.all(REWARD_SORTS[type])]
    if type in ("trait", "trait_shift"):
        return [review.trait(trait) for trait in TRAITS]
    if type == "redemption":
        return [Entry(name="", label=tr("Redemption"), reminder=str(REDEMPTION))]
    return [Entry(name="", label=tr("Something else"), reminder=tr("Whatever you and the Game Master agree on."))]


def reward_offers(
    type: RewardType, gives_up: str, abilities: Abilities, review: Review, source: str, steps: int | None
) -> list[RewardOffer]:
    """Every reward of a type, those that fit first. `steps` is the length of a Story that has already ended."""
    if source == "removal":
        return _removable(type, abilities, review)
    offers = []
    for entry in _rewarding(type, review):
        reward = Reward(type=type, name=entry.name, gives_up=gives_up)
        now = quote(reward, abilities, review, gm_story=source == "gm_story")
        reasons = [now.limit]
        if steps is not None and (now.steps or 0) > steps:
            reasons.append(tr_n("The Story had only {n} Step.", "The Story had only {n} Steps.", steps))
        offer = RewardOffer(now, entry, joined(*reasons, by=" "), tr("what it is") if type == "other" else "")
        if isinstance(entry, Advantage) and entry.choose:
            prompt = content(entry.prompt) or tr_as("what to choose", "one")
            offer = replace(offer, prompt=prompt, choices=tuple(choices(entry, review)))
        offers.append(offer)
    return sorted(offers, key=lambda offer: bool(offer.refusal))


def with_reward(story: HeroStory, reward: Reward, abilities: Abilities, review: Review) -> HeroStory:
    """Give a Story a reward and as many Steps as that takes. A written or ticked Step is never dropped."""
    steps, needed = list(story.steps), quote(reward, abilities, review).steps or 1
    while len(standing(steps)) > needed and not (steps[-1].text or steps[-1].done):
        steps.pop()
    return story.but(reward=reward, steps=[*steps, *[Step()] * (needed - len(standing(steps)))])


def obstacle_to_finishing(sheet: HeroSheet, reward: Reward) -> str:
    """Why no Story with this reward can end now, if there is a reason."""
    redemptions = [told for told in sheet.active_stories if told.story.reward.type == "redemption"]
    if redemptions and reward.type != "redemption":
        return tr(
            "No other Story can be finished while the Redemption Story “{story}” is active.", story=redemptions[0].title
        )
    return ""


def finish_story(sheet: HeroSheet, told: ToldStory, id: str, date: datetime.date) -> Hero:
    """End a Hero Story and enter its reward. Steps that were played but never written down count."""
    story, price = told.story, told.quote.steps or 0
    advance = Advance(
        id=id, date=date, reason=story.name, source="hero_story", story=story.id, reward=story.reward,
        steps=max(price, len(standing(story.steps))), price=price,
        during_redemption=bool(obstacle_to_finishing(sheet, story.reward)),
    )  # fmt: skip
    finished = story.but(status="finished", steps=[step.ticked(not step.struck, date) for step in story.steps])
    return with_added(with_value(sheet.document, told.path, finished), LEDGER, advance)


def with_story_reward(
    sheet: HeroSheet, story: Story, reward: Reward, review: Review, id: str, date: datetime.date
) -> Hero:
    """Enter the reward that a Hero chose for a Game Master's Story."""
    advance = Advance(
        id=id, date=date, reason=story.name, source="gm_story", story=story.id, reward=reward, steps=story.length,
        price=quote(reward, sheet.now, review).steps or 0, during_redemption=bool(obstacle_to_finishing(sheet, reward)),
    )  # fmt: skip
    return with_added(sheet.document, LEDGER, advance)


def ruled(hero: Hero, source: Source, reward: Reward, reason: str, id: str, date: datetime.date | None) -> Hero:
    """Enter what the Game Master grants or takes away."""
    return with_added(hero, LEDGER, Advance(id=id, date=date, reason=reason, reward=reward, source=source))


def corrected(gain: Gain, reward: Reward, then: Abilities, review: Review) -> Advance:
    """An old entry with another reward. It remembers what it was."""
    advance = gain.advance
    if reward == advance.reward:
        return advance
    price = quote(reward, then, review).steps if advance.price else 0
    return advance.but(reward=reward, price=price or 0, corrected_from=[*advance.corrected_from, gain.title])
