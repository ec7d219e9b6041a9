"""The closed set of effects in the second edition, and how they read with their numbers worked out."""

from sea_desktop.rules.content.effects import EffectType, Parameter, RankOf, size_of
from sea_desktop.rules.content.entry import Effect, Entry
from sea_desktop.rules.content.traits import TRAITS, TraitEntry
from sea_desktop.rules.second.content import entries
from sea_desktop.rules.second.content.entries import Advantage, BruteType, Maneuver, Quality, Skill
from sea_desktop.words import Phrase, commas, content, tr, tr_n

Sorts = tuple[type[Entry], ...]

_OF_HEROES: Sorts = (
    Advantage, entries.Background, entries.Nation, entries.Virtue, entries.Hubris, entries.Society,
    entries.DuelingStyle, entries.Tradition, entries.SorceryPath, entries.Power,
)  # fmt: skip
_OF_CHARACTERS: Sorts = (*_OF_HEROES, Quality)
_MOVES: Sorts = (Maneuver, entries.DuelingStyle)
_OF_SHIPS: Sorts = (entries.ShipOrigin, entries.ShipBackground)
_ROLLED: Sorts = (Skill, TraitEntry)

_AMOUNT: tuple[Parameter, ...] = ("amount",)
_AMOUNT_WHEN: tuple[Parameter, ...] = ("amount", "when")
_RANKS: tuple[Parameter, ...] = ("amount", "plus", "times")
_NUMBER: tuple[Parameter, ...] = (*_RANKS, "per_rank", "when")
_ON_A_ROLL: tuple[Parameter, ...] = (*_NUMBER, "applies_to")

BONUS_DICE = EffectType(
    "bonus_dice", Phrase("Bonus dice"),
    Phrase("Offers extra dice on a Risk with the Skills or Traits named, or on any Risk"),
    _OF_CHARACTERS, _ON_A_ROLL, _ROLLED,
)  # fmt: skip
DIE_BONUS = EffectType(
    "die_bonus", Phrase("Bonus to each die"),
    Phrase("Each die counts higher with the Skills or Traits named, or on any Risk"),
    _OF_HEROES, _ON_A_ROLL, _ROLLED,
)  # fmt: skip
AUTOMATIC_TENS = EffectType(
    "automatic_tens", Phrase("Automatic 10s"),
    Phrase("Some dice are 10s without rolling, with the Trait or Skill chosen or named, or on any Risk"),
    _OF_HEROES, _ON_A_ROLL, _ROLLED,
)  # fmt: skip
HIGHEST_ON_EACH_DIE = EffectType(
    "highest_on_each_die", Phrase("Highest rank on each die"),
    Phrase("Offers to add the highest of the ranks named to each die"),
    _OF_HEROES, _RANKS, sized_by_itself=True,
)  # fmt: skip
LOW_DICE_AS_TENS = EffectType(
    "low_dice_as_tens", Phrase("Low dice count as 10s"),
    Phrase("Offers to count dice as 10s if they are no higher than the Skill’s rank"),
    _OF_HEROES,
)  # fmt: skip
EVERY_DIE_A_RAISE = EffectType(
    "every_die_a_raise", Phrase("Every die is a Raise"), Phrase("Offers to make each die a Raise"),
    _OF_HEROES,
)  # fmt: skip
EXTRA_RAISES = EffectType(
    "extra_raises", Phrase("Extra Raises"), Phrase("Offers extra Raises on a Risk"), _OF_HEROES, _RANKS
)
REROLL_ANY = EffectType(
    "reroll_any", Phrase("Reroll any dice"), Phrase("Using it lets any dice of the latest roll be rerolled"),
    (Advantage, entries.Power),
)  # fmt: skip
TURN_ORDER = EffectType(
    "turn_order", Phrase("Turn order"),
    Phrase("Counts as more Raises for who acts first; for a Hero, with the Skill chosen or named"),
    _OF_CHARACTERS, _ON_A_ROLL, (Skill,),
)  # fmt: skip
NO_IMPROVISING = EffectType(
    "no_improvising", Phrase("Free Improvising"),
    Phrase("Improvising costs no extra Raise with the Skill chosen or named, or with any"),
    _OF_HEROES, ("applies_to",), (Skill,),
)  # fmt: skip
WOUND_TIERS = EffectType(
    "wound_tiers", Phrase("Wound tiers"), Phrase("Takes more Dramatic Wounds before becoming Helpless"),
    _OF_CHARACTERS, _NUMBER,
)  # fmt: skip
HERO_POINTS = EffectType(
    "hero_points", Phrase("Hero Points"), Phrase("Adds Hero Points at the start of a game"), _OF_HEROES, _NUMBER
)
HELP_DICE = EffectType(
    "help_dice", Phrase("Dice when helping"), Phrase("Adds dice when helping another Hero"), _OF_HEROES, _NUMBER
)
ACTIVE_STORIES = EffectType(
    "active_stories", Phrase("Active Stories"), Phrase("Adds Stories that may be active at once"), _OF_HEROES, _NUMBER
)
WEALTH = EffectType("wealth", Phrase("Wealth"), Phrase("Adds Wealth at the start of a game"), _OF_HEROES, _NUMBER)
ALL_LANGUAGES = EffectType("all_languages", Phrase("All languages"), Phrase("Gives every Théan language"), _OF_HEROES)
REPUTATION = EffectType(
    "reputation", Phrase("Reputation"), Phrase("Gives a rank in the chosen Reputation"), (Advantage,), needs="choice"
)
SORCERY = EffectType("sorcery", Phrase("Sorcery"), Phrase("Is one purchase of sorcery"), (Advantage,))
DUELING_STYLE = EffectType(
    "dueling_style", Phrase("Dueling Style"), Phrase("Gives the Maneuvers and the chosen Dueling Style"),
    (Advantage,), needs="choice",
)  # fmt: skip
SQUAD_ARMOR = EffectType(
    "squad_armor", Phrase("Armor against Squads"), Phrase("Lessens the Wounds dealt by a Brute Squad"),
    _OF_CHARACTERS, _NUMBER,
)  # fmt: skip
FIGURE = EffectType(
    "figure", Phrase("A number to show"), Phrase("Shows a number on its line: the amount plus the ranks"),
    (*_OF_CHARACTERS, Maneuver), _NUMBER,
)  # fmt: skip
HIGHEST = EffectType(
    "highest", Phrase("A highest rank to show"),
    Phrase("Shows a number on its line: the highest of the ranks named, or of the Traits"),
    (*_OF_CHARACTERS, Maneuver), _NUMBER, sized_by_itself=True,
)  # fmt: skip
DEAL = EffectType(
    "deal", Phrase("Deal Wounds"), Phrase("The Maneuver deals Wounds"), _MOVES, _RANKS, sized_by_itself=True
)
PREVENT = EffectType("prevent", Phrase("Prevent Wounds"), Phrase("The Maneuver prevents Wounds"), _MOVES, _RANKS)
ALL_RAISES = EffectType(
    "all_raises", Phrase("Spend every Raise"), Phrase("The Maneuver spends every Raise and adds them to the Wounds"),
    _MOVES,
)  # fmt: skip
EXPOSE = EffectType(
    "expose", Phrase("Worsen the next injury"), Phrase("After the Maneuver, the target’s next injury is greater"),
    _MOVES, _RANKS,
)  # fmt: skip
WEAKEN = EffectType(
    "weaken", Phrase("Weaken the next hit"), Phrase("After the Maneuver, the target’s next hit deals fewer Wounds"),
    _MOVES, _RANKS,
)  # fmt: skip
FEAR = EffectType(
    "fear", Phrase("Fear"), Phrase("Causes this much Fear, and 1 more for each full 5 Strength"),
    (Quality,), _AMOUNT, sized_by_itself=True,
)  # fmt: skip
TENTACLES = EffectType(
    "tentacles", Phrase("Tentacles"), Phrase("Gives a Tentacle of this Strength for each full 5 Strength"),
    (Quality,), _AMOUNT,
)  # fmt: skip
IN_ITS_ELEMENT = EffectType(
    "in_its_element", Phrase("In its element"), Phrase("Offers extra dice, or doubles a Squad’s Wounds, when it fits"),
    (Quality,), _AMOUNT_WHEN, sized_by_itself=True,
)  # fmt: skip
DOUBLE_WOUNDS = EffectType(
    "double_wounds", Phrase("Double Wounds"), Phrase("Using it doubles the Wounds of an attack that landed"),
    (Quality, BruteType),
)  # fmt: skip
CANCEL_WOUNDS = EffectType(
    "cancel_wounds", Phrase("Cancel Wounds"), Phrase("Using it cancels the Wounds of an attack on it"),
    (Quality, BruteType),
)  # fmt: skip
DIVERT_ATTACK = EffectType(
    "divert_attack", Phrase("Divert an attack"),
    Phrase("Using it takes an attack that was meant for a Villain, with this many Wounds fewer"),
    (BruteType,), _AMOUNT, sized_by_itself=True,
)  # fmt: skip
ATTACK_FIRST = EffectType(
    "attack_first", Phrase("Attack first"), Phrase("Using it makes the Squad’s attack at once"), (BruteType,)
)
ATTACK_AGAIN = EffectType(
    "attack_again", Phrase("Attack again"), Phrase("Using it makes one more attack this Round"), (BruteType,)
)
LOSE_STRENGTH = EffectType(
    "lose_strength", Phrase("Lose Strength"), Phrase("Using it costs the Squad Strength"), (BruteType,), _AMOUNT
)
WORKS_AS = EffectType(
    "works_as", Phrase("Works as a Maneuver"), Phrase("In a scene, it is performed as any one of the Maneuvers named"),
    _MOVES, ("applies_to",), (Maneuver,), needs="names",
)  # fmt: skip
DANGER_POINTS = EffectType(
    entries.DANGER_COST, Phrase("Danger Points to use"), Phrase("Costs Danger Points to use"),
    (Quality, BruteType), _AMOUNT,
)  # fmt: skip
HIT_BOXES = EffectType(
    "hit_boxes", Phrase("Hit boxes"), Phrase("Adds Hit boxes before each Critical Hit"), _OF_SHIPS, _AMOUNT_WHEN
)
CRITICAL_HITS = EffectType(
    "critical_hits", Phrase("Critical Hits"), Phrase("Adds Critical Hits before the Ship is crippled"),
    _OF_SHIPS, _AMOUNT_WHEN,
)  # fmt: skip
CREW = EffectType("crew", Phrase("Crew"), Phrase("Adds to the Crew’s Strength"), _OF_SHIPS, _AMOUNT_WHEN)
CREW_SQUADS = EffectType(
    "crew_squads", Phrase("Crew Squads"), Phrase("Adds Squads that the Crew may split into"), _OF_SHIPS, _AMOUNT_WHEN
)
CARGO = EffectType("cargo", Phrase("Cargo slots"), Phrase("Adds Cargo slots"), _OF_SHIPS, _AMOUNT_WHEN)
SHIP_BACKGROUNDS = EffectType(
    "ship_backgrounds", Phrase("Ship Backgrounds"),
    Phrase("Adds Ship Backgrounds to this Ship, or to the one that the Hero sails in"),
    (*_OF_SHIPS, *_OF_HEROES), _AMOUNT_WHEN,
)  # fmt: skip
TYPES = (
    BONUS_DICE, DIE_BONUS, AUTOMATIC_TENS, TURN_ORDER, NO_IMPROVISING, WOUND_TIERS, HERO_POINTS, HELP_DICE,
    ACTIVE_STORIES, WEALTH, ALL_LANGUAGES, REPUTATION, SORCERY, DUELING_STYLE, SQUAD_ARMOR, FIGURE, HIGHEST, DEAL,
    PREVENT, ALL_RAISES, EXPOSE, WEAKEN, FEAR, TENTACLES, IN_ITS_ELEMENT, DOUBLE_WOUNDS, DANGER_POINTS, HIT_BOXES,
    CRITICAL_HITS, CREW, CREW_SQUADS, CARGO, SHIP_BACKGROUNDS, HIGHEST_ON_EACH_DIE, LOW_DICE_AS_TENS,
    EVERY_DIE_A_RAISE, EXTRA_RAISES, REROLL_ANY, CANCEL_WOUNDS, DIVERT_ATTACK, ATTACK_FIRST, ATTACK_AGAIN,
    LOSE_STRENGTH, WORKS_AS,
)  # fmt: skip
_BY_KEY = {type.key: type for type in TYPES}


def no_ranks(name: str) -> int:
    """A Squad or a Ship has no Traits or Skills."""
    return 0


def highest_of(effect: Effect, rank_of: RankOf, rank: int) -> int:
    return effect.amount + effect.times * max(map(rank_of, effect.plus or TRAITS)) + effect.per_rank * rank


# These count by themselves, unless they have a `when`. Then they are shown, for the players to apply.
_CHANGED = (
    DIE_BONUS, AUTOMATIC_TENS, TURN_ORDER, WOUND_TIERS, HERO_POINTS, HELP_DICE, ACTIVE_STORIES, WEALTH, HIT_BOXES,
    CRITICAL_HITS, CREW, CREW_SQUADS, CARGO, SHIP_BACKGROUNDS,
)  # fmt: skip


def signed(number: int) -> str:
    return f"−{-number}" if number < 0 else f"+{number}"


def _figure(type: EffectType, effect: Effect, size: int, entry: Entry) -> str:
    """Nothing, if the reminder and the rest of the sheet say all that there is to say."""
    if type is DEAL and ALL_RAISES.on(entry):
        return tr("Deal {n} + Raises", n=size)
    if type is DEAL:
        return tr("Deal {n}", n=size)
    if type is PREVENT:
        return tr("Prevent {n}", n=size)
    if type is EXPOSE:
        return tr("Next injury +{n}", n=size)
    if type is WEAKEN:
        return tr("Their next hit −{n}", n=size)
    if type is SQUAD_ARMOR:
        return tr("Squad Wounds −{n}", n=size)
    if type is BONUS_DICE and (effect.plus or effect.per_rank):
        return tr_n("{number} die", "{number} dice", abs(size), number=signed(size))
    if type in _CHANGED and effect.when:
        return f"{type.title} {signed(size)}"
    return ""


def large_figures(entry: Entry, rank_of: RankOf) -> list[tuple[str, int]]:
    """What a Maneuver always prevents, deals or changes, each with its caption."""
    captions = (
        (PREVENT, tr("Wounds prevented")),
        (DEAL, tr("Wounds, plus Raises") if ALL_RAISES.on(entry) else tr("Wounds dealt")),
        (EXPOSE, tr("More on their next injury")),
        (WEAKEN, tr("Off their next hit")),
    )
    sure = ((caption, effect) for type, caption in captions for effect in type.on(entry) if not effect.when)
    return [(caption, size_of(effect, rank_of, 1)) for caption, effect in sure]


def figures(entry: Entry, rank_of: RankOf = no_ranks, rank: int = 1) -> str:
    """The entry's numbers for one character, who has it at that rank: “Prevent 3, Deal 3”."""
    shown = []
    keys = dict.fromkeys(effect.type for effect in entry.effects)
    for type in (_BY_KEY[key] for key in keys if key in _BY_KEY):
        for effect in type.on(entry):
            size = highest_of(effect, rank_of, rank) if type is HIGHEST else size_of(effect, rank_of, rank)
            if type in (FIGURE, HIGHEST):  # here `when` names the number
                shown.append(f"{content(effect.when)} {size}".strip())
            elif figure := _figure(type, effect, size, entry):
                shown.append(f"{figure} ({content(effect.when)})" if effect.when else figure)
    return commas(shown)
