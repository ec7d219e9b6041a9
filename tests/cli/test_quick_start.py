"""What the window's start leaves unloaded."""

import subprocess
import sys

from sea_desktop.storage.sample import sample_campaign

START = """
import os, pathlib, sys
from sea_desktop.cli.quick_start import load_qt
load_qt()
from sea_desktop.ui.application import new_application, open_window, show_frame
application = new_application(print)
frame = show_frame()
assert frame.isVisible() and "pydantic" not in sys.modules, "The frame waited for the rules."
window = open_window(pathlib.Path(sys.argv[1]), frame)
application.processEvents()
print(window.editor.subject.document.kind, *sys.modules, flush=True)
os._exit(0)
"""


def test_a_heros_sheet_opens_without_what_it_does_not_need():
    done = subprocess.run([sys.executable, "-c", START, sample_campaign().folder], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    kind, *loaded = done.stdout.split()
    needless = {"importlib.metadata", "reportlab", "sea_desktop.rules.second.opposition.villain_sheet"}
    needless |= {"sea_desktop.rules.shared.encounter", "pypdfium2", "sea_desktop.books"}
    needless |= {"sea_desktop.dice.odds", "sea_desktop.storage.code_pages"}
    assert kind == "hero" and needless.isdisjoint(loaded)


def test_pyside_still_explains_a_wrong_call_without_its_stub_writer():
    wrong = "from sea_desktop.cli.quick_start import load_qt; load_qt(); import PySide6.QtCore as qt; qt.QPoint('a', 1)"
    done = subprocess.run([sys.executable, "-c", wrong], capture_output=True, text=True)
    assert "TypeError" in done.stderr and "Supported signatures" in done.stderr
