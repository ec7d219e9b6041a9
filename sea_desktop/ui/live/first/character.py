"""A first-edition Hero, Villain or Henchman at the table."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLineEdit

from sea_desktop.rules.base.paths import member, path_to
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.content.traits import Trait
from sea_desktop.rules.first.character.disciplines import disciplines
from sea_desktop.rules.first.character.document import KNACK_TRAITS, REPUTATION
from sea_desktop.rules.first.character.sheet import CharacterSheet
from sea_desktop.rules.first.content.entries import Background
from sea_desktop.rules.first.hero.abilities import Held
from sea_desktop.rules.first.hero.document import Hero
from sea_desktop.rules.first.hero.play import background_award, with_reputation
from sea_desktop.rules.first.table.approach import WOUND_CHECK
from sea_desktop.rules.first.table.pools import KnackLine
from sea_desktop.rules.first.table.tray import AtTable, purse_after
from sea_desktop.rules.summary.stat_block import Line
from sea_desktop.storage.files import new_id
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.folding import Fold, Folding
from sea_desktop.ui.canvas.layout import Around, Beside, Card, Embedded, Grow, Rule, Stack, evenly
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.shapes import Coin, WoundBox
from sea_desktop.ui.canvas.text import Run, Words, heading, quiet
from sea_desktop.ui.editors.first.awards import offer_actions
from sea_desktop.ui.editors.tab import TabKey
from sea_desktop.ui.live.first import abilities
from sea_desktop.ui.live.first.combat import combat
from sea_desktop.ui.live.first.knacks import knack_rows
from sea_desktop.ui.live.first.page import KeepPage
from sea_desktop.ui.live.first.sorcery import Sorceries
from sea_desktop.ui.live.pieces import ByColumns, coins_card, figure_tile, stepper, two_columns
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.ui.widgets.number_box import number_box
from sea_desktop.words import tr, tr_as

_MOST_BOXES = 8  # in one row
_FURTHEST_REPUTATION = 900
_TWO_COLUMNS = 720  # the least width in which the Wounds have room beside the rest


class CharacterPage(KeepPage[CharacterSheet]):
    def build(self) -> None:
        super().build()
        self.injury = number_box(self.canvas, tr("Damage taken"), tr("Damage taken"))
        self.injury.setToolTip(tr("Type the damage and press Enter. Its Wound Check goes to the dice tray."))
        self.injury.textEdited.connect(self._injury_typed)
        self.injury.returnPressed.connect(self._take_injury)
        self.purse = QLineEdit(self.canvas, placeholderText="+ / −")
        self.purse.setAccessibleName(tr("Guilders gained or spent"))
        self.purse.setToolTip(tr("Type +50 or -20 to change the purse, or a plain number to set it. Then press Enter."))
        self.purse.returnPressed.connect(self._change_purse)
        self.sorceries = Sorceries(self)

    def forget(self) -> None:
        super().forget()
        self.injury.clear()
        self.approach.injury, self.approach.firearm = 0, False
        self.purse.clear()
        self.sorceries.forget()

    def after_roll(self) -> None:
        if not self.approach.injury:
            self.injury.clear()

    def _table(self) -> AtTable:
        return self.at_table

    def _choose_trait(self, trait: str) -> None:
        self.approach.choose_trait(trait)
        self.chosen()

    def _injury_typed(self, text: str) -> None:
        self.approach.injury = int(text or 0)
        self.approach.interrupt(WOUND_CHECK)
        self.redraw()

    def take_wound(self) -> None:
        self.injury.setFocus()
        self.injury.selectAll()
        self.say(tr("Type the damage and press Enter. The Wound Check follows."))

    def _take_injury(self) -> None:
        if not self.approach.injury:
            self.injury.setFocus()
            self.say(tr("Type the damage first."))
            return
        self.approach.interrupt(WOUND_CHECK)
        self.await_dice()

    def about_trait(self) -> Node | None:
        aim = self.approach.aim
        line = next((one for one in self.sheet.knacks if one.knack.entry.name == aim.knack), None)
        if aim.purpose != "knack" or line is None or (line.trait and line.trait == aim.trait):
            return None
        entry = line.knack.entry
        words = quiet(tr("{knack} has no fixed Trait: you or the Game Master choose.", knack=entry.title))
        if line.trait:
            words = quiet(tr("{knack} is usually rolled with {trait}.", knack=entry.title, trait=line.trait_title))
        if aim.trait not in self.sheet.now.traits:
            return Around(words, 5)
        title = tr("Remember {trait} for it", trait=self.sheet.now.trait_title(aim.trait))
        remember = partial(self.subject.set, member(KNACK_TRAITS, entry.name), aim.trait)
        return Stack(Around(words, 5), Button(title, remember, "link", key="remember", align="start"), gap=0)

    def _toggle_firearm(self) -> None:
        self.approach.firearm = not self.approach.firearm
        self.redraw()

    def _mark(self, wounds: int, dramatic: int) -> None:
        self.do(self.at_table.marked(wounds, dramatic))

    def _change_purse(self) -> None:
        guilders = purse_after(self.sheet.document.play.purse, self.purse.text())
        if guilders is None:
            self.say(tr("Type a number of guilders, such as +50, -20 or 300."))
        else:
            self.purse.clear()
            self.do(self.at_table.with_purse(guilders))

    def _came_up(self, background: Held[Background]) -> None:
        award = background_award(background, self.subject.review(), resolved=False)
        self.announce(self.at_table.awarded(award, new_id()))

    def _offer(self, key: str) -> None:
        self.canvas.pop_up(offer_actions(self, key))

    def _traits(self, sheet: CharacterSheet) -> Node:
        review = self.subject.review()
        texts = {key: review.trait(Trait(key)).text for key in sheet.now.traits}
        tiles = partial(self._trait_tiles, sheet, texts)
        return self.kept("traits", tiles, sheet.now.traits, texts, sheet.is_hero, self.approach.aim.trait)

    def _trait_tiles(self, sheet: CharacterSheet, texts: dict[str, str]) -> Node:
        tiles = [
            figure_tile(
                rank.title,
                rank.value,
                partial(self._choose_trait, rank.key),
                chosen=rank.key == self.approach.aim.trait,
                key=rank.key,
                menu=partial(self._offer, rank.key) if sheet.is_hero else None,
                tip=joined(texts[rank.key], rank.sum, by="\n"),
            )
            for rank in sheet.now.traits.values()
        ]
        return evenly(tiles, gap=8)

    def _drama_dice(self, sheet: CharacterSheet) -> Node:
        if not sheet.is_hero:
            words = Stack(
                Words(tr("Drama Dice"), ink="accent", face="label"), quiet(tr("From the Game Master’s pool")), gap=0
            )
            return Card(Beside(Grow(words), Coin(20)), across=10, down=4)
        experience = quiet(tr("Experience {experience}", experience=sheet.experience))
        return coins_card(
            tr("Drama Dice"), sheet.drama_dice, lambda n: self.do(self.at_table.with_drama_dice(n)), experience
        )

    def _knack_rows(self, lines: Sequence[KnackLine], school: str = "") -> Node | None:
        return self.kept(("knacks", school), partial(knack_rows, self, lines), tuple(lines), self.approach.aim)

    def _knacks(self, lines: Sequence[KnackLine]) -> Node:
        grid = self._knack_rows(lines)
        if grid is None:
            link = Button(tr("Choose Skills"), partial(self.tab_wanted.emit, TabKey.SKILLS), "link")
            return Stack(heading(tr("Knacks")), Beside(Grow(quiet(tr("Knacks come from Skills."))), link), gap=4)
        return Stack(heading(tr("Knacks"), tr("Click a Trait and a knack to make a pool")), grid, gap=4)

    def _dramatic_box(self, number: int) -> Node:
        play = self.sheet.document.play
        marked = number <= play.dramatic_wounds
        press = partial(self._mark, play.wounds, number - 1 if number == play.dramatic_wounds else number)
        name = tr("Dramatic Wound {number}", number=number)
        return Button(WoundBox(marked, number, 25), press, "bare", marked, name=name, tip=name, group="dramatic")

    def _dramatic_wounds(self, sheet: CharacterSheet) -> Node:
        play, size = sheet.document.play, sheet.crippled_at
        if size > _MOST_BOXES:
            title = tr("Dramatic Wounds")
            count = stepper(title, play.dramatic_wounds, partial(self._mark, play.wounds))
            return Stack(Beside(Grow(Words(title)), count), quiet(sheet.wound_limits))
        states = [tr_as("of a character", "Crippled")] if sheet.can_be_crippled else []
        rows = []
        for tier, state in enumerate([*states, tr("Knocked Out")], 1):
            boxes = map(self._dramatic_box, range((tier - 1) * size + 1, tier * size + 1))
            reached = play.dramatic_wounds >= tier * size
            words = state if reached else tr("{state} at {wounds}", state=state, wounds=tier * size)
            label = Words(words, ink="accent" if reached else "quiet", strong=reached, align="end")
            rows.append(Beside(Beside(*boxes, gap=1), Grow(label), gap=4))
        return Stack(Words(tr("Dramatic Wounds")), *rows, gap=1)

    def _wound_facts(self, sheet: CharacterSheet) -> tuple[object, ...]:
        """Everything that `_wounds` shows."""
        play, approach = sheet.document.play, self.approach
        limits = sheet.crippled_at, sheet.can_be_crippled, sheet.wound_limits
        state = play.wounds, play.dramatic_wounds, sheet.crippled, sheet.knocked_out
        return limits, state, sheet.wound_check, approach.firearm, approach.aim

    def _wounds(self, sheet: CharacterSheet) -> Node:
        play, title = sheet.document.play, tr("Flesh Wounds")
        number = Around(Words(str(play.wounds), ink="accent", face="heading", align="centre"), width=scaled(34))
        flesh = stepper(title, play.wounds, lambda wounds: self._mark(wounds, play.dramatic_wounds), face=number)
        tip = tr("A firearm deals one more Dramatic Wound for each 10 that the check misses by, not each 20.")
        firearm = Button(tr("Firearm"), self._toggle_firearm, "chip", self.approach.firearm, tip=tip)
        take = Button(tr_as("an injury", "Take"), self._take_injury, name=tr("Take an injury"))
        state = None
        if sheet.knocked_out:
            wake = Button(tr("Wake, for a Drama Die"), lambda: self.announce(self.at_table.woke()), "small")
            state = wake if sheet.can_be_crippled else quiet(tr("A further Wound kills a Henchman who is Knocked Out."))
        elif sheet.crippled:
            state = Words(tr("Crippled: only Drama Dice explode."), ink="accent")
        name, check = (
            Words(tr("Wounds"), ink="accent", face="heading"),
            self.pool_button(WOUND_CHECK, tr("Wound Check")),
        )
        return Stack(
            Stack(Beside(Grow(name), check, stacks_below=Beside(name, check).natural_width()), Rule(), gap=3),
            Beside(Grow(Embedded(self.injury, fixed=True)), firearm, take, gap=4),
            Beside(Grow(Words(title)), flesh),
            self._dramatic_wounds(sheet),
            state,
            gap=5,
        )

    def _standing(self, sheet: CharacterSheet) -> abilities.Rows:
        def step(by: int, sign: str, name: str) -> Node:
            def change() -> None:
                self.subject.change(REPUTATION, with_reputation(sheet, sheet.reputation + by))

            press = change if abs(sheet.reputation + by) <= _FURTHEST_REPUTATION else None
            return Button(sign, press, "small", name=name, value=str(sheet.reputation), key=("reputation", by))

        def figure(title: str, value: int, note: str) -> Node:
            number = Run(f"  {value}".replace("-", "−"), strong=True)
            return Grow(Words(title, number, Run(f"  {note}", "quiet") if note else None))

        title, income = tr("Reputation"), sheet.document.income
        fame = Beside(
            figure(title, sheet.reputation, sheet.reputation_dice_text if sheet.reputation_dice else ""),
            step(-1, "−", tr("{name}: one fewer", name=title)),
            step(1, "+", tr("{name}: one more", name=title)),
            gap=4,
        )
        monthly = tr("+{guilders} a month", guilders=income) if income else ""
        guilders = figure(tr("Guilders"), sheet.document.play.purse, monthly)
        purse = Beside(guilders, Around(Embedded(self.purse, fixed=True), width=scaled(76)))
        carried = Line(tr("Possessions"), joined(*(one.name for one in sheet.document.possessions)))
        lines = (*sheet.standing_lines()[1:], carried)
        facts = [(Run(line.name, "text"), f"  {line.text}") for line in lines if line.text]
        folds = (Fold(quiet(*runs), quiet(*runs, one_line=True), turn=2) for runs in facts)
        return [abilities.spaced(heading(tr("Standing"))), fame, purse, *folds]

    def drawn(self, sheet: CharacterSheet) -> Node:
        known = disciplines(sheet)
        listed = partial(abilities.advantages, self.books, sheet, self._table, self.do)
        advantages = self.kept("advantages", listed, tuple(sheet.now.advantages))
        arcana = partial(abilities.arcana, self.books, sheet, self._table, self.do)
        backgrounds = partial(abilities.backgrounds, self.books, sheet, self._came_up)
        crowded = bool(known.schools or known.sorceries)  # without either, the wide column has room to spare
        main = Folding(
            self._knacks(known.other_knacks),
            *map(abilities.spaced, (combat(self), *self.sorceries.drawn(known.sorceries))),
            *(
                row
                for one in known.schools
                for row in abilities.school(self.books, one, self._knack_rows(one.knacks, one.title))
            ),
            *(() if crowded else advantages),
            *(() if sheet.is_hero else abilities.notes(sheet.document)),
            gap=3,
        )
        side = Folding(
            self.kept("wounds", partial(self._wounds, sheet), *self._wound_facts(sheet)),
            *self.kept("arcana", arcana, tuple(sheet.now.arcana), sheet.is_hero),
            *(advantages if crowded else ()),
            *self.kept("backgrounds", backgrounds, tuple(sheet.now.backgrounds), sheet.is_hero),
            *self._standing(sheet),
            gap=3,
        )
        top = two_columns(self._traits(sheet), self._drama_dice(sheet), _TWO_COLUMNS)
        page = Stack(top, Grow(two_columns(main, side, _TWO_COLUMNS)), gap=7)
        return self.screenful(ByColumns(page, _TWO_COLUMNS), main, side)


class HeroPage(CharacterPage):
    JOURNAL = path_to(Hero, "journal")
