"""The stages, the clock and the agents of each of a Villain's Schemes."""

from functools import partial

from PySide6.QtCore import QSignalBlocker

from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.paths import Path, path_to, value_at, with_added
from sea_desktop.rules.second.opposition.schemes import Plot, plots_of
from sea_desktop.rules.second.opposition.villain import Scheme, Villain
from sea_desktop.rules.shared.encounter import CAST_KINDS
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.canvas import Canvas
from sea_desktop.ui.canvas.layout import Around, Beside, Card, Embedded, Flow, Grow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.text import Words
from sea_desktop.ui.editors.binding import show_value
from sea_desktop.ui.editors.second.scheme_clocks import SchemeClocks
from sea_desktop.ui.editors.subject import Subject
from sea_desktop.ui.links import offers
from sea_desktop.ui.links.suggestions import FindLine, Suggestion
from sea_desktop.ui.live.pieces import stepper
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.ui.widgets.growing_box import GrowingBox
from sea_desktop.ui.widgets.inputs import calm_inputs
from sea_desktop.words import tr

_MOST_SEGMENTS = 24


def _path(id: str) -> Path:
    return path_to(Villain, "schemes", id)


class SchemeDetails:
    def __init__(self, canvas: Canvas, subject: Subject) -> None:
        self._canvas, self._subject = canvas, subject
        self.clocks = SchemeClocks(canvas, subject.workspace)
        self.boxes: dict[str, tuple[GrowingBox, FindLine]] = {}

    def _boxes_of(self, id: str) -> tuple[GrowingBox, FindLine]:
        if id not in self.boxes:
            stages, agent = self.boxes[id] = GrowingBox(self._canvas), FindLine(self._canvas)
            stages.grow(2)
            stages.setAccessibleName(tr("Stages"))
            stages.setPlaceholderText(tr("Its stages, one on each line"))
            calm_inputs(stages, shared_undo=True)
            stages.textChanged.connect(partial(self._write_stages, id))
            agent.setAccessibleName(tr("Add an agent"))
            agent.setPlaceholderText(tr("Add an agent"))
            agent.suggest = partial(self._agents_for, id)
        return self.boxes[id]

    def _write_stages(self, id: str) -> None:
        text = self.boxes[id][0].toPlainText()
        self._subject.set(
            path_to(Scheme, "stages", under=_path(id)), tuple(text.split("\n")) if text else (), typing=True
        )

    def _send(self, id: str, agent: str, *made: Document) -> None:
        villain = with_added(self._subject.document, path_to(Scheme, "agents", under=_path(id)), agent)
        self._subject.workspace.put(tr("Add an agent"), villain, *made)

    def _agents_for(self, id: str, typed: str) -> list[Suggestion]:
        campaign, villain = self._subject.workspace.campaign, self._subject.document
        taken = {villain.id, *value_at(villain, path_to(Scheme, "agents", under=_path(id)))}
        everyone = (one for one in campaign.summaries().values() if one.kind.edition == 2 and one.id not in taken)
        fit = (one for one in everyone if one.kind.name in CAST_KINDS or one.type == "faction")
        usual = offers.PERSON, offers.VILLAIN, offers.SQUAD
        return [
            *offers.existing(fit, typed, lambda one: self._send(id, one.id)),
            *offers.new_ones(campaign, typed, villain, lambda made: self._send(id, made.id, made), usual, ()),
        ]

    def _agent(self, scheme: Scheme, id: str) -> Node:
        found = self._subject.workspace.campaign.summaries().get(id)
        name, others = found.title if found else tr("Missing"), [other for other in scheme.agents if other != id]
        recall = partial(self._subject.set, path_to(Scheme, "agents", under=_path(scheme.id)), others)
        spoken = tr("Remove {name}", name=name)
        return Button(name[:40], recall, "chip", icon="remove", name=spoken, tip=spoken, key=(scheme.id, id))

    def _card(self, plot: Plot) -> Node:
        scheme = plot.scheme
        stages, agent = self._boxes_of(scheme.id)
        with QSignalBlocker(stages):
            show_value(stages, "\n".join(scheme.stages), follow=self._subject.workspace.undoing)
        resize = self._subject.typing_setter(path_to(Scheme, "clock", under=_path(scheme.id)))
        least = scheme.but(clock=2).segments
        segments = stepper(tr("Segments"), scheme.segments, resize, least=least, most=_MOST_SEGMENTS)
        agents = Flow(*(self._agent(scheme, id) for id in scheme.agents), Around(Embedded(agent), width=scaled(190)))
        name = Words(scheme.name or tr("An unnamed Scheme"), face="label")
        body = Stack(Beside(Grow(name), Words(tr("Segments"), ink="quiet"), segments), Embedded(stages), agents)
        return Card(Beside(self.clocks.clock(plot), Grow(body), gap=14, align="start"))

    def show(self) -> None:
        self._canvas.show_tree(Stack(*map(self._card, plots_of([self._subject.document])), gap=8))
