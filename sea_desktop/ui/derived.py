"""Derived sheets, kept until something that they depend on changes."""

from collections import OrderedDict, deque
from collections.abc import Sequence, Set
from dataclasses import replace

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.document import Document, KindName
from sea_desktop.rules.kinds import carrying, derive
from sea_desktop.rules.review.copies import same_copies_in_effect
from sea_desktop.rules.review.findings import Severity
from sea_desktop.rules.review.sheet import AnySheet
from sea_desktop.rules.review.waivers import pinned, unpinned
from sea_desktop.storage.campaign import Campaign

_MOST_SHEETS = 64


@frozen
class Digest:
    """The little of a sheet that the campaign's list needs."""

    subtitle: str
    emblem: str
    mark: Severity | None  # the worst severity that is not waived


class Derived:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._sheets: OrderedDict[str, AnySheet] = OrderedDict()
        self._ahead: tuple[AnySheet, frozenset[str]] | None = None
        self._needs: dict[str, frozenset[str]] = {}  # the ids and kinds that deriving each one looked up
        self._lately: deque[tuple[AnySheet, frozenset[str]]] = deque(maxlen=_MOST_SHEETS)  # of combatants
        self.digests: dict[str, Digest] = {}

    def sheet(self, id: str) -> AnySheet | None:
        if id not in self._sheets and (sheet := self._derive(id)):
            self._sheets[id] = sheet
            if len(self._sheets) > _MOST_SHEETS:
                self._sheets.popitem(last=False)
        return self._sheets.get(id)

    def digest(self, id: str) -> Digest | None:
        if id not in self.digests and (sheet := self._sheets.get(id) or self._derive(id)):
            block = sheet.stat_block()
            mark = next((finding.severity for finding in sheet.findings if finding.open), None)
            self.digests[id] = Digest(block.subtitle or block.kind, sheet.emblem, mark)
        return self.digests.get(id)

    def standing_alone(self, document: Document) -> Document:
        """An edited document with its waivers pinned and the entries that it must carry.

        Call it before the edit is carried out. Its sheet is kept, to save deriving it twice.
        """
        if unpinned(document) and (before := self.sheet(document.id)):
            document = pinned(document, before.document, before.findings)
        sheet, needs = self._look_ahead(document)
        alone = carrying(document, sheet.verdict)
        if alone is not document and same_copies_in_effect(document, alone, self._campaign.context()):
            self._ahead = replace(sheet, document=alone), needs
        return alone

    def foreseen(self, document: Document) -> AnySheet:
        """The sheet that an edit would give. It is kept, in case the edit is made."""
        return self._look_ahead(document)[0]

    def _look_ahead(self, document: Document) -> tuple[AnySheet, frozenset[str]]:
        if not (self._ahead and self._ahead[0].document == document):
            before = self._sheets.get(document.id)
            played = before.played_to(document) if before else None
            self._ahead = (played, self._needs[document.id]) if played else self._work_out(document)
        return self._ahead

    def _derive(self, id: str) -> AnySheet | None:
        document = self._campaign.get(id)
        if document is None:
            return None
        sheet, self._needs[id] = self._look_ahead(document)
        self._ahead = None
        return sheet

    def _work_out(self, document: Document) -> tuple[AnySheet, frozenset[str]]:
        needs: set[str] = set()

        def look_up(id: str) -> Document | None:
            needs.add(id)
            return self._campaign.get(id)

        def of_kind(kind: str) -> Sequence[Document]:
            needs.add(kind)
            return self._campaign.of_kind(kind)

        def mentioning(kind: str, id: str) -> Sequence[Document]:
            needs.add(kind)
            return self._campaign.of_kind(kind, id)

        def remembered(combatant: Document) -> AnySheet:
            sheet, its_needs = self._combatant(combatant)
            needs.update(its_needs)
            return sheet

        context = replace(
            self._campaign.context(), document=look_up, of_kind=of_kind, mentioning=mentioning, remembered=remembered
        )
        return derive(document, context), frozenset(needs)

    def _combatant(self, document: Document) -> tuple[AnySheet, frozenset[str]]:
        """An action changes one or two of a scene's sheets, so the others need no working out."""
        for known in self._lately:
            if known[0].document.id == document.id and known[0].document == document:
                return known
        self._lately.appendleft(self._work_out(document))
        return self._lately[0]

    def forget(self, ids: set[str], kinds: Set[KindName]) -> set[str]:
        """Drop what some changed documents outdate, and give its ids."""
        if len(ids) > 1 or (self._ahead and self._ahead[0].document.id not in ids):
            self._ahead = None  # it may rest on one of the others
        touched = ids | kinds
        everything = not kinds.isdisjoint(("pack", "campaign"))
        stale = ids | {id for id, needs in self._needs.items() if everything or not needs.isdisjoint(touched)}
        fresh = (known for known in self._lately if not everything and known[1].isdisjoint(touched))
        self._lately = deque(fresh, maxlen=_MOST_SHEETS)
        for id in stale:
            self._sheets.pop(id, None)
            self.digests.pop(id, None)
            self._needs.pop(id, None)
        return stale
