"""Build the stand-alone folder and its archive in dist/, for the system that this runs on."""

import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from icon import SVG, write_icons
from notices import write_notices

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
    options = ["--log-level=WARN", f"--workpath={scratch / 'work'}", f"--distpath={scratch}"]
    subprocess.run(
        [sys.executable, "-m", "PyInstaller", *options, HERE / "sea-desktop.spec", "--", scratch], check=True
    )
    if FOLDER.exists():
        shutil.rmtree(FOLDER)
    if SYSTEM == "macos":
        FOLDER.mkdir()
        (scratch / APP).rename(FOLDER / APP)
    else:
        shutil.move(scratch / "sea-desktop", FOLDER)


def add_notices(scratch: Path) -> None:
    write_notices(FOLDER / "licences", (scratch / "sources.txt").read_text(encoding="utf-8").splitlines())
    shutil.copy(ROOT / "LICENSE", FOLDER)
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


def main() -> None:
    FOLDER.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=FOLDER.parent) as scratch:
        for step in (freeze, add_notices, try_out):
            step(Path(scratch))
    packed = archive()
    size = sum(file.lstat().st_size for file in FOLDER.rglob("*") if not file.is_dir())
    print(f"{FOLDER}: {size / 1e6:.0f} MB\n{packed}: {packed.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"The build stopped, because {error.cmd[0]} failed for the reason above.")
