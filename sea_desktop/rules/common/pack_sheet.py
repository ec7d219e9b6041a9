"""What a pack holds, and where it clashes with itself or another."""

from sea_desktop.rules.common.catalog import Pack
from sea_desktop.rules.common.context import Context
from sea_desktop.rules.common.entry import Key, sorts
from sea_desktop.rules.common.review import Review
from sea_desktop.rules.common.sheet import Sheet
from sea_desktop.rules.common.stat_block import Line, Section, StatBlock


class PackSheet(Sheet[Pack]):
    def stat_block(self) -> StatBlock:
        entries = self.document.entries
        sections = [
            Section(model.TITLE, tuple(Line(e.title, e.text, e.particulars()) for e in entries if e.sort == sort))
            for sort, model in sorts(self.document.edition).items()
        ]
        return self.block("Pack", figures=[("Entries", len(entries))], sections=sections)


def derive(pack: Pack, context: Context) -> PackSheet:
    review = Review(pack, context)
    seen: set[Key] = set()
    for entry in pack.entries:
        if entry.key in seen:
            review.advice(
                "pack-clash", "entries", f"{entry.title} is in this pack twice. The later one is used.", entry.name
            )
        if entry.sort not in sorts(pack.edition):
            review.advice(
                "unknown-sort",
                "entries",
                f"{entry.title} is of the unknown sort “{entry.sort}”. It is kept.",
                entry.name,
            )
        seen.add(entry.key)
    return PackSheet(pack, review.verdict())
