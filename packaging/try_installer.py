"""On Windows or under Wine: install, use, upgrade and remove the program, and check what each step leaves."""

import ctypes
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

assert sys.platform == "win32", "The installer runs only on Windows."
import winreg  # noqa: E402

EXAMPLE = Path(__file__).resolve().parent.parent / "tests" / "examples" / "hero-2e.sea.json"
FOLDER = Path(os.environ["LOCALAPPDATA"], "Programs", "Sea Desktop")
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Sea Desktop.lnk")
ENTRY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\SeaDesktop"
ENDING = r"Software\Classes\.seadesk"
OPENING = r"Software\Classes\SeaDesktop.File\shell\open\command"
_PATIENCE_SECONDS = 120


def registered(key: str, name: str = "") -> str | None:
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
            return str(winreg.QueryValueEx(opened, name)[0])
    except FileNotFoundError:
        return None


def expect(holds: object, fault: str) -> None:
    if not holds:
        raise SystemExit(f"The installer failed its trial. {fault}")


def wait_for(condition: Callable[[], object], fault: str) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not condition():
        expect(time.monotonic() < deadline, fault)
        time.sleep(0.2)


def installed_files() -> set[Path]:
    return {path for path in FOLDER.rglob("*") if path.is_file()}


def install(installer: Path) -> None:
    subprocess.run([installer, "/S"], check=True)
    said = subprocess.check_output([FOLDER / "sea-desktop.exe", "--version"], text=True)
    expect(said.split()[-1] == registered(ENTRY, "DisplayVersion"), "The list of programs has another version.")
    expect(SHORTCUT.is_file(), "The Start menu has no entry.")
    expect(registered(ENDING) == "SeaDesktop.File", "The ending .seadesk is not registered.")
    expect(registered(OPENING) == f'"{FOLDER / "Sea Desktop.exe"}" "%1"', "A double-click would not open the program.")
    for name in ("Sea Desktop.exe", "sea-desktop.exe"):
        expect(ctypes.windll.version.GetFileVersionInfoSizeW(str(FOLDER / name), None), f"{name} has no version.")


def refuse_while_running(installer: Path, campaign: Path) -> None:
    before = installed_files()
    window = subprocess.Popen(
        [FOLDER / "Sea Desktop.exe", campaign], env={**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    )
    try:
        wait_for(lambda: any(Path(os.environ["SEA_DESKTOP_HOME"]).rglob("*.lock")), "The window did not open.")
        expect(subprocess.call([installer, "/S"]) == 2, "It went on while the program was running.")
        # With _?= the uninstaller does its work itself, and so gives its status. That must not be in quotes.
        expect(subprocess.call(f'"{FOLDER / "Uninstall.exe"}" /S _?={FOLDER}') == 2, "A running program was removed.")
        expect(installed_files() == before and window.poll() is None, "A running program was disturbed.")
    finally:
        window.kill()
        window.wait()


def upgrade(installer: Path) -> None:
    before = installed_files()
    (FOLDER / "_internal" / "left-by-an-older-version.dll").touch()
    install(installer)
    expect(installed_files() == before, "An upgrade left a stale file, or lost one.")


def remove(kept: Path) -> None:
    subprocess.run([FOLDER / "Uninstall.exe", "/S"], check=True)
    wait_for(lambda: registered(ENTRY, "DisplayName") is None, "It is still in the list of programs.")
    expect(list(FOLDER.iterdir()) == [kept], "The uninstaller left a file of the program's, or took the user's.")
    expect(not (SHORTCUT.exists() or registered(ENDING) or registered(OPENING)), "The program is still registered.")


def main(installer: Path) -> None:
    if FOLDER.exists() or registered(ENTRY, "DisplayName"):
        raise SystemExit(
            f"This trial would remove the Sea Desktop that is installed. Uninstall it, and delete {FOLDER}."
        )
    with tempfile.TemporaryDirectory() as home:
        os.environ["SEA_DESKTOP_HOME"] = home
        hero = Path(home, "campaign", EXAMPLE.name)
        hero.parent.mkdir()
        hero.write_bytes(EXAMPLE.read_bytes())
        install(installer)
        subprocess.run([FOLDER / "sea-desktop.exe", "pdf", hero, "-o", kept := FOLDER / "mine.pdf"], check=True)
        refuse_while_running(installer, hero)
        upgrade(installer)
        remove(kept)
        kept.unlink()
        FOLDER.rmdir()
    print("The program was installed, used, upgraded and removed.")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Usage: python packaging/try_installer.py INSTALLER")
    main(Path(sys.argv[1]).resolve())
