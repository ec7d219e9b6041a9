"""The sorts of catalog entry in the second edition."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from sea_desktop.rules.base.model import Count, Model, Names
from sea_desktop.rules.base.text import fold, joined
from sea_desktop.rules.content.entry import Entry, Land, Refers
from sea_desktop.rules.content.traits import TraitEntry
from sea_desktop.rules.second.content.costs import (
    Limit,
    Side,
    UseCost,
    after_cost,
    points_in_reminder,
    typed_cost,
    written_points,
)
from sea_desktop.words import Phrase, commas, content, either, marked, tr

Nations = Annotated[Names, Refers("nation")]
Advantages = Annotated[Names, Refers("advantage")]
DANGER_COST = "danger_points"  # the type of effect that holds what a Quality or a Squad's ability costs
_POWER_KINDS = {
    "major": Phrase("Major", "kind of power"),
    "minor": Phrase("Minor", "kind of power"),
    "gift": Phrase("Gift", "kind of power"),
    "restriction": Phrase("Restriction", "kind of power"),
    "deal": Phrase("Deal", "kind of power"),
    "kin": Phrase("Kin", "kind of power"),
}


def _titles(names: Names) -> list[str]:
    return [content(name) for name in names]


class Usable(Entry):
    """An entry that a Hero or a Villain may have to pay to use."""

    use_points: Count = Field(default=0, title=marked("Hero Points to use"))
    use_raises: Count = Field(default=0, title=marked("Raises to use"))
    use_in_part: bool = Field(default=False, title=marked("Only part of it costs this: the reminder says which"))

    def stated_cost(self) -> UseCost:
        """What its fields say."""
        return UseCost(self.use_points, self.use_raises)

    def use_cost(self) -> UseCost:
        """What to pay. A cost that the user has typed at the start of the reminder comes before the fields."""
        cost = self.stated_cost()
        return replace(cost, points=points_in_reminder(self) or cost.points)

    def text_for(self, side: Side) -> str:
        return after_cost(self, super().text, side, "" if self.use_in_part else self.stated_cost().text(side))

    def text_beside_its_price(self, whole: str, unshown: UseCost) -> str:
        """Its words, with only that part of the price. They stay `whole` if the price cannot be taken out of them."""
        if self.use_in_part or not self.reminder or not self.stated_cost():
            return whole
        text, rest = content(self.reminder), unshown.text("hero")
        return joined(text[:1].upper() + text[1:], f"({rest})" if rest else "", by=" ")

    @property
    def text(self) -> str:
        return self.text_for("hero")


def text_for(entry: Entry, side: Side) -> str:
    """Any entry's reminder as it reads for a Hero, or for the opposition."""
    return entry.text_for(side) if isinstance(entry, Usable) else after_cost(entry, entry.text, side)


class Ability(Entry):
    """What a Monster or a Brute Squad can do, perhaps for Danger Points."""

    def use_cost(self) -> UseCost:
        stated = sum(effect.amount for effect in self.effects if effect.type == DANGER_COST)
        return UseCost(points_in_reminder(self) or max(0, stated))

    def particulars(self) -> str:
        return "" if points_in_reminder(self) else self.use_cost().text("opposition")


class Skill(Entry):
    TITLE = Phrase("Skill")
    GLOSSED = False
    sort: str = "skill"


class Nation(Land):
    TITLE = Phrase("Nation")
    sort: str = "nation"
    adjective: str = Field(default="", title=marked("Adjective and native tongue"))
    trait_bonus: Annotated[Names, Refers("trait")] = Field(default=(), title=marked("+1 to one of"))
    sorcery: Annotated[str, Refers("tradition")] = Field(default="", title=marked("Sorcery"))
    sorcery_unknown: bool = Field(default=False, title=marked("Its sorcery is not known"))

    def particulars(self) -> str:
        if self.sorcery:
            sorcery = tr("Sorcery: {tradition}", tradition=content(self.sorcery))
        elif self.sorcery_unknown:
            sorcery = tr("Sorcery not known")
        else:
            sorcery = tr("No sorcery")
        return joined(f"+1 {either(_titles(self.trait_bonus))}" if self.trait_bonus else "", sorcery)


class Language(Entry):
    TITLE = Phrase("Language")
    GLOSSED = False
    sort: str = "language"


class Background(Entry):
    """Its reminder is its Quirk."""

    TITLE = Phrase("Background")
    sort: str = "background"
    reminder: str = Field(default="", title=marked("Quirk"))
    skills: Annotated[Names, Refers("skill")] = Field(default=(), title=marked("Skills"))
    advantages: Advantages = Field(default=(), title=marked("Advantages"))
    nations: Nations = Field(default=(), title=marked("Only for Nations"))

    def particulars(self) -> str:
        return joined(commas(_titles(self.advantages)), commas(_titles(self.skills)))


class Advantage(Usable):
    TITLE = Phrase("Advantage")
    sort: str = "advantage"
    use_dramatic_wounds: Count = Field(default=0, title=marked("Dramatic Wounds to use"))
    use_limit: Limit = Field(default="", title=marked("Limit on using it"))
    cost: Count = Field(default=0, title=marked("Cost"))
    discount_cost: Count = Field(default=0, title=marked("Discounted cost"))
    discount_nations: Nations = Field(default=(), title=marked("Discounted for"))
    nations: Nations = Field(default=(), title=marked("Only for Nations"))
    knack: bool = Field(default=False, title=marked("Knack: used with a Hero Point"))
    innate: bool = Field(default=False, title=marked("Innate: only at creation"))
    hero_story_only: bool = Field(default=False, title=marked("Never the reward of a GM Story"))
    repeat: Literal["never", "freely", "different", "replaces"] = Field(
        default="never", title=marked("May be bought again")
    )
    choose: Literal["", "text", "trait", "skill", "nation", "dueling_style"] = Field(
        default="", title=marked("Asks for a choice of")
    )
    prompt: str = Field(default="", title=marked("What to choose"))
    min_chosen_rank: Count = Field(default=0, title=marked("Least rank in the chosen Skill"))
    requires: Advantages = Field(default=(), title=marked("Requires"))
    excludes: Advantages = Field(default=(), title=marked("Cannot go with"))

    def stated_cost(self) -> UseCost:
        return replace(super().stated_cost(), dramatic_wounds=self.use_dramatic_wounds, limit=self.use_limit)

    def use_cost(self) -> UseCost:
        """A Knack that gives no other number takes one point."""
        cost = super().use_cost()
        return replace(cost, points=1) if self.knack and not cost.points else cost

    def particulars(self) -> str:
        marks = {tr("Knack"): self.knack, tr("Innate"): self.innate, tr("Repeatable"): self.repeat != "never"}
        return joined(*(mark for mark, applies in marks.items() if applies))

    def asks_for_a_choice(self) -> bool:
        return bool(self.choose)


class Arcana(Entry):
    card: str = Field(default="", title=marked("Card"))

    def particulars(self) -> str:
        return content(self.card)


class Virtue(Arcana):
    TITLE = Phrase("Virtue")
    sort: str = "virtue"


class Hubris(Arcana):
    TITLE = Phrase("Hubris")
    sort: str = "hubris"
    hero_points: Count = Field(default=1, title=marked("Hero Points earned"))


class Maneuver(Entry):
    TITLE = Phrase("Maneuver")
    sort: str = "maneuver"
    once_per_round: bool = Field(default=False, title=marked("Once a Round"))


class Stance(Model):
    name: str = Field(default="", title=marked("Stance"))
    reminder: str = Field(default="", title=marked("Reminder"))


class DuelingStyle(Usable):
    TITLE = Phrase("Dueling Style")
    sort: str = "dueling_style"
    home_nation: Annotated[str, Refers("nation")] = Field(default="", title=marked("Home Nation"))
    weapons: str = Field(default="", title=marked("Weapons"))
    bonus: str = Field(default="", title=marked("Style Bonus"))
    replaces: Annotated[str, Refers("maneuver")] = Field(default="", title=marked("Replaces the Maneuver"))
    once_per_round: bool = Field(default=False, title=marked("Once a Round"))
    stances: tuple[Stance, ...] = Field(default=(), title=marked("Stances"))

    def particulars(self) -> str:
        return joined(content(self.home_nation), content(self.weapons))


class Allowance(Model):
    """How many powers of one kind the purchases of a sorcery give."""

    kind: str = Field(default="", title=marked("Kind"))
    title: str = Field(default="", title=marked("Title"))
    per_purchase: Count = Field(default=0, title=marked("Each purchase"))
    totals: tuple[Count, ...] = Field(default=(), title=marked("Or suggested totals"))
    optional: bool = Field(default=False, title=marked("Is only room"))
    free_text: bool = Field(default=False, title=marked("Typed freely"))

    @property
    def heading(self) -> str:
        return content(self.title or self.kind)


class Tradition(Entry):
    TITLE = Phrase("Sorcery")
    sort: str = "tradition"
    allowances: tuple[Allowance, ...] = Field(default=(), title=marked("Kinds of power"))
    max_rank: Count = Field(default=1, title=marked("Highest rank of a power"))
    path_term: str = Field(default="", title=marked("Word for its paths"))
    patron_term: str = Field(default="", title=marked("Word for its patron"))
    resources: Names = Field(default=(), title=marked("Counters"))
    stock: str = Field(default="", title=marked("Counter that each use of a power takes 1 from"))
    boxes: Names = Field(default=(), title=marked("Boxes to tick"))
    breakable: str = Field(default="", title=marked("Kind of power that can be broken"))


class SorceryPath(Entry):
    """A Glamour Knight, or whatever else decides which powers are open."""

    TITLE = Phrase("Sorcery path")
    sort: str = "sorcery_path"
    tradition: Annotated[str, Refers("tradition")] = Field(default="", title=marked("Sorcery"))
    major_groups: Names = Field(default=(), title=marked("Major powers from"))
    minor_groups: Names = Field(default=(), title=marked("Minor powers from"))

    def particulars(self) -> str:
        return joined(
            tr("Major: {groups}", groups=either(_titles(self.major_groups))),
            tr("Minor: {groups}", groups=either(_titles(self.minor_groups))),
        )


class Power(Usable):
    TITLE = Phrase("Sorcery power")
    RANKED = True
    sort: str = "power"
    use_counter: str = Field(default="", title=marked("Counter that its use adds to"))
    use_counter_by: Count = Field(default=0, title=marked("Amount added to that counter"))
    gives_dice: bool = Field(default=False, title=marked("Another gains as many dice as that counter"))
    use_limit: Limit = Field(default="", title=marked("Limit on using it"))
    tradition: Annotated[str, Refers("tradition")] = Field(default="", title=marked("Sorcery"))
    kind: str = Field(default="", title=marked("Kind"))
    group: str = Field(default="", title=marked("Group"))
    known_by_all: bool = Field(default=False, title=marked("Known by every such sorcerer"))
    price: str = Field(default="", title=marked("Cost to use: in words, in place of the numbers"))

    @property
    def kind_title(self) -> str:
        return str(_POWER_KINDS.get(fold(self.kind), content(self.kind)))

    def stated_cost(self) -> UseCost:
        if self.price:
            return UseCost()
        counted = self.use_counter_by if self.use_counter else 0
        counter = self.use_counter if counted else ""
        return replace(super().stated_cost(), counter=counter, added_to_counter=counted, limit=self.use_limit)

    def use_cost(self) -> UseCost:
        return UseCost(written_points(self.price)[0]) if self.price else super().use_cost()

    def price_text(self, side: Side) -> str:
        return typed_cost(content(self.price), side)

    def particulars(self) -> str:
        return joined(self.kind_title, content(self.group), self.price_text("hero"))


class FavorUse(Model):
    deed: str = Field(default="", title=marked("For"))
    favor: Count = Field(default=0, title=marked("Favor"))


class Society(Entry):
    TITLE = Phrase("Secret Society")
    sort: str = "society"
    open_to_heroes: bool = Field(default=True, title=marked("Open to Heroes"))
    earn: tuple[FavorUse, ...] = Field(default=(), title=marked("Earn Favor"))
    spend: tuple[FavorUse, ...] = Field(default=(), title=marked("Spend Favor"))


class Quality(Ability):
    TITLE = Phrase("Monstrous Quality")
    sort: str = "quality"
    prompt: str = Field(default="", title=marked("What to choose"))


class BruteType(Ability):
    TITLE = Phrase("Brute Squad type")
    sort: str = "brute_type"


class ShipOrigin(Entry):
    TITLE = Phrase("Ship origin")
    sort: str = "ship_origin"


class ShipBackground(Entry):
    TITLE = Phrase("Ship Background")
    sort: str = "ship_background"


SORTS = (
    Advantage, Background, Nation, Skill, Virtue, Hubris, DuelingStyle, Maneuver, Tradition, SorceryPath, Power,
    Society, Quality, BruteType, ShipOrigin, ShipBackground, Language, TraitEntry,
)  # fmt: skip
