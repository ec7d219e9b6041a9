"""How far along a Villain's Schemes are."""

from collections.abc import Iterable
from dataclasses import dataclass

from sea_desktop.rules.base.paths import path_to, with_value
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.review.context import Context
from sea_desktop.rules.second.opposition.villain import Scheme, Villain
from sea_desktop.words import listed, tr


@dataclass(frozen=True)
class Plot:
    """A Scheme that is under way, and whose it is."""

    villain: Villain
    scheme: Scheme

    def with_clock(self, filled: int) -> Villain:
        filled = max(0, min(filled, self.scheme.segments))
        return with_value(self.villain, path_to(Villain, "schemes", self.scheme.id, "filled"), filled)


def plots_of(villains: Iterable[object]) -> list[Plot]:
    bosses = (one for one in villains if isinstance(one, Villain))
    return [Plot(boss, scheme) for boss in bosses for scheme in boss.schemes if scheme.status == "active"]


def every_plot(context: Context) -> list[Plot]:
    return plots_of(one for kind in ("villain", "monster") for one in context.holding(kind, "schemes"))


def progress(scheme: Scheme) -> str:
    return tr("{done} of {steps}", done=min(scheme.filled, scheme.segments), steps=scheme.segments)


def what_comes_next(scheme: Scheme) -> str:
    if scheme.filled >= scheme.segments:
        return tr("Its clock is full.")
    stage = scheme.stages[scheme.filled].strip() if scheme.filled < len(scheme.stages) else ""
    return tr("Next: {stage}", stage=stage) if stage else ""


def what_follows(scheme: Scheme) -> str:
    later = [stage.strip() for stage in scheme.stages[scheme.filled + 1 :] if stage.strip()]
    return tr("Then: {stages}", stages=joined(*later, by="; ")) if later else ""


def stakes(scheme: Scheme) -> str:
    return tr("{stake} invested, pays {gain}", stake=scheme.influence, gain=2 * scheme.influence)


def agents(scheme: Scheme, context: Context) -> str:
    names = [found.title for id in scheme.agents if (found := context.document(id))]
    return tr("Agents: {names}", names=listed(names)) if names else ""
