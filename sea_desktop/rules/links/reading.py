"""Documents as they are read on paper or in a stat block, where a mention is only a name."""

from dataclasses import replace

from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.paths import value_at, with_value
from sea_desktop.rules.links.mentions import Known, as_read, with_mentions_of
from sea_desktop.rules.links.passages import passages, rewritten
from sea_desktop.rules.review.context import Context, D


def read_out(document: D, known: Known) -> D:
    return rewritten(document, lambda _, text: as_read(text, known))


def reading_context(context: Context, known: Known) -> Context:
    def document(id: str) -> Document | None:
        found = context.document(id)
        return found and read_out(found, known)

    return replace(context, document=document, remembered=None)


def written_back(original: Document, filled: D) -> D:
    """A document that was filled in on a form, with the mentions that the form showed as bare names."""
    for path, old in passages(original):
        if isinstance(new := value_at(filled, path), str) and new != old:
            filled = with_value(filled, path, with_mentions_of(old, new))
    return filled
