"""The widgets of a scene's page, the questions that unfold in them, and the keys that work them."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from random import Random
from typing import Generic, TypeVar, cast

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QVBoxLayout

from sea_desktop.rules.table.deeds import Reading
from sea_desktop.rules.table.scene import Combatant, SceneSheet
from sea_desktop.rules.table.stage import Playable, Stage
from sea_desktop.ui.canvas.button import Press
from sea_desktop.ui.canvas.canvas import Canvas
from sea_desktop.ui.canvas.layout import Embedded
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.scrolling import scrolled
from sea_desktop.ui.editors.editor import Editor
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.scene import side
from sea_desktop.ui.scene.bar import Strip
from sea_desktop.ui.scene.boxes import TypingBox
from sea_desktop.ui.scene.command_line import CommandLine
from sea_desktop.ui.scene.numbers import Corrector
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.ui.widgets.rows import Action
from sea_desktop.words import tr

T = TypeVar("T", bound=Stage[Combatant])
K = TypeVar("K")
_NARROW, _ROOMY, _WIDE, _LEAST_ROWS = 860, 1000, 1250, 110
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier


class Frame(Page[SceneSheet], Generic[T]):
    def read(self, text: str) -> Reading:
        raise NotImplementedError

    def play(self, text: str, action: Playable[T]) -> None:
        raise NotImplementedError

    def build(self) -> None:
        self.rng = Random()
        self.selected = ""
        self.shown: T  # the stage as it is drawn, which nothing may change
        self._unfolded: tuple[Callable[[T], Strip], bool] | None = None
        self.panel: object = None  # what an edition has opened among the rows or stakes
        self._boxes: dict[Hashable, TypingBox] = {}
        self._spent: list[TypingBox] = []  # to delete, once the band has let go of them
        self._keys: dict[str, Press] = {}
        self._kept: dict[Hashable, tuple[object, object]] = {}
        self._drawn_from: SceneSheet | None = None
        self._editor: Editor | None = None
        self._drawn_for = False, False, False  # narrow, roomy and wide
        self.band, self.canvas = Canvas(self), Canvas(self)
        self.line = CommandLine(self, self.read, self.play)
        self.pane = side.SidePane(self, self.redraw)
        self.corrector = Corrector(self, self.redraw, self.say)
        self.area = scrolled(self.canvas, "page", 0)
        self.area.setMinimumHeight(scaled(_LEAST_ROWS))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(16, 10, 16, 10)
        layout.setSpacing(8)
        layout.addWidget(self.band)
        layout.addWidget(self.area, 1)
        layout.addWidget(self.line)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(tr("Scene"))

    @property
    def narrow(self) -> bool:
        return self.width() < scaled(_NARROW)

    @property
    def roomy(self) -> bool:
        return self.width() >= scaled(_ROOMY)

    @property
    def wide(self) -> bool:
        return self.width() >= scaled(_WIDE)

    def kept(self, name: Hashable, make: Callable[[], K], *facts: object) -> K:
        """A part that is made again only when the facts that it shows have changed."""
        if name not in self._kept or self._kept[name][0] != facts:
            self._kept[name] = facts, make()
        return cast(K, self._kept[name][1])

    def unfold(self, strip: Callable[[T], Strip] | None = None, *, red: bool = False, panel: object = None) -> None:
        """Put a question in the place of the action bar or the red band, until an action or Escape."""
        self._close()
        self._unfolded, self.panel = (strip, red) if strip else None, panel
        self.redraw()
        if box := next(iter(self._boxes.values()), None):
            box.setFocus()
            box.selectAll()
            if box.parentWidget() is self.canvas:
                QTimer.singleShot(0, box, partial(self.area.ensureWidgetVisible, box, 0, scaled(60)))

    def _close(self) -> None:
        self._unfolded = self.panel = self._drawn_from = None
        for box in self._boxes.values():
            if box.hasFocus():
                self.setFocus()
            box.hide()
        self._spent += self._boxes.values()
        self._boxes = {}

    def fold(self) -> None:
        self._close()
        self.redraw()

    def box(self, key: Hashable, name: str, enter: Press, text: str = "", placeholder: str = "") -> Node:
        """A box in what is unfolded. `typed` gives its text."""
        if key not in self._boxes:
            box = self._boxes[key] = TypingBox(self.band, name)
            box.setText(text)
            box.setPlaceholderText(placeholder or name)
            box.escaped.connect(self.fold)
        self._boxes[key].enter = enter
        return Embedded(self._boxes[key])

    def typed(self, key: Hashable) -> str:
        return self._boxes[key].text().strip() if key in self._boxes else ""

    def pop_up(self, actions: Sequence[Action]) -> None:
        """A menu under the button that was just pressed, wherever that is."""
        focus = QApplication.focusWidget()
        holder = focus.parentWidget() if focus else None
        (holder if isinstance(holder, Canvas) else self.band).pop_up(actions)

    def redraw(self) -> None:
        """After a choice that changes no document."""
        if self._editor and self._editor.page is self:
            self._editor.refresh()
        else:
            self.show_sheet(self.sheet)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._drawn_from and (self.narrow, self.roomy, self.wide) != self._drawn_for:
            self._redraw_soon()

    def _redraw_soon(self) -> None:
        """The editor changes its layout as it redraws, which Qt cannot bear in the middle of laying out."""
        QTimer.singleShot(0, self, self.redraw)

    def showEvent(self, event: QShowEvent) -> None:
        """The keys work from the masthead and the side pane too."""
        holder = self.parentWidget()
        while holder is not None and not isinstance(holder, Editor):
            holder = holder.parentWidget()
        if holder is not None and self._editor is None:
            self._editor = holder
            holder.installEventFilter(self)
            self._redraw_soon()  # the masthead was drawn before the page had its width

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent) or not self.isVisible():
            return False
        return self._pressed(event)

    def _pressed(self, event: QKeyEvent) -> bool:
        text = event.text()
        if event.key() == Qt.Key.Key_Escape and (self._unfolded or self.panel):
            self.fold()
        elif event.modifiers() & _COMMAND_KEYS or isinstance(QApplication.focusWidget(), QLineEdit) or not text:
            return False
        elif press := self._keys.get(text.upper()):
            if not event.isAutoRepeat():
                press()
        elif (text.isdecimal() or text == "/") and self.line.isVisible():
            self.line.begin(text.strip("/"))
        else:
            return False
        return True
