"""The Game Master's page for an evening: what went before, what is planned, and what to settle at its close."""

from sea_desktop.printing.blocks.devices import pips
from sea_desktop.printing.blocks.entries import entries
from sea_desktop.printing.blocks.masthead import masthead
from sea_desktop.printing.blocks.pencil import counter
from sea_desktop.printing.blocks.prose import paragraph
from sea_desktop.printing.layouts import general
from sea_desktop.printing.layouts.setting import Setting
from sea_desktop.printing.strips import Band, Panel, across, spaced
from sea_desktop.printing.styles import BODY
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.evening.sheet import SessionSheet
from sea_desktop.rules.summary.stat_block import Line
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.words import listed, tr


def _pool(sheet: SessionSheet, width: float) -> Panel:
    words = [(tr("It lasts the whole evening, across its scenes."), BODY)]
    title = tr("Danger Pool") if sheet.document.edition == 2 else tr("The GM's Drama Dice")
    return Panel(title, [*counter(None, words, width), *spaced([pips(width)], 5)])


def _closing(edition: int, width: float) -> Panel:
    chores = [tr("Tick the Steps that were done."), tr("Heal the Heroes."), tr("Give out rewards.")]
    chores += [tr("Move the Schemes on."), tr("Strike off fallen hirelings.")] if edition == 2 else []
    lines = [Line(chore, ticked=False) for chore in (*chores, tr("Note whom the players met."))]
    return Panel(tr("Before you close"), entries(lines, width), optional=True, part="rules")


def layout(sheet: SessionSheet, setting: Setting) -> list[Band]:
    session, block, column = sheet.document, sheet.stat_block(), setting.measure.column
    if session.redacted or setting.options.blank or session.status == "closed":
        return general.layout(sheet, setting)
    party = listed(hero.title for hero in sheet.party)
    head = masthead(block.name, joined(block.kind, session.date), party, setting.measure.width, setting.portrait)
    panels = [Panel(tr("Last time"), paragraph(sheet.last_time, column))] if sheet.last_time.strip() else []
    panels += (general.section_panel(one, column) for one in block.sections if one.topic is not Topic.NOTES)
    panels += [_pool(sheet, column), _closing(session.edition, column), *setting.closing_panels(session)]
    return [across(head), Band(panels, ends_page=True)]
