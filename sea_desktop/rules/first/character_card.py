"""A first-edition character cut down to what a fight needs, so that most fit one card."""

from dataclasses import replace
from typing import TYPE_CHECKING

from sea_desktop.rules.common.stat_block import Line, Section, StatBlock

if TYPE_CHECKING:
    from sea_desktop.rules.first.character_sheet import CharacterSheet


def _rolls(sheet: "CharacterSheet") -> tuple[Line, ...]:
    wounds = sheet.document.play.wounds
    drama = [Line("Drama Dice", tag=str(sheet.drama_dice))] if sheet.is_hero else []
    return (
        Line("Initiative", tag=str(sheet.initiative)),
        Line("Wound Check", tag=str(sheet.wound_check)),
        *drama,
        *([Line("Flesh Wounds", tag=str(wounds))] if wounds else []),
    )


def card(sheet: "CharacterSheet") -> StatBlock:
    # Untrained fists matter only to someone who has nothing better.
    weapons = [one for one in sheet.weapons if one.at is not None or not one.attack.unskilled] or sheet.weapons
    attacks = tuple(Line(one.name, one.remarks, f"{one.attack} · {one.damage}") for one in weapons)
    defences = tuple(Line(one.knack.title, tag=f"{one.passive} · {one.active_text}") for one in sheet.defences)
    told = {one.knack.key for one in weapons} | {one.knack.key for one in sheet.defences}
    knacks = (line.knack.rank for line in sheet.known_knacks() if line.knack.entry.key not in told)
    arcana = (Line(entry.title, entry.text, entry.TITLE) for entry in sheet.arcana)
    abilities = (*sheet.school_lines(), *sheet.sorcery_lines(), *arcana, *sheet.advantage_lines())
    best_first = tuple(sorted(knacks, key=lambda rank: -rank.value))
    sections = (
        Section("", _rolls(sheet), run_on=True),
        Section("", tracks=(sheet.dramatic_wounds,)),  # its effects say what it is
        Section("Attack · damage", attacks, run_on=True),
        Section("TN · active defence", defences, run_on=True),
        Section("Other knacks and abilities", abilities, ranks=best_first, run_on=True),
    )
    return replace(sheet.stat_block(), sections=tuple(filter(None, sections)))
