"""One document out, as an actor for release 3.3.4 of the system."""

import json

from sea_desktop.exchange.foundry import keys, write_others
from sea_desktop.exchange.foundry.draft import STATS, Draft, icon
from sea_desktop.exchange.foundry.write_character import write_hero
from sea_desktop.exchange.results import Exported
from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.model import to_data
from sea_desktop.rules.merging.stamps import stamped
from sea_desktop.rules.review.sheet import AnySheet
from sea_desktop.rules.second.hero.sheet import HeroSheet
from sea_desktop.rules.second.opposition.brute_squad import SquadSheet
from sea_desktop.rules.second.opposition.monster import MonsterSheet
from sea_desktop.rules.second.opposition.ship import ShipSheet
from sea_desktop.rules.second.opposition.villain_sheet import VillainSheet
from sea_desktop.storage.errors import Unwritable
from sea_desktop.words import listed, tr


def can_export(document: Document) -> bool:
    return document.edition == 2 and any(document.kind in kinds for kinds in keys.KINDS_OF_ACTOR.values())


def _draft(sheet: AnySheet) -> Draft:
    if can_export(sheet.document) and sheet.document.handout:
        return write_others.write_handout(sheet.document)
    if isinstance(sheet, HeroSheet):
        return write_hero(sheet)
    if isinstance(sheet, SquadSheet | MonsterSheet) and sheet.is_squad:
        return write_others.write_squad(sheet)
    if isinstance(sheet, VillainSheet):
        return write_others.write_villain(sheet)
    if isinstance(sheet, ShipSheet):
        return write_others.write_ship(sheet)
    reason = tr("Foundry has no actor for this. It takes second-edition Heroes, Villains, Monsters, Squads and Ships.")
    raise Unwritable(sheet.document.title, reason)


def write_foundry(sheet: AnySheet) -> Exported:
    """For a players' file, pass the sheet of the players' copy."""
    document, draft = sheet.document, _draft(sheet)
    name = " ".join(document.name.split()) or keys.UNNAMED
    written = {
        "name": name,
        "type": draft.type,
        "system": draft.system,
        "items": draft.items,
        "_stats": STATS,
    }
    flags, copy = {}, None
    if not document.handout:
        alone = document.but(carried=sheet.verdict.entries, carried_rules=dict(sheet.verdict.house_rules))
        copy = stamped(alone)[1]
        flags[keys.OUR_FLAG] = {"document": to_data(copy), "written": written}
    token = {"name": name, "actorLink": document.kind == "hero"}  # so that a Hero's Wounds outlast the map
    actor = written | {"img": icon(draft.type), "prototypeToken": token, "effects": []}
    report = [
        tr("In Foundry, create an actor of the type “{type}”, right-click it and choose Import Data.", type=draft.type)
    ]
    report += draft.report
    if draft.unseen:
        report.append(
            tr(
                "Foundry has no field for these: {parts}. The file keeps all this for Sea Desktop.",
                parts=listed(draft.unseen),
            )
        )
    if document.gm_notes:
        report.append(tr("The Game Master's notes are in the file, where the actor's owner could read them."))
    if document.portrait:
        report.append(tr("The portrait is not in the file. Upload it to Foundry yourself."))
    text = json.dumps(actor | {"flags": flags}, ensure_ascii=False, indent=2)
    return Exported(f"{text}\n".encode(errors="replace"), tuple(report), copy)
