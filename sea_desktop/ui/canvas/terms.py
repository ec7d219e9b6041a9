"""Game terms that explain themselves."""

from functools import lru_cache

from sea_desktop.rules.content.glossary import with_terms
from sea_desktop.rules.editions import glossary
from sea_desktop.ui.canvas import mentions
from sea_desktop.ui.canvas.text import Run, Runs
from sea_desktop.words import language, tr

_edition = 2


def speak_of(edition: int) -> None:
    """The editions mean different things by one word, so the editor says which it is showing."""
    global _edition
    _edition = edition


@lru_cache(maxsize=1024)
def _explained(text: str, edition: int, _language: str) -> Runs:
    return tuple(
        Run(piece, explained=tr("{label}: {value}", label=term.title, value=term.meaning) if term else "")
        for piece, term in with_terms(text, glossary(edition))
        if piece
    )


def explained(text: str, edition: int | None = None) -> Runs:
    return _explained(mentions.shown(text), edition or _edition, language())


def meaning(text: str) -> str:
    """The explanation of the first term in it, for a button's tooltip."""
    return next((run.explained for run in explained(text) if run.explained), "")
