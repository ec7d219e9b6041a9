"""A Hero from Foundry. Ranks there are totals, so nothing is added for Nation or Backgrounds."""

import re

from sea_desktop.exchange.foundry import keys, read_character, read_items, wounds
from sea_desktop.exchange.foundry.intake import Intake, gist
from sea_desktop.exchange.foundry.loose import Loose
from sea_desktop.rules.base.model import MAX_NUMBER, Possession
from sea_desktop.rules.base.text import among, fold
from sea_desktop.rules.content.traits import TRAITS
from sea_desktop.rules.second.content.entries import Advantage, Nation, Skill
from sea_desktop.rules.second.hero.document import BackgroundPick, Hero, HeroStory, Reward, Totals
from sea_desktop.rules.shared.steps import Step
from sea_desktop.words import CONTENT, Phrase, either, tr

_REWARD = re.compile(rf"({'|'.join(keys.REWARDS.values())}):\s*(.*?)(?: {keys.IN_PLACE_OF} (.*))?", re.S)


def _reward(text: str, intake: Intake) -> Reward:
    if not (found := _REWARD.fullmatch(text)):
        return Reward(type="other" if text else "", name=text)
    type, name, choice = keys.key_of(found[1], keys.REWARDS), found[2], ""
    if type == "advantage":
        entry, choice = intake.matcher.with_choice(Advantage(name=name), name)
        name = entry.name if entry else name
    return Reward.model_validate({"type": type, "name": name, "choice": choice, "gives_up": found[3]})


def _story(item: Loose, intake: Intake) -> HeroStory:
    game, name = item.game, item["name"].line
    intake.note(Phrase("Description"), game["description"].prose, of=name)
    steps = [
        Step(
            text=line.lstrip(f"{keys.STEP_DONE}{keys.STEP_STRUCK} "),
            done=line.startswith(keys.STEP_DONE),
            struck=line.startswith(keys.STEP_STRUCK),
        )
        for line in game["steps"].prose.splitlines()
        if line
    ]
    status = keys.STATUSES.get(game["status"].key, "active")
    if game["status"].key not in ("", *keys.STATUSES):
        intake.note(Phrase("Status"), game["status"].line, of=name)
    reward = _reward(game["reward"].prose, intake)
    return HeroStory(name=name, goal=game["endings"].prose, reward=reward, steps=tuple(steps), status=status)


def _entry_label(name: str) -> Phrase:
    return Phrase(name, CONTENT)


def _skills(intake: Intake) -> dict[str, int]:
    ranks: dict[str, int] = {}
    for key, rank in intake.game["skills"].parts.items():
        name = read_items.named(Loose(key), keys.SKILLS) if isinstance(key, str) else ""
        if name and not among(name, ranks) and (value := intake.count(rank, _entry_label(name))):
            ranks[name] = value
    if strange := [f"“{name}”" for name in ranks if not intake.catalog.alike(Skill, name)]:
        intake.say(
            tr("No pack has a Skill called {names}, so this may be a Hero from another game.", names=either(strange))
        )
    return ranks


def _languages(intake: Intake, told: read_character.Concept, nation: str) -> list[str]:
    """Those beyond the two that every Hero has."""
    home = intake.catalog.find(Nation, nation)
    native = told.details.get(keys.NATIVE_LANGUAGE) or (home.adjective if home else "")
    spoken = [*read_character.languages(intake), *told.details.pop(keys.OTHER_LANGUAGES, "").split(", ")]
    by_key = {keys.language_key(one) or fold(one): one for one in spoken if one}
    return [one for key, one in by_key.items() if key not in (keys.language_key(native) or fold(native), "thean")]


def read_hero(intake: Intake) -> Hero:
    game, told = intake.game, read_character.concept(intake)
    nation = read_character.nation(intake, told)
    advantages = read_character.advantages(intake)
    sorcery = read_character.sorcery(intake, told, nation, advantages)
    backgrounds = [intake.entry(read_items.background(item), item) for item in intake.take("background")]
    totals = Totals(
        traits={name: intake.count(game[f"traits.{keys.TRAITS[name]}"], _entry_label(name), 2) for name in TRAITS},
        skills=_skills(intake),
        backgrounds=tuple(BackgroundPick(name=background.name) for background in backgrounds),
        advantages=tuple(advantages),
        corruption=intake.count(game["corruptionpts"], Phrase("Corruption")),
    )
    play = read_character.harm(intake, wounds.HERO_STEP, MAX_NUMBER)
    if intake.source["type"].key == "playercharacter":
        play |= {
            "hero_points": intake.count(game["heropts"], Phrase("Hero Points")),
            "wealth": intake.amount(game["wealth"], Phrase("Wealth")),
        }
    society = ""
    for item in intake.take("secretsociety", 1):
        society = intake.entry(read_items.society(item), item).name
        play["favor"] = intake.amount(item.game["favor"], Phrase("Favor"))
    intake.note(Phrase("Redemption"), game["redemption"].text)
    intake.note("Vile", game["vile"].number)  # not translated: Foundry's own term
    artifacts = [Possession(name=item["name"].line, note=gist(item)) for item in intake.take("artifact")]
    fields = {
        "concept": told.concept,
        "nation": nation,
        "religion": game["religion"].line,
        "age": told.details.pop(keys.AGE, "") if game["age"].line in ("", "0") else game["age"].line,
        "languages": _languages(intake, told, nation),
        "native_language": told.details.pop(keys.NATIVE_LANGUAGE, ""),
        "totals": totals,
        "sorcery": sorcery,
        "society": society,
        "stories": [_story(item, intake) for item in intake.take("story")],
        "possessions": [*read_character.possessions(game["equipment"].text), *artifacts],
        "play": play,
        **read_character.arcana(intake),
    }
    told.note_the_rest(intake)
    return Hero.model_validate(fields | intake.common(told.biography))
