"""Mentions in drawn text, which show as bare names."""

from sea_desktop.rules.links.mentions import Known, as_read

_known: Known | None = None


def know(known: Known) -> None:
    """Say which names the open campaign has."""
    global _known
    _known = known


def shown(text: str) -> str:
    return as_read(text, _known) if _known else text
