"""Reading and changing one value deep inside an immutable document."""

from typing import Any, NewType, TypeVar

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.model import Model
from sea_desktop.rules.base.text import meant

M = TypeVar("M", bound=Model)


@frozen
class New:
    """In the path of a fillable field, an item that is made once something is filled in for it.

    The fields of one printed row share the item. With a name, all the fields that give that name do.
    """

    name: str = ""
    given: tuple[tuple[str, str], ...] = ()  # the fields that it starts with


# A field, a name in a table, an item's id, or a position. A position is kept only beside a document that cannot change.
Step = str | int | New
Path = NewType("Path", tuple[Step, ...])  # so that only the functions below make one
WHOLE = Path(())


def path_to(model: type[Model], /, *steps: Step, under: Path = WHOLE) -> Path:
    """The path to a value in a model, which itself lies `under` another path. mypy checks each field's name."""
    return Path((*under, *steps))


def member(path: Path, key: Step) -> Path:
    """The path to one member of a list or a table."""
    return Path((*path, key))


def parent(path: Path) -> Path:
    return Path(path[:-1])


def path_of(field: str) -> Path:
    """A path from the dotted text of a form or a file, which nothing has checked."""
    return Path(tuple(field.split(".")))


def dotted(path: Path) -> str:
    return ".".join(map(str, path))


def _position(items: tuple[Any, ...], step: Step) -> int | None:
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
    step, rest = path[0], Path(path[1:])
    new = _changed(value_at(holder, member(WHOLE, step)), rest, value)
    if isinstance(holder, tuple):
        at = _position(holder, step)
        return holder if at is None else (*holder[:at], *(() if new is None else (new,)), *holder[at + 1 :])
    if isinstance(holder, dict):
        table = {**holder, meant(str(step), holder) or step: new}
        return {key: item for key, item in table.items() if item is not None}
    return {step: new} if holder is None else holder.with_fields({str(step): new})


def with_value(root: M, path: Path, value: object) -> M:
    """A copy with one value changed. None removes an item, or puts a field back to its default."""
    return root.model_validate(_changed(root, path, value))


def with_added(root: M, path: Path, *items: object) -> M:
    return with_value(root, path, (*(value_at(root, path) or ()), *items))


def with_moved(root: M, path: Path, by: int) -> M:
    """A copy in which the item at a path has moved up or down its list."""
    items = list(value_at(root, parent(path)))
    at = _position(tuple(items), path[-1])
    if at is None or not 0 <= at + by < len(items):
        return root
    items.insert(at + by, items.pop(at))
    return with_value(root, parent(path), tuple(items))
