"""Schemes with their clocks, wherever they stand: on a Session, on the Story board, or with their Villain."""

import datetime
from functools import partial

from PySide6.QtWidgets import QWidget

from sea_desktop.rules.base.text import joined
from sea_desktop.rules.second.opposition import schemes
from sea_desktop.rules.second.opposition.influence import settle
from sea_desktop.rules.second.opposition.schemes import Plot, plots_of
from sea_desktop.storage.files import new_id
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Beside, Embedded, Flow, Grow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.text import Words, quiet
from sea_desktop.ui.widgets.clock import Clock
from sea_desktop.ui.workspace import Workspace
from sea_desktop.words import tr


class SchemeClocks:
    def __init__(self, canvas: QWidget, workspace: Workspace) -> None:
        self._canvas, self._workspace = canvas, workspace
        self.clocks: dict[tuple[str, str], Clock] = {}

    def _now(self, villain: str, scheme: str) -> Plot | None:
        return next((one for one in plots_of([self._workspace.campaign.get(villain)]) if one.scheme.id == scheme), None)

    def _set(self, villain: str, scheme: str, filled: int) -> None:
        if plot := self._now(villain, scheme):
            self._workspace.put(tr("Move the clock of “{scheme}”", scheme=plot.scheme.name), plot.with_clock(filled))

    def end(self, villain: str, scheme: str, *, succeeded: bool) -> None:
        if plot := self._now(villain, scheme):
            context, today = self._workspace.campaign.context(), datetime.date.today()
            changed = settle(plot.villain, plot.scheme, context, new_id(), today, succeeded=succeeded)
            self._workspace.put(tr("End a Scheme"), *changed)
            self._workspace.said.emit(joined(changed[0].title, changed[0].ledger[-1].reason, by=": "))

    def clock(self, plot: Plot) -> Node:
        key, scheme = (plot.villain.id, plot.scheme.id), plot.scheme
        if key not in self.clocks:
            self.clocks[key] = Clock(self._canvas)
            self.clocks[key].wanted.connect(partial(self._set, *key))
        clock = self.clocks[key]
        clock.show_time(scheme.filled, scheme.segments)
        clock.setAccessibleName(tr("The clock of “{scheme}”", scheme=scheme.name))
        clock.setToolTip(tr("Click an empty segment to advance, or a filled one to go back."))
        return Stack(Embedded(clock), quiet(schemes.progress(scheme), align="centre"), gap=0)

    def endings(self, plot: Plot) -> Node:
        end, name = partial(self.end, plot.villain.id, plot.scheme.id), plot.scheme.name
        key = plot.villain.id, plot.scheme.id
        return Flow(
            Button(tr("Succeeds"), partial(end, succeeded=True), "small", value=name, key=("succeeds", key)),
            Button(tr("Is foiled"), partial(end, succeeded=False), "small", value=name, key=("foiled", key)),
        )

    def drawn(self, plot: Plot, *, endings: bool = False) -> Node:
        """A full clock always offers its endings."""
        scheme, context = plot.scheme, self._workspace.campaign.context()
        coming, agents = schemes.what_comes_next(scheme), schemes.agents(scheme, context)
        words = Stack(
            Words(scheme.name or tr("An unnamed Scheme"), strong=True),
            Words(coming) if coming else None,
            quiet(schemes.stakes(scheme)),
            quiet(agents) if agents else None,
            self.endings(plot) if endings or scheme.filled >= scheme.segments else None,
            gap=1,
        )
        return Beside(self.clock(plot), Grow(words), gap=10, align="start")

    def whose(self, plot: Plot) -> Node:
        go = partial(self._workspace.revealed.emit, plot.villain.id)
        return Button(Words(plot.villain.title, ink="accent", one_line=True), go, "link", align="start")
