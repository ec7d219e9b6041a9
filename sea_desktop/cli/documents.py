"""`check`, `show` and `pdf`."""

import datetime
import json
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from sea_desktop.cli.inputs import gather_inputs, read_input, read_inputs
from sea_desktop.rules.links.appearances import link_facts
from sea_desktop.rules.summary.markdown import markdown
from sea_desktop.storage.copies import Copies
from sea_desktop.storage.errors import Unreadable, Unwritable
from sea_desktop.storage.files import write_atomically
from sea_desktop.storage.portraits import portrait_files
from sea_desktop.words import tr, tr_n


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=2))


def refuse_to_overwrite(output: Path, inputs: list[Path]) -> None:
    if output.exists() and any(output.samefile(path) for path in inputs):
        raise Unwritable(output, tr("This is one of the input files. Choose another name for the output."))


def check(arguments: Namespace) -> int:
    inputs, unread = gather_inputs(arguments.paths)
    for problem in unread:
        print(f"sea-desktop: {problem}", file=sys.stderr)
    if unread and not inputs:
        return 2
    results = [(found.path, found.sheet()) for found in inputs]
    errors = sum(f.severity == "error" and f.open for _, sheet in results for f in sheet.findings)
    if arguments.json:
        print_json(
            [
                {"file": str(path), "name": sheet.document.name, "findings": [f.facts() for f in sheet.findings]}
                for path, sheet in results
            ]
        )
    else:
        for path, sheet in results:
            for finding in sheet.findings:
                state = finding.severity if finding.open else "waived"
                print(f"{path}: {state}: {finding.field}: {finding.message} [{finding.code}]")
        documents, faults = tr_n("{n} document", "{n} documents", len(results)), tr_n("{n} error", "{n} errors", errors)
        print(tr("Checked {documents} and found {errors}.", documents=documents, errors=faults))
    return 2 if unread else 1 if errors else 0


def show(arguments: Namespace) -> int:
    found = read_input(arguments.file)
    sheet = found.sheet(players=arguments.for_players)
    if arguments.json and found.campaign:
        print_json(sheet.facts() | link_facts(found.at_home()[0], found.context, players=arguments.for_players))
    elif arguments.json:
        print_json(sheet.facts())
    else:
        print(markdown(sheet.stat_block()), end="")
    return 0


def pdf(arguments: Namespace) -> int:
    from tempfile import TemporaryDirectory

    from sea_desktop.printing.job import NO_DECK, Job, Options
    from sea_desktop.printing.render import render
    from sea_desktop.rules.links.for_players import why_withheld, withheld_among
    from sea_desktop.storage.character_file import enclosed_picture
    from sea_desktop.storage.library import library
    from sea_desktop.storage.paper_size import usual_paper

    inputs = read_inputs(arguments.paths)
    refuse_to_overwrite(arguments.output, [found.path for found in inputs])
    withheld = withheld_among([found.document for found in inputs]) if arguments.for_players else []
    inputs = [found for found in inputs if found.document not in withheld]
    if not inputs:
        reason = why_withheld(withheld) if withheld else tr("This campaign has nothing to print.")
        raise Unreadable(arguments.paths[0], reason)
    homes: dict[str, Copies] = {}
    if arguments.fillable:  # it will come back, and must then be compared with what left
        for at, found in enumerate(inputs):
            document, campaign = found.at_home()
            homes[document.id] = campaign.store.copies
            inputs[at] = replace(found, document=campaign.store.copies.outgoing(document))
    sheets = tuple(found.sheet(players=arguments.for_players) for found in inputs)
    if arguments.deck and not arguments.cards and not any(sheet.deck() for sheet in sheets):
        raise Unreadable(arguments.paths[0], str(NO_DECK))
    portraits: dict[str, Path] = {}
    for found, sheet in zip(inputs, sheets, strict=True):
        portraits |= portrait_files(found.path.parent, sheet.portraits())
    options = Options(
        arguments.paper or usual_paper(),
        datetime.date.today(),
        gm_notes=arguments.gm_notes,
        sheets=not (arguments.cards or arguments.deck),
        cards=arguments.cards,
        card_size=arguments.card_size,
        deck=arguments.deck,
        duplex=arguments.duplex,
        fold=arguments.fold,
        black=arguments.black,
        large=arguments.large,
        fresh=arguments.fresh,
        without=frozenset(arguments.without),
        fillable=arguments.fillable,
        attach=True,
    )
    with TemporaryDirectory() as scratch:
        for number, found in enumerate(inputs):  # a character file has its portrait inside it
            if found.document.portrait not in portraits and (picture := enclosed_picture(found.document)):
                portraits[found.document.portrait] = file = Path(scratch, str(number))
                file.write_bytes(picture)
        rendered = render(Job(sheets, options, portraits, library().excerpts(with_text=False)))
    write_atomically(arguments.output, rendered.pdf)
    for copy in rendered.copies:
        if copy.id in homes:
            homes[copy.id].note_sent(copy)
    for warning in (*rendered.warnings, *([why_withheld(withheld)] if withheld else [])):
        print(tr("sea-desktop: warning: {warning}", warning=warning), file=sys.stderr)
    return 0
