"""Everyone's row: Raises, Wounds, Hero Points, and what can earn more of them."""

from collections.abc import Sequence
from functools import partial

from sea_desktop.rules.base.text import joined
from sea_desktop.rules.second.table import arcana, corrections, turns
from sea_desktop.rules.second.table.combat import Combat
from sea_desktop.ui import theme
from sea_desktop.ui.canvas.button import Button, Look
from sea_desktop.ui.canvas.layout import Around, Beside, Gap, Grow
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.shapes import Coin, Icon
from sea_desktop.ui.canvas.text import Run, Runs, Words, quiet, runs_of
from sea_desktop.ui.scene import rows
from sea_desktop.ui.scene.bar import chooser, with_numbers
from sea_desktop.ui.scene.second import menus
from sea_desktop.ui.scene.second.runner import Runner
from sea_desktop.ui.scene.tracks import brute_line, wound_line
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.words import ENGLISH, language, tr, tr_as

_MOST_COINS = 3
_QUIRKS = 48


def _hubris_width() -> int:
    return 102 if language() == ENGLISH else 124  # other languages' names are longer


def _columns(page: Runner) -> Sequence[rows.Column]:
    name, wounds = (
        rows.Column(tr("Name and Approach"), 360 if page.wide else 260 if page.roomy else 196),
        rows.Column(tr("Wounds")),
    )
    points = rows.Column(tr("Hero Points"), 78)
    return (
        (name, wounds, points)
        if page.narrow
        else (name, wounds, points, rows.Column(tr("Hubris and Quirks"), _hubris_width() + _QUIRKS))
    )


def _under(page: Runner, combat: Combat, id: str) -> Runs:
    """What lingers comes first, since the end of the line may be cut."""
    one, sheet, hero = combat.who(id), combat.sheets[id], combat.heroes().get(id)
    marks = combat.status(id) if combat.is_out(id) else joined(combat.marks(id), combat.head_start(id))
    if hero:
        about = joined(*(hero.now.title_of(key) for key in (one.trait, one.skill) if key), by=" + ")
        about = about or tr("Hero")
    else:
        about = page.kept(("kind", id), lambda: sheet.stat_block().kind, one.document)
    about = joined(about, "" if combat.is_out(id) else " ".join(sheet.in_force()))
    return runs_of(Run(marks, "gold", strong=True) if marks else None, " · " if marks else None, about)


def _wounds(page: Runner, combat: Combat, id: str) -> Node:
    name, blow = combat.name(id), turns.pending_blow(combat)
    if (track := combat.track(id)) is None:
        count = quiet(*with_numbers(tr("Wounds: {wounds}", wounds=combat.harm(id).wounds), "text"))
        return Beside(page.count(combat, id, "wounds", count), Grow())

    def mark(wounds: int, dramatic: int) -> None:
        page.do(tr("Change {what}", what=track.name), lambda now: now.overrule_harm(id, wounds, dramatic))

    if not (blow and blow.target == id):
        return wound_line(id, name, track, mark)
    note = _pending(combat, id) if combat.who(id).hero else None
    return wound_line(id, name, track, mark, (blow.wounds_before, blow.dramatic_before), note)


def _pending(combat: Combat, id: str) -> Node | None:
    blow = turns.pending_blow(combat)
    if blow is None or blow.target != id:
        return None
    return Words(tr("{wounds} pending", wounds=blow.wounds), ink="accent", strong=True)


def _points(page: Runner, combat: Combat, id: str) -> Node | None:
    if (hero := combat.heroes().get(id)) is None:
        return _pending(combat, id)  # a foe's long track leaves no other room
    points = hero.hero_points
    coins: list[Node] = [Coin(18)] * points if points <= _MOST_COINS else [Coin(18), Words(f" {points}", strong=True)]
    face = Around(Beside(*coins or [Coin(18, spent=True)], gap=0), width=_MOST_COINS * 18)
    more = page.does(tr("Give a Hero Point"), lambda now: now.overrule(id, "hero_points", points + 1))
    name = tr("Give {name} a Hero Point", name=combat.name(id))
    plus = Button(quiet("+"), more, "row", name=name, tip=name, key=("point", id), group="plus")
    return Beside(page.count(combat, id, "hero_points", face), plus, gap=0)


def _hubris(page: Runner, combat: Combat, id: str) -> Node | None:
    name, usable = combat.name(id), arcana.once_a_game(combat, id)
    chip: Node = quiet(tr("None yet"), align="centre") if combat.who(id).hero else Gap()
    quirks = []
    for action in usable:
        title, press = action.title, page.plays(menus.title_of(combat, action), action)
        tip, key = joined(menus.title_of(combat, action), action.text, by="\n"), (id, action.key)
        spoken = tr("{label}: {value}", label=name, value=title)
        if action.sort == "hubris":
            words = Words(Run(title, struck=action.used), ink="quiet" if action.used else "text", one_line=True)
            state = tr("Used") if action.used else ""
            look: Look = "offer" if action.used else "chip"
            chip = Button(words, press, look, name=spoken, value=state, tip=tip, key=key, group="arcana")
        elif action.sort == "quirk":
            icon = Icon("done", "quiet", 15) if action.used else Icon("mask", "gold", 17)
            spoken, state = tr("{name}: the Quirk of {background}", name=name, background=title), tr("Used")
            face = Around(icon, 2, 2, width=21)
            value = state if action.used else ""
            quirks.append(Button(face, press, "bare", name=spoken, value=value, tip=tip, key=key, group="arcana"))
    return Beside(Around(chip, width=scaled(_hubris_width())), Gap(2), *quirks[:2], gap=1)


def _squad(page: Runner, combat: Combat, id: str) -> Node:
    left, name = combat.strength_left(id), combat.name(id)
    whole = left + combat.harm(id).wounds

    def set_left(strength: int) -> None:
        page.play(tr("Change {what}", what=tr("Strength")), corrections.SetStrength(id, strength))

    face = quiet(*with_numbers(tr("Strength {strength}", strength=left), "text"), one_line=True)
    spoken = tr("{label}: {value}", label=name, value=tr("Strength"))
    strength = page.corrector.number(("strength", id), spoken, left, face, set_left)
    aim = None
    if left and not combat.who(id).rolled:
        target = combat.short_name(page.target(combat, id))
        aim = chooser(tr("will hit"), target, partial(_choose_target, page, id), ("aim", id))
    brutes = Around(brute_line(id, name, left, whole, set_left), width=scaled(150))
    return Beside(brutes, Around(strength, width=scaled(80)), Grow(aim))


def _choose_target(page: Runner, id: str) -> None:
    def aim(target: str) -> None:
        page.do(tr("Choose a target"), lambda now: now.aim(id, target))

    page.pop_up([(page.shown.name(other), partial(aim, other)) for other in page.shown.targets(id)])


def _row(page: Runner, combat: Combat, id: str, *, up: bool) -> rows.Row:
    one, sheet, out = combat.who(id), combat.sheets[id], combat.is_out(id)
    cells: list[Node | None]
    lead: Node
    if one.hidden:
        block = sheet.stat_block()
        about = joined(tr("Hidden from the players"), block.subtitle, *(" ".join(pair) for pair in block.figures[:1]))
        enter = page.does(tr("Bring in"), lambda now: now.bring_in(id))
        button = Button(tr("Bring in"), enter, "small", value=combat.name(id), key=("enter", id))
        lead, cells = Icon("hidden", "quiet"), [Beside(Grow(quiet(about, one_line=True)), button)]
    elif sheet.is_squad:
        turn = tr_as("of a Squad", "out") if out else tr_as("of a Squad", "done") if one.rolled else tr("last")
        lead = Words(turn, ink="accent" if up else "quiet", strong=up, align="centre", one_line=True)
        cells = [_squad(page, combat, id)]
    else:
        figure = rows.Figure(str(one.raises) if one.rolled else "–", up, faint=not one.raises)
        lead = page.count(combat, id, "raises", figure)
        cells = [_wounds(page, combat, id), _points(page, combat, id)]
        cells += [] if page.narrow else [_hubris(page, combat, id)]
    slim = one.hidden or sheet.is_squad
    return rows.Row(
        id,
        lead,
        page.picture(combat, id),
        combat.name(id),
        () if slim else _under(page, combat, id),
        cells,
        partial(page.clicked, id),
        lambda: page.pop_up(menus.for_row(page, page.shown, id)),
        up=id == page.actor(combat),
        selected=id == page.in_view(combat),
        faint=one.hidden or out,
        slim=slim,
    )


def drawn(page: Runner, combat: Combat) -> Node:
    columns, order, up = _columns(page), turns.in_order(combat), turns.up(combat)
    actor, seen, blow = page.actor(combat), page.in_view(combat), turns.pending_blow(combat)
    page.corrector.runs = [
        ("raises", id) for id in order if "raises" in combat.counts(id) and not combat.who(id).hidden
    ]
    typing = page.corrector.key

    def row(id: str) -> Node:
        sheet = combat.sheets[id]
        facts = (
            combat.who(id), sheet.document, id in up, id == actor, id == seen, columns, theme.colours,
            blow if blow and blow.target == id else None, typing if typing and typing[1] == id else None,
            combat.short_name(page.target(combat, id)) if sheet.is_squad else combat.status(id), combat.track(id),
        )  # fmt: skip
        return page.kept(("row", id), lambda: rows.drawn_row(_row(page, combat, id, up=id in up), columns), *facts)

    missing = [rows.drawn_row(one, columns) for one in page.missing_rows(combat)]
    return rows.table(tr("Raises"), columns, [*map(row, order), *missing])
