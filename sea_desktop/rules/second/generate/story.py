"""Giving a Hero a Story that suits them, or filling the gaps in the one they have."""

from collections.abc import Sequence

from sea_desktop.rules.base.text import among, same
from sea_desktop.rules.generate.chance import new_id, one_of
from sea_desktop.rules.generate.lore import Career, Tale
from sea_desktop.rules.generate.prose import wordings
from sea_desktop.rules.generate.wish import least_used
from sea_desktop.rules.second.content import house_rules as rules
from sea_desktop.rules.second.content.entries import Advantage
from sea_desktop.rules.second.generate.character import ABLE, Chooser
from sea_desktop.rules.second.hero.abilities import Abilities
from sea_desktop.rules.second.hero.advancement import Quote, quote
from sea_desktop.rules.second.hero.document import Hero, HeroStory, Reward
from sea_desktop.rules.shared.steps import Step, next_step, standing
from sea_desktop.words import Phrase, tr

_NEXT = Phrase("Find out what stands in the way, and face it.")
_LONG = 5  # Steps


def _plain_tale() -> Tale:
    return Tale(name=tr("Unfinished business"), goal=tr("I settle an old matter for good."))


def _rewards(tale: Tale) -> list[Reward]:
    return [
        *(Reward(type="skill", name=name) for name in tale.skills),
        *(Reward(type="trait", name=name) for name in tale.traits),
        *(Reward(type="advantage", name=name) for name in tale.advantages),
    ]


def _reward(story: HeroStory, tale: Tale, now: Abilities, chooser: Chooser) -> Reward:
    """A reward within the limits, which the tale could teach and which is worth the Steps already written."""

    def suits(reward: Reward) -> bool:
        if reward.type != "advantage":
            return reward.type == "trait" or bool(among(reward.name, now.skills))
        entry = chooser.review.peek(Advantage, reward.name)
        able = entry and all(now.rank_of(skill) >= ABLE for skill in chooser.skills_for(entry))
        return bool(able) and not chooser.clashes(reward.name, now.advantages)

    def weight(quoted: Quote) -> float:
        # A first Story should be long enough to be one, and short enough to end.
        liking = 4 if quoted.reward.type == "skill" and now.rank_of(quoted.reward.name) else 1
        return liking * (1 if 1 < (quoted.steps or 0) < _LONG else 0.1)

    trained = [Reward(type="skill", name=name) for name in now.skills if now.rank_of(name)]
    legal = [
        [quoted for reward in rewards if not (quoted := quote(reward, now, chooser.review)).limit]
        for rewards in (filter(suits, _rewards(tale)), trained)
    ]
    options = legal[0] or legal[1]
    long_enough = [quoted for quoted in options if (quoted.steps or 0) >= len(standing(story.steps))]
    found = one_of(chooser.rng, long_enough or options, weight)
    return found.reward if found else Reward(type="other", name=tr("A favor owed"))


def _aptness(tale: Tale, now: Abilities) -> float:
    """A tale is mostly about its first Skill, and suits best a Hero whose Backgrounds taught that."""
    if not tale.skills:
        return 1
    trained = any(among(tale.skills[0], background.skills) for background in now.backgrounds)
    return 0.01 + now.rank_of(tale.skills[0]) ** 4 * sum(map(now.rank_of, tale.skills[:2])) * (5 if trained else 1)


def _tale(story: HeroStory, now: Abilities, career: Career, told: Sequence[str], chooser: Chooser) -> Tale:
    tales = chooser.lore.tales
    if own := next(
        (t for t in tales if among(story.name, wordings(t.name)) or among(story.goal, wordings(t.goal))), None
    ):
        return own
    if story.name.strip() or story.goal.strip() or any(step.text for step in story.steps):
        return _plain_tale()  # another tale's words would not fit what the player has begun
    fitting = [t for t in tales if not t.only_for or any(among(past, t.only_for) for past in chooser.pasts)]
    if story.reward.type or story.reward.name:
        fitting = [t for t in fitting if any(same(reward.name, story.reward.name) for reward in _rewards(t))]
    untold = least_used(fitting, told, lambda tale: tale.name)
    apt = [tale for tale in untold if tale.name in career.tales] or untold
    return one_of(chooser.rng, apt, lambda tale: _aptness(tale, now)) or _plain_tale()


def _finished(story: HeroStory, tale: Tale, now: Abilities, chooser: Chooser) -> HeroStory:
    rng = chooser.rng
    reward = story.reward if story.reward.type or story.reward.name else _reward(story, tale, now, chooser)
    length = quote(reward, now, chooser.review).steps or 1
    steps = list(story.steps)
    texts = [*tale.steps[:-1][: length - 1], *(tale.steps[-1:] if length <= len(tale.steps) else ())]
    if not steps:
        steps = [Step(id=new_id(rng), text=text) for text in texts]
    if next_step(steps) is None and len(standing(steps)) < length:
        steps.append(Step(id=new_id(rng)))
    if (coming := next_step(steps)) and not coming.text.strip():
        at = standing(steps).index(coming)
        steps[steps.index(coming)] = coming.but(text=texts[at] if at < len(texts) else str(_NEXT))
    goal = story.goal if story.goal.strip() else tale.goal
    return story.but(name=story.name or tale.name, goal=goal, reward=reward, steps=steps)


def with_stories(hero: Hero, now: Abilities, career: Career, chooser: Chooser) -> Hero:
    stories = list(hero.stories)
    if chooser.review.rule(rules.ACTIVE_STORIES) and not any(story.status == "active" for story in stories):
        stories.append(HeroStory(id=new_id(chooser.rng)))
    others = [story for other in chooser.fellows if isinstance(other, Hero) for story in other.stories]
    for at, story in enumerate(stories):
        if story.status == "active":
            tale = _tale(story, now, career, [one.name for one in (*others, *stories)], chooser)
            stories[at] = _finished(story, tale, now, chooser)
    return hero.but(stories=stories)
