import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if os.name == "nt":  # there the offscreen platform finds no fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", os.environ["WINDIR"] + "/Fonts")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Keep settings, logs and the default campaign away from the real ones."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("SEA_DESKTOP_HOME", str(folder))
    return folder
