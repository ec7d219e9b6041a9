"""The red band: a blow to answer, what must not be missed, or else what the Round needs next."""

from dataclasses import replace
from functools import partial
from itertools import cycle, islice

from sea_desktop.rules.second.content.costs import points_text
from sea_desktop.rules.second.content.entries import text_for
from sea_desktop.rules.second.table import actions, offers, turns
from sea_desktop.rules.second.table.combat import Combat
from sea_desktop.rules.second.table.scene import Blow
from sea_desktop.rules.table.announcements import Announcement
from sea_desktop.ui.scene.bar import Option, Strip
from sea_desktop.ui.scene.second import questions, stakes
from sea_desktop.ui.scene.second.runner import Runner
from sea_desktop.ui.scene.second.turn import offered
from sea_desktop.words import commas, listed, tr, tr_n

_MOST_ROLLERS, _MOST_MENDED = 4, 2
_PARRY_KEYS, _SPARE_KEYS = "PR", "VZJ"  # not translated


def _answers(page: Runner, combat: Combat, blow: Blow, remark: str) -> Strip:
    options = []
    for offer in offers.in_answer(combat):
        initial = offer.title[:1].upper()
        options.append(offered(page, offer, (initial if initial in _PARRY_KEYS else "") + _SPARE_KEYS))
    for action in actions.answers(combat):
        if isinstance(action, actions.Avoid):
            title = tr("Avoid") if action.by == blow.target else tr("{name} avoids", name=combat.short_name(action.by))
            press = page.plays(title, action) if action.raises == 1 else partial(questions.avoid, page, action)
            tip = tr("Each Raise avoids a Hit.") if combat.is_ship(blow.target) else tr("Each Raise avoids a Wound.")
            options.append(Option(title, tr("1 per Raise"), press, "A", tip=tip))
        else:
            ask = partial(questions.step_in, page, action)
            options.append(Option(tr("Ally steps in"), tr("Choose who"), ask, "I", lesser=True))
    for id, entry in combat.answering_abilities():
        use = actions.UseAbility(id, entry)
        press, tip = page.plays(entry.title, use), text_for(entry, "opposition")
        detail = commas((entry.title, points_text(use.points, "opposition")))
        options.append(Option(combat.short_name(id), detail, press, _SPARE_KEYS, tip=tip))
    wounds = tr_n("{n} Wound", "{n} Wounds", blow.wounds)
    if combat.is_ship(blow.target):
        wounds = tr_n("{n} Hit", "{n} Hits", blow.wounds)
    options.append(Option(tr("Take it"), wounds, page.plays(tr("Take it"), actions.LetLand()), "T", lesser=True))
    return Strip(combat.headline(blow), remark or tr("Answer now, or it lands."), options)


def _rolls(page: Runner, combat: Combat, waiting: list[str]) -> Strip:
    heroes, options = [id for id in waiting if combat.who(id).hero], []
    if foes := [id for id in waiting if id not in heroes]:
        roll = page.plays(tr("Roll the opposition"), actions.RollOpposition())
        options.append(Option(tr("Roll the opposition"), commas(map(combat.short_name, foes)), roll, "R"))
    for id in [*heroes, *foes][:_MOST_ROLLERS]:
        roll_here = Option(combat.short_name(id), tr("Roll here"), partial(page.roll_for, id))
        options.append(page.person(combat, id, roll_here))
    under = (
        tr("Just type them, as in {numbers}.", numbers=" ".join(islice(cycle("3423"), len(heroes))))
        if heroes
        else tr("The Heroes have rolled.")
    )
    return Strip(tr("Call the Raises"), under, options, calm=True)


def _mend(page: Runner, combat: Combat, skipped: Announcement) -> Option | None:
    id = skipped.about
    if skipped.type == "squad":
        attack = actions.SquadAttack(id, combat.target_of(id))
        wounds, target = offers.outcome(combat, attack).deals, combat.short_name(attack.target)
        detail = tr_n("{n} Wound to {target}", "{n} Wounds to {target}", wounds, target=target)
        return Option(combat.short_name(id), detail, page.plays(skipped.title, attack))
    if skipped.type == "raises":
        return Option(combat.short_name(id), questions.raises_text(combat.who(id).raises), partial(page.hand_to, id))
    return None


def _end_round(page: Runner, title: str, action: actions.NextRound) -> None:
    """Who takes a Consequence's Wounds is settled in the Round in which it happens."""
    combat, settled = page.shown, dict(action.victims)
    stake = next((one for one in combat.needing_victim() if one.id not in settled), None)
    if stake is None:
        page.play(title, action)
        return
    options = []
    for id in combat.heroes():
        press = partial(_end_round, page, title, replace(action, victims=(*action.victims, (stake.id, id))))
        options.append(page.person(combat, id, Option(combat.short_name(id), "", press)))
    asked = tr_n("Who takes {n} Wound?", "Who takes {n} Wounds?", stake.unpaid)
    questions.one_of(page, tr("“{text}” happens.", text=stake.text), asked, options, red=True)


def next_round(page: Runner) -> None:
    """Whatever it would skip is put before the Game Master first."""
    closes = page.shown.scene.type == "dramatic"
    title = tr("Close the Sequence") if closes else tr("Next Round")
    go_on = partial(_end_round, page, title, actions.NextRound(closes))

    def strip(combat: Combat) -> Strip:
        skipped = combat.skipped_by_next_round()
        options = list(filter(None, (_mend(page, combat, one) for one in skipped)))[:_MOST_MENDED]
        under = " · ".join(one.title for one in skipped)
        threat = next((one.title for one in skipped if one.type == "threat"), "")
        options = [replace(option, letter=str(at)) for at, option in enumerate(options, 1)]
        return Strip(
            threat or tr("Not everyone has finished"),
            under,
            [*options, Option(tr("Go on anyway"), title, go_on, "G", lesser=True)],
        )

    if page.shown.skipped_by_next_round():
        page.unfold(strip, red=True)
    else:
        go_on()


def _choose_victim(stake: str, id: str, combat: Combat) -> None:
    combat.choose_victim(stake, id)


def _announced(page: Runner, combat: Combat, news: list[Announcement]) -> Strip:
    first, options = news[0], []
    if first.type == "victim":
        for id in combat.heroes():
            press = page.does(tr("Deal Wounds"), partial(_choose_victim, first.about, id))
            options.append(page.person(combat, id, Option(combat.short_name(id), "", press)))
    elif first.type == "threat":
        for id in (id for id in combat.heroes() if id != first.about):
            press = page.plays(
                tr("Rescue {name}", name=combat.short_name(first.about)), actions.Rescue(id, first.about)
            )
            able = bool(combat.who(id).raises and combat.heroes()[id].hero_points)
            detail = tr("To the rescue") if able else tr("Cannot pay")
            options.append(Option(combat.short_name(id), detail, press, dimmed=not able, hero_point=True))
    else:
        options.append(Option(tr("Noted"), "", page.does(tr("Noted"), lambda now: now.acknowledge()), "K"))
    under = first.detail or " ".join(one.title for one in news[1:])
    return Strip(first.title, under, options, calm=first.type == "remark")


def _closed(page: Runner) -> Strip:
    fight, end = tr("Turn it into an Action Sequence"), tr("End Scene")
    options = [
        Option(
            tr("Action Sequence"),
            tr("Everyone rolls afresh"),
            page.plays(fight, actions.TurnToAction()),
            "A",
            tip=fight,
        ),
        Option(end, tr("Wounds clear"), page.does(end, lambda now: now.end()), "T"),
    ]
    return Strip(tr("The Dramatic Sequence is closed"), "", options, calm=True)


def red_band(page: Runner, combat: Combat) -> Strip:
    """A blow comes first, since only its answer cannot wait. A threat lasts all Round, so news precedes it."""
    news = combat.announcements()
    if blow := turns.pending_blow(combat):
        return _answers(page, combat, blow, " ".join(dict.fromkeys(one.title for one in news)))
    if pressing := [one for one in news if one.type not in ("threat", "remark")]:
        return _announced(page, combat, pressing)
    if news:
        return _announced(page, combat, news)
    if combat.scene.closed:
        return _closed(page)
    if not combat.present or not any(map(combat.roller, combat.sheets)):
        return Strip(tr("Nobody here rolls dice"), tr("Type a Hero's name to bring them in."), calm=True)
    if waiting := combat.still_to_roll():
        return _rolls(page, combat, waiting)
    last = combat.scene.log[-1] if combat.scene.log else ""
    if not turns.up(combat) and combat.scene.type == "dramatic":
        close = Option(tr("Close the Sequence"), "", partial(next_round, page), "R")
        return Strip(tr("Every Raise is spent"), last, [close], calm=True)
    if not turns.up(combat):
        go_on = Option(
            tr("Next Round"), tr("Round {round}", round=combat.scene.round + 1), partial(next_round, page), "R"
        )
        return Strip(tr("The Round is over"), last, [go_on], calm=True)
    tied, actor = turns.up(combat), page.actor(combat)
    if len(tied) > 1 and combat.scene.type != "dramatic" and not combat.sheets[tied[0]].is_squad:
        others = [id for id in tied if id != actor][:_MOST_ROLLERS]
        options = [Option(combat.short_name(id), tr("Acts instead"), partial(page.hand_to, id)) for id in others]
        title = tr("{names} are tied", names=listed(map(combat.short_name, tied)))
        return Strip(title, tr("They choose who acts. Press X for the next."), options, calm=True)
    options = [
        Option(tr("Add a Consequence"), "", partial(stakes.add, page, "consequence"), "C"),
        Option(tr("Add an Opportunity"), "", partial(stakes.add, page, "opportunity"), "U"),
    ]
    return Strip(tr("Nothing to answer"), last, options, calm=True)
