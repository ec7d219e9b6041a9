"""A Hero from Foundry. Ranks there are totals, so nothing is added for Nation or Backgrounds."""

import re

from sea_desktop.exchange.foundry import keys, read_character, read_items, wounds
from sea_desktop.exchange.foundry.intake import Intake, gist
from sea_desktop.exchange.foundry.loose import Loose
from sea_desktop.rules.common.entry import TRAITS
from sea_desktop.rules.common.model import MAX_NUMBER, Possession, as_key
from sea_desktop.rules.common.steps import Step
from sea_desktop.rules.common.text import among, fold
from sea_desktop.rules.second.entries import Advantage, Nation
from sea_desktop.rules.second.hero import BackgroundPick, Hero, HeroStory, Reward, Totals

_REWARD = re.compile(
    r"(Skill|Advantage|Trait|Trait shift|Quirk|Virtue|Hubris|Redemption):\s*(.*?)(?: in place of (.*))?", re.S
)


def _reward(text: str, intake: Intake) -> Reward:
    if not (found := _REWARD.fullmatch(text)):
        return Reward(type="other" if text else "", name=text)
    name, choice = intake.split(Advantage, found[2]) if found[1] == "Advantage" else (found[2], "")
    return Reward.model_validate({"type": as_key(found[1]), "name": name, "choice": choice, "gives_up": found[3]})


def _story(item: Loose, intake: Intake) -> HeroStory:
    game, name = item.game, item["name"].line
    intake.note(f"About “{name}”", game["description"].prose)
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
    reward = _reward(game["reward"].prose, intake)
    return HeroStory(name=name, goal=game["endings"].prose, reward=reward).but(steps=steps, status=status)


def _skills(intake: Intake) -> dict[str, int]:
    table = intake.game["skills"].raw
    ranks: dict[str, int] = {}
    for key, rank in table.items() if isinstance(table, dict) else ():
        name = read_items.named(Loose(key), keys.SKILLS)
        if name and (value := intake.count(Loose(rank), name)):
            ranks[among(name, ranks) or name] = value
    return ranks


def _languages(intake: Intake, told: read_character.Concept, nation: str) -> list[str]:
    """Those beyond the two that every Hero has."""
    home = intake.catalog.find(Nation, nation)
    native = told.details.get("Native language") or (home.adjective if home else "")
    spoken = [*read_character.languages(intake), *told.details.get("Languages", "").split(", ")]
    return list(
        {fold(one): one for one in spoken if one and not among(one, (native, keys.LANGUAGES["thean"]))}.values()
    )


def read_hero(intake: Intake) -> Hero:
    game, told = intake.game, read_character.concept(intake)
    nation = read_character.nation(intake, told)
    advantages = read_character.advantages(intake)
    sorcery = read_character.sorcery(intake, told, nation, advantages)
    backgrounds = [intake.entry(read_items.background(item)) for item in intake.take("background")]
    totals = Totals(
        traits={name: intake.count(game[f"traits.{name.lower()}"], name, 2) for name in TRAITS},
        skills=_skills(intake),
        backgrounds=tuple(BackgroundPick(name=background.name) for background in backgrounds),
        advantages=tuple(advantages),
        corruption=intake.count(game["corruptionpts"], "Corruption"),
    )
    play = read_character.harm(intake, wounds.HERO_STEP, MAX_NUMBER)
    if intake.source["type"].key == "playercharacter":
        play |= {
            "hero_points": intake.count(game["heropts"], "Hero Points"),
            "wealth": intake.amount(game["wealth"], "Wealth"),
        }
    society = ""
    for item in intake.take("secretsociety", 1):
        society = intake.entry(found := read_items.society(item)).name
        play["favor"] = intake.amount(item.game["favor"], "Favor")
        if found.key not in intake.one_offs:
            intake.note(society, found.note)
    intake.note("Redemption", game["redemption"].text)
    intake.note("Vile", game["vile"].number)
    intake.note("Hard to Kill", game["htk"].truth and "It is ticked in Foundry.")
    artifacts = [Possession(name=item["name"].line, note=gist(item)) for item in intake.take("artifact")]
    fields = {
        "concept": told.concept,
        "nation": nation,
        "religion": game["religion"].line,
        "age": told.details.get("Age", "") if game["age"].line in ("", "0") else game["age"].line,
        "native_language": told.details.get("Native language"),
        "languages": _languages(intake, told, nation),
        "totals": totals,
        "sorcery": sorcery,
        "society": society,
        "stories": [_story(item, intake) for item in intake.take("story")],
        "possessions": [*read_character.possessions(game["equipment"].text), *artifacts],
        "play": play,
        **read_character.arcana(intake),
    }
    return Hero.model_validate(fields | intake.common(told.biography))
