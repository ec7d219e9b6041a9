"""A second-edition pool and roll, drawn."""

from collections.abc import Callable, Sequence
from functools import partial

from sea_desktop.dice.errors import MOST_DICE
from sea_desktop.dice.risk import Risk
from sea_desktop.rules.base.text import among, joined
from sea_desktop.rules.second.character.tray import Roll
from sea_desktop.rules.second.content.costs import points_text
from sea_desktop.rules.second.content.effects import signed
from sea_desktop.rules.second.hero.sheet import HeroSheet
from sea_desktop.rules.second.table import pools
from sea_desktop.rules.second.table.attempts import Attempt
from sea_desktop.rules.second.table.pools import DANGER_POINTS, DESCRIBED, FIRST_USE, HELP, HERO_POINTS, RAISE, Bonus
from sea_desktop.rules.second.table.rolls import Rolled, grouping_of, laid_out, may_reroll, raises_left, raises_of
from sea_desktop.rules.second.table.tray import raises_text
from sea_desktop.ui.canvas.button import Button, Press
from sea_desktop.ui.canvas.layout import Around, Beside, Card, Flow, Grow, Rule, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.shapes import Coin, Die, Pip
from sea_desktop.ui.canvas.text import Run, Words, noted, quiet
from sea_desktop.ui.widgets.rows import Action
from sea_desktop.words import Phrase, commas, tr, tr_n

Take = Callable[[str, int], object]  # a bonus's key, and how many times it now counts
# These have a chip of their own, and so have the first few of a character's own bonuses. The rest are under More.
_CHIPS = {
    DESCRIBED: Phrase("Described"),
    HERO_POINTS: Phrase("Hero Point"),
    HELP: Phrase("Help", "from another Hero"),
    DANGER_POINTS: Phrase("Danger Point"),
}
_OWN_CHIPS = 3
_MOST_PIPS = 80


def _line(
    name: Words,
    value: str,
    press: Press | None = None,
    *,
    key: str = "",
    tip: str = "",
    coin: Node | None = None,
    condition: str = "",
) -> Node:
    words = Words(*name.runs, Run(f"  {condition}", "quiet", italic=True)) if condition else name
    face = Beside(Grow(words), coin, Words(value, strong=True) if value else None, gap=4)
    if press is None:
        return Around(face, 5, 2)
    spoken = commas(filter(None, (name.spoken(), value)))  # the tip has the condition
    return Button(face, press, "row", name=spoken, tip=tip, key=("pool", key), group="pool", align=None)


def _own_lines(attempt: Attempt) -> list[Node]:
    sheet = attempt.sheet
    if not isinstance(sheet, HeroSheet):
        return [_line(Words(part.source, strong=True), str(part.amount)) for part in pools.pool(sheet).dice.parts]
    lines = []
    for name, missing in ((attempt.trait, tr("Click a Trait")), (attempt.skill, tr("Click a Skill"))):
        title = Words(sheet.now.title_of(name), strong=True) if name else quiet(Run(missing, italic=True))
        lines.append(_line(title, str(sheet.rank_of(name)) if name else ""))
    if sheet.death_spiral.marked_dramatic:
        lines.append(_line(Words(tr("Dramatic Wound")), "+1"))
    return lines


def _bonus_line(attempt: Attempt, bonus: Bonus, times: int, take: Take) -> Node:
    modifier, points = bonus.modifier, attempt.price(bonus) * times
    cost = tr("It costs {points} when you roll.", points=points_text(points, attempt.sheet.side)) if points else ""
    return _line(
        Words(modifier.title),
        signed(bonus.dice * times) if bonus.dice else "✓",
        partial(take, modifier.key, times - (1 if times > 0 else -1)),
        key=modifier.key,
        tip=joined(modifier.detail, cost, tr("Click to drop it."), by="\n"),
        coin=Coin(15, "coin" if attempt.sheet.side == "hero" else "wound") if points else None,
        condition=bonus.condition,
    )


def remarks(risk: Risk, raises: int = 0) -> str:
    """How this roll differs from a plain one."""
    target = tr("Each die is a Raise") if risk.target == 1 else tr("A Raise needs {total}", total=risk.target)
    return joined(
        target if risk.target != RAISE else "",
        tr("Reroll one die") if risk.reroll else "",
        tr("{total} is two Raises", total=risk.double_at) if risk.double_at else "",
        tr("10s explode") if risk.explode else "",
        tr("Up to {face} counts as 10", face=risk.tens_up_to) if risk.tens_up_to else "",
        tr("{number} on each die", number=signed(risk.die_bonus)) if risk.die_bonus else "",
        tr_n("{n} automatic 10", "{n} automatic 10s", risk.automatic_tens) if risk.automatic_tens else "",
        tr_n("+{n} Raise", "+{n} Raises", raises) if raises else "",
    )


def _doubts(attempt: Attempt) -> str:
    sheet, doubts = attempt.sheet, []
    if isinstance(sheet, HeroSheet) and attempt.points > sheet.hero_points:
        cost = points_text(attempt.points, "hero")
        doubts.append(tr("This costs {cost}, and you have {held}.", cost=cost, held=sheet.hero_points))
    if attempt.pool.dice.value > MOST_DICE:
        doubts.append(
            tr_n("No more than {n} die can be rolled here.", "No more than {n} dice can be rolled here.", MOST_DICE)
        )
    return " ".join(doubts)


def drawn_pool(
    attempt: Attempt, take: Take, pop_up: Callable[[Sequence[Action]], None], extras: Sequence[Action] = ()
) -> Node:
    """A click on a bonus drops it. `extras` go at the end of More."""
    lines, chips, own, others = _own_lines(attempt), list[Node](), list[Node](), list[Action]()
    if not attempt.is_whole:
        return Stack(*lines, gap=0)
    for bonus in attempt.bonuses:
        modifier, key = bonus.modifier, bonus.modifier.key
        times = attempt.taken.get(key, 0)
        add = partial(take, key, times + 1)
        if times:
            lines.append(_bonus_line(attempt, bonus, times, take))
        elif key == FIRST_USE and among(attempt.skill, attempt.skills_used or ()):
            tip = tr("Click to count it all the same.")
            lines.append(_line(quiet(tr("Flair: used this Scene")), "", add, key=key, tip=tip))
            continue
        if times >= modifier.span[1]:
            continue
        if key in _CHIPS or bonus.usual or (bonus.source and not bonus.every_die_a_raise and len(own) < _OWN_CHIPS):
            title = f"+ {_CHIPS.get(key, modifier.title)}"
            chip = Button(title, add, "offer", tip=modifier.detail, key=("add", key), group="add")
            (chips if key in _CHIPS else own).append(chip)
        elif modifier.span[0] < 0:
            others += [(tr("One more die"), add), (tr("One die fewer"), partial(take, key, times - 1))]
        else:
            others.append((joined(modifier.title, modifier.detail), add))
    more = Button(tr("More"), partial(pop_up, [*others, *extras]), "offer", group="add")
    how, doubts = remarks(attempt.pool.risk, attempt.pool.raises), _doubts(attempt)
    return Stack(
        Stack(*lines, Around(quiet(how), 5, 2) if how else None, gap=0),
        Around(Words(doubts, ink="todo"), 5) if doubts else None,
        Flow(*chips, *own, more, gap=4),
    )


def _die(roll: Roll, die: Rolled, reroll: Callable[[int], object], rerolling: int | None, *, counts: bool) -> Node:
    """One that counts for more than it shows is gold."""
    if die.place is None:
        return Die(die.worth, counts, "gold")
    face, chosen = roll.faces[die.place], die.place == rerolling
    drawn = Die(die.worth, counts or chosen, "wound" if chosen else "gold" if face <= roll.tens_up_to else "text")
    if not may_reroll(roll, die.place):
        return drawn
    name = tr("Reroll the {face}", face=face)
    return Button(drawn, partial(reroll, die.place), "bare", name=name, tip=name, key=("die", die.place), group="dice")


def _in_hand(roll: Roll, keep: Callable[[int], object]) -> Node:
    raises, left = raises_of(roll), raises_left(roll)

    def pip(number: int) -> Node:
        held = number <= left
        press = partial(keep, left - 1 if held else left + 1)
        name = tr("Raise {number}", number=number)
        tip = tr("Click to spend one Raise.") if held else tr("Click to take one back.")
        return Button(Pip(held), press, "bare", held, name=name, tip=tip, key=("pip", number), group="pips")

    # The number has the room of the widest that it can be, so that the pips stay put.
    figure = Around(
        Words(str(left), ink="accent", face="figure"),
        width=Words("0" * len(str(raises)), face="figure").natural_width(),
    )
    words = Stack(Words(tr_n("left", "left", left), strong=True), quiet(tr("to spend")), gap=0)
    return Beside(figure, words, Grow(Flow(*map(pip, range(1, min(raises, _MOST_PIPS) + 1)), gap=2)), gap=6)


def drawn_roll(
    roll: Roll,
    reroll: Callable[[int], object],
    rerolling: int | None,
    sell: Press | None,
    keep: Callable[[int], object] | None,
) -> Node | None:
    """`keep` gets the number of Raises that are left after a click on a pip."""
    grouping = grouping_of(roll)
    if grouping is None:
        return None
    (sets, spare), drawn = laid_out(roll, grouping), list[Node]()
    for one in sets:
        double = roll.double_at is not None and sum(die.worth for die in one) >= roll.double_at
        mark = Around(Words(raises_text(2), ink="accent", strong=True), 3) if double else None
        faces = Flow(*(_die(roll, die, reroll, rerolling, counts=True) for die in one), mark, gap=1)
        drawn.append(Card(faces, across=4, down=3, fill="selected", edge="accent" if double else None, corner=6))
    drawn += [Around(_die(roll, die, reroll, rerolling, counts=False), 0, 3) for die in spare]
    if spare and sell:
        tip = tr("If the Game Master buys a spare die, you gain a Hero Point and they gain a Danger Point.")
        drawn.append(Button(tr("Sell a spare die for a Hero Point"), sell, "link", tip=tip))
    if roll.extra_raises:
        drawn.append(Words(tr_n("+{n} Raise", "+{n} Raises", roll.extra_raises), ink="gold", strong=True))
    if rerolling is not None:
        hint = tr("Type its new face")
    elif any(may_reroll(roll, place) for place in range(len(roll.faces))):
        hint = tr("Click dice to reroll") if roll.lucky else tr("Click a die to reroll")
    else:
        hint = tr_n("{n} die left over", "{n} dice left over", len(spare)) if spare else ""
    head = noted(Words(raises_text(raises_of(roll)), face="heading"), hint, room_for=[tr("Click a die to reroll")])
    foot = (_in_hand(roll, keep) if keep else None) if raises_of(roll) else quiet(tr("Every Consequence lands."))
    return Card(Stack(head, Flow(*drawn, gap=5), Rule() if foot else None, foot), across=11)
