"""Everything outside a document that its sheet depends on."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field, replace
from typing import TYPE_CHECKING, TypeVar

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.text import same
from sea_desktop.rules.content.catalog import Catalog

if TYPE_CHECKING:
    from sea_desktop.rules.review.sheet import AnySheet

D = TypeVar("D", bound=Document)


@frozen
class Context:
    catalog: Callable[[int], Catalog] = lambda edition: Catalog()
    house_rules: Mapping[str, int] = field(default_factory=dict)
    document: Callable[[str], Document | None] = lambda id: None
    of_kind: Callable[[str], Sequence[Document]] = lambda kind: ()
    in_campaign: bool = False
    # A quicker `of_kind` that may leave out the documents that do not hold an id.
    mentioning: Callable[[str, str], Sequence[Document]] | None = None
    # A quicker `derive` for a scene's combatants, which may remember their sheets from the last action.
    remembered: "Callable[[Document], AnySheet] | None" = None
    # The ids of the documents that a mention of a name means. It is usually one, or none.
    named: Callable[[str], Sequence[str]] = lambda name: ()
    # The ids of those that may mention a document or hold its id, the latest first.
    holders: Callable[[Document], Sequence[str]] = lambda document: ()

    def holding(self, kind: str, word: str) -> Sequence[Document]:
        """The documents of a kind, less any that are quickly seen not to hold an id or a stored word."""
        return self.mentioning(kind, word) if self.mentioning else self.of_kind(kind)

    def all(self, model: type[D], *, using: str | None = None) -> list[D]:
        """Every document of a kind, or those that use an id."""
        kind = model.model_fields["kind"].default
        found = self.holding(kind, using) if using else self.of_kind(kind)
        return [one for one in found if isinstance(one, model) and (using is None or using in one.linked_ids())]

    def for_players(self) -> "Context":
        """A context in which every look-up gives the players' copy."""

        def document(id: str) -> Document | None:
            found = self.document(id)
            return None if found is None else found.for_players()

        def named(name: str) -> Sequence[str]:
            """That someone once had another name is a secret."""
            return [id for id in self.named(name) if (found := self.document(id)) and same(found.name, name)]

        return replace(
            self,
            catalog=lambda edition: self.catalog(edition).for_players,
            document=document,
            of_kind=lambda kind: [d.for_players() for d in self.of_kind(kind)],
            mentioning=None,
            remembered=None,
            named=named,
        )
