"""Run a command of packaging/run.py as on Windows, through Wine, in a copy of this checkout.

python packaging/run.py wine test [PYTEST ARGS]  the tests
python packaging/run.py wine build               the zip and the installer, tried out and put in dist/
python packaging/run.py wine exe PROGRAM [ARGS]  any Windows program; this checkout is C:\\checkout
python packaging/run.py wine [ARGS]              Sea Desktop

The first run sets Wine up in ~/.cache/sea-desktop-wine, or in the folder that SEA_DESKTOP_WINE names.
"""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from installer import makensis_arguments
from wine_setup import DRIVE, inside, set_up

ROOT = Path(__file__).resolve().parent.parent
COPY = DRIVE / "checkout"  # Windows needs a .venv of its own


def copy_checkout() -> None:
    COPY.mkdir(exist_ok=True)
    for old in COPY.iterdir():
        if old.is_file():
            old.unlink()
        elif old.name not in (".venv", "dist"):
            shutil.rmtree(old)

    def unwanted(folder: str, names: list[str]) -> list[str]:
        made = (".git", ".venv", ".hypothesis", "dist") if Path(folder) == ROOT else ()
        return [name for name in names if name in made or name.endswith(("_cache", "__pycache__"))]

    shutil.copytree(ROOT, COPY, ignore=unwanted, dirs_exist_ok=True)


def wine(*command: str, display: str = "") -> int:
    return subprocess.call(inside("wine", *command, folder=COPY if COPY.is_dir() else DRIVE, display=display))


def build() -> int:
    """Debian's NSIS makes the installer, so that none need be fetched for Windows."""
    shutil.rmtree(COPY / "dist", ignore_errors=True)
    if status := wine("python", "packaging/run.py", "build", "--archive-only"):
        return status
    (archive,) = (COPY / "dist").glob("*.zip")
    folder = archive.with_suffix("")
    arguments, installer = makensis_arguments(folder, COPY)
    if status := subprocess.call(inside("makensis", *arguments, folder=COPY)):
        return status
    if status := wine("python", "packaging/try_installer.py", f"dist/{installer.name}"):
        return status
    (ROOT / "dist").mkdir(exist_ok=True)
    for made in (archive, installer):
        print(f"{shutil.copy(made, ROOT / 'dist')}: {made.stat().st_size / 1e6:.0f} MB")
    return 0


def main(arguments: list[str]) -> int:
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    if sys.platform != "linux" or platform.machine() != "x86_64" or os.geteuid():
        raise SystemExit("Wine is set up in a chroot, so run this as root on x86-64 Linux.")
    set_up()
    display = os.environ.get("DISPLAY", "")
    if arguments[:1] == ["exe"]:
        return wine(*arguments[1:], display=display)
    copy_checkout()
    if arguments == ["build"]:
        return build()
    return wine("python", "packaging/run.py", *arguments, display="" if arguments[:1] == ["test"] else display)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
