"""How well and how fast entries are found in a real book: `python tests/benchmarks/book.py BOOK.pdf KEY.json`.

The key's `entries` each have a `name`, a `kind`, the PDF's `page`, the words that the passage `begins` and `ends`
with, and what it must `not` run into. The book must be another game's.
"""

import json
import sys
import time
from pathlib import Path

from sea_desktop.books.finding import Finder, sought
from sea_desktop.books.outline import Outline
from sea_desktop.books.reading import read_book
from sea_desktop.books.text import letters
from sea_desktop.rules.content.entry import Entry
from sea_desktop.storage.packs import built_in_packs, sourcebooks


def fault(wanted, passage):
    if passage is None:
        return "not found"
    text = letters(passage.text)
    checks = {
        "wrong page": passage.page == wanted["page"],
        "wrong beginning": text.startswith(letters(wanted["begins"])),
        "wrong end": text.endswith(letters(wanted["ends"])),
        "runs on": not wanted["not"] or letters(wanted["not"]) not in text,
    }
    return next((name for name, holds in checks.items() if not holds), "")


def main(pdf, key):
    wanted = json.loads(Path(key).read_bytes())["entries"]
    entries = [Entry(sort=one["kind"], name=one["name"]) for one in wanted]
    began = time.perf_counter()
    book = read_book(Path(pdf))
    finder = Finder(Outline(book))
    found = {passage.key: passage for passage in finder.find(sought(entries))}
    seconds = (time.perf_counter() - began) * 300 / len(book.labels)
    faults = {one["name"]: fault(one, found.get(entry.key)) for one, entry in zip(wanted, entries, strict=True)}
    wrong = {name: why for name, why in faults.items() if why}
    print(f"Right: {len(wanted) - len(wrong)} of {len(wanted)}, {1 - len(wrong) / len(wanted):.1%} (at least 98%)")
    print(f"300 pages: {seconds:.1f} s (at most 10)")
    for edition in (1, 2):
        ours = [entry for pack in (*built_in_packs(edition), *sourcebooks(edition)) for entry in pack.entries]
        print(f"Offers for edition {edition} of 7th Sea: {len(finder.find(sought(ours)))} (none)")
    for name, why in wrong.items():
        print(f"  {name}: {why}")


if __name__ == "__main__":
    main(*sys.argv[1:])
