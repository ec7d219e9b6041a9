"""The sections of a first-edition Hero's editor, and its simplest pages."""

from sea_desktop.rules.common.document import Document
from sea_desktop.rules.common.sheet import Offer
from sea_desktop.rules.first.actions import as_totals
from sea_desktop.rules.first.character_sheet import CharacterSheet
from sea_desktop.rules.first.entries import Nation
from sea_desktop.ui.editors.common.concept import BaseConceptPage
from sea_desktop.ui.editors.editor import JOURNAL, NOTES, Section
from sea_desktop.ui.editors.first import sections
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.generated.first_nation import Ui_FirstNation
from sea_desktop.ui.generated.list_page import Ui_ListPage
from sea_desktop.ui.widgets.rows import Cell, Column, Row

SECTIONS = (
    Section("Concept", "first.hero:ConceptPage", ("name", "portrait")),
    Section("Nation", "first.hero:NationPage", ("nation",)),
    Section("Traits", "first.ranks:TraitsPage", sections.TRAIT_FIELDS),
    sections.SORCERY,
    sections.SCHOOLS,
    sections.SKILLS,
    sections.KNACKS,
    sections.ADVANTAGES,
    sections.LANGUAGES,
    sections.BACKGROUNDS,
    sections.ARCANA,
    sections.GEAR,
    Section("Hero Points", "first.hero:CostsPage", ("creation.hero_points",), shown=lambda sheet: sheet.budget),
    sections.PLAY,
    Section("Experience", "first.experience:ExperiencePage", ("ledger",), optional=True),
    JOURNAL,
    NOTES,
)


class ConceptPage(BaseConceptPage[CharacterSheet]):
    def as_totals(self) -> Document:
        return as_totals(self.sheet)


class NationPage(Page[CharacterSheet]):
    def build(self) -> None:
        self.form = self.load(Ui_FirstNation())
        self.set_up_picker(self.form.nations, Nation, self._take, single=True, about="Gives")

    def _take(self, offer: Offer) -> None:
        self.subject.set(("nation",), "" if offer.taken else offer.entry.name)

    def show_sheet(self, sheet: CharacterSheet) -> None:
        self.form.nations.offer(self.offers(Nation, sheet.now.nation))


class CostsPage(Page[CharacterSheet]):
    def build(self) -> None:
        self.form = self.load(Ui_ListPage())
        self.form.listing.describe("Where the Hero Points went")
        self.form.listing.set_up(Column(), Column(width=80), tools=False)
        self.form.hint.setText(
            "The budget and the prices are house rules, under Campaign. A single price can be changed where it is paid."
        )

    def show_sheet(self, sheet: CharacterSheet) -> None:
        rows = [
            Row(step, (Cell(step), Cell(number=cost, ink="text" if cost else "quiet")))
            for step, cost in sheet.costs.items()
        ]
        total = Row("", (Cell("Total", strong=True), Cell(number=sheet.hero_points_spent, ink="accent")))
        self.form.listing.show_rows([*rows, total], sheet.budget)
