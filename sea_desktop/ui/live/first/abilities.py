"""Schools, Arcana, Advantages and Backgrounds on a first-edition live sheet."""

from collections.abc import Callable, Sequence
from functools import partial

from sea_desktop.rules.base.document import Document
from sea_desktop.rules.first.character.disciplines import Training
from sea_desktop.rules.first.character.sheet import CharacterSheet
from sea_desktop.rules.first.content.entries import Arcana, Background, Flaw, Hubris
from sea_desktop.rules.first.hero.abilities import Held
from sea_desktop.rules.first.opposition.villain import Villain
from sea_desktop.rules.first.table.tray import AtTable, Player
from sea_desktop.rules.summary.stat_block import Line
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.folding import Fold
from sea_desktop.ui.canvas.layout import Around, Beside, FirstToFit, Gap, Grow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.shapes import Coin
from sea_desktop.ui.canvas.terms import explained
from sea_desktop.ui.canvas.text import Run, Words, heading, quiet
from sea_desktop.ui.live.first.dice import signed
from sea_desktop.ui.live.from_books import FromBooks
from sea_desktop.ui.live.pieces import use_button
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.words import tr, tr_n

_LEAST_FOR_WORDS = 140
Do = Callable[[Player], object]
Table = Callable[[], AtTable]
Rows = Sequence[Node | Fold | None]


def spaced(section: Node) -> Node:
    """With a little more room above it than its rows have between them."""
    return Stack(Gap(3), section, gap=0)


def _entry(books: FromBooks, line: Line, button: Node | None = None, *, turn: int = 0) -> Fold:
    """A name runs on into what it does, which takes half the lines of setting it apart."""
    aside = Run(" " + line.tag.replace(" ", "\N{NO-BREAK SPACE}"), "accent") if line.tag else None

    name = Run(line.name, "text", strong=True), aside

    def row(text: str, tools: Node | None, *, one_line: bool) -> Node:
        run_on = Beside(Grow(quiet(*name, "  " if text else None, *explained(text), one_line=one_line)), tools)
        if tools is None or not text:
            return run_on
        # Beside a wide button, the words would be a ribbon and the name would be cut.
        least = max(scaled(_LEAST_FOR_WORDS), quiet(*name, "  …").natural_width()) + 8 + tools.natural_width()
        apart = Stack(Beside(Grow(quiet(*name)), tools), quiet(*explained(text), one_line=one_line), gap=0)
        return FirstToFit(Around(run_on, width=least), apart)

    def fold(text: str, tools: Node | None) -> Fold:
        return Fold(row(text, tools, one_line=False), row(text, tools, one_line=True), turn)

    return books.row(line.entry, fold, line.text, button)


def _section(title: str, rows: Rows, note: str = "") -> Rows:
    return [spaced(heading(title, note)), *rows] if rows else []


def school(books: FromBooks, training: Training, knacks: Node | None) -> Rows:
    rows = [knacks, *(_entry(books, Line(line.tag, line.text, entry=line.entry)) for line in training.abilities)]
    return _section(training.title, rows, training.mastery)


def _arcanum(books: FromBooks, entry: Arcana, sheet: CharacterSheet, table: Table, do: Do) -> Fold:
    price, name = entry.drama_dice, entry.title
    button: Node | None = None
    if isinstance(entry, Hubris) and price:
        face = Beside(Words(tr("Resist"), ink="accent", strong=True), quiet(signed(-price)), Coin(15), gap=4)
        press = partial(lambda: do(table().resisted(name, price)))
        spoken = tr("Resist {name}", name=name)
        button = Button(face, press, "small", name=spoken, value=signed(-price), tip=entry.activation(), key=entry.key)
    elif not isinstance(entry, Hubris | Flaw) and (price or sheet.is_hero):
        button = use_button(name, lambda: do(table().used(name, price)), points=-price, key=entry.key)
    text = entry.text if button else f"{entry.text} {entry.activation()}".strip()
    return _entry(books, Line(name, text, str(entry.TITLE), entry=entry.key), button)


def arcana(books: FromBooks, sheet: CharacterSheet, table: Table, do: Do) -> Rows:
    return _section(tr("Arcana"), [_arcanum(books, entry, sheet, table, do) for entry in sheet.now.arcana])


def advantages(books: FromBooks, sheet: CharacterSheet, table: Table, do: Do) -> Rows:
    def use(name: str, price: int) -> None:
        do(table().used(name, price))

    rows = []
    for held in sorted(sheet.now.advantages, key=lambda held: not held.entry.drama_dice):
        price, key = held.entry.drama_dice, (held.entry.key, held.choice)
        button = use_button(held.title, partial(use, held.title, price), points=-price, key=key) if price else None
        rows.append(_entry(books, Line(held.title, held.entry.text, entry=held.entry.key), button))
    return _section(tr("Advantages"), rows)


def backgrounds(books: FromBooks, sheet: CharacterSheet, came_up: Callable[[Held[Background]], object]) -> Rows:
    def row(held: Held[Background]) -> Fold:
        button = Button(
            tr("Came up"),
            partial(came_up, held),
            "small",
            name=tr("{background} came up.", background=held.title),
            tip=tr("It earns {amount} Experience.", amount=held.points),
        )
        points = tr_n("{n} point", "{n} points", held.points)
        line = Line(held.title, held.entry.text, points, entry=held.entry.key)
        return _entry(books, line, button if sheet.is_hero else None, turn=1)

    return _section(tr("Backgrounds"), [row(held) for held in sheet.now.backgrounds])


def notes(foe: Document) -> Rows:
    """What helps the Game Master to play the part."""
    quote = foe.quote if isinstance(foe, Villain) else ""
    runs = Run(quote, italic=True), Run(foe.notes)
    return _section(tr("Notes"), [Words(run) for run in runs if run.text])
