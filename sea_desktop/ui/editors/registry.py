"""The sections of each kind's editor."""

from collections.abc import Sequence

from sea_desktop.rules.common.document import Document
from sea_desktop.rules.kinds import load
from sea_desktop.ui.editors.editor import NOTES, Section

# The module that lists the SECTIONS. None stands for either edition.
_MODULES = {
    ("hero", 2): "second.hero",
    ("villain", 2): "second.villain",
    ("monster", 2): "second.monster",
    ("brute_squad", 2): "second.brute_squad",
    ("ship", 2): "second.ship",
    ("hero", 1): "first.hero",
    ("villain", 1): "first.foe",
    ("henchman", 1): "first.foe",
    ("brute_squad", 1): "first.brute_squad",
    ("scene", 2): "second.scene",
    ("scene", 1): "first.scene",
    ("supporting_character", None): "common.supporting",
    ("story", 2): "second.story",
    ("story", None): "common.story",
    ("encounter", None): "common.encounter",
    ("pack", None): "common.pack",
    ("campaign", None): "common.campaign",
}


def sections_for(document: Document) -> Sequence[Section]:
    module = _MODULES.get((document.kind, document.edition)) or _MODULES.get((document.kind, None))
    if module is None or document.handout:
        return (NOTES,)
    sections: Sequence[Section] = load(f"ui.editors.{module}:SECTIONS")
    return sections
