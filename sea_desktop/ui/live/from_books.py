"""The passages of the user's books on a live sheet. A click on a row's book shows its passage under it."""

from collections.abc import Callable, Hashable, Iterable

from PySide6.QtWidgets import QWidget

from sea_desktop.rules.content.entry import Entry, Key
from sea_desktop.storage.library import Place
from sea_desktop.ui.books.passages import page_link, passage_card, place_of
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.folding import Fold
from sea_desktop.ui.canvas.layout import Beside, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.words import content, tr

_OPENING, _TIP = 170, 700  # letters


def opening(place: Place, letters: int = _OPENING) -> str:
    text = " ".join(place.passage.text.split())
    return text if len(text) <= letters else text[:letters].rsplit(" ", 1)[0] + "…"


class FromBooks:
    def __init__(self, page: QWidget, edition: Callable[[], int], redraw: Callable[[], object]) -> None:
        self._page, self._edition, self._redraw = page, edition, redraw
        self.opened: frozenset[Hashable] = frozenset()

    def place(self, key: Key | None) -> Place | None:
        return place_of(key, self._edition())

    def _switch(self, key: Hashable, title: str, tip: str = "") -> Node:
        def press() -> None:
            self.opened ^= {key}
            self._redraw()

        name, opened = tr("{name}, in your book", name=title), key in self.opened
        icon, tip = "up" if opened else "book", "" if opened else tip or name
        return Button(
            "", press, "link", icon=icon, name=name, value=tr("shown") if opened else "", tip=tip, key=("book", key)
        )

    def row(self, key: Key | None, row: Callable[[str, Node | None], Fold], text: str, button: Node | None) -> Fold:
        """With no `text` of its own, it has the passage's first words."""
        place = self.place(key)
        if place is None:
            return row(text, button)
        passage = place.passage
        if not passage.text.strip():
            return row(text, Beside(button, page_link(self._page, place), gap=2))
        tools = Beside(button, self._switch(key, content(passage.name), opening(place, _TIP)), gap=2)
        if key not in self.opened:
            return row(text or opening(place), tools)
        fold, card = row(text, tools), passage_card(self._page, place)
        return Fold(Stack(fold.whole, card, gap=3), Stack(fold.short, card, gap=3), fold.turn)

    def section(self, title: str, entries: Iterable[Entry]) -> tuple[Node | None, Node | None]:
        """For tiles, which have no room: a button for their heading, and the passages that it shows."""
        places = [(one, place) for one in entries if (place := self.place(one.key))]
        if not places:
            return None, None
        key = tuple(one.key for one, _ in places)
        cards = (passage_card(self._page, place, one.title) for one, place in places)
        return self._switch(key, title), Stack(*cards, gap=4) if key in self.opened else None
