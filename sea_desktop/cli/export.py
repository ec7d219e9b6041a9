"""`export`."""

import sys
from argparse import Namespace

from sea_desktop.cli.documents import refuse_to_overwrite
from sea_desktop.cli.inputs import read_input
from sea_desktop.exchange.foundry.writing import write_foundry
from sea_desktop.storage.errors import Unwritable
from sea_desktop.storage.files import write_atomically


def export(arguments: Namespace) -> int:
    found = read_input(arguments.file)
    refuse_to_overwrite(arguments.output, [found.path])
    try:
        exported = write_foundry(found.sheet(players=arguments.for_players))
    except Unwritable as problem:  # the writer knows the document, but not its file
        raise Unwritable(found.path, problem.reason) from problem
    write_atomically(arguments.output, exported.data)
    for line in exported.report:
        print(f"sea-desktop: {line}", file=sys.stderr)
    return 0
