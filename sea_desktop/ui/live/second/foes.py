"""A second-edition Villain, Monster or Brute Squad at the table."""

from dataclasses import replace
from functools import partial
from typing import TypeVar

from sea_desktop.rules.base.text import joined
from sea_desktop.rules.second.content.costs import UseCost
from sea_desktop.rules.second.content.entries import Ability, BruteType, Hubris, text_for
from sea_desktop.rules.second.opposition.brute_squad import SQUAD_RULE, SquadSheet, danger_cost
from sea_desktop.rules.second.opposition.monster import FEAR_RULE, MonsterSheet
from sea_desktop.rules.second.opposition.tentacles import with_tentacle_wounds
from sea_desktop.rules.second.opposition.villain_sheet import VillainSheet, danger_point_uses
from sea_desktop.rules.second.table.tray import PlayerSheet
from sea_desktop.rules.summary.stat_block import Line, Track
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.folding import Fold, Folding
from sea_desktop.ui.canvas.layout import Beside, Flow, Grow, Stack, evenly
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.shapes import Brute
from sea_desktop.ui.canvas.terms import explained
from sea_desktop.ui.canvas.text import Run, Words, quiet
from sea_desktop.ui.canvas.wounds import track_rows
from sea_desktop.ui.live.pieces import figure_tile, name_column, two_columns
from sea_desktop.ui.live.second.abilities import (
    Rows,
    advantages,
    folding_row,
    maneuvers,
    section,
    set_apart,
    use,
    wound_buttons,
    wounds_heading,
)
from sea_desktop.ui.live.second.page import RiskPage
from sea_desktop.ui.live.second.sorcery import SorceryPart
from sea_desktop.words import tr, tr_n

P = TypeVar("P", bound=PlayerSheet)
_MOST_BRUTES = 60  # more are only counted


def _lines(title: str, lines: tuple[Line, ...]) -> Rows:
    rows = [
        quiet(Run(f"{line.name}  ", "text", strong=True) if line.name else None, Run(line.text, struck=line.struck),
              Run(f"  {line.tag}", "accent") if line.tag else None)
        for line in lines
    ]  # fmt: skip
    return [section(title), *rows] if rows else []


def _told(tentacle: Track) -> Track:
    """Beside a whole Tentacle, a bare “Destroyed” would read as its state."""
    coming = tr_n("Destroyed at {n} Wound", "Destroyed at {n} Wounds", tentacle.dramatic_at[-1])
    return tentacle if tentacle.full else replace(tentacle, effects=(coming,))


class _FoePage(RiskPage[P]):
    def _abilities(self, title: str, note: str, abilities: list[tuple[Ability, Line]]) -> Rows:
        width, rows = name_column([line.name for _, line in abilities]), list[Node | Fold]()
        for entry, line in abilities:
            cost = entry.use_cost()
            # The button gives the cost, so the tag need not.
            tag = joined(*(part for part in line.tag.split(" · ") if part != danger_cost(entry)))
            button = use(self, entry, cost, key=line.name) if cost else None
            rows.append(folding_row(self, replace(line, tag=tag), button, name_width=width))
        return [section(title, note), *rows] if rows else []

    def _type(self, type: BruteType | None) -> Rows:
        return self._abilities(str(Topic.ABILITY.value), "", [(type, Line(type.title, type.text))] if type else [])

    def _squad(self, track: Track) -> Rows:
        """Brutes fall from the end, so a click on one leaves those before it standing."""
        standing = track.boxes - track.marked

        def brute(number: int) -> Node:
            up = number <= standing
            press = partial(self.mark, track.boxes - number + up, 0)
            name = tr("Brute {number}", number=number)
            return Button(Brute(up), press, "bare", up, name=name, key=("brute", number), group="brutes")

        buttons = [
            Button(tr("− 1 Strength"), partial(self.mark, track.marked + 1, 0) if standing else None),
            Button(tr("+ 1 Strength"), partial(self.mark, track.marked - 1, 0) if track.marked else None),
            Button(tr("All stand again"), partial(self.mark, 0, 0) if track.marked else None),
        ]
        note = tr("{standing} of {strength} standing", standing=standing, strength=track.boxes)
        return [
            section(tr("Strength"), note),
            Flow(*map(brute, range(1, min(track.boxes, _MOST_BRUTES) + 1)), gap=4),
            Flow(*buttons),
            quiet(*explained(str(SQUAD_RULE))),
        ]

    def _page(self, main: Rows, side: Rows) -> Node:
        block = self.sheet.stat_block()
        tiles = evenly([figure_tile(title, value) for title, value in block.figures], gap=8)
        quote = quiet(Run(block.quote, italic=True)) if block.quote else None
        columns = Folding(*main, gap=5), Folding(*side, gap=5)
        body = two_columns(*columns) if side else columns[0]
        return self.screenful(Stack(tiles, quote, Grow(body), gap=7), *columns)


class SquadPage(_FoePage[SquadSheet]):
    def drawn(self, sheet: SquadSheet) -> Node:
        return self._page([*self._squad(sheet.track), *self._type(sheet.type)], [])


class VillainPage(_FoePage[VillainSheet]):
    """It serves Monsters too."""

    def build(self) -> None:
        super().build()
        self.sorcery = SorceryPart(self)

    def forget(self) -> None:
        super().forget()
        self.sorcery.forget()

    def _wounds(self, track: Track) -> Rows:
        title = set_apart(wounds_heading(tr("Wounds"), track))
        return [title, track_rows(track, self.mark), wound_buttons(self, track)]

    def _wound_tentacle(self, at: int, wounds: int, dramatic: int) -> None:
        sheet = self.sheet
        assert isinstance(sheet, MonsterSheet)
        track = sheet.tentacles[at]
        # A Tentacle's Wounds are one number, so a click on a lower box also brings it back.
        total = track.boxes + 1 if dramatic > track.marked_dramatic else wounds
        state = tr("Destroyed") if total > track.boxes else tr_n("{n} Wound", "{n} Wounds", total)
        text = tr("{label}: {value}", label=track.name, value=state)
        self.do(self.at_table.logged(text, with_tentacle_wounds(sheet, at, total)))

    def _monstrous(self, sheet: MonsterSheet) -> Rows:
        qualities: list[tuple[Ability, Line]] = [(one[0], sheet.quality_line(*one)) for one in sheet.qualities]
        tentacles = [
            Beside(Words(track.name, strong=True), Grow(track_rows(_told(track), partial(self._wound_tentacle, at))))
            for at, track in enumerate(sheet.tentacles[:_MOST_BRUTES])
        ]
        return [
            *([section(str(Topic.TENTACLES.value)), *tentacles] if tentacles else []),
            *self._abilities(str(Topic.QUALITIES.value), "", qualities),
            *([quiet(*explained(str(FEAR_RULE)))] if sheet.fear else []),
            *self._type(sheet.type),
        ]

    def _arcana(self, sheet: VillainSheet) -> Rows:
        rows: Rows = []
        for entry in filter(None, (sheet.virtue, sheet.hubris)):
            earns = entry.hero_points if isinstance(entry, Hubris) else 0
            remark = (
                tr_n("Add {n} point to the Danger Pool.", "Add {n} points to the Danger Pool.", earns) if earns else ""
            )
            button = use(self, entry, UseCost(limit="once_a_game"), earns=earns, remark=remark)
            line = Line(entry.title, text_for(entry, sheet.side), str(entry.TITLE), entry=entry.key)
            rows.append(folding_row(self, line, button))
        return [section(tr("Arcana"), tr("Once a session")), *rows] if rows else []

    def drawn(self, sheet: VillainSheet) -> Node:
        monstrous = self._monstrous(sheet) if isinstance(sheet, MonsterSheet) else []
        if isinstance(sheet, MonsterSheet) and sheet.is_squad:
            return self._page([*self._squad(sheet.track), *monstrous], [])
        main = [
            *self._wounds(sheet.wounds),
            *monstrous,
            *maneuvers(self, sheet),
            *self.sorcery.drawn(sheet.sorcerer),
            *advantages(self, sheet),
        ]
        uses = tuple(Line(line.name, line.text) for line in danger_point_uses())
        side = [*self._arcana(sheet), *_lines(tr("For 1 Danger Point"), uses)]
        for part in sheet.plotting_sections():
            if part.topic in (Topic.NATURE, Topic.SCHEMES, Topic.ORGANISATION) and part.lines:
                side.append(Fold(Folding(*_lines(str(part.topic.value), part.lines))))
        return self._page(main, side)
