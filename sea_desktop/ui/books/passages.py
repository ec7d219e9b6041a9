"""A book's words, laid over an entry on screen. This module is light, since every sheet loads it."""

from functools import partial

from PySide6.QtWidgets import QApplication, QWidget

from sea_desktop.rules.content.entry import Key
from sea_desktop.storage.library import Place, library
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Beside, Card, Grow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.text import Run, Words, quiet
from sea_desktop.words import tr


def place_of(key: Key | None, edition: int) -> Place | None:
    return library().places(edition).get(key) if key else None


def opening(place: Place, letters: int = 170) -> str:
    text = " ".join(place.passage.text.split())
    return text if len(text) <= letters else text[:letters].rsplit(" ", 1)[0] + "…"


def open_book(parent: QWidget, place: Place) -> None:
    from sea_desktop.ui.books.viewer import open_at

    if popup := QApplication.activePopupWidget():
        popup.close()
    open_at(QApplication.activeModalWidget() or parent, place)


def page_link(parent: QWidget, place: Place) -> Node:
    page = place.book.page_name(place.passage.page)
    name = tr("Open {book} at {page}", book=place.book.title, page=page)
    press = partial(open_book, parent, place)
    return Button(page, press, "link", icon="book", name=name, tip=name, key=("page", place.passage.key))


def passage_card(parent: QWidget, place: Place | None, title: str = "") -> Node | None:
    if place is None:
        return None
    name = Run(title, "text", strong=True) if title else Run(place.book.title, italic=True)
    head = Beside(Grow(quiet(name, one_line=True)), page_link(parent, place))
    paragraphs = (Words(text) for text in place.passage.text.splitlines() if text.strip())
    return Card(Stack(head, *paragraphs, gap=4), across=10, down=6)
