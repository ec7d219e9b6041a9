"""The derived sheet that the window, the PDF and the command line all read."""

from collections.abc import Iterable, Mapping
from dataclasses import field
from typing import Generic, Self, TypeVar

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.paths import Path, dotted
from sea_desktop.rules.content.entry import Entry
from sea_desktop.rules.review.findings import Finding
from sea_desktop.rules.review.numbers import Budget
from sea_desktop.rules.summary.look import PLAIN, Look, look_of_kind
from sea_desktop.rules.summary.stat_block import Section, StatBlock, Track
from sea_desktop.rules.summary.timeline import Moment
from sea_desktop.rules.summary.topics import Topic

D_co = TypeVar("D_co", bound=Document, covariant=True)
_IN_PLAY = dict.fromkeys(("play", "tray"))


@frozen
class Verdict:
    """What a review of a document found, and what it had to consult."""

    findings: tuple[Finding, ...] = ()
    budgets: Mapping[str, Budget] = field(default_factory=dict)  # by field
    entries: tuple[Entry, ...] = ()
    one_offs: tuple[Entry, ...] = ()
    house_rules: Mapping[str, int] = field(default_factory=dict)
    copies: tuple[Entry, ...] = ()  # `entries` as the document carries them until the campaign's changes are accepted

    def budget(self, field: Path) -> Budget | None:
        return self.budgets.get(dotted(field))


@frozen
class Offer:
    """An entry as a picker shows it to one character. A refused one can still be taken."""

    entry: Entry
    cost: str = ""
    refusal: str = ""
    taken: bool = False


@frozen
class Sheet(Generic[D_co]):
    document: D_co
    verdict: Verdict
    # Where `document` has had its mentions turned into bare names, the document as it was before that.
    stored: Document | None = field(default=None, kw_only=True)

    @property
    def findings(self) -> tuple[Finding, ...]:
        return self.verdict.findings

    @property
    def is_squad(self) -> bool:
        """A Squad loses members, and takes no Dramatic Wounds."""
        return False

    @property
    def ready_to_play(self) -> bool:
        """Whether there is nothing left to build."""
        return not any(finding.open and finding.severity == "todo" for finding in self.findings)

    @property
    def emblem(self) -> str:
        """The name of the icon that stands in for a portrait."""
        return self.document.kind

    def stat_block(self) -> StatBlock:
        raise NotImplementedError

    def overview(self) -> StatBlock:
        """The little that a Game Master wants to know of a Hero at a glance."""
        return self.stat_block()

    def card(self) -> StatBlock:
        """The stat block as a card tells it."""
        return self.stat_block()

    def in_brief(self) -> StatBlock:
        """What is needed in play, for a printed card or an encounter's page."""
        return self.card()

    def deck(self) -> list[StatBlock]:
        """A card for each thing that a Hero can use."""
        return []

    @property
    def look(self) -> Look:
        """A handout's is plain, since its kind may be the secret."""
        return PLAIN if self.document.handout else look_of_kind(self.document.kind)

    def counters(self) -> dict[str, int]:
        """A Hero's Wounds, Dramatic Wounds and points, by their keys under `play`."""
        return {}

    def starting_counts(self) -> dict[str, int]:
        """What the counters under `play` stand at while they are None."""
        return {}

    def played_to(self, document: Document) -> Self | None:
        """The sheet of a later version of its document, if only play has changed it and that needs no `derive`."""
        was, now = ({**vars(one), **_IN_PLAY} for one in (self.document, document))
        alike = type(document) is type(self.document) and document.model_extra == self.document.model_extra
        return self.in_play(document) if alike and was == now else None

    def in_play(self, document: Document) -> Self | None:
        """As `played_to`, for a document that is known to differ only in its `play` and `tray`."""
        return None

    def wound_track(self) -> Track | None:
        return next((track for section in self.stat_block().sections for track in section.tracks), None)

    def in_force(self) -> tuple[str, ...]:
        """What a character's Wounds do to them now."""
        return track.in_force if (track := self.wound_track()) else ()

    def deeds(self) -> list[Moment]:
        """What appears in a Hero's journal by itself, oldest first."""
        return []

    def own_facts(self) -> dict[str, object]:
        """The keys of `show --json` that belong to this kind."""
        return {}

    def facts(self) -> dict[str, object]:
        document = self.document
        head = {"kind": document.kind, "edition": document.edition, "name": document.name}
        return {**head, **self.own_facts(), "findings": [finding.facts() for finding in self.findings]}

    def block(
        self,
        kind: str,
        subtitle: str = "",
        figures: Iterable[tuple[str, object]] = (),
        sections: Iterable[Section] = (),
        *,
        quote: str = "",
    ) -> StatBlock:
        """A stat block with the document's name, portrait and notes, and no empty section."""
        document = self.document
        return StatBlock(
            document.title,
            kind,
            subtitle,
            tuple((label, str(value)) for label, value in figures),
            tuple(filter(None, [*sections, Section(Topic.NOTES, text=document.notes, on_card=self.notes_on_card())])),
            quote,
            document.portrait,
        )

    def portraits(self) -> set[str]:
        """The pictures that printing this needs."""
        return {self.document.portrait} - {""}

    def notes_on_card(self) -> bool:
        return True


AnySheet = Sheet[Document]
