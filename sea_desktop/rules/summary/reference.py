"""A summary of an edition's rules, shaped as a sheet so that it prints like any other."""

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.document import Document
from sea_desktop.rules.review.sheet import Sheet, Verdict
from sea_desktop.rules.summary.stat_block import Section, StatBlock
from sea_desktop.words import Phrase, tr

CAVEAT = Phrase("An unofficial reminder for the table. You still need the rulebook.")


@frozen
class ReferenceSheet(Sheet[Document]):
    subtitle: str
    sections: tuple[Section, ...]

    def stat_block(self) -> StatBlock:
        return self.block(tr("Reference"), self.subtitle, sections=self.sections, quote=str(CAVEAT))


def reference(edition: int, subtitle: str, sections: tuple[Section, ...]) -> ReferenceSheet:
    """Its document is never saved, so its kind is not in the registry."""
    document = Document(kind="reference", edition=edition, name=tr("Rules reference"), id=f"reference-{edition}")
    return ReferenceSheet(document, Verdict(), subtitle, sections)
