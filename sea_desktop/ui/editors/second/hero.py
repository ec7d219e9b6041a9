"""The sections of the Hero's editor, in the order of the creation steps, and its first page."""

from sea_desktop.rules.common.document import Document
from sea_desktop.rules.second.hero_sheet import HeroSheet
from sea_desktop.rules.second.paper import as_totals
from sea_desktop.ui.editors.common.concept import BaseConceptPage
from sea_desktop.ui.editors.editor import JOURNAL, NOTES, Section

DUELING = Section(
    "Dueling",
    "second.dueling:DuelingPage",
    shown=lambda sheet: sheet.dueling.moves,
    done=lambda sheet: sheet.dueling.styles,
)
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


class ConceptPage(BaseConceptPage[HeroSheet]):
    def as_totals(self) -> Document:
        return as_totals(self.sheet)
