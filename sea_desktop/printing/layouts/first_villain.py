"""The first-edition Villain or Henchman, on one page."""

from sea_desktop.printing.blocks.masthead import blank_masthead, masthead
from sea_desktop.printing.layouts.first_fight import abilities, defences, fight_bands, knacks
from sea_desktop.printing.layouts.general import section_panel
from sea_desktop.printing.layouts.setting import Setting
from sea_desktop.printing.strips import Band, across
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.first.character.sheet import CharacterSheet
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.words import tr

_IF_ANY = (Topic.ADVANTAGES, Topic.BACKGROUNDS, Topic.DETAILS, Topic.POSSESSIONS, Topic.EXPERIENCE)


def layout(sheet: CharacterSheet, setting: Setting) -> list[Band]:
    block, blank = sheet.stat_block(), setting.options.blank
    width, column = setting.measure.width, setting.measure.column
    if blank:
        head = blank_masthead([[block.kind], [tr("Role"), tr("Nation")], [tr("Quote")]], width)
    else:
        head = masthead(block.name, joined(block.kind, block.subtitle), block.quote, width, setting.portrait)
    rest = [section_panel(section, column) for section in map(block.section, _IF_ANY) if section]
    panels = [defences(sheet, column, blank=blank), *abilities(sheet, column, blank=blank), *rest]
    panels += [knacks(sheet.knack_groups(), column), *setting.closing_panels(sheet.document)]
    return [across(head), *fight_bands(sheet, setting), Band(panels, ends_page=True)]
