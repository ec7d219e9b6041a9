"""The first-edition rules of play on one page, in our own words."""

from sea_desktop.rules.common.reference import reference
from sea_desktop.rules.common.stat_block import Line, Section

SECTIONS: tuple[Section, ...] = (
    Section(
        "Rolling",
        (
            Line(
                "XkY",
                "Throw X ten-sided dice and total the best Y. Most rolls are Trait + knack, keeping the Trait. Reach "
                "the TN to succeed.",
            ),
            Line(
                "TNs",
                "5 is mundane, 10 easy, 15 average, 20 hard, 25 very hard, 30 heroic, 35 unprecedented and 40 "
                "unrepeatable.",
            ),
            Line("Explosions", "Whenever a die shows 10, throw it again and add."),
            Line(
                "Over ten dice",
                "Rolled dice past ten turn into kept dice, so 12k6 is 10k8. Past 10k10, every die adds 10.",
            ),
            Line(
                "Raises",
                "Call them before rolling. Each adds 5 to the TN and buys an "
                "unkept die of effect, aim or speed. A Free Raise adds 5 to your "
                "total.",
            ),
            Line("Unskilled", "Use the Trait alone. No die explodes, and the TN is 5 higher."),
            Line("Trait at 0", "Throw one die and read its 10 as 0."),
            Line("Contests", "Your TN is 5 × the other side’s Trait, and never below 5."),
        ),
    ),
    Section(
        "Drama Dice",
        (
            Line(
                "Gaining",
                "Your lowest Trait is how many you begin a story with. Those left at its end turn into Experience.",
            ),
            Line(
                "Spending",
                "Keep an extra die, even after rolling; activate your Virtue or a Villain’s Flaw; resist your Hubris;"
                " or wake from Knocked Out, which uses up the round at TN 5 to be hit.",
            ),
            Line("Exploding", "They explode even if you are Crippled or unskilled."),
        ),
    ),
    Section(
        "Wounds",
        (
            Line("The check", "Whenever you are hurt, roll Brawn. The TN is your total of Flesh Wounds."),
            Line(
                "Failing it",
                "Take 1 Dramatic Wound, and another for every full 20 you fell short (10 against a firearm). Erase "
                "your Flesh Wounds.",
            ),
            Line("Crippled", "Once Dramatic Wounds reach Resolve, your dice stop exploding."),
            Line(
                "Knocked Out",
                "You drop at twice Resolve. A Henchman drops at Resolve, "
                "lives if the GM says so, and dies of a further Wound.",
            ),
            Line("Afterwards", "Erase Flesh Wounds when the battle ends, but keep Dramatic Wounds."),
        ),
    ),
    Section(
        "The round",
        (
            Line(
                "Initiative",
                "Throw one Action Die per rank of Panache, with no explosions. Each shows which of the 10 phases you "
                "act in.",
            ),
            Line("Who is first", "In a shared phase, compare the totals of your Action Dice. The highest leads."),
            Line("Holding", "You may save an Action for a later phase, but not past phase 10."),
            Line("Interrupts", "To act at once, give up two Action Dice from later phases."),
        ),
    ),
    Section(
        "Attack and defence",
        (
            Line(
                "Attack",
                "Roll Finesse + knack, keeping Finesse. Each raise adds 1k0 to damage. The off hand is at −1k0.",
            ),
            Line(
                "Passive",
                "The TN to hit you is 5, plus 5 per rank of the defence knack. Footwork always serves; a Parry needs "
                "its weapon in hand, Balance unsteady ground, and the rest that activity.",
            ),
            Line(
                "Active",
                "Pay an Action Die showing this phase. Roll Wits + defence knack, keeping Wits, and match the "
                "attack’s total.",
            ),
            Line("Range", "Beyond half its listed range, a weapon is at long range."),
            Line(
                "Firearms",
                "They allow neither Parry nor active defence. A pair of pistols is one roll at TN +5 for 5k4 damage.",
            ),
            Line(
                "Surprise",
                "Finesse + Stealth or Ambush is opposed by Wits + Ambush. For one phase the victim is TN 5 and cannot"
                " act or Interrupt.",
            ),
            Line("Prone", "You are TN 5, and need two raises to defend actively. Getting up is an Action."),
            Line(
                "Improvised",
                "Roll Brawn for damage: +1 die if it is smaller than a person, +2 if as big (−1k0 to hit), +3 if "
                "bigger (−2k0), none if hand-held. Keep 1, or 2 if it is sharp.",
            ),
        ),
    ),
    Section(
        "Brute Squads",
        (
            Line("Threat", "It runs from 1 to 4, and serves as their Panache."),
            Line("Hitting them", "The TN is 5, plus 5 per point of Threat. You fell one Brute, and another per raise."),
            Line(
                "Their attack",
                "They roll a die per Brute and keep Threat. Reaching the TN is one hit, and every full 5 above it is "
                "another.",
            ),
            Line("Each hit", "Small weapons deal 3 Wounds, medium 6, large 9, very large 12 and firearms 15."),
        ),
    ),
)

SHEET = reference(1, "First edition", SECTIONS)
