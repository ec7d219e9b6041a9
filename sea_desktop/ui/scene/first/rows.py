"""Everyone in a first-edition fight. The rows keep their order, since the phases say who is next."""

from functools import partial

from PySide6.QtGui import QPen

from sea_desktop.frozen import slotted
from sea_desktop.rules.first.character.sheet import CharacterSheet
from sea_desktop.rules.first.opposition.brute_squad import SquadSheet
from sea_desktop.rules.first.table.combat import Combat
from sea_desktop.rules.first.table.scene import Combatant
from sea_desktop.ui import theme
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Around, Beside, Gap, Grow
from sea_desktop.ui.canvas.node import Box, Brush, Node
from sea_desktop.ui.canvas.shapes import Coin, Icon, centre_of, polygon
from sea_desktop.ui.canvas.text import Run, Runs, Words, quiet
from sea_desktop.ui.scene import rows
from sea_desktop.ui.scene.first import grid, menus
from sea_desktop.ui.scene.first.runner import Runner
from sea_desktop.ui.scene.rows import Column, Row
from sea_desktop.ui.scene.tracks import brute_line
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.words import ENGLISH, language, tr, tr_as

_MOST_DIAMONDS, _MOST_COINS, _TRACK, _GAP = 12, 3, 124, 6
_NAME, _BESIDE_PICTURE, _TIGHT = 320, 40, 150


@slotted
class _Diamond(Node):
    marked: bool
    wide: int

    def natural_width(self) -> int:
        return self.wide

    def height(self, width: int) -> int:
        return 22

    def paint(self, brush: Brush, box: Box) -> None:
        brush.painter.setPen(QPen(theme.colour("wound"), 1.2))
        brush.painter.setBrush(theme.colour("wound" if self.marked else "base"))
        brush.painter.drawPolygon(polygon(centre_of(box), 4, self.wide / 2 - 1))


def _is_cramped(page: Runner) -> bool:
    """A longer language's headings use up the names' room sooner."""
    return page.narrow or not (page.roomy or language() == ENGLISH)


def _columns(page: Runner) -> list[Column]:
    narrow = _is_cramped(page)
    return [
        Column(tr_as("of a person", "Name"), _NAME if page.roomy else 0),
        Column(tr("Phases 1 to 10"), 0 if page.roomy else 226 if narrow else 256),
        Column(tr("TN"), 40),
        Column(tr_as("short for Flesh Wounds", "Flesh"), 40),
        Column(
            tr_as("short for Dramatic Wounds", "Dramatic") if narrow else tr("Dramatic Wounds"),
            62 if narrow else _TRACK,
        ),
        Column(tr_as("short for Drama Dice", "Drama"), 48 if narrow else 60),
    ]


def _figure(number: int, *, alarming: bool = False) -> Node:
    words = Words(str(number), ink="accent" if alarming else "text" if number else "quiet", face="label", one_line=True)
    return Around(words, 3, 3, width=max(scaled(24), words.natural_width() + 6))


def _dramatic(page: Runner, combat: Combat, id: str, sheet: CharacterSheet) -> Node:
    """A gap shows where a character is Crippled."""
    marked, most, name = combat.harm(id).dramatic_wounds, sheet.knocked_out_at, combat.name(id)
    if _is_cramped(page) or max(most, marked) > _MOST_DIAMONDS or marked > most:
        face = Words(Run(str(marked), "accent" if marked else None, strong=True), Run(f"/{most}", "quiet"))
        return Beside(page.count(combat, id, "dramatic_wounds", face))
    wide, boxes = min(20, (scaled(_TRACK) - 6) // most), list[Node]()
    for number in range(1, most + 1):
        title, to = tr("Dramatic Wound {number}", number=number), number - (number == marked)
        mark = partial(Combat.overrule, id=id, key="dramatic_wounds", value=to)
        boxes.append(
            Button(
                _Diamond(number <= marked, wide),
                page.does(tr("Change {what}", what=tr("Dramatic Wounds")), mark),
                "bare",
                number <= marked,
                name=tr("{label}: {value}", label=name, value=title),
                tip=sheet.wound_limits,
                key=(id, "dramatic", number),
                group="tracks",
            )
        )
        if number == sheet.crippled_at < most:
            boxes.append(Gap(6))
    return Beside(*boxes, gap=0)


def _drama(page: Runner, combat: Combat, id: str) -> Node | None:
    if not combat.who(id).hero:
        return None
    dice = combat.drama_dice(id)
    drawn = 0 < dice <= _MOST_COINS and not _is_cramped(page)
    face = Beside(*[Coin(19)] * dice, gap=1) if drawn else Beside(Coin(19, spent=not dice), _figure(dice), gap=0)
    return Beside(page.count(combat, id, "drama_dice", face))


def _brutes(page: Runner, combat: Combat, id: str, squad: SquadSheet) -> Node:
    whole, left, name = squad.document.brutes, squad.remaining, combat.name(id)

    def leave(standing: int) -> None:
        page.do(tr("Change {what}", what=tr("Brutes")), lambda now: now.leave_standing(id, standing))

    title = tr("{label}: {value}", label=name, value=tr("Brutes"))
    face = quiet(Run(str(left), "text", strong=True), f"/{whole}")
    count = page.corrector.number(("brutes", id), title, left, face, leave)
    return Beside(Grow(brute_line(id, name, left, whole, leave)), Around(Beside(count), width=scaled(48)), gap=6)


def _tn(page: Runner, combat: Combat, id: str) -> Node:
    tn, name = combat.tn_to_hit(id), tr("{label}: {value}", label=combat.name(id), value=tr("The TN to be hit"))
    choose = (lambda: page.pop_up(menus.defences(page, page.shown, id))) if combat.defences(id) else None
    face = Beside(Words(str(tn), face="label"), Icon("down", "quiet", 11) if choose else None, gap=2)
    tip = tr("The TN to be hit. Click to defend with another knack.") if choose else tr("The TN to be hit")
    return Button(face, choose, "bare", name=name, value=str(tn), tip=tip, key=("tn", id), group="tn", align="start")


def _under(combat: Combat, id: str, room: int, *, aimed: bool) -> Runs:
    """Where it is tight, what the stat block and the action bar also say is left out."""
    sheet, squad, defence = combat.character(id), combat.squad(id), combat.defence(id)
    about = ""
    if squad:
        about = tr("Threat Rating {rating}", rating=squad.document.threat_rating)
    elif sheet:
        about = defence.knack.title if defence else ""
    target = [Run(tr("Target"), "accent", strong=True)] if aimed else []
    marks = [Run(mark, "todo", strong=True) for mark in combat.marks(id)]
    for runs in ([*target, *marks, Run(about)], [*target, *marks], marks):
        line = tuple(part for run in runs if run.text for part in (Run(" · "), run))[1:]
        if not (target or marks) or Words(*line).natural_width() <= room:
            break
    return line


def _lead(page: Runner, combat: Combat, id: str, queue: list[str], *, acting: bool) -> Node:
    word = (
        tr_as("of whoever acts", "Up")
        if acting
        else tr_as("to act", "Next")
        if id in queue
        else tr_as("to do so now", "Act")
    )
    face = Words(word, ink="accent" if id in queue else "quiet", strong=acting, one_line=True)
    return Button(
        face,
        partial(page.hand_to, id),
        "row",
        acting,
        name=tr("{label}: {value}", label=combat.name(id), value=tr("Act now")),
        tip=tr("Give them the action bar, for a held Action or an Interrupt."),
        key=("act", id),
        group="act",
    )


def _waiting(page: Runner, combat: Combat, one: Combatant) -> Row:
    id, name, title = one.id, combat.name(one.id), tr("Bring in")
    button = Button(title, page.does(title, lambda now: now.bring_in(id)), "small", value=name, key=("enter", id))
    cell = Beside(Grow(quiet(tr("Hidden from the players"), one_line=True)), button)
    return Row(
        id,
        Icon("hidden", "quiet"),
        page.picture(combat, id),
        name,
        (),
        [cell],
        partial(page.select, id),
        lambda: page.pop_up(menus.for_row(page, id)),
        selected=id == page.in_view(combat),
        faint=True,
        slim=True,
    )


def drawn(page: Runner, combat: Combat) -> Node:
    actor, now, in_view = page.actor(combat), combat.phase_in_play(), page.in_view(combat)
    target, queue = page.target(combat, actor) if actor else "", combat.queue(combat.acting_phase())

    def row(one: Combatant) -> Row:
        id, name, sheet, squad = one.id, combat.name(one.id), combat.character(one.id), combat.squad(one.id)
        cells: list[Node | None] = [grid.phases(page, one, name, now), _tn(page, combat, id)]
        if squad:
            cells.append(_brutes(page, combat, id, squad))
        elif sheet:
            flesh = combat.harm(id).wounds
            cells.append(Beside(page.count(combat, id, "wounds", _figure(flesh, alarming=flesh > 0))))
            cells += [_dramatic(page, combat, id, sheet), _drama(page, combat, id)]
        return Row(
            id,
            _lead(page, combat, id, queue, acting=id == actor),
            page.picture(combat, id),
            name,
            _under(combat, id, scaled(_NAME - _BESIDE_PICTURE if page.roomy else _TIGHT), aimed=id == target != actor),
            cells,
            partial(page.clicked, id),
            lambda: page.pop_up(menus.for_row(page, id)),
            up=id == actor,
            selected=id == in_view,
            faint=combat.is_out(id),
        )

    present = sorted(combat.present, key=lambda one: not one.hero)
    everyone = [
        *map(row, present),
        *(_waiting(page, combat, one) for one in combat.waiting),
        *page.missing_rows(combat),
    ]
    columns = _columns(page)

    def fitted(one: Row) -> list[Column]:
        """The last cell of a short row is as wide as the columns that it covers, so that the phases line up."""
        covered = columns[len(one.cells) :]
        if not all(column.width for column in covered):
            return columns
        width = sum(column.width for column in covered) + _GAP * (len(covered) - 1)
        return [*columns[: len(one.cells)], Column("", width)]

    return rows.table("", columns, [rows.drawn_row(one, fitted(one)) for one in everyone])
