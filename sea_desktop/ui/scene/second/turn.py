"""The action bar: what whoever is up can do, with its numbers."""

from dataclasses import replace
from functools import partial

from sea_desktop.rules.second.table import actions, offers, turns
from sea_desktop.rules.second.table.combat import Combat
from sea_desktop.ui.scene.bar import Option, Strip, letters_of
from sea_desktop.ui.scene.second import menus, questions, stakes
from sea_desktop.ui.scene.second.runner import Runner
from sea_desktop.words import tr, tr_as, tr_n

_ATTACK_KEYS = "QWE"  # not translated
_KEPT_KEYS = "ACGHIKMNOPRTUVXYZ"  # not translated: each has another use, so no Maneuver ever borrows one
_URGENT = actions.Rescue | actions.Murder


def offered(page: Runner, offer: offers.Offer, letter: str = "") -> Option:
    press = page.plays(offer.title, offer.action)
    option = Option(offer.title, offer.detail, press, letter, dimmed=offer.dimmed, tip=offer.text)
    if isinstance(offer.action, actions.SquadAttack):
        return option
    return page.priced(page.shown, offer.action.by, option, *offers.raises_for(page.shown, offer.action))


def _others(page: Runner, id: str) -> None:
    def strip(combat: Combat) -> Strip:
        found = []
        for action in actions.for_combatant(combat, id):
            if isinstance(action, actions.Attack):
                found += [menus.option_for(page, combat, action), _shot(page, combat, id)]
            elif not isinstance(action, actions.Roll | actions.UseAbility | actions.TakeWounds | actions.WoundTentacle):
                found.append(menus.option_for(page, combat, action))
        return Strip(tr("Other Action"), combat.name(id), [option for option in found if option])

    page.unfold(strip)


def _shot(page: Runner, combat: Combat, id: str) -> Option:
    left, shot = combat.who(id).reloading, actions.Attack(id, page.target(combat, id), firearm=True)
    detail = tr("{number} to reload", number=left) if left else offers.shot_bonus(combat, shot.target)
    return Option(tr("Shoot"), detail, partial(questions.attack, page, shot), "S", dimmed=bool(left))


def _options(page: Runner, combat: Combat, id: str) -> list[Option]:
    opened, one = actions.for_combatant(combat, id), combat.who(id)
    target, keys = page.target(combat, id), iter(_ATTACK_KEYS)
    found = [menus.option_for(page, combat, action) for action in opened if isinstance(action, _URGENT)]
    if one.pressure:
        tip = tr("An Action that is not what the Pressure asks costs 1 more Raise.")
        found.append(Option(tr("Obeys"), one.pressure, page.toggle_obeying, "Y", chosen=page.obeys, tip=tip))
    if combat.scene.type == "dramatic" and not combat.sheets[id].is_squad:
        spend = actions.Act(id, obeys=page.obeys)
        one_raise = Option(tr("Spend 1"), tr("On anything"), page.plays(tr("Take an Action"), spend), "S")
        found.append(page.priced(combat, id, one_raise))
        talk = actions.Act | actions.ApplyPressure | actions.CreateOpportunity
        talks = (menus.option_for(page, combat, action) for action in opened if isinstance(action, talk))
        found += [replace(option, letter=next(keys)) for option in talks if option]
    else:
        used = set(_KEPT_KEYS)
        for offer in offers.on_turn(combat, id, target, obeys=page.obeys):
            own = next((one for one in letters_of(offer.title) if one not in used), "")
            used.add(own)
            letter = own if isinstance(offer.action, actions.Maneuver) else next(keys, "")
            found.append(offered(page, offer, letter))
        if not (combat.moves(id) or combat.sheets[id].is_squad or combat.is_ship(id) or combat.is_ship(target)):
            found.append(_shot(page, combat, id))
    if combat.sheets[id].is_squad:
        found += [menus.option_for(page, combat, one) for one in opened if isinstance(one, actions.AsSquad)]
    else:
        found.append(
            Option(tr_as("Action", "Other"), tr_as("after “Other”", "Action"), partial(_others, page, id), "O")
        )
    return [option for option in found if option]


def action_bar(page: Runner, combat: Combat) -> Strip:
    if id := page.actor(combat):
        name, raises = combat.short_name(id), combat.who(id).raises
        if combat.scene.type == "dramatic":
            title = tr_n("{name} has {n} Raise", "{name} has {n} Raises", raises, name=name)
        elif combat.sheets[id].is_squad:
            title = tr("{name}: their turn", name=name)
        else:
            title = tr("{name} is up", name=name) if id in turns.up(combat) else tr("{name} acts", name=name)
        return Strip(title, questions.against(page, combat, id), _options(page, combat, id))
    options = [
        Option(tr("Add a Consequence"), "", partial(stakes.add, page, "consequence"), "C"),
        Option(tr("Add an Opportunity"), "", partial(stakes.add, page, "opportunity"), "U"),
        Option(tr("Add someone"), "", page.add_someone, "S"),
    ]
    return Strip(tr("Nobody is up"), tr("Whoever has the most Raises acts first."), options)
