"""What to print and how. This module is light, so that the window can import it without reportlab."""

import datetime
from collections.abc import Mapping
from dataclasses import field
from pathlib import Path
from typing import Literal

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.document import Document
from sea_desktop.rules.content.entry import Key
from sea_desktop.rules.review.sheet import AnySheet
from sea_desktop.storage.library import Excerpt
from sea_desktop.words import Phrase

Paper = Literal["a4", "letter", "phone"]
Part = Literal["record", "rules", "notes", "journal", "possessions", "history"]  # what can be left out of a sheet
CardSize = Literal["poker", "index"]  # 2.5 × 3.5 and 3 × 5 inches
NO_DECK = Phrase("Only a Hero with Maneuvers, powers, Arcana or Advantages that cost something has a deck.")


@frozen
class Options:
    paper: Paper = "a4"
    date: datetime.date | None = None
    language: str = ""  # with none, the one that is being spoken
    gm_notes: bool = False
    sheets: bool = True
    cards: bool = False  # they follow the sheets
    card_size: CardSize = "poker"
    deck: bool = False  # each Hero's, after the other cards
    duplex: bool = False  # each sheet begins a leaf, and cards have backs
    as_one: bool = False  # its sheets stay together, as an evening's do, and so may share a leaf
    fold: bool = False  # each card has its back beside it
    black: bool = False
    large: bool = False
    book_text: bool = False  # passages from the user's own books follow each sheet, and fill cards
    fresh: bool = False  # the trackers are left empty
    without: frozenset[Part] = frozenset()
    blank: bool = False  # an empty form of each sheet's kind, to fill in with a pencil
    fillable: bool = False  # what changes in play is form fields, which Qt neither previews nor prints
    attach: bool = False  # each sheet carries its document, so that the PDF can be imported


@frozen
class Job:
    """It can be pickled, because the window renders in another process."""

    sheets: tuple[AnySheet, ...]
    options: Options = Options()
    portraits: Mapping[str, Path] = field(default_factory=dict)  # by the name in a document's `portrait`
    excerpts: Mapping[int, Mapping[Key, Excerpt]] = field(default_factory=dict)  # by edition


@frozen
class Rendered:
    pdf: bytes
    pages: int
    warnings: tuple[str, ...] = ()
    copies: tuple[Document, ...] = ()  # those attached, for the campaign to remember
