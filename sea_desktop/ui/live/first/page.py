"""A first-edition live sheet's dice tray: the pool and its TN, the odds, the dice, and what can follow."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLineEdit

from sea_desktop.dice.errors import DiceError
from sea_desktop.dice.keep import Kept, roll_die
from sea_desktop.dice.notation import after_open_ten, check_exploded, parse_faces
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.first.character.sheet import CharacterSheet
from sea_desktop.rules.first.character.tray import Aim, Thrown
from sea_desktop.rules.first.table.approach import (
    HIGHEST_TN,
    MOST_RAISES,
    WOUND_CHECK,
    Approach,
    Roller,
    base_roll,
    reminder_of,
    title_of,
    weapon_of,
)
from sea_desktop.rules.first.table.attempts import Attempt
from sea_desktop.rules.first.table.pools import RAISE
from sea_desktop.rules.first.table.tray import (
    HIGHEST_FACE,
    AtTable,
    Player,
    damage_after,
    kept_of,
    takes_drama_die,
    verdict,
)
from sea_desktop.storage.files import new_id
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Around, Beside, Card, Embedded, Grow, Rule, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.shapes import Coin
from sea_desktop.ui.canvas.text import Run, Words, quiet
from sea_desktop.ui.live.first.dice import drawn_action, drawn_odds, drawn_parts, drawn_roll
from sea_desktop.ui.live.first.scrolling import TrayScroll
from sea_desktop.ui.live.page import LivePage, now
from sea_desktop.ui.live.pieces import roll_row, stepper
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.ui.widgets.number_box import number_box
from sea_desktop.words import tr, tr_as

R = TypeVar("R", bound=Roller)


class KeepPage(LivePage[R]):
    def build(self) -> None:
        super().build()
        self.rng = Random()
        self._approaches: dict[str, Approach] = {}
        self._fault = ""
        self._drama_for: Thrown | None = None  # the real dice to which a Drama Die's face is to be typed
        self._faces_for: tuple[Aim, bool] | None = None  # the roll, or its Drama Die, that the box stands for
        self._scroll = TrayScroll(self.tray_form.area, self.tray)
        self.faces = QLineEdit(self.tray)
        self.faces.setAccessibleName(tr("The faces of real dice"))
        self.faces.setToolTip(tr("Rolled real dice? Type their faces, such as 3 8 10+7, and press Enter."))
        self.faces.returnPressed.connect(self.roll)
        self.faces.textChanged.connect(self._faces_changed)
        self._has_faces = False
        self.tn = number_box(self.tray, tr("TN"))
        self.tn.hide()
        self.tn.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.tn.textEdited.connect(lambda text: self._set_tn(int(text)) if text else None)
        self.tn.editingFinished.connect(lambda: self.tn.setText(str(self.approach.tn_for(self.sheet))))
        self.tn.returnPressed.connect(self.roll)

    def forget(self) -> None:
        super().forget()
        self._fault, self._drama_for = "", None
        self.faces.clear()
        self.tn.clearFocus()
        self._scroll.to_pool()

    def show_sheet(self, sheet: R) -> None:
        """Faces that were typed for one roll must never serve for another."""
        drama = self._awaits_drama_die
        wanted = (self.approach.aim, drama) if drama or self.approach.roll(sheet) is not None else None
        if self._faces_for not in (None, wanted):
            self._fault = ""
            self.faces.clear()
        self._faces_for = wanted
        super().show_sheet(sheet)

    def redraw(self) -> None:
        self._scroll.let_go()
        super().redraw()

    @property
    def approach(self) -> Approach:
        document = self.sheet.document
        if document.id not in self._approaches:
            last = document.tray.roll
            self._approaches[document.id] = Approach(last.aim if last and last.aim != WOUND_CHECK else self.first_aim())
        return self._approaches[document.id]

    def first_aim(self) -> Aim:
        return Aim()

    @property
    def at_table(self) -> AtTable:
        return AtTable(self.sheet, now())

    @property
    def _awaits_drama_die(self) -> bool:
        return self._drama_for is not None and self._drama_for == self.sheet.document.tray.roll

    def do(self, document: Player) -> None:
        self._fault, self._drama_for = "", None
        self.act(document, document.tray.log)

    def announce(self, document: Player) -> None:
        """For an action whose effect is easy to miss."""
        self.do(document)
        self.say(document.tray.log[-1].text)

    def chosen(self) -> None:
        self._fault, self._drama_for = "", None
        self.redraw()
        self._scroll.to_pool()
        if self.approach.attempt(self.sheet):
            self.side_wanted.emit()

    def aim_at(self, aim: Aim) -> None:
        self.approach.take_aim(aim)
        self.chosen()

    def pool_button(self, aim: Aim, words: str = "") -> Node:
        """An XkY, which a click puts in the tray."""
        roll = base_roll(self.sheet, aim)
        face = Words(f"{words} " if words else None, Run(str(roll), "accent", strong=True), one_line=True)
        return Button(
            face,
            partial(self.aim_at, aim),
            "small",
            aim == self.approach.aim,
            name=title_of(self.sheet, aim),
            value=str(roll),
            tip=joined(roll.rolled.sum, roll.bonus.sum) if roll else "",
            key=(aim.purpose, aim.knack, aim.weapon, aim.at),
            group="pools",
        )

    def roll(self) -> None:
        """Take the faces that were typed. An empty box means “roll it”."""
        self.side_wanted.emit()
        approach, text = self.approach, self.faces.text().strip()
        attempt = approach.attempt(self.sheet)
        try:
            if self._awaits_drama_die:
                self._add_drama_die(text)
            elif attempt is None:
                self.say(self._lacking())
                return
            else:
                faces = parse_faces(text, highest=HIGHEST_FACE) if text else attempt.faces(self.rng)
                document = self.at_table.rolled(approach, faces, typed=bool(text))
                approach.after_roll()
                self.after_roll()
                self.faces.clear()  # before the result is drawn and scrolled to
                self.do(document)
                self._scroll.to_result()
        except DiceError as error:
            self._fault = str(error)
            self.redraw()
            self._ask_for_faces()
            if (place := after_open_ten(self.faces.text())) is not None:
                self.faces.setCursorPosition(place)

    def after_roll(self) -> None:
        """Clear the boxes that were for that roll alone."""

    def about_trait(self) -> Node | None:
        """What to say of a knack that has no usual Trait, or is being rolled with another."""
        return None

    def _faces_changed(self, text: str) -> None:
        """Roll says whether it would use typed dice. It waits, because the box is also cleared while drawing."""
        if self._has_faces != bool(text.strip()):
            self._has_faces = not self._has_faces
            QTimer.singleShot(0, self, self._redraw_seen_tray)

    def _redraw_seen_tray(self) -> None:
        if self.isVisible():
            self.redraw_tray()

    def _ask_for_faces(self) -> None:
        self._scroll.to_pool()
        self.faces.setFocus()

    def await_dice(self) -> None:
        """A roll that follows from another waits in the tray like any pool, since its dice may be real."""
        self.chosen()
        self._ask_for_faces()

    def _add_drama_die(self, text: str) -> None:
        faces = parse_faces(text, highest=HIGHEST_FACE) if text else (roll_die(self.rng, explode=True),)
        if len(faces) > 1:
            raise DiceError(tr("Type one Drama Die. Write a die that exploded as 10+7."))
        check_exploded(faces)
        self.faces.clear()
        self.do(self.at_table.with_drama_die(faces[0]))
        self._scroll.to_result()

    def _drama_die(self, roll: Thrown) -> None:
        if roll.typed:
            self._drama_for = None if self._awaits_drama_die else roll
            self.redraw()
            self._ask_for_faces()
        else:
            self._add_drama_die("")

    def _damage(self, roll: Thrown) -> None:
        damage_after(roll, self.approach)
        self.await_dice()

    def _set_tn(self, tn: int) -> None:
        self.approach.set_tn(tn)
        self.redraw()

    def _set_raises(self, raises: int) -> None:
        self.approach.raises = raises
        self.redraw()

    def _lacking(self) -> str:
        if base_roll(self.sheet, self.approach.aim):
            return tr("This pool has no dice.")
        if self.approach.aim.purpose == "knack" and self.approach.aim.knack:
            return tr("Now click the Trait to roll it with.")
        return tr("Click a Trait and a knack, or any pool on the sheet, such as 5k3.")

    def _stakes(self) -> Node | None:
        approach, parts = self.approach, list[Node]()
        if approach.has_tn:
            tn, defends = approach.tn_for(self.sheet), approach.aim.purpose == "defence"
            if self.tn.text() != str(tn) and (self.tn.text() or not self.tn.hasFocus()):
                self.tn.setText(str(tn))
            self.tn.setToolTip(tr("The total of the attack") if defends else tr("15 is average, and 25 very hard"))
            lower = partial(self._set_tn, tn - RAISE) if tn else None
            higher = partial(self._set_tn, tn + RAISE) if tn < HIGHEST_TN else None
            steps: Node = Beside(
                Button("−", lower, "small", name=tr("Lower the TN by 5"), value=str(tn), key="easier"),
                Around(Embedded(self.tn), width=scaled(42)),
                Button("+", higher, "small", name=tr("Raise the TN by 5"), value=str(tn), key="harder"),
                gap=3,
            )
            parts.append(Beside(Grow(Words(tr("Their attack") if defends else tr("TN"))), steps))
        if approach.has_raises:
            title = tr_as("first edition: 5 added to a TN", "Raises")
            number = Around(Words(str(approach.raises), strong=True, align="centre"), width=scaled(42) - 6)
            steps = stepper(title, approach.raises, self._set_raises, face=number, most=MOST_RAISES)
            parts.append(Beside(Grow(Words(title)), steps))
        return Stack(*parts, gap=3) if parts else None

    def _pool(self, sheet: R, attempt: Attempt | None) -> Node:
        approach, drama = self.approach, self._awaits_drama_die
        title = tr("Roll {pool}", pool=attempt.pool) if attempt else tr("Roll")
        if attempt and self.faces.text().strip():
            title = tr("Use the typed {pool}", pool=attempt.pool)
        roll = Button(
            tr("Add the Drama Die") if drama else title,
            self.roll if attempt or drama else None,
            "primary",
            icon="dice",
            key="roll",
            tip="Ctrl+R",  # not translated
        )
        self.faces.setPlaceholderText(tr("Its face") if drama else tr("Type faces"))
        # The TN is told only where it is not the one in the box.
        has_tn = attempt and (attempt.tn != approach.tn_for(sheet) if approach.has_tn else approach.aim == WOUND_CHECK)
        against = Words(tr("TN {tn}", tn=attempt.tn), ink="accent", strong=True) if attempt and has_tn else None
        name, whole = title_of(sheet, approach.aim), approach.roll(sheet) is not None
        remarks = joined(attempt.cautions() if attempt else self._lacking(), reminder_of(sheet, approach.aim), by="\n")
        waits = Words(tr("Press Enter to roll it, or type real dice first."), ink="accent")
        follows = approach.interrupted or (approach.injury and approach.aim == WOUND_CHECK)
        # Roll stands first, so that it never moves as the pool grows.
        return Stack(
            roll_row(roll, self.faces),
            Words(self._fault, ink="error") if self._fault else None,
            Around(Beside(Grow(Words(name, strong=True)), against), 5) if name else None,
            Around(waits, 5) if follows and not self._fault else None,
            self.about_trait(),
            Around(stakes, 5) if whole and (stakes := self._stakes()) else None,
            Rule() if whole else None,
            drawn_parts(sheet, approach, self.redraw, self.tray.pop_up) if whole else None,
            drawn_action(sheet, approach, self.redraw) if whole else None,
            Around(quiet(remarks), 5) if remarks else None,
        )

    def _offers(self, sheet: R, roll: Thrown, kept: Kept) -> list[Node]:
        offers: list[Node] = []
        if isinstance(sheet, CharacterSheet) and takes_drama_die(sheet, roll):
            none_left = sheet.is_hero and not sheet.drama_dice
            tip = tr("You have no Drama Dice left.") if none_left else tr("Spend one for one more kept die.")
            face = Beside(Coin(16, spent=none_left), Words(tr("Drama Die")), gap=5)
            name, press = tr("Add a Drama Die"), partial(self._drama_die, roll)
            offers.append(Button(face, press, "spent" if none_left else "plain", name=name, tip=tip, key="drama"))
        if roll.aim.purpose == "attack" and weapon_of(sheet, roll.aim) and verdict(sheet, roll, kept).made:
            damage_after(roll, following := Approach())
            if damage := following.attempt(sheet):
                title = tr("Damage {pool}", pool=damage.pool)
                name = tr("The damage of this hit")
                press = partial(self._damage, roll)
                offers.append(Button(title, press, "primary", name=name, value=str(damage.pool), key="damage"))
        return offers

    def end_scene(self) -> None:
        self.announce(self.at_table.battle_ended())

    def _endings(self, sheet: R) -> list[Node]:
        endings: list[tuple[str, Callable[[], None]]] = [(tr("End of battle"), self.end_scene)]
        buttons: list[Node] = [Button(*endings[0], tip=tr("Flesh Wounds and Action Dice are cleared."))]
        if isinstance(sheet, CharacterSheet) and sheet.is_hero:
            endings.append((tr("End of story"), lambda: self.announce(self.at_table.story_ended(new_id()))))
            buttons.append(Button("", partial(self.tray.pop_up, endings), icon="down", name=endings[1][0]))
        return buttons

    def side_summary(self) -> str:
        roll = self.sheet.document.tray.roll
        kept = kept_of(roll)
        if roll is None or kept is None:
            return tr("Dice")
        words = verdict(self.sheet, roll, kept).words
        return words if roll.aim.purpose == "initiative" else joined(kept.total, words)

    def drawn_tray(self, sheet: R) -> Node:
        tray, attempt = sheet.document.tray, self.approach.attempt(sheet)
        roll, kept = tray.roll, kept_of(tray.roll)
        self._scroll.head = Stack(
            Beside(Grow(Words(tr("Dice"), ink="accent", face="heading")), *self._endings(sheet), gap=3, align=None),
            Card(self._pool(sheet, attempt), across=9),
            drawn_odds(self.approach, attempt) if attempt else None,
            drawn_roll(sheet, roll, kept, self._offers(sheet, roll, kept)) if roll and kept else None,
            gap=10,
        )
        return Stack(self._scroll.head, self.drawn_log(tray.log), gap=10)
