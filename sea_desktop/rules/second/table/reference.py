"""The second-edition rules of play on one page, in our own words."""

from sea_desktop.rules.editions import EDITIONS
from sea_desktop.rules.summary.reference import ReferenceSheet, reference
from sea_desktop.rules.summary.stat_block import Line, Section
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.words import tr, tr_as


def _risks() -> Section:
    lines = (
        Line(tr("Raises"), tr("Throw Trait + Skill in d10s. Every set that adds up to 10 or more is a Raise.")),
        Line(
            tr("Spend one to"),
            tr(
                "Do what you set out to do, cancel a point of a Consequence, take or create an Opportunity, or deal "
                "or avoid a Wound."
            ),
        ),
        Line(
            tr("Pay one more"),
            tr("An Action outside your Approach costs an extra Raise, as does one in a Skill you lack."),
        ),
        Line(
            tr("Flair"), tr("Add a die for a Skill’s first use in the Scene, and another for describing what you do.")
        ),
        Line(tr("No Raises"), tr("All the Consequences fall, every Opportunity is missed, and the GM adds a twist.")),
        Line(tr_as("of a Risk", "Opposed"), tr("Whoever spends more Raises at once wins.")),
        Line(tr("Skill ranks"), tr("At 3, reroll a die. At 4, a set of 15 is two Raises. At 5, your 10s explode.")),
        Line(
            tr("Pressure"), tr("Name an Action. Your target pays an extra Raise the next time they do anything else.")
        ),
    )
    return Section(Topic.RULES, lines, heading=tr("Risks"))


def _hero_points() -> Section:
    lines = (
        Line(
            tr_as("of points", "Gain"),
            tr(
                "Begin each game with 1. Earn more from your Hubris, from each Quirk once a game, by saying “I fail” "
                "instead of rolling, for each spare die the GM buys, and as the GM’s award."
            ),
        ),
        Line(
            tr_as("of points", "Spend 1"),
            tr("Add a die to your roll or three to another Hero’s, use a special ability, or act while Helpless."),
        ),
    )
    return Section(Topic.RULES, lines, heading=tr("Hero Points"))


def _danger_points() -> Section:
    lines = (
        Line(tr_as("of points", "Gain"), tr("The GM begins with 1 per Hero, and gets 1 for each spare die bought.")),
        Line(
            tr_as("of points", "Spend 1"),
            tr(
                "Make Raises need 5 more for a Risk or Round, give a Villain two dice, use a Squad’s or Villain’s "
                "ability, or attempt murder."
            ),
        ),
    )
    return Section(Topic.RULES, lines, heading=tr("Danger Points"))


def _wounds() -> Section:
    lines = (
        Line(
            tr("Death Spiral"),
            tr(
                "Every fifth Wound is Dramatic. At 1, you gain +1 die on Risks. At 2, Villains gain +2 dice against "
                "you. At 3, your 10s explode."
            ),
        ),
        Line(
            tr("Helpless"),
            tr("Your fourth Dramatic Wound puts you down. You still roll, but every Action takes a Hero Point."),
        ),
        Line(
            tr("Firearms"),
            tr("A Hero’s or Villain’s shot adds a Dramatic Wound that nothing avoids. It takes 5 Raises to reload."),
        ),
        Line(
            tr("Healing"),
            tr(
                "Erase Wounds after the Scene, and Dramatic Wounds after the Episode. A paid doctor needs hours to "
                "remove one."
            ),
        ),
        Line(
            tr("Murder"),
            tr(
                "It takes a Danger Point and all the Villain’s Raises. Any Hero can save the Helpless victim with a "
                "Hero Point and all of theirs."
            ),
        ),
    )
    return Section(Topic.RULES, lines, heading=tr("Wounds"))


def _sequences() -> Section:
    lines = (
        Line(
            tr_as("a kind of Sequence", "Action"),
            tr(
                "Each Round, choose Approaches, hear the stakes and roll. The one with most Raises left acts next, "
                "and Villains win ties."
            ),
        ),
        Line(tr("Time Limits"), tr("A limit of N passes when all Heroes are below N Raises.")),
        Line(tr_as("a kind of Sequence", "Dramatic"), tr("Roll once, and make those Raises last. There are no turns.")),
        Line(
            tr("Ship Battle"),
            tr(
                "Ships take Hits. Work the cannons, sails, bilges or sick bay, or board; aim for rudder, main mast or"
                " crew."
            ),
        ),
    )
    return Section(Topic.RULES, lines, heading=tr("Sequences"))


def _dueling() -> Section:
    lines = (
        Line(tr("Maneuvers"), tr("Each is one Action and 1 Raise. Never use the same one twice running.")),
        Line(tr_as("a Maneuver", "Slash"), tr("Inflict Wounds equal to your Weaponry.")),
        Line(
            tr_as("a Maneuver", "Parry"), tr("Right after a Maneuver hurts you, cancel Wounds equal to your Weaponry.")
        ),
        Line(tr_as("a Maneuver", "Riposte"), tr("Once a Round, Parry and inflict as many Wounds as your Weaponry.")),
        Line(tr_as("a Maneuver", "Feint"), tr("Inflict 1 Wound, and add 1 to their next injury this Round.")),
        Line(
            tr_as("a Maneuver", "Bash"),
            tr("Inflict 1 Wound, and take your Weaponry off the next Wounds they deal this Round."),
        ),
        Line(
            tr_as("a Maneuver", "Lunge"),
            tr("Use all your Raises and inflict that many Wounds plus Weaponry. Nothing stops them."),
        ),
    )
    return Section(Topic.RULES, lines, heading=tr("Dueling"))


def _the_opposition() -> Section:
    lines = (
        Line(
            tr("Brute Squads"),
            tr(
                "Every Raise you spend on one takes 1 off its Strength. When the Heroes are done, what is left of it "
                "wounds one Hero."
            ),
        ),
        Line(
            tr("Villains"),
            tr(
                "They roll up to Strength + Influence. The Wound after each run of Strength Wounds is Dramatic, and "
                "four make them Helpless."
            ),
        ),
        Line(tr("Schemes"), tr("Influence staked on one comes back doubled, or is lost if it fails.")),
        Line(
            tr("Fear"),
            tr(
                "Against a Monster, roll one die fewer per rank of its Fear. Comforting, Courageous, Hexenwerk and "
                "Glamour can counter it."
            ),
        ),
    )
    return Section(Topic.RULES, lines, heading=tr("The opposition"))


def _corruption() -> Section:
    lines = (
        Line(
            tr("Evil Acts"),
            tr("They bring your total to 1, then 3, 6 and 10. After each, a d10 at or below it makes you a Villain."),
        ),
        Line(tr("Redemption"), tr("Finish a Redemption Story of 5 Steps to lose 1 point.")),
    )
    return Section(Topic.RULES, lines, heading=tr("Corruption"))


def sheet() -> ReferenceSheet:
    return reference(
        2,
        str(EDITIONS[2]),
        (
            _risks(),
            _hero_points(),
            _danger_points(),
            _wounds(),
            _sequences(),
            _dueling(),
            _the_opposition(),
            _corruption(),
        ),
    )
