"""Prints each speed figure beside its baseline or target from the same run. See docs/performance.md."""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import dice

HERE = Path(__file__).parent
SAMPLE = HERE.parent.parent / "resources" / "sample"
RUNS = 9


def python(*arguments):
    """What a fresh process prints, and when it was started."""
    with tempfile.TemporaryDirectory() as home:
        screen = Path(home) / "screen.json"  # the offscreen platform's own is too small for the window
        screen.write_text(json.dumps({"screens": [{"width": 1366, "height": 768}]}))
        environment = {"QT_QPA_PLATFORM": f"offscreen:configfile={screen}", **os.environ, "SEA_DESKTOP_HOME": home}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program is not compiled at every start
        began = time.time()
        done = subprocess.run([sys.executable, *map(str, arguments)], env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout, began, time.time()


def window(*arguments):
    return json.loads(python(HERE / "window.py", *arguments)[0])


def time_to_show(*arguments, moment="shown"):
    output, began, _ = python(HERE / "window.py", *arguments)
    return (json.loads(output)[moment] - began) * 1000


def time_to_finish(*arguments):
    _, began, ended = python(*arguments)
    return (ended - began) * 1000


def medians(measure, *cases):
    """The cases take turns, so that a busy moment slows them alike."""
    rounds = [[measure(*case) for case in cases] for _ in range(RUNS + 1)][1:]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def campaign(folder, size):
    """The sample, with renamed copies of its documents up to a size."""
    shutil.copytree(SAMPLE, folder)
    originals = [json.loads(path.read_bytes()) for path in sorted(SAMPLE.glob("*.sea.json"))]
    for n in range(len(originals), size):
        data = originals[n % len(originals)]
        # Each batch of copies is a party of its own, with its own Stories, Villains and encounters.
        text = json.dumps(data | {"name": f"{data['name']} {n}"}).replace('"sample-', f'"{n // len(originals)}-')
        (folder / f"{n}.sea.json").write_text(text)
    for path in folder.glob("*.sea.json") if size else ():
        data = json.loads(path.read_bytes())
        if data["kind"] == "encounter":  # or its party would be every Hero in the campaign
            party = ("beatriz", "liesl", "tam") if data["edition"] == 2 else ("renaud",)
            path.write_text(json.dumps(data | {"heroes": [f"{data['id'].split('-')[0]}-{name}" for name in party]}))
    return folder


def show(name, value, unit, against="", limit=None):
    verdict = "" if limit is None else "holds" if value <= limit else "MISSED"
    print(f"{name:<58}{value:>9.1f} {unit:<14}{against:<44}{verdict}", flush=True)


def relative(name, value, baseline, what, times):
    show(name, value, "ms", f"{value / baseline:.2f} × {what} ({baseline:.0f}), at most {times}", times * baseline)


def main(scratch):
    small, large, huge = (campaign(scratch / str(size), size) for size in (0, 500, 5000))
    bare, *starts = medians(time_to_show, ["bare"], *(["start", folder] for folder in (small, large, huge)))
    relative("Start, sample campaign", starts[0], bare, "bare", 3)
    (frame,) = medians(lambda: time_to_show("start", small, moment="frame"), [])
    show("  its frame, painted first", frame, "ms", f"{frame / bare:.2f} × bare")
    english, *abroad = medians(time_to_show, *(["start", small, code] for code in ("en", "de", "pl")))
    relative("Start, in German or Polish, the slower", max(abroad), english, "English", 1.1)
    relative("Start, 500 documents", starts[1], starts[0], "sample", 1.5)
    relative("Start, 5,000 documents", starts[2], starts[1], "500", 10)
    for size, folder in (("500", large), ("5,000", huge)):
        got, strict = window("work", folder), folder is large
        for key, name, unit, limit in (
            ("memory", "peak memory", "MB", 300),
            ("edit", "an edit, repainted (95th percentile)", "ms", 16),
            ("edit_settled", "  and until all has settled", "ms", None),
            ("live_edit", "an edit on a live sheet (95th percentile)", "ms", 16),
            ("live_edit_settled", "  and until all has settled", "ms", None),
            ("highlight", "a picker's highlight (95th percentile)", "ms", 16),
            ("highlight_settled", "  and until all has settled", "ms", None),
            ("taking", "taking from a picker (95th percentile)", "ms", 16),
            ("taking_settled", "  and until all has settled", "ms", None),
            ("roll", "a roll, shown (95th percentile)", "ms", 50),
            ("search", "a key in search (95th percentile)", "ms", 16),
            ("switch", "switching document (95th percentile)", "ms", 50),
            ("first_switch", "slowest first switch to a kind", "ms", None),
            ("indexed", "indexing for search, in the background", "s", None),
            ("pause", "longest pause while indexing", "ms", None),
        ):
            limit = limit if strict else None
            show(f"{size}: {name}", got[key], unit, f"at most {limit}" if limit else "", limit)
    imports = ["-c", "from pydantic import BaseModel; import reportlab.platypus, pypdf"]
    pdf = ["-m", "sea_desktop", "pdf", HERE.parent / "examples" / "hero-2e.sea.json", "-o", scratch / "hero.pdf"]
    relative("pdf of one Hero, whole process", *medians(time_to_finish, pdf, imports), "imports", 2)
    for kind, number, style in (("hero", 100, "sheets"), ("brute_squad", 1000, "cards")):
        tenth, whole = (window("printing", large, kind, n, style) for n in (number // 10, number))
        relative(f"{number} {style} in the window", whole["seconds"] * 1000, tenth["seconds"] * 1000, "a tenth", 12)
        show(f"{number} {style}: longest pause", whole["pause"], "ms")
    got = json.loads(python(HERE / "forecast.py", small)[0])
    show("Forecast: first estimate, starting its process", got["cold"], "ms", "at most 1000", 1000)
    show("Forecast: first estimate after an edit", got["edit"], "ms", "at most 1000", 1000)
    show("Forecast: longest pause while refining", got["pause"], "ms", "at most 16", 16)
    show(f"Forecast: refined to {got['fights']} fights", got["final"], "s")
    for name, measured, target, unit in dice.figures():
        show(name, measured, unit, f"target {target:g}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
