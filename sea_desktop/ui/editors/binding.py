"""Ties a form's inputs to a document, by the `field` property that each has in Qt Designer."""

from collections.abc import Callable
from functools import reduce

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QPlainTextEdit, QSpinBox, QWidget

from sea_desktop.rules.base.field_names import has_path
from sea_desktop.rules.base.paths import WHOLE, Path, member, path_of, value_at
from sea_desktop.rules.base.text import among
from sea_desktop.rules.base.typed_text import Splice
from sea_desktop.ui.editors.subject import Subject
from sea_desktop.ui.widgets.inputs import MOST_LETTERS, units


def _split(text: str, separator: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, text.split(separator)))))


class Bindings:
    def __init__(self, owner: QWidget, subject: Subject, base: Callable[[], Path]) -> None:
        """A field that begins with a dot lies inside whatever `base` gives: the chosen Story, say."""
        self._subject, self._base = subject, base
        self._showing = False
        self.widgets = [widget for widget in owner.findChildren(QWidget) if widget.property("field")]
        for widget in self.widgets:
            self._connect(widget)

    def path(self, widget: QWidget) -> Path | None:
        """None while there is no item for its field to lie in."""
        field: str = widget.property("field")
        base = self._base() if field.startswith(".") else WHOLE
        if field.startswith(".") and not base:
            return None
        path = reduce(member, path_of(field.removeprefix(".")), base)
        model = type(self._subject.document)
        if not has_path(model, path):
            raise AttributeError(f"{widget.objectName()} is bound to {field!r}, which {model.__name__} does not have.")
        return path

    def _connect(self, widget: QWidget) -> None:
        def write(value: object, *, typing: bool = True) -> None:
            if not self._showing and (path := self.path(widget)):
                self._subject.set(path, value, typing=typing)

        if isinstance(widget, QLineEdit):
            separator = widget.property("separator")
            widget.setMaxLength(MOST_LETTERS)
            widget.textEdited.connect(lambda text: write(_split(text, separator) if separator else text))
            widget.returnPressed.connect(self._subject.workspace.finish_renames)
        elif isinstance(widget, QPlainTextEdit):
            widget.setUndoRedoEnabled(False)
            widget.textChanged.connect(lambda: write(widget.toPlainText()))
        elif isinstance(widget, QSpinBox):
            # Special text, such as "None", stands for no value at all.
            widget.valueChanged.connect(
                lambda n: write(None if widget.specialValueText() and n == widget.minimum() else n)
            )
        elif isinstance(widget, QComboBox):
            widget.activated.connect(lambda: write(widget.currentData(), typing=False))
        elif isinstance(widget, QCheckBox):
            widget.toggled.connect(lambda ticked: write(ticked, typing=False))

    def show(self) -> None:
        self._showing = True
        document = self._subject.document
        for widget in self.widgets:
            path = self.path(widget)
            show_value(widget, value_at(document, path) if path else None, follow=self._subject.workspace.undoing)
        self._showing = False


def _cursor_after(splice: Splice, text: str) -> int:
    """Where the place of a change is in doubt, it was more likely between two words than inside one."""
    end = splice.start + len(splice.added)
    places = range(end, max(0, end - splice.slack) - 1, -1)
    return units(text[: next((at for at in places if at == len(text) or not text[at - 1 : at + 1].isalnum()), end)])


def _show_text(box: QPlainTextEdit, text: str, *, follow: bool) -> None:
    """Only what differs is rewritten, so that the view does not jump. The cursor may `follow` to that place."""
    if not box.hasFocus():
        box.setPlainText(text)
        return
    splice, cursor = Splice.between(box.toPlainText(), text), box.textCursor()
    cursor.setPosition(start := units(text[: splice.start]))
    cursor.setPosition(start + units(splice.removed), QTextCursor.MoveMode.KeepAnchor)
    cursor.insertText(splice.added)
    if follow:
        cursor.setPosition(_cursor_after(splice, text))
        box.setTextCursor(cursor)


def show_value(widget: QWidget, value: object, *, follow: bool) -> None:
    """Touch a widget only if it differs, so that the cursor and selection stay put."""
    if isinstance(widget, QLineEdit):
        separator = widget.property("separator")
        typed = _split(widget.text(), separator) if separator else widget.text()
        if (value or None) != (typed or None):
            text = f"{separator} ".join(value) if isinstance(value, tuple) else str(value or "")
            splice = Splice.between(widget.text(), text)
            widget.setText(text)
            widget.setCursorPosition(_cursor_after(splice, text) if widget.hasFocus() else 0)
    elif isinstance(widget, QPlainTextEdit) and widget.toPlainText() != (value or ""):
        _show_text(widget, str(value or ""), follow=follow)
    elif isinstance(widget, QSpinBox):
        if (number := value if isinstance(value, int) else widget.minimum()) != widget.value():
            widget.setValue(number)
    elif isinstance(widget, QComboBox):
        stored = [widget.itemData(at) for at in range(widget.count())]
        if isinstance(value, str):
            value = among(value, map(str, stored)) or value
        if value and value not in stored:  # a name that no pack has is still shown
            widget.addItem(str(value), value)
        widget.setCurrentIndex(max(0, widget.findData(value)))
    elif isinstance(widget, QCheckBox):
        widget.setChecked(bool(value))
