"""A second file that claims a document's id, such as a sync tool's conflicted copy."""

from sea_desktop.exchange.ancestry import Ancestry
from sea_desktop.exchange.results import Travelled
from sea_desktop.exchange.weighing import Weighing, weigh
from sea_desktop.rules.common.document import Document
from sea_desktop.rules.merging.difference import ABSENT
from sea_desktop.rules.merging.three_way import differences
from sea_desktop.storage.campaign import Campaign


def weigh_rival(rival: str, campaign: Campaign) -> Weighing | None:
    """The newer file wins a clash. It is None if the two are not of one kind."""
    store = campaign.store
    id = store.rivals.get(rival, "")
    ours, theirs = campaign.get(id), campaign.get(rival)
    if ours is None or theirs is None or type(ours) is not type(theirs):
        return None
    theirs = theirs.but(id=id)
    if theirs.redacted != ours.redacted:  # not a sync tool's work, but a copy that was sent
        return Ancestry(ours, campaign).weigh(theirs, Travelled())
    saved = [store.saved_at(one) for one in (id, rival)]
    base = store.copies.parting(id, store.records[rival].file) or _likeliest_base(ours, theirs, min(saved), campaign)
    weighing = weigh(base, ours, theirs, campaign.context())
    for clash in weighing.clashes:
        if saved[1] > saved[0] and clash.usual == "ours" and clash.theirs is not ABSENT:
            weighing.chosen[clash.place] = "theirs"
    return weighing


def _likeliest_base(ours: Document, theirs: Document, before: float, campaign: Campaign) -> Document | None:
    """The oldest version that has the most of what both have. One that is too old only leads to more questions."""

    def behind(version: Document) -> int:
        mine = {one.place: one.theirs for one in differences(version, ours)}
        return sum(mine.get(one.place, object()) == one.theirs for one in differences(version, theirs))

    versions = campaign.store.keeper.history.versions(ours.id, campaign.store.records[ours.id].file)
    earlier = (version.readable() for version in reversed(versions) if version.saved.timestamp() <= before + 1)
    return min((one for one in earlier if one and type(one) is type(ours)), key=behind, default=None)
