"""A form for any sort of catalog entry, built from the sort's model."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Literal, get_args, get_origin

from pydantic import ValidationError
from pydantic.fields import FieldInfo
from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QSpinBox,
    QWidget,
)

from sea_desktop.rules.base.model import MAX_NUMBER, Model, Names
from sea_desktop.rules.base.paths import WHOLE, Path, member, value_at, with_added, with_value
from sea_desktop.rules.content.entry import Entry, Refers
from sea_desktop.rules.content.vocabulary import Vocabulary
from sea_desktop.rules.merging.value_titles import value_title
from sea_desktop.ui.widgets.effect_list import EffectList, accepted_types
from sea_desktop.ui.widgets.inputs import MOST_LETTERS, calm_inputs, fill
from sea_desktop.ui.widgets.listing import Listing
from sea_desktop.ui.widgets.name_line import NameLine, join, split
from sea_desktop.ui.widgets.rows import Cell, Column, Row
from sea_desktop.words import Phrase, tr, tr_as

_LONG = 14  # with more fields than this, the effects would be out of sight at the end
# What most entries need comes first, and the sort's own fields keep their order, at 0.
_PLACES = {"name": -6, "label": -5, "reminder": -4, "page": -3, "cost": -2, "about": 2, "ideas": 2, "note": 3}
_FIRST_ASKED = ("name", "label", "reminder", "page", "cost")
_WHAT_FOR = {
    "reminder": Phrase("What it does, as the sheet will say it"),
    "about": Phrase("A line for someone who is choosing it"),
    "colour": Phrase("Such as #2f6b3a"),
    "emblem": Phrase("One of ours, such as oak, harp or anchor, or an SVG path"),
    "note": Phrase("Shown when choosing it, and never printed on a sheet"),
}

Change = Callable[[object], None]


def _title(field: FieldInfo) -> str:
    return str(Phrase(field.title)) if field.title else ""


def _span(field: FieldInfo) -> tuple[int, int]:
    return next((rule.ge for rule in field.metadata if hasattr(rule, "ge")), -MAX_NUMBER), MAX_NUMBER


def _is_number(kind: object) -> bool:
    """Also one that may be None."""
    if get_origin(kind) in (tuple, Literal):
        return False
    if get_origin(kind) is Annotated:
        return _is_number(get_args(kind)[0])
    return kind is int or any(map(_is_number, get_args(kind)))


def _fields_in_order(model: type[Entry]) -> list[tuple[str, FieldInfo]]:
    fields = [(name, field) for name, field in model.model_fields.items() if field.title]
    early = len(fields) > _LONG and len(model.effect_fields()) == 1
    places = _PLACES | dict.fromkeys(model.effect_fields(), -1 if early else 1)
    return sorted(fields, key=lambda item: places.get(item[0], 0))


class EntryForm(QWidget):
    edited = Signal()
    unfolded = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.entry = Entry(name="")
        self.inputs: dict[str, QWidget] = {}
        self._followers: list[Callable[[], None]] = []
        self._layout = QFormLayout(self)
        self._layout.setContentsMargins(0, 0, 4, 0)

    def edit(self, entry: Entry, vocabulary: Vocabulary, *, named: bool) -> None:
        """The name of an entry that is `named` is its key, and is fixed."""
        self.entry = entry
        takes_effects = bool(accepted_types(entry, vocabulary.edition))
        for name, field in _fields_in_order(type(entry)):
            if name == "label" and not named:
                continue
            if name in entry.effect_fields() and not (takes_effects or vars(entry)[name]):
                continue
            widget = self.inputs[name] = self._input(name, field, vocabulary)
            widget.setAccessibleName(_title(field))
            if isinstance(widget, QLineEdit) and name in _WHAT_FOR:
                widget.setPlaceholderText(str(_WHAT_FOR[name]))
            if isinstance(widget, NameLine):
                widget.line.setAccessibleName(_title(field))
            if isinstance(widget, Listing | EffectList):
                self._layout.addRow(widget)
            else:
                self._layout.addRow("" if isinstance(widget, QCheckBox) else _title(field), widget)
        self.inputs["name"].setEnabled(not named)
        calm_inputs(self)

    def fold_away(self) -> None:
        """Show only what copying from a book needs, and a button for the rest."""
        rest = [widget for name, widget in self.inputs.items() if name not in _FIRST_ASKED]
        label = self._layout.labelForField(self.inputs["reminder"])
        if isinstance(label, QLabel) and label.text() == _title(Entry.model_fields["reminder"]):  # and not “Quirk”
            label.setText(tr_as("of an entry", "Text"))
        more = QPushButton(tr("More…"), autoDefault=False)
        more.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._layout.addRow("", more)

        def show_rest(shown: bool) -> None:
            for widget in rest:
                self._layout.setRowVisible(widget, shown)
            if shown:
                rest[0].setFocus()
                self.unfolded.emit()
            self._layout.setRowVisible(more, not shown)

        more.clicked.connect(lambda: show_rest(True))
        show_rest(False)

    def _become(self, make: Callable[[], Entry]) -> None:
        try:
            self.entry = make()
        except ValidationError:  # half-typed; the last good value stands
            return
        for show in self._followers:
            show()
        self.edited.emit()

    def _set(self, path: Path, value: object) -> None:
        self._become(lambda: with_value(self.entry, path, value))

    def _input(self, name: str, field: FieldInfo, vocabulary: Vocabulary) -> QWidget:
        path, kind = member(WHOLE, name), field.annotation
        value, change = value_at(self.entry, path), partial(self._set, path)
        if name in self.entry.effect_fields():
            effects = EffectList(_title(field), value, self.entry, vocabulary)
            effects.edited.connect(lambda: change(effects.effects))
            self._followers.append(lambda: effects.belong_to(self.entry))
            return effects
        if kind is bool:
            box = QCheckBox(_title(field))
            box.setChecked(value)
            box.toggled.connect(change)
            return box
        if _is_number(kind):
            return _number(field, value, change)
        if get_origin(kind) is Literal:
            return _choice(get_args(kind), value, change)
        item = next(iter(get_args(kind)), None)
        if isinstance(item, type) and issubclass(item, Model):
            return self._table(path, _title(field), item)
        if sort := next((mark.sort for mark in field.metadata if isinstance(mark, Refers)), ""):
            return _names(value, vocabulary.of_sort(sort), change)
        return _line(value, change)

    def _table(self, path: Path, title: str, item: type[Model]) -> Listing:
        listing, fields = Listing(), item.model_fields
        listing.describe(title, tr("There are none."))
        listing.set_up(*(Column(_title(field), 80 if field.annotation is int else 0) for field in fields.values()))
        listing.button(tr("Add"), lambda: self._become(lambda: with_added(self.entry, path, item())))

        def row(at: int) -> Row:
            own = member(path, at)
            cells = tuple(self._cell(member(own, name), field) for name, field in fields.items())
            return Row(at, cells, partial(self._set, own, None))

        def show() -> None:
            listing.show_rows([row(at) for at in range(len(value_at(self.entry, path)))])

        self._followers.append(show)
        show()
        return listing

    def _cell(self, path: Path, field: FieldInfo) -> Cell:
        value, change = value_at(self.entry, path), partial(self._set, path)
        if isinstance(value, bool):
            return Cell(tick=value, change=change)
        if isinstance(value, int):
            return Cell(number=value, span=_span(field), change=change)
        if isinstance(value, tuple):
            return Cell(join(value), placeholder="…", change=lambda text: change(split(text)))
        return Cell(value, placeholder="…", change=change)


def _number(field: FieldInfo, value: int | None, change: Change) -> QSpinBox:
    low, high = _span(field)
    optional = field.default is None
    if optional:
        low = -1
    spin = QSpinBox(minimum=low, maximum=high, value=low if value is None else value)
    spin.setSpecialValueText(tr_as("no number is given", "None") if optional else "")
    spin.setMaximumWidth(110)
    spin.valueChanged.connect(lambda number: change(None if optional and number == low else number))
    return spin


def _choice(words: Names, value: str, change: Change) -> QComboBox:
    combo = QComboBox()
    fill(combo, ((word, value_title(word) or tr("Nothing")) for word in words), value)
    combo.activated.connect(lambda: change(combo.currentData()))
    return combo


def _names(value: str | Names, titles: dict[str, str], change: Change) -> NameLine:
    several = isinstance(value, tuple)
    line = NameLine(value if isinstance(value, tuple) else (value,), titles, several=several)
    line.edited.connect(lambda: change(line.names if several else line.names[0]))
    return line


def _line(value: str | Names, change: Change) -> QLineEdit:
    several = isinstance(value, tuple)
    line = QLineEdit(maxLength=MOST_LETTERS, placeholderText=tr("Separate them with semicolons") if several else "")
    line.setText(join(value) if isinstance(value, tuple) else value)
    line.setCursorPosition(0)
    line.textChanged.connect(lambda text: change(split(text) if several else text))
    return line
