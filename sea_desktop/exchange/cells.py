"""One cell of a spreadsheet as the value of a field."""

import re
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from sea_desktop.rules.common.model import as_key
from sea_desktop.rules.common.text import fold_text, listed

# Spreadsheets write true and false in the language that they are set to.
_YES = {
    "yes", "y", "true", "t", "1", "x", "on", "✓", "✔", "ja", "wahr", "oui", "vrai", "si", "verdadero", "vero", "sim",
    "verdadeiro", "tak", "prawda", "waar", "да", "истина",
}  # fmt: skip
_NO = {
    "no", "n", "false", "f", "0", "off", "nein", "falsch", "non", "faux", "falso", "nao", "nie", "falsz", "nee",
    "onwaar", "нет", "ложь",
}  # fmt: skip
_NOTHING = {"-", "--", "n/a", "none"}
# Three zeros after the mark could be thousands, so they are not taken for decimals.
_NUMBER = re.compile(r"'?([+-]?) ?([0-9]{1,9})(?:[.,]00?)?(?: ?(?:points?|pts?\.?|hp))?")


def plain_type(annotation: Any) -> Any:
    """A type without its constraints, and without the None that it may allow."""
    while get_origin(annotation) in (Annotated, Union, UnionType):
        annotation = get_args(annotation)[0]
    return annotation


def fits_a_cell(annotation: Any) -> bool:
    kind = plain_type(annotation)
    if get_origin(kind) is tuple:
        return fits_a_cell(get_args(kind)[0])
    return kind in (str, int, bool) or get_origin(kind) is Literal


def cell_value(text: str, annotation: Any) -> object:
    """None leaves the field's default. Raises ValueError with what the cell must be."""
    kind = plain_type(annotation)
    if kind is str:
        return text
    word = fold_text(text).replace("−", "-")
    if word in _NOTHING:
        return None
    if get_origin(kind) is tuple:
        # A name may hold a comma, if something else parts the list or it is in brackets.
        marks = r"[;|\n]" if re.search(r"[;|\n]", text) else r",(?![^(]{0,80}\))"
        values = [cell_value(part.strip(), get_args(kind)[0]) for part in re.split(marks, text) if part.strip()]
        return [value for value in values if value is not None]
    if kind is bool:
        if word not in _YES | _NO:
            raise ValueError("yes or no")
        return word in _YES
    if kind is int:
        if not (found := _NUMBER.fullmatch(word)):
            raise ValueError("a whole number")
        return int(found[1] + found[2])
    if as_key(word) not in get_args(kind):
        raise ValueError(listed([f"“{choice.replace('_', ' ')}”" for choice in get_args(kind) if choice], "or"))
    return as_key(word)
