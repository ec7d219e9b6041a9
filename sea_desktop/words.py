"""Text for users. All of it goes through one gettext catalog, as whole sentences, at the last moment."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    import datetime

ENGLISH = "en"
CONTENT = "content"  # the context of the built-in packs' names and reminders


class Translations(Protocol):
    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, one: str, many: str, n: int, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...


_usual: Translations | None = None  # None is English, which needs no catalog
_for_now: ContextVar[Translations | None] = ContextVar("translations")


def speak(translations: Translations | None) -> None:
    """Set the language of the whole program, its threads included."""
    global _usual
    _usual = translations


@contextmanager
def speaking(translations: Translations | None) -> Iterator[None]:
    """Use another language for one piece of work."""
    token = _for_now.set(translations)
    try:
        yield
    finally:
        _for_now.reset(token)


def _filled(translation: str, english: str, values: dict[str, object]) -> str:
    if not values:
        return translation
    try:
        return translation.format_map(values)
    except (LookupError, ValueError, AttributeError, TypeError):  # the translation has a wrong placeholder
        return english.format_map(values)


def tr(text: str, /, **values: object) -> str:
    """A sentence or a label, with each `{name}` filled in."""
    catalog = _for_now.get(_usual)
    return _filled(catalog.gettext(text) if catalog else text, text, values)


def tr_n(one: str, many: str, n: int, /, **values: object) -> str:
    """As `tr`, in the form that suits a number, which `{n}` stands for."""
    catalog, english = _for_now.get(_usual), one if n == 1 else many
    return _filled(catalog.ngettext(one, many, n) if catalog else english, english, {"n": n, **values})


def tr_as(context: str, text: str, /, **values: object) -> str:
    """As `tr`, for a word with two meanings. The context tells a translator which is meant."""
    catalog = _for_now.get(_usual)
    return _filled(catalog.pgettext(context, text) if catalog else text, text, values)


@dataclass(frozen=True)
class Phrase:
    """Text in a constant. It is translated whenever it is made a string, so the language can still change."""

    english: str
    context: str = ""

    def __str__(self) -> str:
        return tr_as(self.context, self.english) if self.context else tr(self.english)  # not translated here


Text = str | Phrase


def marked(english: str) -> str:
    """Text that must stay a string for now, such as a pydantic title. Show it as `Phrase(english)`."""
    return english


def content(english: str) -> str:
    """A built-in entry's name or reminder. Users' own words are not in the catalog, and stay as they are."""
    return tr_as(CONTENT, english) if english else ""  # not translated here


def language() -> str:
    """The code of the one that is being spoken."""
    return tr_as("the code of this language", "en")


def in_figures(year: str, month: str, day: str) -> str:
    return tr_as("a date in figures", "{year}-{month}-{day}", year=year, month=month, day=day)


def day(date: "datetime.date | None") -> str:
    if date is None:
        return ""
    year, month, number = date.isoformat().split("-")[:3]
    return in_figures(year, month, number[:2])


def decimal(number: float, places: int = 1) -> str:
    return f"{number:.{places}f}".replace(".", tr_as("the decimal mark", "."))


def listed(items: Iterable[object]) -> str:
    """“A, B and C”."""
    *others, last = list(items) or [""]
    return tr("{others} and {last}", others=commas(others), last=last) if others else str(last)


def either(items: Iterable[object]) -> str:
    """“A, B or C”."""
    *others, last = list(items) or [""]
    return tr("{others} or {last}", others=commas(others), last=last) if others else str(last)


def commas(items: Iterable[object]) -> str:
    """“A, B, C”."""
    return tr_as("between the items of a list", ", ").join(map(str, items))


def first_few(names: Sequence[str], most: int = 5) -> str:
    """A list that counts what it does not name."""
    others = [tr_n("{n} other", "{n} others", len(names) - most)] if len(names) > most else []
    return listed([*names[:most], *others])
