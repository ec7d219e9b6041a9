"""Villains, Monsters, Squads, Ships and handouts on the way out."""

from sea_desktop.exchange.foundry import keys, wounds
from sea_desktop.exchange.foundry.descriptions import description
from sea_desktop.exchange.foundry.draft import Draft, details, gauge, html_list, lines, track
from sea_desktop.exchange.foundry.write_character import add_abilities, add_details, add_tiers
from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.second.opposition.brute_squad import SquadSheet
from sea_desktop.rules.second.opposition.monster import MonsterSheet
from sea_desktop.rules.second.opposition.ship import ShipSheet
from sea_desktop.rules.second.opposition.villain_sheet import VillainSheet
from sea_desktop.rules.summary.stat_block import Track
from sea_desktop.words import listed, tr

_ON_A_MONSTERS_SHEET = ("monsterquality", "virtue", "hubris")


def write_villain(sheet: VillainSheet) -> Draft:
    villain = sheet.document
    draft = Draft(villain.kind)
    draft.system = track(sheet.wounds, max(1, villain.strength) + 1) | {
        "traits": {"strength": gauge(villain.strength, 20, 1), "influence": gauge(sheet.influence.value, 20)}
    }
    add_tiers(draft, sheet.wounds.tiers)
    add_abilities(draft, sheet.held, sheet.virtue, sheet.hubris, sheet.sorcerer)
    for scheme in villain.schemes:
        if scheme.status == "active":
            draft.add("scheme", scheme.name, influence=gauge(scheme.influence, 40))
    if isinstance(sheet, MonsterSheet):
        draft.system["fear"] = gauge(sheet.fear, 5)
        for quality, choice in sheet.qualities:
            draft.add_entry("monsterquality", quality, choice)
        if hidden := [item["name"] for item in draft.items if item["type"] not in _ON_A_MONSTERS_SHEET]:
            names = listed(f"“{name}”" for name in dict.fromkeys(hidden))
            draft.report.append(tr("The file has {names}, which Foundry's Monster sheet does not list.", names=names))
        draft.lacks(
            (tr("the notes"), villain.notes),
            (tr("the role"), villain.role),
            (tr("the Nation"), villain.nation),
            (tr("the Tentacles' Wounds"), any(sheet.document.play.tentacles)),
        )
    else:
        add_details(draft, "", villain.notes, sheet.nation, sheet.sorcerer, {keys.ROLE: villain.role})
        draft.system["servants"] = ""
    draft.lacks(
        (tr("the quote"), villain.quote),
        (tr("the motives"), villain.motives),
        (tr("the ethics"), villain.ethics),
        (tr("the lair"), villain.lair),
        (tr("the past Schemes"), any(scheme.status != "active" for scheme in villain.schemes)),
        (tr("the Influence ledger"), villain.ledger),
    )
    return draft


def write_squad(sheet: SquadSheet | MonsterSheet) -> Draft:
    squad, draft = sheet.document, Draft("brute")
    text = description(sheet.type, draft.side) if sheet.type else ""
    if isinstance(sheet, MonsterSheet):
        draft.report.append(
            tr("Foundry has no Monster Squad, so this is a Brute Squad whose ability lists the Qualities.")
        )
        for quality, choice in sheet.qualities:
            draft.add_entry("monsterquality", quality, choice)
        gists = [
            joined(quality.name, choice, description(quality, draft.side), by=": ")
            for quality, choice in sheet.qualities
        ]
        text = joined(text, gists and keys.SQUAD_QUALITIES, *gists, by="\n")
    draft.system = {
        "traits": {"strength": gauge(squad.strength, 20, 1)},
        "wounds": gauge(sheet.track.marked, max(1, squad.strength)),
        "ability": {"name": sheet.type.name if sheet.type else "", "description": text},
    }
    draft.lacks((tr("the notes"), squad.notes), (tr("the role"), squad.role))
    return draft


def write_ship(sheet: ShipSheet) -> Draft:
    ship, draft = sheet.document, Draft("ship")
    draft.system = track(sheet.hits, wounds.HERO_STEP) | {
        "class": ship.ship_class,
        "origin": sheet.origin.name if sheet.origin else "",
        "background": ship.notes,
        "cargo": html_list(lines(ship.cargo)),
        "crewstatus": ship.play.mood,
        "wealth": ship.play.treasury,
    }
    for background in sheet.backgrounds:
        draft.add_entry("shipbackground", background)
    for deed in ship.adventures:
        draft.add("shipadventure", deed.name, deed.note)
    if (sheet.hits.boxes + 1, sheet.hits.tiers) != (wounds.HERO_STEP, 4):
        draft.report.append(tr("Foundry draws the same Hits track for every Ship, and this Ship's is different."))
    draft.lacks((tr("the Crew"), ship.crew), (tr("the Crew's losses"), ship.play.crew_lost))
    return draft


def write_handout(document: Document) -> Draft:
    """A blank non-player Hero, because that the Comte is a Villain may itself be the secret."""
    draft = Draft("ship" if document.kind == "ship" else "hero", system=track(Track("", 4, 4), wounds.HERO_STEP))
    if document.kind == "ship":
        blank = dict.fromkeys(("class", "origin", "cargo"), "")
        draft.system |= {**blank, "background": document.notes, "crewstatus": "happy", "wealth": 0}
    else:
        fields = vars(document)  # a Squad has no quote
        concept = joined(fields.get("role"), fields.get("quote"), by="\n\n")
        draft.system |= details(concept, document.notes) | {
            "traits": {key: gauge(2, 5) for key in keys.TRAITS.values()},
            "skills": {key: gauge(0, 5) for key in keys.SKILLS},
        }
    draft.report.append(tr("Players are not shown the opposition's statistics, so this actor has blank ones."))
    return draft
