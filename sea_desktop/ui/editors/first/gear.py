"""A first-edition character's weapons, money and gear."""

from functools import partial

from sea_desktop.rules.base.model import Pick, Possession
from sea_desktop.rules.base.paths import member, path_to, with_added, with_value
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.content.entry import Key
from sea_desktop.rules.first.character.derive import best_armed
from sea_desktop.rules.first.character.document import Character
from sea_desktop.rules.first.character.sheet import CharacterSheet
from sea_desktop.rules.first.content.entries import Weapon
from sea_desktop.rules.first.table.pools import Armed
from sea_desktop.rules.review.sheet import AnySheet
from sea_desktop.rules.summary.changes import Changes
from sea_desktop.storage.files import new_id
from sea_desktop.ui import theme
from sea_desktop.ui.canvas.layout import Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.terms import explained
from sea_desktop.ui.canvas.text import Run, Words, runs_of
from sea_desktop.ui.editors.common.page_pieces import sort_things, thing_rows
from sea_desktop.ui.editors.first.hero_points import points_left
from sea_desktop.ui.editors.first.picker import FirstPicker, fact
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.generated.first_gear import Ui_FirstGear
from sea_desktop.ui.picking.options import Edit, Filter, Heading, Option
from sea_desktop.ui.widgets.rows import Column
from sea_desktop.words import content, tr

_WEAPONS = path_to(Character, "weapons")
_POSSESSIONS = path_to(Character, "possessions")


class WeaponsPage(FirstPicker):
    MODEL = Weapon

    def title(self, sheet: CharacterSheet) -> str:
        return tr("Weapons")

    def advice(self, sheet: CharacterSheet) -> str:
        if sheet.document.weapons:
            return tr("The sheet shows the weapons that are ticked, and bare hands.")
        return tr("Until you tick a weapon, the sheet shows every one that the character is trained in.")

    def headings(self, sheet: CharacterSheet) -> list[Heading]:
        return [Heading(tr("Attack"), width=70), Heading(tr("Damage"), width=76), Heading(tr("Knack"), spare=True)]

    def filters(self, sheet: CharacterSheet) -> list[Filter]:
        return []

    def _carried(self) -> dict[int, Armed]:
        return {armed.at: armed for armed in self.sheet.weapons if armed.at is not None}

    def _dropping(self, at: int) -> Edit:
        return partial(with_value, self.subject.document, member(_WEAPONS, at), None)

    def _places(self, key: Key) -> list[int]:
        return [at for at, armed in self._carried().items() if armed.weapon.key == key]

    def _listed(self, weapon: Weapon) -> bool:
        """Nobody needs to take bare hands."""
        return not weapon.always or bool(self._places(weapon.key)) or weapon in self.subject.document.one_offs

    def _option(self, armed: Armed) -> Option:
        weapon, places = armed.weapon, self._places(armed.weapon.key)
        rolls = (runs_of(Run(str(roll), "accent", strong=True)) for roll in (armed.attack, armed.damage))
        return Option(
            weapon,
            take=partial(with_added, self.subject.document, _WEAPONS, weapon.name),
            give_back=self._dropping(places[-1]) if places else None,
            taken=bool(places),
            cells=(*rolls, runs_of(armed.knack.title)),
            group=tr("Unskilled") if armed.attack.unskilled else tr("Trained"),
            ideas=content(weapon.note),
        )

    def options(self, sheet: CharacterSheet) -> list[Option]:
        weapons = self.entries(Weapon, (armed.weapon for armed in self._carried().values()))
        armed = (best_armed(sheet.now, weapon, self.review) for weapon in weapons if self._listed(weapon))
        return list(map(self._option, sorted(armed, key=lambda one: one.attack.unskilled)))

    def status(self, sheet: CharacterSheet) -> list[Node]:
        return [self.token(armed.weapon, self._dropping(at), armed.name) for at, armed in self._carried().items()]

    def facts(self, option: Option) -> list[Node | None]:
        assert isinstance(option.entry, Weapon)
        armed = best_armed(self.sheet.now, option.entry, self.review)
        attack, damage = armed.attack, armed.damage
        remarks = armed.remarks.removesuffix(armed.weapon.text).strip()  # its text is told above
        return [
            fact(tr("Attack {roll}", roll=attack), joined(attack.rolled.sum, attack.bonus.sum)),
            fact(tr("Damage {roll}", roll=damage), joined(damage.rolled.sum, damage.bonus.sum)),
            Words(*explained(remarks)) if remarks else None,
        ]

    def preview(self, option: Option, after: AnySheet) -> Changes | None:
        """With none ticked the sheet shows every trained weapon, so the first tick would seem to lose the others."""
        return super().preview(option, after) if self.sheet.document.weapons else None

    def afterword(self, option: Option) -> list[Node]:
        first = tr("Tick each weapon that the character carries. From the first tick on, the sheet shows only those.")
        return [] if self.sheet.document.weapons else [Words(first)]

    def controls(self, sheet: CharacterSheet, option: Option) -> Node | None:
        paths = (path_to(Pick, "choice", under=member(_WEAPONS, at)) for at in self._places(option.entry.key))
        lines = [self.line(at, path, tr("A name of its own, if it has one")) for at, path in enumerate(paths)]
        return Stack(*lines) if lines else None


class GearPage(Page[CharacterSheet]):
    def build(self) -> None:
        self.form = form = self.load(Ui_FirstGear())
        form.possessions.set_up(Column(share=2), Column(share=3))
        self.sort = form.possessions.button(tr("Sort by name"), partial(sort_things, self.subject, _POSSESSIONS))
        theme.lead_with(form.thing, "add")
        form.thing.returnPressed.connect(self._add)
        form.add.clicked.connect(self._add)

    def _add(self) -> None:
        if name := self.form.thing.text().strip():
            self.form.thing.clear()
            self.subject.add(_POSSESSIONS, Possession(id=new_id(), name=name), name)
        self.form.thing.setFocus()

    def forget(self) -> None:
        self.form.thing.clear()

    def masthead_tool(self) -> Node | None:
        return points_left(self)

    def show_sheet(self, sheet: CharacterSheet) -> None:
        self.sort.setVisible(len(sheet.document.possessions) > 1)
        self.form.possessions.show_rows(thing_rows(self.subject, _POSSESSIONS, tr("What is it?"), tr("Add a note")))
