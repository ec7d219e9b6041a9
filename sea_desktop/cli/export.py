"""`export`."""

import sys
from argparse import Namespace

from sea_desktop.cli.documents import refuse_to_overwrite
from sea_desktop.cli.inputs import read_input
from sea_desktop.exchange.sharing import character_file, foundry_actor
from sea_desktop.storage.destinations import check_destination
from sea_desktop.storage.errors import Unwritable
from sea_desktop.storage.files import write_atomically


def export(arguments: Namespace) -> int:
    found = read_input(arguments.file)
    refuse_to_overwrite(arguments.output, [found.path])
    document, campaign = found.at_home()
    report: tuple[str, ...] = ()
    if arguments.to == "file":
        check_destination(arguments.output, campaign)
        data = character_file(document, campaign, for_players=arguments.for_players)
    else:
        try:
            exported = foundry_actor(document, campaign, for_players=arguments.for_players)
        except Unwritable as problem:  # the writer knows the document, but not its file
            raise Unwritable(found.path, problem.reason) from problem
        data, report = exported.data, exported.report
    write_atomically(arguments.output, data)
    for line in report:
        print(f"sea-desktop: {line}", file=sys.stderr)
    return 0
