"""Make the Windows installer from the stand-alone folder. It needs only the standard library, and NSIS."""

import os
import re
import shutil
import subprocess
from pathlib import Path

_NAME = re.compile(r"sea-desktop-(?P<version>.+)-windows-\w+")


def version_numbers(version: str) -> tuple[int, ...]:
    """Windows wants exactly four, so 1.2rc1 is 1.2.0.0."""
    release = re.split(r"[^\d.]", version)[0].strip(".")
    return (*map(int, release.split(".")), 0, 0, 0)[:4]


def makensis_arguments(folder: Path, checkout: Path) -> tuple[list[str], Path]:
    """Also gives the file that will be made. The paths are relative, so run makensis in the checkout."""
    if not (named := _NAME.fullmatch(folder.name)):
        raise SystemExit(f"{folder} is not a build for Windows.")
    target = folder.with_name(f"{folder.name}-setup.exe")
    values = {
        "VERSION": named["version"],
        "NUMBERS": ".".join(map(str, version_numbers(named["version"]))),
        "FOLDER": folder.relative_to(checkout),
        "TARGET": target.relative_to(checkout),
        "KILOBYTES": sum(file.stat().st_size for file in folder.rglob("*")) // 1024,
    }
    defined = [f"-D{name}={value}" for name, value in values.items()]
    return ["-V2", "-WX", "-NOCD", *defined, str(Path("packaging", "windows", "installer.nsi"))], target


def find_makensis() -> str:
    """NSIS's own installer does not put it on the path."""
    usual = [Path(os.environ[name], "NSIS") for name in ("PROGRAMFILES(X86)", "PROGRAMFILES") if name in os.environ]
    if found := shutil.which("makensis", path=os.pathsep.join([os.environ.get("PATH", ""), *map(str, usual)])):
        return found
    raise SystemExit("The installer needs NSIS 3. Run `winget install NSIS.NSIS`, or build with --archive-only.")


def make_installer(folder: Path, checkout: Path) -> Path:
    arguments, target = makensis_arguments(folder, checkout)
    subprocess.run([find_makensis(), *arguments], cwd=checkout, check=True)
    return target
