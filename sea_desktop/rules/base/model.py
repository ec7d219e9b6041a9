"""The immutable base of everything stored, and the field types that forgive how people type."""

import datetime
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self, TypeVar, get_args, get_origin

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter, model_validator

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.text import fold, fold_text
from sea_desktop.words import tr

MAX_NUMBER = 1000
MAX_AMOUNT = 1_000_000_000


def as_key(text: str) -> str:
    return fold(text).replace(" ", "_").replace("-", "_")


class Model(BaseModel):
    """Unknown keys are kept, so that a file from a newer program loses nothing."""

    model_config = ConfigDict(frozen=True, extra="allow", defer_build=True, coerce_numbers_to_str=True)

    SHORTHAND: ClassVar[str] = ""  # the field that a bare string stands for
    ALWAYS_SAVED: ClassVar[tuple[str, ...]] = ()
    INDIVISIBLE: ClassVar[bool] = False  # half of one version and half of another would mean nothing
    # It changes at every blow, and no field's validity depends on another's, so only what changes is validated.
    OFTEN_CHANGED: ClassVar[bool] = False

    @model_validator(mode="before")
    @classmethod
    def _forgive(cls, data: object) -> object:
        if isinstance(data, str) and cls.SHORTHAND:
            return {cls.SHORTHAND: data}
        if not isinstance(data, dict):
            return data
        fields = _fields(cls)
        if fields.keys() >= data.keys() and None not in data.values() and not any(map(fields.get, data)):
            return data
        clean: dict[str, object] = {}
        for typed, value in data.items():
            key = typed if typed in fields or as_key(typed) not in fields else as_key(typed)
            if key in clean:
                raise ValueError(tr("“{key}” is given twice. Keep one of them.", key=key))
            if key in fields and value is None:
                continue
            clean[key] = as_key(value) if fields.get(key) and isinstance(value, str) else value
        return clean

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            """An unknown key is not an attribute, or one named `play` or `keys` would pass for the real thing."""
            raise AttributeError(f"{type(self).__name__} has no attribute {name!r}.")

    def natural_key(self) -> tuple[str, ...]:
        """What tells it from the others in its list, its name first. It is empty if nothing does."""
        return (fold(getattr(self, self.SHORTHAND)),) if self.SHORTHAND else ()

    def but(self, /, **changes: object) -> Self:
        """A validated copy with some fields changed. mypy checks each name and value: see packaging/mypy_models.py."""
        return self.with_fields(changes)

    def with_fields(self, changes: Mapping[str, object]) -> Self:
        """As `but`, for names that are not known until it runs. None puts a field back to its default."""
        if self.OFTEN_CHANGED:
            try:
                return self._with_each(changes)
            except (KeyError, ValueError):  # the long way forgives it, or else says what is wrong
                pass
        for name in changes:
            if name not in _fields(type(self)) and name not in (self.model_extra or ()):
                raise TypeError(f"{type(self).__name__} has no field {name!r}.")
        return self.with_data(changes)

    def _with_each(self, changes: Mapping[str, object]) -> Self:
        model, values = type(self), self.__dict__
        for name, value in changes.items():
            if value is not values[name]:
                values = {**values, name: _defaults(model)[name] if value is None else _validator(model, name)(value)}
        if values is self.__dict__:
            return self
        copy, put = object.__new__(model), object.__setattr__  # `model_copy` takes three times as long
        put(copy, "__dict__", values)
        put(copy, "__pydantic_extra__", self.__pydantic_extra__)
        put(copy, "__pydantic_fields_set__", self.__pydantic_fields_set__)
        put(copy, "__pydantic_private__", None)
        return copy

    def with_data(self, data: Mapping[str, object]) -> Self:
        """A validated copy with data from a file laid over it, unknown keys and all."""
        return self.model_validate({**dict(self), **data})


@cache
def _fields(model: type[Model]) -> dict[str, bool]:
    """Each field, and whether it holds one of a fixed set of words."""
    return {
        name: get_origin(field.annotation) is Literal and isinstance(get_args(field.annotation)[0], str)
        for name, field in model.model_fields.items()
    }


@cache
def _validator(model: type[Model], name: str) -> Callable[[object], object]:
    if any(name in check.info.fields for check in model.__pydantic_decorators__.field_validators.values()):
        raise KeyError(name)  # only the whole model can validate this one
    return TypeAdapter(model.model_fields[name].rebuild_annotation()).validator.validate_python


@cache
def _defaults(model: type[Model]) -> dict[str, object]:
    return {
        name: field.get_default(call_default_factory=True)
        for name, field in model.model_fields.items()
        if name not in model.ALWAYS_SAVED
    }


def to_data(value: object) -> Any:
    """Plain JSON data, with defaults left out so that files stay short and diff well."""
    if isinstance(value, Model):
        defaults = _defaults(type(value))
        data = {key: to_data(item) for key, item in value if key not in defaults or item != defaults[key]}
        return data[value.SHORTHAND] if value.SHORTHAND and list(data) == [value.SHORTHAND] else data
    if isinstance(value, tuple | list):
        return [to_data(item) for item in value]
    if isinstance(value, dict):
        return {key: to_data(item) for key, item in value.items()}
    return value.isoformat() if isinstance(value, datetime.date) else value


def walk(value: object, path: str = "") -> Iterator[tuple[str, Model]]:
    """Every model inside a value, with its dotted path."""
    if isinstance(value, Model):
        yield path, value
        for key, item in value.__dict__.items():
            if item and isinstance(item, Model | tuple):
                yield from walk(item, f"{path}.{key}" if path else key)
    elif isinstance(value, tuple):
        for item in value:
            if isinstance(item, Model):
                yield from walk(item, path)


def without_unknown_keys(value: Any) -> Any:
    if not any(model.model_extra for _, model in walk(value)):
        return value
    if isinstance(value, Model):
        return value.model_validate({key: without_unknown_keys(item) for key, item in value.__dict__.items()})
    return tuple(map(without_unknown_keys, value))


def _not_a_truth(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(tr("This must be a whole number, not true or false."))
    return value


def _distinct(ranks: dict[str, int]) -> dict[str, int]:
    seen: dict[str, str] = {}
    for name in ranks:
        if (first := seen.setdefault(fold(name), name)) != name:
            raise ValueError(tr("“{one}” and “{other}” are the same name. Keep one of them.", one=first, other=name))
    return ranks


Count = Annotated[int, Field(ge=0, le=MAX_NUMBER), BeforeValidator(_not_a_truth)]
Signed = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER), BeforeValidator(_not_a_truth)]
Amount = Annotated[int, Field(ge=-MAX_AMOUNT, le=MAX_AMOUNT), BeforeValidator(_not_a_truth)]
Whole = Annotated[int, BeforeValidator(_not_a_truth)]
Ranks = Annotated[dict[str, Count], AfterValidator(_distinct)]
Tally = Annotated[int, Field(ge=0, le=MAX_AMOUNT), BeforeValidator(_not_a_truth)]
Names = tuple[str, ...]


@frozen
class LinksTo:
    """Marks a field that holds ids: of the items of a list in the same document, or else of other documents."""

    items: str = ""


PROSE = "prose"  # marks running text, to which two people can add without undoing each other
Prose = Annotated[str, PROSE]
DocumentId = Annotated[str, LinksTo()]
DocumentIds = Annotated[Names, LinksTo()]


class Item(Model):
    """A member of a list that other things may refer to."""

    id: str = ""

    def natural_key(self) -> tuple[str, ...]:
        return super().natural_key() or tuple(_words(self))

    def unique_key(self) -> str | None:
        """Two items with one such key are the same, whoever added them."""
        return None


def _words(model: Model) -> Iterator[str]:
    for name, value in model.__dict__.items():
        if isinstance(value, Model):
            yield from _words(value)
        elif isinstance(value, str | datetime.date) and name != "id":
            yield fold_text(str(value))


def is_numbered(id: str) -> bool:
    """Whether an id is one that `_identify` gives, which stands only for a place in the list."""
    return re.fullmatch("[1-9][0-9]{0,5}", id) is not None


ItemT = TypeVar("ItemT", bound=Item)


def _identify(items: tuple[ItemT, ...]) -> tuple[ItemT, ...]:
    """Number the items that lack an id of their own, the same way at every reading."""
    taken = {item.id for item in items}
    if len(taken) == len(items) and "" not in taken:
        return items
    spare = (str(n) for n in range(1, 2 * len(items) + 1) if str(n) not in taken)
    seen = {""}
    result = []
    for item in items:
        result.append(item.model_copy(update={"id": next(spare)}) if item.id in seen else item)
        seen.add(item.id)
    return tuple(result)


Items = Annotated[tuple[ItemT, ...], AfterValidator(_identify)]


class Dated(Item):
    """A line of a ledger or journal."""

    date: datetime.date | None = None
    reason: Prose = ""


class Pick(Model):
    """A catalog entry taken by name, with the choice that it asks for."""

    SHORTHAND = "name"

    name: str
    choice: str = ""

    def natural_key(self) -> tuple[str, ...]:
        return fold(self.name), fold(self.choice)


class Possession(Item):
    SHORTHAND = "name"

    name: str = ""
    note: Prose = ""
