"""`book`."""

import sys
from argparse import Namespace

from sea_desktop.books.finding import Sought, sought
from sea_desktop.books.search import search_book
from sea_desktop.cli.documents import print_json
from sea_desktop.rules.content.catalog import Pack
from sea_desktop.storage.documents import read_document
from sea_desktop.storage.errors import Unreadable
from sea_desktop.storage.library import NO_COPYING
from sea_desktop.storage.packs import built_in_packs, sourcebooks
from sea_desktop.words import tr


def _wanted(arguments: Namespace) -> dict[int, list[Sought]]:
    if arguments.pack:
        pack = read_document(arguments.pack)
        if not isinstance(pack, Pack):
            raise Unreadable(arguments.pack, "kind: " + tr("This is not a pack."))  # not translated: a key
        return {pack.edition: sought(pack.entries)}
    editions = [arguments.edition] if arguments.edition else [2, 1]
    packs = {edition: (*built_in_packs(edition), *sourcebooks(edition)) for edition in editions}
    return {edition: sought(entry for pack in theirs for entry in pack.entries) for edition, theirs in packs.items()}


def find_in_book(arguments: Namespace) -> int:
    book = search_book(arguments.file, _wanted(arguments)).book
    if not book.may_copy:
        print(f"sea-desktop: {arguments.file}: {NO_COPYING}", file=sys.stderr)
    if arguments.json:
        print_json([{"sort": one.sort, "name": one.name, "page": one.page, "text": one.text} for one in book.passages])
        return 0
    for one in book.passages:
        print(f"{one.name} ({one.sort}), {book.page_name(one.page)}\n{one.text}".strip(), end="\n\n")
    if not book.passages:
        print(tr("None of the entries was found in this book."))
    return 0
