"""The sorts of catalog entry in the first edition."""

from typing import Annotated, Literal

from pydantic import Field

from sea_desktop.rules.base.model import Count, Model, Names, Signed
from sea_desktop.rules.base.text import among, joined, meant
from sea_desktop.rules.content.entry import Effect, Entry, Land, Refers
from sea_desktop.rules.content.traits import Trait, TraitEntry
from sea_desktop.words import Phrase, commas, content, marked, tr, tr_n

Knacks = Annotated[Names, Refers("knack")]
Skills = Annotated[Names, Refers("skill")]
OneNation = Annotated[str, Refers("nation")]
KNACK_USES = {"attack": Phrase("Attack", "the use of a knack"), "defence": Phrase("Defence", "the use of a knack")}
SKILL_KINDS = {"civil": Phrase("Civil"), "martial": Phrase("Martial")}


class Nation(Land):
    TITLE = Phrase("Nation")
    sort: str = "nation"
    trait_bonus: Annotated[str, Refers("trait")] = Field(default="", title=marked("+1 to"))
    sorcery: Annotated[str, Refers("heritage")] = Field(default="", title=marked("Sorcery"))
    language: Annotated[str, Refers("language")] = Field(default="", title=marked("Native language"))
    includes: Names = Field(default=(), title=marked("Also counts for"))

    def particulars(self) -> str:
        bonus = f"+1 {content(self.trait_bonus)}" if self.trait_bonus else ""
        sorcery = tr("Sorcery: {sorcery}", sorcery=content(self.sorcery)) if self.sorcery else tr("No sorcery")
        includes = tr("With {lands}", lands=commas(map(content, self.includes))) if self.includes else ""
        return joined(bonus, sorcery, includes)


class NationalPrice(Model):
    nation: str = Field(default="", title=marked("Nation"))
    cost: Count = Field(default=0, title=marked("Cost"))


class Language(Entry):
    TITLE = Phrase("Language")
    GLOSSED = False
    sort: str = "language"
    nation_costs: tuple[NationalPrice, ...] = Field(default=(), title=marked("National prices"))


class Knack(Entry):
    TITLE = Phrase("Knack")
    GLOSSED = False
    RANKED = True
    sort: str = "knack"
    use: Literal["", "attack", "defence"] = Field(default="", title=marked("Used for"))
    always: bool = Field(default=False, title=marked("A defence that applies at any time"))
    parry: bool = Field(default=False, title=marked("A defence that needs a weapon in hand"))
    cost: Count | None = Field(default=None, title=marked("Price of a rank, if it needs no Skill"))

    def particulars(self) -> str:
        return str(KNACK_USES.get(self.use, ""))


class Skill(Entry):
    TITLE = Phrase("Skill")
    sort: str = "skill"
    kind: Literal["civil", "martial"] = Field(default="civil", title=marked("Kind"))
    cost: Count | None = Field(default=None, title=marked("Its own price"))
    basic: Knacks = Field(default=(), title=marked("Basic knacks"))
    advanced: Knacks = Field(default=(), title=marked("Advanced knacks"))
    choose: Count = Field(default=0, title=marked("Basic knacks to choose (0 gives all)"))
    chosen_rank: Count = Field(default=1, title=marked("Rank of a chosen knack"))

    def particulars(self) -> str:
        if self.choose:
            basic = tr_n(
                "choose {choose} of {n} basic knack",
                "choose {choose} of {n} basic knacks",
                len(self.basic),
                choose=self.choose,
            )
        else:
            basic = commas(map(content, self.basic))
        return joined(SKILL_KINDS[self.kind], basic, by=": ")

    def free_rank(self, knack: str, chosen: Names) -> int:
        """The rank that it gives in one of its basic knacks."""
        if not self.choose:
            return 1
        return self.chosen_rank if among(knack, chosen) else 0


class School(Entry):
    """Its reminder is its Apprentice ability, and its effects are that ability's."""

    TITLE = Phrase("Swordsman school")
    RANKED = True
    sort: str = "school"
    reminder: str = Field(default="", title=marked("Apprentice"))
    journeyman: str = Field(default="", title=marked("Journeyman"))
    master: str = Field(default="", title=marked("Master"))
    nation: OneNation = Field(default="", title=marked("Nation"))
    cost: Count | None = Field(default=None, title=marked("Its own price"))
    weapons: str = Field(default="", title=marked("Weapons"))
    skills: Skills = Field(default=(), title=marked("Skills"))
    knacks: Knacks = Field(default=(), title=marked("Knacks"))
    journeyman_effects: Annotated[tuple[Effect, ...], Field(title=marked("A Journeyman's effects"))] = ()
    master_effects: Annotated[tuple[Effect, ...], Field(title=marked("A Master's effects"))] = ()

    def particulars(self) -> str:
        return joined(content(self.nation), content(self.weapons))


class Heritage(Entry):
    TITLE = Phrase("Sorcery")
    RANKED = True
    sort: str = "heritage"
    knacks: Knacks = Field(default=(), title=marked("Knacks"))
    workings: str = Field(default="", title=marked("What its sorcerer keeps a list of"))


class Option(Model):
    name: str = Field(default="", title=marked("Option"))
    cost: Count = Field(default=0, title=marked("Cost"))
    times: Count = Field(default=1, title=marked("Effects times"))
    society: bool = Field(default=False, title=marked("Is a Society"))


class Advantage(Entry):
    TITLE = Phrase("Advantage")
    sort: str = "advantage"
    cost: Count = Field(default=0, title=marked("Cost"))
    cost_with_sorcery: Count | None = Field(default=None, title=marked("Cost for a sorcerer"))
    drama_dice: Count = Field(default=0, title=marked("Drama Dice to use it"))
    repeatable: bool = Field(default=False, title=marked("May be bought again"))
    choose_trait: bool = Field(default=False, title=marked("Asks for a Trait"))
    nations: Annotated[Names, Refers("nation")] = Field(default=(), title=marked("Only for Nations"))
    excludes: Annotated[Names, Refers("advantage")] = Field(default=(), title=marked("Cannot go with"))
    grants_skills: Skills = Field(default=(), title=marked("Gives Skills"))
    grants_languages: Annotated[Names, Refers("language")] = Field(default=(), title=marked("Gives languages"))
    options: tuple[Option, ...] = Field(default=(), title=marked("Options"))
    nation_costs: tuple[NationalPrice, ...] = Field(default=(), title=marked("National prices"))

    def asks_for_a_choice(self) -> bool:
        return self.choose_trait

    def option(self, choice: str) -> Option | None:
        """The option that a choice names, or gives the cost of."""
        name = meant(choice, (option.name for option in self.options))
        return next((one for one in self.options if one.name == name or choice.strip() == str(one.cost)), None)


class Background(Entry):
    TITLE = Phrase("Background")
    sort: str = "background"
    min_cost: Count = Field(default=1, title=marked("Fewest points"))
    max_cost: Count = Field(default=3, title=marked("Most points"))


class Arcana(Entry):
    drama_dice: Count = Field(default=1, title=marked("Drama Dice to use it"))

    def activation(self) -> str:
        """Who sets it off, and for how many Drama Dice."""
        if not self.drama_dice:
            return ""
        return tr_n("A Drama Die activates it.", "{n} Drama Dice activate it.", self.drama_dice)


class Virtue(Arcana):
    TITLE = Phrase("Virtue")
    sort: str = "virtue"


class Hubris(Arcana):
    TITLE = Phrase("Hubris")
    sort: str = "hubris"
    drama_dice: Count = Field(default=1, title=marked("Drama Dice to resist it"))

    def activation(self) -> str:
        if not self.drama_dice:
            return tr("The GM activates it.")
        return tr_n(
            "The GM activates it. A Drama Die may stop that.",
            "The GM activates it. {n} Drama Dice may stop that.",
            self.drama_dice,
        )


class Wile(Arcana):
    TITLE = Phrase("Wile")
    sort: str = "wile"
    drama_dice: Count = Field(default=0, title=marked("Drama Dice to use it"))


class Flaw(Arcana):
    TITLE = Phrase("Flaw")
    sort: str = "flaw"

    def activation(self) -> str:
        if not self.drama_dice:
            return tr("A player activates it.")
        return tr_n(
            "A player activates it with a Drama Die.", "A player activates it with {n} Drama Dice.", self.drama_dice
        )


class Society(Entry):
    TITLE = Phrase("Secret Society")
    sort: str = "society"
    cost: Count | None = Field(default=None, title=marked("Its own price"))


class Weapon(Entry):
    TITLE = Phrase("Weapon")
    sort: str = "weapon"
    knacks: Knacks = Field(default=(), title=marked("Attack knacks"))
    rolled: Count = Field(default=0, title=marked("Damage dice rolled"))
    kept: Count = Field(default=2, title=marked("Damage dice kept"))
    adds_brawn: bool = Field(default=True, title=marked("Adds Brawn to damage"))
    firearm: bool = Field(default=False, title=marked("Is a firearm"))
    in_pairs: bool = Field(default=False, title=marked("Two can be fired at once"))
    always: bool = Field(default=False, title=marked("Everyone has it"))
    tn_modifier: Signed = Field(default=0, title=marked("Added to the TN"))
    range_yards: Count = Field(default=0, title=marked("Range in yards"))
    range_per_brawn: Count = Field(default=0, title=marked("More yards for each Brawn"))
    short_modifier: Signed = Field(default=0, title=marked("At short range"))
    long_modifier: Signed = Field(default=0, title=marked("At long range"))
    reload_actions: Count = Field(default=0, title=marked("Actions to reload"))

    def particulars(self) -> str:
        dice = f"{self.rolled}k{self.kept}"
        damage = f"{dice} + {content(Trait.BRAWN)}" if self.adds_brawn else dice
        return joined(damage, commas(map(content, self.knacks)))


SORTS = (
    Advantage,
    Background,
    Nation,
    Skill,
    Knack,
    School,
    Heritage,
    Language,
    Virtue,
    Hubris,
    Wile,
    Flaw,
    Society,
    Weapon,
    TraitEntry,
)
