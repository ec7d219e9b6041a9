"""The box for any long text. In it @ links a name, and a mention behaves as one letter."""

import re

from PySide6.QtCore import QEvent, QPoint, QRect, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QMouseEvent, QShowEvent, QTextCursor
from PySide6.QtWidgets import QWidget

from sea_desktop.rules.base.document import Document
from sea_desktop.rules.links.mentions import CLOSING, OPENING, mention
from sea_desktop.storage.records import Summary
from sea_desktop.ui.editors.subject import Subject
from sea_desktop.ui.links import offers
from sea_desktop.ui.links.card import show_card
from sea_desktop.ui.links.marking import Link, Marker
from sea_desktop.ui.links.suggestions import ENTER, Suggestions
from sea_desktop.ui.widgets.growing_box import GrowingBox
from sea_desktop.ui.widgets.inputs import units
from sea_desktop.words import tr

# Up to eight words after an @ that begins a word. What ends a clause, or a space straight after it, calls it off.
_BEGUN = re.compile(r"(?<![\w@])@((?:[^\s@\[\],;!?]++ ?){0,8})$")
_LOOKED_BACK = 100
_HOVER_MS = 350
_USUAL = (offers.PERSON, offers.PLACE, offers.VILLAIN)
_KEEP = QTextCursor.MoveMode.KeepAnchor


class ProseBox(GrowingBox):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.suggestions = Suggestions(self)
        self._begun: int | None = None  # where the @ stands
        self._last_position = 0
        self._hovered: Link | None = None
        self._known = False
        self.marker = Marker(self.document(), self._named)
        self._mark()
        self._hover = QTimer(self, singleShot=True, interval=_HOVER_MS)
        self._hover.timeout.connect(lambda: self._tell(self._hovered, hovering=True))
        self.cursorPositionChanged.connect(self._moved)
        self.viewport().setMouseTracking(True)

    def _subject(self) -> Subject | None:
        """Its own, or else that of the page that it stands in."""
        holder: QWidget | None = self
        while holder is not None and not isinstance(vars(holder).get("subject"), Subject):
            holder = holder.parentWidget()
        return None if holder is None else vars(holder)["subject"]

    def _named(self, name: str) -> list[Summary]:
        if (subject := self._subject()) is None:
            return []
        campaign = subject.workspace.campaign
        return [found for id in campaign.directory.named(name) if (found := campaign.summaries().get(id))]

    def _mark(self) -> None:
        with QSignalBlocker(self):  # a change of format would pass for typing
            self.marker.rehighlight()

    def _mark_again(self) -> None:
        """Names and colours may have changed."""
        if self.isVisible() and OPENING in self.toPlainText():
            self._mark()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not self._known and (subject := self._subject()):
            self._known = True
            subject.workspace.names_changed.connect(self._mark_again)
        self._mark_again()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            QTimer.singleShot(0, self, self._mark_again)

    def _links_by(self, position: int) -> list[Link]:
        """Those that a place is in, or at either end of."""
        links = self.marker.links_in(self.document().findBlock(position))
        return [link for link in links if link.start <= position <= link.end]

    def _moved(self) -> None:
        """The cursor never rests inside a mention."""
        cursor, last = self.textCursor(), self._last_position
        position = self._last_position = cursor.position()
        if inside := next((one for one in self._links_by(position) if one.start < position < one.end), None):
            edge = inside.start if last >= inside.end else inside.end
            cursor.setPosition(edge, _KEEP if cursor.hasSelection() else QTextCursor.MoveMode.MoveAnchor)
            self.setTextCursor(cursor)
        elif self._begun is not None and self._typed_name() is None:
            self._call_off()

    def _typed_name(self) -> str | None:
        cursor = self.textCursor()
        if self._begun is None or cursor.hasSelection():
            return None
        end = cursor.position()
        cursor.setPosition(max(cursor.block().position(), end - _LOOKED_BACK), _KEEP)
        found = _BEGUN.search(cursor.selectedText())
        return found[1] if found and end - units(found[0]) == self._begun else None

    def _call_off(self) -> None:
        self._begun = None
        self.suggestions.close()

    def _suggest(self) -> None:
        subject, typed = self._subject(), self._typed_name()
        if subject is None or typed is None or self._begun is None:
            self._call_off()
            return
        campaign, document, name = subject.workspace.campaign, subject.document, " ".join(typed.split())
        others = (one for one in campaign.summaries().values() if one.id != document.id)
        found = offers.existing(others, name, lambda one: self._link(one.name))
        found += offers.new_ones(campaign, name, document, self._make, _USUAL)
        cursor = self.textCursor()
        cursor.setPosition(self._begun)
        self.suggestions.offer(found, self._in_box(self.cursorRect(cursor)))

    def _in_box(self, rect: QRect) -> QRect:
        return rect.translated(self.viewport().pos())

    def _link(self, name: str) -> None:
        cursor, begun, typed = self.textCursor(), self._begun, self._typed_name()
        self._call_off()
        if begun is not None and typed is not None:
            cursor.setPosition(begun, _KEEP)
            # A name with such brackets in it could not be read back.
            text = name if OPENING in name or CLOSING in name or name.startswith("[") else mention(name)
            cursor.insertText(text + typed[len(typed.rstrip()) :])

    def _make(self, made: Document) -> None:
        if subject := self._subject():
            title, stack = tr("Add {name}", name=made.title), subject.workspace.undo_stack
            stack.beginMacro(title)
            self._link(made.name)
            subject.workspace.put(title, made)
            stack.endMacro()

    def _delete_whole(self, *, backwards: bool) -> bool:
        cursor = self.textCursor()
        position = cursor.position()
        link = next(
            (one for one in self._links_by(position) if position == (one.end if backwards else one.start)), None
        )
        if link is None or cursor.hasSelection():
            return False
        cursor.setPosition(link.start if backwards else link.end, _KEEP)
        cursor.removeSelectedText()
        return True

    def _for_links(self, event: QKeyEvent) -> bool:
        key, links = event.key(), self._links_by(self.textCursor().position())
        if key == Qt.Key.Key_Escape and self._begun is not None:
            self._call_off()
        elif key == Qt.Key.Key_Down and event.modifiers() & Qt.KeyboardModifier.AltModifier and links:
            self._tell(links[0], hovering=False)
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            return self._delete_whole(backwards=key == Qt.Key.Key_Backspace)
        else:
            return self.suggestions.pressed(event)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._for_links(event):
            return
        self.typed(event)
        if event.text() == "@":
            self._begun = self.textCursor().position() - 1
        if self._begun is not None:
            self._suggest()

    def typed(self, event: QKeyEvent) -> None:
        """A key that the links have no use for."""
        super().keyPressEvent(event)

    def _rect_of(self, position: int) -> QRect:
        cursor = self.textCursor()
        cursor.setPosition(position)
        return self.cursorRect(cursor)

    def link_at(self, point: QPoint) -> Link | None:
        """The nearest place to a point is found even from far past the end of a line, so the distance counts too."""
        position = self.cursorForPosition(point).position()
        near = self._rect_of(position).adjusted(-self.fontMetrics().maxWidth() // 2, 0, 0, 0)
        near.setWidth(self.fontMetrics().maxWidth())
        inside = (one for one in self._links_by(position) if one.start + 1 < position < one.end - 1)
        return next(inside, None) if near.contains(point) else None

    def _tell(self, link: Link | None, *, hovering: bool) -> None:
        if link and (subject := self._subject()) and link.end < self.document().characterCount():
            first, last = self._rect_of(link.start + 2), self._rect_of(link.end - 2)
            anchor = self._in_box(first.united(last))
            show_card(self, subject.workspace, [one.id for one in link.targets], anchor, hovering=hovering)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        link = None if event.buttons() else self.link_at(event.position().toPoint())
        if link != self._hovered:
            self._hovered = link
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if link else Qt.CursorShape.IBeamCursor)
            self._hover.start()

    def leaveEvent(self, event: QEvent) -> None:
        self._hovered = None

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        link, subject = self.link_at(event.position().toPoint()), self._subject()
        if link and subject and event.button() == Qt.MouseButton.LeftButton and not self.textCursor().hasSelection():
            self._hovered = None
            if len(link.targets) == 1:
                subject.workspace.revealed.emit(link.targets[0].id)
            else:
                self._tell(link, hovering=False)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._call_off()

    def hideEvent(self, event: QHideEvent) -> None:
        self._hovered = None
        self._call_off()


class ProseLine(ProseBox):
    """It begins as one line, and Enter ends it."""

    returnPressed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.document().setDocumentMargin(2)
        self.grow(1)

    def typed(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.returnPressed.emit()
        else:
            super().typed(event)
