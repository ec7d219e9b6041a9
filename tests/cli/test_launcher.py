"""`packaging/run.py`, with the installing itself left out."""

import importlib.util
import sys
from pathlib import Path

import pytest

from sea_desktop.cli import window


@pytest.fixture
def launcher(tmp_path, monkeypatch):
    spec = importlib.util.spec_from_file_location("launcher", Path(__file__).parents[2] / "packaging" / "run.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.ROOT, module.VENV, module.PYTHON = tmp_path, tmp_path, tmp_path / "python"
    (tmp_path / "pyproject.toml").write_text("one")
    monkeypatch.setattr(sys, "path", list(sys.path))
    return module


def test_it_installs_again_only_when_something_is_missing(launcher, tmp_path):
    targets = []
    launcher.PYTHON.touch()
    launcher.venv_works = lambda: True
    launcher.prepare = lambda *command: targets.append(command[-1]) or True
    for extra in ("", "", "dev", "dev", "build", ""):
        launcher.install(extra)
    (tmp_path / "pyproject.toml").write_text("two")
    for extra in ("", "dev"):
        launcher.install(extra)
    assert targets == [".", ".[dev]", ".[build]", ".", ".[dev]"]


def test_an_old_python_is_told_so(launcher, capsys):
    launcher.OLDEST_PYTHON = (99, 0)
    assert launcher.main([]) == 2
    assert "Python 99.0 or later" in capsys.readouterr().err


def test_a_missing_venv_module_names_its_package(launcher, capsys):
    launcher.find_spec = lambda name: None
    assert launcher.main([]) == 2
    assert "-venv" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="Qt brings its own libraries elsewhere.")
def test_the_test_command_names_a_missing_qt_library(launcher, capsys, monkeypatch):
    monkeypatch.setattr(window, "_loads", lambda library: library != "libGL.so.1")
    assert launcher.main(["test"]) == 2
    assert "libgl1" in capsys.readouterr().err
