"""A line as it is typed at the table, and the words that it may use."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from sea_desktop.rules.base.model import MAX_NUMBER
from sea_desktop.rules.base.text import fold
from sea_desktop.words import ENGLISH, Phrase, either, language, tr

T = TypeVar("T")
_TOKEN = re.compile(r"\d+|[,;/]|[^\s\d,;/:]+")
_BREAKS = (",", ";", "/")
_MOST_NAMED, _LEAST_STEM = 4, 3

# Each lists the ways to type one thing, the plainest first. The English ones work in every language.
WOUNDS = Phrase("wounds, wound, w", "typed in a scene; any of these")
EVERYONE = Phrase("everyone, all, each", "typed in a scene; any of these")
TO = Phrase("to, takes, take", "typed in a scene; any of these")
HIDDEN = Phrase("hidden, waiting", "typed in a scene; any of these")
CONSEQUENCE = Phrase("consequence, c", "typed in a scene; any of these")
OPPORTUNITY = Phrase("opportunity, o", "typed in a scene; any of these")
RAISES = Phrase("raises, raise, r", "typed in a scene; any of these")
COST = Phrase("cost, costs", "typed in a scene; any of these")
LIMIT = Phrase("limit, time limit", "typed in a scene; any of these")
TN = Phrase("tn", "typed in a scene; any of these")
IDEAS = Phrase("ideas, idea, ?", "typed in a scene; any of these")
NAME = Phrase("name, names", "typed in a scene; any of these")
VILLAIN = Phrase("villain, v", "typed in a scene; any of these")
HENCHMAN = Phrase("henchman", "typed in a scene; any of these")
MONSTER = Phrase("monster", "typed in a scene; any of these")
SQUAD = Phrase("squad, brute squad, brutes", "typed in a scene; any of these")
THREAT = Phrase("threat, threat rating, tr", "typed in a scene; any of these")
PAYS = Phrase("pays, pay", "typed in a scene; any of these")
FOR = Phrase("for, towards", "typed in a scene; any of these")
AGAINST = Phrase("against, targets, vs", "typed in a scene; any of these")
AND = Phrase("and, plus, &, +", "typed in a scene; any of these")


class NotUnderstood(Exception):
    """Its message says what was expected."""


def spellings(word: Phrase) -> list[str]:
    return [one.strip() for one in (*str(word).split(","), *word.english.split(","))]


def plainest(word: Phrase) -> str:
    return spellings(word)[0]


@dataclass(frozen=True)
class _Token:
    key: str
    start: int
    end: int


class Typed:
    """The words of a line. Each `take` removes what it finds, and what is left over is a name or a description."""

    def __init__(self, line: str) -> None:
        self._line = line
        self._left = [_Token(fold(found[0]), *found.span()) for found in _TOKEN.finditer(line)]

    def __bool__(self) -> bool:
        return any(token.key not in _BREAKS for token in self._left)

    def copy(self) -> "Typed":
        twin = Typed(self._line)
        twin._left = list(self._left)
        return twin

    def _find(self, names: Iterable[str], *, at: int | None = None) -> slice | None:
        """Where the longest of some names is. A negative place is that of its last word."""
        keys = [token.key for token in self._left]
        for name in sorted(([fold(word) for word in _TOKEN.findall(one)] for one in names), key=len, reverse=True):
            size = len(name)
            starts = range(len(keys)) if at is None else [at if at >= 0 else len(keys) + at + 1 - size]
            for start in starts:
                if name and start >= 0 and keys[start : start + size] == name:
                    return slice(start, start + size)
        return None

    def take(self, word: Phrase, *, at: int | None = None) -> bool:
        """Anywhere, or only `at` a place: 0 is the beginning, and -1 the end."""
        if found := self._find(spellings(word), at=at):
            del self._left[found]
        return found is not None

    def around(self, word: Phrase) -> tuple["Typed", "Typed"] | None:
        """What stands before a word, and what stands after it."""
        if (found := self._find(spellings(word))) is None:
            return None
        before, after = self.copy(), self.copy()
        before._left, after._left = self._left[: found.start], self._left[found.stop :]
        return before, after

    def take_one_of(self, options: Mapping[str, T]) -> T | None:
        """What the longest name that is there stands for."""
        for name in sorted(options, key=len, reverse=True):
            if found := self._find([name]):
                del self._left[found]
                return options[name]
        return None

    def _number_at(self, at: int) -> int | None:
        if not (0 <= at < len(self._left) and self._left[at].key.isdecimal()):
            return None
        digits = self._left[at].key
        if len(digits) > len(str(MAX_NUMBER)) or int(digits) > MAX_NUMBER:
            raise NotUnderstood(tr("Expected a number up to {most}.", most=MAX_NUMBER))
        return int(digits)

    def take_number(self, *, at: int | None = None) -> int | None:
        for place in range(len(self._left)) if at is None else [at if at >= 0 else len(self._left) + at]:
            if (number := self._number_at(place)) is not None:
                del self._left[place]
                return number
        return None

    def take_count(self, word: Phrase, *, at: int | None = None) -> int | None:
        """A number and then its word, as in “2 wounds”."""
        found = self._find(spellings(word), at=at)
        number = self._number_at(found.start - 1) if found else None
        if found and number is not None:
            del self._left[found.start - 1 : found.stop]
        return number

    def take_setting(self, word: Phrase, *, last: bool = False) -> int | None:
        """A word and then its number, as in “limit 3”."""
        found = self._find(spellings(word), at=-2 if last else None)
        number = self._number_at(found.stop) if found else None
        if found and number is not None:
            del self._left[found.start : found.stop + 1]
        return number

    def trim(self) -> None:
        while self._left and self._left[-1].key in _BREAKS:
            self._left.pop()

    @property
    def first_word(self) -> str:
        """Empty if the line begins with a number."""
        return self._left[0].key if self._left and not self._left[0].key.isdecimal() else ""

    @property
    def has_number(self) -> bool:
        return any(token.key.isdecimal() for token in self._left)

    @property
    def text(self) -> str:
        """What is left, as it was typed."""
        parts, end = [], None
        for token in self._left:
            gap = self._line[end : token.start] if end is not None else ""
            parts += [gap if not gap.strip(": ") else " ", self._line[token.start : token.end]]
            end = token.end
        return " ".join("".join(parts).split()).strip("".join(_BREAKS) + " ")

    def runs(self) -> list[tuple[str, list[int]]]:
        """The line as names, each with the numbers after it. A comma begins a run that may have no name."""
        runs: list[tuple[list[str], list[int]]] = [([], [])]
        for at, token in enumerate(self._left):
            if (number := self._number_at(at)) is not None:
                runs[-1][1].append(number)
                continue
            if token.key in _BREAKS or runs[-1][1]:
                runs.append(([], []))
            if token.key not in _BREAKS:
                runs[-1][0].append(token.key)
        return [(" ".join(words), numbers) for words, numbers in runs if words or numbers]


def is_form_of(word: str, name: str) -> bool:
    """Whether they differ only in their endings, as a name does in a language that declines it. Both are folded."""
    stem = name[: max(_LEAST_STEM, len(name) - 2)]
    return language() != ENGLISH and len(stem) >= _LEAST_STEM and word.startswith(stem) and len(word) <= len(name) + 3


def called(typed: str, names: Mapping[str, str]) -> Sequence[str]:
    """The keys of the names that fit best: in whole, or else by whole words, or else by how their words begin."""
    words = fold(typed).split()
    parts = {key: fold(name).split() for key, name in names.items()}
    whole = [key for key, own in parts.items() if own == words]
    by_words = [key for key, own in parts.items() if all(word in own for word in words)]
    begun = [key for key, own in parts.items() if all(any(one.startswith(word) for one in own) for word in words)]
    first = [key for key in begun if words and parts[key][0].startswith(words[0])]
    declined = [key for key, own in parts.items() if all(any(is_form_of(word, one) for one in own) for word in words)]
    return (whole or by_words or first or begun or declined) if words else []


def only_one(typed: str, names: Mapping[str, str]) -> str | None:
    """The key of the name that is meant, if any fits."""
    found = called(typed, names)
    if len(found) > 1:
        raise NotUnderstood(tr("Type more of the name: {names}.", names=either(map(names.get, found[:_MOST_NAMED]))))
    return found[0] if found else None
