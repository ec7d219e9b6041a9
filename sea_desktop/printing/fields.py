"""What changes in play. Blocks draw it through this, as ink on a flat sheet and as fields on a fillable one."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from sea_desktop.printing.acroform import AcroForm, Area, Look
from sea_desktop.printing.theme import BODY, Style


@dataclass
class _Passage:
    """Lines that have been drawn one under another, and will be one field."""

    key: object
    label: str
    area: Area
    texts: list[str] = field(default_factory=list)
    looks: list[Look] = field(default_factory=list)


class Fields:
    def __init__(self, form: AcroForm | None = None) -> None:
        self._form = form
        self._passage: _Passage | None = None
        self.topic = ""  # the last heading drawn, which names the fields under it

    @property
    def live(self) -> bool:
        return self._form is not None

    def _label(self, label: str) -> str:
        return ", ".join(dict.fromkeys(filter(None, (self.topic, label)))) or "Line"

    def mark(self, label: str, area: Area, look: Callable[[bool], object], *, on: bool) -> None:
        """A box that `look` draws marked or empty. The marked one must cover the empty one."""
        look(on and not self.live)
        if self._form:
            self.flush()
            self._form.check_box(self._label(label), area, lambda: look(True), on=on)

    def value(self, label: str, area: Area, text: str = "", style: Style = BODY, look: Look | None = None) -> None:
        """One line or number, which `look` draws."""
        if self._form:
            self.flush()
            self._form.text_box(self._label(label), area, text, style, [look] if look else [])
        elif look:
            look()

    def passage(self, key: object, area: Area, text: str, look: Look) -> None:
        """A line of running text. Those with one key make one field in each column that they reach."""
        if not self.live:
            look()
            return
        last = self._passage
        if not (last and last.key is key and last.area.x == area.x and last.area.top < area.top):
            self.flush()
            last = self._passage = _Passage(key, self._label(""), area)
        last.area = replace(last.area, height=area.top + area.height - last.area.top)
        last.texts.append(text)
        last.looks.append(look)

    def flush(self) -> None:
        """Fields are added in the order that they are drawn, which is the order that the Tab key follows."""
        last, self._passage = self._passage, None
        if self._form and last:
            text = "".join(last.texts).rstrip()
            self._form.text_box(last.label, last.area, text, BODY, last.looks, multiline=len(last.texts) > 1)

    def end_page(self) -> None:
        self.flush()
        self.topic = ""
