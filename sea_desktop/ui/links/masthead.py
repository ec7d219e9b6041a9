"""What every masthead says of a document's place in the campaign."""

from functools import partial

from PySide6.QtWidgets import QApplication, QWidget

from sea_desktop.rules.base.document import Document
from sea_desktop.rules.links.appearances import employers
from sea_desktop.rules.links.for_players import is_sent, now_sent
from sea_desktop.rules.shared.story import Story
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Beside
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.editors.subject import Subject
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.words import tr

_ROOM_FOR_WORDS, _LONGEST_NAME = 1000, 22


def show_own_card(subject: Subject, masthead: QWidget) -> None:
    from sea_desktop.ui.links.card import show_card

    focus = QApplication.focusWidget()
    owner = focus if focus and masthead.isAncestorOf(focus) else masthead
    show_card(owner, subject.workspace, [subject.document.id], owner.rect(), hovering=False, own=True)


def _met(subject: Subject, document: Document, *, roomy: bool) -> Node:
    met = is_sent(document)
    if document.kind == "story":
        title = tr("Told") if met else tr("Not told")
        tip = tr("The players are sent a Story once a Step of it is done, or once you click here.")
    elif met and document.alias:
        title = tr("Met under another name")
        tip = tr(
            "The players are sent this as “{name}”. Appears in has the button that tells them.", name=document.alias
        )
    elif met:
        title, tip = tr("Met"), tr("The players have met this, and are sent what they may see of it.")
    else:
        title, tip = (
            tr("Not met"),
            tr("The players are not sent this. It becomes met by appearing in play, or with a click."),
        )

    def change() -> None:
        subject.edit(tr("Change what the players have met"), document.but(met=not met))
        subject.workspace.said.emit(now_sent(document, sent=not met))

    icon = "seen" if met else "hidden"
    return Button(title if roomy else "", change, "link", icon=icon, name=title, tip=tip, key="met")


def _back_to_session(subject: Subject, id: str, *, ended: bool) -> Node | None:
    if (session := subject.workspace.campaign.summaries().get(id)) is None:
        return None
    title, go = tr("Back to {session}", session=session.title), partial(subject.workspace.revealed.emit, id)
    if ended:
        return Button(tr("Back to the Session"), go, "primary", icon="session", name=title, tip=title, key="session")
    return Button("", go, "link", icon="session", name=title, tip=title, key="session")


def link_tools(subject: Subject, masthead: QWidget, width: int) -> Node | None:
    document = subject.document
    if document.kind == "scene":
        return _back_to_session(subject, vars(document)["session"], ended=vars(document)["ended"])
    if document.kind in ("campaign", "pack"):
        return None
    roomy, title = width >= scaled(_ROOM_FOR_WORDS), tr("Appears in")
    if bosses := employers(document.id, subject.workspace.campaign.context()) if document.OPPOSITION else []:
        name = bosses[0].title
        title = tr("Serves {name}", name=name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…")
    words = title if roomy and document.kind != "session" else ""
    tip = tr("Where it appears, and whom it mentions")
    links = Button(
        words, partial(show_own_card, subject, masthead), "link", icon="link", name=title, tip=tip, key="links"
    )
    can_be_told = document.can_be_met or (isinstance(document, Story) and not (document.begun or document.redacted))
    return Beside(_met(subject, document, roomy=roomy) if can_be_told else None, links, gap=6)
