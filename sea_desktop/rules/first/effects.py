"""The closed set of effects in the first edition. One with a `when` is offered, and never added by itself."""

TYPES = {
    "roll_dice": "Adds unkept dice to the knacks named, or to “attack”",
    "roll_bonus": "Adds to the total of the knacks named; a Free Raise is 5",
    "damage_dice": "Adds unkept damage dice with the attack knacks named, or with weapons that add Brawn",
    "damage_bonus": "Adds to damage with the attack knacks named, or with weapons that add Brawn",
    "wound_check_dice": "Adds kept dice to Wound Checks",
    "initiative_dice": "Adds unkept initiative dice; a school's are for each mastery level",
    "passive_defence": "Adds to the TN to be hit",
    "martial_skill_discount": "Lowers the price of martial Skills at creation",
    "civil_skill_discount": "Lowers the price of civil Skills at creation",
    "civil_knack_discount": "Lowers the price of advanced knacks of civil Skills at creation",
    "language_discount": "Lowers the price of each language",
    "reputation": "Adds to starting Reputation",
    "trait_limit": "Raises the limit of the chosen Trait, or of the Traits named",
    "mastery_trait": "Raises the Traits named when Experience brings a school to this mastery level",
    "free_background": "Gives one Background of this many points for free",
}
