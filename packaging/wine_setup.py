"""Put Wine, NSIS and a Windows Python in a Debian of their own, and run commands there. It needs root."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path

CONSTRAINTS = Path(__file__).resolve().with_name("constraints.txt")
HOME = Path(os.environ.get("SEA_DESKTOP_WINE") or Path.home() / ".cache" / "sea-desktop-wine").resolve()
DEBIAN = HOME / "debian"
DRIVE = DEBIAN / "wine" / "drive_c"
_RELEASE = "trixie"  # the first with Wine 10; Qt does not start under Wine 8
_PYTHON = "3.13"
_PACKAGES = (
    "wine", "wine64", "wine32:i386",  # NSIS makes 32-bit installers
    "nsis", "binutils-mingw-w64-x86-64", "fonts-wine", "fonts-liberation", "fonts-dejavu-core", "fonts-droid-fallback",
    "libxcursor1", "libxfixes3", "libxi6", "libxrandr2", "libxrender1",
)  # fmt: skip
_VARIABLES = {
    "PATH": "/usr/sbin:/usr/bin",
    "HOME": "/root",
    "XDG_RUNTIME_DIR": "/tmp",
    "LANG": "C.UTF-8",
    "DEBIAN_FRONTEND": "noninteractive",
    "WINEPREFIX": "/wine",
    "WINEDEBUG": "-all",
    "WINEPATH": r"C:\Python;C:\Python\Library\bin",
    "WINEDLLOVERRIDES": "mscms=n;mscoree=;mshtml=;winemenubuilder.exe=",
    "PIP_NO_INDEX": "1",
    "PIP_FIND_LINKS": r"C:\wheels",
}
# The mounts belong to the one command, so deleting the folder can never reach the real /dev.
_ENTER = """
for shared in /proc /dev /tmp/.X11-unix; do
    if [ -d $shared ]; then mkdir -p "$0$shared" && mount --rbind $shared "$0$shared"; fi
done
exec chroot "$0" "$@"
"""


def inside(*command: str | Path, folder: Path = DEBIAN, display: str = "") -> list[str]:
    """The command as it is run in that Debian. Paths within it are given as they are seen from outside."""

    def seen(word: str | Path) -> str:
        return str("/" / word.relative_to(DEBIAN)) if isinstance(word, Path) else word

    variables = [f"{name}={value}" for name, value in {**_VARIABLES, "DISPLAY": display}.items() if value]
    clean = ["env", "-i", f"--chdir={seen(folder)}", *variables]
    return ["unshare", "--mount", "sh", "-ec", _ENTER, str(DEBIAN), *clean, *map(seen, command)]


def _run(command: list[str]) -> None:
    with (HOME / "setup.log").open("ab") as log:
        subprocess.run(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, check=True)


def _debian() -> None:
    _run(["debootstrap", "--variant=minbase", "--arch=amd64", _RELEASE, str(DEBIAN)])
    _run(inside("dpkg", "--add-architecture", "i386"))


def _wine() -> None:
    _run(inside("apt-get", "update"))
    _run(inside("apt-get", "install", "--yes", "--no-install-recommends", *_PACKAGES))
    _run(inside("apt-get", "clean"))
    _run(inside("wineboot", "--init"))
    _run(inside("wineserver", "--wait"))
    for pattern in ("LiberationSans-*.ttf", "DejaVu*.ttf", "DroidSansFallbackFull.ttf"):  # for the tests
        for font in (DEBIAN / "usr/share/fonts/truetype").rglob(pattern):
            shutil.copy(font, DRIVE / "windows" / "Fonts")


def _from_conda_forge(target: Path, *wanted: str) -> None:
    """Each package's terms go beside its record, because the build cannot see micromamba's cache."""
    shutil.rmtree(target, ignore_errors=True)
    with tempfile.TemporaryDirectory(dir=HOME) as cache:
        where = ["--root-prefix", cache, "--prefix", str(target), "--always-copy"]
        _run(["micromamba", "create", "--yes", *where, "--channel", "conda-forge", "--platform", "win-64", *wanted])
        for terms in Path(cache).glob("**/info/licenses"):
            shutil.copytree(terms, target / "conda-meta" / terms.parents[1].name)


def _python() -> None:
    _from_conda_forge(DRIVE / "Python", f"python={_PYTHON}", "pip")


def pinned_for_windows(constraints: str) -> list[str]:
    """Without their conditions, which pip would judge by this machine. uv and icepool serve other commands."""
    pins = dict(re.findall(r"^([\w-]+)(==\S+)", constraints, re.MULTILINE))  # of two, the later is the newer
    return [name + version for name, version in pins.items() if name not in ("uv", "icepool")]


def _wheels() -> None:
    shutil.rmtree(DRIVE / "wheels", ignore_errors=True)
    target = ["--platform", "win_amd64", "--python-version", _PYTHON, "--dest", str(DRIVE / "wheels")]
    pins = pinned_for_windows(CONSTRAINTS.read_text(encoding="utf-8"))
    _run([sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary", ":all:", *target, *pins])


def _wanted_by_qt(user: str, library: str, scratch: Path) -> list[str]:
    """The functions that one of Qt's files takes from a library."""
    with zipfile.ZipFile(next((DRIVE / "wheels").glob("pyside6_essentials-*.whl"))) as wheel:
        file = Path(wheel.extract(f"PySide6/{user}", scratch))
    listing = subprocess.check_output(inside("x86_64-w64-mingw32-objdump", "-p", file), text=True)
    table = listing.partition(f"DLL Name: {library}\n")[2].partition("\n\n")[0]
    return [row.split()[-1] for row in table.splitlines()[1:]]


def _link(library: str, exports: dict[str, str], scratch: Path) -> None:
    lines = ["EXPORTS", *(f"{name} = {target}" for name, target in exports.items()), ""]
    (scratch / "exports.def").write_text("\n".join(lines), encoding="ascii")
    (scratch / "fail.s").write_text(".globl fail\nfail:\n  movl $0, %eax\n  ret\n", encoding="ascii")
    target = DRIVE / "windows" / "system32" / library
    target.unlink(missing_ok=True)
    _run(inside("x86_64-w64-mingw32-as", "fail.s", "-o", "fail.o", folder=scratch))
    _run(inside("x86_64-w64-mingw32-ld", "--dll", "--entry=0", "exports.def", "fail.o", "-o", target, folder=scratch))


def _libraries() -> None:
    """Qt uses two libraries of Windows for which Wine 10 has no working counterpart."""
    with tempfile.TemporaryDirectory(dir=DEBIAN / "tmp") as name:
        scratch = Path(name)
        # Windows's ICU has no version in its names, and conda-forge's has, so each name is forwarded.
        _from_conda_forge(scratch / "icu", "--no-deps", "icu")
        for file in (real := sorted((scratch / "icu/Library/bin").glob("icu[du][tc][0-9]*.dll"))):
            shutil.copy(file, DRIVE / "windows" / "system32")
        version = real[-1].stem.removeprefix("icuuc")
        names = _wanted_by_qt("Qt6Core.dll", "icuuc.dll", scratch)
        _link("icuuc.dll", {name: f"icuuc{version}.{name}_{version}" for name in names}, scratch)
        # Wine's colour management aborts when Qt asks about the screen. Qt copes with a plain failure.
        names = _wanted_by_qt("plugins/platforms/qwindows.dll", "mscms.dll", scratch)
        _link("mscms.dll", dict.fromkeys(names, "fail"), scratch)


def set_up() -> None:
    """Do each step that has not been done for what it depends on."""
    pins = hashlib.sha256(CONSTRAINTS.read_bytes()).hexdigest()
    steps: list[tuple[str, Callable[[], None], str, str]] = [
        ("Debian", _debian, _RELEASE, "debootstrap"),
        ("Wine", _wine, " ".join(_PACKAGES), "unshare"),
        ("Python", _python, _PYTHON, "micromamba"),
        ("wheels", _wheels, _PYTHON + pins, sys.executable),
        ("libraries", _libraries, pins, "micromamba"),
    ]
    (HOME / "done").mkdir(parents=True, exist_ok=True)
    stamps = {stamp.name: stamp.read_text(encoding="utf-8") for stamp in (HOME / "done").iterdir()}
    left = [step for step in steps if stamps.get(step[0]) != step[2]]
    if missing := sorted({tool for *_, tool in left if not shutil.which(tool)}):
        raise SystemExit(f"Setting up Wine needs {' and '.join(missing)}. Install that, then run this again.")
    for name, step, basis, _ in left:
        print(f"Setting up {name} in {HOME}.", file=sys.stderr, flush=True)
        try:
            step()
        except subprocess.CalledProcessError:
            raise SystemExit(f"That failed. The reason is at the end of {HOME / 'setup.log'}.") from None
        (HOME / "done" / name).write_text(basis, encoding="utf-8")
