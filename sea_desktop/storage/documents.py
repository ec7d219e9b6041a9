"""One document to and from its bytes."""

import json
import re
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from sea_desktop.rules.base.document import FORMAT, PORTRAIT_KEY, Document
from sea_desktop.rules.base.model import as_key, to_data
from sea_desktop.rules.kinds import KINDS, AnyKind, kind_named
from sea_desktop.storage.decoding import decode, parse_json, tidy
from sea_desktop.storage.errors import NotOurs, Unreadable
from sea_desktop.storage.files import read_bytes
from sea_desktop.words import either, listed, tr

_HEAD = ("format", "kind", "edition", "name")
_TAIL = ("notes", "gm_notes", "waivers", "wordings", "one_offs", "carried_rules", "carried", "lineage", PORTRAIT_KEY)


def _shown(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= 40 else f"{text[:40]}…"


def _our_own(error: ValueError) -> str:
    """One about an entry quotes pydantic's sentence on that entry's field."""
    if not isinstance(error.__cause__, ValidationError):
        return str(error)
    inner = error.__cause__.errors()[0]
    return str(error).replace(inner["msg"], _what_is_wanted(inner).removesuffix("."))


def _what_is_wanted(fault: ErrorDetails) -> str:
    """Our sentence in place of pydantic's, which is for programmers and always in English."""
    limits, given = fault.get("ctx", {}), _shown(fault["input"])
    match fault["type"]:
        case "missing":
            return tr("It is missing.")
        case "value_error":
            return _our_own(limits["error"])
        case "greater_than_equal":
            return tr("It must be {least} or more, not {given}.", least=limits["ge"], given=given)
        case "less_than_equal":
            return tr("It must be {most} or less, not {given}.", most=limits["le"], given=given)
        case "literal_error":
            choices = either(re.findall(r"'[^']*'|-?\d+", limits["expected"]))
            return tr("It must be {choices}, not {given}.", choices=choices, given=given)
    match fault["type"].partition("_")[0]:
        case "int":
            return tr("It must be a whole number, not {given}.", given=given)
        case "string":
            return tr("It must be text in quotes, not {given}.", given=given)
        case "bool":
            return tr("It must be true or false, not {given}.", given=given)
        case "tuple":
            return tr("It must be a list in square brackets, not {given}.", given=given)
        case "dict" | "model":
            return tr("It must be names and values in curly brackets, not {given}.", given=given)
        case "date":
            return tr("It must be a date written as 2026-12-31, not {given}.", given=given)
    return tr("It cannot be {given}.", given=given)


def explain(fault: ErrorDetails) -> str:
    field = ".".join(f"#{step + 1}" if isinstance(step, int) else step for step in fault["loc"]).replace(".#", " #")
    reason = _what_is_wanted(fault)
    return tr("The field “{field}” is wrong. {reason}", field=field, reason=reason) if field else reason


def _whole(value: object) -> int | None:
    text = str(value).strip().removesuffix(".0")
    return int(text) if text.isdecimal() and len(text) < 10 else None


def identify(data: object, file: Path | str) -> tuple[AnyKind, dict[str, object]]:
    """The kind of some parsed JSON, and the data with its required keys in their plain form."""
    if not isinstance(data, dict):
        raise Unreadable(file, tr("This is not a Sea Desktop document: it must begin with a curly bracket."))
    if not all(key in data for key in _HEAD):
        data = {as_key(key) if as_key(key) in _HEAD and as_key(key) not in data else key: v for key, v in data.items()}
    if data.get("format") is not None and _whole(data["format"]) != FORMAT:
        reason = tr(
            "The field “format” is {given}, and this program reads format {format}.",
            given=_shown(data["format"]),
            format=FORMAT,
        )
        if (_whole(data["format"]) or 0) > FORMAT:
            reason += " " + tr("A newer Sea Desktop may open it.")
        raise NotOurs(file, reason)
    if missing := [f"“{key}”" for key in _HEAD if data.get(key) is None]:
        raise Unreadable(
            file, tr("This is not a whole Sea Desktop document: it lacks {fields}.", fields=listed(missing))
        )
    name, edition = as_key(str(data["kind"])), _whole(data["edition"])
    editions = [kind.edition for kind in KINDS.values() if kind.name == name]
    if not editions:
        known = listed(sorted({kind.name for kind in KINDS.values()}))
        raise NotOurs(
            file,
            tr(
                "The field “kind” is {given}, which this program does not know. It knows {known}.",
                given=_shown(data["kind"]),
                known=known,
            ),
        )
    kind = None if edition is None else kind_named(name, edition)
    if kind is None:
        known = either(map(str, sorted(editions)))
        raise NotOurs(
            file,
            tr(
                "The field “edition” must be {known} for the kind “{name}”, not {given}.",
                known=known,
                name=name,
                given=_shown(data["edition"]),
            ),
        )
    return kind, {**data, "format": FORMAT, "kind": name, "edition": edition}


def from_data(data: object, file: Path | str) -> Document:
    return from_tidy_data(tidy(data, file), file)


def from_tidy_data(data: object, file: Path | str) -> Document:
    kind, fields = identify(data, file)
    try:
        return kind.model.model_validate(fields)
    except ValidationError as error:
        raise Unreadable(file, explain(error.errors()[0])) from error


def from_bytes(data: bytes, file: Path | str) -> Document:
    return from_data(parse_json(decode(data, file), file), file)


def read_document(path: Path) -> Document:
    return from_bytes(read_bytes(path), path)


def readable_document(path: Path) -> Document | None:
    try:
        return read_document(path)
    except Unreadable:
        return None


def to_bytes(document: Document) -> bytes:
    """Stable JSON. What people read comes first, and each catalog entry takes one line at the end."""
    data = to_data(document)
    fields = []
    for key in sorted(data, key=lambda key: _TAIL.index(key) if key in _TAIL else -1):
        if key in ("carried", "entries") and isinstance(data[key], list):
            text = "[\n" + ",\n".join(f"  {json.dumps(entry, ensure_ascii=False)}" for entry in data[key]) + "\n]"
        else:
            text = json.dumps(data[key], ensure_ascii=False, indent=None if key == "lineage" else 2)
        fields.append(f"{json.dumps(key, ensure_ascii=False)}: {text}")
    body = ",\n".join(fields).replace("\n", "\n  ")
    return f"{{\n  {body}\n}}\n".encode(errors="replace")
