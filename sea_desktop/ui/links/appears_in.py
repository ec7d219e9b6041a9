"""Where a document appears, whom it serves and whom it mentions, as drawn."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from sea_desktop.rules.base.document import Document
from sea_desktop.rules.links.appearances import Appearance, appearances, employers, mentioned_ids
from sea_desktop.rules.links.renaming import unmasked
from sea_desktop.storage.records import Summary
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Beside, Flow, Gap, Grow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.shapes import Icon
from sea_desktop.ui.canvas.text import Words, quiet
from sea_desktop.ui.links.excerpts import around_name
from sea_desktop.ui.wording import short_day
from sea_desktop.ui.workspace import Workspace
from sea_desktop.words import tr

Go = Callable[[str], object]
FEW = 6


def _label(title: str) -> Node:
    return Words(title, ink="accent", face="label")


def _row(summary: Summary, corner: Node | None, under: Node | None, go: Go) -> Node:
    title = summary.title
    if summary.kind.name == "session" and summary.number and summary.name:
        title = tr("Session {number}: {name}", number=summary.number, name=summary.name)
    head = Beside(Icon(summary.icon, "accent"), Grow(Words(title, strong=True)), corner, gap=7)
    face = Stack(head, under and Beside(Gap(23), Grow(under), gap=0), gap=0)
    return Button(face, partial(go, summary.id), "row", key=("appears", summary.id), group="appears", align=None)


def _appearance(one: Appearance, go: Go) -> Node:
    summary = Summary.of(one.holder)
    corner: Node = quiet(short_day(one.date) if one.date else summary.kind_title)
    if one.secret or any(other.secret for other in one.further):
        corner = Beside(Icon("lock", "gold", 13), corner if one.date else Words(tr("Secret"), ink="gold"), gap=3)
    lines = (quiet(*around_name(said.line, said.name, 30, 100)) for said in (one, *one.further))
    return _row(summary, corner, Stack(*lines, gap=2), go)


def _former_names(workspace: Workspace, document: Document) -> Node | None:
    def forget(name: str) -> None:
        if now := workspace.campaign.get(document.id):
            workspace.put(tr("Forget a name"), now.but(known_as=[one for one in now.known_as if one != name]))

    tip = tr("Mentions of this name still lead here. Click to forget it.")
    chips = [Button(name, partial(forget, name), "chip", icon="remove", tip=tip) for name in document.known_as]
    return Stack(_label(tr("Also known as")), Flow(*chips), gap=3) if chips else None


def _alias(workspace: Workspace, document: Document) -> Node | None:
    def tell() -> None:
        changed = unmasked(document.id, document.alias, workspace.campaign.context())
        workspace.put(tr("Tell the players the true name"), *changed)

    if not document.alias:
        return None
    told = Button(tr("Tell them the true name"), tell, "link", align="start")
    return Stack(_label(tr("Known to the players as")), Words(document.alias), told, gap=2)


def appears_in(
    workspace: Workspace, document: Document, go: Go, most: int, show_more: Callable[[], object], *, whole: bool
) -> Node:
    """Unless it is `whole`, it tells only what leads to the document."""
    context, summaries = workspace.campaign.context(), workspace.campaign.summaries()
    bosses = employers(document.id, context) if document.OPPOSITION else []
    serves = [_row(Summary.of(boss), None, None, go) for boss in bosses]
    others = (one for one in appearances(document, context) if one.name or one.holder not in bosses)
    found = list(islice(others, most + 1))
    nowhere = quiet(tr("Nowhere yet. Type @ and its name in any notes to link it."))
    named = [summaries[id] for id in mentioned_ids(document, context)[:most] if id in summaries] if whole else []
    chips = [
        Button(one.title[:40], partial(go, one.id), "chip", icon=one.icon, key=one.id, group="named") for one in named
    ]
    return Stack(
        _alias(workspace, document),
        Stack(_label(tr("Serves")), *serves, gap=2) if serves else None,
        Stack(_label(tr("Appears in")), *([_appearance(one, go) for one in found[:most]] or [nowhere]), gap=5),
        Button(tr("Show more"), show_more, "link", align="start") if len(found) > most else None,
        Stack(_label(tr("Mentions")), Flow(*chips, gap=4), gap=3) if chips else None,
        _former_names(workspace, document) if whole else None,
        gap=8,
    )
