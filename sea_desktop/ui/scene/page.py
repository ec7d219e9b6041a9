"""A running scene. An edition says what stands in the band, the rows and the stakes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QWidget

from sea_desktop.rules.base.paths import member, path_to
from sea_desktop.rules.base.text import natural
from sea_desktop.rules.evening.running import sharing_pool
from sea_desktop.rules.links.meeting import with_meetings
from sea_desktop.rules.summary.stat_block import StatBlock
from sea_desktop.rules.table import commands
from sea_desktop.rules.table.deeds import Aim, Reading
from sea_desktop.rules.table.scene import Combatant, Scene, SceneSheet
from sea_desktop.rules.table.stage import CountKey, Playable, Stage
from sea_desktop.storage.lore import load_lore
from sea_desktop.ui.canvas.button import Press
from sea_desktop.ui.canvas.layout import Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.text import Run
from sea_desktop.ui.editors.frame import MARGINS, has_room
from sea_desktop.ui.editors.subject import Subject
from sea_desktop.ui.editors.tab import Mode, Shows, Tab, TabKey
from sea_desktop.ui.scene import bar, rows, side
from sea_desktop.ui.scene.bar import Option, Strip
from sea_desktop.ui.scene.frame import Frame
from sea_desktop.ui.scene.record import record_table
from sea_desktop.ui.widgets.portrait import portrait_of
from sea_desktop.ui.widgets.rows import Action
from sea_desktop.words import tr, tr_as

T = TypeVar("T", bound=Stage[Combatant])
K = TypeVar("K")
COMBATANTS = path_to(Scene, "combatants")


class ScenePage(Frame[T]):
    _ending = ""  # what Undo calls the step that ended the scene, if that was done since it was opened

    def stage(self) -> T:
        """A fresh one, which an action may change."""
        raise NotImplementedError

    def clock(self, stage: T) -> tuple[str, str]:
        """What stands under the scene's name: its kind, and the Round."""
        raise NotImplementedError

    def tools(self, stage: T, *, brief: bool) -> Node:
        """For the masthead. `brief` ones leave more room for the scene's name."""
        raise NotImplementedError

    def red_band(self, stage: T) -> Strip:
        raise NotImplementedError

    def action_bar(self, stage: T) -> Strip:
        raise NotImplementedError

    def table(self, stage: T) -> Node:
        raise NotImplementedError

    def stakes(self, stage: T) -> Node | None:
        return None

    def spends(self, stage: T, id: str) -> Node | None:
        """Buttons in a character's stat block."""
        return None

    def aim(self, id: str, target: str) -> None:
        """Choose someone's target on the page."""
        raise NotImplementedError

    def card(self, stage: T, id: str) -> StatBlock:
        return stage.sheets[id].card()

    def aftermath(self, stage: T) -> list[Option]:
        """What an ended scene leaves to be done."""
        return []

    def acted(self) -> None:
        """An action is about to be saved, so drop what was chosen for it."""

    def other_keys(self, stage: T) -> dict[str, Press]:
        """Capital letters that press something outside the band."""
        return {}

    def do(self, text: str, act: Callable[[T], object]) -> None:
        """One step of Undo."""
        stage = self.stage()
        act(stage)
        self.acted()
        self._close()
        if self.line.box.hasFocus() and not self.line.box.text():
            self.line.leave()
        if stage.scene.ended:
            self._ending = text
        workspace = self.subject.workspace
        context, spent = workspace.campaign.context(), stage.scene.gm_points != self.sheet.document.gm_points
        shared = sharing_pool(stage.scene, context) if spent else []
        workspace.put(text, *with_meetings(stage.scene, stage.changed(), context), *shared)
        # If nothing changed, nothing has drawn the page. An ending was drawn before Undo knew of it.
        if self._drawn_from is None or stage.scene.ended:
            self.redraw()

    def does(self, text: str, act: Callable[[T], object]) -> Press:
        return partial(self.do, text, act)

    def play(self, text: str, action: Playable[T]) -> None:
        self.do(text, lambda stage: action.play(stage, self.rng))
        if isinstance(action, Aim):  # or a target that was clicked earlier would prevail
            self.aim(action.by, action.target)

    def plays(self, text: str, action: Playable[T]) -> Press:
        return partial(self.play, text, action)

    def live(self, press: K) -> K | None:
        """Nothing in a scene that has ended can be changed."""
        return None if self.shown.scene.ended else press

    def count(self, stage: T, id: str, key: CountKey, face: Node) -> Node:
        """One of a combatant's numbers, which a click lets the user type over."""
        title = str(stage.COUNTS[key])

        def change(value: int) -> None:
            self.do(tr("Change {what}", what=title), lambda now: now.overrule(id, key, value))

        name = tr("{label}: {value}", label=stage.name(id), value=title)
        return self.corrector.number((key, id), name, stage.counts(id).get(key, 0), face, self.live(change))

    def picture(self, stage: T, id: str, size: int = rows.PICTURE) -> QPixmap:
        sheet = stage.sheets[id]
        return portrait_of(
            sheet,
            self.subject.workspace.campaign.portrait(sheet.document.portrait),
            size,
            size,
            dark=not stage.who(id).hero,
        )

    def read(self, text: str) -> Reading:
        return commands.read_line(text, self._staged(), self.subject.workspace.campaign.context(), load_lore())

    def add_someone(self) -> None:
        """Whoever is chosen goes in the command line, where a number or “hidden” can be added."""
        known = self.subject.workspace.campaign.summaries().values()
        names = (one.title for one in known if self.shown.may_enter(one.id, one.kind.name, one.kind.edition))
        self.line.leave()
        if menu := [(name, partial(self.line.begin, name)) for name in sorted(names, key=natural)]:
            self.pop_up(menu)
        else:
            self.line.begin("")

    def select(self, id: str) -> None:
        self.selected = id
        self.redraw()

    def last_in_menu(self, stage: T, id: str) -> list[Action]:
        reveal = partial(self.subject.workspace.revealed.emit, stage.who(id).document)
        leave = tr("Leave the scene")
        keep = tr("Keep in the campaign")
        first = (keep, self.does(keep, lambda now: now.keep(id))) if stage.is_improvised(id) else None
        return [first or (tr("Open the sheet"), reveal), (leave, partial(self.do, leave, lambda now: now.leave(id)))]

    def missing_rows(self, stage: T) -> list[rows.Row]:
        """Those whose documents have gone."""
        found = []
        for one in stage.combatants:
            if one.id not in stage.sheets and not stage.scene.ended:
                menu = partial(self.pop_up, [(tr("Remove"), self.subject.remover(member(COMBATANTS, one.id)))])
                about = (Run(tr("Not in the campaign"), "error"),)
                found.append(rows.Row(one.id, None, None, one.name or tr("Missing"), about, [None], None, menu))
        return found

    def side(self) -> QWidget:
        return self.pane

    def side_summary(self) -> str:
        return tr("Log")

    def masthead_block(self) -> StatBlock:
        return StatBlock(self.sheet.document.title, *self.clock(self._staged()))

    def masthead_tool(self) -> Node | None:
        if self.sheet.document.ended:
            return None
        if self.roomy:
            whole = self.tools(self._staged(), brief=False)
            if has_room(self.masthead_block(), self.width() - MARGINS, [whole]):
                return whole
        return self.tools(self._staged(), brief=True)

    def forget(self) -> None:
        self._close()
        self.selected, self.corrector.key, self._kept = "", None, {}
        self._ending = ""
        self.line.box.clear()
        self.pane.forget()

    def _staged(self) -> T:
        if self._drawn_from is not self.sheet:
            old, new = self._drawn_from, self.sheet
            if old and (old.document != new.document or old.sheets.keys() != new.sheets.keys()):
                self._close()  # Undo or another program has changed what was being asked about
            self._drawn_from, self.shown = self.sheet, self.stage()
        return self.shown

    def _strips(self, stage: T) -> list[Strip]:
        if stage.scene.ended:
            told, title = tr("Below is how everyone stood at the end, before Wounds cleared."), tr("Play on")
            reopen = self.does(title, lambda now: now.play_on())
            again = Option(title, tr("The Heroes’ cleared Wounds do not come back"), reopen)
            return [Strip(tr("This scene has ended"), told, [*self.aftermath(stage), again], calm=True)]
        asked, red = self._unfolded or (None, False)
        others = self.other_keys(stage)
        if asked is None:
            strips = bar.lettered(self.red_band(stage), self.action_bar(stage), taken=others)
        else:
            rest = self.action_bar(stage) if red else self.red_band(stage)
            strip, rest = bar.lettered(asked(stage), rest, taken=others)
            back = Option(tr("Back"), "", self.fold, tr_as("a key", "Esc"), lesser=True)
            strip = replace(strip, options=[*strip.options, back])
            strips = [strip, rest] if red else [rest, strip]
        self._keys = others | {one.letter: one.press for part in strips for one in part.options if one.press}
        return strips

    def show_sheet(self, sheet: SceneSheet) -> None:
        stage, self._keys, self._drawn_for = self._staged(), {}, (self.narrow, self.roomy, self.wide)
        self.band.show_tree(bar.band(*self._strips(stage)))
        while self._spent:
            self._spent.pop().deleteLater()
        points = stage.COUNTS.get("hero_points") or stage.COUNTS["drama_dice"]
        table = record_table(sheet.records(), str(points)) if stage.scene.ended else self.table(stage)
        self.canvas.show_tree(Stack(table, self.stakes(stage), gap=8))
        self.line.setVisible(not stage.scene.ended)
        self.line.show_stage(stage)
        self.pane.show_block(self._stat_block(stage))
        self.pane.show_scene(stage.scene, self._undo if self._may_undo() else None)

    def _may_undo(self) -> bool:
        """In an ended scene, only the ending itself. Anything else would be a change to some other document."""
        last = self.subject.workspace.undo_stack.undoText()
        return not self.sheet.document.ended or (bool(last) and last == self._ending)

    def _undo(self) -> None:
        if self._may_undo():
            self.subject.workspace.undo_stack.undo()

    def in_view(self, stage: T) -> str:
        """Whose stat block is shown: the chosen one's, or else the first opponent's."""
        ids = [one.id for one in sorted(stage.present, key=lambda one: (one.hero, stage.sheets[one.id].is_squad))]
        return self.selected if self.selected in stage.sheets else next(iter(ids), "")

    def _stat_block(self, stage: T) -> Node | None:
        if stage.scene.ended or not (id := self.in_view(stage)):
            return None
        sheet, reveal = stage.sheets[id], partial(self.subject.workspace.revealed.emit, stage.who(id).document)
        block = self.kept("block", partial(self.card, stage, id), sheet.document)
        opens = None if stage.is_improvised(id) else reveal
        return side.stat_block(block, self.picture(stage, id, side.PICTURE), opens, self.spends(stage, id))


def scene_tabs(page: Callable[[Subject], Shows[SceneSheet]]) -> tuple[Tab[SceneSheet]]:
    return (Tab(TabKey.SCENE, page, (COMBATANTS,), optional=True, mode=Mode.SHEET),)
