"""What can be added to a running order, for whatever has been typed."""

from functools import partial

from sea_desktop.rules.base.document import Document, KindName
from sea_desktop.rules.base.paths import with_added
from sea_desktop.rules.base.search import found
from sea_desktop.rules.evening.closing import open_stories
from sea_desktop.rules.evening.session import Beat
from sea_desktop.rules.evening.sheet import ORDER, SessionSheet
from sea_desktop.rules.links.meeting import not_yet_met
from sea_desktop.rules.shared.steps import OpenStory, Step, standing
from sea_desktop.rules.shared.story import Story
from sea_desktop.storage.files import new_id
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.links import offers
from sea_desktop.ui.links.suggestions import Suggestion
from sea_desktop.words import tr

_UNPLANNABLE: tuple[KindName, ...] = ("session", "hero", "story")
_MOST_STEPS, _MOST_STORIES = 5, 8


class Planner:
    def __init__(self, page: Page[SessionSheet]) -> None:
        self._page, self._workspace = page, page.subject.workspace
        self._begun = ""  # the Story that was made last, until something else is added

    def _add(self, beat: Beat, title: str, *made: Document) -> None:
        self._begun = ""
        session = with_added(self._page.sheet.document, ORDER, beat.but(id=new_id()))
        self._workspace.put(tr("Add {name}", name=title), session, *made)

    def _add_step(self, story: OpenStory, step: Step, *changed: Document) -> None:
        self._add(Beat(text=step.text, document=story.document, story=story.id, step=step.id), step.text, *changed)

    def _write_step(self, story: OpenStory, text: str) -> None:
        if teller := self._workspace.campaign.get(story.document):
            step = Step(id=new_id(), text=text)
            self._add_step(story, step, with_added(teller, story.path, step))

    def _begin_story(self, name: str) -> None:
        """It is in no running order until it has a Step, and its Steps are what is typed next."""
        sheet = self._page.sheet
        heroes = tuple(hero.id for hero in sheet.party)
        story = Story(id=new_id(), name=name, edition=sheet.document.edition, tags=sheet.document.tags, heroes=heroes)
        self._workspace.put(tr("Add {name}", name=name), not_yet_met(story))
        self._begun = story.id
        self._page.say(tr("“{story}” is a Story now. Type its first Step in the same box.", story=name))

    def _steps(self, stories: list[OpenStory], typed: str) -> list[Suggestion]:
        """With nothing typed, each Story offers its first Step that is not yet planned."""
        planned = {(one.story.key, one.step.id) for one in self._page.sheet.order if one.story and one.step}
        steps = []
        for story in stories:
            waiting = (one for one in standing(story.steps) if one.text.strip() and not one.done)
            free = [(story, step) for step in waiting if (story.key, step.id) not in planned]
            steps += free if typed else free[:1]
        hits = found(steps, typed, lambda pair: (pair[1].text, pair[0].full_title))[:_MOST_STEPS]
        return [
            Suggestion(step.text, story.title, "story", partial(self._add_step, story, step)) for story, step in hits
        ]

    def _new_steps(self, stories: list[OpenStory], typed: str) -> list[Suggestion]:
        """The likeliest home is a Story with no Step yet, or else that of the last Step planned."""
        last = next((one.story.key for one in reversed(self._page.sheet.order) if one.story), None)
        own = sorted(
            (one for one in stories if not one.id),
            key=lambda one: (one.document != self._begun, bool(one.steps), one.key != last),
        )
        return [
            Suggestion(
                typed,
                tr("New Step of {story}", story=one.title),
                "story",
                partial(self._write_step, one, typed),
                at > 0,
            )
            for at, one in enumerate(own[:_MOST_STORIES])
        ]

    def suggest(self, typed: str) -> list[Suggestion]:
        sheet, campaign = self._page.sheet, self._workspace.campaign
        session, stories = sheet.document, open_stories(sheet, campaign.context())
        fit = [s for s in campaign.summaries().values() if s.kind.edition == session.edition]
        if typed:
            fit = [one for one in fit if one.kind.name not in _UNPLANNABLE]
        else:
            had = {beat.document for beat in session.order}
            fit = [one for one in fit if one.kind.name == "encounter" and one.id not in had]
        known = offers.existing(fit, typed, lambda one: self._add(Beat(document=one.id), one.title))
        known += self._steps(stories, typed)
        if not typed:
            return known
        usual = offers.ENCOUNTER, offers.PERSON, offers.PLACE
        steps = self._new_steps(stories, typed)
        awaited = int(any(story.document == self._begun for story in stories))
        return [
            *steps[:awaited],
            *known,
            *offers.new_ones(campaign, typed, session, lambda new: self._add(Beat(document=new.id), typed, new), usual),
            *steps[awaited:],
            Suggestion(typed, tr("New Story"), "story", partial(self._begin_story, typed)),
            Suggestion(typed, tr("Only a line"), "quill", partial(self._add, Beat(text=typed), typed)),
        ]
