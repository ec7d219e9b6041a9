"""Gather the licences of everything that the stand-alone program carries."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

# A bill of materials names the libraries that are compiled into a package, with their licences.
_TERMS = re.compile(r"licen[cs]e|copying|notice|sboms", re.IGNORECASE)


def _packages(carried: set[Path]) -> list[Distribution]:
    """Going by the files taken, not by the requirements, also finds what a library imports only if it is there."""
    names = {path.name for path in carried}
    return [
        package
        for package in distributions()
        if any(file.name in names and Path(file.locate()).resolve() in carried for file in package.files or ())
    ]


def _python_terms() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (terms := Path(folder, "LICENSE.txt")).is_file():
            return terms
    raise SystemExit("This Python has no LICENSE.txt to put in the archive. Build with one from python.org.")


def _system_terms(carried: set[Path]) -> list[Path]:
    """Debian and its relatives keep one file of terms for each package."""
    libraries = [f"*/{path.name}" for path in carried if path.is_relative_to("/usr/lib") and ".so" in path.name]
    if not (libraries and shutil.which("dpkg-query")):
        return []
    owners = subprocess.run(["dpkg-query", "--search", *libraries], capture_output=True, encoding="utf-8").stdout
    files = {Path("/usr/share/doc", line.partition(":")[0], "copyright") for line in owners.splitlines()}
    return sorted(file for file in files if file.is_file())


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def write_notices(folder: Path, sources: Iterable[str]) -> None:
    """`sources` are the files that went into the program."""
    carried = {Path(source).resolve() for source in sources}
    shutil.copytree(Path(__file__).with_name("licences"), folder)  # Qt's wheels bring no terms of their own
    _copy(_python_terms(), folder / "Python" / "LICENSE.txt")
    contents = [f"Python {platform.python_version()}: PSF-2.0"]
    for package in _packages(carried):
        stated = package.metadata.get_all("License-Expression") or package.metadata.get_all("License") or [""]
        contents.append(f"{package.name} {package.version}: {stated[0].partition(chr(10))[0] or 'see its folder'}")
        for file in package.files or ():
            if file.parts[0].endswith(".dist-info") and _TERMS.search(str(file)):
                _copy(Path(file.locate()), folder.joinpath(package.name, *file.parts[1:]))
    for terms in _system_terms(carried):
        _copy(terms, folder / "system" / f"{terms.parent.name}.txt")
    (folder / "CONTENTS.txt").write_text("\n".join([*sorted(contents, key=str.lower), ""]), encoding="utf-8")
