import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Keep settings, logs and the default campaign away from the real ones."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("SEA_DESKTOP_HOME", str(folder))
    return folder
