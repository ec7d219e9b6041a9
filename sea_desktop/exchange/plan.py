"""What an import would do to a campaign, document by document."""

from dataclasses import dataclass
from typing import Literal

from sea_desktop.exchange.results import Imported
from sea_desktop.rules.common.document import Document
from sea_desktop.rules.common.merging import may_replace, merged
from sea_desktop.rules.common.text import fold
from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.files import new_id
from sea_desktop.storage.portraits import add_portrait

Choice = Literal["add", "merge", "replace", "both", "rules", "skip"]


@dataclass
class Arrival:
    theirs: Document
    ours: Document | None
    choices: tuple[Choice, ...]  # the likeliest first
    choice: Choice

    def result(self) -> Document | None:
        if self.choice == "both":
            return self.theirs.but(id=new_id(), name=f"{self.theirs.title} (imported)")
        if self.choice == "rules" and self.ours:
            return self.ours.but(**{field: getattr(self.theirs, field) for field in ("house_rules", "packs_off")})
        if self.choice == "merge" and self.ours:
            return merged(self.ours, self.theirs)
        return None if self.choice == "skip" else self.theirs


def _choices(ours: Document | None, theirs: Document) -> tuple[Choice, ...]:
    if ours is None:
        return "add", "skip"
    if theirs.kind == "campaign":  # a player wants the house rules; another campaign's are rarely wanted
        return ("skip",) if ours == theirs else ("rules", "skip") if theirs.redacted else ("skip", "replace")
    if ours == theirs:
        return "skip", "both"
    if (ours.kind, ours.edition) != (theirs.kind, theirs.edition):
        return "both", "skip"
    return ("merge", "replace", "both", "skip") if may_replace(ours, theirs) else ("merge", "both", "skip")


def plan(imported: Imported, campaign: Campaign) -> list[Arrival]:
    """A document is already there if it has the same id or, where nothing refers to it, the same kind and name."""
    namesakes = {(s.kind.name, s.kind.edition, fold(s.title)): s.id for s in campaign.summaries().values()}
    referred = {id for document in imported.documents for id in document.references()}
    claimed, arrivals = {document.id for document in imported.documents}, []
    for theirs in imported.documents:
        twin = namesakes.get((theirs.kind, theirs.edition, fold(theirs.title)))
        by_name = twin and twin not in claimed and campaign.get(theirs.id) is None and theirs.id not in referred
        if twin and by_name:
            claimed.add(twin)
            theirs = theirs.but(id=twin)
        ours = campaign.get(theirs.id)
        choices = _choices(ours, theirs)
        # A namesake may be someone else, so nothing of ours is changed unless the user says so.
        arrivals.append(Arrival(theirs, ours, choices, "both" if by_name and "merge" in choices else choices[0]))
    return arrivals


def results(arrivals: list[Arrival], imported: Imported, campaign: Campaign) -> list[Document]:
    """The documents to put in the campaign, once their portraits are in it. Raises FileProblem."""
    documents = [document for arrival in arrivals if (document := arrival.result())]
    wanted = {document.portrait for document in documents} & imported.portraits.keys()
    names = {name: add_portrait(campaign.folder, imported.portraits[name], name) for name in sorted(wanted)}
    return [d.but(portrait=names[d.portrait]) if d.portrait in names else d for d in documents]
