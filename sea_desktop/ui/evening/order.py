"""A Session's running order, as drawn and as worked."""

import datetime
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QAbstractButton

from sea_desktop.rules.base.paths import member, path_to, with_added
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.evening import running
from sea_desktop.rules.evening.session import Beat, Session
from sea_desktop.rules.evening.sheet import ORDER, Planned, SessionSheet, scene_state
from sea_desktop.rules.links.for_players import now_sent
from sea_desktop.rules.table.scene import Scene
from sea_desktop.storage.files import new_id
from sea_desktop.storage.records import Summary
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.canvas import Canvas
from sea_desktop.ui.canvas.layout import Around, Beside, Card, Grow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.shapes import Icon
from sea_desktop.ui.canvas.text import Run, Words, heading, quiet
from sea_desktop.ui.dialogs import prompts
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.evening.dragging import Dragging
from sea_desktop.ui.evening.thread import Bead, State, threaded
from sea_desktop.ui.evening.ticks import tick_row
from sea_desktop.ui.evening.writing import last_time
from sea_desktop.ui.widgets.rows import Action
from sea_desktop.words import tr, tr_n

Group = Sequence[Planned]  # a line, and the Steps that follow it


def groups_of(order: Sequence[Planned]) -> list[list[Planned]]:
    groups: list[list[Planned]] = []
    for one in order:
        if one.beat.step and groups:
            groups[-1].append(one)
        else:
            groups.append([one])
    return groups


def _is_done(group: Group) -> bool:
    return all(one.done for one in group) if group[0].beat.step else group[0].done


class RunningOrder:
    def __init__(self, page: Page[SessionSheet], canvas: Canvas, start: Callable[[], object]) -> None:
        self._page, self._canvas, self._start = page, canvas, start
        self._workspace = page.subject.workspace
        self._dragging = Dragging(canvas, self._drop, self._step)
        self._dragging.handles = self._handles

    def _handles(self) -> dict[str, QAbstractButton]:
        ids, buttons = (beat.id for beat in self._page.sheet.document.order), self._canvas.buttons
        return {id: buttons["beat", id] for id in ids if ("beat", id) in buttons}

    def _moving_with(self, id: str) -> list[str]:
        """A line takes its Steps with it."""
        group = next((one for one in groups_of(self._page.sheet.order) if one[0].beat.id == id), None)
        return [one.beat.id for one in group] if group and not group[0].beat.step else [id]

    def _drop(self, id: str, before: str | None) -> None:
        sheet = self._page.sheet
        ids = [beat.id for beat in sheet.document.order]
        if before and not sheet.document.order[ids.index(id)].step:  # it must not part another line from its Steps
            later = (
                beat.id for beat in sheet.document.order[ids.index(before) :] if not beat.step or beat.id == ids[0]
            )
            before = next(later, None)
        self._page.subject.change(ORDER, running.moved(sheet.document, self._moving_with(id), before))

    def _step(self, id: str, by: int) -> None:
        order = self._page.sheet.document.order
        is_step = any(beat.id == id and beat.step for beat in order)
        peers = [beat.id for beat in order if is_step or not beat.step]
        at = peers.index(id) + (2 if by > 0 else -1)
        if at >= 0:
            self._drop(id, peers[at] if at < len(peers) else None)

    def _tick(self, one: Planned) -> None:
        changed = running.with_played(self._page.sheet.document, one, datetime.date.today(), done=not one.done)
        self._workspace.put(tr("Tick “{line}”", line=one.title), *changed)
        for met in changed[1:]:
            self._page.say(now_sent(met, sent=not one.done))

    def _reword(self, one: Planned) -> None:
        write = self._page.subject.setter(path_to(Beat, "text", under=member(ORDER, one.beat.id)))
        prompts.ask(self._page, tr("Reword this line"), "", [prompts.Ask(tr("Words"), one.title)], write)

    def _run(self, encounter: str) -> None:
        if self._page.sheet.document.status != "running":
            self._start()
        self._workspace.run_wanted.emit(encounter)

    def _menu(self, one: Planned) -> None:
        id, actions = one.beat.id, list[Action]()
        if one.document:
            actions.append((tr("Open {name}", name=one.document.title), partial(self._go, one.document.id)))
        if one.scene and one.scene.ended and one.document and one.document.kind == "encounter":
            actions.append((tr("Run it again"), partial(self._run, one.document.id)))
        if not one.beat.step:
            actions.append((tr("Reword this line…"), partial(self._reword, one)))
        actions += [(tr("Move up"), partial(self._step, id, -1)), (tr("Move down"), partial(self._step, id, 1))]
        self._canvas.pop_up([*actions, (tr("Remove"), self._page.subject.remover(member(ORDER, id)))])

    def _go(self, id: str) -> None:
        self._workspace.revealed.emit(id)

    def _more(self, one: Planned) -> Node:
        name = tr("More for “{line}”", line=one.title)
        return Button(Icon("more", "quiet"), partial(self._menu, one), "link", name=name, key=("more", one.beat.id))

    def _step_row(self, one: Planned) -> Node:
        words = Words(Run(tr("Step:") + " ", "quiet"), one.title, ink="quiet" if one.done else "text")
        told = Stack(words, quiet(one.about), gap=0) if one.beat.story else words
        tick, menu = partial(self._tick, one), partial(self._menu, one)
        row = tick_row(told, tick, ("beat", one.beat.id), ticked=one.done, menu=menu)
        row.tip = one.about
        return Beside(Grow(Around(row, 4)), self._more(one), gap=0, align="start")

    def _scene_button(self, scene: Scene) -> Node:
        go, key = partial(self._go, scene.id), ("scene", scene.id)
        if scene.ended:
            return Button(tr("Read the scene"), go, "link", value=scene.title, key=key, align="start")
        return Around(Button(tr("Back to the scene"), go, "primary", icon="onward", value=scene.title, key=key), 4, 2)

    def _verb(self, head: Planned) -> Node | None:
        if head.scene:
            return self._scene_button(head.scene)
        closed = self._page.sheet.document.status == "closed"
        if head.document is None or head.document.kind != "encounter" or head.done or closed:
            return None
        run = Button(
            tr("Run"), partial(self._run, head.document.id), "small", value=head.title, key=("run", head.beat.id)
        )
        return Around(Beside(run, Grow()), 4, 2)

    def _title(self, head: Planned) -> Node:
        words = Words(head.title, face="label", ink="quiet" if head.done else "text")
        press = partial(self._go, head.document.id) if head.document else partial(self._reword, head)
        menu, tip = partial(self._menu, head), tr("Drag it to another place, or press Ctrl with Up or Down.")
        title = Button(words, press, "link", key=("beat", head.beat.id), align=None, menu=menu, tip=tip)
        return Beside(Grow(title), self._more(head), gap=0, align="start")

    def _group(self, group: Group) -> tuple[Node, Node]:
        head, steps = group[0], [self._step_row(one) for one in group if one.beat.step]
        playing = bool(head.scene and not head.scene.ended)
        state: State = "now" if playing else "done" if _is_done(group) else "waiting"
        if head.beat.step:
            go = partial(self._go, head.document.id) if head.document else None
            story = Button(Words(head.about or tr("Steps"), face="label"), go, "link", align=None)
            return Bead("story", state), Stack(story, *steps)
        icon = Summary.of(head.document).icon if head.document else "error" if head.beat.document else "quill"
        bead: Node = Bead(icon, state)
        if not head.scene:
            name = tr("Played: {line}", line=head.title)
            tip = tr("Click when it has been played. The players have then met it.")
            bead = Button(
                bead, partial(self._tick, head), "bare", head.done, name=name, tip=tip, key=("played", head.beat.id)
            )
        about = scene_state(head.scene) if head.scene else head.about
        top = Stack(self._title(head), Around(quiet(about), 4) if about else None, gap=0)
        body = Stack(top, *steps, self._verb(head), gap=4)
        return bead, Card(body, across=7, down=6, edge="accent") if playing else body

    def _place(self, scene: Scene) -> None:
        """It gets a line of its own, which then moves like any other."""
        session, beat = self._page.sheet.document, Beat(id=new_id(), document=scene.id)
        last = next((one.id for one in reversed(session.order) if not one.step), None)
        self._page.subject.change(ORDER, running.moved(with_added(session, ORDER, beat), [beat.id], last))

    def _left_over(self, session: Session) -> Node | None:
        last = self._workspace.derived.sheet(before.id) if (before := last_time(self._workspace, session)) else None
        if not isinstance(last, SessionSheet) or last.document.status != "closed" or session.status != "planned":
            return None
        if not (beats := running.left_over(last, session)):
            return None

        def bring() -> None:
            order = [*session.order, *(beat.but(id=new_id()) for beat in beats)]
            self._page.subject.set(ORDER, order)

        words = tr_n(
            "Bring over {n} unplayed line from last time", "Bring over {n} unplayed lines from last time", len(beats)
        )
        return Button(Words(words, ink="accent"), bring, "link", key="left_over", align=None)

    def _unplanned(self, scene: Scene) -> tuple[Node, Node]:
        about = joined(tr("Not planned"), scene_state(scene))
        name, menu = tr("More for “{line}”", line=scene.title), [(tr("Move up"), partial(self._place, scene))]
        more = Button(Icon("more", "quiet"), partial(self._canvas.pop_up, menu), "link", name=name, key=scene.id)
        words = Around(Stack(Words(scene.title, face="label"), quiet(about), gap=0), 4, 2)
        top = Beside(Grow(words), more, gap=0, align="start")
        return Bead("encounter", "done" if scene.ended else "now"), Stack(top, self._scene_button(scene), gap=2)

    def _beginning(self, sheet: SessionSheet) -> tuple[Node, Node]:
        session, second = sheet.document, sheet.document.edition == 2
        if session.status == "planned":
            about = (
                tr("Hero Points are reset, and the Danger Pool is filled.")
                if second
                else tr("Scenes are then filed here.")
            )
            start = Button(tr("Start the Session"), self._start, "primary")
            return Bead("session", "waiting"), Around(Stack(start, quiet(about), gap=3), 4)
        about = tr("Hero Points were reset.") if second else tr("Drama Dice last until the story ends.")
        words = Stack(Words(tr("The Session began"), face="label", ink="quiet"), quiet(about), gap=0)
        return Bead("session", "done"), Around(words, 4, 2)

    def show(self, sheet: SessionSheet) -> None:
        groups = groups_of(sheet.order)
        parts = [self._beginning(sheet), *map(self._group, groups), *map(self._unplanned, sheet.unplanned)]
        done = [*map(_is_done, groups), *(scene.ended for scene in sheet.unplanned)]
        played = tr("{done} of {all} played", done=sum(done), all=len(done)) if done else ""
        rows = (threaded(bead, body, last=at == len(parts)) for at, (bead, body) in enumerate(parts, 1))
        empty = None if groups else quiet(tr("Type a name in the box below. If it is new, the box makes it for you."))
        self._canvas.show_tree(
            Stack(
                heading(tr("Running order"), played),
                Stack(*rows, gap=0),
                self._left_over(sheet.document),
                empty,
                gap=12,
            )
        )
