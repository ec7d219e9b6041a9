"""The sections of the Villain's editor, and its first page."""

from sea_desktop.rules.second.entries import Nation
from sea_desktop.rules.second.villain import ETHICS
from sea_desktop.rules.second.villain_sheet import VillainSheet
from sea_desktop.ui.editors.common.parts import wire_track
from sea_desktop.ui.editors.editor import NOTES, Section
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.editors.second.hero import ARCANA, DUELING, SORCERY
from sea_desktop.ui.generated.villain_page import Ui_VillainPage
from sea_desktop.ui.widgets.inputs import fill

ADVANTAGES = Section("Advantages", "second.advantages:AdvantagesPage", ("advantages",))
SCHEMES = Section("Schemes", "second.schemes:SchemesPage", ("schemes", "ledger"))
SECTIONS = (
    Section("Villain", "second.villain:VillainPage", ("name", "strength", "influence", "nation", "motives")),
    ADVANTAGES,
    DUELING,
    SORCERY,
    ARCANA,
    SCHEMES,
    NOTES,
)


class VillainPage(Page[VillainSheet]):
    def build(self) -> None:
        self.form = self.load(Ui_VillainPage())
        fill(self.form.ethics, ETHICS.items())
        wire_track(self.subject, self.form.track)

    def show_sheet(self, sheet: VillainSheet) -> None:
        form = self.form
        fill(form.nation, self.names(Nation, "None"))
        form.strength_note.setText(f"It gives {sheet.advantage_points} Advantage points.")
        form.influence_note.setText(
            f"This is the opening balance. Today it is {sheet.influence.value}."
            if sheet.ledger
            else "Stakes in Schemes are included."
        )
        form.track.show_track(sheet.wounds)
