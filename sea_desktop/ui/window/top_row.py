"""The one row above everything: the menu bar, and the few commands that are always at hand."""

from typing import Literal

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from sea_desktop.rules.base.text import joined
from sea_desktop.ui import theme
from sea_desktop.ui.generated.main_window import Ui_MainWindow
from sea_desktop.ui.generated.top_row import Ui_TopRow
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.words import Phrase

Saving = Literal["done", "todo", "error"]  # each is also the name of an icon
_SAVING: dict[Saving, Phrase] = {"done": Phrase("Saved"), "todo": Phrase("Saving…"), "error": Phrase("Not saved")}
_ROOM_FOR_WORDS = 1000
_LEAST_WIDTH = 560
_STYLE = (  # not translated
    """
#TopRow {{ background: {c.window}; border-bottom: 1px solid {c.line}; }}
QMenuBar {{ background: transparent; border: 0; }}
QMenuBar::item {{ background: transparent; padding: 4px 8px; border-radius: 5px; }}
QToolButton {{ background: transparent; border: 0; border-radius: 5px; padding: 3px 4px; }}
QMenuBar::item:selected, QMenuBar::item:pressed, QToolButton:hover {{ background: {c.selected}; }}
"""
)


def _keys(action: QAction) -> str:
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)


class TopRow(QWidget):
    def __init__(self, window: Ui_MainWindow) -> None:
        super().__init__()
        self.form = form = Ui_TopRow()
        form.setupUi(self)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setMinimumWidth(_LEAST_WIDTH)
        # Where the system shows the menus itself, as on macOS, the menu bar takes no room here.
        window.menubar.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        form.left.insertWidget(0, window.menubar)
        self._tools = (
            (form.show_list, window.show_list),
            (form.go_back, window.go_back),
            (form.go_forward, window.go_forward),
            (form.undo, window.undo),
            (form.redo, window.redo),
            (form.run, window.run),
            (form.fight_now, window.fight_now),
            (form.print_selection, window.print_selection),
        )
        theme.tint(action for _, action in self._tools)
        for button, action in self._tools:
            button.setDefaultAction(action)
            button.setIconSize(QSize(17, 17))
        window.show_list.setIconVisibleInMenu(False)
        window.run.enabledChanged.connect(form.run.setVisible)
        self._go_to = window.go_to
        form.go_to.clicked.connect(window.go_to.trigger)
        self._saving: Saving = "done"
        self.restyle()

    def restyle(self) -> None:
        """After a change of theme or of language."""
        self.form.retranslateUi(self)
        self.form.go_to.keys = _keys(self._go_to)
        for button, action in self._tools:
            # A tip of its own, or it would follow the menu's text and take a name there for markup.
            action.setToolTip(joined(action.iconText(), _keys(action)))
            button.setAccessibleName(action.iconText())
        self.setStyleSheet(_STYLE.format(c=theme.colours))
        metrics = self.form.saved.fontMetrics()
        self.form.saved.setFixedWidth(max(metrics.horizontalAdvance(str(words)) for words in _SAVING.values()) + 2)
        self._show_saving()

    def show_tools(self, shown: bool) -> None:
        for part in (self.form.travel, self.form.go_to, self.form.tools):
            part.setVisible(shown)

    def show_saving(self, saving: Saving) -> None:
        if saving != self._saving:
            self._saving = saving
            self._show_saving()

    def _show_saving(self) -> None:
        icon = theme.icon(self._saving, "error" if self._saving == "error" else "quiet")
        self.form.saved_mark.setPixmap(icon.pixmap(14, 14))
        self.form.saved.setText(str(_SAVING[self._saving]))

    def resizeEvent(self, event: QResizeEvent) -> None:
        style = Qt.ToolButtonStyle
        roomy = self.width() >= scaled(_ROOM_FOR_WORDS)
        for button in (self.form.fight_now, self.form.print_selection):
            button.setToolButtonStyle(style.ToolButtonTextBesideIcon if roomy else style.ToolButtonIconOnly)
