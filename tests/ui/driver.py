"""Works the real window as a user does: by clicks and keys."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QDialogButtonBox, QFileDialog, QWidget

from sea_desktop.ui.canvas.widgets import Label, Pressable
from sea_desktop.ui.live.page import LivePage
from sea_desktop.ui.widgets import cell_painting

LEFT = Qt.MouseButton.LeftButton


class Driver:
    def __init__(self, window, qtbot, monkeypatch):
        self.window, self.qtbot, self.monkeypatch = window, qtbot, monkeypatch
        self.settle()

    def activate(self, top):
        top.activateWindow()
        self.qtbot.waitUntil(top.isActiveWindow)

    @property
    def page(self):
        return self.window.editor.page

    @property
    def form(self):
        """A live sheet has no form, so whoever wants one clicks Build."""
        if isinstance(self.page, LivePage):
            self.push("Build", within=self.window.editor.form.top)
        return self.page.form

    @property
    def sheet(self):
        return self.window.editor.subject.sheet

    @property
    def document(self):
        return self.sheet.document

    @property
    def campaign(self):
        return self.window.workspace.campaign

    def settle(self):
        QApplication.processEvents()

        def covered():
            return bool(QApplication.activeModalWidget() or QApplication.activePopupWidget())

        if not covered():
            self.window.activateWindow()
            self.qtbot.waitUntil(lambda: self.window.isActiveWindow() or covered())

    def click(self, widget):
        self.settle()
        assert widget.isVisible() and widget.isEnabled()
        # A check box takes clicks only at its start, and a drawn row has its dots there.
        across = widget.width() - 8 if isinstance(widget, Pressable) else 8
        QTest.mouseClick(widget, LEFT, pos=QPoint(across, widget.height() // 2))
        self.settle()

    def press(self, text, within=None):
        """Click the button that says this."""
        self.settle()
        buttons = (within or QApplication.activeModalWidget() or self.window).findChildren(QAbstractButton)
        shown = [(b.text().replace("&", "") or b.accessibleName(), b) for b in buttons if b.isVisible()]
        self.click(next(button for words, button in shown if words.startswith(text)))

    def type(self, text, widget=None):
        if widget:
            widget.setFocus()
            self.key("Ctrl+A", widget)
        for letter in text:  # QTest.keyClicks knows only ASCII
            event = QKeyEvent(QKeyEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, letter)
            QApplication.sendEvent(widget or QApplication.focusWidget(), event)

    def key(self, keys, widget=None):
        QTest.keySequence(widget or QApplication.focusWidget() or self.window, QKeySequence(keys))
        self.settle()

    def choose(self, combo, text):
        at = next(at for at in range(combo.count()) if combo.itemText(at).startswith(text))
        combo.showPopup()
        combo.view().setCurrentIndex(combo.model().index(at, 0))
        QTest.keyClick(combo.view(), Qt.Key.Key_Return)
        self.settle()

    def menu(self, menu, text):
        if not menu.isVisible():
            menu.popup(QPoint(0, 0))
        action = next(a for a in menu.actions() if a.text().replace("&", "").startswith(text))
        menu.setActiveAction(action)
        QTest.keyClick(menu, Qt.Key.Key_Return)
        self.settle()

    def new(self, kind, name):
        self.menu(self.window.form.new_menu, kind)
        self.type(name)
        self.settle()
        return self.document.id

    def _click_index(self, view, index, point=None):
        view.scrollTo(index)
        rect = view.visualRect(index)
        QTest.mouseClick(view.viewport(), LEFT, pos=point(rect) if point else rect.center())
        self.settle()

    def open(self, title):
        if self.window.sidebar.isHidden() and self.window.editor and self.document.kind == "scene":
            self.window.form.show_list.trigger()
        model = self.window.sidebar.model
        at = next(at for at, row in enumerate(model.rows) if not isinstance(row, str) and row.title == title)
        self._click_index(self.window.sidebar.form.documents, model.index(at))

    def button(self, name, within=None):
        """The drawn button that a screen reader calls this, or else the first whose name begins so."""
        self.settle()
        shown = [one for one in (within or self.window).findChildren(Pressable) if one.isVisible()]
        named = [one for one in shown if name in (one.accessibleName(), one.node.spoken())]
        return (named or [one for one in shown if one.accessibleName().startswith(name)])[0]

    def push(self, *names, within=None):
        for name in names:
            self.click(self.button(name, within))

    def drawn_dot(self, name, rank):
        """One of the dots of a drawn Skill or knack."""
        button = self.button(name)
        dots, box = next(part for part in button.node.parts(*button.size().toTuple()) if hasattr(part[0], "pitch"))
        QTest.mouseClick(button, LEFT, pos=QPoint(box.left + int((rank - 0.5) * dots.pitch), box.top + box.height // 2))
        self.settle()

    def drawn(self, holder=None):
        """All that is drawn there, as a screen reader would read it."""
        self.settle()
        widgets = (holder or self.window.editor).findChildren(QWidget)
        return [one.accessibleName() for one in widgets if isinstance(one, Label | Pressable) and one.isVisible()]

    def tab(self, title):
        editor = self.window.editor
        tabs = [tab for tab in editor.shown_tabs if tab.title == title]
        tab = next((tab for tab in tabs if tab in editor.steps), tabs[0])
        if tab not in editor.steps:
            self.push(str(tab.mode.value), within=editor.form.top)
        rail = editor.form.rail
        if rail.isVisible():
            self._click_index(rail, rail.rows_model.index(editor.steps.index(tab), 0))
        elif len(editor.steps) > 1:
            self.choose(editor.form.step_menu, title)

    def texts(self, holder, column=0):
        return [row.cells[column].text for row in getattr(holder, "table", holder).rows]

    def texts_of_row(self, holder, first):
        row = next(row for row in getattr(holder, "table", holder).rows if row.cells[0].text.startswith(first))
        return [cell.text for cell in row.cells]

    def cell(self, holder, row, column=0, point=None):
        """Click a cell. The row is its number, or any of its texts."""
        self.settle()
        table = getattr(holder, "table", holder)
        if isinstance(row, str):
            exact = [at for at, one in enumerate(table.rows) if any(cell.text == row for cell in one.cells)]
            row = (exact or [at for at, one in enumerate(table.rows) if any(row in cell.text for cell in one.cells)])[0]
        assert table.isVisible()
        self._click_index(table, table.rows_model.index(row, column % len(table.rows_model.columns)), point)

    def write(self, holder, row, column, text):
        self.cell(holder, row, column)
        self.enter(getattr(holder, "table", holder), text)

    def enter(self, table, text):
        """Fill in the cell that is being edited."""
        self.settle()
        editor = table.indexWidget(table.currentIndex())
        if isinstance(editor, QComboBox) and editor.findText(text, Qt.MatchFlag.MatchStartsWith) >= 0:
            self.choose(editor, text)
            return
        if isinstance(editor, QComboBox):
            editor.hidePopup()
        self.type(text, editor)
        self.key("Return", editor)

    def dot(self, holder, row, rank, column=1):
        self.cell(holder, row, column, lambda rect: cell_painting.dot_rect(rect, rank).center())

    def click_dot(self, name, rank):
        """On a second-edition Hero's page of Traits or Skills."""
        self.settle()
        dots = self.page.dots[name]
        QTest.mouseClick(dots, LEFT, pos=dots.centre_of(rank).toPoint())
        self.settle()

    def click_option(self, name, *, tick=True):
        """Click the box of a picker's row, or else its name. The row is found by its entry's key."""
        self.settle()
        view = self.page.list
        at = next(at for at, row in enumerate(view.rows) if not isinstance(row, str) and row.entry.name == name)
        self._click_index(view, view.model().index(at, 0), lambda rect: QPoint(20 if tick else 60, rect.center().y()))

    def step(self, holder, row, column, by):
        for _ in range(abs(by)):
            self.cell(holder, row, column, lambda rect: cell_painting.stepper_rects(rect)[by > 0].center())

    def row_menu(self, holder, row, text):
        self.cell(holder, row, -1)
        self.menu(QApplication.activePopupWidget(), text)

    def take(self, name):
        """Search the page's picker, and press Enter."""
        self.type(name, self.page.search)
        self.key("Return", self.page.search)

    def more(self, text):
        """Choose from the menu of the picker's highlighted entry."""
        self.push("More", within=self.form.verbs)
        self.menu(QApplication.activePopupWidget(), text)

    def options(self):
        return [row.entry.title for row in self.page.list.rows if not isinstance(row, str)]

    @property
    def dialog(self):
        self.qtbot.waitUntil(lambda: QApplication.activeModalWidget() is not None)
        dialog = QApplication.activeModalWidget()
        self.activate(dialog)
        return dialog

    def ok(self):
        self.click(self.dialog.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Ok))

    def answer(self, *values):
        """Fill in a question's fields in order, and accept it. None leaves a field alone."""
        for widget, value in zip(getattr(self.dialog, "inputs", ()), values, strict=False):
            if value is None:
                continue
            if isinstance(widget, QComboBox):
                self.choose(widget, value)
            elif isinstance(value, bool):
                if widget.isChecked() != value:
                    self.click(widget)
            else:
                self.type(str(value), widget)
        self.ok()

    def will_choose(self, path):
        """The system's file dialogs cannot be clicked."""
        for name in ("getOpenFileName", "getSaveFileName"):
            self.monkeypatch.setattr(QFileDialog, name, lambda *_: (str(path), ""))
        self.monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(path))

    def print_dialog(self, **choices):
        if QApplication.activeModalWidget() is None:
            self.key("Ctrl+P")
        form = self.dialog.form
        for name, text in choices.items():
            self.click(getattr(form, name)) if text is True else self.choose(getattr(form, name), text)
        self.qtbot.waitUntil(form.save.isEnabled, timeout=60_000)
        return form

    def export(self, path, **choices):
        form = self.print_dialog(**choices)
        self.will_choose(path)
        self.click(form.save)
        self.qtbot.waitUntil(path.exists, timeout=60_000)
        self.settle()
        return path.read_bytes()

    def findings(self):
        editor = self.window.editor
        was_open = not editor.form.drawer.isHidden()
        editor.show_findings(True)
        found = self.texts(editor.findings.form.table)
        editor.show_findings(was_open)
        return found

    def open_findings(self):
        editor = self.window.editor
        if not editor.form.bottom.isVisible():
            self.push("Build", within=editor.form.top)
        if not editor.findings.isVisible():
            self.push("Findings")
        return editor.findings.form.table

    def notices(self):
        return [notice.message for notice in self.window.notices.frames]
