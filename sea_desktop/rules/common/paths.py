"""Reading and changing one value deep inside an immutable document."""

from typing import Any, TypeVar

from sea_desktop.rules.common.model import Model
from sea_desktop.rules.common.text import meant

# A step is a field, a name in a table, an item's id, or a position that is used at once and never stored.
Path = tuple[str | int, ...]
M = TypeVar("M", bound=Model)


def path_of(field: str) -> Path:
    return tuple(field.split("."))


def _position(items: tuple[Any, ...], step: str | int) -> int | None:
    if isinstance(step, int):
        return step if step < len(items) else None
    return next((at for at, item in enumerate(items) if item.id == step), None)


def value_at(root: object, path: Path) -> Any:
    """The value at a path, or None if there is none."""
    value: Any = root
    for step in path:
        if isinstance(value, tuple):
            at = _position(value, step)
            value = None if at is None else value[at]
        elif isinstance(value, dict):
            value = value.get(meant(str(step), value))
        else:
            value = getattr(value, str(step), None)
    return value


def _changed(holder: Any, path: Path, value: object) -> object:
    if not path:
        return value
    step, rest = path[0], path[1:]
    new = _changed(value_at(holder, (step,)), rest, value)
    if isinstance(holder, tuple):
        at = _position(holder, step)
        return holder if at is None else (*holder[:at], *(() if new is None else (new,)), *holder[at + 1 :])
    if isinstance(holder, dict):
        table = {**holder, meant(str(step), holder) or step: new}
        return {key: item for key, item in table.items() if item is not None}
    return {step: new} if holder is None else holder.but(**{str(step): new})


def with_value(root: M, path: Path, value: object) -> M:
    """A copy with one value changed. None removes an item, or puts a field back to its default."""
    return root.model_validate(_changed(root, path, value))


def with_added(root: M, path: Path, *items: object) -> M:
    return with_value(root, path, (*(value_at(root, path) or ()), *items))


def with_moved(root: M, path: Path, by: int) -> M:
    """A copy in which the item at a path has moved up or down its list."""
    items = list(value_at(root, path[:-1]))
    at = _position(tuple(items), path[-1])
    if at is None or not 0 <= at + by < len(items):
        return root
    items.insert(at + by, items.pop(at))
    return with_value(root, path[:-1], tuple(items))
