"""Starting a Session, running its scenes on one pool, and closing it."""

import datetime

from sea_desktop.rules import kinds
from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.paths import member, with_value
from sea_desktop.rules.evening.session import Beat, Session, running_session
from sea_desktop.rules.evening.sheet import ORDER, Planned, SessionSheet, scenes_of
from sea_desktop.rules.links.meeting import with_meetings
from sea_desktop.rules.review.context import Context
from sea_desktop.rules.shared.encounter import Encounter, derive
from sea_desktop.rules.table.gm_pool import kept_pool, with_pool
from sea_desktop.rules.table.pauses import after_pause
from sea_desktop.rules.table.scene import Scene, begin


def _points_per_hero(edition: int) -> int:
    model = kinds.KINDS["scene", edition].model
    assert issubclass(model, Scene)
    return model.GM_POINTS_PER_HERO


def resumed(session: Session, context: Context) -> list[Document]:
    """Only one Session runs at a time, so that a scene knows where it belongs."""
    other = running_session(context)
    return [session.but(status="running"), *([other.but(status="closed")] if other and other.id != session.id else [])]


def started(sheet: SessionSheet, context: Context, today: datetime.date) -> list[Document]:
    """A new game. The first edition's Drama Dice last for a story, so there nothing is reset."""
    session = sheet.document.but(date=today, heroes=[hero.id for hero in sheet.party])
    each = _points_per_hero(session.edition)
    rested = [one for one in after_pause(context, "game") if one.kind != "campaign"] if each else []
    pool = with_pool(context, session.edition, each * len(sheet.party)) if each else []
    return [*resumed(session, context), *rested, *pool]


def closed(session: Session, context: Context) -> list[Document]:
    """The Danger Pool ends with the game."""
    pool = with_pool(context, session.edition, None) if _points_per_hero(session.edition) else []
    return [session.but(status="closed"), *pool]


def pool_of(sheet: SessionSheet, context: Context) -> int:
    """A scene holds the pool while it runs."""
    scene = sheet.running_scene
    return scene.gm_points if scene else kept_pool(context, sheet.document.edition) or 0


def with_pool_of(sheet: SessionSheet, context: Context, points: int) -> list[Document]:
    holders: list[Document] = [scene.but(gm_points=points) for scene in sheet.scenes if not scene.ended]
    return holders or [*with_pool(context, sheet.document.edition, points)]


def _tonight(context: Context, edition: int) -> Session | None:
    session = running_session(context)
    return session if session and session.edition == edition else None


def with_those_present(encounter: Encounter, context: Context) -> Encounter:
    """An encounter for the whole party is for the Heroes whose players have come."""
    session = None if encounter.heroes else _tonight(context, encounter.edition)
    return encounter.but(heroes=[id for id in session.heroes if context.document(id)]) if session else encounter


def filed(scene: Scene, context: Context) -> Scene:
    """A new scene belongs to the Session that is running, if one is, and takes the pool as it now stands."""
    if (session := _tonight(context, scene.edition)) is None:
        return scene
    earlier = scenes_of(session, context)
    pool = next((one.gm_points for one in reversed(earlier) if not one.ended), scene.gm_points)
    return scene.but(session=session.id, number=1 + max((one.number for one in earlier), default=0), gm_points=pool)


def sharing_pool(scene: Scene, context: Context) -> list[Document]:
    """The other scenes of its Session that are still running, with the pool as it stands in this one."""
    session = context.document(scene.session) if scene.session else None
    others = scenes_of(session, context) if isinstance(session, Session) else []
    behind = (one for one in others if one.id != scene.id and not one.ended and one.gm_points != scene.gm_points)
    return [one.but(gm_points=scene.gm_points) for one in behind]


def run(encounter: Encounter, id: str, name: str, context: Context, today: datetime.date) -> list[Document]:
    """The scene that running an encounter makes, and those whom the players meet in it."""
    scene = begin(derive(with_those_present(encounter, context), context), id, context, today)
    return with_meetings(filed(scene.but(name=name), context), (), context)


def with_played(session: Session, planned: Planned, today: datetime.date, *, done: bool) -> list[Document]:
    """Tick a line of the running order. A Step is ticked in its Story, and whoever has appeared is met."""
    if planned.document and planned.story and planned.step:
        return [
            with_value(planned.document, member(planned.story.path, planned.step.id), planned.step.ticked(done, today))
        ]
    beat, document = planned.beat, planned.document
    introduces = bool(done and document and document.can_be_met and not document.met)
    ticked = with_value(session, member(ORDER, beat.id), beat.but(done=done, introduced=introduces))
    return [ticked, *([document.but(met=done)] if document and (introduces or beat.introduced) else [])]


def left_over(last: SessionSheet, session: Session) -> list[Beat]:
    """The lines that an earlier Session did not reach, and that this one lacks."""
    had = {beat.natural_key() for beat in session.order}
    waiting = (one for one in last.order if not (one.done or one.scene) and (one.document or not one.beat.document))
    return [one.beat for one in waiting if one.beat.natural_key() not in had]


def moved(session: Session, ids: list[str], before: str | None) -> Session:
    """With some Beats put before another, or with None at the end."""
    moving = [beat for beat in session.order if beat.id in ids]
    others = [beat for beat in session.order if beat.id not in ids]
    at = next((at for at, beat in enumerate(others) if beat.id == before), len(others))
    return session if before in ids else session.but(order=[*others[:at], *moving, *others[at:]])
