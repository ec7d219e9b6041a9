"""Text and JSON as people really save them."""

import codecs
import json
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from sea_desktop.frozen import frozen
from sea_desktop.storage.errors import Unreadable
from sea_desktop.storage.files import as_text
from sea_desktop.words import Phrase, tr

if TYPE_CHECKING:
    from sea_desktop.storage.code_pages import Reading

MAX_DEPTH = 40
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_MERGE_MARKER = re.compile(r"^(<{7}|={7}|>{7}|\|{7})(?=\s|$)", re.MULTILINE)
_SYNTAX_FAULTS = {  # not translated: the keys are how the parser's messages begin
    "Expecting value": Phrase("A number, or text in double quotes, should be here."),
    "Expecting property": Phrase("A field's name in double quotes should be here."),
    "Expecting ','": Phrase("A comma or a closing bracket is missing just before this."),
    "Expecting ':'": Phrase("A colon is missing just before this."),
    "Extra data": Phrase("Something follows the end of the document."),
    "Invalid \\": Phrase("A backslash in text must be written twice."),
}


class UnknownEncoding(Unreadable):
    """Text in an old code page, where the spelling does not show which."""

    def __init__(self, file: Path | str, line: int, readings: Sequence["Reading"]) -> None:
        self.doubt = tr("Line {line} has letters in an encoding that cannot be told for certain.", line=line)
        self.readings = tuple(readings)
        super().__init__(file, self.doubt + " " + tr("Save the file as UTF-8."))


@frozen
class Decoded:
    text: str
    code_page: str = ""  # empty for Unicode
    readings: tuple["Reading", ...] = ()  # the code pages that it could be in


def _in_code_page(data: bytes, file: Path | str, code_page: str, first_doubt: int) -> Decoded:
    from sea_desktop.storage import code_pages

    readings = code_pages.readings(data)
    code_page = code_page or code_pages.certain(data, readings)
    if not code_page:
        raise UnknownEncoding(file, data.count(b"\n", 0, first_doubt) + 1, readings)
    try:
        return Decoded(data.decode(code_page), code_page, tuple(readings))
    except UnicodeError as error:
        raise Unreadable(file, tr("This file is not in the encoding “{code_page}”.", code_page=code_page)) from error


def decoded(data: bytes, file: Path | str, code_page: str = "") -> Decoded:
    """`code_page` is the user's word on text that is not Unicode. Without it, this may raise UnknownEncoding."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "")
    if not encoding and len(data) > 1 and data[:2].count(0) == 1:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    try:
        return Decoded(data.decode(encoding or "utf-8").lstrip("\ufeff"))
    except UnicodeDecodeError as error:
        # An accent at the very end looks like half a letter of UTF-8, so that takes whole ones before it.
        cut_short = error.reason == "unexpected end of data" and not data[: error.start].isascii()  # not translated
        if encoding or cut_short:
            raise Unreadable(file, tr("This file is damaged or cut short: part of it is not text.")) from error
        return _in_code_page(data, file, code_page, error.start)


def decoded_document(data: bytes, file: Path | str) -> Decoded:
    """Nobody can be asked about a document, so it is Western wherever no other code page spells it better."""
    try:
        return decoded(data, file)
    except UnknownEncoding as doubt:
        from sea_desktop.storage import code_pages

        if not code_pages.may_be_western(data, doubt.readings):
            raise
        return decoded(data, file, code_pages.WESTERN)


def decode(data: bytes, file: Path | str) -> str:
    return decoded_document(data, file).text


def tidy_text(text: str) -> str:
    if not text.isascii():
        text = unicodedata.normalize("NFC", as_text(text))
    return text.replace("\r\n", "\n")


def _table(pairs: list[tuple[str, object]], file: Path | str) -> dict[str, object]:
    found = dict(pairs)
    if len(found) < len(pairs):
        twice = next(key for key, times in Counter(key for key, _ in pairs).items() if times > 1)
        raise Unreadable(file, tr("The field “{field}” is given twice. Keep one of them.", field=tidy_text(twice)))
    return found


def _too_deep(file: Path | str) -> Unreadable:
    return Unreadable(file, tr("This file is nested deeper than the limit of {limit} levels.", limit=MAX_DEPTH))


def tidy(value: object, file: Path | str, depth: int = 0) -> object:
    """Compose accents and settle line ends all through parsed JSON, and refuse endless nesting."""
    if isinstance(value, str):
        return tidy_text(value)
    if depth > MAX_DEPTH:
        raise _too_deep(file)
    if isinstance(value, dict):
        return _table([(tidy_text(key), tidy(item, file, depth + 1)) for key, item in value.items()], file)
    return [tidy(item, file, depth + 1) for item in value] if isinstance(value, list) else value


def _syntax_fault(error: json.JSONDecodeError) -> str:
    """Name the slips that people make most, which the parser describes poorly."""
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if rest.startswith("```"):
        return tr("Remove the lines of backticks around it.")
    if rest.startswith(("//", "/*", "#")):
        return tr("Remove the comment, because JSON has none.")
    if re.match(r",\s*[]}]", before[-1:] + rest[:1]) or re.match(r",\s*[]}]", rest):
        return tr("Remove the comma before the closing bracket.")
    if rest.startswith(tuple("'‘’“”„")):
        return tr('Put text in straight double quotes (").')
    if not rest.strip() or error.msg.startswith("Unterminated"):  # not translated: Python's own word
        return tr("The file ends too soon, or a closing quote or bracket is missing.")
    for start, sentence in _SYNTAX_FAULTS.items():
        if error.msg.startswith(start):
            return str(sentence)
    return tr("Something here does not belong in JSON.")


def merge_markers(text: str) -> str:
    """What to tell the user if git has left two versions in some text. It is empty if not."""
    marker = _MERGE_MARKER.search(text)
    if not marker:
        return ""
    line = text.count("\n", 0, marker.start()) + 1
    return tr(
        "This file has git’s merge markers (<<<<<<<, ======= and >>>>>>>), beginning at line {line}. Keep"
        " one version of the lines between them, and remove the markers.",
        line=line,
    )


def parse_json(text: str, file: Path | str) -> object:
    """Parse without tidying, which is enough for listing a file."""

    def table(pairs: list[tuple[str, object]]) -> dict[str, object]:
        return _table(pairs, file)

    def number(word: str) -> float:
        if not math.isfinite(value := float(word)):
            raise Unreadable(file, tr("“{word}” is not a number that can be stored.", word=word[:20]))
        return value

    if not text.strip("\0 \t\r\n"):
        raise Unreadable(file, tr("This file is empty."))
    try:
        return json.loads(
            text.rstrip("\x1a"), object_pairs_hook=table, parse_constant=number, parse_float=number, strict=False
        )
    except json.JSONDecodeError as error:
        reason = merge_markers(text) or tr(
            "This is not valid JSON at line {line}, column {column}: {fault}",
            line=error.lineno,
            column=error.colno,
            fault=_syntax_fault(error),
        )
        raise Unreadable(file, reason) from error
    except RecursionError as error:
        raise _too_deep(file) from error
    except ValueError as error:
        raise Unreadable(file, tr("This file has a number that is far too long.")) from error
