"""Measures the window, in a process of its own. `run.py` starts it and reads the JSON that it prints."""

import json
import sys
import time
from functools import partial
from pathlib import Path


def percentile(times, share=0.95):
    return sorted(times)[int(share * (len(times) - 1))] * 1000


def peak_megabytes():
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def bare():
    from PySide6.QtWidgets import QApplication, QMainWindow

    application = QApplication([])
    (window := QMainWindow()).resize(1340, 730)
    window.show()
    application.processEvents()
    return {"shown": time.time()}


def opened(folder, language="en"):
    import sea_desktop.cli.main  # noqa: F401 (a real start pays for it)
    from sea_desktop.cli.quick_start import load_qt

    load_qt()
    from sea_desktop.ui.application import new_application, open_window, show_frame
    from sea_desktop.ui.languages import speak

    application = new_application(print)
    speak(language)
    frame = show_frame()
    frame.setProperty("painted", time.time())
    window = open_window(Path(folder), frame)
    application.processEvents()
    assert window.editor.subject.document.kind == "hero"
    return application, window


def longest_pause(application, finished):
    """Run the event loop until something is finished, and give its longest turn in milliseconds."""
    longest = 0
    while not finished():
        before = time.perf_counter()
        application.processEvents()
        longest = max(longest, time.perf_counter() - before)
        time.sleep(0.001)
    return longest * 1000


def settled(window):
    return len(window.workspace.campaign.directory.index.entries) >= len(window.sidebar.model.listed)


def start(folder, language="en"):
    _, window = opened(folder, language)
    shown = time.time()
    window.close()
    return {"shown": shown, "frame": window.property("painted")}


def timed(application, act, touched=None):
    """The seconds until the `touched` widget is painted, and until the whole window has settled."""
    from frames import Frames

    before = time.perf_counter()
    act()
    # Only from here, since a button paints itself as it goes down, and that frame shows no edit.
    with Frames(application.activeWindow(), touched) as frames:
        application.processEvents()  # it ends with the work that waited for the first frame
        painted = None
        while painted != frames.count:
            painted = frames.count
            application.processEvents()
        spent = time.perf_counter() - before
    until = time.monotonic() + 0.05  # a quick typist
    longest_pause(application, lambda: time.monotonic() > until)
    return (frames.touched_at - before, spent) if touched else spent


def both(name, pairs):
    firsts, wholes = zip(*pairs, strict=True)
    return {name: percentile(firsts), f"{name}_settled": percentile(wholes)}


def building(application, window):
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest

    from sea_desktop.ui.editors.tab import TabKey

    def press(widget, key, touched):
        return timed(application, lambda: QTest.keyClick(widget, key), touched)

    def arrowing(id, tab):
        window.show_document(id)
        window.editor.show_tab(tab)
        search, options = window.editor.page.search, window.editor.page.list
        search.setFocus()
        application.processEvents()
        below = [row for row in options.rows[options.currentIndex().row() + 1 :] if not isinstance(row, str)]
        return [press(search, Qt.Key.Key_Down, options.viewport()) for _ in below[:25]]

    window.show_document("sample-tam")
    window.editor.show_tab(TabKey.SKILLS)
    dots = window.editor.page.dots["Ride"]
    dots.setFocus()
    application.processEvents()
    edits = [press(dots, str(2 + n % 4), dots) for n in range(1, 121)]
    pickers = [(id, tab) for id in ("sample-tam", "sample-renaud") for tab in (TabKey.ADVANTAGES, TabKey.BACKGROUNDS)]
    moves, takings = [], []
    for picker in pickers:
        moves += arrowing(*picker)
        options = window.editor.page.list
        takings += [press(options, Qt.Key.Key_Space, options.viewport()) for _ in range(20)]
    return both("edit", edits) | both("highlight", moves) | both("taking", takings)


def playing(application, window):
    from PySide6.QtCore import QPoint, Qt
    from PySide6.QtTest import QTest

    from sea_desktop.ui.canvas.widgets import Pressable
    from sea_desktop.ui.editors.tab import TabKey

    def click(name, *, watched=False):
        shown = (one for one in window.editor.findChildren(Pressable) if one.isVisible())
        button = next(one for one in shown if one.accessibleName().startswith(name))
        end = button.rect().center() + QPoint(button.width() // 2 - 8, 0)  # clear of any dots
        clicking = partial(QTest.mouseClick, button, Qt.MouseButton.LeftButton, pos=end)
        return timed(application, clicking, button if watched else None)

    edits, rolls = [], []
    for id, points, skill in (("sample-beatriz", "Hero Points", "Weaponry"), ("sample-renaud", "Drama Dice", "Feint")):
        window.show_document(id)
        window.editor.show_tab(TabKey.SHEET)
        application.processEvents()
        edits += [click(f"{points}: one {way}", watched=True) for _ in range(25) for way in ("more", "fewer")]
        click("Finesse")
        click(skill)
        rolls += [click("Roll") for _ in range(50)]
    return both("live_edit", edits) | {"roll": percentile(rolls)}


def work(folder):
    from PySide6.QtTest import QTest

    application, window = opened(folder)
    began = time.time()
    figures = {"pause": longest_pause(application, lambda: settled(window)), "indexed": time.time() - began}
    figures |= building(application, window) | playing(application, window)
    search = window.sidebar.form.search
    keys = []
    for word in ("castille", "salt quay", "fencer", "beatriz") * 2:
        keys += [timed(application, lambda letter=letter: QTest.keyClick(search, letter)) for letter in word]
        keys.append(timed(application, search.clear))
    ids = [summary.id for summary in window.sidebar.model.listed]
    # The first document of each kind builds its editor, and is reported by itself.
    kinds = {summary.kind: summary.id for summary in window.sidebar.model.listed}
    firsts = [timed(application, lambda id=id: window.show_document(id)) for id in kinds.values()]
    switches = [timed(application, lambda id=id: window.show_document(id)) for id in ids[:: max(1, len(ids) // 100)]]
    figures |= {"search": percentile(keys), "switch": percentile(switches), "first_switch": percentile(firsts, 1)}
    figures["memory"] = peak_megabytes()
    window.close()
    return figures


def printing(folder, kind, number, style):
    from sea_desktop.ui.dialogs.printing import PrintDialog

    application, window = opened(folder)
    longest_pause(application, lambda: settled(window))
    documents = (window.workspace.campaign.of_kind(kind) * int(number))[: int(number)]
    began = time.time()
    dialog = PrintDialog(window, window.workspace.campaign, window.worker, documents, style=style)
    dialog.open()
    figures = {"pause": longest_pause(application, dialog.form.save.isEnabled), "seconds": time.time() - began}
    dialog.close()
    window.close()
    return figures


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
