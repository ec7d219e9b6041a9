"""The second-edition Ship: her condition and her Crew, then what she carries and where she has been."""

from dataclasses import replace

from sea_desktop.printing.blocks.entries import entry, roster
from sea_desktop.printing.blocks.masthead import blank_masthead, masthead
from sea_desktop.printing.blocks.pencil import blanks, counter, slot, tick_row
from sea_desktop.printing.blocks.ranks import figure_strip
from sea_desktop.printing.blocks.tracks import track_rows
from sea_desktop.printing.layouts.setting import Setting
from sea_desktop.printing.strips import Band, Panel, across, spaced
from sea_desktop.printing.styles import BODY, NAME
from sea_desktop.rules.base.paths import New, member, path_to
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.fillable.targets import NOWHERE, Choice, Number, Spare, Thing, Words
from sea_desktop.rules.kinds import SHIP
from sea_desktop.rules.second.opposition.ship import MOOD_TITLES, MOODS, Ship, ShipSheet
from sea_desktop.rules.summary.stat_block import StatBlock
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.words import tr, tr_as, tr_n

_BLANK_OFFICERS = 6
_MOST_EMPTY_SLOTS = 12


def _head(sheet: ShipSheet, block: StatBlock, setting: Setting) -> list[Band]:
    width, blank = setting.measure.width, setting.options.blank
    if blank:
        head = blank_masthead([[SHIP.title], [tr("Class"), tr("Origin")]], width)
    else:
        head = masthead(block.name, joined(block.kind, block.subtitle), block.quote, width, setting.portrait)
    # These stay as they are in play; what changes has boxes below.
    figures = [
        (tr("Crew Strength"), sheet.crew_strength),
        (tr("Crew Squads"), sheet.crew_squads),
        (tr("Critical boxes"), sheet.hits.tiers),
        (tr("Cargo slots"), sheet.cargo_slots),
    ]
    strip = figure_strip([(label, "" if blank else str(value)) for label, value in figures], width)
    return [across(head), across(strip)]


def _condition(sheet: ShipSheet, block: StatBlock, width: float, *, blank: bool) -> list[Panel]:
    play, hits, crew = sheet.document.play, sheet.hits, block.section(Topic.CREW).tracks[0]
    if blank:
        hits, crew = replace(hits, marked=0, marked_dramatic=0), replace(crew, marked=0)
    moods = [Choice(path_to(Ship, "play", "mood"), mood) for mood in MOODS]
    chosen = None if blank else MOODS.index(play.mood)
    mood = tick_row([MOOD_TITLES[mood] for mood in MOODS], width, chosen, moods)
    more = [blanks([tr("Extra boxes")], width)] if blank else []  # some origins and Backgrounds give them
    return [
        Panel(Topic.HITS.value, track_rows(hits, width) + more, tr("Each star is a Critical Hit.")),
        Panel(Topic.CREW.value, track_rows(crew, width) + more, tr("Mark the Strength that is lost.")),
        Panel(tr("Mood of the Crew"), spaced([mood], 4)),
    ]


def _hold(sheet: ShipSheet, width: float, *, blank: bool) -> list[Panel]:
    ship = sheet.document
    hold = path_to(Ship, "cargo")
    loads = [] if blank else [(joined(one.name, one.note, by=": "), Thing(member(hold, one.id))) for one in ship.cargo]
    loads += [("", Thing(member(hold, New())))] * min(_MOST_EMPTY_SLOTS, sheet.cargo_slots - len(loads))
    cargo = [row for number, (load, target) in enumerate(loads, 1) for row in slot(number, load, width, target)]
    words = [(tr("Wealth aboard"), NAME)]
    if not blank:
        wages = tr("At {wealth}, the Crew’s wages are {wages}.", wealth=ship.play.treasury, wages=sheet.wages)
        words.append((f"\n{wages}", BODY))
    treasury = counter(None if blank else ship.play.treasury, words, width, Number(path_to(Ship, "play", "treasury")))
    slots = "" if blank else tr_n("{n} slot", "{n} slots", sheet.cargo_slots)
    return [
        Panel(Topic.CARGO.value, cargo, slots, pencil=1 if blank else 0),
        Panel(tr("Treasury"), treasury, pencil=1),
    ]


def _history(block: StatBlock, width: float, *, blank: bool) -> list[Panel]:
    panels = []
    for topic, note, pencil, spare in (
        (Topic.SHIP_HISTORY, "", 1, NOWHERE),
        (Topic.ADVENTURES, tr("Each deed, and its benefit"), 3, Spare(Thing(path_to(Ship, "adventures", New())))),
    ):
        lines = () if blank else block.section(topic).lines
        rows = [row for line in lines for row in entry(line, width, stacked=True)]
        panels.append(Panel(topic.value, rows, note, pencil + 1 if blank else pencil, spare=spare))
    return panels


def layout(sheet: ShipSheet, setting: Setting) -> list[Band]:
    block, column, blank = sheet.stat_block(), setting.measure.column, setting.options.blank
    officers = [] if blank else roster(sheet.hands, column)
    hand = [Words(path_to(Ship, "crew", New(), "role")), Words(path_to(Ship, "crew", New(), "name"))]
    officers += [blanks([tr("Post"), tr_as("of a person", "Name")], column, targets=hand)] * (
        _BLANK_OFFICERS if blank else 2
    )
    panels = [
        Panel(tr("Officers and hands"), officers),
        *_hold(sheet, column, blank=blank),
        Panel(tr("Ship’s log"), pencil=3, optional=True),
        *_history(block, column, blank=blank),
        *setting.closing_panels(sheet.document),
    ]
    condition = Band(_condition(sheet, block, column, blank=blank))
    return [*_head(sheet, block, setting), condition, Band(panels, ends_page=True)]
