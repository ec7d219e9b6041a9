"""Giving a Hero or a Villain the powers that their sorcery allows."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial

from sea_desktop.rules.base.text import among, gloss_of, same
from sea_desktop.rules.content.effects import RankOf
from sea_desktop.rules.generate.chance import text_of
from sea_desktop.rules.generate.lore import Affinity, under
from sea_desktop.rules.second.character.advantages import Held
from sea_desktop.rules.second.character.sorcery import (
    PowerPick,
    Sorcerer,
    Sorcery,
    derive_sorcery,
    paths_of,
    power_offers,
    stand_in_name,
)
from sea_desktop.rules.second.content.effects import SORCERY
from sea_desktop.rules.second.content.entries import Nation, Power, SorceryPath, Tradition
from sea_desktop.rules.second.generate.character import MOST_PICKS, Chooser


def _fit(path: SorceryPath, sorcerer: Sorcerer, rank_of: RankOf) -> tuple[int, int]:
    """A path must allow the powers that are chosen, and had better favour the character's best Trait."""
    powers = [power.entry for power in sorcerer.powers]
    allowed = sum(
        bool(among(p.group, path.major_groups if same(p.kind, "major") else path.minor_groups)) for p in powers
    )
    return allowed, sum(map(rank_of, (*path.major_groups, *path.major_groups, *path.minor_groups)))


def with_powers(
    sorcery: Sorcery, held: Sequence[Held], nation: Nation | None, rank_of: RankOf, chooser: Chooser
) -> Sorcery:
    """The sorcery with its path, patron and as many powers as its purchases give."""
    if not any(SORCERY.on(one.entry) for one in held):
        return sorcery
    if not (sorcery.tradition or (nation and nation.sorcery)):
        sorcery = sorcery.but(tradition=text_of(chooser.rng, [one.name for one in chooser.review.all(Tradition)]))
    if (sorcerer := derive_sorcery(sorcery, held, nation, chooser.review)) is None:
        return sorcery
    tradition = sorcerer.tradition
    if tradition.path_term and not sorcery.path.strip():
        fits = {path.name: _fit(path, sorcerer, rank_of) for path in paths_of(tradition, chooser.review)}
        sorcery = sorcery.but(path=text_of(chooser.rng, [n for n, fit in fits.items() if fit == max(fits.values())]))
    if tradition.patron_term and not sorcery.patron.strip():
        sorcery = sorcery.but(patron=text_of(chooser.rng, under(chooser.lore.answers, tradition.patron_term) or ()))
    sorcerer = derive_sorcery(sorcery, held, nation, chooser.review) or sorcerer
    return sorcery.but(powers=[*sorcery.powers, *_powers(sorcerer, rank_of, chooser)])


def _inaptness(power: Power, had: Collection[str], rank_of: RankOf, chooser: Chooser) -> tuple[bool, bool, int]:
    """First come those that the character has a use for, that add to what they have, and of their better Traits."""
    useless = not all(map(rank_of, (under(chooser.lore.powers, power.name) or Affinity()).skills))
    return useless, gloss_of(power.name)[0] not in had and power.group not in had, -rank_of(power.group)


def _powers(sorcerer: Sorcerer, rank_of: RankOf, chooser: Chooser) -> list[PowerPick]:
    offered = [o.entry for o in power_offers(sorcerer, chooser.review) if not (o.refusal or o.taken)]
    left = {allowance.kind: budget.left for allowance, budget in sorcerer.budgets}
    picks: list[PowerPick] = []
    for allowance in sorcerer.tradition.allowances:
        known = sum(same(power.entry.kind, allowance.kind) for power in sorcerer.powers)
        # A listed kind that purchases do not count, such as a Deal, is taken once.
        wanted = left.get(allowance.kind, int(not (known or allowance.free_text)))
        if allowance.optional or wanted <= 0:
            continue
        powers = [p for p in offered if isinstance(p, Power) and same(p.kind, allowance.kind)]
        chooser.rng.shuffle(powers)
        had = {gloss_of(pick.name)[0] for pick in picks} | {gloss_of(one.entry.name)[0] for one in sorcerer.powers}
        powers.sort(key=partial(_inaptness, had=had, rank_of=rank_of, chooser=chooser))
        names = [power.name for power in powers]
        ranks = Counter((names * sorcerer.tradition.max_rank)[:wanted])
        picks += [PowerPick(name=name, rank=rank) for name, rank in ranks.items()]
        if allowance.free_text:  # no pack lists these, and making them up would be inventing rules
            numbers = range(known + ranks.total() + 1, known + min(wanted, MOST_PICKS) + 1)
            picks += [PowerPick(name=stand_in_name(number), kind=allowance.kind) for number in numbers]
    return picks
