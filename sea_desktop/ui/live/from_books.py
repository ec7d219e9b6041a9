"""The passages of the user's books on a live sheet. A click on a row's book shows its passage."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from sea_desktop.rules.base.text import joined
from sea_desktop.rules.content.entry import Entry, Key
from sea_desktop.storage.library import Place
from sea_desktop.ui.books.passages import opening, page_link, passage_card, place_of
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.canvas import Canvas
from sea_desktop.ui.canvas.folding import Fold
from sea_desktop.ui.canvas.layout import Beside, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.words import content, tr


class FromBooks:
    def __init__(self, canvas: Canvas, edition: Callable[[], int]) -> None:
        self._canvas, self._edition = canvas, edition

    def place(self, key: Key | None) -> Place | None:
        return place_of(key, self._edition())

    def _show(self, key: object, places: Sequence[tuple[str, Place]]) -> None:
        from sea_desktop.ui.books.popup import PassagePopup

        anchor: QWidget = self._canvas.buttons.get(key) or self._canvas
        PassagePopup(anchor, Stack(*(passage_card(self._canvas, place, title) for title, place in places), gap=6))

    def _button(self, title: str, places: Sequence[tuple[str, Place]]) -> Node:
        name, key = tr("{name}, in your book", name=title), ("book", *(place.passage.key for _, place in places))
        return Button("", partial(self._show, key, places), "link", icon="book", name=name, tip=name, key=key)

    def row(self, key: Key | None, row: Callable[[str, Node | None], Fold], text: str, button: Node | None) -> Fold:
        """With no `text` of its own, or only an aside such as its page, it has the passage's first words."""
        place = self.place(key)
        if place is None:
            return row(text, button)
        if not place.passage.text.strip():
            return row(text, Beside(button, page_link(self._canvas, place), gap=2))
        if not text or (text.startswith("(") and text.endswith(")")):
            text = joined(opening(place), text, by=" ")
        title = content(place.passage.name)
        return row(text, Beside(button, self._button(title, [(title, place)]), gap=2))

    def section(self, title: str, entries: Iterable[Entry]) -> Node | None:
        """For tiles, which have no room: one button for their heading."""
        places = [(one.title, place) for one in entries if (place := self.place(one.key))]
        return self._button(title, places) if places else None
