"""Types of effect, and the collector that gathers them from everything that a character holds."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Literal, get_args

from sea_desktop.frozen import frozen
from sea_desktop.rules.content.entry import Effect, Entry
from sea_desktop.words import Phrase

Parameter = Literal["amount", "plus", "times", "per_rank", "applies_to", "when"]
EVERY_PARAMETER: tuple[Parameter, ...] = get_args(Parameter)
RankOf = Callable[[str], int]
_BLANK = {parameter: Effect.model_fields[parameter].default for parameter in EVERY_PARAMETER}


@dataclass(frozen=True, eq=False)
class EffectType:
    """It works on each of its sorts, and heeds each of its parameters. Whatever else is given is reported."""

    key: str
    title: Phrase
    line: Phrase  # what it does
    sorts: tuple[type[Entry], ...]
    parameters: tuple[Parameter, ...] = ()
    applies_to: tuple[type[Entry], ...] = ()  # the sorts that its `applies_to` names
    sized_by_itself: bool = False  # it has a number even with no amount
    needs: Literal["", "choice", "names"] = ""  # to do anything at all; an entry's choice also serves as a name

    def works_on(self, entry: Entry) -> bool:
        return isinstance(entry, self.sorts)

    def parameters_on(self, model: type[Entry]) -> tuple[Parameter, ...]:
        return tuple(parameter for parameter in self.parameters if model.RANKED or parameter != "per_rank")

    def unheeded(self, effect: Effect, entry: Entry) -> list[Parameter]:
        """The parameters that are given and do nothing."""
        heeded, given = self.parameters_on(type(entry)), vars(effect)
        return [name for name, blank in _BLANK.items() if given[name] != blank and name not in heeded]

    def lacks(self, effect: Effect, entry: Entry) -> Literal["", "amount", "choice", "names"]:
        """What must still be given before the effect does anything."""
        if self.needs and not (entry.asks_for_a_choice() or (self.needs == "names" and effect.applies_to)):
            return self.needs
        sized = effect.amount or effect.plus or effect.per_rank or self.sized_by_itself
        return "amount" if "amount" in self.parameters and not sized else ""

    def on(self, entry: Entry) -> list[Effect]:
        """An entry's effects of this type, without what does nothing."""
        found = []
        for effect in entry.effects:
            if effect.type == self.key and self.works_on(entry):
                blanks: dict[str, object] = {name: _BLANK[name] for name in self.unheeded(effect, entry)}
                found.append(effect.model_copy(update=blanks) if blanks else effect)
        return found


@frozen
class Holding:
    """An entry that a character has."""

    entry: Entry
    choice: str = ""
    rank: int = 1  # of a power, or a school's mastery level


@frozen
class HeldEffect:
    holding: Holding
    effect: Effect
    size: int  # its number for this character


def size_of(effect: Effect, rank_of: RankOf, rank: int = 1) -> int:
    return effect.amount + effect.times * sum(map(rank_of, effect.plus)) + effect.per_rank * rank


def same_rank(rank: int, name: str) -> int:
    """For `partial`. A lambda would keep a sheet from being sent to the process that prints it."""
    return rank


_NO_RANKS = partial(same_rank, 0)


class Effects:
    """Every effect that a character has, whatever sort of entry gives it."""

    def __init__(self, holdings: Iterable[Holding] = (), rank_of: RankOf = _NO_RANKS) -> None:
        self._rank_of = rank_of
        self._givers: dict[str, list[Holding]] = {}
        for holding in holdings:
            for key in dict.fromkeys(effect.type for effect in holding.entry.effects):
                self._givers.setdefault(key, []).append(holding)

    def of(self, type: EffectType) -> list[HeldEffect]:
        return [
            HeldEffect(holding, effect, size_of(effect, self._rank_of, holding.rank))
            for holding in self._givers.get(type.key, ())
            for effect in type.on(holding.entry)
        ]

    def has(self, type: EffectType) -> bool:
        return bool(self.of(type))

    def total(self, type: EffectType) -> int:
        """What always counts. An effect with a `when` is offered or shown, and is never added by itself."""
        return sum(held.size for held in self.of(type) if not held.effect.when)
