"""Finding the version that a document and a copy of it have in common."""

from collections.abc import Iterator
from functools import cache

from sea_desktop.exchange.results import Travelled
from sea_desktop.exchange.weighing import Doubt, Weighing, weigh
from sea_desktop.rules.common.document import Document
from sea_desktop.rules.common.lineage import ON_PAPER, Lineage, joined_lineage
from sea_desktop.rules.common.model import to_data
from sea_desktop.rules.common.typed_text import letters_lost
from sea_desktop.rules.merging.common_version import common_version
from sea_desktop.rules.merging.difference import ABSENT, Difference, Place
from sea_desktop.rules.merging.stamps import stamped
from sea_desktop.rules.merging.three_way import differences
from sea_desktop.storage.campaign import Campaign


class Ancestry:
    """Of one of the campaign's documents."""

    def __init__(self, ours: Document, campaign: Campaign) -> None:
        self._ours, self._campaign = ours, campaign
        self._copies = {copy.stamp: copy for copy in campaign.store.copies.held(ours.id)}
        self._others: dict[str, Document] = {}  # versions that are at hand, but not among the copies
        self.lineage = campaign.store.copies.ancestry(ours)
        self._held = cache(self._read)

    def _read(self, stamp: str) -> Document | None:
        return self._others.get(stamp) or (self._copies[stamp].document() if stamp in self._copies else None)

    def _own_versions(self) -> Iterator[Document]:
        """Back to the last that another program wrote, before which ours may not descend from them."""
        yield self._ours
        for version in self._campaign.store.keeper.history.numbered(self._ours.id):
            if document := version.readable():
                yield document
            if version.found:
                return

    def _recognise(self, theirs: Lineage) -> None:
        """People also pass on the campaign's own files, of which no copy is kept. The history may know them."""
        for version in self._own_versions() if theirs.keys() - self.lineage.keys() else ():
            if version.lineage.keys() <= self.lineage.keys():  # or it came of an import that was undone
                stamp, copy = stamped(version)
                if stamp in theirs and stamp not in self.lineage:
                    self._others[stamp] = copy
                    self.lineage = joined_lineage(self.lineage, {stamp: ""})

    def is_related(self, copy: Document) -> bool:
        """Whether a copy has anything behind it that ours has too."""
        return not self.lineage.keys().isdisjoint(stamped(copy)[1].lineage)

    def weigh(self, copy: Document, travelled: Travelled) -> Weighing:
        stamp, theirs = stamped(copy)
        self._others[stamp] = theirs
        if travelled.original:
            self._others.update([stamped(travelled.original)])
        self._recognise(theirs.lineage)
        base, doubt = common_version(self.lineage, theirs.lineage, self._held), None
        if (
            stamp not in self.lineage
            and theirs is not copy
            and (sibling := self._sibling(stamp, theirs, base, travelled))
        ):
            base, doubt = sibling
        elif base is None and travelled.original and travelled.original != copy:
            # All that is known is what was changed in it since it was made.
            base, doubt = travelled.original, lambda one: one.usual == "ours" and one.theirs is not ABSENT
        if travelled.on_paper and self._ours.portrait:  # a page holds only a part of the picture
            theirs = theirs.but(portrait=self._ours.portrait)
        return weigh(base, self._ours, theirs, self._campaign.context(), doubt, ON_PAPER if travelled.on_paper else "")

    def _sibling(
        self, stamp: str, theirs: Document, origin: Document | None, travelled: Travelled
    ) -> tuple[Document, Doubt] | None:
        """A file that was edited where it lay has come before. This is probably the same file, edited further."""
        parents = theirs.lineage.keys() - {stamp}
        for copy in reversed(self._copies.values()):
            if copy.edited and copy.stamp in self.lineage and copy.lineage().keys() - {copy.stamp} == parents:
                earlier, older = copy.document(), travelled.saved < copy.edited
                if earlier and type(earlier) is type(theirs):
                    return earlier, _may_undo(travelled.original or origin, earlier, older=older)
        return None


def _within(place: Place, places: set[Place]) -> bool:
    return any(place[:length] in places for length in range(1, len(place) + 1))


def _may_undo(origin: Document | None, earlier: Document, *, older: bool) -> Doubt:
    """What the earlier file brought is not taken away unasked, in case this one never had it."""
    brought = {one.place: one.ours for one in differences(origin, earlier)} if origin else None

    def doubt(one: Difference) -> bool:
        if one.usual == "ours" or (brought is not None and not _within(one.place, set(brought))):
            return False
        undone = not one.theirs if brought is None else brought.get(one.place, object()) == one.theirs
        lost = one.theirs is ABSENT or letters_lost(to_data(one.base), to_data(one.theirs)) > 0
        return undone or lost or (older and one.ours is not ABSENT)

    return doubt


def weigh_rival(rival: str, campaign: Campaign) -> Weighing | None:
    """A second file that claims a document's id, such as a sync tool's conflicted copy. The newer wins a clash."""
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
