"""Write licences/Qt/THIRD-PARTY.txt, the terms of the code of others inside Qt, which its wheels do not list.

python packaging/qt_notices.py DOCS SBOMS

DOCS is a folder with the HTML documentation of qtbase and qtsvg, whose attribution pages give terms in full. SBOMS is
a folder with the .spdx file of a build of qtbase, which adds what is newer than those pages.
"""

import html
import re
import sys
from collections.abc import Iterator
from pathlib import Path

TARGET = Path(__file__).with_name("licences") / "Qt" / "THIRD-PARTY.txt"
_NOT_CARRIED = re.compile(r"^(qt)?test|android|cmake|kwin|dejayvu", re.IGNORECASE)
_HEADING = """\
The code of others inside Qt's libraries, for all systems. packaging/qt_notices.py gathered these notices from Qt's own
records. Where an entry only names a licence, another entry gives its text.
"""


def _plain(markup: str) -> str:
    text = html.unescape(re.sub(r"<[^>]+>", "", markup))
    return "\n".join(line.removeprefix(" ").rstrip() for line in text.splitlines()).strip()


def _from_page(page: Path) -> str:
    text = page.read_text(encoding="utf-8")
    title = _plain(re.findall(r'<h1 class="title">(.*?)</h1>', text)[0]).partition(", version")[0]
    licences = [_plain(line) for line in re.findall(r"<p>(.*?spdx\.org.*?)</p>", text)]
    return "\n\n".join([title, *licences, *map(_plain, re.findall(r"<pre[^>]*>(.*?)</pre>", text, re.DOTALL))])


def _from_sbom(text: str, known: set[str]) -> Iterator[str]:
    for entry in text.split("\nPackageName: ")[1:]:
        name = entry.partition("\n")[0]
        id = name.partition("_Attribution_")[2].replace("_", "-")
        if id and id not in known and not _NOT_CARRIED.search(name):
            known.add(id)
            patterns = (r"    Name: (.*?)\n", r"LicenseConcluded: (.*?)\n", r"CopyrightText: <text>(.*?)</text>")
            yield "\n\n".join(html.unescape(re.findall(pattern, entry, re.DOTALL)[0]) for pattern in patterns)
    for name, terms in re.findall(r"LicenseID: (\S+)\nExtractedText: <text>(.*?)</text>", text, re.DOTALL):
        if "Commercial" not in name:
            yield f"{name}\n\n{terms.strip()}"


def main(docs: Path, sboms: Path) -> None:
    pages = sorted(page for page in docs.rglob("*-attribution-*.html") if not _NOT_CARRIED.search(page.name))
    known = {page.stem.partition("-attribution-")[2] for page in pages}
    sbom = next(sboms.glob("qtbase-*.spdx")).read_text(encoding="utf-8")
    entries = [_HEADING.strip(), *map(_from_page, pages), *_from_sbom(sbom, known)]
    TARGET.write_text(f"\n\n{'=' * 80}\n".join(entries) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
