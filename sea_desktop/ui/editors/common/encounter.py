"""The editor of an encounter."""

from functools import partial
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QMenu

from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.paths import Path, member, path_to
from sea_desktop.rules.base.search import found
from sea_desktop.rules.base.text import joined, natural
from sea_desktop.rules.kinds import KINDS, derive
from sea_desktop.rules.links.meeting import not_yet_met
from sea_desktop.rules.review.sheet import AnySheet
from sea_desktop.rules.shared.encounter import CAST_KINDS, CastMember, Encounter, EncounterSheet, might
from sea_desktop.rules.table.commands import read_sketch
from sea_desktop.rules.table.harm import harm_of
from sea_desktop.rules.table.improvising import Sketch
from sea_desktop.rules.table.offers import names_of, nations_with_names
from sea_desktop.storage.files import new_id
from sea_desktop.storage.lore import load_lore
from sea_desktop.storage.records import Summary
from sea_desktop.ui.dialogs import prompts
from sea_desktop.ui.editors.common.encounter_stakes import STAKES, FirstStakesPage, SecondStakesPage
from sea_desktop.ui.editors.common.forecast import ForecastedPage
from sea_desktop.ui.editors.common.page_pieces import hero_rows
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.editors.tab import NAME, NOTES, Tab, TabKey
from sea_desktop.ui.generated.cast_page import Ui_CastPage
from sea_desktop.ui.generated.list_page import Ui_ListPage
from sea_desktop.ui.links.offers import EVERYTHING, SQUAD, new_ones
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.ui.widgets.inputs import menu_text
from sea_desktop.ui.widgets.rows import Cell, Column, Row
from sea_desktop.words import Phrase, tr, tr_n

_CAST = path_to(Encounter, "cast")
_MOST_CHOICES, _NAMES = 40, 8
_SIDE_BY_SIDE = 780


class CastPage(ForecastedPage):
    def build(self) -> None:
        self.form = form = self.load(Ui_CastPage())
        form.cast.set_up(
            Column(tr("Name")),
            Column(tr("Wounds"), 80),
            Column(tr("Dramatic"), 76),
            Column(tr("Hidden"), 60),
            scrolls=True,
        )
        form.cast.button(tr("New Brute Squad…"), self._new_squad)
        form.choices.set_up(Column(), Column(width=52), tools=False)
        self._figures: dict[str, tuple[Document, str]] = {}  # each for the version that it was worked out from
        form.search.textChanged.connect(self.refresh)
        form.search.returnPressed.connect(self._add_first)

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() >= scaled(_SIDE_BY_SIDE)
        self.form.halves.setDirection(QBoxLayout.Direction.LeftToRight if wide else QBoxLayout.Direction.TopToBottom)

    def _add(self, id: str) -> None:
        if original := self.subject.workspace.campaign.get(id):
            ids = [new_id() for _ in range(self.form.copies.value())]
            self.subject.edit(tr("Add {name}", name=original.title), self.sheet.document.with_copies(original, ids))
            self.form.copies.setValue(1)
            self.form.search.clear()

    def _make(self, sketch: Sketch) -> None:
        made = sketch.finished(self.subject.workspace.campaign.context(), load_lore(), Random())
        self._bring(not_yet_met(made.but(id=new_id(), tags=self.sheet.document.tags)))

    def _bring(self, made: Document) -> None:
        workspace, encounter = self.subject.workspace, self.sheet.document
        ids = [new_id() for _ in range(self.form.copies.value())]
        workspace.put(tr("Add {name}", name=made.title), encounter.with_copies(made, ids), made)
        self.form.copies.setValue(1)
        self.form.search.clear()

    def _add_first(self) -> None:
        for row in self.form.choices.rows[:1]:
            if row.open:
                row.open()

    def _offer_names(self, path: Path) -> None:
        sheet, lore, rng = self.sheet, load_lore(), Random()
        nations = nations_with_names(self.subject.workspace.campaign.context(), lore, sheet.document.edition)
        beside = [one.document.name for one in (*sheet.party, *sheet.cast_sheets())]
        menu, rename = QMenu(self), self.subject.setter(path_to(CastMember, "name", under=path))
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for nation, title in nations.items():
            names = menu.addMenu(menu_text(title))
            for name in names_of(nation, lore, rng, _NAMES, beside):
                names.addAction(menu_text(name)).triggered.connect(partial(lambda name, *_: rename(name), name))
        table = self.form.cast.table
        menu.popup(table.viewport().mapToGlobal(table.visualRect(table.currentIndex().siblingAtColumn(0)).bottomLeft()))

    def _new_squad(self) -> None:
        kind = KINDS["brute_squad", self.sheet.document.edition]
        numbers = {name: field for name, field in kind.model.model_fields.items() if field.title}

        def make(name: str, *values: int) -> None:
            squad = SQUAD.made(name or kind.title, self.sheet.document)
            squad = squad.with_fields(dict(zip(numbers, values, strict=True)))
            self.subject.workspace.put(
                tr("Add {name}", name=squad.title), self.sheet.document.with_copies(squad, [new_id()]), squad
            )

        fields = [prompts.Ask(tr("Name"))]
        for field in numbers.values():
            title = field.title or ""
            fields.append(prompts.Ask(str(Phrase(title)), field.default, span=(1, 1000)))
        prompts.ask(self, tr("New Brute Squad"), tr("It joins the campaign and this cast."), fields, make, tr("Add"))

    def _harm_cells(self, sheet: AnySheet, path: Path) -> tuple[Cell, Cell]:
        """Both numbers are stored at once, because the copy then stops following its original."""
        harm = harm_of(sheet.document)
        store = self.subject.setter(path_to(CastMember, "play", under=path))
        tip = tr("Each Wound takes one from the Squad.") if sheet.is_squad else ""
        wounds = Cell(number=harm.wounds, tip=tip, change=lambda n: store(harm.but(wounds=n)))
        dramatic = Cell(number=harm.dramatic_wounds, change=lambda n: store(harm.but(dramatic_wounds=n)))
        return wounds, Cell() if sheet.is_squad else dramatic

    def _row(self, one: CastMember, sheet: AnySheet | None, about: str) -> Row:
        subject, key, path = self.subject, (one.id, one.document), member(_CAST, one.id)
        if sheet is None:
            return Row(key, (Cell(one.name or tr("Missing"), about, icon="error"),), subject.remover(path))
        rename = subject.typing_setter(path_to(CastMember, "name", under=path))
        hide = subject.setter(path_to(CastMember, "hidden", under=path))
        cells = (
            Cell(sheet.document.title, about, strong=True, icon=sheet.document.kind, change=rename),
            *self._harm_cells(sheet, path),
            Cell(tick=one.hidden, tip=tr("Hidden from players"), change=hide),
        )
        original = (tr("Open the original"), partial(subject.workspace.revealed.emit, one.document))
        names = [] if sheet.is_squad else [(tr("Choose a name by Nation…"), partial(self._offer_names, path))]
        return Row(key, cells, subject.remover(path), [original, *names, *subject.movers(path)])

    def _might_of(self, id: str) -> str:
        campaign = self.subject.workspace.campaign
        if (document := campaign.get(id)) is None:
            return ""
        if id not in self._figures or self._figures[id][0] is not document:
            self._figures[id] = document, might(derive(document, campaign.context()))
        return self._figures[id][1]

    def _choice(self, summary: Summary) -> Row:
        add, about = partial(self._add, summary.id), joined(summary.kind.title, self._might_of(summary.id))
        name = Cell(summary.title, about, icon=summary.kind.name)
        return Row(summary.id, (name, Cell(tr("Add"), ink="accent", press=add)), open=add)

    def _choices(self, edition: int) -> list[Row]:
        campaign, query = self.subject.workspace.campaign, self.form.search.text()
        fit = [s for s in campaign.summaries().values() if s.kind.name in CAST_KINDS and s.kind.edition == edition]
        fit.sort(key=lambda s: (CAST_KINDS.index(s.kind.name), natural(s.title)))
        hits = found(fit, query, lambda s: (s.title, s.kind.title))
        rows = [self._choice(one) for one in hits[:_MOST_CHOICES]]
        if (more := len(hits) - len(rows)) > 0:
            words = tr_n("Search to find {n} more.", "Search to find {n} more.", more)
            rows.append(Row(None, (Cell(words, ink="quiet"),)))
        if sketch := read_sketch(query, edition, campaign.context(), load_lore()):
            make, new = partial(self._make, sketch), Cell(tr("Someone new"), sketch.about, sketch.about, icon="add")
            rows.append(Row("", (new, Cell(tr("Add"), ink="accent", press=make)), open=make))
        elif query.strip():
            kinds = [one for one in EVERYTHING if one.kind in CAST_KINDS]
            for one in new_ones(campaign, " ".join(query.split()), self.sheet.document, self._bring, kinds, ()):
                cells = Cell(one.title, one.about, icon="add"), Cell(tr("Add"), ink="accent", press=one.take)
                rows.append(Row(one.icon, cells, open=one.take))
        if query and not rows:
            rows.append(Row(None, (Cell(tr("Nobody of that name can join this cast."), ink="quiet"),)))
        return rows

    def show_sheet(self, sheet: EncounterSheet) -> None:
        abouts = (might(one) if one else tr("Not in the campaign") for _, one in sheet.cast)
        self.form.cast.show_rows([self._row(*one, about) for one, about in zip(sheet.cast, abouts, strict=True)])
        self.form.choices.show_rows(self._choices(sheet.document.edition))


class PartyPage(Page[EncounterSheet]):
    def build(self) -> None:
        self.form = self.load(Ui_ListPage())
        self.form.listing.describe(tr("The Heroes in this scene"), tr("This campaign has no Heroes yet."))
        self.form.listing.set_up(Column(), tools=False)
        self.form.hint.setText(tr("With nobody ticked, the whole party is there."))

    def show_sheet(self, sheet: EncounterSheet) -> None:
        self.form.listing.show_rows(hero_rows(self.subject, sheet.document))


_LATER_TABS: tuple[Tab[EncounterSheet], ...] = (
    Tab(TabKey.CAST, CastPage, (_CAST,)),
    Tab(TabKey.PARTY, PartyPage, (path_to(Encounter, "heroes"),), optional=True),
    NOTES,
)
SECOND_TABS = (Tab(TabKey.SCENE, SecondStakesPage, (NAME, *STAKES.values())), *_LATER_TABS)
FIRST_TABS = (Tab(TabKey.SCENE, FirstStakesPage, (NAME, *STAKES.values())), *_LATER_TABS)
