"""A second-edition Hero's first page."""

from sea_desktop.rules.base.document import Document
from sea_desktop.rules.second.hero.sheet import HeroSheet
from sea_desktop.rules.second.hero.totals import as_totals
from sea_desktop.ui.editors.common.concept import BaseConceptPage
from sea_desktop.ui.editors.tab import TabKey


class ConceptPage(BaseConceptPage[HeroSheet]):
    FIRST_STEP = TabKey.TRAITS

    def as_totals(self) -> Document:
        return as_totals(self.sheet)
