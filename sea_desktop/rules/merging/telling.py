"""A difference in the words that a player would use."""

import datetime
from dataclasses import dataclass
from typing import Literal, get_origin

from sea_desktop.rules.base.document import Document, Waiver
from sea_desktop.rules.base.model import Dated, Item, LinksTo, Model, Pick
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.base.typed_text import Splice
from sea_desktop.rules.content.entry import Entry
from sea_desktop.rules.editions import EDITIONS, house_rules
from sea_desktop.rules.kinds import derive
from sea_desktop.rules.merging.difference import ABSENT, Difference, Field, Member, Order, Side, Trail
from sea_desktop.rules.merging.field_titles import UNSPOKEN, field_title
from sea_desktop.rules.merging.value_titles import value_title
from sea_desktop.rules.merging.values import counted, is_prose
from sea_desktop.rules.review.context import Context
from sea_desktop.rules.summary.stat_block import Track
from sea_desktop.words import commas, content, day, tr, tr_as

_AROUND = 40  # letters on each side of the part of a long text that differs
_LONGEST_NAME = 60


@dataclass(frozen=True)
class Told:
    """A value that is empty is not there on that side."""

    title: str
    within: str  # the list or the Story that it belongs to
    values: dict[Side, str]


class Teller:
    def __init__(self, ours: Document, theirs: Document, context: Context) -> None:
        self._documents, self._context = (ours, theirs), context
        self._sheet = derive(ours, context)
        self.starts = self._sheet.starting_counts()

    def wound_track(self) -> Track | None:
        return self._sheet.wound_track()

    def tell(self, difference: Difference) -> Told:
        trail = difference.trail
        values = {side: self._value(difference.value(side), trail) for side in difference.sides}
        if is_prose(trail):
            values = _excerpts(values)
        names = [self._name(trail, at) for at in range(len(trail))]
        members = [at for at, step in enumerate(trail) if isinstance(step, Member) and _is_list(trail[at - 1])]
        for at in members[:-1]:  # a Story's name says enough, without “Stories”
            names[at - 1] = ""
        if members and members[-1] == len(trail) - 1:  # the values name the member
            return Told(names[-2], joined(*names[:-2]), values)
        start = members[-1] if members else 0
        if members and isinstance(difference.ours, bool):
            values = {side: _ticked(names[-1], bool(difference.value(side))) for side in values}
            names.pop()
        elif members and isinstance(last := trail[-1], Field) and last.key in _naming(last.holder)[-1:]:
            names.pop()  # the values are its own words
        return Told(joined(*names[start:], by=": "), joined(*names[:start]), values)

    def _name(self, trail: Trail, at: int) -> str:
        step = trail[at]
        if isinstance(step, Order):
            return tr_as("of a list's items", "Order")
        if isinstance(step, Member):
            name = self._brief(step.value, trail[:at])
            return name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…"
        if step.key in UNSPOKEN and at + 1 < len(trail):
            return ""
        return field_title(step, self._documents[0]) or f"“{step.key}”"

    def _brief(self, value: object, trail: Trail) -> str:
        """What a member of a list is called."""
        if isinstance(value, Entry):
            return value.title
        if isinstance(value, Waiver):
            waived = (f for f in self._sheet.findings if f.code == value.code and f.item == value.item)
            return next((f.message for f in waived), joined(value.code, value.item, by=": "))
        if not isinstance(value, Model):
            return self._value(value, trail)
        if isinstance(value, Pick):
            return content(value.name) or tr("Not yet written")
        parts = (self._value(dict(value)[key], (Field(value, key),)) for key in _naming(value))
        return joined(*parts) or tr("Not yet written")

    def _whole(self, model: Model) -> str:
        """Its name, then whatever else is filled in."""
        details = []
        for key, value in model.__dict__.items():
            field = Field(model, key)
            title = field_title(field, self._documents[0])
            if (
                title
                and field.info
                and key not in _naming(model)
                and value != field.info.get_default(call_default_factory=True)
            ):
                details.append(title if value is True else joined(title, self._value(value, (field,)), by=": "))
        return joined(self._brief(model, ()), *details, by="\n")

    def _value(self, value: object, trail: Trail) -> str:
        field = next((step for step in reversed(trail) if isinstance(step, Field)), None)
        if trail and (number := counted(value, trail, self.starts)) is not None:
            return str(number)
        if value is ABSENT or value is None:
            return ""
        if isinstance(value, bool):
            return tr("Yes") if value else tr("No")
        if isinstance(value, Model):
            return self._indivisible(value) if value.INDIVISIBLE else self._whole(value)
        if isinstance(value, dict):
            return commas(f"{content(name)} {self._value(item, ())}" for name, item in value.items())
        if isinstance(value, tuple | list):
            return "; ".join(self._brief(member, trail) for member in value)
        if isinstance(value, str) and field and field.info and value:
            return self._word(value, field)
        return day(value) if isinstance(value, datetime.date) else str(value)

    def _indivisible(self, model: Model) -> str:
        defaults = {key: info.default for key, info in type(model).model_fields.items()}
        filled = (Field(model, key) for key, value in model.__dict__.items() if value != defaults[key])
        return joined(*(self._value(getattr(model, field.key), (field,)) for field in filled), by=": ")

    def _word(self, word: str, field: Field) -> str:
        assert field.info is not None
        if links := [mark for mark in field.info.metadata if isinstance(mark, LinksTo)]:
            return next(filter(None, (self._linked(word, link) for link in links)), tr("Something that is not here"))
        if field.key == "portrait":
            return tr("A picture ({mark})", mark=word[:4])
        if field.key == "used":  # such as “virtue” or “quirk:Soldier”
            what, _, name = word.partition(":")
            return joined(value_title(what), content(name), by=": ")
        if field.key == "house_rules":
            rules = (rule for edition in EDITIONS for rule in house_rules(edition))
            return next((str(rule.title) for rule in rules if rule.key == word), word)
        return value_title(word) if get_origin(field.info.annotation) is Literal else word

    def _linked(self, id: str, link: LinksTo) -> str:
        if not link.items:
            return document.title if (document := self._context.document(id)) else ""
        items: list[Item] = [item for document in self._documents for item in getattr(document, link.items)]
        return next((self._brief(item, ()) for item in items if item.id == id), "")


def _naming(model: Model) -> list[str]:
    """The fields that it is known by."""
    if isinstance(model, Dated):
        return [key for key in ("date", "name", "reward", "reason") if key in model.__dict__]
    return [key for key in ("role", "name", "text", "document") if key in model.__dict__]


def _is_list(step: object) -> bool:
    return isinstance(step, Field) and isinstance(getattr(step.holder, step.key, None), tuple)


def _ticked(what: str, ticked: bool) -> str:
    return tr("{what}: yes", what=what) if ticked else tr("{what}: no", what=what)


def _excerpts(texts: dict[Side, str]) -> dict[Side, str]:
    """Long texts without the beginning and the end that they all share."""
    ours = texts["ours"]
    splices = [Splice.between(ours, text) for side, text in texts.items() if side != "ours"]
    head = min(splice.start for splice in splices)
    tail = min(len(ours) - splice.start - len(splice.removed) for splice in splices)
    start = ours.rfind(" ", 0, max(0, head - _AROUND)) + 1
    end = ours.find(" ", len(ours) - tail + _AROUND)
    dropped = 0 if end < 0 else len(ours) - end
    return {
        side: joined(start and "…", text[start : len(text) - dropped], dropped and "…", by="")
        for side, text in texts.items()
    }
