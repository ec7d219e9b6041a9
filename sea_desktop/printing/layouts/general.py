"""The page of any kind that has no layout of its own, made from its stat block."""

from sea_desktop.printing.blocks.entries import entry
from sea_desktop.printing.blocks.masthead import blank_masthead, masthead
from sea_desktop.printing.blocks.prose import paragraph
from sea_desktop.printing.blocks.ranks import figure_strip, fits_medallion, rank_list
from sea_desktop.printing.blocks.tracks import named_tracks
from sea_desktop.printing.layouts.setting import Setting
from sea_desktop.printing.strips import Band, Panel, across
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.review.sheet import AnySheet
from sea_desktop.rules.summary.stat_block import Line, Section
from sea_desktop.rules.summary.topics import Topic


def section_panel(section: Section, width: float) -> Panel:
    rows = rank_list(section.ranks, width) + named_tracks(section.tracks, width)
    stacked = section.topic is Topic.RUNNING_ORDER
    rows += (row for line in section.lines for row in entry(line, width, stacked=stacked))
    rows += paragraph(section.text, width)
    return Panel(section.title, rows, spare=section.spare)


def layout(sheet: AnySheet, setting: Setting) -> list[Band]:
    block, width, column = sheet.stat_block(), setting.measure.width, setting.measure.column
    if setting.options.blank:
        head = blank_masthead([[block.kind]], width)
    else:
        head = masthead(block.name, joined(block.kind, block.subtitle), block.quote, width, setting.portrait)
    large = [(label, value) for label, value in block.figures if fits_medallion(label, value, width)]
    small = [Line(label, value) for label, value in block.figures if not fits_medallion(label, value, width)]
    # The closing panels print the notes.
    sections = [
        one for one in (Section(Topic.FIGURES, tuple(small)), *block.sections) if one and one.topic is not Topic.NOTES
    ]
    panels = [section_panel(section, column) for section in sections]
    return [
        across(head),
        across(figure_strip([(label, "" if setting.options.blank else value) for label, value in large], width)),
        Band(panels + setting.closing_panels(sheet.document), ends_page=True),
    ]
