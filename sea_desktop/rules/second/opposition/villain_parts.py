"""The parts of a sheet that Villains and Monsters share: what they can do, and how their Influence stands."""

from dataclasses import field
from functools import partial
from math import ceil

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.paths import path_to
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.content.effects import Effects, RankOf, same_rank
from sea_desktop.rules.review.numbers import Budget, Explained, Part
from sea_desktop.rules.review.review import Review
from sea_desktop.rules.second.character.advantages import Held, bought, check_all
from sea_desktop.rules.second.character.collector import collect
from sea_desktop.rules.second.character.dueling import Dueling, derive_dueling
from sea_desktop.rules.second.character.sorcery import Sorcerer, derive_sorcery
from sea_desktop.rules.second.content import house_rules as rules
from sea_desktop.rules.second.content.effects import signed
from sea_desktop.rules.second.content.entries import BruteType, Hubris, Nation, Quality, Virtue
from sea_desktop.rules.second.opposition.influence import LEDGER, Underling, check_ledger, describe, organisation
from sea_desktop.rules.second.opposition.schemes import agents
from sea_desktop.rules.second.opposition.villain import Villain
from sea_desktop.rules.summary.stat_block import Line
from sea_desktop.words import tr

ADVANTAGES = path_to(Villain, "advantages")
MOST_MOTIVES = 2


def effective_rank(strength: int) -> int:
    return ceil(strength / 2)


def _ranks(villain: Villain) -> RankOf:
    """A Villain has one rank for every Trait and Skill."""
    return partial(same_rank, effective_rank(villain.strength))


@frozen
class Abilities:
    """A beast has none of these."""

    advantage_points: int
    nation: Nation | None = None
    virtue: Virtue | None = None
    hubris: Hubris | None = None
    held: tuple[Held, ...] = ()
    dueling: Dueling = field(default_factory=Dueling)
    sorcerer: Sorcerer | None = None


@frozen
class Standing:
    influence: Explained  # today's, with a part for each ledger entry
    invested: int
    ledger: tuple[Line, ...]
    organisation: tuple[Underling, ...]
    agents: dict[str, str]  # in words, by Scheme


def derive_abilities(villain: Villain, review: Review, *, human: bool = True) -> Abilities:
    if not villain.strength:
        review.error("no-strength", path_to(Villain, "strength"), tr("Strength must be at least 1."))
    points = review.rule(rules.VILLAIN_ADVANTAGE_POINTS) + villain.strength
    if not human:
        return Abilities(points)
    rank_of = _ranks(villain)
    nation = review.optional(Nation, villain.nation, path_to(Villain, "nation"))
    held = bought(villain.advantages, ADVANTAGES, tr("Bought"), nation, review, purchased=True)
    check_all(held, nation, rank_of, review)
    virtue = review.optional(Virtue, villain.virtue, path_to(Villain, "virtue"))
    hubris = review.optional(Hubris, villain.hubris, path_to(Villain, "hubris"))
    budget = Budget(tr("Advantage points"), sum(one.cost for one in held), points)
    review.budget("advantage-points", ADVANTAGES, budget, unspent=None)
    if virtue is None:
        review.todo("no-virtue", path_to(Villain, "virtue"), tr("Choose a Virtue."))
    if hubris is None:
        review.todo("no-hubris", path_to(Villain, "hubris"), tr("Choose a Hubris."))
    if len(villain.motives) > MOST_MOTIVES:
        message = tr("A Villain usually has one or two motives.")
        review.advice("many-motives", path_to(Villain, "motives"), message, extent=len(villain.motives) - MOST_MOTIVES)
    dueling = derive_dueling(held, rank_of, "opposition", review)
    sorcerer = derive_sorcery(villain.sorcery, held, nation, review, side="opposition", rank_of=rank_of)
    return Abilities(points, nation, virtue, hubris, tuple(held), dueling, sorcerer)


def derive_effects(
    villain: Villain, own: Abilities, qualities: tuple[tuple[Quality, str], ...] = (), type: BruteType | None = None
) -> Effects:
    return collect(
        own.nation, own.virtue, own.hubris, type,
        advantages=own.held, dueling=own.dueling, sorcerer=own.sorcerer, qualities=qualities, rank_of=_ranks(villain),
    )  # fmt: skip


def _check_schemes(villain: Villain, balance: int, invested: int, review: Review) -> None:
    schemes = path_to(Villain, "schemes")
    if balance < 0:
        message = tr("Influence has fallen to {balance}. Take back a purchase, or raise it.", balance=balance)
        review.error("influence-overspent", LEDGER, message, extent=balance)
    elif invested > balance:
        message = tr(
            "Schemes hold {invested} Influence, but there is only {balance}. Lower a stake by {excess}.",
            invested=invested, balance=balance, excess=invested - balance,
        )  # fmt: skip
        review.error("influence-over-invested", schemes, message, extent=invested - balance)
    for scheme in villain.schemes:
        if scheme.status == "active" and not (scheme.name.strip() and scheme.influence):
            message = tr("A Scheme needs a plan and some Influence invested in it.")
            review.todo("scheme-unfinished", schemes, message, scheme.id)
        for id in scheme.agents if scheme.status == "active" else ():
            review.linked(id, schemes)


def derive_standing(villain: Villain, review: Review) -> Standing:
    opening = tr("Opening balance")
    parts, lines = [Part(opening, villain.influence)], [Line(opening, "", str(villain.influence))]
    for entry in villain.ledger:
        title = describe(entry, review.context)
        parts.append(Part(title, entry.amount))
        lines.append(Line(title, joined(entry.reason, entry.date), signed(entry.amount)))
    invested = sum(scheme.influence for scheme in villain.schemes if scheme.status == "active")
    _check_schemes(villain, sum(part.amount for part in parts), invested, review)
    check_ledger(villain, review)
    ledger = tuple(lines) if villain.ledger else ()
    sent = {scheme.id: agents(scheme, review.context) for scheme in villain.schemes}
    influence = Explained(tr("Influence"), tuple(parts))
    return Standing(influence, invested, ledger, organisation(villain, review.context), sent)
