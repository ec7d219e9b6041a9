"""An emblem as SVG: one of our icons, or a pack's own drawing."""

import re
from functools import lru_cache

from sea_desktop.storage.locations import resources

_NAME = re.compile("[a-z_-]{1,30}")
_PATH = re.compile(r"[Mm][-+.,0-9eE\sMmLlHhVvCcSsQqTtAaZz]{3,5000}")
_DRAWING = (  # not translated
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.7" '
    'stroke-linecap="round" stroke-linejoin="round"><path d="{path}"/></svg>'
)


@lru_cache(maxsize=128)
def emblem_svg(emblem: str) -> str:
    """It is empty for what is neither."""
    name = emblem.lower()
    if _NAME.fullmatch(name) and (file := resources() / "icons" / f"{name}.svg").is_file():
        return file.read_text(encoding="utf-8")
    return _DRAWING.format(path=emblem) if _PATH.fullmatch(emblem) else ""
