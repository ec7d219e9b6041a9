"""Whether the players have met someone, and how that comes about in play."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.text import fold
from sea_desktop.rules.review.context import Context, D

if TYPE_CHECKING:
    from sea_desktop.rules.shared.encounter import CastMember
    from sea_desktop.rules.table.scene import Scene


def not_yet_met(document: D) -> D:
    """For what has just been made."""
    return document.but(met=False) if document.can_be_met or document.kind == "story" else document


def may_be_disguise(member: "CastMember", original: Document) -> bool:
    """A copy with a name of its own may be someone in a mask. A Squad's, or “Guard 2”, is not."""
    return original.kind != "brute_squad" and not fold(member.name or original.name).startswith(fold(original.name))


def _seen_in(scene: "Scene", context: Context, changed: dict[str, Document]) -> Iterator[Document]:
    for member in scene.combatants:
        original = changed.get(member.document) or context.document(member.document)
        if original and not member.hidden and not may_be_disguise(member, original):
            yield original
    if scene.encounter and (encounter := context.document(scene.encounter)):
        yield encounter


def with_meetings(scene: "Scene", others: Sequence[Document], context: Context) -> list[Document]:
    """A scene and what changes with it, now that the players have met everyone who stands openly in it."""
    changed = {one.id: one for one in (scene, *others)}
    before = context.document(scene.id)
    # Only an entrance counts, so that the Game Master can mark someone as not met while the scene goes on.
    there = {one.id for one in _seen_in(before, context, {})} if isinstance(before, type(scene)) else set()
    for one in list(_seen_in(scene, context, changed)):
        if one.can_be_met and not one.met and one.id not in there:
            changed[one.id] = one.but(met=True)
    return list(changed.values())
