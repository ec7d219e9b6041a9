"""A Hero's ranks and holdings at one point of their life."""

from dataclasses import dataclass, field, replace

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.paths import Path
from sea_desktop.rules.base.text import among, same
from sea_desktop.rules.content.advantage_index import AdvantageIndex
from sea_desktop.rules.content.traits import TRAITS, TraitEntry
from sea_desktop.rules.review.numbers import Explained, Origin
from sea_desktop.rules.review.review import Review
from sea_desktop.rules.second.character.advantages import Held
from sea_desktop.rules.second.content.entries import Advantage, Background, Hubris, Nation, Skill, Virtue


@frozen
class Overlap:
    """An Advantage that two Backgrounds grant, and what the player took in its place."""

    entry: Advantage
    cost: int
    replacement: Held | None = None


@dataclass
class Abilities:
    """The ledger changes it entry by entry."""

    nation: Nation | None
    virtue: Virtue | None
    hubris: Hubris | None
    traits: dict[str, Explained] = field(default_factory=dict)
    trait_entries: dict[str, TraitEntry] = field(default_factory=dict)
    skills: dict[str, Explained] = field(default_factory=dict)  # by the entry's name
    skill_entries: dict[str, Skill] = field(default_factory=dict)
    backgrounds: list[Background] = field(default_factory=list)
    quirks: list[Background] = field(default_factory=list)
    advantages: list[Held] = field(default_factory=list)
    overlaps: list[Overlap] = field(default_factory=list)
    redeemed: int = 0
    advantage_index: AdvantageIndex[Held] = field(default_factory=AdvantageIndex, compare=False, repr=False)

    def rank_named(self, name: str) -> Explained | None:
        """The Trait or Skill with that name, or else with that label."""
        for ranks in (self.traits, self.skills):
            if key := name if name in ranks else among(name, ranks):
                return ranks[key]
        for ranks, entries in ((self.traits, self.trait_entries), (self.skills, self.skill_entries)):
            for key, entry in entries.items():
                if entry.label and same(entry.label, name):
                    return ranks.get(key)
        return None

    def rank_of(self, name: str) -> int:
        rank = self.rank_named(name)
        return rank.value if rank else 0

    def title_of(self, name: str) -> str:
        rank = self.rank_named(name)
        return rank.title if rank else name

    def add_trait(self, name: str, amount: int, source: str, origin: Origin, field: Path, review: Review) -> None:
        if trait := review.trait_named(name):
            self.traits[trait] = self.traits[trait].plus(source, amount, origin)
        else:
            review.unknown(TraitEntry.TITLE, name, field, TRAITS)

    def add_skill(self, name: str, amount: int, source: str, origin: Origin, field: Path, review: Review) -> None:
        skill = review.entry(Skill, name, field)
        key = skill.name if skill.name in self.skills else among(skill.name, self.skills) or skill.name
        self.skill_entries[key] = skill
        self.skills[key] = self.skills.get(key, Explained(skill.title, key=key)).plus(source, amount, origin)

    def copy(self) -> "Abilities":
        return replace(
            self,
            traits=dict(self.traits),
            skills=dict(self.skills),
            skill_entries=dict(self.skill_entries),
            backgrounds=list(self.backgrounds),
            quirks=list(self.quirks),
            advantages=list(self.advantages),
            overlaps=list(self.overlaps),
        )
