"""Gather the program's text, bring each language's catalog into step with it, and compile them.

python packaging/run.py messages          does that for every resources/languages/*.po
python packaging/run.py messages CODE     begins a new language too, such as nl
python packaging/run.py messages FILE     only writes the gettext template
"""

import json
import re
import sys
import warnings
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import Any, Literal, get_origin

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from sea_desktop import __version__
from sea_desktop.rules.base.model import Model
from sea_desktop.rules.content.catalog import Pack
from sea_desktop.rules.generate.lore import Lore
from sea_desktop.rules.generate.prose import GENERATED
from sea_desktop.rules.second.opposition.villain import MOTIVES
from sea_desktop.storage.documents import read_document
from sea_desktop.storage.lore import load_lore
from sea_desktop.words import CONTENT

ROOT = Path(__file__).resolve().parent.parent
LANGUAGES = ROOT / "resources" / "languages"
# Which arguments of each marker in sea_desktop/words.py are its text, and which its context.
MARKERS: dict[str, Any] = {
    "tr": (1,),
    "tr_n": (1, 2),
    "tr_as": ((1, "c"), 2),
    "marked": (1,),
    "Phrase": {1: (1,), 2: (1, (2, "c"))},
}
_NOT_WORDS = ("sort", "type", "page", "colour", "emblem")
_PROSE = ("roles", "words", "kit", "possessions", "villains", "henchmen", "quotes", "motives", "schemes", "lairs")


def words_in(value: object) -> Iterator[str]:
    """Whatever may be shown of an entry."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Model):
        for name, field in type(value).model_fields.items():
            if name not in _NOT_WORDS and get_origin(field.annotation) is not Literal:
                yield from words_in(vars(value)[name])
    elif isinstance(value, tuple | dict):
        for item in value:
            yield from words_in(item)


def _packs() -> Iterator[tuple[str, Pack]]:
    for path in sorted((ROOT / "resources" / "packs").rglob("*.sea.json")):
        if "released" not in path.parts:  # those words are never shown
            pack = read_document(path)
            assert isinstance(pack, Pack)
            yield f"resources/packs/{path.name}", pack


def _prose_in(lore: Lore, keys: set[str]) -> Iterator[str]:
    """What generators write. An answer that a pack offers is one of its `keys`, and is saved as it is."""
    concepts = (*lore.careers, *lore.callings, *lore.plotters, lore.once_human)
    affinities = (lore.skills, lore.backgrounds, lore.advantages, lore.styles, lore.powers)
    for one in (*concepts, *(one for table in affinities for one in table.values())):
        yield from (text for text in words_in(tuple(vars(one).get(name) for name in _PROSE)) if text not in MOTIVES)
    for answers in (lore.answers, *(one.answers for one in concepts)):
        yield from (text for text in words_in(tuple(answers.values())) if text not in keys)
    yield from (text for career in lore.careers for text in career.arms.values())
    yield from lore.twists
    yield from (text for tale in lore.tales for text in (tale.name, tale.goal, *tale.steps))
    yield from (text for one in (*lore.monsters, *lore.squads) for text in (*one.names, one.role, one.lair))
    yield from (text for gang in lore.gangs for text in (*gang.names, gang.role))


def template() -> Catalog:
    catalog = Catalog(project="Sea Desktop", version=__version__, charset="utf-8", header_comment="")
    with warnings.catch_warnings(action="ignore"):  # of f-strings that only fill a placeholder
        for file, line, text, _, context in extract_from_dir(ROOT / "sea_desktop", keywords=MARKERS):
            catalog.add(text, locations=[(f"sea_desktop/{Path(file).as_posix()}", line)], context=context)
    keys = set()
    for place, pack in _packs():
        keys |= set(words_in(tuple(entry.but(ideas=()) for entry in pack.entries if entry.sort != "skill")))
        for text in filter(None, words_in((pack.name, pack.notes, *pack.entries))):
            catalog.add(text, locations=[(place, 0)], context=CONTENT)
    lore = load_lore()
    shown = [text for one in (*lore.careers, *lore.callings, *lore.plotters) for text in (one.name, one.summary)]
    for setting in lore.settings:
        shown += (setting.name, setting.words, *(one.text for one in setting.consequences + setting.opportunities))
    for context, texts in ((CONTENT, shown), (GENERATED, _prose_in(lore, keys))):
        for text in filter(None, texts):
            catalog.add(text, locations=[("resources/lore", 0)], context=context)
    return catalog


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def _forms(text: object) -> list[str]:
    return [str(one or "") for one in (text if isinstance(text, tuple | list) else [text])]


def _placeholders(text: str) -> set[str]:
    try:
        return {name for _, name, _, _ in Formatter().parse(text) if name is not None}
    except ValueError:
        return {text}


def _fault(message: Message, plurals: int) -> str:
    english, forms = _forms(message.id), _forms(message.string)
    if message.fuzzy or not all(forms) or len(forms) != (plurals if message.pluralizable else 1):
        return "is not translated"
    allowed = set().union(*map(_placeholders, english))
    counted = {"n"} if message.pluralizable else set()  # a form for one number may spell it out
    for form in forms:
        if not _placeholders(english[-1]) - counted <= _placeholders(form) <= allowed | counted:
            return "has a wrong placeholder"
        if re.findall(r"%\(\w+\)s", form) != re.findall(r"%\(\w+\)s", english[0]):
            return "has a wrong placeholder"
    return ""


def faults(catalog: Catalog, wanted: Catalog) -> list[str]:
    """What is missing, stale or wrong in a language."""
    has, should_have = ({(one.context, _forms(one.id)[0]): one for one in each if one.id} for each in (catalog, wanted))
    found = [f"“{key[1]}” is missing" for key in should_have if key not in has]
    for key, message in has.items():
        is_stale = key not in should_have or _forms(message.id) != _forms(should_have[key].id)
        if fault := "is stale" if is_stale else _fault(message, catalog.num_plurals):
            found.append(f"“{key[1]}” {fault}")
    return found


def compiled(catalog: Catalog) -> bytes:
    """As a .mo file, which the standard library's gettext reads. So the program itself never imports Babel."""
    file = BytesIO()
    write_mo(file, catalog)
    return file.getvalue()


def other_names(catalogs: list[Catalog]) -> dict[str, list[str]]:
    """Every language's name for each entry, so that a name can be known without loading them all."""
    names: dict[str, list[str]] = {}
    for entry in (entry for _, pack in _packs() for entry in pack.entries):
        messages = (catalog.get(entry.name, CONTENT) for catalog in catalogs)
        if others := sorted({str(one.string) for one in messages if one and one.string} - {entry.name}):
            names[entry.name] = others
    return names


def _write(path: Path, catalog: Catalog) -> None:
    with path.open("wb") as file:  # with no line numbers, which would change at every commit
        write_po(file, catalog, width=0, no_location=path.suffix == ".po", ignore_obsolete=True)


def bring_into_step(path: Path, wanted: Catalog) -> Catalog:
    catalog = read(path) if path.exists() else Catalog(path.stem.replace("-", "_"), project="Sea Desktop", fuzzy=False)
    catalog.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
    _write(path, catalog)
    path.with_suffix(".mo").write_bytes(compiled(catalog := read(path)))
    found = faults(catalog, wanted)
    print(f"{path.name}: {len(catalog)} messages, {len(found)} to put right", *found[:10], sep="\n  ")
    return catalog


def main(arguments: list[str]) -> None:
    wanted = template()
    if arguments and not re.fullmatch(r"[a-z]{2,3}(-[A-Za-z]+)?", arguments[0]):
        Path(arguments[0]).parent.mkdir(parents=True, exist_ok=True)
        _write(Path(arguments[0]), wanted)
        print(f"{arguments[0]}: {len(wanted)} messages")
        return
    LANGUAGES.mkdir(exist_ok=True)
    paths = sorted({*LANGUAGES.glob("*.po"), *(LANGUAGES / f"{code}.po" for code in arguments)})
    names = other_names([bring_into_step(path, wanted) for path in paths])
    lines = (json.dumps({name: others}, ensure_ascii=False)[1:-1] for name, others in names.items())
    (LANGUAGES / "names.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
