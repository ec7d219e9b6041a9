"""Heroes on the way out, and the items that they share with Villains."""

from collections.abc import Sequence

from sea_desktop.exchange.foundry import keys, wounds
from sea_desktop.exchange.foundry.descriptions import description
from sea_desktop.exchange.foundry.draft import Draft, details, gauge, html_list, lines, track
from sea_desktop.exchange.foundry.markup import as_html
from sea_desktop.rules.base.text import fold, joined
from sea_desktop.rules.second.character.advantages import Held
from sea_desktop.rules.second.character.sorcery import Sorcerer
from sea_desktop.rules.second.content.entries import Background, Hubris, Nation, Virtue
from sea_desktop.rules.second.hero.document import HeroStory
from sea_desktop.rules.second.hero.sheet import HeroSheet
from sea_desktop.words import listed, tr

_TIERS_DRAWN = 4


def add_abilities(
    draft: Draft, held: Sequence[Held], virtue: Virtue | None, hubris: Hubris | None, sorcerer: Sorcerer | None
) -> None:
    for one in held:
        entry = one.entry
        cost = {"normal": entry.cost, "reducecost": entry.discount_cost or None}
        draft.add_entry("advantage", entry, one.choice, cost=cost, knack=entry.knack, innate=entry.innate)
    for arcana in filter(None, (virtue, hubris)):
        draft.add_entry(arcana.sort, arcana)
    if sorcerer is None:
        return
    tradition = keys.key_of(sorcerer.tradition.name, keys.TRADITIONS)
    for power in sorcerer.powers:
        kind = fold(power.entry.kind)
        for _ in range(max(1, min(power.rank, sorcerer.tradition.max_rank))):  # there is no rank field
            draft.add_entry(
                "sorcery",
                power.entry,
                sorctype=tradition or "none",
                sorccat=kind if kind in keys.POWER_CATEGORIES else keys.TRADITION_CATEGORIES.get(tradition, "none"),
                sorcsubcat=kind if kind in keys.POWER_GRADES else "none",
                sorcdur="none",
            )
    draft.lacks((tr("the sorcery's path"), sorcerer.path), (tr("the sorcery's patron"), sorcerer.patron))


def add_details(
    draft: Draft, concept: str, notes: str, nation: Nation | None, sorcerer: Sorcerer | None, others: dict[str, str]
) -> None:
    key = keys.key_of(nation.name, keys.NATIONS) if nation else ""
    tradition = sorcerer.tradition.name if sorcerer else ""
    keyed = sorcerer and sorcerer.powers and keys.key_of(tradition, keys.TRADITIONS)
    others = {
        keys.NATION: nation.name if nation and not key else "",
        keys.SORCERY: "" if keyed else tradition,
        **others,
    }
    draft.system |= details(concept, notes, others) | {"nation": key or "none"}
    if written := [f"“{label}: {text}”" for label, text in others.items() if text]:
        draft.report.append(
            tr("Foundry has no field or menu entry for {details}. See the actor's Concept.", details=listed(written))
        )


def _add_background(draft: Draft, background: Background) -> None:
    nation = keys.key_of(background.nations[0], keys.NATIONS) if len(background.nations) == 1 else ""
    draft.add(
        "background",
        background.name,
        background.note,
        background.page,
        quirk=as_html(background.reminder),
        skills=[key for skill in background.skills if (key := keys.key_of(skill, keys.SKILLS))],
        advantages=list(background.advantages),
        nation=nation or "none",
    )


def _add_story(draft: Draft, story: HeroStory) -> None:
    reward = story.reward
    prize = joined(
        reward.type in keys.REWARDS and f"{keys.REWARDS[reward.type]}:",
        reward.name,
        reward.choice and f"({reward.choice})",
        reward.gives_up and f"{keys.IN_PLACE_OF} {reward.gives_up}",
        by=" ",
    )
    steps = (joined(keys.STEP_STRUCK if s.struck else s.done and keys.STEP_DONE, s.text, by=" ") for s in story.steps)
    draft.add(
        "story",
        story.name,
        reward=as_html(prize),
        endings=as_html(story.goal),
        steps=html_list(steps, "ol"),
        status=keys.key_of(story.status, keys.STATUSES),
    )


def add_tiers(draft: Draft, tiers: int) -> None:
    if tiers != _TIERS_DRAWN:
        draft.report.append(tr("Foundry's sheet always draws four tiers of Wounds, not {tiers}.", tiers=tiers))
    if tiers == _TIERS_DRAWN + 1:
        draft.system["htk"] = True  # a fork for Foundry 13 then draws the fifth


def write_hero(sheet: HeroSheet) -> Draft:
    hero, now, draft = sheet.document, sheet.now, Draft("playercharacter", "hero")
    native = hero.native_language or (now.nation.adjective if now.nation else "")
    spoken = (native, keys.LANGUAGES["thean"], *hero.languages)
    age = int(hero.age) if hero.age.isdecimal() and len(hero.age) < 6 else 0
    others = {
        keys.AGE: "" if age else hero.age,
        keys.NATIVE_LANGUAGE: hero.native_language,
        keys.OTHER_LANGUAGES: ", ".join(one for one in hero.languages if not keys.language_key(one)),
    }
    add_details(draft, hero.concept, hero.notes, now.nation, sheet.sorcerer, others)
    skills = {keys.key_of(name, keys.SKILLS): rank.value for name, rank in now.skills.items()}
    draft.system |= track(sheet.death_spiral, wounds.HERO_STEP) | {
        "religion": hero.religion,
        "reputation": ", ".join(sheet.reputations()),
        "age": age,
        "languages": list(dict.fromkeys(key for one in spoken if (key := keys.language_key(one)))),
        "equipment": "\n".join(lines(hero.possessions)),
        "traits": {key: gauge(now.traits[trait].value, 5) for trait, key in keys.TRAITS.items()},
        "skills": {key: gauge(skills.get(key, 0), 5) for key in keys.SKILLS},
        "wealth": max(0, sheet.wealth),
        "heropts": max(0, sheet.hero_points),
        "corruptionpts": sheet.corruption,
        "vile": 0,
        "redemption": "",
    }
    for background in now.backgrounds:
        _add_background(draft, background)
    add_abilities(draft, sheet.held, now.virtue, now.hubris, sheet.sorcerer)
    for style in sheet.dueling.styles:
        draft.add("duelstyle", style.name, style.note, style.page, bonus=as_html(description(style, draft.side)))
    if sheet.society:
        favor = str(max(0, sheet.favor))
        draft.add_entry("secretsociety", sheet.society, concern="", earnfavor="", callupon="", favor=favor)
    for story in hero.stories:
        _add_story(draft, story)
    add_tiers(draft, sheet.death_spiral.tiers)
    draft.lacks(
        *(
            (tr("the Skill {skill}", skill=r.title), r.value)
            for name, r in now.skills.items()
            if not keys.key_of(name, keys.SKILLS)
        ),
        (tr("the creation choices"), hero.totals is None),
        (tr("the advancement"), hero.ledger),
        (tr("the changed Quirks"), now.quirks != now.backgrounds),
        (tr("the Evil Acts"), sheet.evil_acts),
        (tr("the journal"), hero.journal),
        (tr("the player's name"), hero.player),
        (tr("the profession"), hero.profession),
        (tr("what is spent in this game"), hero.play.used or hero.play.resources),
    )
    return draft
