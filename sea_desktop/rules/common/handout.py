"""What players are shown of the opposition: a face and a few words, and no statistics."""

from sea_desktop.rules.common.context import Context
from sea_desktop.rules.common.document import Document
from sea_desktop.rules.common.review import Review
from sea_desktop.rules.common.sheet import Sheet
from sea_desktop.rules.common.stat_block import StatBlock


class Handout(Sheet[Document]):
    def stat_block(self) -> StatBlock:
        # Not even the kind is named: that the Comte is a Villain may be the secret.
        return self.block("", getattr(self.document, "role", ""), quote=getattr(self.document, "quote", ""))


def derive(document: Document, context: Context) -> Handout:
    return Handout(document, Review(document, context).verdict())
