"""A first-edition character cut down to what a fight needs, so that most fit one card; and a Hero as a deck."""

from dataclasses import replace
from typing import TYPE_CHECKING

from sea_desktop.rules.fillable.targets import Number
from sea_desktop.rules.first.character.document import DRAMA_DICE
from sea_desktop.rules.first.content.entries import School
from sea_desktop.rules.summary.stat_block import Kept, Line, Section, StatBlock, playing_card
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.rules.table.harm import WOUNDS
from sea_desktop.words import tr

if TYPE_CHECKING:
    from sea_desktop.rules.first.character.sheet import CharacterSheet


def _rolls(sheet: "CharacterSheet") -> tuple[Line, ...]:
    lines = [Line(tr("Initiative"), tag=str(sheet.initiative)), Line(tr("Wound Check"), tag=str(sheet.wound_check))]
    if sheet.is_hero:
        lines.append(Line(tr("Drama Dice"), tag=str(sheet.drama_dice)))
    if sheet.document.play.wounds:
        lines.append(Line(tr("Flesh Wounds"), tag=str(sheet.document.play.wounds)))
    return tuple(lines)


def card(sheet: "CharacterSheet") -> StatBlock:
    # Untrained fists matter only to someone who has nothing better.
    weapons = [one for one in sheet.weapons if one.at is not None or not one.attack.unskilled] or sheet.weapons
    attacks = tuple(Line(one.name, one.remarks, f"{one.attack} · {one.damage}") for one in weapons)
    defences = tuple(Line(one.knack.title, tag=f"{one.passive} · {one.active_text}") for one in sheet.defences)
    told = {one.knack.key for one in weapons} | {one.knack.key for one in sheet.defences}
    knacks = (line.knack.rank for line in sheet.known_knacks() if line.knack.entry.key not in told)
    arcana = (Line(entry.title, entry.text, str(entry.TITLE), entry=entry.key) for entry in sheet.now.arcana)
    abilities = (*sheet.school_lines(), *sheet.sorcery_lines(), *arcana, *sheet.advantage_lines())
    best_first = tuple(sorted(knacks, key=lambda rank: -rank.value))
    sections = (
        Section(Topic.ROLLS, _rolls(sheet), run_on=True, heading=""),
        Section(Topic.DRAMATIC_WOUNDS, tracks=(sheet.dramatic_wounds,), heading=""),  # its effects say what it is
        Section(Topic.ATTACKS_IN_BRIEF, attacks, run_on=True),
        Section(Topic.DEFENCES_IN_BRIEF, defences, run_on=True),
        Section(Topic.OTHER_ABILITIES, abilities, ranks=best_first, run_on=True),
    )
    return replace(sheet.stat_block(), sections=tuple(filter(None, sections)))


def in_brief(sheet: "CharacterSheet") -> StatBlock:
    """On paper, what changes needs a box, and the best attack is what is rolled most."""
    block = card(sheet)
    kept = [Kept(tr("Flesh Wounds"), sheet.document.play.wounds or None, Number(WOUNDS, blank_is_zero=True))]
    if sheet.is_hero:
        kept.append(Kept(tr("Drama Dice"), sheet.drama_dice, Number(DRAMA_DICE)))
    rolls = Section(Topic.ROLLS, _rolls(sheet)[:2], run_on=True, heading="", kept=tuple(kept))
    weapon = max(sheet.weapons, key=lambda one: (one.at is not None, not one.attack.unskilled), default=None)
    lead = ((weapon.name, str(weapon.attack)),) if weapon else ()
    return replace(block, lead=lead, sections=(rolls, *(one for one in block.sections if one.topic is not Topic.ROLLS)))


def deck(sheet: "CharacterSheet") -> list[StatBlock]:
    """The first edition has no Maneuvers. A school's and a sorcery's knacks take their place."""
    schools, cards = [one.entry for one in sheet.now.schools], []
    for line in sheet.known_knacks():
        knack = line.knack
        if knack.group and (knack.sorcery or knack.group in schools):
            lead = (line.trait_title, line.roll) if line.roll else (tr("Rank"), knack.rank.value)
            cards.append(
                playing_card(
                    knack.group.title, Line(knack.entry.title, knack.entry.text, entry=knack.entry.key), [lead]
                )
            )
    cards += [playing_card(School.TITLE, line) for line in sheet.school_lines()]
    for held, advantage in zip(sheet.now.advantages, sheet.advantage_lines(), strict=True):
        if held.entry.drama_dice:
            cards.append(playing_card(held.entry.TITLE, advantage))
    return [*cards, *(playing_card(line.tag, replace(line, tag="")) for line in sheet.arcana_lines())]
