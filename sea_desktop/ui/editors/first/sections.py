"""The sections that first-edition Heroes, Villains and Henchmen share."""

from sea_desktop.ui.editors.editor import Section


def _fields(*names: str) -> tuple[str, ...]:
    return tuple(f"{start}.{name}" for start in ("creation", "totals") for name in names)


TRAIT_FIELDS = _fields("trait_points", "traits")
SORCERY = Section("Sorcery", "first.sorcery:SorceryPage", _fields("blood", "sorcery_points"))
SCHOOLS = Section("Schools", "first.picks:SchoolsPage", _fields("schools"))
SKILLS = Section("Skills", "first.picks:SkillsPage", _fields("skills"))
KNACKS = Section("Knacks", "first.ranks:KnacksPage", _fields("knack_points", "knacks"))
ADVANTAGES = Section("Advantages", "first.picks:AdvantagesPage", _fields("advantages"))
LANGUAGES = Section("Languages", "first.picks:LanguagesPage", _fields("languages"))
BACKGROUNDS = Section("Backgrounds", "first.picks:BackgroundsPage", _fields("backgrounds"))
ARCANA = Section("Arcana", "first.arcana:ArcanaPage", ("virtue", "hubris", "wile", "flaw"))
GEAR = Section("Gear", "first.gear:GearPage", ("weapons", "society"))
PLAY = Section("Play", "first.play:PlayPage", ("play",), optional=True)
