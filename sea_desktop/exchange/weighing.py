"""Two versions of one document set side by side: what they have in common, and what the user must be asked."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.lineage import FOR_PLAYERS, both_cuts
from sea_desktop.rules.merging.common_version import as_seen
from sea_desktop.rules.merging.difference import Difference, Place, Side
from sea_desktop.rules.merging.prose import merged_prose
from sea_desktop.rules.merging.telling import Teller
from sea_desktop.rules.merging.three_way import merge
from sea_desktop.rules.merging.values import counted, is_prose
from sea_desktop.rules.merging.wounds import PLACES, Marks, both_hurt
from sea_desktop.rules.review.context import Context

Doubt = Callable[[Difference], bool]


@dataclass
class Weighing:
    ours: Document
    theirs: Document
    base: Document | None
    teller: Teller
    differences: list[Difference]
    chosen: dict[Place, Side] = field(default_factory=dict)

    def side(self, difference: Difference) -> Side:
        return self.chosen.get(difference.place, difference.usual)

    @property
    def clashes(self) -> list[Difference]:
        return [difference for difference in self.differences if difference.clash]

    @property
    def changes(self) -> list[Difference]:
        """Those by which ours would change."""
        return [one for one in self.differences if one.value(self.side(one)) != one.ours]

    @property
    def reveals(self) -> bool:
        """Whether the whole document has come, where we had only the players' copy."""
        return self.ours.redacted and not self.theirs.redacted

    def result(self) -> Document:
        if not self.changes and not self.reveals:
            return self.ours
        choices = {one.place: one.value(self.side(one)) for one in self.differences}
        marks = [value for value in choices.values() if isinstance(value, Marks)]
        plain = {place: value for place, value in choices.items() if not isinstance(value, Marks)}
        document = merge(self.base, self.ours, self.theirs, plain, self.teller.starts).document
        return marks[0].put_on(document) if marks else document


def _same_count(one: Difference, teller: Teller) -> bool:
    """A counter that has moved and moved back holds a number, where one that never moved holds none."""
    ours, theirs = (counted(value, one.trail, teller.starts) for value in (one.ours, one.theirs))
    return ours is not None and ours == theirs


def weigh(
    base: Document | None,
    ours: Document,
    theirs: Document,
    context: Context,
    doubt: Doubt | None = None,
    cuts: str = "",
) -> Weighing:
    """A difference that is in `doubt` is asked about, and stays ours unless the user says otherwise.

    `cuts` says what sort of copy theirs is. What such a copy cannot carry is no difference at all.
    """
    teller = Teller(ours, theirs, context)
    partial = theirs.redacted and not ours.redacted
    visible = as_seen(ours, both_cuts(cuts, FOR_PLAYERS) if partial else cuts)
    found = list(merge(base, ours, theirs, starts=teller.starts).differences)
    # `as_seen` leaves out more than a PDF really does, so only what theirs lacks is hidden.
    seen = found if visible is ours else merge(base, visible, theirs, starts=teller.starts).differences
    in_view = {one.place for one in seen}
    wounds_clash = any(one.clash and one.place in PLACES for one in found)
    if base and wounds_clash and (hurt := both_hurt(base, ours, theirs, teller.wound_track())):
        found = [hurt, *(one for one in found if one.place not in PLACES)]
    differences = []
    for one in found:
        secret = partial and one.place[0] not in ours.PUBLIC
        if not one.clash and (_same_count(one, teller) or (one.usual == "ours" and one.place not in in_view)):
            continue
        if (doubt and doubt(one)) or (secret and one.usual != "ours"):
            one = replace(one, usual="ours", clash=True)
        differences.append(one)
    return Weighing(ours, theirs, base, teller, differences)


def weigh_earlier(now: Document, then: Document, context: Context) -> Weighing:
    """For taking parts of an earlier version. A text can also be had with what it held then and has gained since."""
    differences, renewal = [], context.catalog(now.edition).renewal
    # The words that a newer release gave the entries that it carries are no change of the user's.
    now, then = (one.but(carried=tuple(map(renewal.renewed, one.carried))) for one in (now, then))
    for one in merge(now, now, then).differences:
        if is_prose(one.trail) and isinstance(one.ours, str) and isinstance(one.theirs, str):
            both, _ = merged_prose("", one.theirs, one.ours)
            one = one if both.split() in (one.ours.split(), one.theirs.split()) else replace(one, both=both)
        differences.append(replace(one, usual="ours"))
    return Weighing(now, then, now, Teller(now, then, context), differences)
