"""The chronicle: every Session by its date, with its recap and its scenes."""

from functools import partial

from sea_desktop.rules.evening.session import Session, chronicle
from sea_desktop.rules.shared.campaign import CampaignSheet
from sea_desktop.storage.records import Summary
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Around, Beside, Card, Flow, Grow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.text import Words, heading, quiet
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.generated.canvas_page import Ui_CanvasPage
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.ui.wording import long_day
from sea_desktop.words import tr, tr_as

_AT_A_TIME = 30


def _state(session: Session) -> str:
    if session.status == "running":
        return tr_as("of a Session", "Running")
    if session.recap.strip():
        return "" if session.approved else tr("The recap is not approved.")
    return tr("It has no recap.") if session.status == "closed" else tr("It is still to be played.")


class ChroniclePage(Page[CampaignSheet]):
    def build(self) -> None:
        self.canvas = self.load(Ui_CanvasPage()).canvas
        self._most = _AT_A_TIME

    def _show_more(self) -> None:
        self._most += _AT_A_TIME
        self.refresh()

    def _entry(self, session: Session, scenes: list[Summary]) -> Node:
        go, state = self.subject.workspace.revealed.emit, _state(session)
        day = quiet(long_day(session.date) if session.date else tr("No date"))
        when = Around(Stack(Words(session.numbered, ink="gold", face="label"), day, gap=0), down=4, width=scaled(170))
        title = Button(Words(session.title, face="heading"), partial(go, session.id), "link", align="start")
        chips = [Button(one.title[:60], partial(go, one.id), "chip", icon="scene", key=one.id) for one in scenes]
        recap = Words(session.recap.strip(), face="lead") if session.recap.strip() else None
        told = Around(Stack(recap, quiet(state) if state else None, Flow(*chips) if chips else None), 4)
        return Card(Beside(when, Grow(Stack(title, told, gap=2)), align="start", stacks_below=scaled(520)))

    def show_sheet(self, sheet: CampaignSheet) -> None:
        workspace = self.subject.workspace
        sessions = chronicle(workspace.campaign.context())[::-1]
        filed = sorted(
            (one for one in workspace.campaign.summaries().values() if one.session), key=lambda one: one.number
        )
        entries = [self._entry(one, [s for s in filed if s.session == one.id]) for one in sessions[: self._most]]
        told = [one for one in reversed(sessions) if not one.withheld]
        send = partial(workspace.print_wanted.emit, told, True)
        tool = Button(tr("Print the recaps for players"), send, "small", icon="print") if told else None
        empty = quiet(tr("Each evening of play is a Session. Make the first with New, and it appears here."))
        more = Button(tr("Show more"), self._show_more, "link") if len(sessions) > self._most else None
        self.canvas.show_tree(Stack(heading(tr("Chronicle"), tool=tool), *(entries or [empty]), more, gap=10))
