"""What a pack holds, and where it clashes with itself or another."""

from collections.abc import Iterable, Iterator

from pydantic import ValidationError

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.paths import path_to
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.content.catalog import Catalog, Correction, Pack
from sea_desktop.rules.content.entry import Entry, Key, listed_cost
from sea_desktop.rules.content.vocabulary import KNACK, Vocabulary
from sea_desktop.rules.editions import EDITIONS, sorts
from sea_desktop.rules.review.context import Context
from sea_desktop.rules.review.entry_checks import Fault, effect_faults, sixth_trait
from sea_desktop.rules.review.review import Review
from sea_desktop.rules.review.sheet import Sheet
from sea_desktop.rules.summary.stat_block import Line, Section, StatBlock
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.words import tr

PACK_CLASH = "pack-clash"
ENTRIES = path_to(Pack, "entries")


def _lines(entries: Iterable[Entry]) -> tuple[Line, ...]:
    lines = []
    for entry in entries:
        cost = tr("Cost {cost}", cost=listed_cost(entry)) if listed_cost(entry) else ""
        lines.append(Line(entry.title, entry.text, joined(entry.particulars(), cost)))
    return tuple(lines)


@frozen
class PackSheet(Sheet[Pack]):
    corrected: tuple[Entry, ...]

    def stat_block(self) -> StatBlock:
        entries = self.document.entries
        sections = [
            Section(Topic.ENTRIES, _lines(e for e in entries if e.sort == sort), heading=str(model.TITLE))
            for sort, model in sorts(self.document.edition).items()
        ]
        sections.append(Section(Topic.CORRECTIONS, _lines(self.corrected)))
        figures = (tr("Entries"), len(entries)), (tr("Corrections"), len(self.document.corrections))
        return self.block(tr("Pack"), str(EDITIONS[self.document.edition]), figures=figures, sections=sections)


def _own_faults(entry: Entry, whole: Catalog, vocabulary: Vocabulary) -> Iterator[Fault]:
    known = sorts(vocabulary.edition)
    if fault := sixth_trait(entry):
        yield fault
    elif entry.sort not in known:
        message = tr("{entry} is of the unknown sort “{sort}”. It is kept.", entry=entry.title, sort=entry.sort)
        yield Fault("unknown-sort", message)
    yield from effect_faults(entry, vocabulary)
    for sort, name in entry.named_entries():
        labelled = sort in known and whole.find(known[sort], name)
        # A knack needs no entry of its own: naming it is enough.
        if sort != KNACK and not labelled and not vocabulary.has(sort, name):
            message = tr("{entry} names “{name}”, which no active pack has.", entry=entry.title, name=name)
            yield Fault("unknown-name", message)


def _check_entries(pack: Pack, others: list[Pack], whole: Catalog, review: Review) -> None:
    rivals = {entry.key: other for other in others for entry in other.entries}
    winners, seen, vocabulary = whole.origins(), set[Key](), Vocabulary(pack.edition, [whole])
    for entry in pack.entries:
        if entry.key in seen:
            message = tr("{entry} is in this pack twice. The later one is used.", entry=entry.title)
            review.advice("pack-repeat", ENTRIES, message, entry.name)
        seen.add(entry.key)
        if entry.key in rivals:
            message = tr(
                "{entry} is also in “{other}”. The one in “{winner}” is used.",
                entry=entry.title,
                other=rivals[entry.key].shown_title,
                winner=winners[entry.key][0].shown_title,
            )
            review.advice(PACK_CLASH, ENTRIES, message, entry.name)
        for fault in _own_faults(entry, whole, vocabulary):
            review.advice(fault.code, ENTRIES, fault.message, entry.name)


def _corrected(pack: Pack, whole: Catalog, review: Review) -> Iterator[Entry]:
    """Each entry as the pack's correction leaves it."""
    origins, vocabulary = whole.origins(), Vocabulary(pack.edition, [whole])
    for correction in pack.corrections:
        origin = origins.get(correction.key) or whole.dormant.origins().get(correction.key)
        try:
            entry = correction.applied_to(origin[1]) if origin else None
        except ValidationError:
            entry = None
        if entry is None:
            message = tr("The correction of “{name}” fits no entry of an active pack.", name=correction.name)
            review.advice("idle-correction", ENTRIES, message, correction.name)
            continue
        if correction.key not in origins:
            review.advise_sourcebook(entry, ENTRIES)
        if correction.changes.keys() & entry.effect_fields():
            for fault in effect_faults(entry, vocabulary):
                review.advice(fault.code, ENTRIES, fault.message, entry.name)
        yield entry


def _check_rival_corrections(pack: Pack, others: list[Pack], review: Review) -> None:
    elsewhere: dict[Key, list[tuple[Pack, Correction]]] = {}
    for other in others:
        for theirs in other.corrections:
            elsewhere.setdefault(theirs.key, []).append((other, theirs))
    for correction in pack.corrections:
        for other, theirs in elsewhere.get(correction.key, ()):
            if theirs.changes.keys() & correction.changes:
                message = tr(
                    "“{other}” corrects {entry} too. The pack whose name comes later wins.",
                    other=other.title,
                    entry=correction.name,
                )
                review.advice(PACK_CLASH, ENTRIES, message, correction.name)


def derive(pack: Pack, context: Context) -> PackSheet:
    review, catalog = Review(pack, context), context.catalog(pack.edition)
    others = [other for other in catalog.packs if other.id != pack.id]
    if len(others) < len(catalog.packs):
        whole = catalog.with_packs(pack if other.id == pack.id else other for other in catalog.packs)
    else:  # it is judged as if it were switched on
        whole = catalog.with_packs([*others, pack])
    _check_entries(pack, others, whole, review)
    corrected = tuple(_corrected(pack, whole, review))
    _check_rival_corrections(pack, others, review)
    return PackSheet(pack, review.verdict(), corrected)
