"""The card that tells of a document from wherever it is named."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRect, Qt, QTimer
from PySide6.QtGui import QCursor, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QFrame, QVBoxLayout, QWidget

from sea_desktop.rules.base.text import joined
from sea_desktop.rules.review.sheet import AnySheet
from sea_desktop.ui import theme
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.canvas import Canvas
from sea_desktop.ui.canvas.layout import Around, Beside, Grow, Rule, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.scrolling import scrolled
from sea_desktop.ui.canvas.shapes import Picture
from sea_desktop.ui.canvas.text import Run, Words, quiet
from sea_desktop.ui.links.appears_in import FEW, appears_in
from sea_desktop.ui.links.overlay import float_over, in_window, place_by
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.ui.widgets.portrait import portrait_of
from sea_desktop.ui.workspace import Workspace
from sea_desktop.words import tr

_WIDTH, _MARGIN, _PICTURE, _MOST_NAMESAKES, _LONGEST_NOTE = 420, 14, 38, 5, 220
_WATCH_MS = 250
_STYLE = "LinkCard {{ background: {c.base}; border: 1px solid {c.edge}; border-radius: 9px; }}"  # not translated


class LinkCard(QFrame):
    def __init__(self, owner: QWidget, workspace: Workspace, ids: Sequence[str], anchor: QRect, *, own: bool) -> None:
        """The card of the document that is open is its `own`, and needs no heading."""
        super().__init__()
        float_over(self, owner)
        self._owner, self._workspace, self._ids, self._own = owner, workspace, ids, own
        self._anchor, self._most = in_window(owner, anchor), FEW if len(ids) == 1 else 2
        self.setAccessibleName(tr("Appears in"))
        self.setStyleSheet(_STYLE.format(c=theme.colours))
        self.canvas = Canvas()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(1, 8, 1, 8)
        layout.addWidget(scrolled(self.canvas, "card", _MARGIN))
        workspace.changed.connect(self._draw)
        workspace.revealed.connect(self.put_away)
        if application := QApplication.instance():
            application.installEventFilter(self)
        self._draw()

    def _head(self, sheet: AnySheet) -> Node:
        block, document = sheet.stat_block(), sheet.document
        picture = portrait_of(sheet, self._workspace.campaign.portrait(block.portrait), _PICTURE, _PICTURE)
        figures = (f"{label} {value}" for label, value in block.figures[:1])
        unmet = tr("Not met yet") if document.can_be_met and document.withheld else ""
        about = quiet(joined(block.subtitle or block.kind, *figures, unmet))
        names = Stack(Words(block.name, face="heading"), about, gap=0)
        go = Button(tr("Open"), partial(self._go, document.id), "small", value=block.name, key=document.id)
        first_line = document.notes.strip().partition("\n")[0]
        told = Run(block.quote, italic=True) if block.quote else first_line if len(first_line) <= _LONGEST_NOTE else ""
        words = Words(told, face="lead") if told else None
        return Stack(Beside(Picture(picture, _PICTURE), Grow(names), go, gap=10), words, Rule(), gap=7)

    def _told(self, sheet: AnySheet) -> Node:
        links = appears_in(self._workspace, sheet.document, self._go, self._most, self._show_more, whole=self._own)
        return Stack(None if self._own else self._head(sheet), links, gap=8)

    def _show_more(self) -> None:
        self._most += 4 * FEW
        self._draw()

    def _draw(self) -> None:
        sheets = filter(None, map(self._workspace.derived.sheet, self._ids[:_MOST_NAMESAKES]))
        doubt = quiet(tr("Several have this name. Rename one to tell them apart.")) if len(self._ids) > 1 else None
        tree, room = Around(Stack(doubt, *map(self._told, sheets), gap=12), down=4), self.window().rect()
        width = min(scaled(_WIDTH), room.width() - 16)
        most = max(self._anchor.top(), room.height() - self._anchor.bottom()) - 12
        self.setFixedSize(width, min(most, tree.height(width - 2 * _MARGIN - 4) + 20))
        self.canvas.show_tree(tree)
        place_by(self, self._anchor)

    def _go(self, id: str) -> None:
        self._workspace.revealed.emit(id)

    def take_focus(self) -> None:
        next(iter(self.canvas.buttons.values()), self).setFocus(Qt.FocusReason.TabFocusReason)

    def follow_pointer(self) -> None:
        """It goes when the pointer is neither on it nor on the name."""

        def watch() -> None:
            point = self.window().mapFromGlobal(QCursor.pos())
            if not any(rect.adjusted(-8, -8, 8, 8).contains(point) for rect in (self._anchor, self.geometry())):
                self.put_away()

        timer = QTimer(self, interval=_WATCH_MS)
        timer.timeout.connect(watch)
        timer.start()

    def put_away(self) -> None:
        if self.isHidden():
            return
        self._workspace.changed.disconnect(self._draw)
        if application := QApplication.instance():
            application.removeEventFilter(self)
        if self.isAncestorOf(QApplication.focusWidget() or self._owner) or self.hasFocus():
            self._owner.setFocus()
        self.hide()
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Escape, and a key or a click anywhere else, put it away."""
        if not isinstance(watched, QWidget):
            return False
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            escape = event.key() == Qt.Key.Key_Escape
            if escape or not self.isAncestorOf(QApplication.focusWidget() or watched):
                self.put_away()
            return escape
        if event.type() == QEvent.Type.MouseButtonPress and isinstance(event, QMouseEvent):
            if not self.rect().contains(self.mapFromGlobal(event.globalPosition().toPoint())):
                self.put_away()
        elif event.type() == QEvent.Type.Hide and watched is self._owner:
            self.put_away()
        return False


def show_card(
    owner: QWidget, workspace: Workspace, ids: Sequence[str], anchor: QRect, *, hovering: bool, own: bool = False
) -> None:
    """`anchor` is in the owner's coordinates."""
    for old in owner.window().findChildren(LinkCard, options=Qt.FindChildOption.FindDirectChildrenOnly):
        old.put_away()
    card = LinkCard(owner, workspace, ids, anchor, own=own)
    if hovering:
        card.follow_pointer()
    else:
        card.take_focus()
