"""A second-edition Hero at the table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from sea_desktop.rules.base.model import MAX_AMOUNT
from sea_desktop.rules.base.paths import path_to, with_value
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.second.content.effects import signed
from sea_desktop.rules.second.hero.derive import spiral_in_brief
from sea_desktop.rules.second.hero.document import Hero
from sea_desktop.rules.second.hero.sheet import HeroSheet, OnceAGame, ToldStory, table_rules
from sea_desktop.rules.second.hero.story_progress import all_done, steps_done, steps_in_all
from sea_desktop.rules.second.table.tray import AtTable, Player
from sea_desktop.rules.shared.steps import Step, next_step
from sea_desktop.rules.summary.stat_block import possession_lines
from sea_desktop.ui.canvas.button import Button, Press
from sea_desktop.ui.canvas.folding import Fold, Folding
from sea_desktop.ui.canvas.layout import Beside, Card, Flow, Grid, Grow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.shapes import Tick, WoundBox
from sea_desktop.ui.canvas.text import Run, Words, heading, quiet
from sea_desktop.ui.canvas.wounds import Spiral
from sea_desktop.ui.dialogs import prompts
from sea_desktop.ui.editors.second import story_actions
from sea_desktop.ui.editors.tab import TabKey
from sea_desktop.ui.live.page import now
from sea_desktop.ui.live.pieces import ByColumns, ability_row, coins_card, name_column, two_columns, use_button
from sea_desktop.ui.live.second.abilities import (
    Rows,
    advantages,
    folding_row,
    maneuvers,
    section,
    wound_buttons,
    wounds_heading,
)
from sea_desktop.ui.live.second.page import RiskPage
from sea_desktop.ui.live.second.ranks import skill_grid, trait_tiles
from sea_desktop.ui.live.second.sorcery import SorceryPart
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.ui.widgets.rows import Action
from sea_desktop.words import ENGLISH, commas, language, tr

Change = Callable[[AtTable, int], Player]


class HeroPage(RiskPage[HeroSheet]):
    JOURNAL = path_to(Hero, "journal")

    def build(self) -> None:
        super().build()
        self.sorcery = SorceryPart(self)

    def forget(self) -> None:
        super().forget()
        self.sorcery.forget()

    def _choose_trait(self, trait: str) -> None:
        self.approach.trait = trait
        self._chosen()

    def _choose_skill(self, skill: str) -> None:
        self.approach.choose_skill(skill)
        self._chosen()

    def _chosen(self) -> None:
        self.cup.settle()
        self.redraw()
        if self.approach.trait and self.approach.skill:
            self.side_wanted.emit()

    def _offer(self, key: str) -> None:
        self.canvas.pop_up([story_actions.offer_action(self, key)])

    def _skills(self, sheet: HeroSheet) -> Rows:
        grid = partial(skill_grid, sheet, self.approach.skill, self._choose_skill, self._offer)
        note = tr("Click a Trait and a Skill to make a pool")
        return [heading(tr("Skills"), note), Fold(grid(), grid(tight=True), turn=1)]

    def _amount(self, title: str, held: int, change: Change, deeds: list[tuple[str, int]]) -> Node:
        """Wealth or Favor. Its menu has the usual ways to earn and spend it."""

        def become(amount: int) -> None:
            self.do(change(self.at_table, amount))

        def ask() -> None:
            prompts.ask(self, title, "", [prompts.Ask(title, held, span=(0, MAX_AMOUNT))], become)

        actions: list[Action] = [
            (tr("{label}: {value}", label=deed, value=signed(by)), partial(become, held + by))
            for deed, by in deeds
            if held + by >= 0
        ]
        menu = partial(self.canvas.pop_up, [*actions, (tr("Type an amount…"), ask)])
        return Button(
            Words(Run(title, "quiet"), Run(f" {held}", "accent", strong=True)),
            menu,
            "link",
            name=title,
            value=str(held),
        )

    def _points(self, sheet: HeroSheet) -> Node:
        deeds = [(tr("Gain Wealth"), 1), (tr("Spend Wealth"), -1)]
        if profession := sheet.document.profession:
            deeds.append((tr("Work at {skill}", skill=sheet.now.title_of(profession)), sheet.rank_of(profession)))
        amounts = [self._amount(tr("Wealth"), sheet.wealth, AtTable.with_wealth, deeds)]
        if sheet.society:
            uses = zip((1, -1), sheet.favor_uses().values(), strict=True)
            deeds = [(line.name, sign * int(line.tag)) for sign, lines in uses for line in lines]
            amounts.append(self._amount(tr("Favor"), sheet.favor, AtTable.with_favor, deeds))
        if sheet.corruption:
            amounts.append(quiet(tr("Corruption"), Run(f" {sheet.corruption}", "error", strong=True)))
        return coins_card(
            tr("Hero Points"),
            sheet.hero_points,
            lambda points: self.do(self.at_table.with_hero_points(points)),
            Flow(*amounts, gap=2),
        )

    def _spiral(self, sheet: HeroSheet) -> Rows:
        track = sheet.death_spiral
        effects = [
            Beside(
                WoundBox(tier <= track.marked_dramatic, tier, 22),
                Grow(Words(effect, ink="accent" if tier <= track.marked_dramatic else "quiet")),
                gap=2,
            )
            for tier, effect in enumerate(spiral_in_brief(track.tiers), 1)
            if effect
        ]
        return [
            wounds_heading(tr("Death Spiral"), track),
            Fold(Spiral(track, self.mark), Spiral(track, self.mark, flat=True), turn=1),
            Grid(*effects, columns=2, gap=2, row_gap=0 if language() == ENGLISH else 4, least=scaled(118)),
            wound_buttons(self, track),
        ]

    def _once(self, once: OnceAGame, kind: str) -> Fold:
        line = once.line
        button = use_button(
            line.name,
            lambda: self.do(self.at_table.played(once)),
            points=once.earns,
            used=bool(line.ticked),
            key=once.key,
        )
        return folding_row(self, replace(line, tag=kind), button)

    def _arcana(self, sheet: HeroSheet) -> Rows:
        rows = [self._once(once, tr("Virtue") if once.key == "virtue" else tr("Hubris")) for once in sheet.arcana()]
        rows += [self._once(once, tr("Quirk")) for once in sheet.quirks()]
        return [section(tr("Arcana and Quirks"), tr("Once a session")), *rows] if rows else []

    def _details(self, sheet: HeroSheet) -> Fold | None:
        """They are seldom needed in a hurry, so they show only where there is room."""
        facts = (
            (tr("Languages"), commas(sheet.language_titles())),
            (tr("Secret Society"), sheet.society.title if sheet.society else ""),
            (
                tr("Possessions"),
                commas(line.name or line.text for line in possession_lines(sheet.document.possessions)),
            ),
        )
        lines = [quiet(Run(f"{title}  ", "text", strong=True), text) for title, text in facts if text]
        return Fold(Stack(section(tr("Details")), *lines, gap=4), turn=2) if lines else None

    def _rules(self, sheet: HeroSheet) -> Fold:
        rules = [*((line.name, line.text) for line in table_rules()), (tr("Hero Points"), sheet.hero_point_uses())]
        width = name_column([name for name, _ in rules])
        rows = (ability_row(name, text, name_width=width) for name, text in rules)
        return Fold(Stack(section(tr("At the table")), *rows, gap=4), turn=2)

    def _tick(self, told: ToldStory, step: Step) -> None:
        ticked = with_value(
            self.sheet.document,
            path_to(Hero, "stories", told.story.id, "steps", step.id),
            step.ticked(True, now().date()),
        )
        if steps_done(told) + 1 >= steps_in_all(told):
            remark = tr("That was the last Step of {story}. Finish the Story to take its reward.", story=told.title)
        else:
            remark = tr("Step {step} of {steps} is done.", step=steps_done(told) + 1, steps=steps_in_all(told))
        self.do(self.at_table.logged(tr("Step done: {step}", step=step.text), ticked), remark)

    def _next_step(self, told: ToldStory) -> Fold:
        step, done, steps = next_step(told.story.steps), steps_done(told), steps_in_all(told)
        progress = tr("Step {step} of {steps}", step=done + 1, steps=steps) if done < steps else ""
        reward = "" if told.quote.title == told.title else told.quote.title  # a Story with no name goes by its reward
        about = joined(told.title, progress, reward and tr("earns {reward}", reward=reward))

        def card(*, one_line: bool) -> Node:
            title, tick = tr("Finish the Story") if 0 < steps <= done else tr("Write the next Step"), None
            onward: Press = partial(self.item_wanted.emit, TabKey.STORIES, told.story.id)
            if all_done(told) and told.quote.title:
                onward = partial(story_actions.finish, self, told)
            body: Node = Button(title, onward, "link", align="start")
            if step and step.text:
                press = partial(self._tick, told, step)
                tick = Button(Tick(False), press, "bare", False, name=step.text, key=("step", told.story.id))
                body = Words(step.text, face="label", one_line=one_line)
            words = Stack(body, quiet(about, one_line=one_line), gap=0)
            return Card(Beside(Words(tr("Next Step"), ink="accent", face="label"), tick, Grow(words), gap=10), down=5)

        return Fold(card(one_line=False), card(one_line=True), turn=-1)

    def drawn(self, sheet: HeroSheet) -> Node:
        ranks, trait = sheet.now, self.approach.trait
        main = Folding(
            *self.kept("skills", partial(self._skills, sheet), ranks.skills, ranks.skill_entries, self.approach.skill),
            *maneuvers(self, sheet),
            *self.sorcery.drawn(sheet.sorcerer),
            *advantages(self, sheet),
            *map(self._next_step, sheet.active_stories),
            self.kept("rules", partial(self._rules, sheet), sheet.help_dice),
            gap=3,
        )
        side = Folding(
            *self.kept("spiral", partial(self._spiral, sheet), sheet.death_spiral),
            *self.kept(
                "arcana",
                partial(self._arcana, sheet),
                ranks.virtue,
                ranks.hubris,
                ranks.quirks,
                sheet.document.play.used,
            ),
            self._details(sheet),
        )
        traits = self.kept(
            "traits",
            partial(trait_tiles, sheet, trait, self._choose_trait, self._offer),
            ranks.traits,
            ranks.trait_entries,
            trait,
        )
        page = Stack(two_columns(traits, self._points(sheet)), Grow(two_columns(main, side)), gap=7)
        return self.screenful(ByColumns(page), main, side)
