"""Keeping mentions right when a document gets another name."""

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.paths import Path
from sea_desktop.rules.base.text import among, fold, same
from sea_desktop.rules.links.mentions import names_in, renamed
from sea_desktop.rules.links.passages import is_secret, passages, rewritten
from sea_desktop.rules.review.context import Context, D


def _holders(document: Document, name: str, context: Context) -> list[Document]:
    found = filter(None, map(context.document, dict.fromkeys((document.id, *context.holders(document)))))
    return [one for one in found if any(fold(name) in names_in(text) for _, text in passages(one))]


def mentioning(document: Document, context: Context) -> list[Document]:
    return _holders(document, document.name, context)


def is_mentioned(document: Document, context: Context) -> bool:
    """By its present name, and beyond doubt. Where two have one name, nobody can say which a mention means."""
    return list(context.named(document.name)) == [document.id] and bool(_holders(document, document.name, context))


def remembering(document: D, old_name: str) -> D:
    """It goes on answering to its old name, so that no mention is ever left with nothing to name."""
    return document if among(old_name, document.known_as) else document.but(known_as=[*document.known_as, old_name])


def is_known_by_name(document: Document, context: Context) -> bool:
    """Whether the players have its present name, so that another might tell them something."""
    if not document.can_be_met or document.alias or not document.name.strip():
        return False
    name, holders = fold(document.name), _holders(document, document.name, context)
    public = (text for one in holders for path, text in passages(one) if not is_secret(one, path))
    return bool(document.met) or any(name in names_in(text) for text in public)


def unmasked(id: str, old: str, context: Context) -> list[Document]:
    """What changes when the players, who knew a document as `old`, may have its true name."""
    changed = {one.id: one for one in Rename(id, old).followed(context, public=True)}
    if (document := changed.get(id) or context.document(id)) and document.alias:
        changed[id] = document.but(alias="")
    return list(changed.values())


@frozen
class Rename:
    """Of a document that already has its new name, and remembers the old."""

    id: str
    old: str

    def _rewrite(self, holder: Document, new: str, *, public: bool) -> Document:
        def rewrite(path: Path, text: str) -> str:
            return renamed(text, self.old, new) if public or is_secret(holder, path) else text

        return rewritten(holder, rewrite)

    def still_mentioned_in(self, context: Context) -> list[Document]:
        """It is empty where rewriting would do harm: with no new name, or one that another document has."""
        document = context.document(self.id)
        if document is None or same(document.name, self.old):
            return []
        clear = all(list(context.named(name)) == [self.id] for name in (self.old, document.name))
        return _holders(document, self.old, context) if clear else []

    def followed(self, context: Context, *, public: bool) -> list[Document]:
        """The documents that change. The new name may be the secret, so what players see changes only if `public`."""
        document = context.document(self.id)
        if document is None:
            return []
        holders = self.still_mentioned_in(context)
        changed = {one.id: self._rewrite(one, document.name, public=public) for one in holders}
        left = any(fold(self.old) in names_in(text) for one in changed.values() for _, text in passages(one))
        # Players may hold copies of what was public, and those can come back with the old name.
        if same(document.name, self.old) or (holders and not left and not public):
            own = changed.get(self.id, document)
            changed[self.id] = own.but(known_as=[name for name in own.known_as if not same(name, self.old)])
        if same(document.name, document.alias):
            changed[self.id] = changed.get(self.id, document).but(alias="")
        return [one for one in changed.values() if one != context.document(one.id)]
