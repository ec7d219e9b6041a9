"""A mention is `[[Name]]` in running text. One that names nothing is only text, and stays as it was typed."""

import re
from collections import Counter
from collections.abc import Callable, Iterator

from sea_desktop.rules.base.text import fold

OPENING, CLOSING = "[[", "]]"
# The last two brackets close it, so that a name may itself end in one.
_MENTION = re.compile(r"\[\[(?!\[)((?:(?!\[\[)[^\n]){1,300}?)\]\](?!\])")
Known = Callable[[str], object]  # whether a name is a document's


def mention(name: str) -> str:
    return f"{OPENING}{' '.join(name.split())}{CLOSING}"


def mentions_in(text: str) -> Iterator[re.Match[str]]:
    """Group 1 of each is the name."""
    return _MENTION.finditer(text)


def names_in(text: str) -> set[str]:
    """Folded, as names are compared."""
    return {fold(name) for name in _MENTION.findall(text)} if OPENING in text else set()


def as_read(text: str, known: Known) -> str:
    """With each mention as the bare name. It is the name as typed, since a document's present one may be a secret."""
    return _MENTION.sub(lambda found: found[1].strip() if known(found[1]) else found[0], text)


def renamed(text: str, old: str, new: str) -> str:
    return _MENTION.sub(lambda found: mention(new) if fold(found[1]) == fold(old) else found[0], text)


def with_mentions_of(original: str, text: str) -> str:
    """Mark again what a text mentioned before it was read out and written back, as through a printed form."""
    lost = Counter(map(str.strip, _MENTION.findall(original))) - Counter(map(str.strip, _MENTION.findall(text)))
    for name in sorted(lost.elements(), key=len, reverse=True):
        marked = [found.span() for found in mentions_in(text)]
        bare = re.finditer(rf"(?<!\w){re.escape(name)}(?!\w)", text)
        if found := next((one for one in bare if not any(start <= one.start() < end for start, end in marked)), None):
            text = text[: found.start()] + mention(name) + text[found.end() :]
    return text
