"""How an encounter is likely to go, from many simulated fights."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any

from sea_desktop.rules import editions, kinds
from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.paths import Path, path_to
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.review.context import Context
from sea_desktop.rules.shared.encounter import Encounter, EncounterSheet
from sea_desktop.rules.table.scene import SceneSheet, begin
from sea_desktop.rules.table.simulation import MOST_ROUNDS, Outcome, Simulation
from sea_desktop.words import Phrase, decimal, tr, tr_n

USUAL_SEED = 7
MOST_FIGHTERS = 60
# An estimate is given after so many fights, or sooner after so many actions. No clock has a say, so a seed is enough.
STAGES = ((40, 1_000), (150, 5_000), (500, 15_000), (2_000, 40_000))
_FEWEST_FIGHTS = 3
_SURE = 1.96  # standard errors, for 19 times in 20


class Pitch(Enum):
    """The verdict in a word, and what it means."""

    EASY = Phrase("Easy", "of a fight"), Phrase("The Heroes should win with little more than scratches.")
    FAIR = Phrase("Fair", "of a fight"), Phrase("The Heroes should win, and they will feel it.")
    HARD = Phrase("Hard", "of a fight"), Phrase("The Heroes should win, but someone may fall.")
    DEADLY = Phrase("Deadly", "of a fight"), Phrase("Heroes are likely to fall, and the fight may be lost.")
    HOPELESS = Phrase("Hopeless", "of a fight"), Phrase("Expect every Hero to fall, unless they find another way.")
    ENDLESS = Phrase("Endless", "of a fight"), Phrase("Neither side is likely to finish the other.")

    @property
    def title(self) -> str:
        return str(self.value[0])

    @property
    def meaning(self) -> str:
        return str(self.value[1])


def pitch(*, lost: float, unfinished: float, fall: float, hurt: float) -> Pitch:
    """`hurt` is the share that the party takes of all the Dramatic Wounds that it can bear. The rest are chances."""
    if lost >= 0.75:
        return Pitch.HOPELESS
    if fall >= 0.5 or lost >= 0.25:
        return Pitch.DEADLY
    if unfinished >= 0.5:
        return Pitch.ENDLESS
    if fall >= 0.2 or hurt >= 0.5:
        return Pitch.HARD
    return Pitch.FAIR if fall >= 0.05 or hurt >= 0.15 else Pitch.EASY


@dataclass(frozen=True)
class Estimate:
    """The true value is within the margin 19 times in 20."""

    value: float
    margin: float

    def as_number(self) -> tuple[str, str]:
        return decimal(self.value), f"± {decimal(max(0.1, self.margin))}"

    def as_chance(self) -> tuple[str, str]:
        return f"{self.value:.0%}", f"± {max(0.01, self.margin):.0%}"


def _mean(numbers: Sequence[int]) -> Estimate:
    return Estimate(fmean(numbers), _SURE * stdev(numbers) / sqrt(len(numbers)))


def _chance(happened: Sequence[bool]) -> Estimate:
    """By Wilson's interval, which still has a margin for what has not been seen to happen."""
    tries, share = len(happened), fmean(happened)
    pull = _SURE**2 / tries
    centre = (share + pull / 2) / (1 + pull)
    half = _SURE * sqrt((share * (1 - share) + pull / 4) / tries) / (1 + pull)
    return Estimate(share, half + abs(centre - share))


@dataclass(frozen=True)
class HeroFate:
    name: str
    dramatic_wounds: float
    can_bear: int  # the Dramatic Wounds that would fell them
    falls: float


@dataclass(frozen=True)
class Forecast:
    edition: int
    fights: int
    final: bool
    rounds: Estimate
    dramatic_wounds: Estimate  # that the whole party takes
    fall: Estimate  # of any Hero
    defeat: Estimate
    unfinished: float
    heroes: tuple[HeroFate, ...]
    pitch: Pitch

    def figures(self) -> list[tuple[str, str, str]]:
        """Each with its title, value and margin."""
        first = self.edition == 1
        return [
            (tr("Rounds"), *self.rounds.as_number()),
            (tr("Dramatic Wounds taken"), *self.dramatic_wounds.as_number()),
            (tr("A Hero is Knocked Out") if first else tr("A Hero is left Helpless"), *self.fall.as_chance()),
            (tr("The whole party falls"), *self.defeat.as_chance()),
        ]

    def basis(self) -> str:
        played = tr_n("From {n} simulated fight.", "From {n} simulated fights.", self.fights)
        share = f"{self.unfinished:.0%}"
        cut = tr("{share} were stopped after {most} Rounds.", share=share, most=MOST_ROUNDS)
        return joined(played, cut if self.unfinished >= 0.01 else "", by=" ")

    def facts(self) -> dict[str, object]:
        estimates = {
            "rounds": self.rounds,
            "dramatic_wounds": self.dramatic_wounds,
            "helpless_chance": self.fall,
            "defeat_chance": self.defeat,
        }
        heroes = [
            {"name": one.name, "dramatic_wounds": round(one.dramatic_wounds, 3), "helpless_chance": round(one.falls, 3)}
            for one in self.heroes
        ]
        return {
            **{key: round(estimate.value, 3) for key, estimate in estimates.items()},
            "verdict": self.pitch.name.lower(),
            "unfinished_chance": round(self.unfinished, 3),
            "margins": {key: round(estimate.margin, 3) for key, estimate in estimates.items()},
            "fights": self.fights,
            "heroes": heroes,
        }


class NoForecast(Exception):
    """There is no fight to play. The message says why, and `field` is what to change."""

    def __init__(self, message: str, field: Path) -> None:
        super().__init__(message)
        self.field = field


@dataclass(frozen=True)
class Fight:
    """All that a forecast needs, and no way back to the campaign, so that it can be sent to another process."""

    scene: SceneSheet
    documents: dict[str, Document]
    house_rules: dict[str, int]

    @property
    def edition(self) -> int:
        return self.scene.document.edition

    def simulation(self) -> Simulation[Any]:
        context = Context(house_rules=self.house_rules, document=self.documents.get, in_campaign=True)
        return editions.simulation(self.edition).of(self.scene, context)


def tactics(edition: int) -> list[str]:
    return editions.simulation(edition).tactics()


def fight_of(encounter: EncounterSheet, context: Context) -> Fight:
    """Raises NoForecast."""
    cast, party = path_to(Encounter, "cast"), path_to(Encounter, "heroes")
    if encounter.document.edition == 2 and encounter.document.type != "action":
        raise NoForecast(tr("Only an Action Sequence has a forecast."), path_to(Encounter, "type"))
    if not encounter.party:
        raise NoForecast(tr("A forecast needs a campaign that has Heroes of this edition."), party)
    if len(encounter.party) + len(encounter.cast) > MOST_FIGHTERS:
        message = tr("A forecast takes up to {most} fighters. Choose fewer Heroes or cast.", most=MOST_FIGHTERS)
        raise NoForecast(message, party if len(encounter.party) > len(encounter.cast) else cast)
    scene = kinds.derive(begin(encounter, "forecast"), context)
    assert isinstance(scene, SceneSheet)
    documents = {id: found for id in scene.document.linked_ids() if (found := context.document(id))}
    fight = Fight(scene, documents, dict(context.house_rules))
    simulation = fight.simulation()
    if not simulation.heroes:
        raise NoForecast(tr("None of these Heroes is fit to fight."), party)
    if not simulation.foes:
        raise NoForecast(tr("Add someone who can fight to the cast, to see how it is likely to go."), cast)
    return fight


def _summed(fight: Fight, played: list[Outcome], bearable: dict[str, int], *, final: bool) -> Forecast:
    wounds = _mean([sum(one.dramatic_wounds.values()) for one in played])
    fall, defeat = _chance([bool(one.fallen) for one in played]), _chance([one.lost for one in played])
    unfinished = fmean(one.unfinished for one in played)
    heroes = tuple(
        HeroFate(
            fight.scene.sheets[id].document.title,
            fmean(one.dramatic_wounds[id] for one in played),
            bearable[id],
            fmean(id in one.fallen for one in played),
        )
        for id in bearable
    )
    hurt = wounds.value / sum(bearable.values())
    verdict = pitch(lost=defeat.value, unfinished=unfinished, fall=fall.value, hurt=hurt)
    rounds = _mean([one.rounds for one in played])
    return Forecast(fight.edition, len(played), final, rounds, wounds, fall, defeat, unfinished, heroes, verdict)


def estimates(fight: Fight, seed: int = USUAL_SEED) -> Iterator[Forecast | None]:
    """One step for each fight played, so that the caller can stop. A few steps give an ever better forecast."""
    simulation = fight.simulation()
    bearable = {id: simulation.limit(id) - simulation.start.harm(id).dramatic_wounds for id in simulation.heroes}
    played: list[Outcome] = []
    rng, actions = Random(seed), 0
    for stage in STAGES:
        most_fights, most_actions = stage
        while len(played) < _FEWEST_FIGHTS or (len(played) < most_fights and actions < most_actions):
            played.append(simulation.play(rng))
            actions += played[-1].actions
            yield None
        yield _summed(fight, played, bearable, final=stage == STAGES[-1])


def first_estimate(fight: Fight, seed: int = USUAL_SEED) -> Forecast:
    return next(filter(None, estimates(fight, seed)))


def forecast(fight: Fight, seed: int = USUAL_SEED) -> Forecast:
    *_, last = filter(None, estimates(fight, seed))
    return last
