"""The sections of the Hero's editor, in the order of the creation steps, and its first page."""

from sea_desktop.rules.second.hero_sheet import HeroSheet
from sea_desktop.rules.second.paper import as_totals
from sea_desktop.ui.editors.editor import JOURNAL, NOTES, Section
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.generated.hero_concept import Ui_HeroConcept

DUELING = Section("Dueling", "second.dueling:DuelingPage", shown=lambda sheet: sheet.dueling.moves)
SORCERY = Section("Sorcery", "second.sorcery:SorceryPage", ("sorcery",), shown=lambda sheet: sheet.sorcerer)
ARCANA = Section("Arcana", "second.arcana:ArcanaPage", ("virtue", "hubris"))
SECTIONS = (
    Section("Concept", "second.hero:ConceptPage", ("name", "portrait")),
    Section("Traits", "second.hero_ranks:TraitsPage", ("creation.trait_points", "totals.traits")),
    Section("Nation", "second.hero_origins:NationPage", ("nation", "creation.nation_bonus")),
    Section(
        "Backgrounds",
        "second.hero_origins:BackgroundsPage",
        ("creation.backgrounds", "creation.replacements", "totals.backgrounds"),
    ),
    Section("Skills", "second.hero_ranks:SkillsPage", ("creation.skill_points", "totals.skills")),
    Section("Advantages", "second.advantages:AdvantagesPage", ("creation.advantages", "totals.advantages")),
    DUELING,
    SORCERY,
    ARCANA,
    Section("Stories", "second.hero_stories:StoriesPage", ("stories",)),
    Section("Details", "second.hero_details:DetailsPage", ("languages", "society", "possessions")),
    Section("Play", "second.hero_play:PlayPage", optional=True),
    Section("Advancement", "second.hero_advancement:AdvancementPage", ("ledger", "evil_acts"), optional=True),
    JOURNAL,
    NOTES,
)


class ConceptPage(Page[HeroSheet]):
    def build(self) -> None:
        self.form = self.load(Ui_HeroConcept())
        self.form.by_steps.clicked.connect(
            lambda: self.subject.edit("Build by the steps", self.sheet.document.but(totals=None))
        )
        self.form.from_paper.clicked.connect(lambda: self.subject.edit("Type in totals", as_totals(self.sheet)))

    def show_sheet(self, sheet: HeroSheet) -> None:
        (self.form.by_steps if sheet.document.totals is None else self.form.from_paper).setChecked(True)
