"""The compiled catalogs of the languages that are installed."""

import json
import os
import struct
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from sea_desktop import words
from sea_desktop.storage.locations import data_folder, resources

ENGLISH = words.ENGLISH
_VARIABLE = "SEA_DESKTOP_LANGUAGE"


def translations(code: str) -> words.Translations | None:
    """The user's own catalog comes before ours. One that is missing or broken is None, which is English."""
    if code == ENGLISH:
        return None
    from gettext import GNUTranslations

    for folder in (data_folder(), resources()):
        try:
            with (folder / "languages" / f"{code}.mo").open("rb") as file:
                catalog = GNUTranslations(file)
            catalog.ngettext("{n} Raise", "{n} Raises", 2)  # not translated; a bad rule for plurals fails only in use
        except (OSError, ValueError, LookupError, ArithmeticError, RecursionError, struct.error):
            continue
        return catalog
    return None


def installed() -> list[str]:
    """The codes of the languages that have a catalog, with English first."""
    ours, theirs = ({file.stem for file in (one / "languages").glob("*.mo")} for one in (resources(), data_folder()))
    return [ENGLISH, *sorted((ours | set(filter(translations, theirs))) - {ENGLISH})]


def nearest(wanted: Iterable[str]) -> str | None:
    """The first that is installed, such as `de` for “de_AT” or `pt-BR` for “pt”."""
    codes = {code.lower(): code for code in installed()}
    for tag in (one.lower().replace("_", "-").partition(".")[0] for one in wanted):
        tongue = tag.partition("-")[0]
        if found := codes.get(tag) or next((codes[one] for one in codes if one.partition("-")[0] == tongue), None):
            return found
    return None


@cache
def other_names() -> Mapping[str, Sequence[str]]:
    """What our own catalogs call each built-in entry, by its English name. It is the same in every language."""
    try:
        names: dict[str, list[str]] = json.loads((resources() / "languages" / "names.json").read_bytes())
    except (OSError, ValueError):
        return {}
    return names


def spoken() -> str:
    return os.environ.get(_VARIABLE, ENGLISH)


def overruled() -> str:
    """The language that was named for this run, if one was."""
    return os.environ.get(_VARIABLE, "")


def choose(code: str) -> None:
    """The choice is kept in the environment, where the window's other processes find it too."""
    os.environ[_VARIABLE] = code
    speak_the_windows_language()


def speak_the_windows_language() -> None:
    words.speak(translations(spoken()))
