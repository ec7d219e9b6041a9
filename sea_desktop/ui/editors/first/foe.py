"""The editor of a first-edition Villain or Henchman."""

from sea_desktop.rules.first.character_sheet import CharacterSheet
from sea_desktop.rules.first.entries import Nation
from sea_desktop.ui.editors.editor import NOTES, Section
from sea_desktop.ui.editors.first import sections
from sea_desktop.ui.editors.first.ranks import TRAIT_COLUMNS, trait_rows
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.generated.first_foe import Ui_FirstFoe
from sea_desktop.ui.widgets.inputs import fill

SECTIONS = (
    Section("Character", "first.foe:FoePage", ("name", "nation", *sections.TRAIT_FIELDS)),
    sections.SORCERY,
    sections.SCHOOLS,
    sections.SKILLS,
    sections.KNACKS,
    sections.ADVANTAGES,
    sections.LANGUAGES,
    sections.BACKGROUNDS,
    sections.ARCANA,
    sections.GEAR,
    sections.PLAY,
    NOTES,
)


class FoePage(Page[CharacterSheet]):
    def build(self) -> None:
        self.form = self.load(Ui_FirstFoe())
        self.form.traits.set_up(*TRAIT_COLUMNS, tools=False)

    def show_sheet(self, sheet: CharacterSheet) -> None:
        fill(self.form.nation, self.names(Nation, "None"))
        self.form.traits.show_rows(trait_rows(self))
