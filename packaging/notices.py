"""Gather the licences of everything that the stand-alone program carries."""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions, version
from pathlib import Path

from PySide6.QtCore import qVersion

# A bill of materials names the libraries that are compiled into a package, with their licences.
_TERMS = re.compile(r"licen[cs]e|copying|notice|sboms", re.IGNORECASE)
# Qt's wheels bring a notice of terms that do not apply, and each bill of materials in three formats.
_NOT_TERMS = re.compile(r"Qt-Commercial|\.spdx|pyside6-tools")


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
        for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"):
            if (terms := Path(folder, name)).is_file():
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


def _conda_packages(carried: set[Path], folder: Path) -> list[str]:
    """A Python from conda has its libraries, such as OpenSSL, in packages of their own. Copy their terms."""
    base, contents = Path(sys.base_prefix).resolve(), []
    for file in base.glob("conda-meta/*.json"):
        record = json.loads(file.read_text(encoding="utf-8"))
        if record["name"] != "python" and any(base / name in carried for name in record["files"]):
            contents.append(f"{record['name']} {record['version']}: {record['license']}")
            for terms in (file.with_suffix(""), Path(record.get("extracted_package_dir", ""), "info", "licenses")):
                if terms.is_dir():  # the first is where wine_setup.py puts them
                    shutil.copytree(terms, folder / record["name"], dirs_exist_ok=True)
    return contents


def _name_versions(readme: Path) -> None:
    text = readme.read_text(encoding="utf-8").format(
        qt=qVersion(),
        qt_series=qVersion().rpartition(".")[0],
        pyside=version("PySide6-Essentials"),
        pdf=version("PySide6-Pdf"),
        bidi=version("python-bidi"),
    )
    readme.write_text(text, encoding="utf-8")


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def write_notices(folder: Path, sources: Iterable[Path]) -> None:
    """`sources` are the files that went into the program."""
    carried = {source.resolve() for source in sources}
    shutil.copytree(Path(__file__).with_name("licences"), folder)  # Qt's wheels bring no terms of their own
    _name_versions(folder / "README.txt")
    _copy(_python_terms(), folder / "Python" / "LICENSE.txt")
    contents = [f"Python {platform.python_version()}: PSF-2.0", f"Qt {qVersion()}: LGPL-3.0-only"]
    contents += _conda_packages(carried, folder)
    for package in _packages(carried):
        stated = package.metadata.get_all("License-Expression") or package.metadata.get_all("License") or [""]
        contents.append(f"{package.name} {package.version}: {stated[0].partition(chr(10))[0] or 'see its folder'}")
        for file in package.files or ():
            if file.parts[0].endswith(".dist-info") and _TERMS.search(str(file)) and not _NOT_TERMS.search(file.name):
                _copy(Path(file.locate()), folder.joinpath(package.name, *file.parts[1:]))
    for terms in _system_terms(carried):
        _copy(terms, folder / "system" / f"{terms.parent.name}.txt")
    (folder / "CONTENTS.txt").write_text("\n".join([*sorted(contents, key=str.lower), ""]), encoding="utf-8")
