"""Bringing the copy that a document carries up to date with the built-in entry that it was made from."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar, cast

from sea_desktop.rules.content.entry import Entry, Key

E = TypeVar("E", bound=Entry)


def _is_namesake(copy: Entry, released: Entry) -> bool:
    """Whether it is a user's own entry of that name. A correction takes away no confidence but “unconfirmed”."""
    return type(copy) is not type(released) or (not copy.confidence and released.confidence not in ("", "unconfirmed"))


class Renewal:
    """The built-in entries as they are, as earlier releases had them, and as other languages call them."""

    def __init__(
        self,
        present: Callable[[Key], Entry | None] = lambda key: None,
        released: Callable[[Key], Sequence[Entry]] = lambda key: (),
        other_names: Callable[[], Mapping[str, Sequence[str]]] = dict,
    ) -> None:
        self._present, self.other_names = present, other_names
        self._released = released
        self._last: dict[Key, tuple[Entry, Entry | None, Entry]] = {}

    def _outdated(self, copy: Entry) -> dict[str, object]:
        """The present value of each field in which a copy still has what an earlier release gave it."""
        present = self._present(copy.key)
        if present is None or copy is present or copy == present:
            return {}
        has, should_have = vars(copy), vars(present)
        earlier = [vars(released) for released in self._released(copy.key) if not _is_namesake(copy, released)]
        return {
            field: value
            for field, value in should_have.items()
            if any(released[field] == has[field] != value for released in earlier)
        }

    def renewed(self, copy: E, in_force: Entry | None = None) -> E:
        """A copy with the new words and fields. It keeps its own, and what it shares with the entry `in_force`."""
        # Every edit asks again about the very same copies.
        last = self._last.get(copy.key)
        if last is None or last[0] is not copy or last[1] is not in_force:
            last = self._last[copy.key] = copy, in_force, self._renew(copy, in_force)
        return cast(E, last[2])

    def _renew(self, copy: Entry, in_force: Entry | None) -> Entry:
        if copy == in_force:
            return copy
        changes = self._outdated(copy)
        for field in list(changes):
            agrees = in_force is not None and vars(in_force).get(field) == vars(copy)[field]
            if agrees or field in copy.held_back:
                del changes[field]
        return copy.model_copy(update=changes) if changes else copy

    def to_carry(self, entry: E) -> E:
        """An entry in force. Where a campaign wants an earlier release's value, the copy must say that it is meant."""
        held_back = tuple(self._outdated(entry))
        return entry if held_back == entry.held_back else entry.model_copy(update={"held_back": held_back})
