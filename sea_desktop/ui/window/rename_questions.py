"""Asking whether a new name may go into the text that players see."""

from PySide6.QtCore import QTimer

from sea_desktop.rules.base.text import same
from sea_desktop.rules.links.renaming import Rename, unmasked
from sea_desktop.ui.dialogs import prompts
from sea_desktop.ui.window.campaign_view import CampaignView
from sea_desktop.ui.wording import few_named
from sea_desktop.words import tr, tr_n


def ask_soon(view: CampaignView, rename: Rename) -> None:
    """A rename ends in the middle of a click or a change of focus, which must be let finish."""
    step = view.workspace.undo_stack.index()
    QTimer.singleShot(0, view.workspace, lambda: _ask(view, rename, step))


def _ask(view: CampaignView, rename: Rename, step: int) -> None:
    workspace = view.workspace
    document, holders = view.campaign.get(rename.id), rename.still_mentioned_in(view.campaign.context())
    if document is None or not (holders or same(document.alias, rename.old)) or not view.window.isVisible():
        return

    def follow() -> None:
        changed = unmasked(rename.id, rename.old, view.campaign.context())
        workspace.amend(tr("Rename {name}", name=rename.old), changed, joins=workspace.undo_stack.index() == step)

    places = few_named([one.title for one in holders]) or tr_n("{n} document", "{n} documents", len(holders))
    prompt = tr(
        "Text that players can see still says “{old}”, in {places}. Should it say “{new}”? If the new name is a "
        "secret, keep the old one: it still leads here for you.",
        old=rename.old,
        new=document.title,
        places=places,
    )
    if not holders:
        prompt = tr(
            "The players have met “{old}”. Should they now be sent “{new}”? If the new name is a secret, keep the "
            "old one for them.",
            old=rename.old,
            new=document.title,
        )
    keep = tr("Keep the old name"), lambda: None
    prompts.ask(
        view.window, tr("Tell the players?"), prompt, [], follow, tr("Use the new name"), careful=True, instead=keep
    )
