"""What is worked out from a Session: its running order as it stands, and the scenes that are filed under it."""

from collections.abc import Iterator
from itertools import takewhile

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.paths import path_to
from sea_desktop.rules.base.text import joined, same
from sea_desktop.rules.evening.session import Beat, Session, chronicle
from sea_desktop.rules.kinds import kind_title
from sea_desktop.rules.review.context import Context
from sea_desktop.rules.review.review import Review
from sea_desktop.rules.review.sheet import Sheet
from sea_desktop.rules.shared.encounter import Encounter
from sea_desktop.rules.shared.steps import OpenStory, Step
from sea_desktop.rules.summary.stat_block import Line, Section, StatBlock
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.rules.table.scene import Scene
from sea_desktop.words import commas, listed, tr, tr_as

ORDER = path_to(Session, "order")


@frozen
class Planned:
    """A Beat, with what it stands for."""

    beat: Beat
    document: Document | None = None
    about: str = ""
    story: OpenStory | None = None
    step: Step | None = None
    scene: Scene | None = None  # an encounter's run

    @property
    def title(self) -> str:
        if self.beat.step:
            return self.step.text if self.step else self.beat.text
        return self.beat.text or (self.document.title if self.document else tr("Something in the trash"))

    @property
    def done(self) -> bool:
        if self.step:
            return self.step.done
        return self.scene.ended if self.scene else self.beat.done


def scene_state(scene: Scene) -> str:
    state = tr_as("of a scene", "Ended") if scene.ended else tr_as("of a scene", "Running")
    return joined(state, "" if scene.type == "dramatic" else tr("Round {round}", round=scene.round))


@frozen
class SessionSheet(Sheet[Session]):
    order: tuple[Planned, ...]
    scenes: tuple[Scene, ...]
    party: tuple[Document, ...]
    last_time: str = ""  # the recap of the evening before, until this one is closed

    @property
    def unplanned(self) -> list[Scene]:
        """The scenes that are not in the running order."""
        planned = {one.scene.id for one in self.order if one.scene}
        return [scene for scene in self.scenes if scene.id not in planned]

    @property
    def running_scene(self) -> Scene | None:
        return next((scene for scene in reversed(self.scenes) if not scene.ended), None)

    def _order_lines(self) -> Iterator[Line]:
        for one in self.order:
            if one.beat.step:
                yield Line("", one.title, joined(tr("Step"), one.about), ticked=one.done)
            else:
                yield Line(one.title, one.about, kind_title(one.document) if one.document else "", ticked=one.done)

    def stat_block(self) -> StatBlock:
        session = self.document
        sections = [
            Section(Topic.RUNNING_ORDER, tuple(self._order_lines())),
            Section(Topic.SCENES, tuple(Line(one.title, scene_state(one)) for one in self.scenes), on_card=False),
            Section(Topic.TIMED_NOTES, text=session.timed_notes, on_card=False),
            Section(Topic.RECAP, text=session.recap, on_card=session.redacted),
        ]
        party = listed(hero.title for hero in self.party)
        return self.block(session.numbered, joined(session.date, party), sections=sections)

    def notes_on_card(self) -> bool:
        return False

    def own_facts(self) -> dict[str, object]:
        session = self.document
        return {
            "number": session.number,
            "date": session.date and session.date.isoformat(),
            "order": [one.title for one in self.order],
            "scenes": [scene.name for scene in self.scenes],
            "recap": session.recap,
        }


def _about(document: Document, context: Context) -> str:
    if isinstance(document, Encounter):
        cast = (context.document(member.document) for member in document.cast)
        return commas(dict.fromkeys(one.title for one in cast if one))
    return str(vars(document).get("role") or vars(document).get("summary") or "")


def _planned_step(beat: Beat, teller: Document) -> Planned:
    story = next((one for one in teller.every_story() if one.id == beat.story), None)
    steps = story.steps if story else ()
    # A Step's id may be only its place in the list, so its words count for more.
    by_words = (step for step in steps if beat.text and same(step.text, beat.text))
    step = next(by_words, None) or next((step for step in steps if step.id == beat.step), None)
    return Planned(beat, teller, story.full_title if story else teller.title, story, step)


def _order(session: Session, scenes: list[Scene], review: Review) -> Iterator[Planned]:
    placed = {beat.document for beat in session.order}
    waiting = [scene for scene in scenes if scene.id not in placed]
    for beat in session.order:
        document = review.context.document(beat.document) if beat.document else None
        if document is None:
            if beat.document and session.status != "closed":
                review.linked(beat.document, ORDER)
            yield Planned(beat)
        elif isinstance(document, Scene):
            yield Planned(beat, document, scene=document)
        elif beat.step:
            yield _planned_step(beat, document)
        else:
            runs = [scene for scene in waiting if scene.encounter == document.id]
            scene = next((one for one in runs if not one.ended), next(iter(runs), None))
            waiting = [one for one in waiting if one is not scene]
            yield Planned(beat, document, _about(document, review.context), scene=scene)


def scenes_of(session: Session, context: Context) -> list[Scene]:
    """In the order in which they began."""
    found = context.holding("scene", session.id) if session.id else ()
    return sorted(
        (one for one in found if isinstance(one, Scene) and one.session == session.id), key=lambda one: one.number
    )


def _party(session: Session, context: Context) -> list[Document]:
    if session.heroes or session.redacted:
        return list(filter(None, map(context.document, session.heroes)))
    return [hero for hero in context.of_kind("hero") if hero.edition == session.edition]


def _last_time(session: Session, context: Context) -> str:
    if session.redacted or session.status == "closed":
        return ""
    earlier = takewhile(lambda one: one.id != session.id, chronicle(context))
    played = [one.id for one in earlier if one.status == "closed"]
    last = context.document(played[-1]) if played else None  # by its id, which reads its mentions out for paper
    return last.recap if isinstance(last, Session) else ""


def derive(session: Session, context: Context) -> SessionSheet:
    review, scenes = Review(session, context), scenes_of(session, context)
    order = tuple(_order(session, scenes, review))
    party = tuple(_party(session, context))
    return SessionSheet(session, review.verdict(), order, tuple(scenes), party, _last_time(session, context))
