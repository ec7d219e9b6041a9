"""Small documents, which share their pages: Squads, people, notes and Stories, and all that players know of."""

from collections.abc import Sequence
from dataclasses import replace

from sea_desktop.printing.blocks.masthead import draw_portrait, masthead
from sea_desktop.printing.blocks.passage import Passage
from sea_desktop.printing.blocks.pencil import ruled_line
from sea_desktop.printing.blocks.prose import paragraph, text_rows
from sea_desktop.printing.fields import Owner
from sea_desktop.printing.layouts.general import section_panel
from sea_desktop.printing.layouts.setting import Setting
from sea_desktop.printing.strips import (
    Band,
    Panel,
    Strip,
    across,
    adorned,
    height_of,
    space,
    spaced,
    stacked,
    whole_if_short,
)
from sea_desktop.printing.styles import ASIDE, BODY, NAME, TAG
from sea_desktop.rules.base.document import Document, KindName
from sea_desktop.rules.fillable.notes import NOTES
from sea_desktop.rules.review.sheet import AnySheet
from sea_desktop.rules.summary.stat_block import Section, StatBlock
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.words import Text, tr

_SMALL: tuple[KindName, ...] = ("brute_squad", "supporting_character", "note", "story")
_SMALL_FOR_PLAYERS: tuple[KindName, ...] = ("encounter", "session")
_PORTRAIT = (45.0, 54.0)
_QUOTE = ASIDE.sized(BODY.size + 0.3)
_PLAIN = (Topic.RECAP, Topic.DESCRIPTION, Topic.STORY, Topic.STEPS, Topic.TAKING_PART)  # they need no heading


def is_small(document: Document) -> bool:
    return document.kind in _SMALL or document.handout or (document.redacted and document.kind in _SMALL_FOR_PLAYERS)


def _head(block: StatBlock, width: float, portrait: bytes | None) -> list[Strip]:
    indent = _PORTRAIT[0] + 7 if portrait else 0
    figures = [span for label, value in block.figures for span in ((f"  {label}", BODY), (f"\u00a0{value}", NAME))]
    parts = ([(block.subtitle, TAG)], [(block.quote.strip(), _QUOTE)], figures)
    rows = [row for spans in parts for row in text_rows(spans, width, indent=indent)]
    if portrait is None:
        return spaced(rows, 2)
    beside = [*rows[:5], space(max(0, _PORTRAIT[1] + 2 - height_of(rows[:5])))]
    pictured = adorned([stacked(beside)], lambda pen, x, top: draw_portrait(pen, portrait, x, top, *_PORTRAIT))
    return spaced([*pictured, *rows[5:]], 3)


def _label(title: Text, width: float) -> list[Strip]:
    return spaced([replace(row, keep=True) for row in text_rows([(str(title), TAG)], width)], 3)


def _section(section: Section, width: float, *, spare: bool) -> list[Strip]:
    label = [] if section.topic in _PLAIN or section.tracks else _label(section.title, width)
    more = [ruled_line(width, boxed=True, spare=section.spare)] if spare and section.spare.tick else []
    return [*label, *section_panel(section, width).rows, *more]


def panel(sheet: AnySheet, setting: Setting, owner: Owner) -> Panel:
    block, document, width = sheet.stat_block(), sheet.document, setting.measure.column
    rows = _head(block, width, setting.portrait)
    for section in block.sections:
        if section.topic is not Topic.NOTES:
            rows += _section(section, width, spare=setting.measure.writable)
    notes = Passage(document.notes, width, target=NOTES)
    if "notes" not in setting.options.without:
        rows += spaced(notes.rows, 3)
        rows += [notes.spare_line()] if setting.options.fillable else []
    if secrets := setting.secrets(document):
        rows += [*_label(secrets.title, width), *paragraph(secrets.text, width)]
    return Panel(block.name, whole_if_short(rows) or [space(1)], block.kind, owner=owner)


def in_order(sheets: Sequence[AnySheet]) -> list[AnySheet]:
    """Recaps come first, oldest first. The rest keep their order."""

    def place(sheet: AnySheet) -> tuple[bool, str, int]:
        fields, recap = vars(sheet.document), sheet.document.kind == "session"
        return not recap, str(fields["date"] or "~") if recap else "", fields["number"] if recap else 0

    return sorted(sheets, key=place)


def title_of(sheets: Sequence[AnySheet]) -> str:
    return tr("The story so far") if all(one.document.redacted for one in sheets) else tr("People, places and Stories")


def layout(title: str, panels: Sequence[Panel], setting: Setting) -> list[Band]:
    notes = [Panel(Topic.NOTES.value, pencil=1, optional=True)] if setting.measure.writable else []
    head = masthead(title, "", "", setting.measure.width, small=True)
    return [across(head), Band([*panels, *notes], ends_page=True)]
