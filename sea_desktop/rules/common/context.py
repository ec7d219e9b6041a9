"""Everything outside a document that its sheet depends on."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from sea_desktop.rules.common.catalog import Catalog
from sea_desktop.rules.common.document import Document

D = TypeVar("D", bound=Document)


@dataclass(frozen=True)
class Context:
    catalog: Callable[[int], Catalog] = lambda edition: Catalog()
    house_rules: Mapping[str, int] = field(default_factory=dict)
    document: Callable[[str], Document | None] = lambda id: None
    of_kind: Callable[[str], Sequence[Document]] = lambda kind: ()
    in_campaign: bool = False

    def all(self, model: type[D]) -> list[D]:
        return [found for found in self.of_kind(model.model_fields["kind"].default) if isinstance(found, model)]

    def for_players(self) -> "Context":
        """A context in which every look-up gives the players' copy."""

        def document(id: str) -> Document | None:
            found = self.document(id)
            return None if found is None else found.for_players()

        return replace(self, document=document, of_kind=lambda kind: [d.for_players() for d in self.of_kind(kind)])
