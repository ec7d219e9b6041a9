"""Compare the start of a stand-alone build with that of this checkout, both opening the sample with no display.

python packaging/time_start.py PROGRAM

Run it with the checkout's own Python, in .venv.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_RUNS = 15


def milliseconds(command: list[str]) -> float:
    """Until the window is furnished and can be handed a file, which it shows by taking a lock."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        campaign = shutil.copytree(ROOT / "resources" / "sample", Path(home, "sample"))
        environment = {**os.environ, "SEA_DESKTOP_HOME": home, "QT_QPA_PLATFORM": "offscreen"}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        began = time.perf_counter()
        with subprocess.Popen([*command, campaign], env=environment, cwd=ROOT, stderr=subprocess.DEVNULL) as window:
            while not any(Path(home, "data", "letterbox").glob("*.lock")):
                if window.poll() is not None:
                    raise SystemExit(f"{command[0]} did not start.")
                time.sleep(0.005)
            spent = time.perf_counter() - began
            window.kill()
    return spent * 1000


def main(program: Path) -> None:
    commands = {"Stand-alone": [str(program.resolve())], "Checkout": [sys.executable, "-m", "sea_desktop"]}
    # They take turns, so that a busy moment slows both. The first round fills the caches.
    rounds = [[milliseconds(command) for command in commands.values()] for _ in range(_RUNS + 1)][1:]
    for name, times in zip(commands, zip(*rounds, strict=True), strict=True):
        print(f"{name}: median {statistics.median(times):.0f} ms, best {min(times):.0f} ms")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
