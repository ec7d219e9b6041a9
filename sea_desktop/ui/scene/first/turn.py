"""The action bar of a first-edition fight: whoever is up, their weapons, and how they use them."""

from dataclasses import replace
from functools import partial

from sea_desktop.rules.base.text import joined
from sea_desktop.rules.first.table import actions
from sea_desktop.rules.first.table.combat import Combat, Swing
from sea_desktop.rules.first.table.manner import Manner
from sea_desktop.rules.first.table.prospects import prospect
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Around, Beside, Grow, Stack
from sea_desktop.ui.canvas.node import Box, Node, Placed
from sea_desktop.ui.canvas.shapes import Icon
from sea_desktop.ui.canvas.text import quiet
from sea_desktop.ui.scene.bar import Option, Strip, with_numbers
from sea_desktop.ui.scene.first import alerts, menus, questions
from sea_desktop.ui.scene.first.rolling import roll_option
from sea_desktop.ui.scene.first.runner import Runner
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.ui.widgets.rows import Action
from sea_desktop.words import commas, tr, tr_as, tr_n

Blow = actions.Attack | actions.SquadAttack
_BODY, _ARROW = 136, 16


class _AtEnd(Around):
    """It stays beside the tiles, however long the name on its other side is."""

    __slots__ = ()

    def height(self, width: int) -> int:
        return super().height(self.width)

    def place(self, box: Box, placed: list[Placed]) -> None:
        super().place(box._replace(left=box.left + max(0, box.width - self.width), width=self.width), placed)


def blows(page: Runner, combat: Combat, id: str) -> list[tuple[str, Blow]]:
    """As they would be struck now."""
    target, found = page.target(combat, id), list[tuple[str, Blow]]()
    for action in actions.attacks(combat, id):
        if isinstance(action, actions.Attack):
            found.append((action.swing.armed.name, page.manner(id).attack(action, target)))
        else:
            found.append((tr_as("to make one", "Attack"), replace(action, target=target)))
    return found


def _reach(swing: Swing) -> str:
    return tr_n("{weapon}: over {n} yard", "{weapon}: over {n} yards", swing.short_range, weapon=swing.armed.name)


def _range(swing: Swing) -> str:
    """Why its pool has a number added or taken away."""
    if not swing.range_modifier:
        return ""
    number = f"{swing.range_modifier:+}".replace("-", "−")
    return tr("Long range {number}", number=number) if swing.long_range else tr("Short range {number}", number=number)


def _manner(page: Runner, combat: Combat, id: str, ranged: str) -> Node:
    now = page.manner(id)
    swings = [one.swing for one in actions.attacks(combat, id) if isinstance(one, actions.Attack)]
    switches = [(tr("Off hand"), now.off_hand, replace(now, off_hand=not now.off_hand))]
    if any(swing.may_be_paired for swing in swings):
        switches.append((tr("Two pistols"), now.two_pistols, replace(now, two_pistols=not now.two_pistols)))
    choices = [(f"✓ {title}" if on else title, other) for title, on, other in switches]
    if reaches := [_reach(swing) for swing in swings if swing.may_be_long]:
        title = tr("Long range ({reaches})", reaches=commas(reaches))
        choices.insert(1, (f"✓ {title}" if now.long_range else title, replace(now, long_range=not now.long_range)))
    choices += [
        (tr("Free Raise"), replace(now, free_raises=now.free_raises + 1)),
        (tr("An unkept die"), replace(now, extra_dice=now.extra_dice + 1)),
        (tr("One die fewer"), replace(now, extra_dice=now.extra_dice - 1)),
        (tr("No modifiers"), Manner(raises=now.raises)),
    ]
    taken = [title for title, on, _ in switches if on]
    if now.free_raises:
        taken.append(tr_n("{n} Free Raise", "{n} Free Raises", now.free_raises))
    if now.extra_dice:
        taken.append(f"{now.extra_dice:+}k0".replace("-", "−"))
    menu = [(title, partial(page.set_manner, id, manner)) for title, manner in choices]
    words = quiet(*with_numbers(joined(commas(taken), ranged) or tr("No modifiers")), one_line=True)
    face = Beside(Grow(words), Icon("down", "quiet", 12), gap=3)
    tip = joined(words.spoken(), tr("Click for the off hand, range, Free Raises and other dice."), by="\n")
    press = partial(page.pop_up, menu)
    return Button(face, press, "bare", name=tr("Modifiers"), value=words.spoken(), tip=tip, key="manner", align=None)


def cut_in(page: Runner) -> None:
    """Anyone may act out of turn, with a held Action or an Interrupt."""

    def strip(combat: Combat) -> Strip:
        actor, options = page.actor(combat), list[Option]()
        for one in combat.standing:
            if one.id != actor and (price := combat.price(one.id)):
                detail = tr("Interrupt") if len(price) == 2 else tr("Phase {phase}", phase=price[0])
                key = str(len(options) + 1) if len(options) < 9 else ""
                options.append(Option(combat.short_name(one.id), detail, partial(page.hand_to, one.id), key))
        under = tr("A held Action, or two later ones") if options else tr("Nobody else has an Action to spend.")
        return Strip(tr("Who cuts in?"), under, options)

    page.unfold(strip)


def _title(combat: Combat, id: str) -> str:
    name, price = combat.short_name(id), combat.price(id)
    if id in combat.queue(combat.acting_phase()):
        return tr("{name} are up", name=name) if combat.squad(id) else tr("{name} is up", name=name)
    if len(price) == 2:
        return tr("Interrupt: {name}", name=name)
    return tr("Held Action: {name}", name=name) if price else tr("Out of turn: {name}", name=name)


def _others(page: Runner, id: str) -> None:
    combat, menu = page.shown, list[Action]()
    for action in actions.for_combatant(combat, id):
        menu += menus.entries(page, combat, action)
    page.pop_up([*menu, (tr("Someone else cuts in"), partial(cut_in, page))])


def _due(page: Runner, combat: Combat, action: actions.CombatantAction) -> Option | None:
    """What someone's state calls for gets a tile."""
    if not isinstance(action, actions.Wake | actions.StandUp | actions.Reload):
        return None
    [(title, press)] = menus.entries(page, combat, action)
    if isinstance(action, actions.Reload):
        left = tr_n("{n} Action to go", "{n} Actions to go", combat.who(action.by).reloading)
        return Option(title, left, press, "L")
    if isinstance(action, actions.Wake):
        return Option(tr("Wake"), prospect(combat, action).objection or tr("A Drama Die"), press, "U")
    return Option(title, tr("An Action"), press, "U")


def _nobody(page: Runner, combat: Combat) -> Strip:
    if not any(one.actions for one in combat.standing):
        return Strip(tr("Nobody is up"), tr("Click Act on a row to let someone act without an Action Die."))
    phase = combat.coming_phase()
    detail = tr("Phase {phase}", phase=phase) if phase else tr("The round ends")
    go, cut = partial(alerts.next_phase, page), Option(tr("Cut in"), tr("Out of turn"), partial(cut_in, page), "X")
    if alerts.loses_actions(combat):
        return Strip(tr("Nobody is up"), combat.skipped(), [alerts.end_round(go, "P"), cut])
    return Strip(tr("Nobody is up"), "", [Option(tr("Next phase"), detail, go, "P"), cut])


def _waiting(combat: Combat) -> Strip:
    if id := combat.up():
        title = tr("Next: {name}, in phase {phase}", name=combat.short_name(id), phase=combat.acting_phase())
    else:
        title = tr("Nobody is up")
    return Strip(title, combat.unanswered())


def _keyed(combat: Combat, id: str, struck: list[tuple[str, Blow]]) -> list[tuple[str, str, Blow]]:
    """A is the sheet's first weapon, loaded or not. S is one more that they are skilled with: ranged, if any."""
    sheet = combat.character(id)
    armed = [(title, blow) for title, blow in struck if isinstance(blow, actions.Attack)]
    if not (sheet and armed):
        return [("A", title, blow) for title, blow in struck]
    first, *others = sorted(armed, key=lambda one: sheet.weapons.index(one[1].swing.armed))
    skilled = [(title, blow) for title, blow in others if not blow.swing.armed.attack.unskilled]
    if not skilled:
        return [("A", *first)]
    return [("S", *max(skilled, key=lambda one: one[1].swing.may_be_long)), ("A", *first)]


def _body(page: Runner, combat: Combat, id: str, loaded: list[Blow]) -> Node | None:
    if not combat.character(id):
        return None
    ranged = next(filter(None, (_range(blow.swing) for blow in loaded if isinstance(blow, actions.Attack))), "")
    raises, plain = questions.raises(page, id), quiet(*with_numbers(ranged or tr("No modifiers")))
    width = max(scaled(_BODY), raises.natural_width(), plain.natural_width() + _ARROW)
    return _AtEnd(Stack(raises, _manner(page, combat, id, ranged), gap=0), width=width)


def _gain(page: Runner, combat: Combat, blow: Blow) -> tuple[str, str]:
    """As the tile says it, and in fewer words if there are any."""
    if isinstance(blow, actions.SquadAttack):
        return prospect(combat, blow).gain, ""
    if combat.squad(blow.target):
        brief = tr("fells {number}", number=1 + blow.swing.raises)
    else:
        brief = tr("for {damage}", damage=blow.swing.damage.converted())
    return (prospect(combat, blow).gain, brief) if page.roomy else (brief, "")


def _tiles(page: Runner, combat: Combat, id: str) -> tuple[list[Option], list[Blow]]:
    """Reload takes the place of the weapon that was fired. The blows are those that have a tile."""
    due = {type(action): one for action in actions.for_combatant(combat, id) if (one := _due(page, combat, action))}
    weapons, loaded = list[Option](), list[Blow]()
    for key, title, blow in _keyed(combat, id, blows(page, combat, id)):
        fired = isinstance(blow, actions.Attack) and combat.is_unloaded(id, blow.swing.armed.weapon)
        if fired and actions.Reload in due:
            weapons.append(replace(due.pop(actions.Reload), aside=title))
        else:
            aside, brief = _gain(page, combat, blow)
            weapons.append(replace(roll_option(page, combat, title, blow, key), aside=aside, brief=brief))
            loaded.append(blow)
    return [*due.values(), *(weapons[-1:] if due and not page.roomy else weapons)], loaded


def action_bar(page: Runner, combat: Combat) -> Strip:
    if combat.unanswered():
        return _waiting(combat)
    if not (id := page.actor(combat)):
        return _nobody(page, combat)
    hold = next((one for one in actions.for_combatant(combat, id) if isinstance(one, actions.Hold)), None)
    (tiles, loaded), title = _tiles(page, combat, id), tr_as("an Action", "Hold")
    options = [
        *tiles,
        Option(title, tr("For later") if page.roomy else tr("Later"), page.plays(title, hold) if hold else None, "H"),
        Option(tr("Other"), tr("More"), partial(_others, page, id), "O"),
    ]
    return Strip(_title(combat, id), questions.against(page, combat, id), options, _body(page, combat, id, loaded))
