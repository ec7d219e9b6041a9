"""The closed set of effects in the second edition, and how they read with their numbers worked out."""

from collections.abc import Callable, Iterable

from sea_desktop.rules.common.entry import TRAITS, Effect, Entry
from sea_desktop.rules.common.text import joined

RankOf = Callable[[str], int]

TYPES = {
    "bonus_dice": "Adds dice to the Skills named, when it fits",
    "die_bonus": "Each die counts higher with the Skills named",
    "automatic_tens": "Dice that are 10s without rolling, with the chosen Trait",
    "turn_order": "Raises added for turn order, with the chosen Skill",
    "no_improvising": "No Improvising cost with the chosen Skill",
    "wound_tiers": "Adds tiers to the wound track",
    "hero_points": "Adds Hero Points at the start of a game",
    "help_dice": "Adds dice when helping another Hero",
    "active_stories": "Adds Stories that may be active at once",
    "wealth": "Adds Wealth at the start of a game",
    "all_languages": "Gives every Théan language",
    "reputation": "Gives a rank in the chosen Reputation",
    "sorcery": "Is one purchase of sorcery",
    "dueling_style": "Gives the Maneuvers and the chosen Dueling Style",
    "squad_armor": "Lessens the Wounds dealt by a Brute Squad",
    "figure": "Shows a number: the amount plus the ranks",
    "highest": "Shows a number: the highest of the ranks, or of the Traits",
    "deal": "Maneuver: deals Wounds",
    "prevent": "Maneuver: prevents Wounds",
    "all_raises": "Maneuver: spends every Raise and adds them to the Wounds",
    "expose": "Maneuver: the target's next injury is greater",
    "weaken": "Maneuver: the next Wounds that the target deals are fewer",
    "fear": "Quality: Fear, and 1 more for each full 5 Strength",
    "tentacles": "Quality: a Tentacle of this Strength for each full 5 Strength",
    "in_its_element": "Quality: adds dice, or doubles a Squad's Wounds, when it fits",
    "double_wounds": "Quality: doubles the Wounds of an attack that landed",
    "danger_points": "Costs Danger Points to use",
    "hit_boxes": "Ship: adds Hit boxes to each tier",
    "critical_hits": "Ship: adds Critical Hits before it is crippled",
    "crew": "Ship: adds Crew Strength",
    "crew_squads": "Ship: adds Squads that the Crew may split into",
    "cargo": "Ship: adds Cargo slots",
    "ship_backgrounds": "Ship: adds Ship Backgrounds",
}

_FIGURES = {
    "deal": "Deal {n}",
    "prevent": "Prevent {n}",
    "expose": "Next injury +{n}",
    "weaken": "Their next hit −{n}",
    "squad_armor": "Squad Wounds −{n}",
    "figure": "{when} {n}",
    "highest": "{when} {n}",
}


def size(effect: Effect, rank_of: RankOf) -> int:
    if effect.type == "highest":
        return effect.amount + max(map(rank_of, effect.plus or TRAITS))
    return effect.amount + sum(map(rank_of, effect.plus))


def worked(entry: Entry, type: str, rank_of: RankOf) -> int:
    return sum(size(effect, rank_of) for effect in entry.effects_of(type))


def total(entries: Iterable[Entry], type: str) -> int:
    return sum(entry.total(type) for entry in entries)


def figures(entry: Entry, rank_of: RankOf) -> str:
    """The entry's numbers for one character: “Prevent 3, Deal 3”."""
    phrases = []
    for effect in entry.effects:
        if pattern := _FIGURES.get(effect.type):
            phrase = pattern.format(n=size(effect, rank_of), when=effect.when).strip()
            phrases.append(f"{phrase} + Raises" if effect.type == "deal" and entry.has("all_raises") else phrase)
    return joined(*phrases, by=", ")
