"""The colour and the emblem that tell one sheet from another. No rule reads them."""

import re
from dataclasses import replace
from typing import Literal

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.document import KindName
from sea_desktop.rules.content.entry import Land

Trim = Literal["waves", "thorns", "claws", "rope"]  # the line under a name
Rgb = tuple[int, int, int]
_COLOUR = re.compile("#?([0-9a-f]{3}|[0-9a-f]{6})")
_LIGHTEST = 105  # of 255. White must be legible on it, and it on white, in grey too.


@frozen
class Look:
    colour: Rgb = (0x7A, 0x1F, 0x2B)
    emblem: str = ""  # with none, paper has its compass rose
    trim: Trim = "waves"


PLAIN = Look()
_VILLAIN = Look((0x5A, 0x12, 0x1F), "villain", "thorns")
_LOOKS: dict[KindName, Look] = {
    "villain": _VILLAIN,
    "henchman": replace(_VILLAIN, emblem="henchman"),
    "monster": Look((0x2B, 0x4A, 0x2A), "monster", "claws"),
    "brute_squad": Look((0x4A, 0x44, 0x3C), "brute_squad", "thorns"),
    "ship": Look((0x14, 0x3F, 0x63), "ship", "rope"),
    "supporting_character": replace(PLAIN, emblem="supporting_character"),
    "encounter": replace(PLAIN, emblem="encounter"),
    "session": replace(PLAIN, emblem="session"),
    "story": replace(PLAIN, emblem="story"),
}


def look_of_kind(kind: KindName) -> Look:
    return _LOOKS.get(kind, PLAIN)


def _colour(typed: str) -> Rgb | None:
    """One that is too pale is darkened."""
    found = _COLOUR.fullmatch(typed.strip().lower())
    if found is None:
        return None
    red, green, blue = bytes.fromhex(found[1] if len(found[1]) == 6 else "".join(2 * digit for digit in found[1]))
    shade = min(1, _LIGHTEST / max(1, 0.3 * red + 0.59 * green + 0.11 * blue))
    return round(red * shade), round(green * shade), round(blue * shade)


def look_of_nation(nation: Land | None) -> Look:
    return Look(_colour(nation.colour) or PLAIN.colour, nation.emblem.strip()) if nation else PLAIN
