"""Dataclasses that are quick to define and to make, for the modules that every start loads.

`dataclass(frozen=True)` compiles six methods for each class, which adds up to a tenth of the start. `frozen` compiles
one. It is mypy that refuses a change to a field.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, cast, dataclass_transform

T = TypeVar("T")


def _getter(names: list[str]) -> Callable[[object], tuple[object, ...]]:
    return attrgetter(*names) if len(names) > 1 else lambda one: tuple(getattr(one, name) for name in names)


def _shown(one: Any) -> str:
    parts = (f"{part.name}={getattr(one, part.name)!r}" for part in fields(one) if part.repr)
    return f"{type(one).__qualname__}({', '.join(parts)})"


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: type[T]) -> type[T]:
    cls.__doc__ = cls.__doc__ or cls.__name__  # or one is made from its signature, slowly
    made: Any = dataclass(cls, repr=False, eq=False)
    compared = _getter([part.name for part in fields(made) if part.compare])

    def equals(one: object, other: object) -> object:
        return compared(one) == compared(other) if type(other) is type(one) else NotImplemented

    shared = {"__eq__": equals, "__hash__": lambda one: hash(compared(one)), "__repr__": _shown}
    for name, method in shared.items():
        if vars(cls).get(name) is None:
            setattr(cls, name, method)
    return cls


@dataclass_transform(field_specifiers=(field,))
def slotted(cls: type[T]) -> type[T]:
    """For what is made and compared by the thousand, such as the nodes of a canvas."""
    cls.__doc__ = cls.__doc__ or cls.__name__
    made: Any = dataclass(cls, repr=False, slots=True)
    made.__repr__ = _shown
    return cast(type[T], made)
