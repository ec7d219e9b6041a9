"""Run the tests with the oldest version of each library that pyproject.toml allows. Arguments go to pytest."""

import os
import re
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def tools() -> list[str]:
    """The development tools have no lower bounds, and stay at their pinned versions."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    names = {re.split(r"[^\w-]", needed)[0] for needed in project["optional-dependencies"]["dev"]}
    pins = (ROOT / "packaging" / "constraints.txt").read_text(encoding="utf-8").splitlines()
    return [pin for pin in pins if pin.partition("==")[0] in names]


def main(arguments: list[str]) -> int:
    uv = [sys.executable, "-m", "uv"]
    with tempfile.TemporaryDirectory() as venv:
        python = Path(venv, "Scripts/python.exe" if sys.platform == "win32" else "bin/python")
        install = [*uv, "pip", "install", "--python", str(python), "--resolution", "lowest-direct"]
        return (
            subprocess.call([*uv, "venv", "--quiet", "--python", sys.executable, venv])
            or subprocess.call([*install, "--only-binary", ":all:", "-r", "pyproject.toml", *tools()], cwd=ROOT)
            or subprocess.call(
                [python, "-m", "pytest", "-n", "auto", *arguments],
                cwd=ROOT,
                env={**os.environ, "QT_QPA_PLATFORM": "offscreen", "PYTHONPATH": str(ROOT)},
            )
        )


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
