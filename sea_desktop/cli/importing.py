"""`import`."""

import contextlib
import shutil
import sys
from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path

from sea_desktop.cli.documents import refuse_to_overwrite
from sea_desktop.cli.import_into import import_into
from sea_desktop.exchange.folders import laid_out
from sea_desktop.exchange.importing import read_file
from sea_desktop.exchange.results import Imported
from sea_desktop.storage import files
from sea_desktop.storage.documents import to_bytes
from sea_desktop.storage.errors import Unreadable, Unwritable, cause
from sea_desktop.storage.packs import lone_context
from sea_desktop.storage.portraits import PORTRAITS
from sea_desktop.words import tr


def _write_document(output: Path, imported: Imported) -> None:
    folder = output.parent / PORTRAITS
    had_folder = folder.exists()
    new = {folder / name: data for name, data in imported.portraits.items() if not (folder / name).exists()}
    try:
        for path, data in new.items():
            folder.mkdir(exist_ok=True)
            files.write_atomically(path, data)
        files.write_atomically(output, to_bytes(imported.documents[0]))
    except BaseException:
        for path in new:
            files.discard(path)
        if not had_folder:
            with contextlib.suppress(OSError):
                folder.rmdir()
        raise


def _write_folder(output: Path, contents: Mapping[str, bytes]) -> None:
    if output.exists() and (not output.is_dir() or any(output.iterdir())):
        raise Unwritable(output, tr("There are several documents to write. Choose a new or empty folder for them."))
    existed = output.exists()
    # It is written in place, since Windows refuses to rename a folder while a scanner reads a file in it.
    try:
        output.mkdir(exist_ok=True)
        for name, data in contents.items():
            (output / name).parent.mkdir(exist_ok=True)
            (output / name).write_bytes(data)
    except OSError as error:
        for path in {output / Path(name).parts[0] for name in contents} if existed else {output}:
            shutil.rmtree(path, ignore_errors=True)
            files.discard(path)
        raise Unwritable(output, tr("This folder could not be written. {cause}", cause=cause(error))) from error


def import_file(arguments: Namespace) -> int:
    if arguments.into:
        return import_into(arguments)
    imported = read_file(arguments.file, lone_context())
    refuse_to_overwrite(arguments.output, [arguments.file])
    if not imported.documents:
        raise Unreadable(arguments.file, " ".join([tr("There is nothing here to import."), *imported.report]))
    if len(imported.documents) == 1:
        _write_document(arguments.output, imported)
    else:
        _write_folder(arguments.output, laid_out(imported.documents, imported.portraits))
    for sentence in imported.report:
        print(f"sea-desktop: {sentence}", file=sys.stderr)
    return 0
