"""Parts of a drawn page that outlast an edit, along with their measurements."""

from collections.abc import Callable, Hashable
from typing import TypeVar, cast

T = TypeVar("T")


class Kept:
    def __init__(self) -> None:
        self._parts: dict[Hashable, tuple[object, object]] = {}
        self._shared: object = None

    def depend_on(self, *facts: object) -> None:
        """Every part is made again if these have changed."""
        if facts != self._shared:
            self._shared, self._parts = facts, {}

    def __call__(self, name: Hashable, make: Callable[[], T], *facts: object) -> T:
        """A part is made again only when the facts that it shows have changed."""
        if name not in self._parts or self._parts[name][0] != facts:
            self._parts[name] = facts, make()
        return cast(T, self._parts[name][1])
