"""Influence: what it buys, who serves whom, and how Schemes pay."""

import datetime
from collections.abc import Sequence
from math import ceil

from sea_desktop.frozen import frozen
from sea_desktop.rules import kinds
from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.paths import path_to, with_added, with_value
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.content.traits import TRAITS, Trait
from sea_desktop.rules.links.appearances import employers
from sea_desktop.rules.review.context import Context
from sea_desktop.rules.review.review import Review
from sea_desktop.rules.second.hero.sheet import HeroSheet
from sea_desktop.rules.second.opposition.brute_squad import BruteSquad, squad_price
from sea_desktop.rules.second.opposition.villain import HIRINGS, Dealing, InfluenceEntry, Scheme, Villain
from sea_desktop.rules.shared.supporting import Supporting
from sea_desktop.words import Phrase, Text, commas, listed, tr

DEALINGS: dict[Dealing, Phrase] = {
    "villain": Phrase("Hire a Villain"),
    "squads": Phrase("Hire Brute Squads"),
    "traitor": Phrase("Turn a Hero's ally traitor"),
    "escape": Phrase("Get away from a Scene"),
    "location": Phrase("Learn where a hidden place is"),
    "retainer": Phrase("Take on someone at no cost"),
    "undermined": Phrase("Undermined by Heroes"),
    "other": Phrase("Another change"),
    "scheme": Phrase("Scheme"),
}
PRICES: dict[str, Text] = {
    "villain": Phrase("2 for each 5 Strength, or part of 5"),
    "squads": Phrase("1 for each 10 Strength hired together, or part of 10"),
    "traitor": Phrase("That Hero's Panache"),
    "escape": Phrase("The highest Trait among the Heroes there"),
    "location": "1",
}
LEDGER = path_to(Villain, "ledger")
_SERVANTS = ("villain", "monster", "brute_squad", "supporting_character")


@frozen
class Underling:
    """One line of an organisation's tree."""

    id: str
    title: str
    about: str
    depth: int
    entry: str  # the employer's ledger entry
    defeated: bool = False


def _strength(document: Document) -> int:
    if isinstance(document, Villain | BruteSquad | Supporting):
        return document.strength or 0
    return 0


def is_squad(document: Document) -> bool:
    return isinstance(document, BruteSquad) or (isinstance(document, Villain) and document.is_squad)


def price(type: str, subjects: Sequence[Document], context: Context) -> int:
    """The Influence that a purchase costs today."""
    if type == "villain":
        return sum(2 * ceil(_strength(hired) / 5) for hired in subjects)
    if type == "squads":
        return squad_price(sum(map(_strength, subjects)))
    if type in ("traitor", "escape"):
        sheets = [kinds.derive(hero, context) for hero in subjects]
        traits = TRAITS if type == "escape" else [Trait.PANACHE]
        ranks = [sheet.rank_of(trait) for sheet in sheets if isinstance(sheet, HeroSheet) for trait in traits]
        return max(ranks, default=0)
    return 1 if type == "location" else 0


def employer_of(id: str, context: Context) -> Villain | None:
    return next((boss for boss in employers(id, context) if isinstance(boss, Villain)), None)


def employs(boss: Document, id: str, context: Context) -> bool:
    """Whether someone serves a boss, at any remove."""
    waiting, seen = [boss], set[str]()
    while waiting:
        if isinstance(next_boss := waiting.pop(), Villain):
            fresh = set(next_boss.hirelings()) - seen
            seen |= fresh
            waiting += filter(None, map(context.document, fresh))
    return id in seen


def candidates(type: str, villain: Villain, context: Context) -> list[Document]:
    """Whom a dealing may concern. Nobody may hire themselves, or anyone above them."""
    if type in ("traitor", "escape", "undermined"):
        return [hero for hero in context.of_kind("hero") if hero.edition == 2]
    found = [one for kind in _SERVANTS for one in context.of_kind(kind) if one.edition == 2 and type in HIRINGS]
    if type != "retainer":
        found = [one for one in found if is_squad(one) == (type == "squads") and one.kind != "supporting_character"]
    serving = set() if type == "squads" else set(villain.hirelings())
    return [one for one in found if one.id not in {villain.id, *serving} and not employs(one, villain.id, context)]


def _about(servant: Document) -> str:
    facts = [str(kinds.kind_of(servant).title)]
    if strength := _strength(servant):
        facts.append(tr("Strength {strength}", strength=strength))
    return commas(facts)


def organisation(villain: Villain, context: Context) -> tuple[Underling, ...]:
    tree, seen = [], {villain.id}

    def hired(boss: Villain, depth: int) -> list[tuple[InfluenceEntry, str, int]]:
        return [(e, id, depth) for e in boss.ledger if e.type in HIRINGS for id in e.subjects][::-1]

    waiting = hired(villain, 0)
    while waiting:
        entry, id, depth = waiting.pop()
        one, defeated = context.document(id), id in entry.defeated
        if one is None and (defeated or not context.in_campaign):  # a lone file cannot know who they are
            continue
        title, about = (one.title, _about(one)) if one else (tr("Missing"), "")
        tree.append(Underling(id, title, about, depth, entry.id, defeated))
        if isinstance(one, Villain) and id not in seen and not defeated:
            seen.add(id)
            waiting += hired(one, depth + 1)
    return tuple(tree)


def describe(entry: InfluenceEntry, context: Context) -> str:
    names = listed(found.title for id in entry.subjects if (found := context.document(id)))
    return joined(DEALINGS[entry.type], names, by=": ")


def check_ledger(villain: Villain, review: Review) -> None:
    context = review.context
    if villain.id and employs(villain, villain.id, context):
        message = tr("{villain} ends up as their own employer. Remove one of the hirings.", villain=villain.title)
        review.error("employs-itself", LEDGER, message)
    for entry in villain.ledger:
        if entry.type not in HIRINGS:
            continue
        hired = [review.linked(id, LEDGER, *_SERVANTS) for id in entry.subjects if id not in entry.defeated]
        if not hired or not all(hired) or entry.defeated or entry.type == "retainer":
            continue
        paid, now = -entry.amount, price(entry.type, list(filter(None, hired)), context)
        if paid != now:
            message = tr(
                "“{dealing}” was paid with {paid} Influence and would cost {now} today.",
                dealing=describe(entry, context), paid=paid, now=now,
            )  # fmt: skip
            review.advice("hire-repriced", LEDGER, message, entry.id, extent=paid - now)


def settle(
    villain: Villain, scheme: Scheme, context: Context, id: str, date: datetime.date, *, succeeded: bool
) -> list[Villain]:
    """End a Scheme, and give every Villain whom that changes. What a hireling earns goes to the employer."""
    status = path_to(Villain, "schemes", scheme.id, "status")
    if not succeeded:
        reason = tr("“{scheme}” was foiled.", scheme=scheme.name)
        loss = InfluenceEntry(id=id, date=date, type="scheme", reason=reason, amount=-scheme.influence)
        return [with_added(with_value(villain, status, "foiled"), LEDGER, loss)]
    ended = with_value(villain, status, "succeeded")
    reason = tr("“{scheme}” succeeded.", scheme=scheme.name)
    gain = InfluenceEntry(id=id, date=date, type="scheme", reason=reason, amount=scheme.influence)
    boss = employer_of(villain.id, context)
    if boss is None:
        return [with_added(ended, LEDGER, gain)]
    own = gain.but(amount=0, reason=joined(reason, tr("Its gain went to {employer}.", employer=boss.title), by=" "))
    return [with_added(ended, LEDGER, own), with_added(boss, LEDGER, gain.but(subjects=[villain.id]))]
