"""The sections of each kind's editor."""

from collections.abc import Sequence

from sea_desktop.rules.common.document import Document
from sea_desktop.rules.kinds import load
from sea_desktop.ui.editors.editor import NOTES, Section

_SECTIONS = {
    ("hero", 2): "second.hero:SECTIONS",
}


def sections_for(document: Document) -> Sequence[Section]:
    name = _SECTIONS.get((document.kind, document.edition))
    sections: Sequence[Section] = load(f"ui.editors.{name}") if name else (NOTES,)
    return sections
