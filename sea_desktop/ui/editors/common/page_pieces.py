"""Pieces that the pages of several kinds are made of."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Protocol

from PySide6.QtWidgets import QPushButton

from sea_desktop.rules.base.document import Pause
from sea_desktop.rules.base.model import Dated, Possession
from sea_desktop.rules.base.paths import Path, member, path_to, value_at, with_value
from sea_desktop.rules.base.text import natural
from sea_desktop.rules.table.harm import DRAMATIC_WOUNDS, WOUNDS
from sea_desktop.rules.table.pauses import after_pause
from sea_desktop.ui.editors.page import Page, S
from sea_desktop.ui.editors.subject import Subject
from sea_desktop.ui.widgets.date_box import how_to_type_a_day, typed_day
from sea_desktop.ui.widgets.rows import Action, Cell, Row
from sea_desktop.ui.widgets.track import TrackView
from sea_desktop.words import day, tr

if TYPE_CHECKING:
    from sea_desktop.rules.shared.encounter import Encounter
    from sea_desktop.rules.shared.story import Story


def wire_track(subject: Subject, track: TrackView) -> None:
    def mark(wounds: int, dramatic: int) -> None:
        wounded = with_value(subject.document, WOUNDS, wounds)
        subject.edit(tr("Mark Wounds"), with_value(wounded, DRAMATIC_WOUNDS, dramatic))

    track.changed.connect(mark)


def hero_rows(subject: Subject, document: "Story | Encounter") -> list[Row]:
    """A tick for each Hero of the campaign, kept in the document's `heroes`."""
    chosen = document.heroes

    def tick(id: str, ticked: bool) -> None:
        others = [other for other in chosen if other != id]
        subject.set(path_to(type(document), "heroes"), [*others, id] if ticked else others)

    titles = dict.fromkeys(chosen, tr("A Hero who is not in the campaign"))
    for summary in subject.workspace.campaign.summaries().values():
        if summary.kind.name == "hero" and (summary.kind.edition == document.edition or summary.id in chosen):
            titles[summary.id] = summary.title
    return [
        Row(id, (Cell(title, tick=id in chosen, change=partial(tick, id)),))
        for id, title in sorted(titles.items(), key=lambda item: natural(item[1]))
    ]


def date_cell(page: Page[S], line: Dated, path: Path) -> Cell:
    def change(text: str) -> None:
        if date := typed_day(text):  # while it is half-typed, the last whole date stands
            page.subject.set(path_to(Dated, "date", under=path), date, typing=True)

    return Cell(
        day(line.date),
        ink="quiet",
        placeholder=tr("No date"),
        tip=how_to_type_a_day(),
        retyped=True,
        change=change,
    )


def thing_rows(subject: Subject, field: Path, name_hint: str, note_hint: str) -> list[Row]:
    """Rows for a list of things that have a name and a note."""
    things: Sequence[Possession] = value_at(subject.document, field)
    rows = []
    for thing in things:
        path = member(field, thing.id)
        rename = subject.typing_setter(path_to(Possession, "name", under=path))
        annotate = subject.typing_setter(path_to(Possession, "note", under=path))
        name = Cell(thing.name, strong=True, placeholder=name_hint, change=rename)
        note = Cell(thing.note, placeholder=note_hint, change=annotate)
        actions: list[Action] = [
            *subject.movers(path),
            (tr("Sort them all by name"), partial(sort_things, subject, field)),
        ]
        rows.append(Row(thing.id, (name, note), subject.remover(path), actions))
    return rows


def sort_things(subject: Subject, field: Path) -> None:
    things: Sequence[Possession] = value_at(subject.document, field)
    in_order = sorted(things, key=lambda thing: natural(thing.name))
    subject.edit(tr("Sort by name"), with_value(subject.document, field, in_order))


class ResetButtons(Protocol):
    end_scene: QPushButton
    end_episode: QPushButton
    new_game: QPushButton


def wire_resets(subject: Subject, form: ResetButtons) -> None:
    def reset(pause: Pause, title: str, *_: object) -> None:
        subject.workspace.put(title, *after_pause(subject.workspace.campaign.context(), pause))

    buttons: dict[Pause, QPushButton] = {"scene": form.end_scene, "episode": form.end_episode, "game": form.new_game}
    for pause, button in buttons.items():
        button.clicked.connect(partial(reset, pause, button.text()))
