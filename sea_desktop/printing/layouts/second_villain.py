"""The second-edition Villain: what is needed in a fight, then the plots."""

from collections.abc import Sequence
from dataclasses import replace

from sea_desktop.printing.blocks.entries import aligned_entries, entries, entry, ledger
from sea_desktop.printing.blocks.masthead import blank_masthead, masthead
from sea_desktop.printing.blocks.pencil import blanks, counter, ruled_line
from sea_desktop.printing.blocks.prose import aside
from sea_desktop.printing.blocks.ranks import figure_strip
from sea_desktop.printing.blocks.tracks import track_rows
from sea_desktop.printing.blocks.tree import tree
from sea_desktop.printing.layouts.second_character import ARTS, ONCE_A_GAME, dueling_panel
from sea_desktop.printing.layouts.setting import Setting
from sea_desktop.printing.strips import Band, Panel, across
from sea_desktop.printing.styles import BODY
from sea_desktop.rules.base.paths import New, path_to
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.fillable.targets import Balance, Spare, Words
from sea_desktop.rules.kinds import SECOND_VILLAIN
from sea_desktop.rules.second.content.entries import Hubris, Nation, Virtue
from sea_desktop.rules.second.opposition.influence import Underling
from sea_desktop.rules.second.opposition.villain import Villain
from sea_desktop.rules.second.opposition.villain_sheet import (
    BLANK_WOUND_RULE,
    SCHEME_RULE,
    WOUND_RULE,
    VillainSheet,
    danger_point_uses,
)
from sea_desktop.rules.summary.stat_block import Line, Section, StatBlock, Track
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.words import Text, tr

_BLANK_BOXES = 15


def head(block: StatBlock, setting: Setting) -> list[Band]:
    width = setting.measure.width
    name = masthead(block.name, joined(block.kind, block.subtitle), block.quote, width, setting.portrait)
    return [across(name), across(figure_strip(block.figures, width))]


def blank_head(labels: Sequence[Sequence[Text]], figures: Sequence[str], width: float) -> list[Band]:
    return [across(blank_masthead(labels, width)), across(figure_strip([(label, "") for label in figures], width))]


def wounds(track: Track, width: float) -> Panel:
    return Panel(Topic.WOUNDS.value, track_rows(track, width), WOUND_RULE)


def blank_wounds(track: Track, width: float) -> Panel:
    empty = replace(track, boxes=_BLANK_BOXES, marked=0, marked_dramatic=0)
    return Panel(Topic.WOUNDS.value, track_rows(empty, width), BLANK_WOUND_RULE)


def danger_points(width: float) -> Panel:
    return Panel(Topic.DANGER_POINTS.value, aligned_entries(danger_point_uses(), width), part="rules")


def if_any(section: Section, width: float, note: Text = "", *, pencil: int = 0) -> list[Panel]:
    rows = entries(section.lines, width, rule_if_blank=True) + aside(section.text, width)
    return [Panel(section.title, rows, note, pencil)] if section else []


def fighting(sheet: VillainSheet, block: StatBlock, width: float) -> list[Panel]:
    panels = if_any(block.section(Topic.ARCANA), width, ONCE_A_GAME)
    panels += if_any(block.section(Topic.ADVANTAGES), width, pencil=1)
    if dueling := block.section(Topic.DUELING):
        panels.append(dueling_panel(dueling, width, sheet.effective_rank))
    return panels + if_any(block.section(Topic.SORCERY), width)


def _hireling(one: Underling) -> Line:
    return Line(one.title, one.about, tr("Defeated") if one.defeated else "", struck=one.defeated)


def plotting(sheet: VillainSheet, block: StatBlock, width: float, *, always: bool = True) -> list[Panel]:
    """Unless `always`, Schemes and Influence appear only for one who has some."""
    panels = if_any(block.section(Topic.NATURE), width)
    if not (always or sheet.influence.value or sheet.ledger or sheet.document.schemes):
        return panels
    schemes = [row for line in sheet.scheme_lines() for row in entry(line, width, stacked=True)]
    new_scheme = Spare(Words(path_to(Villain, "schemes", New(), "name")))
    panels.append(Panel(Topic.SCHEMES.value, schemes, SCHEME_RULE, pencil=2, spare=new_scheme))
    if sheet.organisation:
        hirelings = [(one.depth, _hireling(one)) for one in sheet.organisation]
        panels.append(Panel(Topic.ORGANISATION.value, tree(hirelings, width)))
    balance = Balance(path_to(Villain, "ledger"))
    today = counter(sheet.influence.value, [(sheet.influence_text(), BODY)], width, balance)
    return [*panels, Panel(Topic.INFLUENCE.value, ledger(sheet.ledger, width) + today, pencil=1, part="history")]


def blank_arcana(width: float) -> Panel:
    rows = [
        row
        for name in (Virtue.TITLE, Hubris.TITLE)
        for row in (blanks([name], width, boxed=True), ruled_line(width, indent=12))
    ]
    return Panel(Topic.ARCANA.value, rows, ONCE_A_GAME)


def blank_plotting(width: float, schemes: int) -> list[Panel]:
    scheme = [blanks([tr("Plan")], width, boxed=True), blanks([tr("Invested"), tr("Comes back")], width, indent=12)]
    return [
        Panel(Topic.NATURE.value, [blanks([label], width) for label in (tr("Motives"), tr("Ethics"), tr("Lair"))]),
        Panel(Topic.SCHEMES.value, scheme * schemes, SCHEME_RULE),
        Panel(Topic.ORGANISATION.value, pencil=1),
        Panel(Topic.INFLUENCE.value, counter(None, [(tr("Influence today"), BODY)], width), pencil=1),
    ]


def _blank(sheet: VillainSheet, setting: Setting) -> list[Band]:
    column = setting.measure.column
    figures = [label for label, _ in sheet.figures()]
    arts = [blank_arcana(column), Panel(Topic.ADVANTAGES.value, pencil=3), Panel(ARTS, pencil=3)]
    return [
        *blank_head(
            [[SECOND_VILLAIN.title], [tr("Role"), Nation.TITLE], [tr("Quote")]], figures, setting.measure.width
        ),
        Band([blank_wounds(sheet.wounds, column), danger_points(column)]),
        Band([*arts, *blank_plotting(column, 3)], ends_page=True),
    ]


def layout(sheet: VillainSheet, setting: Setting) -> list[Band]:
    if setting.options.blank:
        return _blank(sheet, setting)
    block, column = sheet.stat_block(), setting.measure.column
    panels = [wounds(sheet.wounds, column), danger_points(column), *fighting(sheet, block, column)]
    panels += [*plotting(sheet, block, column), *setting.closing_panels(sheet.document)]
    return [*head(block, setting), Band(panels, ends_page=True)]
