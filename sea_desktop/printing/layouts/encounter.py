"""An encounter on one page, in either edition: what is at stake, the cast with its dice and Wounds, and the party."""

from collections.abc import Sequence
from dataclasses import replace

from sea_desktop.printing.blocks.devices import raise_ladder
from sea_desktop.printing.blocks.entries import entries, entry
from sea_desktop.printing.blocks.masthead import blank_masthead, masthead
from sea_desktop.printing.blocks.pencil import ruled_line
from sea_desktop.printing.blocks.prose import hairline, label_room, paragraph, text_rows
from sea_desktop.printing.cards.body import section_rows
from sea_desktop.printing.fields import Owner
from sea_desktop.printing.layouts.setting import Setting
from sea_desktop.printing.strips import Band, Panel, Strip, abreast, across, owned, spaced, together, whole_if_short
from sea_desktop.printing.styles import BODY, FIGURE, LABEL, NAME, TAG
from sea_desktop.printing.text import Span
from sea_desktop.rules.base.paths import New, path_to
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.fillable.targets import Spare, Words
from sea_desktop.rules.kinds import kind_of
from sea_desktop.rules.review.sheet import AnySheet
from sea_desktop.rules.shared.encounter import CastMember, Encounter, EncounterSheet
from sea_desktop.rules.summary.stat_block import Line, Section, StatBlock
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.words import commas, tr

_READ_ALOUD = LABEL.sized(10.5)
_LEAD = FIGURE.sized(15)
_NEW_STAKES = {
    Topic.CONSEQUENCES: Spare(Words(path_to(Encounter, "consequences", New(), "text"))),
    Topic.OPPORTUNITIES: Spare(Words(path_to(Encounter, "opportunities", New(), "text"))),
}
_OF_A_HERO = 2  # the first sections of their overview
Copy = tuple[CastMember, StatBlock]


def _figures(block: StatBlock, width: float) -> list[Strip]:
    spans: list[Span] = [span for label, value in block.lead for span in ((value, _LEAD), (f"\u00a0{label} ", TAG))]
    for label, value in block.figures:
        spans += [(f"  {label}".replace(label, label.replace(" ", "\u00a0")), BODY), (f"\u00a0{value}", NAME)]
    return text_rows(spans, width, size=_LEAD.size * 0.9 if block.lead else BODY.size)


def _own_part(section: Section) -> Section:
    """What differs between copies."""
    return Section(section.topic, tracks=section.tracks, kept=section.kept, heading="")


def _shared_part(section: Section) -> Section:
    """The rule of a Squad's track is the same for them all, and is in the rules reference."""
    return replace(section, tracks=(), kept=(), text="" if section.tracks else section.text, heading="")


def _opponent(copies: Sequence[Copy], original: str, setting: Setting) -> Panel:
    """Copies of one document share their abilities, and each has its own Wounds."""
    width, (_, first) = setting.measure.column, copies[0]
    alike = all((block.lead, block.figures) == (first.lead, first.figures) for _, block in copies)
    rows = _figures(first, width) if alike else []
    for member, block in copies:
        hidden = tr("hidden") if member.hidden else ""
        own = text_rows([(block.name, NAME), (f"  {hidden}", TAG)], width) if len(copies) > 1 else []
        own += [] if alike else _figures(block, width)
        parts = (_own_part(one) for one in block.sections if one.on_card)
        own += (row for part in parts if part for row in section_rows(part, width, BODY.size))
        rows += spaced(owned(own, Owner(block.name, setting.place, guest=True)), 2)
    shared = (_shared_part(one) for one in first.sections if one.on_card)
    rows += (row for part in shared if part for row in section_rows(part, width, BODY.size))
    title = first.name if len(copies) == 1 else original
    about = joined(first.kind, first.subtitle, tr("hidden") if len(copies) == 1 and copies[0][0].hidden else "")
    return Panel(title, whole_if_short(rows), about, owner=Owner(first.name, setting.place, guest=True))


def _cast(sheet: EncounterSheet, setting: Setting) -> list[Panel]:
    if sheet.document.redacted:
        return [Panel(Topic.CAST.value, entries(sheet.cast_lines(), setting.measure.column))]
    groups: dict[str, list[Copy]] = {}
    for member, copy in sheet.cast:
        if copy:
            groups.setdefault(member.document, []).append((member, copy.in_brief()))
    missing = [line for line, (_, copy) in zip(sheet.cast_lines(), sheet.cast, strict=True) if copy is None]
    panels = [_opponent(copies, sheet.originals[id], setting) for id, copies in groups.items()]
    return [*panels, Panel(Topic.CAST.value, entries(missing, setting.measure.column))] if missing else panels


def _told(line: Line) -> str:
    words = line.text.rstrip(".") or line.tag
    return tr("{label}: {value}", label=line.name, value=words) if line.name and words else line.name or words


def _hero(hero: AnySheet, width: float, side: float) -> list[Strip]:
    block = hero.overview()
    spans: list[Span] = [(commas(f"{label}\u00a0{value}" for label, value in block.figures) + ".", BODY)]
    for section in block.sections[:_OF_A_HERO]:
        ranks = (f"{rank.title}\u00a0{rank.value}" for rank in section.ranks)
        spans += [(f"  {section.title}", TAG), (" " + commas([*ranks, *map(_told, section.lines)]), BODY)]
    name = text_rows([(block.name, NAME)], side - 4)
    return spaced(together([*abreast(name, text_rows(spans, width, indent=side)), hairline(width)]), 2)


def _party(sheet: EncounterSheet, width: float) -> list[Strip]:
    side = label_room((hero.document.title for hero in sheet.party), NAME, width, 0.18)
    return [row for hero in sheet.party for row in _hero(hero, width, side)]


def _ladder(encounter: Encounter, width: float) -> list[Band]:
    if encounter.edition != 2 or encounter.type == "dramatic" or encounter.redacted:
        return []
    limits = [
        (one.time_limit, one.text) for one in (*encounter.consequences, *encounter.opportunities) if one.time_limit
    ]
    note = tr("Put each one’s initial or a coin on their Raises.")
    return [Band([Panel(tr("Raises"), raise_ladder(limits, width), note)], columns=1)]


def layout(sheet: EncounterSheet, setting: Setting, *, empty_stakes: bool = True) -> list[Band]:
    encounter, block, blank = sheet.document, sheet.stat_block(), setting.options.blank
    width, column = setting.measure.width, setting.measure.column
    if blank:
        head = blank_masthead([[kind_of(encounter).title], [tr("Kind of scene"), tr("Heroes")]], width)
    else:
        head = masthead(block.name, block.kind, "", width, setting.portrait, small=True)
    unwritten = [ruled_line(width, spare=Spare(Words(path_to(Encounter, "description"))))] * (4 if blank else 1)
    description = paragraph(encounter.description, width, _READ_ALOUD) or unwritten
    stakes = []
    for topic, stake in _NEW_STAKES.items():
        rows = [row for line in block.section(topic).lines for row in entry(line, column, stacked=True)]
        if rows or empty_stakes:
            rows += [ruled_line(column, boxed=True, spare=stake)] * (5 if blank else setting.measure.writable)
            stakes.append(Panel(block.section(topic).title, rows, pencil=1, spare=stake))
    cast = [Panel(Topic.CAST.value, pencil=3)] if blank else _cast(sheet, setting)
    party = [] if blank or encounter.redacted or not sheet.party else [across(_party(sheet, width), tr("The party"))]
    return [
        across(head),
        across(description),
        Band(stakes),
        *_ladder(encounter, width),
        *party,
        Band([*cast, *setting.closing_panels(encounter)], ends_page=True),
    ]


def first_layout(sheet: EncounterSheet, setting: Setting) -> list[Band]:
    """The first edition has no Consequences or Opportunities, so they appear only if some were written."""
    return layout(sheet, setting, empty_stakes=False)
