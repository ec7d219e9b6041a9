"""The documents that a PDF carries, so that importing it gives them back."""

from collections.abc import Iterable, Iterator, Sequence, Set

from reportlab.pdfgen.canvas import Canvas

from sea_desktop.printing.fields import Owner
from sea_desktop.printing.job import Job
from sea_desktop.printing.pdf_objects import embed
from sea_desktop.printing.portraits import within_frame
from sea_desktop.rules.base.document import Document, Wording, without_reasons
from sea_desktop.rules.base.lineage import ON_PAPER, cut
from sea_desktop.rules.base.model import to_data, without_unknown_keys
from sea_desktop.rules.base.text import fold
from sea_desktop.rules.content.entry import Entry, Key
from sea_desktop.rules.fillable.form_map import CARRIES_DOCUMENTS, MAP_NAME, FormPart, map_to_bytes
from sea_desktop.rules.merging.stamps import stamped
from sea_desktop.rules.review.sheet import AnySheet
from sea_desktop.storage.character_file import picture_to_send, showing, with_portrait_inside
from sea_desktop.storage.files import SUFFIX, safe_stem

# Their pages are a summary, and the document would say more.
_SUMMARISED = ("reference", "campaign", "pack", "scene")


def _without_notes(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    bare: tuple[Entry, ...] = without_unknown_keys(tuple(entry.model_copy(update={"note": ""}) for entry in entries))
    return bare


def _names_in(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield fold(data)
    elif isinstance(data, dict):
        yield from _names_in(list(data.items()))
    elif isinstance(data, list | tuple):
        for member in data:
            yield from _names_in(member)


def _wordings_in_use(sheet: AnySheet, used: Set[Key]) -> list[Wording]:
    """What no pack has is not among the entries used, but the document or a finding names it."""
    document = sheet.document
    if not document.wordings:
        return []
    choices = to_data(document.but(wordings=(), one_offs=(), carried=(), waivers=(), tags=()))
    named = {*_names_in(choices), *(fold(finding.item) for finding in sheet.findings)}
    return [wording for wording in document.wordings if wording.key in used or fold(wording.name) in named]


def _as_printed(sheet: AnySheet, *, gm_notes: bool) -> Document:
    document, verdict = sheet.stored or sheet.document, sheet.verdict
    used = {entry.key for entry in (*verdict.entries, *verdict.one_offs)}
    printed: Document = without_unknown_keys(document.model_copy(update={"carried": ()})).but(
        gm_notes=document.gm_notes if gm_notes else "",
        tags=(),
        waivers=without_reasons(document.waivers),
        wordings=_wordings_in_use(sheet, used),
        one_offs=_without_notes(entry for entry in document.one_offs if entry.key in used),
        carried=_without_notes(sorted(verdict.entries, key=lambda entry: entry.sort)),
        carried_rules=dict(verdict.house_rules),
        lineage=cut(document.lineage, ON_PAPER),
    )
    return printed


def attach_documents(canvas: Canvas, job: Job, owners: Sequence[Owner]) -> list[Document]:
    """Give the copies that were attached. A fillable PDF also gets the map of its fields."""
    options = job.options
    if options.blank or not options.sheets:
        return []
    # A handout's document would name its kind, and that the Comte is a Villain may be the secret.
    sheets = {
        at: sheet
        for at, sheet in enumerate(job.sheets)
        if not (sheet.document.kind in _SUMMARISED or sheet.document.handout)
    }
    if not sheets:
        return []
    files: dict[str, bytes] = {}
    copies = []
    names: dict[int | None, str] = {}
    for number, (at, sheet) in enumerate(sheets.items(), 1):
        picture = picture_to_send(sheet.document, job.portraits.get(sheet.document.portrait))
        if picture:
            picture = within_frame(picture)
        copies.append(stamped(showing(_as_printed(sheet, gm_notes=options.gm_notes), picture))[1])
        # The format wants the names in order, and viewers differ over any that are not ASCII.
        stem = safe_stem(fold(sheet.document.name).encode("ascii", errors="ignore").decode())
        place = f"{number:0{len(str(len(sheets)))}}-" if len(sheets) > 1 else ""
        names[at] = f"{place}{stem}{SUFFIX}"
        files[names[at]] = with_portrait_inside(copies[-1], picture)
    if options.fillable:
        files[MAP_NAME] = map_to_bytes([FormPart(one.title, names.get(one.sheet, ""), one.fields) for one in owners])
    embed(canvas, files)
    canvas.setKeywords(CARRIES_DOCUMENTS)
    return copies
