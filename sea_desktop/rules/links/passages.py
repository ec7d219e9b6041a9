"""The running text and the ids in a document, each with its place."""

from collections.abc import Callable, Iterator
from functools import cache

from sea_desktop.rules.base.document import STANDS_ALONE, Document
from sea_desktop.rules.base.model import PROSE, Item, LinksTo, Model
from sea_desktop.rules.base.paths import WHOLE, Path, member, value_at, with_value
from sea_desktop.rules.links.mentions import OPENING
from sea_desktop.rules.review.context import D

_GAME_CONTENT = (*STANDS_ALONE, "entries")  # its words are a pack's, and belong to no one campaign


@cache
def _marked(model: type[Model], mark: object) -> frozenset[str]:
    return frozenset(name for name, field in model.model_fields.items() if mark in field.metadata)


def _values(model: Model, mark: object, under: Path) -> Iterator[tuple[Path, str]]:
    marked = _marked(type(model), mark)
    for name, value in vars(model).items():
        if not value or name in _GAME_CONTENT:
            continue
        if name in marked:
            yield from ((member(under, name), one) for one in (value if isinstance(value, tuple) else (value,)))
        elif isinstance(value, Model):
            yield from _values(value, mark, member(under, name))
        elif isinstance(value, tuple) and isinstance(value[0], Model):
            for at, item in enumerate(value):
                yield from _values(item, mark, member(member(under, name), item.id if isinstance(item, Item) else at))


def passages(document: Document) -> list[tuple[Path, str]]:
    """Those that may hold a mention."""
    return [(path, text) for path, text in _values(document, PROSE, WHOLE) if OPENING in text]


def held_ids(document: Document) -> Iterator[tuple[Path, str]]:
    """The ids of other documents, whether or not it still depends on them."""
    return _values(document, LinksTo(), WHOLE)


def is_secret(document: Document, path: Path) -> bool:
    return bool(value_at(document.for_players(), path) != value_at(document, path))


def rewritten(document: D, rewrite: Callable[[Path, str], str]) -> D:
    """It is the same object if nothing changes."""
    for path, text in passages(document):
        if (new := rewrite(path, text)) != text:
            document = with_value(document, path, new)
    return document
