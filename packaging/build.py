"""Build the stand-alone folder, its archive and its installer in dist/, for the system that this runs on."""

import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path

import deb
from icon import SVG, write_icons
from installer import find_makensis, make_installer
from notices import write_notices
from run import unpack_qt_support

from sea_desktop import __version__

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
FOLDER = ROOT / "dist" / f"sea-desktop-{__version__}-{SYSTEM}-{platform.machine().lower()}"
APP = "Sea Desktop.app"
PROGRAM = FOLDER / {"windows": "sea-desktop.exe", "macos": f"{APP}/Contents/MacOS/sea-desktop"}.get(
    SYSTEM, "sea-desktop"
)


def freeze(scratch: Path) -> None:
    write_icons(scratch)
    unpack_qt_support()
    options = ["--log-level=WARN", f"--workpath={scratch / 'work'}", f"--distpath={scratch}"]
    command = [sys.executable, "-m", "PyInstaller", *options, str(HERE / "sea-desktop.spec"), "--", str(scratch)]
    # Modules that need no unzipping load sooner, and pack smaller in the installer.
    subprocess.run(command, env={**os.environ, "PYINSTALLER_ZLIB_COMPRESSION_LEVEL": "0"}, check=True)
    if FOLDER.exists():
        shutil.rmtree(FOLDER)
    if SYSTEM == "macos":
        FOLDER.mkdir()
        (scratch / APP).rename(FOLDER / APP)
    else:
        shutil.move(scratch / "sea-desktop", FOLDER)
        qt = "_internal/PySide6" if SYSTEM == "windows" else "_internal/PySide6/Qt"
        (FOLDER / "qt.conf").write_text(f"[Paths]\nPrefix = {qt}\n", encoding="utf-8")


def sources(scratch: Path) -> dict[str, Path]:
    """Where each module and file of the program came from."""
    found = json.loads((scratch / "sources.json").read_text(encoding="utf-8"))
    return {name: Path(source) for name, source in found.items()}


def add_notices(scratch: Path) -> None:
    write_notices(FOLDER / "licences", sources(scratch).values())
    shutil.copy(ROOT / "LICENSE", FOLDER / "LICENSE.txt")
    shutil.copy(ROOT / "docs" / "installing.md", FOLDER / "README.txt")
    if SYSTEM == "linux":
        for file in (SVG, *(HERE / "linux").iterdir()):
            shutil.copy(file, FOLDER)


def try_out(scratch: Path) -> None:
    """A module or a font that was left out shows only when the program runs."""
    subprocess.run([PROGRAM, "pdf", ROOT / "resources" / "sample", "-o", "sample.pdf"], cwd=scratch, check=True)
    hero = (ROOT / "tests" / "examples" / "hero-2e.sea.json").read_text(encoding="utf-8")
    (scratch / "hero.sea.json").write_text(hero.replace("Inés del Río", "שרה"), encoding="utf-8")  # from the right
    subprocess.run([PROGRAM, "pdf", "hero.sea.json", "-o", "hero.pdf"], cwd=scratch, check=True)
    workbook = ROOT / "tests" / "exchange" / "sheets" / "weapons.xlsx"
    subprocess.run([PROGRAM, "import", workbook, "--sort", "weapon", "-o", "pack.sea.json"], cwd=scratch, check=True)
    subprocess.run([PROGRAM, "book", "sample.pdf"], cwd=scratch, check=True, stdout=subprocess.DEVNULL)


def archive() -> Path:
    if SYSTEM == "macos":  # Python's zip files lose the links that an app is made of
        target = FOLDER.with_name(f"{FOLDER.name}.zip")
        subprocess.run(["ditto", "-c", "-k", "--keepParent", FOLDER, target], check=True)
        return target
    return Path(shutil.make_archive(str(FOLDER), "zip" if SYSTEM == "windows" else "gztar", FOLDER.parent, FOLDER.name))


def disk_image(scratch: Path) -> Path:
    """The app beside a link to Applications, to drag it onto."""
    contents, target = scratch / "image", FOLDER.with_name(f"{FOLDER.name}.dmg")
    subprocess.run(["ditto", FOLDER, contents], check=True)
    (contents / "Applications").symlink_to("/Applications")
    options = ["-volname", "Sea Desktop", "-fs", "HFS+", "-format", "UDZO", "-ov"]
    subprocess.run(["hdiutil", "create", *options, "-srcfolder", contents, target], check=True)
    return target


def installer(scratch: Path) -> Path:
    if SYSTEM == "windows":
        return make_installer(FOLDER, ROOT)
    return disk_image(scratch) if SYSTEM == "macos" else deb.make_deb(FOLDER, sources(scratch), scratch)


def check_installer_tools() -> None:
    """Before the minutes that freezing takes."""
    if SYSTEM == "windows":
        find_makensis()
    elif SYSTEM == "linux":
        deb.check_builder()


def main() -> None:
    parser = ArgumentParser(prog="run.py build", description=__doc__)
    parser.add_argument("--archive-only", action="store_true", help="make no installer, .deb or disk image")
    with_installer = not parser.parse_args().archive_only
    if with_installer:
        check_installer_tools()
    FOLDER.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=FOLDER.parent) as scratch:
        for step in (freeze, add_notices, try_out):
            step(Path(scratch))
        made = [archive(), *([installer(Path(scratch))] if with_installer else [])]
    size = sum(file.lstat().st_size for file in FOLDER.rglob("*") if not file.is_dir())
    print(f"{FOLDER}: {size / 1e6:.0f} MB", *(f"{file}: {file.stat().st_size / 1e6:.0f} MB" for file in made), sep="\n")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"The build stopped, because {error.cmd[0]} failed for the reason above.")
