"""Making entries in a Villain's ledger of Influence."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from sea_desktop.rules.base.paths import path_to, with_value
from sea_desktop.rules.second.opposition.influence import Underling
from sea_desktop.rules.second.opposition.villain import HIRINGS, Dealing, InfluenceEntry, Scheme, Villain
from sea_desktop.rules.second.opposition.villain_sheet import VillainSheet

if TYPE_CHECKING:
    from sea_desktop.rules.evening.closing import Fallen


def new_scheme(sheet: VillainSheet) -> Scheme:
    """It begins with the least stake, if the Villain has that much free."""
    return Scheme(influence=max(0, min(1, sheet.free_influence)))


def may_gain(type: Dealing) -> bool:
    """Every other dealing is a payment or a loss."""
    return type == "other"


def concerns_one(type: Dealing) -> bool:
    """A traitor is the ally of one Hero."""
    return type == "traitor"


def usual_subjects(type: Dealing, candidates: Sequence[str]) -> list[str]:
    """An escape is from every Hero, until some are left out."""
    return list(candidates) if type == "escape" else []


def usual_amount(type: Dealing) -> int:
    """For a dealing that has no price."""
    return 1 if type == "undermined" else 0


def is_complete(entry: InfluenceEntry) -> bool:
    """A hiring needs someone to hire."""
    return bool(entry.subjects) or entry.type not in HIRINGS


def ledger_entry(type: Dealing, amount: int, subjects: Sequence[str], reason: str = "") -> InfluenceEntry:
    """`amount` is what is paid or lost, except in a dealing that may be a gain."""
    change = amount if may_gain(type) else -amount
    return InfluenceEntry(type=type, amount=change, subjects=tuple(subjects), reason=reason)


def _with_fallen(villain: Villain, hireling: str) -> Villain:
    """Mark someone as defeated in every hiring of theirs. What was paid for them is forfeit."""

    def marked(entry: InfluenceEntry) -> InfluenceEntry:
        serves = entry.type in HIRINGS and hireling in entry.subjects and hireling not in entry.defeated
        return entry.but(defeated=[*entry.defeated, hireling]) if serves else entry

    return villain.but(ledger=list(map(marked, villain.ledger)))


def after_defeats(fallen: Iterable["Fallen"]) -> list[Villain]:
    """The employers, with each of these marked as defeated."""
    employers: dict[str, Villain] = {}
    for one in fallen:
        if isinstance(one.employer, Villain):
            employers[one.employer.id] = _with_fallen(employers.get(one.employer.id, one.employer), one.hireling.id)
    return list(employers.values())


def with_defeat(villain: Villain, underling: Underling, *, defeated: bool) -> Villain:
    """A beaten hireling stays in the entry that hired them, and no longer serves."""
    hiring = next(entry for entry in villain.ledger if entry.id == underling.entry)
    others = [id for id in hiring.defeated if id != underling.id]
    path = path_to(Villain, "ledger", hiring.id, "defeated")
    return with_value(villain, path, [*others, underling.id] if defeated else others)
