"""What a generator chose, told from the sheets before and after it. It serves every kind and edition."""

from collections.abc import Callable, Iterator

from sea_desktop.rules.base.text import fold, joined
from sea_desktop.rules.review.sheet import AnySheet
from sea_desktop.rules.summary.stat_block import Line, Section
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.words import commas, tr, tr_as

# What a fact is about, and the fact.
Fact = tuple[str, str]


def _name(line: Line) -> str:
    return line.name or line.text


def _tagged(line: Line) -> str:
    """With the first word of its tag, which tells a Virtue from a Hubris, and a Minor power from a Major."""
    tag = line.tag.partition(" · ")[0]
    return tr("{name} ({tag})", name=line.name, tag=tag) if tag else line.name


# The sections that list choices. The others hold what follows from them.
_LISTS: dict[Topic, Callable[[Line], str]] = {
    Topic.SCHOOLS: _name,
    Topic.ADVANTAGES: _name,
    Topic.QUALITIES: _name,
    Topic.ABILITY: _name,
    Topic.SORCERY: _tagged,
    Topic.ARCANA: _tagged,
    Topic.SCHEMES: _name,
}


def _story(section: Section) -> Iterator[Fact]:
    """The Goal, the reward and the Step that comes next."""
    for line in section.lines:
        if line.name or line.tag:
            yield section.title, tr("{label}: {value}", label=line.name or line.tag, value=line.text)


def _facts(sheet: AnySheet) -> Iterator[Fact]:
    block, fields = sheet.stat_block(), dict(sheet.document)
    yield tr_as("of a person", "Name"), sheet.document.name
    yield tr("Concept"), fields.get("concept", "")
    yield tr("Role"), fields.get("role", "")
    yield tr("Quote"), block.quote
    for entry in sheet.verdict.entries:  # a Foreign Born Hero's include a second Nation
        if entry.key == ("nation", fold(fields.get("nation", ""))):
            yield tr("Nation"), entry.title
    yield from ((tr("Backgrounds"), entry.title) for entry in sheet.verdict.entries if entry.sort == "background")
    figures = tr("Traits") if "creation" in fields else str(Topic.FIGURES.value)
    yield from ((figures, joined(*figure, by=" ")) for figure in block.figures)
    for section in block.sections:
        yield from ((section.title, f"{rank.title} {rank.value}") for rank in section.ranks if rank.value)
    for topic, told in _LISTS.items():
        yield from (
            (section.title, told(line))
            for section in block.sections
            if section.topic is topic
            for line in section.lines
        )
    for section in block.sections:
        if section.topic is Topic.STORY:
            yield from _story(section)
    for topic in (Topic.NATURE, Topic.DETAILS):
        yield from ((line.name, line.text) for line in block.section(topic).lines)
    carried = {pick.name for pick in fields.get("weapons", ())}
    yield from ((tr("Weapons"), e.title) for e in sheet.verdict.entries if e.sort == "weapon" and e.name in carried)
    yield from ((str(Topic.POSSESSIONS.value), line.name) for line in block.section(Topic.POSSESSIONS).lines)


def _together(texts: list[str]) -> str:
    """Sentences go on lines of their own, and phrases that have commas are parted by dots."""
    if any(text.endswith(".") and not text.endswith("...") for text in texts):
        return "\n".join(texts)
    return joined(*texts) if any("," in text for text in texts) else commas(texts)


def _beyond(now: str, before: str) -> str:
    """A detail such as the Skills is one list, of which only a part may be new."""
    comma = commas(("", ""))
    return commas(item for item in now.split(comma) if item not in before.split(comma)) or now


def chosen(after: AnySheet, before: AnySheet | None = None) -> list[Fact]:
    """All that is new, under a heading each. With no sheet from before, that is everything."""
    known = set(_facts(before)) if before else set()
    lists = {line.name: line.text for line in before.stat_block().section(Topic.DETAILS).lines} if before else {}
    rows: dict[str, list[str]] = {}
    for title, text in dict.fromkeys(_facts(after)):
        if text.strip() and (title, text) not in known:
            rows.setdefault(title, []).append(_beyond(text, lists.get(title, "")))
    return [(title, _together(texts)) for title, texts in rows.items()]
