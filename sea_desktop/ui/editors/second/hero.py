"""The tabs of the Hero's editor, in the order of the creation steps."""

from dataclasses import replace
from typing import TYPE_CHECKING

from sea_desktop.rules.base.paths import path_to
from sea_desktop.rules.second.hero.creation import LOWEST_TRAIT
from sea_desktop.rules.second.hero.document import Hero
from sea_desktop.rules.second.hero.sheet import HeroSheet
from sea_desktop.ui.editors.second import advancing, tabs
from sea_desktop.ui.editors.subject import Subject
from sea_desktop.ui.editors.tab import HEROS_NOTES, JOURNAL, NAME, Tab, TabKey
from sea_desktop.ui.live.second import tabs as live

if TYPE_CHECKING:
    from sea_desktop.ui.editors.second.hero_backgrounds import BackgroundsPage
    from sea_desktop.ui.editors.second.hero_concept import ConceptPage
    from sea_desktop.ui.editors.second.hero_details import DetailsPage
    from sea_desktop.ui.editors.second.hero_nation import NationPage
    from sea_desktop.ui.editors.second.hero_ranks import SkillsPage, TraitsPage


def _concept_page(subject: Subject) -> "ConceptPage":
    from sea_desktop.ui.editors.second.hero_concept import ConceptPage

    return ConceptPage(subject)


def _traits_page(subject: Subject) -> "TraitsPage":
    from sea_desktop.ui.editors.second.hero_ranks import TraitsPage

    return TraitsPage(subject)


def _nation_page(subject: Subject) -> "NationPage":
    from sea_desktop.ui.editors.second.hero_nation import NationPage

    return NationPage(subject)


def _backgrounds_page(subject: Subject) -> "BackgroundsPage":
    from sea_desktop.ui.editors.second.hero_backgrounds import BackgroundsPage

    return BackgroundsPage(subject)


def _skills_page(subject: Subject) -> "SkillsPage":
    from sea_desktop.ui.editors.second.hero_ranks import SkillsPage

    return SkillsPage(subject)


def _details_page(subject: Subject) -> "DetailsPage":
    from sea_desktop.ui.editors.second.hero_details import DetailsPage

    return DetailsPage(subject)


_ADVANTAGES: Tab[HeroSheet] = tabs.advantages(
    path_to(Hero, "creation", "advantages"),
    path_to(Hero, "creation", "replacements"),
    path_to(Hero, "totals", "advantages"),
)
# Totals have no budgets to report, so a step is done only once it has something in it.
TABS: tuple[Tab[HeroSheet], ...] = (
    *live.HERO,
    Tab(TabKey.CONCEPT, _concept_page, (NAME, path_to(Hero, "portrait"))),
    Tab(
        TabKey.TRAITS,
        _traits_page,
        (path_to(Hero, "creation", "trait_points"), path_to(Hero, "totals", "traits")),
        done=lambda sheet: any(trait.value != LOWEST_TRAIT for trait in sheet.start.traits.values()),
    ),
    Tab(TabKey.NATION, _nation_page, (path_to(Hero, "nation"), path_to(Hero, "creation", "nation_bonus"))),
    Tab(
        TabKey.BACKGROUNDS,
        _backgrounds_page,
        (path_to(Hero, "creation", "backgrounds"), path_to(Hero, "totals", "backgrounds")),
        done=lambda sheet: sheet.start.backgrounds,
    ),
    Tab(
        TabKey.SKILLS,
        _skills_page,
        (path_to(Hero, "creation", "skill_points"), path_to(Hero, "totals", "skills")),
        done=lambda sheet: any(skill.value for skill in sheet.start.skills.values()),
    ),
    replace(_ADVANTAGES, done=lambda sheet: sheet.start.advantages),
    tabs.DUELING,
    tabs.SORCERY,
    tabs.ARCANA,
    advancing.FIRST_STORY,
    Tab(
        TabKey.DETAILS,
        _details_page,
        (path_to(Hero, "languages"), path_to(Hero, "society"), path_to(Hero, "possessions")),
    ),
    *advancing.TABS,
    JOURNAL,
    HEROS_NOTES,
)
