"""What is wrong with an entry that a user has written. Packs, documents and the entry form all say the same."""

from collections.abc import Iterable, Iterator

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.content.effects import Parameter
from sea_desktop.rules.content.entry import Effect, Entry
from sea_desktop.rules.content.traits import trait_named
from sea_desktop.rules.content.vocabulary import TRAIT, Vocabulary
from sea_desktop.rules.editions import effect_types
from sea_desktop.words import Phrase, content, listed, tr, tr_n

UNKNOWN_EFFECT, IDLE_EFFECT = "unknown-effect", "idle-effect"


@frozen
class Fault:
    code: str
    message: str


def parameter_title(parameter: Parameter) -> str:
    title = Effect.model_fields[parameter].title or ""
    return str(Phrase(title))


def quoted(names: Iterable[str]) -> str:
    return listed(tr("“{name}”", name=name) for name in names)


def is_idle(effect: Effect, entry: Entry, edition: int) -> bool:
    """Whether the program does nothing with it, which leaves it to the players."""
    type = effect_types(edition).get(effect.type)
    return type is None or not type.works_on(entry)


def as_reminder(effect: Effect, edition: int) -> str:
    type = effect_types(edition).get(effect.type)
    if type is None:
        return joined(effect.type, effect.amount, content(effect.when), by=" ")
    size = joined(effect.amount, *map(content, effect.plus), by=" + ")
    given = joined(size, *map(content, (*effect.applies_to, effect.when)), by=", ")
    return tr("{label}: {value}", label=type.title, value=given) if given else str(type.title)


def reminder_of(entry: Entry, edition: int) -> str:
    """Its reminder, with the effects that the players must apply. If it has none, all its effects stand for one."""
    if not (entry.reminder or entry.confidence):  # a built-in entry has a confidence, and is brief on purpose
        return "; ".join(as_reminder(effect, edition) for effect in entry.every_effect())
    idle = [as_reminder(effect, edition) for effect in entry.every_effect() if is_idle(effect, entry, edition)]
    return joined(content(entry.reminder), f"[{'; '.join(idle)}]", by=" ") if idle else entry.reminder


def what_it_lacks(effect: Effect, entry: Entry, edition: int) -> str:
    if is_idle(effect, entry, edition):
        return ""
    type = effect_types(edition)[effect.type]
    match type.lacks(effect, entry):
        case "amount":
            return tr("“{effect}” does nothing until it has an amount.", effect=type.title)
        case "choice":
            return tr("“{effect}” does nothing until the entry asks for a choice.", effect=type.title)
        case "names":
            return tr("“{effect}” does nothing until you say what it applies to.", effect=type.title)
    return ""


def idle_fault(effect: Effect, entry: Entry, edition: int) -> Fault:
    type = effect_types(edition).get(effect.type)
    if type is None:
        message = tr(
            "{entry} has the effect “{effect}”, which you must apply yourself.", entry=entry.title, effect=effect.type
        )
        return Fault(UNKNOWN_EFFECT, message)
    message = tr(
        "{entry} has the effect “{effect}”, which does not work on this sort of entry. You must apply it yourself.",
        entry=entry.title,
        effect=type.title,
    )
    return Fault(IDLE_EFFECT, message)


def unheeded_parameters(effect: Effect, entry: Entry, edition: int) -> list[Parameter]:
    return [] if is_idle(effect, entry, edition) else effect_types(edition)[effect.type].unheeded(effect, entry)


def unknown_names(effect: Effect, entry: Entry, vocabulary: Vocabulary) -> list[str]:
    """Those in the parameters that are heeded."""
    if is_idle(effect, entry, vocabulary.edition):
        return []
    type = effect_types(vocabulary.edition)[effect.type]
    heeded, unknown = type.parameters_on(entry.__class__), []
    if "plus" in heeded:
        unknown += [name for name in effect.plus if not vocabulary.has_rank(name)]
    if "applies_to" in heeded and type.applies_to:
        unknown += [name for name in effect.applies_to if not vocabulary.has_target(type, name)]
    return unknown


def sixth_trait(entry: Entry) -> Fault | None:
    if entry.sort != TRAIT or trait_named(entry.name):
        return None
    message = tr(
        "{entry} is not one of the five Traits, and does nothing. To rename a Trait, correct it in the Reference.",
        entry=entry.title,
    )
    return Fault("sixth-trait", message)


def effect_faults(entry: Entry, vocabulary: Vocabulary) -> Iterator[Fault]:
    edition = vocabulary.edition
    unheeded: list[str] = []
    unknown: list[str] = []
    for effect in entry.every_effect():
        if is_idle(effect, entry, edition):
            yield idle_fault(effect, entry, edition)
        if lack := what_it_lacks(effect, entry, edition):
            yield Fault("empty-effect", tr("{label}: {value}", label=entry.title, value=lack))
        unheeded += map(parameter_title, unheeded_parameters(effect, entry, edition))
        unknown += unknown_names(effect, entry, vocabulary)
    if unheeded := list(dict.fromkeys(unheeded)):
        message = tr_n(
            "An effect of {entry} ignores {parameters}. Edit the entry, and clear it.",
            "The effects of {entry} ignore {parameters}. Edit the entry, and clear them.",
            len(unheeded),
            entry=entry.title,
            parameters=quoted(unheeded),
        )
        yield Fault("idle-parameter", message)
    if unknown := list(dict.fromkeys(unknown)):
        message = tr_n(
            "An effect of {entry} names {names}, which matches nothing. Edit the entry, and pick it from the list.",
            "The effects of {entry} name {names}, which match nothing. Edit the entry, and pick them from the list.",
            len(unknown),
            entry=entry.title,
            names=quoted(unknown),
        )
        yield Fault("effect-name", message)
