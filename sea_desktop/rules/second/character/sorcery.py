"""Sorcery. Every tradition is data: kinds of power, and how many of each a purchase gives."""

import re
from collections.abc import Sequence
from dataclasses import field

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.model import Count, Model
from sea_desktop.rules.base.paths import WHOLE, Path, member, path_to
from sea_desktop.rules.base.text import among, joined, meant, same
from sea_desktop.rules.content.effects import RankOf
from sea_desktop.rules.review.findings import Severity
from sea_desktop.rules.review.numbers import Budget
from sea_desktop.rules.review.review import Review
from sea_desktop.rules.review.sheet import Offer
from sea_desktop.rules.second.character.advantages import Held
from sea_desktop.rules.second.character.titles import title_of
from sea_desktop.rules.second.content.costs import Side
from sea_desktop.rules.second.content.effects import SORCERY, figures, no_ranks
from sea_desktop.rules.second.content.entries import Allowance, Nation, Power, SorceryPath, Tradition, text_for
from sea_desktop.rules.summary.stat_block import Line, Section
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.words import commas, content, either, tr, tr_as, tr_n


class PowerPick(Model):
    SHORTHAND = "name"

    name: str
    rank: Count = 1
    kind: str = ""  # for one that is typed freely, such as a Mark


class Sorcery(Model):
    tradition: str = ""  # only where the Nation does not settle it
    path: str = ""
    patron: str = ""
    powers: tuple[PowerPick, ...] = ()


class _Character(Model):
    """Where Heroes and Villains both keep it."""

    sorcery: Sorcery


POWERS = path_to(_Character, "sorcery", "powers")
TRADITION = path_to(_Character, "sorcery", "tradition")
PATH = path_to(_Character, "sorcery", "path")
PATRON = path_to(_Character, "sorcery", "patron")


def stand_in_name(number: object) -> str:
    """For a power that no pack lists, and that is still to be named."""
    return tr("Choice {number} (name it from your book)", number=number)


def _is_stand_in(name: str) -> bool:
    """In this language, or in English."""
    plain = re.sub(r"\d+", "#", name)
    return plain in (stand_in_name("#"), "Choice # (name it from your book)")  # not translated


@frozen
class KnownPower:
    entry: Power
    rank: int
    path: Path = WHOLE  # empty for one that every such sorcerer knows


@frozen
class Sorcerer:
    tradition: Tradition
    purchases: int
    path: SorceryPath | None
    patron: str
    powers: tuple[KnownPower, ...]
    budgets: tuple[tuple[Allowance, Budget], ...]
    side: Side
    rank_of: RankOf = field(compare=False)

    def kind_title(self, power: Power) -> str:
        return tr("Known by all") if power.known_by_all else power.kind_title

    def _line(self, power: KnownPower) -> Line:
        entry = power.entry
        if _is_stand_in(entry.name) and not entry.label:  # it prints as a blank to fill
            return Line(self.kind_title(entry))
        rank = tr("rank {rank}", rank=power.rank) if self.tradition.max_rank > 1 else ""
        tags = self.kind_title(entry), rank, entry.price_text(self.side), figures(entry, self.rank_of, power.rank)
        text, cost = entry.text_for(self.side), entry.stated_cost().text(self.side)
        if cost and not entry.reminder:  # it stays blank, and so prints as a line to write on
            return Line(
                entry.title, text.removeprefix(cost).strip(), commas(filter(None, (*tags, cost))), entry=entry.key
            )
        return Line(entry.title, text, commas(filter(None, tags)), entry=entry.key)

    def power_lines(self) -> tuple[Line, ...]:
        return tuple(map(self._line, self.powers))

    def powers_due(self) -> str:
        """What is still to be chosen, such as “Gifts: 2, Restrictions: 1”. Room for Marks is not due."""
        due = (budget for allowance, budget in self.budgets if budget.left > 0 and not allowance.optional)
        return commas(tr("{label}: {value}", label=budget.title, value=budget.left) for budget in due)

    def summary(self) -> str:
        tradition = self.tradition
        parts = [tr("Sorcery ×{number}", number=self.purchases), figures(tradition, self.rank_of)]
        if self.path:
            parts.append(tr("{label}: {value}", label=content(tradition.path_term), value=self.path.title))
            parts.append(figures(self.path, self.rank_of))
        if self.patron:
            term = content(tradition.patron_term) or tr_as("of a sorcerer", "Patron")
            parts.append(tr("{label}: {value}", label=term, value=self.patron))
        for allowance, budget in self.budgets:
            if allowance.optional:
                parts.append(tr("{powers}: up to {most}", powers=allowance.heading, most=budget.allowed))
        return joined(*parts)

    def section(self) -> Section:
        head = Line(self.tradition.title, text_for(self.tradition, self.side), self.summary(), entry=self.tradition.key)
        return Section(Topic.SORCERY, (head, *self.power_lines()))


def powers_of(tradition: Tradition, review: Review) -> list[Power]:
    return [power for power in review.all(Power) if not power.tradition or same(power.tradition, tradition.name)]


def paths_of(tradition: Tradition, review: Review) -> list[SorceryPath]:
    return [path for path in review.all(SorceryPath) if not path.tradition or same(path.tradition, tradition.name)]


def _closed(power: Power, path: SorceryPath | None) -> str:
    if path is None or not power.group:
        return ""
    if same(power.kind, "major") and path.major_groups and not among(power.group, path.major_groups):
        groups = either(map(content, path.major_groups))
        return tr("{path} takes Major powers only from {groups}.", path=path.title, groups=groups)
    if same(power.kind, "minor") and path.minor_groups and not among(power.group, path.minor_groups):
        groups = either(map(content, path.minor_groups))
        return tr("{path} takes Minor powers only from {groups}.", path=path.title, groups=groups)
    return ""


def _spellings(power: Power) -> tuple[str, str]:
    return power.name, power.label or power.name


def _known(pick: PowerPick, tradition: Tradition, open_powers: Sequence[Power], review: Review) -> Power:
    # Two traditions may share a name, so this one's powers are searched first, labels included.
    name = meant(pick.name, {spelling for power in open_powers for spelling in _spellings(power)}) or pick.name
    matches = [power for power in open_powers if among(name, _spellings(power))]
    for power in sorted(matches, key=lambda power: not same(power.name, name)):
        if not pick.kind or same(power.kind, pick.kind):
            return review.use(power, POWERS)
    if any(allowance.free_text and same(allowance.kind, pick.kind) for allowance in tradition.allowances):
        return review.reworded(Power(name=pick.name, kind=pick.kind))
    power = review.entry(Power, pick.name, POWERS)
    if power.tradition and not same(power.tradition, tradition.name):
        message = tr(
            "{power} belongs to {other}, not to {tradition}. Remove it.",
            power=power.title, other=title_of(Tradition, power.tradition, review), tradition=tradition.title,
        )  # fmt: skip
        review.error("power-tradition", POWERS, message, power.name)
        return power.but(kind="")
    return power if power.kind else power.but(kind=pick.kind)


def _budget(
    allowance: Allowance, purchases: int, powers: Sequence[KnownPower], unspent: Severity | None, review: Review
) -> Budget:
    spent = sum(power.rank for power in powers if same(power.entry.kind, allowance.kind))
    totals = allowance.totals
    allowed = totals[min(purchases, len(totals)) - 1] if totals else allowance.per_purchase * purchases
    budget = Budget(allowance.heading, spent, allowed)
    path = member(POWERS, allowance.kind)
    if totals and purchases > 1:  # sources disagree about these, so they are only suggested
        usual = tr_n(
            "Sorcery taken {n} time usually gives {allowed}.", "Sorcery taken {n} times usually gives {allowed}.",
            purchases, allowed=allowed,
        )  # fmt: skip
        more = tr_n("{powers}: choose {n} more.", "{powers}: choose {n} more.", budget.left, powers=budget.title)
        if unspent and spent < totals[0]:  # but all agree on what the first purchase gives
            message = joined(more, usual, by=" ")
            review.report(unspent, f"powers-{allowance.kind}-left", path, message, extent=spent - totals[0])
        elif unspent and budget.left > 0:  # or a new purchase would seem to give nothing
            review.advice("powers-suggested", path, joined(more, usual, by=" "), allowance.kind, extent=-budget.left)
        elif budget.left:
            message = joined(tr("{powers}: you have {spent}.", powers=budget.title, spent=spent), usual, by=" ")
            review.advice("powers-suggested", path, message, allowance.kind, extent=-budget.left)
    else:
        review.budget(f"powers-{allowance.kind}", path, budget, unspent=None if allowance.optional else unspent)
    return budget


def _tradition(sorcery: Sorcery, nation: Nation | None, review: Review) -> Tradition | None:
    national = nation.sorcery if nation else ""
    tradition = review.optional(Tradition, sorcery.tradition or national, TRADITION)
    if tradition is None and nation and nation.sorcery_unknown:
        message = tr(
            "The sorcery of {nation} is not known. Check your book, and name the tradition.", nation=nation.title
        )
        review.advice("no-tradition", TRADITION, message)
    elif tradition is None:
        review.todo("no-tradition", TRADITION, tr("Choose a Nation that has a sorcery, or name the tradition."))
    elif nation and national and not same(national, tradition.name):
        message = tr(
            "The sorcery of {nation} is {national}, not {tradition}. Change one of them.",
            nation=nation.title, national=title_of(Tradition, national, review), tradition=tradition.title,
        )  # fmt: skip
        review.error("tradition-nation", TRADITION, message)
    return tradition


def _powers(sorcery: Sorcery, tradition: Tradition, path: SorceryPath | None, review: Review) -> list[KnownPower]:
    open_powers = powers_of(tradition, review)
    powers = [KnownPower(review.use(power, POWERS), 1) for power in open_powers if power.known_by_all]
    seen = {power.entry.key for power in powers}
    for at, pick in enumerate(sorcery.powers):
        entry = _known(pick, tradition, open_powers, review)
        if entry.known_by_all and entry.key in seen:
            continue
        if reason := _closed(entry, path):
            message = joined(reason, tr("Replace {power}.", power=entry.title), by=" ")
            review.error("power-path", POWERS, message, entry.name)
        if pick.rank > tradition.max_rank:
            message = tr("Lower {power} to rank {rank}.", power=entry.title, rank=tradition.max_rank)
            review.error("power-rank", POWERS, message, entry.name, extent=pick.rank - tradition.max_rank)
        if entry.key in seen and review.known(entry):
            message = tr("{power} is taken twice. Remove one.", power=entry.title)
            review.error("power-repeated", POWERS, message, entry.name)
        seen.add(entry.key)
        powers.append(KnownPower(entry, pick.rank, member(POWERS, at)))
    return powers


def derive_sorcery(
    sorcery: Sorcery,
    held: Sequence[Held],
    nation: Nation | None,
    review: Review,
    *,
    unspent: Severity | None = "todo",
    side: Side = "hero",
    rank_of: RankOf = no_ranks,
) -> Sorcerer | None:
    purchases = len([one for one in held if SORCERY.on(one.entry)])
    if not purchases:
        if sorcery.powers:
            message = tr("Powers need the Sorcery Advantage. Buy it, or remove the powers.")
            review.error("powers-unbought", POWERS, message, extent=len(sorcery.powers))
        return None
    tradition = _tradition(sorcery, nation, review)
    if tradition is None:
        return None
    path = review.optional(SorceryPath, sorcery.path, PATH) if tradition.path_term else None
    if tradition.path_term and path is None:
        review.todo("no-path", PATH, tr("{label}: choose one.", label=content(tradition.path_term)))
    powers = _powers(sorcery, tradition, path, review)
    for allowance in tradition.allowances:
        # One that purchases do not count, but that has a list to choose from, needs a first choice: a Deal, say.
        listed_kind = not (allowance.per_purchase or allowance.totals or allowance.free_text or allowance.optional)
        if listed_kind and unspent and not any(same(power.entry.kind, allowance.kind) for power in powers):
            message = tr("{label}: choose at least one.", label=allowance.heading)
            review.todo("powers-none", POWERS, message, allowance.kind)
    counted = [allowance for allowance in tradition.allowances if allowance.per_purchase or allowance.totals]
    budgets = tuple((allowance, _budget(allowance, purchases, powers, unspent, review)) for allowance in counted)
    return Sorcerer(tradition, purchases, path, sorcery.patron, tuple(powers), budgets, side, rank_of)


def power_offers(sorcerer: Sorcerer, review: Review) -> list[Offer]:
    known = {power.entry.key for power in sorcerer.powers}
    return [
        Offer(power, refusal=_closed(power, sorcerer.path), taken=power.key in known)
        for power in powers_of(sorcerer.tradition, review)
        if not power.known_by_all
    ]
