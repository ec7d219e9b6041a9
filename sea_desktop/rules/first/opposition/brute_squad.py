"""The first-edition Brute Squad."""

from dataclasses import replace
from typing import Literal, Self

from pydantic import Field

from sea_desktop.dice.pool import Pool
from sea_desktop.frozen import frozen
from sea_desktop.rules.base.document import Document, KindName, Pause
from sea_desktop.rules.base.model import Count, Signed
from sea_desktop.rules.base.paths import path_to
from sea_desktop.rules.base.text import among, joined
from sea_desktop.rules.first.character.tray import Tray
from sea_desktop.rules.first.content import house_rules as rules
from sea_desktop.rules.first.content.entries import Knack, Weapon
from sea_desktop.rules.first.hero.abilities import title_of
from sea_desktop.rules.review.context import Context
from sea_desktop.rules.review.numbers import Explained, beyond_limits
from sea_desktop.rules.review.review import Review
from sea_desktop.rules.review.sheet import Sheet
from sea_desktop.rules.summary.stat_block import Line, Section, StatBlock, Track
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.rules.table.harm import WOUNDS, Harm
from sea_desktop.words import Phrase, marked, tr

WOUNDS_PER_HIT = {"small": 3, "medium": 6, "large": 9, "very_large": 12, "firearms": 15}
WEAPONS = {
    "small": Phrase("Small weapons"),
    "medium": Phrase("Medium weapons"),
    "large": Phrase("Large weapons"),
    "very_large": Phrase("Very large weapons"),
    "firearms": Phrase("Firearms"),
}
THREAT_RATINGS = range(1, 5)
SQUAD_RULE = Phrase(
    "A hit fells one Brute, and one more for each raise. "
    "Its attack is one hit, and one more for each full 5 over the TN."
)


class BruteSquad(Document):
    PUBLIC = (*Document.PUBLIC, "role")
    OPPOSITION = True

    kind: KindName = "brute_squad"
    edition: int = 1
    role: str = ""
    brutes: Count = Field(default=6, title=marked("Brutes"))
    threat_rating: Count = Field(default=1, title=marked("Threat Rating"))
    weapon: Literal["small", "medium", "large", "very_large", "firearms"] = "medium"
    knacks: dict[str, Signed] = {}  # modifiers
    play: Harm = Field(default_factory=Harm)
    tray: Tray = Field(default_factory=Tray)

    def after(self, pause: Pause) -> Self:
        return self.but(tray=self.tray.cleared())


def tn_to_hit(threat_rating: int) -> int:
    return 5 + 5 * threat_rating


@frozen
class SquadSheet(Sheet[BruteSquad]):
    knack_titles: dict[str, str]  # by the names that the Squad stores
    attack_knack: str  # the best that it lists for its weapons
    defence_knacks: dict[str, Knack]
    hits_capped: bool

    @property
    def is_squad(self) -> bool:
        return True

    @property
    def track(self) -> Track:
        squad = self.document
        return Track(tr("Brutes"), squad.brutes, marked=min(squad.brutes, squad.play.wounds), path=WOUNDS)

    @property
    def remaining(self) -> int:
        return self.track.boxes - self.track.marked

    @property
    def tn(self) -> int:
        return self.tn_with("")

    def modifier(self, knack: str) -> int:
        return self.document.knacks.get(knack, 0)

    def tn_with(self, knack: str, *, firearm: bool = False) -> int:
        """A defence knack moves the TN by 5 a rank, as anyone's does. No Parry stops a firearm."""
        usable = {name: entry for name, entry in self.defence_knacks.items() if not (firearm and entry.parry)}
        in_use = [knack] if knack in usable else [name for name, entry in usable.items() if entry.always]
        return tn_to_hit(max(0, self.document.threat_rating + max(map(self.modifier, in_use), default=0)))

    @property
    def attack_dice(self) -> Explained:
        """An attack knack adds unkept dice. A poor one never takes the last."""
        dice = Explained("").plus(tr("Brutes"), self.remaining)
        more = max(self.modifier(self.attack_knack), 1 - self.remaining) if self.remaining else 0
        return dice.plus(self.knack_titles.get(self.attack_knack, ""), more)

    @property
    def attack(self) -> Pool:
        return Pool(self.attack_dice.value, self.document.threat_rating).converted()

    @property
    def wounds_per_hit(self) -> int:
        return WOUNDS_PER_HIT[self.document.weapon]

    def hits(self, total: int, tn: int) -> int:
        hits = 1 + (total - tn) // 5 if total >= tn and self.remaining else 0
        return min(self.remaining, hits) if self.hits_capped else hits

    def stat_block(self) -> StatBlock:
        squad, threat = self.document, self.document.threat_rating
        figures = (
            (tr("Threat"), threat),
            (tr("TN"), self.tn),
            (tr("Attack"), self.attack),
            (tr("Per hit"), self.wounds_per_hit),
        )
        rolls = (
            Line(tr("Actions"), "", str(threat)),
            Line(tr("Any other roll"), "", str(Pool(threat, threat).converted())),
            *(Line(self.knack_titles[name], "", f"{modifier:+}") for name, modifier in squad.knacks.items()),
        )
        sections = [Section(Topic.BRUTES, tracks=(self.track,), text=str(SQUAD_RULE)), Section(Topic.ROLLS, rolls)]
        return self.block(tr("Brute Squad"), joined(squad.role, WEAPONS[squad.weapon]), figures, sections)

    def in_brief(self) -> StatBlock:
        return self.stat_block().led_by(tr("Attack"))

    def in_play(self, document: Document) -> Self:
        assert isinstance(document, BruteSquad)
        return replace(self, document=document)

    def wound_track(self) -> Track:
        return self.track

    def own_facts(self) -> dict[str, object]:
        return {
            "tn": self.tn,
            "attack": str(self.attack),
            "wounds_per_hit": self.wounds_per_hit,
            "remaining": self.remaining,
        }


def _attack_knack(squad: BruteSquad, knacks: dict[str, Knack], review: Review) -> str:
    """A firearm's knack serves only a Squad with firearms, and the other attack knacks only the rest."""
    attacks = [name for name, entry in knacks.items() if entry.use == "attack"]
    shooting = [name for one in review.all(Weapon) if one.firearm for name in one.knacks] if attacks else []
    fitting = [name for name in attacks if bool(among(knacks[name].name, shooting)) == (squad.weapon == "firearms")]
    return max(fitting, key=squad.knacks.__getitem__, default="")


def derive(squad: BruteSquad, context: Context) -> SquadSheet:
    review = Review(squad, context)
    if squad.threat_rating not in THREAT_RATINGS:
        message = tr("A Threat Rating is 1 to 4, not {rating}.", rating=squad.threat_rating)
        extent = beyond_limits(squad.threat_rating, THREAT_RATINGS[0], THREAT_RATINGS[-1])
        review.error("threat-rating", path_to(BruteSquad, "threat_rating"), message, extent=extent)
    if not squad.brutes:
        review.error("no-brutes", path_to(BruteSquad, "brutes"), tr("A Squad needs at least one Brute."))
    titles = {name: title_of(Knack, name, review) for name in squad.knacks}
    knacks = {name: entry for name in squad.knacks if (entry := review.peek(Knack, name))}
    attack = _attack_knack(squad, knacks, review)
    defences = {name: entry for name, entry in knacks.items() if entry.use == "defence"}
    capped = bool(review.rule(rules.SQUAD_HIT_CAP))
    return SquadSheet(squad, review.verdict(), titles, attack, defences, capped)
