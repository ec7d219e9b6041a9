"""What an import would do to a campaign, document by document."""

from dataclasses import dataclass
from functools import partial
from typing import Literal

from sea_desktop.exchange.ancestry import Ancestry
from sea_desktop.exchange.results import Imported, Travelled
from sea_desktop.exchange.weighing import Weighing
from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.lineage import joined_lineage
from sea_desktop.rules.base.model import LinksTo
from sea_desktop.rules.base.text import fold
from sea_desktop.rules.content.catalog import Pack
from sea_desktop.rules.links.mentions import renamed
from sea_desktop.rules.links.passages import rewritten
from sea_desktop.rules.merging.links import relinked
from sea_desktop.rules.merging.stamps import stamped, trimmed
from sea_desktop.rules.merging.three_way import merge
from sea_desktop.rules.review.copies import without_renewals
from sea_desktop.rules.shared.settings import Settings
from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.files import new_id
from sea_desktop.storage.portraits import add_portrait
from sea_desktop.words import tr

Choice = Literal["add", "merge", "replace", "both", "rules", "skip"]


@dataclass
class Arrival:
    sent_as: str  # the id by which the others in the file know it
    theirs: Document
    travelled: Travelled
    ours: Document | None = None
    weighing: Weighing | None = None  # None if there is nothing here of its kind to compare it with
    choices: tuple[Choice, ...] = ("add", "skip")  # the likeliest first
    choice: Choice = "add"

    @property
    def brings_news(self) -> bool:
        if self.weighing is None:
            return True
        return self.weighing.reveals or bool(self.weighing.clashes or self.weighing.changes)


def _settings_choices(ours: Settings, theirs: Settings, weighing: Weighing | None) -> tuple[Choice, ...]:
    """A player wants the house rules. Another campaign's settings are rarely wanted."""
    if theirs.redacted:
        if ours.with_rules_of(theirs) == ours:
            return ("skip",)
        seen = weighing is not None and weighing.base is not None and weighing.base.lineage == theirs.lineage
        return ("skip", "rules") if seen else ("rules", "skip")
    return ("merge", "replace", "skip") if weighing and weighing.base else ("skip", "replace")


def _arrival(sent_as: str, theirs: Document, travelled: Travelled, campaign: Campaign) -> Arrival:
    ours = campaign.get(theirs.id)
    if ours is None:
        return Arrival(sent_as, theirs, travelled)
    alike = (ours.kind, ours.edition) == (theirs.kind, theirs.edition)
    ancestry = Ancestry(ours, campaign)
    weighing = ancestry.weigh(theirs, travelled) if alike else None
    if weighing:
        versions = weighing.base, weighing.ours, weighing.theirs
        weighing.differences = without_renewals(weighing.differences, *versions, campaign.context())
    choices: tuple[Choice, ...]
    if isinstance(ours, Settings) and isinstance(theirs, Settings):
        choices = _settings_choices(ours, theirs, weighing)
    elif weighing is None:  # a Villain comes back from players as the supporting character whom they know
        choices = ("skip", "both") if theirs.redacted and sent_as == theirs.id else ("both", "skip")
    elif theirs.redacted and not ours.redacted:
        choices = "merge", "both", "skip"
    else:
        choices = "merge", "replace", "both", "skip"
    # A namesake may be someone else, so nothing of ours is changed unless the user says so.
    stranger = sent_as != theirs.id and alike and not ancestry.is_related(theirs, travelled)
    return Arrival(sent_as, theirs, travelled, ours, weighing, choices, "both" if stranger else choices[0])


def plan(imported: Imported, campaign: Campaign) -> list[Arrival]:
    """A document is already here if one has its id, or came from the same file, or has its kind and name."""
    namesakes = {(s.kind.name, s.kind.edition, fold(s.title)): s.id for s in campaign.summaries().values()}
    claimed, arrivals = {document.id for document in imported.documents}, []
    for theirs in imported.documents:
        sent_as = theirs.id
        if campaign.get(sent_as) is None:
            stamp, _ = stamped(theirs)
            heirs = [one.id for one in campaign.of_kind(theirs.kind, stamp) if stamp in one.lineage]
            twins = [*heirs, namesakes.get((theirs.kind, theirs.edition, fold(theirs.title)))]
            if twin := next((id for id in twins if id and id not in claimed and id not in campaign.store.rivals), None):
                claimed.add(twin)
                theirs = theirs.but(id=twin)
        arrivals.append(_arrival(sent_as, theirs, imported.travelled.get(sent_as, Travelled()), campaign))
    return arrivals


def _new_id(arrival: Arrival, campaign: Campaign) -> str:
    if arrival.choice != "both":
        return arrival.theirs.id
    return new_id() if campaign.get(arrival.sent_as) else arrival.sent_as


def _name_beside_ours(theirs: Document) -> str:
    return tr("{name} (imported)", name=theirs.title)


def _mentions_following(result: Document, arrivals: list[Arrival]) -> Document:
    """What comes in goes on mentioning what came with it, where that is kept beside one of ours."""
    for one in arrivals:
        if one.ours and one.choice == "both":
            old, new = one.theirs.name, _name_beside_ours(one.theirs)
            result = rewritten(result, partial(lambda old, new, _, text: renamed(text, old, new), old, new))
    return result


def _result(arrival: Arrival, id: str, new_ids: dict[str, str]) -> Document | None:
    ours, theirs = arrival.ours, stamped(arrival.theirs)[1]
    if arrival.choice == "skip":
        return None
    if ours is None or arrival.choice == "both":
        name = _name_beside_ours(theirs) if ours else theirs.name
        return relinked(theirs, LinksTo(), new_ids).but(id=id, name=name)
    if arrival.choice == "rules" and isinstance(ours, Settings) and isinstance(theirs, Settings):
        result: Document = ours.with_rules_of(theirs)
    elif arrival.choice == "merge" and arrival.weighing:
        result = arrival.weighing.result()
    else:
        result = relinked(theirs, LinksTo(), new_ids)
    return ours if result is ours else result.but(lineage=trimmed(joined_lineage(ours.lineage, theirs.lineage)))


def _keep_copies(arrival: Arrival, result: Document, campaign: Campaign) -> None:
    copies = campaign.store.copies
    if campaign.get(result.id) is None:
        copies.disown(result.id)
    if original := arrival.travelled.original:
        copies.keep(*stamped(original.but(id=result.id)), ours=False)
    stamp, copy = stamped(received := arrival.theirs.but(id=result.id))
    edited = 0 if copy is received else max(1, int(arrival.travelled.saved))
    # A copy that changes nothing leaves nothing to undo, so the document need not be written to name it.
    copies.keep(stamp, copy, ours=result is arrival.ours, edited=edited)


def _up_to_date(arrival: Arrival, result: Document, campaign: Campaign) -> Document:
    """With whatever has changed here while the user was choosing."""
    now = campaign.get(result.id)
    if now is None or now == arrival.ours or type(now) is not type(result):
        return result
    return merge(arrival.ours, result, now).document


def carry_out(arrivals: list[Arrival], imported: Imported, campaign: Campaign) -> list[Document]:
    """Keep the copies and the portraits, and give the documents to put in the campaign. Raises FileProblem."""
    new_ids = {arrival.sent_as: _new_id(arrival, campaign) for arrival in arrivals}
    results = [(one, result) for one in arrivals if (result := _result(one, new_ids[one.sent_as], new_ids))]
    whole = ("add", "both", "replace")
    results = [(one, _mentions_following(new, arrivals) if one.choice in whole else new) for one, new in results]
    wanted = {result.portrait for _, result in results} & imported.portraits.keys()
    names = {name: add_portrait(campaign.folder, imported.portraits[name], name) for name in sorted(wanted)}
    for arrival, result in results:
        _keep_copies(arrival, result, campaign)
    changed = [_up_to_date(one, result, campaign) for one, result in results if result is not one.ours]
    changed.sort(key=lambda document: not isinstance(document, Settings | Pack))  # the others are judged by these
    return [one.but(portrait=names[one.portrait]) if one.portrait in names else one for one in changed]
