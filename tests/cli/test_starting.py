"""A start that fails says why and writes a log, with or without a console."""

import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from sea_desktop.cli import failure, window
from sea_desktop.cli import main as cli
from sea_desktop.cli.main import main
from tests.support import EXAMPLES

ROOT = Path(__file__).parents[2]


@pytest.fixture
def boxes(monkeypatch):
    """The program as a double-click starts it."""
    shown = []
    monkeypatch.setattr(failure, "_show_box", lambda title, message: shown.append(message))
    monkeypatch.setattr(sys, "stderr", None)
    monkeypatch.setattr(sys, "stdout", None)
    return shown


def fail_with(monkeypatch, error):
    def load():
        raise error

    monkeypatch.setattr(window, "load_qt", load)


@pytest.mark.parametrize("error", [ImportError("DLL load failed: Qt6Core"), RuntimeError("Qt6Core is cursed")])
def test_with_no_console_a_box_names_the_cause_and_the_log(request, monkeypatch, home, error):
    fail_with(monkeypatch, error)
    boxes = request.getfixturevalue("boxes")
    assert main([]) == 2
    log = home / "log" / "errors.log"
    assert len(boxes) == 1 and "Qt6Core" in boxes[0] and str(log) in boxes[0]
    assert "Traceback" in log.read_text("utf-8")


def test_a_missing_file_and_a_wrong_flag_get_a_box_too(request):
    boxes = request.getfixturevalue("boxes")
    assert main(["gone.seadesk"]) == 2
    with pytest.raises(SystemExit):
        main(["--nonsense"])
    assert "gone.seadesk" in boxes[0] and "--nonsense" in boxes[1]


def test_the_log_goes_elsewhere_if_its_folder_is_the_fault(request, monkeypatch, home, tmp_path):
    (home / "log").write_text("in the way")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    fail_with(monkeypatch, RuntimeError("cursed"))
    boxes = request.getfixturevalue("boxes")
    main([])
    (log,) = tmp_path.rglob("errors.log")
    assert str(log) in boxes[0] and "cursed" in log.read_text("utf-8")


def test_qts_own_refusal_to_start_is_told_and_logged(home):
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen-that-is-not-there", "PYTHONPATH": str(ROOT)}
    ran = subprocess.run([sys.executable, "-m", "sea_desktop"], env=environment, capture_output=True, text=True)
    assert ran.returncode == 2 and "Qt could not open a window" in ran.stderr
    assert "that-is-not-there" in (home / "log" / "errors.log").read_text("utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="These are Linux's libraries.")
def test_the_advice_names_all_that_printing_will_need(monkeypatch):
    monkeypatch.setattr(window, "_loads", lambda library: "gssapi" not in library and "cups" not in library)
    assert window.missing_libraries(x11=True).endswith("install libgssapi-krb5-2 libcups2")
    monkeypatch.setattr(window, "_loads", lambda library: "cups" not in library)
    assert window.missing_libraries(x11=True) == ""


def test_a_wildcard_that_no_shell_has_expanded_finds_its_files(tmp_path, monkeypatch, capsys):
    (folder := tmp_path / "party [old]").mkdir()
    for stem in ("hero-2e", "villain-2e"):
        shutil.copy(EXAMPLES / f"{stem}.sea.json", folder)
    assert main(["check", str(folder / "*.sea.json"), "--json"]) == 0
    assert capsys.readouterr().out.count(".sea.json") == 2
    assert main(["check", str(folder / "*.pdf")]) == 2 and "*.pdf" in capsys.readouterr().err


def test_a_closed_pipe_on_windows_is_no_error(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert cli._is_a_closed_pipe(OSError(errno.EINVAL, "Invalid argument"))
    assert not cli._is_a_closed_pipe(OSError(errno.EINVAL, "Invalid argument", "a?b"))
