"""The files that are handed to other people."""

from collections.abc import Iterable, Sequence

from sea_desktop.exchange.archives import zipped
from sea_desktop.exchange.folders import laid_out
from sea_desktop.exchange.results import Exported
from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.text import fold
from sea_desktop.rules.editions import EDITIONS
from sea_desktop.rules.kinds import derive_for, standing_alone
from sea_desktop.rules.links.for_players import among_others, known_to_players, stories_under_way
from sea_desktop.rules.review.sheet import AnySheet
from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.character_file import picture_to_send, showing, with_portrait_inside
from sea_desktop.storage.elsewhere import documents_by_file, portraits_by_file
from sea_desktop.storage.files import free_name
from sea_desktop.storage.locations import TRAVELLING
from sea_desktop.storage.packs import built_in_packs


def _picture(document: Document, campaign: Campaign) -> bytes | None:
    return picture_to_send(document, campaign.portrait(document.portrait))


def _alone(document: Document, campaign: Campaign, *, for_players: bool) -> Document:
    """It carries what the campaign uses now, so that it reads elsewhere as it does here."""
    context, document = campaign.context(), campaign.store.copies.outgoing(document)
    if for_players:
        return standing_alone(document.for_players(), context.for_players(), accept=True).for_players()
    return standing_alone(document, context, accept=True)


def character_file(document: Document, campaign: Campaign, *, for_players: bool) -> bytes:
    """One document, with its portrait and homebrew inside it."""
    picture = _picture(document, campaign)
    copy = showing(_alone(document, campaign, for_players=for_players), picture)
    return with_portrait_inside(campaign.store.copies.sent(copy), picture)


def foundry_actor(document: Document, campaign: Campaign, *, for_players: bool) -> Exported:
    """Raises Unwritable for what Foundry has no actor for."""
    from sea_desktop.exchange.foundry.writing import write_foundry

    copies = campaign.store.copies
    exported = write_foundry(derive_for(copies.outgoing(document), campaign.context(), players=for_players))
    if exported.copy:
        copies.note_sent(exported.copy)
    return exported


def campaign_zip(campaign: Campaign) -> Exported:
    """The campaign as it is in memory, secrets included, without its history and trash."""
    copies = campaign.store.copies
    documents, unread = documents_by_file(campaign, lambda document: copies.sent(copies.outgoing(document)))
    portraits, faceless = portraits_by_file(campaign)
    return Exported(zipped(documents | portraits), (*unread, *faceless))


def _players_zip(documents: Sequence[Document], campaign: Campaign) -> bytes:
    public, portraits, context = [], {}, campaign.context()
    going = {fold(document.name_for_players) for document in documents}
    for whole in documents:
        # A Hero's own words go as they are, since they will come back.
        document = whole if whole.kind == "hero" else among_others(whole, going, context)
        picture = _picture(document, campaign)
        public.append(campaign.store.copies.sent(showing(_alone(document, campaign, for_players=True), picture)))
        if picture:
            portraits[public[-1].portrait] = picture
    return zipped(laid_out(public, portraits))


def _stories_of(hero: Document, campaign: Campaign) -> list[Document]:
    told = (story for story in stories_under_way(campaign.context()) if not story.withheld)
    return [story.but(heroes=[hero.id]) for story in told if hero.id in story.heroes]


def player_files(campaign: Campaign) -> dict[str, bytes]:
    """A zip for each Hero, by a safe file name."""
    zips: dict[str, bytes] = {}
    known = {edition: known_to_players(campaign.context(), edition) for edition in EDITIONS}
    for hero in campaign.of_kind("hero"):
        built_in = {pack.id for pack in built_in_packs(hero.edition)}
        packs = [pack for pack in campaign.of_kind("pack") if pack in campaign.packs(hero.edition)]
        # Even the id of a pack that is held back is none of the players' business.
        off = [id for id in campaign.settings.packs_off if id in built_in]
        settings = campaign.settings.but(edition=hero.edition, packs_off=off)
        sent = [settings, hero, *packs, *_stories_of(hero, campaign), *known[hero.edition]]
        zips[free_name(hero.name, zips, TRAVELLING)] = _players_zip(sent, campaign)
    return zips


def player_sheets(campaign: Campaign) -> dict[str, list[AnySheet]]:
    """What each player reads, by a safe file name: their Hero, and the story so far."""
    context, readings = campaign.context(), dict[str, list[AnySheet]]()

    def told(documents: Iterable[Document]) -> list[AnySheet]:
        return [derive_for(document, context, players=True) for document in documents]

    known = {edition: told(known_to_players(context, edition)) for edition in EDITIONS}
    for hero in campaign.of_kind("hero"):
        own = told([hero, *_stories_of(hero, campaign)])
        readings[free_name(hero.name, readings, ".pdf")] = [*own, *known[hero.edition]]
    return readings
