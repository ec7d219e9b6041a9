"""The second-edition rules of play on one page, in our own words."""

from sea_desktop.rules.common.reference import reference
from sea_desktop.rules.common.stat_block import Line, Section

SECTIONS: tuple[Section, ...] = (
    Section(
        "Risks",
        (
            Line("Raises", "Throw Trait + Skill in d10s. Every set that adds up to 10 or more is a Raise."),
            Line(
                "Spend one to",
                "Do what you set out to do, cancel a point of a Consequence, take or create an Opportunity, or deal "
                "or avoid a Wound.",
            ),
            Line(
                "Pay one more", "An Action outside your Approach costs an extra Raise, as does one in a Skill you lack."
            ),
            Line("Flair", "Add a die for a Skill’s first use in the Scene, and another for describing what you do."),
            Line("No Raises", "All the Consequences fall, every Opportunity is missed, and the GM adds a twist."),
            Line("Opposed", "Whoever spends more Raises at once wins."),
            Line("Skill ranks", "At 3, reroll a die. At 4, a set of 15 is two Raises. At 5, your 10s explode."),
            Line("Pressure", "Name an Action. Your target pays an extra Raise the next time they do anything else."),
        ),
    ),
    Section(
        "Hero Points",
        (
            Line(
                "Gain",
                "Begin each game with 1. Earn more from your Hubris, from each Quirk once a game, by saying “I fail” "
                "instead of rolling, for each spare die the GM buys, and as the GM’s award.",
            ),
            Line(
                "Spend 1",
                "Add a die to your roll or three to another Hero’s, use a special ability, or act while Helpless.",
            ),
        ),
    ),
    Section(
        "Danger Points",
        (
            Line("Gain", "The GM begins with 1 per Hero, and gets 1 for each spare die bought."),
            Line(
                "Spend 1",
                "Make Raises need 5 more for a Risk or Round, give a Villain two dice, use a Squad’s or Villain’s "
                "ability, or attempt murder.",
            ),
        ),
    ),
    Section(
        "Wounds",
        (
            Line(
                "Helpless",
                "Your fourth Dramatic Wound puts you down. You still roll, but every Action takes a Hero Point.",
            ),
            Line(
                "Firearms",
                "A Hero’s or Villain’s shot adds a Dramatic Wound that nothing avoids. It takes 5 Raises to reload.",
            ),
            Line(
                "Healing",
                "Erase Wounds after the Scene, and Dramatic Wounds after the Episode. "
                "A paid doctor needs hours to remove one.",
            ),
            Line(
                "Murder",
                "It takes a Danger Point and all the Villain’s Raises. Any Hero can save the Helpless victim with a "
                "Hero Point and all of theirs.",
            ),
        ),
    ),
    Section(
        "Sequences",
        (
            Line(
                "Action",
                "Each Round, choose Approaches, hear the stakes and roll. The one with most Raises left acts next, "
                "and Villains win ties.",
            ),
            Line("Time Limits", "A limit of N passes when all Heroes are below N Raises."),
            Line("Dramatic", "Roll once, and make those Raises last. There are no turns."),
            Line(
                "Ship Battle",
                "Ships take Hits. Work the cannons, sails, bilges or "
                "sick bay, or board; aim for rudder, main mast or crew.",
            ),
        ),
    ),
    Section(
        "Dueling",
        (
            Line("Maneuvers", "Each is one Action and 1 Raise. Never use the same one twice running."),
            Line("Slash", "Inflict Wounds equal to your Weaponry."),
            Line("Parry", "Right after a Maneuver hurts you, cancel Wounds equal to your Weaponry."),
            Line("Riposte", "Once a Round, Parry and inflict as many Wounds as your Weaponry."),
            Line("Feint", "Inflict 1 Wound, and add 1 to their next injury this Round."),
            Line("Bash", "Inflict 1 Wound, and take your Weaponry off the next Wounds they deal this Round."),
            Line("Lunge", "Use all your Raises and inflict that many Wounds plus Weaponry. Nothing stops them."),
        ),
    ),
    Section(
        "The opposition",
        (
            Line(
                "Brute Squads",
                "Every Raise you spend on one takes 1 off its Strength. When the Heroes are done, what is left of it "
                "wounds one Hero.",
            ),
            Line(
                "Villains",
                "They roll up to Strength + Influence. The Wound after each run of Strength Wounds is Dramatic, and "
                "four make them Helpless.",
            ),
            Line("Schemes", "Influence staked on one comes back doubled, or is lost if it fails."),
            Line(
                "Fear",
                "Against a Monster, roll one die fewer per rank of its Fear. "
                "Comforting, Courageous, Hexenwerk and Glamour can counter it.",
            ),
        ),
    ),
    Section(
        "Corruption",
        (
            Line(
                "Evil Acts",
                "They bring your total to 1, then 3, 6 and 10. After each, a d10 at or below it makes you a Villain.",
            ),
            Line("Redemption", "Finish a Redemption Story of 5 Steps to lose 1 point."),
        ),
    ),
)

SHEET = reference(2, "Second edition", SECTIONS)
