"""What a first-edition Hero, Villain or Henchman needs in a fight."""

from collections.abc import Sequence
from dataclasses import replace

from sea_desktop.printing.blocks.devices import numbered_boxes
from sea_desktop.printing.blocks.entries import aligned_entries, entries
from sea_desktop.printing.blocks.grid import Column, grid
from sea_desktop.printing.blocks.pencil import blanks, counter
from sea_desktop.printing.blocks.prose import aside
from sea_desktop.printing.blocks.ranks import DOTS, trait_strip
from sea_desktop.printing.blocks.rolled_ranks import empty_rank, group_title, rolled_rank
from sea_desktop.printing.blocks.tracks import track_rows
from sea_desktop.printing.layouts.setting import Setting
from sea_desktop.printing.strips import Band, Panel, Strip, across
from sea_desktop.printing.styles import BODY, NAME
from sea_desktop.printing.theme import Ink
from sea_desktop.rules.content.traits import Trait
from sea_desktop.rules.fillable.targets import Number
from sea_desktop.rules.first.character import reminders
from sea_desktop.rules.first.character.document import DRAMA_DICE
from sea_desktop.rules.first.character.sheet import CharacterSheet, KnackGroup
from sea_desktop.rules.summary.stat_block import Line
from sea_desktop.rules.table.harm import WOUNDS
from sea_desktop.words import Phrase, tr

PHASES = 10
_NARROW = 400.0
_DICE = NAME.coloured(Ink.ACCENT).sized(10)
_SMALL = BODY
_WEAPONS = (
    Column(Phrase("Weapon"), 0.19, NAME),
    Column(Phrase("Attack"), 0.09, _DICE),
    Column(Phrase("Damage"), 0.09, _DICE),
    Column(Phrase("Short range"), 0.12, _SMALL),
    Column(Phrase("Long range"), 0.12, _SMALL),
    Column(Phrase("Notes"), 0.39, _SMALL),
)
_DEFENCES = (
    Column(Phrase("Knack"), 0.46, NAME),
    Column(Phrase("TN to be hit"), 0.23, _DICE),
    Column(Phrase("Active defence"), 0.31, _DICE),
)


def _vitals(sheet: CharacterSheet, width: float, *, blank: bool) -> list[Panel]:
    track = replace(sheet.dramatic_wounds, boxes=DOTS, marked=0) if blank else sheet.dramatic_wounds
    pool = sheet.now.trait_title(Trait.BRAWN) if blank else str(sheet.wound_check)
    check = [(f"{tr('Wound Check')} ", NAME), (pool, _DICE), (f"  {reminders.WOUND_CHECK}", _SMALL)]
    flesh = counter(sheet.document.play.wounds or None, check, width, Number(WOUNDS, blank_is_zero=True))
    if blank:
        initiative = [blanks([tr("Action Dice (Panache)")], width)]
    else:
        initiative = entries([Line(tr("Action Dice"), str(reminders.INITIATIVE), str(sheet.initiative))], width)
    limit = reminders.BLANK_TRACK if blank else sheet.wound_limits
    phases = numbered_boxes(range(1, PHASES + 1), width, 21, tr("Phase"))
    order = Panel(tr("Initiative"), [*initiative, phases])
    if sheet.is_hero:  # room to add up each injury, where one box would soon be rubbed through
        flesh.append(blanks([tr("Running total")], width))
    wounds = [
        Panel(tr("Flesh Wounds"), flesh, tr("They clear after the battle.")),
        Panel(tr("Dramatic Wounds"), track_rows(track, width), limit),
    ]
    if not sheet.is_hero:
        return [*wounds, order]
    if blank:
        held, start = None, tr("Begin each story with your lowest Trait.")
    else:
        held, start = sheet.drama_dice, tr("Begin each story with {dice}.", dice=sheet.starting_drama_dice)
    dice = counter(held, [(str(reminders.DRAMA_DICE), _SMALL)], width, Number(DRAMA_DICE))
    return [order, *wounds, Panel(tr("Drama Dice"), dice, start)]


def fight_bands(sheet: CharacterSheet, setting: Setting) -> list[Band]:
    width, blank = setting.measure.width, setting.options.blank
    weapons = [(w.name, str(w.attack), str(w.damage), *w.range_bands, w.cautions) for w in sheet.weapons]
    spare = 4 if blank else int(len(weapons) < 4 and sheet.is_hero)
    rows = grid(_WEAPONS, () if blank else weapons, width, spare=spare)
    if width < _NARROW and not blank:
        rows = entries((weapon.line() for weapon in sheet.weapons), width)
    return [
        across(trait_strip(list(sheet.now.traits.values()), width, blank=blank)),
        Band(_vitals(sheet, setting.measure.column, blank=blank)),
        Band([Panel(tr("Weapons"), rows, reminders.ATTACK)], columns=1),
    ]


def defences(sheet: CharacterSheet, width: float, *, blank: bool) -> Panel:
    records = [(one.knack.title, str(one.passive), one.active_text) for one in sheet.defences]
    rows = grid(_DEFENCES, () if blank else records, width, spare=4 if blank else 0)
    return Panel(tr("Defences"), rows + aside(str(reminders.DEFENCE), width), reminders.BLANK_DEFENCE if blank else "")


def abilities(sheet: CharacterSheet, width: float, *, blank: bool) -> list[Panel]:
    if blank:
        return [Panel(tr("Swordsman school and sorcery"), pencil=2), Panel(tr("Arcana"), pencil=1)]
    groups = (
        (tr("Swordsman school"), sheet.school_lines()),
        (tr("Sorcery"), sheet.sorcery_lines()),
        (tr("Arcana"), sheet.arcana_lines()),
        (tr("When it fits"), sheet.situational_lines()),
    )
    return [Panel(title, entries(lines, width, rule_if_blank=True)) for title, lines in groups if lines]


def by_use(sheet: CharacterSheet) -> tuple[list[KnackGroup], list[KnackGroup]]:
    """Those that may matter in a fight, and the rest: the civil ones, and those that the tables already roll."""
    groups = sheet.knack_groups()
    tabled = {one.knack.key for one in sheet.weapons} | {one.knack.key for one in sheet.defences}

    def can_wait(group: KnackGroup) -> bool:
        knacks = (line.knack for line in group.lines)
        return all(knack.entry.key in tabled or (knack.civil and not knack.entry.use) for knack in knacks)

    others = sorted(filter(can_wait, groups), key=lambda group: all(line.knack.civil for line in group.lines))
    return [group for group in groups if not can_wait(group)], others


def knacks(groups: Sequence[KnackGroup], width: float, title: str = "") -> Panel:
    rows: list[Strip] = []
    for group in groups:
        rows += group_title(group.title, width)
        for line in group.lines:
            rows += rolled_rank(line.knack.rank, line.trait_title, str(line.roll or ""), line.knack.entry.text, width)
    return Panel(title or tr("Knacks"), rows, reminders.KNACK, pencil=3 if rows else 8, spare_line=empty_rank(width))


def table_rules(width: float) -> Panel:
    return Panel(tr("At the table"), aligned_entries(reminders.at_the_table(), width), optional=True, part="rules")
