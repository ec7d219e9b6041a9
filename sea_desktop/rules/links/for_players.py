"""What the players know of a campaign."""

from collections.abc import Sequence, Set

from sea_desktop.rules.base.document import Document, KindName
from sea_desktop.rules.base.text import fold, same
from sea_desktop.rules.kinds import KINDS
from sea_desktop.rules.links.mentions import mentions_in
from sea_desktop.rules.links.passages import passages
from sea_desktop.rules.links.reading import read_out
from sea_desktop.rules.review.context import Context, D
from sea_desktop.rules.shared.story import Story
from sea_desktop.words import first_few, tr, tr_n

_SENT: tuple[KindName, ...] = (
    "session", "villain", "henchman", "monster", "brute_squad", "supporting_character", "note", "encounter",
)  # fmt: skip
_UNDECLARED: tuple[KindName, ...] = ("villain", "henchman", "monster")


def _as_known(document: Document) -> Document:
    if document.kind in _UNDECLARED:  # that the Comte is a Villain may be the secret
        seen = {key: value for key, value in document.for_players() if key in document.PUBLIC and key != "kind"}
        return KINDS["supporting_character", document.edition].new("").with_fields(seen)
    if document.kind == "encounter":  # its cast would give away who was behind a mask
        from sea_desktop.rules.shared.encounter import Encounter

        assert isinstance(document, Encounter)
        return document.but(cast=(), heroes=(), consequences=(), opportunities=())
    return document


def is_sent(document: Document) -> bool:
    return bool(document.met) if document.can_be_met else not document.withheld


def stories_under_way(context: Context) -> list[Story]:
    return [story for story in context.all(Story) if story.heroes and not story.finished]


def _candidates(context: Context) -> list[Document]:
    return [one for kind in _SENT for one in context.of_kind(kind) if not one.redacted or one.kind == "session"]


def could_be_sent(context: Context) -> list[Document]:
    """Besides each player's own Hero and the packs."""
    return [*stories_under_way(context), *_candidates(context)]


def known_to_players(context: Context, edition: int) -> list[Document]:
    """Whatever is marked as met, and the Sessions whose recaps are approved. They must still go by `for_players`."""
    return [_as_known(one) for one in _candidates(context) if one.edition == edition and is_sent(one)]


def gives_away(document: Document, context: Context) -> list[str]:
    """The names in what players would read of a document that they should not know yet."""
    names = (found[1].strip() for _, text in passages(document.for_players()) for found in mentions_in(text))

    def is_secret(name: str) -> bool:
        named = filter(None, map(context.document, context.named(name)))
        return any(one.withheld or (one.alias and same(name, one.name)) for one in named)

    return [name for name in dict.fromkeys(names) if is_secret(name)]


def among_others(document: D, going: Set[str], context: Context) -> D:
    """`going` has the folded names of all that is sent. A mention of what stays behind becomes the bare name."""
    return read_out(document, lambda name: context.named(name) and fold(name) not in going)


def withheld_among(documents: Sequence[Document]) -> list[Document]:
    """One that is asked for alone is being shown to the players, as a handout is."""
    return [one for one in documents if one.withheld] if len(documents) > 1 else []


def now_sent(document: Document, *, sent: bool) -> str:
    if sent:
        return tr("The players now know of {name}.", name=document.title)
    return tr("{name} is now kept from the players.", name=document.title)


def why_withheld(documents: Sequence[Document]) -> str:
    return tr_n(
        "{names} is left out, as not yet met or with no approved recap.",
        "{names} are left out, as not yet met or with no approved recap.",
        len(documents),
        names=first_few([one.title for one in documents]),
    )
