"""What Heroes, Villains and Monsters have in common, on the way in."""

import re
from dataclasses import dataclass

from sea_desktop.exchange.foundry import keys, read_items, wounds
from sea_desktop.exchange.foundry.intake import Intake
from sea_desktop.rules.base.model import MAX_AMOUNT, Pick, Possession
from sea_desktop.rules.base.text import among, joined, same
from sea_desktop.rules.content.effects import EffectType
from sea_desktop.rules.second.character.sorcery import PowerPick, Sorcery
from sea_desktop.rules.second.content.effects import DUELING_STYLE, REPUTATION, SORCERY, WOUND_TIERS
from sea_desktop.rules.second.content.entries import Advantage, DuelingStyle, Hubris, Nation, Power, Tradition, Virtue
from sea_desktop.words import Phrase, content, tr

_NO_ADVANTAGE = "No pack has the Advantage that this needs."  # not translated


@dataclass(frozen=True)
class Concept:
    concept: str
    biography: str
    details: dict[str, str]  # a reader pops those that it has a field for

    def note_the_rest(self, intake: Intake) -> None:
        for label, text in self.details.items():
            intake.note(Phrase(label), text)


def concept(intake: Intake) -> Concept:
    text, *rest = re.split(f"(?m)^{keys.DETAILS}$", intake.game["concept"].prose, maxsplit=1)
    details, others = {}, []
    for line in "".join(rest).splitlines():
        label, _, value = line.partition(": ")
        if label in keys.DETAIL_LABELS and label not in details:
            details[label] = value
        else:
            others.append(line)
    headed = re.match(rf"{keys.CONCEPT}(\n|$)", text)
    head, *tail = re.split(f"(?m)^{keys.BIOGRAPHY}$", text[headed.end() :] if headed else text, maxsplit=1)
    if not (headed or tail):
        head, tail = "", [head]
    return Concept(head.strip(), joined("".join(tail).strip(), "\n".join(others).strip(), by="\n\n"), details)


def nation(intake: Intake, told: Concept) -> str:
    name = read_items.named(intake.game["nation"], keys.NATIONS) or told.details.pop(keys.NATION, "")
    return name and intake.entry(Nation(name=name)).name


def languages(intake: Intake) -> list[str]:
    return [read_items.named(key, keys.LANGUAGES) for key in intake.game["languages"].members if key.key]


def harm(intake: Intake, step: int, most: int = MAX_AMOUNT) -> dict[str, object]:
    return {
        "wounds": wounds.ordinary(intake.count(intake.game["wounds"], Phrase("Wounds"), most=most), step),
        "dramatic_wounds": intake.count(intake.game["dwounds"], Phrase("Dramatic Wounds")),
    }


def possessions(text: str) -> list[Possession]:
    parts = (line.strip().partition(keys.NOTE_MARK) for line in text.splitlines() if line.strip())
    return [Possession(name=name, note=note) for name, _, note in parts]


def arcana(intake: Intake) -> dict[str, str]:
    chosen = {}
    for field, model in (("virtue", Virtue), ("hubris", Hubris)):
        old = intake.game[f"arcana.{field}"]
        if items := intake.take(field, 1):
            entry, aside = intake.pick(found := read_items.plain(model, items[0]), items[0])
            if aside:
                intake.keep_name(found, entry)
            chosen[field] = entry.name
        elif old["name"].line:
            found = model(name=old["name"].line, card=old["arcana"].line, reminder=old["description"].prose)
            chosen[field] = intake.entry(found).name
        else:
            intake.note(model.TITLE, joined(old["arcana"].line, old["description"].prose))
    return chosen


def _giving(effect: EffectType, picks: list[Pick], intake: Intake) -> list[int]:
    found = (intake.catalog.find(Advantage, pick.name) for pick in picks)
    return [at for at, entry in enumerate(found) if entry and effect.on(entry)]


def _supply(effect: EffectType, choice: str, picks: list[Pick], intake: Intake) -> Advantage | None:
    """Foundry lets a character have a Style or a power without the Advantage. Here it would not show."""
    entry = next((one for one in intake.catalog.all(Advantage) if effect.on(one)), None)
    if entry:
        picks.append(Pick(name=entry.name, choice=choice))
    return entry


def _answer(effect: EffectType, choice: str, picks: list[Pick], intake: Intake) -> bool:
    """Give a choice to an Advantage that waits for one. False if none has it and none waits."""
    places = _giving(effect, picks, intake)
    if among(choice, (picks[at].choice for at in places)):
        return True
    if (free := next((at for at in places if not picks[at].choice), None)) is not None:
        picks[free] = picks[free].but(choice=choice)
    return free is not None


def advantages(intake: Intake) -> list[Pick]:
    picks = []
    for item in intake.take("advantage"):
        entry, choice = intake.pick(read_items.advantage(item, intake), item)
        picks.append(Pick(name=entry.name, choice=choice))
    if intake.game["htk"].truth and not _giving(WOUND_TIERS, picks, intake):
        intake.note("Hard to Kill", "It is ticked in Foundry.")  # not translated
    for item in intake.take("duelstyle"):
        style = intake.entry(read_items.style(item), item)
        if _answer(DUELING_STYLE, style.name, picks, intake):
            continue
        if added := _supply(DUELING_STYLE, style.name, picks, intake):
            intake.say(
                tr(
                    "The Advantage “{advantage}” was added, because the Dueling Style “{style}” needs it.",
                    advantage=added.title,
                    style=style.title,
                )
            )
        else:
            intake.note(DuelingStyle.TITLE, _NO_ADVANTAGE, of=style.name)
    fame = intake.game["reputation"].line
    if not same(fame, ", ".join(dict.fromkeys(picks[at].choice for at in _giving(REPUTATION, picks, intake)))):
        words = [word.strip() for word in re.split("[,;]", fame) if word.strip()]
        intake.note(Phrase("Reputation"), ", ".join(w for w in words if not _answer(REPUTATION, w, picks, intake)))
    return picks


def sorcery(intake: Intake, told: Concept, nation_name: str, picks: list[Pick]) -> Sorcery:
    """This adds to `picks` if the powers came without their Advantage."""
    items = intake.take("sorcery")
    found = [read_items.power(item) for item in items]
    home = intake.catalog.find(Nation, nation_name)
    usual = home.sorcery if home else ""
    name = next((power.tradition for power in found if power.tradition), "") or told.details.pop(keys.SORCERY, usual)
    if found and not _giving(SORCERY, picks, intake):
        if added := _supply(SORCERY, "", picks, intake):
            intake.say(tr("The Advantage “{advantage}” was added, because sorcery needs it.", advantage=added.title))
        else:
            intake.note(Tradition.TITLE, _NO_ADVANTAGE)
    if not name and found:
        name = keys.UNNAMED_SORCERY
    tradition = intake.entry(Tradition(name=name)) if name else Tradition(name="")
    free = [allowance.kind for allowance in tradition.allowances if allowance.free_text]
    powers: dict[tuple[str, str], PowerPick] = {}
    for item, power in zip(items, found, strict=True):
        alike = intake.catalog.alike(Power, power.name)
        if len(alike) > 1 and not power.tradition:  # two traditions share the name
            power = power.but(tradition=tradition.name)
        if among(power.kind, free) and not (alike or power.reminder or power.page or power.note):
            pick = PowerPick(name=power.name, kind=power.kind)
        elif (entry := intake.entry(power, item)).known_by_all:
            continue
        else:
            pick = PowerPick(name=entry.name)
        # There is no rank field, so groups repeat the item.
        earlier = powers.get((pick.name, pick.kind))
        if earlier and earlier.rank >= tradition.max_rank:
            intake.say(
                tr(
                    "“{power}” is listed more often than it has ranks, so it stays at rank {rank}.",
                    power=content(pick.name),
                    rank=earlier.rank,
                )
            )
        powers[pick.name, pick.kind] = pick.but(rank=min(earlier.rank + 1, tradition.max_rank)) if earlier else pick
    return Sorcery(tradition="" if same(name, usual) else tradition.name, powers=tuple(powers.values()))
