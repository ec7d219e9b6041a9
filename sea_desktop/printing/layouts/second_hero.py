"""The second-edition Hero: a page for play, then a page for Stories and the rest."""

from typing import Literal

from sea_desktop.printing.blocks.entries import aligned_entries, entries, entry
from sea_desktop.printing.blocks.masthead import LONGEST_MOTTO, blank_masthead, masthead
from sea_desktop.printing.blocks.pencil import blanks, counter, ruled_line
from sea_desktop.printing.blocks.prose import paragraph
from sea_desktop.printing.blocks.ranks import rank_list, trait_strip
from sea_desktop.printing.blocks.sorcery import kept_rows, power_rows
from sea_desktop.printing.blocks.spiral import spiral
from sea_desktop.printing.layouts.second_character import ARTS, DUELING_SKILL, ONCE_A_GAME, dueling_panel
from sea_desktop.printing.layouts.second_hero_record import record_panels
from sea_desktop.printing.layouts.setting import Setting
from sea_desktop.printing.strips import Band, Panel, Strip, across
from sea_desktop.printing.styles import BODY
from sea_desktop.rules.base.paths import path_to
from sea_desktop.rules.base.text import in_readers_order, joined
from sea_desktop.rules.base.visible import one_line
from sea_desktop.rules.fillable.targets import Member, Number, Words
from sea_desktop.rules.kinds import SECOND_HERO
from sea_desktop.rules.second.content.entries import Hubris, Nation, Virtue
from sea_desktop.rules.second.hero.cards import counters
from sea_desktop.rules.second.hero.document import Hero
from sea_desktop.rules.second.hero.sheet import RISK_RULE, SKILL_BONUSES, SPIRAL_RULE, HeroSheet, table_rules
from sea_desktop.rules.summary.stat_block import Line
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.words import Text, tr


def _head(sheet: HeroSheet, setting: Setting, concept: str) -> list[Strip]:
    width, player = setting.measure.width, sheet.document.player.strip()
    if setting.options.blank:
        return blank_masthead(
            [[SECOND_HERO.title], [Nation.TITLE, Topic.BACKGROUNDS.value], [Topic.CONCEPT.value, tr("Player")]], width
        )
    motto = joined(concept, tr("Played by {player}", player=player) if player else "")
    return masthead(sheet.document.title, sheet.subtitle or SECOND_HERO.title, motto, width, setting.portrait)


def _vitals(sheet: HeroSheet, width: float, *, blank: bool) -> list[Panel]:
    skills = in_readers_order(sheet.now.skills.values(), lambda skill: skill.key, lambda skill: skill.title)
    uses = [(sheet.hero_point_uses(), BODY)]
    points = counter(None if blank else sheet.hero_points, uses, width, Number(path_to(Hero, "play", "hero_points")))
    start = "" if blank else tr("Begin each game with {number}.", number=sheet.starting_hero_points)
    track = sheet.any_heros_spiral() if blank else sheet.death_spiral
    return [
        Panel(
            Topic.SKILLS.value,
            rank_list(skills, width, SKILL_BONUSES, blank=blank),
            RISK_RULE,
            pencil=0 if skills else 1,
        ),
        Panel(Topic.HERO_POINTS.value, points, start),
        Panel(Topic.DEATH_SPIRAL.value, spiral(track, width), SPIRAL_RULE),
    ]


def _unchosen(key: Literal["virtue", "hubris"], label: Text, width: float) -> list[Strip]:
    used = Member(path_to(Hero, "play", "used"), key)
    name = blanks([label], width, boxed=True, targets=[Words(path_to(Hero, key))], tick=used)
    return [name, ruled_line(width, indent=12, about=str(label))]


def _once_a_game(sheet: HeroSheet, width: float) -> list[Panel]:
    arcana = [row for once in sheet.arcana() for row in entry(once.line, width, rule_if_blank=True, stacked=True)]
    if sheet.now.virtue is None:
        arcana += _unchosen("virtue", Virtue.TITLE, width)
    if sheet.now.hubris is None:
        arcana += _unchosen("hubris", Hubris.TITLE, width)
    quirks = entries((once.line for once in sheet.quirks()), width, rule_if_blank=True)
    quirks += [ruled_line(width, boxed=True), ruled_line(width, indent=12)] * (2 - len(sheet.quirks()))
    return [
        Panel(Topic.ARCANA.value, arcana, ONCE_A_GAME),
        Panel(Topic.QUIRKS.value, quirks, tr("Each earns 1 Hero Point, once a game.")),
    ]


def _dueling(sheet: HeroSheet, width: float) -> list[Panel]:
    dueling = sheet.dueling
    if not (dueling.moves or dueling.styles):
        return []
    titles = {skill.key: skill.title for skill in sheet.now.skills.values()}
    return [dueling_panel(dueling.section(), width, sheet.rank_of(DUELING_SKILL), titles.get(DUELING_SKILL, ""))]


def _sorcery(sheet: HeroSheet, width: float) -> list[Panel]:
    sorcerer = sheet.sorcerer
    if sorcerer is None:
        return []
    rows = entry(Line(sorcerer.tradition.title, sorcerer.tradition.text, entry=sorcerer.tradition.key), width)
    rows += (row for kept in counters(sheet) for row in kept_rows(kept, width))
    rows += entries(sheet.sorcery_boxes(), width) + power_rows(sorcerer, sheet.power_lines(), width)
    return [Panel(Topic.SORCERY.value, rows, sorcerer.summary(), pencil=1)]


def layout(sheet: HeroSheet, setting: Setting) -> list[Band]:
    column, blank = setting.measure.column, setting.options.blank
    concept = one_line(sheet.document.concept)
    overleaf = len(concept) > LONGEST_MOTTO
    arts = _dueling(sheet, column) + _sorcery(sheet, column)
    advantages = Panel(
        Topic.ADVANTAGES.value, entries(sheet.advantage_lines(), column, rule_if_blank=True), pencil=5 if blank else 2
    )
    if blank:
        arts = [Panel(ARTS, pencil=4)]
    play = [*_once_a_game(sheet, column), advantages, *arts]
    play.append(Panel(tr("At the table"), aligned_entries(table_rules(), column), optional=True, part="rules"))
    play.append(Panel(tr("This game"), pencil=2, optional=True))
    record = record_panels(sheet, column, blank=blank)
    if overleaf:
        record.append(Panel(Topic.CONCEPT.value, paragraph(sheet.document.concept, column)))
    return [
        across(_head(sheet, setting, "" if overleaf else concept)),
        across(trait_strip(list(sheet.now.traits.values()), setting.measure.width, blank=blank)),
        Band([*_vitals(sheet, column, blank=blank), *play], ends_page=True),
        Band(record + setting.closing_panels(sheet.document), ends_page=True, part="record"),
    ]
