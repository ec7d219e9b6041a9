"""What changes in play. Blocks draw it through this, as ink on a flat sheet and as fields on a fillable one."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from sea_desktop.printing.acroform import AcroForm, Area, Look
from sea_desktop.printing.styles import BODY, Style
from sea_desktop.rules.fillable.form_map import FormField, field_key
from sea_desktop.rules.fillable.targets import Target, is_tracker
from sea_desktop.words import commas, tr


@dataclass(eq=False)
class Owner:
    """A sheet, or all the cards of one document, with the fields that have been drawn on it."""

    title: str
    sheet: int | None  # which of the job's sheets it belongs to
    guest: bool = False  # it shows another document than that sheet's, as the card of a cast member does
    fields: list[FormField] = field(default_factory=list)


@dataclass
class _Passage:
    """Lines that have been drawn one under another, and will be one field."""

    key: object
    label: str
    area: Area
    target: Target | None
    texts: list[str] = field(default_factory=list)
    looks: list[Look] = field(default_factory=list)


class Fields:
    """A field's `target` is what it stands for. What is filled in without one is kept in the notes, by its label.

    `about` tells such a field from its neighbours, where the label does not.
    """

    def __init__(self, form: AcroForm | None = None, *, fresh: bool = False) -> None:
        """On a `fresh` sheet, the trackers are empty."""
        self._form, self._fresh = form, fresh
        self.zoom = 1.0
        self._owner: Owner | None = None
        self._owners: dict[Owner, None] = {}
        self._passage: _Passage | None = None
        self.heading = ""  # the last one drawn, which labels the fields under it
        self._row = 0
        self._keys: Counter[str] = Counter()

    @property
    def live(self) -> bool:
        return self._form is not None

    @property
    def owners(self) -> list[Owner]:
        return list(self._owners)

    def begin(self, owner: Owner) -> None:
        if owner is not self._owner:
            self.flush()
            self._owner, self._owners[owner] = owner, None

    def _is_cleared(self, target: Target | None) -> bool:
        return self._fresh and target is not None and is_tracker(target)

    def _on_paper(self, area: Area) -> Area:
        return Area(*(length * self.zoom for length in (area.x, area.top, area.width, area.height)))

    def next_row(self) -> None:
        self._row += 1

    def _label(self, *parts: str) -> str:
        return commas(dict.fromkeys(filter(None, (self.heading, *parts)))) or tr("Line")

    def _record(self, label: str, printed: bool | str, target: Target | None, gap: str = "\n") -> str:
        """It gives the field a name of its own, since fields of one name would share their value."""
        owner = self._owner
        assert owner is not None
        if owner.guest:
            label, target = label if self.heading == owner.title else commas((owner.title, label)), None
        key = field_key(target)
        self._keys[key] += 1
        name = f"{key} #{self._keys[key]}"
        owner.fields.append(FormField(name, label, printed, target, self._row, gap))
        return name

    def mark(
        self,
        label: str,
        area: Area,
        look: Callable[[bool], object],
        *,
        on: bool,
        target: Target | None = None,
        about: str = "",
    ) -> None:
        """A box that `look` draws marked or empty. The marked one must cover the empty one."""
        on = on and not self._is_cleared(target)
        look(on and not self.live)
        if self._form:
            self.flush()
            name = self._record(self._label(about, label), on, target)
            self._form.check_box(name, self._label(label), self._on_paper(area), lambda: look(True), on=on)

    def value(
        self,
        label: str,
        area: Area,
        text: str = "",
        style: Style = BODY,
        look: Look | None = None,
        *,
        target: Target | None = None,
        about: str = "",
        wraps: bool = False,
    ) -> None:
        """A line or a number, which `look` draws. A line to write on wraps, in type that shrinks to fit."""
        if self._is_cleared(target):
            text, look = "", None
        if self._form:
            self.flush()
            name = self._record(self._label(about, label), text, target)
            size, looks = style.size * self.zoom, [look] if look else []
            low = area.height < 2 * style.size
            area = self._on_paper(area)
            self._form.text_box(
                name, self._label(label), area, text, 0 if wraps and low else size, looks, multiline=wraps
            )
        elif look:
            look()

    def passage(self, key: object, area: Area, text: str, look: Look, target: Target | None) -> None:
        """A line of running text. Those with one key make one field in each column that they reach."""
        if not self.live:
            look()
            return
        last = self._passage
        if not (last and last.key is key and last.area.x == area.x and last.area.top < area.top):
            self.flush()
            last = self._passage = _Passage(key, self._label(), area, target)
        last.area = replace(last.area, height=area.top + area.height - last.area.top)
        last.texts.append(text)
        last.looks.append(look)

    def flush(self) -> None:
        """Fields are added in the order that they are drawn, which is the order that the Tab key follows."""
        last, self._passage = self._passage, None
        if self._form and last:
            whole = "".join(last.texts)
            text = whole.rstrip()
            name = self._record(last.label, text, last.target, whole[len(text) :] if last.texts[-1] else "\n")
            self._form.text_box(
                name, last.label, self._on_paper(last.area), text, BODY.size * self.zoom, last.looks, multiline=True
            )

    def end_page(self) -> None:
        self.flush()
        self.heading = ""
