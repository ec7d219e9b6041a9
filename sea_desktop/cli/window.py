"""Opening the window, and explaining why it cannot open."""

import os
import re
import sys
from argparse import Namespace
from pathlib import Path

from sea_desktop.cli.quick_start import load_qt
from sea_desktop.storage.locations import TRAVELLING
from sea_desktop.words import tr

# What Qt links to on Linux, with Debian's and Ubuntu's package for each.
_QT = {
    "libEGL.so.1": "libegl1", "libGL.so.1": "libgl1", "libX11.so.6": "libx11-6", "libxkbcommon.so.0": "libxkbcommon0",
    "libfontconfig.so.1": "libfontconfig1", "libfreetype.so.6": "libfreetype6", "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3", "libgssapi_krb5.so.2": "libgssapi-krb5-2",
}  # fmt: skip
_FOR_PRINTERS = {"libcups.so.2": "libcups2"}  # the window opens without it
_X11 = {
    "libxcb-cursor.so.0": "libxcb-cursor0", "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1", "libxcb-image.so.0": "libxcb-image0",
    "libxcb-render-util.so.0": "libxcb-render-util0", "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-randr.so.0": "libxcb-randr0", "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0", "libX11-xcb.so.1": "libx11-xcb1",
}  # fmt: skip


def _loads(library: str) -> bool:
    import ctypes

    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_libraries(*, x11: bool, error: str = "") -> str:
    """A message naming the packages to install, or nothing if none is missing."""
    if sys.platform != "linux":
        return ""
    named = re.findall(r"lib[\w.+-]+\.so[.\d]*", error)
    wanted = _QT | (_X11 if x11 else {})
    packages = [package for library, package in wanted.items() if library in named or not _loads(library)]
    if not packages:
        return ""
    packages += [package for library, package in _FOR_PRINTERS.items() if not _loads(library)]
    return tr(
        "Qt needs system libraries that are missing. On Debian or Ubuntu, run: sudo apt install {packages}",
        packages=" ".join(packages),
    )


def _obstacle() -> str:
    """Qt aborts when its platform plugin cannot start, and blames the wrong library, so look first."""
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if sys.platform != "linux" or platform not in ("", "xcb") or (not platform and os.environ.get("WAYLAND_DISPLAY")):
        return ""
    if not os.environ.get("DISPLAY"):
        return tr("There is no display to open the window on. For the commands that need none, see --help.")
    return missing_libraries(x11=True)


def _failed(cause: str, details: str = "") -> int:
    from sea_desktop.cli.failure import could_not_start

    return could_not_start(cause, details)


def _cause(error: Exception) -> str:
    if isinstance(error, ImportError):
        missing = missing_libraries(x11=False, error=str(error))
        return missing or tr("A part of the program could not be loaded, so install it again: {error}", error=error)
    return tr("Starting failed: {error}", error=str(error) or type(error).__name__)


def _run(path: Path | None) -> int:
    load_qt()
    if path and path.suffix.lower() == TRAVELLING:
        from sea_desktop.ui.letterbox import hand_over

        if hand_over(path):
            return 0
    from sea_desktop.ui.application import run

    return run(path, _failed)


def open_window(arguments: Namespace) -> int:
    try:
        if arguments.path and not arguments.path.exists():
            return _failed(tr("{path}: There is no such file, folder or command. See --help.", path=arguments.path))
        return _failed(obstacle) if (obstacle := _obstacle()) else _run(arguments.path)
    except Exception as error:
        import traceback

        return _failed(_cause(error), traceback.format_exc())
