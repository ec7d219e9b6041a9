"""The one-page rules reference. This module is light, so that the window can import it without reportlab."""

from sea_desktop.rules.common.sheet import AnySheet
from sea_desktop.rules.kinds import load

_SHEETS = {1: "first.reference:SHEET", 2: "second.reference:SHEET"}


def reference_sheet(edition: int) -> AnySheet:
    sheet: AnySheet = load(f"rules.{_SHEETS[edition]}")
    return sheet
