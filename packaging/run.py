"""Run Sea Desktop from a checkout, on a machine that has only Python.

python packaging/run.py [ARGS]              the program
python packaging/run.py test [PYTEST ARGS]  the tests, with no display
python packaging/run.py lint                ruff, mypy and the import rules
python packaging/run.py build               the stand-alone archive and this system's installer, in dist/
python packaging/run.py wine COMMAND        test or build for Windows, on Linux; see wine --help
python packaging/run.py oldest [ARGS]       the tests, with the oldest libraries that are allowed
python packaging/run.py bench [ARGS]        the benchmarks
python packaging/run.py pictures            the manual's pictures
python packaging/run.py messages [CODE]     brings the languages' catalogs into step, or begins one
python packaging/run.py pin [UV ARGS]       the versions to install, in packaging/constraints.txt
"""

# An old Python must be able to read this file, so that it can be told that it is too old.
from __future__ import annotations

import hashlib
import os
import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
CONSTRAINTS = ROOT / "packaging" / "constraints.txt"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
LINTERS = (
    ("-m", "ruff", "check", "."),
    ("-m", "ruff", "format", "--check", "."),
    ("-m", "mypy"),
    ("-c", "from importlinter.cli import lint_imports_command; lint_imports_command()"),
)
# By command: the script, and the extra in pyproject.toml that it needs.
SCRIPTS = {
    "build": ("packaging/build.py", "build"),
    "bench": ("tests/benchmarks/run.py", "bench"),
    "pictures": ("packaging/pictures.py", "dev"),
    "messages": ("packaging/messages.py", "dev"),
    "pin": ("packaging/pin.py", "pin"),
    "oldest": ("packaging/oldest.py", "pin"),
}


class Obstacle(Exception):
    """Something that the user must put right. The text says how."""


def say(message: str) -> None:
    print(f"sea-desktop: {message}", file=sys.stderr, flush=True)


def check_python() -> None:
    if tuple(sys.version_info[:2]) < OLDEST_PYTHON:
        wanted, found = (".".join(map(str, version[:2])) for version in (OLDEST_PYTHON, sys.version_info))
        raise Obstacle(f"This needs Python {wanted} or later, and you ran Python {found}. Install a newer one.")


def prepare(*command: str | Path) -> bool:
    """Run a step of the set-up. Its output must not mix with the program's, which may be JSON."""
    # The variables also reach what pip installs in order to build. A plain path would be split at its spaces.
    pinned = dict.fromkeys(("PIP_CONSTRAINT", "PIP_BUILD_CONSTRAINT"), CONSTRAINTS.as_uri())
    environment = {**os.environ, **pinned}
    return subprocess.call(command, cwd=ROOT, env=environment, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


def venv_works() -> bool:
    """It stops working when the Python that made it is removed, or when making it was cut short."""
    try:
        return subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True, cwd=ROOT).returncode == 0
    except OSError:
        return False


def make_venv() -> None:
    if not (find_spec("venv") and find_spec("ensurepip")):
        package = f"python{sys.version_info[0]}.{sys.version_info[1]}-venv"
        raise Obstacle(f"This Python lacks its venv module. On Debian or Ubuntu, run: sudo apt install {package}")
    say(f"Making a private Python environment in {VENV}.")
    if not prepare(sys.executable, "-m", "venv", "--clear", VENV):
        raise Obstacle(f"{VENV} could not be made. Check that you may write to that folder.")


def unpack_qt_support() -> None:
    """PySide compiles its own Python files at every start, unless they have been unpacked beside it."""
    environment = {**os.environ, "SBK_EMBED": "false", "PYTHONDONTWRITEBYTECODE": ""}
    with suppress(OSError):  # the program works without this
        subprocess.run([PYTHON, "-c", "import PySide6.QtCore"], env=environment, capture_output=True, cwd=ROOT)


def install(extra: str = "") -> None:
    """Install the program, and one of its extras if asked, unless that is already done."""
    # The install points at this folder, so a moved checkout needs another.
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes() + bytes(ROOT)).hexdigest()
    stamps = [VENV / "installed-program", *([VENV / f"installed-{extra}"] if extra else [])]
    if PYTHON.exists() and all(stamp.is_file() and stamp.read_text() == wanted for stamp in stamps):
        return
    if not venv_works():
        make_venv()
    say("Installing what is missing. The first time, this needs the internet and may take a few minutes.")
    target = f".[{extra}]" if extra else "."
    if not prepare(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", target):
        raise Obstacle("The installation failed for the reason above. Put that right, then run this again.")
    unpack_qt_support()
    for stamp in stamps:
        stamp.write_text(wanted)


def check_qt_libraries() -> None:
    sys.path.insert(0, str(ROOT))
    from sea_desktop.cli.window import missing_libraries  # it needs only the standard library

    message = missing_libraries(x11=False)
    if message:
        raise Obstacle(message)


def run_tests(arguments: list[str]) -> int:
    check_qt_libraries()
    install("dev")
    workers = max(2, min(8, os.cpu_count() or 2))  # a later -n among the arguments wins
    command = [str(PYTHON), "-m", "pytest", "-n", "0" if "--pdb" in arguments else str(workers), *arguments]
    return subprocess.call(command, cwd=ROOT, env={**os.environ, "QT_QPA_PLATFORM": "offscreen"})


def run_linters() -> int:
    install("dev")
    statuses = [subprocess.call([str(PYTHON), *linter], cwd=ROOT) for linter in LINTERS]
    return 1 if any(statuses) else 0


def run_script(command: str, arguments: list[str]) -> int:
    if arguments and command == "pictures":
        raise Obstacle(f"The {command} command takes no arguments.")
    script, extra = SCRIPTS[command]
    check_qt_libraries()
    install(extra)
    return subprocess.call([str(PYTHON), script, *arguments], cwd=ROOT)


def run_program(arguments: list[str]) -> int:
    install()
    # -P keeps files in the user's folder from being imported in place of ours.
    return subprocess.call([str(PYTHON), "-P", "-m", "sea_desktop", *arguments])


def main(arguments: list[str]) -> int:
    try:
        check_python()
        if arguments[:1] == ["test"]:
            return run_tests(arguments[1:])
        if arguments[:1] == ["lint"]:
            if arguments[1:]:
                raise Obstacle("The lint command takes no arguments.")
            return run_linters()
        if arguments[:1] == ["wine"]:  # it runs as root, so it installs nothing in the checkout
            return subprocess.call([sys.executable, "-B", str(ROOT / "packaging" / "wine.py"), *arguments[1:]])
        if arguments and arguments[0] in SCRIPTS:
            return run_script(arguments[0], arguments[1:])
        return run_program(arguments)
    except (Obstacle, OSError) as obstacle:
        say(str(obstacle))
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
