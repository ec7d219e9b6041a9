"""An encounter's first page: what is at stake, with ideas by setting beside it."""

from functools import partial
from typing import ClassVar

from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from sea_desktop.rules.base.paths import Path, member, path_to
from sea_desktop.rules.base.text import among
from sea_desktop.rules.generate.lore import Setting
from sea_desktop.rules.shared.encounter import TYPES, Encounter, EncounterSheet, Stake, StakeType, stakes_title
from sea_desktop.rules.table.offers import setting_of, stakes_of
from sea_desktop.storage.files import new_id
from sea_desktop.storage.lore import load_lore
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.canvas import Canvas
from sea_desktop.ui.canvas.layout import Around, Beside, Flow, Grow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.scrolling import scrolled
from sea_desktop.ui.canvas.shapes import Icon
from sea_desktop.ui.canvas.text import Words, heading, quiet
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.generated.encounter_page import Ui_EncounterPage
from sea_desktop.ui.widgets.inputs import fill, show_all
from sea_desktop.ui.widgets.listing import Listing
from sea_desktop.ui.widgets.rows import Cell, Column, Row
from sea_desktop.words import Phrase, tr, tr_as

STAKES: dict[StakeType, Path] = {
    "consequence": path_to(Encounter, "consequences"),
    "opportunity": path_to(Encounter, "opportunities"),
}
_HURTS = {"nobody": Phrase("Nobody"), "one_hero": Phrase("One Hero"), "every_hero": Phrase("Every Hero")}


class _StakesPage(Page[EncounterSheet]):
    SIDE_ICON = "quill"
    EDITION: ClassVar[int]

    def set_up(self, listing: Listing, type: StakeType) -> str:
        """Give a list its columns. The result is what its button says."""
        raise NotImplementedError

    def terms(self, stake: Stake, type: StakeType, path: Path) -> list[Cell]:
        raise NotImplementedError

    def build(self) -> None:
        self.form = form = self.load(Ui_EncounterPage())
        self._lists: dict[StakeType, Listing] = {"consequence": form.consequences, "opportunity": form.opportunities}
        self._chosen: Setting | None = None
        self._choosing = False
        fill(form.type, TYPES.items())
        show_all(self.EDITION == 2, form.type, form.type_label, form.limits)
        for type, listing in self._lists.items():
            listing.button(self.set_up(listing, type), partial(self.add_row, listing, STAKES[type]))
        self.ideas, self._pane = Canvas(), QFrame(self)
        self._pane.setProperty("role", "pane")
        self._pane.hide()
        layout = QVBoxLayout(self._pane)
        layout.setContentsMargins(0, 12, 0, 8)
        layout.addWidget(scrolled(self.ideas, "side", 12))

    def side(self) -> QWidget:
        return self._pane

    def side_summary(self) -> str:
        return tr("Ideas")

    def forget(self) -> None:
        self._chosen, self._choosing = None, False

    def _row(self, type: StakeType, stake: Stake) -> Row:
        subject, path = self.subject, member(STAKES[type], stake.id)
        describe = subject.typing_setter(path_to(Stake, "text", under=path))
        hide = subject.setter(path_to(Stake, "hidden", under=path))
        cells = (
            Cell(stake.text, placeholder=tr("Describe it"), change=describe),
            *self.terms(stake, type, path),
            Cell(tick=stake.hidden, tip=tr("Hidden from players"), change=hide),
        )
        return Row(stake.id, cells, subject.remover(path), subject.movers(path))

    def _choose(self, setting: Setting | None) -> None:
        self._chosen, self._choosing = setting, setting is None
        self.refresh()

    def _idea(self, type: StakeType, stake: Stake, *, taken: bool) -> Node:
        """One that is taken keeps its place, so that the next does not slide under the pointer."""

        def add() -> None:
            self.subject.add(STAKES[type], stake.but(id=new_id()), stake.text)

        terms, mark = stake.line(self.EDITION).tag, Icon("done", "done", 14) if taken else Icon("add", "accent", 14)
        face = Beside(mark, Grow(Stack(Words(stake.text), quiet(terms), gap=0)), gap=6)
        name, value = tr("Add {name}", name=stake.text), tr("Already added") if taken else terms
        press = partial(self.say, value) if taken else add
        return Button(face, press, "spent" if taken else "tile", name=name, value=value, group=type, align=None)

    def _offers(self, encounter: Encounter) -> Node:
        lore = load_lore()
        setting = self._chosen or setting_of((encounter.name, encounter.description), lore)
        if setting is None or self._choosing:
            chips = (Button(one.title, partial(self._choose, one), "chip", group="settings") for one in lore.settings)
            return Stack(heading(tr("Ideas")), quiet(tr("Where does it happen?")), Flow(*chips))
        change = Button(tr("Another setting"), partial(self._choose, None), "link")
        parts: list[Node] = [heading(setting.title, tool=change)]
        taken = [stake.text for stake in (*encounter.consequences, *encounter.opportunities)]
        for type in STAKES:
            parts.append(Around(Words(stakes_title(type, self.EDITION), ink="gold", face="label"), down=2))
            ideas = stakes_of(setting, type, self.EDITION)
            parts += (self._idea(type, stake, taken=bool(among(stake.text, taken))) for stake in ideas)
        return Stack(*parts, gap=5)

    def show_sheet(self, sheet: EncounterSheet) -> None:
        encounter = sheet.document
        for type, stakes in zip(STAKES, (encounter.consequences, encounter.opportunities), strict=True):
            self._lists[type].show_rows([self._row(type, stake) for stake in stakes])
        self.ideas.show_tree(self._offers(encounter))


class SecondStakesPage(_StakesPage):
    EDITION = 2

    def set_up(self, listing: Listing, type: StakeType) -> str:
        hurts = [Column(tr("Wounds to"), 104)] if type == "consequence" else []
        terms = Column(tr("Raises"), 76), Column(tr("Time Limit"), 84)
        listing.set_up(Column(tr("What it is")), *terms, *hurts, Column(tr("Hidden"), 60))
        return tr("Add a Consequence") if type == "consequence" else tr("Add an Opportunity")

    def terms(self, stake: Stake, type: StakeType, path: Path) -> list[Cell]:
        setter = self.subject.setter
        limit = setter(path_to(Stake, "time_limit", under=path))
        cells = [
            Cell(number=stake.cost, change=setter(path_to(Stake, "cost", under=path))),
            Cell("" if stake.time_limit else "–", number=stake.time_limit, change=limit),
        ]
        hurts = Cell(
            str(_HURTS[stake.hurts]),
            tip=tr("Each Raise that is left unpaid is one Wound."),
            ink="quiet" if stake.hurts == "nobody" else "text",
            draft=stake.hurts,
            options=tuple((key, str(title)) for key, title in _HURTS.items()),
            closed=True,
            change=setter(path_to(Stake, "hurts", under=path)),
        )
        return [*cells, hurts] if type == "consequence" else cells


class FirstStakesPage(_StakesPage):
    EDITION = 1

    def set_up(self, listing: Listing, type: StakeType) -> str:
        bad = type == "consequence"
        empty = tr("What goes wrong if a roll is missed?") if bad else tr("What could a daring roll gain?")
        listing.describe(stakes_title(type, 1), empty)
        listing.set_up(Column(tr("What it is")), Column(tr("TN"), 84), Column(tr("Hidden"), 60))
        return tr("Add a hazard") if bad else tr_as("a chance to seize", "Add an opening")

    def terms(self, stake: Stake, type: StakeType, path: Path) -> list[Cell]:
        change = self.subject.setter(path_to(Stake, "tn", under=path))
        return [Cell("" if stake.tn else "–", number=stake.tn, change=change)]
