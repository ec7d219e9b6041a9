"""`packaging/run.py`, with the installing itself left out."""

import importlib.util
import re
import sys
import tomllib
from itertools import chain
from pathlib import Path

import pytest
from packaging.markers import Marker
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from sea_desktop.cli import window


@pytest.fixture
def launcher(tmp_path, monkeypatch):
    spec = importlib.util.spec_from_file_location("launcher", Path(__file__).parents[2] / "packaging" / "run.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.ROOT, module.VENV, module.PYTHON = tmp_path, tmp_path, tmp_path / "python"
    (tmp_path / "pyproject.toml").write_text("one")
    module.CONSTRAINTS = tmp_path / "my pins.txt"
    module.CONSTRAINTS.write_text("pydantic==1")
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


def test_it_installs_the_pinned_versions_and_again_when_they_change(launcher, monkeypatch):
    pins = []
    launcher.PYTHON.touch()
    launcher.venv_works = lambda: True
    monkeypatch.setattr(launcher.subprocess, "call", lambda command, env, **_: pins.append(env["PIP_CONSTRAINT"]) or 0)
    launcher.install()
    launcher.install()
    launcher.CONSTRAINTS.write_text("pydantic==2")
    launcher.install()
    assert len(pins) == 2 and pins[0].startswith("file:") and pins[0].endswith("/my%20pins.txt")


def test_everything_that_is_needed_is_pinned_to_a_version_that_is_allowed():
    root = Path(__file__).parents[2]
    project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))
    lines = (root / "packaging" / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pins = [re.fullmatch(r"([a-z0-9-]+)==(\S+)( ; .*)?", line) for line in lines[1:]]
    assert all(pins)
    extras = project["project"]["optional-dependencies"].values()
    for needed in map(
        Requirement, chain(project["build-system"]["requires"], project["project"]["dependencies"], *extras)
    ):
        for system in ({}, {"sys_platform": "darwin", "platform_machine": "x86_64"}):
            if not needed.marker or needed.marker.evaluate(system):
                named = (pin for pin in pins if pin[1] == canonicalize_name(needed.name))
                versions = [pin[2] for pin in named if not pin[3] or Marker(pin[3].lstrip(" ;")).evaluate(system)]
                assert versions and all(version in needed.specifier for version in versions), needed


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


def test_pyside_unpacks_its_support_files_after_each_install(launcher, monkeypatch):
    switches = []
    launcher.PYTHON.touch()
    launcher.venv_works = lambda: True
    launcher.prepare = lambda *command: True
    monkeypatch.setattr(launcher.subprocess, "run", lambda command, env, **_: switches.append(env["SBK_EMBED"]))
    launcher.install()
    launcher.install()
    assert switches == ["false"]
