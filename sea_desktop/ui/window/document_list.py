"""The campaign's documents, grouped by kind: their model and their look."""

import datetime
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import groupby
from typing import Literal

from PySide6.QtCore import QAbstractListModel, QObject, QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QApplication, QListView, QStyledItemDelegate, QStyleOptionViewItem

from sea_desktop.rules.base.document import KindName
from sea_desktop.rules.base.note_types import NOTE_TYPES, NoteType
from sea_desktop.rules.base.text import fold, joined, natural
from sea_desktop.rules.editions import EDITIONS
from sea_desktop.rules.kinds import KINDS
from sea_desktop.rules.links.mentions import as_read
from sea_desktop.storage.records import SETTINGS_ID, Summary
from sea_desktop.ui import theme
from sea_desktop.ui.canvas.layout import Around, Beside, Gap, Grow, Stack
from sea_desktop.ui.canvas.node import Box, Brush, Node, Placed
from sea_desktop.ui.canvas.shapes import Icon, Picture
from sea_desktop.ui.canvas.text import Words, line_step, quiet
from sea_desktop.ui.derived import Digest
from sea_desktop.ui.links.excerpts import around_words
from sea_desktop.ui.widgets.cell_painting import line_height
from sea_desktop.ui.widgets.portrait import portrait
from sea_desktop.ui.widgets.rows import ROOT, Index, Role, plain_tip
from sea_desktop.ui.window.search_results import Search
from sea_desktop.ui.wording import short_day
from sea_desktop.ui.workspace import Workspace
from sea_desktop.words import Phrase, commas, tr, tr_as, tr_n

# The editions share a group. Each type of note has its own, and so have the scenes that have ended.
Group = KindName | NoteType | Literal["played"]
_KINDS = {kind.name: kind for kind in KINDS.values()}
_GROUPS: list[Group] = [group for name in _KINDS for group in (NOTE_TYPES if name == "note" else [name])]
_ORDER: dict[Group, int] = {group: at for at, group in enumerate([*_GROUPS, "played"])}
_PLURALS: dict[Group, Phrase] = {
    "played": Phrase("Played scenes"),
    **{type: one.many for type, one in NOTE_TYPES.items()},
}
_MARKS = {
    "error": Phrase("It breaks a rule."),
    "todo": Phrase("It is not finished."),
    "advice": Phrase("It has advice to read."),
}
_PICTURE, _LONGEST_TIP, _FEWEST_LETTERS = 22, 400, 12
_CHOOSABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable


def group_of(summary: Summary) -> Group:
    return "played" if summary.played else summary.type or summary.kind.name


def _group_title(group: Group) -> str:
    return next((kind.plural for name, kind in _KINDS.items() if name == group), "") or str(_PLURALS[group])


def _place(summary: Summary) -> tuple[int, int, int, str, str]:
    """Sessions and played scenes come newest first. A Session with no date is still to come."""
    day = summary.date if summary.played else None
    if summary.kind.name == "session":
        day = summary.date or datetime.date.max
    return (
        _ORDER[group_of(summary)],
        -day.toordinal() if day else 0,
        -summary.number,
        natural(summary.title),
        summary.id,
    )


class DocumentList(QAbstractListModel):
    """A row is a document's summary, or the kind that heads a group. Filtering here is far quicker than a proxy."""

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self.workspace = workspace
        self.rows: list[Summary | Group] = []
        self.listed: list[Summary] = []
        self.found: Sequence[Summary] = []  # those that pass the search and the tag, whether or not they are folded
        self.counts: Counter[Group] = Counter()
        self.folded: set[str] = set()
        self.edition = 0  # the campaign's
        self.searching = False
        self.search = Search(workspace.campaign)
        self._searched: list[Summary] = []  # the campaign's own notes are searched too

    def is_folded(self, kind: Group) -> bool:
        """A search looks into every group."""
        return kind in self.folded and not self.searching

    def reload(self) -> None:
        summaries = self.workspace.campaign.summaries()
        self.listed = sorted((s for s in summaries.values() if s.kind.name != "campaign"), key=_place)
        self._searched = [*self.listed, *filter(None, [summaries.get(SETTINGS_ID)])]
        self.search.know(self._searched)

    def is_filed(self, summary: Summary) -> bool:
        return summary.played and summary.session in self.workspace.campaign.summaries()

    def narrow(self, query: str, tag: str, selected: Collection[str] = ()) -> None:
        """A played scene is listed under its Session only while it is `selected`."""
        was_searching, self.searching = self.searching, bool(query.strip())
        if self.searching != was_searching:  # the rows change their height
            self._show([])
        pool = self._searched if self.searching else self.listed
        tagged = [s for s in pool if tag in map(fold, s.tags)] if tag else pool
        self.found = self.search.find(query, tagged) if self.searching else tagged
        self._show(self.found if self.searching else self._grouped(selected))

    def _grouped(self, selected: Collection[str]) -> list[Summary | Group]:
        rows: list[Summary | Group] = []
        for kind, group in groupby((s for s in self.found if not self.is_filed(s)), key=group_of):
            members = list(group)
            self.counts[kind] = len(members)
            rows += [kind] if self.is_folded(kind) else [kind, *members]
        summaries = self.workspace.campaign.summaries()
        for scene in filter(self.is_filed, filter(None, map(summaries.get, selected))):
            if summaries[scene.session] in rows:
                rows.insert(rows.index(summaries[scene.session]) + 1, scene)
        return rows

    def _show(self, rows: Sequence[Summary | Group]) -> None:
        surplus = len(rows) - len(self.rows)
        if surplus < 0:
            self.beginRemoveRows(ROOT, len(rows), len(self.rows) - 1)
            del self.rows[len(rows) :]
            self.endRemoveRows()
        elif surplus:
            self.beginInsertRows(ROOT, len(self.rows), len(rows) - 1)
            self.rows += rows[len(self.rows) :]
            self.endInsertRows()
        self.rows = list(rows)
        if rows:
            self.dataChanged.emit(self.index(0), self.index(len(rows) - 1))

    def matching_line(self, row: Summary) -> str:
        line = self.search.line(row) if self.searching else None
        return as_read(line.text, self.workspace.campaign.directory.named) if line else ""

    def position(self, id: str) -> int:
        return next((at for at, row in enumerate(self.rows) if isinstance(row, Summary) and row.id == id), -1)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def flags(self, index: Index) -> Qt.ItemFlag:
        """The arrow keys pass over a heading, unless it is all that there is of its group."""
        row = self.rows[index.row()] if index.isValid() else None
        if isinstance(row, Summary):
            return _CHOOSABLE
        return Qt.ItemFlag.ItemIsEnabled if row and self.is_folded(row) else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if not index.isValid() or role not in (Role.DisplayRole, Role.ToolTipRole, Role.AccessibleDescriptionRole):
            return None
        row = self.rows[index.row()]
        if role == Role.DisplayRole:
            return _group_title(row) if isinstance(row, str) else row.title
        if isinstance(row, str):
            folded = tr_n("{n} document is folded away here.", "{n} documents are folded away here.", self.counts[row])
            return folded if self.is_folded(row) else None
        if (digest := self.workspace.derived.digest(row.id)) is None:
            return None
        words = joined(
            row.title,
            tr("A second version") if row.id in self.workspace.campaign.store.rivals else "",
            EDITIONS[row.kind.edition] if row.kind.edition != self.edition else "",
            digest.subtitle,
            self.matching_line(row)[:_LONGEST_TIP],
            commas(row.tags),
            digest.mark and _MARKS[digest.mark],
            by="\n",
        )
        return plain_tip(words) if role == Role.ToolTipRole else words


class DocumentDelegate(QStyledItemDelegate):
    def __init__(self, model: DocumentList, view: QListView) -> None:
        super().__init__(view)
        self._model, self._view = model, view
        self._shown: dict[str, Digest | None] = {}

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(10, max(_PICTURE, line_height()) + 7 + (2 * line_step("body") if self._model.searching else 0))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, rect = self._model.rows[index.row()], option.rect
        painter.save()
        self._paint_selection(painter, rect, index)
        node = self._heading(row) if isinstance(row, str) else self._document(row)
        if isinstance(row, Summary) and self._model.searching:
            node = Around(Stack(node, self._why(row, rect.width() - 20), gap=0), down=3)
            painter.setClipRect(rect)
        brush, placed = Brush(painter), list[Placed]()
        node.place(Box(rect.left(), rect.top(), rect.width(), rect.height()).inside(10, 0), placed)
        for part, where in placed:
            part.paint(brush, where)
        painter.restore()

    def _paint_selection(self, painter: QPainter, rect: QRect, index: Index) -> None:
        """The view is asked, since reading the option's state would load QStyle's many enums at the start."""
        view = self._view
        chosen, keyed = view.selectionModel().isSelected(index), view.hasFocus() and view.currentIndex() == index
        if chosen or keyed:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.colour("accent" if keyed else "selected"))
            painter.setBrush(theme.colour("selected") if chosen else Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(rect.toRectF().adjusted(5.5, 1.5, -5.5, -1.5), 5, 5)

    def _why(self, row: Summary, width: int) -> Node:
        """The matching line, in at most two lines."""
        line, digest = self._model.matching_line(row), self._shown.get(row.id)
        letters = 2 * width // QFontMetrics(QApplication.font()).averageCharWidth()
        text = line or (digest.subtitle if digest else row.kind_title)
        while True:
            words = quiet(*around_words(text, self._model.search.words if line else (), letters // 4, letters))
            if letters < _FEWEST_LETTERS or words.height(width) <= 2 * line_step("body"):
                return words
            letters -= 6

    def _heading(self, kind: Group) -> Node:
        folded = self._model.is_folded(kind)
        return Beside(
            Icon("forward" if folded else "down", "quiet", 12),
            Grow(Words(_group_title(kind), ink="quiet", face="label", one_line=True)),
            quiet(str(self._model.counts[kind])) if folded else None,
            gap=3,
        )

    def _document(self, row: Summary) -> Node:
        workspace = self._model.workspace
        campaign = workspace.campaign
        # While a digest is being made again the old one is shown, so that marks do not flicker.
        digest = self._shown[row.id] = workspace.derived.digests.get(row.id) or self._shown.get(row.id)
        emblem = digest.emblem if digest else row.icon
        picture: Node = Around(Icon(emblem, "accent", 17), width=_PICTURE)
        if file := campaign.portrait(row.portrait, hold=False):
            picture = Picture(portrait(file, emblem, _PICTURE, _PICTURE), _PICTURE)
        note, filed = "", self._model.is_filed(row) and not self._model.searching
        numbered = row.kind.name == "session" and row.number and row.name
        if row.id in campaign.store.rivals:
            note = tr_as("a second version of a document", "2nd")
        elif row.date and row.played and not filed:
            note = short_day(row.date)
        elif row.kind.edition != self._model.edition:
            note = tr_as("an edition, in brief", "{n}e", n=row.kind.edition)
        mark = digest.mark if digest else None
        return Beside(
            Gap(8) if filed else None,
            picture,
            Grow(Words(joined(row.number, row.title) if numbered else row.title, one_line=True)),
            quiet(note) if note else None,
            Icon(mark, mark, 14) if mark else None,
            gap=5,
        )
