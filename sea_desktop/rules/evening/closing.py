"""What there is to settle before a Session is closed."""

from dataclasses import dataclass

from sea_desktop.rules.base.document import Document
from sea_desktop.rules.evening.sheet import SessionSheet
from sea_desktop.rules.links.appearances import employers, mentioned_ids
from sea_desktop.rules.review.context import Context
from sea_desktop.rules.shared.encounter import Encounter
from sea_desktop.rules.shared.steps import OpenStory, Step, next_step
from sea_desktop.rules.shared.story import Story
from sea_desktop.rules.table.scene import Scene


def stories_of(sheet: SessionSheet, context: Context) -> list[Story]:
    """The Game Master's Stories that someone here takes part in."""
    party = {hero.id for hero in sheet.party}
    stories = (story for story in context.all(Story) if story.edition == sheet.document.edition)
    return [story for story in stories if not story.heroes or party.intersection(story.heroes)]


def open_stories(sheet: SessionSheet, context: Context) -> list[OpenStory]:
    return [story for teller in (*stories_of(sheet, context), *sheet.party) for story in teller.open_stories()]


def steps_tonight(sheet: SessionSheet, context: Context) -> list[tuple[OpenStory, Step]]:
    """Those that were planned, those that were ticked on the day, and the next of each other open Story."""
    found = {(one.story.key, one.step.id): (one.story, one.step) for one in sheet.order if one.story and one.step}
    planned, day = {key for key, _ in found}, sheet.document.date
    for story in open_stories(sheet, context):
        coming = None if story.key in planned else next_step(story.steps)
        for step in story.steps:
            if (step is coming and step.text.strip()) or (step.done and day and step.date == day):
                found.setdefault((story.key, step.id), (story, step))
    return list(found.values())


@dataclass(frozen=True)
class Fallen:
    """A hireling who went down in a scene, and still serves."""

    hireling: Document
    employer: Document


def fallen_in(scene: Scene, context: Context) -> list[Fallen]:
    """One who was there in several copies has fallen only if all of them have."""
    cast = [one for one in scene.combatants if not one.hero and one.record]
    standing = {one.document for one in cast if one.record and not one.record.out}
    beaten = filter(
        None, map(context.document, dict.fromkeys(one.document for one in cast if one.document not in standing))
    )
    return [Fallen(one, boss) for one in beaten for boss in employers(one.id, context)]


def fallen_tonight(sheet: SessionSheet, context: Context) -> list[Fallen]:
    fallen = (one for scene in sheet.scenes for one in fallen_in(scene, context))
    return list({(one.hireling.id, one.employer.id): one for one in fallen}.values())


def acquaintances(sheet: SessionSheet, context: Context) -> list[Document]:
    """Everyone and everything that the evening names, and that the players can meet."""
    ids = [one.beat.document for one in sheet.order]
    ids += (member.document for scene in sheet.scenes for member in scene.combatants)
    found = filter(None, map(context.document, dict.fromkeys((*ids, *mentioned_ids(sheet.document, context)))))
    return [one for one in found if one.can_be_met]


def behind_tonight(sheet: SessionSheet, context: Context) -> list[Document]:
    """Those whom the evening names or casts, and whomever they serve, at any remove."""
    found = {one.id: one for one in acquaintances(sheet, context)}
    cast = [member.document for one in found.values() if isinstance(one, Encounter) for member in one.cast]
    found |= {one.id: one for one in map(context.document, cast) if one}
    waiting = [one for one in found.values() if one.OPPOSITION]
    while waiting:
        bosses = [boss for boss in employers(waiting.pop().id, context) if boss.id not in found]
        found |= {boss.id: boss for boss in bosses}
        waiting += bosses
    return list(found.values())


def to_print(sheet: SessionSheet, context: Context) -> list[Document]:
    """The Session, and what its running order and notes call for. An encounter brings its own cast."""
    planned = [
        one.document for one in sheet.order if one.document and not (one.beat.step and one.document.kind == "hero")
    ]
    named = [
        one for one in filter(None, map(context.document, mentioned_ids(sheet.document, context))) if one.can_be_met
    ]
    cast = {member.document for one in planned if isinstance(one, Encounter) for member in one.cast}
    return [sheet.document, *{one.id: one for one in (*planned, *named) if one.id not in cast}.values()]
