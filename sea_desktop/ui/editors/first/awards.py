"""Earning Experience and finding the way to spend it, from whichever page shows it."""

import datetime
from functools import partial

from sea_desktop.rules.base.model import MAX_AMOUNT
from sea_desktop.rules.first.character.document import LEDGER, Experience
from sea_desktop.rules.first.character.sheet import CharacterSheet
from sea_desktop.rules.first.hero.plan import price_plan
from sea_desktop.rules.first.hero.play import background_award
from sea_desktop.storage.files import new_id
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Beside, Card, Grow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.text import Words, quiet
from sea_desktop.ui.dialogs import prompts
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.editors.tab import TabKey
from sea_desktop.ui.widgets.rows import Action
from sea_desktop.words import tr, tr_as


def _enter(page: Page[CharacterSheet], entry: Experience) -> None:
    page.subject.add(LEDGER, entry.but(id=new_id(), date=datetime.date.today()))


def _award(page: Page[CharacterSheet]) -> None:
    def award(amount: int, reason: str) -> None:
        _enter(page, Experience(amount=amount, reason=reason))

    fields = [
        prompts.Ask(tr("Experience"), 1, span=(-MAX_AMOUNT, MAX_AMOUNT)),
        prompts.Ask(tr_as("the reason for an award", "For")),
    ]
    prompts.ask(page, tr("Award Experience"), "", fields, award, tr_as("a button", "Award"))


def _award_background(page: Page[CharacterSheet]) -> None:
    backgrounds = page.sheet.now.backgrounds

    def award(at: int, resolved: bool) -> None:
        _enter(page, background_award(backgrounds[at], page.subject.review(), resolved=resolved))

    fields = [
        prompts.Ask(tr("Background"), 0, [(at, one.title) for at, one in enumerate(backgrounds)]),
        prompts.Ask(tr("It is resolved"), False),
    ]
    prompt = tr("The amount is unconfirmed, so check your book. You can change it afterwards.")
    prompts.ask(page, tr("A Background came up"), prompt, fields, award, tr_as("a button", "Award"))


def offer_actions(page: Page[CharacterSheet], key: str) -> list[Action]:
    """For the menu of a Trait or a knack. It leads to the offer of its next dot, which only a Hero has."""
    if not page.sheet.is_hero:
        return []
    review = page.subject.review()
    offered = price_plan(page.sheet, review).next_rank(key, review)
    title = tr("{purchase}: {price} Experience…", purchase=offered.title, price=offered.price)
    return [(title, partial(page.item_wanted.emit, TabKey.PLAN, str(key)))]


def experience_card(page: Page[CharacterSheet], sheet: CharacterSheet) -> Node:
    amounts = [booked.entry.amount for booked in sheet.booked if not booked.entry.struck]
    earned = sum(amount for amount in amounts if amount > 0)
    balance = Words(str(sheet.experience), ink="error" if sheet.experience < 0 else "accent", face="figure")
    words = Stack(
        Words(tr("Experience to spend"), ink="accent", face="label"),
        quiet(tr("{earned} earned, {spent} spent", earned=earned, spent=earned - sheet.experience)),
        gap=0,
    )
    background = Button(tr("A Background came up…"), partial(_award_background, page))
    award = Button(tr("Award…"), partial(_award, page), icon="add")
    return Card(Beside(balance, Grow(words), background if sheet.now.backgrounds else None, award, gap=10), down=5)
