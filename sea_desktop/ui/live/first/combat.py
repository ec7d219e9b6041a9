"""A first-edition character's initiative, weapons and defences."""

from functools import partial

from sea_desktop.rules.base.text import joined
from sea_desktop.rules.first.character.sheet import CharacterSheet
from sea_desktop.rules.first.table.approach import attack_with, damage_with, defence_with, title_of
from sea_desktop.rules.first.table.pools import Armed, Defence
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Around, Beside, Flow, Grow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.text import Run, Words
from sea_desktop.ui.live.first.page import KeepPage
from sea_desktop.ui.live.first.phases import combat_heading
from sea_desktop.words import tr, tr_as


def _name(armed: Armed) -> Node:
    """The rest of what there is to say of it comes with its attack, in the tray."""
    remarks = joined(tr("unskilled") if armed.attack.unskilled else "", *armed.range_bands)
    return Words(Run(armed.name, strong=True), Run(f"  {remarks}", "quiet") if remarks else None)


def _weapons(page: KeepPage[CharacterSheet]) -> list[Node]:
    weapons = page.sheet.weapons
    attacks = [page.pool_button(attack_with(armed), tr_as("to make one", "Attack")) for armed in weapons]
    damages = [page.pool_button(damage_with(armed), tr("Damage")) for armed in weapons]
    left, right = (max((one.natural_width() for one in column), default=0) for column in (attacks, damages))
    return [
        Beside(Grow(_name(armed)), Around(attack, width=left), Around(damage, width=right), gap=5)
        for armed, attack, damage in zip(weapons, attacks, damages, strict=True)
    ]


def _defence(page: KeepPage[CharacterSheet], defence: Defence) -> Node:
    aim, tn = defence_with(defence.knack), tr("TN {tn}", tn=defence.passive)
    about = tr(
        "The TN to be hit is {tn}. Click for the active defence, {pool}.", tn=defence.passive, pool=defence.active
    )
    return Button(
        Words(f"{defence.knack.title} ", Run(tn, strong=True), Run(f"  {defence.active}", "accent", strong=True)),
        partial(page.aim_at, aim),
        "small",
        aim == page.approach.aim,
        name=title_of(page.sheet, aim),
        value=joined(defence.active, tn),
        tip=joined(about, defence.knack.text, by="\n"),
        group="defences",
    )


def _defences(page: KeepPage[CharacterSheet]) -> Node:
    # Those that serve in any fight come first.
    defences = sorted(page.sheet.defences, key=lambda one: (not (one.knack.always or one.knack.parry), -one.passive))
    return Flow(Around(Words(tr("Defences"), strong=True)), *(_defence(page, one) for one in defences), gap=4)


def combat(page: KeepPage[CharacterSheet]) -> Node:
    defences = page.kept("defences", partial(_defences, page), page.sheet.defences, page.approach.aim)
    weapons = page.kept("weapons", partial(_weapons, page), page.sheet.weapons, page.approach.aim)
    tray = page.sheet.document.tray
    turn = page.sheet.initiative, tray.actions, tray.spent_actions, page.approach.aim
    return Stack(page.kept("phases", partial(combat_heading, page), *turn), *weapons, defences, gap=4)
