"""The files that are handed to other people."""

import contextlib
from collections.abc import Iterable

from sea_desktop.exchange.archives import zipped
from sea_desktop.exchange.folders import laid_out
from sea_desktop.rules.common.document import Document
from sea_desktop.rules.common.story import Story
from sea_desktop.rules.kinds import standing_alone
from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.documents import to_bytes
from sea_desktop.storage.errors import Unreadable
from sea_desktop.storage.files import free_name, read_bytes
from sea_desktop.storage.packs import built_in_packs
from sea_desktop.storage.parcel import parcel, picture_to_send
from sea_desktop.storage.portraits import MAX_PICTURE_BYTES, PORTRAITS, portrait_file, portrait_name
from sea_desktop.storage.records import SETTINGS_FILE, SETTINGS_ID


def _picture(document: Document, campaign: Campaign) -> bytes | None:
    return picture_to_send(document, portrait_file(campaign.folder, document.portrait))


def _alone(document: Document, campaign: Campaign, *, for_players: bool) -> Document:
    """It carries what the campaign uses now, so that it reads elsewhere as it does here."""
    context = campaign.context()
    if for_players:
        return standing_alone(document.for_players(), context.for_players(), accept=True).for_players()
    return standing_alone(document, context, accept=True)


def character_file(document: Document, campaign: Campaign, *, for_players: bool) -> bytes:
    """One document, with its portrait and homebrew inside it."""
    return parcel(_alone(document, campaign, for_players=for_players), _picture(document, campaign))


def campaign_zip(campaign: Campaign) -> bytes:
    """The campaign as it is in memory, secrets included, without its history and trash."""
    documents = {id: document for id in list(campaign.summaries()) if (document := campaign.get(id))}
    records = campaign.store.records
    contents = {SETTINGS_FILE: to_bytes(campaign.settings)}
    for file in campaign.store.problems:  # a damaged file may yet be mended, so it travels too
        with contextlib.suppress(Unreadable):
            contents[file] = read_bytes(campaign.folder / file)
    documents.pop(SETTINGS_ID, None)
    names = {id: record.file for id, record in records.items() if record.file.lower().endswith(".sea.json")}
    for id, document in documents.items():
        name = names.get(id) or free_name(document.name, [*contents, *names.values()])
        contents[name] = to_bytes(document)
    for document in (campaign.settings, *documents.values()):
        if picture := portrait_file(campaign.folder, document.portrait):
            contents[f"{PORTRAITS}/{picture.name}"] = read_bytes(picture, limit=MAX_PICTURE_BYTES)
    return zipped(contents)


def _players_zip(documents: Iterable[Document], campaign: Campaign) -> bytes:
    public, portraits = [], {}
    for document in documents:
        name = ""
        if picture := _picture(document, campaign):
            name = portrait_name(picture)
            portraits[name] = picture
        public.append(_alone(document, campaign, for_players=True).but(portrait=name))
    return zipped(laid_out(public, portraits))


def player_files(campaign: Campaign) -> dict[str, bytes]:
    """A zip for each Hero, by a safe file name."""
    zips: dict[str, bytes] = {}
    stories = [story for story in campaign.context().all(Story) if not story.finished]
    for hero in campaign.of_kind("hero"):
        built_in = {pack.id for pack in built_in_packs(hero.edition)}
        packs = [pack for pack in campaign.of_kind("pack") if pack in campaign.packs(hero.edition)]
        # Even the id of a pack that is held back is none of the players' business.
        off = [id for id in campaign.settings.packs_off if id in built_in]
        settings = campaign.settings.but(edition=hero.edition, packs_off=off)
        theirs = [story.but(heroes=[hero.id]) for story in stories if hero.id in story.heroes]
        zips[free_name(hero.name, zips, ".zip")] = _players_zip([settings, hero, *packs, *theirs], campaign)
    return zips
