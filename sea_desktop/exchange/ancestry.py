"""Finding the version that a document and a copy of it have in common."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

from sea_desktop.exchange.results import Travelled
from sea_desktop.exchange.weighing import Doubt, Weighing, weigh
from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.lineage import ON_PAPER, Lineage, joined_lineage
from sea_desktop.rules.base.model import to_data
from sea_desktop.rules.base.typed_text import LARGE_DELETION, letters_lost
from sea_desktop.rules.merging.common_version import common_version
from sea_desktop.rules.merging.difference import ABSENT, Difference
from sea_desktop.rules.merging.stamps import stamped
from sea_desktop.rules.merging.three_way import merge
from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.copies import Copy


class Ancestry:
    """Of one of the campaign's documents."""

    def __init__(self, ours: Document, campaign: Campaign) -> None:
        self._ours, self._campaign = ours, campaign
        self._copies = {copy.stamp: copy for copy in campaign.store.copies.held(ours.id)}
        self._others: dict[str, Document] = {}  # versions that are at hand, but not among the copies
        self.lineage = campaign.store.copies.ancestry(ours)
        self._held = cache(self._read)

    def _read(self, stamp: str) -> Document | None:
        found = self._others.get(stamp) or (self._copies[stamp].document() if stamp in self._copies else None)
        return found if found and found.kind == self._ours.kind else None  # a Villain goes to players as someone else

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

    def is_related(self, copy: Document, travelled: Travelled) -> bool:
        """Whether a copy has anything behind it that ours has too, or began as just what ours is."""
        if not self.lineage.keys().isdisjoint(stamped(copy)[1].lineage):
            return True
        return not self.weigh(travelled.original or copy, replace(travelled, original=None)).differences

    def weigh(self, copy: Document, travelled: Travelled) -> Weighing:
        stamp, theirs = stamped(copy)
        edited = theirs is not copy
        self._others[stamp] = theirs
        if travelled.original:
            self._others.update([stamped(travelled.original)])
        self._recognise(theirs.lineage)
        base, doubt = common_version(self.lineage, theirs.lineage, self._held), None
        if travelled.on_paper and self._ours.portrait:  # a page holds only a part of the picture
            theirs = theirs.but(portrait=self._ours.portrait)
        sibling = self._sibling(theirs.lineage.keys() - {stamp}) if edited and stamp not in self.lineage else None
        if sibling and (earlier := sibling.document()):
            by_origin = merge(base or travelled.original, self._ours, theirs).differences
            base, doubt = earlier, _may_undo(by_origin, older=travelled.saved < sibling.edited)
        elif base is None and travelled.original and travelled.original != copy:
            base, doubt = travelled.original, _may_be_theirs
        return weigh(base, self._ours, theirs, self._campaign.context(), doubt, ON_PAPER if travelled.on_paper else "")

    def _sibling(self, parents: set[str]) -> Copy | None:
        """A file that was edited where it lay and has come before. This may be the same file, edited further."""
        taken_in = [copy for copy in self._copies.values() if copy.edited and copy.stamp in self.lineage]
        siblings = (copy for copy in taken_in if copy.lineage().keys() - {copy.stamp} == parents)
        return max(siblings, key=lambda copy: (copy.edited, copy.number), default=None)


def _may_be_theirs(one: Difference) -> bool:
    """Only what was filled in is known to be new. Where the rest differs from ours, either may be the later."""
    return one.usual == "ours" and one.theirs is not ABSENT


def _may_undo(by_origin: Iterable[Difference], *, older: bool) -> Doubt:
    """What the earlier file brought is not taken away unasked, in case this one never had it."""
    plain = {one.place: one.usual for one in by_origin if not one.clash}

    def doubt(one: Difference) -> bool:
        if one.usual == "ours" or plain.get(one.place) == "theirs":
            return False
        lost = one.theirs is ABSENT or letters_lost(to_data(one.base), to_data(one.theirs)) >= LARGE_DELETION
        return older or lost or plain.get(one.place) == "ours"

    return doubt
