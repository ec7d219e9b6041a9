"""Generators choose in English, so that a seed makes the same choices in any language. This words what they chose."""

import re
from typing import TypeVar

from sea_desktop.rules.base.model import Model
from sea_desktop.words import tr_as

GENERATED = "generated"  # the context of the lore's prose
M = TypeVar("M", bound=Model)
# A translation gives the words that differ for a man and for a woman as “[his|hers]”.
_BY_GENDER = re.compile(r"\[([^\[\]|]*)\|([^\[\]|]*)\]")
_PROSE = ("role", "quote", "lair", "motives", "goal", "text", "choice", "patron")
_NAMED_IN_PROSE = ("", "possessions", "stories", "schemes")  # elsewhere a name is an entry's key


def for_gender(text: str, *, woman: bool) -> str:
    return _BY_GENDER.sub(lambda forms: forms[2 if woman else 1], text)


def told(english: str, *, woman: bool = False) -> str:
    return for_gender(tr_as(GENERATED, english), woman=woman) if english else ""  # not translated here


def wordings(english: str) -> tuple[str, ...]:
    """All that it may have been written as."""
    return tuple(dict.fromkeys((english, told(english), told(english, woman=True))))


def _texts(value: object) -> set[str]:
    if isinstance(value, Model):
        value = tuple(vars(value).values())
    if isinstance(value, tuple):
        return set().union(*map(_texts, value))
    return {value} if isinstance(value, str) else set()


def in_the_readers_words(finished: M, begun: Model, *, woman: bool) -> M:
    """Whatever the user had written stays as it is."""
    own = _texts(begun)

    def worded(value: object, field: str, within: str) -> object:
        if isinstance(value, str):
            is_prose = field in _PROSE or (field == "name" and within in _NAMED_IN_PROSE)
            return told(value, woman=woman) if is_prose and value not in own else value
        if isinstance(value, tuple):
            return tuple(worded(one, field, within) for one in value)
        if isinstance(value, Model) and field not in ("carried", "one_offs"):
            changes = {name: new for name, old in vars(value).items() if (new := worded(old, name, field)) != old}
            return value.with_fields(changes) if changes else value
        return value

    result = worded(finished, "", "")
    assert isinstance(result, type(finished))
    return result
