"""Whether it matters that a document goes to players and not to a Game Master."""

from sea_desktop.rules.base.document import Document, KindName

# These hold the Game Master's plans, even when nothing in them is marked as hidden.
_PLANS: tuple[KindName, ...] = ("story", "encounter", "session", "campaign")


def has_secrets(document: Document) -> bool:
    if document.gm_notes or document.OPPOSITION or document.kind in _PLANS:
        return True
    return document.public_part() != document
