"""Holding Advantages: their price, choices, restrictions and repeats. Heroes and Villains share this."""

from collections.abc import Sequence

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.model import Pick
from sea_desktop.rules.base.paths import WHOLE, Path, member, path_to
from sea_desktop.rules.base.text import among, fold, joined, same
from sea_desktop.rules.content.advantage_index import AdvantageIndex
from sea_desktop.rules.content.effects import RankOf
from sea_desktop.rules.content.entry import Entry
from sea_desktop.rules.content.traits import TRAITS, TraitEntry
from sea_desktop.rules.review.findings import Severity
from sea_desktop.rules.review.review import Review
from sea_desktop.rules.second.character.titles import title_of, trait_title, with_choice
from sea_desktop.rules.second.content.costs import Side
from sea_desktop.rules.second.content.effects import DUELING_STYLE, SORCERY, figures
from sea_desktop.rules.second.content.entries import Advantage, DuelingStyle, Nation, Skill, text_for
from sea_desktop.rules.summary.stat_block import Line
from sea_desktop.words import content, either, listed, tr

_CHOSEN_SORTS: dict[str, type[Entry]] = {"skill": Skill, "nation": Nation, "dueling_style": DuelingStyle}


@frozen
class Held:
    """One purchase or grant of an Advantage."""

    entry: Advantage
    choice: str  # the name of what is chosen, or the user's own words
    source: str  # where it came from, in words
    list_path: Path  # the field that its findings are about
    choice_path: Path
    path: Path = WHOLE  # empty if it cannot be removed by itself
    cost: int = 0
    checked: bool = True  # False for what the Game Master granted
    purchased: bool = False  # with Advantage points
    choice_title: str = ""

    @property
    def title(self) -> str:
        return with_choice(self.entry.title, self.choice_title or self.choice)


def price(entry: Advantage, nation: Nation | None) -> int:
    return entry.discount_cost if nation and among(nation.name, entry.discount_nations) else entry.cost


def choices(entry: Advantage, review: Review) -> list[str]:
    """The names that may be chosen for an Advantage; none if the choice is free text."""
    if model := _CHOSEN_SORTS.get(entry.choose):
        return [option.name for option in review.all(model)]
    return [trait.value for trait in TRAITS] if entry.choose == "trait" else []


def choice_name(entry: Advantage, choice: str, review: Review) -> str:
    """The name that a typed choice means. Nothing is reported or carried."""
    if entry.choose in _CHOSEN_SORTS:
        return review.spelled(_CHOSEN_SORTS[entry.choose], choice)
    return (review.trait_named(choice) or choice) if entry.choose == "trait" else choice


def choice_title(entry: Advantage, choice: str, review: Review) -> str:
    if choice and entry.choose in _CHOSEN_SORTS:
        return title_of(_CHOSEN_SORTS[entry.choose], choice, review)
    if choice and entry.choose == "trait":
        return trait_title(choice, review)
    return choice


def spelled_choice(entry: Advantage, choice: str, field: Path, review: Review) -> tuple[str, str]:
    """The name that a typed choice means, and its title."""
    choice = choice.strip()
    if choice and entry.choose in _CHOSEN_SORTS:
        found = review.entry(_CHOSEN_SORTS[entry.choose], choice, field)
        return found.name, found.title
    if choice and entry.choose == "trait":
        if trait := review.trait_named(choice):
            return trait.value, review.trait(trait).title
        review.unknown(TraitEntry.TITLE, choice, field, TRAITS)
    return choice, choice


def bought(
    picks: Sequence[Pick], field: Path, source: str, nation: Nation | None, review: Review, *, purchased: bool = False
) -> list[Held]:
    held = []
    for at, pick in enumerate(picks):
        entry = review.entry(Advantage, pick.name, field)
        path = member(field, at)
        choice, title = spelled_choice(entry, entry.choice_in(pick), field, review)
        choice_path = path_to(Pick, "choice", under=path)
        cost = price(entry, nation)
        held.append(
            Held(entry, choice, source, field, choice_path, path, cost, purchased=purchased, choice_title=title)
        )
    return held


def closed_to(nations: Sequence[str], nation: Nation | None, title: str) -> str:
    """Why a Nation may not take something, or nothing if it may."""
    if nations and nation and not among(nation.name, nations):
        return tr("{entry} is only for characters from {nations}.", entry=title, nations=either(map(content, nations)))
    return ""


def objections(entry: Advantage, others: Sequence[Held], nation: Nation | None) -> list[tuple[str, str]]:
    """The codes and reasons against adding an Advantage to the others, whatever is chosen for it."""
    found = []
    # Sorcery need not list every Nation that has one, or that may have one.
    has_its_own = nation and (nation.sorcery or nation.sorcery_unknown) and SORCERY.on(entry)
    closed = closed_to(entry.nations, nation, entry.title)
    if closed and not has_its_own:
        found.append(("advantage-nation", closed))
    if entry.repeat == "never" and among(entry.name, (other.entry.name for other in others)):
        found.append(("advantage-repeated", tr("{advantage} can be taken only once.", advantage=entry.title)))
    for other in others:
        if among(other.entry.name, entry.excludes) or among(entry.name, other.entry.excludes):
            reason = tr("{advantage} cannot go with {other}.", advantage=entry.title, other=other.entry.title)
            found.append(("advantage-excluded", reason))
    return found


def lacking(entry: Advantage, held: Sequence[Held]) -> str:
    names = [other.entry.name for other in held]
    missing = [content(name) for name in entry.requires if not among(name, names)]
    return tr("{advantage} requires {others}.", advantage=entry.title, others=listed(missing)) if missing else ""


def against(entry: Advantage, held: Sequence[Held], nation: Nation | None) -> str:
    """Why a character may not take it, whatever points they have."""
    return joined(*(reason for _, reason in objections(entry, held, nation)), lacking(entry, held), by=" ")


def _severity(held: Held) -> Severity:
    return "error" if held.checked and held.entry.confidence != "unconfirmed" else "advice"


def needs_a_choice(entry: Entry, prompt: str) -> str:
    if prompt:
        return tr("{entry} needs a choice: {prompt}.", entry=entry.title, prompt=content(prompt))
    return tr("{entry} needs a choice: make one.", entry=entry.title)


def check_one(held: Held, earlier: Sequence[Held], nation: Nation | None, rank_of: RankOf, review: Review) -> None:
    entry, field = held.entry, held.list_path

    def report(code: str, message: str, extent: int | None = None) -> None:
        review.report(_severity(held), code, field, message, entry.name, extent=extent)

    for code, reason in objections(entry, earlier, nation) if review.known(entry) else ():
        report(code, joined(reason, tr("Remove it, or waive this."), by=" "))
    if entry.choose and not held.choice:
        review.todo("advantage-choice", field, needs_a_choice(entry, entry.prompt), entry.name)
    elif entry.repeat == "different" and any(o.entry.key == entry.key and same(o.choice, held.choice) for o in earlier):
        message = tr("{advantage} is taken twice. Make a different choice each time.", advantage=held.title)
        report("advantage-same-choice", message)
    elif entry.min_chosen_rank and entry.min_chosen_rank > rank_of(held.choice):
        message = tr(
            "{advantage} needs {skill} at rank {rank} or more.",
            advantage=held.title, skill=held.choice_title, rank=entry.min_chosen_rank,
        )  # fmt: skip
        report("advantage-rank", message, rank_of(held.choice) - entry.min_chosen_rank)
    elif entry.choose == "nation" and nation and same(held.choice, nation.name):
        message = tr("{advantage} needs a Nation other than {nation}.", advantage=entry.title, nation=nation.title)
        report("advantage-same-nation", message)


def check_all(held: Sequence[Held], nation: Nation | None, rank_of: RankOf, review: Review) -> None:
    earlier: list[Held] = []
    so_far, whole = AdvantageIndex[Held](), AdvantageIndex[Held]()
    for one in held:
        entry = one.entry
        check_one(one, so_far.bearing_on(earlier, entry, entry.excludes, one.choice), nation, rank_of, review)
        earlier.append(one)
        if entry.requires and (reason := lacking(entry, whole.bearing_on(held, entry, entry.requires))):
            message = joined(reason, tr("Add what it needs, or remove it."), by=" ")
            review.report(_severity(one), "advantage-requires", one.list_path, message, entry.name)


def in_effect(held: Sequence[Held]) -> list[Held]:
    """Leave out purchases whose choice a later one replaced."""
    last = {one.entry.key: one for one in held}
    return [one for one in held if one.entry.repeat != "replaces" or last[one.entry.key] is one]


def _in_play(entry: Entry, side: Side) -> str:
    """Our own reminder on one that opens a section is about buying it. A user's words and page stay."""
    if entry.confidence and not entry.page and DUELING_STYLE.on(entry):
        return tr("See Dueling.")
    if entry.confidence and not entry.page and SORCERY.on(entry):
        return tr("See Sorcery.")
    return text_for(entry, side)


def advantage_lines(
    held: Sequence[Held], rank_of: RankOf, side: Side, others: Sequence[Entry | None] = ()
) -> tuple[Line, ...]:
    """One line for each Advantage and choice, with repeats counted.

    `others` have no line elsewhere on the sheet, so each that has a figure gets one here.
    """
    groups: dict[tuple[str, str], list[Held]] = {}
    for one in in_effect(held):
        groups.setdefault((one.entry.name, fold(one.choice)), []).append(one)
    lines = []
    for first, *more in groups.values():
        title = f"{first.title} ×{len(more) + 1}" if more else first.title
        lines.append(Line(title, _in_play(first.entry, side), figures(first.entry, rank_of), entry=first.entry.key))
    for entry in filter(None, others):
        if numbers := figures(entry, rank_of):
            lines.append(Line(entry.title, text_for(entry, side), numbers, entry=entry.key))
    return tuple(lines)
