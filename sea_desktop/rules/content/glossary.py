"""The game's terms, each explained in a sentence or two."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from sea_desktop.frozen import frozen
from sea_desktop.words import Phrase


@frozen
class Term:
    forms: Phrase  # as it is written in a sentence, parted by “|”; the first is its title
    meaning: Phrase

    @property
    def title(self) -> str:
        return str(self.forms).partition("|")[0]


@lru_cache(maxsize=8)
def _finder(forms: tuple[str, ...]) -> tuple[re.Pattern[str], dict[str, int]]:
    places = {form: at for at, several in enumerate(forms) for form in several.split("|")}
    longest_first = sorted(places, key=len, reverse=True)
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)"), places


def with_terms(text: str, terms: Sequence[Term]) -> Iterator[tuple[str, Term | None]]:
    """A text in pieces, of which each term's first use is one. Case counts, because the game capitalises its terms."""
    pattern, places = _finder(tuple(str(term.forms) for term in terms))
    done, seen = 0, set()
    for found in pattern.finditer(text) if terms else ():
        at = places[found[0]]
        if at not in seen:
            seen.add(at)
            yield text[done : found.start()], None
            yield found[0], terms[at]
            done = found.end()
    yield text[done:], None
