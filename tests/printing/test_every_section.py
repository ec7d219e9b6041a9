"""Every section of a stat block reaches its page, and its card."""

import re
from collections import defaultdict
from functools import cache

import pytest

from sea_desktop.printing.job import Job, Options
from sea_desktop.printing.render import render
from sea_desktop.rules.fillable.form_map import field_key
from sea_desktop.rules.kinds import KINDS
from sea_desktop.rules.summary.stat_block import Section
from sea_desktop.rules.summary.topics import Topic
from tests.printing.documents import every_sheet
from tests.printing.reading import DATE, texts_in_order, widgets
from tests.support import make, sheet_of

FIRST_CHARACTERS = [("hero", 1), ("villain", 1), ("henchman", 1)]
# What a page tells in another way on purpose: the kinds, the topic, the parts of it, and why.
TOLD_OTHERWISE = [
    (FIRST_CHARACTERS, Topic.ATTACKS, ["reworded tag", "reworded text"], "the dice and ranges have captioned columns"),
    (FIRST_CHARACTERS, Topic.DEFENCES, ["reworded tag"], "the TN and the dice have captioned columns"),
    (FIRST_CHARACTERS, Topic.KNACK_ROLLS, ["reworded tag"], "the rank comes last, beside its dots"),
    ([("hero", 1), ("hero", 2)], Topic.CONCEPT, ["name"], "the concept and the player are under the Hero's name"),
    ([("hero", 2)], Topic.DETAILS, ["reworded text"], "the profession and Corruption are told beside their counters"),
    ([("hero", 2)], Topic.NEXT_STEPS, ["text"], "each Story is printed in full, with its next Step marked"),
    ([("villain", 2), ("monster", 2)], Topic.DANGER_POINTS, ["prose"], "each use has a line, with more said of it"),
    ([("encounter", 1), ("encounter", 2)], Topic.CAST, ["reworded text"], "each has its own dice and Wounds"),
    ([("ship", 2)], Topic.CREW, ["prose"], "the mood is a row of boxes, and the Squads are a medallion"),
]
# The topics that no sheet yields.
FROM_ELSEWHERE = {
    Topic.FIGURES: "a page makes it, from the figures that are too long for a medallion",
    Topic.LANGUAGES: "a first-edition picker makes it, to say what would change",
    Topic.SECRETS: "a page makes it, and only when asked",
}
# The sections that a kind shares with another, and has nothing to put in.
ONLY_A_HEROS = {Topic.CONCEPT, Topic.HERO_POINTS, Topic.JOURNAL}
NEVER_FILLED = {("villain", 1): ONLY_A_HEROS, ("henchman", 1): ONLY_A_HEROS}
SKIPPED = 14  # the words that may come between two of one text: a neighbouring column's, or a page's foot and head


class Page:
    """The words of a PDF, in the order that they were drawn."""

    def __init__(self, texts):
        self.words = words_in(" ".join(texts))

    def _runs_on(self, at, words, skipped):
        for word in words:
            following = self.words[at + 1 : at + 2 + skipped]
            if word not in following:
                return False
            at += 1 + following.index(word)
        return True

    def places(self, text, skipped=SKIPPED):
        first, *rest = words_in(text)
        return [at for at, word in enumerate(self.words) if word == first and self._runs_on(at, rest, skipped)]

    def has(self, text):
        return not words_in(text) or bool(self.places(text))

    def lacks(self, line):
        """The parts of a line that are not beside the rest. One that has kept only its numbers is reworded."""
        parts = {"name": line.name, "text": line.text, "tag": line.tag}
        parts = {part: text for part, text in parts.items() if words_in(text)}
        reach = len(words_in(" ".join(parts.values()))) + SKIPPED
        anchors = next(filter(None, map(self.places, parts.values())), [])

        def is_near(text):
            return any(abs(at - anchor) <= reach for at in self.places(text) for anchor in anchors)

        for part, text in parts.items():
            numbers = [word for word in words_in(text) if re.search(r"\d", word)]
            if not is_near(text):
                yield f"reworded {part}" if numbers and all(map(is_near, numbers)) else part


def words_in(text):
    return re.findall(r"\w+", text.casefold())


def kind_of(sheet):
    return sheet.document.kind, sheet.document.edition


def pdf_of(sheet, **options):
    return render(Job((sheet,), Options(date=DATE, **options))).pdf


def missing_from(page, section, *, brief=False):
    """Each as the part that it is, and its words."""
    for rank in section.ranks:
        if not page.places(f"{rank.title} {rank.value}", skipped=3):
            yield "ranks", f"{rank.title} {rank.value}"
    for line in section.lines:
        if not brief:
            yield from ((part, (line.name, line.tag, line.text)) for part in page.lacks(line))
        elif not page.has(line.name or line.text):
            yield "name", line.name or line.text
    for track in section.tracks:
        yield from (("effects", effect) for effect in track.effects if not page.has(effect))
    if not page.has(section.text):
        yield "prose", section.text


def unmarkable(sheet, sections, **options):
    """The tracks that have neither their last box nor a number to write. Boxes have no words, but fields have keys."""
    tracks = [(section.topic, track) for section in sections for track in section.tracks if track.boxes]
    if not tracks:
        return []
    keys = {widget["/T"].partition(" #")[0] for widget in widgets(pdf_of(sheet, fillable=True, **options))}
    return [
        (topic, "boxes", track.name)
        for topic, track in tracks
        if not keys & {field_key(track.box_target(track.boxes * track.tiers)), field_key(track.total_target())}
    ]


@cache
def missing_from_sheet(name):
    sheet = every_sheet()[name]
    sections, pages = sheet.stat_block().sections, texts_in_order(pdf_of(sheet))
    page = Page(pages)
    missing = [(section.topic, *fault) for section in sections for fault in missing_from(page, section)]
    return missing + unmarkable(sheet, sections)


def is_deliberate(kind, topic, part):
    return any(kind in kinds and topic is its_topic and part in parts for kinds, its_topic, parts, _ in TOLD_OTHERWISE)


@pytest.mark.parametrize("name", every_sheet())
def test_every_section_reaches_its_page(name):
    kind = kind_of(every_sheet()[name])
    assert [fault for fault in missing_from_sheet(name) if not is_deliberate(kind, *fault[:2])] == []


@pytest.mark.parametrize("name", every_sheet())
def test_every_section_for_a_card_reaches_it(name):
    sheet, options = every_sheet()[name], {"sheets": False, "cards": True}
    sections = [section for section in sheet.in_brief().sections if section.on_card]
    page = Page(texts_in_order(pdf_of(sheet, **options)))
    missing = [(one.topic, *fault) for one in sections for fault in missing_from(page, one, brief=one.brief)]
    if page.has("2 of 2"):  # Advantages may be only named, to keep to one piece of card
        missing = [fault for fault in missing if not (fault[0] is Topic.ADVANTAGES and fault[1].endswith("text"))]
    missing += [(one.topic, "heading", one.title) for one in sections if not page.has(one.title)]
    assert missing + unmarkable(sheet, sections, **options) == []


@pytest.mark.parametrize("name", ["second quay", "first quay"])
def test_the_strip_for_the_party_has_each_heros_best_rolls(name):
    sheet = every_sheet()[name]
    page = Page(texts_in_order(pdf_of(sheet)))
    sections = [section for hero in sheet.party for section in hero.overview().sections[:2]]
    missing = [(one.topic, *fault) for one in sections for fault in missing_from(page, one)]
    assert sections
    assert [fault for fault in missing if not fault[1].endswith("tag")] == []  # a line with words goes without its tag


def test_every_exception_is_still_needed():
    faults = {
        (kind_of(sheet), *fault[:2]) for name, sheet in every_sheet().items() for fault in missing_from_sheet(name)
    }
    listed = {(kind, topic, part) for kinds, topic, parts, _ in TOLD_OTHERWISE for kind in kinds for part in parts}
    assert listed - faults == set()


def test_every_topic_is_exercised():
    blocks = [block for sheet in every_sheet().values() for block in (sheet.stat_block(), sheet.card())]
    blocks += [hero.overview() for name in ("second quay", "first quay") for hero in every_sheet()[name].party]
    assert set(Topic) - {section.topic for block in blocks for section in block.sections} == set(FROM_ELSEWHERE)


def test_every_kind_has_each_of_its_sections_filled(monkeypatch):
    filled = defaultdict(set)
    for sheet in every_sheet().values():
        filled[kind_of(sheet)] |= {section.topic for section in sheet.stat_block().sections}
    new = {kind: sheet_of(make(*kind)) for kind in KINDS}
    monkeypatch.setattr(Section, "__bool__", lambda section: True)  # so that a stat block keeps its empty sections
    empty = {kind: {one.topic for one in sheet.stat_block().sections} - filled[kind] for kind, sheet in new.items()}
    assert [(kind, topic) for kind in KINDS for topic in empty[kind] - NEVER_FILLED.get(kind, set())] == []
