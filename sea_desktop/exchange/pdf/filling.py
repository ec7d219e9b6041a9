"""Putting what was filled in where its targets say."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import assert_never

from sea_desktop.exchange.pdf.answers import Answer, is_cross, rewritten, whole_number
from sea_desktop.exchange.pdf.leftovers import Leftover, Reason, report_of, with_leftovers
from sea_desktop.exchange.pdf.places import NoPlace, Unfit, held_at, with_item, written
from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.model import Possession
from sea_desktop.rules.base.paths import WHOLE, New, Path, member, path_to
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.fillable import targets
from sea_desktop.rules.fillable.targets import Target
from sea_desktop.rules.links.reading import written_back
from sea_desktop.rules.review.context import Context
from sea_desktop.rules.second.hero.document import Hero
from sea_desktop.rules.second.hero.written_corruption import with_corruption
from sea_desktop.rules.second.opposition.villain import Scheme
from sea_desktop.rules.summary.stat_block import Track
from sea_desktop.words import Phrase, tr

_WRITTEN = Phrase("Written on the PDF sheet")
_Group = Sequence[Answer]  # the fields that make one value between them


class _Refused(Exception):
    def __init__(self, reason: Reason) -> None:
        self.reason = reason


def _number(text: bool | str, *, blank: int | None = None) -> int:
    number = whole_number(str(text)) if text else blank
    if number is None:
        raise _Refused(Reason.NOT_A_NUMBER)
    return number


def _difference(answer: Answer) -> int:
    return _number(answer.value) - _number(answer.field.printed)


def _named(path: Path, row: int) -> Path:
    named = WHOLE
    for step in path:
        named = member(named, replace(step, name=step.name or str(row)) if isinstance(step, New) else step)
    return named


def _run_together(answers: Iterable[Answer]) -> list[Answer]:
    whole: list[Answer] = []
    for answer in answers:
        target, words = answer.field.target, str(answer.value).strip()
        same_list = whole and whole[-1].field.target == target and whole[-1].changed
        if same_list and isinstance(target, targets.Words) and target.runs_on and words[:1].islower():
            whole[-1] = replace(whole[-1], value=f"{str(whole[-1].value).rstrip()} {words}")
        else:
            whole.append(answer)
    return whole


def _groups(answers: Iterable[Answer]) -> list[tuple[Target | None, _Group]]:
    groups: dict[object, tuple[Target | None, list[Answer]]] = {}
    for at, answer in enumerate(answers):
        target = answer.field.target
        if target:
            target = replace(target, path=_named(target.path, answer.field.row))
        shared = isinstance(target, targets.Words | targets.Thing | targets.Choice | targets.Box)
        key = (target.type, target.path) if target and shared else at
        groups.setdefault(key, (target, []))[1].append(answer)
    # A total is shared out once its Dramatic boxes have been counted.
    return sorted(groups.values(), key=lambda group: isinstance(group[0], targets.Total))


class Filling:
    """One document on its way from printed to filled in."""

    def __init__(self, printed: Document, attached: bytes, context: Context) -> None:
        self.printed = self._document = printed
        self._seed, self._context = hashlib.sha256(attached).hexdigest(), context
        self._written: dict[Path, object] = {}
        self._leftovers: list[Leftover] = []
        self._remarks: list[str] = []

    def filled(self) -> Document:
        return with_leftovers(written_back(self.printed, self._document), self._leftovers)

    def report(self) -> list[str]:
        return [*self._remarks, *report_of(self.printed, self._leftovers)]

    def keep(self, leftover: Leftover) -> None:
        self._leftovers.append(leftover)

    def take(self, answers: Iterable[Answer]) -> None:
        """Take every field of one sheet or card, changed or not."""
        for target, group in _groups(_run_together(answers)):
            if not any(answer.changed for answer in group):
                continue
            before = self._document
            try:
                self._apply(target, group)
            except (_Refused, NoPlace, Unfit) as fault:
                self._document = before
                reason = Reason.NOT_A_NUMBER if isinstance(fault, Unfit) else Reason.NO_PLACE
                self._keep_changes(group, fault.reason if isinstance(fault, _Refused) else reason)

    def _keep_changes(self, group: _Group, reason: Reason) -> None:
        self._leftovers += (Leftover(one.field.label, one.words, reason) for one in group if one.changed)

    def _id(self, *place: object) -> str:
        """The same at every reading of this PDF, however much more has been filled in."""
        return hashlib.sha256(ascii((self._seed, place)).encode()).hexdigest()[:16]

    def _reach(self, place: Path) -> Path:
        """Make the new items that a path leads through."""
        path = WHOLE
        for step in place:
            if isinstance(step, New):
                id = self._id(*path, step.name)
                self._document = with_item(self._document, path, id, dict(step.given))
                path = member(path, id)
            else:
                path = member(path, step)
        return path

    def _set(self, path: Path, value: object) -> None:
        if self._written.get(path, value) != value:
            raise _Refused(Reason.TWICE)
        self._document = written(self._document, path, value)
        self._written[path] = value

    def _count_at(self, path: Path) -> int:
        if not isinstance(held := held_at(self._document, path), int):
            raise NoPlace
        return held

    def _apply(self, target: Target | None, group: _Group) -> None:
        if target is None:
            raise NoPlace
        path, answer = self._reach(target.path), group[0]
        match target:
            case targets.Words():
                self._words(path, group)
            case targets.Addition():
                self._addition(path, answer)
            case targets.Thing():
                self._thing(path, group)
            case targets.Number():
                self._counter(path, target, answer)
            case targets.Offset():
                self._set(path, self._count_at(path) + _difference(answer))
            case targets.Balance():
                if amount := _difference(answer):
                    entry = {"amount": amount, "reason": str(_WRITTEN)}
                    self._document = with_item(self._document, path, self._id(*path), entry)
            case targets.Corruption():
                self._corruption(path, answer)
            case targets.Switch():
                self._set(path, target.on if answer.value else target.off)
            case targets.Member():
                self._member(path, target.key, on=bool(answer.value))
            case targets.Choice():
                self._choice(path, group)
            case targets.Success():
                self._success(path)
            case targets.Box():
                self._boxes(path, group)
            case targets.Total():
                self._total(path, target, answer)
            case _:
                assert_never(target)

    def _words(self, path: Path, group: _Group) -> None:
        stored = held_at(self._document, path)
        # What the sheet did not show is not written over.
        if not isinstance(stored, str) or (stored.strip() and not any(one.field.printed for one in group)):
            raise NoPlace
        self._set(path, rewritten(stored, group))

    def _addition(self, path: Path, answer: Answer) -> None:
        if not isinstance(stored := held_at(self._document, path), str):
            raise NoPlace
        self._document = written(self._document, path, joined(stored.rstrip(), answer.words, by="\n"))

    def _thing(self, path: Path, group: _Group) -> None:
        if not isinstance(thing := held_at(self._document, path), Possession):
            raise NoPlace
        text = rewritten("", group)
        name, _, note = text.partition(": ")
        if thing.name and text.startswith(f"{thing.name}: "):
            name, note = thing.name, text.removeprefix(f"{thing.name}: ")
        self._set(path, thing.but(name=name, note=note) if text else None)

    def _counter(self, path: Path, target: targets.Number, answer: Answer) -> None:
        if target.crossed is not None and is_cross(str(answer.value)):
            number = target.crossed
        else:
            number = _number(answer.value, blank=0 if target.blank_is_zero else None)
        # A counter that is at its starting value may store none, and must not begin to for a mere “01”.
        if number != whole_number(str(answer.field.printed)):
            self._set(path, number)

    def _corruption(self, path: Path, answer: Answer) -> None:
        if not isinstance(hero := self._document, Hero):
            raise NoPlace
        changed = with_corruption(
            hero, _number(answer.value), self._context, str(_WRITTEN), lambda n: self._id(*path, n)
        )
        if changed is None:
            raise _Refused(Reason.UNCLEAR)
        self._document = changed

    def _member(self, path: Path, key: str, *, on: bool) -> None:
        if not isinstance(keys := held_at(self._document, path), tuple):
            raise NoPlace
        if on != (key in keys):
            self._document = written(self._document, path, (*keys, key) if on else [k for k in keys if k != key])

    def _choice(self, path: Path, group: _Group) -> None:
        """The old tick need not have been cleared."""
        chosen = [one.field.target for one in group if one.changed and one.value]
        if len(chosen) != 1 or not isinstance(chosen[0], targets.Choice):
            raise _Refused(Reason.UNCLEAR)
        self._set(path, chosen[0].key)

    def _success(self, path: Path) -> None:
        if not isinstance(scheme := held_at(self._document, path), Scheme):
            raise NoPlace
        self._set(path_to(Scheme, "status", under=path), "succeeded")
        self._remarks.append(
            tr(
                "The Scheme “{scheme}” of {title} has succeeded. "
                "Influence is taken as the sheet gives it, so check that the gain was added.",
                scheme=scheme.name,
                title=self.printed.title,
            )
        )

    def _boxes(self, path: Path, group: _Group) -> None:
        boxes = [(one.field.target, one) for one in group if isinstance(one.field.target, targets.Box)]
        ticked = [box for box, one in boxes if one.value]
        filled = max((box.number for box in ticked if box.fills), default=0)
        self._set(path, filled or len(ticked))
        if not filled and any(box.number > len(ticked) for box in ticked):
            self._keep_changes(group, Reason.OUT_OF_ORDER)

    def _total(self, path: Path, target: targets.Total, answer: Answer) -> None:
        total, dramatic_path = _number(answer.value, blank=0), self._reach(target.dramatic_path)
        dramatic = self._count_at(dramatic_path)
        if dramatic_path not in self._written:
            track = Track("", max(0, target.boxes), target.tiers, True, marked_dramatic=dramatic)
            dramatic = track.dramatic_in(total)
        if total < dramatic:
            raise _Refused(Reason.UNCLEAR if total >= 0 else Reason.NOT_A_NUMBER)
        self._set(path, total - dramatic)
        self._set(dramatic_path, dramatic)
