"""A first draft of a Session's recap. It tells only what the players saw for themselves."""

from collections.abc import Iterator

from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.evening.closing import steps_tonight
from sea_desktop.rules.evening.sheet import SessionSheet
from sea_desktop.rules.links.meeting import may_be_disguise
from sea_desktop.rules.links.mentions import mention
from sea_desktop.rules.review.context import Context
from sea_desktop.rules.table.scene import Combatant, Scene
from sea_desktop.words import listed, tr, tr_n


def _named(document: Document) -> str:
    return mention(document.name_for_players) if document.name.strip() else document.title


def _as_seen(one: Combatant, scene: Scene, context: Context) -> str:
    if (original := context.document(one.document)) and not may_be_disguise(one, original):
        return _named(original)
    improvised = scene.own(one.document)
    return one.name or (one.record.name if one.record else improvised.title if improvised else "")


def _scene(scene: Scene, context: Context) -> Iterator[str]:
    seen = [(one, name) for one in scene.combatants if not one.hidden and (name := _as_seen(one, scene, context))]
    heroes = [name for one, name in seen if one.hero]
    others = list(dict.fromkeys(name for one, name in seen if not one.hero))
    standing = {name for one, name in seen if not (one.record and one.record.out)}
    encounter = context.document(scene.encounter) if scene.encounter else None
    yield tr("{scene}.", scene=_named(encounter) if encounter else scene.title)
    if heroes and others:
        yield tr_n(
            "{heroes} faced {others}.",
            "{heroes} faced {others}.",
            len(heroes),
            heroes=listed(heroes),
            others=listed(others),
        )
    for stake in (one for one in scene.stakes if one.text.strip() and not one.hidden):
        text, paid = stake.text.strip().rstrip("."), stake.paid >= max(1, stake.cost)
        if stake.type == "opportunity" and paid:
            yield tr("They seized a chance: {what}.", what=text)
        elif stake.type == "consequence" and paid:
            yield tr("They averted this: {what}.", what=text)
        elif stake.type == "consequence" and stake.due:
            yield tr("They could not stop this: {what}.", what=text)
    if fallen := [name for name in (*others, *heroes) if name not in standing]:
        yield tr_n("{names} went down.", "{names} went down.", len(fallen), names=listed(fallen))


def drafted(sheet: SessionSheet, context: Context) -> str:
    """A paragraph for each thing that was played, in the running order, and then the Steps that were done."""
    paragraphs = []
    for one in sheet.order:
        if one.scene:
            paragraphs.append(" ".join(_scene(one.scene, context)))
        elif one.done and one.document and not one.beat.step and one.document.can_be_met:
            name = _named(one.document)
            if vars(one.document).get("type") == "place":
                paragraphs.append(tr("The Heroes went to {place}.", place=name))
            elif one.document.OPPOSITION:
                paragraphs.append(tr("The Heroes met {name}.", name=name))
            else:
                paragraphs.append(tr("The Heroes came upon {name}.", name=name))
    paragraphs += [" ".join(_scene(scene, context)) for scene in sheet.unplanned]
    for story, step in steps_tonight(sheet, context):
        if step.done and step.text.strip():
            done = tr("A Step of “{story}” is done: {step}.", story=story.title, step=step.text.strip().rstrip("."))
            paragraphs.append(done)
    return joined(*paragraphs, by="\n\n")
