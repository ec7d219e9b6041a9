"""Catalog entries from a CSV file, or from cells pasted out of a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import ValidationError

from sea_desktop.exchange.cells import cell_value, fits_a_cell
from sea_desktop.exchange.file_sorts import binary_sort
from sea_desktop.rules.common.entry import EDITIONS, Entry, Key, Refers, sorts
from sea_desktop.rules.common.text import fold_text, listed
from sea_desktop.storage.decoding import decode, tidy_text
from sea_desktop.storage.errors import Unreadable
from sea_desktop.storage.files import MAX_DOCUMENT_BYTES, MEGABYTE

MAX_ROWS = 5000
_HEADER_WITHIN = 50
_SEPARATORS = "\t;,|"
_OTHER_WORDS = {
    "effect": "reminder", "description": "reminder", "text": "reminder", "book": "page", "source": "page",
    "point": "cost",
}  # fmt: skip

Row = tuple[int, list[str]]  # its number as a spreadsheet shows it, and its cells


@dataclass(frozen=True)
class Spreadsheet:
    entries: tuple[Entry, ...]
    report: tuple[str, ...] = ()


def _titles(model: type[Entry]) -> dict[str, str]:
    fields = model.model_fields.items()
    return {name: field.title for name, field in fields if field.title and fits_a_cell(field.annotation)}


def columns(model: type[Entry]) -> list[str]:
    """The headers that a spreadsheet of this sort may have. Tables inside an entry, such as effects, have none."""
    return list(_titles(model).values())


def _word(header: str) -> str:
    return re.sub(r"[\W_]+", "", fold_text(header[:200])).removesuffix("s")


@cache
def _headers(model: type[Entry]) -> dict[str, str]:
    """The field that each header stands for."""
    titles = _titles(model)
    words = {word: field for word, field in _OTHER_WORDS.items() if field in titles}
    words |= {_word(title.partition(":")[0]): field for field, title in titles.items()}
    words |= {_word(f"{model.TITLE} name"): "name"} | {_word(field): field for field in titles}
    return words | {_word(title): field for field, title in titles.items()}


def _fields(cells: list[str], model: type[Entry]) -> list[str]:
    """The field of each column, or nothing for a column that has none."""
    known = _headers(model)
    fields = [known.get(_word(cell)) or known.get(_word(cell.partition("(")[0]), "") for cell in cells]
    if "name" not in fields:  # people head the names with what they are names of
        own = (_word(model.TITLE), _word(model.sort_name()))
        fields = ["name" if _word(cell) in own else field for cell, field in zip(cells, fields, strict=True)]
    return fields


def _rows(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    return ((number, [cell.strip() for cell in cells]) for number, cells in enumerate(reader, 1))


def _find_header(text: str, model: type[Entry]) -> tuple[str, int] | None:
    """The separator and row that give the most known headers. A title above them gives fewer."""
    best, most = None, (0, 0)
    for separator in _SEPARATORS:
        try:
            for number, cells in _rows(text, separator):
                if number > _HEADER_WITHIN:
                    break
                fields = _fields(cells, model)
                score = len(set(fields) - {""}), sum(map(bool, cells))
                if "name" in fields and score > most:
                    best, most = (separator, number), score
        except csv.Error:
            continue
    return best


def _text(source: bytes | str, file: Path | str) -> str:
    if len(source) > MAX_DOCUMENT_BYTES:
        raise Unreadable(file, f"This is larger than the limit of {MAX_DOCUMENT_BYTES // MEGABYTE} MB.")
    if isinstance(source, bytes):
        if sort := binary_sort(source):
            raise Unreadable(file, f"{sort.partition('. ')[0].rstrip('.')}. Save the spreadsheet as CSV first.")
        source = decode(source, file)
    text = tidy_text(source).replace("\r", "\n").lstrip("\ufeff").rstrip("\0\x1a")
    text = re.sub(r"(?m)^```\w*$", "", text)  # the fence around a table copied from a chat
    if "\0" in text:
        raise Unreadable(file, "This is not text. Save the spreadsheet as CSV first.")
    if not text.strip():
        raise Unreadable(file, "There is nothing in this spreadsheet.")
    return text


def _all_rows(text: str, separator: str, file: Path | str) -> list[Row]:
    rows: list[Row] = []
    try:
        # The reader lets an unclosed quote swallow the rest in silence, so a last row is added as a witness.
        for row in _rows(f"{text}\n\0", separator):
            if any(row[1]):
                rows.append(row)
            if len(rows) > MAX_ROWS + _HEADER_WITHIN:
                raise Unreadable(file, f"This spreadsheet has more than the limit of {MAX_ROWS:,} rows.")
    except csv.Error as error:
        raise Unreadable(file, "A cell is far too long. Look for a quotation mark that is never closed.") from error
    number, last = rows.pop()
    if last != ["\0"]:
        raise Unreadable(file, f"Row {number} has a quotation mark that is never closed.")
    return rows


def _entry(cells: list[str], fields: list[str], model: type[Entry]) -> Entry:
    """Raises ValueError with the sentence for the report."""
    if any(cells[len(fields) :]):
        raise ValueError("It has more cells than the header. Put quotation marks around text with a separator in it.")
    values: dict[str, object] = {}
    for field, text in zip(fields, cells, strict=False):
        if not (field and text):
            continue
        info = model.model_fields[field]
        if Refers("trait") in info.metadata and info.annotation is not str:
            text = re.sub(r" or |/", ",", text)
        try:
            value = cell_value(text, info.annotation)
        except ValueError as error:
            raise ValueError(f"“{info.title}” must be {error}, not “{text[:40]}”.") from error
        earlier = values.get(field, value)
        if isinstance(earlier, list) and isinstance(value, list) and field in values:
            value = earlier + value
        elif earlier != value and field in ("reminder", "page", "note"):
            value = f"{earlier} {value}"
        elif earlier != value:
            raise ValueError(f"It has two different values for “{info.title}”.")
        if value is not None:
            values[field] = value
    if "name" not in values:
        raise ValueError("It has no name.")
    if _word(str(values["name"])) in ("total", "subtotal", "grandtotal") and "reminder" not in values:
        raise ValueError("It looks like a total, not an entry.")
    try:
        return model.model_validate(values | {"name": " ".join(str(values["name"]).split())})
    except ValidationError as error:
        fault = error.errors()[0]
        title = model.model_fields[str(fault["loc"][0])].title
        raise ValueError(f"“{title}” cannot be {fault['input']}.") from error


def _unused_column(header: str, at: int, model: type[Entry], edition: int) -> str:
    if not header:
        return f"Column {at + 1} has no header, so it is left out."
    for other in EDITIONS.keys() - {edition}:
        if (twin := sorts(other).get(model.sort_name())) and _word(header) in _headers(twin):
            return f"The column “{header[:40]}” belongs to the {EDITIONS[other]} edition, so it is left out."
    return f"The column “{header[:40]}” is not one that can be read, so it is left out."


def read_entries(source: bytes | str, model: type[Entry], edition: int, file: Path | str) -> Spreadsheet:
    """A row that cannot be read is left out and reported. Raises Unreadable if there is no table at all."""
    text = _text(source, file)
    if not (found := _find_header(text, model)):
        raise Unreadable(file, f"No header row has a “Name” column. The columns can be {listed(columns(model))}.")
    separator, top = found
    rows = _all_rows(text, separator, file)
    header = next(cells for number, cells in rows if number == top)
    fields = _fields(header, model)
    body = [(number, cells) for number, cells in rows if number > top and cells != header]
    filled = {at for _, cells in body for at, cell in enumerate(cells) if cell}
    report = [_unused_column(header[at], at, model, edition) for at, f in enumerate(fields) if not f and at in filled]
    entries: dict[Key, Entry] = {}
    for number, cells in body:
        try:
            entry = _entry(cells, fields, model)
        except ValueError as error:
            report.append(f"Row {number} is left out. {error}")
            continue
        if entry.key in entries:
            report.append(f"Row {number} names “{entry.name}” again, and replaces the earlier row.")
        entries[entry.key] = entry
    return Spreadsheet(tuple(entries.values()), tuple(report) if body else ("There are no rows below the header.",))
