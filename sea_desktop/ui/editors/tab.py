"""One page of an editor, as its rail lists it."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, unique
from typing import TYPE_CHECKING, Generic, Literal, Protocol, TypeVar

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.paths import Path, path_of, path_to
from sea_desktop.rules.review.findings import Finding
from sea_desktop.rules.review.sheet import AnySheet
from sea_desktop.ui.editors import hero_fields
from sea_desktop.ui.editors.subject import Subject
from sea_desktop.ui.widgets.rows import Cell
from sea_desktop.words import Phrase, tr_n

if TYPE_CHECKING:
    from sea_desktop.ui.editors.common.journal import JournalPage
    from sea_desktop.ui.editors.common.notes import NotesPage


S_contra = TypeVar("S_contra", contravariant=True)
Progress = Literal["error", "todo", "done", "optional"]  # each is also the name of an icon
_SPOKEN: dict[Progress, Phrase] = {
    "error": Phrase("Has an error", "of an editor's page"),
    "todo": Phrase("To do", "of an editor's page"),
    "done": Phrase("Done", "of an editor's page"),
    "optional": Phrase("Optional", "of an editor's page"),
}
NAME = path_to(Document, "name")


@unique
class TabKey(Enum):
    """Each one's value is its title."""

    ADVANTAGES = Phrase("Advantages")
    ARCANA = Phrase("Arcana")
    BACKGROUNDS = Phrase("Backgrounds")
    CAST = Phrase("Cast")
    CHARACTER = Phrase("Character")
    CHRONICLE = Phrase("Chronicle")
    CONCEPT = Phrase("Concept")
    CORRUPTION = Phrase("Corruption")
    CREW_AND_HOLD = Phrase("Crew and hold")
    DETAILS = Phrase("Details")
    DUELING = Phrase("Dueling")
    ENTRIES = Phrase("Entries")
    EXPERIENCE = Phrase("Experience")
    GEAR = Phrase("Gear")
    HERO_POINTS = Phrase("Hero Points")
    HOUSE_RULES = Phrase("House rules")
    JOURNAL = Phrase("Journal")
    KNACKS = Phrase("Knacks")
    LANGUAGES = Phrase("Languages")
    LEDGER = Phrase("Ledger")
    MONSTER = Phrase("Monster")
    NATION = Phrase("Nation")
    NATURE = Phrase("Nature")
    NOTES = Phrase("Notes")
    ORIGIN = Phrase("Origin")
    PACKS = Phrase("Packs")
    PARTY = Phrase("Party")
    PLAN = Phrase("Plan")
    PURCHASES = Phrase("Purchases")
    QUALITIES = Phrase("Qualities")
    REFERENCE = Phrase("Reference")
    REWARDS = Phrase("Rewards")
    SCENE = Phrase("Scene")
    SCHEMES = Phrase("Schemes")
    SCHOOLS = Phrase("Schools")
    SESSION = Phrase("Session")
    SHEET = Phrase("Sheet", "mode")
    SHIP = Phrase("Ship")
    SKILLS = Phrase("Skills")
    SORCERY = Phrase("Sorcery")
    SOCIETY = Phrase("Society")
    WEAPONS = Phrase("Weapons")
    SQUAD = Phrase("Squad")
    STORIES = Phrase("Stories")
    STORY = Phrase("Story")
    STORY_BOARD = Phrase("Story board")
    TRAITS = Phrase("Traits")
    TYPE = Phrase("Type", "of Squad")
    VILLAIN = Phrase("Villain")


class Mode(Enum):
    """A character's editor has several. Each one's value is its title."""

    SHEET = Phrase("Sheet", "mode")
    BUILD = Phrase("Build", "mode")
    ADVANCE = Phrase("Advance", "mode")
    JOURNAL = Phrase("Journal", "mode")


class Shows(Protocol[S_contra]):
    def show_sheet(self, sheet: S_contra, /) -> None: ...


def _left(points: int) -> str:
    if points < 0:
        return tr_n("{n} over", "{n} over", -points)
    return tr_n("{n} left", "{n} left", points) if points else ""


@frozen
class Tab(Generic[S_contra]):
    key: TabKey
    page: Callable[[Subject], Shows[S_contra]]  # a function that imports it, if it is not wanted at once
    fields: tuple[Path, ...] = ()  # the findings that lead here
    optional: bool = False  # it has nothing to finish, and so gets no tick
    shown: Callable[[S_contra], object] = lambda sheet: True
    done: Callable[[S_contra], object] = lambda sheet: True  # for what another tab's findings report
    mode: Mode = Mode.BUILD

    @property
    def title(self) -> str:
        return str(self.key.value)

    def findings(self, sheet: AnySheet) -> list[Finding]:
        return [finding for finding in sheet.findings if finding.open and any(map(finding.within, self.fields))]

    def _progress(self, findings: list[Finding], *, done: bool) -> Progress:
        for finding in findings:
            if finding.severity != "advice":
                return finding.severity
        if self.optional:
            return "optional"
        return "done" if done else "todo"

    def cell(self, sheet: AnySheet, *, done: bool) -> Cell:
        findings = self.findings(sheet)
        progress = self._progress(findings, done=done)
        budgets = (sheet.verdict.budget(path_of(field)) for field in {finding.field for finding in findings})
        left = sum(budget.left for budget in budgets if budget)
        return Cell(
            self.title,
            _left(left),
            tip="\n".join(finding.message for finding in findings),
            ink="quiet" if progress == "optional" else progress,
            icon=progress,
            state=str(_SPOKEN[progress]),
        )


def _notes_page(subject: Subject) -> "NotesPage":
    from sea_desktop.ui.editors.common.notes import NotesPage

    return NotesPage(subject)


def _journal_page(subject: Subject) -> "JournalPage":
    from sea_desktop.ui.editors.common.journal import JournalPage

    return JournalPage(subject)


_NOTE_FIELDS = (path_to(Document, "notes"), path_to(Document, "gm_notes"), path_to(Document, "tags"))
NOTES: Tab[AnySheet] = Tab(TabKey.NOTES, _notes_page, _NOTE_FIELDS, optional=True)
JOURNAL: Tab[AnySheet] = Tab(TabKey.JOURNAL, _journal_page, (hero_fields.JOURNAL,), optional=True, mode=Mode.JOURNAL)
HEROS_NOTES = replace(NOTES, mode=Mode.JOURNAL)
