"""A second-edition Hero on one card, and as a deck."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from sea_desktop.rules.base.paths import path_to
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.fillable.targets import Number
from sea_desktop.rules.second.character.advantages import in_effect
from sea_desktop.rules.second.content.effects import ALL_RAISES, figures, large_figures
from sea_desktop.rules.second.content.entries import Advantage, Hubris, Maneuver, Virtue, text_for
from sea_desktop.rules.second.hero.document import Hero
from sea_desktop.rules.second.table.devices import full_title
from sea_desktop.rules.summary.stat_block import Kept, Line, Section, StatBlock, playing_card
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.words import content, tr, tr_n

if TYPE_CHECKING:
    from sea_desktop.rules.second.hero.sheet import HeroSheet


def counters(sheet: "HeroSheet") -> tuple[Kept, ...]:
    """Those of a sorcery."""
    return tuple(
        Kept(content(name), held, Number(path_to(Hero, "play", "resources", name)))
        for name, held in sheet.sorcery_counters().items()
    )


def in_brief(sheet: "HeroSheet") -> StatBlock:
    block = sheet.stat_block()
    points = Kept(tr("Hero Points"), sheet.hero_points, Number(path_to(Hero, "play", "hero_points")))
    once = [*(one.line for one in sheet.arcana()), *(one.line for one in sheet.quirks())]
    known = sheet.sorcerer.powers if sheet.sorcerer else ()
    named = zip(known, sheet.power_lines(), strict=True)
    powers = Section(
        Topic.SORCERY,
        tuple(Line(full_title(one.entry) if line.name == one.entry.title else line.name) for one, line in named),
    )
    sections = (
        replace(block.section(Topic.SKILLS), heading=""),
        Section(Topic.DEATH_SPIRAL, tracks=(sheet.death_spiral,), kept=(points, *counters(sheet)), heading=""),
        sheet.dueling.in_brief(),
        replace(powers, brief=True, heading=sheet.sorcerer.tradition.title if sheet.sorcerer else None),
        block.section(Topic.ADVANTAGES),
        Section(Topic.ARCANA, tuple(replace(line, tag="") for line in once), heading=tr("Once a game")),
    )
    return replace(block, sections=tuple(filter(None, sections)))


def _maneuvers(sheet: "HeroSheet") -> Iterator[StatBlock]:
    for move in sheet.dueling.moves:
        numbers = large_figures(move.entry, sheet.rank_of)
        rest = "" if len(numbers) == len(move.entry.effects) else move.line.tag
        tag = joined(not ALL_RAISES.on(move.entry) and tr_n("{n} Raise", "{n} Raises", 1), rest)
        yield playing_card(Maneuver.TITLE, replace(move.line, tag=tag), numbers)


def _powers(sheet: "HeroSheet") -> Iterator[StatBlock]:
    if sorcerer := sheet.sorcerer:
        for line in sorcerer.power_lines():
            yield playing_card(sorcerer.tradition.title, line)


def _advantages(sheet: "HeroSheet") -> Iterator[StatBlock]:
    for held in {one.title: one for one in in_effect(sheet.held)}.values():
        if cost := held.entry.use_cost():
            price = [(tr_n("Hero Point", "Hero Points", cost.points), cost.points)] if cost.points else []
            text = held.entry.text_beside_its_price(text_for(held.entry, sheet.side), replace(cost, points=0))
            line = Line(held.title, text, figures(held.entry, sheet.rank_of), entry=held.entry.key)
            yield playing_card(Advantage.TITLE, line, price)


def _arcana(sheet: "HeroSheet") -> Iterator[StatBlock]:
    for once in sheet.arcana():
        text = joined(once.line.text, tr("Once a game: turn this card over."), by="\n")
        gain = [(tr_n("Hero Point", "Hero Points", once.earns), f"+{once.earns}")] if once.earns else []
        yield playing_card(
            Hubris.TITLE if once.earns else Virtue.TITLE,
            Line(once.line.name, text, once.line.tag, entry=once.line.entry),
            gain,
        )


def deck(sheet: "HeroSheet") -> list[StatBlock]:
    return [*_maneuvers(sheet), *_powers(sheet), *_advantages(sheet), *_arcana(sheet)]
