"""Maneuvers and Advantages on a live sheet, for Heroes and the opposition alike."""

from dataclasses import replace
from functools import partial
from typing import Any

from sea_desktop.rules.base.text import fold, joined
from sea_desktop.rules.content.entry import Entry
from sea_desktop.rules.second.character.advantages import Held, advantage_lines, in_effect
from sea_desktop.rules.second.character.dueling import Move
from sea_desktop.rules.second.content.costs import LIMITS, UseCost, use_key
from sea_desktop.rules.second.content.effects import ALL_RAISES, DUELING_STYLE, SORCERY
from sea_desktop.rules.second.content.entries import DuelingStyle, Usable
from sea_desktop.rules.second.hero.sheet import HeroSheet
from sea_desktop.rules.second.table.devices import full_title
from sea_desktop.rules.second.table.pools import Roller
from sea_desktop.rules.second.table.tray import against_move, is_used_up
from sea_desktop.rules.summary.stat_block import Line, Track
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.folding import Fold
from sea_desktop.ui.canvas.layout import Around, Flow, Gap, Stack, evenly
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.text import Run, Runs, Words, heading, quiet
from sea_desktop.ui.live.pieces import ability_row, name_column, use_button
from sea_desktop.ui.live.second.page import RiskPage
from sea_desktop.ui.widgets.rows import Action
from sea_desktop.words import ENGLISH, commas, language, tr

AnyPage = RiskPage[Any]
Rows = list[Node | Fold]


def set_apart(title: Node) -> Node:
    """A little, from what is above it."""
    return Stack(Gap(), title, gap=2)


def section(title: str, note: str | Runs = "", tool: Node | None = None) -> Node:
    return set_apart(heading(title, note, tool))


def wounds_heading(title: str, track: Track) -> Node:
    def note(wounds: int, dramatic: int) -> str:
        return tr("{wounds} marked, {dramatic} Dramatic", wounds=wounds, dramatic=dramatic)

    # A longer language gives it a line of its own, which must not be left empty.
    told = track.marked or track.marked_dramatic or language() != ENGLISH
    return heading(title, note(track.marked, track.marked_dramatic) if told else "", room_for=[note(10, 1)])


def folding_row(page: AnyPage, line: Line, button: Node | None = None, *, name_width: int = 0, kind: str = "") -> Fold:
    """Folded, its words take one line, and are whole in a tooltip."""

    def fold(text: str, tools: Node | None) -> Fold:
        row = partial(ability_row, line.name, text, line.tag, tools, name_width=name_width, kind=kind)
        return Fold(row(), row(one_line=True))

    return page.books.row(line.entry, fold, line.text, button)


def wound_buttons(page: AnyPage, track: Track) -> Node:
    cures: list[Action] = []
    if track.marked:
        cures.append((tr("Heal one Wound"), partial(page.mark, track.marked - 1, track.marked_dramatic)))
    if track.marked > 1:
        cures.append((tr("Heal all but the Dramatic Wounds"), partial(page.mark, 0, track.marked_dramatic)))
    if track.marked_dramatic:
        cures.append((tr("Heal one Dramatic Wound"), partial(page.mark, track.marked, track.marked_dramatic - 1)))
    heal = partial(page.canvas.pop_up, cures) if cures else None
    healing = tr(
        "Wounds clear when the Scene ends, and Dramatic Wounds when the Episode does. "
        "A paid doctor heals one in several hours."
    )
    shot = partial(page.mark, *track.after(0, dramatic=1))
    buttons = [
        Button(tr("+ Wound"), None if track.full else partial(page.mark, *track.after(1))),
        Button(tr("Gunshot"), None if track.full else shot, tip=tr("A firearm deals a Dramatic Wound.")),
        Button(tr("Heal…"), heal, tip=healing),
    ]
    return evenly(buttons)


def _move(page: AnyPage, move: Move) -> Node:
    against, line = against_move(move, page.sheet.document.tray), move.line
    limit = Run(f" · {LIMITS['once_a_round']}", "quiet") if move.entry.once_per_round else None
    name = Words(Run(line.name, strong=True), limit, ink="quiet" if against else "text", one_line=True)
    numbers = Words(line.tag, ink="accent", one_line=True) if line.tag else quiet(line.text, one_line=True)
    # A tile keeps its size when its words change, so the next click lands where the player expects.
    widths = name.natural_width(), numbers.natural_width() if line.tag else 0, quiet(tr("just used")).natural_width()
    face = Stack(name, quiet(Run(against, italic=True), one_line=True) if against else numbers, gap=0)
    return Button(
        Around(face, width=max(widths)),
        partial(page.perform, move),
        "spent" if against else "tile",
        tip=joined(line.tag, line.text, by="\n"),
        key=("move", move.entry.key),
        group="moves",
        align=None,
    )


def _maneuvers(page: AnyPage, sheet: Roller) -> Rows:
    """A Style Bonus that is no single Maneuver, such as a choice of stances, is written out under the tiles."""
    dueling = sheet.dueling
    if not dueling.moves:
        return []
    worded = [move for move in dueling.moves if isinstance(move.entry, DuelingStyle) and not _is_performed(move)]
    moves = sorted(
        (move for move in dueling.moves if move not in worded),
        key=lambda move: (
            isinstance(move.entry, DuelingStyle),
            move.entry.once_per_round,
            bool(ALL_RAISES.on(move.entry)),
        ),
    )
    note = joined(commas(style.title for style in dueling.styles), tr("1 Raise each"))
    book = page.books.section(tr("Maneuvers"), (move.entry for move in moves))
    tiles = Flow(*(_move(page, move) for move in moves), gap=5, fills=True)
    rows: Rows = [section(tr("Maneuvers"), note, book), tiles]
    width = name_column([move.line.name for move in worded])
    for move in worded:
        cost = move.entry.use_cost() if isinstance(move.entry, Usable) else UseCost()
        button = use(page, move.entry, cost) if cost else None
        rows.append(folding_row(page, move.line, button, name_width=width))
    return rows


def _is_performed(move: Move) -> bool:
    return bool(move.entry.effects) and not (isinstance(move.entry, DuelingStyle) and move.entry.stances)


def use(page: AnyPage, entry: Entry, cost: UseCost, *, remark: str = "", earns: int = 0, key: str = "") -> Node:
    """The button that pays for using something."""
    sheet = page.sheet
    used, hero = is_used_up(entry, sheet.document.tray), isinstance(sheet, HeroSheet)
    press = (lambda: page.do(page.at_table.made_ready(entry))) if used else partial(page.use, entry, cost, remark)
    return use_button(
        full_title(entry),
        press,
        points=earns - cost.points,
        price=replace(cost, points=0, limit="", dramatic_wounds=0).text("hero"),
        used=used,
        key=(use_key(entry), key),
        ink="coin" if hero else "wound",
        tip=cost.text("hero" if hero else "opposition"),
    )


def reminder(entry: Usable, cost: UseCost, whole: str) -> str:
    """The button gives the cost, so the words need not."""
    return entry.text_beside_its_price(whole, UseCost(dramatic_wounds=cost.dramatic_wounds, limit=cost.limit))


def _advantages(page: AnyPage, sheet: Roller) -> Rows:
    """Those that can be used come first. One that only opens a section of the sheet needs no line."""
    groups: dict[tuple[str, str], list[Held]] = {}
    for one in in_effect(sheet.held):
        opens = (DUELING_STYLE.on(one.entry) and one.choice) or (SORCERY.on(one.entry) and sheet.sorcerer)
        if not opens or one.entry.use_cost():
            groups.setdefault((one.entry.name, fold(one.choice)), []).append(one)
    lines = [(group[0], advantage_lines(group, sheet.rank_of, sheet.side)[0]) for group in groups.values()]
    lines.sort(key=lambda pair: not pair[0].entry.use_cost())
    width, rows = name_column([line.name for _, line in lines]), list[Node | Fold]()
    for held, line in lines:
        cost = held.entry.use_cost()
        button = use(page, held.entry, cost, key=held.choice) if cost else None
        told = replace(line, text=reminder(held.entry, cost, line.text))
        rows.append(folding_row(page, told, button, name_width=width))
    return [section(tr("Advantages")), *rows] if rows else []


def standing(sheet: Roller) -> object:
    """What any row with figures or a Use button depends on, besides its entry."""
    tray = sheet.document.tray
    ranks = (sheet.now.traits, sheet.now.skills) if isinstance(sheet, HeroSheet) else sheet.effective_rank
    return ranks, tray.used_this_round, tray.used_this_scene, tray.used_this_game


def maneuvers(page: AnyPage, sheet: Roller) -> Rows:
    make = partial(_maneuvers, page, sheet)
    return page.kept("maneuvers", make, sheet.dueling, sheet.document.tray.maneuvers, standing(sheet))


def advantages(page: AnyPage, sheet: Roller) -> Rows:
    make = partial(_advantages, page, sheet)
    return page.kept("advantages", make, tuple(sheet.held), sheet.sorcerer is None, standing(sheet))
