"""The sorts of catalog entry in the second edition."""

from typing import Annotated, Literal

from pydantic import Field

from sea_desktop.rules.common.entry import Entry, Refers
from sea_desktop.rules.common.model import Count, Model, Names
from sea_desktop.rules.common.text import joined, listed

Nations = Annotated[Names, Refers("nation")]
Advantages = Annotated[Names, Refers("advantage")]


class Skill(Entry):
    TITLE = "Skill"
    sort: str = "skill"


class Nation(Entry):
    TITLE = "Nation"
    sort: str = "nation"
    adjective: str = Field("", title="Adjective and native tongue")
    trait_bonus: Annotated[Names, Refers("trait")] = Field((), title="+1 to one of")
    sorcery: Annotated[str, Refers("tradition")] = Field("", title="Sorcery")

    def particulars(self) -> str:
        bonus = self.trait_bonus and f"+1 {listed(self.trait_bonus, 'or')}"
        return joined(bonus, f"Sorcery: {self.sorcery}" if self.sorcery else "No sorcery")


class Background(Entry):
    """Its reminder is its Quirk."""

    TITLE = "Background"
    sort: str = "background"
    reminder: str = Field("", title="Quirk")
    skills: Annotated[Names, Refers("skill")] = Field((), title="Skills")
    advantages: Advantages = Field((), title="Advantages")
    nations: Nations = Field((), title="Only for Nations")

    def particulars(self) -> str:
        return joined(", ".join(self.advantages), ", ".join(self.skills))


class Advantage(Entry):
    TITLE = "Advantage"
    sort: str = "advantage"
    cost: Count = Field(0, title="Cost")
    discount_cost: Count = Field(0, title="Discounted cost")
    discount_nations: Nations = Field((), title="Discounted for")
    nations: Nations = Field((), title="Only for Nations")
    knack: bool = Field(False, title="Knack: used with a Hero Point")
    innate: bool = Field(False, title="Innate: only at creation")
    hero_story_only: bool = Field(False, title="Never the reward of a GM Story")
    repeat: Literal["never", "freely", "different", "replaces"] = Field("never", title="May be bought again")
    choose: Literal["", "text", "trait", "skill", "nation", "dueling_style"] = Field("", title="Asks for a choice of")
    prompt: str = Field("", title="What to choose")
    min_chosen_rank: Count = Field(0, title="Least rank in the chosen Skill")
    requires: Advantages = Field((), title="Requires")
    excludes: Advantages = Field((), title="Cannot go with")

    def particulars(self) -> str:
        return joined(self.knack and "Knack", self.innate and "Innate", self.repeat != "never" and "Repeatable")


class Arcana(Entry):
    card: str = Field("", title="Card")

    def particulars(self) -> str:
        return self.card


class Virtue(Arcana):
    TITLE = "Virtue"
    sort: str = "virtue"


class Hubris(Arcana):
    TITLE = "Hubris"
    sort: str = "hubris"
    hero_points: Count = Field(1, title="Hero Points earned")


class Maneuver(Entry):
    TITLE = "Maneuver"
    sort: str = "maneuver"
    once_per_round: bool = Field(False, title="Once a Round")


class Stance(Model):
    name: str = Field("", title="Stance")
    reminder: str = Field("", title="Reminder")


class DuelingStyle(Entry):
    TITLE = "Dueling Style"
    sort: str = "dueling_style"
    home_nation: Annotated[str, Refers("nation")] = Field("", title="Home Nation")
    weapons: str = Field("", title="Weapons")
    bonus: str = Field("", title="Style Bonus")
    replaces: Annotated[str, Refers("maneuver")] = Field("", title="Replaces the Maneuver")
    once_per_round: bool = Field(False, title="Once a Round")
    stances: tuple[Stance, ...] = Field((), title="Stances")

    def particulars(self) -> str:
        return joined(self.home_nation, self.weapons)


class Allowance(Model):
    """How many powers of one kind the purchases of a sorcery give."""

    kind: str = Field("", title="Kind")
    title: str = Field("", title="Title")
    per_purchase: Count = Field(0, title="Each purchase")
    totals: tuple[Count, ...] = Field((), title="Or suggested totals")
    optional: bool = Field(False, title="Is only room")
    free_text: bool = Field(False, title="Typed freely")


class Tradition(Entry):
    TITLE = "Sorcery"
    sort: str = "tradition"
    allowances: tuple[Allowance, ...] = Field((), title="Kinds of power")
    max_rank: Count = Field(1, title="Highest rank of a power")
    path_term: str = Field("", title="Word for its paths")
    patron_term: str = Field("", title="Word for its patron")
    resources: Names = Field((), title="Counters")
    boxes: Names = Field((), title="Boxes to tick")
    breakable: str = Field("", title="Kind of power that can be broken")


class SorceryPath(Entry):
    """A Glamour Knight, or whatever else decides which powers are open."""

    TITLE = "Sorcery path"
    sort: str = "sorcery_path"
    tradition: Annotated[str, Refers("tradition")] = Field("", title="Sorcery")
    major_groups: Names = Field((), title="Major powers from")
    minor_groups: Names = Field((), title="Minor powers from")

    def particulars(self) -> str:
        return f"Major: {listed(self.major_groups, 'or')} · Minor: {listed(self.minor_groups, 'or')}"


class Power(Entry):
    TITLE = "Sorcery power"
    sort: str = "power"
    tradition: Annotated[str, Refers("tradition")] = Field("", title="Sorcery")
    kind: str = Field("", title="Kind")
    group: str = Field("", title="Group")
    known_by_all: bool = Field(False, title="Known by every such sorcerer")
    price: str = Field("", title="Cost to use")

    def particulars(self) -> str:
        return joined(self.kind.capitalize(), self.group)


class FavorUse(Model):
    deed: str = Field("", title="For")
    favor: Count = Field(0, title="Favor")


class Society(Entry):
    TITLE = "Secret Society"
    sort: str = "society"
    open_to_heroes: bool = Field(True, title="Open to Heroes")
    earn: tuple[FavorUse, ...] = Field((), title="Earn Favor")
    spend: tuple[FavorUse, ...] = Field((), title="Spend Favor")


class Quality(Entry):
    TITLE = "Monstrous Quality"
    sort: str = "quality"
    prompt: str = Field("", title="What to choose")


class BruteType(Entry):
    TITLE = "Brute Squad type"
    sort: str = "brute_type"


class ShipOrigin(Entry):
    TITLE = "Ship origin"
    sort: str = "ship_origin"


class ShipBackground(Entry):
    TITLE = "Ship Background"
    sort: str = "ship_background"


SORTS = (
    Advantage, Background, Nation, Skill, Virtue, Hubris, DuelingStyle, Maneuver, Tradition, SorceryPath, Power,
    Society, Quality, BruteType, ShipOrigin, ShipBackground,
)  # fmt: skip
