"""Which cards a job has."""

from collections.abc import Iterator
from typing import NamedTuple

from sea_desktop.printing.job import Job
from sea_desktop.rules.review.sheet import AnySheet
from sea_desktop.rules.shared.encounter import EncounterSheet


class Wanted(NamedTuple):
    sheet: AnySheet
    renamed: bool = False  # it may be in disguise, so its back shows no face


def _cast_of(sheet: AnySheet) -> Iterator[Wanted]:
    for member, copy in sheet.cast if isinstance(sheet, EncounterSheet) else ():
        if copy:
            yield Wanted(copy, bool(member.name) and not copy.is_squad)


def wanted_cards(job: Job) -> list[Wanted]:
    """An encounter's card brings its cast, less the copies that have a card of their own anyway."""
    own = {(sheet.document.id, sheet.document.name): sheet.document for sheet in job.sheets}
    chosen = []
    for sheet in job.sheets:
        chosen.append(Wanted(sheet))
        unclaimed = dict(own)
        for member in _cast_of(sheet):
            document = member.sheet.document
            if unclaimed.pop((document.id, document.name), None) != document:
                chosen.append(member)
    return chosen
