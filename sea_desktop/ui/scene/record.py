"""A scene that has ended, as it stood then."""

from sea_desktop.rules.summary.stat_block import Track
from sea_desktop.rules.table.scene import Record
from sea_desktop.ui.canvas.layout import Beside, Grow
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.text import Run, quiet
from sea_desktop.ui.scene import rows
from sea_desktop.ui.scene.tracks import brute_line, wound_line
from sea_desktop.ui.widgets.portrait import portrait
from sea_desktop.words import tr, tr_as, tr_n


def _harm(id: str, record: Record) -> Node | None:
    if (track := record.track) is None:
        return None
    if record.only_dramatic:
        diamonds = Track(track.name, 0, track.boxes * track.tiers, True, 0, track.marked)
        flesh = tr_n("{n} Flesh Wound", "{n} Flesh Wounds", record.wounds) if record.wounds else ""
        return Beside(wound_line(id, record.name, diamonds, None), Grow(quiet(flesh)))
    if track.dramatic:
        return wound_line(id, record.name, track, None)
    whole = track.boxes * track.tiers
    left = max(0, whole - track.marked)
    return Beside(brute_line(id, record.name, left, whole, None), Grow(quiet(f"{left}/{whole}")))


def record_table(records: dict[str, Record], points: str) -> Node:
    columns = (
        rows.Column(tr_as("of a person", "Name"), 270),
        rows.Column(tr("Wounds as they stood")),
        rows.Column(points, 96),
    )
    drawn = []
    for id, record in records.items():
        picture = portrait(None, record.kind, rows.PICTURE, rows.PICTURE, dark=record.kind != "hero")
        cells = [_harm(id, record), None if record.points is None else quiet(str(record.points))]
        under = (Run(record.status),) if record.status else ()
        row = rows.Row(id, None, picture, record.name, under, cells, None, None, faint=record.out)
        drawn.append(rows.drawn_row(row, columns))
    return rows.table("", columns, drawn)
